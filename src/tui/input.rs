//! From terminal events to actions.

use std::time::Instant;

use crossterm::event::{Event, KeyCode, KeyEvent, MouseEvent, MouseEventKind};
use tui_input::backend::crossterm::to_input_request;

use super::keys::{self, Key};
use super::ui::Ui;
use super::{frame, mouse};
use crate::app::table::TableAction;
use crate::app::{Action, Direction, FormAction, ViewAction};
use crate::terminal::Focus;

impl Ui {
    pub(super) fn focus(&self) -> Focus {
        let lab = &self.app.lab;
        if self.app.is_in_lab()
            && lab.is_editing()
            && lab.prompt.is_none()
            && self.app.overlay.is_none()
        {
            return Focus::Editor;
        }
        let is_signing_in = self.app.seat().is_none() && self.app.page.is_none();
        let is_typing = self.app.typing().is_some();
        let wants_roll = self.app.table().is_some_and(|table| table.is_asking_for_roll());
        if is_signing_in || is_typing || wants_roll { Focus::Form } else { Focus::Hotkeys }
    }

    /// Opens again the field that the last Esc closed, if it closed one.
    pub(super) fn take_back_escape(&mut self) {
        if let Some(layers) = self.before_escape.take() {
            self.app.restore(*layers);
            self.perform_effects();
        }
    }

    /// Tells whether the screen may have changed.
    pub(super) fn handle(&mut self, event: &Event, now: Instant) -> bool {
        if *event != Event::Key(KeyCode::Esc.into()) {
            self.before_escape = None;
        } else if self.before_escape.is_none() && self.app.typing().is_some() {
            self.before_escape = Some(Box::new(self.app.layers()));
        }
        let action = match event {
            Event::Key(key) => self.meaning_of(key),
            Event::Mouse(mouse) => match self.pointed_at(mouse) {
                Some(action) => Some(action),
                None => return false,
            },
            Event::Paste(_) => None,
            _ => return false,
        };
        // Any key ends the motion. But one aimed at flying dice must not close their result.
        let was_moving = self.motion.take().is_some();
        let would_hide_result = was_moving
            && !self.has_shown_last_roll
            && action == Some(Action::Form(FormAction::Dismiss));
        // Dice that still fly look as if they roll on, so a key aimed at them does nothing more.
        let only_stops = self.stop_rolling(now) || was_moving && self.rolled_on_at.is_some();
        if only_stops || !matches!(event, Event::Mouse(_)) {
            self.press = None;
        }
        match (action, event) {
            // A question about edits could not be seen, so they are left to be rescued.
            (Some(Action::EXIT), _) if !self.drawn.is_playable => self.app.is_exiting = true,
            (Some(Action::EXIT), _) => self.act(Action::EXIT, now),
            _ if only_stops || would_hide_result || !self.drawn.is_playable => {}
            (Some(Action::View(view)), _) => self.change_view(view, now),
            (Some(action), _) => self.act_for_player(action, now),
            (None, Event::Paste(text)) => {
                self.app.paste(text);
                self.perform_effects();
            }
            (None, _) => {}
        }
        true
    }

    fn action_of(&self, key: Key) -> Option<Action> {
        keys::action(&self.app, frame::keys(&self.app), key)
    }

    /// A key that no table has may still edit a field.
    fn meaning_of(&self, event: &KeyEvent) -> Option<Action> {
        let bound = Key::of(event).and_then(|key| self.action_of(key));
        bound.or(to_input_request(&Event::Key(*event)).map(Action::Edit))
    }

    /// Whatever the action opens starts at its top.
    fn act_for_player(&mut self, action: Action, now: Instant) {
        let location = self.app.location();
        let overlay = self.app.overlay.clone();
        self.felt_column = None;
        self.act(action, now);
        if self.app.location() != location || self.app.overlay != overlay {
            self.drawn.page.offset = 0;
        }
    }

    fn pointed_at(&mut self, event: &MouseEvent) -> Option<Action> {
        match event.kind {
            MouseEventKind::ScrollUp => self.action_of(Key::WheelUp),
            MouseEventKind::ScrollDown => self.action_of(Key::WheelDown),
            _ => mouse::action(event, &mut self.press, &self.drawn, &self.app),
        }
    }

    fn change_view(&mut self, view: ViewAction, now: Instant) {
        if self.app.may(Action::View(view)).is_err() {
            return;
        }
        let is_page = self.app.page.is_some() || self.app.overlay.is_some();
        let scroll = if is_page { &mut self.drawn.page } else { &mut self.drawn.log };
        let rows_down = match view {
            ViewAction::Step(direction) => return self.step(direction, now),
            ViewAction::Scroll(rows) => rows,
            // One row stays in sight from page to page.
            ViewAction::Page(pages) => pages * scroll.height.saturating_sub(1).max(1) as isize,
        };
        // A page scrolls down from its top, and the log back from its end.
        let change = if is_page { rows_down } else { -rows_down };
        scroll.offset = scroll.offset.saturating_add_signed(change);
    }

    fn step(&mut self, direction: Direction, now: Instant) {
        let (Some(plan), Some(table)) = (self.plan(), self.app.table()) else {
            return;
        };
        let from = table.selected;
        let column = self.felt_column.unwrap_or(plan.column_of(from));
        let spot = plan.neighbour(from, direction, column);
        self.felt_column = matches!(direction, Direction::Up | Direction::Down).then_some(column);
        self.act(Action::Table(TableAction::Select(spot)), now);
    }
}
