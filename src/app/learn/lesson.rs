//! A lesson being played, on a felt of its own with play money.

use super::action::LearnAction;
use super::choices::Choices;
use crate::app::action::{Action, ViewAction};
use crate::app::context::Context;
use crate::app::permission::{Permission, only_if};
use crate::app::seat::Seat;
use crate::app::table::{PickerKind, Spot, TableAction, TableScreen};
use crate::engine::{Bet, Money, Table};
use crate::learn::course::{COURSE, Lesson};
use crate::learn::lesson::{Step, Task};
use crate::player::Player;

#[derive(Clone)]
pub(crate) struct OpenLesson {
    pub(crate) index: usize,
    /// One past the last step is the lesson's end.
    pub(crate) step_index: usize,
    pub(crate) screen: TableScreen,
    /// A wrong move goes back to the start of its step, so the goal is always within reach.
    start: Player,
    pub(crate) choices: Choices,
    pub(crate) feedback: Option<Feedback>,
}

#[derive(Clone)]
pub(crate) enum Feedback {
    RightAnswer(&'static str),
    Mistake(String),
}

impl OpenLesson {
    /// Plays the steps before the one asked for, so that any bookmark finds its table.
    pub(super) fn new(index: usize, step_index: usize, context: &mut Context) -> Self {
        let (table, steps) = (COURSE[index].opening_table(), COURSE[index].steps());
        let step_index = if step_index < steps.len() { step_index } else { 0 };
        let mut seat = Box::new(Seat::with_play_money(*table.rules(), table.cash()));
        for step in &steps[..step_index] {
            if let Task::Make { goal, .. } = &step.task {
                seat.set_bets((**goal).clone(), context);
            } else if let Some(roll) = step.roll {
                seat.roll(roll, context);
            }
        }
        Self::at_step(index, step_index, TableScreen::new(seat))
    }

    fn at_step(index: usize, step_index: usize, mut screen: TableScreen) -> Self {
        let step = COURSE[index].steps().get(step_index);
        // Finding the spot for a move is left to the learner.
        if let Some(step) = step.filter(|step| !matches!(step.task, Task::Make { .. }))
            && !step.lit.iter().any(|&bet| Spot::of(bet) == screen.selected)
        {
            screen.selected = step.lit.first().copied().map_or(Spot::PASS, Spot::of);
        }
        let start = screen.seat.player.clone();
        Self { index, step_index, screen, start, choices: Choices::default(), feedback: None }
    }

    pub(crate) fn lesson(&self) -> &'static Lesson {
        &COURSE[self.index]
    }

    pub(crate) fn step(&self) -> Option<&'static Step> {
        self.lesson().steps().get(self.step_index)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.step().is_none()
    }

    pub(crate) fn task(&self) -> &'static Task {
        self.step().map_or(&Task::Read, |step| &step.task)
    }

    pub(crate) fn still_to_make(&self) -> Vec<(Bet, Money)> {
        self.step().map_or(Vec::new(), |step| step.still_to_make(self.screen.seat.table()))
    }

    pub(super) fn may(&self, action: Action) -> Permission {
        use LearnAction::*;
        match (action, self.task()) {
            (Action::Table(action), Task::Make { .. }) if is_for_lessons(action) => {
                self.screen.may(action)
            }
            _ if !self.screen.is_on_felt() => only_if(false),
            (Action::View(ViewAction::Step(_)), Task::Make { .. }) => Ok(()),
            (Action::Table(TableAction::Click(_)), _) => {
                Err("There is no bet to make in this step".into())
            }
            (Action::Learn(Leave | LookUp), _) => Ok(()),
            (Action::Learn(StepBack), _) => only_if(self.step_index > 0 && !self.is_over()),
            (Action::Learn(Go), Task::Make { .. }) => {
                Err("The dice can wait: first make the move that is asked for".into())
            }
            (Action::Learn(action), Task::Answer(answers)) => {
                self.choices.may(action, answers.len())
            }
            _ => only_if(action == Action::Learn(Go)),
        }
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.task()) {
            (Action::Table(action), Task::Make { goal, .. }) => self.make(action, goal, context),
            (Action::Learn(LearnAction::StepBack), _) => {
                *self = Self::new(self.index, self.step_index - 1, context);
            }
            (Action::Learn(action), Task::Answer(answers)) => {
                let answer = self.choices.act(action, answers.len()).map(|index| &answers[index]);
                if let Some(right) = answer.filter(|answer| answer.why_not.is_none()) {
                    self.go_on(context);
                    self.feedback = Some(Feedback::RightAnswer(&right.text));
                }
            }
            (Action::Learn(_), _) => self.go_on(context),
            _ => {}
        }
    }

    /// The move is really made, so that it is judged by what it does, however it was asked for.
    fn make(&mut self, action: TableAction, goal: &Table, context: &mut Context) {
        let before = self.screen.seat.table().clone();
        self.screen.act(action, context);
        let now = self.screen.seat.table();
        self.feedback = None;
        if *now == before {
            return;
        }
        context.message = None;
        if now == goal {
            self.go_on(context);
        } else if let Some(why) = self.step().and_then(|step| step.mistake(&self.start.table, now))
        {
            self.feedback = Some(Feedback::Mistake(why));
            self.screen.seat.player = self.start.clone();
        }
    }

    fn go_on(&mut self, context: &mut Context) {
        if let Some(roll) = self.step().and_then(|step| step.roll) {
            self.screen.settle(roll, context);
            context.message = None;
        }
        *self = Self::at_step(self.index, self.step_index + 1, self.screen.clone());
        let bookmark = context.learning.progress.bookmark_mut(self.lesson().name);
        bookmark.is_done |= self.is_over();
        bookmark.step = if self.is_over() { 0 } else { self.step_index };
        context.save_progress();
    }
}

/// A lesson allows nothing that rolls, stands as an order or brings in money.
fn is_for_lessons(action: TableAction) -> bool {
    use TableAction::*;
    match action {
        Open(list) => matches!(list, PickerKind::Hops | PickerKind::Horn),
        Bet | Make(_) | TypeCommand | TypeAmount | Accept | Cancel | Complete | Recall(_) => true,
        Select(_) | Click(_) | Jump(_) | Digit(_) | NextBet(_) | NextChip(_) | Chip(_) => true,
        PickerStep(_) | PickerKey(_) | Pick(_) => true,
        _ => false,
    }
}
