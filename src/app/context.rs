//! What every screen shares: the dice, the flags, and the way out to the player and the world.

use std::collections::VecDeque;
use std::fmt::Display;
use std::time::Instant;

use super::effect::{Effect, Saved};
use super::message::{Message, MessageKind};
use crate::engine::{Generator, Money, Roll, Rules};
use crate::learn::Progress;
use crate::player::{DiceOrigin, DiceSource, Game, Player};
use crate::saves::Roster;
use crate::text::capitalised;

const DEFAULT_BANKROLL: Money = Money::dollars(1000);

/// The command line fills this in.
pub(crate) struct Setup {
    pub(crate) game: Game,
    /// Rules from the flags override a player's own choice.
    pub(crate) house: Option<Rules>,
    pub(crate) dice: DiceOrigin,
    pub(crate) rolls: DiceSource,
}

/// This outlasts the Learn page.
pub(crate) struct Learning {
    pub(crate) progress: Progress,
    /// This says why progress could not be read or written.
    pub(crate) problem: Option<String>,
    /// Questions have their own generator, so that they never use up the game's dice.
    pub(crate) generator: Generator,
    /// `tui` sets this before each action, so that a drill can time its answers.
    pub(crate) now: Option<Instant>,
}

impl Default for Learning {
    fn default() -> Self {
        Self {
            progress: Progress::default(),
            problem: None,
            generator: Generator::new(0),
            now: None,
        }
    }
}

pub(crate) struct Context {
    pub(super) house: Option<Rules>,
    /// These are the dice of the game on the screen.
    pub(crate) dice: DiceOrigin,
    /// The casino table asks for each roll. The pass-line game never does.
    pub(super) wants_own_dice: bool,
    rolls: DiceSource,
    origin_of_rolls: DiceOrigin,
    pub(crate) roster: Roster,
    /// A player who comes from the lab to play a strategy brings the lab's bankroll.
    pub(super) lab_bankroll: Option<Money>,
    /// This says what the last action did to the bets. It is shown before any message.
    pub(crate) receipt: Option<String>,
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
            wants_own_dice: false,
            rolls: setup.rolls,
            origin_of_rolls: setup.dice,
            roster: Roster::default(),
            lab_bankroll: None,
            receipt: None,
            message: None,
            saved: Saved::Never,
            learning: Learning::default(),
            effects: VecDeque::new(),
        }
    }

    pub(super) fn default_bankroll(&self) -> Money {
        self.lab_bankroll.unwrap_or(DEFAULT_BANKROLL)
    }

    /// Returns the rules that a player, or a newcomer, would sit down under.
    pub(crate) fn house_for(&self, player: Option<&Player>) -> Rules {
        self.house.or(player.and_then(|player| player.house)).unwrap_or_default()
    }

    pub(super) fn clear_status(&mut self) {
        self.receipt = None;
        self.message = None;
    }

    pub(super) fn refuse(&mut self, why: impl Into<Message>) {
        self.message = Some(why.into());
    }

    pub(super) fn note(&mut self, text: impl Display) {
        self.message = Some(Message::new(MessageKind::Note, text));
    }

    pub(super) fn ask(&mut self, effect: Effect) {
        self.effects.push_back(effect);
    }

    pub(super) fn take_dice_for(&mut self, game: Game) {
        let is_own = self.wants_own_dice && game == Game::Table;
        self.dice = if is_own { DiceOrigin::Own } else { self.origin_of_rolls };
    }

    pub(super) fn next_roll(&mut self) -> Result<Roll, Message> {
        self.rolls.roll().or(Err("The dice file has no more rolls".into()))
    }

    pub(super) fn save_progress(&mut self) {
        self.ask(Effect::SaveProgress(self.learning.progress.clone()));
    }

    /// A new problem is said at once, on whatever screen the player is.
    pub(super) fn receive_progress(&mut self, stored: Result<Progress, String>) {
        let problem = stored.as_ref().err().map(|problem| capitalised(problem));
        if let Some(new) = problem.as_ref().filter(|_| problem != self.learning.problem) {
            self.refuse(new);
        }
        self.learning.problem = problem;
        if let Ok(progress) = stored {
            self.learning.progress = progress;
        }
    }

    pub(super) fn toggle_coach(&mut self) {
        let progress = &mut self.learning.progress;
        progress.is_coach_off = !progress.is_coach_off;
        let state = if progress.is_coach_off { "off. v turns it on" } else { "on" };
        self.note(format!("The coach is {state}"));
        self.save_progress();
    }
}
