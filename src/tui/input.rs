//! From terminal events to actions.

use std::time::Instant;

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use tui_input::backend::crossterm::to_input_request;

use super::Ui;
use super::keys::{self, Key};
use crate::app::{Action, Direction, FormAction, TableAction, ViewAction};
use crate::terminal::Focus;

const WHEEL_ROWS: isize = 3;

impl Ui {
    pub(super) fn focus(&self) -> Focus {
        let is_signing_in = self.app.seat().is_none() && self.app.page.is_none();
        let is_typing = self.app.typing().is_some();
        if is_signing_in || is_typing { Focus::Form } else { Focus::Hotkeys }
    }

    /// Tells whether the screen may have changed.
    pub(super) fn handle(&mut self, event: &Event, now: Instant) -> bool {
        let action = match event {
            Event::Key(key) => Key::of(key)
                .and_then(|key| keys::action(&self.app, key))
                .or(to_input_request(event).map(Action::Edit)),
            Event::Mouse(mouse) => match self.pointed_at(mouse) {
                None => return false,
                action => action,
            },
            Event::Paste(_) => None,
            _ => return false,
        };
        // Any key ends the motion. But one aimed at flying dice must not close their result.
        let was_moving = self.motion.take().is_some();
        let would_hide_result = was_moving
            && !self.has_shown_last_roll()
            && action == Some(Action::Form(FormAction::Dismiss));
        match (action, event) {
            (Some(Action::EXIT), _) => self.act(Action::EXIT, now),
            _ if would_hide_result || !self.drawn.is_playable => {}
            (Some(Action::View(view)), _) => self.change_view(view, now),
            (Some(action), _) => {
                let was_showing = (self.app.location(), self.app.overlay.clone());
                self.lane = None;
                self.act(action, now);
                if was_showing != (self.app.location(), self.app.overlay.clone()) {
                    self.drawn.page.offset = 0;
                }
            }
            (None, Event::Paste(text)) => {
                self.app.paste(text);
                self.perform_effects();
            }
            (None, _) => {}
        }
        true
    }

    fn pointed_at(&self, mouse: &MouseEvent) -> Option<Action> {
        let target = self.drawn.action_at(Position::new(mouse.column, mouse.row));
        match (mouse.kind, target) {
            (MouseEventKind::Down(MouseButton::Left), _) => target,
            (
                MouseEventKind::Down(MouseButton::Right),
                Some(Action::Table(TableAction::Click(spot))),
            ) => Some(Action::Table(TableAction::Select(spot))),
            (MouseEventKind::ScrollUp, _) => Some(Action::View(ViewAction::Scroll(-WHEEL_ROWS))),
            (MouseEventKind::ScrollDown, _) => Some(Action::View(ViewAction::Scroll(WHEEL_ROWS))),
            _ => None,
        }
    }

    fn change_view(&mut self, view: ViewAction, now: Instant) {
        if self.app.may(Action::View(view)).is_err() {
            return;
        }
        // A page scrolls down from its top, and the log back from its end.
        let is_page = self.app.page.is_some() || self.app.overlay.is_some();
        let (scroll, sign) =
            if is_page { (&mut self.drawn.page, 1) } else { (&mut self.drawn.log, -1) };
        let rows = match view {
            ViewAction::Step(direction) => return self.step(direction, now),
            ViewAction::Scroll(rows) => rows,
            // One row stays in sight from page to page.
            ViewAction::Page(pages) => pages * scroll.height.saturating_sub(1).max(1) as isize,
        };
        scroll.offset = scroll.offset.saturating_add_signed(sign * rows);
    }

    fn step(&mut self, direction: Direction, now: Instant) {
        let (Some(plan), Some(from)) = (self.plan(), self.app.table().map(|at| at.selected)) else {
            return;
        };
        let lane = self.lane.unwrap_or(plan.lane_of(from));
        let spot = plan.neighbour(from, direction, lane);
        self.lane = matches!(direction, Direction::Up | Direction::Down).then_some(lane);
        self.act(Action::Table(TableAction::Select(spot)), now);
    }
}
