//! Compiles the statements that make, change, call or take down bets.

use std::sync::OnceLock;

use super::Compiler;
use super::conditions::Check;
use super::values::known;
use crate::engine::{Bet, BetSet, Order, Point, Refusal};
use crate::lab::strategy::StrategyError;
use crate::lab::strategy::code::{OperationKind, StakeSize, Staking, Unhashed, Wager, Wagers};
use crate::lab::strategy::formula::Formula;
use crate::lab::strategy::syntax::{Amount, Bets, Phrasing, Verb};

/// All that a list of wagers depends on, at one table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct WagersKey {
    bets: BetSet,
    point: Option<Point>,
    waits: bool,
    is_exact: bool,
}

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
        let wagers = self.wagers(WagersKey {
            bets,
            point: self.situation.table.point(),
            // `keep` waits for its time, where any other verb would be refused.
            waits: verb == Verb::Keep,
            is_exact: size.is_exact(),
        });
        let enough = match size {
            StakeSize::AsWritten(cents) | StakeSize::Fixed(cents) => cents,
            _ => i64::MAX,
        };
        if !wagers.is_empty() {
            self.emit(OperationKind::Stake(Staking { verb, wagers, size, enough }));
        }
    }

    fn wagers(&mut self, key: WagersKey) -> Wagers {
        if let Some(known) = self.known_wagers.get(&key) {
            return known.clone();
        }
        let bets = key.bets.iter().filter(|&bet| !key.waits || self.suits_the_puck(bet));
        let wagers = Wagers(bets.map(|bet| self.wager(bet, key.is_exact)).collect());
        self.known_wagers.insert(key, wagers.clone());
        wagers
    }

    fn suits_the_puck(&self, bet: Bet) -> bool {
        let table = &self.situation.table;
        // Odds on the line need a point, though the table first asks for their flat bet.
        let is_line_odds = bet.flat().is_some() && bet.number().is_none();
        if is_line_odds && table.point().is_none() {
            return false;
        }
        !matches!(table.may_bet(bet), Err(Refusal::PointIsOn(_) | Refusal::PointIsOff(_)))
    }

    fn wager(&self, bet: Bet, is_exact: bool) -> Wager {
        let table = &self.situation.table;
        let even_step = table.terms(bet).step().narrow();
        Wager {
            offer: table.offer(bet),
            step: if is_exact { 1 } else { even_step },
            even_step,
            worth: OnceLock::new(),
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
