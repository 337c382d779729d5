//! A log with no header. Its first lines decide what the numbers of a line are.

use super::error::Cause;
use super::line::{self, Item, Line, Number};
use super::names::Name;
use super::rolls::{MAX_TITLES, Rolls, offset};
use crate::files::plain_text;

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

pub(super) fn read<'a>(text: &'a str, rolls: &mut Rolls<'a>) -> Result<(), Cause> {
    if let Some(json) = text.lines().find(|line| line.trim_start().starts_with("{\"")) {
        rolls.line = json;
        return Err(Cause::LateJson);
    }
    let list = List::survey(text, rolls)?;
    for raw in text.lines() {
        rolls.line = raw;
        list.read_line(raw, rolls)?;
    }
    Ok(())
}

struct List {
    shape: Shape,
    has_hash_numbers: bool,
    has_row_numbers: bool,
    /// Most lines have words before their rolls, as `Kim 3-4` has.
    has_names: bool,
}

impl List {
    fn survey<'a>(text: &'a str, rolls: &mut Rolls<'a>) -> Result<Self, Cause> {
        let has_hash_numbers = line::is_numbered_with_hashes(text);
        let mut contents = (text.lines().map(|raw| (raw, content(raw, has_hash_numbers))))
            .filter(|(_, plain)| !plain.is_empty())
            .peekable();
        let start = contents.peek().map_or(0, |(raw, _)| offset(text, raw));
        let is_near = |(raw, _): &(&str, _)| offset(text, raw) < start + SAMPLE_BYTES;
        let sample: Vec<_> = contents.take(SAMPLE_LINES).take_while(is_near).collect();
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
            rolls.line = sample[first - 1].0;
            return Err(Cause::UnclearColumns);
        }
        rolls.line = sample.get(first).map_or(text, |(raw, _)| raw);
        let says_totals = sample[..first].iter().any(|(_, title)| Name::of(title) == Name::Total);
        let mut rows: Vec<_> = lines.iter().map(|(_, line)| line.items.as_slice()).collect();
        let has_row_numbers = has_row_numbers(&rows)?;
        if has_row_numbers {
            rows = rows.iter().map(|row| &row[1..]).collect();
        }
        let shape = if says_totals { Shape::Numbers } else { shape_of(&rows)? };
        let origin = match (shape, rows.first()) {
            _ if has_row_numbers => " from numbered rows",
            (Shape::SingleDice, _) => " from one die after another",
            (Shape::Dice, Some([Item::Number(_), _, _])) => " from columns 1 and 2",
            (Shape::Numbers, Some([_, _, ..])) => " from lines that hold several",
            _ => "",
        };
        rolls.origin = origin.to_owned();
        Ok(Self { shape, has_hash_numbers, has_row_numbers, has_names })
    }

    fn read_line(&self, raw: &str, rolls: &mut Rolls) -> Result<(), Cause> {
        if let Some(item) = self.plain_roll(raw) {
            return rolls.push(item);
        }
        let text = content(raw, self.has_hash_numbers);
        if text.is_empty() {
            return Ok(());
        }
        if rolls.count() == 0 && rolls.titles.len() < MAX_TITLES && self.is_title(&text)? {
            rolls.titles.push(text);
            return Ok(());
        }
        let line = if rolls.titles.contains(&text) { None } else { parse_unless_heading(&text)? };
        let Some(line) = line else {
            rolls.skipped_lines += 1;
            return Ok(());
        };
        let is_wordy =
            line.loose_words > 1 && !self.has_names || line.has_call && line.items.len() > 1;
        match (self.has_row_numbers, line.items.as_slice()) {
            _ if self.shape == Shape::Numbers && is_wordy => Err(Cause::StrayWords),
            (false, items) | (true, [Item::Number(_), items @ ..]) if !items.is_empty() => {
                push_items(rolls, items, self.shape)
            }
            _ => Err(Cause::NoRoll),
        }
    }

    /// This is a shortcut for the lines that large logs are made of: `3-4`, `roll 3 4` or `7`.
    fn plain_roll<'a>(&self, raw: &'a str) -> Option<Item<'a>> {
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
        let starts_with_word = text.trim_start_matches('"').starts_with(char::is_alphabetic);
        let line = match Line::parse(text) {
            // A short text such as `x-3` is a mistyped roll.
            Err(Cause::StrayWords | Cause::StrayNumber) if starts_with_word => {
                return Ok(text.len() > 5);
            }
            line => line?,
        };
        if line.items.is_empty() {
            return Ok(!line.has_call || text.split(' ').count() > 2);
        }
        if self.has_names || line.loose_words == 0 {
            // Among dice, the lone number of `Table 3, 4 players` is no roll.
            let is_sentence = text.contains([':', ',']) && text.split(' ').count() > 2;
            return Ok(self.shape == Shape::Dice
                && is_sentence
                && matches!(line.items[..], [Item::Number(_)]));
        }
        let fits = push_items(&mut Rolls::default(), &line.items, self.shape).is_ok();
        let has_dice = line.items.iter().any(|item| matches!(item, Item::Dice(..)));
        let is_like_the_rolls = match self.shape {
            Shape::Numbers => fits,
            _ => has_dice || line.items.len() == 2 && fits || !text.contains(' '),
        };
        let is_date =
            text.split(' ').next().is_some_and(|word| line::is_one_of(word, line::MONTHS));
        if is_like_the_rolls && line.loose_words == 1 && !is_date {
            return Err(Cause::TitleOrRoll);
        }
        Ok(true)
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

/// Among the rolls, a line without any is a heading only if it is written as one.
fn parse_unless_heading(text: &str) -> Result<Option<Line<'_>>, Cause> {
    let is_stray_word = text.chars().all(char::is_lowercase) && !text.ends_with("day");
    match Line::parse(text)? {
        line if !line.items.is_empty() => Ok(Some(line)),
        _ if line::is_date_like_dice(text) => Err(Cause::TurnedIntoDate),
        line if line.has_call || is_stray_word => Err(Cause::NoRoll),
        _ => Ok(None),
    }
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
    // A lone number may be a title's, so the first line that has several breaks a tie.
    let tie_breaker = rows.iter().find(|row| row.len() > 1).or(rows.first());
    let votes = rows.iter().chain(tie_breaker).filter(has_both_dice).count();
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

fn push_items(rolls: &mut Rolls, mut items: &[Item], shape: Shape) -> Result<(), Cause> {
    use Item::{Dice, Number};
    let length = items.len();
    while let [item, rest @ ..] = items {
        let is_first = items.len() == length;
        let are_dice =
            shape == Shape::SingleDice || shape == Shape::Dice && is_first && length <= 3;
        let (roll, rest) = match (shape, items) {
            (_, [Number(a), Number(b), rest @ ..]) if are_dice => (Dice(*a, *b), rest),
            // A total may come before its dice: `8 (4-4)`.
            (_, [Number(total), roll @ Dice(a, b), rest @ ..])
                if a.value().checked_add(b.value()) == Some(total.value()) =>
            {
                (if shape == Shape::Numbers { *item } else { *roll }, rest)
            }
            // Among totals, `6-7` is a hand of two rolls.
            (Shape::Numbers, [Dice(a, b), rest @ ..]) if a.value().max(b.value()) > 6 => {
                rolls.push(Number(*a))?;
                (Number(*b), rest)
            }
            (Shape::Numbers, _) | (_, [Dice(..), ..]) => (*item, rest),
            (_, [_]) if is_first => return Err(Cause::TotalAmongDice),
            _ => return Err(Cause::StrayNumber),
        };
        rolls.push(roll)?;
        items = rest;
        if let (Shape::Dice, [Number(total), rest @ ..]) = (shape, items)
            && (rolls.check_total(total.value()).is_ok() || rest.is_empty())
        {
            rolls.check_total(total.value())?;
            items = rest;
        }
    }
    Ok(())
}

/// Takes the rolls of a cell or a JSON value that is named for them.
pub(super) fn push_cell(rolls: &mut Rolls, cell: &str) -> Result<(), Cause> {
    if let Some(number) = Number::parse(cell).filter(|_| !cell.contains(',')) {
        return rolls.push(Item::Number(number));
    }
    if line::is_date_like_dice(cell) {
        return Err(Cause::TurnedIntoDate);
    }
    let items = parse_unless_heading(cell)?.ok_or(Cause::NoRoll)?.items;
    push_items(rolls, &items, shape_of(&[&items])?)
}
