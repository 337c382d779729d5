//! A round of drills being played, with each question set out on the felt.

use std::time::{Duration, Instant};

use super::action::{ANSWER_FIRST, LearnAction};
use crate::app::context::Context;
use crate::app::permission::{Denied, Permission, only_if};
use crate::app::seat::Seat;
use crate::app::selection::cycled_index;
use crate::app::table::{Spot, TableScreen};
use crate::app::text_input::TextInput;
use crate::engine::{ExpectedValues, Money};
use crate::learn::drill::{Guess, Question, Round, Skill, Solution};

#[derive(Clone)]
pub(crate) struct Drill {
    pub(crate) round: Round,
    pub(crate) at: TableScreen,
    pub(crate) field: TextInput,
    pub(crate) focus: Option<usize>,
    /// Once the question on show is answered.
    pub(crate) marked: Option<Marked>,
    asked_at: Option<Instant>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Marked {
    pub(crate) guess: Guess,
    pub(crate) is_right: bool,
    pub(crate) time: Duration,
}

impl Drill {
    /// `None` if the table's limits leave nothing to ask.
    pub(super) fn new(
        only: Option<Skill>,
        prices: &ExpectedValues,
        context: &mut Context,
    ) -> Option<Self> {
        let learning = &mut context.learning;
        let round = Round::new(only, prices, &learning.progress, &mut learning.generator);
        Some(Self {
            at: set_out(&round.turn()?.question),
            round,
            field: TextInput::for_amount(),
            focus: None,
            marked: None,
            asked_at: learning.now,
        })
    }

    pub(crate) fn is_over(&self) -> bool {
        self.round.turn().is_none()
    }

    pub(crate) fn is_typing(&self) -> bool {
        matches!(self.open_solution(), Some(Solution::Amount(_)))
    }

    /// Of a question that waits for its answer.
    fn open_solution(&self) -> Option<&Solution> {
        let turn = self.round.turn().filter(|_| self.marked.is_none())?;
        Some(&turn.question.solution)
    }

    pub(super) fn may(&self, action: LearnAction) -> Permission {
        use LearnAction::*;
        match (action, self.open_solution()) {
            (Go, Some(Solution::Amount(_))) if self.field.is_empty() => {
                Err(Denied::from("Type an amount first"))
            }
            (Go, Some(Solution::Choice { .. })) if self.focus.is_none() => {
                Err(Denied::from(ANSWER_FIRST))
            }
            (Go | Leave, _) | (Step(_), Some(Solution::Choice { .. })) => Ok(()),
            (Pick(index), Some(Solution::Choice { choices, .. })) => only_if(index < choices.len()),
            // The glossary has the answers.
            (LookUp, None) => only_if(self.marked.is_some()),
            _ => only_if(false),
        }
    }

    pub(super) fn act(&mut self, action: LearnAction, context: &mut Context) {
        match (action, self.open_solution()) {
            (LearnAction::Step(step), Some(Solution::Choice { choices, .. })) => {
                self.focus = Some(cycled_index(self.focus, step, choices.len()));
            }
            (LearnAction::Pick(index), _) => self.mark(Guess::Choice(index), context),
            (_, Some(Solution::Choice { .. })) => {
                self.mark(Guess::Choice(self.focus.unwrap_or(0)), context)
            }
            (_, Some(Solution::Amount(_))) => match self.field.text().parse::<Money>() {
                Ok(amount) => self.mark(Guess::Amount(amount), context),
                Err(error) => {
                    self.field.select_all();
                    context.refuse(error);
                }
            },
            (_, None) => self.go_on(context),
        }
    }

    fn mark(&mut self, guess: Guess, context: &mut Context) {
        let time = match (self.asked_at, context.learning.now) {
            (Some(asked), Some(now)) => now.saturating_duration_since(asked),
            _ => Duration::ZERO,
        };
        let is_right = self.round.mark(guess, time, &mut context.learning.progress);
        self.marked = Some(Marked { guess, is_right, time });
        if let Some(roll) = self.round.turn().and_then(|turn| turn.question.roll) {
            self.at.settle(roll, context);
            context.message = None;
        }
        context.save_progress();
    }

    fn go_on(&mut self, context: &Context) {
        self.round.go_on();
        if let Some(turn) = self.round.turn() {
            self.at = set_out(&turn.question);
        }
        self.field.set("");
        self.focus = None;
        self.marked = None;
        self.asked_at = context.learning.now;
    }
}

fn set_out(question: &Question) -> TableScreen {
    let table = &question.table;
    let mut seat = Seat::with_play_money(*table.rules(), table.cash() + table.on_table());
    seat.player.table = table.clone();
    let mut at = TableScreen::new(Box::new(seat));
    at.selected = question.lit.last().copied().map_or(Spot::PASS, Spot::of);
    at
}
