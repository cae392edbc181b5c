//! `/route`, `/bishop`, `/knight` and the endpoints under them.

mod any_piece;
mod checks;
mod distances;
mod grids;
mod mazes;
mod pictures;
mod positions;
mod routes;
mod scenario;
mod shared_board;
mod vast_boards;
