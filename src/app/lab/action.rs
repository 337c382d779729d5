//! What can be asked of the lab, what it asks of the world, and what it refuses.

use std::fmt;

use super::setting::Setting;
use crate::sim::{Answer, Job, MAX_STRATEGIES};
use crate::strategy::{Overwrite, SaveError};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LabAction {
    NextSetting(isize),
    /// Gives the setting in focus its next or its previous usual value.
    Adjust(isize),
    /// Asks for a value of the setting in focus, perhaps with its first digit.
    TypeValue(Option<char>),
    ClickSetting(Setting),
    NextStrategy(isize),
    Select(usize),
    Remove,
    NextChart,
    ShowFigures,
    ShowList,
    Edit,
    New,
    Save,
    Discard,
    Watch(Luck),

    /// Takes what was typed.
    Accept,
    /// Agrees to lose a file or an edit. Enter never does.
    Agree,
    /// Closes the question, or else goes back to the charts.
    Back,

    List(ListAction),
    Editor(EditorAction),
    Watching(WatchAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListAction {
    Step(isize),
    Click(usize),
    /// Adds the strategy to those compared, or takes it out.
    Tick,
    /// Takes this strategy, and no other.
    Take,
    NextUnit(isize),
    OtherMode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditorAction {
    NewLine,
    Indent,
    Step(isize),
    /// To a line and a character, both from 0.
    GoTo(usize, usize),
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WatchAction {
    Play,
    Pause,
    /// Pauses, and shows one move or one roll.
    Step,
    StepBack,
    Speed(isize),
    ToStart,
    ToEnd,
    /// From the clock: one move or one roll.
    Tick,
    /// From the clock: so many rolls, with no motion.
    Hurry(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Luck {
    Unlucky,
    Typical,
    Lucky,
}

#[derive(Debug)]
pub(crate) enum LabEffect {
    /// Takes the place of any earlier job.
    Run(Box<Job>),
    Stop,
    ListOwn,
    Save {
        name: String,
        text: String,
        overwrite: Overwrite,
    },
}

#[derive(Debug)]
pub(crate) enum LabReply {
    /// An error is the last word on its job.
    Answered(Result<Box<Answer>, String>),
    Listed(Vec<OwnFile>),
    /// With the name that finds it.
    Saved(Result<String, SaveError>),
}

/// One of the player's own strategies.
#[derive(Debug)]
pub(crate) struct OwnFile {
    pub(crate) name: String,
    /// Or why it can't be read.
    pub(crate) text: Result<String, String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LabRefusal {
    TooMany,
    LastOne,
    NoResultsYet,
    NothingToSave,
    TextTooLong,
    /// In the words of the lab, the language or the library.
    Other(String),
}

impl fmt::Display for LabRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooMany => {
                write!(f, "The lab compares up to {MAX_STRATEGIES} strategies: take one out first")
            }
            Self::LastOne => f.write_str("The lab needs one strategy: add another first"),
            Self::NoResultsYet => f.write_str("This strategy has no results yet"),
            Self::NothingToSave => f.write_str("This strategy is built in: e edits a copy of it"),
            Self::TextTooLong => f.write_str("A strategy is limited to a megabyte"),
            Self::Other(words) => f.write_str(words),
        }
    }
}
