//! The legend: a swatch for each kind of mark, and a map's colour scale.

use std::io;

use super::badge::Badge;
use super::canvas::{Canvas, Point, text_width};
use super::palette::{self, ColorScale};
use super::texture::Texture;
use super::{LINE, SMALL_FONT, barriers, pins};
use crate::picture::values::Label;
use crate::picture::{Values, View, nice_step, wrap};

const SWATCH: f64 = 16.0;
/// The room for a swatch and the spaces around it.
const SWATCH_ROOM: f64 = SWATCH + 20.0;
const LINE_PITCH: f64 = SWATCH + 10.0;
const SCALE_WIDTH: f64 = 288.0;
const SCALE_HEIGHT: f64 = 2.0 * LINE + 10.0;

enum Swatch {
    Badge(Badge),
    Color(&'static str),
    Texture(Texture),
    Barrier { is_one_way: bool },
}

pub struct Legend<'a> {
    lines: Vec<Vec<(Swatch, String)>>,
    scale: Option<(&'a Values, &'static str)>,
}

impl<'a> Legend<'a> {
    /// The entries wrap into lines no wider than `room`.
    pub fn new(view: &View<'a>, room: f64) -> Self {
        let mut entries = Vec::new();
        let mut explain = |is_shown: bool, swatch, meaning: &str| {
            entries.extend(is_shown.then(|| (swatch, meaning.to_owned())));
        };
        let (present, fills) = (view.marks_present, view.fills());
        let badge = Swatch::Badge;
        let numbers = view.numbers();
        let goal = if pins::pins_every_goal(view) {
            badge(Badge::Goal)
        } else {
            Swatch::Texture(Texture::Goal)
        };
        explain(view.start.is_some(), badge(Badge::Start(view.start_piece)), "start");
        explain(present.is_start, Swatch::Texture(Texture::Start), "start");
        explain(!view.goals.is_empty(), goal, &view.goal_meaning());
        explain(!view.stars.is_empty(), badge(Badge::Star(None)), View::STAR_MEANING);
        explain(view.closest.is_some(), badge(Badge::Closest), &view.closest_meaning());
        explain(view.turn_end.is_some(), badge(Badge::TurnEnd), View::TURN_END_MEANING);
        if let Some(square) = view.fault {
            explain(true, badge(Badge::Fault), &view.fault_meaning(square));
        }
        explain(!numbers.is_empty(), badge(Badge::Move(1)), &view.number_meaning());
        explain(view.has_barrier, Swatch::Barrier { is_one_way: false }, "barrier");
        explain(view.has_one_way, Swatch::Barrier { is_one_way: true }, "one way");
        explain(present.is_avoided, Swatch::Texture(Texture::Avoided), view.avoided_meaning());
        explain(present.is_occupied, Swatch::Texture(Texture::Occupied), View::OCCUPIED_MEANING);
        explain(present.is_added, Swatch::Texture(Texture::Added), View::ADDED_MEANING);
        explain(present.is_solid, Swatch::Color(fills.solid.color), view.fill_meaning(fills.solid));
        explain(
            view.map.is_some() && view.shades.is_empty(),
            Swatch::Color(fills.empty.color),
            view.fill_meaning(fills.empty),
        );
        for shade in &view.shades {
            explain(true, Swatch::Color(shade.color), &shade.meaning);
        }
        let scale = view.map.map(|map| (map, view.value_meaning()));
        Self { lines: wrap(entries, room, |(_, meaning)| entry_width(meaning)), scale }
    }

    pub fn width(&self) -> f64 {
        let of_scale = self.scale.map_or(0.0, |(_, meaning)| SCALE_WIDTH + entry_width(meaning));
        self.lines.iter().map(|line| line_width(line)).fold(of_scale, f64::max)
    }

    pub fn height(&self) -> f64 {
        self.scale_height() + SWATCH + LINE_PITCH * (self.lines.len() - 1) as f64
    }

    /// `top` is the middle of the legend's upper edge.
    pub fn draw(&self, canvas: &mut Canvas<'_>, top: Point) -> io::Result<()> {
        if let Some((values, meaning)) = self.scale {
            let width = SCALE_WIDTH + entry_width(meaning);
            let origin = Point::new((top.x - width / 2.0).round(), top.y.round());
            canvas.shifted(origin, |canvas| draw_scale(canvas, values, meaning))?;
        }
        let mut y = top.y + self.scale_height() + SWATCH / 2.0;
        for line in &self.lines {
            let mut x = top.x - line_width(line) / 2.0 + SWATCH_ROOM / 2.0;
            for (swatch, meaning) in line {
                swatch.draw(canvas, Point::new(x, y))?;
                draw_meaning(canvas, Point::new(x + SWATCH - 2.0, y), meaning)?;
                x += entry_width(meaning);
            }
            y += LINE_PITCH;
        }
        Ok(())
    }

    fn scale_height(&self) -> f64 {
        self.scale.map_or(0.0, |_| SCALE_HEIGHT)
    }
}

impl Swatch {
    fn draw(&self, canvas: &mut Canvas<'_>, middle: Point) -> io::Result<()> {
        match self {
            Self::Badge(badge) => badge.draw(canvas, middle, SWATCH + 2.0),
            Self::Color(color) => {
                canvas.rect(middle, Point::new(SWATCH, SWATCH), 2.0, color, palette::EDGE)
            }
            &Self::Barrier { is_one_way } => barriers::draw_one(canvas, middle, SWATCH, is_one_way),
            Self::Texture(texture) => texture.draw_one(canvas, middle, SWATCH),
        }
    }
}

fn line_width(line: &[(Swatch, String)]) -> f64 {
    line.iter().map(|(_, meaning)| entry_width(meaning)).sum()
}

fn entry_width(meaning: &str) -> f64 {
    SWATCH_ROOM + text_width(meaning.len(), SMALL_FONT)
}

fn draw_meaning(canvas: &mut Canvas<'_>, left: Point, meaning: &str) -> io::Result<()> {
    canvas.group(format_args!(r#"text-anchor="start""#), |canvas| {
        canvas.text(left, SMALL_FONT, palette::FAINT_INK, meaning)
    })
}

fn draw_scale(canvas: &mut Canvas<'_>, values: &Values, meaning: &str) -> io::Result<()> {
    let scale = ColorScale::of(values);
    let y = LINE / 2.0;
    for band in 0..scale.bands() {
        // Each band runs to the end and is painted over by the next, which leaves no seams.
        let left = SCALE_WIDTH * f64::from(band) / f64::from(scale.bands());
        canvas.line(Point::new(left, y), Point::new(SCALE_WIDTH, y), 12.0, &scale.color(band))?;
    }
    draw_meaning(canvas, Point::new(SCALE_WIDTH + 10.0, y), meaning)?;

    let pitch = SCALE_WIDTH / scale.span;
    let room = text_width(values.label_len() as usize, SMALL_FONT) + 10.0;
    // `unit` is the power of 1000 that brings the step between 1 and 1000.
    let unit = 1000_f64.powf((room / pitch).log(1000.0).floor());
    let unit = if values.are_whole { unit.max(1.0) } else { unit };
    let step = f64::from(nice_step(room / pitch / unit)) * unit;
    let round_values = (0..).map(|index| f64::from(index) * step);
    let ticks = round_values.take_while(|value| (values.max - value) * pitch >= room);
    let inset = if values.are_whole { 0.5 } else { 0.0 };
    let ticks = ticks.map(|value| (value, Label::new(value, if step < 1.0 { 6 } else { 0 })));
    for (value, label) in ticks.chain([(values.max, values.label(values.max))]) {
        let middle = Point::new((value + inset) * pitch, y + LINE);
        canvas.text(middle, SMALL_FONT, palette::FAINT_INK, &label.to_string())?;
    }
    Ok(())
}
