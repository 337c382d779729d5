//! The lab: its settings and results, and beside them the list or the editor.

pub(super) mod keys;
pub(super) mod services;

mod axes;
mod cards;
mod charts;
mod commentary;
mod editor;
mod endings;
mod figures;
mod list;
mod question;
mod results;
mod settings;
mod table;
mod watch;

pub(super) use list::draw_picker;
pub(super) use table::draw as draw_table;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Span;

use crate::app::{Lab, LabView, Work};
use crate::engine::Money;
use crate::sim::report::percentage;
use crate::text::{printable, shortened};
use crate::tui::fit::{rounded, wording_for};
use crate::tui::surface::{Status, Surface};

/// From this height, things have a row between them.
const ROOMY: u16 = 30;

pub(super) fn draw(lab: &Lab, body: Rect, surface: &mut Surface) -> Status {
    let status = match &lab.view {
        LabView::Watching(watching) => watch::draw(watching, body, surface),
        _ => draw_settings_and_view(lab, body, surface),
    };
    match &lab.prompt {
        Some(asked) => question::draw(lab, asked, body, surface),
        None => status,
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
    wording_for(width, &[amount.brief(), rounded(amount)])
}

/// In at most six columns.
fn brief_chance(chance: f64) -> String {
    percentage(chance).replace("under ", "<").replace("over 99.99", ">99.9")
}
