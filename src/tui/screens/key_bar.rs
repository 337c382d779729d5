//! The bottom row: the few keys that matter now.

use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::app::{Action, App, Control, FormAction, Move, Screen, TableAction, TableScreen};
use crate::engine::{Bet, Target};
use crate::tui::area::{LeftToRight, skip_columns};
use crate::tui::keys::{self, Binding};
use crate::tui::surface::Surface;

/// More than this many are not read.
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

pub(super) fn draw(app: &App, area: Rect, surface: &mut Surface) {
    let mut shown = hints(app, keys::of_top(app));
    // The way out is always there, and always after the others.
    let mut pinned: Vec<_> = shown.extract_if(.., |hint| hint.key == "Esc").collect();
    pinned.extend(hints(app, keys::ANYWHERE));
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

/// With a gap between each two.
fn width_of(hints: &[Hint]) -> usize {
    let gaps = hints.len().saturating_sub(1) * usize::from(GAP);
    hints.iter().map(Hint::width).sum::<usize>() + gaps
}

fn hints(app: &App, bindings: &[Binding]) -> Vec<Hint> {
    let mut hints = Vec::new();
    for binding in bindings.iter().filter(|binding| !binding.brief.is_empty()) {
        if let Some(action) = binding.working_action(app)
            && let Some(label) = label(app, binding, action)
        {
            hints.push(Hint { key: binding.shown, label, action });
        }
    }
    hints
}

/// What a key will do, as exactly as can be said. `None` leaves it out.
fn label(app: &App, binding: &Binding, action: Action) -> Option<String> {
    match (action, &app.screen) {
        (Action::Table(TableAction::Bet), _) => bet_label(app.table()?),
        (Action::Table(TableAction::Make(odds @ Move::FullOdds(_))), _) => {
            Some(format!("odds {}", cost(app.table()?, odds)?))
        }
        (Action::Table(TableAction::Make(Move::Press)), _) => press_label(app.table()?),
        (Action::Form(FormAction::Submit), Screen::EmptyTable(empty))
            if empty.sign_in().is_none() =>
        {
            Some(empty.focus().label_at_empty_table().to_lowercase())
        }
        (Action::Form(FormAction::Submit), Screen::EmptyTable(empty)) => {
            Some(submit_label(empty.focus()))
        }
        (Action::Form(FormAction::Submit), Screen::PassLine(game)) => {
            let table = game.seat().and_then(|seat| game.table_with_bet(seat).ok());
            match table.filter(|_| game.focus().submits_to() == Control::Go) {
                Some(table) => Some(format!("bet {} and roll", table.on_table().brief())),
                None => Some(submit_label(game.focus())),
            }
        }
        _ => Some(binding.brief.to_owned()),
    }
}

fn submit_label(focus: Control) -> String {
    match focus.submits_to() {
        Control::Bankroll => "go on".to_owned(),
        Control::Continue => "roll".to_owned(),
        button => button.label().to_lowercase(),
    }
}

fn bet_label(table: &TableScreen) -> Option<String> {
    if table.picker_for_selected().is_some() {
        return Some("choose".to_owned());
    }
    let is_put = matches!(table.selected.takes_chips_on(table.seat.table()), Bet::Put(_));
    Some(format!("{} {}", if is_put { "put" } else { "bet" }, cost(table, Move::AddChip)?))
}

/// Only just after a win, which is when a press is thought of.
fn press_label(table: &TableScreen) -> Option<String> {
    let winner =
        table.fresh_winner().filter(|&winner| table.bet_to_press() == Target::One(winner))?;
    Some(format!("press {}", winner.number()?))
}

fn cost(table: &TableScreen, wanted: Move) -> Option<String> {
    Some((table.seat.table().cash() - table.after(wanted).ok()?.cash()).brief())
}
