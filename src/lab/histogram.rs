//! How the nets are spread, in a few ranges that several strategies share.

use num_integer::Integer;

use super::figures::Figures;
use crate::engine::Money;
use crate::words::{bar, columns};

const MOST_RANGES: i128 = 14;

/// The percentage at each end that may be folded into the outermost range.
const TAIL: f64 = 0.5;

pub(super) struct Histogram {
    /// Where each range starts. The first also holds all below it, the last all above.
    pub(super) starts: Vec<Money>,
    /// For each strategy, the chance of each range.
    pub(super) chances: Vec<Vec<f64>>,
}

impl Histogram {
    pub(super) fn of(all: &[Figures]) -> Self {
        let ends = |percent| all.iter().map(move |figures| figures.percentile(percent).cents());
        let (low, high) = (ends(TAIL).min().unwrap_or(0), ends(100.0 - TAIL).max().unwrap_or(0));
        // Ranges that held unequal numbers of possible nets would make the bars jagged.
        let likely =
            all.iter().flat_map(|figures| &figures.spread).filter(|(_, chance)| *chance > 1e-4);
        let grain = likely.fold(0, |grain, (net, _)| grain.gcd(&(net.cents() - low)));
        let grain = if grain < 100 { 100 } else { grain };
        let round_numbers =
            (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i128.pow(power)));
        let fits = |&width: &i128| high.div_euclid(width) - low.div_euclid(width) < MOST_RANGES;
        let width = round_numbers.map(|number| number * grain).find(fits).unwrap_or(grain);
        let ranges = low.div_euclid(width)..=high.div_euclid(width);
        let share_out = |figures: &Figures| {
            let mut chances = vec![0.0; ranges.clone().count()];
            for (net, chance) in &figures.spread {
                let range = net.cents().div_euclid(width).clamp(*ranges.start(), *ranges.end());
                chances[(range - ranges.start()) as usize] += chance;
            }
            chances
        };
        let chances = all.iter().map(share_out).collect();
        Self { starts: ranges.map(|range| Money::from_cents(range * width)).collect(), chances }
    }

    pub(super) fn lines(&self, names: &[&str], bar_width: usize) -> Vec<String> {
        let tallest = self.chances.iter().flatten().fold(f64::MIN_POSITIVE, |a, &b| a.max(b));
        let label = |range: usize| match self.starts.get(1) {
            Some(next) if range == 0 => format!("under {}", next.signed_brief()),
            _ => format!("from {}", self.starts[range].signed_brief()),
        };
        let labels: Vec<_> = (0..self.starts.len()).map(|range| vec![label(range)]).collect();
        let row = |(range, label): (usize, String)| {
            let cell = |chances: &Vec<f64>| {
                format!(
                    "{:5.1}% {}",
                    chances[range] * 100.0,
                    bar(chances[range] / tallest, bar_width)
                )
            };
            [label].into_iter().chain(self.chances.iter().map(cell)).collect()
        };
        let header = ["Net"].iter().chain(names).map(|name| name.to_string()).collect();
        let rows: Vec<_> = [header]
            .into_iter()
            .chain(columns(&labels, 0).into_iter().enumerate().map(row))
            .collect();
        columns(&rows, usize::MAX)
    }
}
