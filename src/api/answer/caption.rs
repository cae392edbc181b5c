//! The words above a picture, and the scene of a piece on its board.

use super::{Fault, Reason};
use crate::api::fields::setup::Setup;
use crate::api::notation::GivenSquare;
use crate::picture::{Scene, Terrain};
use crate::puzzle::Piece;

/// The piece on its board, under a caption of "Knight from a1" and then `rest`.
pub fn board_scene<'a>(setup: &'a Setup, rest: &str) -> Scene<'a> {
    let from = GivenSquare::label(setup.from, setup.board.size());
    let caption = capitalized(format!("{} from {from}{rest}", setup.noun()));
    Scene {
        piece: Piece::named_with(&setup.moves),
        position: setup.position.as_ref(),
        ..Scene::new(Terrain::Board(&setup.board), setup.from, caption)
    }
}

pub fn capitalized(mut words: String) -> String {
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}

/// "1 move", "2 moves".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "6 moves, 108 shortest routes", or why there is no route.
pub fn outcome(moves: Option<u64>, count: Option<&str>, reason: Option<Reason>) -> String {
    let Some(moves) = moves else {
        let reason = serde_json::to_value(reason).unwrap_or_default();
        return format!("no route ({})", reason.as_str().unwrap_or_default());
    };
    let routes = match count {
        None => String::new(),
        Some("1") => ", 1 shortest route".to_owned(),
        Some(count) if count.len() <= 12 => format!(", {count} shortest routes"),
        Some(count) => format!(", at least 10^{} shortest routes", count.len() - 1),
    };
    counted(moves, "move") + &routes
}

/// What a check says of a path of so many `moves`.
pub fn verdict(fault: Option<&Fault>, moves: u32, complete: bool, optimal: bool) -> String {
    let moves = counted(moves.into(), "move");
    match fault {
        Some(fault) => format!("Not legal: {}", fault.detail),
        None if optimal => format!("Optimal: {moves}"),
        None if complete => format!("Complete but not optimal: {moves}"),
        None => format!("Legal but not complete: {moves}"),
    }
}
