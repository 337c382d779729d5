//! Runs a strategy's statements at a table.

use std::ops::ControlFlow;

use super::Strategy;
use super::evaluate::Situation;
use super::syntax::{Amount, Statement, Verb};
use crate::engine::{Bet, Money, Order, Refusal, Target};

/// Why a move was skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Skip {
    Cash,
    Minimum,
    Maximum,
    OddsLimit,
    NotAllowed,
}

/// A count for each [`Skip`].
pub(crate) type Skips<T> = [T; Skip::ALL.len()];

impl Skip {
    pub(crate) const ALL: [Self; 5] =
        [Self::Cash, Self::Minimum, Self::Maximum, Self::OddsLimit, Self::NotAllowed];

    pub(crate) fn reason(self) -> &'static str {
        match self {
            Self::Cash => "not enough cash",
            Self::Minimum => "under the minimum",
            Self::Maximum => "over the maximum",
            Self::OddsLimit => "over the odds limit",
            Self::NotAllowed => "not allowed then",
        }
    }

    fn of(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NotEnoughCash { .. } => Self::Cash,
            Refusal::BelowMinimum(..) => Self::Minimum,
            Refusal::AboveMaximum(..) => Self::Maximum,
            Refusal::OddsLimit(..) | Refusal::OddsInTheWay(_) => Self::OddsLimit,
            _ => Self::NotAllowed,
        }
    }
}

/// What came of one run of a strategy, besides the changes to the table.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Decision {
    pub(crate) skips: Skips<u32>,
    pub(crate) quits: bool,
    /// The table is empty, and cash or a limit forbids every bet that the strategy wants.
    pub(crate) is_blocked: bool,
}

impl Strategy {
    /// `tell` hears each move that the table accepts.
    pub(crate) fn act(&self, situation: Situation, tell: &mut dyn FnMut(Bet, Order)) -> Decision {
        let mut actor = Actor { situation, tell, skips: Skips::default(), can_wait: false };
        let quits = actor.run(&self.statements).is_break();
        let is_blocked = actor.situation.table.is_empty()
            && actor.skips != [0; Skip::ALL.len()]
            && !actor.can_wait;
        Decision { skips: actor.skips, quits, is_blocked }
    }
}

struct Actor<'a, 'b> {
    situation: Situation<'a>,
    tell: &'b mut dyn FnMut(Bet, Order),
    skips: Skips<u32>,
    /// It wants a bet that only the moment forbids.
    can_wait: bool,
}

impl Actor<'_, '_> {
    fn run(&mut self, statements: &[Statement]) -> ControlFlow<()> {
        for statement in statements {
            match statement {
                Statement::If(arms) => {
                    let mut arms = arms.iter();
                    if let Some((_, body)) = arms
                        .find(|(test, _)| test.as_ref().is_none_or(|it| self.situation.holds(it)))
                    {
                        self.run(body)?;
                    }
                }
                Statement::Order(bets, order) => {
                    let is_group = bets.set.len() > 1;
                    self.situation
                        .up(*bets)
                        .iter()
                        .for_each(|bet| self.order(bet, *order, is_group));
                }
                Statement::Stake(verb, bets, amount) => {
                    self.situation
                        .select(*bets)
                        .iter()
                        .for_each(|bet| self.stake(*verb, bet, amount));
                }
                Statement::Set(counter, value) => {
                    self.situation.counters[*counter] = self.situation.number(value)
                }
                Statement::Stop => return ControlFlow::Break(()),
            }
        }
        ControlFlow::Continue(())
    }

    fn order(&mut self, bet: Bet, order: Order, is_group: bool) {
        let table = &*self.situation.table;
        match order {
            // Odds come down with their flat bet.
            _ if !table.is_up(bet) => {}
            Order::Call(call) if !bet.is_callable() || table.call_on(bet) == call => {}
            Order::Down if is_group && table.may_take_down(bet).is_err() => {}
            Order::Press => self.add(bet, table.stake(bet)),
            _ => self.carry_out(bet, order),
        }
    }

    fn stake(&mut self, verb: Verb, bet: Bet, amount: &Amount) {
        let table = &*self.situation.table;
        let stake = table.stake(bet);
        let applies = match verb {
            Verb::Add => true,
            // An empty table must know whether the bet is worth waiting for.
            Verb::Keep => table.may_bet(bet).is_ok() || table.is_empty() && bet.flat().is_none(),
            Verb::Press | Verb::Reduce | Verb::Regress => !stake.is_zero(),
        };
        if !applies {
            return;
        }
        let size = self.size(bet, amount);
        let wanted = match verb {
            Verb::Keep if size <= stake => return,
            Verb::Add | Verb::Press | Verb::Reduce if size.is_zero() => return,
            Verb::Keep | Verb::Regress => size,
            Verb::Add | Verb::Press => stake + size,
            // Rounded like a press by the same amount, so that one undoes the other.
            Verb::Reduce => stake - self.rounded(bet, size, amount),
        };
        let total = self.rounded(bet, wanted.max(Money::ZERO), amount);
        match verb {
            Verb::Reduce | Verb::Regress if total < stake => {
                self.carry_out(bet, Order::Reduce(stake - total))
            }
            Verb::Keep if self.situation.table.may_bet(bet).is_err() => self.wait_for(bet, total),
            Verb::Add | Verb::Keep | Verb::Press if total > stake => self.add(bet, total - stake),
            _ => {}
        }
    }

    fn size(&mut self, bet: Bet, amount: &Amount) -> Money {
        let cents = match amount {
            Amount::AsWritten(amount) => amount.cents(),
            Amount::Rounded(value) => self.situation.number(value).into(),
            Amount::Times(value) => {
                let flat =
                    bet.flat().map(|flat| self.situation.table.stake(flat)).unwrap_or_default();
                flat.cents() * i128::from(self.situation.number(value)) / 100
            }
            Amount::Max => {
                self.situation.table.odds_limit(bet).map_or(0, |(_, limit)| limit.cents())
            }
        };
        Money::from_cents(cents.max(0))
    }

    fn rounded(&self, bet: Bet, total: Money, amount: &Amount) -> Money {
        let table = &*self.situation.table;
        if matches!(amount, Amount::AsWritten(_)) {
            return total;
        }
        let even = total.round_up(table.terms(bet).step());
        let limit = table.full_odds(bet).filter(|limit| !limit.is_zero());
        limit.map_or(even, |limit| even.min(limit))
    }

    fn add(&mut self, bet: Bet, amount: Money) {
        let table = &*self.situation.table;
        if table.may_bet(bet).is_err() {
            self.wait_for(bet, amount);
        } else if table.stake(bet) + amount > Money::TYPED_LIMIT {
            // Larger bets would not fit the simulator's sums, or a trace's lines.
            self.skips[Skip::Maximum as usize] += 1;
            return;
        }
        self.carry_out(bet, Order::Add(amount));
    }

    /// Notes a bet that is not allowed now, if its time can come and the money is there.
    fn wait_for(&mut self, bet: Bet, amount: Money) {
        let Situation { table, slack, .. } = &mut self.situation;
        let limits =
            table.rules().minimum_on(bet)..=table.rules().maximum_on(bet).min(Money::TYPED_LIMIT);
        let can_come = bet.flat().is_none() && !bet.has_travelled() && limits.contains(&amount);
        self.can_wait |= can_come && slack.reaches(table.cash(), amount);
    }

    fn carry_out(&mut self, bet: Bet, order: Order) {
        let Situation { table, slack, .. } = &mut self.situation;
        match table.order(Target::One(bet), order) {
            Ok(()) => {
                slack.reaches(table.cash(), Money::ZERO);
                (self.tell)(bet, order);
            }
            Err(refusal) => {
                if let Refusal::NotEnoughCash { needed, cash } = refusal {
                    slack.reaches(cash, needed);
                }
                self.skips[Skip::of(refusal) as usize] += 1;
            }
        }
    }
}
