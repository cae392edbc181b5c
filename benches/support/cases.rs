//! The inputs whose time and memory are measured.

use super::filter::wanted;
use super::puzzle::{Mover, Puzzle};
use super::shapes;

/// The squares of a full-size case: 2000×2000.
pub const AREA: u32 = 4_000_000;
/// The short side of a very tall or very wide case.
const NARROW: u32 = 16;

pub struct Case {
    pub name: String,
    build: Box<dyn Fn(u32) -> Puzzle>,
}

impl Case {
    fn new(mover: Mover, shape: &str, build: impl Fn(u32) -> Puzzle + 'static) -> Self {
        Self { name: format!("{}, {shape}", mover.name()), build: Box::new(build) }
    }

    /// The case with about `area` squares.
    pub fn puzzle(&self, area: u32) -> Puzzle {
        (self.build)(area)
    }
}

/// The random boards and walls that the command line asks for.
pub fn random() -> impl Iterator<Item = Case> {
    [
        (Mover::Knight, "30% blocked", 0.70, true),
        (Mover::Knight, "65% blocked", 0.35, true),
        (Mover::Bishop, "10% blocked", 0.90, true),
        (Mover::Bishop, "25% blocked", 0.75, true),
        (Mover::Leaper, "60% blocked", 0.40, true),
        (Mover::King, "45% blocked", 0.55, true),
        (Mover::Rook, "25% blocked", 0.75, true),
        (Mover::Queen, "25% blocked", 0.75, true),
        (Mover::Climber, "50% footholds", 0.50, true),
        (Mover::Climber, "15% footholds", 0.15, true),
        (Mover::Climber, "50% footholds, no path", 0.50, false),
        (Mover::Climber, "15% footholds, no path", 0.15, false),
    ]
    .into_iter()
    .map(|(mover, shape, free, include_path)| {
        Case::new(mover, shape, move |area| Puzzle {
            include_path,
            ..shapes::random(mover, area.isqrt(), area.isqrt(), free)
        })
    })
    .filter(|case| wanted(&case.name))
}

/// The bad shapes that the command line asks for.
pub fn bad_shapes() -> impl Iterator<Item = Case> {
    // A narrow board must be nearly free, or somewhere along it the obstacles close the way.
    [(Mover::Knight, 0.95, 0.80), (Mover::Bishop, 0.75, 0.95), (Mover::Climber, 0.50, 0.50)]
        .into_iter()
        .flat_map(|(mover, free, narrow_free)| {
            let narrow = move |rows, cols| shapes::random(mover, rows, cols, narrow_free);
            let no_route = if mover == Mover::Climber { "unreachable" } else { "split in two" };
            [
                Case::new(mover, "corridor", move |area| shapes::corridor(mover, area.isqrt())),
                Case::new(mover, no_route, move |area| {
                    shapes::unreachable(mover, area.isqrt(), free)
                }),
                Case::new(mover, "tall", move |area| narrow(area / NARROW, NARROW)),
                Case::new(mover, "wide", move |area| narrow(NARROW, area / NARROW)),
            ]
        })
        .chain([
            Case::new(Mover::Climber, "many heights", |area| shapes::many_heights(area.isqrt())),
            Case::new(Mover::OneWay, "wide", |area| shapes::one_way_strip(NARROW, area / NARROW)),
        ])
        .filter(|case| wanted(&case.name))
}
