//! The legend's wording, which both formats share.

use super::View;
use super::backdrop::{Fill, NO_VALUE};
use crate::puzzle::Square;

impl View<'_> {
    pub const STAR_MEANING: &'static str = "to visit";
    pub const OCCUPIED_MEANING: &'static str = "occupied";
    pub const ADDED_MEANING: &'static str = "added foothold";
    pub const TURN_END_MEANING: &'static str = "end of this turn";

    pub fn fill_meaning(&self, fill: Fill) -> &'static str {
        self.map
            .filter(|_| fill.meaning == NO_VALUE)
            .map_or(fill.meaning, |map| map.no_value_meaning)
    }

    /// The goals' entry. A lone goal's mark hides the number on its square, so the entry gives it.
    pub fn goal_meaning(&self) -> String {
        let Some(goal) = self.lone_goal() else { return "goal".to_owned() };
        let value = self.map.map(|map| map.get(goal).map(|value| map.label(value)));
        match (value, self.reached_goal().map(|_| self.moves())) {
            (Some(Some(value)), _) => format!("goal ({value})"),
            (Some(None), _) => "goal (unreachable)".to_owned(),
            (None, None | Some(0)) => "goal".to_owned(),
            (None, Some(moves)) => format!("goal (move {moves})"),
        }
    }

    pub fn closest_meaning(&self) -> String {
        match self.moves() {
            0 => "closest".to_owned(),
            moves => format!("closest (move {moves})"),
        }
    }

    pub fn fault_meaning(&self, fault: Square) -> String {
        let outside = if self.size.contains(fault) { "" } else { ", off the board" };
        match self.path {
            [] => format!("first fault (wrong start{outside})"),
            _ => format!("first fault (move {}{outside})", self.moves() + 1),
        }
    }

    pub fn avoided_meaning(&self) -> &'static str {
        if self.chessmen.is_empty() { "avoided" } else { "attacked or avoided" }
    }

    pub fn value_meaning(&self) -> &'static str {
        self.map.and_then(|map| map.meaning).unwrap_or(self.style.value_meaning)
    }

    /// The entry for the numbers on the squares.
    pub fn number_meaning(&self) -> String {
        match (self.map, self.skipped_moves) {
            (Some(_), _) => self.value_meaning().to_owned(),
            (None, 0) => "move number".to_owned(),
            (None, skipped) => format!("move number, from move {} on", skipped + 1),
        }
    }
}
