//! The two games' screens. Each owns its state and its actions, and says where to go next.

use tui_input::InputRequest;

use super::action::{Action, ViewAction};
use super::context::Context;
use super::effect::Effect;
use super::next::Next;
use super::pass_line::{PassLine, Phase};
use super::permission::{Permission, only_if};
use super::seat::Seat;
use super::sign_in::SignIn;
use super::table::{EmptyTable, TableScreen};
use super::text_input::TextInput;
use crate::player::Game;

/// The game that is being played, or waits under a page.
pub(crate) enum Screen {
    PassLine(Box<PassLine>),
    EmptyTable(EmptyTable),
    Table(Box<TableScreen>),
}

impl Screen {
    /// A game with nobody at it yet. It greets whoever played last.
    pub(super) fn waiting(game: Game, context: &mut Context) -> Self {
        context.ask(Effect::ListPlayers);
        Self::empty(game)
    }

    fn empty(game: Game) -> Self {
        match game {
            Game::PassLine => Self::PassLine(Box::default()),
            Game::Table => Self::EmptyTable(EmptyTable::WAITING),
        }
    }

    pub(super) fn signing_in(game: Game, context: &mut Context) -> Self {
        match game {
            Game::PassLine => Self::PassLine(Box::new(PassLine::signing_in(context))),
            Game::Table => {
                Self::EmptyTable(EmptyTable::SignIn(Box::new(SignIn::new(game, context))))
            }
        }
    }

    pub(super) fn seated(seat: Box<Seat>) -> Self {
        match seat.player.game {
            Game::PassLine => Self::PassLine(Box::new(PassLine::seated(seat))),
            Game::Table => Self::Table(Box::new(TableScreen::new(seat))),
        }
    }

    pub(crate) fn game(&self) -> Game {
        match self {
            Self::PassLine(_) => Game::PassLine,
            Self::EmptyTable(_) | Self::Table(_) => Game::Table,
        }
    }

    pub(crate) fn seat(&self) -> Option<&Seat> {
        match self {
            Self::PassLine(game) => game.seat(),
            Self::EmptyTable(_) => None,
            Self::Table(table) => Some(&table.seat),
        }
    }

    pub(super) fn table(&self) -> Option<&TableScreen> {
        match self {
            Self::Table(table) => Some(table),
            Self::PassLine(_) | Self::EmptyTable(_) => None,
        }
    }

    /// Leaves this screen empty.
    pub(super) fn take_seat(&mut self) -> Option<Box<Seat>> {
        match std::mem::replace(self, Self::empty(self.game())) {
            Self::PassLine(mut game) => game.take_seat(),
            Self::EmptyTable(_) => None,
            Self::Table(table) => Some(table.seat),
        }
    }

    pub(super) fn sign_in_mut(&mut self) -> Option<&mut SignIn> {
        match self {
            Self::PassLine(game) => match &mut game.phase {
                Phase::SignIn(form) => Some(form),
                _ => None,
            },
            Self::EmptyTable(EmptyTable::SignIn(form)) => Some(form),
            _ => None,
        }
    }

    /// The field that keys go into now.
    pub(super) fn field(&self) -> Option<&TextInput> {
        match self {
            Self::PassLine(game) => game.field(),
            Self::EmptyTable(table) => table.sign_in()?.field(),
            Self::Table(table) => table.field(),
        }
    }

    pub(super) fn may(&self, action: Action, context: &Context) -> Permission {
        let has_log = self.seat().is_some_and(|seat| !seat.log.is_empty());
        match (self, action) {
            (Self::PassLine(game), Action::Form(action)) => game.may(action, context),
            (Self::PassLine(game), Action::Edit(request)) => game.may_edit(request),
            (Self::EmptyTable(table), Action::Form(action)) => table.may(action, context),
            (Self::Table(table), Action::Table(action)) => table.may(action),
            (Self::Table(table), Action::View(ViewAction::Step(_))) => only_if(table.is_on_felt()),
            _ if action.is_scrolling() => only_if(has_log),
            (_, Action::Edit(_)) => only_if(self.field().is_some()),
            _ => only_if(false),
        }
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match (self, action) {
            (Self::PassLine(game), Action::Form(action)) => game.act(action, context),
            (Self::EmptyTable(table), Action::Form(action)) => table.act(action, context),
            (Self::Table(table), Action::Table(action)) => table.act_with_coach(action, context),
            (screen, Action::Edit(request)) => screen.edit(request, context),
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

    fn edit(&mut self, request: InputRequest, context: &mut Context) -> Next {
        if let Some(Err(too_long)) = self.field_mut().map(|field| field.edit(request)) {
            context.refuse(too_long);
        }
        Next::Stay
    }

    fn field_mut(&mut self) -> Option<&mut TextInput> {
        self.field()?;
        match self {
            Self::PassLine(game) => Some(game.field_mut()),
            Self::EmptyTable(EmptyTable::SignIn(form)) => Some(form.field_mut()),
            Self::EmptyTable(EmptyTable::NoPlayer { .. }) => None,
            Self::Table(table) => table.field_mut(),
        }
    }
}
