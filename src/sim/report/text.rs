//! A report as lines that fit a plain terminal: on one screen, or in full.

use unicode_width::UnicodeWidthStr;

use super::chart;
use super::layout::{
    ALL_LEFT, GAP, bulleted, headings, joined, prose, shortened_name, side_by_side, table,
};
use super::summary::{MAX_RANGES, Method, Report};
use super::verdict::{evening_cost, ranked, varied_strategy};
use super::words::{amount, percentage, signed, whole};
use crate::sim::distribution::Histogram;
use crate::sim::experiment::Label;
use crate::sim::statistics::{Statistics, Stuck};
use crate::text::{bar, columns, counted, grouped};

const SCREEN_HEIGHT: usize = 24;

/// More results than this can't fit one screen, so their warnings get a fixed number of lines.
const MAX_RESULTS_ON_SCREEN: usize = 12;
const WARNING_LINES: usize = 8;

const BRIEF_RANGES: usize = 8;
const BRIEF_BAR_WIDTH: usize = 20;

const PERCENT_WIDTH: usize = 7;
const MIN_BAR_WIDTH: usize = 8;
const MAX_BAR_WIDTH: usize = 40;

/// Names are cut to the shorter width before any ending is left out.
const LONG_NAME: usize = 32;
const SHORT_NAME: usize = 14;

impl Report {
    /// The warnings get the lines that the rest leaves. A lone result's figures give way to them.
    pub(crate) fn brief_lines(&self, width: usize) -> Vec<String> {
        let is_ranked = self.results.len() > 1 || self.trials() == Some(1);
        let mut head = prose(&self.verdict, width);
        let mut body = if is_ranked { ranking(self, width) } else { Vec::new() };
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
            sections.push(ranking(self, width));
        }
        sections.push(table(&labels, &self.rows(), width));
        if self.trials() != Some(1) {
            sections.push(self.histograms(&labels, width));
            sections.push(chart::lines(&self.results, width));
        }
        sections.push(prose(self.trace_hint().as_slice(), width));
        joined(sections)
    }

    fn overview(&self, width: usize) -> Vec<String> {
        let figures = columns(&overview_rows(&self.results[0]), 1);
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

fn overview_rows(result: &Statistics) -> Vec<Vec<String>> {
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

type Column = ([&'static str; 2], fn(&Statistics) -> Option<String>);

/// They are left out from the right where they don't fit.
const MANY_TRIALS: &[Column] = &[
    (["Cost an", "evening"], |result| Some(evening_cost(result))),
    (["Cost an", "hour"], hour_cost),
    (["Ends", "ahead"], |result| Some(brief(result.chances.ahead))),
    (["Makes", "goal"], |result| result.scenario.stop_win.map(|_| brief(result.chances.goal))),
    (["Loses", "all"], |result| Some(brief(result.chances.bust))),
    (["Can't cover", "(money left)"], |result| stuck(result, result.chances.short)),
    (["Table limit", "(money left)"], |result| stuck(result, result.chances.table_limit)),
    (["Median", "net"], |result| Some(result.percentile(50).signed_brief())),
    (["Worst 1", "in 20"], |result| Some(result.percentile(5).signed_brief())),
];

const ONE_TRIAL: &[Column] = &[
    (["", "Net"], |result| Some(signed(result.net.mean))),
    (["Edge", "predicts"], |result| Some(signed(result.predicted))),
    (["", "Ends early"], |result| early_ending(result).map(str::to_owned)),
    (["", "Rolls"], |result| Some(grouped(result.rolls as u64))),
    (["", "Drawdown"], |result| Some(amount(result.drawdown.as_ref()?.mean))),
    (["Amount", "bet"], |result| Some(amount(result.risked))),
];

/// So many of the last columns give way to a long name.
const SPARE_COLUMNS: usize = 2;

pub(super) fn ranking(report: &Report, width: usize) -> Vec<String> {
    let results = ranked(&report.results);
    let mut shown = if results[0].is_one_trial() { ONE_TRIAL } else { MANY_TRIALS }.to_vec();
    shown.retain(|(_, cell)| results.iter().any(|result| cell(result).is_some()));
    let with_long_names = (shown.len() - SPARE_COLUMNS..=shown.len()).map(|n| (LONG_NAME, n));
    let with_short_names = (1..=shown.len()).map(|count| (SHORT_NAME, count));
    let mut lines = Vec::new();
    for (name_width, count) in with_long_names.rev().chain(with_short_names.rev()) {
        lines = ranked_table(&results, name_width, &shown[..count]);
        if lines.iter().all(|line| line.width() <= width) {
            break;
        }
    }
    lines
}

/// The strategy has a column unless only its settings differ, and so has each varied setting.
fn ranked_table(results: &[&Statistics], name_width: usize, shown: &[Column]) -> Vec<String> {
    let first = &results[0].label;
    let skipped = usize::from(varied_strategy(results).is_some());
    let names = |strategy: &str, settings: Vec<&String>| -> Vec<String> {
        let all = [strategy].into_iter().chain(settings.into_iter().map(String::as_str));
        all.skip(skipped).map(|name| shortened_name(name, name_width)).collect()
    };
    let corner = names("", first.varied.iter().map(|(name, _)| name).collect());
    let name_columns = corner.len();
    let mut rows = vec![vec![String::new(); name_columns], corner];
    for (line, row) in rows.iter_mut().enumerate() {
        row.extend(shown.iter().map(|(heading, _)| heading[line].to_owned()));
    }
    for result in results {
        let values = result.label.varied.iter().map(|(_, value)| value).collect();
        let mut row = names(&result.label.strategy, values);
        row.extend(shown.iter().map(|(_, cell)| cell(result).unwrap_or("-".to_owned())));
        rows.push(row);
    }
    columns(&rows, name_columns)
}

pub(crate) fn key_figures(result: &Statistics) -> Vec<(String, &'static str)> {
    let chances = &result.chances;
    let if_any = |stuck: Stuck| (stuck.chance > 0.0).then(|| brief(stuck.chance));
    let cost = match hour_cost(result) {
        None => (Some(evening_cost(result)), "an evening"),
        hour => (hour, "an hour"),
    };
    let figures = [
        cost,
        (Some(brief(chances.ahead)), "end ahead"),
        (Some(brief(chances.bust)), "lose all"),
        (if_any(chances.short), "can't cover"),
        (if_any(chances.table_limit), "meet the limit"),
    ];
    figures.into_iter().filter_map(|(figure, words)| Some((figure?, words))).collect()
}

fn hour_cost(result: &Statistics) -> Option<String> {
    result.cost_per_hour().filter(|_| !result.is_heavy_tailed()).map(amount)
}

fn brief(chance: f64) -> String {
    percentage(chance).replace("under ", "<").replace("over ", ">")
}

fn stuck(result: &Statistics, stuck: Stuck) -> Option<String> {
    let left = stuck.money_left(&result.scenario)?;
    Some(format!("{} ({})", brief(stuck.chance), whole(left.as_dollars())))
}

fn early_ending(Statistics { chances, .. }: &Statistics) -> Option<&'static str> {
    let endings = [
        (chances.bust, "loses all"),
        (chances.short.chance, "can't cover"),
        (chances.table_limit.chance, "table limit"),
        (chances.stop_win, "stop-win"),
        (chances.stop_loss, "stop-loss"),
    ];
    endings.into_iter().find(|&(chance, _)| chance > 0.0).map(|(_, ending)| ending)
}
