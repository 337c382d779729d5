//! How the nets are spread, in a few ranges that several results share.

use num_integer::Integer;

use super::figures::Figures;
use crate::engine::Money;

/// The percentage at each end that may be folded into the outermost range.
const TAIL: f64 = 0.5;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Histogram {
    /// The net at which each range starts. The first also holds all below it, the last all above.
    pub(crate) starts: Vec<Money>,
    /// For each result, the chance of each range.
    pub(crate) chances: Vec<Vec<f64>>,
}

impl Histogram {
    /// The ranges are equally wide, and a round amount.
    pub(super) fn of(all: &[Figures], most_ranges: usize) -> Self {
        let ends = |percent| all.iter().map(move |figures| figures.nets.percentile(percent));
        let low = ends(TAIL).min().unwrap_or(0);
        let high = ends(100.0 - TAIL).max().unwrap_or(0);
        let grain = grain(all, low);
        // A loss and a gain never share a range, so there may have to be two.
        let most_ranges = most_ranges.max(2) as i64;
        let fits = |&width: &i64| high.div_euclid(width) - low.div_euclid(width) < most_ranges;
        let round_numbers =
            (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
        let width = round_numbers.map(|number| number.saturating_mul(grain)).find(fits);
        let width = width.unwrap_or(i64::MAX);
        let first = low.div_euclid(width);
        let last = high.div_euclid(width);
        let share_out = |figures: &Figures| {
            let mut chances = vec![0.0; (last - first + 1) as usize];
            for (net, chance) in figures.nets.iter() {
                chances[(net.div_euclid(width).clamp(first, last) - first) as usize] += chance;
            }
            chances
        };
        let start = |range: i64| Money::from_cents(i128::from(range) * i128::from(width));
        Self {
            starts: (first..=last).map(start).collect(),
            chances: all.iter().map(share_out).collect(),
        }
    }

    /// `under -$100` for the first range, and `from -$100` for the others.
    pub(crate) fn label(&self, range: usize) -> String {
        match self.starts.get(1) {
            Some(next) if range == 0 => format!("under {}", next.signed_brief()),
            _ => format!("from {}", self.starts[range].signed_brief()),
        }
    }

    /// The highest chance of any range: the end of a shared axis.
    pub(crate) fn tallest(&self) -> f64 {
        self.chances.iter().flatten().copied().fold(f64::MIN_POSITIVE, f64::max)
    }
}

/// The step between likely nets. Ranges that held unequal numbers of them would look jagged.
fn grain(all: &[Figures], low: i64) -> i64 {
    let nets = all.iter().flat_map(|figures| figures.nets.iter());
    let likely = nets.filter(|&(_, chance)| chance > 1e-4);
    likely.fold(0, |grain, (net, _)| grain.gcd(&(net - low))).max(100)
}
