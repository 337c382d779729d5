//! Players' calls. Each stands for plain moves, of which all happen or none.

use super::{
    Bet, Call, Group, Money, Order, Point, Refusal, Share, Size, Split, Table, Target, Totals, Wins,
};

/// Anything that a player can say to the dealer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Order(Target, Order),
    /// Changes bets by an amount that the dealer works out.
    Resize(Target, Size),
    /// Place bets on a group of numbers.
    Spread {
        group: Group,
        share: Share,
        except: Totals,
        /// The bets are to come to this much, up or down, where else it is added to them.
        sets_total: bool,
    },
    /// A total in equal parts on one-roll bets.
    Split(Split, Money),
    /// Moves a place bet from one number to another, unit for unit.
    Move(Point, Point),
    /// Puts back the winners that the last roll took down, as far as they can be made now.
    SameBet,
}

/// Plain orders, each on one bet.
pub(crate) type Moves = Vec<(Bet, Order)>;

impl Table {
    /// Carries out a call. `wins` are those of the last roll.
    pub(crate) fn carry_out(&mut self, command: Command, wins: &Wins) -> Result<(), Refusal> {
        match command {
            Command::Order(target, order) => self.order(target, order),
            _ => self.all_or_none(&self.plain_moves(command, wins)?),
        }
    }

    /// The moves that a call stands for, whatever the cash. Those that free money come first.
    /// The table may still refuse them.
    pub(crate) fn plain_moves(&self, command: Command, wins: &Wins) -> Result<Moves, Refusal> {
        let mut moves = match command {
            Command::Order(target, order) => self.order_moves(target, order),
            Command::Resize(target, size) => self.resize_moves(target, size, wins)?,
            Command::Spread { group, share, except, sets_total } => {
                self.spread_moves(group, share, except, sets_total)?
            }
            Command::Split(split, total) => split.moves(total, &self.rules)?,
            Command::Move(from, to) => self.moves_between(from, to)?,
            Command::SameBet => self.same_bet_moves(wins)?,
        };
        moves.sort_by_key(|(_, order)| !matches!(order, Order::Down | Order::Reduce(_)));
        Ok(moves)
    }

    /// Cash is checked last and once, so that a refusal names what the whole call takes.
    pub(super) fn all_or_none(&mut self, moves: &[(Bet, Order)]) -> Result<(), Refusal> {
        let mut copy = self.on_credit();
        for &(bet, order) in moves {
            copy.order(Target::One(bet), order)?;
        }
        let needed = copy.on_table() - self.on_table();
        if needed > self.cash {
            return Err(Refusal::NotEnoughCash { needed, cash: self.cash });
        }
        self.cash -= needed;
        self.layout = copy.layout;
        Ok(())
    }

    /// The move that makes a bet this much, unless it is so already.
    pub(super) fn move_to(&self, bet: Bet, total: Money) -> Option<(Bet, Order)> {
        let stake = self.stake(bet);
        if total > stake {
            Some((bet, Order::Add(total - stake)))
        } else {
            (total < stake).then_some((bet, Order::Reduce(stake - total)))
        }
    }

    /// Of several bets, it passes over those that would refuse the order.
    pub(super) fn order_moves(&self, target: Target, order: Order) -> Moves {
        let mut bets = self.named_by(target);
        if let Target::Several(_) = target {
            let mut copy = self.on_credit();
            bets.retain(|&bet| copy.order(Target::One(bet), order).is_ok());
        }
        bets.into_iter().map(|bet| (bet, order)).collect()
    }

    /// A copy that never lacks cash, on which to try moves.
    fn on_credit(&self) -> Self {
        Self { cash: Money::from_cents(i128::MAX / 2), ..self.clone() }
    }

    /// Moves a place bet with its call. One that is not in whole units is made even on its new number.
    fn moves_between(&self, from: Point, to: Point) -> Result<Moves, Refusal> {
        let old = Bet::Place(from);
        let new = Bet::Place(to);
        self.require_up(old)?;
        let stake = self.stake(old);
        let amount = Money::from_cents(stake.cents() * to.unit().cents() / from.unit().cents());
        let is_unit_for_unit = from.unit() == to.unit() || stake.round_down(from.unit()) == stake;
        let terms = self.terms(new);
        let amount = if is_unit_for_unit {
            amount
        } else {
            terms.even_from(amount.round_down(terms.step()))
        };
        let mut moves = vec![(old, Order::Down), (new, Order::Add(amount))];
        if !self.is_up(new) && self.call_on(old) != Call::Auto {
            moves.push((new, Order::Call(self.call_on(old))));
        }
        Ok(moves)
    }

    /// What is back already counts, so that saying it twice doesn't double the bets.
    fn same_bet_moves(&self, wins: &Wins) -> Result<Moves, Refusal> {
        let mut moves = Moves::new();
        let mut obstacle = None;
        for win in wins.0.iter().filter(|win| !win.bet.stays_after_win()) {
            let bet = win.bet.origin();
            match self.may_bet(bet) {
                Ok(()) => moves.extend(self.move_to(bet, win.stake.max(self.stake(bet)))),
                // Odds follow their flat bet, so its refusal is the one to give.
                Err(_) if bet.flat().is_some() => {}
                Err(refusal) => obstacle = obstacle.or(Some(refusal)),
            }
        }
        if moves.is_empty() {
            return Err(obstacle.unwrap_or(Refusal::NothingToPutBack));
        }
        Ok(moves)
    }
}
