//! The key to the marks, and the legend of a map's colours.

use std::io;

use super::badge::Badge;
use super::canvas::{Canvas, Point, text_width};
use super::palette::{self, Heat};
use super::{LINE, SMALL_FONT};
use crate::picture::{Scene, digits, round_step};

const SAMPLE: f64 = 16.0;
/// The room for a sample and the spaces around it.
const SAMPLE_ROOM: f64 = SAMPLE + 20.0;
const SCALE_WIDTH: f64 = 288.0;
const SCALE_HEIGHT: f64 = 2.0 * LINE + 10.0;

enum Sample {
    Badge(Badge),
    Color(&'static str),
}

pub struct Key {
    entries: Vec<(Sample, String)>,
    scale: Option<(Heat, &'static str)>,
}

impl Key {
    pub fn new(scene: &Scene<'_>) -> Self {
        let mut entries = vec![(Sample::Badge(Badge::Start), "start".to_owned())];
        if let Some(goal) = scene.goal() {
            entries.push((Sample::Badge(Badge::Goal), scene.goal_meaning(goal)));
        }
        if scene.moves() > 1 {
            entries.push((Sample::Badge(Badge::Move(1)), scene.number_meaning().to_owned()));
        }
        if !scene.terrain.is_bare() {
            entries.push((Sample::Color(palette::solid(scene)), scene.solid_meaning().to_owned()));
        }
        if scene.map().is_some() {
            entries.push((Sample::Color(palette::empty(scene)), scene.empty_meaning().to_owned()));
        }
        let scale = scene.map().map(|map| (Heat { max: map.max() }, scene.number_meaning()));
        Self { entries, scale }
    }

    pub fn width(&self) -> f64 {
        let of_scale = self.scale.map_or(0.0, |(_, meaning)| SCALE_WIDTH + entry_width(meaning));
        self.entries_width().max(of_scale)
    }

    pub fn height(&self) -> f64 {
        SAMPLE + self.scale.map_or(0.0, |_| SCALE_HEIGHT)
    }

    /// Hangs the key from `top`, the middle of its upper edge.
    pub fn draw(&self, canvas: &mut Canvas<'_>, top: Point) -> io::Result<()> {
        if let Some((heat, meaning)) = self.scale {
            let width = SCALE_WIDTH + entry_width(meaning);
            let origin = Point::new((top.x - width / 2.0).round(), top.y.round());
            canvas.shifted(origin, |canvas| draw_scale(canvas, heat, meaning))?;
        }
        let mut x = top.x - self.entries_width() / 2.0 + SAMPLE_ROOM / 2.0;
        let y = top.y + self.height() - SAMPLE / 2.0;
        for (sample, meaning) in &self.entries {
            let middle = Point::new(x, y);
            match sample {
                Sample::Badge(badge) => badge.draw(canvas, middle, SAMPLE + 2.0)?,
                Sample::Color(color) => {
                    canvas.rect(middle, Point::new(SAMPLE, SAMPLE), 2.0, color, palette::EDGE)?;
                }
            }
            draw_meaning(canvas, Point::new(x + SAMPLE - 2.0, y), meaning)?;
            x += entry_width(meaning);
        }
        Ok(())
    }

    fn entries_width(&self) -> f64 {
        self.entries.iter().map(|(_, meaning)| entry_width(meaning)).sum()
    }
}

fn entry_width(meaning: &str) -> f64 {
    SAMPLE_ROOM + text_width(meaning.len(), SMALL_FONT)
}

fn draw_meaning(canvas: &mut Canvas<'_>, left: Point, meaning: &str) -> io::Result<()> {
    canvas.group(format_args!(r#"text-anchor="start""#), |canvas| {
        canvas.text(left, SMALL_FONT, palette::FAINT_INK, meaning)
    })
}

fn draw_scale(canvas: &mut Canvas<'_>, heat: Heat, meaning: &str) -> io::Result<()> {
    let y = LINE / 2.0;
    for band in 0..heat.bands() {
        // Each band runs to the end and is painted over by the next, which leaves no seams.
        let left = SCALE_WIDTH * f64::from(band) / f64::from(heat.bands());
        canvas.line(Point::new(left, y), Point::new(SCALE_WIDTH, y), 12.0, &heat.color(band))?;
    }
    draw_meaning(canvas, Point::new(SCALE_WIDTH + 10.0, y), meaning)?;

    let pitch = SCALE_WIDTH / (f64::from(heat.max) + 1.0);
    let room = text_width(digits(heat.max) as usize, SMALL_FONT) + 10.0;
    let round_values = (0..heat.max).step_by(round_step(room / pitch) as usize);
    let clear_of_max = |&value: &u32| f64::from(heat.max - value) * pitch >= room;
    for value in round_values.filter(clear_of_max).chain([heat.max]) {
        let middle = Point::new((f64::from(value) + 0.5) * pitch, y + LINE);
        canvas.text(middle, SMALL_FONT, palette::FAINT_INK, &value.to_string())?;
    }
    Ok(())
}
