//! The row of settings.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::Action;
use crate::app::lab::{Lab, LabAction, LabView, Setting};
use crate::engine::Money;
use crate::files::house;
use crate::strategy::Scenario;
use crate::text::listed;
use crate::tui::area::flow;
use crate::tui::surface::Surface;

/// From this width, each value is set off like a field.
const MIN_WIDTH_FOR_FIELDS: u16 = 110;

/// The stops are a gain and a loss, so their labels must not read as totals.
fn label(setting: Setting) -> &'static str {
    match setting {
        Setting::Bankroll => "Bankroll",
        Setting::Unit => "Unit",
        Setting::Hours => "Hours",
        Setting::StopWin => "Stop if up",
        Setting::StopLoss => "or down",
        Setting::Table => "Table",
    }
}

/// Returns the title and the text of the box that asks for a value.
pub(super) fn explanation(setting: Setting) -> (&'static str, String) {
    let (title, words) = match setting {
        Setting::Bankroll => ("Bankroll", "The money that each evening starts with."),
        Setting::Unit => ("Unit", "What 1u means in a strategy."),
        Setting::Hours => ("Hours", "How long to bet for, such as 4, 2.5 or 2:30."),
        Setting::StopWin => {
            ("Stop if up", "The profit to stop at, on top of the bankroll; 0 for none.")
        }
        Setting::StopLoss => ("Stop if down", "The loss to stop at; 0 for none."),
        Setting::Table => {
            let names: Vec<_> = house::presets().into_iter().map(|(name, _)| name).collect();
            return ("Table", format!("The tables are {}.", listed(&names)));
        }
    };
    (title, words.to_owned())
}

pub(super) fn value(setting: Setting, scenario: &Scenario) -> String {
    let stop = |stop: Option<Money>| stop.map_or("none".to_owned(), Money::brief);
    match setting {
        Setting::Bankroll => scenario.bankroll.brief(),
        Setting::Unit => scenario.unit.brief(),
        Setting::Hours => scenario.hours_for(scenario.rolls.unwrap_or(0) as f64).to_string(),
        Setting::StopWin => stop(scenario.stop_win),
        Setting::StopLoss => stop(scenario.stop_loss),
        Setting::Table => house::name(&scenario.rules).to_owned(),
    }
}

/// Returns how many rows it took.
pub(super) fn draw(lab: &Lab, area: Rect, surface: &mut Surface) -> u16 {
    let theme = surface.theme;
    let has_keys = matches!(lab.view, LabView::Charts | LabView::Figures);
    let (padding, plain) = match area.width {
        MIN_WIDTH_FOR_FIELDS.. => (" ", theme.value().bg(theme.raised)),
        _ => ("", theme.value()),
    };
    let lines = Setting::ALL.map(|setting| {
        let style = if setting == lab.setting && has_keys { theme.focus() } else { plain };
        let value = format!("{padding}{}{padding}", value(setting, &lab.scenario()));
        let label = Span::styled(format!("{} ", label(setting)), theme.muted);
        Line::from(vec![label, Span::styled(value, style)])
    });
    let loose_width = lines.iter().map(|line| line.width() + 2).sum::<usize>() - 2;
    let gap = if loose_width <= area.width.into() { 2 } else { 1 };
    let places = flow(area, gap, lines.iter().map(Line::width));
    for ((line, &place), setting) in lines.into_iter().zip(&places).zip(Setting::ALL) {
        surface.put_button(line, place, Action::Lab(LabAction::ClickSetting(setting)));
    }
    places[places.len() - 1].bottom() - area.y
}
