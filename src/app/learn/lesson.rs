//! A lesson being played, on a felt of its own with play money.

use super::action::{ANSWER_FIRST, LearnAction};
use crate::app::action::{Action, ViewAction};
use crate::app::context::Context;
use crate::app::permission::{Denied, Permission, only_if};
use crate::app::seat::Seat;
use crate::app::selection::cycled_index;
use crate::app::table::{PickerKind, Spot, TableAction, TableScreen};
use crate::engine::{Bet, Money, Table};
use crate::learn::lesson::{
    self, COURSE, Chapter, Judgement, Lesson, LessonStep, QuizAnswer, Task,
};

#[derive(Clone)]
pub(crate) struct OpenLesson {
    /// Its place in the course.
    pub(crate) index: usize,
    /// From 0. One past the last step is the lesson's end.
    pub(crate) step_index: usize,
    pub(crate) at: TableScreen,
    /// The table as this step found it.
    start: Table,
    /// The answer in focus. With none at first, a spare Enter answers nothing.
    pub(crate) focus: Option<usize>,
    /// The wrong answers tried in this step, the latest last.
    pub(crate) tried: Vec<usize>,
    pub(crate) feedback: Option<Feedback>,
}

/// About the last thing that the learner did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Feedback {
    RightAnswer(&'static QuizAnswer),
    /// A move that was taken back, which made this bet's stake that much.
    OtherBet(Bet, Money),
    WrongAmount(Bet, Money),
    Unasked,
}

impl OpenLesson {
    /// Plays the steps before the one asked for.
    pub(super) fn new(index: usize, step_index: usize, context: &mut Context) -> Self {
        let Lesson { rules, cash, steps } = COURSE[index].lesson();
        let step_index = if step_index < steps.len() { step_index } else { 0 };
        let mut seat = Box::new(Seat::with_play_money(*rules, *cash));
        for step in &steps[..step_index] {
            if let Task::Make { goal, .. } = &step.task {
                seat.set_bets((**goal).clone(), context);
            } else if let Some(roll) = step.roll() {
                seat.roll(roll, context);
            }
        }
        let mut lesson = Self {
            index,
            step_index,
            start: seat.table().clone(),
            at: TableScreen::new(seat),
            focus: None,
            tried: Vec::new(),
            feedback: None,
        };
        lesson.select_what_is_lit();
        lesson
    }

    pub(crate) fn chapter(&self) -> &'static Chapter {
        &COURSE[self.index]
    }

    /// `None` at the end.
    pub(crate) fn step(&self) -> Option<&'static LessonStep> {
        self.chapter().lesson().steps.get(self.step_index)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.step().is_none()
    }

    pub(crate) fn task(&self) -> &'static Task {
        self.step().map_or(&Task::Read, |step| &step.task)
    }

    /// The bets that this step still needs, with the stakes that they should have.
    pub(crate) fn still_to_make(&self) -> Vec<(Bet, Money)> {
        match self.task() {
            Task::Make { goal, .. } => lesson::still_to_make(self.at.seat.table(), goal),
            _ => Vec::new(),
        }
    }

    pub(super) fn may(&self, action: Action) -> Permission {
        use LearnAction::*;
        match (action, self.task()) {
            (Action::Table(action), Task::Make { .. }) if is_for_lessons(action) => {
                self.at.may(action)
            }
            _ if !self.at.is_on_felt() => only_if(false),
            (Action::View(ViewAction::Step(_)), Task::Make { .. }) => Ok(()),
            (Action::Table(TableAction::Click(_)), _) => {
                Err(Denied::from("There is no bet to make in this step"))
            }
            (Action::Learn(Leave | LookUp), _) => Ok(()),
            (Action::Learn(StepBack), _) => only_if(self.step_index > 0 && !self.is_over()),
            (Action::Learn(Go), Task::Make { .. }) => {
                Err(Denied::from("The dice can wait: first make the move that is asked for"))
            }
            (Action::Learn(Go), Task::Answer { .. }) if self.focus.is_none() => {
                Err(Denied::from(ANSWER_FIRST))
            }
            (Action::Learn(Go), _) => Ok(()),
            (Action::Learn(Step(_)), Task::Answer { .. }) => Ok(()),
            (Action::Learn(Pick(index)), Task::Answer { answers, .. }) => {
                only_if(index < answers.len())
            }
            _ => only_if(false),
        }
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        use LearnAction::*;
        match (action, self.task()) {
            (Action::Table(action), Task::Make { goal, .. }) => self.make(action, goal, context),
            (Action::Learn(StepBack), _) => {
                *self = Self::new(self.index, self.step_index - 1, context)
            }
            (Action::Learn(Step(step)), Task::Answer { answers, .. }) => {
                self.focus = Some(cycled_index(self.focus, step, answers.len()));
            }
            (Action::Learn(Pick(index)), Task::Answer { answers, .. }) => {
                self.answer(index, answers, context)
            }
            (Action::Learn(Go), Task::Answer { answers, .. }) => {
                self.answer(self.focus.unwrap_or(0), answers, context);
            }
            (Action::Learn(Go), _) => self.go_on(None, context),
            _ => {}
        }
    }

    fn answer(&mut self, index: usize, answers: &'static [QuizAnswer], context: &mut Context) {
        if answers[index].why_not.is_none() {
            return self.go_on(Some(Feedback::RightAnswer(&answers[index])), context);
        }
        self.focus = Some(index);
        self.tried.push(index);
    }

    /// The move is really made, so that it is judged by what it does, however it was asked for.
    fn make(&mut self, action: TableAction, goal: &Table, context: &mut Context) {
        let before = self.at.seat.player.clone();
        self.at.act(action, context);
        let now = self.at.seat.table();
        if *now == before.table {
            // The step's own words come back as soon as the learner sets about it again.
            self.feedback = None;
            return;
        }
        context.message = None;
        self.feedback = match lesson::judge(&self.start, now, goal) {
            Judgement::Done => return self.go_on(None, context),
            Judgement::OnTheWay => None,
            Judgement::OtherBet(bet) => Some(Feedback::OtherBet(bet, now.stake(bet))),
            Judgement::WrongAmount(bet) => Some(Feedback::WrongAmount(bet, now.stake(bet))),
            Judgement::Unasked => Some(Feedback::Unasked),
        };
        if self.feedback.is_some() {
            self.at.seat.player = before;
        }
    }

    fn go_on(&mut self, feedback: Option<Feedback>, context: &mut Context) {
        if let Some(roll) = self.step().and_then(LessonStep::roll) {
            self.at.settle(roll, context);
            context.message = None;
        }
        self.step_index += 1;
        self.start = self.at.seat.table().clone();
        self.focus = None;
        self.tried.clear();
        self.feedback = feedback;
        self.select_what_is_lit();

        let is_over = self.is_over();
        let bookmark = context.learning.progress.bookmark_mut(self.chapter().name);
        bookmark.is_done |= is_over;
        bookmark.step = if is_over { 0 } else { self.step_index };
        context.save_progress();
    }

    /// Finding the spot for a move is left to the learner.
    fn select_what_is_lit(&mut self) {
        let Some(step) = self.step().filter(|step| !matches!(step.task, Task::Make { .. })) else {
            return;
        };
        let spots: Vec<_> = step.lit.iter().copied().map(Spot::of).collect();
        if !spots.contains(&self.at.selected) {
            self.at.selected = spots.first().copied().unwrap_or(Spot::PASS);
        }
    }
}

/// Nothing that rolls, stands as an order or brings in money.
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
