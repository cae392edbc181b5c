//! Distinguishes a title from a mistyped case of two names, which must not be skipped silently.

use super::tokens::is_separator;

/// No case is longer than this many bytes, however it is spaced or labelled.
const LONGEST_CASE: usize = 200;

/// Whether `line` is a case with a typo or two, or with a label before it.
pub fn could_be_case(line: &str) -> bool {
    let has_two_names = |line| before_name(line).and_then(before_name).is_some();
    match line.strip_prefix('#').or_else(|| line.strip_prefix("//")) {
        _ if line.len() > LONGEST_CASE => false,
        // A case that was commented out.
        Some(comment) if has_two_names(comment) => false,
        _ => has_two_names(line) || is_mistyped_case(line),
    }
}

/// Whether `line` has three letters in a row, as no case has.
pub fn has_word(line: &str) -> bool {
    line.split(|symbol: char| !symbol.is_alphabetic()).any(|run| run.chars().nth(2).is_some())
}

/// `F E 8`, `bl g6` or `al bl`: about as long as a case, and with a name or both files in place.
pub fn is_mistyped_case(line: &str) -> bool {
    if line.len() > LONGEST_CASE {
        return false;
    }
    let symbols = |text: &str| text.replace(is_separator, "");
    let has_short_start = before_name(line).map(symbols).is_some_and(|start| {
        let has_rank = start.ends_with(|symbol: char| symbol.is_ascii_digit());
        let len = if has_rank { start.chars().count() } else { start.len() };
        // `## A1` is a heading.
        len <= 3 && start.contains(char::is_alphanumeric)
    });
    let has_both_files = matches!(
        symbols(line).to_ascii_lowercase().as_bytes(),
        [b'a'..=b'h', b'l' | b'i' | b'o', b'a'..=b'h', _]
    );
    has_short_start || has_both_files && line.trim_end().contains(is_separator)
}

/// What comes before the square's name that `text` ends with. Punctuation is passed over.
fn before_name(text: &str) -> Option<&str> {
    let is_filler = |symbol: char| !symbol.is_alphanumeric();
    let text = text.trim_end_matches(is_filler);
    let before_rank = text.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let before = before_rank
        .trim_end_matches(is_filler)
        .strip_suffix(|symbol: char| symbol.is_ascii_alphabetic())?;
    (before_rank.len() < text.len() && !before.ends_with(char::is_alphabetic)).then_some(before)
}
