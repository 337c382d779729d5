//! The table with a player at it: its state, what it allows, and where each action goes.

use super::action::{Move, TableAction};
use super::command_line::CommandLine;
use super::picker::Picker;
use super::spot::Spot;
use super::strategy::TableStrategy;
use crate::app::context::Context;
use crate::app::next::Next;
use crate::app::permission::{Denied, Permission, only_if, unless};
use crate::app::seat::Seat;
use crate::app::text_input::{TextInput, TooLong};
use crate::engine::{self, Event, Money, Table};
use crate::plan::ActivePlan;
use crate::player::Repeat;

pub(crate) const BETS_ARE_UP: &str = "You have money at stake: take it down, or play on";

pub(crate) const CHIPS: [Money; 5] = [
    Money::dollars(1),
    Money::dollars(5),
    Money::dollars(25),
    Money::dollars(100),
    Money::dollars(500),
];

/// An open prompt takes the keys from the felt.
#[derive(Clone)]
pub(crate) enum Prompt {
    Command,
    /// The stack on this spot is in the player's hand, and the selection shows where it would go.
    Moving(Spot),
    Picker(Picker),
    /// The player types a roll of their own dice, and may be asked for the next one at once.
    Roll {
        first: Option<u8>,
        rolls_on: bool,
    },
}

/// A typed roll can be taken back to this. The screen has no log.
#[derive(Clone)]
pub(super) struct BeforeRoll {
    pub(super) screen: TableScreen,
    pub(super) log_length: usize,
    pub(super) roll: engine::Roll,
}

#[derive(Clone)]
pub(crate) struct TableScreen {
    pub(crate) seat: Box<Seat>,
    pub(crate) selected: Spot,
    pub(crate) chip: Money,
    /// The felt marks these events of the last roll until the bets change.
    pub(crate) marks: Vec<Event>,
    pub(crate) prompt: Option<Prompt>,
    pub(crate) command_line: CommandLine,
    pub(crate) strategy: Option<Box<TableStrategy>>,
    pub(crate) plan: Option<Box<ActivePlan>>,
    /// Any action but another `RollOn` ends this.
    pub(crate) is_rolling_on: bool,
    /// This holds the bets as they were before each move since the last roll.
    pub(super) undo: Vec<(Table, Repeat)>,
    pub(super) before_rolls: Vec<BeforeRoll>,
    /// A 1 may be the start of 10, 11 or 12.
    pub(super) has_typed_one: bool,
}

impl TableScreen {
    pub(in crate::app) fn new(seat: Box<Seat>) -> Self {
        Self {
            seat,
            selected: Spot::PASS,
            chip: CHIPS[1],
            marks: Vec::new(),
            prompt: None,
            command_line: CommandLine::default(),
            strategy: None,
            plan: None,
            is_rolling_on: false,
            undo: Vec::new(),
            before_rolls: Vec::new(),
            has_typed_one: false,
        }
    }

    pub(crate) fn is_on_felt(&self) -> bool {
        self.prompt.is_none()
    }

    pub(crate) fn moving(&self) -> Option<Spot> {
        match self.prompt {
            Some(Prompt::Moving(from)) => Some(from),
            _ => None,
        }
    }

    pub(crate) fn field(&self) -> Option<&TextInput> {
        matches!(self.prompt, Some(Prompt::Command)).then_some(&self.command_line.field)
    }

    pub(in crate::app) fn field_mut(&mut self) -> Option<&mut TextInput> {
        self.field()?;
        Some(&mut self.command_line.field)
    }

    /// Text pasted on the felt goes to the command line, where it waits for Enter.
    pub(in crate::app) fn paste(
        &mut self,
        text: &str,
        context: &mut Context,
    ) -> Result<(), TooLong> {
        if self.field().is_none() {
            self.type_command("");
            context.note("Pasted text waits here: Enter bets it, Esc drops it");
        }
        self.command_line.paste(text)
    }

    pub(in crate::app) fn may(&self, action: TableAction) -> Permission {
        use TableAction::*;
        match (action, &self.prompt) {
            (Digit(_) | ClearFace, Some(Prompt::Roll { .. })) => Ok(()),
            (TakeBackRoll, Some(Prompt::Roll { .. }) | None) => unless(
                self.before_rolls.is_empty(),
                "Only a roll that you typed since you sat down can be taken back",
            ),
            (Accept, Some(Prompt::Roll { .. })) | (ClearFace, _) => only_if(false),
            (Accept | Cancel, prompt) => only_if(prompt.is_some()),
            (Complete | Recall(_), prompt) => only_if(matches!(prompt, Some(Prompt::Command))),
            (PickerStep(_) | PickerKey(_) | Pick(_), prompt) => {
                only_if(matches!(prompt, Some(Prompt::Picker(_))))
            }
            (Select(_) | Click(_) | Remove(_) | Digit(_), Some(Prompt::Moving(_))) => Ok(()),
            (_, Some(_)) => only_if(false),
            (PickUp, None) => self.stack_on(self.selected).map(drop).map_err(Denied::Because),
            (NewPlayer, None) => unless(self.seat.player.has_stake(), BETS_ARE_UP),
            (WhatIf, None) => unless(
                self.seat.table().is_empty(),
                "Put some bets up first: w shows what they do over time",
            ),
            (StopStrategy | PlaceForMe, None) if self.plan.is_some() => Ok(()),
            (StopStrategy, None) => only_if(self.strategy.is_some()),
            (PlaceForMe, None) => only_if(!self.bets_to_place().is_empty()),
            (Undo, None) => unless(self.undo.is_empty(), "Nothing to undo since the last roll"),
            (Repeat, None) => {
                unless(self.seat.player.repeat.removed.is_empty(), "There is nothing to put back")
            }
            (Make(Move::ALL_DOWN), None) if self.has_waiting_bets() => Ok(()),
            (Make(wanted), None) => self.after(wanted).map(drop).map_err(Denied::Because),
            (_, None) => Ok(()),
        }
    }

    pub(in crate::app) fn act(&mut self, action: TableAction, context: &mut Context) -> Next {
        use TableAction::*;
        let follows_one = std::mem::take(&mut self.has_typed_one);
        self.is_rolling_on = false;
        match action {
            Roll | RollOn if self.has_own_dice(context) => self.ask_for_roll(action == RollOn),
            Digit(face) if self.is_asking_for_roll() => self.type_face(face, context),
            ClearFace => self.clear_face(),
            TakeBackRoll => self.take_back_roll(context),
            Roll => self.roll(context),
            RollOn => self.roll_on(context),
            StopRolling => context.note("Stopped at your key"),
            Bet => self.bet(context),
            Make(wanted) => self.make(wanted, context),
            Repeat => self.repeat(context),
            PutUp(slot) => self.put_up(slot, context),
            Delete(slot) => self.delete_layout(slot, context),
            Undo => self.undo(context),
            KeepLine => self.toggle_keep_line(context),
            AlwaysOdds(order) => self.always_take(order, context),
            NewPlayer => return Next::SignOut,
            WhatIf => return Next::WhatIf(Box::new(self.seat.table().clone())),
            StopStrategy if self.plan.take().is_some() => context.note("The plan has ended"),
            PlaceForMe if self.plan.is_some() => return self.make_planned_move(context),
            StopStrategy => self.stop_strategy(context),
            PlaceForMe => self.place_for_me(context),
            ToggleCoach => context.toggle_coach(),

            Select(spot) => self.selected = spot,
            Click(spot) => self.click(spot, context),
            Remove(spot) => self.remove(spot, context),
            Jump(spots) => self.jump(spots, context),
            Digit(digit) => self.go_to_number(digit, follows_one),
            NextBet(step) => self.select_next_bet(step),
            NextChip(step) => self.next_chip(step),
            Chip(index) => self.chip = CHIPS[index],

            Open(kind) => self.open_picker(kind),
            TypeCommand => self.type_command(""),
            TypeAmount => self.type_amount(),
            StartLine(word) => self.type_command(&format!("{word} ")),
            PickUp => self.prompt = Some(Prompt::Moving(self.selected)),
            Cancel => self.prompt = None,
            Complete => self.command_line.complete(),
            Recall(step) => self.command_line.recall(step),
            Accept => match self.prompt {
                Some(Prompt::Command) => self.run_command(context),
                Some(Prompt::Moving(_)) => self.click(self.selected, context),
                _ => return self.pick(action, context),
            },
            PickerStep(_) | PickerKey(_) | Pick(_) => return self.pick(action, context),
        }
        Next::Stay
    }

    fn bet(&mut self, context: &mut Context) {
        match self.picker_for_selected() {
            Some(kind) => self.open_picker(kind),
            None => self.make(Move::AddChip, context),
        }
    }

    fn click(&mut self, spot: Spot, context: &mut Context) {
        self.selected = spot;
        match self.prompt.take() {
            Some(Prompt::Moving(from)) if from == spot => {}
            Some(Prompt::Moving(from)) => self.make(Move::StackFrom(from), context),
            // A put bet is locked once made, and its spot is blank: a click only selects it.
            _ if matches!(spot.takes_chips_on(self.seat.table()), engine::Bet::Put(_)) => {}
            _ => self.bet(context),
        }
    }

    fn remove(&mut self, spot: Spot, context: &mut Context) {
        self.selected = spot;
        self.prompt = None;
        if !spot.stakes(self.seat.table()).is_empty() {
            self.make(Move::DOWN, context);
        }
    }

    fn pick(&mut self, action: TableAction, context: &mut Context) -> Next {
        let Some(Prompt::Picker(picker)) = &mut self.prompt else {
            return Next::Stay;
        };
        let Some(chosen) = picker.act(action) else {
            return Next::Stay;
        };
        self.prompt = None;
        self.act(chosen, context)
    }

    fn type_command(&mut self, start: &str) {
        self.command_line.start_with(start);
        self.prompt = Some(Prompt::Command);
    }

    /// Opens the command line with the selected bet typed in.
    fn type_amount(&mut self) {
        let bet = self.selected.takes_chips_on(self.seat.table());
        let name =
            if self.selected == Spot::Hops { bet.word().to_owned() } else { bet.to_string() };
        self.type_command(&format!("{name} "));
    }
}
