//! The squares: their background, what kind they are, and a map's colours and values.

use std::io;

use super::canvas::{Canvas, Point, text_width};
use super::layout::Layout;
use super::palette::{self, ColorScale};
use super::texture::Texture;
use super::{pins, raster};
use crate::picture::{Values, View};

/// A dot's opacity tells how much of it is solid, in this many steps.
const OPACITY_LEVELS: u32 = 4;
const SMALLEST_FONT: f64 = 8.0;

pub fn draw(canvas: &mut Canvas<'_>, view: &View<'_>, layout: &Layout) -> io::Result<()> {
    let extent = Point::new(layout.width(), layout.height());
    let middle = Point::new(extent.x / 2.0, extent.y / 2.0);
    let outline = Point::new(extent.x + 1.0, extent.y + 1.0);
    let background = view.fills().empty.color;
    if layout.hex.is_none() {
        canvas.rect(middle, outline, 0.0, background, palette::FAINT_INK)?;
    } else {
        raster::draw(canvas, view, layout, &[(background.into(), None)], |_| Some(0))?;
    }

    let Point { x: width, y: height } = layout.square;
    let chequered = view.style.is_chessboard && view.map.is_none();
    if chequered && layout.pitch() >= 3.0 {
        // The bottom left square is dark, as on a chessboard.
        let parity = layout.size.rows() % 2;
        let (left, right) = if parity == 1 { (0.0, height) } else { (height, 0.0) };
        let square = format!("h{width}v{height}h-{width}z");
        let shape = format!("M0 {left}{square}M{width} {right}{square}");
        draw_pattern(
            canvas,
            layout,
            &format!("chequer{parity}"),
            2.0,
            &shape,
            palette::DARK_SQUARE,
        )?;
    }
    if view.shades.len() > 1 {
        draw_shades(canvas, view, layout)?;
    }
    if view.marks_present.is_solid || view.map.is_some() {
        draw_solids_and_map(canvas, view, layout)?;
    }
    if view.marks_present.is_avoided {
        Texture::Avoided.draw(canvas, view, layout, |square| view.marks(square).is_avoided)?;
    }
    if view.marks_present.is_occupied {
        Texture::Occupied.draw(canvas, view, layout, |square| view.marks(square).is_occupied)?;
    }
    if view.marks_present.is_added {
        Texture::Added.draw(canvas, view, layout, |square| view.marks(square).is_added)?;
    }
    if !pins::pins_every_goal(view) {
        Texture::Goal.draw(canvas, view, layout, |square| view.is_goal(square))?;
    }
    if view.marks_present.is_start {
        Texture::Start.draw(canvas, view, layout, |square| view.marks(square).is_start)?;
    }
    if !chequered && layout.hex.is_none() && layout.pitch() >= raster::SMALLEST_JOINTED {
        let shape = format!("M0 0H{width}v1H1V{height}H0z");
        draw_pattern(canvas, layout, "joints", 1.0, &shape, palette::PAPER)?;
    }
    view.map.map_or(Ok(()), |map| draw_values(canvas, view, map, layout))
}

/// Repeats `shape` over the grid, every `period` squares.
fn draw_pattern(
    canvas: &mut Canvas<'_>,
    layout: &Layout,
    name: &str,
    period: f64,
    shape: &str,
    color: &str,
) -> io::Result<()> {
    let (width, height) = (layout.square.x * period, layout.square.y * period);
    // Pictures inlined in one page share a namespace of ids, so an id must determine its pattern.
    let id = format!("{name}-{width}x{height}");
    writeln!(
        canvas,
        "<defs><pattern id=\"{id}\" width=\"{width}\" height=\"{height}\" \
         patternUnits=\"userSpaceOnUse\"><path d=\"{shape}\" fill=\"{color}\"/></pattern></defs>\n\
         <rect width=\"{}\" height=\"{}\" fill=\"url(#{id})\"/>",
        layout.width(),
        layout.height(),
    )
}

fn draw_values(
    canvas: &mut Canvas<'_>,
    view: &View<'_>,
    map: &Values,
    layout: &Layout,
) -> io::Result<()> {
    let fitting = (layout.pitch() - 3.0) / text_width(map.label_len() as usize, 1.0);
    let font = fitting.min(4.0 + layout.pitch() / 4.0);
    if font < SMALLEST_FONT {
        return Ok(());
    }
    let scale = ColorScale::of(map);
    for square in view
        .squares()
        .filter(|&square| view.chessman(square).is_none() && !view.marks(square).is_start)
    {
        if let Some(value) = map.get(square) {
            let ink = scale.ink(scale.band(value));
            canvas.text(layout.center(square), font, ink, &map.label(value).to_string())?;
        }
    }
    Ok(())
}

/// Paints each dot in the shade of its costliest square. The cheapest shade is the background.
fn draw_shades(canvas: &mut Canvas<'_>, view: &View<'_>, layout: &Layout) -> io::Result<()> {
    let paints: Vec<_> = view.shades[1..].iter().map(|shade| (shade.color.into(), None)).collect();
    raster::draw(canvas, view, layout, &paints, |dot| {
        u32::from(dot.squares().map(|square| view.marks(square).shade).max()?).checked_sub(1)
    })
}

/// Paints each dot by its least value, or else by its share of solid squares. A single such square
/// is enough, so that nothing vanishes from a long board.
fn draw_solids_and_map(
    canvas: &mut Canvas<'_>,
    view: &View<'_>,
    layout: &Layout,
) -> io::Result<()> {
    let scale = view.map.map(ColorScale::of);
    let color = view.fills().solid.color;
    let shades = (1..=OPACITY_LEVELS).map(|shade| {
        let opacity = f64::from(shade) / f64::from(OPACITY_LEVELS);
        (color.into(), Some(opacity))
    });
    let bands = scale.iter().flat_map(|scale| (0..scale.bands()).map(|band| scale.color(band)));
    let bands = bands.map(|color| (color, None));
    raster::draw(canvas, view, layout, &shades.chain(bands).collect::<Vec<_>>(), |dot| {
        let least =
            |map: &Values| dot.squares().filter_map(|square| map.get(square)).reduce(f64::min);
        if let Some((scale, value)) = scale.zip(view.map.and_then(least)) {
            return Some(OPACITY_LEVELS + scale.band(value));
        }
        let solid = dot.squares().filter(|&square| view.marks(square).is_solid).count();
        ((solid * OPACITY_LEVELS as usize).div_ceil(dot.area()) as u32).checked_sub(1)
    })
}
