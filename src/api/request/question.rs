//! Checks a request's fields against each other and against the limits.

use std::fmt::Display;

use super::fields::Fields;
use super::limits::{Needs, admit};
use crate::api::endpoint::{Ask, Endpoint, Field, Puzzle};
use crate::api::notation::Written;
use crate::problem::{Code, Problem};
use crate::puzzle::{Board, Leap, Piece, Size, Square, Wall};
use crate::server::{Halt, Job};

/// A request that the solvers will take as it is, and that is within the limits.
#[derive(Debug)]
pub enum Question {
    Trip(Trip),
    BoardMap(Board, Piece, Square),
    TripCheck(Trip, Vec<Written>),
    Ascent(Ascent),
    WallMap(Wall),
    AscentCheck(Ascent, Vec<Written>),
}

/// A piece that wants to get from one free square to another.
#[derive(Debug)]
pub struct Trip {
    pub board: Board,
    pub piece: Piece,
    pub from: Square,
    pub to: Square,
    pub wanted: Wanted,
}

/// A climber on a wall that has a goal.
#[derive(Debug)]
pub struct Ascent {
    pub wall: Wall,
    pub max_jump: Option<u32>,
    pub wanted: Wanted,
}

/// The optional parts of an answer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wanted {
    pub path: bool,
    pub count: bool,
}

impl Question {
    pub fn new(endpoint: Endpoint, fields: Fields, job: &Job) -> Result<Self, Halt> {
        let wanted = Wanted {
            path: fields.include_path.unwrap_or(true),
            count: fields.count_routes.unwrap_or(false),
        };
        let needs = Needs {
            search: true,
            map: endpoint.ask == Ask::Map,
            count: wanted.count,
            picture: fields.is_drawn,
        };
        let piece = match endpoint.puzzle {
            Puzzle::Bishop => Piece::Bishop,
            Puzzle::Knight => Piece::Leaper(fields.leap.unwrap_or(Leap::KNIGHT)),
            Puzzle::Climb => return on_wall(endpoint.ask, fields, wanted, needs, job),
        };
        on_board(endpoint.ask, piece, fields, wanted, needs, job)
    }
}

fn on_board(
    ask: Ask,
    piece: Piece,
    fields: Fields,
    wanted: Wanted,
    needs: Needs,
    job: &Job,
) -> Result<Question, Halt> {
    let start = required(fields.from, Field::From)?;
    let goal = if ask == Ask::Map { start } else { required(fields.to, Field::To)? };
    let path = given_path(ask, fields.path)?;
    let (mut board, extent) = match (fields.size, fields.grid) {
        (Some(_), Some(_)) => {
            let detail = "size and grid are both given, but a grid has a size of its own; keep one";
            return Err(Problem::new(Code::ConflictingFields, detail).at("/size").into());
        }
        (None, Some(rows)) => (Board::from_read(rows).map_err(invalid_grid)?, "/grid"),
        (size, None) => (Board::open(size.unwrap_or(Size::CHESS)), "/size"),
    };
    let size = board.size();
    let from = place(start, size, "from").map_err(|problem| problem.at("/from"))?;
    let to = place(goal, size, "to").map_err(|problem| problem.at("/to"))?;

    let blocked = obstacles(fields.blocked.unwrap_or_default(), size)?;
    for (name, written, square) in [("from", start, from), ("to", goal, to)] {
        if !board.is_free(square) || blocked.contains(&square) {
            let detail = format!("{name} is {written}, which is blocked; choose a free square");
            return Err(Problem::new(Code::BlockedSquare, detail).at(&format!("/{name}")).into());
        }
    }

    let search =
        !board.is_open() || ![Piece::Bishop, Piece::KNIGHT].contains(&piece) || !blocked.is_empty();
    admit(size, Needs { search, ..needs }, extent, job)?;
    for square in blocked {
        board.block(square)?;
    }
    Ok(match ask {
        Ask::Solve => Question::Trip(Trip { board, piece, from, to, wanted }),
        Ask::Map => Question::BoardMap(board, piece, from),
        Ask::Check => Question::TripCheck(Trip { board, piece, from, to, wanted }, path),
    })
}

fn on_wall(
    ask: Ask,
    fields: Fields,
    wanted: Wanted,
    needs: Needs,
    job: &Job,
) -> Result<Question, Halt> {
    let rows = required(fields.grid, Field::Wall)?;
    let path = given_path(ask, fields.path)?;
    let size = rows.size().map_err(invalid_grid)?;
    admit(size, needs, "/grid", job)?;
    let wall = Wall::from_read(rows).map_err(invalid_grid)?;
    if ask != Ask::Map && wall.goal().is_none() {
        return Err(invalid_grid(Ascent::NO_GOAL).into());
    }
    // No wall is high enough to tell a larger jump from the largest.
    let max_jump = fields.max_jump.map(|height| height.try_into().unwrap_or(u32::MAX));
    Ok(match ask {
        Ask::Solve => Question::Ascent(Ascent { wall, max_jump, wanted }),
        Ask::Map => Question::WallMap(wall),
        Ask::Check => Question::AscentCheck(Ascent { wall, max_jump, wanted }, path),
    })
}

impl Ascent {
    pub const NO_GOAL: &str = "the wall has no goal; mark one foothold with 3";
}

fn obstacles(blocked: Vec<Written>, size: Size) -> Result<Vec<Square>, Problem> {
    let obstacle = |(index, written)| {
        let square = place(written, size, format_args!("blocked[{index}]"));
        square.map_err(|problem| problem.at(&format!("/blocked/{index}")))
    };
    blocked.into_iter().enumerate().map(obstacle).collect()
}

fn required<T>(value: Option<T>, field: Field) -> Result<T, Problem> {
    value.ok_or_else(|| {
        let key = field.key();
        let example = match field {
            Field::Wall => r#"["013", "210"]"#,
            Field::Path => "[[0, 0], [1, 2]]",
            _ => r#""e2" or [6, 4]"#,
        };
        let detail = format!("{key} is missing; add it, with a value such as {example}");
        Problem::new(Code::MissingField, detail).at(&format!("/{key}"))
    })
}

/// The path to check, which is empty unless a check is asked for.
fn given_path(ask: Ask, path: Option<Vec<Written>>) -> Result<Vec<Written>, Problem> {
    if ask != Ask::Check {
        return Ok(Vec::new());
    }
    let detail = "path is empty, but it must hold at least the square where the route starts";
    Some(required(path, Field::Path)?)
        .filter(|path| !path.is_empty())
        .ok_or_else(|| Problem::new(Code::InvalidValue, detail).at("/path"))
}

fn place(written: Written, size: Size, name: impl Display) -> Result<Square, Problem> {
    written.on_board(size, name).map_err(|detail| Problem::new(Code::OffBoard, detail))
}

fn invalid_grid(reason: impl Display) -> Problem {
    Problem::new(Code::InvalidGrid, reason.to_string()).at("/grid")
}
