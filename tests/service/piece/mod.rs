//! `/route`, `/bishop`, `/knight` and the endpoints under them.

mod any_piece;
mod checks;
mod distances;
mod routes;
