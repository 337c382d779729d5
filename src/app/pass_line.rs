//! The pass-line game, once a player has signed in.

use tui_input::InputRequest;

use super::context::Context;
use super::effect::Effect;
use super::form::{Control, FormAction, Phase};
use super::message::Message;
use super::next::Next;
use super::permission::{Permission, only_if};
use super::seat::Seat;
use super::text_input::TextInput;
use crate::engine::{Bet, MINIMUM_BET, Money, Refusal, Table};
use crate::player::LogEntry;

const DEFAULT_BET: Money = Money::dollars(10);

#[derive(Clone)]
pub(crate) struct PassLine {
    pub(crate) seat: Box<Seat>,
    pub(crate) focus: Control,
    pub(crate) bet: TextInput,
    pub(crate) has_dialog: bool,
}

impl PassLine {
    pub(super) fn new(seat: Box<Seat>) -> Self {
        let mut bet = TextInput::for_amount();
        bet.set(&seat.player.last_bet.map(Money::brief).unwrap_or_default());
        let mut game = Self { seat, focus: Control::Bet, bet, has_dialog: false };
        game.reset_focus();
        game
    }

    /// The phase follows from the money, so the two can never disagree.
    pub(crate) fn phase(&self) -> Phase {
        if self.seat.player.has_stake() {
            Phase::AwaitingContinue
        } else if self.seat.player.is_broke() {
            Phase::Broke
        } else {
            Phase::Betting
        }
    }

    /// An empty Bet field stands for this amount.
    pub(crate) fn suggested_bet(&self) -> Money {
        if self.seat.player.balance() < DEFAULT_BET { MINIMUM_BET } else { DEFAULT_BET }
    }

    pub(crate) fn table_with_bet(&self) -> Result<Table, Message> {
        let amount = self.bet.amount()?.unwrap_or(self.suggested_bet());
        let mut table = self.seat.table().clone();
        table.bet(Bet::Pass, amount).map_err(|refusal| match refusal {
            Refusal::NotPositive | Refusal::BelowMinimum(..) => {
                format!("The minimum bet is {MINIMUM_BET}")
            }
            Refusal::NotEnoughCash { cash, .. } => {
                format!("The maximum bet is {cash}, your balance")
            }
            other => other.to_string(),
        })?;
        Ok(table)
    }

    pub(super) fn field(&self) -> Option<&TextInput> {
        (self.focus == Control::Bet).then_some(&self.bet)
    }

    /// Typing the next bet closes the result of the last one.
    pub(super) fn field_mut(&mut self) -> Option<&mut TextInput> {
        self.field()?;
        self.has_dialog = false;
        Some(&mut self.bet)
    }

    pub(super) fn may_edit(&self, request: InputRequest) -> Permission {
        let starts_an_amount = match request {
            InputRequest::InsertChar(typed) => typed.is_ascii_digit() || "$.,".contains(typed),
            other => other == InputRequest::DeletePrevChar,
        };
        only_if(self.field().is_some() && (!self.has_dialog || starts_an_amount))
    }

    pub(super) fn may(&self, action: FormAction) -> Permission {
        only_if(match action {
            FormAction::Press(Control::Exit) => true,
            _ if self.has_dialog => action == FormAction::Dismiss,
            FormAction::Press(control) => self.phase().enables(control),
            _ => matches!(action, FormAction::Submit | FormAction::Tab(_)),
        })
    }

    pub(super) fn act(&mut self, action: FormAction, context: &mut Context) -> Next {
        match action {
            FormAction::Submit => {
                return self.act(FormAction::Press(self.focus.submits_to()), context);
            }
            FormAction::Press(Control::NewPlayer) => return Next::SignOut,
            FormAction::Press(Control::Exit) => return Next::EXIT,
            FormAction::Press(Control::Go | Control::Continue) => {
                context.message = self.roll(context).err();
                self.reset_focus();
            }
            FormAction::Press(field) => self.focus_on(field),
            FormAction::Tab(step) => self.focus_on(self.phase().tab_from(self.focus, step)),
            _ => self.has_dialog = false,
        }
        Next::Stay
    }

    fn reset_focus(&mut self) {
        self.focus_on(self.phase().controls()[0]);
    }

    /// The bet is selected whenever the focus moves, so that typing never adds to an old one.
    fn focus_on(&mut self, control: Control) {
        self.focus = control;
        self.bet.select_all();
    }

    /// A new game's bet goes up only if there are dice to roll.
    fn roll(&mut self, context: &mut Context) -> Result<(), Message> {
        let new_game =
            (self.phase() == Phase::Betting).then(|| self.table_with_bet()).transpose()?;
        let roll = context.next_roll()?;
        let seat = &mut self.seat;
        if let Some(table) = new_game {
            let bet = table.on_table();
            seat.log.push(LogEntry::Game { number: seat.player.sitting.games() + 1, bet });
            seat.player.last_bet = Some(bet);
            seat.set_bets(table, context);
            if self.bet.is_empty() {
                self.bet.set(&bet.brief());
            }
        }
        let shown = seat.roll(roll, context);
        seat.save(context);
        self.has_dialog = shown.rolled.decided_a_bet();
        context.ask(Effect::Show(shown));
        Ok(())
    }
}
