//! Whether a piece can play a given path.

use super::Mover;
use crate::puzzle::bfs::meter::Meter;
use crate::puzzle::bfs::passability::Passability;
use crate::puzzle::check::{self, Fault, FaultKind};
use crate::puzzle::error::Error;
use crate::puzzle::square::Square;
use crate::puzzle::stop::Stop;

#[expect(clippy::missing_errors_doc, reason = "the type's documentation lists them once")]
impl Mover<'_> {
    /// The first fault in `path` as a game from here, or `None` if it is legal.
    pub fn check(&self, path: &[Square], stop: &Stop) -> Result<Option<Fault>, Error> {
        let meter = Meter::new(stop);
        let judge_move = |from, to| self.judge_move(from, to, &meter);
        check::first_fault(path, self.at, self.board.size(), stop, judge_move)
    }

    fn judge_move(
        &self,
        from: Square,
        to: Square,
        meter: &Meter<'_>,
    ) -> Result<Option<FaultKind>, Error> {
        let board = self.board;
        Ok(match self.moves.slide_along(from.offset_to(to)) {
            _ if !board.is_free(to) => Some(FaultKind::Blocked),
            _ if board.is_avoided(to) => Some(FaultKind::Avoided),
            _ if self.is_capture(from) => Some(FaultKind::AfterCapture),
            _ if self.moves.has_step(from, to) => None,
            None => Some(FaultKind::IllegalMove),
            Some(direction) => {
                self.first_obstacle(from, to, direction, meter)?.map(FaultKind::Obstructed)
            }
        })
    }
}
