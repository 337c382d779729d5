//! What the names of columns or JSON fields say that they hold, and the rolls in a row of them.

use std::collections::BTreeSet;

use super::error::Cause;
use super::line::{Item, Number, is_one_of};
use super::list::push_cell;
use super::rolls::Rolls;

const DICE_WORDS: &str =
    "die dice d face faces pips cube würfel wuerfel dado dados dé dés dobbelsteen";
const TOTAL_WORDS: &str = "total totals sum summe suma somme somma soma totaal tot";
const RESULT_WORDS: &str = "result results value values score ergebnis resultado résultat";
const ROLL_WORDS: &str = "roll rolls rolled throw throws thrown toss wurf tirada lancer";
const OUTCOME_WORDS: &str = "outcome outcomes number numbers";
/// These tell one die from the other, with or without a word for a die.
const WHICH_WORDS: &str = "first second left right red white green blue black yellow a b c";
const ORDINAL_WORDS: &str = "one two three st nd rd";
const FILLER_WORDS: &str = "of the both pair combo combination s";

/// Which cells of a row, or fields of an object, hold its rolls.
pub(super) struct Columns {
    pub(super) rolls: Vec<usize>,
    pub(super) is_pair: bool,
    pub(super) total: Option<usize>,
    /// Columns such as `Roll` that were passed over. Where one gives both dice, those are taken.
    lesser: Vec<usize>,
}

impl Columns {
    /// `None` if no name is one for rolls.
    pub(super) fn of(names: &[Name]) -> Result<Option<Self>, Cause> {
        let named = |kind: Name| -> Vec<_> {
            (0..names.len()).filter(|&index| names[index] == kind).collect()
        };
        // `Red` or `Roll 1` means nothing without a second of its kind.
        let is_usable = |name: &Name| *name > Name::NumberedRoll || named(*name).len() > 1;
        let kinds: BTreeSet<_> =
            names.iter().copied().filter(|&name| name <= Name::Outcome).collect();
        let Some(kind) = kinds.into_iter().find(is_usable) else {
            return Ok(None);
        };
        let mut rolls = named(kind);
        // A spreadsheet exports one heading over two columns as the name and a blank.
        let next = rolls[0] + 1;
        if kind == Name::Dice && next + 1 < names.len() && names[next] == Name::Blank {
            rolls.push(next);
        }
        let is_pair = match (kind, rolls.len()) {
            (Name::Die | Name::NumberedRoll | Name::Dice, 2) => true,
            (Name::NumberedRoll, _) | (_, 1) => false,
            _ => return Err(Cause::UnclearColumns),
        };
        if names.len() == 2 && names.contains(&Name::Count) && kind == Name::Total {
            return Err(Cause::Tally);
        }
        let is_one_roll = is_pair || rolls.len() == 1;
        let total = named(Name::Total).first().copied().filter(|_| is_one_roll);
        let is_lesser =
            |at: &usize| kind >= Name::Total && names[*at] <= Name::Outcome && *at != rolls[0];
        Ok(Some(Self {
            lesser: (0..names.len()).filter(is_lesser).collect(),
            rolls,
            is_pair,
            total,
        }))
    }

    pub(super) fn push(&self, rolls: &mut Rolls, cells: &[String]) -> Result<(), Cause> {
        let cell = |index: &usize| cells.get(*index).map_or("", String::as_str);
        let is_dice = |text: &&str| matches!(text.as_bytes(), [b'1'..=b'6', b'-', b'1'..=b'6']);
        let count = rolls.count();
        let first_two = [0, 1].map(|index| self.rolls.get(index).map_or("", cell));
        let total = self.total.as_ref().map(cell).and_then(Number::parse);
        if let (["", ""], Some(total)) = (first_two, total) {
            rolls.push(Item::Number(total))?;
        } else if self.is_pair && !is_dice(&first_two[0]) {
            let [first, second] = first_two.map(|die| Number::parse(die).ok_or(Cause::MissingDie));
            rolls.push(Item::Dice(first?, second?))?;
        } else if let Some(dice) = self.lesser.iter().map(cell).find(is_dice) {
            push_cell(rolls, dice)?;
        } else {
            for text in self.rolls.iter().map(cell).filter(|text| !text.is_empty()) {
                push_cell(rolls, text)?;
            }
        }
        match total {
            Some(total) if rolls.count() == count + 1 => rolls.check_total(total.value()),
            _ => Ok(()),
        }
    }
}

/// Where several columns could hold the rolls, the earliest kind up to `Outcome` is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Name {
    /// `Die 1`, `d2` or `Red`.
    Die,
    /// `Roll 1`, `Roll 2` and so on.
    NumberedRoll,
    Dice,
    Total,
    Result,
    Roll,
    Outcome,
    Count,
    Blank,
    Other,
}

impl Name {
    /// Every word of the name must fit, so `Dice set`, `Roll #` and `Total bet` hold no rolls.
    pub(super) fn of(name: &str) -> Self {
        let mut words = words(name.split('(').next().unwrap_or(name));
        let mut take = |list: &str| {
            let count = words.len();
            words.retain(|word| !is_one_of(word, list));
            words.len() < count
        };
        let [dice, total, result, roll, outcome] =
            [DICE_WORDS, TOTAL_WORDS, RESULT_WORDS, ROLL_WORDS, OUTCOME_WORDS].map(&mut take);
        let [which, ordinal, count] =
            [WHICH_WORDS, ORDINAL_WORDS, "count frequency"].map(&mut take);
        take(FILLER_WORDS);
        if dice || roll {
            take("shooter player");
        }
        let has_digits = words.iter().any(|word| Number::parse(word).is_some());
        let is_numbered = has_digits || ordinal;
        let has_other_word = words.len() > usize::from(has_digits);
        let counts_rolls = roll && (count || outcome) || total && name.ends_with("olls");
        let rules = [
            (name.is_empty(), Self::Blank),
            (has_other_word || counts_rolls, Self::Other),
            (count, Self::Count),
            (total, Self::Total),
            (which || is_numbered && dice, Self::Die),
            (is_numbered && roll, Self::NumberedRoll),
            (is_numbered || name.contains('#'), Self::Other),
            (dice, Self::Dice),
            (result, Self::Result),
            (roll, Self::Roll),
            (outcome, Self::Outcome),
        ];
        rules.into_iter().find(|(applies, _)| *applies).map_or(Self::Other, |(_, kind)| kind)
    }
}

/// Gives the words of `Die 1`, `die_1`, `die1` or `dieOne`, in lower case.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for letter in name.chars() {
        let starts_word = letter.is_uppercase() && previous.is_lowercase();
        if starts_word || letter.is_ascii_digit() != previous.is_ascii_digit() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphanumeric() { letter } else { ' ' });
        previous = letter;
    }
    let lower = spaced.to_lowercase().replace("dice", "dice ");
    lower.split_whitespace().map(str::to_owned).collect()
}
