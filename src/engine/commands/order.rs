//! What can be done to which bets, and the stake that the dealer works out for each.

use Order::*;

use crate::engine::{
    Bet, BetSet, Call, Event, MINIMUM_BET, Money, Multiple, Point, Refusal, Table, Totals,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Add(Money),
    Reduce(Money),
    Down,
    Call(Call),
    /// Adds a chip, and more if the total would be under the minimum or not suit the odds.
    AddChip(Money),
    /// Takes a chip off, and more if the rest would be under the minimum or not suit the odds.
    RemoveChip(Money),
    /// Adds as much odds as the limit and the cash allow.
    FullOdds,
    /// Doubles the bet. Several bets are doubled for as long as the cash lasts.
    Press,
    /// Doubles the bet. Several bets are doubled together or not at all.
    FullPress,
    /// Adds $5, or the bet's minimum if that is less, rounded up to pay evenly.
    PressUnit,
    /// Adds half, rounded up to pay evenly.
    HalfPress,
    /// Adds what the bet just won, rounded up to pay evenly.
    PowerPress,
    /// Adds exactly what the bet just won. A winner that came down goes back too.
    Parlay,
    PressBy(Money),
    /// Makes the bet this much, up or down.
    SetTo(Money),
    /// Makes the bet this much, if it is up already.
    RegressTo(Money),
    AddOdds(Multiple),
    SetOdds(Multiple),
    /// Adds the stake that wins this much before commission.
    AddToWin(Money),
}

impl Order {
    /// Tells whether several bets take it one by one, so that some may change and others refuse.
    pub(super) fn is_one_by_one(self) -> bool {
        matches!(
            self,
            Add(_) | Reduce(_) | Down | Call(_) | AddChip(_) | RemoveChip(_) | FullOdds | Press
        )
    }

    fn needs_bet_up(self) -> bool {
        matches!(
            self,
            RemoveChip(_) | Press | FullPress | PressUnit | HalfPress | PressBy(_) | RegressTo(_)
        )
    }

    pub(super) fn apply(
        self,
        table: &mut Table,
        bet: Bet,
        last_roll: &[Event],
    ) -> Result<(), Refusal> {
        match self {
            Self::Add(amount) => table.bet(bet, amount),
            Self::Reduce(amount) => table.reduce(bet, amount),
            Self::Down => table.take_down(bet),
            Self::Call(call) => table.call(bet, call),
            _ => {
                let (bet, stake) = self.new_stake(table, bet, last_roll)?;
                match move_to(table, bet, stake) {
                    Some((bet, order)) => order.apply(table, bet, last_roll),
                    None => Ok(()),
                }
            }
        }
    }

    /// Lists what it does to each bet of a target, whatever the cash.
    pub(super) fn moves(
        self,
        table: &Table,
        target: Target,
        last_roll: &[Event],
    ) -> Result<Vec<(Bet, Self)>, Refusal> {
        let mut bets = target.bets_at(table);
        let may_pass_over = matches!(target, Target::Several(_));
        if self.is_one_by_one() {
            if may_pass_over {
                let mut trial = table.on_credit();
                bets.retain(|&bet| self.apply(&mut trial, bet, last_roll).is_ok());
            }
            return Ok(bets.into_iter().map(|bet| (bet, self)).collect());
        }
        let mut stakes = Vec::new();
        let mut refusals = Vec::new();
        for bet in bets {
            if !may_pass_over {
                stakes.push(self.new_stake(table, bet, last_roll)?);
                continue;
            }
            match self.new_stake_among_several(table, bet, last_roll) {
                Ok(stake) if stakes.contains(&stake) => {}
                Ok(stake) => stakes.push(stake),
                Err(refusal) => refusals.push(refusal),
            }
        }
        if stakes.is_empty() {
            return Err(shared_refusal(table, refusals));
        }
        Ok(stakes.into_iter().filter_map(|(bet, stake)| move_to(table, bet, stake)).collect())
    }

    /// Gives the bet that takes the change, and the stake that it will have.
    fn new_stake(
        self,
        table: &Table,
        bet: Bet,
        last_roll: &[Event],
    ) -> Result<(Bet, Money), Refusal> {
        table.require_offered(bet)?;
        if self.needs_bet_up() {
            table.require_up(bet)?;
        }
        let stake = table.stake(bet);
        let minimum = table.rules().minimum_on(bet);
        let payouts = table.payouts(bet);
        let total = match self {
            Self::Add(amount) | Self::PressBy(amount) => stake + positive(amount)?,
            Self::Reduce(amount) => stake - positive(amount)?,
            Self::Down => Money::ZERO,
            Self::Call(_) => stake,
            Self::AddChip(chip) => payouts.in_chips(stake + chip),
            Self::RemoveChip(chip) => {
                let left = (stake - chip).round_down(payouts.chip_step());
                if left < minimum { Money::ZERO } else { left }
            }
            Self::FullOdds => return affordable_odds(table, bet.odds().unwrap_or(bet)),
            Self::Press | Self::FullPress => stake + stake,
            Self::PressUnit => payouts.even_from(stake + minimum.min(MINIMUM_BET)),
            Self::HalfPress => {
                payouts.even_from(stake + Money::from_cents((stake.cents() + 1) / 2))
            }
            Self::PowerPress => {
                let (bet, total) = with_winnings(table, bet, last_roll)?;
                return Ok((bet, payouts.even_from(total)));
            }
            Self::Parlay => return with_winnings(table, bet, last_roll),
            Self::SetTo(total) | Self::RegressTo(total) => total,
            Self::AddOdds(multiple) => stake + table.odds_at(bet, multiple)?,
            Self::SetOdds(multiple) => table.odds_at(bet, multiple)?,
            Self::AddToWin(win) => stake + table.stake_to_win(bet, win)?,
        };
        Ok((bet, total))
    }

    /// A refusal here says why an order on several bets passes over this one.
    fn new_stake_among_several(
        self,
        table: &Table,
        bet: Bet,
        last_roll: &[Event],
    ) -> Result<(Bet, Money), Refusal> {
        table.require_offered(bet)?;
        if matches!(self, Self::SetTo(_) | Self::AddToWin(_)) {
            table.require_up(bet)?;
        }
        let (bet, stake) = self.new_stake(table, bet, last_roll)?;
        if stake < table.stake(bet) {
            table.may_take_down(bet)?;
        } else {
            table.may_bet(bet)?;
        }
        Ok((bet, stake))
    }
}

/// Gives the move that makes a bet this much, unless it is so already.
pub(super) fn move_to(table: &Table, bet: Bet, total: Money) -> Option<(Bet, Order)> {
    let stake = table.stake(bet);
    if total > stake {
        Some((bet, Order::Add(total - stake)))
    } else {
        (total < stake).then_some((bet, Order::Reduce(stake - total)))
    }
}

pub(super) fn shared_refusal(table: &Table, refusals: Vec<Refusal>) -> Refusal {
    let for_the_group = |refusal| match refusal {
        Refusal::NotUp(_) | Refusal::NoFlatBet(_) => Refusal::NoneApply,
        Refusal::NotCallable(bet) | Refusal::TakesNoOdds(bet) if !table.is_up(bet) => {
            Refusal::NoneApply
        }
        Refusal::DidNotWin(_) => Refusal::NoneWon,
        other => other,
    };
    // The bet that came nearest to taking the order is the one that the player meant.
    let nearness = |refusal: &Refusal| match refusal {
        Refusal::NotOffered(_) => 0,
        Refusal::NoneApply | Refusal::NoneWon => 1,
        Refusal::NotCallable(_) | Refusal::TakesNoOdds(_) => 2,
        _ => 3,
    };
    refusals.into_iter().map(for_the_group).max_by_key(nearness).unwrap_or(Refusal::NoneApply)
}

/// A come bet that won on its number goes back in the come, and `come` names it on any number.
fn with_winnings(table: &Table, winner: Bet, last_roll: &[Event]) -> Result<(Bet, Money), Refusal> {
    let bet = winner.origin();
    for event in last_roll {
        if let Event::Won { bet: won, stake: winning_stake, winnings } = *event
            && (won == winner.spot() || won.origin() == winner)
        {
            let stake = if bet.stays_after_win() && table.is_up(bet) {
                table.stake(bet)
            } else {
                table.stake(bet).max(winning_stake)
            };
            return Ok((bet, stake + winnings));
        }
    }
    Err(Refusal::DidNotWin(winner))
}

fn affordable_odds(table: &Table, odds: Bet) -> Result<(Bet, Money), Refusal> {
    if odds.flat().is_none() {
        return Err(Refusal::TakesNoOdds(odds));
    }
    table.may_bet(odds)?;
    let (number, limit) = table.odds_limit(odds).ok_or(Refusal::PointIsOff(odds))?;
    let stake = table.stake(odds);
    let full = table.full_odds(odds).unwrap_or(limit);
    if stake >= limit {
        return Err(Refusal::OddsLimit(number, limit));
    } else if stake >= full {
        return Err(Refusal::OddsAreFull(number, limit));
    }
    let payouts = table.payouts(odds);
    let affordable = (stake + table.cash()).round_down(payouts.step());
    // If even the least is too much, the table's refusal will name what it takes.
    let least = payouts.even_from(stake + Money::from_cents(1));
    Ok((odds, full.min(affordable.max(least))))
}

pub(super) fn positive(amount: Money) -> Result<Money, Refusal> {
    if amount > Money::ZERO { Ok(amount) } else { Err(Refusal::NotPositive) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    One(Bet),
    /// The order passes over those of these bets that it makes no sense for.
    Several(BetSet),
    /// All of these bets take the order, or none does.
    Each(BetSet),
    /// This is `Each` of the bets that these numbers mean when the order is given.
    Numbers(Totals),
}

impl Target {
    pub(crate) fn everything() -> Self {
        Self::matching(|_| true)
    }

    /// Puts are left out, because once made they are come bets.
    pub(crate) fn matching(test: impl Fn(Bet) -> bool) -> Self {
        Self::Several(Bet::all().filter(|&bet| bet.spot() == bet && test(bet)).collect())
    }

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

    pub(crate) fn bets_at(self, table: &Table) -> Vec<Bet> {
        match self {
            Self::One(bet) => vec![bet],
            Self::Several(bets) | Self::Each(bets) => bets.iter().collect(),
            Self::Numbers(totals) => {
                let numbers = totals.iter().filter_map(Point::in_any_game);
                numbers.map(|number| table.bet_on(number)).collect()
            }
        }
    }
}
