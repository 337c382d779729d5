//! What the app asks of the world outside it, and what comes back.

use std::sync::Arc;

use jiff::Timestamp;

use super::lab::action::{LabEffect, LabReply};
use crate::engine::{Point, Roll, Table};
use crate::files::Source;
use crate::learn::Progress;
use crate::plan::{Plan, Question};
use crate::player::{BigWin, DiceOrigin, LogEntry, Name, Player, Rolled};
use crate::saves::{Found, Roster};

#[derive(Debug)]
pub(crate) enum Effect {
    ListPlayers,
    /// Locks a name, and loads what is saved under it.
    Claim(Name),
    /// Adds a roll to the history, with the table that it was thrown on. The next save keeps it.
    NoteRoll(Box<Table>, Roll, DiceOrigin),
    /// Takes the last roll out of the history again, back to this table.
    TakeBackRoll(Box<Table>),
    /// Writes to the name last claimed.
    Save(Box<Player>, Vec<LogEntry>),
    ReadLastSitting,
    /// Unlocks that name.
    Release,
    /// Plays a roll on the screen. It is settled and saved already.
    Show(ShownRoll),
    Lab(LabEffect),
    /// Starts on a question, in place of any earlier one.
    Plan(Option<Box<Question>>),
    SaveProgress(Progress),
}

#[derive(Clone, Debug)]
pub(crate) struct ShownRoll {
    pub(crate) rolled: Rolled,
    pub(crate) point_before: Option<Point>,
    pub(crate) big_win: Option<BigWin>,
}

#[derive(Debug)]
pub(crate) enum Reply {
    Players(Roster),
    Claimed(Claim),
    Saved(Saved),
    Sitting(anyhow::Result<Option<Source>>),
    Released,
    Lab(LabReply),
    Planned(Result<Arc<Plan>, String>),
    Progress(Result<Progress, String>),
}

#[derive(Debug)]
pub(crate) enum Claim {
    Granted {
        name: Name,
        found: Found,
        now: Timestamp,
    },
    InUse,
    /// The text says why, and where the file is.
    Failed(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Saved {
    /// Nobody has signed in, or `--no-save` was given.
    #[default]
    Never,
    Safely,
    /// The file system has no locks.
    Unlocked,
    /// The game is saved, and the text says why its history is not.
    WithoutHistory(String),
    /// The text is the cause.
    Failed(String),
}
