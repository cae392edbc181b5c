//! Where the badges go. The first on a square takes its middle, and any others take its corners.

use std::io;

use super::badge::Badge;
use super::canvas::{Canvas, Point};
use super::layout::Layout;
use super::palette;
use crate::picture::View;
use crate::puzzle::Square;

/// More goals than this are drawn as a texture, which keeps the picture small.
const MOST_GOALS: usize = 64;
/// Pixels between the middles of two badges, below which one hides the other.
const TOO_NEAR: f64 = 11.0;
const CORNERS: [(f64, f64); 4] = [(1.0, -1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];

pub fn pins_every_goal(view: &View<'_>) -> bool {
    view.goals.len() <= MOST_GOALS
}

fn pinned_goals(view: &View<'_>) -> Vec<Square> {
    if pins_every_goal(view) {
        view.goals.clone()
    } else {
        view.reached_goal().into_iter().collect()
    }
}

struct Pin {
    badge: Badge,
    square: Square,
    middle: Point,
    height: f64,
    /// Whether the badge is offset from its square, with a leader line back to the square.
    has_leader: bool,
}

/// Every badge but the move numbers that have a square to themselves.
pub struct Pins<'a> {
    layout: &'a Layout,
    pins: Vec<Pin>,
}

impl<'a> Pins<'a> {
    pub fn new(view: &View<'_>, layout: &'a Layout) -> Self {
        let mut pins = Self { layout, pins: Vec::new() };
        if let Some(start) = view.start {
            pins.add(Badge::Start(view.start_piece), start);
        }
        for &(square, chessman) in &view.chessmen {
            pins.add(Badge::Chessman(chessman), square);
        }
        for &star in &view.stars {
            let collected = view.numbers().find(|&number| view.square_of(number) == star);
            pins.add(Badge::Star(collected), star);
        }
        for goal in pinned_goals(view) {
            pins.add(Badge::Goal, goal);
        }
        let ends = [
            (Badge::Closest, view.closest),
            (Badge::TurnEnd, view.turn_end),
            (Badge::Fault, view.fault),
        ];
        for (badge, square) in ends {
            if let Some(square) = square {
                pins.add(badge, square);
            }
        }
        for &(square, _) in &view.chessmen {
            if let Some(value) = view.map.and_then(|map| map.get(square)) {
                #[expect(clippy::cast_sign_loss, reason = "on a chessboard it counts moves")]
                pins.add(Badge::Move(value as u32), square);
            }
        }
        pins.separate_start_and_goal();
        pins
    }

    /// If `square` already has a badge, pins the move's `number` there and returns true.
    pub fn take_number(&mut self, square: Square, number: u32) -> bool {
        let is_taken = self.on(square).next().is_some();
        if is_taken && self.on(square).all(|pin| pin.badge != Badge::Star(Some(number))) {
            self.add(Badge::Move(number), square);
        }
        is_taken
    }

    /// The middle and the extent of each badge.
    pub fn boxes(&self) -> impl Iterator<Item = (Point, Point)> {
        self.pins.iter().map(|pin| (pin.middle, pin.badge.extent(pin.height)))
    }

    /// How far a badge reaches past the edge of the grid.
    pub fn overhang(&self) -> f64 {
        let (width, height) = (self.layout.width(), self.layout.height());
        let of_pin = |pin: &Pin| {
            let Point { x, y } = pin.middle;
            pin.height / 2.0 - x.min(width - x).min(y).min(height - y)
        };
        self.pins.iter().map(of_pin).fold(0.0, f64::max)
    }

    pub fn draw_leaders(&self, canvas: &mut Canvas<'_>) -> io::Result<()> {
        self.pins.iter().filter(|pin| pin.has_leader).try_for_each(|pin| {
            canvas.line(self.layout.center(pin.square), pin.middle, 1.5, palette::INK)
        })
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) -> io::Result<()> {
        canvas.group(format_args!(r#"font-weight="bold" stroke-width="1.5""#), |canvas| {
            self.pins.iter().try_for_each(|pin| pin.badge.draw(canvas, pin.middle, pin.height))
        })
    }

    fn on(&self, square: Square) -> impl Iterator<Item = &Pin> {
        self.pins.iter().filter(move |pin| pin.square == square)
    }

    fn add(&mut self, badge: Badge, square: Square) {
        let pitch = self.layout.pitch();
        let center = self.layout.center(square);
        let mut height = match badge {
            Badge::Chessman(_) | Badge::Start(Some(_)) => (pitch * 0.92).max(26.0),
            Badge::Star(_) => (pitch * 0.74).max(24.0),
            Badge::Fault => (pitch * 0.5).max(20.0),
            _ => (pitch * 0.64).max(20.0),
        };
        // Where squares are tiny, a badge would hide one on the next square too.
        let is_in_the_way = |pin: &&Pin| {
            let are_goals = pin.badge == Badge::Goal && badge == Badge::Goal;
            !are_goals && self.layout.center(pin.square).distance(center) < TOO_NEAR
        };
        let mut earlier = self.pins.iter().filter(is_in_the_way);
        let mut middle = center;
        let first = earlier.next();
        if let Some(first) = first {
            let ((x, y), reach) =
                (CORNERS[earlier.count() % CORNERS.len()], (pitch * 0.31).max(14.0));
            middle = Point::new(first.middle.x + x * reach, first.middle.y + y * reach);
            height = (pitch * 0.36).max(Badge::SMALLEST);
        }
        let has_leader = first.is_some_and(|first| first.square != square);
        self.pins.push(Pin { badge, square, middle, height, has_leader });
    }

    /// If the only badges are a plain start and a goal that overlap, moves them apart sideways.
    fn separate_start_and_goal(&mut self) {
        let [start, goal @ Pin { badge: Badge::Goal, .. }] = &mut self.pins[..] else { return };
        if start.badge != Badge::Start(None) {
            return;
        }
        if start.square == goal.square {
            start.height = (self.layout.pitch() * 0.4).max(20.0);
        }
        (goal.middle, goal.height) = (self.layout.center(goal.square), start.height);
        let (across, down) = (goal.middle.x - start.middle.x, goal.middle.y - start.middle.y);
        if across.abs().max(down.abs()) < goal.height - 2.0 {
            for (pin, side) in [(start, -across), (goal, across)] {
                pin.middle.x += (pin.height / 2.0 + 3.0).copysign(side);
                pin.has_leader = true;
            }
        }
    }
}
