//! The state machine of the full-screen game. It takes actions, and knows nothing of drawing.

mod action;
mod advice;
mod command_line;
mod explain;
mod felt;
mod field;
mod overlay;
mod permission;
mod rolling;
mod seat;
mod sign_in;
mod spot;
mod what_if;

pub(crate) use action::{Action, Control, Deal, Direction, Phase, Reach};
pub(crate) use explain::{Explanation, Outlook};
pub(crate) use felt::CHIPS;
pub(crate) use field::Field;
pub(crate) use overlay::{Dialog, Overlay, Scroll};
pub(crate) use permission::Denied;
pub(crate) use spot::{CENTRE_EDGE, GRID_WIDTH, NUMBER_ROWS, Placed, Spot};
pub(crate) use what_if::WhatIf;

use self::command_line::CommandLine;
use self::felt::Felt;
use self::rolling::Tumble;
use self::seat::Seat;
use crate::engine::Rules;
use crate::player::{DiceSource, Entry, Game, Name, Player};
use crate::saves::{Roster, Store};

/// More than any amount needs.
const AMOUNT_WIDTH: usize = 64;

/// What the command line asked for.
pub(crate) struct Setup {
    pub(crate) game: Game,
    pub(crate) house: Rules,
    pub(crate) dice: DiceSource,
    /// `None` saves nothing.
    pub(crate) store: Option<Store>,
    pub(crate) animate: bool,
}

/// A word to the player, which lasts until the next action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub(crate) text: String,
    /// The field that it is about.
    pub(crate) beside: Option<Control>,
    pub(crate) is_refusal: bool,
}

pub(crate) struct App {
    setup: Setup,
    pub(crate) phase: Phase,
    pub(crate) focus: Control,
    name: Field,
    bankroll: Field,
    bet: Field,
    pub(crate) command_line: CommandLine,
    pub(crate) message: Option<Message>,
    pub(crate) overlay: Option<Overlay>,
    pub(crate) roster: Roster,
    pub(crate) felt: Felt,
    /// In rows back from the newest.
    pub(crate) log_scroll: Scroll,
    /// In rows down from the top.
    pub(crate) page_scroll: Scroll,
    seat: Option<Seat>,
    tumble: Option<Tumble>,
    pub(crate) is_exiting: bool,
}

impl App {
    pub(crate) fn new(setup: Setup) -> Self {
        Self {
            setup,
            phase: Phase::NoPlayer,
            focus: Control::NewPlayer,
            name: Field::new(Name::MOST_WIDTH),
            bankroll: Field::new(AMOUNT_WIDTH),
            bet: Field::new(AMOUNT_WIDTH),
            command_line: CommandLine::default(),
            message: None,
            overlay: None,
            roster: Roster::default(),
            felt: Felt::default(),
            log_scroll: Scroll::default(),
            page_scroll: Scroll::default(),
            seat: None,
            tumble: None,
            is_exiting: false,
        }
    }

    /// Does what [`App::may`] allows, and otherwise at most says why not.
    pub(crate) fn act(&mut self, action: Action) {
        match self.may(action) {
            Err(Denied::Quietly) => return,
            Err(Denied::Because(why)) => return self.refuse(None, why),
            Ok(()) if matches!(action, Action::Scroll(_) | Action::Page(_)) => {}
            Ok(()) => self.message = None,
        }
        match action {
            Action::Press(control) => self.press(control),
            Action::Submit => self.press(self.focus.submits_to()),
            Action::Tab(step) => self.tab(step),
            Action::Edit(request) => self.edit(|field| field.edit(request)),
            Action::Scroll(rows) => self.scroll(|_| rows),
            Action::Page(pages) => self.scroll(|scroll| pages * scroll.page_rows()),
            Action::Help => self.open(Overlay::Help),
            Action::Record => self.open(Overlay::Record),
            Action::SwitchGame => self.switch_game(),
            Action::Dismiss | Action::Cancel | Action::ClosePage => self.close_overlay(),
            Action::Confirm => self.confirm_new_sitting(),
            Action::Recent(step) => self.step_through_recent(step),
            Action::PickPlayer(index) => self.pick_player(index),
            Action::Move(direction) => self.felt.step(direction),
            Action::Jump(spots) => self.felt.cycle(spots, 1),
            Action::NextBet(step) => self.select_next_bet(step),
            Action::Select(spot) => self.felt.select(spot),
            Action::Click(spot) => self.click(spot),
            Action::Chip(index) => self.felt.chip = CHIPS[index],
            Action::Deal(deal, reach) => self.deal(deal, reach),
            Action::Repeat => self.repeat(),
            Action::Undo => self.undo(),
            Action::TypeCommand => self.open_command_line(""),
            Action::TypeAmount => self.type_amount(),
            Action::RunCommand => self.run_command(),
            Action::Complete => self.command_line.complete(),
            Action::Recall(step) => self.command_line.recall(step),
            Action::WhatIf => self.ask_what_if(),
            Action::SaveStrategy => self.save_strategy(),
        }
    }

    /// Puts text into the focused field, and never submits it.
    pub(crate) fn paste(&mut self, text: &str) {
        if self.typing_into().is_some() {
            self.message = None;
            let line_break = if self.is_typing_command() { "; " } else { " " };
            let lines: Vec<_> = text.split(['\r', '\n']).filter(|line| !line.is_empty()).collect();
            self.edit(|field| field.insert(&lines.join(line_break).replace('\t', " ")));
        }
    }

    /// Whether something changes with time, so that [`App::tick`] is wanted.
    pub(crate) fn is_busy(&self) -> bool {
        self.tumble.is_some()
            || matches!(&self.overlay, Some(Overlay::WhatIf(what_if)) if what_if.is_running())
    }

    pub(crate) fn tick(&mut self) {
        self.tumble_on();
        if let Some(Overlay::WhatIf(what_if)) = &mut self.overlay {
            what_if.collect();
        }
    }

    /// The game on the screen, or the one that signing in leads to.
    pub(crate) fn game(&self) -> Game {
        self.player().map_or(self.setup.game, |player| player.game)
    }

    /// The player as the screen may show them: while the dice tumble, as before the roll.
    pub(crate) fn player(&self) -> Option<&Player> {
        self.tumble
            .as_ref()
            .map(|tumble| &tumble.before)
            .or(self.seat.as_ref().map(|seat| &seat.player))
    }

    /// The log, likewise.
    pub(crate) fn log(&self) -> &[Entry] {
        let log = self.seat.as_ref().map_or(&[][..], |seat| &seat.log);
        &log[..log.len() - usize::from(self.tumble.is_some())]
    }

    pub(crate) fn field(&self, control: Control) -> Option<&Field> {
        match control {
            Control::Name => Some(&self.name),
            Control::Bankroll => Some(&self.bankroll),
            Control::Bet => Some(&self.bet),
            _ => None,
        }
    }

    /// Why the last save failed, if it did.
    pub(crate) fn save_failure(&self) -> Option<&str> {
        self.seat.as_ref()?.save_failure.as_deref()
    }

    /// Gives a failed save one more try, and tells why if it fails again.
    pub(crate) fn save_again(&mut self) -> Option<&str> {
        self.seat.as_mut().filter(|seat| seat.save_failure.is_some())?.save();
        self.save_failure()
    }

    fn press(&mut self, control: Control) {
        match control {
            Control::Name | Control::Bankroll | Control::Bet => self.focus = control,
            Control::NewPlayer => self.new_player(),
            Control::Play => self.play(),
            Control::Go => self.go(),
            Control::Continue | Control::Felt => self.roll(None),
            Control::Exit => self.is_exiting = true,
        }
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        let wanted = phase.first_focus();
        self.focus = if self.allows(wanted).is_ok() { wanted } else { Control::NewPlayer };
        self.bet.select_all();
    }

    fn tab(&mut self, step: isize) {
        let enabled: Vec<_> = Control::TAB_ORDER
            .into_iter()
            .filter(|&it| self.may(Action::Press(it)).is_ok())
            .collect();
        if let Some(&next) = cycled(&enabled, &self.focus, step) {
            self.focus = next;
        }
    }

    /// `change` tells whether all of its text fitted.
    fn edit(&mut self, change: impl FnOnce(&mut Field) -> bool) {
        let field = match self.focus {
            Control::Name => &mut self.name,
            Control::Bankroll => &mut self.bankroll,
            Control::Bet => &mut self.bet,
            _ => &mut self.command_line.field,
        };
        if !change(field) {
            let limit = field.most_width();
            self.refuse(
                self.field(self.focus).map(|_| self.focus),
                format!("The limit here is {limit} columns"),
            );
        }
    }

    fn refuse(&mut self, beside: Option<Control>, why: impl ToString) {
        self.message = Some(Message { text: why.to_string(), beside, is_refusal: true });
    }

    fn mention(&mut self, text: impl Into<String>) {
        self.message = Some(Message { text: text.into(), beside: None, is_refusal: false });
    }
}

/// The item so many steps round from the current one, or from the nearer end if it isn't there.
fn cycled<'a, T: PartialEq>(items: &'a [T], current: &T, step: isize) -> Option<&'a T> {
    let start = items
        .iter()
        .position(|item| item == current)
        .map_or(if step > 0 { -1 } else { 0 }, |at| at as isize);
    items.get((start + step).checked_rem_euclid(items.len() as isize)? as usize)
}
