//! The figures as records for JSON and CSV. Money is in dollars, and chances run from 0 to 1.

use serde_json::{Value, json};

use super::{Method, PRINTED_RANGES, Report};
use crate::engine::Money;
use crate::files::house;
use crate::sim::statistics::Estimate;
use crate::sim::{Basis, Checkpoint, Ending, Label, PERCENTILES, Statistics, Trial};
use crate::strategy::Scenario;

impl Report {
    /// Those of the first result. With `--vary`, each result's own are in its record.
    pub(crate) fn settings_record(&self) -> Value {
        settings(self.method, &self.figures[0].scenario)
    }

    /// One for each result. Each carries its settings, so that it can stand alone as a row.
    pub(crate) fn records(&self) -> Vec<Value> {
        let histogram = self.histogram(PRINTED_RANGES);
        let mut records = Vec::new();
        for (index, figures) in self.figures.iter().enumerate() {
            let lead = if index == 0 { None } else { Some(figures.lead) };
            let mut record = results(figures, lead);
            add_chances(&mut record, figures);
            add_course_of_play(&mut record, figures);
            let mut ranges = Vec::new();
            for (start, chance) in histogram.starts.iter().zip(&histogram.chances[index]) {
                ranges.push(json!({"from": start.as_dollars(), "p": chance}));
            }
            record["histogram"] = Value::Array(ranges);
            extend(&mut record, settings(self.method, &figures.scenario));
            add_variation(&mut record, &figures.label);
            records.push(record);
        }
        records
    }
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

fn results(figures: &Statistics, lead: Option<Estimate>) -> Value {
    let interval = figures.net.interval();
    let lead_interval = lead.and_then(Estimate::interval);
    let (rolls, unaccounted) = match figures.basis {
        Basis::Sample { rolls, .. } => (json!(rolls), None),
        Basis::Exact { unaccounted } => (json!(figures.rolls), Some(unaccounted)),
    };
    let mut record = json!({
        "strategy": figures.label.strategy,
        "trials": figures.basis.trials(),
        "rolls": rolls,
        "mean_net": figures.net.mean,
        "mean_net_low": interval.map(|(low, _)| low),
        "mean_net_high": interval.map(|(_, high)| high),
        "interval_trusted": figures.net.margin.map(|_| !figures.is_misleading()),
        "sd_net": figures.net.sd,
        "predicted_net": figures.predicted,
        "difference": lead.map(|lead| lead.mean),
        "difference_low": lead_interval.map(|(low, _)| low),
        "difference_high": lead_interval.map(|(_, high)| high),
        "p_unaccounted": unaccounted,
        "mean_bet": figures.risked,
        "loss_per_dollar": figures.loss_per_dollar(),
        "cost_per_hour": figures.cost_per_hour(),
        "cost_per_shooter": figures.cost_per_shooter(),
        "mean_left_short": figures.chances.short.money_left(&figures.scenario).map(Money::as_dollars),
        "mean_skipped": figures.skipped(),
        "skip_reason": figures.commonest_skip(),
        "warnings": figures.warnings(),
    });
    for percent in PERCENTILES {
        let net = figures.percentile(percent.into());
        record[format!("percentile_{percent}")] = json!(net.as_dollars());
    }
    record
}

fn add_chances(record: &mut Value, figures: &Statistics) {
    let chances = figures.chances;
    let named = [
        ("p_ruin", chances.ruin()),
        ("p_goal", chances.goal),
        ("p_ahead", chances.ahead),
        ("p_bust", chances.bust),
        ("p_stuck", chances.stuck()),
        ("p_stop_win", chances.stop_win),
        ("p_stop_loss", chances.stop_loss),
    ];
    for (name, chance) in named {
        add_chance(record, name, chance, figures.basis);
    }
}

/// A chance, and the ends of its interval.
pub(super) fn add_chance(record: &mut Value, name: &str, chance: f64, basis: Basis) {
    let interval = basis.interval(chance);
    record[name] = json!(chance);
    record[format!("{name}_low")] = json!(interval.map(|(low, _)| low));
    record[format!("{name}_high")] = json!(interval.map(|(_, high)| high));
}

/// The drawdown, the example trials and the timeline.
fn add_course_of_play(record: &mut Value, figures: &Statistics) {
    let drawdown = figures.drawdown.as_ref();
    record["mean_drawdown"] = json!(drawdown.map(|drawdown| drawdown.mean));
    for percent in PERCENTILES {
        let fall = drawdown.map(|drawdown| drawdown.percentile(percent).as_dollars());
        record[format!("drawdown_percentile_{percent}")] = json!(fall);
    }
    record["unlucky_trial"] = json!(figures.examples.map(|examples| examples.unlucky));
    record["typical_trial"] = json!(figures.examples.map(|examples| examples.typical));
    record["lucky_trial"] = json!(figures.examples.map(|examples| examples.lucky));
    record["over_time"] = figures.timeline.iter().map(checkpoint).collect();
}

fn checkpoint(checkpoint: &Checkpoint) -> Value {
    let mut record = json!({"roll": checkpoint.roll, "p_playing": checkpoint.playing});
    for (percent, bankroll) in PERCENTILES.into_iter().zip(checkpoint.bankroll) {
        record[format!("bankroll_{percent}")] = json!(bankroll.as_dollars());
    }
    record
}

pub(super) fn add_variation(record: &mut Value, label: &Label) {
    record["vary"] = if label.varied.is_empty() { Value::Null } else { json!(label.variation()) };
}

/// Adds the fields of another record. One that is there already keeps its place.
pub(super) fn extend(record: &mut Value, more: Value) {
    if let (Value::Object(record), Value::Object(more)) = (record, more) {
        record.extend(more);
    }
}

/// The columns of a trial's row, after those that name its result.
pub(crate) const TRIAL_FIELDS: [&str; 8] =
    ["trial", "net", "final_bankroll", "rolls", "rolls_bet", "peak", "drawdown", "ending"];

pub(crate) fn trial_cells(
    number: u64,
    trial: &Trial,
    scenario: &Scenario,
) -> [String; TRIAL_FIELDS.len()] {
    let money = |cents: i64| Money::from_cents(cents.into());
    let ending = match trial.ending.unwrap_or(Ending::RollLimit) {
        _ if scenario.is_bust(money(trial.net)) => "bust",
        Ending::Blocked | Ending::TableLimit => "stuck",
        Ending::RollLimit => "roll-limit",
        Ending::StopWin => "stop-win",
        Ending::StopLoss => "stop-loss",
        Ending::Quit | Ending::Idle | Ending::Failed => "stopped",
    };
    [
        number.to_string(),
        money(trial.net).decimal(),
        (scenario.bankroll + money(trial.net)).decimal(),
        trial.rolls.to_string(),
        trial.rolls_bet.to_string(),
        money(trial.peak()).decimal(),
        money(trial.drawdown).decimal(),
        ending.to_owned(),
    ]
}
