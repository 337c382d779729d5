//! How the nets are spread, in a few ranges that several results share.

use num_integer::Integer;

use super::distribution::Distribution;
use crate::engine::Money;

/// This percentage at each end may be folded into the outermost range.
const TAIL: f64 = 0.5;

/// A net that is less likely than this has no say in the width of the ranges.
const LIKELY: f64 = 1e-4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Histogram {
    /// The first range also holds all the nets below it, and the last all those above.
    pub(crate) starts: Vec<Money>,
    /// Each result has a chance for each range.
    pub(crate) chances: Vec<Vec<f64>>,
}

impl Histogram {
    /// The ranges are equally wide, and a round amount.
    pub(super) fn of<'a>(all: impl Iterator<Item = &'a Distribution>, max_ranges: usize) -> Self {
        let all: Vec<_> = all.collect();
        let low = all.iter().map(|nets| nets.percentile(TAIL)).min().unwrap_or(0);
        let high = all.iter().map(|nets| nets.percentile(100.0 - TAIL)).max().unwrap_or(0);
        // A loss and a gain never share a range, so there may have to be two.
        let width = range_width(low, high, grain(&all, low), max_ranges.max(2));
        let first = low.div_euclid(width);
        let last = high.div_euclid(width);

        let mut starts = Vec::new();
        for range in first..=last {
            starts.push(Money::from_cents(i128::from(range) * i128::from(width)));
        }
        let mut chances = vec![vec![0.0; starts.len()]; all.len()];
        for (nets, chances) in all.iter().zip(&mut chances) {
            for (net, chance) in nets.iter() {
                let range = net.div_euclid(width).clamp(first, last);
                chances[(range - first) as usize] += chance;
            }
        }
        Self { starts, chances }
    }

    /// Gives `under -$100` for the first range, and `from -$100` for the others.
    pub(crate) fn label(&self, range: usize) -> String {
        match self.starts.get(1) {
            Some(next) if range == 0 => format!("under {}", next.signed_brief()),
            _ => format!("from {}", self.starts[range].signed_brief()),
        }
    }

    /// The highest chance of any range is the end of a shared axis.
    pub(crate) fn tallest(&self) -> f64 {
        self.chances.iter().flatten().copied().fold(f64::MIN_POSITIVE, f64::max)
    }
}

/// Gives the least round number of grains that covers `low..=high` in no more than so many ranges.
fn range_width(low: i64, high: i64, grain: i64, max_ranges: usize) -> i64 {
    for number in round_numbers() {
        let width = number.saturating_mul(grain);
        if high.div_euclid(width) - low.div_euclid(width) < max_ranges as i64 {
            return width;
        }
    }
    i64::MAX
}

/// Gives 1, 2, 5, 10, 20, 50 and so on, as far as 64 bits go.
pub(super) fn round_numbers() -> impl Iterator<Item = i64> {
    let powers_of_ten = (0..=i64::MAX.ilog10()).map(|power| 10_i64.pow(power));
    powers_of_ten.flat_map(|power| [power, 2 * power, 5 * power])
}

/// Gives the step between likely nets in cents, and at least a dollar.
/// Ranges that held unequal numbers of such nets would look jagged.
fn grain(all: &[&Distribution], low: i64) -> i64 {
    let likely = all.iter().flat_map(|nets| nets.iter()).filter(|&(_, chance)| chance > LIKELY);
    likely.fold(0, |grain: i64, (net, _)| grain.gcd(&(net - low))).max(100)
}
