//! What the name of a column or a JSON field says that it holds.

use super::line::{Number, is_one_of};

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
