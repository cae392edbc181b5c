//! `grid`, as people write and save one.

use serde_json::json;

use crate::harness::{Server, assert_says};

#[tokio::test]
async fn a_wall_gets_the_same_answer_however_it_is_written() {
    let server = Server::start().await;
    let clean = server.ask("/climb", &json!({"grid": ["0013", "0000", "2110"]})).await;
    assert_eq!(clean["difficulty"], 2);
    for grid in [
        json!("0013\n0000\n2110\n"),
        json!("0013\r0000\r2110"),
        json!("\r\n  0 0 1 3\r\n  0 0 0 0\r\n  2 1 1 0\r\n  "),
        json!("0,0,1,3\r\r\n0,0,0,0\r\r\n2,1,1,0\r\r\n"),
        json!("sep=;\n;;;\n0;0;1;3;\n0;0;0;0;\n2;1;1;0;\n;;;\n"),
        json!("\"0\",\"0\",\"1\",\"3\"\n\"0000\"\n2, 1, 1, 0;"),
        json!("0.0,0.0,1.0,3.0\n0E+00,0,0,0\n2.000000000000000000e+00,1.,1,0"),
        json!("0.000000e+00 0.0 1.0 3.0\n0.0 0.0 0.0 0.0\n2.0 1.0 1.0 0.0"),
        json!("0\t0\t1\t3\t\n0.0\t0.0\t0.0\t0.0\n\t2110\n\t\t\t"),
        json!(["0,0,1,3", "0,0,0,0", "2,1,1,0"]),
        json!(["", "0013", "0000", "2110", "", "\r"]),
        json!([[], [0, 0, 1, 3], [0, 0, 0, 0], [2, 1, 1, 0], []]),
    ] {
        assert_eq!(server.ask("/climb", &json!({"grid": grid})).await, clean, "{grid}");
    }
}

#[tokio::test]
async fn a_board_may_be_one_string_or_have_empty_rows_around_it() {
    let server = Server::start().await;
    for grid in [json!("\n....\r\n..#.\r\n....\n\n"), json!(["", "....", "..#.", "....", ""])] {
        let answer = server.ask("/knight", &json!({"grid": grid, "from": "a3", "to": "d2"})).await;
        assert_eq!(answer["path"], json!([[0, 0], [2, 1], [1, 3]]));
    }
}

#[tokio::test]
async fn a_bad_grid_is_refused_at_its_line_or_its_row() {
    let server = Server::start().await;
    for (path, grid, pointer, words) in [
        ("/climb", json!("\n0013\n000\n2110"), "/grid", "line 3 has 3 cells, but line 2 has 4"),
        ("/climb", json!("0,3\n,1\n2,1"), "/grid", "line 2, cell 1 is empty"),
        ("/climb", json!("\t3\n2\t"), "/grid", "line 1, cell 1 is empty"),
        ("/climb", json!("1\t\t3\n2\t1"), "/grid", "line 1, cell 2 is empty"),
        ("/climb", json!("0,0,3\n2,10"), "/grid", "line 2, cell 2 is \"10\""),
        ("/climb", json!("2,3,,"), "/grid", "line 1, cell 3 is empty"),
        ("/climb", json!("2,0.5,3"), "/grid", "line 1, cell 2 is \"0.5\""),
        ("/climb", json!("2,0;3,0"), "/grid", "line 1, cell 2 is \"0;3\""),
        ("/climb", json!("\n\nLevel 1\n23"), "/grid", "line 3, cell 1 is 'L'"),
        ("/climb", json!("03\n\n\n21"), "/grid", "line 2 is empty"),
        ("/climb", json!("0,3\n,\n2,1"), "/grid", "line 2 is empty"),
        (
            "/climb",
            json!("\n23\n12"),
            "/grid",
            "line 3, cell 2 is a second start (2), after line 2",
        ),
        ("/climb", json!("\n"), "/grid", "empty"),
        ("/climb", json!(["", "03", "", "21"]), "/grid/2", "row 2 is empty"),
        ("/climb", json!(["0,3", "2,,1"]), "/grid/1", "cell [1, 1] is empty"),
        ("/knight", json!("..\n01"), "/grid", "line 2 is written in digits"),
        ("/knight", json!("..\n  "), "/grid", "line 2, cell 1 is ' '"),
        ("/knight", json!([".,#"]), "/grid/0", "is ','"),
    ] {
        let reply = server.post(path, json!({"grid": grid}).to_string()).await;
        let problem = reply.problem(422, "invalid_grid");
        assert_eq!(problem["pointer"], pointer, "{grid}");
        assert_says(&problem, words);
    }
}
