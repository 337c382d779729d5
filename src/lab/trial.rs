//! One trial of a strategy, played on the engine. Everything faster is a cache of this.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use anyhow::Result;

use super::plan::{Entry, Label, Plan};
use super::strategy::{
    LastRoll, Memory, Move, Notes, Program, Prospect, Ranges, Skips, Turn, Untracked,
};
use crate::engine::{Bet, Fates, Money, Prediction, Prices, Roll, Table};

/// A trial quits at $1 quadrillion, which keeps its money within 64 bits.
const CEILING: Money = Money::dollars(1_000_000_000_000_000);

/// A trial with no roll limit is taken to be endless after this many rolls.
pub(super) const ENDLESS: u64 = 10_000_000;

/// Why a trial stopped betting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    RollLimit,
    StopWin,
    StopLoss,
    /// The strategy said `stop`.
    Quit,
    /// It can never again make a bet that it wants.
    Blocked,
    /// There is no roll limit, and it will never want another bet.
    Idle,
}

/// The betting in one or many steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Activity {
    pub(super) risked: Money,
    /// The worth of the bets as they were made, less that of any as they were taken back.
    pub(super) predicted: Prediction,
    pub(super) skips: Skips<u64>,
}

impl Activity {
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
    /// Cash and table less the bankroll, in cents.
    pub(super) net: i64,
    pub(super) activity: Activity,
    pub(super) notes: Notes,
    last: LastRoll,
}

impl Position {
    pub(super) fn is_over(&self) -> bool {
        self.is_closing && self.table.is_empty()
    }
}

/// How a trial stands, or ended. Money is in cents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Trial {
    pub(crate) net: i64,
    pub(crate) rolls: u64,
    /// The rolls before betting stopped.
    pub(crate) rolls_bet: u64,
    /// How far the net is below its peak.
    pub(super) fall: i64,
    /// The deepest fall so far.
    pub(crate) drawdown: i64,
    pub(crate) ending: Option<Ending>,
}

impl Trial {
    #[inline]
    pub(super) fn add_roll(&mut self, net: i64) {
        self.rolls += 1;
        self.net += net;
        self.add_to_drawdown(net);
    }

    #[inline]
    pub(super) fn add_to_drawdown(&mut self, net: i64) {
        self.fall = (self.fall - net).max(0);
        self.drawdown = self.drawdown.max(self.fall);
    }

    /// The highest net so far.
    pub(crate) fn peak(&self) -> i64 {
        self.net + self.fall
    }

    #[inline]
    pub(super) fn add_ending(&mut self, ending: Option<Ending>) {
        if ending.is_some() {
            self.ending = ending;
            self.rolls_bet = self.rolls;
        }
    }
}

/// Hears the moves of a trial.
pub(super) trait Listener {
    /// A move of the strategy, made or refused.
    fn moved(&mut self, _made: Move, _table: &Table) {}
    /// A bet that came down because betting stopped.
    fn took_down(&mut self, _bet: Bet, _table: &Table) {}
}

impl Listener for () {}

/// Plays one strategy under one plan.
pub(super) struct Runner {
    pub(super) label: Label,
    pub(super) program: Program,
    pub(super) plan: Plan,
    /// The nets at which no stop is reached.
    open_nets: Range<Money>,
    prices: Arc<Prices>,
    fates: Arc<OnceLock<Fates>>,
}

impl Runner {
    pub(super) fn new(entry: &Entry, program: Program) -> Self {
        let plan = entry.plan;
        let lowest = plan.stop_loss.map_or(-plan.bankroll, |loss| Money::from_cents(1) - loss);
        let too_high = plan.stop_win.unwrap_or(CEILING).min(CEILING - plan.bankroll);
        Self {
            label: entry.label.clone(),
            program,
            plan,
            open_nets: lowest..too_high,
            prices: Arc::new(Prices::new(plan.rules)),
            fates: Arc::default(),
        }
    }

    /// One for each entry. Those under the same rules work out their prices only once.
    pub(super) fn for_each(entries: &[Entry]) -> Result<Vec<Self>> {
        let mut runners: Vec<Self> = Vec::new();
        for entry in entries {
            let mut runner = Self::new(entry, entry.strategy.compile(&entry.plan)?);
            // The first strategy meets every house, so the search is short.
            if let Some(twin) = runners.iter().find(|other| other.plan.rules == entry.plan.rules) {
                runner.prices = Arc::clone(&twin.prices);
                runner.fates = Arc::clone(&twin.fates);
            }
            runners.push(runner);
        }
        Ok(runners)
    }

    /// Ends the betting no later than a file of so many rolls does.
    pub(super) fn limit_to(&mut self, rolls: usize) {
        self.plan.rolls = Some(self.plan.rolls.unwrap_or(u64::MAX).min(rolls as u64));
    }

    /// The last roll to bet on.
    pub(super) fn last_roll(&self) -> u64 {
        self.plan.rolls.unwrap_or(ENDLESS)
    }

    /// Plays a whole trial, or as much as there are dice for.
    pub(super) fn play(&self, mut dice: impl Iterator<Item = Roll>) -> (Trial, Position) {
        let mut position = self.start();
        let mut trial = Trial::default();
        trial.add_ending(self.bet(&mut position, false, &mut Untracked, &mut ()));
        while !position.is_over()
            && let Some(roll) = dice.next()
        {
            self.advance(&mut position, &mut trial, roll);
        }
        (trial, position)
    }

    /// The position before the first bets.
    pub(super) fn start(&self) -> Position {
        Position {
            table: Table::new(self.plan.rules, self.plan.bankroll),
            memory: self.program.first_memory(),
            is_closing: false,
            net: 0,
            activity: Activity::default(),
            notes: self.program.notes(),
            last: LastRoll::default(),
        }
    }

    /// Settles a roll, and makes the bets for the next.
    #[inline(always)]
    pub(super) fn advance(&self, position: &mut Position, trial: &mut Trial, roll: Roll) {
        trial.add_roll(self.settle(position, roll));
        let is_last = trial.rolls == self.last_roll();
        trial.add_ending(self.bet(position, is_last, &mut Untracked, &mut ()));
    }

    /// Returns the roll's net, in cents.
    #[inline(always)]
    pub(super) fn settle(&self, position: &mut Position, roll: Roll) -> i64 {
        let Position { table, last, activity, .. } = position;
        let fates = self.fates.get_or_init(|| Fates::new(self.plan.rules));
        activity.risked += last.throw(table, roll, fates);
        // A winner that stays up is a new bet.
        for bet in last.results.won.and(fates.staying()).iter() {
            activity.predicted += self.prices.bet_worth(table, bet);
        }
        let net = last.results.net.cents() as i64;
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
    ) -> Option<Ending> {
        if position.is_closing {
            return None;
        }
        let ending = match self.stop_at(Money::from_cents(position.net.into()), ranges) {
            None if was_last_roll => Some(Ending::RollLimit),
            None => self.act(position, ranges, listener),
            stop => stop,
        };
        if ending.is_some() {
            self.close(position, listener);
        }
        ending
    }

    #[inline]
    fn stop_at(&self, net: Money, ranges: &mut impl Ranges) -> Option<Ending> {
        if ranges.reaches(net, self.open_nets.end) {
            let has_won = self.plan.stop_win.is_some_and(|win| ranges.reaches(net, win));
            Some(if has_won { Ending::StopWin } else { Ending::Quit })
        } else {
            (!ranges.reaches(net, self.open_nets.start)).then_some(Ending::StopLoss)
        }
    }

    #[inline(always)]
    fn act(
        &self,
        position: &mut Position,
        ranges: &mut impl Ranges,
        listener: &mut impl Listener,
    ) -> Option<Ending> {
        let Position { table, memory, last, notes, activity, .. } = position;
        let turn = Turn { table, memory, last, notes, prices: Some(&self.prices) };
        let decision = self.program.act(turn, ranges, |made, table| listener.moved(made, table));
        activity.predicted -= decision.cost;
        if decision.has_skips {
            for (sum, skips) in activity.skips.iter_mut().zip(decision.skips) {
                *sum += u64::from(skips);
            }
        }
        if decision.quits {
            Some(Ending::Quit)
        } else if decision.is_blocked {
            Some(Ending::Blocked)
        } else if self.plan.rolls.is_none() && table.is_empty() {
            match self.program.prospect(table, memory, ranges) {
                Prospect::MayBet => None,
                Prospect::Blocked => Some(Ending::Blocked),
                Prospect::Finished => Some(Ending::Idle),
            }
        } else {
            None
        }
    }

    /// Line bets are played out: pulling an established don't bet would bias its result.
    #[cold]
    fn close(&self, position: &mut Position, listener: &mut impl Listener) {
        position.is_closing = true;
        position.memory.clear();
        let table = &mut position.table;
        for bet in table.layout().up().iter().filter(|bet| !bet.is_line()) {
            let worth = self.prices.bet_worth(table, bet);
            if table.take_down(bet).is_ok() {
                position.activity.predicted -= worth;
                listener.took_down(bet, table);
            }
        }
    }
}
