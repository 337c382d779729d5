//! Whether a player's own dice look any different from fair ones, going by their sevens.

use crate::player::Sevens;
use crate::sim::wilson_interval;
use crate::text::{counted, grouped};

const FAIR_CHANCE: f64 = 1.0 / 6.0;

/// Below this many rolls, a shooter who keeps looking will often see a streak that means nothing.
const MIN_ROLLS: u64 = 300;

/// A normal variable is this far from its mean 1 time in 20, and 1 time in 1,000.
const Z_UNUSUAL: f64 = 1.96;
const Z_RARE: f64 = 3.29;

/// A normal variable is below this 4 times in 5.
const Z_POWER: f64 = 0.8416;

pub(crate) fn verdict(Sevens { rolls, sevens }: Sevens) -> &'static str {
    let expected = rolls as f64 * FAIR_CHANCE;
    let z = (sevens as f64 - expected).abs() / (deviation(FAIR_CHANCE) * (rolls as f64).sqrt());
    if rolls < MIN_ROLLS {
        "Too few rolls to tell"
    } else if z < Z_UNUSUAL {
        "Like fair dice so far"
    } else if z < Z_RARE {
        "Unusual, but may be chance"
    } else {
        "Unlike fair dice so far"
    }
}

/// Gives the rolls per seven, with its 95% interval.
pub(crate) fn ratio(Sevens { rolls, sevens }: Sevens) -> String {
    if sevens == 0 {
        return format!("No seven in {}; fair dice give 1 in 6", counted(rolls, "roll"));
    }
    let chance = sevens as f64 / rolls as f64;
    let (low, high) = wilson_interval(chance, rolls);
    let [ratio, least, most] = [chance, high, low].map(f64::recip);
    format!("{ratio:.1} rolls per seven ({least:.1} to {most:.1}); fair is 6")
}

/// The test is at the 5% level, and finds such a shooter 4 times in 5.
pub(crate) fn rolls_needed(Sevens { rolls, .. }: Sevens) -> String {
    let skilled = 1.0 / 7.0;
    let spread = Z_UNUSUAL * deviation(FAIR_CHANCE) + Z_POWER * deviation(skilled);
    let needed = ((spread / (FAIR_CHANCE - skilled)).powi(2) as u64).next_multiple_of(100);
    let (needed, rolls) = (grouped(needed), grouped(rolls));
    format!("To tell 7 from the fair 6 takes about {needed} rolls, and you have {rolls}")
}

fn deviation(chance: f64) -> f64 {
    (chance * (1.0 - chance)).sqrt()
}
