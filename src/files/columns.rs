//! Finds the dice among the columns of a spreadsheet's export.

use crate::engine::Roll;
use crate::notation;
use crate::words::quoted;

pub(super) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

/// Columns that are not dice, whatever else the header has.
const OTHER_NAMES: [&str; 14] = [
    "", "#", "n", "no", "no.", "id", "index", "number", "roll", "throw", "time", "date", "shooter",
    "note",
];

/// What a header row says.
pub(super) struct Columns {
    separator: Option<char>,
    count: usize,
    /// `None` if the header doesn't tell.
    dice: Option<[usize; 2]>,
    /// They are called dice, and not merely the two columns left over.
    is_sure: bool,
    total: Option<usize>,
}

impl Columns {
    /// `None` for a line that can only be a title.
    pub(super) fn from_header(header: &str) -> Option<Self> {
        let header = header.to_lowercase();
        let separator = SEPARATORS.into_iter().find(|&separator| header.trim().contains(separator));
        // Where spaces part the cells, `die 1` must still be one.
        let header = header.replace("die ", "die").replace("dice ", "dice");
        let names = cells(&header, separator);
        let matching = |test: &dyn Fn(&str) -> bool| -> Vec<_> {
            (0..names.len()).filter(|&column| test(names[column])).collect()
        };
        let is_total = |name: &str| name.ends_with("total") || matches!(name, "totals" | "sum");
        let is_die = |name: &str| {
            name.contains("die") || name.contains("dice") || matches!(name, "d1" | "d2")
        };
        let named = matching(&|name| is_die(name) && !is_total(name)).try_into().ok();
        let left_over = matching(&|name| {
            !is_total(name) && !OTHER_NAMES.contains(&name.trim_end_matches([' ', '#']))
        });
        let (dice, total) =
            (named.or(left_over.try_into().ok()), matching(&is_total).first().copied());
        (separator.is_some() || dice.is_some()).then_some(Self {
            separator,
            count: names.len(),
            dice,
            is_sure: named.is_some(),
            total,
        })
    }

    pub(super) fn names_the_dice(&self) -> bool {
        self.is_sure
    }

    /// `None` for a row that is better read by itself: the header may have been a title.
    pub(super) fn roll_in(&self, line: &str) -> Option<Result<Roll, String>> {
        let cells = cells(line, self.separator);
        let fault = |cause: &str| Some(Err(format!("{} {cause}", quoted(line))));
        // A formatted number may have a decimal comma, or an exponent.
        let number = |column: usize| cells.get(column)?.replace(',', ".").parse::<f64>().ok();
        let roll = match self.dice {
            _ if cells.len() == 1 || cells.len() != self.count && !self.is_sure => return None,
            Some(dice) if dice.iter().any(|&column| column >= cells.len()) => {
                return fault("has fewer cells than the header");
            }
            Some(dice) => match dice.map(number) {
                [Some(first), Some(second)] => notation::roll(&format!("{first} {second}")),
                _ => return fault("lacks a number for one of the dice"),
            },
            None => match cells
                .iter()
                .filter_map(|cell| notation::roll(cell).ok())
                .collect::<Vec<_>>()[..]
            {
                [roll] => Ok(roll),
                _ if self.total.is_some() => {
                    return fault("has only a total: a roll needs both dice, each in its column");
                }
                _ if notation::roll(line).is_ok() => return None,
                _ => {
                    return fault(
                        "is not a roll: name the two columns of dice `Die 1` and `Die 2` in the header",
                    );
                }
            },
        };
        let total = self.total.and_then(number);
        match roll {
            Ok(roll) if total.is_some_and(|total| total != f64::from(roll.total())) => {
                fault("has a total that is not the sum of its dice")
            }
            roll => Some(roll),
        }
    }
}

fn cells(line: &str, separator: Option<char>) -> Vec<&str> {
    let Some(separator) = separator else {
        return line.split_whitespace().collect();
    };
    let mut in_quotes = false;
    let ends_cell = |c| {
        in_quotes ^= c == '"';
        c == separator && !in_quotes
    };
    line.split(ends_cell).map(|cell| cell.trim_matches([' ', '\t', '"'])).collect()
}
