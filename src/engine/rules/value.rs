//! Reads and writes the values of house rules. Each error says what is allowed.

use std::ops::RangeInclusive;

use super::house::{Commission, FirePays, Rounding, Variant};
use super::multiple::Multiple;
use crate::engine::{Money, Ratio};

pub(super) const FIELD_PAYS: RangeInclusive<u32> = 1..=10;
/// Below 5, a winner in the world would not cover its four losing parts.
pub(super) const PROP_PAYS: RangeInclusive<u32> = 5..=100;
pub(super) const SIDE_PAYS: RangeInclusive<u32> = 1..=10_000;
const MAX_PLACE_PAYS: u32 = 100;

type Choices<T> = [(&'static str, T)];

const BARS: &Choices<u8> = &[("12", 12), ("2", 2)];
const FLAGS: &Choices<bool> = &[("true", true), ("false", false)];
const GAMES: &Choices<Variant> =
    &[("standard", Variant::Standard), ("crapless", Variant::Crapless)];
const ROUNDINGS: &Choices<Rounding> = &[("dollar", Rounding::Dollar), ("cent", Rounding::Cent)];
const COMMISSIONS: &Choices<Commission> = &[
    ("up-front", Commission::UpFront),
    ("on-win", Commission::OnWin),
    ("on-win-4-10", Commission::OnWinFourAndTen),
];

/// One field of the rules, borrowed so that it can be read or set as text.
pub(super) enum Value<'a> {
    Minimum(&'a mut Money),
    Maximum(&'a mut Option<Money>),
    Odds(&'a mut Multiple),
    ToOne(&'a mut u32, RangeInclusive<u32>),
    PlacePays(&'a mut Ratio),
    FirePays(&'a mut FirePays),
    Bar(&'a mut u8),
    Works(&'a mut bool),
    Game(&'a mut Variant),
    Commission(&'a mut Commission),
    Rounding(&'a mut Rounding),
}

impl Value<'_> {
    /// The text must be in lower case.
    pub(super) fn set(self, text: &str) -> Result<(), String> {
        match self {
            Self::Minimum(value) => *value = amount(text)?,
            Self::Maximum(value) if text == "none" => *value = None,
            Self::Maximum(value) => {
                *value = Some(amount(text).map_err(|allowed| allowed + ", or \"none\"")?);
            }
            Self::Odds(value) => *value = text.parse()?,
            Self::ToOne(value, range) => *value = to_one(text, range)?,
            Self::PlacePays(value) => *value = place_pays(text)?,
            Self::FirePays(value) => *value = fire_pays(text)?,
            Self::Bar(value) => *value = choice(text, BARS)?,
            Self::Works(value) => *value = choice(text, FLAGS)?,
            Self::Game(value) => *value = choice(text, GAMES)?,
            Self::Commission(value) => *value = choice(text, COMMISSIONS)?,
            Self::Rounding(value) => *value = choice(text, ROUNDINGS)?,
        }
        Ok(())
    }

    pub(super) fn for_file(self) -> String {
        match self {
            Self::Minimum(value) => value.decimal(),
            Self::Maximum(value) => value.map_or("none".into(), Money::decimal),
            Self::Odds(value) => value.to_string(),
            Self::ToOne(value, _) => value.to_string(),
            Self::PlacePays(value) => value.to_string(),
            Self::FirePays(value) => format!("{:?}", value.prizes()),
            Self::Bar(value) => value.to_string(),
            Self::Works(value) => value.to_string(),
            Self::Game(value) => word_for(*value, GAMES),
            Self::Commission(value) => word_for(*value, COMMISSIONS),
            Self::Rounding(value) => word_for(*value, ROUNDINGS),
        }
    }

    pub(super) fn for_screen(self) -> String {
        match self {
            Self::Minimum(amount) | Self::Maximum(Some(amount)) => amount.brief(),
            Self::Odds(value) => format!("{value}x"),
            Self::ToOne(value, _) => format!("{value}:1"),
            Self::Works(true) => "working".to_owned(),
            Self::Works(false) => "off".to_owned(),
            other => other.for_file().trim_matches(['[', ']']).replacen('-', " ", 2),
        }
    }
}

fn choice<T: Copy>(text: &str, choices: &Choices<T>) -> Result<T, String> {
    let bare = |text: &str| text.replace([' ', '_', '-', '/'], "");
    match choices.iter().find(|(word, _)| bare(word) == bare(text)) {
        Some(&(_, value)) => Ok(value),
        None => Err(choices.iter().map(|&(word, _)| word).collect::<Vec<_>>().join(" or ")),
    }
}

fn word_for<T: PartialEq>(value: T, choices: &Choices<T>) -> String {
    let found = choices.iter().find(|(_, choice)| *choice == value);
    found.map_or("", |&(word, _)| word).to_owned()
}

fn amount(text: &str) -> Result<Money, String> {
    let amount = text.parse().ok().filter(|&amount| amount > Money::ZERO);
    amount.ok_or_else(|| format!("an amount from $0.01 to {}", Money::MAX_TYPED))
}

/// Reads the two sides of `11:2` or `11 to 2`. A bare number is to one.
fn sides(text: &str) -> Option<(u32, u32)> {
    let (wins, to) = text.split_once(':').or(text.split_once("to")).unwrap_or((text, "1"));
    Some((wins.trim().parse().ok()?, to.trim().parse().ok()?))
}

fn to_one(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    match sides(text) {
        Some((pays, 1)) if range.contains(&pays) => Ok(pays),
        _ => Err(format!("a whole number from {} to {}", range.start(), range.end())),
    }
}

fn place_pays(text: &str) -> Result<Ratio, String> {
    match sides(text) {
        Some((wins @ ..=MAX_PLACE_PAYS, to @ 1..)) if to <= wins => Ok(Ratio::new(wins, to)),
        _ => Err(format!(
            "odds of at least even money, such as \"11:2\", in whole numbers up to {MAX_PLACE_PAYS}"
        )),
    }
}

fn fire_pays(text: &str) -> Result<FirePays, String> {
    const ALLOWED: &str =
        "the payouts for 4, 5 and 6 points, or for 3 to 6, such as [24, 249, 999]";
    let mut pays = Vec::new();
    for part in text.trim_matches(['[', ']']).split(',') {
        pays.push(to_one(part, SIDE_PAYS).map_err(|each| format!("{ALLOWED}, each {each}"))?);
    }
    match pays[..] {
        [four, five, six] => Ok(FirePays::FromFourPoints([four, five, six])),
        [three, four, five, six] => Ok(FirePays::FromThreePoints([three, four, five, six])),
        _ => Err(ALLOWED.to_owned()),
    }
}
