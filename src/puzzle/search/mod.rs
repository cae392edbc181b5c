//! The searches, one algorithm a file. Each opens with its idea, why it is right, and its cost.

pub(super) mod a_star;
pub(super) mod breadth_first;
pub(super) mod count;
mod depths;
pub(super) mod flood;
