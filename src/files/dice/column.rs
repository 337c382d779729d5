//! One column of a sheet's first rows, and what its name and values suggest.

use super::line::RollFormat;
use super::mangled::is_mangled_roll;
use super::meaning::ColumnMeaning;
use super::numbers::{has_digit, is_face, is_number, plain_roll, whole_number};
use super::tokens::{Token, tokens};
use crate::words::{printable, shortened};

/// How much of a column's name the note shows.
const NAME_WIDTH: usize = 24;

/// Dice that count 1, 2, 3 by chance are rare, and so are six that never turn back.
const LEAST_COUNTING_UP: usize = 3;
const LEAST_IN_ORDER: usize = 6;

pub(super) struct SheetColumn {
    pub(super) index: usize,
    pub(super) name: String,
    pub(super) meaning: ColumnMeaning,
    /// One for each row, empty ones too.
    values: Vec<String>,
    /// The way of writing whole rolls that most values have.
    pub(super) format: Option<RollFormat>,
}

impl SheetColumn {
    pub(super) fn new(index: usize, name: &str, values: Vec<String>) -> Self {
        let meaning = ColumnMeaning::of(name);
        let mut column = Self { index, name: name.to_owned(), meaning, values, format: None };
        if meaning.suggests_rolls() || !column.has_dates() {
            column.format = column.usual_format();
        }
        column
    }

    fn usual_format(&self) -> Option<RollFormat> {
        let mut best = None;
        let mut best_share = 0.5;
        for format in RollFormat::LEAST_LIKELY_FIRST {
            let share = self.share(|value| is_written_as(format, value));
            if share >= best_share {
                best = Some(format);
                best_share = share;
            }
        }
        best
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.values.iter().map(String::as_str).filter(|value| !value.is_empty())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.filled().next().is_none()
    }

    /// Of the values that aren't empty, from 0 to 1.
    fn share(&self, test: impl Fn(&str) -> bool) -> f64 {
        let passed = self.filled().filter(|value| test(value)).count();
        passed as f64 / self.filled().count().max(1) as f64
    }

    pub(super) fn share_of_faces(&self) -> f64 {
        self.share(is_face)
    }

    /// Nearly all of its values, since one bad cell must not hide a column of dice.
    pub(super) fn has_faces(&self) -> bool {
        self.share_of_faces() >= 0.9
    }

    pub(super) fn has_numbers(&self) -> bool {
        self.share(is_number) > 0.5
    }

    /// Whether its values read as two dice, even if they may be dates.
    pub(super) fn has_pairs(&self) -> bool {
        self.share(|value| is_written_as(RollFormat::Pairs, value)) >= 0.5
    }

    pub(super) fn has_a_one(&self) -> bool {
        self.filled().any(|value| value == "1")
    }

    /// Whether a number that could be a roll stands anywhere in it, even among words.
    pub(super) fn has_small_number(&self) -> bool {
        let is_small = |token: &Token| matches!(token, Token::Number(1..=66, _));
        self.filled().any(|value| tokens(&value.to_lowercase()).iter().any(is_small))
    }

    /// `3/4` may be a roll, but dates come in order, and keep their day or their month.
    fn has_dates(&self) -> bool {
        let dates: Vec<_> = self.filled().filter_map(|value| value.split_once('/')).collect();
        let mut in_order = 1;
        let mut always_share_a_part = true;
        for (earlier, later) in dates.iter().zip(dates.iter().skip(1)) {
            in_order += usize::from(earlier <= later);
            always_share_a_part &= earlier.0 == later.0 || earlier.1 == later.1;
        }
        let is_mostly_in_order = in_order * 5 >= dates.len() * 4;
        self.share(|value| value.contains('/')) > 0.5 && (is_mostly_in_order || always_share_a_part)
    }

    /// Whether it counts rolls or shooters: 1, 2, 3, perhaps starting again, or 1, 1, 2, 2.
    fn is_numbering(&self) -> bool {
        let bare_values = self.filled().map(|value| value.trim_matches(['#', '.', ':', ')']));
        let counts: Vec<_> = bare_values.filter_map(whole_number).map(i64::from).collect();
        let Some(&first) = counts.first() else {
            return false;
        };
        let mut counts_up = first <= 1;
        let mut never_falls = true;
        let mut counts_down = true;
        for two in counts.windows(2) {
            let step = two[1] - two[0];
            let starts_again = step < 0 && two[1] == first;
            counts_up &= step == 1 || starts_again;
            never_falls &= step >= 0;
            counts_down &= step == -1;
        }
        let is_called_roll = ["roll", "throw"].contains(&self.name.to_lowercase().as_str());
        let is_in_order = never_falls || counts_down;
        (counts_up && (is_called_roll || counts.len() >= LEAST_COUNTING_UP))
            || (is_in_order && counts.len() >= LEAST_IN_ORDER)
    }

    /// A weaker sign than `is_numbering`, which only settles a doubt about another column.
    pub(super) fn may_be_numbering(&self) -> bool {
        let counts: Vec<_> = self.filled().filter_map(whole_number).collect();
        let rises_by_one = counts.windows(2).all(|two| two[0].checked_add(1) == Some(two[1]));
        rises_by_one && self.meaning != ColumnMeaning::Total
    }

    /// Whether nothing says that it holds something else than dice or rolls.
    pub(super) fn may_be_dice(&self) -> bool {
        self.meaning != ColumnMeaning::Other && !self.is_numbering()
    }

    pub(super) fn may_be_whole_rolls(&self) -> bool {
        self.format.is_some() && self.may_be_dice()
    }

    pub(super) fn has_numbered_name(&self) -> bool {
        has_digit(&self.name)
    }

    /// `Value A` or `Value B`.
    pub(super) fn has_lettered_name(&self) -> bool {
        matches!(self.name.as_bytes(), [.., b' ' | b'_', b'a' | b'b' | b'A' | b'B'])
    }

    pub(super) fn is_copy_of(&self, other: &Self) -> bool {
        self.values == other.values && self.meaning != ColumnMeaning::Blank
    }

    /// Whether, in most of several rows, it is the sum of two columns.
    pub(super) fn is_sum_of(&self, first: &Self, second: &Self) -> bool {
        let rows = self.values.len();
        let mut sums = 0;
        for row in 0..rows {
            let numbers = [first, second, self].map(|column| whole_number(&column.values[row]));
            if let [Some(first), Some(second), Some(total)] = numbers
                && first.checked_add(second) == Some(total)
            {
                sums += 1;
            }
        }
        rows > 1 && sums * 2 > rows
    }

    /// Whether, in every row, it is the total of a column of pairs.
    pub(super) fn is_total_of(&self, pairs: &Self) -> bool {
        self.values.iter().zip(&pairs.values).all(|(total, dice)| {
            whole_number(total) == plain_roll(dice).map(|roll| roll.total().into())
        })
    }

    /// Its name for the note, or else its number.
    pub(super) fn label(&self) -> String {
        match self.meaning {
            ColumnMeaning::Blank => (self.index + 1).to_string(),
            _ => shortened(&printable(&self.name), NAME_WIDTH),
        }
    }
}

fn is_written_as(format: RollFormat, value: &str) -> bool {
    let is_pair = RollFormat::Pairs.can_read(value);
    match format {
        RollFormat::Pairs => is_pair || is_mangled_roll(value),
        RollFormat::Packed | RollFormat::Totals => !is_pair && format.can_read(value),
    }
}
