//! A strategy at the player's table: it makes the bets, or shows them and checks the player's.

use super::action::ChosenStrategy;
use crate::engine::{Bet, Money, Order, Refusal, Table, Target};
use crate::strategy::{LiveStrategy, Played, Scenario, TurnMove};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StrategyMove {
    /// This is `None` if a bet came down because betting stopped.
    pub(crate) line: Option<usize>,
    pub(crate) bet: Bet,
    pub(crate) order: Order,
    pub(crate) refusal: Option<Refusal>,
    /// This is the stake after the move.
    pub(crate) stake: Money,
}

/// The player has this bet one way, and the strategy wants it another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Difference {
    pub(crate) bet: Bet,
    pub(crate) yours: Money,
    pub(crate) wanted: Money,
    /// If the stakes are equal, this is what differs.
    pub(crate) should_work: bool,
    /// This line of the strategy last moved the bet in this turn.
    pub(crate) line: Option<usize>,
}

#[derive(Clone)]
pub(crate) struct TableStrategy {
    pub(crate) chosen: ChosenStrategy,
    pub(crate) unit: Money,
    pub(crate) live: LiveStrategy,
    /// This is its turn before the next roll.
    pub(crate) played: Played,
    /// These differences were left when the dice last rolled.
    pub(crate) strayed: Vec<Difference>,
    pub(crate) rolls: u64,
    /// On this many rolls, the bets were exactly the strategy's.
    pub(crate) faithful_rolls: u64,
    /// This is the table as the last turn left it.
    pub(super) wanted: Table,
    /// A re-buy takes the turn again from here.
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

    /// Makes one bet what the strategy wants.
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
