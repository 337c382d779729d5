//! A lesson's file, and playing it through on the engine to make a [`Lesson`].

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;

use super::blanks::Blanks;
use super::figures::{hourly_cost_of, usual_edge};
use super::lesson::{CostBar, Lesson, LessonStep, Picture, QuizAnswer, Task};
use crate::engine::{Bet, Event, ExpectedValues, Money, Roll, Rules, Table};
use crate::files::house;
use crate::language;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Script {
    pub(super) title: String,
    pub(super) about: String,
    /// What the lesson leaves behind, in a line.
    pub(super) gist: String,
    pub(super) minutes: u64,
    /// The spots that are lit, unless a step names its own.
    pub(super) lit: Vec<String>,
    /// A preset.
    rules: Option<String>,
    cash: i64,
    step: Vec<ScriptStep>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScriptStep {
    say: String,
    lit: Option<Vec<String>>,
    /// Calls whose result the learner must bring about.
    make: Option<String>,
    /// The same, for a move that is to be typed as it would be said.
    call: Option<String>,
    #[serde(default)]
    answers: Vec<ScriptAnswer>,
    roll: Option<String>,
    #[serde(default)]
    show_ways: bool,
    #[serde(default)]
    show_costs: Vec<String>,
    #[serde(default)]
    show_notes: Vec<[String; 2]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScriptAnswer {
    text: String,
    /// Why it is wrong. The right one has none.
    no: Option<String>,
}

/// The table as the lesson has it so far.
struct Rehearsal {
    table: Table,
    prices: ExpectedValues,
    last_roll: Vec<Event>,
    last_net: Money,
}

impl Script {
    pub(super) fn rehearse(&self) -> Result<Lesson> {
        let rules = self.house()?;
        let cash = Money::dollars(self.cash);
        let mut rehearsal = Rehearsal {
            table: Table::new(rules, cash),
            prices: ExpectedValues::new(rules),
            last_roll: Vec::new(),
            last_net: Money::ZERO,
        };
        let mut steps = Vec::new();
        for (step, number) in self.step.iter().zip(1..) {
            let lit = step.lit.as_ref().unwrap_or(&self.lit);
            steps.push(rehearsal.play(step, lit).with_context(|| format!("step {number}"))?);
        }
        ensure!(!steps.is_empty(), "it has no steps");
        Ok(Lesson { rules, cash, steps })
    }

    fn house(&self) -> Result<Rules> {
        let Some(wanted) = &self.rules else {
            return Ok(Rules::default());
        };
        let preset = house::presets().into_iter().find(|(name, _)| name == wanted);
        Ok(preset.context("there is no such preset")?.1)
    }
}

impl Rehearsal {
    /// A step's text is about the table after its move, and before its roll.
    fn play(&mut self, step: &ScriptStep, lit: &[String]) -> Result<LessonStep> {
        let roll = step.roll.as_deref().map(language::roll).transpose();
        let roll = roll.map_err(|problem| anyhow!(problem))?;
        let commands = step.make.as_ref().or(step.call.as_ref());
        let task = match (commands, roll, step.answers.is_empty()) {
            (None, None, true) => Task::Read,
            (None, Some(roll), true) => Task::Roll(roll),
            (None, roll, false) => Task::Answer { answers: self.answers(&step.answers)?, roll },
            (Some(commands), None, true) => {
                self.make(commands)?;
                Task::Make { goal: Box::new(self.table.clone()), call: step.call.clone() }
            }
            (Some(_), ..) => bail!("a move takes a step of its own"),
        };
        let text = self.blanks().fill(&step.say)?;
        let picture = self.picture(step)?;
        if let Some(roll) = roll {
            self.roll(roll);
        }
        Ok(LessonStep { text, task, lit: bets(lit)?, picture })
    }

    fn blanks(&self) -> Blanks<'_> {
        Blanks { table: &self.table, prices: &self.prices, last_net: self.last_net }
    }

    fn make(&mut self, commands: &str) -> Result<()> {
        for action in language::actions(commands)? {
            action.carry_out(&mut self.table, &self.last_roll)?;
        }
        Ok(())
    }

    fn roll(&mut self, roll: Roll) {
        self.last_net = self.table.preview(roll);
        self.last_roll = self.table.roll(roll);
    }

    fn answers(&self, written: &[ScriptAnswer]) -> Result<Vec<QuizAnswer>> {
        let right = written.iter().filter(|answer| answer.no.is_none()).count();
        ensure!(right == 1, "exactly one answer must be right");
        let blanks = self.blanks();
        let mut answers = Vec::new();
        for ScriptAnswer { text, no } in written {
            let why_not = no.as_deref().map(|why| blanks.fill(why)).transpose()?;
            answers.push(QuizAnswer { text: blanks.fill(text)?, why_not });
        }
        Ok(answers)
    }

    fn picture(&self, step: &ScriptStep) -> Result<Option<Picture>> {
        if step.show_ways {
            return Ok(Some(Picture::Ways));
        }
        let mut bars = Vec::new();
        for bet in bets(&step.show_costs)? {
            let stake = self.table.payouts(bet).even_from(self.table.rules().minimum);
            let hourly = hourly_cost_of(&self.prices, bet, stake).unwrap_or_default();
            bars.push(CostBar { bet, stake, edge: usual_edge(&self.prices, bet), hourly });
        }
        if !bars.is_empty() {
            return Ok(Some(Picture::Costs(bars)));
        }
        let mut notes = Vec::new();
        for [left, right] in &step.show_notes {
            notes.push([self.blanks().fill(left)?, self.blanks().fill(right)?]);
        }
        Ok((!notes.is_empty()).then_some(Picture::Notes(notes)))
    }
}

pub(super) fn bets(names: &[String]) -> Result<Vec<Bet>> {
    names.iter().map(|name| Ok(name.parse()?)).collect()
}
