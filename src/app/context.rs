//! What every screen shares: the dice, the flags, and the way out to the player and the world.

use std::collections::VecDeque;

use super::{Effect, Learning, Message, Saved};
use crate::engine::{Money, Roll, Rules};
use crate::player::{DiceOrigin, DiceSource, Game, Player};
use crate::saves::Roster;

const DEFAULT_BANKROLL: Money = Money::dollars(1000);

/// What the command line asked for.
pub(crate) struct Setup {
    pub(crate) game: Game,
    /// The rules that the flags gave, which override a player's own choice.
    pub(crate) house: Option<Rules>,
    pub(crate) dice: DiceOrigin,
    pub(crate) rolls: DiceSource,
}

pub(crate) struct Context {
    pub(super) house: Option<Rules>,
    pub(crate) dice: DiceOrigin,
    rolls: DiceSource,
    pub(crate) roster: Roster,
    /// The lab's, while a strategy from there waits for a player.
    pub(super) lab_bankroll: Option<Money>,
    pub(crate) message: Option<Message>,
    pub(crate) saved: Saved,
    pub(crate) learning: Learning,
    pub(super) effects: VecDeque<Effect>,
}

impl Context {
    pub(super) fn new(setup: Setup) -> Self {
        Self {
            house: setup.house,
            dice: setup.dice,
            rolls: setup.rolls,
            roster: Roster::default(),
            lab_bankroll: None,
            message: None,
            saved: Saved::Never,
            learning: Learning::default(),
            effects: VecDeque::new(),
        }
    }

    /// What a new player brings, unless they type another amount.
    pub(super) fn usual_bankroll(&self) -> Money {
        self.lab_bankroll.unwrap_or(DEFAULT_BANKROLL)
    }

    /// The rules of the table that a player, or a newcomer, would sit down at.
    pub(crate) fn house_for(&self, player: Option<&Player>) -> Rules {
        self.house.or(player.and_then(|player| player.house)).unwrap_or_default()
    }

    pub(super) fn tell(&mut self, message: impl Into<Message>) {
        self.message = Some(message.into());
    }

    pub(super) fn ask(&mut self, effect: Effect) {
        self.effects.push_back(effect);
    }

    pub(super) fn next_roll(&mut self) -> Result<Roll, Message> {
        self.rolls.roll().or(Err(Message::OutOfDice))
    }
}
