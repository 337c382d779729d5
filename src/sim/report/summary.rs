//! The one result of a run. JSON and CSV serialize it, and the text and the Lab screen draw it.
//!
//! Money is in dollars, and chances run from 0 to 1.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::verdict;
use crate::engine::Money;
use crate::files::house;
use crate::sim::distribution::PERCENTILES;
use crate::sim::histogram::Histogram;
use crate::sim::statistics::{Basis, Statistics};
use crate::strategy::Scenario;

/// The histogram of JSON and of the full text has up to this many ranges.
pub(super) const MAX_RANGES: usize = 14;

/// Where the figures come from.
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
    settings: RunSettings,
    /// A report leads with a lone result's verdict, or with how several compare.
    pub(crate) verdict: Vec<String>,
    /// A warning that several results share is here only once.
    pub(crate) warnings: Vec<String>,
    /// There is one for each experiment, in the order given, and never none.
    pub(crate) results: Vec<Summary>,
}

impl Report {
    pub(crate) fn new(method: Method, all: Vec<Statistics>) -> Self {
        let settings = RunSettings::new(method, &all[0].scenario);
        let verdict = verdict::of_all(&all);
        let warnings = verdict::warnings_of_all(&all);
        let histogram = Histogram::of(all.iter().map(|statistics| &statistics.nets), MAX_RANGES);
        let summary = |(index, statistics)| Summary::new(statistics, index, method, &histogram);
        let results = all.into_iter().enumerate().map(summary).collect();
        Self { method, settings, verdict, warnings, results }
    }

    pub(crate) fn statistics(&self) -> impl Iterator<Item = &Statistics> {
        self.results.iter().map(|result| &result.statistics)
    }

    /// Gives `None` if all the results are exact.
    pub(crate) fn trials(&self) -> Option<u64> {
        self.results.iter().find_map(|result| result.trials)
    }

    /// Gives how the trials end, in up to so many ranges that all results share.
    pub(crate) fn histogram(&self, max_ranges: usize) -> Histogram {
        Histogram::of(self.statistics().map(|statistics| &statistics.nets), max_ranges)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct RunSettings {
    method: &'static str,
    seed: Option<u64>,
    rules: &'static str,
    /// `craps bankroll` has none to start from, and gives this name to its answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) bankroll: Option<f64>,
    unit: f64,
    roll_limit: Option<u64>,
    stop_win: Option<f64>,
    stop_loss: Option<f64>,
    pace: u64,
    hours: Option<f64>,
}

impl RunSettings {
    pub(super) fn new(method: Method, scenario: &Scenario) -> Self {
        let (method, seed) = match method {
            Method::Sampled { seed } => ("sampled", Some(seed)),
            Method::DiceFile => ("dice", None),
            Method::Exact => ("exact", None),
        };
        Self {
            method,
            seed,
            rules: house::name(&scenario.rules),
            bankroll: Some(scenario.bankroll.as_dollars()),
            unit: scenario.unit.as_dollars(),
            roll_limit: scenario.rolls,
            stop_win: scenario.stop_win.map(Money::as_dollars),
            stop_loss: scenario.stop_loss.map(Money::as_dollars),
            pace: scenario.pace,
            hours: scenario.rolls.map(|rolls| scenario.hours_for(rolls as f64)),
        }
    }
}

/// The result of one experiment. It carries its settings, so that it can stand alone as a CSV row.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Summary {
    /// The fields below are worked out from these, which a chart or a table reads directly.
    #[serde(skip)]
    pub(crate) statistics: Statistics,
    strategy: String,
    trials: Option<u64>,
    /// A sample gives the whole number of all its rolls, and exact figures the mean of a trial.
    rolls: serde_json::Value,
    #[serde(flatten)]
    estimates: Estimates,
    interval_trusted: Option<bool>,
    rare_evenings_rule: bool,
    sd_net: f64,
    mean_left_short: Option<f64>,
    mean_left_table_limit: Option<f64>,
    p_unaccounted: Option<f64>,
    mean_bet: f64,
    loss_per_dollar: Option<f64>,
    edge_per_dollar: Option<f64>,
    cost_per_hour: Option<f64>,
    cost_per_shooter: Option<f64>,
    mean_skipped: f64,
    skip_reason: Option<&'static str>,
    #[serde(flatten)]
    nets: Percentiles,
    mean_drawdown: Option<f64>,
    #[serde(flatten)]
    drawdowns: Percentiles,
    unlucky_trial: Option<u64>,
    typical_trial: Option<u64>,
    lucky_trial: Option<u64>,
    #[serde(flatten)]
    settings: RunSettings,
    vary: Option<String>,
    /// It says what it costs, how often it ends ahead, and then each way in which it ends early.
    pub(crate) verdict: Vec<String>,
    /// The lines that did not work as written come before any doubt about the mean.
    pub(crate) warnings: Vec<String>,
    histogram: Vec<HistogramRange>,
    over_time: Vec<TimePoint>,
}

impl Summary {
    fn new(statistics: Statistics, index: usize, method: Method, histogram: &Histogram) -> Self {
        let Statistics { label, scenario, chances, drawdown, examples, .. } = &statistics;
        let (rolls, p_unaccounted) = match statistics.basis {
            Basis::Sample { rolls, .. } => (rolls.into(), None),
            Basis::Exact { unaccounted } => (statistics.rolls.into(), Some(unaccounted)),
        };
        let ranges = histogram.starts.iter().zip(&histogram.chances[index]);
        let range = |(start, &p): (&Money, _)| HistogramRange { from: start.as_dollars(), p };
        let over_time = statistics.timeline.iter().map(|checkpoint| TimePoint {
            roll: checkpoint.roll,
            p_playing: checkpoint.playing,
            bankroll: Percentiles { prefix: "bankroll", values: Some(checkpoint.bankroll) },
        });
        let nets = Some(PERCENTILES.map(|percent| statistics.percentile(percent)));
        let drawdowns = drawdown
            .as_ref()
            .map(|drawdown| PERCENTILES.map(|percent| drawdown.distribution.amount_at(percent)));
        Self {
            strategy: label.strategy.clone(),
            trials: statistics.basis.trials(),
            rolls,
            estimates: Estimates::new(&statistics, index == 0),
            interval_trusted: statistics.net.margin.map(|_| statistics.is_mean_trusted()),
            rare_evenings_rule: statistics.is_heavy_tailed(),
            sd_net: statistics.net.sd,
            mean_left_short: chances.short.money_left(scenario).map(Money::as_dollars),
            mean_left_table_limit: chances.table_limit.money_left(scenario).map(Money::as_dollars),
            p_unaccounted,
            mean_bet: statistics.risked,
            loss_per_dollar: statistics.loss_per_dollar(),
            edge_per_dollar: statistics.edge_per_dollar(),
            cost_per_hour: statistics.cost_per_hour(),
            cost_per_shooter: statistics.cost_per_shooter(),
            mean_skipped: statistics.skipped(),
            skip_reason: statistics.commonest_skip(),
            nets: Percentiles { prefix: "percentile", values: nets },
            mean_drawdown: drawdown.as_ref().map(|drawdown| drawdown.mean),
            drawdowns: Percentiles { prefix: "drawdown_percentile", values: drawdowns },
            unlucky_trial: examples.map(|examples| examples.unlucky),
            typical_trial: examples.map(|examples| examples.typical),
            lucky_trial: examples.map(|examples| examples.lucky),
            settings: RunSettings::new(method, scenario),
            vary: (!label.varied.is_empty()).then(|| label.variation()),
            verdict: verdict::of_one(&statistics),
            warnings: verdict::warnings(&statistics),
            histogram: ranges.map(range).collect(),
            over_time: over_time.collect(),
            statistics,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct HistogramRange {
    from: f64,
    p: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct TimePoint {
    roll: u64,
    p_playing: f64,
    #[serde(flatten)]
    bankroll: Percentiles,
}

/// A name, a value, and the ends of its 95% interval.
type NamedEstimate = (&'static str, Option<f64>, Option<(f64, f64)>);

/// Each serializes as three fields: `NAME`, `NAME_low` and `NAME_high`.
#[derive(Clone, Debug, PartialEq)]
struct Estimates(Vec<NamedEstimate>);

impl Estimates {
    fn new(statistics: &Statistics, is_first: bool) -> Self {
        let Statistics { net, chances, basis, .. } = statistics;
        let difference = (!is_first).then_some(statistics.difference);
        let chance = |name, chance| (name, Some(chance), basis.interval(chance));
        Self(vec![
            ("mean_net", Some(net.mean), net.interval()),
            ("predicted_net", Some(statistics.predicted), statistics.predicted_interval()),
            (
                "difference",
                difference.map(|gap| gap.mean),
                difference.and_then(|gap| gap.interval()),
            ),
            chance("p_ahead", chances.ahead),
            chance("p_ruin", chances.ruin()),
            chance("p_bust", chances.bust),
            chance("p_stuck", chances.stuck()),
            chance("p_short", chances.short.chance),
            chance("p_table_limit", chances.table_limit.chance),
            chance("p_goal", chances.goal),
            chance("p_stop_win", chances.stop_win),
            chance("p_stop_loss", chances.stop_loss),
        ])
    }
}

impl Serialize for Estimates {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        for (name, value, interval) in &self.0 {
            let (low, high) = interval.unzip();
            fields.serialize_entry(name, value)?;
            fields.serialize_entry(&format!("{name}_low"), &low)?;
            fields.serialize_entry(&format!("{name}_high"), &high)?;
        }
        fields.end()
    }
}

/// They serialize as the fields `PREFIX_5` to `PREFIX_95`.
#[derive(Clone, Debug, PartialEq)]
struct Percentiles {
    prefix: &'static str,
    values: Option<[Money; PERCENTILES.len()]>,
}

impl Serialize for Percentiles {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(PERCENTILES.iter().enumerate().map(|(index, percent)| {
            let value = self.values.map(|values| values[index].as_dollars());
            (format!("{}_{percent}", self.prefix), value)
        }))
    }
}
