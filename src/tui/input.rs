//! From terminal events to actions.

use crossterm::event::{Event, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use tui_input::backend::crossterm::to_input_request;

use super::canvas::Drawn;
use super::keys::{self, Key};
use crate::app::{Action, App, Control};
use crate::terminal::Focus;

const WHEEL_ROWS: isize = 3;
const EXIT: Action = Action::Press(Control::Exit);

pub(super) fn focus(app: &App) -> Focus {
    let is_form = app.typing_into().is_some() || app.player().is_none();
    if is_form { Focus::Form } else { Focus::Hotkeys }
}

/// Tells whether to draw again.
pub(super) fn handle(app: &mut App, event: &Event, drawn: &Drawn) -> bool {
    match event {
        Event::Resize(..) => return true,
        Event::Key(key) if key.kind != KeyEventKind::Press => return false,
        Event::Mouse(mouse) if pointed_at(mouse, drawn).is_none() => return false,
        Event::FocusGained | Event::FocusLost => return false,
        Event::Key(_) | Event::Mouse(_) | Event::Paste(_) => {}
    }
    let was_tumbling = app.is_tumbling();
    app.land();
    // Input aimed at tumbling dice must not close the result, nor blind input play the game.
    let is_spent = was_tumbling && app.has_dialog() || !drawn.is_playable;
    let action = match event {
        Event::Key(key) => Key::of(key)
            .and_then(|key| keys::action(app, key))
            .or(to_input_request(event).map(Action::Edit)),
        Event::Mouse(mouse) => pointed_at(mouse, drawn),
        _ => None,
    };
    match (action, event) {
        (Some(action), _) if action == EXIT || !is_spent => app.act(action),
        (_, Event::Paste(text)) if !is_spent => app.paste(text),
        _ => {}
    }
    true
}

fn pointed_at(mouse: &MouseEvent, drawn: &Drawn) -> Option<Action> {
    match (mouse.kind, drawn.action_at(Position::new(mouse.column, mouse.row))) {
        (MouseEventKind::Down(MouseButton::Left), action) => action,
        (MouseEventKind::Down(MouseButton::Right), Some(Action::Click(spot))) => {
            Some(Action::Select(spot))
        }
        (MouseEventKind::ScrollUp, _) => Some(Action::Scroll(-WHEEL_ROWS)),
        (MouseEventKind::ScrollDown, _) => Some(Action::Scroll(WHEEL_ROWS)),
        _ => None,
    }
}
