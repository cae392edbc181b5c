//! Barriers: a bar along the side that two squares share, or for a one-way pair a thinner one with an arrowhead.

use std::fmt::Write as _;
use std::io;

use super::canvas::{Canvas, Point};
use super::layout::{Layout, SMALLEST_SHAPE};
use super::palette::{BARRIER, ONE_WAY};
use super::raster::{self, LONGEST_PATH};
use crate::picture::View;

/// Half the side that two neighbours share, as a share of the distance between their centres.
const HALF_SQUARE_SIDE: f64 = 0.5;
const HALF_HEX_SIDE: f64 = 0.289;

pub fn draw(canvas: &mut Canvas<'_>, view: &View<'_>, layout: &Layout) -> io::Result<()> {
    if layout.pitch() < SMALLEST_SHAPE {
        return raster::draw(canvas, view, layout, &[(BARRIER.into(), None)], |dot| {
            dot.squares().any(|square| view.barriers_after(square).next().is_some()).then_some(0)
        });
    }
    let half_side = if layout.hex.is_some() { HALF_HEX_SIDE } else { HALF_SQUARE_SIDE };
    for is_one_way in [true, false] {
        let (attributes, mut path) = (attributes(is_one_way, layout.pitch()), String::new());
        let barriers = view.squares().flat_map(|square| view.barriers_after(square));
        for barrier in barriers.filter(|barrier| barrier.is_one_way == is_one_way) {
            let ends = [barrier.from, barrier.to].map(|square| layout.center(square));
            trace(&mut path, ends, half_side, is_one_way);
            if path.len() >= LONGEST_PATH {
                raster::flush(canvas, &attributes, &mut path)?;
            }
        }
        raster::flush(canvas, &attributes, &mut path)?;
    }
    Ok(())
}

/// Draws a single barrier, for the legend.
pub fn draw_one(
    canvas: &mut Canvas<'_>,
    middle: Point,
    side: f64,
    is_one_way: bool,
) -> io::Result<()> {
    let mut path = String::new();
    trace(&mut path, [-side, side].map(|x| Point::new(middle.x + x, middle.y)), 0.25, is_one_way);
    raster::flush(canvas, &attributes(is_one_way, 2.0 * side), &mut path)
}

fn attributes(is_one_way: bool, pitch: f64) -> String {
    let (color, share) = if is_one_way { (ONE_WAY, 20.0) } else { (BARRIER, 9.0) };
    let width = (pitch / share * 2.0).round().max(2.0) / 2.0;
    format!(
        r#"fill="{color}" stroke="{color}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round""#
    )
}

/// Adds the barrier between two centres to `path`.
fn trace(path: &mut String, [from, to]: [Point; 2], half_side: f64, is_one_way: bool) {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let at = |ahead: f64, aside: f64| {
        Point::new(
            from.x + (0.5 + ahead) * dx - aside * dy,
            from.y + (0.5 + ahead) * dy + aside * dx,
        )
    };
    // Writing to a `String` cannot fail.
    let _ = write!(path, "M{}L{}", at(0.0, -half_side), at(0.0, half_side));
    if is_one_way {
        let _ = write!(path, "M{}L{}L{}z", at(0.0, -0.14), at(0.18, 0.0), at(0.0, 0.14));
    }
}
