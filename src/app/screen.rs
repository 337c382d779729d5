//! The bottom layer: the game that is being played, or that waits under a page.

use super::action::{Action, ViewAction};
use super::context::Context;
use super::form::Phase;
use super::next::Next;
use super::pass_line::PassLine;
use super::permission::{Permission, only_if};
use super::seat::Seat;
use super::sign_in::SignIn;
use super::table::TableScreen;
use super::text_input::TextInput;
use crate::player::Game;

#[derive(Clone)]
pub(crate) enum Screen {
    SignIn(Box<SignIn>),
    PassLine(Box<PassLine>),
    Table(Box<TableScreen>),
}

impl Screen {
    pub(super) fn empty(game: Game, phase: Phase) -> Self {
        Self::SignIn(Box::new(SignIn::new(game, phase)))
    }

    pub(super) fn seated(seat: Box<Seat>) -> Self {
        match seat.player.game {
            Game::PassLine => Self::PassLine(Box::new(PassLine::new(seat))),
            Game::Table => Self::Table(Box::new(TableScreen::new(seat))),
        }
    }

    pub(crate) fn game(&self) -> Game {
        match self {
            Self::SignIn(form) => form.game,
            Self::PassLine(_) => Game::PassLine,
            Self::Table(_) => Game::Table,
        }
    }

    pub(super) fn seat(&self) -> Option<&Seat> {
        match self {
            Self::SignIn(_) => None,
            Self::PassLine(game) => Some(&game.seat),
            Self::Table(table) => Some(&table.seat),
        }
    }

    /// Takes the player away, and leaves the game empty.
    pub(super) fn take_seat(&mut self) -> Option<Box<Seat>> {
        match std::mem::replace(self, Self::empty(self.game(), Phase::NoPlayer)) {
            Self::SignIn(_) => None,
            Self::PassLine(game) => Some(game.seat),
            Self::Table(mut table) => {
                // A strategy that is playing ends when its player goes to another table.
                table.seat.player.strategy.take_if(|_| table.strategy.is_some());
                Some(table.seat)
            }
        }
    }

    /// Returns the field that typing goes into now.
    pub(super) fn field(&self) -> Option<&TextInput> {
        match self {
            Self::SignIn(form) => form.field(),
            Self::PassLine(game) => game.field(),
            Self::Table(table) => table.field(),
        }
    }

    fn field_mut(&mut self) -> Option<&mut TextInput> {
        match self {
            Self::SignIn(form) => form.field_mut(),
            Self::PassLine(game) => game.field_mut(),
            Self::Table(table) => table.field_mut(),
        }
    }

    pub(super) fn may(&self, action: Action, context: &Context) -> Permission {
        match (self, action) {
            (Self::SignIn(form), Action::Form(action)) => form.may(action, &context.roster),
            (Self::PassLine(game), Action::Form(action)) => game.may(action),
            (Self::PassLine(game), Action::Edit(request)) => game.may_edit(request),
            (Self::Table(table), Action::Table(action)) => table.may(action),
            (Self::Table(table), Action::View(ViewAction::Step(_))) => {
                only_if(table.is_on_felt() || table.moving().is_some())
            }
            (_, Action::Edit(_)) => only_if(self.field().is_some()),
            _ => only_if(
                action.is_scrolling() && self.seat().is_some_and(|seat| !seat.log.is_empty()),
            ),
        }
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match (self, action) {
            (Self::SignIn(form), Action::Form(action)) => form.act(action, context),
            (Self::PassLine(game), Action::Form(action)) => game.act(action, context),
            (Self::Table(table), Action::Table(action)) => table.act_with_coach(action, context),
            (screen, Action::Edit(request)) => {
                if let Some(Err(too_long)) = screen.field_mut().map(|field| field.edit(request)) {
                    context.refuse(too_long);
                }
                Next::Stay
            }
            _ => Next::Stay,
        }
    }

    pub(super) fn paste(&mut self, text: &str, context: &mut Context) {
        let result = match self {
            Self::Table(table) => table.paste(text, context),
            screen => screen.field_mut().map_or(Ok(()), |field| field.paste(text)),
        };
        if let Err(too_long) = result {
            context.refuse(too_long);
        }
    }
}
