//! The bankroll to bring, in words and in records.

use serde_json::{Value, json};

use super::layout::{FigureRow, joined, prose, table};
use super::rows::{self, method_words};
use super::summary::{self, Method, concatenated, estimate};
use super::words::{chance_interval, fine_percentage, hours, percentage};
use crate::engine::Money;
use crate::sim::bankroll::{Advice, NoSum, RequiredBankroll};
use crate::sim::experiment::Label;
use crate::strategy::Scenario;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AdviceReport {
    pub(crate) method: Method,
    /// One for each experiment, and never none. All are for the same risks.
    pub(crate) advice: Vec<Advice>,
}

impl AdviceReport {
    pub(crate) fn lines(&self, width: usize) -> Vec<String> {
        let labels: Vec<_> = self.advice.iter().map(|advice| &advice.label).collect();
        let plans: Vec<_> = self.advice.iter().map(|advice| &advice.scenario).collect();
        let sentence = |it: &Advice| it.need.sentence(&it.label, &it.scenario, self.method);
        let opening: Vec<_> = self.advice.iter().map(sentence).collect();
        let mut sections = vec![prose(&opening, width)];
        let Some(measured) = self.advice.iter().find(|advice| !follows_cash(advice)) else {
            return joined(sections);
        };
        let method = method_words(self.method, measured.need.basis.trials());
        sections.push(prose(&rows::settings(&plans, None, method), width));
        // On a dice file there is one trial, and so no risk to weigh.
        if self.method != Method::DiceFile {
            sections.push(table(&labels, &self.rows(), width));
            if measured.need.is_rough() {
                let doubt =
                    "So few trials can't measure so small a risk: use more --trials, or --exact.";
                sections.push(prose(&[doubt.to_owned()], width));
            }
        }
        let warnings: Vec<_> = self.advice.iter().flat_map(warnings).collect();
        sections.push(prose(&warnings, width));
        joined(sections)
    }

    fn rows(&self) -> Vec<FigureRow> {
        let mut risks: Vec<_> = self.advice.iter().flat_map(needs).map(|need| need.risk).collect();
        risks.sort_by(f64::total_cmp);
        risks.dedup();
        let mut rows = Vec::new();
        for risk in risks {
            // It is rounded, because 0.07 times 100 is 7.000000000000001.
            let label = format!("For a risk of {}%", (risk * 1e12).round() / 1e10);
            rows.push(FigureRow::new(&label, self.cells(risk, |need| Some(need.amount()))));
            if risk == self.advice[0].need.risk {
                let short = self.cells(risk, |need| need.chance_short.map(fine_percentage));
                let interval =
                    self.cells(risk, |need| chance_interval(need.basis, need.chance_short?));
                rows.push(FigureRow::new("  runs short", short));
                rows.push(FigureRow::new("  95% interval", interval));
            }
        }
        rows
    }

    fn cells(&self, risk: f64, cell: fn(&RequiredBankroll) -> Option<String>) -> Vec<String> {
        let of = |advice| needs(advice).find(|need| need.risk == risk).and_then(cell);
        self.advice.iter().map(|advice| of(advice).unwrap_or_default()).collect()
    }

    pub(crate) fn document(&self) -> Value {
        let first = &self.advice[0];
        let question = json!({ "bankroll": null, "risk": first.need.risk });
        let results = self.advice.iter().map(|advice| self.record(advice, &advice.need));
        json!({
            "settings": concatenated([self.settings(first), question]),
            "results": Value::from_iter(results),
        })
    }

    pub(crate) fn records(&self) -> Vec<Value> {
        let records = |advice| needs(advice).map(move |need| self.record(advice, need));
        self.advice.iter().flat_map(records).collect()
    }

    fn record(&self, advice: &Advice, need: &RequiredBankroll) -> Value {
        let mut warnings = warnings(advice);
        warnings.extend(follows_cash(advice).then(|| why_no_sum(&advice.label)));
        concatenated([
            json!({ "strategy": advice.label.strategy }),
            need_record(need),
            self.settings(advice),
            json!({
                "trials": need.basis.trials(),
                "vary": advice.label.variation(),
                "neighbours": Value::from_iter(advice.neighbours.iter().map(need_record)),
                "warnings": warnings,
            }),
        ])
    }

    /// Here the bankroll is the answer, and not a setting.
    fn settings(&self, advice: &Advice) -> Value {
        let mut settings = summary::settings(self.method, &advice.scenario);
        settings.as_object_mut().and_then(|fields| fields.shift_remove("bankroll"));
        settings
    }
}

impl RequiredBankroll {
    pub(crate) fn sentence(&self, label: &Label, scenario: &Scenario, method: Method) -> String {
        let play = match (method, scenario.rolls) {
            (Method::DiceFile, _) => format!("{label} on these dice"),
            (_, Some(rolls)) => format!("{} of {label}", hours(scenario.hours_for(rolls as f64))),
            (_, None) => format!("{label} with no roll limit"),
        };
        let short = percentage(self.chance_short.unwrap_or_default());
        let is_one_trial = method == Method::DiceFile;
        match self.bankroll.map(Money::brief) {
            Ok(amount) if is_one_trial => format!("Bring {amount} for {play}."),
            Ok(amount) => format!("Bring {amount} for {play}: you run short {short} of the time."),
            Err(NoSum::FollowsCash) => why_no_sum(label),
            Err(NoSum::TableLimit) if is_one_trial => {
                format!("No bankroll is enough for {play}: it meets the table's limit.")
            }
            Err(NoSum::TableLimit) => format!(
                "No bankroll is enough for {play}: it meets the table's limit {short} of the time."
            ),
            Err(NoSum::MoreThan(most)) => format!(
                "No bankroll is enough for {play}: even with {} you run short {short} of the time.",
                most.brief()
            ),
        }
    }

    /// Gives `$230`, or in a few words why there is no sum.
    pub(crate) fn amount(&self) -> String {
        match self.bankroll {
            Ok(amount) => amount.brief(),
            Err(NoSum::FollowsCash) => "depends on cash".to_owned(),
            Err(NoSum::TableLimit) => "none is enough".to_owned(),
            Err(NoSum::MoreThan(most)) => format!("over {}", most.brief()),
        }
    }
}

fn follows_cash(advice: &Advice) -> bool {
    advice.need.bankroll == Err(NoSum::FollowsCash)
}

fn why_no_sum(label: &Label) -> String {
    format!(
        "There is no one sum to bring for {label}: its bets depend on how much money you have. \
         To compare some sums, simulate it with `--vary bankroll=500,1000,2000`."
    )
}

fn warnings(advice: &Advice) -> Vec<String> {
    advice.remarks.iter().map(|remark| format!("In {}, {remark}.", advice.label)).collect()
}

fn needs(advice: &Advice) -> impl Iterator<Item = &RequiredBankroll> {
    [&advice.need].into_iter().chain(&advice.neighbours)
}

fn need_record(need: &RequiredBankroll) -> Value {
    let interval = need.chance_short.and_then(|chance| need.basis.interval(chance));
    concatenated([
        json!({ "bankroll": need.bankroll.ok().map(Money::as_dollars), "risk": need.risk }),
        estimate("p_ruin", need.chance_short, interval),
    ])
}
