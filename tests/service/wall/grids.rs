//! A wall's `grid`, as people write and save one.

use serde_json::json;

use crate::harness::{Server, assert_says};

#[tokio::test]
async fn a_wall_gets_the_same_answer_however_it_is_written() {
    let server = Server::start().await;
    let expected = r#"{"reachable":true,"difficulty":2,"moves":4,"path":[[2,0],[2,1],[2,2],[0,2],[0,3]],"crux":{"from":[2,2],"to":[0,2],"height":2},"route_count":null,"reason":null,"closest":null}"#;
    for grid in [
        json!([[0, 0, 1, 3], [0, 0, 0, 0], [2, 1, 1, 0]]),
        json!(["0013", "0000", "2110"]),
        json!(["0 0 1 3\r", [0.0, 0, 0, 0], "2\t1\u{a0}1 0"]),
        json!("0013\n0000\n2110\n"),
        json!("0013\r0000\r2110"),
        json!("\r\n  0 0 1 3\r\n  0 0 0 0\r\n  2 1 1 0\r\n  "),
        json!("0,0,1,3\r\r\n0,0,0,0\r\r\n2,1,1,0\r\r\n"),
        json!("sep=;\n;;;\n0;0;1;3;\n0;0;0;0;\n2;1;1;0;\n;;;\n"),
        json!("\"0\",\"0\",\"1\",\"3\"\n\"0000\"\n2, 1, 1, 0;"),
        json!("0.0,0.0,1.0,3.0\n0E+00,0,0,0\n2.000000000000000000e+00,1.,1,0"),
        json!("0.000000e+00 0.0 1.0 3.0\n0.0 0.0 0.0 0.0\n2.0 1.0 1.0 0.0"),
        json!("0\t0\t1\t3\t\n0.0\t0.0\t0.0\t0.0\n\t2110\n\t\t\t"),
        json!("0,0,1,3,,\n0,0,0,0,\n2,1,1,0"),
        json!(",,1,3\n,,,\n2,1,1,"),
        json!(";;;;\n;;1;3;\n;;;;\n\"2\";1;1;\"\";\n;;;;\n"),
        json!("\t\t1\t3\n\t\t\t\n2\t1\t1\t\n"),
        json!(" \t \t1 \t3\n \t \t \t \n2 \t1 \t1 \t "),
        json!("\t0013\t\n\t0 0 0 0\n\t2 1\t1 0"),
        json!("00 13\n00 00\n21 10"),
        json!("  0.0   0.0   1.0   3.0\n  0.  0.  0.  0.\n\t2 1.0 1 0"),
        json!("\u{feff}0013\n0000\n2110"),
        json!(["\u{feff}0013", "0000", "2110"]),
        json!([",,1,3", ",,,", "2,1,1,"]),
        json!(["\t\t1\t3", "\t\t\t", "2\t1\t1\t\r\n"]),
        json!(["0013", "0,0,0,0,", [2, 1, 1, 0]]),
        json!(["0,0,1,3", "0,0,0,0", "2,1,1,0"]),
        json!(["", "0013", "0000", "2110", "", "\r"]),
        json!([[], [0, 0, 1, 3], [0, 0, 0, 0], [2, 1, 1, 0], []]),
    ] {
        let reply = server.post("/climb", json!({"grid": grid}).to_string()).await;
        assert_eq!((reply.status, reply.text.as_str()), (200, expected), "{grid}");
    }
}

#[tokio::test]
async fn empty_cells_are_air_and_keep_their_places() {
    let server = Server::start().await;
    for (grid, plain) in [
        (json!(["\t3", "2\t"]), "03\n20"),
        (json!("\t3\n2\t"), "03\n20"),
        (json!("3,,,\n,,,\n,,,\n2,1,1,"), "300\n000\n000\n211"),
        (json!("113\n2,,1"), "113\n201"),
        (json!("2,3,,"), "23"),
    ] {
        let expected = server.ask("/climb/map", &json!({"grid": plain})).await;
        assert_eq!(server.ask("/climb/map", &json!({"grid": grid})).await, expected, "{grid}");
    }
}

#[tokio::test]
async fn titles_are_skipped_and_a_mistyped_row_is_not() {
    let server = Server::start().await;
    let under = |line: &str| json!({"grid": format!("{line}\n0,0,1,3\n2,1,1,0\n")});
    let clean = server.ask("/climb", &under("")).await;
    #[rustfmt::skip]
    let titles = [
        "Level 3,,,\n", "Level 3\n,,,\nby Ann, 2 May\n=======", "Wall 1 of 3", "Level10", "레벨 3", "壁",
        "Entr\u{fffd}e", "\"Level 3, hard\",,,", ",Level 3,,", "# made by hand\n#\n# 0013", "// 0 0 1 3",
        "A,B,C,D", "a b c d", "V1;V2;V3;V4", "\"col 0\"\t\"col 1\"", "1,2,3,4", "0,1,2,3,4", "```",
    ];
    for title in titles {
        assert_eq!(server.ask("/climb", &under(title)).await, clean, "{title}");
    }
    #[rustfmt::skip]
    let slips = [
        "O,0,1,1", "O,O,l,l", "OOll", "oooo", "x011", "xx01", "0 0 l 1", "O O O O", "\u{41e}011", "0,0,1,4",
        "#011", "# 0 1 1", "#REF!,0,1,1", "air,air,1,1", "nan,nan,nan,nan", ",x,,", ",1,hold,", "....",
        "0011 top row", "0,0,1,1 # top", "0;0;1;1;the top", ",A,B,C", "3 4",
    ];
    for slip in slips {
        let reply = server.post("/climb", under(&format!("Level 3\n{slip}")).to_string()).await;
        assert_says(&reply.problem(422, "invalid_grid"), "line 2, cell");
    }
}

#[tokio::test]
async fn a_bad_grid_is_refused_at_its_line_or_its_row() {
    let server = Server::start().await;
    for (grid, pointer, words) in [
        (json!("\n0013\n000\n2110"), "/grid", "line 3 has 3 cells, but line 2 has 4"),
        (json!("0,3\n,1\n2,1"), "/grid", "line 2, cell 1 is empty"),
        (json!("0,,1,3\n2,1,1,0"), "/grid", "line 1, cell 2 is empty"),
        (json!("1,3,\n2,1,0"), "/grid", "line 1, cell 3 is empty"),
        (json!("003\n2,,1"), "/grid", "line 2, cell 2 is empty"),
        (json!("1\t\t3\n2\t1"), "/grid", "line 2 has 2 cells, but line 1 has 3"),
        (json!("1,3\n2,,1"), "/grid", "line 2 has 3 cells, but line 1 has 2"),
        (json!("0,0,1,3,\n2,1,"), "/grid", "line 2 has 2 cells, but line 1 has 4"),
        (json!("1,1,3\n,\n2,1,1"), "/grid", "line 2 has 2 cells"),
        (json!("13\n\t\n21"), "/grid", "line 2 is empty"),
        (json!("1,3\n,\n\n2,1"), "/grid", "line 3 is empty"),
        (json!("0\t10\t3\n2\t11\t1"), "/grid", "line 1, cell 2 is \"10\""),
        (json!("\t11\n2\t3"), "/grid", "line 1, cell 2 is \"11\""),
        (json!("0 0\t10\t3\n2 1 1 1 1"), "/grid", "line 1, cell 1 is \"0 0\""),
        (json!(["2\t3", "01\t"]), "/grid/1", "[1, 0] is \"01\""),
        (json!(["0\t10\t3", "2\t11\t1"]), "/grid/0", "[0, 1] is \"10\""),
        (json!(["0,3,\n2,1,"]), "/grid/0", "line break"),
        (json!(["Level 1", "23"]), "/grid/0", "[0, 0] is 'L'"),
        (json!(["", "2,3", "1,2"]), "/grid/2", "another at [2, 1]"),
        (json!("0,0,3\n2,10"), "/grid", "line 2, cell 2 is \"10\""),
        (json!("2,0.5,3"), "/grid", "line 1, cell 2 is \"0.5\""),
        (json!("2,0;3,0"), "/grid", "line 1, cell 2 is \"0;3\""),
        (json!("\n23\nLevel 1"), "/grid", "line 3, cell 1 is 'L'"),
        (json!("Level 1\n"), "/grid", "no line from line 1 on is a row"),
        (json!("03\n\n\n21"), "/grid", "line 2 is empty"),
        (json!("0,3\n,\n2,1"), "/grid", "line 2, cell 1 is empty"),
        (json!("\n23\n12"), "/grid", "start (2) at line 2, cell 1 and another at line 3, cell 2"),
        (json!("\n"), "/grid", "empty"),
        (json!(["", "03", "", "21"]), "/grid/2", "row 2 is empty"),
        (json!(["0,0,3", "2,,1"]), "/grid/1", "[1, 1] is empty"),
    ] {
        let reply = server.post("/climb", json!({"grid": grid}).to_string()).await;
        let problem = reply.problem(422, "invalid_grid");
        assert_eq!(problem["pointer"], pointer, "{grid}");
        assert_says(&problem, words);
    }
}
