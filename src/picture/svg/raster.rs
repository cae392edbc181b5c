//! Draws flat-coloured squares in few bytes, by run-length encoding. A run of equal dots in a row
//! is one path segment, and segments of the same stroke share a `<path>`. Hexes that are large enough
//! to be told from squares are drawn one by one.

use std::fmt::Write as _;
use std::io;
use std::ops::Range;

use super::canvas::{Canvas, Point};
use super::layout::Layout;
use super::palette::PAPER;
use crate::picture::View;
use crate::puzzle::{HexLayout, Square};

/// Bytes of path data in one element. XML parsers refuse very long attributes.
pub const LONGEST_PATH: usize = 8192;

/// From this size on, a pale line parts the squares.
pub const SMALLEST_JOINTED: f64 = 10.0;

/// One square, or as many as it takes to fill a pixel.
pub struct Dot<'a> {
    view: &'a View<'a>,
    rows: Range<u32>,
    cols: Range<u32>,
}

impl Dot<'_> {
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.view.squares_in(self.rows.clone(), self.cols.clone())
    }

    pub fn area(&self) -> usize {
        self.rows.len() * self.cols.len()
    }
}

/// A colour or a pattern, and its opacity if that is to be written.
pub type Paint = (String, Option<f64>);

/// `paint_of` gives a dot's index into `paints`, or `None` to leave the dot unpainted.
pub fn draw(
    canvas: &mut Canvas<'_>,
    view: &View<'_>,
    layout: &Layout,
    paints: &[Paint],
    paint_of: impl Fn(Dot<'_>) -> Option<u32>,
) -> io::Result<()> {
    if let Some(corners) = layout.hexagon() {
        return draw_hexes(canvas, view, layout, corners, paints, paint_of);
    }
    let strokes = attributes(paints, "stroke");
    #[expect(clippy::cast_sign_loss, reason = "a square's sides are positive")]
    let [rows_each, cols_each] =
        [layout.square.y, layout.square.x].map(|side| side.recip().ceil() as u32);
    let span = |index: u32, each: u32, end: u32| index * each..end.min((index + 1) * each);
    let dot = |row, col| Dot {
        view,
        rows: span(row, rows_each, layout.size.rows()),
        cols: span(col, cols_each, layout.size.cols()),
    };
    let (rows, cols) =
        (layout.size.rows().div_ceil(rows_each), layout.size.cols().div_ceil(cols_each));
    let mut width = layout.width() / f64::from(cols);
    let height = layout.height() / f64::from(rows);
    let mut shear = String::new();
    if layout.hex == Some(HexLayout::Axial) {
        width = layout.square.x * f64::from(layout.size.cols()) / f64::from(cols);
        let slope = (layout.width() - width * f64::from(cols)) / layout.height();
        shear = format!("matrix(1 0 {slope} 1 0 0) ");
    }
    // Rows overlap by a hair, or a renderer's rounding can leave a gap between two.
    let attributes = format_args!(
        "transform=\"{shear}scale({width} {height}) translate(0 .5)\" fill=\"none\" \
         stroke-width=\"1.01\" shape-rendering=\"crispEdges\""
    );
    canvas.group(attributes, |canvas| {
        let mut paths = vec![String::new(); strokes.len()];
        for row in view.rows().take(rows as usize) {
            let mut dots = (0..cols).map(|col| (col, paint_of(dot(row, col)))).peekable();
            while let Some((col, stroke)) = dots.next() {
                let Some(stroke) = stroke else { continue };
                let same = || dots.next_if(|&(_, next)| next == Some(stroke));
                let length = 1 + std::iter::from_fn(same).count();
                let path = &mut paths[stroke as usize];
                write!(path, "M{col} {row}h{length}").map_err(io::Error::other)?;
                if path.len() >= LONGEST_PATH {
                    flush(canvas, &strokes[stroke as usize], path)?;
                }
            }
        }
        strokes.iter().zip(&mut paths).try_for_each(|(stroke, path)| flush(canvas, stroke, path))
    })
}

/// Draws a hexagon for each dot, with a hairline round it that covers the seams or shows the joints.
fn draw_hexes(
    canvas: &mut Canvas<'_>,
    view: &View<'_>,
    layout: &Layout,
    corners: [Point; 6],
    paints: &[Paint],
    paint_of: impl Fn(Dot<'_>) -> Option<u32>,
) -> io::Result<()> {
    let sides = corners
        .array_windows()
        .map(|[from, to]| format!("l{}", Point::new(to.x - from.x, to.y - from.y)));
    let outline = sides.collect::<String>() + "z";
    let has_joints = layout.pitch() >= SMALLEST_JOINTED;
    let with_stroke = |(fill, (color, _)): (String, &Paint)| {
        format!(r#"{fill} stroke="{}""#, if has_joints { PAPER } else { color })
    };
    let fills: Vec<_> =
        attributes(paints, "fill").into_iter().zip(paints).map(with_stroke).collect();
    let width = if has_joints { 1.0 } else { 0.4 };
    canvas.group(format_args!(r#"stroke-width="{width}""#), |canvas| {
        let mut paths = vec![String::new(); fills.len()];
        for square @ Square { row, col } in view.squares() {
            let Some(paint) = paint_of(Dot { view, rows: row..row + 1, cols: col..col + 1 }) else {
                continue;
            };
            let (center, path) = (layout.center(square), &mut paths[paint as usize]);
            let first = Point::new(center.x + corners[0].x, center.y + corners[0].y);
            write!(path, "M{first}{outline}").map_err(io::Error::other)?;
            if path.len() >= LONGEST_PATH {
                flush(canvas, &fills[paint as usize], path)?;
            }
        }
        fills.iter().zip(&mut paths).try_for_each(|(fill, path)| flush(canvas, fill, path))
    })
}

/// Each paint as the attributes of a `property`, which is `stroke` or `fill`.
fn attributes(paints: &[Paint], property: &str) -> Vec<String> {
    let attribute = |(color, opacity): &Paint| {
        let opacity = opacity.map(|opacity| format!(r#" {property}-opacity="{opacity}""#));
        format!(r#"{property}="{color}"{}"#, opacity.unwrap_or_default())
    };
    paints.iter().map(attribute).collect()
}

pub fn flush(canvas: &mut Canvas<'_>, stroke: &str, path: &mut String) -> io::Result<()> {
    if !path.is_empty() {
        writeln!(canvas, r#"<path {stroke} d="{path}"/>"#)?;
        path.clear();
    }
    Ok(())
}
