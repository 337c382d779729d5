//! Compiles the actions that the engine works out, all or none, as it does at the table.

use super::conditions::Check;
use super::stakes::{Scope, rounded_size};
use super::{Compiler, table_at};
use crate::engine::{Bet, BetSet, Command, Money, Order, Point, Split, Target};
use crate::language::syntax::{
    Amount, BetName, Bets, Division, NumberRef, Operator, Settled, Stake, Value, Verb,
};
use crate::strategy::StrategyError;
use crate::strategy::code::{OperationKind, StakeSize, Test, Unhashed};
use crate::text::uncapitalised;

impl Compiler<'_> {
    /// Compiles a half press, a power press or a parlay.
    pub(super) fn resize(&mut self, bets: &Bets, size: Order) {
        let needs_winner = matches!(size, Order::PowerPress | Order::Parlay);
        let compile = |compiler: &mut Self, chosen: BetSet| {
            let applies = match needs_winner {
                true => compiler.was_settled(chosen, Settled::Won),
                false => Check::Test(Test::Up(chosen.iter().map(Bet::spot).collect())),
            };
            let target = match chosen.iter().next() {
                Some(bet) if chosen.len() == 1 => Target::One(bet),
                _ => Target::Several(chosen),
            };
            let resize = OperationKind::Command(Unhashed(Command::Order(target, size)));
            compiler.only_if(applies, |compiler| compiler.emit(resize));
        };
        if needs_winner && bets.name == BetName::Winners {
            return compile(self, self.select(bets));
        }
        self.for_bets(bets, Scope::BetsUp, compile);
    }

    pub(super) fn move_bet(&mut self, from: NumberRef, to: NumberRef) -> Result<(), StrategyError> {
        if let NumberRef::Fixed(number) = to {
            self.require_any(BetSet::from_iter([Bet::Place(number)]))?;
        }
        let from = self.scenario.rules.point(self.total(from));
        let to = self.scenario.rules.point(self.total(to));
        match (from, to) {
            (Some(from), Some(to)) if from != to => self.command(Command::Move(from, to)),
            _ => Ok(()),
        }
    }

    /// Compiles a stake that several bets share, and tells whether it was one.
    pub(super) fn shared_stake(&mut self, stake: &Stake) -> Result<bool, StrategyError> {
        let chosen = self.select(&stake.bets);
        let is_whole_call = matches!(stake.verb, Verb::Add | Verb::Make);
        let spread = stake.spread(stake.verb == Verb::Make, &self.context());
        let split = stake.split(chosen);
        let command = match (&stake.amount, spread) {
            _ if chosen.is_empty() => return Ok(true),
            (_, Some(spread)) => spread,
            (amount, _) if matches!(stake.bets.name, BetName::Split(_)) => {
                return self.split(split, amount, stake.division).map(|()| true);
            }
            (&Amount::Dollars(total), _) if stake.division != Division::Each => {
                Command::Split(split, total)
            }
            (Amount::Value(total), _) if stake.division != Division::Each => {
                self.share_value(stake.verb, split, total);
                return Ok(true);
            }
            (&Amount::Dollars(each), _)
                if stake.verb == Verb::Add && stake.bets.numbers().len() > 1 =>
            {
                let target = match stake.bets.name {
                    BetName::Numbers(_) => Target::Numbers(
                        chosen.iter().filter_map(Bet::number).map(Point::total).collect(),
                    ),
                    _ => Target::Each(chosen),
                };
                Command::Order(target, Order::Add(each))
            }
            _ => return Ok(false),
        };
        match self.situation.table.plain_moves(command, &[]) {
            Ok(shares) if !is_whole_call => self.stake_shares(stake, &shares),
            // What the point or the roll leaves out may differ next time, and the total then divide.
            _ if !stake.bets.is_fixed() => self.emit(OperationKind::Command(Unhashed(command))),
            _ => self.command(command)?,
        }
        Ok(true)
    }

    /// Gives each bet its share of plain dollars. A buy takes the share of its place bet.
    fn stake_shares(&mut self, stake: &Stake, shares: &[(Bet, Order)]) {
        self.for_bets(&stake.bets, Scope::of(stake.verb), |compiler, chosen| {
            for &(sharer, order) in shares {
                if let Order::Add(share) = order {
                    let bought = sharer.number().map(Bet::Buy);
                    let bets = chosen.iter().filter(|&bet| bet == sharer || Some(bet) == bought);
                    compiler.staking(
                        stake.verb,
                        bets.collect(),
                        StakeSize::AsWritten(share.narrow()),
                    );
                }
            }
        });
    }

    /// Each bet's share of a value is rounded up by itself.
    fn share_value(&mut self, verb: Verb, split: Split, total: &Value) {
        for (bet, count) in split.parts() {
            let share = total
                .clone()
                .with(Operator::Times, Value::whole(count))
                .with(Operator::Over, part_count(split));
            self.staking(verb, BetSet::from_iter([bet]), rounded_size(self.formula(&share)));
        }
    }

    /// Plain dollars must divide, as at the table. Any other value is rounded up until it does.
    /// These bets last one roll, so to keep them is to make them.
    fn split(
        &mut self,
        split: Split,
        amount: &Amount,
        division: Division,
    ) -> Result<(), StrategyError> {
        let is_each = division == Division::Each;
        match amount {
            &Amount::Dollars(dollars) => {
                let total = if is_each { split.total_at(dollars) } else { dollars };
                return self.command(Command::Split(split, total));
            }
            Amount::Value(value) => {
                let total = if is_each {
                    value.clone().with(Operator::Times, part_count(split))
                } else {
                    value.clone()
                };
                let total = self.formula(&total.with(Operator::RoundUp, part_count(split)));
                self.emit(OperationKind::Split(Unhashed(split), total));
            }
            // The parser lets no other amount be shared.
            _ => {}
        }
        Ok(())
    }

    /// A total that divides at no point is refused now, and any other when its time comes.
    pub(super) fn command(&mut self, command: Command) -> Result<(), StrategyError> {
        if matches!(command, Command::Spread { .. } | Command::Split(..))
            && let Err(refusal) = self.situation.table.plain_moves(command, &[])
            && !self.divides_at_some_point(command)
        {
            return Err(self.error(uncapitalised(&refusal.to_string())));
        }
        self.emit(OperationKind::Command(Unhashed(command)));
        Ok(())
    }

    fn divides_at_some_point(&self, command: Command) -> bool {
        let rules = &self.scenario.rules;
        rules.points().iter().any(|&point| {
            let table = table_at(rules, Money::ZERO, Some(point));
            table.plain_moves(command, &[]).is_ok()
        })
    }
}

fn part_count(split: Split) -> Value {
    Value::whole(split.parts().iter().map(|(_, count)| count).sum())
}
