//! The bottom row: the few keys that matter now.

use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::area::{LeftToRight, skip_columns};
use super::keys::{self, Binding};
use super::surface::Surface;
use super::view::View;
use crate::app::{Action, App};

/// Players don't read more than this many.
const MAX_HINTS: usize = 9;

const GAP: u16 = 2;

struct Hint {
    key: &'static str,
    label: String,
    action: Action,
}

impl Hint {
    fn width(&self) -> usize {
        self.key.width() + 1 + self.label.width()
    }
}

pub(super) fn draw(app: &App, view: &dyn View, own: &[Binding], area: Rect, surface: &mut Surface) {
    let hint = |binding: &Binding| {
        let action = binding.working_action(app, own).filter(|_| !binding.label.is_empty())?;
        Some(Hint { key: binding.name, label: view.key_label(app, action, binding.label)?, action })
    };
    let mut shown: Vec<_> = own.iter().filter_map(hint).collect();
    // The way out is always there, and always after the others.
    let mut pinned: Vec<_> = shown.extract_if(.., |hint| hint.key == "Esc").collect();
    pinned.extend(keys::ANYWHERE.iter().filter_map(hint));
    if app.table().is_none() && app.page.is_none() {
        pinned.push(Hint { key: "Ctrl+C", label: "exit".to_owned(), action: Action::EXIT });
    }
    shown.truncate(MAX_HINTS - pinned.len());
    let room_for_shown = usize::from(area.width - 1 - GAP).saturating_sub(width_of(&pinned));
    while width_of(&shown) > room_for_shown {
        shown.pop();
    }
    let mut room = LeftToRight::new(skip_columns(area, 1), GAP);
    for hint in shown.into_iter().chain(pinned) {
        let key = Span::styled(hint.key, surface.theme.title());
        let label = Span::styled(format!(" {}", hint.label), surface.theme.muted);
        surface.put_button(vec![key, label], room.take(hint.width()), hint.action);
    }
}

fn width_of(hints: &[Hint]) -> usize {
    let gaps = hints.len().saturating_sub(1) * usize::from(GAP);
    hints.iter().map(Hint::width).sum::<usize>() + gaps
}
