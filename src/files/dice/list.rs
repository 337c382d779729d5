//! A log with no columns: one roll or several on each line, perhaps with a name or a note.

use super::line::{Cause, Kind, Style, plain_roll, without_label};
use super::names::Name;
use super::pieces::Piece::{self, Number, Pair, Word};
use super::pieces::cut;
use super::reading::{Fault, Reading};
use super::titles::{self, Comments, MANGLED};

const TITLE_OR_ROLL: Cause =
    "may be a title or a roll; put # before a title, or a colon after a name";
const DICE_OR_TOTALS: Cause = "may be totals, or one die after another; \
     join the dice of each roll, as in 3-4 5-2, or write one total a line";

pub(super) fn read(text: &str, style: Style, comments: Comments) -> Result<Reading, Fault> {
    let mut list = List {
        style,
        reading: Reading::new(style.kind),
        follows_gap: false,
        has_several_on_a_line: false,
        has_more_than_dice: false,
    };
    for (number, line) in (1..).zip(text.lines()) {
        list.take(number, line, comments)?;
    }
    if list.reading.rolls.is_empty()
        && let Some(fault) = why_no_rolls(text, style, comments)
    {
        return Err(fault);
    }
    if list.has_several_on_a_line {
        list.reading.origin = Some("from lines that hold several".to_owned());
    } else if list.has_more_than_dice {
        list.reading.origin = Some("from among other text".to_owned());
    }
    Ok(list.reading)
}

/// Every line was taken for a title, so one of them is blamed.
fn why_no_rolls(text: &str, style: Style, comments: Comments) -> Option<Fault> {
    let mut lines = written_lines(text, comments);
    if let Some((number, line)) = lines.find(|(_, line)| titles::is_dice_like_date(line)) {
        return Some(Fault::new(number, line, MANGLED));
    }
    let (number, line) = written_lines(text, comments).next()?;
    let cause = style.read(line, &mut Vec::new()).err().unwrap_or(TITLE_OR_ROLL);
    Some(Fault::new(number, line, &format!("{cause}; the file holds no rolls")))
}

fn written_lines(text: &str, comments: Comments) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(text.lines().map(move |line| comments.strip(line)));
    lines.filter(|(_, line)| !titles::is_blank(line))
}

struct List {
    style: Style,
    reading: Reading,
    follows_gap: bool,
    has_several_on_a_line: bool,
    has_more_than_dice: bool,
}

impl List {
    fn take(&mut self, number: usize, whole: &str, comments: Comments) -> Result<(), Fault> {
        let line = comments.strip(whole);
        let mut is_gap = false;
        match plain_roll(line) {
            Some(roll) if self.style.kind == Kind::Pairs => self.reading.rolls.push(roll),
            _ if titles::is_blank(line) => is_gap = true,
            _ => self.take_other(number, line).map_err(|cause| Fault::new(number, line, cause))?,
        }
        self.follows_gap = is_gap;
        Ok(())
    }

    fn take_other(&mut self, number: usize, line: &str) -> Result<(), Cause> {
        let before = self.reading.rolls.len();
        let Err(cause) = self.read_rolls(line) else {
            self.has_several_on_a_line |= self.reading.rolls.len() > before + 1;
            self.has_more_than_dice |= self.style.kind == Kind::Pairs;
            self.reading.took(number);
            return Ok(());
        };
        if self.may_skip(line) {
            if self.reading.rolls.is_empty() && titles::may_hold_roll(line, self.style.kind) {
                self.reading.doubt(line);
            }
            self.reading.skip(line);
            return Ok(());
        }
        let is_mangled = titles::is_mangled_roll(line) || titles::is_dice_like_date(line);
        Err(if is_mangled { MANGLED } else { cause })
    }

    fn read_rolls(&mut self, line: &str) -> Result<(), Cause> {
        let is_above_rolls = self.reading.rolls.is_empty() && !self.style.is_worded;
        if is_above_rolls
            && self.style.kind == Kind::Pairs
            && titles::is_title_with_numbers(line, self.style.has_slashes)
        {
            self.style.read(line, &mut Vec::new())?;
            return Err(TITLE_OR_ROLL);
        }
        self.style.read(line, &mut self.reading.rolls)
    }

    /// Among the rolls, stray words may be a roll gone wrong, so a heading must look like one.
    fn may_skip(&self, line: &str) -> bool {
        if self.reading.rolls.is_empty() {
            return self.reading.has_room_for_title()
                && (!titles::may_hold_roll(line, self.style.kind)
                    || self.style.kind == Kind::Pairs
                        && !self.style.is_worded
                        && titles::is_title(line));
        }
        // A file that opens with a shooter's name may name the next one after a 7.
        let opens_with_name =
            self.reading.titles.last().is_some_and(|title| Name::of(title) == Name::Unknown);
        let follows_seven = self.style.kind == Kind::Totals
            && self.reading.rolls.last().is_some_and(|roll| roll.total() == 7);
        let follows_break = self.follows_gap || self.has_several_on_a_line;
        let starts_a_part =
            follows_break && !self.reading.titles.is_empty() || follows_seven && opens_with_name;
        self.reading.repeats_a_title(line)
            || titles::is_heading(line)
            || starts_a_part && titles::is_only_words(line)
    }
}

/// The way of writing rolls that reads the most lines.
pub(super) fn style_of(text: &str, comments: Comments) -> Result<Style, Fault> {
    let sample: Vec<_> = written_lines(text, comments).collect();
    let mut habits = Habits::default();
    for (_, line) in &sample {
        habits.note(line);
    }
    let style = |kind| Style {
        kind,
        is_worded: habits.worded * 2 > habits.with_numbers && habits.worded > 1,
        has_slashes: habits.slashed * 2 > habits.with_numbers && habits.dashed == 0,
        has_chains: habits.chained > 0,
        is_stream: habits.has_run_of_dice && !habits.has_more_than_six,
    };
    // Of equals, the last wins.
    let styles = [Kind::Packed, Kind::Totals, Kind::Pairs].map(style);
    let votes = |style: &Style| sample.iter().filter(|(_, line)| speaks_for(*style, line)).count();
    let best = styles.into_iter().max_by_key(votes).unwrap_or(style(Kind::Pairs));

    if best.kind == Kind::Totals && !habits.has_more_than_six {
        let has_several = |line: &str| numbers_in(line).len() > 1;
        if let Some(&(number, line)) = sample.iter().find(|(_, line)| has_several(line)) {
            return Err(Fault::new(number, line, DICE_OR_TOTALS));
        }
    }
    Ok(best)
}

/// Two small numbers never speak for totals: `3,7` is more likely a slip of the finger.
fn speaks_for(style: Style, line: &str) -> bool {
    let numbers = numbers_in(line);
    let is_evidence = match (style.kind, &numbers[..]) {
        (Kind::Pairs, _) => true,

        (Kind::Totals, [_, _]) => line.contains('[') && numbers.iter().any(|&number| number > 6),
        _ => true,
    };
    let has_dice =
        style.kind != Kind::Pairs && Style::of(Kind::Pairs).read(line, &mut Vec::new()).is_ok();
    is_evidence && !has_dice && style.read(line, &mut Vec::new()).is_ok()
}

/// The numbers that stand alone, after any label.
fn numbers_in(line: &str) -> Vec<u32> {
    let small = line.to_lowercase();
    let pieces = cut(&small);
    let value = |piece: &Piece| match *piece {
        Number(value, _) => Some(value),
        _ => None,
    };
    without_label(&pieces).iter().filter_map(value).collect()
}

/// Counts of lines.
#[derive(Default)]
struct Habits {
    with_numbers: usize,
    worded: usize,
    slashed: usize,
    dashed: usize,
    chained: usize,
    has_more_than_six: bool,
    /// A line too long to be a row has a 1, which is no total.
    has_run_of_dice: bool,
}

impl Habits {
    fn note(&mut self, line: &str) {
        let small = line.to_lowercase();
        let pieces = cut(&small);
        if !pieces.iter().any(Piece::has_digits) {
            return;
        }
        let has = |test: fn(&Piece) -> bool| usize::from(pieces.iter().any(test));
        let mut leading = pieces.iter().take_while(|piece| !piece.has_digits());
        self.with_numbers += 1;
        self.worded += usize::from(leading.any(|piece| matches!(piece, Word(_))));
        self.slashed += has(|piece| matches!(piece, Pair(.., '/')));
        self.dashed += has(|piece| matches!(piece, Pair(.., '-')));
        self.chained += has(|piece| matches!(piece, Number(7..=66, "-")));
        let numbers = numbers_in(line);
        self.has_more_than_six |= numbers.iter().any(|number| (7..=12).contains(number));
        self.has_run_of_dice |= numbers.len() >= 8 && numbers[1..].contains(&1);
    }
}

/// Whether there are only plain rolls, under any titles. In a short file those could outvote them.
pub(super) fn is_plain(text: &str, comments: Comments) -> bool {
    let lines: Vec<_> = written_lines(text, comments).map(|(_, line)| line).collect();
    let Some(first_roll) = lines.iter().position(|line| plain_roll(line).is_some()) else {
        return false;
    };
    let (above, below) = lines.split_at(first_roll);
    let reads_as_dice = |line: &&&str| Style::of(Kind::Pairs).read(line, &mut Vec::new()).is_ok();
    above.iter().all(|line| titles::is_title(line))
        && above.iter().filter(reads_as_dice).count() <= 1
        && below.iter().all(|line| plain_roll(line).is_some() || above.contains(line))
}
