//! A layout as a few words, for the simulator to keep and look up by the million.

use super::{BetSet, Layout, Money, Point, Progress, Shooter, Table, Totals};

/// The first word holds the point, the progress and whether there are calls, 16 bits each.
const FIELD_BITS: u32 = 16;

impl Table {
    /// Appends all that decides what a roll does. Equal layouts give equal words.
    pub(crate) fn pack(&self, words: &mut Vec<i64>) {
        let layout = &self.layout;
        let has_calls = !layout.called_on.or(layout.called_off).is_empty();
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
    pub(crate) fn unpack<'a>(&mut self, words: &'a [i64], worth: Money) -> &'a [i64] {
        let field = |index: u32| (words[0] >> (index * FIELD_BITS)) as u16;
        let set_at = |index: usize| BetSet::from_words([words[index], words[index + 1]]);
        let layout = &mut self.layout;
        *layout = Layout::default();
        layout.point = Point::in_any_game(field(0) as u8);
        layout.progress =
            Progress { points_made: Totals(field(1)), totals_rolled: Totals(field(2)) };
        let mut next = 3;
        if field(3) != 0 {
            layout.called_on = set_at(3);
            layout.called_off = set_at(5);
            next = 7;
        }
        for slot in set_at(1).slots() {
            layout.fill(slot, words[next]);
            next += 1;
        }
        self.cash = worth - layout.total(&self.rules);
        self.shooter = Shooter::Rolling;
        &words[next..]
    }
}
