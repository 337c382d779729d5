//! What a player asks of the dealer, built on the table's basic moves.

use super::{Bet, BetSet, Call, Money, Point, Refusal, Table, Totals};

/// The bets that an order is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    One(Bet),
    /// Whichever of these it makes sense for.
    Several(BetSet),
    /// All of these, or none.
    Each(BetSet),
    /// On each of these numbers the place bet, or else the buy if that is up. All, or none.
    Numbers(Totals),
}

impl Target {
    pub(crate) fn everything() -> Self {
        Self::matching(|_| true)
    }

    /// Puts are left out: once made, they are come bets.
    pub(crate) fn matching(test: impl Fn(Bet) -> bool) -> Self {
        Self::Several(Bet::all().filter(|&bet| bet.spot() == bet && test(bet)).collect())
    }

    /// Every bet that it can stand for.
    pub(crate) fn bets(self) -> BetSet {
        match self {
            Self::One(bet) => BetSet::from_iter([bet]),
            Self::Several(bets) | Self::Each(bets) => bets,
            Self::Numbers(totals) => {
                let numbers = totals.iter().filter_map(Point::in_any_game);
                numbers.flat_map(|number| [Bet::Place(number), Bet::Buy(number)]).collect()
            }
        }
    }
}

/// What to do to a bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Add(Money),
    Reduce(Money),
    /// Adds a chip, and more if the total would be under the minimum or pay unevenly.
    AddChip(Money),
    /// Takes a chip off, and more if the rest would be under the minimum or pay unevenly.
    RemoveChip(Money),
    /// Doubles the bet.
    Press,
    /// As much odds as the limit and the cash allow.
    FullOdds,
    Down,
    Call(Call),
}

impl Table {
    /// Carries out an order. On [`Target::Several`] it is refused only if it works for none.
    pub(crate) fn order(&mut self, target: Target, order: Order) -> Result<(), Refusal> {
        let bets = match target {
            Target::One(bet) => return self.order_one(bet, order),
            Target::Several(bets) => bets,
            Target::Each(_) | Target::Numbers(_) => {
                return self.all_or_none(&self.order_moves(target, order));
            }
        };
        let outcomes: Vec<_> = bets.iter().map(|bet| self.order_one(bet, order)).collect();
        if outcomes.iter().any(Result::is_ok) {
            return Ok(());
        }
        Err(self.refusal_of_all(outcomes.into_iter().filter_map(Result::err)))
    }

    /// The one reason to give when each of several bets has refused a call.
    pub(super) fn refusal_of_all(&self, refusals: impl IntoIterator<Item = Refusal>) -> Refusal {
        let for_the_group = |refusal| match refusal {
            Refusal::NotUp(_) | Refusal::NoFlatBet(_) => Refusal::NoneApply,
            Refusal::NotCallable(bet) | Refusal::TakesNoOdds(bet) if !self.is_up(bet) => {
                Refusal::NoneApply
            }
            Refusal::DidNotWin(_) => Refusal::NoneWon,
            other => other,
        };
        // The bet that came nearest to taking the call is the one that the player meant.
        let nearness = |refusal: &Refusal| match refusal {
            Refusal::NotOffered(_) => 0,
            Refusal::NoneApply | Refusal::NoneWon => 1,
            Refusal::NotCallable(_) | Refusal::TakesNoOdds(_) => 2,
            _ => 3,
        };
        refusals.into_iter().map(for_the_group).max_by_key(nearness).unwrap_or(Refusal::NoneApply)
    }

    /// The bets that a target stands for at this table.
    pub(crate) fn named_by(&self, target: Target) -> Vec<Bet> {
        match target {
            Target::One(bet) => vec![bet],
            Target::Several(bets) | Target::Each(bets) => bets.iter().collect(),
            Target::Numbers(totals) => {
                let numbers = totals.iter().filter_map(Point::in_any_game);
                numbers.map(|number| self.bet_on(number)).collect()
            }
        }
    }

    /// The bet that a bare number means.
    pub(crate) fn bet_on(&self, number: Point) -> Bet {
        let is_bought = self.is_up(Bet::Buy(number)) && !self.is_up(Bet::Place(number));
        if is_bought { Bet::Buy(number) } else { Bet::Place(number) }
    }

    fn order_one(&mut self, bet: Bet, order: Order) -> Result<(), Refusal> {
        let stake = self.stake(bet);
        match order {
            Order::Add(amount) => self.bet(bet, amount),
            Order::Reduce(amount) => self.reduce(bet, amount),
            Order::AddChip(chip) => self.bet(bet, self.terms(bet).even_from(stake + chip) - stake),
            Order::RemoveChip(chip) => {
                let left = (stake - chip).round_down(self.terms(bet).step());
                if left < self.rules.minimum_on(bet) {
                    self.take_down(bet)
                } else {
                    self.reduce(bet, stake - left)
                }
            }
            Order::Press => self.require_up(bet).and_then(|()| self.bet(bet, stake)),
            Order::FullOdds => self.take_full_odds(bet.odds().unwrap_or(bet)),
            Order::Down => self.take_down(bet),
            Order::Call(call) => self.call(bet, call),
        }
    }

    /// The most that these odds can be and still pay evenly, or their limit if no amount does.
    pub(crate) fn full_odds(&self, odds: Bet) -> Option<Money> {
        let (_, limit) = self.odds_limit(odds)?;
        let even = limit.round_down(self.terms(odds).step());
        Some(if even < self.rules.minimum_on(odds) { limit } else { even })
    }

    fn take_full_odds(&mut self, odds: Bet) -> Result<(), Refusal> {
        if odds.flat().is_none() {
            return Err(Refusal::TakesNoOdds(odds));
        }
        self.may_bet(odds)?;
        let (number, limit) = self.odds_limit(odds).ok_or(Refusal::PointIsOff(odds))?;
        let stake = self.stake(odds);
        let full = self.full_odds(odds).unwrap_or(limit);
        if stake >= limit {
            return Err(Refusal::OddsLimit(number, limit));
        } else if stake >= full {
            return Err(Refusal::OddsAreFull(number, limit));
        }
        let affordable = (stake + self.cash).round_down(self.terms(odds).step());
        // If even the least is too much, the refusal names what it takes.
        let least = self.terms(odds).even_from(stake + Money::from_cents(1));
        self.bet(odds, full.min(affordable.max(least)) - stake)
    }
}
