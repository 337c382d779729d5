//! Compiles players' calls. The engine says what each stands for.

use super::conditions::Check;
use super::{Compiler, table_at};
use crate::engine::{
    Bet, BetSet, Command, Group, Money, Order, Point, Share, Size, Split, Target, Wins,
};
use crate::lab::strategy::StrategyError;
use crate::lab::strategy::code::{OperationKind, StakeSize, Test, Unhashed};
use crate::lab::strategy::syntax::{Bets, Operator, PlayerCall, Settled, Value, Verb, Which};
use crate::words::uncapitalised;

impl Compiler<'_> {
    pub(super) fn call(&mut self, call: &PlayerCall) -> Result<(), StrategyError> {
        match call {
            PlayerCall::Plain { command, started } => {
                if matches!(command, Command::Order(..) | Command::Resize(Target::Each(_), _)) {
                    self.require_all(*started)?;
                }
                self.require_any(*started)?;
                self.command(*command)
            }
            PlayerCall::Resize(bets, size) => {
                self.for_bets(bets, |compiler, chosen| compiler.resize(chosen, *size));
                Ok(())
            }
            PlayerCall::Move(from, to) => self.move_bet(*from, *to),
            PlayerCall::Split(split, total) => self.split(*split, total),
        }
    }

    fn resize(&mut self, bets: BetSet, size: Size) {
        let applies = match size {
            Size::PowerPress | Size::Parlay => self.was_settled(bets, Settled::Won),
            _ => Check::Test(Test::Up(bets.iter().map(Bet::spot).collect())),
        };
        let target = match bets.iter().next() {
            Some(bet) if bets.len() == 1 => Target::One(bet),
            _ => Target::Several(bets),
        };
        let resize = OperationKind::Command(Unhashed(Command::Resize(target, size)));
        self.only_if(applies, |compiler| compiler.emit(resize));
    }

    fn move_bet(&mut self, from: Which, to: Which) -> Result<(), StrategyError> {
        if let Which::Total(total) = to
            && let Some(number) = Point::in_any_game(total)
        {
            self.require_any(BetSet::from_iter([Bet::Place(number)]))?;
        }
        let from = self.plan.rules.point(self.total(from));
        let to = self.plan.rules.point(self.total(to));
        match (from, to) {
            (Some(from), Some(to)) if from != to => self.command(Command::Move(from, to)),
            _ => Ok(()),
        }
    }

    /// Plain dollars must divide, as at the table. Any other value is rounded up until it does.
    fn split(&mut self, split: Split, total: &Value) -> Result<(), StrategyError> {
        if let Value::Number(cents) = *total {
            return self.command(Command::Split(split, Money::from_cents(cents.into())));
        }
        let dollar_on_each = Value::Number(split.total_at(Money::dollars(1)).narrow());
        let total = self.formula(&total.clone().with(Operator::RoundUp, dollar_on_each));
        self.emit(OperationKind::Split(Unhashed(split), total));
        Ok(())
    }

    /// A total that divides at no point is refused now, and any other when its time comes.
    fn command(&mut self, command: Command) -> Result<(), StrategyError> {
        if matches!(command, Command::Spread { .. } | Command::Split(..))
            && let Err(refusal) = self.situation.table.plain_moves(command, &Wins::default())
            && !self.divides_at_some_point(command)
        {
            return Err(self.error(uncapitalised(&refusal.to_string())));
        }
        self.emit(OperationKind::Command(Unhashed(command)));
        Ok(())
    }

    fn divides_at_some_point(&self, command: Command) -> bool {
        let rules = &self.plan.rules;
        rules.points().iter().any(|&point| {
            let table = table_at(rules, Money::ZERO, Some(point));
            table.plain_moves(command, &Wins::default()).is_ok()
        })
    }

    /// Gives each number of a group its share of plain dollars.
    pub(super) fn spread(
        &mut self,
        verb: Verb,
        bets: &Bets,
        group: Group,
        amount: Share,
    ) -> Result<(), StrategyError> {
        let except_point = bets.except.contains(&Which::Point);
        let command = Command::Spread { group, amount, except_point };
        let Ok(shares) = self.situation.table.plain_moves(command, &Wins::default()) else {
            return self.command(command);
        };
        self.for_bets(bets, |compiler, chosen| {
            for &(place_bet, order) in &shares {
                if let Order::Add(share) = order {
                    let on_number = chosen.iter().filter(|bet| bet.number() == place_bet.number());
                    compiler.staking(
                        verb,
                        on_number.collect(),
                        StakeSize::AsWritten(share.narrow()),
                    );
                }
            }
        });
        Ok(())
    }
}
