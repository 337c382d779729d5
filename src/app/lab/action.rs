//! What can be asked of the lab, and what it asks of the world.

use super::setting::Setting;
use crate::sim::{Answer, Job};
use crate::strategy::{NamedStrategy, SaveError};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LabAction {
    NextSetting(isize),
    Adjust(isize),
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
    SaveAs,
    Discard,
    Watch(Luck),
    /// The clock sends this once typing has paused.
    Check,

    Accept,
    NextButton(isize),
    Press(Button),
    Back,

    List(ListAction),
    Editor(EditorAction),
    Playback(WatchAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Cancel,
    Save,
    /// Agrees to lose a file or an edit.
    Confirm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListAction {
    Step(isize),
    Click(usize),
    Toggle,
    Choose,
    NextUnit(isize),
    OtherMode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditorAction {
    Insert(char),
    Step(isize),
    /// The line and the character both count from 0.
    GoTo(usize, usize),
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WatchAction {
    Play,
    Pause,
    Step,
    StepBack,
    Speed(isize),
    ToStart,
    ToEnd,
    /// The clock sends this to show one move or one roll.
    Tick,
    /// The clock sends this to play so many rolls with no motion.
    Skip(usize),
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
    RestartTimer,
    ListOwn,
    Create {
        name: String,
        text: String,
    },
    Overwrite {
        file: NamedStrategy,
        text: String,
        last_read: Option<String>,
    },
}

#[derive(Debug)]
pub(crate) enum LabReply {
    /// An error ends its job.
    Answered(Result<Box<Answer>, String>),
    /// Each of the player's own files comes with its text, or with why it can't be read.
    Listed(Vec<(NamedStrategy, anyhow::Result<String>)>),
    Saved(Result<NamedStrategy, SaveError>),
}
