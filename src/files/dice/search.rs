//! Tries each possible header against the rows under it, to learn whether a log is a sheet.

use super::cause::{BadLine, Cause};
use super::columns::{RollColumns, SheetColumns};
use super::comments::Comments;
use super::header::{Header, is_name_with_range};
use super::numbers::{has_digit, is_plain_roll};
use super::rows::{RowReader, SheetRow};
use super::sheet::{Sheet, dice_in, is_summary};
use super::titles::is_only_words;

/// The sheet under the first header that has rolls under it. `None` if the text is a list.
pub(super) fn find_sheet(
    headers: Vec<Header>,
    text: &str,
    comments: Comments,
) -> Result<Option<Sheet>, BadLine> {
    for mut header in headers {
        let sample = Sample::under(&header, text, comments);
        header.allow_for_row_numbers(&sample.rows);
        let columns = SheetColumns::new(&header.names, &sample.rows);
        let found = roll_columns(&header, &sample, &columns)
            .map_err(|cause| BadLine::new(header.line, &header.text, cause))?;
        if let Some(rolls) = found
            && !is_first_row(&header, &rolls)
        {
            return Ok(Some(Sheet::new(header, comments, &columns, rolls)));
        }
    }
    Ok(None)
}

/// The less sure it is that a line is a header, the more its columns must prove.
fn roll_columns(
    header: &Header,
    sample: &Sample,
    columns: &SheetColumns,
) -> Result<Option<RollColumns>, Cause> {
    let fitting = sample.rows.iter().filter(|row| header.fits(row)).count();
    let most_fit = fitting * 2 > sample.rows.len() + sample.uncut_lines;
    if sample.rows.is_empty() || (header.is_comment && !most_fit) {
        return Ok(None);
    }
    if header.is_comment {
        let has_faces = |&index: &usize| columns.all[index].share_of_faces() >= 0.5;
        return Ok(columns.named_dice()?.filter(|dice| dice.indexes().iter().all(has_faces)));
    }
    if header.is_spaced() && !most_fit {
        // Notes with spaces make the rows uneven, which does no harm to the right of the dice.
        let Ok(Some(RollColumns::Dice(dice))) = columns.named_dice() else {
            return Ok(None);
        };
        let are_in_place = sample.rows.iter().all(|row| dice_in(row, dice, header).is_ok());
        return Ok(are_in_place.then_some(RollColumns::Dice(dice)));
    }
    let found = if most_fit { columns.find_rolls()? } else { columns.named_dice()? };
    let is_surely_a_header =
        !header.is_missing() && !header.is_spaced() && fitting == sample.rows.len();
    if found.is_none() && is_surely_a_header && columns.is_grid() {
        return Err(Cause::Grid);
    }
    Ok(found)
}

/// Whether the supposed header has a roll where the rows have theirs.
fn is_first_row(header: &Header, rolls: &RollColumns) -> bool {
    let &[index] = rolls.indexes() else {
        return false;
    };
    let name = &header.names[index];
    rolls.format().can_read(name) && !is_name_with_range(name)
}

/// The first lines with numbers under a header.
#[derive(Default)]
struct Sample<'a> {
    rows: Vec<SheetRow<'a>>,
    /// How many of them lack the delimiter.
    uncut_lines: usize,
}

impl<'a> Sample<'a> {
    fn under(header: &Header, text: &'a str, comments: Comments) -> Self {
        let mut sample = Self::default();
        let mut reader = RowReader::new(text, header.delimiter, comments);
        let mut row = SheetRow::default();
        while reader.read(&mut row) {
            if !is_data(&row, header, comments) {
                continue;
            }
            if row.len() > 1 {
                sample.rows.push(row.clone());
            } else if !sample.is_added_by_hand(comments.strip(row.text), header) {
                sample.uncut_lines += 1;
            }
        }
        sample
    }

    /// A plain roll after a proper row tells nothing about the columns.
    fn is_added_by_hand(&self, line: &str, header: &Header) -> bool {
        // Any title of two words fits a row such as `2-4 5-3`.
        let is_weak = header.is_missing() || (header.is_spaced() && header.width() == 2);
        !is_weak && is_plain_roll(line) && self.rows.last().is_some_and(|row| header.fits(row))
    }
}

fn is_data(row: &SheetRow, header: &Header, comments: Comments) -> bool {
    let is_title = header.is_missing() && is_only_words(row.text);
    row.line > header.line
        && has_digit(row.text)
        && !is_title
        && !comments.is_whole_line(row.text)
        && !header.is_repeated_by(row)
        && !is_summary(row)
}
