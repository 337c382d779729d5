//! The sign-in form, which both games use.

use jiff::Timestamp;

use super::context::Context;
use super::effect::{Claim, Effect};
use super::form::{Control, FormAction};
use super::message::Message;
use super::next::Next;
use super::permission::{Permission, only_if};
use super::seat::Seat;
use super::selection::cycled_index;
use super::text_input::TextInput;
use crate::engine::{MINIMUM_BET, Money};
use crate::player::{Game, Name, Player};
use crate::saves::{Found, Roster, Save};

pub(crate) struct SignIn {
    game: Game,
    pub(crate) name: TextInput,
    pub(crate) bankroll: TextInput,
    pub(crate) focus: Control,
    pub(crate) question: Option<Box<NewSitting>>,
}

/// A known player's wish to start again, waiting for a yes.
pub(crate) struct NewSitting {
    pub(crate) earlier: Player,
    pub(crate) bankroll: Money,
    now: Timestamp,
}

impl SignIn {
    pub(super) fn new(game: Game, context: &mut Context) -> Self {
        context.ask(Effect::ListPlayers);
        Self {
            game,
            name: TextInput::for_text(Name::MAX_WIDTH),
            bankroll: TextInput::for_amount(),
            focus: Control::Name,
            question: None,
        }
    }

    pub(crate) fn enables(control: Control) -> bool {
        use Control::*;
        matches!(control, Name | Bankroll | Play | NewPlayer | Exit)
    }

    /// What an empty Name stands for: the last player, or a guest.
    pub(crate) fn suggested_name(roster: &Roster) -> &str {
        roster.saves.first().map_or(Name::GUEST, |save| save.player.name.as_str())
    }

    /// What an empty Bankroll stands for.
    pub(crate) fn suggested_bankroll(&self, context: &Context) -> Money {
        let returning = self.known_player(&context.roster).filter(|player| !player.is_broke());
        returning.map_or(context.usual_bankroll(), Player::balance)
    }

    /// Which saved player the Name field stands for.
    pub(crate) fn known_index(&self, roster: &Roster) -> Option<usize> {
        roster.position(&self.chosen_name(roster)?)
    }

    pub(crate) fn known_player<'a>(&self, roster: &'a Roster) -> Option<&'a Player> {
        Some(&roster.saves[self.known_index(roster)?].player)
    }

    pub(crate) fn field(&self) -> Option<&TextInput> {
        match self.focus {
            _ if self.question.is_some() => None,
            Control::Name => Some(&self.name),
            Control::Bankroll => Some(&self.bankroll),
            _ => None,
        }
    }

    pub(super) fn field_mut(&mut self) -> &mut TextInput {
        if self.focus == Control::Name { &mut self.name } else { &mut self.bankroll }
    }

    pub(super) fn may(&self, action: FormAction, roster: &Roster) -> Permission {
        only_if(match action {
            FormAction::Press(Control::Exit) => true,
            FormAction::Confirm | FormAction::Cancel => self.question.is_some(),
            _ if self.question.is_some() => false,
            FormAction::Press(control) => Self::enables(control),
            FormAction::Submit | FormAction::Tab(_) => true,
            FormAction::Recent(_) | FormAction::PickPlayer(_) => !roster.saves.is_empty(),
            FormAction::Dismiss => false,
        })
    }

    pub(super) fn act(&mut self, action: FormAction, context: &mut Context) -> Next {
        match action {
            FormAction::Press(control) => return self.press(control, context),
            FormAction::Submit => return self.press(self.focus.submits_to(), context),
            FormAction::Tab(step) => self.focus_on(self.focus.tabbed(step, Self::enables)),
            FormAction::Recent(step) => self.step_through_recent(step, &context.roster),
            FormAction::PickPlayer(index) => self.pick(index, &context.roster),
            FormAction::Confirm => {
                if let Some(wish) = self.question.take() {
                    return Next::Sit(self.start_again(*wish, context));
                }
            }
            FormAction::Cancel | FormAction::Dismiss => {
                self.question = None;
                self.bankroll.select_all();
                context.ask(Effect::Release);
            }
        }
        Next::Stay
    }

    /// Goes on from Play, once the name is locked and its save is read.
    pub(super) fn receive(&mut self, claim: Claim, context: &mut Context) -> Next {
        let (name, found, now) = match claim {
            Claim::Granted { name, found, now } => (name, found, now),
            Claim::InUse => {
                return self.refuse(
                    Control::Name,
                    "That player is already signed in at another terminal",
                    context,
                );
            }
            Claim::Failed(words) => return Next::Notify(words),
        };
        let typed = self.typed_bankroll().ok().flatten();
        let house = context.house_for(None);
        let player =
            Player::new(name, self.game, house, typed.unwrap_or(context.usual_bankroll()), now);
        let newcomer = Box::new(Seat::new(player, Vec::new()));
        match found {
            Found::Nobody => Next::Sit(newcomer),
            Found::SetAside(words) => Next::SitWithNotice(newcomer, words),
            Found::Saved(save) => self.welcome_back(*save, typed, now, context),
        }
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Next {
        match control {
            Control::Play => return self.play(context),
            Control::NewPlayer => *self = Self::new(self.game, context),
            Control::Exit => return Next::EXIT,
            field => {
                if field == Control::Bankroll && self.name.is_empty() {
                    self.name.set(Self::suggested_name(&context.roster));
                }
                self.focus_on(field);
            }
        }
        Next::Stay
    }

    /// Text in a field that takes the focus is selected, so typing never adds to an old entry.
    fn focus_on(&mut self, control: Control) {
        self.focus = control;
        if self.field().is_some() {
            self.field_mut().select_all();
        }
    }

    fn step_through_recent(&mut self, step: isize, roster: &Roster) {
        let current = self.known_index(roster).filter(|_| !self.name.is_empty());
        self.pick(cycled_index(current, step, roster.saves.len()), roster);
    }

    fn pick(&mut self, index: usize, roster: &Roster) {
        if let Some(save) = roster.saves.get(index) {
            self.name.set(save.player.name.as_str());
            self.focus_on(Control::Bankroll);
        }
    }

    fn chosen_name(&self, roster: &Roster) -> Option<Name> {
        match self.name.text() {
            "" => Name::new(Self::suggested_name(roster)),
            typed => Name::new(typed),
        }
    }

    fn typed_bankroll(&self) -> Result<Option<Money>, Message> {
        if self.bankroll.text().trim().is_empty() {
            return Ok(None);
        }
        match self.bankroll.text().parse() {
            Ok(amount) if amount >= MINIMUM_BET => Ok(Some(amount)),
            Ok(_) => Err(format!("The minimum bankroll is {MINIMUM_BET}").into()),
            Err(error) => Err(error.into()),
        }
    }

    fn play(&mut self, context: &mut Context) -> Next {
        let Some(name) = self.chosen_name(&context.roster) else {
            return self.refuse(Control::Name, "Type a name to play under", context);
        };
        if let Err(why) = self.typed_bankroll() {
            return self.refuse(Control::Bankroll, why, context);
        }
        context.ask(Effect::Claim(name));
        Next::Stay
    }

    fn refuse(&mut self, field: Control, why: impl Into<Message>, context: &mut Context) -> Next {
        self.focus_on(field);
        context.refuse(why);
        Next::Stay
    }

    fn welcome_back(
        &mut self,
        save: Save,
        typed: Option<Money>,
        now: Timestamp,
        context: &mut Context,
    ) -> Next {
        let Save { mut player, log, .. } = save;
        if player.is_broke() {
            let bankroll = typed.unwrap_or(context.usual_bankroll());
            let wish = NewSitting { earlier: player, bankroll, now };
            return Next::Sit(self.start_again(wish, context));
        }
        match typed {
            None => {
                player.move_to(self.game, context.house_for(Some(&player)));
                Next::Sit(Box::new(Seat::new(player, log)))
            }
            Some(_) if player.has_stake() => {
                context.ask(Effect::Release);
                self.refuse(
                    Control::Bankroll,
                    "A game is still open. Leave Bankroll empty to finish it",
                    context,
                )
            }
            Some(bankroll) => {
                self.question = Some(Box::new(NewSitting { earlier: player, bankroll, now }));
                Next::Stay
            }
        }
    }

    fn start_again(&self, wish: NewSitting, context: &Context) -> Box<Seat> {
        let NewSitting { earlier, bankroll, now } = wish;
        let house = context.house_for(Some(&earlier));
        let mut player = Player::new(earlier.name.clone(), self.game, house, bankroll, now);
        player.succeed(earlier);
        Box::new(Seat::new(player, Vec::new()))
    }
}
