//! The parts of a picture's caption.

use super::Reason;
use crate::puzzle::Cost;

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

/// `max_cost` rounded as the solvers round it, with an exponent if it is beyond any walk's cost.
pub fn budget(max_cost: f64) -> String {
    let rounded = Cost::rounded_budget(max_cost);
    if rounded < 1e16 { rounded.to_string() } else { format!("{rounded:e}") }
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
