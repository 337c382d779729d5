//! A strategy at the player's table: it makes the bets, or shows them and checks the player's.

use super::action::ChosenStrategy;
use crate::engine::{Bet, Money, Order, Refusal, Table, Target};
use crate::strategy::{LiveStrategy, Played, Scenario, TurnMove};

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
    pub(super) wanted: Table,
    /// For taking the turn again after a re-buy.
    pub(super) before_turn: LiveStrategy,
}

impl TableStrategy {
    pub(super) fn new(chosen: ChosenStrategy, table: &Table) -> anyhow::Result<Self> {
        let default = Scenario::usual(*table.rules());
        let unit =
            Scenario { unit: chosen.unit.unwrap_or(default.unit), ..default }.checked()?.unit;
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
    pub(super) fn fix(&self, difference: Difference, table: &mut Table) -> Result<(), Refusal> {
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
