//! A strategy at the player's table: it makes the bets, or shows them and checks the player's.

use super::{Spot, TableScreen};
use crate::app::{Context, LabRefusal, Message, ShownRoll};
use crate::engine::{Bet, Money, Order, Refusal, Table, Target};
use crate::strategy::{LiveStrategy, Played, Scenario, Strategy, TurnMove};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// The strategy makes the bets.
    Betting,
    /// The player does, after the strategy has shown them.
    Practice,
}

impl Mode {
    pub(in crate::app) fn other(self) -> Self {
        match self {
            Self::Betting => Self::Practice,
            Self::Practice => Self::Betting,
        }
    }
}

/// A strategy as it was asked for.
#[derive(Clone, Debug)]
pub(crate) struct ChosenStrategy {
    pub(crate) strategy: Strategy,
    pub(crate) text: String,
    /// `None` takes the usual one for the table.
    pub(crate) unit: Option<Money>,
    pub(crate) mode: Mode,
}

/// A move of a strategy, made or refused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StrategyMove {
    /// `None` if a bet came down because betting stopped.
    pub(crate) line: Option<usize>,
    pub(crate) bet: Bet,
    pub(crate) order: Order,
    pub(crate) refusal: Option<Refusal>,
    /// What is on the bet afterwards.
    pub(crate) stake: Money,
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
    pub(crate) chosen: ChosenStrategy,
    pub(crate) unit: Money,
    pub(crate) live: LiveStrategy,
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
    before_turn: LiveStrategy,
}

impl TableStrategy {
    fn new(chosen: ChosenStrategy, table: &Table) -> anyhow::Result<Self> {
        let usual = Scenario::usual(*table.rules());
        let unit = Scenario { unit: chosen.unit.unwrap_or(usual.unit), ..usual }.checked()?.unit;
        let live = LiveStrategy::new(&chosen.strategy, table, unit)?;
        Ok(Self {
            chosen,
            unit,
            before_turn: live.clone(),
            live,
            played: Played::default(),
            strayed: Vec::new(),
            rolls: 0,
            faithful_rolls: 0,
            wanted: table.clone(),
        })
    }

    pub(crate) fn moves(&self) -> Vec<StrategyMove> {
        let mut moves = Vec::new();
        for (made, &stake) in self.played.moves.iter().zip(&self.played.stakes) {
            let TurnMove { line, bet, order, refusal } = *made;
            moves.push(StrategyMove { line: Some(line), bet, order, refusal, stake });
        }
        moves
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

impl TableScreen {
    /// What the player has still to do, in practice.
    pub(crate) fn bets_to_place(&self) -> Vec<Difference> {
        match &self.strategy {
            Some(playing) if playing.chosen.mode == Mode::Practice => {
                playing.differences(self.seat.table())
            }
            _ => Vec::new(),
        }
    }

    /// In practice, a chip or full odds that would pass the amount that is asked for stops at it.
    pub(super) fn stop_at_practised_amounts(&self, after: &mut Table) {
        for Difference { bet, yours, wanted, .. } in self.bets_to_place() {
            let excess = after.stake(bet) - wanted;
            if yours < wanted && excess > Money::ZERO {
                after.order(Target::One(bet), Order::Reduce(excess)).ok();
            }
        }
    }

    pub(in crate::app) fn start_strategy(&mut self, chosen: ChosenStrategy, context: &mut Context) {
        self.begin(chosen, context);
        self.seat.save(context);
    }

    pub(super) fn stop_strategy(&mut self, context: &mut Context) {
        let practised =
            self.strategy.take().filter(|playing| playing.chosen.mode == Mode::Practice);
        context.tell(match practised {
            Some(playing) if playing.rolls > 0 => {
                Message::PracticeOver { right: playing.faithful_rolls, rolls: playing.rolls }
            }
            _ => Message::StrategyStopped,
        });
    }

    pub(super) fn place_for_me(&mut self, context: &mut Context) {
        let Some(playing) = &self.strategy else {
            return;
        };
        let mut table = self.seat.table().clone();
        let mut differences = playing.differences(&table);
        // What comes down pays for what goes up, and odds need their flat bet.
        differences.sort_by_key(|each| (each.wanted > each.yours, each.bet.flat().is_some()));
        for difference in differences {
            if let Err(refusal) = playing.mend(difference, &mut table) {
                context.tell(refusal);
            }
        }
        self.commit(table, self.seat.player.repeat.clone(), context);
    }

    pub(super) fn before_strategy_roll(&mut self) {
        if let Some(playing) = &mut self.strategy {
            playing.strayed = playing.differences(self.seat.table());
            playing.rolls += 1;
            playing.faithful_rolls += u64::from(playing.strayed.is_empty());
        }
    }

    /// The caller saves.
    pub(super) fn after_strategy_roll(&mut self, throw: &ShownRoll, context: &mut Context) {
        let Some(playing) = &mut self.strategy else {
            return;
        };
        // Some strategies sit out a come-out on purpose.
        context.message.take_if(|message| *message == Message::NoLineBet);
        if playing.wanted.rules() == self.seat.table().rules() {
            playing.live.rolled(throw.rolled.roll, throw.point_before, &throw.rolled.events);
            self.give_turn(context);
        } else {
            let chosen = playing.chosen.clone();
            self.begin(chosen, context);
        }
    }

    /// A strategy that could afford nothing gets its turn again. The caller saves.
    pub(super) fn tell_strategy_of_rebuy(&mut self, amount: Money, context: &Context) {
        let Some(playing) = &mut self.strategy else {
            return;
        };
        playing.live.bought_in(amount);
        playing.before_turn.bought_in(amount);
        if playing.played.moves.iter().all(|made| made.refusal.is_some()) {
            playing.live = playing.before_turn.clone();
            self.give_turn(context);
        }
    }

    fn begin(&mut self, chosen: ChosenStrategy, context: &mut Context) {
        self.strategy = None;
        match TableStrategy::new(chosen, self.seat.table()) {
            Ok(playing) => self.strategy = Some(Box::new(playing)),
            Err(why) => {
                context.tell(LabRefusal::Other(format!("The strategy can't play here: {why:#}")));
            }
        }
        self.give_turn(context);
    }

    fn give_turn(&mut self, context: &Context) {
        let Some(playing) = &mut self.strategy else {
            return;
        };
        playing.before_turn = playing.live.clone();
        playing.wanted = self.seat.table().clone();
        playing.played = playing.live.take_turn(&mut playing.wanted);
        if playing.chosen.mode == Mode::Betting {
            let table = playing.wanted.clone();
            self.change(table, self.seat.player.repeat.clone(), context);
        } else if let Some(first) = self.bets_to_place().first() {
            self.selected = Spot::of(first.bet);
        }
    }
}
