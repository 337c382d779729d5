//! The lab: its settings and results, and beside them the list or the editor.

pub(super) mod services;

mod axes;
mod cards;
mod charts;
mod editor;
mod endings;
mod figures;
mod keys;
mod list;
mod question;
mod results;
mod settings;
mod updates;
mod watch;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Span;

use crate::app::App;
use crate::app::lab::{Lab, LabView, StrategyPicker, Work};
use crate::engine::Money;
use crate::sim::report::percentage;
use crate::text::{printable, shortened};
use crate::tui::fit::{fit_text, rounded};
use crate::tui::keys::Binding;
use crate::tui::surface::{Status, Surface};
use crate::tui::view::{Help, View, paragraphs};

/// From this height, things have a row between them.
const ROOMY: u16 = 30;

const HELP: &str = include_str!("../../../assets/help/lab.txt");
const PICKER_HELP: &str = include_str!("../../../assets/help/strategy.txt");
const LANGUAGE: &str = include_str!("../../../assets/help/language.txt");
const LANGUAGE_WORDS: &str = include_str!("../../../assets/help/words.txt");

/// The language accepts each line of this.
pub(super) const EXAMPLES: &str = include_str!("../../../assets/help/examples.craps");

impl View for Lab {
    fn draw(&self, _app: &App, body: Rect, surface: &mut Surface) -> Status {
        let status = match &self.view {
            LabView::Watching(watching) => watch::draw(watching, body, surface),
            _ => draw_settings_and_view(self, body, surface),
        };
        match &self.prompt {
            Some(asked) => question::draw(self, asked, body, surface),
            None => status,
        }
    }

    fn keys(&self) -> &'static [Binding] {
        keys::of_lab(self)
    }

    fn help(&self) -> Option<Help> {
        let keys = keys::explained(self);
        if !matches!(self.view, LabView::Editor(_)) {
            return Some(Help::keys_first("Reading the lab", HELP, keys));
        }
        let text = [LANGUAGE.trim(), EXAMPLES.trim(), &paragraphs(LANGUAGE_WORDS)].join("\n\n");
        Some(Help { title: "Writing a strategy", text, keys, are_keys_first: false })
    }
}

impl View for StrategyPicker {
    fn draw(&self, app: &App, body: Rect, surface: &mut Surface) -> Status {
        list::draw_picker(&app.lab, self, body, surface)
    }

    fn keys(&self) -> &'static [Binding] {
        keys::STRATEGY_PICKER
    }

    fn help(&self) -> Option<Help> {
        Some(Help::rules_first("A strategy at the table", PICKER_HELP, keys::STRATEGY_PICKER))
    }
}

fn draw_settings_and_view(lab: &Lab, body: Rect, surface: &mut Surface) -> Status {
    let gap = u16::from(body.height >= ROOMY);
    let [_, top, _, rest, _] =
        Layout::vertical([Length(gap), Length(1), Length(gap), Fill(1), Length(gap)])
            .areas(body.inner(Margin::new(1, 0)));
    settings::draw(lab, top, surface);
    let side = Length((rest.width * 3 / 8).clamp(40, 72));
    let [left, right] = Layout::horizontal([side, Fill(1)]).spacing(1 + gap).areas(rest);
    match &lab.view {
        LabView::Statistics => return figures::draw(lab, rest, surface),
        LabView::List(list) if body.width < list::BESIDE_RESULTS => {
            return list::draw(lab, list, rest, surface);
        }
        LabView::List(list) => {
            let [left, right] = Layout::horizontal([Fill(1); 2]).spacing(2).areas(rest);
            results::draw(lab, right, surface);
            list::draw(lab, list, left, surface);
        }
        LabView::Editor(text) => {
            editor::draw(lab, text, left, surface);
            results::draw(lab, right, surface);
        }
        LabView::Charts | LabView::Watching(_) => {
            // What is opened next starts at its top.
            surface.drawn.page.offset = 0;
            results::draw(lab, rest, surface);
        }
    }
    if body.height < ROOMY
        && let Some(warning) = first_warning(lab)
    {
        // There is no room for it under the charts.
        return Span::styled(warning, surface.theme.gold);
    }
    method(lab, body.width - 2)
}

fn first_warning(lab: &Lab) -> Option<String> {
    let warnings = lab.results.figures_of(lab.column())?.warnings();
    warnings.first().map(|warning| printable(warning))
}

/// What the figures rest on, and how far the work is.
fn method(lab: &Lab, width: u16) -> Status {
    let answer = lab.results.answer.as_ref();
    let text = match (&lab.results.work, answer) {
        (Work::Asked, _) => "Working…".to_owned(),
        (_, None) => String::new(),
        (work, Some(answer)) => {
            let [_, method] = answer.report.settings();
            match work {
                Work::Sharpening => {
                    format!("Sharpening, {:.0}%. {method}", answer.progress * 100.0)
                }
                _ if matches!(lab.view, LabView::Charts) => {
                    format!("{method}. f shows all the figures")
                }
                _ => method,
            }
        }
    };
    Span::raw(shortened(&text, width.into()))
}

/// With no cents if it has none.
fn whole_for(width: u16, amount: Money) -> String {
    fit_text(width, &[amount.brief(), rounded(amount)])
}

/// In at most six columns.
fn brief_chance(chance: f64) -> String {
    percentage(chance).replace("under ", "<").replace("over 99.99", ">99.9")
}
