//! A step of a lesson, and how a learner's move is judged against it.

use serde::Deserialize;

use crate::engine::{Bet, Money, Roll, Table};
use crate::text::listed;

pub(crate) struct Step {
    /// Words between asterisks are terms of the glossary.
    pub(crate) text: String,
    pub(crate) task: Task,
    /// It is thrown on Enter, or on the right answer.
    pub(crate) roll: Option<Roll>,
    pub(crate) lit: Vec<Bet>,
    pub(crate) picture: Option<Picture>,
    /// The sign is full of words that a beginner has not met, so most steps hide it.
    pub(crate) shows_sign: bool,
}

/// The learner does this to go on.
pub(crate) enum Task {
    Read,
    /// The table must become the goal. With a call, the lesson asks for it to be typed.
    Make {
        goal: Box<Table>,
        call: Option<String>,
    },
    Answer(Vec<Answer>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Answer {
    pub(crate) text: String,
    /// The right answer has none.
    #[serde(rename = "no")]
    pub(crate) why_not: Option<String>,
}

/// A picture lies over the felt.
pub(crate) enum Picture {
    /// It stacks all 36 rolls by their totals.
    Ways,
    Costs(Vec<CostBar>),
    /// The first row holds the headings.
    Notes(Vec<[String; 2]>),
}

pub(crate) struct CostBar {
    pub(crate) bet: Bet,
    pub(crate) stake: Money,
    pub(crate) edge: f64,
    pub(crate) hourly: Money,
}

impl Step {
    pub(crate) fn terms(&self) -> impl Iterator<Item = &str> {
        self.text.split('*').skip(1).step_by(2)
    }

    /// Lists the bets that are not yet as the goal has them, with the stakes that they should have.
    pub(crate) fn still_to_make(&self, now: &Table) -> Vec<(Bet, Money)> {
        let Task::Make { goal, .. } = &self.task else {
            return Vec::new();
        };
        let bets = now.layout().up().or(goal.layout().up());
        let differing = bets.iter().filter(|&bet| now.stake(bet) != goal.stake(bet));
        differing.map(|bet| (bet, goal.stake(bet))).collect()
    }

    /// Explains what is wrong with the table `now`, unless it is on the way from `start`.
    pub(crate) fn mistake(&self, start: &Table, now: &Table) -> Option<String> {
        let Task::Make { goal, call } = &self.task else {
            return None;
        };
        let about_bet = |(bet, _): (Bet, Money)| {
            let [before, stake, wanted] = [start, now, goal].map(|table| table.stake(bet));
            let (name, payouts) = (bet.label(), now.payouts(bet));
            let made = format!("That made it {} on *{name}*", stake.brief());
            let is_between = before.min(wanted) < stake && stake < before.max(wanted);
            if stake == before || stake == wanted {
                None
            } else if stake < before.min(wanted) {
                Some(format!("That took money off *{name}*, which should stay."))
            } else if before == wanted {
                Some(format!("That was *{name}*, another bet."))
            } else if !payouts.pays_evenly(stake) {
                Some(format!("{made}, which is not in units of {}.", payouts.step().brief()))
            } else {
                // Chips add up to an amount, but a call names all of it.
                (call.is_some() || !is_between).then(|| format!("{made}."))
            }
        };
        let has_new_call = now.bets().any(|(bet, _)| now.call_on(bet) != goal.call_on(bet));
        let is_unasked = has_new_call || now.balance() != goal.balance();
        let unasked = is_unasked.then(|| "That is a move for a real game.".to_owned());
        let what = now.bets().chain(start.bets()).find_map(about_bet).or(unasked)?;
        let describe = |(bet, stake): (Bet, Money)| match stake {
            Money::ZERO => format!("{} down", bet.label()),
            stake => format!("{} on {}", stake.brief(), bet.label()),
        };
        let goals: Vec<_> = self.still_to_make(start).into_iter().map(describe).collect();
        Some(format!("{what} This step wants {}.", listed(&goals)))
    }
}
