//! What a spreadsheet makes of a roll: a date, or an error cell.

use super::cause::Cause;
use super::numbers::whole_number;
use super::tokens::is_month;

/// Their `#` must not pass for the start of a comment.
const ERROR_CELLS: [&str; 7] = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"];

pub(super) fn starts_with_error_cell(text: &str) -> bool {
    ERROR_CELLS.iter().any(|cell| text.starts_with(cell))
}

pub(super) fn has_error_cell(text: &str) -> bool {
    ERROR_CELLS.iter().any(|cell| text.contains(cell))
}

/// `4-Mar` or `Mar-04`, which is what becomes of `3-4`.
pub(super) fn is_mangled_roll(text: &str) -> bool {
    let lower = text.to_lowercase();
    let Some((first, second)) = lower.trim_matches(['"', ',', ';', ' ']).split_once(['-', '/'])
    else {
        return false;
    };
    let is_day = |part: &str| whole_number(part).is_some_and(|day| day <= 6);
    (is_month(first) && is_day(second)) || (is_day(first) && is_month(second))
}

/// A date alone whose day and month could be two dice, such as `3/4/2026`.
pub(super) fn is_dice_like_date(text: &str) -> bool {
    let parts: Option<Vec<u32>> =
        text.split(['-', '/', '.']).map(|part| part.parse().ok()).collect();
    matches!(parts.as_deref(), Some([1..=6, 1..=6, 13..=9999] | [1000..=9999, 1..=6, 1..=6]))
}

/// Why some text is no roll: the cause given, unless a spreadsheet is to blame.
pub(super) fn true_cause(text: &str, cause: Cause) -> Cause {
    if is_mangled_roll(text) || is_dice_like_date(text) { Cause::TurnedIntoDate } else { cause }
}
