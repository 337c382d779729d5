//! Runs a turn's instructions in order.

use std::ops::Range;

use super::can_bet_again::CanBetAgain;
use super::interpreter::{Interpreter, RunResult};
use crate::engine::{BetSet, Command, Money, Table};
use crate::language::MAX_LIST_LENGTH;
use crate::language::syntax::{ListEdit, Verb};
use crate::strategy::check::odds_among;
use crate::strategy::code::{Cell, CellUse, Expression, Filter, Operation, Selection, StakeSize};
use crate::strategy::decision::{Decision, TurnMove};
use crate::strategy::error::RunError;
use crate::strategy::fraction::Fraction;
use crate::strategy::last_roll::is_name_for;
use crate::strategy::position::Position;
use crate::strategy::program::Program;
use crate::strategy::ranges::Ranges;
use crate::text::quoted;

impl Program {
    /// Runs the strategy, which is done once before the first roll and once after each.
    ///
    /// `tell` hears each move, made or refused, with the table as it then is. What came of the
    /// turn is left in the position.
    #[inline(always)]
    pub(crate) fn act(
        &self,
        position: &mut Position,
        ranges: &mut impl Ranges,
        tell: impl FnMut(TurnMove, &Table),
    ) {
        let lowest_cash = position.table.cash().cents() as i64;
        position.decision = Decision { lowest_cash, ..Decision::default() };
        let routine = &self.code.routines[position.last_roll.situation];
        let offers = self.offers.at(position.table.point());
        let mut interpreter =
            Interpreter { program: self, offers, position, ranges, tell, line: 0 };
        if let Err(message) = interpreter.run(routine) {
            interpreter.fail(message.into());
        }
        if interpreter.position.table.is_empty() {
            interpreter.position.decision.is_blocked = interpreter.is_blocked();
        }
    }
}

impl<R: Ranges, T: FnMut(TurnMove, &Table)> Interpreter<'_, R, T> {
    #[cold]
    fn fail(&mut self, message: String) {
        let name = self.program.strategy.name.clone();
        self.position.error = Some(Box::new(RunError { name, line: self.line, message }));
        self.position.decision.quits = true;
        self.position.decision.has_failed = true;
    }

    /// The search is slow, so it waits for a sign of trouble at an empty table.
    fn is_blocked(&mut self) -> bool {
        let Position { table, memory, decision, .. } = &*self.position;
        if decision.quits {
            return false;
        }
        let is_bust = !self.ranges.reaches(table.cash(), table.rules().minimum);
        (is_bust || decision.skipped.contains(&true))
            && self.program.can_bet_again(table, memory, self.ranges) != CanBetAgain::MayBet
    }

    /// A routine is run in place. Only a branch within it takes a call.
    #[inline(never)]
    fn run_branch(&mut self, block: &[u32]) -> RunResult {
        self.run(block)
    }

    #[inline(always)]
    fn run(&mut self, block: &[u32]) -> RunResult {
        let instructions = &self.program.code.instructions[..];
        for &id in block {
            let instruction = &instructions[id as usize];
            // Most instructions are these, and a test is quicker than the jump of a `match`.
            if let Operation::Keep(bets) = &instruction.operation {
                self.keep(bets)?;
                continue;
            }
            self.line = instruction.line;
            self.perform(&instruction.operation)?;
            if self.position.decision.quits {
                break;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn perform(&mut self, operation: &Operation) -> RunResult {
        match operation {
            Operation::If(branches) => {
                for branch in branches {
                    self.line = branch.line;
                    if self.holds(&branch.test)? {
                        return self.run_branch(&branch.block);
                    }
                }
            }
            Operation::Keep(bets) => self.keep(bets)?,
            Operation::Stake(selection, verb, size) => {
                self.stake(self.select(selection), *verb, size)?;
            }
            Operation::FullOdds(selection) => {
                self.stake(odds_among(self.select(selection)), Verb::Keep, &StakeSize::MaxOdds)?;
            }
            Operation::Press(selection, order) => {
                self.press(self.select(selection), selection.filter, *order);
            }
            Operation::Down { selection, is_group } => {
                self.take_down(self.select(selection), *is_group);
            }
            Operation::Call(selection, call) => self.call(self.select(selection), *call),
            Operation::Command(command) => self.carry_out(*command),
            Operation::Split(split, total) => {
                let total = self.money(total)?;
                if total > Money::ZERO {
                    self.carry_out(Command::Split(*split, total));
                }
            }
            Operation::Set(cells, value) => self.set(cells.clone(), value)?,
            Operation::Edit(list, edit) => self.edit(*list, edit)?,
            Operation::Stop => {
                self.position.decision.quits = true;
                self.position.notes.acted(self.line);
            }
        }
        Ok(())
    }

    fn select(&self, &Selection { bets, filter }: &Selection) -> BetSet {
        match filter {
            Filter::All => bets,
            Filter::Settled(how) => {
                let names = |settled| bets.iter().filter(move |&bet| is_name_for(bet, settled));
                self.position.last_roll.settled(how).iter().flat_map(names).collect()
            }
            Filter::PlaceOrBuy => {
                let numbers = bets.iter().filter_map(|bet| bet.number());
                numbers.map(|number| self.position.table.bet_on(number)).collect()
            }
        }
    }

    #[inline(always)]
    fn set(&mut self, cells: Range<Cell>, value: &Expression) -> RunResult {
        let value = self.value(value)?;
        for cell in cells {
            self.position.memory.cells[cell] = match self.program.code.cell_uses[cell] {
                CellUse::Unused => continue,
                CellUse::Compared { .. } | CellUse::Level if value.is_cash_level() => value,
                CellUse::Compared { cap } if value.pinned(self.ranges).hundredths() >= cap => {
                    Fraction::from_hundredths(cap)
                }
                _ => value.stored(self.ranges),
            };
        }
        self.position.notes.acted(self.line);
        Ok(())
    }

    #[inline(never)]
    fn edit(&mut self, list: Cell, edit: &ListEdit<Expression>) -> RunResult {
        let items = &mut self.position.memory.lists[list];
        match edit {
            ListEdit::DropFirst => _ = items.drain(..items.len().min(1)),
            ListEdit::DropLast => _ = items.pop(),
            ListEdit::Clear => items.clear(),
            ListEdit::Reset => items.clone_from(&self.program.first_memory.lists[list]),
            ListEdit::Append(_) if items.len() == MAX_LIST_LENGTH => {
                let name = self.program.list_name(list);
                let cure = quoted(&format!("drop first of {name}"));
                let problem =
                    format!("the list {} is full, at {MAX_LIST_LENGTH} numbers", quoted(name));
                return Err(format!("{problem}; make room with {cure}").into());
            }
            ListEdit::Append(value) => {
                let value = self.value(value)?.stored(self.ranges);
                self.position.memory.lists[list].push(value);
            }
            ListEdit::SetItem { index, value } => {
                let place = self.place_in(list, index)?;
                self.position.memory.lists[list][place] = self.value(value)?.stored(self.ranges);
            }
        }
        let memory = &mut self.position.memory;
        memory.cells[list] = Fraction::from_count(memory.lists[list].len());
        self.position.notes.acted(self.line);
        Ok(())
    }
}
