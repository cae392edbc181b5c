//! Pieces on boards.

mod directness;
mod goals;
mod judge_cases;
mod mazes;
mod naive;
mod open_boards;
mod positions;
mod scenario;
mod searches;
mod vast_boards;
