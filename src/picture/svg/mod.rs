//! A picture as SVG: the caption, the grid with its coordinates, and the key, from top to bottom.

mod badge;
mod canvas;
mod frame;
mod key;
mod palette;
mod route;
mod squares;

use std::io::{self, Write};

use self::canvas::{Canvas, Point, text_width};
use self::frame::Frame;
use self::key::Key;
use super::coordinates::Coordinates;
use super::{Scene, round_step};
use crate::puzzle::Square;

const MARGIN: f64 = 20.0;
const CAPTION_FONT: f64 = 16.0;
/// The font size of the coordinates and the key.
const SMALL_FONT: f64 = 12.0;
/// The height of a line in that font.
const LINE: f64 = 16.0;

pub fn draw(scene: &Scene<'_>, out: &mut dyn Write) -> io::Result<()> {
    let frame = Frame::new(scene.terrain.size());
    let coordinates = Coordinates::of(scene.terrain);
    let crux = scene.crux();
    let key = Key::new(scene);
    let caption = scene.printable_caption();

    let gap = route::overhang(scene, &frame) + 6.0;
    let left = gap + text_width(coordinates.row_name_len() as usize, SMALL_FONT);
    let right = crux.map_or(left, |jump| gap + route::crux_label_width(jump));
    let (above, below) = if coordinates.chess { (gap, gap + LINE) } else { (gap + LINE, gap) };
    let grid_width = left + frame.width() + right;
    let caption_width = text_width(caption.chars().count(), CAPTION_FONT);
    let width = (grid_width.max(caption_width).max(key.width()) + 2.0 * MARGIN).ceil();
    let corner = Point::new(
        ((width - grid_width) / 2.0 + left).round(),
        (MARGIN + CAPTION_FONT + 10.0 + above).round(),
    );
    let key_top = corner.y + frame.height() + below + 10.0;
    let height = (key_top + key.height() + MARGIN).ceil();

    let canvas = &mut Canvas::new(out);
    canvas.document(width, height, &caption, |canvas| {
        let middle = Point::new(width / 2.0, MARGIN + CAPTION_FONT / 2.0);
        canvas.text(middle, CAPTION_FONT, palette::INK, &caption)?;
        canvas.shifted(corner, |canvas| {
            squares::draw(canvas, scene, &frame)?;
            draw_coordinates(canvas, coordinates, &frame, gap)?;
            if let Some(jump) = crux {
                route::draw_crux(canvas, jump, &frame, gap)?;
            }
            route::draw(canvas, scene, &frame)
        })?;
        key.draw(canvas, Point::new(width / 2.0, key_top))
    })
}

fn draw_coordinates(
    canvas: &mut Canvas<'_>,
    coordinates: Coordinates,
    frame: &Frame,
    gap: f64,
) -> io::Result<()> {
    // Names that do not all fit are thinned out further than they must be, or they would crowd.
    let step = |room: f64, pitch: f64| {
        if room <= pitch { 1 } else { round_step((room + 2.0 * LINE) / pitch) }
    };
    for row in coordinates.rows_every(step(LINE, frame.square.y)) {
        let name = coordinates.row_name(row).to_string();
        let x = -gap - text_width(name.len(), SMALL_FONT) / 2.0;
        let y = frame.center(Square::new(row, 0)).y;
        canvas.text(Point::new(x, y), SMALL_FONT, palette::FAINT_INK, &name)?;
    }
    let room = text_width(coordinates.col_name_len() as usize, SMALL_FONT) + 4.0;
    let y = if coordinates.chess { frame.height() + gap + LINE / 2.0 } else { -gap - LINE / 2.0 };
    for col in coordinates.cols_every(step(room, frame.square.x)) {
        let at = Point::new(frame.center(Square::new(0, col)).x, y);
        canvas.text(at, SMALL_FONT, palette::FAINT_INK, &coordinates.col_name(col))?;
    }
    Ok(())
}
