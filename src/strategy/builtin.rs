//! The strategies that come with the game. They are ordinary files.

use anyhow::{Result, anyhow};

use crate::text::{quoted, suggestion};

macro_rules! embedded {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../assets/strategies/", $name, ".craps")))),*]
    };
}

/// Each name comes with its text.
pub(crate) const BUILT_IN: &[(&str, &str)] = embedded![
    "pass",
    "pass-odds",
    "pass-odds-1x",
    "pass-odds-2x",
    "dont-pass",
    "dont-pass-odds",
    "three-point-molly",
    "house-money",
    "iron-cross",
    "field",
    "place-6-8",
    "inside",
    "across",
    "press-6-8",
    "regress-6-8",
    "martingale",
    "fibonacci",
    "paroli",
    "double-tap",
    "across-press-regress",
    "inside-66-mid-press",
    "hammerlock",
    "three-point-dolly",
    "risk-12",
    "dice-doctor",
    "labouchere",
    "proportional",
];

/// A name that starts with this is a built-in's, whatever files there are.
pub(super) const PREFIX: &str = "built-in:";

/// All spellings of a name have the same key.
pub(super) fn key(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '_'], "-").replace(['\'', '’'], "")
}

/// Finds a built-in's name and text.
pub(crate) fn built_in(name: &str) -> Result<(&'static str, &'static str)> {
    let key = key(name);
    BUILT_IN.iter().copied().find(|&(name, _)| name == key).ok_or_else(|| {
        let hint = suggestion(&key, BUILT_IN.iter().map(|&(name, _)| name));
        anyhow!("{} is not a built-in strategy{hint}; `craps strategies` lists them", quoted(name))
    })
}

/// Gives the comment that a strategy opens with, if it has one.
pub(crate) fn summary(text: &str) -> &str {
    let comment = text.trim_start().lines().next().and_then(|line| line.strip_prefix('#'));
    comment.unwrap_or_default().trim_start_matches('#').trim()
}
