//! A report as lines that fit a plain terminal: on one screen, or in full.

use unicode_width::UnicodeWidthStr;

use super::layout::{ALL_LEFT, GAP, bulleted, headings, joined, prose, side_by_side, table};
use super::summary::{MAX_RANGES, Method, Report};
use super::words::{amount, signed};
use super::{chart, ranking};
use crate::sim::distribution::Histogram;
use crate::sim::experiment::Label;
use crate::sim::statistics::Statistics;
use crate::text::{bar, columns, counted, grouped};

const SCREEN_HEIGHT: usize = 24;

/// More results than this can't fit one screen, so their warnings get a fixed number of lines.
const MAX_RESULTS_ON_SCREEN: usize = 12;
const WARNING_LINES: usize = 8;

/// The histogram beside the key figures has this many ranges at most, and bars this long.
const BRIEF_RANGES: usize = 8;
const BRIEF_BAR_WIDTH: usize = 20;

/// A full histogram has a percentage, and a bar of a width between these.
const PERCENT_WIDTH: usize = 7;
const MIN_BAR_WIDTH: usize = 8;
const MAX_BAR_WIDTH: usize = 40;

impl Report {
    /// The warnings get the lines that the rest leaves. A lone result's figures give way to them.
    pub(crate) fn brief_lines(&self, width: usize) -> Vec<String> {
        let is_ranked = self.results.len() > 1 || self.trials() == Some(1);
        let mut head = prose(&self.verdict, width);
        let mut body = if is_ranked { ranking::lines(self, width) } else { Vec::new() };
        let mut foot = prose(&self.settings(), width);
        let mut room = WARNING_LINES;
        if self.results.len() <= MAX_RESULTS_ON_SCREEN {
            // Two empty lines and the hint take the other three.
            room = SCREEN_HEIGHT.saturating_sub(head.len() + body.len() + foot.len() + 3);
        }
        let mut left_out = 0;
        for warning in &self.warnings {
            let lines = bulleted(warning, width);
            match room.checked_sub(lines.len()) {
                Some(less) => {
                    room = less;
                    head.extend(lines);
                }
                None => left_out += 1,
            }
        }
        if !is_ranked {
            body = self.overview(width);
            if body.len() > room {
                body.clear();
            }
        }
        let hint = match left_out {
            0 => "Add --full for every figure, and the charts.".to_owned(),
            _ => format!("Add --full for {}, and every figure.", counted(left_out, "more warning")),
        };
        foot.extend(prose(&[hint], width));
        joined(vec![head, body, foot])
    }

    pub(crate) fn full_lines(&self, width: usize) -> Vec<String> {
        let labels: Vec<_> = self.results.iter().map(|result| &result.label).collect();
        let mut head = prose(&self.verdict, width);
        head.extend(self.warnings.iter().flat_map(|warning| bulleted(warning, width)));
        let mut sections = vec![head, prose(&self.settings(), width)];
        if labels.len() > 1 {
            sections.push(ranking::lines(self, width));
        }
        sections.push(table(&labels, &self.rows(), width));
        if self.trials() != Some(1) {
            sections.push(self.histograms(&labels, width));
            sections.push(chart::lines(&self.results, width));
        }
        sections.push(prose(self.trace_hint().as_slice(), width));
        joined(sections)
    }

    /// Gives the key figures of a lone result, and beside them its histogram if there is room.
    fn overview(&self, width: usize) -> Vec<String> {
        let figures = columns(&key_figures(&self.results[0]), 1);
        let histogram = self.histogram(BRIEF_RANGES);
        let bars = columns(&bar_rows(&histogram, &histogram.chances, BRIEF_BAR_WIDTH), ALL_LEFT);
        let line = |lines: &[String], index: usize| lines.get(index).cloned().unwrap_or_default();
        let both = (0..figures.len().max(bars.len()))
            .map(|index| vec![line(&figures, index), String::new(), line(&bars, index)]);
        let both = columns(&both.collect::<Vec<_>>(), ALL_LEFT);
        if both.iter().all(|line| line.width() <= width) { both } else { figures }
    }

    /// There is none for several results, since `--trace` takes only one.
    fn trace_hint(&self) -> Option<String> {
        let ([only], Method::Sampled { seed }) = (&self.results[..], self.method) else {
            return None;
        };
        let examples = only.examples?;
        Some(format!(
            "To see a typical trial, add --seed {seed} --trace {}. \
             Trial {} is unlucky, and {} lucky.",
            examples.typical, examples.unlucky, examples.lucky
        ))
    }

    fn histograms(&self, labels: &[&Label], width: usize) -> Vec<String> {
        let histogram = self.histogram(MAX_RANGES);
        let room = width.saturating_sub(range_width(&histogram));
        let per_block = side_by_side(labels.len(), room, GAP + PERCENT_WIDTH + MIN_BAR_WIDTH);
        let bar_width = (room / per_block).saturating_sub(GAP + PERCENT_WIDTH).min(MAX_BAR_WIDTH);
        let mut blocks = Vec::new();
        for (labels, results) in labels.chunks(per_block).zip(histogram.chances.chunks(per_block)) {
            let mut rows = headings("Net", labels, PERCENT_WIDTH + bar_width);
            rows.extend(bar_rows(&histogram, results, bar_width));
            blocks.push(columns(&rows, ALL_LEFT));
        }
        joined(blocks)
    }
}

fn key_figures(result: &Statistics) -> Vec<Vec<String>> {
    let net = |percent| Some(result.percentile(percent).signed_brief());
    let margin = result.net.margin.map(|margin| format!(" ±{}", amount(margin)));
    let mean = signed(result.net.mean) + &margin.unwrap_or_default();
    let figures = [
        ("Worst 1 in 20", net(5)),
        ("Median net", net(50)),
        ("Best 1 in 20", net(95)),
        ("Mean net", result.is_mean_trusted().then_some(mean)),
        ("Mean drawdown", result.drawdown.as_ref().map(|drawdown| amount(drawdown.mean))),
        ("Rolls played", Some(grouped(result.rolls.round() as u64))),
        ("Amount bet", Some(amount(result.risked))),
        ("House edge", result.edge_per_dollar().map(|edge| format!("{:.2}%", edge * 100.0))),
    ];
    let row = |(label, figure): (&str, Option<String>)| Some(vec![label.to_owned(), figure?]);
    figures.into_iter().filter_map(row).collect()
}

fn range_width(histogram: &Histogram) -> usize {
    (0..histogram.starts.len()).map(|range| histogram.label(range).width()).max().unwrap_or(0)
}

/// Gives a row for each range: its label, and then a bar for each of these results.
fn bar_rows(histogram: &Histogram, results: &[Vec<f64>], bar_width: usize) -> Vec<Vec<String>> {
    let range_width = range_width(histogram);
    let tallest = histogram.tallest();
    let cell =
        |chance: f64| format!("{:5.1}% {}", chance * 100.0, bar(chance / tallest, bar_width));
    let mut rows = Vec::new();
    for range in 0..histogram.starts.len() {
        let mut row = vec![format!("{:>range_width$}", histogram.label(range))];
        row.extend(results.iter().map(|chances| cell(chances[range])));
        rows.push(row);
    }
    rows
}
