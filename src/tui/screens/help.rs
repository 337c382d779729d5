//! The help page: what there is to know about the screen beneath, and its keys from their table.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::scrolled;
use crate::app::{App, LabView, Page};
use crate::engine::MINIMUM_BET;
use crate::language;
use crate::player::{Game, pass_line};
use crate::text::listed;
use crate::tui::area::LeftToRight;
use crate::tui::fit::wrapped;
use crate::tui::keys::{self, Binding};
use crate::tui::look::Theme;
use crate::tui::surface::{Status, Surface};
use crate::tui::widgets::panel::panel;

const TABLE: &str = include_str!("../../../assets/help/table.txt");
const LEARN: &str = include_str!("../../../assets/help/learn.txt");
const LAB: &str = include_str!("../../../assets/help/lab.txt");
const STRATEGY: &str = include_str!("../../../assets/help/strategy.txt");
const LANGUAGE: &str = include_str!("../../../assets/help/language.txt");
const LANGUAGE_WORDS: &str = include_str!("../../../assets/help/words.txt");

/// Each line is one that the language takes.
pub(in crate::tui) const EXAMPLES: &str = include_str!("../../../assets/help/examples.craps");

const KEY_WIDTH: usize = 10;
const MAX_WIDTH: u16 = 120;

/// What the help is about: the page that is open, or else the game.
struct Topic {
    title: &'static str,
    text: String,
    keys: &'static [Binding],
    /// Some screens are asked about for their keys, and the others for their rules.
    are_keys_first: bool,
}

impl Topic {
    fn of(app: &App) -> Self {
        match (&app.page, app.screen.game()) {
            (Some(Page::Lab), _) if matches!(app.lab.view, LabView::Editor(_)) => {
                let text = [LANGUAGE.trim(), EXAMPLES.trim(), &paragraphs(LANGUAGE_WORDS)];
                Self::rules_first(
                    "Writing a strategy",
                    text.join("\n\n"),
                    keys::of_lab_view(&app.lab),
                )
            }
            (Some(Page::Lab), _) => {
                Self::keys_first("Reading the lab", LAB, keys::of_lab_view(&app.lab))
            }
            (Some(Page::Strategy(_)), _) => Self::rules_first(
                "A strategy at the table",
                paragraphs(STRATEGY),
                keys::STRATEGY_PICKER,
            ),
            (Some(Page::Learn(_)), _) => {
                Self::rules_first("Lessons and drills", paragraphs(LEARN), keys::LEARNING)
            }
            (_, Game::Table) => {
                Self::keys_first("Rules", &format!("{TABLE}{}", other_words()), keys::FELT)
            }
            (_, Game::PassLine) => {
                let rules = pass_line::rules_text();
                let text = format!(
                    "{rules}A win pays even money. Bet from {MINIMUM_BET} up to your balance."
                );
                Self::rules_first("Rules", paragraphs(&text), keys::FORM)
            }
        }
    }

    fn rules_first(title: &'static str, text: String, keys: &'static [Binding]) -> Self {
        Self { title, text, keys, are_keys_first: false }
    }

    fn keys_first(title: &'static str, text: &str, keys: &'static [Binding]) -> Self {
        Self { title, text: paragraphs(text), keys, are_keys_first: true }
    }

    /// Its own keys, and then those that work anywhere and that it has no other use for.
    fn key_lines(&self, theme: &Theme) -> Vec<Line<'static>> {
        let is_free = |common: &&Binding| self.keys.iter().all(|own| own.shown != common.shown);
        let common = keys::SCROLLING.iter().chain(keys::ANYWHERE).filter(is_free);
        let mut lines = Vec::new();
        for binding in self.keys.iter().chain(common) {
            if !binding.help.is_empty() {
                let key = Span::styled(format!("{:KEY_WIDTH$}", binding.shown), theme.title());
                lines.push(Line::from(vec![key, Span::raw(binding.help)]));
            }
        }
        lines
    }
}

fn other_words() -> String {
    let pairs =
        language::synonyms().into_iter().map(|(word, meaning)| format!("{word} ({meaning})"));
    format!("The `:` line also knows {}.", listed(&pairs.collect::<Vec<_>>()))
}

/// With a free row after each line.
fn paragraphs(text: &str) -> String {
    text.trim_end().replace('\n', "\n\n")
}

pub(in crate::tui) fn draw(app: &App, body: Rect, surface: &mut Surface) -> Status {
    let theme = surface.theme;
    let topic = Topic::of(app);
    let area = body.inner(Margin::new(body.width.saturating_sub(MAX_WIDTH) / 2, 0));
    let text = wrapped(&topic.text, area.width - 2, theme.text);
    let keys = topic.key_lines(theme);
    let column_width = keys.iter().map(Line::width).max().unwrap_or(0) as u16 + 2;
    let columns = (area.width / column_width).max(1);
    let key_rows = (keys.len() as u16).div_ceil(columns);

    let mut keys_area = Rect::new(0, 0, area.width, key_rows + 1);
    let mut text_area = Rect::new(0, 0, area.width, text.len() as u16 + 1);
    if topic.are_keys_first {
        text_area.y = keys_area.bottom() + 1;
    } else {
        keys_area.y = text_area.bottom() + 1;
    }
    scrolled::draw(keys_area.union(text_area).height, area, surface, |page| {
        draw_in_columns(&keys, columns, panel("Keys", keys_area, theme, page), page);
        Paragraph::new(text).render(panel(topic.title, text_area, theme, page), page);
    })
}

fn draw_in_columns(lines: &[Line], columns: u16, area: Rect, page: &mut Buffer) {
    let mut room = LeftToRight::new(area, 0);
    for column in lines.chunks(area.height.into()) {
        Paragraph::new(column.to_vec()).render(room.take((area.width / columns).into()), page);
    }
}
