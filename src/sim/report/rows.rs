//! All the figures, as labelled rows with a cell for each result.

use super::Report;
use crate::engine::Money;
use crate::sim::statistics::Estimate;
use crate::sim::{Basis, PERCENTILES, Statistics};
use crate::text::grouped;

/// An interval is shown as a margin unless one side is this many times as long as the other.
const LOPSIDED: f64 = 1.5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FigureRow {
    pub(crate) label: String,
    /// It says more about the row above, and is best indented.
    pub(crate) is_detail: bool,
    /// One for each result; empty where the figure doesn't apply.
    pub(crate) cells: Vec<String>,
}

impl FigureRow {
    pub(super) fn main(label: &str, cells: Vec<String>) -> Self {
        Self { label: label.to_owned(), is_detail: false, cells }
    }

    pub(super) fn detail(label: &str, cells: Vec<String>) -> Self {
        Self { label: label.to_owned(), is_detail: true, cells }
    }
}

impl Report {
    /// A row that applies to no result is left out.
    pub(crate) fn rows(&self) -> Vec<FigureRow> {
        let mut builder = RowsBuilder { report: self, rows: Vec::new() };
        builder.endings();
        builder.costs();
        if self.has_many_outcomes() {
            builder.spread();
        }
        builder.drawdown();
        builder.betting();
        builder.rows
    }
}

struct RowsBuilder<'a> {
    report: &'a Report,
    rows: Vec<FigureRow>,
}

impl RowsBuilder<'_> {
    fn endings(&mut self) {
        self.chance("Goes broke", |result| Some(result.chances.ruin()));
        let has_ruin = self.report.figures.iter().any(|result| result.chances.ruin() > 0.0);
        if has_ruin {
            let shown = self.chance_wording();
            self.detail("bust", |result| Some(shown(result.chances.bust)));
            self.detail("stuck", |result| Some(shown(result.chances.stuck())));
        }
        self.chance("Ends ahead", |result| Some(result.chances.ahead));
        self.chance("Reaches the stop-win", |result| {
            result.scenario.stop_win.map(|_| result.chances.stop_win)
        });
        self.chance("Leaves with it", |result| {
            result.scenario.stop_win.map(|_| result.chances.goal)
        });
        self.chance("At the stop-loss", |result| {
            result.scenario.stop_loss.map(|_| result.chances.stop_loss)
        });
    }

    fn costs(&mut self) {
        let first = &self.report.figures[0];
        let lead = |result: &Statistics| {
            let is_first = std::ptr::eq(result, first);
            (!is_first).then_some(result.lead)
        };
        let label = if self.report.has_many_outcomes() { "Mean net" } else { "Net" };
        self.row(label, |result| Some(signed(result.net.mean)));
        self.detail("95% interval", |result| margin(result.net));
        self.row("Edge predicts", |result| Some(signed(result.predicted)));
        self.detail("cost an hour", |result| result.cost_per_hour().map(amount));
        self.detail("cost a shooter", |result| result.cost_per_shooter().map(amount));
        self.row("Against the first", |result| Some(signed(lead(result)?.mean)));
        self.detail("95% interval", |result| margin(lead(result)?));
    }

    fn spread(&mut self) {
        self.row("Standard deviation", |result| Some(amount(result.net.sd)));
        for percent in PERCENTILES {
            let label = match percent {
                50 => "Median".to_owned(),
                _ => format!("{percent}th percentile"),
            };
            self.row(&label, |result| Some(format!("{:+}", result.percentile(percent.into()))));
        }
    }

    fn drawdown(&mut self) {
        let mean = |result: &Statistics| Some(amount(result.drawdown.as_ref()?.mean));
        if !self.report.has_many_outcomes() {
            self.row("Drawdown", mean);
            return;
        }
        self.row("Mean drawdown", mean);
        for (label, percent) in [("median", 50), ("75th percentile", 75), ("95th percentile", 95)] {
            self.detail(label, |result| {
                Some(result.drawdown.as_ref()?.percentile(percent).to_string())
            });
        }
        self.detail("found by", |result| {
            let is_borrowed = result.drawdown.is_some() && result.basis.trials().is_none();
            is_borrowed.then(|| "sampling".to_owned())
        });
    }

    fn betting(&mut self) {
        self.row("Rolls played", |result| Some(grouped(result.rolls.round() as u64)));
        self.detail("in hours", |result| {
            Some(format!("{:.1}", result.scenario.hours_for(result.rolls)))
        });
        self.row("Amount bet", |result| Some(amount(result.risked)));
        self.row("Loss per dollar bet", |result| {
            Some(format!("{:.3}%", result.loss_per_dollar()? * 100.0))
        });
        self.row("Bets skipped", |result| {
            result.commonest_skip().map(|_| two_decimals(result.skipped()))
        });
        self.detail("most often", |result| result.commonest_skip().map(str::to_owned));
        self.row("Chance left out", |result| match result.basis {
            Basis::Exact { unaccounted } => Some(format!("{unaccounted:.0e}")),
            Basis::Sample { .. } => None,
        });
    }

    /// A chance, and under it its interval.
    fn chance(&mut self, label: &str, chance: impl Fn(&Statistics) -> Option<f64>) {
        let shown = self.chance_wording();
        self.row(label, |result| chance(result).map(shown));
        self.detail("95% interval", |result| chance_interval(result.basis, chance(result)?));
    }

    fn chance_wording(&self) -> fn(f64) -> String {
        if self.report.has_many_outcomes() { fine_percentage } else { yes_or_no }
    }

    fn row(&mut self, label: &str, cell: impl Fn(&Statistics) -> Option<String>) {
        if let Some(cells) = self.cells(cell) {
            self.rows.push(FigureRow::main(label, cells));
        }
    }

    fn detail(&mut self, label: &str, cell: impl Fn(&Statistics) -> Option<String>) {
        if let Some(cells) = self.cells(cell) {
            self.rows.push(FigureRow::detail(label, cells));
        }
    }

    /// `None` if no result has one.
    fn cells(&self, cell: impl Fn(&Statistics) -> Option<String>) -> Option<Vec<String>> {
        let cells: Vec<_> = self.report.figures.iter().map(cell).collect();
        if cells.iter().all(Option::is_none) {
            return None;
        }
        Some(cells.into_iter().map(Option::unwrap_or_default).collect())
    }
}

pub(super) fn amount(dollars: f64) -> String {
    Money::nearest(dollars).to_string()
}

pub(super) fn signed(dollars: f64) -> String {
    format!("{:+}", Money::nearest(dollars))
}

fn margin(estimate: Estimate) -> Option<String> {
    estimate.margin.map(|margin| format!("±{}", amount(margin)))
}

fn yes_or_no(chance: f64) -> String {
    let word = if chance > 0.0 { "yes" } else { "no" };
    word.to_owned()
}

/// A chance for a table: `44.02%`.
pub(super) fn fine_percentage(chance: f64) -> String {
    two_decimals(chance * 100.0) + "%"
}

/// A margin, or the two ends where they are far from even.
pub(super) fn chance_interval(basis: Basis, chance: f64) -> Option<String> {
    let (low, high) = basis.interval(chance)?;
    let longer_side = (chance - low).max(high - chance);
    let shorter_side = (chance - low).min(high - chance);
    if longer_side < LOPSIDED * shorter_side {
        return Some(format!("±{:.2}%", (longer_side * 100.0).max(0.01)));
    }
    // Rounded outwards, to hundredths of a percent.
    let low_percent = (low * 10_000.0).floor() / 100.0;
    let high_percent = (high * 10_000.0).ceil() / 100.0;
    Some(format!("{low_percent:.2}-{high_percent:.2}%"))
}

/// A figure that doesn't round a small thing away to nothing.
fn two_decimals(figure: f64) -> String {
    if figure > 0.0 && figure < 0.01 { "<0.01".to_owned() } else { format!("{figure:.2}") }
}
