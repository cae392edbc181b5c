//! A picture as SVG: the caption, the grid with its coordinates, and the legend, from top to
//! bottom.
//!
//! [`layout`] sizes the grid. Its layers are [`squares`] (with [`raster`] and [`texture`]), [`barriers`], then
//! [`route`], then the [`badge`]s that [`pins`] places. [`canvas`] writes the markup.

mod badge;
mod barriers;
mod canvas;
mod chessman;
mod layout;
mod legend;
mod palette;
mod pins;
mod raster;
mod route;
mod squares;
mod texture;

use std::io::{self, Write};

use self::canvas::{Canvas, Point, text_width};
use self::layout::Layout;
use self::legend::Legend;
use self::pins::Pins;
use super::coordinates::Coordinates;
use super::{View, nice_step, wrap};
use crate::puzzle::{HexLayout, Square};

const MARGIN: f64 = 20.0;
const CAPTION_FONT: f64 = 16.0;
/// The font size of the coordinates and the legend.
const SMALL_FONT: f64 = 12.0;
/// The height of a line in that font.
const LINE: f64 = 16.0;
const CAPTION_LINE: f64 = 22.0;
/// Words wrap at the width of the grid, or at this if it is narrower.
const LEAST_ROOM: f64 = 500.0;

pub fn draw(view: &View<'_>, out: &mut dyn Write) -> io::Result<()> {
    let layout = Layout::new(view.size, view.hex);
    let coordinates = Coordinates::of(view);
    let crux = view.crux;
    let pins = Pins::new(view, &layout);

    let gap = route::overhang(view, &layout).max(pins.overhang()) + 6.0;
    let left = gap + text_width(coordinates.row_name_len() as usize, SMALL_FONT);
    let right = crux.map_or(left, |jump| gap + route::crux_label_width(jump));
    let (above, below) = if coordinates.chess { (gap, gap + LINE) } else { (gap + LINE, gap) };
    let grid_width = left + layout.width() + right;
    let room = grid_width.max(LEAST_ROOM);
    let legend = Legend::new(view, room);
    let caption = caption_lines(view, room);
    let caption_width = caption.iter().map(|line| caption_width(line)).fold(0.0, f64::max);
    let caption_height = CAPTION_FONT + CAPTION_LINE * (caption.len() - 1) as f64;
    let width = (grid_width.max(caption_width).max(legend.width()) + 2.0 * MARGIN).ceil();
    let corner = Point::new(
        ((width - grid_width) / 2.0 + left).round(),
        (MARGIN + caption_height + 10.0 + above).round(),
    );
    let legend_top = corner.y + layout.height() + below + 10.0;
    let height = (legend_top + legend.height() + MARGIN).ceil();

    let canvas = &mut Canvas::new(out);
    canvas.document(width, height, &view.caption, |canvas| {
        for (index, line) in caption.iter().enumerate() {
            let y = MARGIN + CAPTION_FONT / 2.0 + CAPTION_LINE * index as f64;
            canvas.text(Point::new(width / 2.0, y), CAPTION_FONT, palette::INK, line)?;
        }
        canvas.shifted(corner, |canvas| {
            squares::draw(canvas, view, &layout)?;
            if view.marks_present.barred != 0 {
                barriers::draw(canvas, view, &layout)?;
            }
            draw_coordinates(canvas, coordinates, &layout, gap)?;
            if let Some(jump) = crux {
                route::draw_crux(canvas, jump, &layout, gap)?;
            }
            route::draw(canvas, view, &layout, pins)
        })?;
        legend.draw(canvas, Point::new(width / 2.0, legend_top))
    })
}

/// A verdict is a sentence, and wraps. Any other caption is a label, and keeps to one line.
fn caption_lines(view: &View<'_>, room: f64) -> Vec<String> {
    let room = if view.is_played { room } else { f64::INFINITY };
    let lines =
        wrap(view.caption.split(' '), room, |word| caption_width(word) + CAPTION_FONT / 4.0);
    lines.iter().map(|words| words.join(" ")).collect()
}

fn caption_width(text: &str) -> f64 {
    text_width(text.chars().count(), CAPTION_FONT)
}

fn draw_coordinates(
    canvas: &mut Canvas<'_>,
    coordinates: Coordinates,
    layout: &Layout,
    gap: f64,
) -> io::Result<()> {
    // If the names do not all fit, extra space is left between those shown, so they do not crowd.
    let step = |room: f64, pitch: f64| {
        if room <= pitch { 1 } else { nice_step((room + 2.0 * LINE) / pitch) }
    };
    for row in coordinates.rows_every(step(LINE, layout.square.y)) {
        let name = coordinates.row_name(row).to_string();
        let Point { x: first, y } = layout.center(Square::new(row, 0));
        let indent =
            if layout.hex == Some(HexLayout::Axial) { first - layout.square.x / 2.0 } else { 0.0 };
        let x = indent - gap - text_width(name.len(), SMALL_FONT) / 2.0;
        canvas.text(Point::new(x, y), SMALL_FONT, palette::FAINT_INK, &name)?;
    }
    let room = text_width(coordinates.col_name_len() as usize, SMALL_FONT) + 4.0;
    let y = if coordinates.chess { layout.height() + gap + LINE / 2.0 } else { -gap - LINE / 2.0 };
    for col in coordinates.cols_every(step(room, layout.square.x)) {
        let at = Point::new(layout.center(Square::new(0, col)).x, y);
        canvas.text(at, SMALL_FONT, palette::FAINT_INK, &coordinates.col_name(col))?;
    }
    Ok(())
}
