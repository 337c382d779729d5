//! How a figure is spread over the trials.

use rustc_hash::FxHashMap;

/// Values that agree in this many leading bits share a bin: they differ by less than 1 in 2,048.
const BIN_BITS: u32 = 12;

/// Each value with its chance, in rising order. The values are cents, or rolls.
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

    /// The lowest value that at least this percentage of trials are at or under.
    pub(super) fn percentile(&self, percent: f64) -> i64 {
        // A head start, so that rounding can't leave a sum just short of its mark.
        let mut so_far = 1e-12;
        for &(value, chance) in &self.0 {
            so_far += chance;
            if so_far * 100.0 >= percent {
                return value;
            }
        }
        self.0.last().map_or(0, |&(value, _)| value)
    }

    pub(super) fn chance_up_to(&self, limit: i64) -> f64 {
        let mut sum = 0.0;
        for &(value, chance) in &self.0 {
            if value <= limit {
                sum += chance;
            }
        }
        sum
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

    /// The counts as shares of so many trials.
    pub(super) fn distribution(&self, trials: u64) -> Distribution {
        let share = |bin: &Bin| (bin.lowest, bin.count as f64 / trials as f64);
        Distribution::new(self.0.values().map(share).collect())
    }
}
