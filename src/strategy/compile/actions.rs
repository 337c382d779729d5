//! Compiles the statements that make, change, call or take down bets.

use super::compiler::Compiler;
use crate::engine::{Bet, BetSet, Command, Division, Money, Order, Point, Split, Target};
use crate::language::syntax::{
    Action, Amount, BetName, Bets, NumberRef, Operator, Stake, Value, Verb,
};
use crate::strategy::check::odds_among;
use crate::strategy::code::{Expression, Filter, Operation, Selection, StakeSize};
use crate::strategy::error::StrategyError;
use crate::strategy::fast::KeptBet;
use crate::strategy::fraction::Fraction;
use crate::strategy::ranges::Untracked;
use crate::strategy::situation::empty_table;
use crate::text::uncapitalised;

impl Compiler<'_> {
    pub(super) fn action(&mut self, action: &Action) -> Result<(), StrategyError> {
        match action {
            Action::Stake(stake) => self.stake(stake)?,
            Action::FullOdds(bets) => {
                self.require_any(odds_among(bets.candidates()))?;
                self.emit_on(bets, self.select(bets), Operation::FullOdds);
            }
            Action::Press(bets, press) => self.press(bets, *press),
            Action::Down(bets) => {
                let spots = self.select_to_change(bets).iter().map(Bet::spot).collect();
                let is_group = !bets.is_single();
                self.emit_on(bets, spots, |selection| Operation::Down { selection, is_group });
            }
            Action::Call(bets, call) => {
                let callable = self.select_to_change(bets).iter().filter(|bet| bet.is_callable());
                self.emit_on(bets, callable.collect(), |it| Operation::Call(it, *call));
            }
            Action::Move(from, to) => self.move_bet(*from, *to)?,
            Action::SameBet => self.emit(Operation::Command(Command::SameBet)),
        }
        Ok(())
    }

    fn emit_on(&mut self, name: &Bets, chosen: BetSet, operation: impl Fn(Selection) -> Operation) {
        if let BetName::Numbers(_) = name.name {
            for bet in chosen.iter() {
                let bets = BetSet::from_iter([bet]);
                self.emit(operation(Selection { bets, filter: Filter::PlaceOrBuy }));
            }
        } else if !chosen.is_empty() {
            let filter = name.only.map_or(Filter::All, Filter::Settled);
            self.emit(operation(Selection { bets: chosen, filter }));
        }
    }

    fn emit_stake(&mut self, name: &Bets, chosen: BetSet, verb: Verb, size: &StakeSize) {
        // `keep` waits for its time, where any other verb would be refused.
        let bets = if verb == Verb::Keep { chosen.and(self.situation.timely_bets) } else { chosen };
        let has_filter = name.only.is_some() || matches!(name.name, BetName::Numbers(_));
        let kept = |bet| KeptBet::new(self.span.line, bet, size);
        if verb == Verb::Keep
            && !has_filter
            && let Some(kept) = bets.iter().map(kept).collect()
        {
            return self.keep(kept);
        }
        self.emit_on(name, bets, |selection| Operation::Stake(selection, verb, size.clone()));
    }

    fn select_to_change(&self, bets: &Bets) -> BetSet {
        bets.select_to_change(&self.context()).and(self.situation.offered_bets)
    }

    fn select_for(&self, stake: &Stake) -> BetSet {
        if stake.verb.starts_bet() {
            self.select(&stake.bets)
        } else {
            self.select_to_change(&stake.bets)
        }
    }

    fn press(&mut self, name: &Bets, press: Order) {
        let bets = self.select_to_change(name);
        let operation = |selection| Operation::Press(selection, press);
        match press {
            Order::FullPress => self.emit_stake(name, bets, Verb::Press, &StakeSize::Current),
            // The engine finds the winners itself, and puts back those that came down.
            Order::PowerPress | Order::Parlay if name.name == BetName::Winners => {
                self.emit(operation(Selection { bets, filter: Filter::All }));
            }
            _ => self.emit_on(name, bets, operation),
        }
    }

    fn move_bet(&mut self, from: NumberRef, to: NumberRef) -> Result<(), StrategyError> {
        if let NumberRef::Fixed(number) = to {
            self.require_any(BetSet::from_iter([Bet::Place(number)]))?;
        }
        let point = |number| self.scenario.rules.point(self.total(number));
        if let (Some(from), Some(to)) = (point(from), point(to))
            && from != to
        {
            self.emit(Operation::Command(Command::Move(from, to)));
        }
        Ok(())
    }

    fn stake(&mut self, stake: &Stake) -> Result<(), StrategyError> {
        self.require_offered(stake)?;
        let chosen = self.select(&stake.bets);
        if chosen.is_empty() {
            return Ok(());
        }
        let split = stake.split(chosen);
        if let BetName::Split(_) = stake.bets.name {
            return self.one_roll_split(split, stake);
        }
        if let Some(command) = self.group_command(stake, chosen) {
            return self.group_stake(stake, command);
        }
        let size = match &stake.amount {
            Amount::Value(total) if stake.division != Division::Each => {
                self.share_value(stake.verb, split, total);
                return Ok(());
            }
            Amount::Dollars(amount) => StakeSize::AsWritten(amount.narrow()),
            Amount::Value(value) => self.value_size(value),
            Amount::Times(value) => StakeSize::TimesFlatBet(self.expression(value)),
            Amount::Max => StakeSize::MaxOdds,
            Amount::Multiple(multiple) => StakeSize::Ladder(*multiple),
            Amount::ToWin(value) => StakeSize::ToWin(self.expression(value)),
        };
        self.emit_stake(&stake.bets, self.select_for(stake), stake.verb, &size);
        Ok(())
    }

    fn value_size(&self, value: &Value) -> StakeSize {
        match self.expression(value) {
            Expression::Constant(amount) => StakeSize::Constant(amount.hundredths()),
            other => cash_factor(&other).map_or(StakeSize::Value(other), StakeSize::TimesCash),
        }
    }

    /// Gives the engine's command for plain dollars on several bets, such as `66 inside`.
    fn group_command(&self, stake: &Stake, chosen: BetSet) -> Option<Command> {
        let Amount::Dollars(dollars) = stake.amount else { return None };
        if let Some(spread) = stake.spread(stake.verb == Verb::Make, &self.context()) {
            return Some(spread);
        }
        if stake.division != Division::Each {
            return Some(Command::Split(stake.split(chosen), dollars));
        }
        let numbers = chosen.iter().filter_map(Bet::number).map(Point::total);
        let target = match stake.bets.name {
            BetName::Numbers(_) => Target::Numbers(numbers.collect()),
            _ => Target::Each(chosen),
        };
        let adds_to_several = stake.verb == Verb::Add && stake.bets.name.numbers().len() > 1;
        adds_to_several.then_some(Command::Order(target, Order::Add(dollars)))
    }

    /// A group is bet whole or not at all, but it is kept, pressed or lowered bet by bet.
    fn group_stake(&mut self, stake: &Stake, command: Command) -> Result<(), StrategyError> {
        match self.situation.table.plain_moves(command, &[]) {
            Ok(shares) if !matches!(stake.verb, Verb::Add | Verb::Make) => {
                let chosen = self.select_for(stake);
                for (bet, order) in shares {
                    let Order::Add(share) = order else { continue };
                    // A buy takes the share of its place bet.
                    let sharers = bet.number().map(Bet::Buy).into_iter().chain([bet]).collect();
                    let size = StakeSize::AsWritten(share.narrow());
                    self.emit_stake(&stake.bets, chosen.and(sharers), stake.verb, &size);
                }
            }
            // The total may divide once the point or the roll leaves out another number.
            _ if !stake.bets.is_fixed() => self.emit(Operation::Command(command)),
            _ => self.dividing_command(command)?,
        }
        Ok(())
    }

    /// Each bet's share of a value is rounded up by itself.
    fn share_value(&mut self, verb: Verb, split: Split, total: &Value) {
        for (bet, count) in split.parts() {
            let share = total.clone().with(Operator::Times, Value::whole(count));
            let size = self.value_size(&share.with(Operator::Over, part_count(split)));
            self.emit_stake(&Bets::named(BetName::One(bet)), BetSet::from_iter([bet]), verb, &size);
        }
    }

    /// Plain dollars must divide, as at the table. Any other value is rounded up until it does.
    /// These bets last one roll, so to keep them is to make them.
    fn one_roll_split(&mut self, split: Split, stake: &Stake) -> Result<(), StrategyError> {
        let is_each = stake.division == Division::Each;
        match &stake.amount {
            &Amount::Dollars(dollars) => {
                let total = if is_each { split.total_at(dollars) } else { dollars };
                self.dividing_command(Command::Split(split, total))?;
            }
            Amount::Value(value) => {
                let factor = if is_each { part_count(split) } else { Value::whole(1) };
                let total = value.clone().with(Operator::Times, factor);
                let total = total.with(Operator::RoundUp, part_count(split));
                self.emit(Operation::Split(split, self.expression(&total)));
            }
            // The parser lets no other amount be shared.
            _ => {}
        }
        Ok(())
    }

    /// A total that divides at no point is refused now, and any other when its time comes.
    fn dividing_command(&mut self, command: Command) -> Result<(), StrategyError> {
        let rules = &self.scenario.rules;
        let divides_at = |&point: &Point| {
            empty_table(rules, Money::ZERO, Some(point)).plain_moves(command, &[]).is_ok()
        };
        if let Err(refusal) = self.situation.table.plain_moves(command, &[])
            && !rules.points().iter().any(divides_at)
        {
            return Err(self.error(uncapitalised(&refusal.to_string())));
        }
        self.emit(Operation::Command(command));
        Ok(())
    }

    /// A line that lists its numbers needs all of them, and a group needs only one.
    fn require_offered(&self, Stake { verb, bets, .. }: &Stake) -> Result<(), StrategyError> {
        if !verb.starts_bet() {
            return Ok(());
        }
        if bets.name.numbers().len() > 1 && bets.is_fixed() {
            let mut listed = bets.candidates().iter();
            return listed.try_for_each(|bet| self.require_any(BetSet::from_iter([bet])));
        }
        self.require_any(bets.candidates())
    }

    fn require_any(&self, bets: BetSet) -> Result<(), StrategyError> {
        let is_offered = !bets.and(self.situation.offered_bets).is_empty();
        let Some(first) = bets.iter().next().filter(|_| !is_offered) else {
            return Ok(());
        };
        let name = if bets.len() > 1 { first.word().to_owned() } else { first.to_string() };
        let reason = if self.scenario.rules.is_crapless() {
            "a crapless table doesn't offer"
        } else {
            "this table doesn't offer; try `--rules crapless`"
        };
        Err(self.error(format!("this line needs `{name}`, which {reason}")))
    }
}

/// Finds the factor in `cash / 20`, `cash * 0.05` or `5% of cash`.
fn cash_factor(expression: &Expression) -> Option<Fraction> {
    let Expression::Chain(first, rest) = expression else { return None };
    match (&**first, &**rest) {
        (Expression::Cash, [(Operator::Times, Expression::Constant(factor))])
        | (Expression::Constant(factor), [(Operator::Times, Expression::Cash)]) => Some(*factor),
        (Expression::Cash, [(Operator::Over, Expression::Constant(divisor))]) => {
            let inverse = Fraction::from_count(1).apply(Operator::Over, *divisor, &mut Untracked);
            inverse.ok().map(Fraction::in_lowest_terms)
        }
        _ => None,
    }
}

fn part_count(split: Split) -> Value {
    Value::whole(split.parts().iter().map(|(_, count)| count).sum())
}
