//! Finds whether a strategy with an empty table can ever bet again, by interval analysis.
//!
//! While it makes no bet, its cash stands still and nothing wins or loses. So only the dice and its
//! counters can change its mind. Every routine is followed with an interval for each counter, until
//! the intervals stop growing or a bet comes within reach. A doubt counts as a bet.

use crate::engine::{Bet, Command, Money, Split, Table};
use crate::language::syntax::{Operator, Relation};
use crate::strategy::code::{
    Branch, Code, Expression, Filter, Operation, Selection, StakeSize, Test,
};
use crate::strategy::fraction::Fraction;
use crate::strategy::memory::Memory;
use crate::strategy::program::Program;
use crate::strategy::ranges::{Ranges, Untracked};
use crate::strategy::situation::empty_table;

/// An interval that still grows after this many rounds is taken to grow without end.
const ROUNDS_BEFORE_WIDENING: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum CanBetAgain {
    /// It will never want another bet.
    Finished,
    /// The table's limits forbid every bet that it will want.
    TableLimit,
    /// The table would take some of its bets, but the cash covers none.
    ShortOfCash,
    MayBet,
}

impl Program {
    #[inline(never)]
    pub(crate) fn can_bet_again(
        &self,
        table: &Table,
        memory: &Memory,
        ranges: &mut impl Ranges,
    ) -> CanBetAgain {
        ranges.pin();
        let mut search = Search { program: self, table, memory, best: CanBetAgain::Finished };
        match search.run() {
            Err(MayBet) => CanBetAgain::MayBet,
            Ok(()) => search.best,
        }
    }
}

struct Search<'a> {
    program: &'a Program,
    table: &'a Table,
    /// A list has these items for as long as its length is exact. An edit makes that unknown.
    memory: &'a Memory,
    best: CanBetAgain,
}

struct MayBet;

type Cells = Vec<Interval>;

/// A path that always comes to a `stop` ends with no cells.
type PathEnd = Result<Option<Cells>, MayBet>;

impl Search<'_> {
    fn run(&mut self) -> Result<(), MayBet> {
        let values = self.memory.cells.iter().map(|value| value.stored(&mut Untracked));
        let mut cells: Cells = values.map(Interval::exactly).collect();
        let Code { routines, distinct_routines, .. } = &*self.program.code;
        for round in 0.. {
            let before = cells.clone();
            for &index in distinct_routines {
                if let Some(after) = self.follow(&routines[index], before.clone())? {
                    cells = join(cells, &after);
                }
            }
            if cells == before {
                break;
            }
            if round >= ROUNDS_BEFORE_WIDENING {
                cells.iter_mut().zip(before).for_each(|(cell, before)| cell.widen(before));
            }
        }
        Ok(())
    }

    fn follow(&mut self, block: &[u32], mut cells: Cells) -> PathEnd {
        for &id in block {
            match &self.program.code.instructions[id as usize].operation {
                Operation::If(branches) => match self.follow_branches(branches, cells)? {
                    Some(after) => cells = after,
                    None => return Ok(None),
                },
                Operation::Stop => return Ok(None),
                Operation::Set(written, value) => {
                    let Interval { low, high } = self.interval(value, &cells);
                    let [low, high] = [low, high].map(|end| end.stored(&mut Untracked));
                    cells[written.clone()].fill(Interval { low, high });
                }
                Operation::Edit(list, _) => cells[*list] = Interval::ANY,
                // Nothing is settled at an empty table.
                Operation::Stake(Selection { filter: Filter::Settled(_), .. }, ..) => {}
                Operation::Stake(selection, verb, size) if verb.starts_bet() => {
                    selection.bets.iter().try_for_each(|bet| self.try_stake(bet, size, &cells))?;
                }
                Operation::Keep(bets) => {
                    bets.iter()
                        .try_for_each(|kept| self.try_stake(kept.bet, &kept.size, &cells))?;
                }
                Operation::Split(split, total) => self.try_split(*split, total, &cells)?,
                Operation::Command(command) => self.try_command(*command)?,
                // The rest need a bet that is up.
                _ => {}
            }
        }
        Ok(Some(cells))
    }

    fn follow_branches(&mut self, branches: &[Branch], cells: Cells) -> PathEnd {
        let mut other_ends = None;
        for branch in branches {
            match self.answer(&branch.test, &cells) {
                Some(false) => {}
                None => {
                    let end = self.follow(&branch.block, cells.clone())?;
                    other_ends = join_ends(other_ends, end);
                }
                Some(true) => return Ok(join_ends(other_ends, self.follow(&branch.block, cells)?)),
            }
        }
        Ok(join_ends(other_ends, Some(cells)))
    }

    /// Gives `None` if the test could go either way.
    fn answer(&self, test: &Test, cells: &Cells) -> Option<bool> {
        match test {
            Test::Known(known) => Some(*known),
            Test::AnyUp(_) | Test::AnySettled(..) => Some(false),
            Test::Faces(_) | Test::NewShooter => None,
            Test::Counter(cell, relation, number) => {
                cells[*cell].is(*relation, Interval::exactly(*number))
            }
            Test::Compare(left, relation, right) => {
                self.interval(left, cells).is(*relation, self.interval(right, cells))
            }
            Test::Not(inner) => self.answer(inner, cells).map(|answer| !answer),
            Test::ShortCircuit { stops_at, parts } => {
                let mut answer = Some(!stops_at);
                for part in parts {
                    match self.answer(part, cells) {
                        Some(known) if known == *stops_at => return Some(known),
                        Some(_) => {}
                        None => answer = None,
                    }
                }
                answer
            }
        }
    }

    fn interval(&self, expression: &Expression, cells: &Cells) -> Interval {
        match expression {
            Expression::Constant(number) => Interval::exactly(*number),
            Expression::Cell(cell) => cells[*cell],
            Expression::Cash => Interval::exactly(Fraction::from_money(self.table.cash())),
            Expression::OnTable
            | Expression::LastNet
            | Expression::Stakes(_)
            | Expression::CountUp(_)
            | Expression::Settled(..) => Interval::exactly(Fraction::ZERO),
            Expression::Sum(list) | Expression::Item(list, _) if !cells[*list].is_exact() => {
                Interval::ANY
            }
            Expression::Sum(list) => Interval::exactly(self.memory.sum(*list)),
            Expression::Item(list, index) => {
                let index = self.interval(index, cells);
                let place = self.memory.place_in(*list, index.low).filter(|_| index.is_exact());
                place.map_or(Interval::ANY, |at| Interval::exactly(self.memory.lists[*list][at]))
            }
            Expression::Chain(first, rest) => {
                let mut result = self.interval(first, cells);
                for (operator, operand) in rest {
                    let operand = self.interval(operand, cells);
                    result = result.apply(*operator, operand).unwrap_or(Interval::ANY);
                }
                result
            }
        }
    }

    fn try_stake(&mut self, bet: Bet, size: &StakeSize, cells: &Cells) -> Result<(), MayBet> {
        let (low, high) = match size {
            StakeSize::AsWritten(cents) | StakeSize::Constant(cents) => {
                Interval::exactly(Fraction::from_hundredths(*cents)).money()
            }
            StakeSize::Value(value) | StakeSize::ToWin(value) => {
                self.interval(value, cells).money()
            }
            StakeSize::TimesCash(factor) => {
                let cash = Fraction::from_money(self.table.cash());
                Interval::exactly(factor.times(cash, &mut Untracked)).money()
            }
            // The other sizes need a bet that is up.
            _ => return Ok(()),
        };
        let cent = Money::from_cents(1);
        if bet.flat().is_some() || high < cent {
            return Ok(());
        }
        self.best = self.best.max(CanBetAgain::TableLimit);
        let rules = self.table.rules();
        let step = if size.is_rounded() { self.table.payouts(bet).step() } else { cent };
        let least = if let StakeSize::ToWin(_) = size {
            self.table.stake_to_win(bet, low.max(cent)).unwrap_or(cent).round_up(step)
        } else {
            let least = low.max(rules.minimum_on(bet)).round_up(step);
            if least > high.round_up(step) {
                return Ok(());
            }
            least
        };
        if bet.has_travelled() || least > rules.maximum_on(bet).min(Money::MAX_TYPED) {
            return Ok(());
        }
        self.try_bet(rules.outlay(bet, least) <= self.table.cash())
    }

    /// Notes a bet that the table would take.
    fn try_bet(&mut self, is_covered: bool) -> Result<(), MayBet> {
        self.best = CanBetAgain::ShortOfCash;
        if is_covered { Err(MayBet) } else { Ok(()) }
    }

    fn try_split(&mut self, split: Split, total: &Expression, cells: &Cells) -> Result<(), MayBet> {
        let (low, high) = self.interval(total, cells).money();
        if high > Money::ZERO {
            self.best = self.best.max(CanBetAgain::TableLimit);
        }
        let least = low.max(split.total_at(self.table.rules().prop_minimum));
        if least <= high { self.try_bet(least <= self.table.cash()) } else { Ok(()) }
    }

    fn try_command(&mut self, command: Command) -> Result<(), MayBet> {
        let rules = self.table.rules();
        let bets_with = |cash| {
            rules.puck_positions().any(|point| {
                let mut table = empty_table(rules, cash, point);
                table.carry_out(command, &[]).is_ok() && !table.is_empty()
            })
        };
        let is_covered = bets_with(self.table.cash());
        if bets_with(Money::MAX_TYPED) { self.try_bet(is_covered) } else { Ok(()) }
    }
}

fn join(mut cells: Cells, others: &Cells) -> Cells {
    for (cell, &other) in cells.iter_mut().zip(others) {
        *cell = cell.join(other);
    }
    cells
}

fn join_ends(one: Option<Cells>, other: Option<Cells>) -> Option<Cells> {
    match (one, other) {
        (Some(one), Some(other)) => Some(join(one, &other)),
        (one, other) => one.or(other),
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Interval {
    low: Fraction,
    high: Fraction,
}

impl Interval {
    const ANY: Self = Self { low: Fraction::MIN, high: Fraction::MAX };

    fn exactly(value: Fraction) -> Self {
        Self { low: value, high: value }
    }

    fn is_exact(self) -> bool {
        self.low == self.high
    }

    fn money(self) -> (Money, Money) {
        let money = |end: Fraction| Money::from_cents(end.hundredths().into());
        (money(self.low), money(self.high))
    }

    fn join(self, other: Self) -> Self {
        Self {
            low: if is_less(other.low, self.low) { other.low } else { self.low },
            high: if is_less(self.high, other.high) { other.high } else { self.high },
        }
    }

    fn widen(&mut self, before: Self) {
        if self.low != before.low {
            self.low = Fraction::MIN;
        }
        if self.high != before.high {
            self.high = Fraction::MAX;
        }
    }

    fn is(self, relation: Relation, other: Self) -> Option<bool> {
        if self.is_exact() && other.is_exact() {
            return Some(self.low.is(relation, other.low, &mut Untracked));
        }
        let overlap = !is_less(self.high, other.low) && !is_less(other.high, self.low);
        let can_be = |answer: bool| {
            (relation.less == answer && is_less(self.low, other.high))
                || (relation.equal == answer && overlap)
                || (relation.greater == answer && is_less(other.low, self.high))
        };
        (can_be(true) != can_be(false)).then(|| can_be(true))
    }

    /// Gives `None` if there is no telling.
    fn apply(self, operator: Operator, other: Self) -> Option<Self> {
        let at = |left: Fraction, right| {
            left.apply(operator, right, &mut Untracked).ok().map(Self::exactly)
        };
        if self.is_exact() && other.is_exact() {
            return at(self.low, other.low);
        }
        let is_extreme_at_the_ends = match operator {
            Operator::Plus | Operator::Minus | Operator::Times => true,
            Operator::Over => other.is_exact(),
            _ => false,
        };
        let from = |left| Some(at(left, other.low)?.join(at(left, other.high)?));
        is_extreme_at_the_ends.then_some(from(self.low)?.join(from(self.high)?))
    }
}

fn is_less(left: Fraction, right: Fraction) -> bool {
    left.is(Relation::UNDER, right, &mut Untracked)
}
