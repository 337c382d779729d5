//! The strategies that come with the game. They are ordinary files.

use std::path::Path;

use anyhow::{Result, anyhow};

use super::Strategy;
use crate::files::{SMALL_FILE, Source};
use crate::words::{quoted, suggestion};

macro_rules! embedded {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../assets/strategies/", $name, ".craps")))),*]
    };
}

/// Each name with its text.
pub(crate) const BUILT_IN: &[(&str, &str)] = embedded![
    "pass",
    "pass-odds",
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
];

/// A built-in's name and text.
pub(crate) fn built_in(name: &str) -> Result<(&'static str, &'static str)> {
    let key = name.to_lowercase().replace([' ', '_'], "-").replace(['\'', '’'], "");
    BUILT_IN.iter().copied().find(|&(name, _)| name == key).ok_or_else(|| {
        let hint = suggestion(&key, BUILT_IN.iter().map(|&(name, _)| name));
        anyhow!("{} is not a built-in strategy{hint}; `craps strategies` lists them", quoted(name))
    })
}

/// A built-in, or else a file.
pub(crate) fn load(name: &str) -> Result<Strategy> {
    let path = Path::new(name);
    let source = match built_in(name) {
        Ok((name, text)) => Source::new(name, text)?,
        Err(_) if path.exists() || name == "-" || name.contains(['.', '/', '\\']) => {
            Source::read(path, SMALL_FILE)?
        }
        Err(unknown) => return Err(unknown),
    };
    Strategy::parse(&source)
}

/// The comment that a strategy opens with.
pub(crate) fn summary(text: &str) -> &str {
    text.lines().next().unwrap_or_default().trim_start_matches(['#', ' '])
}
