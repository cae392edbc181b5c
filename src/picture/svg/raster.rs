//! Draws flat-coloured squares in few bytes, by run-length encoding. A run of equal dots in a row
//! is one path segment, and segments of the same stroke share a `<path>`.

use std::fmt::Write as _;
use std::io;
use std::ops::Range;

use super::canvas::Canvas;
use super::layout::Layout;
use crate::picture::View;
use crate::puzzle::Square;

/// Bytes of path data in one element. XML parsers refuse very long attributes.
const LONGEST_PATH: usize = 8192;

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

/// Each of `strokes` is a string of SVG attributes. `stroke_of` gives a dot's index into `strokes`,
/// or `None` to leave the dot unpainted.
pub fn draw(
    canvas: &mut Canvas<'_>,
    view: &View<'_>,
    layout: &Layout,
    strokes: &[String],
    stroke_of: impl Fn(Dot<'_>) -> Option<u32>,
) -> io::Result<()> {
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
    let (width, height) = (layout.width() / f64::from(cols), layout.height() / f64::from(rows));
    // Rows overlap by a hair, or a renderer's rounding can leave a gap between two.
    let attributes = format_args!(
        "transform=\"scale({width} {height}) translate(0 .5)\" fill=\"none\" \
         stroke-width=\"1.01\" shape-rendering=\"crispEdges\""
    );
    canvas.group(attributes, |canvas| {
        let mut paths = vec![String::new(); strokes.len()];
        for row in view.rows().take(rows as usize) {
            let mut dots = (0..cols).map(|col| (col, stroke_of(dot(row, col)))).peekable();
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

fn flush(canvas: &mut Canvas<'_>, stroke: &str, path: &mut String) -> io::Result<()> {
    if !path.is_empty() {
        writeln!(canvas, r#"<path {stroke} d="{path}"/>"#)?;
        path.clear();
    }
    Ok(())
}
