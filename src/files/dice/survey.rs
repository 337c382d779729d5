//! Looks over the first lines of a list, to learn how it writes its rolls.

use super::cause::{BadLine, Cause};
use super::comments::Comments;
use super::line::{Habits, RollFormat, without_label};
use super::numbers::is_plain_roll;
use super::titles::is_title;
use super::tokens::Token::{self, Number, Pair};
use super::tokens::{has_digits, tokens};

/// A line with this many numbers is no row of a sheet.
const LONG_RUN: usize = 8;

/// Whether there are only plain rolls, under any titles. In a short file those could outvote them.
pub(super) fn is_plain_list(text: &str, comments: Comments) -> bool {
    let lines: Vec<_> = comments.written_lines(text).map(|(_, line)| line).collect();
    let Some(first_roll) = lines.iter().position(|line| is_plain_roll(line)) else {
        return false;
    };
    let (above, below) = lines.split_at(first_roll);
    // One title may happen to read as dice, but two such lines are rolls.
    let read_as_dice = above.iter().filter(|line| RollFormat::Pairs.can_read(line)).count();
    read_as_dice <= 1
        && above.iter().all(|line| is_title(line))
        && below.iter().all(|line| is_plain_roll(line) || above.contains(line))
}

/// The habits under which the most lines can be read.
pub(super) fn habits(text: &str, comments: Comments) -> Result<Habits, BadLine> {
    let lines: Vec<_> = comments.written_lines(text).collect();
    let mut survey = Survey::default();
    for (_, line) in &lines {
        survey.count(line);
    }
    let mut best = survey.habits(RollFormat::Pairs);
    let mut most_votes = 0;
    for format in RollFormat::LEAST_LIKELY_FIRST {
        let habits = survey.habits(format);
        let votes = lines.iter().filter(|(_, line)| votes_for(habits, line)).count();
        if votes >= most_votes {
            best = habits;
            most_votes = votes;
        }
    }
    if best.format == RollFormat::Totals && !survey.has_more_than_six {
        for (number, line) in lines {
            if lone_numbers(line).len() > 1 {
                return Err(BadLine::new(number, line, Cause::DiceOrTotals));
            }
        }
    }
    Ok(best)
}

fn votes_for(habits: Habits, line: &str) -> bool {
    if habits.format != RollFormat::Pairs && RollFormat::Pairs.can_read(line) {
        return false;
    }
    // `3,7` is more likely a slip of the finger than two totals, unless it is written `[3,7]`.
    if habits.format == RollFormat::Totals
        && let [first, second] = lone_numbers(line)[..]
        && !(line.contains('[') && first.max(second) > 6)
    {
        return false;
    }
    habits.check(line).is_ok()
}

/// The numbers after any label that are not joined in pairs.
fn lone_numbers(line: &str) -> Vec<u32> {
    let lower = line.to_lowercase();
    let mut numbers = Vec::new();
    for token in without_label(&tokens(&lower)) {
        if let Number(value, _) = *token {
            numbers.push(value);
        }
    }
    numbers
}

#[derive(Default)]
struct Survey {
    lines_with_numbers: usize,
    lines_with_words_first: usize,
    lines_with_slashes: usize,
    has_hyphened_pair: bool,
    has_chain: bool,
    has_more_than_six: bool,
    /// A long run of numbers has a 1, which is no total.
    has_run_of_dice: bool,
}

impl Survey {
    fn count(&mut self, line: &str) {
        let lower = line.to_lowercase();
        let tokens = tokens(&lower);
        if !has_digits(&tokens) {
            return;
        }
        self.lines_with_numbers += 1;
        if tokens.iter().take_while(|token| !token.has_digits()).any(Token::is_word) {
            self.lines_with_words_first += 1;
        }
        if tokens.iter().any(Token::is_slashed_pair) {
            self.lines_with_slashes += 1;
        }
        self.has_hyphened_pair |= tokens.iter().any(|token| matches!(token, Pair(.., '-')));
        self.has_chain |= tokens.iter().any(|token| matches!(token, Number(7..=66, "-")));
        let numbers = lone_numbers(line);
        self.has_more_than_six |= numbers.iter().any(|number| (7..=12).contains(number));
        self.has_run_of_dice |= numbers.len() >= LONG_RUN && numbers[1..].contains(&1);
    }

    fn habits(&self, format: RollFormat) -> Habits {
        let is_most = |lines: usize| lines * 2 > self.lines_with_numbers;
        Habits {
            format,
            is_worded: is_most(self.lines_with_words_first) && self.lines_with_words_first > 1,
            has_slashes: is_most(self.lines_with_slashes) && !self.has_hyphened_pair,
            has_chains: self.has_chain,
            is_stream: self.has_run_of_dice && !self.has_more_than_six,
        }
    }
}
