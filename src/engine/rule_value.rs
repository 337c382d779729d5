//! Reads the values of house rules. Each error says what is allowed.

use std::ops::RangeInclusive;

use super::rules::{Commission, FirePays, Rounding, Variant};
use super::{Money, Ratio};

pub(super) const FIELD_PAYS: RangeInclusive<u32> = 1..=10;
/// From where a winner in the world still covers its four losing parts.
pub(super) const PROP_PAYS: RangeInclusive<u32> = 5..=100;
pub(super) const SIDE_PAYS: RangeInclusive<u32> = 1..=10_000;
const PLACE_PAYS: RangeInclusive<u32> = 1..=100;

/// Each value of a rule, with its word.
type Choices<T> = [(&'static str, T)];

pub(super) const FLAGS: &Choices<bool> = &[("true", true), ("false", false)];
pub(super) const GAMES: &Choices<Variant> =
    &[("standard", Variant::Standard), ("crapless", Variant::Crapless)];
pub(super) const ROUNDINGS: &Choices<Rounding> =
    &[("dollar", Rounding::Dollar), ("cent", Rounding::Cent)];
pub(super) const COMMISSIONS: &Choices<Commission> = &[
    ("up-front", Commission::UpFront),
    ("on-win", Commission::OnWin),
    ("on-win-4-10", Commission::OnWinFourAndTen),
];

pub(super) fn choice<T: Copy>(text: &str, choices: &Choices<T>) -> Result<T, String> {
    let bare = |text: &str| text.replace([' ', '_', '-', '/'], "");
    match choices.iter().find(|(word, _)| bare(word) == bare(text)) {
        Some(&(_, value)) => Ok(value),
        None => Err(choices.iter().map(|&(word, _)| word).collect::<Vec<_>>().join(" or ")),
    }
}

pub(super) fn word_for<T: PartialEq>(value: T, choices: &Choices<T>) -> String {
    let found = choices.iter().find(|(_, choice)| *choice == value);
    found.map_or("", |&(word, _)| word).to_owned()
}

pub(super) fn amount(text: &str) -> Result<Money, String> {
    let amount = text.parse().ok().filter(|&amount| amount > Money::ZERO);
    amount.ok_or_else(|| format!("an amount from $0.01 to {}", Money::MAX_TYPED))
}

pub(super) fn maximum(text: &str) -> Result<Option<Money>, String> {
    match text {
        "none" => Ok(None),
        _ => amount(text).map(Some).map_err(|allowed| allowed + ", or \"none\""),
    }
}

/// The two sides of `11:2` or `11 to 2`. A bare number is to one.
fn sides(text: &str) -> Option<(u32, u32)> {
    let (wins, to) = text.split_once(':').or(text.split_once("to")).unwrap_or((text, "1"));
    Some((wins.trim().parse().ok()?, to.trim().parse().ok()?))
}

pub(super) fn to_one(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    match sides(text) {
        Some((pays, 1)) if range.contains(&pays) => Ok(pays),
        _ => Err(format!("a whole number from {} to {}", range.start(), range.end())),
    }
}

pub(super) fn place_pays(text: &str) -> Result<Ratio, String> {
    match sides(text) {
        Some((wins, to)) if PLACE_PAYS.contains(&wins) && (1..=wins).contains(&to) => {
            Ok(Ratio::new(wins, to))
        }
        _ => Err(format!(
            "odds of at least even money, such as \"11:2\", in whole numbers up to {}",
            PLACE_PAYS.end()
        )),
    }
}

pub(super) fn fire_pays(text: &str) -> Result<FirePays, String> {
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
