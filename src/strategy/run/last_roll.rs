//! What the last roll did.

use crate::engine::{BetSet, Event, Money, Point, Roll, Table};
use crate::language::syntax::Settled;
use crate::strategy::fast::{OutcomeTable, RollResults};

/// The default stands for the time before the first roll.
#[derive(Clone, Debug, Default)]
pub(crate) struct LastRoll {
    pub(super) roll: Option<Roll>,
    /// The point that it was rolled against.
    pub(super) point: Option<Point>,
    pub(crate) results: RollResults,
}

impl LastRoll {
    /// Settles a roll. Returns what was at risk on the bets that it resolved.
    #[inline(always)]
    pub(crate) fn throw(&mut self, table: &mut Table, roll: Roll, fates: &OutcomeTable) -> Money {
        self.roll = Some(roll);
        self.point = table.point();
        fates.roll(table, roll, &mut self.results)
    }

    /// Hears of a roll that was settled elsewhere, against this point.
    pub(crate) fn hear(&mut self, roll: Roll, point: Option<Point>, events: &[Event]) {
        self.roll = Some(roll);
        self.point = point;
        self.results.clear();
        for &event in events {
            self.results.note(event);
        }
    }

    /// Those of some bets that it settled this way.
    #[inline]
    pub(super) fn settled(&self, bets: BetSet, how: Settled) -> BetSet {
        bets.and(match how {
            Settled::Won => self.results.won,
            Settled::Lost => self.results.lost,
            Settled::Pushed => self.results.pushed,
        })
    }
}
