//! The words of the table, from `assets/glossary.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::figures::{payout, usual_edge};
use crate::engine::{Bet, ExpectedValues, Money, Payouts, Point};

/// The rank of a term that is one letter away, which is shown only if nothing else is.
const MISSPELT: u8 = 5;

/// In alphabetical order.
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
    /// Its other names.
    #[serde(default)]
    pub(crate) also: Vec<String>,
    /// The bets that it explains, by their words in a call.
    #[serde(default)]
    bets: Vec<String>,
    pub(crate) means: String,
    /// A command that does it.
    pub(crate) typed: Option<String>,
}

/// One price of a term's bets, at the table that the player is at.
#[derive(Debug, PartialEq)]
pub(crate) struct Quote {
    pub(crate) name: String,
    pub(crate) pays: String,
    /// The least stake that pays evenly, and what it wins if that is one amount.
    pub(crate) stake: Money,
    pub(crate) wins: Option<Money>,
    pub(crate) edge: f64,
}

impl Term {
    pub(crate) fn explains(&self, bet: Bet) -> bool {
        self.bets.iter().any(|word| word == bet.word())
    }

    pub(crate) fn is_a_bet(&self) -> bool {
        !self.bets.is_empty()
    }

    /// Bets with one price share a row, as the 6 and 8 do.
    pub(crate) fn quotes(&self, prices: &ExpectedValues) -> Vec<Quote> {
        let rules = prices.rules();
        let bets: Vec<_> = rules.bets().filter(|&bet| self.explains(bet)).collect();
        let families = bets.chunk_by(|first, next| first.word() == next.word());
        families.flat_map(|family| family_quotes(family, prices)).collect()
    }

    fn names(&self) -> impl Iterator<Item = String> {
        [&self.name].into_iter().chain(&self.also).map(|name| key(name))
    }

    /// Lower is better.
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

/// The prices of bets that differ only in their number.
fn family_quotes(family: &[Bet], prices: &ExpectedValues) -> Vec<Quote> {
    let rules = prices.rules();
    let mut quotes = Vec::new();
    for &bet in family {
        if matches!(bet, Bet::Odds | Bet::DontOdds) {
            for &point in rules.points() {
                let mut quote = quote(Payouts { bet, point: Some(point), rules }, prices);
                quote.name += &format!(" on {point}");
                add_quote(&mut quotes, quote, Some(point));
            }
        } else {
            let terms = Payouts { bet, point: rules.points().first().copied(), rules };
            add_quote(&mut quotes, quote(terms, prices), bet.number());
        }
    }
    quotes
}

/// One at a price that is there already only adds its number to that row.
fn add_quote(quotes: &mut Vec<Quote>, quote: Quote, number: Option<Point>) {
    let same_price = quotes.iter_mut().find(|known| known.pays == quote.pays);
    match (same_price, number) {
        (Some(known), Some(number)) if known.edge == quote.edge => {
            known.name += &format!(", {number}")
        }
        (Some(_), None) => {}
        _ => quotes.push(quote),
    }
}

fn quote(terms: Payouts, prices: &ExpectedValues) -> Quote {
    let stake = terms.even_from(Money::ZERO);
    let prizes: Vec<_> = terms.prizes().iter().map(ToString::to_string).collect();
    Quote {
        name: terms.bet.label(),
        pays: prizes.join(", ") + &terms.commission_note(),
        stake,
        wins: payout(terms, stake),
        // Rounded, so that the error of floating point never tells two numbers apart.
        edge: (usual_edge(prices, terms.bet) * 1e6).round() / 1e6,
    }
}

/// The terms that match, the best first. Nothing typed matches all of them.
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

/// The term with exactly this name, in the singular or the plural.
pub(crate) fn named(name: &str) -> Option<&'static Term> {
    let wanted = key(name);
    let find = |wanted: &str| TERMS.iter().find(|term| term.names().any(|name| name == wanted));
    find(&wanted).or_else(|| find(wanted.strip_suffix('s')?))
}

pub(crate) fn about(bet: Bet) -> Option<&'static Term> {
    TERMS.iter().find(|term| term.explains(bet))
}

/// Case, hyphens and apostrophes don't matter.
fn key(text: &str) -> String {
    let plain = text.to_lowercase().replace(['\'', '’'], "");
    let words = plain.split(|c: char| !c.is_alphanumeric() && c != '&' && c != ':');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
