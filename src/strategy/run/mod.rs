//! Runs a compiled strategy at a table.
//!
//! The simulator spends most of its time here. So the common paths are inlined and allocate
//! nothing, and the rare ones are `#[inline(never)]`, to keep the loop small.

mod bounds;
mod calls;
mod evaluate;
mod fraction;
mod last_roll;
mod moves;
mod prospect;
mod ranges;
mod stake;

pub(crate) use last_roll::LastRoll;
pub(crate) use moves::{Decision, Skip, Skips, TurnMove};
pub(crate) use prospect::CanBetAgain;
pub(crate) use ranges::{CashRange, Ranges, Untracked};

pub(super) use fraction::{Fraction, VALUE_LIMIT};

use super::code::{Cell, Instruction, OperationKind, Test};
use super::formula::Formula;
use super::number::Number;
use super::run_error::Cause;
use super::{Memory, Notes, Program};
use crate::engine::{
    Bet, Command, ExpectedMoney, ExpectedValues, Money, Order, Refusal, Table, Target,
};
use crate::language::syntax::ListEdit;
use evaluate::View;

/// All that a strategy can see and change between two rolls.
pub(crate) struct Turn<'a> {
    pub(crate) table: &'a mut Table,
    pub(crate) memory: &'a mut Memory,
    pub(crate) last: &'a LastRoll,
    pub(crate) notes: &'a mut Notes,
    /// With none, the moves are not priced.
    pub(crate) prices: Option<&'a ExpectedValues>,
}

impl Program {
    /// Runs the strategy: once before the first roll, and once after each.
    ///
    /// `tell` hears each move, made or refused, with the table as it then is.
    #[inline(always)]
    pub(crate) fn act(
        &self,
        turn: Turn,
        ranges: &mut impl Ranges,
        tell: impl FnMut(TurnMove, &Table),
    ) -> Decision {
        let routine = match turn.last.roll {
            Some(roll) => self.routine(turn.last.point, roll.total()),
            None => self.routine(turn.table.point(), 0),
        };
        // The roll has moved the balance that these cells are measured from.
        for &cell in &self.relative_cells {
            turn.memory.0[cell] = turn.memory.0[cell].minus(turn.last.results.net);
        }
        let decision = Decision::default();
        let mut actor = Interpreter { program: self, turn, ranges, tell, line: 0, decision };
        if let Err(cause) = actor.run(&routine.instructions) {
            actor.decision.quits = true;
            actor.decision.error = Some(self.run_error(actor.line, cause));
        }
        actor.finish()
    }
}

/// One turn while it runs. `R` is a [`Ranges`], and `T` is told of each move.
struct Interpreter<'a, 'b, R, T> {
    program: &'b Program,
    turn: Turn<'a>,
    ranges: &'b mut R,
    tell: T,
    /// Of the latest operation or comparison.
    line: usize,
    decision: Decision,
}

impl<R: Ranges, T: FnMut(TurnMove, &Table)> Interpreter<'_, '_, R, T> {
    #[inline(always)]
    fn run(&mut self, instructions: &[Instruction]) -> Result<(), Cause> {
        let code = &*self.program.code;
        let mut next = 0;
        while let Some(instruction) = instructions.get(next) {
            next += 1;
            match *instruction {
                Instruction::Branch { test, when, to } => {
                    let test = &code.tests[test as usize];
                    if let Test::Sign { line, .. } = test {
                        self.line = *line;
                    }
                    let (view, ranges) = self.view();
                    if view.holds(test, ranges)? == when {
                        next = to as usize;
                    }
                }
                Instruction::Jump { to } => next = to as usize,
                Instruction::Do { operation } => {
                    let operation = &code.operations[operation as usize];
                    self.line = operation.line;
                    self.perform(&operation.kind)?;
                    if self.decision.quits {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn finish(self) -> Decision {
        let Self { program, turn, ranges, mut decision, .. } = self;
        for &cell in &program.scratch_cells {
            turn.memory.0[cell] = Number::ZERO;
        }
        if turn.table.is_empty() && !decision.quits {
            let is_bust = !ranges.reaches(turn.table.cash(), turn.table.rules().minimum);
            decision.is_blocked = (decision.has_skips || is_bust)
                && program.prospect(turn.table, turn.memory, ranges) != CanBetAgain::MayBet;
        }
        decision
    }

    #[inline]
    fn view(&mut self) -> (View<'_>, &mut R) {
        let Turn { table, memory, last, .. } = &self.turn;
        (View { table, memory, lists: &self.program.cells.lists, last }, self.ranges)
    }

    #[inline(always)]
    fn value(&mut self, formula: &Formula) -> Result<Fraction, Cause> {
        let (view, ranges) = self.view();
        view.value(formula, ranges)
    }

    #[inline(always)]
    fn number(&mut self, formula: &Formula) -> Result<Number, Cause> {
        Ok(self.value(formula)?.into_number(self.ranges))
    }

    fn money(&mut self, formula: &Formula) -> Result<Money, Cause> {
        Ok(Money::from_cents(self.value(formula)?.into_cents(self.ranges).into()))
    }

    /// The commonest operations are kept apart from the rest, so that the loop stays small.
    #[inline(always)]
    fn perform(&mut self, kind: &OperationKind) -> Result<(), Cause> {
        match kind {
            OperationKind::Stake(staking) => self.stake(staking),
            OperationKind::Set { cell, value, most } => {
                self.turn.memory.0[*cell] = self.number(value)?.at_most(*most);
                self.turn.notes.acted(self.line);
                Ok(())
            }
            _ => self.perform_other(kind),
        }
    }

    #[inline(never)]
    fn perform_other(&mut self, kind: &OperationKind) -> Result<(), Cause> {
        let up = self.turn.table.layout().up();
        match kind {
            OperationKind::Stake(_) | OperationKind::Set { .. } => self.perform(kind)?,
            OperationKind::Down { bets, is_group } => {
                for bet in bets.and(up).iter() {
                    self.take_down(bet, *is_group);
                }
            }
            OperationKind::Call(bets, call) => {
                for bet in bets.and(up).iter() {
                    if self.turn.table.call_on(bet) != *call {
                        self.carry_out(bet, Order::Call(*call));
                    }
                }
            }
            OperationKind::Command(command) => self.make_call(command.0),
            OperationKind::Split(split, total) => {
                let total = self.money(total)?;
                if total > Money::ZERO {
                    self.make_call(Command::Split(split.0, total));
                }
            }
            OperationKind::SetRelative(cell, value) => self.set_relative(*cell, value)?,
            OperationKind::Edit(list, edit) => self.edit(*list, edit)?,
            OperationKind::Stop => {
                self.decision.quits = true;
                self.turn.notes.acted(self.line);
            }
        }
        Ok(())
    }

    fn take_down(&mut self, bet: Bet, is_group: bool) {
        let table = &*self.turn.table;
        // Odds may have come down already, with their flat bet.
        if table.is_up(bet) && !(is_group && table.may_take_down(bet).is_err()) {
            self.carry_out(bet, Order::Down);
        }
    }

    fn set_relative(&mut self, cell: Cell, formula: &Formula) -> Result<(), Cause> {
        let value = self.value(formula)?;
        let number = value.nearest_number();
        // Unless it moves cent for cent with the cash, what is stored holds for this cash only.
        if value.slope != value.denominator || [Number::MIN, Number::MAX].contains(&number) {
            self.ranges.pin();
        }
        self.turn.memory.0[cell] = number.minus(self.turn.table.balance());
        self.turn.notes.acted(self.line);
        Ok(())
    }

    fn edit(&mut self, list: Cell, edit: &ListEdit<Formula>) -> Result<(), Cause> {
        let edit = match edit {
            ListEdit::Append(value) => ListEdit::Append(self.number(value)?),
            ListEdit::SetItem { index, value } => {
                ListEdit::SetItem { index: self.number(index)?, value: self.number(value)? }
            }
            ListEdit::DropFirst => ListEdit::DropFirst,
            ListEdit::DropLast => ListEdit::DropLast,
            ListEdit::Clear => ListEdit::Clear,
            ListEdit::Reset => ListEdit::Reset,
        };
        let cells = &self.program.cells;
        self.turn.memory.edit(&cells.lists, list, edit, &cells.first_memory)?;
        self.turn.notes.acted(self.line);
        Ok(())
    }

    fn add(&mut self, bet: Bet, amount: Money) {
        let table = &*self.turn.table;
        // Larger bets would not fit the simulator's sums, or a trace's lines.
        if table.stake(bet) + amount > Money::MAX_TYPED && table.may_bet(bet).is_ok() {
            let maximum = table.rules().maximum_on(bet).min(Money::MAX_TYPED);
            return self.refuse(bet, Order::Add(amount), Refusal::AboveMaximum(bet, maximum));
        }
        let before = table.stake(bet);
        match self.turn.table.bet(bet, amount) {
            Ok(()) => {
                self.price_addition(bet, before, amount);
                self.accept(bet, Order::Add(amount));
            }
            Err(refusal) => self.refuse(bet, Order::Add(amount), refusal),
        }
    }

    #[inline(never)]
    fn price_addition(&mut self, bet: Bet, before: Money, amount: Money) {
        if let Some(prices) = self.turn.prices {
            let worth = |stake| prices.expected_value_at(self.turn.table, bet.spot(), stake);
            self.decision.cost += worth(before) - worth(before + amount);
        }
    }

    fn carry_out(&mut self, bet: Bet, order: Order) {
        let before = self.worth_with_odds(bet);
        match self.turn.table.order(Target::One(bet), order) {
            Ok(()) => {
                self.decision.cost += before - self.worth_with_odds(bet);
                self.accept(bet, order);
            }
            Err(refusal) => self.refuse(bet, order, refusal),
        }
    }

    fn worth_with_odds(&self, bet: Bet) -> ExpectedMoney {
        let Some(prices) = self.turn.prices else {
            return ExpectedMoney::ZERO;
        };
        let mut worth = prices.expected_value(self.turn.table, bet.spot());
        if let Some(odds) = bet.spot().odds() {
            worth += prices.expected_value(self.turn.table, odds);
        }
        worth
    }

    #[inline(always)]
    fn accept(&mut self, bet: Bet, order: Order) {
        // With less cash than is now left over, the move would have been refused.
        self.ranges.reaches(self.turn.table.cash(), Money::ZERO);
        self.turn.notes.acted(self.line);
        (self.tell)(TurnMove { line: self.line, bet, order, refusal: None }, self.turn.table);
    }

    #[inline(never)]
    fn refuse(&mut self, bet: Bet, order: Order, refusal: Refusal) {
        if let Refusal::NotEnoughCash { needed, cash } = refusal {
            self.ranges.reaches(cash, needed);
        }
        let skip = Skip::of(refusal);
        self.decision.skips[skip as usize] += 1;
        self.decision.has_skips = true;
        self.turn.notes.was_refused(self.line, skip);
        (self.tell)(
            TurnMove { line: self.line, bet, order, refusal: Some(refusal) },
            self.turn.table,
        );
    }
}
