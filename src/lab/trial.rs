//! One trial of a strategy, played on the engine. Everything faster is a cache of this.

use super::Plan;
use super::strategy::{Decision, LastRoll, Situation, Skips, Slack, Strategy};
use crate::engine::odds::{Edges, Prediction};
use crate::engine::{Bet, Money, Order, Roll, Table};

/// A trial quits at $1 quadrillion, which keeps its money within 64 bits.
const CEILING: Money = Money::dollars(1_000_000_000_000_000);

/// Why a trial stopped betting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    RollLimit,
    StopWin,
    StopLoss,
    /// The strategy said `stop`.
    Quit,
    /// It could make none of the bets that it wanted.
    Blocked,
}

/// A trial that is ready for the next roll.
#[derive(Clone, Debug)]
pub(super) struct Position {
    pub(super) table: Table,
    pub(super) counters: Vec<i64>,
    /// Betting has stopped, and what could not come down is being played out.
    pub(super) is_closing: bool,
}

impl Position {
    pub(super) fn is_over(&self) -> bool {
        self.is_closing && self.table.is_empty()
    }
}

/// The betting in one or many steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Activity {
    pub(super) risked: Money,
    pub(super) predicted: Prediction,
    pub(super) skips: Skips<u64>,
}

impl Activity {
    pub(super) fn add(&mut self, other: &Self, times: u64) {
        self.risked += Money::from_cents(other.risked.cents().saturating_mul(times.into()));
        self.predicted.add(other.predicted, times);
        self.skips.iter_mut().zip(other.skips).for_each(|(sum, skips)| *sum += skips * times);
    }
}

/// What came of a roll and the betting after it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outcome {
    pub(super) net: Money,
    pub(super) activity: Activity,
    pub(super) ending: Option<Ending>,
    pub(super) slack: Slack,
}

impl Outcome {
    fn nothing() -> Self {
        Self { net: Money::ZERO, activity: Activity::default(), ending: None, slack: Slack::ANY }
    }
}

/// How a trial stands, or ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Trial {
    pub(super) net: Money,
    pub(super) rolls: u64,
    pub(super) ending: Option<Ending>,
}

/// Hears what happens in a trial.
pub(super) trait Listener {
    fn ordered(&mut self, _bet: Bet, _order: Order) {}
    fn rolled(&mut self, _roll: Roll, _table: &Table) {}
    fn stopped(&mut self, _ending: Ending) {}
}

impl Listener for () {}

/// Plays one strategy under one plan.
#[derive(Clone, Copy)]
pub(super) struct Runner<'a> {
    pub(super) strategy: &'a Strategy,
    pub(super) plan: &'a Plan,
    pub(super) edges: &'a Edges,
}

impl Runner<'_> {
    /// Plays a whole trial, or as much as there are dice for.
    pub(super) fn play(
        &self,
        dice: impl Iterator<Item = Roll>,
        activity: &mut Activity,
        listener: &mut impl Listener,
    ) -> Trial {
        let (position, opening) = self.open(listener);
        activity.add(&opening.activity, 1);
        self.resume(
            position,
            Trial { ending: opening.ending, ..Trial::default() },
            dice,
            activity,
            listener,
        )
    }

    pub(super) fn resume(
        &self,
        mut position: Position,
        mut trial: Trial,
        mut dice: impl Iterator<Item = Roll>,
        activity: &mut Activity,
        listener: &mut impl Listener,
    ) -> Trial {
        while !position.is_over()
            && let Some(roll) = dice.next()
        {
            trial.rolls += 1;
            let is_last = Some(trial.rolls) == self.plan.rolls || dice.size_hint().1 == Some(0);
            let outcome = self.advance(&mut position, roll, is_last, listener);
            activity.add(&outcome.activity, 1);
            trial.net += outcome.net;
            trial.ending = trial.ending.or(outcome.ending);
        }
        trial
    }

    /// Makes the bets for the first roll.
    pub(super) fn open(&self, listener: &mut impl Listener) -> (Position, Outcome) {
        let table = Table::new(self.plan.rules, self.plan.bankroll);
        let mut position = Position {
            table,
            counters: self.strategy.first_counters(self.plan),
            is_closing: false,
        };
        let mut outcome = Outcome::nothing();
        self.bet_or_close(&mut position, &LastRoll::default(), &mut outcome, listener);
        (position, outcome)
    }

    /// Settles a roll and makes the bets for the next, unless betting stops here.
    pub(super) fn advance(
        &self,
        position: &mut Position,
        roll: Roll,
        is_last: bool,
        listener: &mut impl Listener,
    ) -> Outcome {
        let (mut outcome, mut last) =
            (Outcome::nothing(), LastRoll::of(roll, position.table.point()));
        position.table.roll_telling(roll, |event| {
            last.note(event);
            if let Some((bet, stake)) = event.resolved() {
                let (risked, predicted) = self.edges.assess(bet, stake);
                outcome.activity.risked += risked;
                outcome.activity.predicted.add(predicted, 1);
            }
        });
        listener.rolled(roll, &position.table);
        outcome.net = last.net;
        if !position.is_closing {
            let stop = self.stop_at(position.table.worth(), &mut outcome.slack);
            outcome.ending = stop.or(is_last.then_some(Ending::RollLimit));
            self.bet_or_close(position, &last, &mut outcome, listener);
        }
        outcome
    }

    fn stop_at(&self, worth: Money, slack: &mut Slack) -> Option<Ending> {
        let net = worth - self.plan.bankroll;
        let is_within =
            |loss: Money, slack: &mut Slack| slack.reaches(net, Money::from_cents(1) - loss);
        if self.plan.stop_win.is_some_and(|win| slack.reaches(net, win)) {
            Some(Ending::StopWin)
        } else if self.plan.stop_loss.is_some_and(|loss| !is_within(loss, slack)) {
            Some(Ending::StopLoss)
        } else {
            slack.reaches(worth, CEILING).then_some(Ending::Quit)
        }
    }

    fn bet_or_close(
        &self,
        position: &mut Position,
        last: &LastRoll,
        outcome: &mut Outcome,
        listener: &mut impl Listener,
    ) {
        if outcome.ending.is_none() {
            let Position { table, counters, .. } = position;
            let situation =
                Situation { table, counters, last, plan: self.plan, slack: &mut outcome.slack };
            let Decision { skips, quits, is_blocked } =
                self.strategy.act(situation, &mut |bet, order| listener.ordered(bet, order));
            outcome.activity.skips = skips.map(u64::from);
            outcome.ending =
                quits.then_some(Ending::Quit).or(is_blocked.then_some(Ending::Blocked));
        }
        if let Some(ending) = outcome.ending {
            listener.stopped(ending);
            position.is_closing = true;
            position.counters.clear();
            // Line bets are played out: pulling an established don't bet would bias its result.
            for bet in position.table.layout().up().iter().filter(|bet| !bet.is_line()) {
                if position.table.take_down(bet).is_ok() {
                    listener.ordered(bet, Order::Down);
                }
            }
        }
    }
}
