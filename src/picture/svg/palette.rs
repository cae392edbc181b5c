//! The colours. Colour-blind readers can tell the marks' colours apart, and those of viridis too.

use colorous::{Color, VIRIDIS};

use crate::picture::Values;

pub const PAPER: &str = "#fff";
pub const INK: &str = "#1f2328";
pub const FAINT_INK: &str = "#59636e";
pub const EDGE: &str = "#c5ccd3";
pub const DARK_SQUARE: &str = "#e0d3b8";
pub const ROUTE: &str = "#0b62a4";
pub const START: &str = "#00805e";
pub const GOAL: &str = "#c2410c";
pub const CRUX: &str = "#ffb000";
pub const STAR: &str = "#ffd23f";
pub const FAULT: &str = "#d1003f";
pub const AVOIDED: &str = "#e5484d";
pub const OCCUPIED: &str = "#6f42c1";
pub const BLACK_PIECE: &str = "#2b2f36";
pub const BARRIER: &str = "#b3261e";
pub const ONE_WAY: &str = "#d96c00";
pub const ADDED: &str = "#00a67d";

/// The values of a map, split evenly into bands of one colour each.
#[derive(Clone, Copy)]
pub struct ColorScale {
    bands: u32,
    /// The range of values that the bands cover. If values are whole, each spans a width of 1.
    pub span: f64,
}

#[expect(clippy::cast_sign_loss, reason = "no value is negative")]
impl ColorScale {
    /// Enough to look smooth, and few enough that neighbours merge into runs.
    const MOST_BANDS: u32 = 48;

    pub fn of(values: &Values) -> Self {
        if values.are_whole {
            let span = values.max + 1.0;
            Self { bands: Self::MOST_BANDS.min(span as u32), span }
        } else {
            Self { bands: Self::MOST_BANDS, span: values.max }
        }
    }

    pub fn bands(self) -> u32 {
        self.bands
    }

    pub fn band(self, value: f64) -> u32 {
        ((value * f64::from(self.bands) / self.span) as u32).min(self.bands - 1)
    }

    pub fn color(self, band: u32) -> String {
        format!("#{:x}", self.rgb(band))
    }

    /// A colour for text on `band`.
    pub fn ink(self, band: u32) -> &'static str {
        if self.rgb(band).g < 140 { PAPER } else { "#000" }
    }

    /// From light to dark, as in the playground. The darkest end of viridis is left out, as it
    /// would look like an obstacle.
    fn rgb(self, band: u32) -> Color {
        let share = f64::from(band) / f64::from((self.bands() - 1).max(1));
        VIRIDIS.eval_continuous(1.0 - 0.85 * share)
    }
}
