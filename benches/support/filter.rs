//! Choosing rows by name: `cargo bench --bench solvers -- bishop`.

/// Whether the command line asks for the row called `name`.
///
/// Only `cargo bench` passes `--bench`, so `cargo test --all-targets` measures nothing.
pub fn wanted(name: &str) -> bool {
    let (flags, words): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with('-'));
    flags.iter().any(|flag| flag == "--bench")
        && (words.is_empty() || words.iter().any(|word| name.contains(word)))
}
