//! How a figure is spread over the trials, and the histogram that shows it.

use num_integer::Integer;
use rustc_hash::FxHashMap;

use crate::engine::Money;

pub(super) const PERCENTILES: [u8; 5] = [5, 25, 50, 75, 95];

/// Values that agree in this many leading bits share a bin: they differ by less than 1 in 2,048.
const BIN_BITS: u32 = 12;

/// This percentage at each end may be folded into the outermost range.
const TAIL: f64 = 0.5;

/// A net that is less likely than this has no say in the width of the ranges.
const LIKELY: f64 = 1e-4;

/// The values are cents or rolls, in rising order, and each has its chance.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Distribution(Vec<(i64, f64)>);

impl Distribution {
    pub(super) fn new(mut chances: Vec<(i64, f64)>) -> Self {
        chances.sort_by_key(|&(value, _)| value);
        Self(chances)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (i64, f64)> {
        self.0.iter().copied()
    }

    pub(super) fn percentile(&self, percent: f64) -> i64 {
        // The sum has a head start, so that rounding can't leave a sum just short of its mark.
        let mut so_far = 1e-12;
        for &(value, chance) in &self.0 {
            so_far += chance;
            if so_far * 100.0 >= percent {
                return value;
            }
        }
        self.0.last().map_or(0, |&(value, _)| value)
    }

    pub(super) fn amount_at(&self, percent: u8) -> Money {
        Money::from_cents(self.percentile(percent.into()).into())
    }

    pub(super) fn percentiles(&self) -> [Money; PERCENTILES.len()] {
        PERCENTILES.map(|percent| self.amount_at(percent))
    }

    pub(super) fn chance_up_to(&self, limit: i64) -> f64 {
        self.iter().take_while(|&(value, _)| value <= limit).map(|(_, chance)| chance).sum()
    }

    /// Gives the share of the mean that comes from the largest values, which have this chance in all.
    pub(super) fn share_of_largest(&self, mut chance_left: f64) -> f64 {
        let mut largest = 0.0;
        let mut mean = f64::MIN_POSITIVE;
        for &(value, chance) in self.0.iter().rev() {
            let taken = chance.min(chance_left);
            chance_left -= taken;
            largest += value as f64 * taken;
            mean += value as f64 * chance;
        }
        largest / mean
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Bin {
    count: u64,
    /// It stands for the bin.
    lowest: i64,
}

/// Counts values in bounded memory, whatever their order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Bins(FxHashMap<i64, Bin>);

impl Bins {
    pub(super) fn add(&mut self, value: i64, count: u64) {
        let bits = i64::BITS - value.abs().leading_zeros();
        let dropped = bits.saturating_sub(BIN_BITS);
        let key = (value >> dropped) << dropped;
        let bin = self.0.entry(key).or_insert(Bin { count: 0, lowest: value });
        bin.count += count;
        bin.lowest = bin.lowest.min(value);
    }

    pub(super) fn merge(&mut self, other: Self) {
        for bin in other.0.into_values() {
            self.add(bin.lowest, bin.count);
        }
    }

    pub(super) fn distribution(&self, trials: u64) -> Distribution {
        let share = |bin: &Bin| (bin.lowest, bin.count as f64 / trials as f64);
        Distribution::new(self.0.values().map(share).collect())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Histogram {
    /// The first range also holds all the nets below it, and the last all those above.
    pub(crate) starts: Vec<Money>,
    pub(crate) chances: Vec<Vec<f64>>,
}

impl Histogram {
    pub(super) fn of<'a>(all: impl Iterator<Item = &'a Distribution>, max_ranges: usize) -> Self {
        let all: Vec<_> = all.collect();
        let low = all.iter().map(|nets| nets.percentile(TAIL)).min().unwrap_or(0);
        let high = all.iter().map(|nets| nets.percentile(100.0 - TAIL)).max().unwrap_or(0);
        // A loss and a gain never share a range, so there may have to be two.
        let most = max_ranges.max(2) as i64;
        let fits = |width: &i64| high.div_euclid(*width) - low.div_euclid(*width) < most;
        let grain = grain(&all, low);
        let mut widths = round_numbers().map(|number| number.saturating_mul(grain));
        let width = widths.find(fits).unwrap_or(i64::MAX);
        let first = low.div_euclid(width);
        let last = high.div_euclid(width);

        let start = |range| Money::from_cents(i128::from(range) * i128::from(width));
        let starts: Vec<_> = (first..=last).map(start).collect();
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

    pub(crate) fn tallest(&self) -> f64 {
        self.chances.iter().flatten().copied().fold(f64::MIN_POSITIVE, f64::max)
    }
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
