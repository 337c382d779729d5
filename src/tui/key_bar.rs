//! The bottom row: the few keys that matter now.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::area::{LeftToRight, skip_columns};
use super::keys::{self, Binding};
use super::surface::Surface;
use super::view::View;
use crate::app::{Action, App};

/// Players don't read more than this many.
const MAX_HINTS: usize = 9;

const GAP: u16 = 2;

pub(super) fn draw(app: &App, view: &dyn View, own: &[Binding], area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let line = |key, label: &str| {
        Line::from(vec![
            Span::styled(key, theme.title()),
            Span::styled(format!(" {label}"), theme.muted),
        ])
    };
    let hint = |binding: &Binding| {
        let action = binding.working_action(app, own).filter(|_| !binding.label.is_empty())?;
        Some((line(binding.name, &view.key_label(app, action, binding.label)?), action))
    };
    // The way out is always there, and always after the others.
    let (way_out, others): (Vec<_>, Vec<_>) = own.iter().partition(|binding| binding.name == "Esc");
    let mut pinned: Vec<_> = way_out.into_iter().chain(keys::ANYWHERE).filter_map(hint).collect();
    if app.table().is_none() && app.page.is_none() {
        pinned.push((line("Ctrl+C", "exit"), Action::EXIT));
    }
    let mut shown: Vec<_> =
        others.into_iter().filter_map(hint).take(MAX_HINTS - pinned.len()).collect();
    let width = |hints: &[(Line, Action)]| {
        hints.iter().map(|(line, _)| line.width() + usize::from(GAP)).sum()
    };
    let room_for_shown = usize::from(area.width - 1 + GAP).saturating_sub(width(&pinned));
    while width(&shown) > room_for_shown {
        shown.pop();
    }
    let mut room = LeftToRight::new(skip_columns(area, 1), GAP);
    for (line, action) in shown.into_iter().chain(pinned) {
        let place = room.take(line.width());
        surface.put_button(line, place, action);
    }
}
