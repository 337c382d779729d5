//! The question to a player who leaves the table by the menu.

use ratatui::layout::Rect;

use crate::app::{Action, Destination};
use crate::tui::area::{LeftToRight, last_row, skip_rows};
use crate::tui::fit::wrapped;
use crate::tui::keys::Key::Char;
use crate::tui::keys::{Binding, ENTER, ESC, bind};
use crate::tui::surface::{Status, Surface};
use crate::tui::widgets::controls::{ControlState, button};

const REVIEW: Action = Action::Go(Destination::Review);

const TEXT: &str = "See how much of the night was luck, and which moves cost the most?";

pub(in crate::tui) const KEYS: &[Binding] = &[
    bind("Enter", "exit", "", &[(ENTER, Action::EXIT), (Char('q'), Action::EXIT)]),
    bind("v", "review", "", &[(Char('v'), REVIEW)]),
    bind("Esc", "stay", "", &[(ESC, Action::Close)]),
];

pub(in crate::tui) fn draw(body: Rect, surface: &mut Surface) -> Status {
    let theme = surface.theme;
    surface.cover(body, Action::Close);
    let inside = surface.dialog("Before you go", 46, 8, body);
    surface.put_lines(wrapped(TEXT, inside.width, theme.text), skip_rows(inside, 1));
    let mut room = LeftToRight::new(last_row(inside), 2);
    for (label, state, action) in [
        ("Exit", ControlState::Focused, Action::EXIT),
        ("v Review the night", ControlState::Enabled, REVIEW),
    ] {
        let button = button(label, state, theme);
        let place = room.take(button.width());
        surface.put_button(button, place, action);
    }
    Status::default()
}
