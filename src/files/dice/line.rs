//! The rolls in one line of a list, or in one cell of a sheet.

use super::cause::Cause;
use super::numbers::{plain_roll, whole_number};
use super::tokens::Token::{self, Aside, Mark, Number, Pair};
use super::tokens::{count_pairs, has_digits, tokens};
use super::{pairs, singles};
use crate::engine::Roll;

/// How a log writes a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RollFormat {
    /// `3-4`, `3 4` or `(3, 4)`.
    Pairs,
    /// `34`.
    Packed,
    /// `7`.
    Totals,
}

impl RollFormat {
    /// Where several fit as well, the later counts. So 11 and 12 alone are totals.
    pub(super) const LEAST_LIKELY_FIRST: [Self; 3] = [Self::Packed, Self::Totals, Self::Pairs];

    pub(super) fn can_read(self, text: &str) -> bool {
        Habits::of(self).check(text).is_ok()
    }
}

/// The habits of a whole file, which settle what one line alone would leave open.
#[derive(Clone, Copy, Debug)]
pub(super) struct Habits {
    pub(super) format: RollFormat,
    /// Most lines have words before their rolls.
    pub(super) is_worded: bool,
    /// `3/4` is a roll, not a date.
    pub(super) has_slashes: bool,
    /// Hyphens part totals, as in `6-8-7`.
    pub(super) has_chains: bool,
    /// One die follows another with nothing to part the rolls, as in `3 4 1 6 2 2 5 1`.
    pub(super) is_stream: bool,
}

impl Habits {
    /// A format, with no other habit.
    pub(super) fn of(format: RollFormat) -> Self {
        Self { format, is_worded: false, has_slashes: false, has_chains: false, is_stream: false }
    }

    /// Adds the rolls in the text. On an error it adds none.
    pub(super) fn read(self, text: &str, rolls: &mut Vec<Roll>) -> Result<(), Cause> {
        match self.bare_roll(text) {
            Some(roll) => rolls.push(roll),
            None => rolls.extend(self.rolls_among_words(text)?),
        }
        Ok(())
    }

    pub(super) fn check(self, text: &str) -> Result<(), Cause> {
        self.read(text, &mut Vec::new())
    }

    /// The usual case, which is kept quick for files of millions of rolls.
    fn bare_roll(self, text: &str) -> Option<Roll> {
        match self.format {
            RollFormat::Pairs => plain_roll(text),
            format => singles::roll_for(whole_number(text)?, format).ok(),
        }
    }

    fn rolls_among_words(self, text: &str) -> Result<Vec<Roll>, Cause> {
        let lower = text.to_lowercase();
        let mut tokens = without_label(&tokens(&lower)).to_vec();
        if !self.has_slashes {
            set_date_aside(&mut tokens);
        }
        match self.format {
            RollFormat::Pairs if count_pairs(&tokens) > 0 => pairs::read_joined(&tokens),
            RollFormat::Pairs => pairs::read_apart(&tokens, self),
            RollFormat::Packed | RollFormat::Totals => singles::read(&tokens, self),
        }
    }
}

/// The `3/4` of `3/4 Kim 2-6` is a date: it comes first, and no other number has a slash.
fn set_date_aside(tokens: &mut [Token]) {
    let mut numbers: Vec<_> = tokens.iter_mut().filter(|token| token.has_digits()).collect();
    if let [first, others @ ..] = &mut numbers[..]
        && first.is_slashed_pair()
        && !others.is_empty()
        && !others.iter().any(|other| other.is_slashed_pair())
    {
        **first = Aside;
    }
}

/// Leaves out a name or a roll's own number: `Kim:`, `Roll 12:`, `rolls =` or `12.`.
pub(super) fn without_label<'a, 'text>(tokens: &'a [Token<'text>]) -> &'a [Token<'text>] {
    let mark_at = match tokens {
        [Number(..), Mark('.' | ')'), ..] => Some(1),
        _ => tokens.iter().position(|token| matches!(token, Mark(':' | '='))),
    };
    let Some(mark_at) = mark_at else {
        return tokens;
    };
    let label = &tokens[..mark_at];
    let body = &tokens[mark_at + 1..];
    let numbers: Vec<_> = label.iter().filter(|token| token.has_digits()).collect();
    let is_label = match numbers[..] {
        [] => true,
        [Number(..) | Pair(.., '/')] => {
            // The 7 of `7 Kim: 6` may be a roll.
            let starts_with_roll = label.len() > 1 && label[0].has_digits();
            tokens[mark_at] != Mark('=') && !starts_with_roll
        }
        _ => false,
    };
    if is_label && has_digits(body) { body } else { tokens }
}
