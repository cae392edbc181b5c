//! The fewest footholds that make a wall easy enough.

use serde_json::json;

use crate::harness::Server;

const WALL: [&str; 5] = ["30", "00", "11", "01", "21"];

#[tokio::test]
async fn the_eased_wall_is_what_climb_says_it_is() {
    let server = Server::start().await;
    for (max_jump, add, second_row) in [(1, json!([[1, 0]]), "10"), (2, json!([]), "00")] {
        let answer = server.ask("/climb/ease", &json!({"grid": WALL, "max_jump": max_jump})).await;
        let grid = json!(["30", second_row, "11", "01", "21"]);
        let eased = server.ask("/climb", &json!({"grid": grid})).await;
        assert_eq!(answer, json!({"difficulty": 2, "add": add, "grid": grid, "eased": eased}));
    }
    let answer = server.ask("/climb/ease", &json!({"grid": ["30", "02"], "max_jump": 0})).await;
    assert_eq!(answer, json!({"difficulty": null, "add": null, "grid": null, "eased": null}));
    server
        .post("/climb/ease", json!({"grid": WALL}).to_string())
        .await
        .problem(422, "missing_field");
}

#[tokio::test]
async fn the_picture_marks_the_new_footholds() {
    let request = json!({"grid": WALL, "max_jump": 1}).to_string();
    let picture = Server::start().await.post("/draw/climb/ease?format=ascii", request).await.text;
    assert!(
        picture.starts_with("Climb with 1 foothold added: difficulty 1, 6 moves\n"),
        "{picture}"
    );
    assert!(picture.contains("\n1  +5  .\n") && picture.contains("+ added foothold"), "{picture}");
}
