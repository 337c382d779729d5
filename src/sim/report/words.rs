//! Puts amounts, chances and lengths of time into words.

use crate::engine::Money;
use crate::sim::statistics::Basis;

/// Exact figures may fall this far short of a certainty.
const ROUNDING_PERCENT: f64 = 1e-7;

/// An interval is shown as a margin unless one side is this many times as long as the other.
const LOPSIDED: f64 = 1.5;

pub(super) fn amount(dollars: f64) -> String {
    Money::nearest(dollars).to_string()
}

pub(super) fn signed(dollars: f64) -> String {
    format!("{:+}", Money::nearest(dollars))
}

pub(super) fn whole(dollars: f64) -> String {
    Money::nearest(dollars.round()).brief()
}

/// Gives `44%`, `3.2%` or `0.05%`. Only 0 and 1 are shown as `0%` and `100%`.
pub(crate) fn percentage(chance: f64) -> String {
    let percent = chance * 100.0;
    if percent <= 0.0 {
        return "0%".to_owned();
    }
    // The nearer it is to never or always, the more digits it gets.
    match percent.min(100.0 - percent) {
        ..ROUNDING_PERCENT if percent > 50.0 => "100%".to_owned(),
        ..0.01 if percent > 50.0 => "over 99.99%".to_owned(),
        ..0.01 => "under 0.01%".to_owned(),
        ..1.0 => format!("{percent:.2}%"),
        ..10.0 => format!("{percent:.1}%"),
        _ => format!("{percent:.0}%"),
    }
}

/// Gives `4 hours`, `1.5 hours` or `1 hour`.
pub(crate) fn hours(hours: f64) -> String {
    let rounded = (hours * 100.0).round() / 100.0;
    format!("{rounded} hour{}", if rounded == 1.0 { "" } else { "s" })
}

pub(super) fn fine_percentage(chance: f64) -> String {
    two_decimals(chance * 100.0) + "%"
}

/// Gives a margin, or the two ends where they are far from even.
pub(super) fn chance_interval(basis: Basis, chance: f64) -> Option<String> {
    let (low, high) = basis.interval(chance)?;
    let longer_side = (chance - low).max(high - chance);
    let shorter_side = (chance - low).min(high - chance);
    if longer_side < LOPSIDED * shorter_side {
        return Some(format!("±{:.2}%", (longer_side * 100.0).max(0.01)));
    }
    // The ends are rounded outwards, to hundredths of a percent.
    let low_percent = (low * 10_000.0).floor() / 100.0;
    let high_percent = (high * 10_000.0).ceil() / 100.0;
    Some(format!("{low_percent:.2}-{high_percent:.2}%"))
}

/// A small figure is never rounded away to nothing.
pub(super) fn two_decimals(figure: f64) -> String {
    if figure > 0.0 && figure < 0.01 { "<0.01".to_owned() } else { format!("{figure:.2}") }
}
