//! The help page: the rules, and the keys from their one table.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::{Advice, lab, scrolled};
use crate::app::{App, Page};
use crate::engine::MINIMUM_BET;
use crate::player::{Game, pass_line};
use crate::tui::keys::{self, Binding};
use crate::tui::surface::Surface;
use crate::tui::text::wrapped;
use crate::tui::widgets::panel::panel;

const TABLE_RULES: &str = include_str!("../../../assets/help/table.txt");
const LEARN_HELP: &str = include_str!("../../../assets/help/learn.txt");
const KEY_WIDTH: usize = 10;
const MOST_WIDTH: u16 = 120;

pub(super) fn draw(app: &App, body: Rect, surface: &mut Surface) -> Advice {
    let theme = surface.theme;
    let (rules, own_keys) = match app.screen.game() {
        _ if app.is_in_lab() => (lab::help(), keys::of_lab_view(&app.lab)),
        _ if matches!(app.page, Some(Page::Strategy(_))) => {
            (lab::PICKER_HELP.to_owned(), keys::STRATEGY_PICKER)
        }
        _ if matches!(app.page, Some(Page::Learn(_))) => {
            (LEARN_HELP.trim_end().to_owned(), keys::FELT)
        }
        Game::Table => (TABLE_RULES.trim_end().to_owned(), keys::FELT),
        Game::PassLine => {
            let rules = pass_line::rules_text();
            let money =
                format!("A win pays even money. Bet from {MINIMUM_BET} up to your balance.");
            (format!("{rules}{money}"), keys::FORM)
        }
    };
    let bindings = own_keys.iter().chain(keys::SCROLLING).chain(keys::ANYWHERE);
    let line = |binding: &Binding| {
        let key = Span::styled(format!("{:KEY_WIDTH$}", binding.shown), theme.title());
        Line::from(vec![key, Span::raw(binding.help)])
    };
    let keys: Vec<_> = bindings.filter(|binding| !binding.help.is_empty()).map(line).collect();

    let area = body.inner(Margin::new(body.width.saturating_sub(MOST_WIDTH) / 2, 0));
    let rules = wrapped(&rules.replace('\n', "\n\n"), area.width - 2, theme.text);
    let column_width = keys.iter().map(Line::width).max().unwrap_or(0) as u16 + 2;
    let columns = (area.width / column_width).max(1);
    let key_rows = keys.len().div_ceil(columns.into());
    let mut keys_area = Rect::new(0, 0, area.width, key_rows as u16 + 1);
    let mut rules_area = Rect::new(0, 0, area.width, rules.len() as u16 + 1);
    // The simple game is asked about for its rules, and the table for its keys.
    match app.screen.game() {
        Game::PassLine => keys_area.y = rules_area.bottom() + 1,
        Game::Table => rules_area.y = keys_area.bottom() + 1,
    }
    scrolled::draw(keys_area.union(rules_area).height, area, surface, |page| {
        let inside = panel("Keys", keys_area, theme, page);
        let width = inside.width / columns;
        for (column, index) in keys.chunks(key_rows).zip(0..) {
            let place = Rect { x: inside.x + index * width, width, ..inside };
            Paragraph::new(column.to_vec()).render(place, page);
        }
        Paragraph::new(rules).render(panel("Rules", rules_area, theme, page), page);
    })
}
