//! The bankroll over time, drawn in characters on an axis that all results share.

use unicode_width::UnicodeWidthStr;

use super::layout::{ALL_LEFT, GAP, joined, prose, shortened_name, side_by_side};
use crate::engine::Money;
use crate::sim::distribution::round_numbers;
use crate::sim::statistics::Statistics;
use crate::sim::timeline::Checkpoint;
use crate::text::{columns, grouped};

const MAX_ROWS: i128 = 12;
const MIN_WIDTH: usize = 28;
const MAX_WIDTH: usize = 65;

const MEDIAN: char = '█';
const INNER_BAND: char = '▒';
const OUTER_BAND: char = '░';

pub(super) fn lines(all: &[Statistics], width: usize) -> Vec<String> {
    let charted: Vec<_> = all.iter().filter(|figures| figures.timeline.len() > 1).collect();
    if charted.is_empty() {
        return Vec::new();
    }
    let axis = Axis::around(&charted);
    let scale = axis.scale();
    let room = width.saturating_sub(scale[0].width());
    let per_block = side_by_side(charted.len(), room, GAP + MIN_WIDTH);
    let chart_width = (room / per_block).saturating_sub(GAP).clamp(2, MAX_WIDTH);

    let mut blocks = Vec::new();
    for results in charted.chunks(per_block) {
        let mut rows: Vec<_> = scale.iter().map(|label| vec![label.clone()]).collect();
        for figures in results {
            for (row, line) in rows.iter_mut().zip(chart(figures, &axis, chart_width)) {
                row.push(line);
            }
        }
        blocks.push(columns(&rows, ALL_LEFT));
    }
    let key = format!(
        "The bankroll over time: {MEDIAN} the median, {INNER_BAND} half of the trials, \
         {OUTER_BAND} nine in ten."
    );
    [prose(&[key], width), joined(blocks)].concat()
}

/// Each row stands for the amounts that are nearest to a round one.
struct Axis {
    /// Rows are this many cents apart.
    step: i128,
    /// The lowest row is this many steps above zero.
    bottom: i128,
    rows: i128,
}

impl Axis {
    fn around(all: &[&Statistics]) -> Self {
        let checkpoints = all.iter().flat_map(|figures| &figures.timeline);
        let amounts = checkpoints.flat_map(|checkpoint| checkpoint.bankroll).map(Money::cents);
        let low = amounts.clone().min().unwrap_or(0);
        let high = amounts.max().unwrap_or(0);
        let mut axis = Self { step: 1, bottom: 0, rows: 0 };
        for dollars in round_numbers() {
            axis.step = Money::dollars(dollars).cents();
            axis.bottom = nearest(low, axis.step);
            axis.rows = nearest(high, axis.step) - axis.bottom + 1;
            if axis.rows <= MAX_ROWS {
                break;
            }
        }
        axis
    }

    /// Gives what stands to the left of each line of a [`chart`], all of one width.
    fn scale(&self) -> Vec<String> {
        let mut labels = vec![String::new()];
        for row in (0..self.rows).rev() {
            labels.push(Money::from_cents((self.bottom + row) * self.step).brief());
        }
        labels.extend(["Roll".to_owned(), "Playing".to_owned()]);
        let width = labels.iter().map(|label| label.width()).max().unwrap_or(0);
        labels.iter().map(|label| format!("{label:>width$}")).collect()
    }
}

fn nearest(cents: i128, step: i128) -> i128 {
    (cents + step / 2) / step
}

/// Gives a title, a line for each row of the axis, the rolls, and the share still playing.
fn chart(figures: &Statistics, axis: &Axis, width: usize) -> Vec<String> {
    let timeline = &figures.timeline;
    let last = timeline[timeline.len() - 1].roll;
    // Each column shows the checkpoint that is nearest to it.
    let mut checkpoints: Vec<Checkpoint> = Vec::new();
    for column in 0..width {
        let roll = last as f64 * column as f64 / (width - 1) as f64;
        let distance = |checkpoint: &Checkpoint| (checkpoint.roll as f64 - roll).abs() as u64;
        checkpoints.extend(timeline.iter().min_by_key(|checkpoint| distance(checkpoint)));
    }
    let mut lines = vec![shortened_name(&figures.label.to_string(), width)];
    for row in (0..axis.rows).rev() {
        lines.push(checkpoints.iter().map(|checkpoint| cell(checkpoint, axis, row)).collect());
    }
    lines.push(ticks(&checkpoints, |checkpoint| grouped(checkpoint.roll)));
    // The share is rounded down, so that 100% means that hardly a trial has ended.
    lines.push(ticks(&checkpoints, |checkpoint| {
        format!("{}%", (checkpoint.playing * 100.0 + 0.05).floor())
    }));
    lines
}

fn cell(checkpoint: &Checkpoint, axis: &Axis, row: i128) -> char {
    let [lowest, low, median, high, highest] =
        checkpoint.bankroll.map(|amount| nearest(amount.cents(), axis.step) - axis.bottom);
    if row == median {
        MEDIAN
    } else if (low..=high).contains(&row) {
        INNER_BAND
    } else if (lowest..=highest).contains(&row) {
        OUTER_BAND
    } else {
        ' '
    }
}

/// Puts labels under the first and last column, and at even distances between them.
fn ticks(checkpoints: &[Checkpoint], label: impl Fn(&Checkpoint) -> String) -> String {
    let last = checkpoints.len() - 1;
    let widest = grouped(checkpoints[last].roll).len().max("100%".len());
    // The labels mark quarters or halves, if that leaves room between the labels.
    let gaps = [4, 2].into_iter().find(|gaps| last / gaps >= 2 * widest + 2).unwrap_or(1);
    let mut line = String::new();
    for tick in 0..=gaps {
        let column = tick * last / gaps;
        let text = label(&checkpoints[column]);
        // A label is centred on its column, but the last ends there.
        let reach_left = if tick == gaps { text.len() - 1 } else { text.len() / 2 };
        let start = column.saturating_sub(reach_left);
        if tick == 0 || start > line.len() {
            line = format!("{line:start$}{text}");
        }
    }
    line
}
