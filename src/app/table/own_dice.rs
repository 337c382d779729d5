//! Rolls that the player throws with real dice and then types, and taking a mistyped one back.

use std::mem::take;

use super::screen::{BeforeRoll, Prompt, TableScreen};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::engine::Roll;
use crate::player::DiceOrigin;

const MAX_TAKE_BACKS: usize = 10;

impl TableScreen {
    pub(super) fn has_own_dice(&self, context: &Context) -> bool {
        context.dice == DiceOrigin::Own && !self.seat.is_play_money
    }

    pub(super) fn ask_for_roll(&mut self, rolls_on: bool) {
        self.prompt = Some(Prompt::Roll { first: None, rolls_on });
    }

    pub(crate) fn is_asking_for_roll(&self) -> bool {
        matches!(self.prompt, Some(Prompt::Roll { .. }))
    }

    pub(super) fn clear_face(&mut self) {
        if let Some(Prompt::Roll { first, .. }) = &mut self.prompt {
            *first = None;
        }
    }

    /// The second face throws the roll. Any other digit starts it again.
    pub(super) fn type_face(&mut self, face: u8, context: &mut Context) {
        let Some(Prompt::Roll { first, rolls_on }) = self.prompt else {
            return;
        };
        let Some(roll) = Roll::new(first.unwrap_or(face), face) else {
            self.ask_for_roll(rolls_on);
            return context.refuse("A die shows 1 to 6. Type both dice, and not their total");
        };
        if first.is_none() {
            return self.prompt = Some(Prompt::Roll { first: Some(face), rolls_on });
        }
        self.throw(roll, context);
        if rolls_on && !self.stops_rolling_on(context) {
            self.ask_for_roll(true);
        }
    }

    pub(super) fn throw(&mut self, roll: Roll, context: &mut Context) {
        self.prompt = None;
        // The log only grows, so it is left out of the copy, as are the earlier copies.
        let log = take(&mut self.seat.log);
        let mut earlier = take(&mut self.before_rolls);
        if earlier.len() == MAX_TAKE_BACKS {
            earlier.remove(0);
        }
        earlier.push(BeforeRoll { screen: self.clone(), log_length: log.len(), roll });
        self.seat.log = log;
        self.before_rolls = earlier;
        self.settle(roll, context);
    }

    /// Goes back to just before the last roll, and so also undoes every move since.
    pub(super) fn take_back_roll(&mut self, context: &mut Context) {
        let Some(BeforeRoll { mut screen, log_length, roll }) = self.before_rolls.pop() else {
            return;
        };
        screen.seat.log = take(&mut self.seat.log);
        screen.seat.log.truncate(log_length);
        screen.seat.player.layouts = take(&mut self.seat.player.layouts);
        screen.before_rolls = take(&mut self.before_rolls);
        if let Some(Prompt::Roll { rolls_on, .. }) = self.prompt {
            screen.ask_for_roll(rolls_on);
        }
        *self = screen;
        context.note(format!("The {roll} is taken back, with all that came after it"));
        context.ask(Effect::TakeBackRoll(Box::new(self.seat.table().clone())));
        self.seat.save(context);
    }

    /// A roll of the game's dice may come next, and nothing is taken back past one of those.
    pub(in crate::app) fn forget_typed_rolls(&mut self) {
        self.before_rolls.clear();
        self.prompt = None;
    }
}
