//! The course. Each lesson is a file in `assets/lessons`, played on the engine to make its steps.

use std::sync::{LazyLock, OnceLock};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;

use super::advice;
use super::figures::{hourly_cost_of, usual_edge};
use super::lesson::{Answer, CostBar, Picture, Step, Task};
use super::rehearsal::{Rehearsal, preset};
use crate::engine::{Bet, Money, Table};
use crate::language;

macro_rules! embedded {
    ($($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../assets/lessons/", $name, ".toml")))),+]
    };
}

/// Progress is kept under these names.
pub(super) const FILES: &[(&str, &str)] =
    embedded!["dice", "pass-line", "odds", "place", "come", "dont", "centre", "real-table"];

pub(crate) static COURSE: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let read = |&(name, text)| Lesson { name, ..toml::from_str(text).expect("the tests read it") };
    FILES.iter().map(read).collect()
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lesson {
    #[serde(skip)]
    pub(crate) name: &'static str,
    pub(crate) title: String,
    pub(crate) about: String,
    /// It sums the lesson up at its end.
    pub(crate) gist: String,
    pub(crate) minutes: u64,
    lit: Vec<String>,
    rules: Option<String>,
    cash: i64,
    #[serde(rename = "step")]
    script: Vec<WrittenStep>,
    /// Some steps ask the plan, so they are made only when the lesson is opened.
    #[serde(skip)]
    steps: OnceLock<Vec<Step>>,
}

/// `docs/learning.md` explains each key.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenStep {
    say: String,
    lit: Option<Vec<String>>,
    make: Option<String>,
    call: Option<String>,
    answers: Vec<Answer>,
    roll: Option<String>,
    show_sign: bool,
    show_ways: bool,
    show_odds: bool,
    show_costs: Vec<String>,
    show_notes: Vec<[String; 2]>,
}

impl Lesson {
    /// Lists the bets that it teaches.
    pub(crate) fn bets(&self) -> Vec<Bet> {
        bets(&self.lit).unwrap_or_default()
    }

    pub(crate) fn opening_table(&self) -> Table {
        let rules = self.rules.as_deref().map(preset).transpose().expect("the tests play it");
        Table::new(rules.unwrap_or_default(), Money::dollars(self.cash))
    }

    pub(crate) fn steps(&self) -> &[Step] {
        self.steps.get_or_init(|| {
            let mut rehearsal = Rehearsal::new(self.opening_table());
            let play = |step: &WrittenStep| {
                step.play(&self.lit, &mut rehearsal).with_context(|| step.say.clone())
            };
            self.script.iter().map(play).collect::<Result<_>>().expect("the tests play it")
        })
    }
}

impl WrittenStep {
    /// Its text is about the table after its move, and before its roll.
    fn play(&self, lit: &[String], rehearsal: &mut Rehearsal) -> Result<Step> {
        let roll = self.roll.as_deref().map(language::roll).transpose();
        let roll = roll.map_err(|problem| anyhow!(problem))?;
        let task = match self.make.as_ref().or(self.call.as_ref()) {
            None if self.answers.is_empty() => Task::Read,
            None => Task::Answer(self.answers(rehearsal)?),
            Some(commands) if roll.is_none() && self.answers.is_empty() => {
                rehearsal.make(commands)?;
                Task::Make { goal: Box::new(rehearsal.table.clone()), call: self.call.clone() }
            }
            Some(_) => bail!("a move takes a step of its own"),
        };
        let text = rehearsal.fill(&self.say)?;
        let picture = self.picture(rehearsal)?;
        if let Some(roll) = roll {
            rehearsal.roll(roll);
        }
        let lit = bets(self.lit.as_deref().unwrap_or(lit))?;
        Ok(Step { text, task, roll, lit, picture, shows_sign: self.show_sign })
    }

    fn answers(&self, rehearsal: &Rehearsal) -> Result<Vec<Answer>> {
        let right = self.answers.iter().filter(|answer| answer.why_not.is_none()).count();
        ensure!(right == 1, "exactly one answer must be right");
        let filled = |answer: &Answer| {
            let why_not = answer.why_not.as_deref().map(|why| rehearsal.fill(why)).transpose()?;
            Ok(Answer { text: rehearsal.fill(&answer.text)?, why_not })
        };
        self.answers.iter().map(filled).collect()
    }

    fn picture(&self, rehearsal: &Rehearsal) -> Result<Option<Picture>> {
        let Rehearsal { table, values, .. } = rehearsal;
        let bar = |bet| {
            let stake = table.payouts(bet).even_from(table.rules().minimum);
            let hourly = hourly_cost_of(values, bet, stake).unwrap_or_default();
            CostBar { bet, stake, edge: usual_edge(values, bet), hourly }
        };
        let note =
            |[left, right]: &[String; 2]| Ok([rehearsal.fill(left)?, rehearsal.fill(right)?]);
        Ok(Some(if self.show_ways {
            Picture::Ways
        } else if self.show_odds {
            Picture::Notes(advice::by_bankroll(*table.rules()))
        } else if !self.show_costs.is_empty() {
            Picture::Costs(bets(&self.show_costs)?.into_iter().map(bar).collect())
        } else if !self.show_notes.is_empty() {
            Picture::Notes(self.show_notes.iter().map(note).collect::<Result<_>>()?)
        } else {
            return Ok(None);
        }))
    }
}

fn bets(names: &[String]) -> Result<Vec<Bet>> {
    names.iter().map(|name| Ok(name.parse()?)).collect()
}
