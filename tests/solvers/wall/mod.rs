//! Climbers on walls.

mod climbs;
mod easing;
mod judge_cases;
mod naive;
mod new_walls;
