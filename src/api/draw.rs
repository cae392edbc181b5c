//! `POST /draw/…`: the same question, answered with a picture.

use axum::extract::{FromRequestParts, Query};
use axum::http::request::Parts;
use axum::response::Response;

use super::answer::{Answer, Path, Player, Reason, Room};
use super::endpoint::Endpoint;
use super::media::{SVG, TEXT};
use super::notation::Written;
use super::request::{Ascent, Fields, Question, Trip};
use crate::picture::{self, Format, Overlay, Scene, Terrain};
use crate::problem::{Code, Problem, quoted};
use crate::puzzle::{Board, Piece, Square};
use crate::server::{Call, Upload};

/// The `format` of the query string.
#[derive(Clone, Copy)]
pub struct Chosen(Format);

impl<S: Sync> FromRequestParts<S> for Chosen {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let query = Query::<Vec<(String, String)>>::try_from_uri(&parts.uri);
        match query.as_ref().map(|pairs| pairs.as_slice()) {
            Ok([]) => return Ok(Self(Format::Svg)),
            Ok([(key, value)]) if key == "format" => match value.to_ascii_lowercase().as_str() {
                "svg" => return Ok(Self(Format::Svg)),
                "ascii" => return Ok(Self(Format::Ascii)),
                _ => {}
            },
            _ => {}
        }
        let query = quoted(parts.uri.query().unwrap_or_default());
        let detail = format!("the query is {query}, but it must be format=svg or format=ascii");
        Err(Problem::new(Code::InvalidQuery, detail))
    }
}

pub async fn handle(
    endpoint: Endpoint,
    Chosen(format): Chosen,
    mut call: Call,
    upload: Upload,
) -> Result<Response, Problem> {
    call.run(upload, move |body, job| {
        let question = Question::new(endpoint, Fields::read(endpoint, body, job)?.drawn(), job)?;
        let answer = Answer::to(&question, &mut Room::empty(), job)?;
        let scene = scene(&question, &answer).ok_or_else(Problem::internal)?;
        let content_type = if matches!(format, Format::Svg) { SVG } else { TEXT };
        job.reply(content_type, |output| Ok(picture::draw(&scene, format, output)?))
    })
    .await
}

/// `None` for a check, which has no picture.
fn scene<'a>(question: &'a Question, answer: &'a Answer) -> Option<Scene<'a>> {
    let route = |path: &'a Option<Path>| {
        path.as_ref().map_or(Overlay::Nothing, |path| Overlay::Route(&path.0))
    };
    Some(match (question, answer) {
        (&Question::Trip(Trip { ref board, piece, from, ref to, .. }), Answer::Board(answer)) => {
            Scene {
                terrain: Terrain::Board(board),
                start: from,
                goals: std::slice::from_ref(to),
                piece: None,
                stars: &[],
                position: None,
                overlay: route(&answer.path),
                caption: format!(
                    "{} to {}: {}",
                    setting_out(board, piece, from),
                    label(board, *to),
                    outcome(answer.moves, answer.route_count.as_deref(), answer.reason)
                ),
            }
        }
        (Question::Ascent(Ascent { wall, max_jump, .. }), Answer::Climb(answer)) => Scene {
            terrain: Terrain::Wall(wall),
            start: wall.start(),
            goals: wall.goals(),
            piece: None,
            stars: &[],
            position: None,
            overlay: route(&answer.path),
            caption: format!(
                "Climb{}: {}{}",
                max_jump.map(|height| format!(" with jumps up to {height}")).unwrap_or_default(),
                answer.difficulty.map(|least| format!("difficulty {least}, ")).unwrap_or_default(),
                outcome(answer.moves, answer.route_count.as_deref(), answer.reason)
            ),
        },
        (&Question::BoardMap(ref board, piece, from), Answer::Map(answer)) => Scene {
            terrain: Terrain::Board(board),
            start: from,
            goals: &[],
            piece: None,
            stars: &[],
            position: None,
            overlay: Overlay::Map(&answer.map.0),
            caption: format!("{}: fewest moves to each square", setting_out(board, piece, from)),
        },
        (Question::WallMap(wall), Answer::Map(answer)) => Scene {
            terrain: Terrain::Wall(wall),
            start: wall.start(),
            goals: wall.goals(),
            piece: None,
            stars: &[],
            position: None,
            overlay: Overlay::Map(&answer.map.0),
            caption: "Climb: least difficulty to each foothold".to_owned(),
        },
        _ => return None,
    })
}

/// "Knight from a1".
fn setting_out(board: &Board, piece: Piece, from: Square) -> String {
    let mut words = format!("{} from {}", Player::Piece(piece).noun(), label(board, from));
    words[..1].make_ascii_uppercase();
    words
}

/// A square as the picture's coordinates give it.
fn label(board: &Board, square: Square) -> Written {
    Written::of(square, board.size(), board.size().is_lettered())
}

fn outcome(moves: Option<u32>, count: Option<&str>, reason: Option<Reason>) -> String {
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
    format!("{moves} {}{routes}", if moves == 1 { "move" } else { "moves" })
}
