//! The bankroll to bring, in words and in records.

use serde_json::{Value, json};

use super::rows::{chance_interval, exact_percentage};
use super::sentences::{self, hours, method_words, percentage};
use super::text::{joined, prose, table};
use super::{Method, Row, records};
use crate::engine::Money;
use crate::lab::{Advice, Need};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AdviceReport {
    pub(crate) method: Method,
    /// One for each entry, and never none. All are for the same risks.
    pub(crate) advice: Vec<Advice>,
}

impl AdviceReport {
    pub(crate) fn lines(&self, width: usize) -> Vec<String> {
        let labels: Vec<_> = self.advice.iter().map(|advice| &advice.label).collect();
        let plans: Vec<_> = self.advice.iter().map(|advice| &advice.plan).collect();
        let method = method_words(self.method, self.advice[0].need.basis.trials());
        let opening: Vec<_> = self.advice.iter().map(|advice| self.sentence(advice)).collect();
        let mut sections =
            vec![prose(&opening, width), prose(&sentences::settings(&plans, None, method), width)];
        if self.method != Method::DiceFile {
            sections.push(table(&labels, &self.rows(), width));
        }
        if self.method != Method::DiceFile && self.advice[0].need.is_rough() {
            let doubt =
                "So few trials can't measure so small a risk: use more --trials, or --exact.";
            sections.push(prose(&[doubt.to_owned()], width));
        }
        joined(sections)
    }

    fn sentence(&self, Advice { label, plan, need, .. }: &Advice) -> String {
        let play = match (self.method, plan.rolls) {
            (Method::DiceFile, _) => format!("{label} on these dice"),
            (_, Some(rolls)) => format!("{} of {label}", hours(plan.hours_for(rolls as f64))),
            (_, None) => format!("{label} with no roll limit"),
        };
        let ruin = percentage(need.ruin);
        match need.bankroll.map(Money::brief) {
            Some(amount) if self.method == Method::DiceFile => {
                format!("Bring {amount} for {play}.")
            }
            Some(amount) => format!("Bring {amount} for {play}: you go broke {ruin} of the time."),
            None => format!(
                "No bankroll is enough for {play}: even with {} you end bust or stuck {ruin} of \
                 the time.",
                need.tried.brief()
            ),
        }
    }

    fn rows(&self) -> Vec<Row> {
        let mut risks: Vec<_> = self.advice.iter().flat_map(needs).map(|need| need.risk).collect();
        risks.sort_by(f64::total_cmp);
        risks.dedup();
        let mut rows = Vec::new();
        for risk in risks {
            let cells = |cell: fn(&Need) -> Option<String>| {
                let at_risk = |advice| needs(advice).find(|need| need.risk == risk).and_then(cell);
                self.advice.iter().map(|advice| at_risk(advice).unwrap_or_default()).collect()
            };
            let mut add = |label: &str, is_detail, cell| {
                rows.push(Row { label: label.to_owned(), is_detail, cells: cells(cell) });
            };
            add(&format!("For a risk of {}", risk_words(risk)), false, |need| Some(need.amount()));
            if risk == self.advice[0].need.risk {
                add("goes broke", true, |need| Some(exact_percentage(need.ruin)));
                add("95% interval", true, |need| chance_interval(need.basis, need.ruin));
            }
        }
        rows
    }

    /// Those of the first result, which has no bankroll to start from.
    pub(crate) fn settings_record(&self) -> Value {
        let mut record = records::settings(self.method, &self.advice[0].plan);
        record["bankroll"] = Value::Null;
        record["risk"] = json!(self.advice[0].need.risk);
        record
    }

    /// One for each result, with its settings.
    pub(crate) fn records(&self) -> Vec<Value> {
        let record = |advice: &Advice| {
            let mut record = self.record(advice, &advice.need);
            record["neighbours"] = advice.neighbours.iter().map(need_record).collect();
            record
        };
        self.advice.iter().map(record).collect()
    }

    /// One for each result and risk: first the risk that was asked for, then its neighbours.
    pub(crate) fn flat_records(&self) -> Vec<Value> {
        let all = self.advice.iter();
        all.flat_map(|advice| needs(advice).map(|need| self.record(advice, need))).collect()
    }

    fn record(&self, advice: &Advice, need: &Need) -> Value {
        let mut record = json!({"strategy": advice.label.strategy, "bankroll": null, "risk": null});
        records::extend(&mut record, records::settings(self.method, &advice.plan));
        records::extend(&mut record, need_record(need));
        record["trials"] = json!(need.basis.trials());
        records::add_variation(&mut record, &advice.label);
        record
    }
}

impl Need {
    /// `$230`, or that nothing is enough.
    pub(crate) fn amount(&self) -> String {
        self.bankroll.map_or("none is enough".to_owned(), Money::brief)
    }
}

fn needs(advice: &Advice) -> impl Iterator<Item = &Need> {
    [&advice.need].into_iter().chain(&advice.neighbours)
}

fn need_record(need: &Need) -> Value {
    let mut record = json!({"bankroll": need.bankroll.map(Money::as_dollars), "risk": need.risk});
    records::add_chance(&mut record, "p_ruin", need.ruin, need.basis);
    record
}

/// As it was typed: `5%`, `0.25%`.
fn risk_words(risk: f64) -> String {
    format!("{}%", (risk * 1e12).round() / 1e10)
}
