//! Why a dice log is refused.

pub(super) const NAME_COLUMNS: &str =
    "name two columns `Die 1` and `Die 2`, or one `Dice` or `Total`";

/// Each message follows a quotation of the line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("is not a roll: write both dice, such as 3-4, or {NAME_COLUMNS}")]
    NoRoll,
    #[error("is not a roll: each die shows 1 to 6")]
    BadFace,
    #[error("is not a roll: a total is 2 to 12; if the line holds more than rolls, {NAME_COLUMNS}")]
    BadTotal,
    #[error("is not a roll: packed dice are pairs of digits from 1 to 6, such as 34")]
    BadPacked,
    #[error("has a total that is not the sum of its dice")]
    BadSum,
    #[error("is only a total, where the other rolls give both dice, such as 3-4")]
    TotalAmongDice,
    #[error("gives both dice, where the rolls before it are totals")]
    DiceAmongTotals,
    #[error(
        "has a number that is not a die or their total; put # before a note, or {NAME_COLUMNS}"
    )]
    StrayNumber,
    #[error("has words that leave its rolls in doubt; put # before a note, or {NAME_COLUMNS}")]
    StrayWords,
    #[error("may be a title or a roll; put # before a title, or a colon after a name")]
    TitleOrRoll,
    #[error("may be totals or dice; join the dice of each roll, as in 3-4, or {NAME_COLUMNS}")]
    DiceOrTotals,
    #[error("may be a numbered roll, or two dice and their total; {NAME_COLUMNS}")]
    NumberOrDie,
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
    #[error("opens a quote that is not closed at the end of a cell")]
    OpenQuote,
    #[error("lacks a number for one of the dice")]
    MissingDie,
    #[error("has no dice, but more rolls follow; fill them in, or put # before the row")]
    MissingDice,
    #[error("leaves open which columns hold the rolls; {NAME_COLUMNS}, or put # before a title")]
    UnclearColumns,
    #[error("heads a count of each total, which doesn't tell the order of the rolls")]
    Tally,
    #[error("is too long: a line is limited to 1 MB")]
    LongLine,
    #[error("is JSON, which may follow nothing but comments that start with #")]
    LateJson,
    #[error("is nested too deeply")]
    TooDeep,
    #[error("is broken JSON: {0}")]
    BrokenJson(String),
}
