//! Runs a turn's instructions in order.

use std::ops::Range;

use super::can_bet_again::CanBetAgain;
use super::interpreter::{Interpreter, RunResult, Turn};
use crate::engine::{BetSet, Command, Money, Roll, Table};
use crate::language::MAX_LIST_LENGTH;
use crate::language::syntax::{ListEdit, Verb};
use crate::strategy::check::odds_among;
use crate::strategy::code::{Cell, CellUse, Expression, Filter, Operation, Selection, StakeSize};
use crate::strategy::decision::{Decision, TurnMove};
use crate::strategy::error::RunError;
use crate::strategy::fraction::Fraction;
use crate::strategy::last_roll::is_name_for;
use crate::strategy::program::Program;
use crate::strategy::ranges::Ranges;
use crate::strategy::situation;
use crate::text::quoted;

impl Program {
    /// Runs the strategy, which is done once before the first roll and once after each.
    ///
    /// `tell` hears each move, made or refused, with the table as it then is.
    #[inline(always)]
    pub(crate) fn act(
        &self,
        turn: Turn,
        ranges: &mut impl Ranges,
        tell: impl FnMut(TurnMove, &Table),
    ) -> Decision {
        let last = turn.last;
        let point = if last.roll.is_some() { last.point_before } else { turn.table.point() };
        let situation = situation::index(point, last.roll.map_or(0, Roll::total));
        let routine = &self.code.routines[self.code.routine_of[situation]];
        let mut decision = Decision::default();
        let mut interpreter =
            Interpreter { program: self, turn, ranges, tell, line: 0, decision: &mut decision };
        let result = interpreter.run(&routine.block);
        let Interpreter {
            turn: Turn { table, memory, .. }, ranges, line, decision: outcome, ..
        } = interpreter;
        if let Err(message) = result {
            let name = self.strategy.name.clone();
            outcome.error = Some(Box::new(RunError { name, line, message: message.into() }));
            outcome.quits = true;
        }
        if table.is_empty() && !outcome.quits {
            let is_bust = !ranges.reaches(table.cash(), table.rules().minimum);
            outcome.is_blocked = (outcome.has_skips || is_bust)
                && self.can_bet_again(table, memory, ranges) != CanBetAgain::MayBet;
        }
        decision
    }
}

impl<R: Ranges, T: FnMut(TurnMove, &Table)> Interpreter<'_, R, T> {
    fn run(&mut self, block: &[u32]) -> RunResult {
        for &id in block {
            let instruction = &self.program.code.instructions[id as usize];
            self.line = instruction.line;
            self.perform(&instruction.operation)?;
            if self.decision.quits {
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
                        return self.run(&branch.block);
                    }
                }
            }
            Operation::Stake(selection, Verb::Keep, size) => {
                self.keep(self.select(selection), size)?;
            }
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
                self.decision.quits = true;
                self.turn.notes.acted(self.line);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn select(&self, selection: &Selection) -> BetSet {
        if selection.filter == Filter::All { selection.bets } else { self.filter(selection) }
    }

    #[inline(never)]
    fn filter(&self, &Selection { bets, filter }: &Selection) -> BetSet {
        match filter {
            Filter::All => bets,
            Filter::Settled(how) => {
                let names = |settled| bets.iter().filter(move |&bet| is_name_for(bet, settled));
                self.turn.last.settled(how).iter().flat_map(names).collect()
            }
            Filter::PlaceOrBuy => {
                let numbers = bets.iter().filter_map(|bet| bet.number());
                numbers.map(|number| self.turn.table.bet_on(number)).collect()
            }
        }
    }

    #[inline(always)]
    fn set(&mut self, cells: Range<Cell>, value: &Expression) -> RunResult {
        let value = self.value(value)?;
        for cell in cells {
            self.turn.memory.cells[cell] = match self.program.code.cell_uses[cell] {
                CellUse::Unused => continue,
                CellUse::Compared { .. } | CellUse::Level if value.is_cash_level() => value,
                CellUse::Compared { cap } if value.pinned(self.ranges).hundredths() >= cap => {
                    Fraction::from_hundredths(cap)
                }
                _ => value.stored(self.ranges),
            };
        }
        self.turn.notes.acted(self.line);
        Ok(())
    }

    #[inline(never)]
    fn edit(&mut self, list: Cell, edit: &ListEdit<Expression>) -> RunResult {
        let items = &mut self.turn.memory.lists[list];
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
                self.turn.memory.lists[list].push(value);
            }
            ListEdit::SetItem { index, value } => {
                let position = self.position(list, index)?;
                self.turn.memory.lists[list][position] = self.value(value)?.stored(self.ranges);
            }
        }
        self.turn.memory.cells[list] = Fraction::from_count(self.turn.memory.lists[list].len());
        self.turn.notes.acted(self.line);
        Ok(())
    }
}
