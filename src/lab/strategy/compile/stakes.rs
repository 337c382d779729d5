//! Compiles the statements that make, change, call or take down bets.

use super::Compiler;
use super::conditions::Check;
use super::values::known;
use crate::engine::{Bet, BetSet, Order};
use crate::lab::strategy::StrategyError;
use crate::lab::strategy::code::{OperationKind, StakeSize, Staking, Unhashed};
use crate::lab::strategy::formula::Formula;
use crate::lab::strategy::syntax::{Amount, Bets, Phrasing, Verb};

impl Compiler<'_> {
    /// Compiles for all the bets at once, or for each behind a test that it is the one meant.
    pub(super) fn for_bets(&mut self, bets: &Bets, compile: impl Fn(&mut Self, BetSet)) {
        let chosen = self.select(bets);
        if chosen.is_empty() {
            return;
        }
        if bets.settled.is_none() && bets.phrasing != Phrasing::Bare {
            return compile(self, chosen);
        }
        for bet in chosen.iter() {
            let alone = BetSet::from_iter([bet]);
            let is_meant = match (bets.settled, bet) {
                (Some(how), _) => self.was_settled(alone, how),
                // A bare number means its buy only when it has no place bet.
                (None, Bet::Buy(number)) => Check::is_up(Bet::Place(number)).negated(),
                (None, _) => Check::Known(true),
            };
            self.only_if(is_meant, |compiler| compile(compiler, alone));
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
        let rules = &self.plan.rules;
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

    /// Fails unless the table offers every one of the bets.
    pub(super) fn require_all(&self, bets: BetSet) -> Result<(), StrategyError> {
        for bet in bets.iter() {
            self.require_any(BetSet::from_iter([bet]))?;
        }
        Ok(())
    }

    pub(super) fn order(&mut self, bets: &Bets, order: Order) {
        let is_group = bets.set.len() > 1;
        self.for_bets(bets, |compiler, chosen| {
            let spots = chosen.iter().map(Bet::spot);
            match order {
                Order::Down => {
                    compiler.emit(OperationKind::Down { bets: spots.collect(), is_group })
                }
                Order::Call(call) => {
                    let callable = spots.filter(|bet| bet.is_callable()).collect();
                    compiler.emit(OperationKind::Call(callable, call));
                }
                // The only other order with no amount is a press.
                _ => compiler.staking(Verb::Press, chosen, StakeSize::Stake),
            }
        });
    }

    pub(super) fn stake(
        &mut self,
        verb: Verb,
        bets: &Bets,
        amount: &Amount,
    ) -> Result<(), StrategyError> {
        if verb.starts_bet() && bets.phrasing == Phrasing::List {
            self.require_all(bets.set)?;
        } else if verb.starts_bet() {
            self.require_any(bets.set)?;
        }
        let size = match amount {
            Amount::Spread(group, share) => return self.spread(verb, bets, *group, *share),
            Amount::AsWritten(amount) => StakeSize::AsWritten(amount.narrow()),
            Amount::Rounded(value) => rounded_size(self.formula(value)),
            Amount::Times(value) => multiple_size(self.formula(value)),
            Amount::Max => StakeSize::Max,
            Amount::Ladder(ladder) => StakeSize::Ladder(Unhashed(*ladder)),
            Amount::ToWin(value) => StakeSize::ToWin(self.formula(value)),
        };
        self.for_bets(bets, |compiler, chosen| compiler.staking(verb, chosen, size.clone()));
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
fn rounded_size(formula: Formula) -> StakeSize {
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
