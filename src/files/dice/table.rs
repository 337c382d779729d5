//! A log with columns: a spreadsheet's export, or a table lined up with spaces.

use super::columns::{Columns, Place, without_comment};
use super::header::Header;
use super::line::{self, Cause, Kind, Style, number, plain_roll};
use super::reading::{Fault, Reading};
use super::rows::{Row, Rows, SPACES};
use super::titles::{self, Comments, MANGLED};
use crate::engine::Roll;

const SHORT_ROW: Cause = "has fewer cells than the header";
const LONG_ROW: Cause = "has more cells than the header, so its dice are in doubt";
const NO_DIE: Cause = "lacks a number for one of the dice";
const NO_DICE: Cause = "has no dice; fill them in, or put # before the row";
const GRID: Cause = "heads several columns of rolls, which may run across or down; \
     put them in one column, or put # before this line to read across";
const TALLY: Cause = "heads a count of each total, which doesn't tell the order of the rolls";

/// A last row that starts with one of these sums up the others.
const SUMMARIES: [&str; 8] =
    ["total", "totals", "grand total", "sum", "average", "avg", "mean", "count"];

pub(super) struct Table {
    header: Header,
    comments: Comments,
    place: Place,
    total: Option<usize>,
    /// The rows start with a name, so `#1` there is a name too, and no comment.
    starts_with_names: bool,
    origin: String,
}

impl Table {
    /// `None` if the text is a list.
    pub(super) fn find(
        headers: Vec<Header>,
        text: &str,
        comments: Comments,
    ) -> Result<Option<Self>, Fault> {
        for header in headers {
            let fault = Fault::new(header.line, &header.text, "");
            match Self::under(header, text, comments) {
                Ok(None) => {}
                Ok(table) => return Ok(table),
                Err(cause) => return Err(Fault { cause: fault.cause + cause, ..fault }),
            }
        }
        Ok(None)
    }

    fn under(mut header: Header, text: &str, comments: Comments) -> Result<Option<Self>, Cause> {
        let sample = sample(&header, text, comments);
        header.allow_for_row_names(&sample.rows);
        let width = header.titles.len();
        let columns = Columns::new(&header.titles, &sample.rows);
        let fitting = sample.rows.iter().filter(|row| header.fits(row)).count();
        let place = if fitting * 2 > sample.rows.len() + sample.single_cells {
            if header.is_comment {
                columns.named_dice_with_faces()?
            } else {
                columns.place(&sample.rows)?
            }
        } else if header.is_comment || sample.rows.is_empty() {
            None
        } else if header.delimiter == SPACES {
            columns.named_dice().unwrap_or(None).filter(|place| match *place {
                Place::Dice(dice) => {
                    sample.rows.iter().all(|row| dice_in(&header, row, dice).is_ok())
                }
                _ => false,
            })
        } else {
            columns.named_dice()?
        };
        let Some(place) = place else {
            let is_real = header.line > 0 && !header.is_comment && header.delimiter != SPACES;
            let is_grid = is_real && fitting == sample.rows.len() && columns.is_grid(&sample.rows);
            return if is_grid { Err(GRID) } else { Ok(None) };
        };
        if header.holds_roll(&place) {
            return Ok(None);
        }

        let names: Vec<_> = place.columns().iter().map(|&index| columns.0[index].shown()).collect();
        let origin = match &names[..] {
            [first, second] => format!("from columns {first} and {second}"),
            [first, .., last] => format!("from columns {first} to {last}, row by row"),
            _ => format!("from column {}", names.concat()),
        };
        let starts_with_names = width > 1 && !columns.0[0].has_numbers() && place.columns()[0] > 0;
        let total = columns.total(&place);
        Ok(Some(Self { header, comments, place, total, starts_with_names, origin }))
    }

    pub(super) fn read(self, text: &str) -> Result<Reading, Fault> {
        let mut reading = Reading::new(self.place.kind());
        let mut rows = Rows::new(text, self.header.delimiter, self.comments);
        let mut row = Row::default();
        // Unused rows and sums may end a table, but not stand within it.
        let mut fault_unless_last = None;
        while rows.read(&mut row) {
            if row.line == self.header.line || self.is_comment(&row) || titles::is_blank(row.text) {
                continue;
            }
            if row.line < self.header.line {
                let line = self.comments.strip(row.text);
                if titles::may_hold_roll(line, self.place.kind()) {
                    if self.place.kind() != Kind::Pairs
                        || !titles::is_title(line) && line.contains(|c: char| c.is_ascii_digit())
                    {
                        let cause =
                            "may hold a roll, but stands above the header; put # before a title";
                        return Err(Fault::new(row.line, row.text, cause));
                    }
                    reading.doubt(line);
                }
                reading.skip(row.text);
                continue;
            }
            let before = reading.rolls.len();
            let Err(cause) = self.read_row(&row, &mut reading.rolls) else {
                if let Some(fault) = fault_unless_last {
                    return Err(fault);
                }
                reading.took(row.line);
                continue;
            };
            reading.rolls.truncate(before);
            if self.header.is_repeated_by(&row) {
                fault_unless_last = None;
            } else if !self.holds_no_roll(&row, &reading) {
                let fault = Fault::new(row.line, row.text, cause);
                if !self.may_end_the_table(&row) {
                    return Err(fault_unless_last.unwrap_or(fault));
                }
                fault_unless_last.get_or_insert(fault);
            }
            reading.skip(row.text);
        }
        let totals = reading.rolls.iter().map(|roll| roll.total());
        if self.place.kind() == Kind::Totals && self.header.line > 0 && totals.eq(2..=12) {
            return Err(Fault::new(self.header.line, &self.header.text, TALLY));
        }
        reading.origin = Some(self.origin);
        Ok(reading)
    }

    fn is_comment(&self, row: &Row) -> bool {
        if !self.comments.is_whole_line(row.text) {
            return false;
        }
        let is_name = matches!(row.cell(0).as_bytes(), [b'#', b'0'..=b'9', ..])
            && !row.cell(0).contains(['-', '/', ':']);
        !(self.starts_with_names && is_name && row.len() >= self.header.titles.len())
    }

    fn read_row(&self, row: &Row, rolls: &mut Vec<Roll>) -> Result<(), Cause> {
        let before = rolls.len();
        let width = self.header.titles.len();
        let kind = self.place.kind();
        let is_out_of_shape = row.len() == 1
            || !self.comments.strip(row.text).contains(self.header.delimiter)
            || self.header.line == 0 && row.len() != width;
        if is_summary(row) {
            return Err("sums up the rolls, but more follow it");
        }
        if is_out_of_shape && kind == Kind::Pairs {
            // Someone has added a roll by hand.
            let line = self.comments.strip(row.text);
            if let Some(roll) = plain_roll(line) {
                rolls.push(roll);
                return Ok(());
            }
        }
        if self.header.line == 0 && row.filled_len() > width {
            return Style::of(kind).read(self.comments.strip(row.text), rolls);
        }
        match &self.place {
            Place::Dice(columns) => rolls.push(dice_in(&self.header, row, *columns)?),
            Place::Rolls(columns, _) => {
                for &column in columns {
                    read_cell(without_comment(&row.value(column, width)), kind, rolls)?;
                }
            }
        }
        let total = self.total.and_then(|column| number(without_comment(row.cell(column))));
        match rolls[before..] {
            [] if row.len() <= self.place.columns()[0] => Err(SHORT_ROW),
            [] => Err(NO_DICE),
            [roll] if total.is_some_and(|total| total != u32::from(roll.total())) => {
                Err(line::BAD_SUM)
            }
            _ => Ok(()),
        }
    }

    /// A row of units under the header, a heading, or a remark beside empty dice.
    fn holds_no_roll(&self, row: &Row, reading: &Reading) -> bool {
        let line = self.comments.strip(row.text);
        let is_title = (self.header.line == 0 || row.len() == 1)
            && reading.has_room_for_title()
            && !titles::may_hold_roll(line, self.place.kind());
        if is_title || reading.repeats_a_title(row.text) {
            return true;
        }
        if !titles::is_only_words(line) || row.cells().any(titles::is_mangled_roll) {
            return false;
        }
        let filled = row.cells().filter(|cell| !cell.is_empty()).count();
        let has_digits = line.contains(|c: char| c.is_ascii_digit());
        self.has_no_dice(row) && row.len() > 1
            || reading.has_room_for_title() && !has_digits
            || (filled == 1 || self.header.delimiter == SPACES) && titles::is_heading(line)
    }

    fn has_no_dice(&self, row: &Row) -> bool {
        self.place.columns().iter().all(|&column| row.cell(column).is_empty())
    }

    /// A sum, or a numbered row that was never filled in.
    fn may_end_the_table(&self, row: &Row) -> bool {
        let is_numbering = |cell: &str| number(cell).is_some();
        let is_unused = |(column, cell): (usize, &str)| {
            column == 0 && is_numbering(cell) || cell == "0" || titles::is_only_words(cell)
        };
        let is_whole = row.len() >= self.header.titles.len();
        is_summary(row)
            || is_whole && self.has_no_dice(row) && row.cells().enumerate().all(is_unused)
    }
}

fn is_summary(row: &Row) -> bool {
    let label = row.cell(0).trim_end_matches(':');
    SUMMARIES.iter().any(|summary| label.eq_ignore_ascii_case(summary))
}

fn read_cell(cell: &str, kind: Kind, rolls: &mut Vec<Roll>) -> Result<(), Cause> {
    if cell.is_empty() {
        return Ok(());
    }
    if titles::starts_with_error_cell(cell) {
        return Err("has a spreadsheet's error in place of its roll");
    }
    Style::of(kind).read(cell, rolls).map_err(|cause| {
        let is_mangled = titles::is_mangled_roll(cell) || titles::is_dice_like_date(cell);
        if is_mangled { MANGLED } else { cause }
    })
}

/// The first rows under a header.
struct Sample<'a> {
    rows: Vec<Row<'a>>,
    /// How many lines with numbers were not cut into cells at all.
    single_cells: usize,
}

fn sample<'a>(header: &Header, text: &'a str, comments: Comments) -> Sample<'a> {
    let mut sample = Sample { rows: Vec::new(), single_cells: 0 };
    let mut rows = Rows::new(text, header.delimiter, comments);
    let mut row = Row::default();
    while rows.read(&mut row) {
        let is_data = row.line > header.line
            && !comments.is_whole_line(row.text)
            && row.text.contains(|c: char| c.is_ascii_digit())
            && !header.is_repeated_by(&row)
            && !is_summary(&row);
        let is_title = || header.line == 0 && titles::is_only_words(row.text);
        if !is_data || is_title() {
            continue;
        }
        match row.len() {
            // Someone has added a roll by hand, which tells nothing about the columns.
            0 | 1
                if header.line > 0
                    && (header.delimiter != SPACES || header.titles.len() > 2)
                    && sample.rows.last().is_some_and(|last| header.fits(last))
                    && plain_roll(comments.strip(row.text)).is_some() => {}
            0 | 1 => sample.single_cells += 1,
            _ => sample.rows.push(row.clone()),
        }
    }
    sample
}
fn dice_in(header: &Header, row: &Row, columns: [usize; 2]) -> Result<Roll, Cause> {
    if row.len() <= columns[1] {
        return Err(SHORT_ROW);
    }
    let cells = columns.map(|column| without_comment(row.cell(column)));
    let roll = match cells.map(number) {
        [Some(first), Some(second)] => line::pair(first, second)?,
        _ if cells == ["", ""] => return Err(NO_DICE),
        _ => return Err(NO_DIE),
    };
    // An extra cell further left would have pushed the dice along.
    let next = number(row.cell(columns[1] + 1));
    let is_next_a_die = matches!(next, Some(1..=6)) && next != Some(roll.total().into());
    let is_long = row.filled_len() > header.titles.len() && !row.text.contains('#');
    let has_words_before =
        (0..columns[0]).any(|column| row.cell(column).contains(char::is_alphabetic));
    let may_be_pushed = header.delimiter != SPACES
        || has_words_before
        || row.cells().all(|cell| number(cell).is_some());
    if is_long && is_next_a_die && may_be_pushed { Err(LONG_ROW) } else { Ok(roll) }
}
