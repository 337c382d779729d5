//! The figures of a run, put into words and into records.

use serde_json::{Value, json};

use super::Plan;
use super::figures::{Estimate, Figures};
use super::histogram::Histogram;
use crate::engine::Money;
use crate::files::house;
use crate::words::{capitalised, columns, counted, grouped};

const PERCENTILES: [u8; 5] = [5, 25, 50, 75, 95];

/// With fewer trials than this, a sample's own interval is not to be trusted.
const TRIALS_TO_JUDGE: u64 = 100;

/// Where the figures come from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Method {
    Sampled { seed: u64 },
    DiceFile,
    Exact,
}

#[derive(Clone, Debug)]
pub(crate) struct Report {
    pub(crate) plan: Plan,
    pub(crate) method: Method,
    /// One for each strategy, and never none.
    pub(crate) figures: Vec<Figures>,
}

impl Report {
    /// Every setting that was used, defaults too.
    pub(crate) fn settings(&self) -> String {
        let Plan { bankroll, unit, rolls, stop_win, stop_loss, rules } = self.plan;
        let method = match self.method {
            Method::Sampled { seed } => format!("{}, seed {seed}", counted(self.trials(), "trial")),
            Method::DiceFile => "one trial on the dice file".to_owned(),
            Method::Exact => "exact".to_owned(),
        };
        let parts = [
            Some(format!("Bankroll {bankroll}, unit {unit}")),
            rolls.map(|rolls| counted(rolls, "roll")),
            stop_win.map(|stop| format!("stop-win {stop}")),
            stop_loss.map(|stop| format!("stop-loss {stop}")),
        ];
        let terms = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        format!("{terms}\n{} rules, {method}", capitalised(house::name(&rules)))
    }

    pub(crate) fn trials(&self) -> u64 {
        self.figures[0].sample.map_or(0, |(trials, _)| trials)
    }

    /// Whether there is more than one outcome to describe.
    pub(crate) fn has_spread(&self) -> bool {
        self.trials() != 1
    }

    /// The figures, with the strategies side by side.
    pub(crate) fn table(&self) -> Vec<String> {
        let mut rows = Vec::new();
        let mut row = |label: &str, cell: &dyn Fn(&Figures) -> Option<String>| {
            let cells: Vec<_> = self.figures.iter().map(cell).collect();
            if cells.iter().any(Option::is_some) {
                rows.push(
                    [label.to_owned()]
                        .into_iter()
                        .chain(cells.into_iter().map(Option::unwrap_or_default))
                        .collect(),
                );
            }
        };
        let (spread, first) = (self.has_spread(), &self.figures[0]);
        let margin = |estimate: Estimate| {
            estimate.margin.map(|margin| format!("±{}", Money::nearest(margin)))
        };
        let signed = |dollars| format!("{:+}", Money::nearest(dollars));
        let chance = |chance: f64, applies: bool| applies.then(|| percentage(chance, spread));
        row("", &|it| Some(it.strategy.clone()));
        row(if spread { "Mean net" } else { "Net" }, &|it| Some(signed(it.net.mean)));
        row("  95% interval", &|it| margin(it.net));
        row("Edge predicts", &|it| Some(signed(it.predicted)));
        row("Against the first", &|it| (!std::ptr::eq(it, first)).then(|| signed(it.lead.mean)));
        row("  95% interval", &|it| margin(it.lead).filter(|_| !std::ptr::eq(it, first)));
        row("Standard deviation", &|it| spread.then(|| Money::nearest(it.net.sd).to_string()));
        for percent in PERCENTILES.into_iter().filter(|_| spread) {
            let label =
                if percent == 50 { "Median".to_owned() } else { format!("{percent}th percentile") };
            row(&label, &|it| Some(format!("{:+}", it.percentile(percent.into()))));
        }
        row("Ends ahead", &|it| chance(it.chances.ahead, true));
        row("Bust", &|it| chance(it.chances.bust, true));
        row("Stuck", &|it| chance(it.chances.stuck, true));
        row("At the stop-win", &|it| chance(it.chances.stop_win, self.plan.stop_win.is_some()));
        row("At the stop-loss", &|it| chance(it.chances.stop_loss, self.plan.stop_loss.is_some()));
        row("Rolls played", &|it| Some(grouped(it.rolls.round() as u64)));
        row("Amount bet", &|it| Some(Money::nearest(it.risked).to_string()));
        row("Loss per dollar bet", &|it| {
            it.loss_per_dollar().map(|loss| format!("{:.3}%", loss * 100.0))
        });
        row("Bets skipped", &|it| it.commonest_skip().map(|_| two_decimals(it.skipped())));
        row("  most often", &|it| it.commonest_skip().map(str::to_owned));
        row("Unaccounted for", &|it| it.unaccounted.map(|chance| format!("{chance:.0e}")));
        columns(&rows, 1)
    }

    pub(crate) fn histogram(&self, bar_width: usize) -> Vec<String> {
        let names: Vec<_> = self.figures.iter().map(|it| it.strategy.as_str()).collect();
        Histogram::of(&self.figures).lines(&names, bar_width)
    }

    /// What may be concluded, in sentences.
    pub(crate) fn findings(&self) -> Vec<String> {
        let lucky = self
            .figures
            .iter()
            .filter(|it| it.sample.is_some() && it.net.mean > 0.0 && it.predicted <= 0.0);
        let luck = lucky.map(|it| {
            format!(
                "{} came out ahead by luck: the house edge predicts {:+}.",
                it.strategy,
                Money::nearest(it.predicted)
            )
        });
        let idle = self.figures.iter().filter(|it| it.risked == 0.0).map(|it| {
            let reason = it.commonest_skip().unwrap_or("check its conditions and amounts");
            format!("{} never had a bet decided: {reason}.", it.strategy)
        });
        let comparisons = self.figures[1..].iter().map(|other| self.comparison(other));
        let is_ruinous = self.has_spread()
            && self.figures.iter().any(|it| it.chances.bust + it.chances.stuck > 0.0);
        let terms = is_ruinous.then(|| {
            "Bust: under the table minimum. Stuck: has more, but can't make its bets.".to_owned()
        });
        idle.chain(luck).chain(comparisons).chain(terms).collect()
    }

    fn comparison(&self, other: &Figures) -> String {
        let (first, lead) = (&self.figures[0], other.lead);
        let (name, first_name, gap) =
            (&other.strategy, &first.strategy, Money::nearest(lead.mean.abs()));
        // Twice the 95% margin, and the house edge must agree: a rare ruin that no trial met
        // gives a progression a tight interval around the wrong mean.
        let is_clear = matches!(self.method, Method::Exact)
            || self.trials() >= TRIALS_TO_JUDGE
                && lead.margin.is_some_and(|margin| lead.mean.abs() > 2.0 * margin)
                && lead.mean * (other.predicted - first.predicted) > 0.0;
        if gap.is_zero() && lead.sd == 0.0 {
            format!("{name} and {first_name} net the same.")
        } else if is_clear {
            format!(
                "{name} nets {gap} a trial {} than {first_name}.",
                if lead.mean > 0.0 { "more" } else { "less" }
            )
        } else {
            format!("{name} against {first_name}: no clear difference; the gap may be noise.")
        }
    }

    pub(crate) fn settings_record(&self) -> Value {
        let Plan { bankroll, unit, rolls, stop_win, stop_loss, rules } = self.plan;
        let (method, seed) = match self.method {
            Method::Sampled { seed } => ("sampled", Some(seed)),
            Method::DiceFile => ("dice", None),
            Method::Exact => ("exact", None),
        };
        json!({
            "method": method,
            "seed": seed,
            "rules": house::name(&rules),
            "bankroll": bankroll.as_dollars(),
            "unit": unit.as_dollars(),
            "roll_limit": rolls,
            "stop_win": stop_win.map(Money::as_dollars),
            "stop_loss": stop_loss.map(Money::as_dollars),
        })
    }

    /// One record for each strategy. Money is in dollars, and chances run from 0 to 1.
    pub(crate) fn records(&self) -> Vec<Value> {
        let histogram = Histogram::of(&self.figures);
        let record = |(index, it): (usize, &Figures)| {
            let lead = (index > 0).then_some(it.lead);
            let (interval, lead_interval) = (it.net.interval(), lead.and_then(Estimate::interval));
            let ranges = histogram.starts.iter().zip(&histogram.chances[index]);
            let mut record = json!({
                "strategy": it.strategy,
                "trials": it.sample.map(|(trials, _)| trials),
                "rolls": it.sample.map_or(json!(it.rolls), |(_, rolls)| json!(rolls)),
                "mean_net": it.net.mean,
                "mean_net_low": interval.map(|(low, _)| low),
                "mean_net_high": interval.map(|(_, high)| high),
                "sd_net": it.net.sd,
                "predicted_net": it.predicted,
                "difference": lead.map(|lead| lead.mean),
                "difference_low": lead_interval.map(|(low, _)| low),
                "difference_high": lead_interval.map(|(_, high)| high),
                "p_ahead": it.chances.ahead,
                "p_bust": it.chances.bust,
                "p_stuck": it.chances.stuck,
                "p_stop_win": it.chances.stop_win,
                "p_stop_loss": it.chances.stop_loss,
                "p_unaccounted": it.unaccounted,
                "mean_bet": it.risked,
                "loss_per_dollar": it.loss_per_dollar(),
                "mean_skipped": it.skipped(),
                "skip_reason": it.commonest_skip(),
            });
            for percent in PERCENTILES {
                record[format!("percentile_{percent}")] =
                    json!(it.percentile(percent.into()).as_dollars());
            }
            record["histogram"] = ranges
                .map(|(start, chance)| json!({"from": start.as_dollars(), "p": chance}))
                .collect();
            record
        };
        self.figures.iter().enumerate().map(record).collect()
    }
}

fn percentage(chance: f64, is_spread: bool) -> String {
    match is_spread {
        true => two_decimals(chance * 100.0) + "%",
        false => if chance > 0.0 { "yes" } else { "no" }.to_owned(),
    }
}

/// A figure that doesn't round a small thing away to nothing.
fn two_decimals(figure: f64) -> String {
    if figure > 0.0 && figure < 0.01 { "<0.01".to_owned() } else { format!("{figure:.2}") }
}
