//! How a figure is spread over the trials.

use rustc_hash::FxHashMap;

use crate::engine::Money;

/// Reports and charts show these percentiles.
pub(super) const PERCENTILES: [u8; 5] = [5, 25, 50, 75, 95];

/// Values that agree in this many leading bits share a bin: they differ by less than 1 in 2,048.
const BIN_BITS: u32 = 12;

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

    /// Gives the lowest value that at least this percentage of trials are at or under.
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

    /// Gives the counts as shares of so many trials.
    pub(super) fn distribution(&self, trials: u64) -> Distribution {
        let share = |bin: &Bin| (bin.lowest, bin.count as f64 / trials as f64);
        Distribution::new(self.0.values().map(share).collect())
    }
}
