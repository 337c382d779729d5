//! A balance over time: green from where it began upward, and red below.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::amounts::rounded;
use crate::engine::Money;
use crate::tui::theme::Theme;

const BLOCKS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// A label that would be wider is rounded.
const MOST_LABEL_WIDTH: usize = 11;

/// Few samples are drawn wider, but not across the whole chart.
const MOST_COLUMNS_PER_SAMPLE: usize = 4;

/// The whole run of samples as a line, with a dotted one at the first.
pub(in crate::tui) fn lines(
    samples: &[Money],
    width: u16,
    height: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let start = samples.first().copied().unwrap_or_default();
    let scale = Scale::of(samples, height.into());
    let marks = [start, scale.high, scale.low];
    let label_of = |amount: Money| {
        Some(amount.brief())
            .filter(|it| it.len() <= MOST_LABEL_WIDTH)
            .unwrap_or_else(|| rounded(amount))
    };
    let label_width = marks.iter().map(|&mark| label_of(mark).len()).max().unwrap_or(0);
    let room = usize::from(width).saturating_sub(label_width + 1);
    let columns = room.min(samples.len() * MOST_COLUMNS_PER_SAMPLE);
    let shown: Vec<_> = (1..=columns)
        .map(|column| samples[(column * samples.len()).div_ceil(columns) - 1])
        .collect();
    let line = |level: usize| {
        let marked = marks.into_iter().find(|&amount| scale.level(amount) == level);
        let ground =
            Span::styled(if scale.level(start) == level { "·" } else { " " }, theme.border);
        let cell = |column: usize| {
            let sample = *shown.get(column)?;
            let before = column.checked_sub(1).map_or(start, |before| shown[before]);
            let stroke = stroke(scale.level(before), scale.level(sample), level)?;
            Some(Span::styled(stroke, tone(sample, start, theme)))
        };
        let label = Span::styled(
            format!("{:>label_width$} ", marked.map(label_of).unwrap_or_default()),
            theme.label,
        );
        [label]
            .into_iter()
            .chain((0..room).map(|column| cell(column).unwrap_or(ground.clone())))
            .collect()
    };
    (0..scale.levels).rev().map(line).collect()
}

/// One column for each sample, in one row.
pub(in crate::tui) fn sparkline(samples: &[Money], start: Money, theme: &Theme) -> Line<'static> {
    let scale = Scale::of(samples, BLOCKS.len());
    let blocks = samples
        .iter()
        .map(|&sample| Span::styled(BLOCKS[scale.level(sample)], tone(sample, start, theme)));
    [Span::raw(" ")].into_iter().chain(blocks).chain([Span::raw(" ")]).collect()
}

/// What a line that goes from one level to another leaves at a third.
fn stroke(from: usize, to: usize, level: usize) -> Option<&'static str> {
    match (level == from, level == to) {
        (true, true) => Some("─"),
        (true, false) => Some(if to > from { "╯" } else { "╮" }),
        (false, true) => Some(if to > from { "╭" } else { "╰" }),
        (false, false) => (from.min(to)..from.max(to)).contains(&level).then_some("│"),
    }
}

fn tone(sample: Money, start: Money, theme: &Theme) -> Style {
    if sample >= start { theme.won } else { theme.lost }
}

struct Scale {
    low: Money,
    high: Money,
    levels: usize,
}

impl Scale {
    fn of(samples: &[Money], levels: usize) -> Self {
        let (low, high) = (samples.iter().copied().min(), samples.iter().copied().max());
        Self { low: low.unwrap_or_default(), high: high.unwrap_or_default(), levels }
    }

    fn level(&self, sample: Money) -> usize {
        let span = (self.high - self.low).as_dollars();
        let share = if span > 0.0 { (sample - self.low).as_dollars() / span } else { 0.5 };
        (share * self.levels.saturating_sub(1) as f64).round() as usize
    }
}
