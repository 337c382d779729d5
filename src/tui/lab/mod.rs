//! Draws the Lab screen and the page that picks a strategy, and does the work that they ask for.
//!
//! Under the settings lie the results, the list or the editor.

pub(super) mod services;

mod charts;
mod editor;
mod keys;
mod list;
mod results;
mod settings;
mod updates;
mod watch;

pub(super) use keys::LIST_STEPS;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Span;

use crate::app::App;
use crate::app::lab::{Lab, LabView, StrategyPicker, Work};
use crate::tui::area::skip_rows;
use crate::tui::keys::Binding;
use crate::tui::surface::{Status, Surface};
use crate::tui::view::{Help, View, paragraphs};

const MIN_HEIGHT_FOR_GAPS: u16 = 30;
const MIN_WIDTH_FOR_LIST_AND_RESULTS: u16 = 148;

const HELP: &str = include_str!("../../../assets/help/lab.txt");
const PICKER_HELP: &str = include_str!("../../../assets/help/strategy.txt");
const LANGUAGE: &str = include_str!("../../../assets/help/language.txt");
const LANGUAGE_WORDS: &str = include_str!("../../../assets/help/words.txt");

impl View for Lab {
    fn draw(&self, _app: &App, body: Rect, surface: &mut Surface) -> Status {
        let status = match &self.view {
            LabView::Watching(watching) => watch::draw(watching, body, surface),
            _ => draw_settings_and_view(self, with_margins(body), surface),
        };
        if let Some(asked) = &self.prompt {
            settings::draw_prompt(self, asked, body, surface);
        }
        status
    }

    fn keys(&self) -> &'static [Binding] {
        keys::of_lab(self)
    }

    fn help(&self) -> Option<Help> {
        let keys = keys::for_help(self);
        if !self.is_editing() {
            return Some(Help::keys_first("Reading the lab", HELP, keys));
        }
        let parts = [LANGUAGE.trim(), editor::EXAMPLES.trim(), &paragraphs(LANGUAGE_WORDS)];
        let text = parts.join("\n\n");
        Some(Help { title: "Writing a strategy", text, keys, groups: &[], are_keys_first: false })
    }
}

impl View for StrategyPicker {
    fn draw(&self, app: &App, body: Rect, surface: &mut Surface) -> Status {
        list::draw_picker(&app.lab.comparison, self, Some(self.mode), with_margins(body), surface)
    }

    fn keys(&self) -> &'static [Binding] {
        keys::STRATEGY_PICKER
    }

    fn help(&self) -> Option<Help> {
        Some(Help::rules_first("A strategy at the table", PICKER_HELP, keys::STRATEGY_PICKER))
    }
}

/// The review picks a strategy that stakes nothing.
pub(super) fn draw_comparison_picker(
    app: &App,
    picker: &StrategyPicker,
    body: Rect,
    surface: &mut Surface,
) -> Status {
    list::draw_picker(&app.lab.comparison, picker, None, with_margins(body), surface)
}

fn with_margins(body: Rect) -> Rect {
    skip_rows(body.inner(Margin::new(1, 0)), u16::from(body.height >= MIN_HEIGHT_FOR_GAPS))
}

fn draw_settings_and_view(lab: &Lab, area: Rect, surface: &mut Surface) -> Status {
    let gap = u16::from(area.height >= MIN_HEIGHT_FOR_GAPS);
    let rest = skip_rows(area, settings::draw(lab, area, surface) + gap);
    let split = |left| Layout::horizontal([left, Fill(1)]).spacing(1 + gap).areas(rest);
    match &lab.view {
        LabView::Figures => {
            let more = results::draw_figures(lab, rest, surface);
            if !more.content.is_empty() {
                return more;
            }
        }
        LabView::List(list) if area.width < MIN_WIDTH_FOR_LIST_AND_RESULTS => {
            return list::draw(lab, list, rest, surface);
        }
        LabView::List(list) => {
            let [left, right] = split(Fill(1));
            list::draw(lab, list, left, surface);
            results::draw(lab, right, surface);
        }
        LabView::Editor(text) => {
            let [left, right] = split(Length((rest.width * 3 / 8).clamp(40, 72)));
            editor::draw(&lab.comparison, text, left, surface);
            results::draw(lab, right, surface);
        }
        _ => {
            // What is opened next starts at its top.
            surface.drawn.page.offset = 0;
            results::draw(lab, rest, surface);
        }
    }
    Span::raw(progress(lab))
}

fn progress(lab: &Lab) -> String {
    let Some(answer) = &lab.comparison.answer else {
        return if lab.comparison.is_working() { "Working…" } else { "" }.to_owned();
    };
    let [_, method] = answer.report.settings();
    match (&lab.comparison.work, &lab.view) {
        (Work::Started, _) => "Working…".to_owned(),
        (Work::Refining, _) => format!("Working, {:.0}%. {method}", answer.progress * 100.0),
        (_, LabView::Charts) => format!("{method}. f shows all the figures"),
        _ => method,
    }
}
