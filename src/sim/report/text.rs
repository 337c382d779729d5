//! A report as lines that fit a plain terminal.

use std::ops::RangeInclusive;

use unicode_width::UnicodeWidthStr;

use super::layout::{ALL_LEFT, GAP, headings, joined, prose, side_by_side, table};
use super::{Method, PRINTED_RANGES, Report, chart};
use crate::sim::Label;
use crate::text::{bar, columns};

/// A percentage, and the shortest and longest bar beside it.
const PERCENT_WIDTH: usize = 7;
const BAR_WIDTHS: RangeInclusive<usize> = 8..=40;

impl Report {
    pub(crate) fn lines(&self, width: usize) -> Vec<String> {
        let labels: Vec<_> = self.figures.iter().map(|figures| &figures.label).collect();
        let mut sections = vec![
            prose(&[self.opening().join(" ")], width),
            prose(&self.settings(), width),
            table(&labels, &self.rows(), width),
        ];
        if self.has_many_outcomes() {
            sections.push(self.histogram_lines(&labels, width));
            sections.push(chart::lines(&self.figures, width));
        }
        let mut closing = self.findings();
        closing.extend(self.trace_hint());
        sections.push(prose(&closing, width));
        joined(sections)
    }

    /// How to look at single trials. `--trace` takes only one experiment.
    fn trace_hint(&self) -> Option<String> {
        let [only] = &self.figures[..] else {
            return None;
        };
        let Method::Sampled { seed } = self.method else {
            return None;
        };
        let examples = only.examples?;
        Some(format!(
            "To see a typical trial, add --seed {seed} --trace {}. \
             Trial {} is unlucky, and {} lucky.",
            examples.typical, examples.unlucky, examples.lucky
        ))
    }

    fn histogram_lines(&self, labels: &[&Label], width: usize) -> Vec<String> {
        let histogram = self.histogram(PRINTED_RANGES);
        let ranges: Vec<_> =
            (0..histogram.starts.len()).map(|range| histogram.label(range)).collect();
        let range_width = ranges.iter().map(|range| range.width()).max().unwrap_or(0);
        let room = width.saturating_sub(range_width);
        let per_block = side_by_side(labels.len(), room, GAP + PERCENT_WIDTH + BAR_WIDTHS.start());
        let bar_width =
            (room / per_block).saturating_sub(GAP + PERCENT_WIDTH).min(*BAR_WIDTHS.end());
        let tallest = histogram.tallest();
        let mut blocks = Vec::new();
        for (labels, results) in labels.chunks(per_block).zip(histogram.chances.chunks(per_block)) {
            let mut rows = headings("Net", labels, PERCENT_WIDTH + bar_width);
            for (index, range) in ranges.iter().enumerate() {
                let mut row = vec![format!("{range:>range_width$}")];
                for chances in results {
                    let chance = chances[index];
                    row.push(format!(
                        "{:5.1}% {}",
                        chance * 100.0,
                        bar(chance / tallest, bar_width)
                    ));
                }
                rows.push(row);
            }
            blocks.push(columns(&rows, ALL_LEFT));
        }
        joined(blocks)
    }
}
