//! Whether a strategy with an empty table can ever bet again.
//!
//! While it makes no bet, its cash stands still and nothing wins or loses. So only the dice and its
//! counters can change its mind. Every routine is followed with a range of values for each counter,
//! until the ranges stop growing or a bet comes within reach. A doubt counts as a bet.

use std::collections::BTreeMap;

use super::evaluate::View;
use super::stake::round_up;
use super::{Fraction, LastRoll, Ranges, Untracked, VALUE_LIMIT};
use crate::engine::{Bet, Command, Money, Table, Wins};
use crate::lab::strategy::code::{Cell, Effect, Size, Staking, Step, Test, Wager};
use crate::lab::strategy::compile::table_at;
use crate::lab::strategy::formula::{Formula, Input};
use crate::lab::strategy::{Memory, Program};

/// Ranges that still grow after this many rounds are taken to grow without end.
const PATIENCE: usize = 3;

const UNKNOWN: (i64, i64) = (-VALUE_LIMIT, VALUE_LIMIT);

/// The least and the most that each cell can hold. A list's items are those in `low`, for as long
/// as its length is known.
#[derive(Clone, PartialEq)]
struct Bounds {
    low: Memory,
    high: Vec<i64>,
}

struct Outlook<'a> {
    program: &'a Program,
    table: &'a Table,
    last: LastRoll,
    wants_bet: bool,
}

/// What lies ahead of a strategy that has no bet up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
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
    ) -> Prospect {
        ranges.pin();
        let mut outlook =
            Outlook { program: self, table, last: LastRoll::default(), wants_bet: false };
        match outlook.search(memory) {
            Err(MayBet) => Prospect::MayBet,
            Ok(()) if outlook.wants_bet => Prospect::Blocked,
            Ok(()) => Prospect::Finished,
        }
    }
}

impl Outlook<'_> {
    fn search(&mut self, memory: &Memory) -> Result<(), MayBet> {
        let high = memory.0[..self.program.cells.lists.end].to_vec();
        let mut bounds = Bounds { low: memory.clone(), high };
        for round in 0.. {
            let before = bounds.clone();
            for routine in self.program.code.routines.iter().filter(|each| each.follows_roll) {
                if let Some(after) = self.follow(&routine.steps, before.clone())? {
                    bounds.take_in(&after);
                }
            }
            if bounds == before {
                break;
            } else if round >= PATIENCE {
                bounds.widen(&before);
            }
        }
        Ok(())
    }

    /// The bounds at the end of a routine, unless it always stops.
    fn follow(&mut self, steps: &[Step], start: Bounds) -> Result<Option<Bounds>, MayBet> {
        let code = &self.program.code;
        let mut here = Some(start);
        let mut ahead = BTreeMap::<u32, Bounds>::new();
        let mut next = 0;
        while let Some(step) = steps.get(next as usize) {
            if !ahead.is_empty() {
                here = joined(here, ahead.remove(&next));
            }
            next += 1;
            let Some(bounds) = &mut here else { continue };
            let (jumper, to) = match *step {
                Step::Jump { to } => (here.take(), to),
                Step::Branch { test, when, to } => {
                    match self.answer(&code.tests[test as usize], bounds) {
                        // With no other way open, nothing can arrive at the steps between.
                        Some(answer) if answer == when && ahead.is_empty() => {
                            next = to;
                            continue;
                        }
                        Some(answer) if answer == when => (here.take(), to),
                        Some(_) => continue,
                        None => (here.clone(), to),
                    }
                }
                Step::Do { operation } => {
                    match &code.operations[operation as usize].effect {
                        Effect::Stop => here = None,
                        effect => self.perform(effect, bounds)?,
                    }
                    continue;
                }
            };
            let arrivals = joined(jumper, ahead.remove(&to));
            ahead.extend(arrivals.map(|bounds| (to, bounds)));
        }
        Ok(joined(here, ahead.into_values().next()))
    }

    fn answer(&self, test: &Test, bounds: &Bounds) -> Option<bool> {
        let (formula, sign) = match test {
            Test::Up(_) | Test::Settled(..) => return Some(false),
            Test::Faces(_) | Test::NewShooter => return None,
            Test::Sign(formula, sign) => (formula, sign),
        };
        if bounds.knows_all_of(formula) {
            return Some(self.view(bounds).holds(test, &mut Untracked));
        }
        let (low, high) = self.numerators(formula, bounds)?;
        let cases =
            [(low < 0, sign.less), (low <= 0 && high >= 0, sign.equal), (high > 0, sign.greater)];
        let can_be = |answer: bool| cases.contains(&(true, answer));
        (can_be(true) != can_be(false)).then(|| can_be(true))
    }

    fn perform(&mut self, effect: &Effect, bounds: &mut Bounds) -> Result<(), MayBet> {
        self.wants_bet |= self.wants(effect, bounds);
        match effect {
            Effect::Stake(staking) if self.may_start(staking, bounds) => return Err(MayBet),
            Effect::Command(command) if self.works(command.0, self.table.cash()) => {
                return Err(MayBet);
            }
            Effect::Split(split, total) => {
                let (low, high) = self.range(total, bounds);
                let least = split.0.total_at(self.table.rules().prop_minimum);
                let total = Money::from_cents(low.into()).max(least);
                if total.narrow() <= high && total <= self.table.cash() {
                    return Err(MayBet);
                }
            }
            Effect::Set { cell, value, most } => {
                let (low, high) = self.range(value, bounds);
                bounds.set(*cell, (low.min(*most), high.min(*most)));
            }
            Effect::SetRelative(cell, value) => {
                let (low, high) = self.range(value, bounds);
                let worth = self.table.cash().narrow();
                bounds.set(*cell, (low.saturating_sub(worth), high.saturating_sub(worth)));
            }
            // Its length stays as it is in `low`, where that finds the other lists.
            Effect::Edit(list, _) => bounds.high[*list] = VALUE_LIMIT,
            _ => {}
        }
        Ok(())
    }

    fn wants(&self, effect: &Effect, bounds: &Bounds) -> bool {
        let has_size = || effect.formulas().all(|size| self.range(size, bounds).1 > 0);
        match effect {
            Effect::Stake(Staking { verb, wagers, enough, .. }) => {
                let stands_alone = wagers.iter().any(|wager| wager.offer.bet.flat().is_none());
                verb.starts_bet() && stands_alone && *enough > 0 && has_size()
            }
            Effect::Command(command) => self.works(command.0, Money::TYPED_LIMIT),
            Effect::Split(..) => has_size(),
            _ => false,
        }
    }

    /// Whether a call puts up a bet, with this cash and some point or other.
    fn works(&self, command: Command, cash: Money) -> bool {
        let rules = self.table.rules();
        [None].into_iter().chain(rules.points().iter().copied().map(Some)).any(|point| {
            let mut table = table_at(rules, cash, point);
            table.carry_out(command, &Wins::default()).is_ok() && !table.is_empty()
        })
    }

    fn may_start(&self, staking: &Staking, bounds: &Bounds) -> bool {
        let (low, high) = match &staking.size {
            _ if !staking.verb.starts_bet() => return false,
            Size::AsWritten(cents) | Size::Fixed(cents) => (*cents, *cents),
            Size::OfCash { times, over } => {
                let size = Fraction::of_cash(self.table.cash(), *times, *over).cut();
                (size, size)
            }
            Size::Rounded(formula) => self.range(formula, bounds),
            Size::ToWin(formula) => {
                let (low, high) = self.range(formula, bounds);
                let may_win = |wager: &Wager| {
                    let win = Money::from_cents(low.max(1).into());
                    let stake =
                        self.table.stake_to_win(wager.offer.bet, win).map_or(1, Money::narrow);
                    high > 0 && self.can_afford(wager.offer.bet, round_up(stake, wager.step))
                };
                return staking.wagers.iter().any(may_win);
            }
            Size::Times(_) | Size::FixedTimes(_) | Size::Ladder(_) | Size::Max | Size::Stake => {
                return false;
            }
        };
        staking.wagers.iter().filter(|_| high > 0).any(|wager| {
            let step = wager.step;
            let minimum = self.table.rules().minimum_on(wager.offer.bet).narrow();
            let least = round_up(low.max(minimum), step);
            least <= round_up(high, step) && self.can_afford(wager.offer.bet, least)
        })
    }

    fn can_afford(&self, bet: Bet, cents: i64) -> bool {
        let rules = self.table.rules();
        let stake = Money::from_cents(cents.into());
        bet.flat().is_none()
            && !bet.has_travelled()
            && stake <= rules.maximum_on(bet).min(Money::TYPED_LIMIT)
            && rules.outlay(bet, stake) <= self.table.cash()
    }

    /// The least and the most that a formula can be, as a number.
    fn range(&self, formula: &Formula, bounds: &Bounds) -> (i64, i64) {
        let value = self.view(bounds).value(formula, &mut Untracked);
        if bounds.knows_all_of(formula) {
            return (value.cut(), value.cut());
        }
        let cut = |above| Fraction { above, ..value }.cut();
        self.numerators(formula, bounds).map_or(UNKNOWN, |(low, high)| (cut(low), cut(high)))
    }

    /// The same above the divisor, for a linear formula.
    fn numerators(&self, formula: &Formula, bounds: &Bounds) -> Option<(i128, i128)> {
        let linear = formula.as_linear()?;
        let mut low = self.view(bounds).linear(linear).above;
        let mut high = low;
        for &(input, factor) in &linear.terms {
            let cell = match input {
                Input::Cell(cell) if !self.program.cells.lists.contains(&cell) => cell,
                Input::Cell(list) | Input::Sum(list) if !bounds.knows(list) => return None,
                _ => continue,
            };
            let width = i128::from(bounds.high[cell]) - i128::from(bounds.low.0[cell]);
            let end = if factor > 0 { &mut high } else { &mut low };
            *end += width * i128::from(factor);
        }
        Some((low, high))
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

impl Bounds {
    fn knows(&self, cell: Cell) -> bool {
        self.low.0[cell] == self.high[cell]
    }

    fn knows_all_of(&self, formula: &Formula) -> bool {
        let mut knows_all = true;
        formula.visit_cells(&mut |cell| knows_all &= self.knows(cell));
        knows_all
    }

    fn set(&mut self, cell: Cell, (low, high): (i64, i64)) {
        self.low.0[cell] = low;
        self.high[cell] = high;
    }

    fn take_in(&mut self, other: &Self) {
        for cell in 0..self.high.len() {
            self.low.0[cell] = self.low.0[cell].min(other.low.0[cell]);
            self.high[cell] = self.high[cell].max(other.high[cell]);
        }
    }

    fn widen(&mut self, before: &Self) {
        for cell in 0..self.high.len() {
            if self.low.0[cell] < before.low.0[cell] {
                self.low.0[cell] = i64::MIN;
            }
            if self.high[cell] > before.high[cell] {
                self.high[cell] = i64::MAX;
            }
        }
    }
}

fn joined(first: Option<Bounds>, second: Option<Bounds>) -> Option<Bounds> {
    match (first, second) {
        (Some(mut first), Some(second)) => {
            first.take_in(&second);
            Some(first)
        }
        (first, second) => first.or(second),
    }
}
