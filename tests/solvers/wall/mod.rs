//! Climbers on walls.

mod climbs;
mod easing;
