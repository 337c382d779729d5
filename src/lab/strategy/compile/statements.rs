//! Compiles statements to the steps of one routine.

use std::sync::OnceLock;

use super::values::{Check, known};
use super::{Compiler, Misfit};
use crate::engine::{Bet, BetSet, Order, Refusal};
use crate::lab::strategy::code::{Effect, Operation, Size, Staking, Step, Test, Unhashed, Wager};
use crate::lab::strategy::formula::{Formula, Linear};
use crate::lab::strategy::syntax::{
    Action, Amount, Arm, Bets, ListEdit, Numbers, Shape, Statement, Verb, Which, Wording,
};

impl Compiler<'_> {
    pub(super) fn statements(&mut self, statements: &[Statement]) -> Result<(), Misfit> {
        for statement in statements {
            self.place = statement.place;
            match &statement.action {
                Action::If(arms) => self.arms(arms)?,
                Action::For(numbers, body) => self.repeat(numbers, body)?,
                Action::Order(bets, order) => self.for_bets(bets, |compiler, chosen| {
                    compiler.order(chosen, *order, bets.set.len() > 1);
                    Ok(())
                })?,
                Action::Stake(verb, bets, amount) => self.stake(*verb, bets, amount)?,
                Action::Call(call) => self.call(call)?,
                Action::Set(variable, number, value) => {
                    self.set(*variable, *number, &self.formula(value));
                }
                Action::Reset(variable) => self.reset(*variable),
                Action::Edit(list, edit) => {
                    let edit = edit.map(|value| self.formula(value));
                    self.emit(Effect::Edit(self.cells.of[*list].start, edit));
                }
                Action::Stop => self.emit(Effect::Stop),
            }
        }
        Ok(())
    }

    fn arms(&mut self, arms: &[Arm]) -> Result<(), Misfit> {
        let mut to_end = Vec::new();
        for arm in arms {
            match arm.condition.as_ref().map_or(Check::Known(true), |test| self.check(test)) {
                Check::Known(false) => {}
                Check::Known(true) => {
                    self.statements(&arm.body)?;
                    break;
                }
                check => {
                    let to_next = self.jump_if(check, false);
                    self.statements(&arm.body)?;
                    to_end.push(self.steps.len());
                    self.steps.push(Step::Jump { to: 0 });
                    self.land(&to_next);
                }
            }
        }
        self.land(&to_end);
        Ok(())
    }

    /// Gives the steps that jump, for [`Compiler::land`].
    pub(super) fn jump_if(&mut self, check: Check, when: bool) -> Vec<usize> {
        let step = match check {
            Check::Known(known) if known != when => return Vec::new(),
            Check::Known(_) => Step::Jump { to: 0 },
            Check::Test(test) => Step::Branch { test: self.tests.index_of(test), when, to: 0 },
            Check::Not(inner) => return self.jump_if(*inner, !when),
            Check::Parts { decided_by, mut parts } => {
                let last = parts.pop();
                let mut early = Vec::new();
                for part in parts {
                    early.extend(self.jump_if(part, decided_by));
                }
                let mut jumps = last.map_or(Vec::new(), |last| self.jump_if(last, when));
                if decided_by == when {
                    jumps.append(&mut early);
                }
                self.land(&early);
                return jumps;
            }
        };
        self.steps.push(step);
        vec![self.steps.len() - 1]
    }

    /// Makes these steps jump to whatever comes next.
    pub(super) fn land(&mut self, jumps: &[usize]) {
        let here = self.steps.len() as u32;
        for &jump in jumps {
            if let Step::Branch { to, .. } | Step::Jump { to } = &mut self.steps[jump] {
                *to = here;
            }
        }
    }

    pub(super) fn emit(&mut self, effect: Effect) {
        let operation = self.operations.index_of(Operation { line: self.place.line, effect });
        self.steps.push(Step::Do { operation });
    }

    fn repeat(&mut self, numbers: &Numbers, body: &[Statement]) -> Result<(), Misfit> {
        for number in self.cells.numbers {
            self.current = number.total();
            let is_excepted = numbers.except.iter().any(|&which| self.total(which) == self.current);
            if numbers.totals.contains(self.current) && !is_excepted {
                self.statements(body)?;
            }
        }
        Ok(())
    }

    /// Compiles for all the bets at once, or for each behind a test that it is the one meant.
    pub(super) fn for_bets(
        &mut self,
        bets: &Bets,
        compile: impl Fn(&mut Self, BetSet) -> Result<(), Misfit>,
    ) -> Result<(), Misfit> {
        let chosen = self.select(bets);
        if bets.settled.is_none() && bets.wording != Wording::Bare {
            return if chosen.is_empty() { Ok(()) } else { compile(self, chosen) };
        }
        for bet in chosen.iter() {
            let alone = BetSet::from_iter([bet]);
            let check = match (bets.settled, bet) {
                (Some(how), _) => self.was_settled(alone, how),
                (None, Bet::Buy(number)) => Check::Not(
                    Check::Test(Test::Up(BetSet::from_iter([Bet::Place(number)]))).into(),
                ),
                (None, _) => Check::Known(true),
            };
            if !matches!(check, Check::Known(false)) {
                let past = self.jump_if(check, false);
                compile(self, alone)?;
                self.land(&past);
            }
        }
        Ok(())
    }

    pub(super) fn require_offered(&self, bets: BetSet) -> Result<(), Misfit> {
        let rules = &self.plan.rules;
        let Some(bet) = bets.iter().next().filter(|_| !bets.iter().any(|bet| rules.offers(bet)))
        else {
            return Ok(());
        };
        let name = if bets.len() > 1 { bet.word().to_owned() } else { bet.to_string() };
        Err(self.misfit(if rules.is_crapless() {
            format!("this line needs `{name}`, which a crapless table doesn't offer")
        } else {
            format!(
                "this line needs `{name}`, which this table doesn't offer; try `--rules crapless`"
            )
        }))
    }

    fn order(&mut self, bets: BetSet, order: Order, is_group: bool) {
        let spots = bets.iter().map(Bet::spot);
        match order {
            Order::Down => self.emit(Effect::Down { bets: spots.collect(), is_group }),
            Order::Call(call) => {
                self.emit(Effect::Call(spots.filter(|bet| bet.is_callable()).collect(), call));
            }
            _ => self.staking(Verb::Press, bets, Size::Stake),
        }
    }

    fn stake(&mut self, verb: Verb, bets: &Bets, amount: &Amount) -> Result<(), Misfit> {
        if verb.starts_bet() && bets.wording == Wording::List {
            bets.set.iter().try_for_each(|bet| self.require_offered(BetSet::from_iter([bet])))?;
        } else if verb.starts_bet() {
            self.require_offered(bets.set)?;
        }
        let size = match amount {
            Amount::Spread(group, share) => return self.spread(verb, bets, *group, *share),
            Amount::AsWritten(amount) => Size::AsWritten(amount.narrow()),
            Amount::Rounded(value) => rounded(self.formula(value)),
            Amount::Times(value) => {
                let formula = self.formula(value);
                match known(&formula).filter(|times| times.below == 1) {
                    Some(times) => Size::FixedTimes(times.cut()),
                    None => Size::Times(formula),
                }
            }
            Amount::Max => Size::Max,
            Amount::Ladder(ladder) => Size::Ladder(Unhashed(*ladder)),
            Amount::ToWin(value) => Size::ToWin(self.formula(value)),
        };
        self.for_bets(bets, |compiler, chosen| {
            compiler.staking(verb, chosen, size.clone());
            Ok(())
        })
    }

    pub(super) fn staking(&mut self, verb: Verb, bets: BetSet, size: Size) {
        let table = &self.moment.table;
        let is_timely = |bet: &Bet| {
            // Odds on the line need a point, though the table first asks for their flat bet.
            let lacks_point = bet.flat().is_some() && bet.number().or(table.point()).is_none();
            !lacks_point
                && !matches!(
                    table.may_bet(*bet),
                    Err(Refusal::PointIsOn(_) | Refusal::PointIsOff(_))
                )
        };
        let wager = |bet| {
            let even_step = table.terms(bet).step().narrow();
            Wager {
                offer: table.offer(bet),
                step: if size.is_exact() { 1 } else { even_step },
                even_step,
                point: table.point(),
                worth: Unhashed(OnceLock::new()),
            }
        };
        let wagers: Vec<_> =
            bets.iter().filter(|bet| verb != Verb::Keep || is_timely(bet)).map(wager).collect();
        let enough = match size {
            Size::AsWritten(cents) | Size::Fixed(cents) => cents,
            _ => i64::MAX,
        };
        if !wagers.is_empty() {
            self.emit(Effect::Stake(Staking { verb, wagers, size, enough }));
        }
    }

    fn set(&mut self, variable: usize, number: Option<Which>, value: &Formula) {
        let cells = match number {
            Some(which) => match self.cells.on_number(variable, self.total(which)) {
                Some(cell) => cell..cell + 1,
                None => return,
            },
            None => self.cells.of[variable].clone(),
        };
        for cell in cells {
            self.emit(Effect::Set { cell, value: value.clone(), most: i64::MAX });
        }
    }

    fn reset(&mut self, variable: usize) {
        let cells = self.cells;
        let Some(cell) = cells.of[variable].clone().next() else { return };
        if !matches!(self.strategy.variables[variable].shape, Shape::List(_)) {
            return self.set(variable, None, &Formula::constant(cells.first.0[cell]));
        }
        let items = cells.first.items(&cells.lists, cell);
        self.emit(Effect::Edit(cell, ListEdit::Replace(items.to_vec())));
    }
}

/// The two commonest amounts have quick forms of their own.
fn rounded(formula: Formula) -> Size {
    match (known(&formula), formula.as_linear()) {
        (Some(size), _) => Size::Fixed(size.cut()),
        (_, Some(Linear { constant: 0, slope: slope @ 1.., terms, divisor }))
            if terms.is_empty() =>
        {
            Size::OfCash { times: *slope, over: *divisor }
        }
        _ => Size::Rounded(formula),
    }
}
