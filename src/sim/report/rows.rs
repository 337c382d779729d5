//! Every figure as a labelled row with a cell for each result, and the settings as two lines.

use super::layout::FigureRow;
use super::summary::{Method, Report};
use super::words::{amount, chance_interval, fine_percentage, signed, two_decimals};
use crate::files::house;
use crate::sim::statistics::{Basis, Statistics, Stuck};
use crate::strategy::Scenario;
use crate::text::{capitalised, counted, grouped, listed};

/// A label, which is indented for a detail, and the figure if it applies to the result.
type Cell = (&'static str, Option<String>);

impl Report {
    pub(crate) fn rows(&self) -> Vec<FigureRow> {
        let mut columns = Vec::new();
        for (index, result) in self.results.iter().enumerate() {
            columns.push(
                [endings(result), costs(result, index), spread(result), bets(result)].concat(),
            );
        }
        let mut rows = Vec::new();
        for (index, (label, _)) in columns[0].iter().enumerate() {
            let cells = columns.iter().map(|column| column[index].1.clone().unwrap_or_default());
            rows.push(FigureRow::new(label, cells.collect()));
        }
        rows.retain(|row| row.cells.iter().any(|cell| !cell.is_empty()));
        rows
    }

    /// Gives the settings that all results share, and then the rules and the method.
    pub(crate) fn settings(&self) -> [String; 2] {
        let scenarios: Vec<_> = self.results.iter().map(|result| &result.scenario).collect();
        let exact = self.results.iter().filter(|result| result.basis.trials().is_none());
        let exact: Vec<_> = exact.map(|result| &result.label).collect();
        let mut method = method_words(self.method, self.trials());
        if self.trials().is_some() && !exact.is_empty() {
            method += &format!("; exact for {}", listed(&exact));
        }
        let bankroll = in_common(&scenarios, |it| Some(format!("bankroll {}", it.bankroll)));
        settings(&scenarios, bankroll, method)
    }
}

fn endings(result: &Statistics) -> Vec<Cell> {
    let Statistics { chances, scenario, .. } = result;
    let chance = |label, chance: Option<f64>| {
        let shown = chance.map(|chance| match result.is_one_trial() {
            true => if chance > 0.0 { "yes" } else { "no" }.to_owned(),
            false => fine_percentage(chance),
        });
        let interval = chance.and_then(|chance| chance_interval(result.basis, chance));
        vec![(label, shown), ("  95% interval", interval)]
    };
    let stuck = |label, stuck: Stuck| {
        let left = stuck.money_left(scenario);
        let mut cells = chance(label, left.map(|_| stuck.chance));
        cells.push(("  money left", left.map(|left| left.to_string())));
        cells
    };
    [
        chance("Ends ahead", Some(chances.ahead)),
        chance("Loses all", Some(chances.bust)),
        stuck("Can't cover a bet", chances.short),
        stuck("Meets table's limit", chances.table_limit),
        chance("Reaches the stop-win", scenario.stop_win.map(|_| chances.stop_win)),
        chance("Leaves with it", scenario.stop_win.map(|_| chances.goal)),
        chance("At the stop-loss", scenario.stop_loss.map(|_| chances.stop_loss)),
    ]
    .concat()
}

fn costs(result: &Statistics, index: usize) -> Vec<Cell> {
    let margin = |(low, high): (f64, f64)| format!("±{}", amount((high - low) / 2.0));
    let difference = (index > 0).then_some(result.difference);
    vec![
        (if result.is_one_trial() { "Net" } else { "Mean net" }, Some(signed(result.net.mean))),
        ("  95% interval", result.net.interval().map(margin)),
        ("Edge predicts", Some(signed(result.predicted))),
        ("  95% interval", result.predicted_interval().map(margin)),
        ("  cost an hour", result.cost_per_hour().map(amount)),
        ("  cost a shooter", result.cost_per_shooter().map(amount)),
        ("Against the first", difference.map(|gap| signed(gap.mean))),
        ("  95% interval", difference.and_then(|gap| gap.interval()).map(margin)),
    ]
}

fn spread(result: &Statistics) -> Vec<Cell> {
    let drawdown = result.drawdown.as_ref();
    let mean_drawdown = drawdown.map(|drawdown| amount(drawdown.mean));
    if result.is_one_trial() {
        return vec![("Drawdown", mean_drawdown)];
    }
    let net = |percent| Some(format!("{:+}", result.percentile(percent)));
    let fall = |percent| Some(drawdown?.falls.amount_at(percent).to_string());
    let is_borrowed = drawdown.is_some() && result.basis.trials().is_none();
    vec![
        ("Standard deviation", Some(amount(result.net.sd))),
        ("5th percentile", net(5)),
        ("25th percentile", net(25)),
        ("Median", net(50)),
        ("75th percentile", net(75)),
        ("95th percentile", net(95)),
        ("Mean drawdown", mean_drawdown),
        ("  median", fall(50)),
        ("  75th percentile", fall(75)),
        ("  95th percentile", fall(95)),
        ("  found by", is_borrowed.then(|| "sampling".to_owned())),
    ]
}

fn bets(result: &Statistics) -> Vec<Cell> {
    let per_dollar = |share: f64| format!("{:.3}%", share * 100.0);
    let left_out = match result.basis {
        Basis::Exact { unaccounted } => Some(format!("{unaccounted:.0e}")),
        Basis::Sample { .. } => None,
    };
    vec![
        ("Rolls played", Some(grouped(result.rolls.round() as u64))),
        ("  in hours", Some(format!("{:.1}", result.scenario.hours_for(result.rolls)))),
        ("Amount bet", Some(amount(result.risked))),
        ("  house edge", result.edge_per_dollar().map(per_dollar)),
        ("  loss per dollar", result.loss_per_dollar().map(per_dollar)),
        ("Bets skipped", result.commonest_skip().map(|_| two_decimals(result.skipped()))),
        ("  most often", result.commonest_skip().map(str::to_owned)),
        ("Chance left out", left_out),
    ]
}

/// What the scenarios don't share is left out.
pub(super) fn settings(all: &[&Scenario], bankroll: Option<String>, method: String) -> [String; 2] {
    let terms = [
        bankroll,
        in_common(all, |scenario| Some(format!("unit {}", scenario.unit))),
        in_common(all, |scenario| scenario.rolls.map(|rolls| counted(rolls, "roll"))),
        in_common(all, |scenario| Some(format!("{} an hour", counted(scenario.pace, "roll")))),
        in_common(all, |scenario| scenario.stop_win.map(|stop| format!("stop-win {stop}"))),
        in_common(all, |scenario| scenario.stop_loss.map(|stop| format!("stop-loss {stop}"))),
    ];
    let has_one_house = all.iter().all(|scenario| scenario.rules == all[0].rules);
    let rules = if has_one_house { house::name(&all[0].rules) } else { "varied" };
    let terms: Vec<_> = terms.into_iter().flatten().collect();
    [capitalised(&terms.join(", ")), format!("{} rules, {method}", capitalised(rules))]
}

fn in_common(all: &[&Scenario], word: impl Fn(&Scenario) -> Option<String>) -> Option<String> {
    let first = word(all[0]);
    if all.iter().all(|scenario| word(scenario) == first) { first } else { None }
}

pub(super) fn method_words(method: Method, trials: Option<u64>) -> String {
    match (method, trials) {
        (Method::Sampled { seed }, Some(trials)) => {
            format!("{}, seed {seed}", counted(trials, "trial"))
        }
        (Method::DiceFile, _) => "one trial on the dice file".to_owned(),
        _ => "exact".to_owned(),
    }
}
