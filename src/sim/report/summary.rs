//! The one result of a run. JSON and CSV print its records, and the text and the Lab screen draw it.

use serde::Serialize;
use serde_json::{Value, json};

use super::verdict;
use crate::engine::Money;
use crate::files::house;
use crate::sim::distribution::{Histogram, PERCENTILES};
use crate::sim::statistics::{Basis, Statistics};
use crate::sim::timeline::Checkpoint;
use crate::strategy::Scenario;

pub(super) const MAX_RANGES: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// Some results may be exact all the same, as their `basis` says.
    Sampled {
        seed: u64,
    },
    DiceFile,
    Exact,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Report {
    #[serde(skip)]
    pub(crate) method: Method,
    /// These are the first result's. With `--vary`, the others have their own.
    settings: Value,
    /// A report leads with a lone result's verdict, or with how several compare.
    pub(crate) verdict: Vec<String>,
    /// A warning that several results share is here only once.
    pub(crate) warnings: Vec<String>,
    /// There is one for each experiment, in the order given, and never none.
    #[serde(skip)]
    pub(crate) results: Vec<Statistics>,
    /// The results as JSON and CSV name them.
    #[serde(rename = "results")]
    pub(crate) records: Vec<Value>,
}

impl Report {
    pub(crate) fn new(method: Method, results: Vec<Statistics>) -> Self {
        Self {
            method,
            settings: settings(method, &results[0].scenario),
            verdict: verdict::of_all(&results),
            warnings: verdict::warnings_of_all(&results),
            records: records(method, &results),
            results,
        }
    }

    pub(crate) fn trials(&self) -> Option<u64> {
        self.results.iter().find_map(|result| result.basis.trials())
    }

    pub(crate) fn histogram(&self, max_ranges: usize) -> Histogram {
        histogram(&self.results, max_ranges)
    }
}

fn histogram(results: &[Statistics], max_ranges: usize) -> Histogram {
    Histogram::of(results.iter().map(|result| &result.nets), max_ranges)
}

/// Each record carries its settings, so that it can stand alone as a CSV row.
fn records(method: Method, results: &[Statistics]) -> Vec<Value> {
    let histogram = histogram(results, MAX_RANGES);
    let record = |(index, result): (usize, &Statistics)| {
        let ranges = histogram.starts.iter().zip(&histogram.chances[index]);
        let ranges = ranges.map(|(start, p)| json!({ "from": start.as_dollars(), "p": p }));
        concatenated([
            figures(result, index == 0),
            settings(method, &result.scenario),
            json!({
                "vary": result.label.variation(),
                "verdict": result.verdict(),
                "warnings": result.warnings(),
                "histogram": Value::from_iter(ranges),
                "over_time": Value::from_iter(result.timeline.iter().map(time_point)),
            }),
        ])
    };
    results.iter().enumerate().map(record).collect()
}

pub(super) fn settings(method: Method, scenario: &Scenario) -> Value {
    let (method, seed) = match method {
        Method::Sampled { seed } => ("sampled", Some(seed)),
        Method::DiceFile => ("dice", None),
        Method::Exact => ("exact", None),
    };
    json!({
        "method": method,
        "seed": seed,
        "rules": house::name(&scenario.rules),
        "bankroll": scenario.bankroll.as_dollars(),
        "unit": scenario.unit.as_dollars(),
        "roll_limit": scenario.rolls,
        "stop_win": scenario.stop_win.map(Money::as_dollars),
        "stop_loss": scenario.stop_loss.map(Money::as_dollars),
        "pace": scenario.pace,
        "hours": scenario.rolls.map(|rolls| scenario.hours_for(rolls as f64)),
    })
}

/// Money is in dollars, and chances run from 0 to 1.
fn figures(result: &Statistics, is_first: bool) -> Value {
    let Statistics { label, scenario, basis, net, chances, drawdown, examples, .. } = result;
    // A sample gives the whole number of all its rolls, and exact figures the mean of a trial.
    let (rolls, unaccounted) = match *basis {
        Basis::Sample { rolls, .. } => (json!(rolls), None),
        Basis::Exact { unaccounted } => (json!(result.rolls), Some(unaccounted)),
    };
    let gap = (!is_first).then_some(result.difference);
    let chance = |name, chance| estimate(name, Some(chance), basis.interval(chance));
    concatenated([
        json!({ "strategy": label.strategy, "trials": basis.trials(), "rolls": rolls }),
        estimate("mean_net", Some(net.mean), net.interval()),
        estimate("predicted_net", Some(result.predicted), result.predicted_interval()),
        estimate("difference", gap.map(|gap| gap.mean), gap.and_then(|gap| gap.interval())),
        chance("p_ahead", chances.ahead),
        chance("p_ruin", chances.ruin()),
        chance("p_bust", chances.bust),
        chance("p_stuck", chances.stuck()),
        chance("p_short", chances.short.chance),
        chance("p_table_limit", chances.table_limit.chance),
        chance("p_goal", chances.goal),
        chance("p_stop_win", chances.stop_win),
        chance("p_stop_loss", chances.stop_loss),
        json!({
            "interval_trusted": net.margin.map(|_| result.is_mean_trusted()),
            "rare_evenings_rule": result.is_heavy_tailed(),
            "sd_net": net.sd,
            "mean_left_short": chances.short.money_left(scenario).map(Money::as_dollars),
            "mean_left_table_limit": chances.table_limit.money_left(scenario).map(Money::as_dollars),
            "p_unaccounted": unaccounted,
            "mean_bet": result.risked,
            "loss_per_dollar": result.loss_per_dollar(),
            "edge_per_dollar": result.edge_per_dollar(),
            "cost_per_hour": result.cost_per_hour(),
            "cost_per_shooter": result.cost_per_shooter(),
            "mean_skipped": result.skipped(),
            "skip_reason": result.commonest_skip(),
        }),
        percentiles("percentile", Some(result.nets.percentiles())),
        json!({ "mean_drawdown": drawdown.as_ref().map(|it| it.mean) }),
        percentiles("drawdown_percentile", drawdown.as_ref().map(|it| it.falls.percentiles())),
        json!({
            "unlucky_trial": examples.map(|examples| examples.unlucky),
            "typical_trial": examples.map(|examples| examples.typical),
            "lucky_trial": examples.map(|examples| examples.lucky),
        }),
    ])
}

fn time_point(checkpoint: &Checkpoint) -> Value {
    concatenated([
        json!({ "roll": checkpoint.roll, "p_playing": checkpoint.playing }),
        percentiles("bankroll", Some(checkpoint.bankroll)),
    ])
}

pub(super) fn estimate(name: &str, value: Option<f64>, interval: Option<(f64, f64)>) -> Value {
    let (low, high) = interval.unzip();
    json!({ name: value, format!("{name}_low"): low, format!("{name}_high"): high })
}

fn percentiles(prefix: &str, amounts: Option<[Money; PERCENTILES.len()]>) -> Value {
    let field = |(index, percent): (usize, u8)| {
        (format!("{prefix}_{percent}"), amounts.map(|amounts| amounts[index].as_dollars()))
    };
    PERCENTILES.into_iter().enumerate().map(field).collect()
}

pub(super) fn concatenated<const N: usize>(objects: [Value; N]) -> Value {
    objects.iter().filter_map(Value::as_object).flat_map(Clone::clone).collect()
}
