//! A layout as a few words, for the simulator to keep and look up by the million.

use super::{BetSet, Layout, Money, Point, Shooter, SideProgress, Table, Totals};

/// The first word holds the point, the progress and whether there are calls, 16 bits each. Then
/// come the set of bets, the two sets of calls if there are any, and a word for each stake.
const FIELD_BITS: u32 = 16;

impl Table {
    /// Appends all that decides what a roll does. Equal layouts give equal words.
    pub(crate) fn pack(&self, words: &mut Vec<i64>) {
        let layout = &self.layout;
        let has_calls = layout.has_calls();
        let fields = [
            layout.point.map_or(0, Point::total).into(),
            layout.progress.points_made.0,
            layout.progress.totals_rolled.0,
            has_calls.into(),
        ];
        words.push(fields.iter().rfold(0, |word, &field| word << FIELD_BITS | i64::from(field)));
        words.extend(layout.up().words());
        if has_calls {
            words.extend(layout.called_on.words());
            words.extend(layout.called_off.words());
        }
        words.extend(self.bets().map(|(_, stake)| stake.cents() as i64));
    }

    /// Becomes the packed table, about to be rolled, with this much in cash and bets together.
    /// Returns the words that follow it.
    pub(crate) fn unpack<'a>(&mut self, words: &'a [i64], balance: Money) -> &'a [i64] {
        let [point, points_made, totals_rolled, has_calls] =
            [0, 1, 2, 3].map(|field| (words[0] >> (field * FIELD_BITS)) as u16);
        let mut rest = &words[1..];
        let up = take_set(&mut rest);
        let layout = &mut self.layout;
        *layout = Layout::default();
        layout.point = Point::in_any_game(point as u8);
        layout.progress =
            SideProgress { points_made: Totals(points_made), totals_rolled: Totals(totals_rolled) };
        if has_calls != 0 {
            layout.called_on = take_set(&mut rest);
            layout.called_off = take_set(&mut rest);
        }
        for slot in up.slots() {
            layout.fill(slot, rest[0]);
            rest = &rest[1..];
        }
        self.cash = balance - layout.total(&self.rules);
        self.shooter = Shooter::Rolling;
        rest
    }
}

#[inline]
fn take_set(words: &mut &[i64]) -> BetSet {
    let set = BetSet::from_words([words[0], words[1]]);
    *words = &words[2..];
    set
}
