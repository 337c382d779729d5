//! Why a line of a dice log is refused.

use std::fmt;

use crate::words::quoted;

/// Each text follows a quotation of the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("is not a roll: write both dice, such as 3-4")]
    NoRoll,
    #[error("is not a roll: each die shows 1 to 6")]
    BadFace,
    #[error("is not a roll: the others are totals, which run from 2 to 12")]
    BadTotal,
    #[error("is not a roll: the others are two digits from 1 to 6, such as 34")]
    BadPacked,
    #[error("has a total that is not the sum of its dice")]
    BadSum,
    #[error("is only a total, where the other rolls give both dice, such as 3-4")]
    OnlyATotal,
    #[error("has a number that is neither a die nor their total; put # before a note")]
    StrayNumber,
    #[error("has words that leave its rolls in doubt; put # before a note")]
    StrayWords,
    #[error("has more than two numbers: join the dice of each roll, as in 3-4 5-2")]
    Ungrouped,
    #[error("may be a title or a roll; put # before a title, or a colon after a name")]
    TitleOrRoll,
    #[error(
        "may be totals, or one die after another; \
         join the dice of each roll, as in 3-4 5-2, or write one total a line"
    )]
    DiceOrTotals,
    #[error(
        "looks like a roll that a spreadsheet turned into a date; give each die its own column"
    )]
    TurnedIntoDate,
    #[error("has a spreadsheet's error in place of its roll")]
    ErrorCell,
    #[error("has fewer cells than the header")]
    ShortRow,
    #[error("has more cells than the header, so its dice are in doubt")]
    LongRow,
    #[error("lacks a number for one of the dice")]
    MissingDie,
    #[error("has no dice; fill them in, or put # before the row")]
    MissingDice,
    #[error("may hold a roll, but stands above the header; put # before a title")]
    AboveHeader,
    #[error("sums up the rolls, but more follow it")]
    EarlySummary,
    #[error("names more than two dice; keep one roll to a row")]
    TooManyDice,
    #[error(
        "leaves open which columns hold the rolls; name two `Die 1` and `Die 2`, or one `Dice`"
    )]
    UnclearColumns,
    #[error(
        "heads several columns of rolls, which may run across or down; \
         put them in one column, or put # before this line to read across"
    )]
    Grid,
    #[error("heads a count of each total, which doesn't tell the order of the rolls")]
    Tally,
}

/// The line at which a log is refused. It prints without its number.
#[derive(Debug)]
pub(super) struct BadLine {
    pub(super) line: usize,
    message: String,
}

impl BadLine {
    pub(super) fn new(line: usize, text: &str, cause: impl fmt::Display) -> Self {
        let quotation = quoted(&text.trim().replace('\n', " "));
        Self { line, message: format!("{quotation} {cause}") }
    }
}

impl fmt::Display for BadLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
