//! The questions about a walk over terrain: [`route`], [`map`], [`range`], [`table`] and [`check`].
//! Their own fields are in [`terrain`], [`costs`], [`barriers`], [`gait`], [`walker`] and [`origins`].

mod barriers;
pub mod check;
mod costs;
mod gait;
pub mod map;
mod origins;
pub mod range;
pub mod route;
pub mod table;
pub mod terrain;
mod walker;
