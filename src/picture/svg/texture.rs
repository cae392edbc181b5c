//! The kinds of square that are drawn over the background, each with a motif as well as a colour.

use std::io;

use super::canvas::{Canvas, Point};
use super::layout::Layout;
use super::{palette, raster};
use crate::picture::View;
use crate::puzzle::Square;

/// Smaller squares get the colour alone.
const SMALLEST_MOTIF: f64 = 8.0;

#[derive(Clone, Copy)]
pub enum Texture {
    Avoided,
    Occupied,
    Added,
    /// For goals that are too many for a badge each.
    Goal,
    /// For the starts of a map that has several.
    Start,
}

impl Texture {
    /// Draws the texture on every square that `is_covered`.
    pub fn draw(
        self,
        canvas: &mut Canvas<'_>,
        view: &View<'_>,
        layout: &Layout,
        is_covered: impl Fn(Square) -> bool,
    ) -> io::Result<()> {
        let (id, color, _) = self.style();
        let paint = if layout.pitch() < SMALLEST_MOTIF {
            color.to_owned()
        } else if layout.hex.is_some() {
            let mut covered = view.squares().filter(|&square| is_covered(square));
            return covered.try_for_each(|it| {
                self.draw_one(canvas, layout.center(it), (layout.pitch() * 0.8).round())
            });
        } else {
            write!(canvas, r#"<defs><pattern id="{id}" width="1" height="1" y=".5" "#)?;
            writeln!(canvas, r#"patternUnits="userSpaceOnUse">"#)?;
            self.draw_motif(canvas)?;
            writeln!(canvas, "</pattern></defs>")?;
            format!("url(#{id})")
        };
        raster::draw(canvas, view, layout, &[(paint, None)], |dot| {
            dot.squares().any(&is_covered).then_some(0)
        })
    }

    /// Draws a single square of the texture, for the legend.
    pub fn draw_one(self, canvas: &mut Canvas<'_>, middle: Point, side: f64) -> io::Result<()> {
        let corner = Point::new(middle.x - side / 2.0, middle.y - side / 2.0);
        let attributes = format_args!(r#"transform="translate({corner}) scale({side})""#);
        canvas.group(attributes, |canvas| self.draw_motif(canvas))
    }

    /// In a square of side 1.
    fn draw_motif(self, canvas: &mut Canvas<'_>) -> io::Result<()> {
        let (_, color, motif) = self.style();
        canvas.group(format_args!(r#"fill="{color}""#), |canvas| writeln!(canvas, "{motif}"))
    }

    /// The texture's id, colour and motif: stripes, a ring, a plus, a disc or a block.
    fn style(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Avoided => (
                "avoided",
                palette::AVOIDED,
                "<path d=\"M0 0h1v1H0z\" opacity=\".2\"/><path opacity=\".4\" \
                 d=\"M0 0h.1L0 .1zM.5 0h.1L0 .6V.5zM1 0v.1L.1 1H0zM1 .5v.1L.6 1H.5z\"/>",
            ),
            Self::Occupied => (
                "occupied",
                palette::OCCUPIED,
                "<circle cx=\".5\" cy=\".5\" r=\".4\" opacity=\".25\"/><path \
                 d=\"M.07 .5a.43 .43 0 0 1 .86 0a.43 .43 0 0 1-.86 0\
                 M.17 .5a.33 .33 0 0 0 .66 0a.33 .33 0 0 0-.66 0\"/>",
            ),
            Self::Added => (
                "added",
                palette::ADDED,
                r##"<path d="M0 0h1v1H0z"/><path fill="#fff" d="M.14 .04h.08v.1h.1v.08h-.1v.1h-.08v-.1h-.1v-.08h.1z"/>"##,
            ),
            Self::Start => (
                "start",
                palette::START,
                r##"<circle cx=".5" cy=".5" r=".32" stroke="#fff" stroke-width=".06"/>"##,
            ),
            Self::Goal => {
                ("goal", palette::GOAL, r#"<rect x=".2" y=".2" width=".6" height=".6" rx=".08"/>"#)
            }
        }
    }
}
