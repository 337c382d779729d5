//! A round of drills being played, with each question set out on the felt.

use std::time::{Duration, Instant};

use super::action::LearnAction;
use super::choices::Choices;
use crate::app::context::Context;
use crate::app::permission::{Permission, only_if, unless};
use crate::app::seat::Seat;
use crate::app::table::{Spot, TableScreen};
use crate::app::text_input::TextInput;
use crate::engine::Money;
use crate::learn::drill::{Question, Round};

#[derive(Clone)]
pub(crate) struct Drill {
    pub(crate) round: Round,
    pub(crate) screen: TableScreen,
    pub(crate) field: TextInput,
    pub(crate) choices: Choices,
    /// This is the learner's answer to the question on show, and the time that it took.
    pub(crate) guess: Option<(String, Duration)>,
    asked_at: Option<Instant>,
}

impl Drill {
    /// Sets out the round's next question, if it has one.
    pub(super) fn new(round: Round, context: &Context) -> Option<Self> {
        let Question { table, lit, .. } = round.question()?;
        let mut seat = Seat::with_play_money(*table.rules(), table.balance());
        seat.player.table = table.clone();
        let mut screen = TableScreen::new(Box::new(seat));
        screen.selected = lit.last().copied().map_or(Spot::PASS, Spot::of);
        let (field, choices) = (TextInput::for_amount(), Choices::default());
        Some(Self { round, screen, field, choices, guess: None, asked_at: context.learning.now })
    }

    pub(crate) fn is_over(&self) -> bool {
        self.round.question().is_none()
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.unanswered().is_some_and(|question| question.choices.is_empty())
    }

    fn unanswered(&self) -> Option<&Question> {
        self.round.question().filter(|_| self.guess.is_none())
    }

    pub(super) fn may(&self, action: LearnAction) -> Permission {
        use LearnAction::*;
        match (action, self.unanswered()) {
            (Leave, _) | (Go, None) => Ok(()),
            (Go, _) if self.is_typing() => unless(self.field.is_empty(), "Type an amount first"),
            (_, Some(question)) if !self.is_typing() => {
                self.choices.may(action, question.choices.len())
            }
            // The glossary has the answers, so it opens only after one is given.
            _ => only_if(action == LookUp && self.guess.is_some() && !self.is_over()),
        }
    }

    pub(super) fn act(&mut self, action: LearnAction, context: &mut Context) {
        let Some(Question { choices, .. }) = self.unanswered().cloned() else {
            self.round.go_on();
            if let Some(next) = Self::new(self.round.clone(), context) {
                *self = next;
            }
            return;
        };
        if choices.is_empty() {
            match self.field.text().parse::<Money>() {
                Ok(amount) => self.mark(amount.brief(), context),
                Err(error) => {
                    self.field.select_all();
                    context.refuse(error);
                }
            }
        } else if let Some(index) = self.choices.act(action, choices.len()) {
            self.mark(choices[index].clone(), context);
        }
    }

    fn mark(&mut self, guess: String, context: &mut Context) {
        let times = context.learning.now.zip(self.asked_at);
        let time =
            times.map_or(Duration::ZERO, |(now, asked)| now.saturating_duration_since(asked));
        self.round.mark(&guess, time, &mut context.learning.progress);
        self.guess = Some((guess, time));
        if let Some(roll) = self.round.question().and_then(|question| question.roll) {
            self.screen.settle(roll, context);
            context.message = None;
        }
        context.save_progress();
    }
}
