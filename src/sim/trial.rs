//! One trial of a strategy, played on the engine. Everything faster is a cache of this.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use anyhow::Result;

use super::experiment::{Experiment, Label};
use crate::engine::{Bet, ExpectedMoney, ExpectedValues, Money, Refusal, Roll, Table};
use crate::strategy::{
    CanBetAgain, LastRoll, Memory, Notes, OutcomeTable, Program, Ranges, RunError, Scenario, Skip,
    Skips, Turn, TurnMove, Untracked,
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

/// Sums over the bets of one or many rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct BetTotals {
    pub(super) risked: Money,
    /// It adds the expected value of each bet as it was made, less that of any as they were taken back.
    pub(super) predicted: ExpectedMoney,
    pub(super) skips: Skips<u64>,
}

impl BetTotals {
    /// Adds another, as if it had happened so many times.
    pub(super) fn add(&mut self, other: &Self, times: u64) {
        self.risked += Money::from_cents(other.risked.cents().saturating_mul(times.into()));
        self.predicted += other.predicted.times(times);
        for (sum, skips) in self.skips.iter_mut().zip(other.skips) {
            *sum += skips * times;
        }
    }
}

/// A trial between two rolls, and a record of its betting.
#[derive(Clone, Debug)]
pub(super) struct Position {
    pub(super) table: Table,
    pub(super) memory: Memory,
    /// Betting has stopped, and what could not come down is being played out.
    pub(super) is_closing: bool,
    /// This is cash and table less the bankroll, in cents.
    pub(super) net: i64,
    pub(super) bet_totals: BetTotals,
    pub(super) notes: Notes,
    /// Only the latest error is kept.
    pub(super) error: Option<Box<RunError>>,
    last_roll: LastRoll,
}

impl Position {
    pub(super) fn is_over(&self) -> bool {
        self.is_closing && self.table.is_empty()
    }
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
    open_nets: Range<Money>,
    values: Arc<ExpectedValues>,
    /// It is worked out at the first roll, by which time it may be shared.
    outcomes: Arc<OnceLock<OutcomeTable>>,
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
            open_nets: lowest..too_high,
            values: Arc::new(ExpectedValues::new(scenario.rules)),
            outcomes: Arc::default(),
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
                runner.values = Arc::clone(&twin.values);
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
        Position {
            table: Table::new(self.scenario.rules, self.scenario.bankroll),
            memory: self.program.first_memory(),
            is_closing: false,
            net: 0,
            bet_totals: BetTotals::default(),
            notes: self.program.notes(),
            error: None,
            last_roll: LastRoll::default(),
        }
    }

    /// Makes the bets for the first roll.
    pub(super) fn first_bets(&self, position: &mut Position) -> TurnResult {
        let was_last_roll = false;
        self.bet(position, was_last_roll, &mut Untracked, &mut NoListener)
    }

    /// Settles a roll, and makes the bets for the next.
    #[inline(always)]
    pub(super) fn advance(&self, position: &mut Position, trial: &mut Trial, roll: Roll) {
        trial.add_roll(self.settle(position, roll));
        let was_last_roll = trial.rolls == self.last_roll();
        trial.add_turn(self.bet(position, was_last_roll, &mut Untracked, &mut NoListener));
    }

    /// Returns the roll's net, in cents.
    #[inline(always)]
    pub(super) fn settle(&self, position: &mut Position, roll: Roll) -> i64 {
        let Position { table, last_roll, bet_totals, .. } = position;
        let outcomes = self.outcomes.get_or_init(|| OutcomeTable::new(self.scenario.rules));
        bet_totals.risked += outcomes.roll(table, roll, last_roll);
        // A winner that stays up is a new bet.
        for bet in last_roll.won.and(outcomes.staying()).iter() {
            bet_totals.predicted += self.values.expected_value(table, bet);
        }
        let net = last_roll.net.cents() as i64;
        position.net += net;
        net
    }

    /// Makes the bets for the next roll, unless betting has stopped or stops here.
    #[inline(always)]
    pub(super) fn bet(
        &self,
        position: &mut Position,
        was_last_roll: bool,
        ranges: &mut impl Ranges,
        listener: &mut impl Listener,
    ) -> TurnResult {
        if position.is_closing {
            return TurnResult::default();
        }
        let turn = match self.stop_at(Money::from_cents(position.net.into()), ranges) {
            None if was_last_roll => TurnResult { outlay: 0, ending: Some(Ending::RollLimit) },
            None => self.act(position, ranges, listener),
            stop => TurnResult { outlay: 0, ending: stop },
        };
        match turn.ending {
            // Whoever follows the trial sees the bets stay where the error left them.
            Some(Ending::Failed) => self.close(position, &mut NoListener),
            Some(_) => self.close(position, listener),
            None => {}
        }
        turn
    }

    /// Gives the stop that this net has reached, if any.
    fn stop_at(&self, net: Money, ranges: &mut impl Ranges) -> Option<Ending> {
        if ranges.reaches(net, self.open_nets.end) {
            let has_won = self.scenario.stop_win.is_some_and(|win| ranges.reaches(net, win));
            // If not, it has met the limit on a balance.
            Some(if has_won { Ending::StopWin } else { Ending::Quit })
        } else if ranges.reaches(net, self.open_nets.start) {
            None
        } else {
            Some(Ending::StopLoss)
        }
    }

    /// Gives the strategy its turn.
    #[inline(always)]
    fn act(
        &self,
        position: &mut Position,
        ranges: &mut impl Ranges,
        listener: &mut impl Listener,
    ) -> TurnResult {
        let Position { table, memory, last_roll, notes, bet_totals, .. } = position;
        let mut lowest_cash = table.cash();
        let turn = Turn { table, memory, last: last_roll, notes, prices: Some(&self.values) };
        let decision = self.program.act(turn, ranges, |made, table| {
            lowest_cash = lowest_cash.min(match made.refusal {
                Some(Refusal::NotEnoughCash { needed, cash }) => cash - needed,
                _ => table.cash(),
            });
            listener.moved(made, table);
        });
        bet_totals.predicted -= decision.cost;
        if decision.has_skips {
            for (sum, skips) in bet_totals.skips.iter_mut().zip(decision.skips) {
                *sum += u64::from(skips);
            }
        }
        let bankroll = self.scenario.bankroll;
        let ending = if decision.error.is_some() {
            position.error = decision.error;
            Some(Ending::Failed)
        } else if self.budget.is_some_and(|budget| !ranges.reaches(lowest_cash, bankroll - budget))
        {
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
        };
        TurnResult { outlay: (bankroll - lowest_cash).cents() as i64 + position.net, ending }
    }

    /// Takes the bets down, but for line bets: pulling an established don't bet would bias it.
    #[cold]
    fn close(&self, position: &mut Position, listener: &mut impl Listener) {
        position.is_closing = true;
        let table = &mut position.table;
        for bet in table.layout().up().iter().filter(|bet| !bet.is_line()) {
            let value = self.values.expected_value(table, bet);
            if table.take_down(bet).is_ok() {
                position.bet_totals.predicted -= value;
                listener.took_down(bet, table);
            }
        }
    }
}
