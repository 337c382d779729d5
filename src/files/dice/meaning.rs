//! What a column's name says that it holds. Its values have the last word.

use super::numbers::has_digit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ColumnMeaning {
    /// One die, or both.
    Dice,
    Total,
    /// The roll, or else its number.
    Roll,
    /// Something else, such as a time or a bet.
    Other,
    Unknown,
    Blank,
}

const DICE: [&str; 7] = ["würfel", "wuerfel", "dado", "dados", "dé", "dés", "dobbelsteen"];
const TOTALS: [&str; 8] = ["sum", "summe", "suma", "somme", "somma", "soma", "totaal", "tot"];

#[rustfmt::skip]
const ROLLS: [&str; 20] = [
    "roll", "rolls", "rolled", "throw", "throws", "toss", "result", "results", "outcome", "number",
    "numbers", "value", "score", "face", "faces", "pips", "wurf", "tirada", "lancer", "ergebnis",
];

#[rustfmt::skip]
const OTHERS: [&str; 46] = [
    "n", "no", "nr", "id", "index", "idx", "count", "time", "timestamp", "clock", "date", "datum",
    "fecha", "day", "shooter", "player", "name", "note", "notes", "comment", "comments", "point",
    "puck", "seat", "table", "casino", "session", "game", "hand", "turn", "round", "set", "bet",
    "odds", "win", "won", "net", "payout", "bankroll", "balance", "running", "cumulative",
    "stake", "wager", "amount", "chips",
];

/// A column with one of these in its name holds no rolls, even if its values look like `3/4`.
const LOOK_ALIKES: [&str; 11] =
    ["date", "datum", "fecha", "day", "when", "time", "clock", "odds", "pay", "note", "comment"];

impl ColumnMeaning {
    pub(super) fn of(name: &str) -> Self {
        let before_comment = name.split(" # ").next().unwrap_or(name);
        let name = with_spaces(before_comment).to_lowercase();
        if name.is_empty() {
            return Self::Blank;
        }
        let mut words: Vec<_> = name.split(|letter: char| !letter.is_alphabetic()).collect();
        words.retain(|word| !word.is_empty());
        let has_any = |list: &[&str]| words.iter().any(|word| list.contains(word));
        let ends_in = |word: &str| words.last() == Some(&word);

        let has_hash = name.contains('#');
        let is_other = (has_any(&OTHERS) || has_hash) && !has_digit(&name);
        // `Shooter's die` and `Shooter's roll` hold dice, but `Dice set` and `Roll #` don't.
        if is_other && !has_any(&["die"]) && !ends_in("dice") {
            return if ends_in("roll") && !has_hash { Self::Roll } else { Self::Other };
        }
        let says_dice = words.iter().any(|word| word.starts_with("die") || word.contains("dice"));
        let is_d1_or_d2 = words == ["d"] && has_digit(&name);
        if name.contains("total") || has_any(&TOTALS) {
            Self::Total
        } else if says_dice || is_d1_or_d2 || has_any(&DICE) {
            Self::Dice
        } else if has_any(&ROLLS) {
            Self::Roll
        } else {
            Self::Unknown
        }
    }

    pub(super) fn suggests_rolls(self) -> bool {
        matches!(self, Self::Dice | Self::Total | Self::Roll)
    }

    pub(super) fn is_known(self) -> bool {
        !matches!(self, Self::Unknown | Self::Blank)
    }
}

pub(super) fn names_look_alikes(name: &str) -> bool {
    let name = name.to_lowercase();
    LOOK_ALIKES.iter().any(|word| name.contains(word))
}

/// `roll Id` for `rollId`.
fn with_spaces(name: &str) -> String {
    let mut spaced = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    spaced
}
