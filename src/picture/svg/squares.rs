//! The squares: their background, the obstacles or footholds, and a map's colours and values.

use std::fmt::Write as _;
use std::io;

use super::canvas::{Canvas, Point, text_width};
use super::frame::Frame;
use super::palette::{self, Heat};
use crate::picture::{Scene, Terrain, digits};
use crate::puzzle::{Map, Square};

/// A tile's opacity tells how much of it is solid, in this many steps.
const SOLID_SHADES: u32 = 4;
/// Bytes of path data in one element. XML parsers refuse very long attributes.
const LONGEST_PATH: usize = 8192;
const SMALLEST_FONT: f64 = 8.0;

pub fn draw(canvas: &mut Canvas<'_>, scene: &Scene<'_>, frame: &Frame) -> io::Result<()> {
    let extent = Point::new(frame.width(), frame.height());
    let middle = Point::new(extent.x / 2.0, extent.y / 2.0);
    let outline = Point::new(extent.x + 1.0, extent.y + 1.0);
    canvas.rect(middle, outline, 0.0, palette::empty(scene), palette::FAINT_INK)?;

    let Point { x: width, y: height } = frame.square;
    let chequered = matches!(scene.terrain, Terrain::Board(_)) && scene.map().is_none();
    if chequered && frame.pitch() >= 3.0 {
        // The bottom left square is dark, as on a chessboard.
        let parity = frame.size.rows() % 2;
        let (left, right) = if parity == 1 { (0.0, height) } else { (height, 0.0) };
        let square = format!("h{width}v{height}h-{width}z");
        let shape = format!("M0 {left}{square}M{width} {right}{square}");
        draw_pattern(
            canvas,
            frame,
            &format!("chequer{parity}"),
            2.0,
            &shape,
            palette::DARK_SQUARE,
        )?;
    }
    if !scene.terrain.is_bare() || scene.map().is_some() {
        Tiles::new(scene, frame).draw(canvas, frame)?;
    }
    if !chequered && frame.pitch() >= 10.0 {
        let shape = format!("M0 0H{width}v1H1V{height}H0z");
        draw_pattern(canvas, frame, "joints", 1.0, &shape, palette::PAPER)?;
    }
    scene.map().map_or(Ok(()), |map| draw_values(canvas, map, frame))
}

/// Repeats `shape` over the grid, every `period` squares.
fn draw_pattern(
    canvas: &mut Canvas<'_>,
    frame: &Frame,
    name: &str,
    period: f64,
    shape: &str,
    color: &str,
) -> io::Result<()> {
    let (width, height) = (frame.square.x * period, frame.square.y * period);
    // Pictures inlined in one page share their ids, so only equal patterns get equal ones.
    let id = format!("{name}-{width}x{height}");
    writeln!(
        canvas,
        "<defs><pattern id=\"{id}\" width=\"{width}\" height=\"{height}\" \
         patternUnits=\"userSpaceOnUse\"><path d=\"{shape}\" fill=\"{color}\"/></pattern></defs>\n\
         <rect width=\"{}\" height=\"{}\" fill=\"url(#{id})\"/>",
        frame.width(),
        frame.height(),
    )
}

fn draw_values(canvas: &mut Canvas<'_>, map: &Map, frame: &Frame) -> io::Result<()> {
    let fitting = (frame.pitch() - 3.0) / text_width(digits(map.max()) as usize, 1.0);
    let font = fitting.min(4.0 + frame.pitch() / 4.0);
    if font < SMALLEST_FONT {
        return Ok(());
    }
    let heat = Heat { max: map.max() };
    for square in map.size().squares() {
        if let Some(value) = map.get(square) {
            let ink = heat.ink(heat.band(value));
            canvas.text(frame.center(square), font, ink, &value.to_string())?;
        }
    }
    Ok(())
}

/// The coloured squares. A run of one paint in a row is one stroke, and a paint's strokes share
/// their elements. The paints are numbered: the shades of solid, then the bands of heat.
struct Tiles<'a> {
    scene: &'a Scene<'a>,
    heat: Heat,
    rows_each: u32,
    cols_each: u32,
}

impl<'a> Tiles<'a> {
    /// A tile is one square, or as many as it takes to fill a pixel.
    fn new(scene: &'a Scene<'a>, frame: &Frame) -> Self {
        #[expect(clippy::cast_sign_loss, reason = "a square's sides are positive")]
        let in_a_pixel = |side: f64| side.recip().ceil() as u32;
        Self {
            scene,
            heat: Heat { max: scene.map().map_or(0, Map::max) },
            rows_each: in_a_pixel(frame.square.y),
            cols_each: in_a_pixel(frame.square.x),
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, frame: &Frame) -> io::Result<()> {
        let rows = frame.size.rows().div_ceil(self.rows_each);
        let cols = frame.size.cols().div_ceil(self.cols_each);
        let (width, height) = (frame.width() / f64::from(cols), frame.height() / f64::from(rows));
        // Rows overlap by a hair, or a renderer's rounding can leave a gap between two.
        let attributes = format_args!(
            "transform=\"scale({width} {height}) translate(0 .5)\" fill=\"none\" \
             stroke-width=\"1.01\" shape-rendering=\"crispEdges\""
        );
        canvas.group(attributes, |canvas| {
            let mut paths = vec![String::new(); (SOLID_SHADES + self.heat.bands()) as usize];
            for row in 0..rows {
                let mut tiles = (0..cols).map(|col| (col, self.paint(row, col))).peekable();
                while let Some((col, paint)) = tiles.next() {
                    let Some(paint) = paint else { continue };
                    let same = || tiles.next_if(|&(_, next)| next == Some(paint));
                    let length = 1 + std::iter::from_fn(same).count();
                    let path = &mut paths[paint as usize];
                    write!(path, "M{col} {row}h{length}").map_err(io::Error::other)?;
                    if path.len() >= LONGEST_PATH {
                        self.flush(canvas, paint, path)?;
                    }
                }
            }
            (0..).zip(&mut paths).try_for_each(|(paint, path)| self.flush(canvas, paint, path))
        })
    }

    /// The paint of the least value in a tile, or else of its solid share. One square is enough
    /// for either, so that nothing vanishes from a long board.
    fn paint(&self, tile_row: u32, tile_col: u32) -> Option<u32> {
        let size = self.scene.terrain.size();
        let span = |tile: u32, each: u32, end: u32| tile * each..end.min((tile + 1) * each);
        let rows = span(tile_row, self.rows_each, size.rows());
        let cols = span(tile_col, self.cols_each, size.cols());
        let area = rows.len() * cols.len();
        let squares = rows.flat_map(|row| cols.clone().map(move |col| Square::new(row, col)));

        let least = |map: &Map| squares.clone().filter_map(|square| map.get(square)).min();
        if let Some(value) = self.scene.map().and_then(least) {
            return Some(SOLID_SHADES + self.heat.band(value));
        }
        let solid = squares.filter(|&square| self.scene.terrain.is_solid(square)).count();
        ((solid * SOLID_SHADES as usize).div_ceil(area) as u32).checked_sub(1)
    }

    fn flush(&self, canvas: &mut Canvas<'_>, paint: u32, path: &mut String) -> io::Result<()> {
        if path.is_empty() {
            return Ok(());
        }
        if let Some(band) = paint.checked_sub(SOLID_SHADES) {
            writeln!(canvas, r#"<path stroke="{}" d="{path}"/>"#, self.heat.color(band))?;
        } else {
            let color = palette::solid(self.scene);
            let opacity = f64::from(paint + 1) / f64::from(SOLID_SHADES);
            writeln!(canvas, r#"<path stroke="{color}" stroke-opacity="{opacity}" d="{path}"/>"#)?;
        }
        path.clear();
        Ok(())
    }
}
