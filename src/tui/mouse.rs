//! From the mouse to actions. A press on the felt is a click or a drag, as its release will tell.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::surface::Drawn;
use super::theme::Theme;
use super::widgets::chip::tag;
use crate::app::table::{Spot, TableAction, TableScreen};
use crate::app::{Action, App};

/// The left button went down on this spot, and is still down.
#[derive(Clone, Copy)]
pub(super) struct Press {
    spot: Spot,
    start: Position,
    /// This is the pointer's place, once the press has become a drag.
    dragged_to: Option<Position>,
}

impl Press {
    /// A click may slip by a column. A row is as far as from one spot to the next.
    fn is_click_at(self, at: Position) -> bool {
        self.dragged_to.is_none() && at.y == self.start.y && at.x.abs_diff(self.start.x) <= 1
    }

    /// Draws the stack under the pointer.
    pub(super) fn draw(self, app: &App, theme: &Theme, buffer: &mut Buffer) -> Option<()> {
        let table = app.table()?;
        let &(_, stake) = table.moving()?.stakes(table.seat.table()).last()?;
        let at = self.dragged_to?;
        let chip = tag(format!(" {} ", stake.brief()), stake, theme);
        let place = Rect::new(at.x, at.y, chip.width() as u16, 1);
        chip.render(place.intersection(buffer.area), buffer);
        Some(())
    }
}

pub(super) fn action(
    mouse: &MouseEvent,
    press: &mut Option<Press>,
    drawn: &Drawn,
    app: &App,
) -> Option<Action> {
    use MouseButton::{Left, Right};
    use MouseEventKind::{Down, Drag, Up};
    let at = Position::new(mouse.column, mouse.row);
    let target = drawn.action_at(at);
    let spot = match target {
        Some(Action::Table(TableAction::Click(spot))) => Some(spot),
        _ => None,
    };
    let moving = app.table().and_then(TableScreen::moving);
    let action = match mouse.kind {
        Down(Left) => {
            *press = spot.map(|spot| Press { spot, start: at, dragged_to: None });
            return spot.map(|spot| Action::Table(TableAction::Select(spot))).or(target);
        }
        Down(Right) => TableAction::Remove(spot?),
        Drag(Left) => {
            let press = press.as_mut().filter(|press| !press.is_click_at(at))?;
            match press.dragged_to.replace(at) {
                None => TableAction::PickUp,
                Some(_) => moving.map(|from| TableAction::Select(spot.unwrap_or(from)))?,
            }
        }
        Up(Left) => {
            let press = press.take()?;
            let is_on_felt = drawn.plan.as_ref()?.cloth.contains(at);
            match (moving, spot) {
                _ if press.is_click_at(at) => TableAction::Click(press.spot),
                (None, _) => return None,
                (Some(_), Some(spot)) => TableAction::Click(spot),
                (Some(_), None) if is_on_felt => TableAction::Cancel,
                (Some(from), None) => TableAction::Remove(from),
            }
        }
        _ => return None,
    };
    Some(Action::Table(action))
}
