//! The moves that take a key or two, as orders and calls for the engine.

use super::action::{Move, MoveScope};
use super::screen::TableScreen;
use super::spot::Spot;
use crate::app::message::Message;
use crate::engine::{
    Bet, BetKind, BetSet, Call, Command, Division, Event, Money, Order, Point, Refusal, Split,
    Table, Target,
};

impl TableScreen {
    /// Returns the table as a move would leave it. Nothing changes yet.
    pub(crate) fn after(&self, wanted: Move) -> Result<Table, Message> {
        let mut table = self.seat.table().clone();
        let selected = self.target(MoveScope::Selected);
        let command = match wanted {
            Move::OnOrOff(scope) => {
                call_on_or_off(&mut table, self.target(scope))?;
                return Ok(table);
            }
            Move::AddChip => return self.after(Move::ChipOn(self.selected.takes_chips_on(&table))),
            Move::ChipOn(bet) => Command::Order(Target::One(bet), Order::AddChip(self.chip)),
            Move::RemoveChip => Command::Order(selected, Order::RemoveChip(self.chip)),
            Move::Press => Command::Order(self.bet_to_press(), Order::Press),
            Move::Order(scope, order) => Command::Order(self.target(scope), order),
            Move::BackToFirst => {
                Command::Order(selected, Order::SetTo(self.first_amount(selected)?))
            }
            Move::FullOdds => Command::Order(odds_target(&table, self.selected), Order::FullOdds),
            Move::Spread { group, except_point } => {
                let except = table.point().filter(|_| except_point).map(Point::total);
                let except = except.into_iter().collect();
                Command::Spread {
                    group,
                    amount: self.chip,
                    division: Division::Each,
                    except,
                    sets_total: false,
                }
            }
            Move::Split(split) => Command::Split(split, self.split_total(split)),
            Move::OffThePoint(to) => {
                let point = table.point().ok_or(Refusal::NoPoint)?;
                Command::Move(point, to)
            }
            Move::StackFrom(from) => {
                match (self.stack_on(from)?, self.selected.takes_chips_on(&table)) {
                    (Bet::Place(old), Bet::Place(new)) => Command::Move(old, new),
                    (_, Bet::Put(_) | Bet::Hop(_)) => return Err("A stack can't go there".into()),
                    (old, new) => {
                        let stake = table.stake(old);
                        table.take_down(old)?;
                        Command::Order(Target::One(new), Order::AddChip(stake))
                    }
                }
            }
            Move::SameBet => Command::SameBet,
        };
        table.carry_out(command, self.seat.last_events())?;
        if matches!(wanted, Move::ChipOn(_) | Move::FullOdds | Move::Order(_, Order::FullOdds)) {
            self.stop_at_practised_amounts(&mut table);
        }
        Ok(table)
    }

    /// Finds the top bet of a spot, if it may be picked up.
    pub(crate) fn stack_on(&self, spot: Spot) -> Result<Bet, Message> {
        let table = self.seat.table();
        let &(bet, _) = spot.stakes(table).last().ok_or("There is no bet here to move")?;
        table.may_take_down(bet)?;
        Ok(bet)
    }

    /// Finds a bet that the last roll paid and left up.
    pub(crate) fn fresh_winner(&self) -> Option<Bet> {
        self.marks.iter().find_map(|event| match *event {
            Event::Won { bet, .. } if event.removed().is_none() => Some(bet),
            _ => None,
        })
    }

    pub(crate) fn bet_to_press(&self) -> Target {
        let selected = self.target(MoveScope::Selected);
        let can_press_selected = || self.seat.table().clone().order(selected, Order::Press).is_ok();
        match self.fresh_winner() {
            Some(winner) if !can_press_selected() => Target::One(winner),
            _ => selected,
        }
    }

    fn target(&self, scope: MoveScope) -> Target {
        let table = self.seat.table();
        match (scope, self.selected) {
            (MoveScope::Everything, _) => Target::everything(),
            (MoveScope::Hardways, _) => Target::matching(|bet| bet.kind() == BetKind::Hardways),
            (MoveScope::Selected, Spot::Hops) => Target::Several(Spot::Hops.bets()),
            // Where odds lie on a come bet, moves reach them first.
            (MoveScope::Selected, spot @ Spot::Bet(own)) => {
                Target::One(spot.stakes(table).last().map_or(own, |&(bet, _)| bet))
            }
        }
    }

    fn first_amount(&self, target: Target) -> Result<Money, Message> {
        let Target::One(bet) = target else {
            return Err("Only a single bet can go back to its first amount".into());
        };
        let stake = self.seat.table().stake(bet);
        match self.seat.player.repeat.opening_stake(bet) {
            _ if stake.is_zero() => Err(Refusal::NotUp(bet).into()),
            Some(first) if first != stake => Ok(first),
            _ => Err(format!("{} is at its first amount", bet.label()).into()),
        }
    }

    /// Rounds the chip up to equal parts of whole dollars that each meet the minimum.
    fn split_total(&self, split: Split) -> Money {
        let least = self.seat.table().rules().minimum_on(Bet::Two).round_up(Money::dollars(1));
        self.chip.max(split.total_at(least)).round_up(split.total_at(Money::dollars(1)))
    }
}

/// The selected bet takes the odds if it can. A come box passes them to the bets that left it.
/// Otherwise they go behind the line bet, or behind the come bets if there is no line bet.
fn odds_target(table: &Table, spot: Spot) -> Target {
    let has_sent_any = |from| table.bets().any(|(bet, _)| bet != from && bet.origin() == from);
    match spot {
        Spot::Bet(own) if own.flat().is_some() || own.odds().is_some() && table.is_up(own) => {
            Target::One(own)
        }
        Spot::Bet(own) if has_sent_any(own) => Target::matching(|bet| bet.origin() == own),
        _ if table.is_up(Bet::DontPass) && !table.is_up(Bet::Pass) => Target::One(Bet::DontOdds),
        _ if !table.is_up(Bet::Pass) && table.bets().any(|(bet, _)| bet.has_travelled()) => {
            Target::matching(Bet::has_travelled)
        }
        _ => Target::One(Bet::Odds),
    }
}

fn call_on_or_off(table: &mut Table, bets: Target) -> Result<(), Refusal> {
    let callable: BetSet =
        bets.bets().iter().filter(|&bet| bet.is_callable() && table.is_up(bet)).collect();
    let turn_on = !callable.iter().any(|bet| table.is_working(bet));
    let call = if turn_on { Call::On } else { Call::Off };
    // A bet that is toggled back to the house's default follows the house again from then on.
    let is_taken_back = |&bet: &Bet| {
        ![Call::Auto, call].contains(&table.call_on(bet))
            && table.rules().works_by_default(bet, table.point()) == turn_on
    };
    let taken_back: BetSet = callable.iter().filter(is_taken_back).collect();
    table.order(bets, Order::Call(call))?;
    taken_back.iter().try_for_each(|bet| table.call(bet, Call::Auto))
}
