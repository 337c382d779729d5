//! Reads a log with no columns: one roll or several on each line, perhaps with a name or a note.

use super::cause::{BadLine, Cause};
use super::comments::Comments;
use super::findings::Findings;
use super::line::{Habits, RollFormat};
use super::mangled::{is_dice_like_date, true_cause};
use super::meaning::ColumnMeaning;
use super::numbers::plain_roll;
use super::titles;

pub(super) fn read(text: &str, habits: Habits, comments: Comments) -> Result<Findings, BadLine> {
    let mut reader = ListReader {
        habits,
        findings: Findings::new(habits.format),
        follows_blank_line: false,
        has_several_on_a_line: false,
        has_other_text: false,
    };
    for (number, line) in (1..).zip(text.lines()) {
        let line = comments.strip(line);
        reader.take(number, line).map_err(|cause| BadLine::new(number, line, cause))?;
    }
    let mut findings = reader.findings;
    if findings.rolls.is_empty()
        && let Some(bad_line) = why_no_rolls(text, habits, comments)
    {
        return Err(bad_line);
    }
    if reader.has_several_on_a_line {
        findings.origin = Some("from lines that hold several".to_owned());
    } else if reader.has_other_text {
        findings.origin = Some("from among other text".to_owned());
    }
    Ok(findings)
}

/// Every line was taken for a title, so one of them is blamed.
fn why_no_rolls(text: &str, habits: Habits, comments: Comments) -> Option<BadLine> {
    for (number, line) in comments.written_lines(text) {
        if is_dice_like_date(line) {
            return Some(BadLine::new(number, line, Cause::TurnedIntoDate));
        }
    }
    let (number, line) = comments.written_lines(text).next()?;
    let cause = habits.check(line).err().unwrap_or(Cause::TitleOrRoll);
    Some(BadLine::new(number, line, format!("{cause}; the file holds no rolls")))
}

struct ListReader {
    habits: Habits,
    findings: Findings,
    follows_blank_line: bool,
    has_several_on_a_line: bool,
    has_other_text: bool,
}

impl ListReader {
    fn take(&mut self, number: usize, line: &str) -> Result<(), Cause> {
        if self.habits.format == RollFormat::Pairs
            && let Some(roll) = plain_roll(line)
        {
            self.findings.rolls.push(roll);
        } else if titles::is_blank(line) {
            self.follows_blank_line = true;
            return Ok(());
        } else if let Err(cause) = self.read_rolls(number, line) {
            if !self.may_skip(line) {
                return Err(true_cause(line, cause));
            }
            self.skip(line);
        }
        self.follows_blank_line = false;
        Ok(())
    }

    fn read_rolls(&mut self, number: usize, line: &str) -> Result<(), Cause> {
        if self.words_would_be_a_title() && self.may_be_title(line) {
            self.habits.check(line)?;
            return Err(Cause::TitleOrRoll);
        }
        let count_before = self.findings.rolls.len();
        self.habits.read(line, &mut self.findings.rolls)?;
        self.findings.found_rolls_on(number);
        self.has_several_on_a_line |= self.findings.rolls.len() > count_before + 1;
        self.has_other_text |= self.habits.format == RollFormat::Pairs;
        Ok(())
    }

    /// Whether we are above the first roll of a log whose dice have no words before them.
    fn words_would_be_a_title(&self) -> bool {
        self.findings.rolls.is_empty()
            && self.habits.format == RollFormat::Pairs
            && !self.habits.is_worded
    }

    fn may_be_title(&self, line: &str) -> bool {
        titles::may_be_title(line) || (!self.habits.has_slashes && titles::may_be_dated_title(line))
    }

    fn may_skip(&self, line: &str) -> bool {
        if !self.findings.rolls.is_empty() {
            // Among the rolls, stray words may be a roll gone wrong, so a heading needs a sign.
            return self.findings.repeats_a_title(line)
                || titles::is_heading(line)
                || (self.expects_heading() && titles::is_only_words(line));
        }
        let is_title = if self.words_would_be_a_title() {
            titles::is_title(line)
        } else {
            !titles::may_hold_roll(line, self.habits.format)
        };
        is_title && self.findings.has_room_for_title()
    }

    /// A file that opens with a title may have another after a break. If that title is a
    /// shooter's name, the next name may follow a 7.
    fn expects_heading(&self) -> bool {
        let Some(title) = self.findings.titles.last() else {
            return false;
        };
        let follows_break = self.follows_blank_line || self.has_several_on_a_line;
        let follows_seven = self.habits.format == RollFormat::Totals
            && self.findings.rolls.last().is_some_and(|roll| roll.total() == 7);
        follows_break || (follows_seven && ColumnMeaning::of(title) == ColumnMeaning::Unknown)
    }

    fn skip(&mut self, line: &str) {
        if self.findings.rolls.is_empty() && titles::may_hold_roll(line, self.habits.format) {
            self.findings.doubt(line);
        }
        self.findings.skip(line);
    }
}
