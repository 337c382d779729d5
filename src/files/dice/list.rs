//! A log with no header. Its first lines decide what the numbers of a line are.

use super::error::{BadLine, Cause};
use super::line::{self, Item, Line, Number};
use super::names::Name;
use super::rolls::{MAX_TITLES, Rolls};
use crate::files::plain_text;

/// This many lines decide the shape.
const SAMPLE_LINES: usize = 1000;
const SAMPLE_BYTES: usize = 256 * 1024;

/// What the numbers of a line are, where no mark joins them in pairs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// The two dice, and perhaps their total: `3 4` or `3,4,7`.
    Dice,
    /// One die after another: `3 4 5 2 6 6 1 2`.
    SingleDice,
    /// Each is a roll, as a total or packed: `6 8 7` or `34 52`.
    Numbers,
}

pub(super) fn read(text: &str) -> Result<Rolls<'_>, BadLine<'_>> {
    if let Some(json) = text.lines().find(|line| line.trim_start().starts_with("{\"")) {
        return Err(Cause::LateJson.at(json));
    }
    let mut list = List::survey(text)?;
    for raw in text.lines() {
        list.read_line(raw).map_err(|cause| cause.at(raw))?;
    }
    Ok(list.rolls)
}

struct List<'a> {
    rolls: Rolls<'a>,
    shape: Shape,
    has_hash_numbers: bool,
    has_row_numbers: bool,
    /// Whether most lines have words before their rolls, as `Kim 3-4` has.
    has_names: bool,
}

impl<'a> List<'a> {
    fn survey(text: &'a str) -> Result<Self, BadLine<'a>> {
        let has_hash_numbers = line::is_numbered_with_hashes(text);
        let mut size = 0;
        let sample: Vec<_> = (text.lines())
            .map(|raw| (raw, content(raw, has_hash_numbers)))
            .filter(|(_, plain)| !plain.is_empty())
            .take(SAMPLE_LINES)
            .take_while(|(raw, _)| {
                size += raw.len();
                size - raw.len() < SAMPLE_BYTES
            })
            .collect();
        let mut lines: Vec<_> = (sample.iter().enumerate())
            .filter_map(|(index, (_, plain))| Some((index, Line::parse(plain).ok()?)))
            .filter(|(_, line)| !line.items.is_empty())
            .collect();
        let named = lines.iter().filter(|(_, line)| line.loose_words > 0).count();
        let has_names =
            lines.last().is_some_and(|(_, line)| line.loose_words > 0) && (named * 2 > lines.len());
        lines.retain(|(_, line)| has_names || line.loose_words == 0);

        let first = lines.first().map_or(0, |(index, _)| *index);
        if first > 0 && is_header_of(&sample[first - 1].1, &sample[first].1) {
            return Err(Cause::UnclearColumns.at(sample[first - 1].0));
        }
        let says_totals = sample[..first].iter().any(|(_, title)| Name::of(title) == Name::Total);
        let mut rows: Vec<_> = lines.iter().map(|(_, line)| line.items.as_slice()).collect();
        let at_first = |cause: Cause| cause.at(sample[first].0);
        let has_row_numbers = has_row_numbers(&rows).map_err(at_first)?;
        if has_row_numbers {
            rows = rows.iter().map(|row| &row[1..]).collect();
        }
        let shape = if says_totals { Shape::Numbers } else { shape_of(&rows).map_err(at_first)? };
        Ok(Self { rolls: Rolls::default(), shape, has_hash_numbers, has_row_numbers, has_names })
    }

    fn read_line(&mut self, raw: &'a str) -> Result<(), Cause> {
        if let Some(item) = self.plain_roll(raw) {
            return self.rolls.push(item, raw);
        }
        let text = content(raw, self.has_hash_numbers);
        if text.is_empty() {
            return Ok(());
        }
        if self.rolls.count() == 0 && self.is_title(&text)? {
            if text.contains(|letter: char| letter.is_ascii_digit()) && could_be_roll(&text) {
                self.rolls.doubtful_title.get_or_insert(text.clone());
            }
            self.rolls.skip_title(&text);
            return Ok(());
        }
        if self.rolls.titles().contains(&text) {
            self.rolls.skipped_lines += 1;
            return Ok(());
        }
        let line = Line::parse(&text)?;
        if line.items.is_empty() {
            check_heading(&text, &line)?;
            self.rolls.skipped_lines += 1;
            return Ok(());
        }
        if self.shape == Shape::Numbers && (line.loose_words > 1 && !self.has_names) {
            return Err(Cause::StrayWords);
        }
        if self.shape == Shape::Numbers && line.has_call && line.items.len() > 1 {
            return Err(Cause::StrayWords);
        }
        let items = match (self.has_row_numbers, line.items.as_slice()) {
            (false, items) => items,
            (true, [Item::Number(_), items @ ..]) if !items.is_empty() => items,
            (true, _) => return Err(Cause::NoRoll),
        };
        if self.rolls.count() == 0 {
            self.rolls.origin = self.origin(items);
        }
        push_items(&mut self.rolls, items, self.shape, raw)
    }

    /// This is a shortcut for the lines that large logs are made of: `3-4`, `roll 3 4` or `7`.
    fn plain_roll(&self, raw: &'a str) -> Option<Item<'a>> {
        let text = raw.strip_prefix("roll ").unwrap_or(raw);
        match (self.shape, text.as_bytes()) {
            _ if self.has_row_numbers => None,
            (Shape::Dice, [b'1'..=b'6', b'-' | b' ' | b',' | b';' | b'\t', b'1'..=b'6']) => {
                Some(Item::Dice(Number::parse(&text[..1])?, Number::parse(&text[2..])?))
            }
            (Shape::Numbers, [_] | [_, b'0'..=b'9']) => Number::parse(text).map(Item::Number),
            _ => None,
        }
    }

    /// A title has no roll in it, or has words before its numbers where the other lines have none.
    fn is_title(&self, text: &str) -> Result<bool, Cause> {
        if self.rolls.titles().len() == MAX_TITLES {
            return Ok(false);
        }
        let starts_with_word = text.trim_start_matches('"').starts_with(char::is_alphabetic);
        let line = match Line::parse(text) {
            Err(Cause::StrayWords | Cause::StrayNumber) if starts_with_word => {
                // A short text such as `x-3` is a mistyped roll.
                return Ok(text.len() > 5);
            }
            line => line?,
        };
        if line.items.is_empty() {
            return Ok(!line.has_call || text.split(' ').count() > 2);
        }
        if self.has_names || line.loose_words == 0 {
            let is_labelled_number =
                line.items.len() == 1 && !line.has_dice() && text.contains([':', ',']);
            return Ok(self.shape == Shape::Dice
                && is_labelled_number
                && text.split(' ').count() > 2);
        }
        let fits = push_items(&mut Rolls::default(), &line.items, self.shape, "").is_ok();
        let is_like_the_rolls = match self.shape {
            Shape::Numbers => fits,
            _ => line.has_dice() || line.items.len() == 2 && fits || !text.contains(' '),
        };
        if is_like_the_rolls && line.loose_words == 1 && !line::starts_with_month(text) {
            return Err(Cause::TitleOrRoll);
        }
        Ok(true)
    }

    fn origin(&self, items: &[Item]) -> Option<String> {
        let origin = match (self.shape, items) {
            _ if self.has_row_numbers => "from numbered rows",
            (Shape::SingleDice, _) => "from one die after another",
            (Shape::Dice, [Item::Number(_), _, _]) => "from columns 1 and 2",
            (Shape::Numbers, [_, _, ..]) => "from lines that hold several",
            _ => return None,
        };
        Some(origin.to_owned())
    }
}

/// Gives a line as plain text, without its comment or the empty cells of a spreadsheet's export.
fn content(raw: &str, has_hash_numbers: bool) -> String {
    let plain = plain_text(raw);
    let text = line::without_comment(plain.trim());
    if text.starts_with('#') && !has_hash_numbers && !line::is_spreadsheet_error(text) {
        return String::new();
    }
    text.trim_end_matches([',', ';', '\t', ' ']).to_owned()
}

fn could_be_roll(title: &str) -> bool {
    let is_pair = |part: &[u8]| matches!(part, [b'1'..=b'6', b'-' | b'/', b'1'..=b'6']);
    let has_pair = title.split([' ', ',']).any(|word| is_pair(word.as_bytes()));
    has_pair || line::is_date_like_dice(title) || !title.contains([' ', '-', '/'])
}

/// Among the rolls, a line without any is a heading only if it is written as one.
fn check_heading(text: &str, line: &Line) -> Result<(), Cause> {
    if line::is_date_like_dice(text) {
        return Err(Cause::TurnedIntoDate);
    }
    let is_stray_word = text.chars().all(char::is_lowercase) && !text.ends_with("day");
    if line.has_call || is_stray_word { Err(Cause::NoRoll) } else { Ok(()) }
}

/// A title with one cell for each cell of the first roll is a header, whose names are not known.
fn is_header_of(title: &str, first_roll: &str) -> bool {
    let is_sentence = title.contains(", ") && !first_roll.contains(", ");
    let has_same_cells = |delimiter: char| {
        let count = title.matches(delimiter).count();
        count > 0 && count == first_roll.matches(delimiter).count()
    };
    let words = title.split_whitespace().count();
    let has_same_words = words > 3 && words == first_roll.split_whitespace().count();
    let is_lower_case = title.starts_with(char::is_lowercase);
    !is_sentence && [',', ';', '\t', '|'].into_iter().any(has_same_cells)
        || has_same_words && is_lower_case
}

fn values(row: &[Item]) -> Vec<u32> {
    let value = |item: &Item| match item {
        Item::Number(number) => Some(number.value()),
        Item::Dice(..) => None,
    };
    row.iter().map_while(value).collect()
}

fn is_dice_and_total(row: &[Item]) -> bool {
    matches!(values(row)[..], [first @ 1..=6, second @ 1..=6, total] if first + second == total)
}

/// Rows are numbered if their first numbers count up by one, and could not be dice.
fn has_row_numbers(rows: &[&[Item]]) -> Result<bool, Cause> {
    let numbers: Vec<_> = rows.iter().filter_map(|row| values(row).first().copied()).collect();
    let counts_up = numbers.len() == rows.len()
        && numbers.first().is_some_and(|first| *first <= 1 || rows.len() > 6)
        && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
        && rows.iter().all(|row| row.len() > 1 && row.len() == rows[0].len());
    if !counts_up || rows.len() < 2 {
        return Ok(false);
    }
    if rows.iter().all(|row| is_dice_and_total(row)) {
        return Err(Cause::NumberOrDie);
    }
    let is_bad_dice = |row: &&&[Item]| !matches!(values(row)[..], [1..=6, 1..=6]);
    Ok(rows.iter().filter(is_bad_dice).count() > 1)
}

fn shape_of(rows: &[&[Item]]) -> Result<Shape, Cause> {
    let has_both_dice = |row: &&&[Item]| match row {
        [Item::Dice(..), ..] | [_, Item::Dice(..)] => true,
        _ => matches!(values(row)[..], [0..=9, 0..=9]) || is_dice_and_total(row),
    };
    let is_three_columns = |row: &&[Item]| matches!(values(row)[..], [1..=6, 1..=6, 2..=12]);
    // The first line breaks a tie.
    let votes = rows.iter().chain(rows.first()).filter(has_both_dice).count();
    if votes * 2 > rows.len() + 1 || rows.is_empty() {
        return Ok(Shape::Dice);
    }
    if rows.len() > 2 && rows.iter().all(is_three_columns) {
        return Err(Cause::DiceOrTotals);
    }
    let numbers: Vec<_> = rows.iter().flat_map(|row| values(row)).collect();
    if numbers.iter().any(|&number| number > 6) || rows.iter().all(|row| row.len() == 1) {
        return Ok(Shape::Numbers);
    }
    if numbers.contains(&1) && rows.iter().any(|row| row.len() >= 6) {
        return Ok(Shape::SingleDice);
    }
    Err(Cause::DiceOrTotals)
}

/// Takes the rolls of one line or cell.
fn push_items<'a>(
    rolls: &mut Rolls<'a>,
    mut items: &[Item],
    shape: Shape,
    line: &'a str,
) -> Result<(), Cause> {
    let length = items.len();
    while let [item, rest @ ..] = items {
        let is_first = items.len() == length;
        let (roll, rest) = match (shape, items) {
            (Shape::SingleDice, [Item::Number(a), Item::Number(b), rest @ ..]) => {
                (Item::Dice(*a, *b), rest)
            }
            (Shape::Dice, [Item::Number(a), Item::Number(b), rest @ ..])
                if is_first && length <= 3 =>
            {
                (Item::Dice(*a, *b), rest)
            }
            // A total may come before its dice: `8 (4-4)`.
            (_, [Item::Number(total), roll @ Item::Dice(a, b), rest @ ..])
                if a.value().checked_add(b.value()) == Some(total.value()) =>
            {
                (if shape == Shape::Numbers { *item } else { *roll }, rest)
            }
            // Among totals, `6-7` is a hand of two rolls.
            (Shape::Numbers, [Item::Dice(a, b), rest @ ..]) if a.value().max(b.value()) > 6 => {
                rolls.push(Item::Number(*a), line)?;
                (Item::Number(*b), rest)
            }
            (Shape::Numbers, _) => (*item, rest),
            (_, [Item::Number(_)]) if is_first => return Err(Cause::TotalAmongDice),
            (_, [Item::Number(_), ..]) => return Err(Cause::StrayNumber),
            _ => (*item, rest),
        };
        rolls.push(roll, line)?;
        items = rest;
        if let (Shape::Dice, [Item::Number(total), rest @ ..]) = (shape, items)
            && (rolls.check_total(total.value()).is_ok() || rest.is_empty())
        {
            rolls.check_total(total.value())?;
            items = rest;
        }
    }
    Ok(())
}

/// Takes the rolls of a cell or a JSON value that is named for them.
pub(super) fn push_cell<'a>(rolls: &mut Rolls<'a>, cell: &str, line: &'a str) -> Result<(), Cause> {
    if let Some(number) = Number::parse(cell).filter(|_| !cell.contains(',')) {
        return rolls.push(Item::Number(number), line);
    }
    if line::is_date_like_dice(cell) {
        return Err(Cause::TurnedIntoDate);
    }
    let items = Line::parse(cell)?.items;
    match items[..] {
        [] => Err(Cause::NoRoll),
        _ => push_items(rolls, &items, shape_of(&[&items])?, line),
    }
}
