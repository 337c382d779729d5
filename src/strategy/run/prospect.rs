//! Whether a strategy with an empty table can ever bet again.
//!
//! While it makes no bet, its cash stands still and nothing wins or loses. So only the dice and its
//! counters can change its mind. Every routine is followed with a range of values for each counter,
//! until the ranges stop growing or a bet comes within reach. A doubt counts as a bet.

use std::collections::BTreeMap;

use super::bounds::{Bounds, joined};
use super::evaluate::View;
use super::stake::round_up;
use super::{Fraction, LastRoll, Ranges, Untracked};
use crate::engine::{Bet, Command, Money, Table};
use crate::strategy::code::{Instruction, OperationKind, StakeSize, Staking, Test};
use crate::strategy::compile::table_at;
use crate::strategy::formula::{Formula, LinearInput};
use crate::strategy::number::Number;
use crate::strategy::wager::Wager;
use crate::strategy::{Memory, Program};

/// Ranges that still grow after this many rounds are taken to grow without end.
const ROUNDS_BEFORE_WIDENING: usize = 3;

/// The least and the most that a value can be.
struct Interval<T> {
    low: T,
    high: T,
}

impl<T: Copy> Interval<T> {
    fn exactly(value: T) -> Self {
        Self { low: value, high: value }
    }

    fn map<U>(self, change: impl Fn(T) -> U) -> Interval<U> {
        Interval { low: change(self.low), high: change(self.high) }
    }
}

struct BetSearch<'a> {
    program: &'a Program,
    table: &'a Table,
    last: LastRoll,
    /// Whether it has come to a bet, within reach or not.
    wants_bet: bool,
}

/// What lies ahead of a strategy that has no bet up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CanBetAgain {
    MayBet,
    /// It will want bets, but cash or a limit forbids them all.
    Blocked,
    /// It will never want another.
    Finished,
}

/// Ends the search.
struct MayBet;

impl Program {
    #[inline(never)]
    pub(crate) fn prospect(
        &self,
        table: &Table,
        memory: &Memory,
        ranges: &mut impl Ranges,
    ) -> CanBetAgain {
        ranges.pin();
        let mut search =
            BetSearch { program: self, table, last: LastRoll::default(), wants_bet: false };
        match search.run(memory) {
            Err(MayBet) => CanBetAgain::MayBet,
            Ok(()) if search.wants_bet => CanBetAgain::Blocked,
            Ok(()) => CanBetAgain::Finished,
        }
    }
}

impl BetSearch<'_> {
    fn run(&mut self, memory: &Memory) -> Result<(), MayBet> {
        let high = memory.0[..self.program.cells.lists.end].to_vec();
        let mut bounds = Bounds { low: memory.clone(), high };
        for round in 0.. {
            let before = bounds.clone();
            for routine in self.program.code.routines.iter().filter(|routine| routine.follows_roll)
            {
                if let Some(after) = self.follow(&routine.instructions, before.clone())? {
                    bounds.take_in(&after);
                }
            }
            if bounds == before {
                break;
            }
            if round >= ROUNDS_BEFORE_WIDENING {
                bounds.widen(&before);
            }
        }
        Ok(())
    }

    /// Follows every path through a routine. Gives the bounds at its end, unless it always stops.
    fn follow(
        &mut self,
        instructions: &[Instruction],
        start: Bounds,
    ) -> Result<Option<Bounds>, MayBet> {
        let code = &self.program.code;
        // `None` where no path leads.
        let mut here = Some(start);
        // The paths that have jumped ahead, by the instruction that they will come in at.
        let mut ahead = BTreeMap::<u32, Bounds>::new();
        let mut next = 0;
        while let Some(&instruction) = instructions.get(next as usize) {
            if !ahead.is_empty() {
                here = joined(here, ahead.remove(&next));
            }
            next += 1;
            let Some(bounds) = &mut here else { continue };
            match instruction {
                Instruction::Jump { to } => send_ahead(&mut ahead, to, here.take()),
                Instruction::Branch { test, when, to } => {
                    let answer = self.answer(&code.tests[test as usize], bounds);
                    match answer.map(|answer| answer == when) {
                        // With no other path open, nothing can arrive at the instructions between.
                        Some(true) if ahead.is_empty() => next = to,
                        Some(true) => send_ahead(&mut ahead, to, here.take()),
                        Some(false) => {}
                        None => send_ahead(&mut ahead, to, here.clone()),
                    }
                }
                Instruction::Do { operation } => match &code.operations[operation as usize].kind {
                    OperationKind::Stop => here = None,
                    operation => self.perform(operation, bounds)?,
                },
            }
        }
        Ok(joined(here, ahead.into_values().next()))
    }

    /// `None` if the test could go either way.
    fn answer(&self, test: &Test, bounds: &Bounds) -> Option<bool> {
        let (formula, relation) = match test {
            Test::Up(_) | Test::Settled(..) => return Some(false),
            Test::Faces(_) | Test::NewShooter => return None,
            Test::Sign { formula, relation, .. } => (formula, relation),
        };
        let Interval { low, high } = self.values(formula, bounds)?.map(|value| value.numerator);
        let can_be = |answer: bool| {
            (low < 0 && relation.less == answer)
                || (low <= 0 && high >= 0 && relation.equal == answer)
                || (high > 0 && relation.greater == answer)
        };
        match (can_be(true), can_be(false)) {
            (true, false) => Some(true),
            (false, true) => Some(false),
            _ => None,
        }
    }

    fn perform(&mut self, operation: &OperationKind, bounds: &mut Bounds) -> Result<(), MayBet> {
        self.wants_bet |= self.wants(operation, bounds);
        if self.may_bet(operation, bounds) {
            return Err(MayBet);
        }
        match operation {
            OperationKind::Set { cell, value, most } => {
                let value = self.numbers(value, bounds).map(|number| number.at_most(*most));
                bounds.set(*cell, value.low, value.high);
            }
            OperationKind::SetRelative(cell, value) => {
                let balance = self.table.cash();
                let value = self.numbers(value, bounds).map(|number| number.minus(balance));
                bounds.set(*cell, value.low, value.high);
            }
            // The length becomes unknown. `low` keeps the old one, by which later lists are found.
            OperationKind::Edit(list, _) => bounds.high[*list] = Number::MAX,
            _ => {}
        }
        Ok(())
    }

    /// Whether it could put up a bet with the cash that there is.
    fn may_bet(&self, operation: &OperationKind, bounds: &Bounds) -> bool {
        match operation {
            OperationKind::Stake(staking) => {
                staking.verb.starts_bet() && self.may_start(staking, bounds)
            }
            OperationKind::Command(command) => self.works(command.0, self.table.cash()),
            OperationKind::Split(split, total) => {
                let total = self.interval(total, bounds);
                let minimum = split.0.total_at(self.table.rules().prop_minimum);
                let least = Money::from_cents(total.low.into()).max(minimum);
                least.narrow() <= total.high && least <= self.table.cash()
            }
            _ => false,
        }
    }

    /// Whether it asks for a bet, whatever the cash and the limits.
    fn wants(&self, kind: &OperationKind, bounds: &Bounds) -> bool {
        let has_size = || kind.formulas().all(|size| self.interval(size, bounds).high > 0);
        match kind {
            OperationKind::Stake(Staking { verb, bets, size }) => {
                let stands_alone = bets.iter().any(|bet| bet.flat().is_none());
                verb.starts_bet() && stands_alone && size.enough() > 0 && has_size()
            }
            OperationKind::Command(command) => self.works(command.0, Money::MAX_TYPED),
            OperationKind::Split(..) => has_size(),
            _ => false,
        }
    }

    /// Whether a call puts up a bet, with this cash and some point or other.
    fn works(&self, command: Command, cash: Money) -> bool {
        let rules = self.table.rules();
        rules.puck_positions().any(|point| {
            let mut table = table_at(rules, cash, point);
            table.carry_out(command, &[]).is_ok() && !table.is_empty()
        })
    }

    fn may_start(&self, staking: &Staking, bounds: &Bounds) -> bool {
        let mut wagers =
            staking.bets.iter().filter_map(|bet| self.program.wagers.get(self.table.point(), bet));
        let size = match &staking.size {
            StakeSize::AsWritten(cents) | StakeSize::Fixed(cents) => Interval::exactly(*cents),
            StakeSize::OfCash { times, over } => {
                Interval::exactly(Fraction::of_cash(self.table.cash(), *times, *over).truncated())
            }
            StakeSize::Rounded(formula) => self.interval(formula, bounds),
            StakeSize::ToWin(formula) => {
                let win = self.interval(formula, bounds);
                return wagers.any(|wager| self.may_stake_to_win(wager, &win));
            }
            // These need a bet that is up already.
            StakeSize::Times(_)
            | StakeSize::FixedTimes(_)
            | StakeSize::Ladder(_)
            | StakeSize::Max
            | StakeSize::Stake => {
                return false;
            }
        };
        wagers.any(|wager| self.may_stake(wager, staking.size.step(wager), &size))
    }

    fn may_stake(&self, wager: &Wager, step: i64, size: &Interval<i64>) -> bool {
        let bet = wager.offer.bet;
        let minimum = self.table.rules().minimum_on(bet).narrow();
        let least = round_up(size.low.max(minimum), step);
        size.high > 0 && least <= round_up(size.high, step) && self.can_afford(bet, least)
    }

    fn may_stake_to_win(&self, wager: &Wager, win: &Interval<i64>) -> bool {
        let bet = wager.offer.bet;
        let least_win = Money::from_cents(win.low.max(1).into());
        let stake = self.table.stake_to_win(bet, least_win).map_or(1, Money::narrow);
        win.high > 0 && self.can_afford(bet, round_up(stake, wager.even_step))
    }

    fn can_afford(&self, bet: Bet, cents: i64) -> bool {
        let rules = self.table.rules();
        let stake = Money::from_cents(cents.into());
        bet.flat().is_none()
            && !bet.has_travelled()
            && stake <= rules.maximum_on(bet).min(Money::MAX_TYPED)
            && rules.outlay(bet, stake) <= self.table.cash()
    }

    /// What a formula can be, in whole cents.
    fn interval(&self, formula: &Formula, bounds: &Bounds) -> Interval<i64> {
        self.values_or_any(formula, bounds).map(Fraction::truncated)
    }

    /// What a formula can put in a counter.
    fn numbers(&self, formula: &Formula, bounds: &Bounds) -> Interval<Number> {
        self.values_or_any(formula, bounds).map(Fraction::nearest_number)
    }

    fn values_or_any(&self, formula: &Formula, bounds: &Bounds) -> Interval<Fraction> {
        let any = Interval { low: Number::MIN.into(), high: Number::MAX.into() };
        self.values(formula, bounds).unwrap_or(any)
    }

    /// What a formula can be. `None` if there is no telling.
    fn values(&self, formula: &Formula, bounds: &Bounds) -> Option<Interval<Fraction>> {
        let view = self.view(bounds);
        if bounds.knows_all_of(formula) {
            return view.value(formula, &mut Untracked).ok().map(Interval::exactly);
        }
        let linear = formula.as_linear()?;
        let reads_unknown_list = linear.terms.iter().any(|&(input, _)| match input {
            LinearInput::Cell(cell) | LinearInput::Sum(cell) => {
                self.program.cells.lists.contains(&cell) && !bounds.knows(cell)
            }
            _ => false,
        });
        if reads_unknown_list {
            return None;
        }
        let extreme = |is_highest: bool| {
            let read = |cell: usize, factor: i64| {
                if (factor > 0) == is_highest { bounds.high[cell] } else { bounds.low.0[cell] }
            };
            view.linear_with(linear, read, &mut Untracked)
        };
        Some(Interval { low: extreme(false), high: extreme(true) })
    }

    fn view<'a>(&'a self, bounds: &'a Bounds) -> View<'a> {
        View {
            table: self.table,
            memory: &bounds.low,
            lists: &self.program.cells.lists,
            last: &self.last,
        }
    }
}

/// Notes a path that jumps to a later instruction.
fn send_ahead(ahead: &mut BTreeMap<u32, Bounds>, to: u32, path: Option<Bounds>) {
    if let Some(bounds) = joined(path, ahead.remove(&to)) {
        ahead.insert(to, bounds);
    }
}
