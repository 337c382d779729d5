//! The help page: the rules, and the keys from their one table.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::{Status, lab, scrolled};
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

/// What the help is about: the page that is open, or else the game.
struct Topic {
    rules: String,
    keys: &'static [Binding],
}

impl Topic {
    fn of(app: &App) -> Self {
        let new = |rules: &str, keys| Self { rules: rules.trim_end().to_owned(), keys };
        match (&app.page, app.screen.game()) {
            (Some(Page::Lab), _) => new(&lab::help(), keys::of_lab_view(&app.lab)),
            (Some(Page::Strategy(_)), _) => new(lab::PICKER_HELP, keys::STRATEGY_PICKER),
            (Some(Page::Learn(_)), _) => new(LEARN_HELP, keys::FELT),
            (_, Game::Table) => new(TABLE_RULES, keys::FELT),
            (_, Game::PassLine) => {
                let money =
                    format!("A win pays even money. Bet from {MINIMUM_BET} up to your balance.");
                new(&(pass_line::rules_text().to_owned() + &money), keys::FORM)
            }
        }
    }
}

pub(super) fn draw(app: &App, body: Rect, surface: &mut Surface) -> Status {
    let theme = surface.theme;
    let topic = Topic::of(app);
    let bindings = topic.keys.iter().chain(keys::SCROLLING).chain(keys::ANYWHERE);
    let line = |binding: &Binding| {
        let key = Span::styled(format!("{:KEY_WIDTH$}", binding.shown), theme.title());
        Line::from(vec![key, Span::raw(binding.help)])
    };
    let keys: Vec<_> = bindings.filter(|binding| !binding.help.is_empty()).map(line).collect();

    let area = body.inner(Margin::new(body.width.saturating_sub(MOST_WIDTH) / 2, 0));
    let rules = wrapped(&topic.rules.replace('\n', "\n\n"), area.width - 2, theme.text);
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
