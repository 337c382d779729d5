//! The course. Its lessons are files in `assets/lessons`, built into the program.

use std::sync::{LazyLock, OnceLock};

use super::script::{self, Script};
use crate::engine::{Bet, Money, Roll, Rules, Table};

macro_rules! embedded {
    ($($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../assets/lessons/", $name, ".toml")))),+]
    };
}

/// In the order that they are taught. Progress is kept under these names.
pub(super) const FILES: &[(&str, &str)] =
    embedded!["dice", "pass-line", "odds", "place", "come", "dont", "centre", "real-table"];

pub(crate) static COURSE: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
    let read = |(name, text)| Chapter {
        name,
        script: toml::from_str(text).expect("the tests read every lesson"),
        lesson: OnceLock::new(),
    };
    FILES.iter().copied().map(read).collect()
});

/// A lesson as the course lists it.
pub(crate) struct Chapter {
    pub(crate) name: &'static str,
    script: Script,
    lesson: OnceLock<Lesson>,
}

pub(crate) struct Lesson {
    pub(crate) rules: Rules,
    pub(crate) cash: Money,
    pub(crate) steps: Vec<LessonStep>,
}

pub(crate) struct LessonStep {
    /// Words between asterisks are terms of the glossary.
    pub(crate) text: String,
    pub(crate) task: Task,
    pub(crate) lit: Vec<Bet>,
    /// What lies over the felt.
    pub(crate) picture: Option<Picture>,
}

/// What the learner does to go on.
pub(crate) enum Task {
    Read,
    Roll(Roll),
    /// Makes the table this one. With a call, the lesson asks for it to be typed.
    Make {
        goal: Box<Table>,
        call: Option<String>,
    },
    /// The right answer throws the roll, if there is one.
    Answer {
        answers: Vec<QuizAnswer>,
        roll: Option<Roll>,
    },
}

#[derive(Debug, PartialEq)]
pub(crate) struct QuizAnswer {
    pub(crate) text: String,
    /// `None` for the right one.
    pub(crate) why_not: Option<String>,
}

pub(crate) enum Picture {
    /// All 36 rolls, by their totals.
    Ways,
    Costs(Vec<CostBar>),
    /// Two columns, under the headings in the first row.
    Notes(Vec<[String; 2]>),
}

pub(crate) struct CostBar {
    pub(crate) bet: Bet,
    pub(crate) stake: Money,
    pub(crate) edge: f64,
    pub(crate) hourly: Money,
}

/// How a learner's move stands to the one that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    Done,
    OnTheWay,
    /// The step leaves this bet alone.
    OtherBet(Bet),
    /// This bet went past its goal, or away from it.
    WrongAmount(Bet),
    /// Something besides the stakes changed.
    Unasked,
}

impl Chapter {
    pub(crate) fn title(&self) -> &str {
        &self.script.title
    }

    pub(crate) fn about(&self) -> &str {
        &self.script.about
    }

    pub(crate) fn gist(&self) -> &str {
        &self.script.gist
    }

    pub(crate) fn minutes(&self) -> u64 {
        self.script.minutes
    }

    /// The bets that it teaches.
    pub(crate) fn bets(&self) -> Vec<Bet> {
        script::bets(&self.script.lit).unwrap_or_default()
    }

    pub(crate) fn lesson(&self) -> &Lesson {
        self.lesson.get_or_init(|| self.script.rehearse().expect("the tests play every lesson"))
    }
}

impl LessonStep {
    pub(crate) fn roll(&self) -> Option<Roll> {
        match self.task {
            Task::Roll(roll) => Some(roll),
            Task::Answer { roll, .. } => roll,
            Task::Read | Task::Make { .. } => None,
        }
    }

    pub(crate) fn terms(&self) -> impl Iterator<Item = &str> {
        self.text.split('*').skip(1).step_by(2)
    }
}

/// Judges the table `now`, in a step that leads from `start` to `goal`.
pub(crate) fn judge(start: &Table, now: &Table, goal: &Table) -> Judgement {
    if now == goal {
        return Judgement::Done;
    }
    for (bet, _) in now.bets().chain(start.bets()) {
        let least = start.stake(bet).min(goal.stake(bet));
        let most = start.stake(bet).max(goal.stake(bet));
        if !(least..=most).contains(&now.stake(bet)) {
            return if least == most {
                Judgement::OtherBet(bet)
            } else {
                Judgement::WrongAmount(bet)
            };
        }
    }
    let has_new_call = now.bets().any(|(bet, _)| now.call_on(bet) != goal.call_on(bet));
    if has_new_call || now.balance() != goal.balance() {
        Judgement::Unasked
    } else {
        Judgement::OnTheWay
    }
}

/// The bets that are not yet as the goal has them, with the stakes that they should have.
pub(crate) fn still_to_make(now: &Table, goal: &Table) -> Vec<(Bet, Money)> {
    let bets = now.layout().up().or(goal.layout().up());
    let differing = bets.iter().filter(|&bet| now.stake(bet) != goal.stake(bet));
    differing.map(|bet| (bet, goal.stake(bet))).collect()
}
