//! The route: its line, its numbered moves, its crux, and the move that fails.

use std::io;

use super::badge::Badge;
use super::canvas::{Canvas, Point, text_width};
use super::layout::Layout;
use super::pins::Pins;
use super::{SMALL_FONT, palette};
use crate::picture::{View, nice_step};
use crate::puzzle::{Jump, Square};

/// Moves in one element. XML parsers refuse very long attributes.
const LONGEST_LINE: usize = 1000;
/// The most moves to number where their badges are larger than the squares.
const MOST_SPARSE_NUMBERS: f64 = 200.0;

pub fn draw(
    canvas: &mut Canvas<'_>,
    view: &View<'_>,
    layout: &Layout,
    mut pins: Pins<'_>,
) -> io::Result<()> {
    let width = line_width(layout);
    if view.path.len() > 1 {
        // The pale edge keeps the line visible where it crosses an obstacle.
        draw_line(canvas, view.path, layout, width + 2.0, palette::PAPER)?;
        draw_line(canvas, view.path, layout, width, palette::ROUTE)?;
    }
    if let Some((&last, fault)) = view.path.last().zip(view.fault) {
        canvas.line(layout.center(last), layout.center(fault), width + 2.0, palette::PAPER)?;
        canvas.dashes(layout.center(last), layout.center(fault), width, palette::FAULT)?;
    }
    if let Some((closest, goal)) = view.closest.zip(view.lone_goal()) {
        canvas.dashes(layout.center(closest), layout.center(goal), 1.5, palette::FAINT_INK)?;
    }
    pins.draw_leaders(canvas)?;
    draw_numbers(canvas, view, layout, &mut pins)?;
    pins.draw(canvas)
}

/// How far a move's number may reach past the edge of the grid.
pub fn overhang(view: &View<'_>, layout: &Layout) -> f64 {
    let widest_number = Badge::Move(view.moves()).extent(Badge::SMALLEST).x;
    ((widest_number - layout.square.x) / 2.0).max(0.0)
}

/// Highlights the jump, and labels it right of the grid, where the label hides nothing.
pub fn draw_crux(canvas: &mut Canvas<'_>, jump: Jump, layout: &Layout, gap: f64) -> io::Result<()> {
    let (from, to) = (layout.center(jump.from), layout.center(jump.to));
    let middle = Point::new(from.x, from.y.midpoint(to.y));
    let width = crux_label_width(jump);
    let label = Point::new(layout.width() + gap + width / 2.0, middle.y);
    canvas.dashes(middle, label, 2.0, palette::CRUX)?;
    let girth = (layout.pitch() * 0.62).max(Badge::SMALLEST) + 6.0;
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

fn line_width(layout: &Layout) -> f64 {
    (layout.pitch() / 14.0).round().max(2.5)
}

fn draw_line(
    canvas: &mut Canvas<'_>,
    path: &[Square],
    layout: &Layout,
    width: f64,
    color: &str,
) -> io::Result<()> {
    let attributes = format_args!(
        "fill=\"none\" stroke=\"{color}\" stroke-width=\"{width}\" stroke-linecap=\"round\" \
         stroke-linejoin=\"round\""
    );
    canvas.group(attributes, |canvas| {
        for first in (0..path.len() - 1).step_by(LONGEST_LINE) {
            let mut last = layout.center(path[first]).rounded();
            write!(canvas, "<polyline points=\"{last}")?;
            for &square in path[first + 1..].iter().take(LONGEST_LINE) {
                let point = layout.center(square).rounded();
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
    view: &View<'_>,
    layout: &Layout,
    pins: &mut Pins<'_>,
) -> io::Result<()> {
    let numbers = view.numbers();
    let height = (layout.pitch() * 0.52).max(Badge::SMALLEST);
    let widest = Badge::Move(numbers.end.saturating_sub(1)).extent(height).x;
    let middle = |number: u32| layout.center(view.square_of(number));
    if widest <= layout.pitch() {
        let mut latest = view.latest_numbers();
        latest.sort_unstable();
        latest.retain(|&number| !pins.take_number(view.square_of(number), number));
        return latest.into_iter().try_for_each(|n| Badge::Move(n).draw(canvas, middle(n), height));
    }

    let lengths =
        view.path.array_windows().map(|&[a, b]| layout.center(a).distance(layout.center(b)));
    let room_for = (lengths.sum::<f64>() / (widest + 4.0)).clamp(1.0, MOST_SPARSE_NUMBERS);
    let step = nice_step(view.path.len().saturating_sub(1) as f64 / room_for);
    let mut taken: Vec<_> = pins.boxes().collect();
    for number in (numbers.start.next_multiple_of(step)..numbers.end).step_by(step as usize) {
        let middle = middle(number);
        let extent = Badge::Move(number).extent(height);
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
