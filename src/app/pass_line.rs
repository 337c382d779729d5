//! The pass-line game: four phases, which enable and disable the controls.

use tui_input::InputRequest;

use super::context::Context;
use super::effect::Effect;
use super::form::{Control, FormAction};
use super::message::Message;
use super::next::Next;
use super::permission::{Permission, only_if};
use super::seat::Seat;
use super::sign_in::SignIn;
use super::text_input::TextInput;
use crate::engine::{Bet, MINIMUM_BET, Money, Refusal, Table};
use crate::player::{Game, LogEntry};

const DEFAULT_BET: Money = Money::dollars(10);

#[derive(Default)]
pub(crate) enum Phase {
    #[default]
    NoPlayer,
    SignIn(SignIn),
    Betting(Box<Seat>),
    AwaitingContinue(Box<Seat>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    /// The last roll decided a game.
    Result,
    Broke,
}

pub(crate) struct PassLine {
    pub(crate) phase: Phase,
    /// Outside the sign-in form, which has its own.
    focus: Control,
    pub(crate) bet: TextInput,
    pub(crate) dialog: Option<Dialog>,
}

impl Default for PassLine {
    fn default() -> Self {
        Self {
            phase: Phase::NoPlayer,
            focus: Control::NewPlayer,
            bet: TextInput::for_amount(),
            dialog: None,
        }
    }
}

impl PassLine {
    pub(super) fn signing_in(context: &mut Context) -> Self {
        Self { phase: Phase::SignIn(SignIn::new(Game::PassLine, context)), ..Self::default() }
    }

    pub(super) fn seated(seat: Box<Seat>) -> Self {
        let mut game = Self::default();
        if let Some(bet) = seat.player.last_bet {
            game.bet.set(&bet.brief());
        }
        game.enter_phase_of(seat);
        game
    }

    pub(crate) fn seat(&self) -> Option<&Seat> {
        match &self.phase {
            Phase::NoPlayer | Phase::SignIn(_) => None,
            Phase::Betting(seat) | Phase::AwaitingContinue(seat) => Some(seat),
        }
    }

    pub(super) fn take_seat(&mut self) -> Option<Box<Seat>> {
        match std::mem::take(&mut self.phase) {
            Phase::NoPlayer | Phase::SignIn(_) => None,
            Phase::Betting(seat) | Phase::AwaitingContinue(seat) => Some(seat),
        }
    }

    pub(crate) fn sign_in(&self) -> Option<&SignIn> {
        match &self.phase {
            Phase::SignIn(form) => Some(form),
            _ => None,
        }
    }

    pub(crate) fn focus(&self) -> Control {
        self.sign_in().map_or(self.focus, |form| form.focus)
    }

    /// Whether the phase enables a control, whatever may be open on top of it.
    pub(crate) fn enables(&self, control: Control) -> bool {
        use Control::*;
        match (&self.phase, control) {
            (_, Exit) => true,
            (Phase::NoPlayer, _) => control == NewPlayer,
            (Phase::SignIn(_), _) => SignIn::enables(control),
            (Phase::Betting(seat), Bet | Go) => !seat.player.is_broke(),
            (Phase::Betting(_), _) => control == NewPlayer,
            (Phase::AwaitingContinue(_), _) => control == Continue,
        }
    }

    /// What an empty Bet stands for.
    pub(crate) fn suggested_bet(&self) -> Money {
        let is_short = self.seat().is_some_and(|seat| seat.player.balance() < DEFAULT_BET);
        if is_short { MINIMUM_BET } else { DEFAULT_BET }
    }

    /// The table with the bet that Go would make.
    pub(crate) fn table_with_bet(&self, seat: &Seat) -> Result<Table, Message> {
        let amount = match self.bet.text() {
            "" => self.suggested_bet(),
            text => text.parse()?,
        };
        let mut table = seat.table().clone();
        match table.bet(Bet::Pass, amount) {
            Ok(()) => Ok(table),
            Err(Refusal::NotPositive | Refusal::BelowMinimum(..)) => {
                Err(format!("The minimum bet is {MINIMUM_BET}").into())
            }
            Err(Refusal::NotEnoughCash { cash, .. }) => {
                Err(format!("The maximum bet is {cash}, your balance").into())
            }
            Err(refusal) => Err(refusal.into()),
        }
    }

    /// The field that keys go into. Under the result, that is already the next bet.
    pub(crate) fn field(&self) -> Option<&TextInput> {
        match self.sign_in() {
            Some(form) => form.field(),
            None => (self.focus == Control::Bet).then_some(&self.bet),
        }
    }

    pub(super) fn may_edit(&self, request: InputRequest) -> Permission {
        let starts_an_amount = match request {
            InputRequest::InsertChar(typed) => typed.is_ascii_digit() || "$.,".contains(typed),
            other => other == InputRequest::DeletePrevChar,
        };
        only_if(self.field().is_some() && (self.dialog.is_none() || starts_an_amount))
    }

    pub(super) fn field_mut(&mut self) -> &mut TextInput {
        self.dialog = None;
        match &mut self.phase {
            Phase::SignIn(form) => form.field_mut(),
            _ => &mut self.bet,
        }
    }

    pub(super) fn may(&self, action: FormAction, context: &Context) -> Permission {
        if let Some(form) = self.sign_in() {
            return form.may(action, &context.roster);
        }
        only_if(match action {
            FormAction::Press(Control::Exit) => true,
            FormAction::Dismiss => self.dialog.is_some(),
            _ if self.dialog.is_some() => false,
            FormAction::Press(control) => self.enables(control),
            _ => matches!(action, FormAction::Submit | FormAction::Tab(_)),
        })
    }

    pub(super) fn act(&mut self, action: FormAction, context: &mut Context) -> Next {
        if let Phase::SignIn(form) = &mut self.phase {
            return form.act(action, context);
        }
        match action {
            FormAction::Press(control) => return self.press(control, context),
            FormAction::Submit => return self.press(self.focus.submits_to(), context),
            FormAction::Tab(step) => {
                self.focus_on(self.focus.tabbed(step, |control| self.enables(control)));
            }
            _ => self.dismiss(),
        }
        Next::Stay
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Next {
        match control {
            Control::NewPlayer => return Next::SignOut,
            Control::Exit => return Next::EXIT,
            Control::Go | Control::Continue => {
                if let Err(why) = self.roll(context) {
                    context.refuse(why);
                    self.focus_on(if control == Control::Go { Control::Bet } else { control });
                }
            }
            field => self.focus_on(field),
        }
        Next::Stay
    }

    /// The bet is selected whenever it may be typed again, so typing never adds to an old one.
    fn focus_on(&mut self, control: Control) {
        self.focus = control;
        self.bet.select_all();
    }

    fn dismiss(&mut self) {
        let is_broke = self.seat().is_some_and(|seat| seat.player.is_broke());
        let was_result = self.dialog == Some(Dialog::Result);
        self.dialog = (was_result && is_broke).then_some(Dialog::Broke);
    }

    /// A new game's bet goes up only if there are dice to roll.
    fn roll(&mut self, context: &mut Context) -> Result<(), Message> {
        let new_game = match &self.phase {
            Phase::Betting(seat) => Some(self.table_with_bet(seat)?),
            _ => None,
        };
        let roll = context.next_roll()?;
        let Some(mut seat) = self.take_seat() else {
            return Ok(());
        };
        if let Some(table) = new_game {
            let bet = table.on_table();
            seat.log.push(LogEntry::Game { number: seat.player.sitting.games() + 1, bet });
            seat.player.last_bet = Some(bet);
            seat.set_bets(table, context);
            if self.bet.is_empty() {
                self.bet.set(&bet.brief());
            }
        }
        let throw = seat.roll(roll, context);
        seat.save(context);
        self.dialog = throw.rolled.decided_a_bet().then_some(Dialog::Result);
        context.ask(Effect::Show(throw));
        self.enter_phase_of(seat);
        Ok(())
    }

    fn enter_phase_of(&mut self, seat: Box<Seat>) {
        if seat.player.has_stake() {
            self.phase = Phase::AwaitingContinue(seat);
            self.focus_on(Control::Continue);
        } else {
            self.focus_on(if seat.player.is_broke() { Control::NewPlayer } else { Control::Bet });
            self.phase = Phase::Betting(seat);
        }
    }
}
