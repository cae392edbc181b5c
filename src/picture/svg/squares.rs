//! The squares: their background, what kind they are, and a map's colours and values.

use std::io;

use super::canvas::{Canvas, Point, text_width};
use super::layout::Frame;
use super::palette::{self, Heat};
use super::texture::Texture;
use super::{pins, raster};
use crate::picture::{Values, View};

/// A dot's opacity tells how much of it is solid, in this many steps.
const SOLID_SHADES: u32 = 4;
const SMALLEST_FONT: f64 = 8.0;

pub fn draw(canvas: &mut Canvas<'_>, view: &View<'_>, frame: &Frame) -> io::Result<()> {
    let extent = Point::new(frame.width(), frame.height());
    let middle = Point::new(extent.x / 2.0, extent.y / 2.0);
    let outline = Point::new(extent.x + 1.0, extent.y + 1.0);
    canvas.rect(middle, outline, 0.0, view.look().empty.color, palette::FAINT_INK)?;

    let Point { x: width, y: height } = frame.square;
    let chequered = view.style.is_chessboard && view.map.is_none();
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
    if view.shades.len() > 1 {
        draw_shades(canvas, view, frame)?;
    }
    if view.anywhere.is_solid || view.map.is_some() {
        draw_solids_and_heat(canvas, view, frame)?;
    }
    if view.anywhere.is_avoided {
        Texture::Avoided.draw(canvas, view, frame, |square| view.marks(square).is_avoided)?;
    }
    if view.anywhere.is_occupied {
        Texture::Occupied.draw(canvas, view, frame, |square| view.marks(square).is_occupied)?;
    }
    if view.anywhere.is_added {
        Texture::Added.draw(canvas, view, frame, |square| view.marks(square).is_added)?;
    }
    if !pins::has_every_goal(view) {
        Texture::Goal.draw(canvas, view, frame, |square| view.is_goal(square))?;
    }
    if !chequered && frame.pitch() >= 10.0 {
        let shape = format!("M0 0H{width}v1H1V{height}H0z");
        draw_pattern(canvas, frame, "joints", 1.0, &shape, palette::PAPER)?;
    }
    view.map.map_or(Ok(()), |map| draw_values(canvas, view, map, frame))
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

fn draw_values(
    canvas: &mut Canvas<'_>,
    view: &View<'_>,
    map: &Values,
    frame: &Frame,
) -> io::Result<()> {
    let fitting = (frame.pitch() - 3.0) / text_width(map.label_len() as usize, 1.0);
    let font = fitting.min(4.0 + frame.pitch() / 4.0);
    if font < SMALLEST_FONT {
        return Ok(());
    }
    let heat = Heat::of(map);
    for square in view.squares().filter(|&square| view.chessman(square).is_none()) {
        if let Some(value) = map.get(square) {
            let ink = heat.ink(heat.band(value));
            canvas.text(frame.center(square), font, ink, &map.label(value).to_string())?;
        }
    }
    Ok(())
}

/// Paints each dot as its dearest square. The cheapest are the background.
fn draw_shades(canvas: &mut Canvas<'_>, view: &View<'_>, frame: &Frame) -> io::Result<()> {
    let paints: Vec<_> =
        view.shades[1..].iter().map(|shade| format!(r#"stroke="{}""#, shade.color)).collect();
    raster::draw(canvas, view, frame, &paints, |dot| {
        u32::from(dot.squares().map(|square| view.marks(square).shade).max()?).checked_sub(1)
    })
}

/// Paints each dot by the least value in it, or else by its solid share. One square is enough for
/// either, so that nothing vanishes from a long board.
fn draw_solids_and_heat(canvas: &mut Canvas<'_>, view: &View<'_>, frame: &Frame) -> io::Result<()> {
    let heat = view.map.map(Heat::of);
    let color = view.look().solid.color;
    let shades = (1..=SOLID_SHADES).map(|shade| {
        let opacity = f64::from(shade) / f64::from(SOLID_SHADES);
        format!(r#"stroke="{color}" stroke-opacity="{opacity}""#)
    });
    let bands = heat.iter().flat_map(|heat| (0..heat.bands()).map(|band| heat.color(band)));
    let bands = bands.map(|color| format!(r#"stroke="{color}""#));
    raster::draw(canvas, view, frame, &shades.chain(bands).collect::<Vec<_>>(), |dot| {
        let least =
            |map: &Values| dot.squares().filter_map(|square| map.get(square)).reduce(f64::min);
        if let Some((heat, value)) = heat.zip(view.map.and_then(least)) {
            return Some(SOLID_SHADES + heat.band(value));
        }
        let solid = dot.squares().filter(|&square| view.marks(square).is_solid).count();
        ((solid * SOLID_SHADES as usize).div_ceil(dot.area()) as u32).checked_sub(1)
    })
}
