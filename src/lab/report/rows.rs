//! All the figures, as labelled rows with a cell for each result.

use super::Report;
use crate::engine::Money;
use crate::lab::figures::Estimate;
use crate::lab::{Basis, Figures, PERCENTILES};
use crate::words::grouped;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    pub(crate) label: String,
    /// It says more about the row above, and is best indented.
    pub(crate) is_detail: bool,
    /// One for each result; empty where the figure doesn't apply.
    pub(crate) cells: Vec<String>,
}

impl Report {
    /// A row that applies to no result is left out.
    pub(crate) fn rows(&self) -> Vec<Row> {
        let mut rows = Rows { report: self, rows: Vec::new() };
        rows.endings();
        rows.costs();
        if self.has_spread() {
            rows.spread();
        }
        rows.drawdown();
        rows.betting();
        rows.rows
    }
}

struct Rows<'a> {
    report: &'a Report,
    rows: Vec<Row>,
}

impl Rows<'_> {
    fn endings(&mut self) {
        self.chance("Goes broke", |all| Some(all.chances.ruin()));
        let has_ruin = self.report.figures.iter().any(|all| all.chances.ruin() > 0.0);
        if has_ruin {
            let shown = self.chance_wording();
            self.detail("bust", |all| Some(shown(all.chances.bust)));
            self.detail("stuck", |all| Some(shown(all.chances.stuck)));
        }
        self.chance("Ends ahead", |all| Some(all.chances.ahead));
        self.chance("Reaches the stop-win", |all| all.plan.stop_win.map(|_| all.chances.stop_win));
        self.chance("Leaves with it", |all| all.plan.stop_win.map(|_| all.chances.goal));
        self.chance("At the stop-loss", |all| all.plan.stop_loss.map(|_| all.chances.stop_loss));
    }

    fn costs(&mut self) {
        let first = &self.report.figures[0];
        let lead = |all: &Figures| (!std::ptr::eq(all, first)).then_some(all.lead);
        let label = if self.report.has_spread() { "Mean net" } else { "Net" };
        self.row(label, |all| Some(signed(all.net.mean)));
        self.detail("95% interval", |all| margin(all.net));
        self.row("Edge predicts", |all| Some(signed(all.predicted)));
        self.detail("cost an hour", |all| all.cost_per_hour().map(amount));
        self.detail("cost a shooter", |all| all.cost_per_shooter().map(amount));
        self.row("Against the first", |all| Some(signed(lead(all)?.mean)));
        self.detail("95% interval", |all| margin(lead(all)?));
    }

    fn spread(&mut self) {
        self.row("Standard deviation", |all| Some(amount(all.net.sd)));
        for percent in PERCENTILES {
            let label = match percent {
                50 => "Median".to_owned(),
                _ => format!("{percent}th percentile"),
            };
            self.row(&label, |all| Some(format!("{:+}", all.percentile(percent.into()))));
        }
    }

    fn drawdown(&mut self) {
        let mean = |all: &Figures| Some(amount(all.drawdown.as_ref()?.mean));
        if !self.report.has_spread() {
            return self.row("Drawdown", mean);
        }
        self.row("Mean drawdown", mean);
        for (label, percent) in [("median", 50), ("75th percentile", 75), ("95th percentile", 95)] {
            self.detail(label, |all| Some(all.drawdown.as_ref()?.percentile(percent).to_string()));
        }
        self.detail("found by", |all| {
            let is_borrowed = all.drawdown.is_some() && all.basis.trials().is_none();
            is_borrowed.then(|| "sampling".to_owned())
        });
    }

    fn betting(&mut self) {
        self.row("Rolls played", |all| Some(grouped(all.rolls.round() as u64)));
        self.detail("in hours", |all| Some(format!("{:.1}", all.plan.hours_for(all.rolls))));
        self.row("Amount bet", |all| Some(amount(all.risked)));
        self.row("Loss per dollar bet", |all| {
            Some(format!("{:.3}%", all.loss_per_dollar()? * 100.0))
        });
        self.row("Bets skipped", |all| all.commonest_skip().map(|_| two_decimals(all.skipped())));
        self.detail("most often", |all| all.commonest_skip().map(str::to_owned));
        self.row("Unaccounted for", |all| match all.basis {
            Basis::Exact { unaccounted } => Some(format!("{unaccounted:.0e}")),
            Basis::Sample { .. } => None,
        });
    }

    /// A chance, and under it its interval.
    fn chance(&mut self, label: &str, chance: impl Fn(&Figures) -> Option<f64>) {
        let shown = self.chance_wording();
        self.row(label, |all| chance(all).map(shown));
        self.detail("95% interval", |all| chance_interval(all.basis, chance(all)?));
    }

    fn chance_wording(&self) -> fn(f64) -> String {
        match self.report.has_spread() {
            true => exact_percentage,
            false => |chance| if chance > 0.0 { "yes" } else { "no" }.to_owned(),
        }
    }

    fn row(&mut self, label: &str, cell: impl Fn(&Figures) -> Option<String>) {
        self.add(label, false, cell);
    }

    fn detail(&mut self, label: &str, cell: impl Fn(&Figures) -> Option<String>) {
        self.add(label, true, cell);
    }

    fn add(&mut self, label: &str, is_detail: bool, cell: impl Fn(&Figures) -> Option<String>) {
        let cells: Vec<_> = self.report.figures.iter().map(cell).collect();
        if cells.iter().any(Option::is_some) {
            let cells = cells.into_iter().map(Option::unwrap_or_default).collect();
            self.rows.push(Row { label: label.to_owned(), is_detail, cells });
        }
    }
}

fn amount(dollars: f64) -> String {
    Money::nearest(dollars).to_string()
}

fn signed(dollars: f64) -> String {
    format!("{:+}", Money::nearest(dollars))
}

fn margin(estimate: Estimate) -> Option<String> {
    estimate.margin.map(|margin| format!("±{}", amount(margin)))
}

pub(super) fn exact_percentage(chance: f64) -> String {
    two_decimals(chance * 100.0) + "%"
}

/// A margin, or the two ends where they are far from even.
pub(super) fn chance_interval(basis: Basis, chance: f64) -> Option<String> {
    let (low, high) = basis.interval(chance)?;
    let (below, above) = (chance - low, high - chance);
    Some(if below.max(above) < 1.5 * below.min(above) {
        format!("±{:.2}%", (below.max(above) * 100.0).max(0.01))
    } else {
        format!("{:.2}-{:.2}%", (low * 1e4).floor() / 100.0, (high * 1e4).ceil() / 100.0)
    })
}

/// A figure that doesn't round a small thing away to nothing.
fn two_decimals(figure: f64) -> String {
    if figure > 0.0 && figure < 0.01 { "<0.01".to_owned() } else { format!("{figure:.2}") }
}
