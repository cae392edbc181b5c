//! Real requests and answers against the schemas of the OpenAPI document.

use serde_json::{Value, json};

use crate::harness::Server;

struct Spec(Value);

impl Spec {
    async fn of(server: &Server) -> Self {
        Self(server.spec().await)
    }

    fn allows(&self, schema: &Value, value: &Value) -> bool {
        let whole =
            json!({"$ref": schema["$ref"].as_str().unwrap(), "components": self.0["components"]});
        let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
        compiler.add_resource("spec.json", whole).unwrap();
        let root = compiler.compile("spec.json", &mut schemas).unwrap();
        schemas.validate(value, root).is_ok()
    }

    fn allows_request(&self, path: &str, request: &Value) -> bool {
        let content = &self.0["paths"][path]["post"]["requestBody"]["content"];
        self.allows(&content["application/json"]["schema"], request)
    }

    fn allows_answer(&self, path: &str, answer: &Value) -> bool {
        let content = &self.0["paths"][path]["post"]["responses"]["200"]["content"];
        self.allows(&content["application/json"]["schema"], answer)
    }
}

#[tokio::test]
async fn requests_that_are_answered_fit_their_schemas_and_so_do_the_answers() {
    let server = Server::start().await;
    let spec = Spec::of(&server).await;
    let examples = spec.0["paths"].as_object().unwrap().iter().filter_map(|(path, item)| {
        let example = item["post"]["requestBody"]["content"]["application/json"].get("example")?;
        item["post"]["responses"]["200"]["content"].get("application/json")?;
        Some((path.as_str(), example.clone()))
    });
    let others = [
        (
            "/bishop",
            json!({"from": "E 2", "to": [5, 4], "size": [8, 30], "grid": null, "include_closest": true}),
        ),
        (
            "/knight",
            json!({"from": "a1", "visit": ["b3"], "leap": [2, 1], "grid": "...\n...\n..#\n"}),
        ),
        (
            "/route",
            json!({"fen": "8/8/8/3q4/8/8/8/N7 w - - 0 1", "from": "a1", "to_any": ["d5"], "avoid_attacked": true}),
        ),
        (
            "/route/check",
            json!({"piece": {"slides": [[0, 1]]}, "from": "a1", "to": "c1", "avoid": ["b1"], "path": ["a1", "b1"]}),
        ),
        ("/route/generate", json!({"piece": {"leap": [0, 1]}, "moves": 4, "size": [5, 6]})),
        (
            "/climb",
            json!({"grid": ["0,0,3", [0, 0, 0], "2 1 1\r", ""], "max_jump": 1, "include_closest": true}),
        ),
        ("/climb/ease", json!({"grid": [",,3", "2,1,"], "max_jump": 0})),
        (
            "/walk",
            json!({"grid": [[1, -1], "2,7"], "costs": {"-1": null, "other": 0.5}, "from": "a1", "to": "b2", "include_closest": true, "max_cost": 1}),
        ),
        (
            "/climb/check",
            json!({"grid": ["3", "2"], "path": [[1, 0], [0, 0]], "hint": true, "count_routes": true}),
        ),
    ];
    for (path, request) in examples.chain(others) {
        assert!(spec.allows_request(path, &request), "{path} {request}");
        let mut answer = server.ask(path, &request).await;
        assert!(spec.allows_answer(path, &answer), "{path} {answer}");
        answer["field_of_a_later_release"] = json!(1);
        assert!(spec.allows_answer(path, &answer), "{path}");
        answer.as_object_mut().unwrap().clear();
        assert!(!spec.allows_answer(path, &answer), "{path}");
    }
}

#[tokio::test]
async fn what_the_service_refuses_for_its_form_the_schemas_refuse_too() {
    let server = Server::start().await;
    let spec = Spec::of(&server).await;
    let knight = json!({"from": "a1", "to": "h8"});
    for (path, request) in [
        ("/knight", json!({"to": "h8"})),
        ("/knight", json!({"from": "a1", "to": "h8", "piece": "rook"})),
        ("/knight", json!({"from": "a1", "to": "8h"})),
        ("/knight", json!({"from": "a1", "to": [1, 2, 3]})),
        ("/knight", json!({"from": "a1", "to_any": []})),
        ("/knight", json!({"from": "a1", "visit": vec!["b3"; 17]})),
        ("/knight", json!({"from": "a1", "to": "a1", "grid": ["01"]})),
        ("/route", json!({"from": "a1", "to": "h8", "piece": "pawn"})),
        ("/route", json!({"from": "a1", "to": "h8", "piece": {}})),
        ("/route", json!({"from": "a1", "to": "h8", "piece": {"slides": [[0, 2]]}})),
        ("/route", json!({"from": "a1", "to": "h8", "fen": "8/8"})),
        ("/route/range", json!({"from": "a1", "piece": "king"})),
        ("/route/generate", json!({"piece": "king", "moves": 3, "size": 101})),
        ("/climb", json!({"grid": ["03\n20"]})),
        ("/climb", json!({"grid": [[2, 3, 4]]})),
        ("/climb/check", json!({"grid": ["23"], "path": ["a1"]})),
        ("/walk", json!({"grid": [".."], "from": "a1", "to": "b1", "costs": {"~": -1}})),
        ("/walk", json!({"grid": [".."], "from": "a1", "to": "b1", "directions": 6})),
        ("/judge/knight/check", json!({"input": "a1 h8"})),
        ("/batch", json!({"requests": [{"knight": knight, "bishop": knight}]})),
        ("/batch", json!({"requests": [{}]})),
    ] {
        assert!(!spec.allows_request(path, &request), "{path} {request}");
        let reply = server.post(path, request.to_string()).await.json();
        let mut problem = reply.pointer("/results/0/error").unwrap_or(&reply).clone();
        assert_eq!(problem["status"], 422, "{path} {request}");
        let schema = json!({"$ref": "#/components/schemas/Problem"});
        assert!(spec.allows(&schema, &problem), "{problem}");
        problem["code"] = json!("code_of_a_later_release");
        assert!(spec.allows(&schema, &problem), "{problem}");
    }
}
