//! Compiles players' calls. The engine says what each stands for.

use super::moment::table_at;
use super::values::Check;
use super::{Compiler, Misfit};
use crate::engine::{self, Bet, BetSet, Command, Group, Money, Order, Point, Share, Target, Wins};
use crate::lab::strategy::code::{Effect, Size, Test, Unhashed};
use crate::lab::strategy::syntax::{Bets, Call, Operator, Settled, Value, Verb, Which};
use crate::words::uncapitalised;

impl Compiler<'_> {
    pub(super) fn call(&mut self, call: &Call) -> Result<(), Misfit> {
        match call {
            Call::Plain { command, started } => {
                let is_list =
                    matches!(command, Command::Order(..) | Command::Resize(Target::Each(_), _));
                for bet in started.iter().filter(|_| is_list) {
                    self.require_offered(BetSet::from_iter([bet]))?;
                }
                self.require_offered(*started)?;
                self.say(*command)
            }
            Call::Resize(bets, size) => self.for_bets(bets, |compiler, chosen| {
                compiler.resize(chosen, *size);
                Ok(())
            }),
            Call::Move(from, to) => {
                if let Which::Total(total) = *to {
                    self.require_offered(
                        Point::in_any_game(total).map(Bet::Place).into_iter().collect(),
                    )?;
                }
                let number = |which| self.plan.rules.point(self.total(which));
                match (number(*from), number(*to)) {
                    (Some(from), Some(to)) if from != to => self.say(Command::Move(from, to)),
                    _ => Ok(()),
                }
            }
            Call::Split { split, amount: Value::Number(cents), is_each } => {
                let amount = Money::from_cents((*cents).into());
                self.say(Command::Split(
                    *split,
                    if *is_each { split.total_at(amount) } else { amount },
                ))
            }
            Call::Split { split, amount, is_each } => {
                let parts = Value::Number(split.total_at(Money::dollars(1)).narrow());
                let total = if *is_each {
                    amount.clone().with(Operator::Times, parts.clone())
                } else {
                    amount.clone()
                };
                let total = self.formula(&total.with(Operator::RoundUp, parts));
                self.emit(Effect::Split(Unhashed(*split), total));
                Ok(())
            }
        }
    }

    fn resize(&mut self, bets: BetSet, size: engine::Size) {
        let applies = match size {
            engine::Size::PowerPress | engine::Size::Parlay => self.was_settled(bets, Settled::Won),
            _ => Check::Test(Test::Up(bets.iter().map(Bet::spot).collect())),
        };
        let target = match bets.iter().next() {
            Some(bet) if bets.len() == 1 => Target::One(bet),
            _ => Target::Several(bets),
        };
        if !matches!(applies, Check::Known(false)) {
            let past = self.jump_if(applies, false);
            self.emit(Effect::Command(Unhashed(Command::Resize(target, size))));
            self.land(&past);
        }
    }

    /// A total that fits whatever the point is refused now, and any other when its time comes.
    fn say(&mut self, command: Command) -> Result<(), Misfit> {
        let wins = Wins::default();
        if matches!(command, Command::Spread { .. } | Command::Split(..))
            && let Err(refusal) = self.moment.table.plain_moves(command, &wins)
        {
            let rules = &self.plan.rules;
            let mut tables =
                rules.points().iter().map(|&point| table_at(rules, Money::ZERO, Some(point)));
            if tables.all(|table| table.plain_moves(command, &wins).is_err()) {
                return Err(self.misfit(uncapitalised(&refusal.to_string())));
            }
        }
        self.emit(Effect::Command(Unhashed(command)));
        Ok(())
    }

    /// Gives each number of a group its share of plain dollars.
    pub(super) fn spread(
        &mut self,
        verb: Verb,
        bets: &Bets,
        group: Group,
        amount: Share,
    ) -> Result<(), Misfit> {
        let except_point = bets.except.contains(&Which::Point);
        let command = Command::Spread { group, amount, except_point };
        let Ok(shares) = self.moment.table.plain_moves(command, &Wins::default()) else {
            return self.say(command);
        };
        self.for_bets(bets, |compiler, chosen| {
            for &(place, order) in &shares {
                if let Order::Add(share) = order {
                    let on_number = chosen.iter().filter(|bet| bet.number() == place.number());
                    compiler.staking(verb, on_number.collect(), Size::AsWritten(share.narrow()));
                }
            }
            Ok(())
        })
    }
}
