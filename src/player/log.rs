//! What has happened, as facts. `wording` puts them into words.

use serde::{Deserialize, Serialize};

use super::{Game, Hand};
use crate::engine::{Event, Money, Roll};

/// A roll, and all that it did.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rolled {
    pub(crate) game: Game,
    /// Then a 2, 3 or 12 is not called craps.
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

    /// Whether it won, lost or tied any bet.
    pub(crate) fn decided_a_bet(&self) -> bool {
        self.events.iter().any(|event| event.resolved().is_some())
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
    /// A line from a save of format 1, which kept only the words.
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
