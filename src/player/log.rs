//! The log holds what has happened as facts, which `describe` puts into words.

use serde::{Deserialize, Serialize};

use super::totals::{MAX_COUNT, is_possible_amount};
use crate::engine::{Bet, Event, Money, Roll, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Game {
    PassLine,
    Table,
}

impl Game {
    /// The pass-line game keeps its own rules, whatever the house.
    pub(crate) fn rules(self, house: Rules) -> Rules {
        match self {
            Self::PassLine => Rules::default(),
            Self::Table => house,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rolled {
    pub(crate) game: Game,
    /// At a crapless table a 2, 3 or 12 is not called craps.
    pub(crate) is_crapless: bool,
    pub(crate) roll: Roll,
    pub(crate) events: Vec<Event>,
}

impl Rolled {
    pub(crate) fn net(&self) -> Money {
        self.events.iter().map(|event| event.net()).sum()
    }

    pub(crate) fn is_seven_out(&self) -> bool {
        self.events.last() == Some(&Event::SevenOut)
    }

    pub(crate) fn made_the_point(&self) -> bool {
        matches!(self.events.last(), Some(Event::PointMade(_)))
    }

    /// Tells for each game that it ended whether the game was won.
    pub(super) fn games(&self) -> impl Iterator<Item = bool> {
        self.events.iter().filter_map(|event| match event {
            Event::Won { bet: Bet::Pass | Bet::DontPass, .. } => Some(true),
            Event::Lost { bet: Bet::Pass | Bet::DontPass, .. } => Some(false),
            _ => None,
        })
    }

    pub(crate) fn decided_a_bet(&self) -> bool {
        self.events.iter().any(|event| event.resolved().is_some())
    }
}

/// A hand is one shooter's turn with the dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hand {
    pub(crate) rolls: u64,
    pub(crate) points: u64,
    #[serde(rename = "net_cents")]
    pub(crate) net: Money,
    pub(crate) on_chosen_dice: bool,
}

impl Hand {
    pub(crate) fn is_possible(&self) -> bool {
        self.rolls < MAX_COUNT && self.points <= self.rolls && is_possible_amount(self.net.abs())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LogEntry {
    /// A pass-line game began.
    Game {
        number: u64,
        bet: Money,
    },
    Roll(Rolled),
    /// A shooter's hand at the table ended.
    Hand(Hand),
    Rebuy(Money),
    /// A save of format 1 kept only the words of each line.
    Words {
        dice: String,
        phrases: Vec<(Tone, String)>,
    },
}

impl LogEntry {
    pub(crate) fn rolled(&self) -> Option<&Rolled> {
        match self {
            Self::Roll(rolled) => Some(rolled),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tone {
    Plain,
    Heading,
    Won,
    Lost,
}

impl Tone {
    pub(crate) fn of(net: Money) -> Self {
        match net.cents().signum() {
            1 => Self::Won,
            -1 => Self::Lost,
            _ => Self::Plain,
        }
    }
}
