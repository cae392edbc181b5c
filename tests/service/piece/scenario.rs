//! Random pieces on random boards, as parts of a request.

use fastrand::Rng;
use serde_json::{Value, json};

/// A piece on a random 6×7 board with every kind of square, and some squares that are not blocked.
pub fn random_board(seed: u64) -> (Value, Value, Vec<[u32; 2]>) {
    let mut random = Rng::with_seed(seed);
    let pieces = json!(["king", "queen", "rook", "bishop", "knight", {"steps": [[0, -2], [-1, 0]], "slides": [[1, 1]]}]);
    let mut squares: Vec<_> = (0..42).map(|index| [index / 7, index % 7]).collect();
    random.shuffle(&mut squares);
    let board = json!({"size": [6, 7], "blocked": squares[..7], "avoid": squares[7..11], "occupied": squares[10..14]});
    let mut free = squares.split_off(7);
    random.shuffle(&mut free);
    (json!({"piece": pieces[seed as usize % 6]}), board, free)
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}
