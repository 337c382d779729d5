//! The keys that work now.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::{Action, App, Control, Deal, Reach};
use crate::player::Game;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{self, Binding};

const GAP: u16 = 2;

struct Item {
    line: Line<'static>,
    action: Action,
    is_pinned: bool,
}

impl Item {
    fn room(&self) -> u16 {
        self.line.width() as u16 + GAP
    }
}

impl Canvas<'_> {
    /// Fills the rows in order, and leaves out what doesn't fit before the pinned keys.
    pub(in crate::tui) fn key_bar(&mut self, area: Rect) {
        let mut items = self.key_items();
        for row in area.rows() {
            let is_last = row.bottom() == area.bottom();
            let reserved: u16 =
                items.iter().filter(|item| is_last && item.is_pinned).map(Item::room).sum();
            let mut x = row.x + 1;
            items.retain(|item| {
                let fits = x + item.room() + reserved < row.right() + GAP;
                let is_shown = if item.is_pinned { is_last } else { fits };
                if is_shown {
                    let place = Rect { x, width: item.room() - GAP, ..row };
                    self.put(place, &item.line);
                    self.on_click(place, item.action);
                    x += item.room();
                }
                !is_shown
            });
        }
    }

    fn key_items(&self) -> Vec<Item> {
        let mut items: Vec<Item> = Vec::new();
        for binding in keys::bindings(self.app).filter(|binding| !binding.brief.is_empty()) {
            if let Some(action) = binding.working_action(self.app)
                && items.iter().all(|item| item.action != action)
            {
                let brief = format!(" {}", brief(self.app, binding, action));
                let line = Line::from(vec![
                    Span::styled(binding.shown, self.theme.key),
                    Span::styled(brief, self.theme.label),
                ]);
                items.push(Item {
                    line,
                    action,
                    is_pinned: keys::PINNED.iter().any(|it| it.shown == binding.shown),
                });
            }
        }
        items
    }
}

/// Some keys say just what they would do now.
fn brief(app: &App, binding: &Binding, action: Action) -> String {
    match (action, app.focus.submits_to()) {
        (Action::Submit, Control::Go) => "roll".to_owned(),
        (Action::Submit, control) => control.label().to_lowercase(),
        (Action::SwitchGame, _) if app.game() == Game::Table => "pass line".to_owned(),
        (Action::SwitchGame, _) => "table".to_owned(),
        (Action::Deal(Deal::AddChip, Reach::Selected), _) => {
            format!("{} {}", binding.brief, app.felt.chip.brief())
        }
        _ => binding.brief.to_owned(),
    }
}
