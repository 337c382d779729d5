//! One trial of a strategy, played on the engine. Everything faster is a cache of this.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;

use super::experiment::{Experiment, Label};
use crate::engine::{Bet, Money, Roll, Table};
use crate::strategy::{
    CanBetAgain, OutcomeTable, Position, Program, Ranges, Scenario, Skip, TurnMove, Untracked,
};

/// A trial quits at $1 quadrillion, which keeps its money within 64 bits.
const MAX_BALANCE: Money = Money::dollars(1_000_000_000_000_000);

/// A trial with no roll limit is taken to be endless after this many rolls.
pub(super) const MAX_UNLIMITED_ROLLS: u64 = 10_000_000;

/// Why a trial stopped betting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    RollLimit,
    StopWin,
    StopLoss,
    /// The strategy said `stop`.
    Quit,
    /// It can never again cover a bet that it wants.
    Blocked,
    /// The table's minimum or maximum forbids every bet that it will ever want.
    TableLimit,
    /// There is no roll limit, and it will never want another bet.
    Idle,
    /// The strategy met an error, which ends the whole run.
    Failed,
}

/// What comes of making the bets for a roll.
#[derive(Clone, Copy, Default)]
pub(super) struct TurnResult {
    /// The table never held more cents than this during the turn, nor was it asked to.
    pub(super) outlay: i64,
    pub(super) ending: Option<Ending>,
}

/// How a trial stands, or ended. Money is in cents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Trial {
    pub(crate) net: i64,
    pub(crate) rolls: u64,
    /// Betting stopped after this many rolls.
    pub(crate) rolls_bet: u64,
    /// The net is this far below its peak.
    pub(super) fall: i64,
    /// No fall has been deeper than this.
    pub(crate) drawdown: i64,
    /// No smaller bankroll would have covered every bet so far.
    pub(super) need: i64,
    pub(crate) ending: Option<Ending>,
}

impl Trial {
    pub(super) fn add_roll(&mut self, net: i64) {
        self.rolls += 1;
        self.net += net;
        self.follow_drawdown(net);
    }

    pub(super) fn follow_drawdown(&mut self, net: i64) {
        self.fall = (self.fall - net).max(0);
        self.drawdown = self.drawdown.max(self.fall);
    }

    /// Gives the highest net so far.
    pub(crate) fn peak(&self) -> i64 {
        self.net + self.fall
    }

    pub(super) fn follow_need(&mut self, need: i64) {
        self.need = self.need.max(need);
    }

    pub(super) fn add_turn(&mut self, turn: TurnResult) {
        self.follow_need(turn.outlay - self.net);
        if turn.ending.is_some() {
            self.ending = turn.ending;
            self.rolls_bet = self.rolls;
        }
    }
}

/// Hears the moves of a trial.
pub(super) trait Listener {
    /// Hears a move of the strategy, made or refused.
    fn moved(&mut self, _made: TurnMove, _table: &Table) {}
    /// Hears of a bet that came down because betting stopped.
    fn took_down(&mut self, _bet: Bet, _table: &Table) {}
}

/// Most trials are not followed move by move.
pub(super) struct NoListener;

impl Listener for NoListener {}

/// Plays one strategy in one scenario.
pub(super) struct Runner {
    pub(super) label: Label,
    pub(super) program: Program,
    pub(super) scenario: Scenario,
    /// A trial that needs more than this quits, and counts one bet as skipped for want of cash.
    pub(super) budget: Option<Money>,
    /// At these nets, no stop is reached.
    open_nets: Range<i64>,
    outcomes: Arc<OutcomeTable>,
}

impl Runner {
    pub(super) fn new(experiment: &Experiment, program: Program) -> Self {
        let scenario = experiment.scenario;
        let lowest = match scenario.stop_loss {
            Some(loss) => Money::from_cents(1) - loss,
            None => -scenario.bankroll,
        };
        let too_high =
            scenario.stop_win.unwrap_or(MAX_BALANCE).min(MAX_BALANCE - scenario.bankroll);
        Self {
            label: experiment.label.clone(),
            program,
            scenario,
            budget: None,
            open_nets: lowest.narrow()..too_high.narrow(),
            outcomes: Arc::new(OutcomeTable::new(scenario.rules)),
        }
    }

    pub(super) fn of(experiment: &Experiment) -> Result<Self> {
        Ok(Self::new(experiment, experiment.strategy.compile(&experiment.scenario)?))
    }

    /// Experiments under the same rules share their tables, which take time to work out.
    pub(super) fn all(experiments: &[Experiment]) -> Result<Vec<Self>> {
        let mut runners: Vec<Self> = Vec::new();
        for experiment in experiments {
            let mut runner = Self::of(experiment)?;
            // The first strategy meets every house, so the search is short.
            let twin = runners.iter().find(|other| other.scenario.rules == runner.scenario.rules);
            if let Some(twin) = twin {
                runner.outcomes = Arc::clone(&twin.outcomes);
            }
            runners.push(runner);
        }
        Ok(runners)
    }

    /// Ends the betting no later than a file of so many rolls does.
    pub(super) fn limit_to(&mut self, rolls: usize) {
        self.scenario.rolls = Some(self.scenario.rolls.unwrap_or(u64::MAX).min(rolls as u64));
    }

    /// Gives the last roll to bet on.
    pub(super) fn last_roll(&self) -> u64 {
        self.scenario.rolls.unwrap_or(MAX_UNLIMITED_ROLLS)
    }

    /// Plays a whole trial, or as much as there are dice for.
    pub(super) fn play(&self, mut dice: impl Iterator<Item = Roll>) -> (Trial, Position) {
        let mut position = self.start();
        let mut trial = Trial::default();
        trial.add_turn(self.first_bets(&mut position));
        while !position.is_over()
            && let Some(roll) = dice.next()
        {
            self.advance(&mut position, &mut trial, roll);
        }
        (trial, position)
    }

    /// Gives the position before the first bets.
    pub(super) fn start(&self) -> Position {
        Position::new(&self.program, Table::new(self.scenario.rules, self.scenario.bankroll))
    }

    /// Makes the bets for the first roll.
    pub(super) fn first_bets(&self, position: &mut Position) -> TurnResult {
        let was_last_roll = false;
        self.bet(position, 0, was_last_roll, &mut Untracked, &mut NoListener)
    }

    /// Settles a roll, and makes the bets for the next.
    #[inline(always)]
    pub(super) fn advance(&self, position: &mut Position, trial: &mut Trial, roll: Roll) {
        trial.add_roll(self.settle(position, roll));
        let was_last_roll = trial.rolls == self.last_roll();
        let turn = self.bet(position, trial.net, was_last_roll, &mut Untracked, &mut NoListener);
        trial.add_turn(turn);
    }

    /// Returns the roll's net, in cents.
    #[inline(always)]
    pub(super) fn settle(&self, position: &mut Position, roll: Roll) -> i64 {
        let Position { table, last_roll, bet_totals, .. } = position;
        bet_totals.cents_risked += i128::from(self.outcomes.roll(table, roll, last_roll));
        // A winner that stays up is a new bet.
        for slot in last_roll.won.and(self.outcomes.staying()).slots() {
            bet_totals.predicted += self.program.offers.expected_value(table, slot);
        }
        last_roll.net.cents() as i64
    }

    /// Makes the bets for the next roll, unless betting has stopped or stops here. `net` is the
    /// cash and the table less the bankroll, in cents.
    #[inline(always)]
    pub(super) fn bet(
        &self,
        position: &mut Position,
        net: i64,
        was_last_roll: bool,
        ranges: &mut impl Ranges,
        listener: &mut impl Listener,
    ) -> TurnResult {
        if position.is_closing {
            return TurnResult::default();
        }
        let mut reaches = |stop: i64| ranges.is_not_negative((net - stop).into(), 1);
        let is_open = !reaches(self.open_nets.end) && reaches(self.open_nets.start);
        let turn = if was_last_roll || !is_open {
            TurnResult { outlay: 0, ending: Some(self.stop_at(net, ranges)) }
        } else {
            self.act(position, net, ranges, listener)
        };
        match turn.ending {
            // Whoever follows the trial sees the bets stay where the error left them.
            Some(Ending::Failed) => self.close(position, &mut NoListener),
            Some(_) => self.close(position, listener),
            None => {}
        }
        turn
    }

    /// Tells why betting stops at this net, before the strategy has had its turn.
    #[cold]
    fn stop_at(&self, net: i64, ranges: &mut impl Ranges) -> Ending {
        let reaches = |stop| ranges.reaches(Money::from_cents(net.into()), stop);
        if self.open_nets.contains(&net) {
            Ending::RollLimit
        } else if net < self.open_nets.end {
            Ending::StopLoss
        } else if self.scenario.stop_win.is_some_and(reaches) {
            Ending::StopWin
        } else {
            // It has met the limit on a balance.
            Ending::Quit
        }
    }

    /// Gives the strategy its turn.
    #[inline(always)]
    fn act(
        &self,
        position: &mut Position,
        net: i64,
        ranges: &mut impl Ranges,
        listener: &mut impl Listener,
    ) -> TurnResult {
        self.program.act(position, ranges, |made, table| listener.moved(made, table));
        let Position { table, decision, .. } = &*position;
        let outlay = self.scenario.bankroll.cents() as i64 + net - decision.lowest_cash;
        let may_end = decision.quits || table.is_empty() || self.budget.is_some();
        let ending = if may_end { self.ending_after(position, ranges) } else { None };
        TurnResult { outlay, ending }
    }

    /// Tells whether betting stops after the turn that the strategy has just had.
    #[cold]
    fn ending_after(&self, position: &mut Position, ranges: &mut impl Ranges) -> Option<Ending> {
        let Position { table, memory, decision, bet_totals, .. } = position;
        let lowest_cash = Money::from_cents(decision.lowest_cash.into());
        let least_cash = self.budget.map(|budget| self.scenario.bankroll - budget);
        if decision.has_failed {
            Some(Ending::Failed)
        } else if least_cash.is_some_and(|least| !ranges.reaches(lowest_cash, least)) {
            bet_totals.skips[Skip::Cash as usize] = 1;
            Some(Ending::Quit)
        } else if decision.quits {
            Some(Ending::Quit)
        } else if decision.is_blocked {
            Some(if decision.met_table_limit() { Ending::TableLimit } else { Ending::Blocked })
        } else if self.scenario.rolls.is_none() && table.is_empty() {
            match self.program.can_bet_again(table, memory, ranges) {
                CanBetAgain::MayBet => None,
                CanBetAgain::ShortOfCash => Some(Ending::Blocked),
                CanBetAgain::TableLimit => Some(Ending::TableLimit),
                CanBetAgain::Finished => Some(Ending::Idle),
            }
        } else {
            None
        }
    }

    /// Takes the bets down, but for line bets: pulling an established don't bet would bias it.
    #[cold]
    fn close(&self, position: &mut Position, listener: &mut impl Listener) {
        position.is_closing = true;
        let table = &mut position.table;
        for bet in table.layout().up().iter().filter(|bet| !bet.is_line()) {
            let value = self.program.offers.expected_value(table, bet.slot());
            if table.take_down(bet).is_ok() {
                position.bet_totals.predicted -= value;
                listener.took_down(bet, table);
            }
        }
    }
}
