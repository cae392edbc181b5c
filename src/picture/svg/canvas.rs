//! SVG's syntax.

use std::fmt;
use std::io::{self, Write};

use super::palette::{EDGE, PAPER};

/// A position or an extent, in pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn distance(self, other: Self) -> f64 {
        let (dx, dy) = (self.x - other.x, self.y - other.y);
        (dx * dx + dy * dy).sqrt()
    }

    pub fn rounded(self) -> Self {
        Self::new(tenths(self.x), tenths(self.y))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", tenths(self.x), tenths(self.y))
    }
}

fn tenths(pixels: f64) -> f64 {
    (pixels * 10.0).round() / 10.0
}

/// Room for digits or ordinary words in the widest of the common sans-serif fonts.
pub fn text_width(characters: usize, font: f64) -> f64 {
    characters as f64 * font * 0.64
}

/// Styles are attributes, because a page's content security policy may forbid a style sheet.
pub struct Canvas<'a> {
    out: &'a mut dyn Write,
}

impl<'a> Canvas<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self { out }
    }

    /// Lets `write!` put markup on the canvas.
    pub fn write_fmt(&mut self, markup: fmt::Arguments<'_>) -> io::Result<()> {
        self.out.write_fmt(markup)
    }

    pub fn document(
        &mut self,
        width: f64,
        height: f64,
        title: &str,
        content: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> io::Result<()> {
        writeln!(
            self,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" text-anchor=\"middle\">"
        )?;
        writeln!(self, "<title>{}</title>", escaped(title))?;
        let middle = Point::new(width / 2.0, height / 2.0);
        self.rect(middle, Point::new(width - 1.0, height - 1.0), 8.0, PAPER, EDGE)?;
        content(self)?;
        writeln!(self, "</svg>")
    }

    pub fn group(
        &mut self,
        attributes: fmt::Arguments<'_>,
        content: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> io::Result<()> {
        writeln!(self, "<g {attributes}>")?;
        content(self)?;
        writeln!(self, "</g>")
    }

    pub fn shifted(
        &mut self,
        origin: Point,
        content: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> io::Result<()> {
        self.group(format_args!(r#"transform="translate({origin})""#), content)
    }

    pub fn rect(
        &mut self,
        middle: Point,
        extent: Point,
        radius: f64,
        fill: &str,
        stroke: &str,
    ) -> io::Result<()> {
        let [x, y, width, height, radius] =
            [middle.x - extent.x / 2.0, middle.y - extent.y / 2.0, extent.x, extent.y, radius]
                .map(tenths);
        write!(self, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}""#)?;
        writeln!(self, r#" fill="{fill}" stroke="{stroke}"/>"#)
    }

    pub fn line(&mut self, from: Point, to: Point, width: f64, color: &str) -> io::Result<()> {
        let width = tenths(width);
        writeln!(self, r#"<path d="M{from}L{to}" stroke="{color}" stroke-width="{width}"/>"#)
    }

    pub fn dashes(&mut self, from: Point, to: Point, width: f64, color: &str) -> io::Result<()> {
        self.group(format_args!(r#"stroke-dasharray="5 3""#), |canvas| {
            canvas.line(from, to, width, color)
        })
    }

    /// Draws `outline`, which is path data for a box of 100 by 100, at the given `height`.
    pub fn shape(
        &mut self,
        outline: &str,
        middle: Point,
        height: f64,
        fill: &str,
        stroke: &str,
    ) -> io::Result<()> {
        let corner = Point::new(middle.x - height / 2.0, middle.y - height / 2.0);
        let scale = height.round() / 100.0;
        writeln!(
            self,
            "<path d=\"{outline}\" transform=\"translate({corner}) scale({scale})\" fill=\"{fill}\" \
             stroke=\"{stroke}\" stroke-width=\"3\" stroke-linejoin=\"round\" stroke-linecap=\"round\"/>"
        )
    }

    /// The baseline is worked out here, as not every renderer has `dominant-baseline`.
    pub fn text(&mut self, middle: Point, font: f64, color: &str, text: &str) -> io::Result<()> {
        let [x, y, font] = [middle.x, middle.y + 0.36 * font, font].map(tenths);
        let text = escaped(text);
        writeln!(self, r#"<text x="{x}" y="{y}" font-size="{font}" fill="{color}">{text}</text>"#)
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
