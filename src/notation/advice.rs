//! Words that players try and the notation lacks, each with what to write instead.

use super::{Cursor, Fault};

/// Each message, after the words that call for it.
pub(crate) type AdviceTable = &'static [(&'static [&'static str], &'static str)];

#[rustfmt::skip]
const TABLE_TALK: AdviceTable = &[
    // The `two` has been read as a bet already.
    (&["way", "- way"],
        "there are no tips here; bet your own half, as in `yo 1`"),
    (&["dollar", "a dollar", "nickel", "a nickel", "dime", "a dime", "quarter", "a quarter"],
        "write the amount in figures, as in `$5 yo` or `$12 on the 6`"),
    (&["unit", "units"], "give dollars, as in `press 6 by 12`, or say `press 6 a unit`"),
    (&["it"], "name the bet, as in `press 6` or `down field`"),
    (&["my four", "my five", "my six", "my eight", "my nine", "my ten"],
        "write it as in `come-odds 9 20` or `come-odds 9 max`"),
    (&["make the", "make my"], "say what it is to be, as in `place 6 to 30`"),
    (&["change", "colour", "color"], "chips are made up for you here, so there is no need"),
    (&["for the dealers"], "there are no tips here"),
    (&["clear"], "to clear the table, say `down everything`"),
    (&["with odds", "with double", "with full", "with max", "behind"],
        "odds come once there is a point, as in `odds 20` or `odds 2x`"),
    (&["on the come out"],
        "say just `off` or `on`, as in `hardways off`"),
    (&["dont"], "say `dont-pass` or `dont-come`"),
    (&["no"], "a bet against a number is a lay, as in `lay 4 40`"),
    (&["hopping", "the hop", "on the hop"], "write a hop with its faces, as in `hop 4-5 1`"),
    (&["check", "crap check"], "a craps check is `any-craps`, as in `any-craps 1`"),
    (&["ats"], "these are three bets, as in `small 1; tall 1; all 1`"),
    (&["iron cross"], "make its bets one by one, as in `place 5 10; place 6 and 8 12; field 5`"),
];

impl Cursor<'_> {
    /// The fault for words of the table that stand here. It is asked for only once a line has
    /// failed, so these words stay free for other uses.
    pub(crate) fn advice(&self, table: AdviceTable) -> Option<Fault> {
        self.fork().eat_longest(table).map(|message| self.fault(message))
    }

    /// The same for what players say at a table.
    pub(crate) fn table_talk_advice(&self) -> Option<Fault> {
        self.advice(TABLE_TALK)
    }
}
