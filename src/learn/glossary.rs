//! The words of the table, from `assets/glossary.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::figures::{payout, percent, usual_edge};
use crate::engine::{Bet, ExpectedValues, Money, Payouts};

/// A term that is one letter away has this rank, and is shown only if nothing else is.
const MISSPELT: u8 = 5;

/// They are in alphabetical order.
pub(crate) static TERMS: LazyLock<Vec<Term>> = LazyLock::new(|| {
    let entries: BTreeMap<String, Term> =
        toml::from_str(include_str!("../../assets/glossary.toml"))
            .expect("the tests read the glossary");
    let mut terms: Vec<_> = entries.into_iter().map(|(name, term)| Term { name, ..term }).collect();
    terms.sort_by_key(|term| term.name.to_lowercase());
    terms
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Term {
    #[serde(skip)]
    pub(crate) name: String,
    #[serde(default)]
    pub(crate) also: Vec<String>,
    /// It explains the bets that have these words in a call.
    #[serde(default)]
    bets: Vec<String>,
    pub(crate) means: String,
    /// This is an example for the command line.
    pub(crate) typed: Option<String>,
}

impl Term {
    pub(crate) fn explains(&self, bet: Bet) -> bool {
        self.bets.iter().any(|word| word == bet.word())
    }

    pub(crate) fn is_a_bet(&self) -> bool {
        !self.bets.is_empty()
    }

    /// Gives a name, a price, an edge and an example for each of its bets at this table.
    /// Bets of one kind and one price share a row, as the 6 and 8 do.
    pub(crate) fn prices(&self, values: &ExpectedValues) -> Vec<[String; 4]> {
        let rules = values.rules();
        let mut rows: Vec<(Bet, [String; 4])> = Vec::new();
        for bet in rules.bets().filter(|&bet| self.explains(bet)) {
            let depends_on_point = matches!(bet, Bet::Odds | Bet::DontOdds);
            for &point in if depends_on_point { rules.points() } else { &rules.points()[..1] } {
                let mut row = price_row(Payouts { bet, point: Some(point), rules }, values);
                if depends_on_point {
                    row[0] += &format!(" on {point}");
                }
                let mut known = rows.iter_mut().filter(|(other, _)| other.word() == bet.word());
                let alike = known.find(|(_, other)| other[1..3] == row[1..3]);
                match (alike, bet.number().or(depends_on_point.then_some(point))) {
                    (Some((_, [name, ..])), Some(number)) => *name += &format!(", {number}"),
                    (Some(_), None) => {}
                    (None, _) => rows.push((bet, row)),
                }
            }
        }
        rows.into_iter().map(|(_, row)| row).collect()
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = String> {
        [&self.name].into_iter().chain(&self.also).map(|name| key(name))
    }

    /// A lower rank is a better match.
    fn rank(&self, wanted: &str) -> Option<u8> {
        let name = key(&self.name);
        let means = key(&self.means);
        let tests = [
            name == wanted,
            self.names().any(|name| name == wanted),
            name.starts_with(wanted),
            self.names().any(|name| name.contains(wanted)),
            wanted.split(' ').all(|word| format!(" {name} {means}").contains(&format!(" {word}"))),
            wanted.len() > 3
                && self.names().any(|name| strsim::damerau_levenshtein(&name, wanted) <= 1),
        ];
        tests.into_iter().zip(0..).find_map(|(passes, rank)| passes.then_some(rank))
    }
}

fn price_row(payouts: Payouts, values: &ExpectedValues) -> [String; 4] {
    let stake = payouts.even_from(Money::ZERO);
    let prizes: Vec<_> = payouts.prizes().iter().map(ToString::to_string).collect();
    let example = |wins: Money| format!("{} wins {}", stake.brief(), wins.brief());
    [
        payouts.bet.label(),
        prizes.join(", ") + &payouts.commission_note(),
        percent(usual_edge(values, payouts.bet)),
        payout(payouts, stake).map(example).unwrap_or_default(),
    ]
}

/// Lists the terms that match, with the best first. Nothing typed matches all of them.
pub(crate) fn search(typed: &str) -> Vec<&'static Term> {
    let wanted = key(typed);
    if wanted.is_empty() {
        return TERMS.iter().collect();
    }
    let mut found: Vec<_> =
        TERMS.iter().filter_map(|term| Some((term.rank(&wanted)?, term))).collect();
    found.sort_by_key(|&(rank, _)| rank);
    if found.first().is_some_and(|&(rank, _)| rank < MISSPELT) {
        found.retain(|&(rank, _)| rank < MISSPELT);
    }
    let mut terms: Vec<_> = found.into_iter().map(|(_, term)| term).collect();
    if named(typed).is_none()
        && let Some(first) = as_on_the_felt(typed)
    {
        terms.retain(|term| term.name != first.name);
        terms.insert(0, first);
    }
    terms
}

/// `place 6` and `7:6` are asked about as they stand on the screen.
fn as_on_the_felt(typed: &str) -> Option<&'static Term> {
    if let Ok(bet) = typed.parse() {
        return about(bet);
    }
    let (wins, _) = typed.split_once(':')?;
    if wins.trim().parse::<u32>().is_ok() { named("payout") } else { None }
}

/// Finds the term with exactly this name, in the singular or the plural.
pub(crate) fn named(name: &str) -> Option<&'static Term> {
    let wanted = key(name);
    let find = |wanted: &str| TERMS.iter().find(|term| term.names().any(|name| name == wanted));
    find(&wanted).or_else(|| find(wanted.strip_suffix('s')?))
}

pub(crate) fn about(bet: Bet) -> Option<&'static Term> {
    TERMS.iter().find(|term| term.explains(bet))
}

/// Case, hyphens and apostrophes don't matter.
pub(crate) fn key(text: &str) -> String {
    let plain = text.to_lowercase().replace(['\'', '’'], "");
    let words = plain.split(|c: char| !c.is_alphanumeric() && c != '&' && c != ':');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
