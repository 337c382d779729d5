//! A strategy at the player's table: it makes the bets, or shows them and checks the player's.

use super::{AtTable, Spot};
use crate::app::{Context, LabRefusal, Message, ShownRoll};
use crate::engine::{Bet, Money, Order, Refusal, Table, Target};
use crate::lab::strategy::{Move, Pilot, Played};
use crate::lab::{Plan, Strategy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// The strategy makes the bets.
    Betting,
    /// The player does, after the strategy has shown them.
    Practice,
}

/// A strategy as it was asked for.
#[derive(Clone, Debug)]
pub(crate) struct Engagement {
    pub(crate) strategy: Strategy,
    pub(crate) text: String,
    /// `None` takes the usual one for the table.
    pub(crate) unit: Option<Money>,
    pub(crate) mode: Mode,
}

/// A move of a strategy, made or refused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Made {
    /// `None` if a bet came down because betting stopped.
    pub(crate) line: Option<usize>,
    pub(crate) bet: Bet,
    pub(crate) order: Order,
    pub(crate) refusal: Option<Refusal>,
}

/// A bet that the player has one way, and the strategy another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Difference {
    pub(crate) bet: Bet,
    pub(crate) yours: Money,
    pub(crate) wanted: Money,
    /// With equal stakes, this is what differs.
    pub(crate) should_work: bool,
    /// The line that last moved the bet in this turn.
    pub(crate) line: Option<usize>,
}

pub(crate) struct TableStrategy {
    pub(crate) engagement: Engagement,
    pub(crate) unit: Money,
    pub(crate) pilot: Pilot,
    /// Its turn before the next roll.
    pub(crate) played: Played,
    /// Where the player strayed on the last roll.
    pub(crate) strayed: Vec<Difference>,
    pub(crate) rolls: u64,
    /// Those of the rolls on which the bets were just the strategy's.
    pub(crate) faithful_rolls: u64,
    /// The table as that turn left it.
    wanted: Table,
    /// For taking the turn again after a re-buy.
    before_turn: Pilot,
}

impl TableStrategy {
    fn new(engagement: Engagement, table: &Table) -> anyhow::Result<Self> {
        let usual = Plan::usual(*table.rules());
        let unit = Plan { unit: engagement.unit.unwrap_or(usual.unit), ..usual }.checked()?.unit;
        let pilot = Pilot::new(&engagement.strategy, table, unit)?;
        Ok(Self {
            engagement,
            unit,
            before_turn: pilot.clone(),
            pilot,
            played: Played::default(),
            strayed: Vec::new(),
            rolls: 0,
            faithful_rolls: 0,
            wanted: table.clone(),
        })
    }

    pub(crate) fn moves(&self) -> Vec<Made> {
        let made =
            |&Move { line, bet, order, refusal }| Made { line: Some(line), bet, order, refusal };
        self.played.moves.iter().map(made).collect()
    }

    pub(crate) fn differences(&self, table: &Table) -> Vec<Difference> {
        let mut differences = Vec::new();
        for bet in table.layout().up().or(self.wanted.layout().up()).iter() {
            let yours = table.stake(bet);
            let wanted = self.wanted.stake(bet);
            let should_work = self.wanted.is_working(bet);
            if yours != wanted || table.is_working(bet) != should_work {
                let mut moves = self.played.moves.iter().rev();
                let line = moves.find(|made| made.bet.spot() == bet).map(|made| made.line);
                differences.push(Difference { bet, yours, wanted, should_work, line });
            }
        }
        differences
    }

    /// Brings one bet into line.
    fn mend(&self, difference: Difference, table: &mut Table) -> Result<(), Refusal> {
        let Difference { bet, wanted, should_work, .. } = difference;
        let stake = table.stake(bet);
        if wanted > stake {
            // A put is made under another name than the one that it lies under.
            let made = self.played.moves.iter().find(|made| made.bet.spot() == bet);
            table.bet(made.map_or(bet, |made| made.bet), wanted - stake)?;
        } else if wanted < stake {
            let order = if wanted.is_zero() { Order::Down } else { Order::Reduce(stake - wanted) };
            table.order(Target::One(bet), order)?;
        }
        if table.is_up(bet) && table.is_working(bet) != should_work {
            table.call(bet, self.wanted.call_on(bet))?;
        }
        Ok(())
    }
}

impl AtTable {
    /// What the player has still to do, in practice.
    pub(crate) fn bets_to_place(&self) -> Vec<Difference> {
        let practised = self.strategy.as_ref().filter(|own| own.engagement.mode == Mode::Practice);
        practised.map(|own| own.differences(self.seat.table())).unwrap_or_default()
    }

    pub(in crate::app) fn start_strategy(&mut self, engagement: Engagement, context: &mut Context) {
        self.engage(engagement, context);
        self.seat.save(context);
    }

    pub(in crate::app) fn dismiss_strategy(&mut self, context: &mut Context) {
        self.strategy = None;
        context.tell(Message::Did("the strategy is dismissed; your bets stay up".to_owned()));
    }

    pub(in crate::app) fn place_for_me(&mut self, context: &mut Context) {
        let Some(own) = &self.strategy else {
            return;
        };
        let mut table = self.seat.table().clone();
        let mut differences = own.differences(&table);
        // What comes down pays for what goes up, and odds need their flat bet.
        differences.sort_by_key(|each| (each.wanted > each.yours, each.bet.flat().is_some()));
        for difference in differences {
            if let Err(refusal) = own.mend(difference, &mut table) {
                context.tell(refusal);
            }
        }
        self.commit(table, self.seat.player.repeat.clone(), context);
    }

    pub(super) fn before_strategy_roll(&mut self) {
        if let Some(own) = &mut self.strategy {
            own.strayed = own.differences(self.seat.table());
            own.rolls += 1;
            own.faithful_rolls += u64::from(own.strayed.is_empty());
        }
    }

    /// The caller saves.
    pub(super) fn after_strategy_roll(&mut self, throw: &ShownRoll, context: &mut Context) {
        let Some(own) = &mut self.strategy else {
            return;
        };
        // Some strategies sit out a come-out on purpose.
        context.message.take_if(|message| *message == Message::NoLineBet);
        if own.wanted.rules() == self.seat.table().rules() {
            own.pilot.rolled(throw.rolled.roll, throw.point_before, &throw.rolled.events);
            self.give_turn(context);
        } else {
            let engagement = own.engagement.clone();
            self.engage(engagement, context);
        }
    }

    /// A strategy that could afford nothing gets its turn again. The caller saves.
    pub(super) fn tell_strategy_of_rebuy(&mut self, amount: Money, context: &Context) {
        let Some(own) = &mut self.strategy else {
            return;
        };
        own.pilot.bought_in(amount);
        own.before_turn.bought_in(amount);
        if own.played.moves.iter().all(|made| made.refusal.is_some()) {
            own.pilot = own.before_turn.clone();
            self.give_turn(context);
        }
    }

    fn engage(&mut self, engagement: Engagement, context: &mut Context) {
        self.strategy = None;
        match TableStrategy::new(engagement, self.seat.table()) {
            Ok(own) => self.strategy = Some(Box::new(own)),
            Err(why) => {
                context.tell(LabRefusal::Other(format!("The strategy can't play here: {why:#}")));
            }
        }
        self.give_turn(context);
    }

    fn give_turn(&mut self, context: &Context) {
        let Some(own) = &mut self.strategy else {
            return;
        };
        own.before_turn = own.pilot.clone();
        own.wanted = self.seat.table().clone();
        own.played = own.pilot.take_turn(&mut own.wanted);
        if own.engagement.mode == Mode::Betting {
            let table = own.wanted.clone();
            self.change(table, self.seat.player.repeat.clone(), context);
        } else if let Some(first) = self.bets_to_place().first() {
            self.selected = Spot::of(first.bet);
        }
    }
}
