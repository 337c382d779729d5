//! Works out which bets an action means, and what it asks of the engine at a live table.

use super::syntax::{
    Action, Amount, BetName, Bets, Division, Family, NumberRef, OpenGame, Stake, Verb,
};
use crate::engine::{
    Bet, BetSet, Command, Event, Money, Order, Point, Refusal, Rules, Snapshot, Split, Table,
    Target, Totals,
};

/// What `point`, `roll`, a loop's number and `odds` stand for at one moment.
#[derive(Clone, Copy, Default)]
pub(crate) struct Context {
    pub(crate) point: Option<Point>,
    /// It is 0 before the first roll.
    pub(crate) roll: u8,
    pub(crate) loop_number: u8,
    /// The bets that the player makes, which say on which side `odds` go.
    pub(crate) own_bets: BetSet,
}

impl Context {
    /// Gives 0 if there is no such number now.
    pub(crate) fn total(&self, number: NumberRef) -> u8 {
        match number {
            NumberRef::Fixed(number) => number.total(),
            NumberRef::Point => self.point.map_or(0, Point::total),
            NumberRef::Roll => self.roll,
            NumberRef::Loop => self.loop_number,
        }
    }

    pub(crate) fn totals(&self, numbers: &[NumberRef]) -> Totals {
        numbers.iter().map(|&number| self.total(number)).filter(|&total| total != 0).collect()
    }

    fn line_odds(&self) -> Bet {
        let is_laid = self.own_bets.contains(Bet::DontPass) && !self.own_bets.contains(Bet::Pass);
        if is_laid { Bet::DontOdds } else { Bet::Odds }
    }
}

impl Bets {
    pub(crate) fn named(name: BetName) -> Self {
        Self { name, except: Vec::new(), only: None }
    }

    /// Gives every bet that it can ever stand for. A bare number counts as its place bet.
    pub(crate) fn candidates(&self) -> BetSet {
        let on_listed = |family: Family, numbers: &[NumberRef]| {
            let bets_on = |number: &NumberRef| match number {
                NumberRef::Fixed(number) => BetSet::from_iter([family.on(*number)]),
                _ => family.bets(),
            };
            numbers.iter().map(bets_on).fold(BetSet::default(), BetSet::or)
        };
        match &self.name {
            BetName::One(bet) => BetSet::from_iter([*bet]),
            BetName::LineOdds => BetSet::from_iter([Bet::Odds, Bet::DontOdds]),
            BetName::Numbered(family, numbers) => on_listed(*family, numbers),
            BetName::Numbers(numbers) => on_listed(Family::Place, numbers),
            BetName::Group(family, group) | BetName::AnyIn(family, group) => {
                on_totals(family.bets(), group.totals())
            }
            BetName::Each(family) | BetName::Any(family) => family.bets(),
            BetName::Plural(family) => {
                family.bets().iter().chain(family.without_number()).collect()
            }
            BetName::Split(split) => split.parts().into_iter().map(|(bet, _)| bet).collect(),
            BetName::AllTallSmall => BetSet::from_iter([Bet::Small, Bet::Tall, Bet::All]),
            BetName::Winners | BetName::Everything => Target::everything().bets(),
        }
    }

    /// Gives the bets that it stands for now.
    pub(crate) fn select(&self, context: &Context) -> BetSet {
        let named = match &self.name {
            BetName::LineOdds => BetSet::from_iter([context.line_odds()]),
            BetName::Numbered(_, numbers) | BetName::Numbers(numbers) => {
                on_totals(self.candidates(), context.totals(numbers))
            }
            _ => self.candidates(),
        };
        let excepted = on_totals(named, context.totals(&self.except));
        named.iter().filter(|&bet| !excepted.contains(bet)).collect()
    }

    /// For changing bets that are up, a group takes in the buys on its numbers.
    pub(crate) fn select_to_change(&self, context: &Context) -> BetSet {
        let selected = self.select(context);
        if !matches!(self.name, BetName::Group(Family::Place, _)) {
            return selected;
        }
        selected.or(selected.iter().filter_map(Bet::number).map(Bet::Buy).collect())
    }

    pub(crate) fn is_fixed(&self) -> bool {
        let mut numbers = self.name.numbers().iter().chain(&self.except);
        numbers.all(|number| matches!(number, NumberRef::Fixed(_)))
    }

    pub(crate) fn is_single(&self) -> bool {
        matches!(self.name, BetName::One(_) | BetName::LineOdds) || self.name.numbers().len() == 1
    }
}

fn on_totals(bets: BetSet, totals: Totals) -> BetSet {
    let is_on_one = |bet: &Bet| bet.number().is_some_and(|number| totals.contains(number.total()));
    bets.iter().filter(is_on_one).collect()
}

impl Stake {
    /// Gives the engine's call for plain dollars on `inside`, `outside` or `across`.
    pub(crate) fn spread(&self, sets_total: bool, context: &Context) -> Option<Command> {
        let (&BetName::Group(Family::Place, group), &Amount::Dollars(amount)) =
            (&self.bets.name, &self.amount)
        else {
            return None;
        };
        let except = context.totals(&self.bets.except);
        Some(Command::Spread { group, amount, division: self.division, except, sets_total })
    }

    pub(crate) fn split(&self, selected: BetSet) -> Split {
        match self.bets.name {
            BetName::Split(split) => split,
            _ => Split::Among(selected),
        }
    }
}

impl OpenGame {
    /// Checks the game as a save is checked, and pays for its bets from the balance.
    pub(crate) fn table(&self, rules: Rules, balance: Money) -> Result<Table, String> {
        let Self { point, shooter, progress, bets } = self.clone();
        let snapshot = Snapshot { rules, cash: Money::ZERO, point, shooter, progress, bets };
        let mut table = snapshot.restore()?;
        let needed = table.on_table();
        if needed > balance {
            return Err(Refusal::NotEnoughCash { needed, cash: balance }.to_string());
        }
        table.buy_in(balance - needed);
        Ok(table)
    }
}

impl Action {
    /// Does all of it or none.
    pub(crate) fn carry_out(&self, table: &mut Table, last_roll: &[Event]) -> Result<(), Refusal> {
        let own_bets = table.layout().up();
        let context = Context { point: table.point(), own_bets, ..Context::default() };
        let command = Dealer { table, last_roll, context }.command(self)?;
        table.carry_out(command, last_roll)
    }
}

struct Dealer<'a> {
    table: &'a Table,
    last_roll: &'a [Event],
    context: Context,
}

impl Dealer<'_> {
    fn command(&self, action: &Action) -> Result<Command, Refusal> {
        let order = |bets, order| Ok(Command::Order(self.target(bets)?, order));
        match action {
            Action::Stake(stake) => self.stake(stake),
            Action::FullOdds(bets) => order(bets, Order::FullOdds),
            Action::Down(bets) => order(bets, Order::Down),
            Action::Call(bets, call) => order(bets, Order::Call(*call)),
            Action::Press(bets, press) => self.press(bets, *press),
            Action::Move(from, to) => Ok(Command::Move(self.number(*from)?, self.number(*to)?)),
            Action::SameBet => Ok(Command::SameBet),
        }
    }

    fn press(&self, bets: &Bets, press: Order) -> Result<Command, Refusal> {
        let target = match (&bets.name, press) {
            // These put back a winner that came down.
            (BetName::Winners, Order::PowerPress | Order::Parlay) => Target::everything(),
            _ => self.target(bets)?,
        };
        // A group is pressed whole or not at all, where `each place` goes as far as the cash does.
        let is_whole = matches!(bets.name, BetName::Group(..) | BetName::Winners);
        let order = if press == Order::FullPress && !is_whole { Order::Press } else { press };
        Ok(Command::Order(target, order))
    }

    fn stake(&self, stake: &Stake) -> Result<Command, Refusal> {
        let sets_total = matches!(stake.verb, Verb::Make | Verb::PressTo | Verb::Regress);
        if let Some(spread) = stake.spread(sets_total, &self.context) {
            return Ok(spread);
        }
        let target = match stake.bets.name {
            BetName::Group(..) if stake.verb.starts_bet() => {
                Target::Each(self.offered(&stake.bets))
            }
            _ => self.target(&stake.bets)?,
        };
        let order = |order| Command::Order(target, order);
        Ok(match (&stake.amount, stake.verb) {
            (&Amount::Dollars(total), _) if stake.division != Division::Each => {
                let bets = match target {
                    Target::Several(_) => self.offered(&stake.bets),
                    _ => target.bets_at(self.table).into_iter().collect(),
                };
                Command::Split(stake.split(bets), total)
            }
            (&Amount::Dollars(dollars), verb) => match (verb, &stake.bets.name) {
                (_, BetName::Split(split)) => Command::Split(*split, split.total_at(dollars)),
                (Verb::Add | Verb::Keep, _) => order(Order::Add(dollars)),
                (Verb::Reduce, _) => order(Order::Reduce(dollars)),
                (Verb::Make, _) => order(Order::SetTo(dollars)),
                (Verb::Press, _) => order(Order::PressBy(dollars)),
                (Verb::PressTo | Verb::Regress, _) => order(Order::RegressTo(dollars)),
            },
            (&Amount::Multiple(multiple), _) if sets_total => order(Order::SetOdds(multiple)),
            (&Amount::Multiple(multiple), _) => order(Order::AddOdds(multiple)),
            (Amount::ToWin(win), _) => {
                order(Order::AddToWin(win.as_dollars().unwrap_or(Money::ZERO)))
            }
            (Amount::Max, _) => order(Order::FullOdds),
            // The only value that the parser lets through at a table is the unit of a press.
            (Amount::Value(_) | Amount::Times(_), _) => order(Order::PressUnit),
        })
    }

    fn target(&self, bets: &Bets) -> Result<Target, Refusal> {
        let numbers: Result<Vec<_>, _> =
            bets.name.numbers().iter().map(|&n| self.number(n)).collect();
        let selected = bets.select_to_change(&self.context);
        Ok(match (&bets.name, &numbers?[..]) {
            (BetName::One(bet), _) => Target::One(*bet),
            (BetName::LineOdds, _) => Target::One(self.context.line_odds()),
            (BetName::Numbered(family, _), &[number]) => Target::One(family.on(number)),
            (BetName::Numbered(..) | BetName::AllTallSmall, _) => Target::Each(selected),
            (BetName::Numbers(_), _) => {
                Target::Numbers(selected.iter().filter_map(Bet::number).map(Point::total).collect())
            }
            (BetName::Winners, _) => {
                let won = self.last_roll.iter().filter_map(|event| event.winner()).collect();
                let winners = selected.and(won).and(self.context.own_bets);
                if winners.is_empty() {
                    return Err(Refusal::NoWinner);
                }
                Target::Several(winners)
            }
            _ => Target::Several(selected),
        })
    }

    fn offered(&self, bets: &Bets) -> BetSet {
        let selected = bets.select(&self.context);
        selected.iter().filter(|&bet| self.table.rules().offers(bet)).collect()
    }

    fn number(&self, number: NumberRef) -> Result<Point, Refusal> {
        Point::in_any_game(self.context.total(number)).ok_or(Refusal::NoPoint)
    }
}
