//! A layout as a few words, for the simulator to keep and look up by the million.

use crate::engine::{BetSet, Layout, Money, Point, Shooter, SideProgress, Table, Totals};

/// The first word holds the point, the progress and whether there are calls, 16 bits each. Then
/// come the set of bets, the two sets of calls if there are any, and a word for each stake.
const FIELD_BITS: u32 = 16;

/// Appends all that decides what a roll does. Equal layouts give equal words.
pub(super) fn pack(table: &Table, words: &mut Vec<i64>) {
    let layout = table.layout();
    let has_calls = layout.has_calls();
    let fields = [
        layout.point.map_or(0, Point::total).into(),
        layout.progress.points_made.0,
        layout.progress.totals_rolled.0,
        has_calls.into(),
    ];
    words.push(fields.iter().rfold(0, |word, &field| word << FIELD_BITS | i64::from(field)));
    words.extend(set_words(layout.up()));
    if has_calls {
        words.extend(set_words(layout.called_on));
        words.extend(set_words(layout.called_off));
    }
    words.extend(table.bets().map(|(_, stake)| stake.cents() as i64));
}

/// Makes a table the packed one, about to be rolled, with this much in cash and bets together.
pub(super) fn unpack(table: &mut Table, words: &[i64], balance: Money) {
    let [point, points_made, totals_rolled, has_calls] =
        [0, 1, 2, 3].map(|field| (words[0] >> (field * FIELD_BITS)) as u16);
    let mut rest = &words[1..];
    let up = take_set(&mut rest);
    let layout = table.layout_mut();
    *layout = Layout::default();
    layout.point = Point::in_any_game(point as u8);
    layout.progress =
        SideProgress { points_made: Totals(points_made), totals_rolled: Totals(totals_rolled) };
    if has_calls != 0 {
        layout.called_on = take_set(&mut rest);
        layout.called_off = take_set(&mut rest);
    }
    for (slot, &cents) in up.slots().zip(rest) {
        layout.fill(slot, cents);
    }
    table.set_cash(balance - table.on_table());
    table.set_shooter(Shooter::Rolling);
}

fn take_set(words: &mut &[i64]) -> BetSet {
    let set = BetSet([words[0] as u64, words[1] as u64]);
    *words = &words[2..];
    set
}

fn set_words(set: BetSet) -> [i64; 2] {
    set.0.map(|word| word as i64)
}
