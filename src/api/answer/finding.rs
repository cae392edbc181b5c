//! From what a search found to an answer: its squares are claimed first, and only then worked out.

use super::{OutputQuota, Path};
use crate::api::context::Failure;
use crate::puzzle::{self, Route, Stop};

/// The routes whose squares an answer will hold.
pub struct Routes<'a> {
    /// The shortest route, if there is one and its path is wanted.
    pub shortest: Option<Route<'a>>,
    pub closest: Option<Route<'a>>,
}

impl Routes<'_> {
    fn squares(&self) -> u64 {
        self.shortest.iter().chain(&self.closest).map(|route| route.exact_moves() + 1).sum()
    }

    /// The paths of the shortest and the closest route.
    pub fn trace(self, stop: &Stop) -> Result<(Option<Path>, Option<Path>), puzzle::Error> {
        let trace = |route: Option<_>| route.map(|route| Path::trace(route, stop)).transpose();
        Ok((trace(self.shortest)?, trace(self.closest)?))
    }
}

/// What a search found, before any route's squares are worked out.
pub trait Finding: Sized {
    type Answer;

    fn routes(&self) -> &Routes<'_>;

    /// The squares of its routes must have been claimed.
    fn trace(self, stop: &Stop) -> Result<Self::Answer, puzzle::Error>;

    fn answer(self, quota: &mut OutputQuota, stop: &Stop) -> Result<Self::Answer, Failure> {
        Ok(self.answer_with(None, quota, stop)?.0)
    }

    /// The answers of this finding and of `other`, which share one response.
    fn answer_with(
        self,
        other: Option<Self>,
        quota: &mut OutputQuota,
        stop: &Stop,
    ) -> Result<(Self::Answer, Option<Self::Answer>), Failure> {
        let squares = other.iter().chain([&self]).map(|found| found.routes().squares()).sum();
        quota.claim(
            squares,
            "the path",
            "set include_path to false to get the answer without it",
        )?;
        Ok((self.trace(stop)?, other.map(|other| other.trace(stop)).transpose()?))
    }
}
