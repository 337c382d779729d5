//! Compiles the statements that make, change, call or take down bets.

use super::Compiler;
use super::conditions::Check;
use super::values::known;
use crate::engine::{Bet, BetSet, Command};
use crate::language::syntax::{Action, Amount, BetName, Bets, Press, Stake, Verb};
use crate::strategy::StrategyError;
use crate::strategy::check::odds_among;
use crate::strategy::code::{OperationKind, StakeSize, Staking, Unhashed};
use crate::strategy::formula::Formula;

/// Which bets an action can reach.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    AnyNamed,
    BetsUp,
}

impl Scope {
    pub(super) fn of(verb: Verb) -> Self {
        if verb.starts_bet() { Self::AnyNamed } else { Self::BetsUp }
    }
}

impl Compiler<'_> {
    pub(super) fn action(&mut self, action: &Action) -> Result<(), StrategyError> {
        let mut on_bets_up = |bets, compile: &dyn Fn(&mut Self, BetSet)| {
            self.for_bets(bets, Scope::BetsUp, |compiler, chosen| {
                compile(compiler, chosen.iter().map(Bet::spot).collect());
            });
        };
        match action {
            Action::Stake(stake) => self.stake(stake)?,
            Action::FullOdds(bets) => {
                self.require_any(odds_among(bets.candidates()))?;
                self.for_bets(bets, Scope::AnyNamed, |compiler, chosen| {
                    compiler.staking(Verb::Keep, odds_among(chosen), StakeSize::Max);
                });
            }
            Action::Press(bets, Press::Full) => {
                self.for_bets(bets, Scope::BetsUp, |compiler, chosen| {
                    compiler.staking(Verb::Press, chosen, StakeSize::Stake);
                })
            }
            Action::Press(bets, press) => self.resize(bets, press.size()),
            Action::Down(bets) => on_bets_up(bets, &|compiler, spots| {
                compiler.emit(OperationKind::Down { bets: spots, is_group: !bets.is_single() });
            }),
            Action::Call(bets, call) => on_bets_up(bets, &|compiler, spots| {
                let callable = spots.iter().filter(|bet| bet.is_callable()).collect();
                compiler.emit(OperationKind::Call(callable, *call));
            }),
            Action::Move(from, to) => self.move_bet(*from, *to)?,
            Action::SameBet => self.command(Command::SameBet)?,
        }
        Ok(())
    }

    /// Compiles for all the bets at once, or for each behind a test that it is the one meant.
    pub(super) fn for_bets(
        &mut self,
        bets: &Bets,
        scope: Scope,
        compile: impl Fn(&mut Self, BetSet),
    ) {
        let chosen = match scope {
            Scope::AnyNamed => self.select(bets),
            Scope::BetsUp => self.offered(bets.select_to_change(&self.context())),
        };
        let alone = |bet| BetSet::from_iter([bet]);
        if let Some(how) = bets.only {
            for bet in chosen.iter() {
                self.only_if(self.was_settled(alone(bet), how), |compiler| {
                    compile(compiler, alone(bet))
                });
            }
        } else if matches!(bets.name, BetName::Numbers(_)) {
            // A bare number means its buy only when that is up and its place bet is not.
            for number in chosen.iter().filter_map(Bet::number) {
                let (place, buy) = (Bet::Place(number), Bet::Buy(number));
                let is_bought =
                    Check::all([Check::is_up(buy), Check::is_up(place).negated()].into_iter());
                let to_place = self.jump_if(is_bought, false);
                compile(self, alone(buy));
                let to_end = self.jump_if(Check::Known(true), true);
                self.jump_here(&to_place);
                compile(self, alone(place));
                self.jump_here(&to_end);
            }
        } else if !chosen.is_empty() {
            compile(self, chosen);
        }
    }

    /// Compiles something that runs only when a check holds.
    pub(super) fn only_if(&mut self, check: Check, compile: impl FnOnce(&mut Self)) {
        if !matches!(check, Check::Known(false)) {
            let jumps_past = self.jump_if(check, false);
            compile(self);
            self.jump_here(&jumps_past);
        }
    }

    /// Fails if the table offers none of the bets.
    pub(super) fn require_any(&self, bets: BetSet) -> Result<(), StrategyError> {
        let rules = &self.scenario.rules;
        let Some(first) = bets.iter().next() else {
            return Ok(());
        };
        if bets.iter().any(|bet| rules.offers(bet)) {
            return Ok(());
        }
        let name = if bets.len() > 1 { first.word().to_owned() } else { first.to_string() };
        let reason = if rules.is_crapless() {
            "a crapless table doesn't offer"
        } else {
            "this table doesn't offer; try `--rules crapless`"
        };
        Err(self.error(format!("this line needs `{name}`, which {reason}")))
    }

    fn stake(&mut self, stake: &Stake) -> Result<(), StrategyError> {
        let Stake { verb, bets, amount, .. } = stake;
        if verb.starts_bet() && bets.numbers().len() > 1 && bets.is_fixed() {
            for bet in bets.candidates().iter() {
                self.require_any(BetSet::from_iter([bet]))?;
            }
        } else if verb.starts_bet() {
            self.require_any(bets.candidates())?;
        }
        if self.shared_stake(stake)? {
            return Ok(());
        }
        let size = match amount {
            Amount::Dollars(amount) => StakeSize::AsWritten(amount.narrow()),
            Amount::Value(value) => rounded_size(self.formula(value)),
            Amount::Times(value) => multiple_size(self.formula(value)),
            Amount::Max => StakeSize::Max,
            Amount::Multiple(multiple) => StakeSize::Ladder(Unhashed(*multiple)),
            Amount::ToWin(value) => StakeSize::ToWin(self.formula(value)),
        };
        self.for_bets(bets, Scope::of(*verb), |compiler, chosen| {
            compiler.staking(*verb, chosen, size.clone())
        });
        Ok(())
    }

    pub(super) fn staking(&mut self, verb: Verb, bets: BetSet, size: StakeSize) {
        // `keep` waits for its time, where any other verb would be refused.
        let bets = if verb == Verb::Keep { bets.and(self.situation.timely_bets) } else { bets };
        if !bets.is_empty() {
            self.emit(OperationKind::Stake(Staking { verb, bets, size }));
        }
    }
}

/// The two commonest amounts, a constant and a share of the cash, have quick forms of their own.
pub(super) fn rounded_size(formula: Formula) -> StakeSize {
    if let Some(size) = known(&formula) {
        return StakeSize::Fixed(size.truncated());
    }
    match formula.as_linear() {
        Some(linear) if linear.slope > 0 && linear.constant == 0 && linear.terms.is_empty() => {
            StakeSize::OfCash { times: linear.slope, over: linear.denominator }
        }
        _ => StakeSize::Rounded(formula),
    }
}

fn multiple_size(formula: Formula) -> StakeSize {
    match known(&formula) {
        Some(times) if times.denominator == 1 => StakeSize::FixedTimes(times.truncated()),
        _ => StakeSize::Times(formula),
    }
}
