//! The bankroll over time, drawn in characters on an axis that all results share.

use unicode_width::UnicodeWidthStr;

use super::text::{abreast, joined, prose, shortened_name};
use crate::engine::Money;
use crate::lab::{Figures, Moment};
use crate::words::{columns, grouped};

const MOST_ROWS: i128 = 12;
const LEAST_WIDTH: usize = 28;
const MOST_WIDTH: usize = 65;
const GAP: usize = 2;

const MEDIAN: char = '█';
const HALF: char = '▒';
const MOST: char = '░';

pub(super) fn lines(all: &[Figures], width: usize) -> Vec<String> {
    let charted: Vec<_> = all.iter().filter(|figures| figures.timeline.len() > 1).collect();
    if charted.is_empty() {
        return Vec::new();
    }
    let axis = Axis::around(charted.iter().flat_map(|figures| &figures.timeline));
    let scale = (0..axis.rows).rev().map(|row| axis.amount(row).brief());
    let scale = scale.chain(["Roll".to_owned(), "Playing".to_owned()]);
    let scale: Vec<_> = [String::new()].into_iter().chain(scale).map(|label| vec![label]).collect();
    let scale_width = scale.iter().map(|label| label[0].width()).max().unwrap_or(0);
    let room = width.saturating_sub(scale_width);
    let abreast = abreast(charted.len(), room, GAP + LEAST_WIDTH);
    let chart_width = (room / abreast).saturating_sub(GAP).clamp(2, MOST_WIDTH);

    let block = |results: &[&Figures]| {
        let pad = |label: &Vec<String>| vec![format!("{:>scale_width$}", label[0])];
        let mut rows: Vec<_> = scale.iter().map(pad).collect();
        for figures in results {
            for (row, line) in rows.iter_mut().zip(chart(figures, &axis, chart_width)) {
                row.push(line);
            }
        }
        columns(&rows, usize::MAX)
    };
    let key = format!(
        "The bankroll over time: {MEDIAN} the median, {HALF} half of the trials, {MOST} nine in ten."
    );
    [prose(&[key], width), joined(charted.chunks(abreast).map(block).collect())].concat()
}

/// Each row stands for the amounts that are nearest to a round one.
struct Axis {
    step: i128,
    /// The lowest row's amount, in steps.
    bottom: i128,
    rows: i128,
}

impl Axis {
    fn around<'a>(moments: impl Iterator<Item = &'a Moment> + Clone) -> Self {
        let amounts = moments.flat_map(|moment| moment.bankroll).map(Money::cents);
        let low = amounts.clone().min().unwrap_or(0);
        let high = amounts.max().unwrap_or(0);
        let round_numbers = (2..30).flat_map(|power| [1, 2, 5].map(|n| n * 10_i128.pow(power)));
        let axis = |step| {
            let bottom = nearest(low, step);
            Self { step, bottom, rows: nearest(high, step) - bottom + 1 }
        };
        round_numbers.map(axis).find(|axis| axis.rows <= MOST_ROWS).unwrap_or(axis(i128::MAX / 2))
    }

    fn row_of(&self, amount: Money) -> i128 {
        nearest(amount.cents(), self.step) - self.bottom
    }

    fn amount(&self, row: i128) -> Money {
        Money::from_cents((self.bottom + row) * self.step)
    }
}

fn nearest(cents: i128, step: i128) -> i128 {
    (cents + step / 2) / step
}

/// A title, a line for each row of the axis, the rolls, and the share still playing.
fn chart(figures: &Figures, axis: &Axis, width: usize) -> Vec<String> {
    let timeline = &figures.timeline;
    let last = timeline[timeline.len() - 1].roll;
    let moment_at = |column: usize| {
        let roll = last as f64 * column as f64 / (width - 1) as f64;
        let distance = |moment: &&Moment| (moment.roll as f64 - roll).abs() as u64;
        timeline.iter().min_by_key(distance).unwrap_or(&timeline[0])
    };
    let moments: Vec<_> = (0..width).map(moment_at).collect();
    let mut lines = vec![shortened_name(&figures.label.to_string(), width)];
    for row in (0..axis.rows).rev() {
        lines.push(moments.iter().map(|moment| cell(moment, axis, row)).collect());
    }
    lines.push(ticks(&moments, |moment| grouped(moment.roll)));
    // Rounded down, so that 100% means that hardly a trial has ended.
    lines.push(ticks(&moments, |moment| format!("{}%", (moment.playing * 100.0 + 0.05).floor())));
    lines
}

fn cell(moment: &Moment, axis: &Axis, row: i128) -> char {
    let [lowest, low, median, high, highest] = moment.bankroll.map(|amount| axis.row_of(amount));
    if row == median {
        MEDIAN
    } else if (low..=high).contains(&row) {
        HALF
    } else if (lowest..=highest).contains(&row) {
        MOST
    } else {
        ' '
    }
}

/// Labels under the first and last column, and at even distances between them.
fn ticks(moments: &[&Moment], label: impl Fn(&Moment) -> String) -> String {
    let last = moments.len() - 1;
    let widest = grouped(moments[last].roll).len().max("100%".len());
    let gaps = [4, 2].into_iter().find(|gaps| last / gaps >= 2 * widest + 2).unwrap_or(1);
    let mut line = String::new();
    for tick in 0..=gaps {
        let column = tick * last / gaps;
        let text = label(moments[column]);
        let start =
            column.saturating_sub(if tick == gaps { text.len() - 1 } else { text.len() / 2 });
        if tick == 0 || start > line.len() {
            line = format!("{line:start$}{text}");
        }
    }
    line
}
