//! The two questions, and their answers as sentences, as rows to compare and as JSON.

use anyhow::{Result, ensure};
use serde_json::{Map, Value, json};

use super::goal::{BestPlay, Move};
use super::lasting::{Lasting, Night, Way};
use crate::engine::{Money, Rules};
use crate::files::house;
use crate::sim::report::{hours, percentage};
use crate::sim::{Monitor, Statistics};
use crate::text::listed;

const MAX_HOURS: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Question {
    pub(crate) rules: Rules,
    pub(crate) bankroll: Money,
    pub(crate) aim: Aim,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aim {
    Last {
        hours: f64,
        risk: f64,
    },
    /// This is the total to leave with.
    Reach(Money),
}

#[derive(Debug)]
pub(crate) enum Plan {
    Last(Lasting),
    Reach { question: Question, goal: Money, play: BestPlay },
}

pub(crate) struct Row {
    pub(crate) label: String,
    pub(crate) is_recommended: bool,
    pub(crate) chance: f64,
    pub(crate) chance_text: String,
    /// It names the two amounts that nine nights in ten end between, or is empty.
    pub(crate) range: String,
}

impl Question {
    pub(crate) fn answer(self, monitor: &Monitor) -> Result<Plan> {
        let Self { rules, bankroll, aim } = self;
        let (cash, minimum) = (bankroll.brief(), rules.minimum.brief());
        ensure!(
            bankroll >= rules.minimum,
            "the bankroll, {cash}, is under the table minimum of {minimum}"
        );
        match aim {
            Aim::Last { hours, risk } => {
                ensure!(hours <= MAX_HOURS, "a plan is for at most {MAX_HOURS} hours");
                Night { rules, bankroll, hours, risk }.compare(monitor).map(Plan::Last)
            }
            Aim::Reach(goal) => {
                ensure!(
                    goal > bankroll,
                    "the goal is the total to leave with, so it must be more than your {cash}"
                );
                let play = BestPlay::solve(&rules, bankroll, goal, monitor)?;
                Ok(Plan::Reach { question: self, goal, play })
            }
        }
    }
}

impl Plan {
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::Last(lasting) => lasting.night.rules,
            Self::Reach { question, .. } => question.rules,
        }
    }

    pub(crate) fn bankroll(&self) -> Money {
        match self {
            Self::Last(lasting) => lasting.night.bankroll,
            Self::Reach { question, .. } => question.bankroll,
        }
    }

    pub(crate) fn headings(&self) -> (&'static str, &'static str) {
        match self {
            Self::Last(_) => ("Lasts", "9 nights in 10 end between"),
            Self::Reach { .. } => ("Reaches the goal", ""),
        }
    }

    /// The first two are the answer. Any others qualify it.
    pub(crate) fn sentences(&self) -> Vec<String> {
        match self {
            Self::Last(lasting) => how_to_last(lasting),
            Self::Reach { question, goal, play } => how_to_reach(question.bankroll, *goal, play),
        }
    }

    pub(crate) fn rows(&self) -> Vec<Row> {
        match self {
            Self::Last(lasting) => {
                let row = |(way, statistics): &(Way, Statistics)| Row {
                    label: way.label().to_owned(),
                    is_recommended: lasting.recommended == Some(*way),
                    chance: chance_to_last(statistics),
                    chance_text: percentage(chance_to_last(statistics)),
                    range: listed(&usual_range(statistics).map(Money::brief)),
                };
                lasting.results.iter().map(row).collect()
            }
            Self::Reach { play, .. } => {
                let row = |label, is_recommended, chance| Row {
                    label,
                    is_recommended,
                    chance,
                    chance_text: precise(chance),
                    range: String::new(),
                };
                let mut rows = vec![row("The best play".to_owned(), true, play.chance())];
                for way in &play.ordinary_ways {
                    let how = if way.takes_odds { "with full odds" } else { "on the line" };
                    rows.push(row(format!("{} {how}", way.stake.brief()), false, way.chance));
                }
                rows
            }
        }
    }

    /// Money is in dollars, and chances run from 0 to 1.
    pub(crate) fn json(&self) -> Value {
        match self {
            Self::Last(lasting) => {
                let Night { rules, bankroll, hours, risk } = lasting.night;
                let result = |(way, statistics): &(Way, Statistics)| {
                    let [low, high] = usual_range(statistics);
                    json!({
                        "strategy": way.strategy(),
                        "recommended": lasting.recommended == Some(*way),
                        "p_ruin": statistics.chances.ruin(),
                        "mean_net": statistics.net.mean,
                        "bankroll_5": dollars(low),
                        "bankroll_95": dollars(high),
                        "trials": statistics.basis.trials(),
                    })
                };
                json!({
                    "bankroll": dollars(bankroll),
                    "rules": house::name(&rules),
                    "unit": dollars(rules.minimum),
                    "hours": hours,
                    "risk": risk,
                    "answer": self.sentences(),
                    "hours_that_last": lasting.shorter_hours,
                    "minimum_that_lasts": lasting.lower_minimum.map(dollars),
                    "results": Value::from_iter(lasting.results.iter().map(result)),
                })
            }
            Self::Reach { question, goal, play } => {
                let other = |row: &Row| json!({"way": row.label, "chance": row.chance});
                json!({
                    "bankroll": dollars(question.bankroll),
                    "rules": house::name(&question.rules),
                    "goal": dollars(*goal),
                    "answer": self.sentences(),
                    "chance": play.chance(),
                    "ceiling": ceiling(question.bankroll, *goal),
                    "mean_rolls": play.mean_rolls,
                    "step": dollars(play.step()),
                    "others": Value::from_iter(self.rows()[1..].iter().map(other)),
                    "moves": Value::from_iter(play.moves().iter().map(move_json)),
                })
            }
        }
    }
}

fn how_to_last(lasting: &Lasting) -> Vec<String> {
    let Lasting { night, results, recommended, shorter_hours, lower_minimum } = lasting;
    let (minimum, length) = (night.rules.minimum.brief(), hours(night.hours));
    let chosen = results.iter().find(|(way, _)| Some(*way) == *recommended);
    let (way, statistics) = chosen.unwrap_or(&results[0]);
    let how_often = times_in_100(chance_to_last(statistics));
    if recommended.is_some() {
        let cost = Money::nearest(statistics.cost_per_evening().round()).brief();
        return vec![
            format!("Bet {minimum} on the pass line, and take {}.", way.odds()),
            format!("You last the {length} {how_often}. The night costs {cost} on average."),
        ];
    }
    let mut cures = Vec::new();
    cures.extend(shorter_hours.map(|shorter| format!("play for {}", hours(shorter))));
    cures.extend(lower_minimum.map(|lower| format!("find a {} table", lower.brief())));
    cures.push("bring more".to_owned());
    vec![
        format!("Even {minimum} on the pass line lasts the {length} only {how_often}."),
        format!("To last {}, {}.", times_in_100(1.0 - night.risk), cures.join(", or ")),
    ]
}

fn how_to_reach(bankroll: Money, goal: Money, play: &BestPlay) -> Vec<String> {
    let mut sentences = vec![format!(
        "Your best chance is {}. Otherwise you lose it all. No way of betting beats {}.",
        precise(play.chance()),
        precise(ceiling(bankroll, goal))
    )];
    sentences.extend(play.first_move().map(|first| format!("Start with {}.", describe(&first))));
    if play.step() > Money::dollars(1) {
        let step = play.step().brief();
        sentences.push(format!("For a goal this large, every stake is a multiple of {step}."));
    }
    sentences
}

/// Gives `$48 on the don't pass, and lay $252 on any point`.
fn describe(Move { bet, amount, odds, .. }: &Move) -> String {
    let (line, verb) = if bet.is_dont() { ("don't pass", "lay") } else { ("pass line", "take") };
    let mut parts = Vec::new();
    for &(_, stake) in odds.iter().filter(|(_, stake)| !stake.is_zero()) {
        let alike = odds.iter().filter(|(_, other)| *other == stake);
        let points: Vec<_> = alike.map(|(point, _)| point).collect();
        let place = if points.len() == odds.len() { "any point".into() } else { listed(&points) };
        let part = format!("{} on {place}", stake.brief());
        if !parts.contains(&part) {
            parts.push(part);
        }
    }
    let behind = if parts.is_empty() { "no odds".to_owned() } else { parts.join("; ") };
    format!("{} on the {line}, and {verb} {behind}", amount.brief())
}

fn move_json(Move { cash, bet, amount, odds }: &Move) -> Value {
    let odds: Map<_, _> =
        odds.iter().map(|(point, stake)| (point.to_string(), dollars(*stake))).collect();
    json!({"cash": dollars(*cash), "bet": bet.to_string(), "amount": dollars(*amount), "odds": odds})
}

/// Whole dollars are an integer, which a program can use as a key.
fn dollars(amount: Money) -> Value {
    match amount.cents() % 100 {
        0 => json!(amount.cents() / 100),
        _ => json!(amount.as_dollars()),
    }
}

/// No bet gains on average, so no way of betting has a better chance than this.
fn ceiling(bankroll: Money, goal: Money) -> f64 {
    bankroll.as_dollars() / goal.as_dollars()
}

fn chance_to_last(statistics: &Statistics) -> f64 {
    1.0 - statistics.chances.ruin()
}

fn usual_range(statistics: &Statistics) -> [Money; 2] {
    [5, 95].map(|percent| statistics.scenario.bankroll + statistics.percentile(percent))
}

fn times_in_100(chance: f64) -> String {
    match (chance * 100.0).round() {
        100.0 => "more than 99 times in 100".to_owned(),
        0.0 => "less than once in 100".to_owned(),
        1.0 => "once in 100".to_owned(),
        times => format!("{times} times in 100"),
    }
}

/// The best play and its ceiling are close, so they need a digit more than a report gives.
pub(crate) fn precise(chance: f64) -> String {
    match chance {
        0.1..0.99 => format!("{:.1}%", chance * 100.0).replace(".0%", "%"),
        0.01..0.1 => format!("{:.2}%", chance * 100.0).replace(".00%", "%"),
        _ => percentage(chance),
    }
}
