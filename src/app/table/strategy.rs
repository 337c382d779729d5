//! A strategy at the player's table: it makes the bets, or shows them and checks the player's.

use anyhow::{Context, Result};

use super::action::{ChosenStrategy, Mode};
use crate::engine::{Bet, Money, Snapshot, Table};
use crate::player::{KeptStrategy, OddsOrder, Wager};
use crate::strategy::{LiveStrategy, Played, Scenario, Strategy};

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
    /// A re-buy takes the turn again from here, unless a restart has come between.
    pub(super) before_turn: Option<LiveStrategy>,
}

impl TableStrategy {
    pub(super) fn new(chosen: ChosenStrategy, table: &Table) -> Result<Self> {
        let default = Scenario::usual(*table.rules());
        let unit =
            Scenario { unit: chosen.unit.unwrap_or(default.unit), ..default }.checked()?.unit;
        let live = LiveStrategy::new(&chosen.strategy, table, unit)?;
        Ok(Self {
            chosen,
            unit,
            before_turn: None,
            live,
            played: Played::default(),
            strayed: Vec::new(),
            rolls: 0,
            faithful_rolls: 0,
            wanted: table.clone(),
        })
    }

    pub(super) fn kept(&self) -> KeptStrategy {
        KeptStrategy {
            name: self.chosen.strategy.name.clone(),
            text: self.chosen.text.clone(),
            unit: self.unit,
            is_practice: self.chosen.mode == Mode::Practice,
            rolls: self.rolls as u32,
            faithful_rolls: self.faithful_rolls as u32,
            wanted: Wager::all_on(&self.wanted, OddsOrder::Never),
            state: self.live.state(),
        }
    }

    pub(super) fn resumed(kept: &KeptStrategy, table: &Table) -> Result<Self> {
        let strategy = Strategy::from_text(&kept.name, &kept.text)?;
        let mode = if kept.is_practice { Mode::Practice } else { Mode::Betting };
        let chosen =
            ChosenStrategy { strategy, text: kept.text.clone(), unit: Some(kept.unit), mode };
        let mut playing = Self::new(chosen, table)?;
        playing.live.resume(&kept.state).context("its counters don't fit this table")?;
        playing.played.has_quit = kept.state.has_quit;
        playing.rolls = kept.rolls.into();
        playing.faithful_rolls = kept.faithful_rolls.into();
        let snapshot = Snapshot { bets: Wager::for_snapshot(&kept.wanted), ..Snapshot::of(table) };
        if let Ok(wanted) = snapshot.restore() {
            // This fails only if the money has been spent at the other game meanwhile.
            playing.wanted.copy_bets_from(&wanted).ok();
        }
        Ok(playing)
    }

    pub(crate) fn differences(&self, table: &Table) -> Vec<Difference> {
        let mut differences = Vec::new();
        for bet in table.layout().up().or(self.wanted.layout().up()).iter() {
            let yours = table.stake(bet);
            let wanted = self.wanted.stake(bet);
            let should_work = self.wanted.is_working(bet);
            if yours != wanted || table.is_working(bet) != should_work {
                let mut moves = self.played.moves.iter().rev();
                let line = moves.find(|made| made.bet.spot() == bet).and_then(|made| made.line);
                differences.push(Difference { bet, yours, wanted, should_work, line });
            }
        }
        differences
    }
}
