//! `openapi.yaml`, the README and the manual say what the service does.

use serde_json::{Value, json};

use crate::harness::{Server, assert_says, example};

/// Compares a generated file of the repository with `fresh`, or rewrites it if asked to.
fn assert_is_current(file: &str, fresh: &str) {
    let path = format!("{}/{file}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        std::fs::write(&path, fresh).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap();
    assert!(committed == fresh, "{file} has drifted; run UPDATE_OPENAPI=1 cargo test");
}

#[tokio::test]
async fn the_committed_spec_is_the_generated_one() {
    assert_is_current("openapi.yaml", &Server::start().await.get("/openapi.yaml").await.text);
}

#[tokio::test]
async fn every_example_in_the_spec_gets_its_answer() {
    let server = Server::start().await;
    let spec = server.spec().await;
    for (path, item) in spec["paths"].as_object().unwrap() {
        let (operation, reply) = match item.get("post") {
            Some(post) => {
                (post, server.post(path, example(&post["requestBody"]["content"]).unwrap()).await)
            }
            None => (&item["get"], server.get(path).await),
        };
        assert_eq!(reply.status, 200, "{path}: {}", reply.text);
        if let Some(shown) = example(&operation["responses"]["200"]["content"]) {
            assert_eq!(reply.text, shown, "{path}");
        }
        let mistyped = server.get(&format!("{path}_")).await.problem(404, "not_found");
        assert_says(&mistyped, &format!("did you mean {path}?"));
    }
}

/// What the spec's examples come to by the rules, as values at JSON Pointers. The spec gets its
/// answers from the solvers, so it takes these to show that an example is right.
fn worked_answers() -> Value {
    json!({
        "/bishop": {"/squares": ["f1", "b5", "e8"], "/moves": 2, "/route_count": "1"},
        "/knight": {"/moves": 4, "/route_count": "16"},
        "/route": {"/squares": ["f1", "e1", "e8"], "/moves": 2, "/route_count": "1"},
        "/climb": {"/difficulty": 2, "/path": [[2, 0], [2, 1], [2, 2], [0, 2], [0, 3]]},
        "/bishop/map": {"/map": [[0, null, 2], [null, 1, null], [2, null, null]]},
        "/knight/map": {"/map": [[0, 3, 2], [3, null, 1], [2, 1, null]]},
        "/route/map": {"/map": [[0, 1, 1], [1, 2, 2], [1, 2, null]]},
        "/climb/map": {"/map": [[null, null, 2, 2], [null, null, null, null], [0, 0, 0, null]]},
        "/bishop/check": {"/legal": true, "/complete": false, "/rest/squares": ["b5", "e8"]},
        "/knight/check": {"/fault/index": 1, "/fault/code": "illegal_move", "/best/moves": 4},
        "/route/check": {"/fault/index": 1, "/fault/code": "illegal_move", "/best/moves": 2},
        "/climb/check": {"/legal": true, "/complete": false, "/rest/moves": 3},
        "/route/range": {"/layers": [[[7, 0]], [[5, 1], [6, 2]]]},
        "/route/table": {"/table": [[4, 0], [null, null]]},
        "/climb/ease": {"/difficulty": 2, "/add": [[1, 0]], "/eased/difficulty": 1},
        "/walk": {"/cost": 4, "/path": [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]]},
        "/walk/range": {"/squares/2": {"square": [1, 1], "cost": 2}},
        "/walk/map": {"/map": [[0, 9, 10], [1, 2, null]]},
        "/walk/table": {"/table": [[10, null], [10, null]]},
        "/walk/check": {"/legal": true, "/optimal": false, "/cost": 10, "/best/cost": 4},
        "/route/generate": {"/answer/moves": 5, "/answer/route_count": "1"},
        "/climb/generate": {"/answer/difficulty": 2},
        "/batch": {
            "/results/0/route_table/table": [[0, 2], [2, 0]],
            "/results/1/error/code": "off_board",
        },
        "/judge/bishop/check": {"/accepted": false, "/case": 1},
        "/judge/knight/check": {"/accepted": false, "/case": 2},
        "/judge/climb/check": {"/accepted": false, "/case": 1},
    })
}

#[tokio::test]
async fn every_example_in_the_spec_is_right() {
    let spec = Server::start().await.spec().await;
    let mut worked = worked_answers();
    let worked = worked.as_object_mut().unwrap();
    for (path, item) in spec["paths"].as_object().unwrap() {
        let Some(shown) = item.pointer("/post/responses/200/content/application~1json") else {
            continue;
        };
        let facts = worked.remove(path);
        let facts = facts.unwrap_or_else(|| panic!("work out {path}'s example in worked_answers"));
        for (pointer, expected) in facts.as_object().unwrap() {
            assert_eq!(shown["example"].pointer(pointer), Some(expected), "{pointer} of {path}");
        }
    }
    assert!(worked.is_empty(), "the spec lacks {worked:?}");
}

#[tokio::test]
async fn every_operation_is_in_a_group_that_is_described() {
    let spec = Server::start().await.spec().await;
    let groups = spec["tags"].as_array().unwrap();
    for item in spec["paths"].as_object().unwrap().values() {
        for operation in item.as_object().unwrap().values() {
            let tag = &operation["tags"][0];
            assert!(groups.iter().any(|group| group["name"] == *tag), "{tag}");
        }
    }
}

#[tokio::test]
async fn every_operation_says_what_it_does() {
    let spec = Server::start().await.spec().await;
    for (path, item) in spec["paths"].as_object().unwrap() {
        for operation in item.as_object().unwrap().values() {
            assert!(
                operation["description"].as_str().is_some_and(|it| it.ends_with('.')),
                "{path}"
            );
            if let Some(question) = path.strip_prefix("/draw") {
                let rules = spec["paths"][question]["post"]["description"].as_str().unwrap();
                assert!(operation["description"].as_str().unwrap().contains(rules), "{path}");
            }
        }
    }
}

#[tokio::test]
async fn the_manual_lists_every_metric() {
    let report = Server::start().await.get("/metrics").await.text;
    let names: Vec<_> =
        report.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.split(' ').next()).collect();
    assert!(names.contains(&"gridhop_errors"));
    for name in names {
        assert!(include_str!("../../docs/deployment.md").contains(&format!("`{name}")), "{name}");
    }
}

#[tokio::test]
async fn the_spec_and_the_manual_explain_every_error_code() {
    let spec = Server::start().await.spec().await;
    let responses = spec["components"]["responses"].to_string().to_lowercase();
    let manual = include_str!("../../docs/errors.md");
    for code in spec["components"]["schemas"]["ErrorCode"]["x-extensible-enum"].as_array().unwrap()
    {
        let code = format!("`{}`", code.as_str().unwrap());
        let cause =
            manual.split_once(&format!("| {code} | ")).unwrap().1.split(" |").next().unwrap();
        assert!(responses.contains(&format!("{code}: {cause}").to_lowercase()), "{code}");
    }
}

/// Each `$ curl localhost:8080/path -d 'body'` in `page`, with the lines that follow it.
fn curl_examples(page: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    page.split("\n$ curl ").skip(1).map(|example| {
        let (url, rest) = example.split_once(" -d '").unwrap();
        let (body, rest) = rest.split_once("'\n").unwrap();
        let path = url.trim_matches('\'').strip_prefix("localhost:8080").unwrap();
        (path, body, rest.split("```").next().unwrap())
    })
}

#[tokio::test]
async fn every_curl_example_gets_the_answer_shown() {
    let server = Server::start().await;
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files = manual.filter(|file| file.extension().is_some_and(|kind| kind == "md"));
    let pages = files.chain([root.join("README.md")]).map(std::fs::read_to_string);
    let pages: Vec<_> = pages.map(Result::unwrap).collect();
    assert!(pages.iter().filter(|page| curl_examples(page).next().is_some()).count() >= 7);
    for page in &pages {
        for (path, body, shown) in curl_examples(page) {
            let reply = server.post(path, body.to_owned()).await;
            match serde_json::from_str::<Value>(shown) {
                Ok(shown) => assert_eq!(reply.json(), shown, "{path}"),
                Err(_) => assert_eq!(reply.text.trim_end(), shown.trim_end(), "{path}"),
            }
        }
    }
}

#[tokio::test]
async fn the_readmes_picture_is_what_the_service_draws() {
    let (_, command) =
        include_str!("../../README.md").split_once("/draw/knight -o route.svg -d '").unwrap();
    let request = command.split('\'').next().unwrap();
    let drawn = Server::start().await.post("/draw/knight", request).await.text;
    assert_is_current("docs/images/route.svg", &drawn);
}
