//! The route: its line, its numbered moves, its crux and its two ends.

use std::io;

use super::badge::Badge;
use super::canvas::{Canvas, Point, text_width};
use super::frame::Frame;
use super::{SMALL_FONT, palette};
use crate::picture::{Scene, round_step};
use crate::puzzle::{Jump, Square};

/// Moves in one element. XML parsers refuse very long attributes.
const LONGEST_LINE: usize = 1000;
/// The most moves to number where their badges are larger than the squares.
const MOST_SPARSE_NUMBERS: f64 = 200.0;
const SMALLEST_BADGE: f64 = 19.0;

pub fn draw(canvas: &mut Canvas<'_>, scene: &Scene<'_>, frame: &Frame) -> io::Result<()> {
    if scene.moves() > 0 {
        // The pale edge keeps the line visible where it crosses an obstacle.
        draw_line(canvas, scene.path(), frame, line_width(frame) + 2.0, palette::PAPER)?;
        draw_line(canvas, scene.path(), frame, line_width(frame), palette::ROUTE)?;
    }
    let ends = ends(scene, frame);
    for end in &ends {
        if end.middle != end.square {
            canvas.line(end.square, end.middle, 1.5, palette::INK)?;
        }
    }
    draw_numbers(canvas, scene, frame, &ends)?;
    canvas.group(format_args!(r#"font-weight="bold" stroke-width="1.5""#), |canvas| {
        ends.iter().try_for_each(|end| end.badge.draw(canvas, end.middle, end_height(scene, frame)))
    })
}

/// How far a badge may reach past the edge of the grid.
pub fn overhang(scene: &Scene<'_>, frame: &Frame) -> f64 {
    let widest_number = Badge::Move(scene.moves()).extent(SMALLEST_BADGE).x;
    let of_numbers = (widest_number - frame.square.x) / 2.0;
    let of_end = |End { middle: Point { x, y }, .. }| {
        end_height(scene, frame) / 2.0 - x.min(frame.width() - x).min(y).min(frame.height() - y)
    };
    ends(scene, frame).into_iter().map(of_end).fold(of_numbers.max(0.0), f64::max)
}

/// Lights up the jump, and labels it right of the grid, where the label hides nothing.
pub fn draw_crux(canvas: &mut Canvas<'_>, jump: Jump, frame: &Frame, gap: f64) -> io::Result<()> {
    let (from, to) = (frame.center(jump.from), frame.center(jump.to));
    let middle = Point::new(from.x, from.y.midpoint(to.y));
    let width = crux_label_width(jump);
    let label = Point::new(frame.width() + gap + width / 2.0, middle.y);
    canvas.group(format_args!(r#"stroke-dasharray="5 3""#), |canvas| {
        canvas.line(middle, label, 2.0, palette::CRUX)
    })?;
    let girth = (frame.pitch() * 0.62).max(SMALLEST_BADGE) + 6.0;
    let extent = Point::new(girth, from.distance(to) + girth);
    canvas.rect(middle, extent, girth / 2.0, palette::CRUX, "none")?;
    canvas.rect(label, Point::new(width, 22.0), 4.0, palette::CRUX, "none")?;
    canvas.text(label, SMALL_FONT, palette::INK, &crux_label(jump))
}

pub fn crux_label_width(jump: Jump) -> f64 {
    text_width(crux_label(jump).len(), SMALL_FONT)
}

fn crux_label(jump: Jump) -> String {
    format!("crux: height {}", jump.height())
}

fn line_width(frame: &Frame) -> f64 {
    (frame.pitch() / 14.0).round().max(2.5)
}

fn end_height(scene: &Scene<'_>, frame: &Frame) -> f64 {
    let share = if scene.goal() == Some(scene.start) { 0.4 } else { 0.64 };
    (frame.pitch() * share).max(20.0)
}

fn draw_line(
    canvas: &mut Canvas<'_>,
    path: &[Square],
    frame: &Frame,
    width: f64,
    color: &str,
) -> io::Result<()> {
    let attributes = format_args!(
        "fill=\"none\" stroke=\"{color}\" stroke-width=\"{width}\" stroke-linecap=\"round\" \
         stroke-linejoin=\"round\""
    );
    canvas.group(attributes, |canvas| {
        for first in (0..path.len() - 1).step_by(LONGEST_LINE) {
            let mut last = frame.center(path[first]).rounded();
            write!(canvas, "<polyline points=\"{last}")?;
            for &square in path[first + 1..].iter().take(LONGEST_LINE) {
                let point = frame.center(square).rounded();
                if point != last {
                    write!(canvas, " {point}")?;
                    last = point;
                }
            }
            writeln!(canvas, "\"/>")?;
        }
        Ok(())
    })
}

fn draw_numbers(
    canvas: &mut Canvas<'_>,
    scene: &Scene<'_>,
    frame: &Frame,
    ends: &[End],
) -> io::Result<()> {
    let (path, moves) = (scene.path(), scene.moves());
    let height = (frame.pitch() * 0.52).max(SMALLEST_BADGE);
    let widest = Badge::Move(moves.saturating_sub(1)).extent(height).x;
    let middle = |number: u32| frame.center(path[number as usize]);
    if widest <= frame.pitch() {
        return (1..moves).try_for_each(|n| Badge::Move(n).draw(canvas, middle(n), height));
    }

    let length: f64 = (0..moves).map(|number| middle(number).distance(middle(number + 1))).sum();
    let room_for = (length / (widest + 4.0)).clamp(1.0, MOST_SPARSE_NUMBERS);
    let step = round_step(f64::from(moves) / room_for);
    let mut taken: Vec<_> =
        ends.iter().map(|end| (end.middle, end.badge.extent(end_height(scene, frame)))).collect();
    for number in (step..moves).step_by(step as usize) {
        let (middle, extent) = (middle(number), Badge::Move(number).extent(height));
        let touches = |(other, other_extent): &(Point, Point)| {
            (middle.x - other.x).abs() < extent.x.midpoint(other_extent.x) + 2.0
                && (middle.y - other.y).abs() < extent.y.midpoint(other_extent.y) + 2.0
        };
        if !taken.iter().any(touches) {
            Badge::Move(number).draw(canvas, middle, height)?;
            taken.push((middle, extent));
        }
    }
    Ok(())
}

struct End {
    badge: Badge,
    /// The middle of its square.
    square: Point,
    /// The middle of its badge.
    middle: Point,
}

/// Badges that would hide each other stand off to the sides of their squares.
fn ends(scene: &Scene<'_>, frame: &Frame) -> Vec<End> {
    let end = |badge, square: Point, shift: f64| End {
        badge,
        square,
        middle: Point::new(square.x + shift, square.y),
    };
    let start = frame.center(scene.start);
    let Some(goal) = scene.goal().map(|goal| frame.center(goal)) else {
        return vec![end(Badge::Start, start, 0.0)];
    };
    let height = end_height(scene, frame);
    let overlap = (goal.x - start.x).abs().max((goal.y - start.y).abs()) < height - 2.0;
    let shift = if overlap { (height / 2.0 + 3.0).copysign(goal.x - start.x) } else { 0.0 };
    vec![end(Badge::Start, start, -shift), end(Badge::Goal, goal, shift)]
}
