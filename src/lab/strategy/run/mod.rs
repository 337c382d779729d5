//! Runs a compiled strategy at a table.

mod calls;
mod evaluate;
mod fraction;
mod last_roll;
mod moves;
mod outlook;
mod ranges;
mod stake;

pub(crate) use last_roll::LastRoll;
pub(crate) use moves::{Decision, Move, Skip, Skips};
pub(crate) use outlook::Prospect;
pub(crate) use ranges::{Ranges, Slack, Untracked};

pub(super) use fraction::{Fraction, VALUE_LIMIT};

use super::code::{Cell, Effect, Step};
use super::formula::Formula;
use super::syntax::ListEdit;
use super::{Memory, Notes, Program};
use crate::engine::{Bet, Command, Money, Order, Prediction, Prices, Refusal, Table, Target};
use evaluate::View;

/// All that a strategy can see and change between two rolls.
pub(crate) struct Turn<'a> {
    pub(crate) table: &'a mut Table,
    pub(crate) memory: &'a mut Memory,
    pub(crate) last: &'a LastRoll,
    pub(crate) notes: &'a mut Notes,
    /// With none, the moves are not priced.
    pub(crate) prices: Option<&'a Prices>,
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
        tell: impl FnMut(Move, &Table),
    ) -> Decision {
        let routine = match turn.last.roll {
            Some(roll) => self.routine(turn.last.point, roll.total()),
            None => self.routine(turn.table.point(), 0),
        };
        for &cell in &self.relative_cells {
            turn.memory.0[cell] =
                turn.memory.0[cell].saturating_sub(turn.last.results.net.narrow());
        }
        let decision = Decision::default();
        let mut actor = Actor { program: self, turn, ranges, tell, line: 0, decision };
        actor.run(&routine.steps);
        actor.finish()
    }
}

struct Actor<'a, 'b, R, T> {
    program: &'b Program,
    turn: Turn<'a>,
    ranges: &'b mut R,
    tell: T,
    line: usize,
    decision: Decision,
}

impl<R: Ranges, T: FnMut(Move, &Table)> Actor<'_, '_, R, T> {
    #[inline(always)]
    fn run(&mut self, steps: &[Step]) {
        let code = &self.program.code;
        let mut next = 0;
        while let Some(step) = steps.get(next) {
            next += 1;
            match *step {
                Step::Branch { test, when, to } => {
                    let (view, ranges) = self.view();
                    if view.holds(&code.tests[test as usize], ranges) == when {
                        next = to as usize;
                    }
                }
                Step::Jump { to } => next = to as usize,
                Step::Do { operation } => {
                    let operation = &code.operations[operation as usize];
                    self.line = operation.line;
                    self.perform(&operation.effect);
                    if self.decision.quits {
                        return;
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn finish(&mut self) -> Decision {
        let Self { program, turn, ranges, decision, .. } = self;
        for &cell in &program.scratch_cells {
            turn.memory.0[cell] = 0;
        }
        if turn.table.is_empty() && !decision.quits {
            let is_bust = !ranges.reaches(turn.table.cash(), turn.table.rules().minimum);
            decision.is_blocked = (decision.has_skips || is_bust)
                && program.prospect(turn.table, turn.memory, *ranges) != Prospect::MayBet;
        }
        *decision
    }

    #[inline]
    fn view(&mut self) -> (View<'_>, &mut R) {
        let Turn { table, memory, last, .. } = &self.turn;
        (View { table, memory, lists: &self.program.cells.lists, last }, self.ranges)
    }

    #[inline(always)]
    fn value(&mut self, formula: &Formula) -> Fraction {
        let (view, ranges) = self.view();
        view.value(formula, ranges)
    }

    #[inline(always)]
    fn number(&mut self, formula: &Formula) -> i64 {
        self.value(formula).used(self.ranges)
    }

    /// The commonest effects are kept apart from the rest, so that the loop stays small.
    #[inline(always)]
    fn perform(&mut self, effect: &Effect) {
        match effect {
            Effect::Stake(staking) => self.stake(staking),
            Effect::Set { cell, value, most } => {
                self.turn.memory.0[*cell] = self.number(value).min(*most);
                self.turn.notes.acted(self.line);
            }
            _ => self.perform_other(effect),
        }
    }

    #[inline(never)]
    fn perform_other(&mut self, effect: &Effect) {
        let up = self.turn.table.layout().up();
        match effect {
            Effect::Stake(_) | Effect::Set { .. } => self.perform(effect),
            Effect::Down { bets, is_group } => {
                for bet in bets.and(up).iter() {
                    self.take_down(bet, *is_group);
                }
            }
            Effect::Call(bets, call) => {
                for bet in bets.and(up).iter() {
                    if self.turn.table.call_on(bet) != *call {
                        self.carry_out(bet, Order::Call(*call));
                    }
                }
            }
            Effect::Command(command) => self.say(command.0),
            Effect::Split(split, total) => {
                let total = Money::from_cents(self.number(total).into());
                if total > Money::ZERO {
                    self.say(Command::Split(split.0, total));
                }
            }
            Effect::SetRelative(cell, value) => self.set_relative(*cell, value),
            Effect::Edit(list, edit) => self.edit(*list, edit),
            Effect::Stop => {
                self.decision.quits = true;
                self.turn.notes.acted(self.line);
            }
        }
    }

    fn take_down(&mut self, bet: Bet, is_group: bool) {
        let table = &*self.turn.table;
        // Odds may have come down already, with their flat bet.
        if table.is_up(bet) && !(is_group && table.may_take_down(bet).is_err()) {
            self.carry_out(bet, Order::Down);
        }
    }

    fn set_relative(&mut self, cell: Cell, formula: &Formula) {
        let value = self.value(formula);
        let whole = value.cut();
        let follows_worth =
            value.slope == value.below && value.above == value.below * i128::from(whole);
        if !follows_worth {
            self.ranges.pin();
        }
        self.turn.memory.0[cell] = whole.saturating_sub(self.turn.table.balance().narrow());
        self.turn.notes.acted(self.line);
    }

    fn edit(&mut self, list: Cell, edit: &ListEdit<Formula>) {
        let edit = edit.map(|formula| self.number(formula));
        if !self.turn.memory.edit(&self.program.cells.lists, list, edit) {
            self.turn.notes.found_full(self.line);
        }
        self.turn.notes.acted(self.line);
    }

    fn add(&mut self, bet: Bet, amount: Money) {
        let table = &*self.turn.table;
        // Larger bets would not fit the simulator's sums, or a trace's lines.
        if table.stake(bet) + amount > Money::TYPED_LIMIT && table.may_bet(bet).is_ok() {
            let maximum = table.rules().maximum_on(bet).min(Money::TYPED_LIMIT);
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
            let worth = |stake| prices.worth_at(self.turn.table, bet.spot(), stake);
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

    fn worth_with_odds(&self, bet: Bet) -> Prediction {
        let Some(prices) = self.turn.prices else {
            return Prediction::ZERO;
        };
        let bets = [bet.spot()].into_iter().chain(bet.spot().odds());
        bets.map(|bet| prices.bet_worth(self.turn.table, bet)).sum()
    }

    #[inline(always)]
    fn accept(&mut self, bet: Bet, order: Order) {
        self.ranges.reaches(self.turn.table.cash(), Money::ZERO);
        self.turn.notes.acted(self.line);
        (self.tell)(Move { line: self.line, bet, order, refusal: None }, self.turn.table);
    }

    #[inline(never)]
    fn refuse(&mut self, bet: Bet, order: Order, refusal: Refusal) {
        if let Refusal::NotEnoughCash { needed, cash } = refusal {
            self.ranges.reaches(cash, needed);
        }
        self.decision.skips[Skip::of(refusal) as usize] += 1;
        self.decision.has_skips = true;
        self.turn.notes.was_refused(self.line);
        (self.tell)(Move { line: self.line, bet, order, refusal: Some(refusal) }, self.turn.table);
    }
}
