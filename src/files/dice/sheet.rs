//! Reads a log with columns: a spreadsheet's export, or a table lined up with spaces.

use super::cause::{BadLine, Cause};
use super::columns::{RollColumns, SheetColumns};
use super::comments::{Comments, without_comment};
use super::findings::Findings;
use super::header::Header;
use super::line::{Habits, RollFormat};
use super::mangled::{is_mangled_roll, starts_with_error_cell, true_cause};
use super::numbers::{has_digit, is_number, plain_roll, roll_of, whole_number};
use super::rows::{RowReader, SheetRow};
use super::titles;
use crate::engine::Roll;

/// A last row that starts with one of these sums up the others.
const SUMMARIES: [&str; 8] =
    ["total", "totals", "grand total", "sum", "average", "avg", "mean", "count"];

pub(super) struct Sheet {
    header: Header,
    comments: Comments,
    roll_columns: RollColumns,
    total_column: Option<usize>,
    /// The rows start with a name, so `#1` there is a name too, and no comment.
    starts_with_names: bool,
    /// The roll columns in words, for the note.
    origin: String,
}

impl Sheet {
    pub(super) fn new(
        header: Header,
        comments: Comments,
        columns: &SheetColumns,
        roll_columns: RollColumns,
    ) -> Self {
        let indexes = roll_columns.indexes();
        let labels: Vec<_> = indexes.iter().map(|&index| columns.all[index].label()).collect();
        let origin = match &labels[..] {
            [first, second] => format!("from columns {first} and {second}"),
            [first, .., last] => format!("from columns {first} to {last}, row by row"),
            _ => format!("from column {}", labels.concat()),
        };
        let starts_with_names = indexes[0] > 0 && !columns.all[0].has_numbers();
        let total_column = columns.find_totals(&roll_columns);
        Self { header, comments, roll_columns, total_column, starts_with_names, origin }
    }

    fn format(&self) -> RollFormat {
        self.roll_columns.format()
    }

    pub(super) fn read(self, text: &str) -> Result<Findings, BadLine> {
        let mut findings = Findings::new(self.format());
        let mut reader = RowReader::new(text, self.header.delimiter, self.comments);
        let mut row = SheetRow::default();
        // Unused rows and sums may end a sheet, but not stand within it.
        let mut bad_unless_last = None;
        while reader.read(&mut row) {
            if row.line == self.header.line || self.is_comment(&row) || titles::is_blank(row.text) {
                continue;
            }
            if row.line < self.header.line {
                self.skip_title(&row, &mut findings)?;
                continue;
            }
            let count_before = findings.rolls.len();
            let Err(cause) = self.read_row(&row, &mut findings.rolls) else {
                if let Some(bad_line) = bad_unless_last {
                    return Err(bad_line);
                }
                findings.found_rolls_on(row.line);
                continue;
            };
            findings.rolls.truncate(count_before);
            if self.header.is_repeated_by(&row) {
                bad_unless_last = None;
            } else if !self.holds_no_roll(&row, &findings) {
                let first_bad = bad_unless_last.unwrap_or(BadLine::new(row.line, row.text, cause));
                if !self.may_end_the_sheet(&row) {
                    return Err(first_bad);
                }
                bad_unless_last = Some(first_bad);
            }
            findings.skip(row.text);
        }
        if self.is_tally(&findings.rolls) {
            return Err(BadLine::new(self.header.line, &self.header.text, Cause::Tally));
        }
        findings.origin = Some(self.origin);
        Ok(findings)
    }

    fn is_comment(&self, row: &SheetRow) -> bool {
        if !self.comments.is_whole_line(row.text) {
            return false;
        }
        let first = row.cell(0);
        let is_name =
            matches!(first.as_bytes(), [b'#', b'0'..=b'9', ..]) && !first.contains(['-', '/', ':']);
        let is_row = self.starts_with_names && is_name && row.len() >= self.header.width();
        !is_row
    }

    fn skip_title(&self, row: &SheetRow, findings: &mut Findings) -> Result<(), BadLine> {
        let line = self.comments.strip(row.text);
        if titles::may_hold_roll(line, self.format()) {
            let may_be_title = titles::is_title(line) || !has_digit(line);
            if self.format() != RollFormat::Pairs || !may_be_title {
                return Err(BadLine::new(row.line, row.text, Cause::AboveHeader));
            }
            findings.doubt(line);
        }
        findings.skip(row.text);
        Ok(())
    }

    fn read_row(&self, row: &SheetRow, rolls: &mut Vec<Roll>) -> Result<(), Cause> {
        if is_summary(row) {
            return Err(Cause::EarlySummary);
        }
        if let Some(roll) = self.roll_added_by_hand(row) {
            rolls.push(roll);
            return Ok(());
        }
        if self.header.is_missing() && row.filled_len() > self.header.width() {
            return Habits::of(self.format()).read(self.comments.strip(row.text), rolls);
        }
        let count_before = rolls.len();
        match &self.roll_columns {
            RollColumns::Dice(columns) => rolls.push(dice_in(row, *columns, &self.header)?),
            RollColumns::Whole(columns, _) => {
                for &column in columns {
                    self.read_cell(row, column, rolls)?;
                }
            }
        }
        match rolls[count_before..] {
            [] if row.len() <= self.roll_columns.indexes()[0] => Err(Cause::ShortRow),
            [] => Err(Cause::MissingDice),
            [roll] => self.check_total(row, roll),
            _ => Ok(()),
        }
    }

    /// A plain roll that ignores the columns.
    fn roll_added_by_hand(&self, row: &SheetRow) -> Option<Roll> {
        let line = self.comments.strip(row.text);
        let is_out_of_shape = row.len() == 1
            || !line.contains(self.header.delimiter)
            || (self.header.is_missing() && row.len() != self.header.width());
        if is_out_of_shape && self.format() == RollFormat::Pairs { plain_roll(line) } else { None }
    }

    fn read_cell(&self, row: &SheetRow, column: usize, rolls: &mut Vec<Roll>) -> Result<(), Cause> {
        let is_last = column + 1 == self.header.width();
        let cell = if is_last { row.rest_from(column) } else { row.cell(column).into() };
        let cell = without_comment(&cell);
        if cell.is_empty() {
            return Ok(());
        }
        if starts_with_error_cell(cell) {
            return Err(Cause::ErrorCell);
        }
        Habits::of(self.format()).read(cell, rolls).map_err(|cause| true_cause(cell, cause))
    }

    fn check_total(&self, row: &SheetRow, roll: Roll) -> Result<(), Cause> {
        let Some(column) = self.total_column else {
            return Ok(());
        };
        match whole_number(without_comment(row.cell(column))) {
            Some(total) if total != u32::from(roll.total()) => Err(Cause::BadSum),
            _ => Ok(()),
        }
    }

    /// A title, a row of units under the header, a heading, or a remark beside empty dice.
    fn holds_no_roll(&self, row: &SheetRow, findings: &Findings) -> bool {
        let line = self.comments.strip(row.text);
        let is_title = (self.header.is_missing() || row.len() == 1)
            && findings.has_room_for_title()
            && !titles::may_hold_roll(line, self.format());
        if is_title || findings.repeats_a_title(row.text) {
            return true;
        }
        if !titles::is_only_words(line) || row.cells().any(is_mangled_roll) {
            return false;
        }
        let is_units = findings.has_room_for_title() && !has_digit(line);
        let is_remark = self.has_no_dice(row) && row.len() > 1;
        let filled_count = row.cells().filter(|cell| !cell.is_empty()).count();
        let is_one_phrase = filled_count == 1 || self.header.is_spaced();
        is_units || is_remark || (is_one_phrase && titles::is_heading(line))
    }

    fn has_no_dice(&self, row: &SheetRow) -> bool {
        self.roll_columns.indexes().iter().all(|&column| row.cell(column).is_empty())
    }

    /// A sum, or a numbered row that was never filled in.
    fn may_end_the_sheet(&self, row: &SheetRow) -> bool {
        let is_unused = |cell: &str| cell == "0" || titles::is_only_words(cell);
        let is_unused_row = row.len() >= self.header.width()
            && self.has_no_dice(row)
            && (is_number(row.cell(0)) || is_unused(row.cell(0)))
            && row.cells().skip(1).all(is_unused);
        is_summary(row) || is_unused_row
    }

    /// The totals 2 to 12 in order are a table of how often each came.
    fn is_tally(&self, rolls: &[Roll]) -> bool {
        let totals = rolls.iter().map(|roll| roll.total());
        self.format() == RollFormat::Totals && !self.header.is_missing() && totals.eq(2..=12)
    }
}

pub(super) fn is_summary(row: &SheetRow) -> bool {
    let label = row.cell(0).trim_end_matches(':');
    SUMMARIES.iter().any(|summary| label.eq_ignore_ascii_case(summary))
}

/// The roll in a row that has a column for each die.
pub(super) fn dice_in(row: &SheetRow, columns: [usize; 2], header: &Header) -> Result<Roll, Cause> {
    if row.len() <= columns[1] {
        return Err(Cause::ShortRow);
    }
    let cells = columns.map(|column| without_comment(row.cell(column)));
    let roll = match cells.map(whole_number) {
        [Some(first), Some(second)] => roll_of(first, second)?,
        _ if cells == ["", ""] => return Err(Cause::MissingDice),
        _ => return Err(Cause::MissingDie),
    };
    // An extra cell further left would have pushed the second die into the next column.
    let next = whole_number(row.cell(columns[1] + 1));
    let is_next_a_die = matches!(next, Some(1..=6)) && next != Some(roll.total().into());
    if is_next_a_die && may_have_extra_cell_before(columns[0], row, header) {
        return Err(Cause::LongRow);
    }
    Ok(roll)
}

fn may_have_extra_cell_before(column: usize, row: &SheetRow, header: &Header) -> bool {
    if row.filled_len() <= header.width() || row.text.contains('#') {
        return false;
    }
    // Where spaces part the cells, words to the right alone account for a long row.
    let has_words_before = row.cells().take(column).any(|cell| cell.contains(char::is_alphabetic));
    !header.is_spaced() || has_words_before || row.cells().all(is_number)
}
