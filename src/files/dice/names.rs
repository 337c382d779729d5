//! What a column's name says about it. Its values have the last word.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Name {
    /// One die, or both.
    Dice,
    Total,
    /// The roll, or else its number.
    Roll,
    /// Certainly not the dice.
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

impl Name {
    pub(super) fn of(name: &str) -> Self {
        let before_comment = name.split(" # ").next().unwrap_or(name);
        let small = spaced(before_comment).to_lowercase();
        let words: Vec<_> =
            small.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let has_any = |list: &[&str]| words.iter().any(|word| list.contains(word));
        let is_numbered = small.contains(|c: char| c.is_ascii_digit());
        let is_other = (has_any(&OTHERS) || small.contains('#')) && !is_numbered;
        let is_die = |word: &&str| word.starts_with("die") || word.contains("dice");

        if small.is_empty() {
            Self::Blank
        } else if is_other && !has_any(&["die"]) && words.last() != Some(&"dice") {
            // `Shooter's roll` is a roll, but `Roll #` and `Roll of hand` are not.
            let is_roll = words.last() == Some(&"roll") && !small.contains('#');
            if is_roll { Self::Roll } else { Self::Other }
        } else if small.contains("total") || has_any(&TOTALS) {
            Self::Total
        } else if words.iter().any(is_die) || has_any(&DICE) || words == ["d"] && is_numbered {
            Self::Dice
        } else if has_any(&ROLLS) {
            Self::Roll
        } else {
            Self::Unknown
        }
    }

    /// Whether the name suggests that rolls stand under it.
    pub(super) fn is_promising(self) -> bool {
        matches!(self, Self::Dice | Self::Total | Self::Roll)
    }
}

pub(super) fn is_for_dates_or_odds(name: &str) -> bool {
    let lower = name.to_lowercase();
    ["date", "datum", "fecha", "day", "when", "time", "clock", "odds", "pay", "note", "comment"]
        .iter()
        .any(|word| lower.contains(word))
}

/// `roll Id` for `rollId`.
fn spaced(name: &str) -> String {
    let mut spaced = String::new();
    for c in name.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    spaced
}
