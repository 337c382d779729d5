//! The row of settings.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::Action;
use crate::app::lab::{Lab, LabAction, LabView, Setting};
use crate::engine::Money;
use crate::files::house;
use crate::strategy::Scenario;
use crate::tui::area::LeftToRight;
use crate::tui::fit::rounded;
use crate::tui::surface::Surface;
use crate::tui::theme::Theme;

/// How tightly the row is set.
#[derive(Clone, Copy)]
struct Spacing {
    label: fn(Setting) -> &'static str,
    write: fn(Money) -> String,
    padding: &'static str,
    gap: u16,
}

/// The loosest first.
const SPACINGS: [Spacing; 5] = [
    Spacing { label, write: Money::brief, padding: " ", gap: 3 },
    Spacing { label, write: Money::brief, padding: "", gap: 2 },
    Spacing { label, write: Money::brief, padding: "", gap: 1 },
    Spacing { label: short_label, write: Money::brief, padding: "", gap: 2 },
    Spacing { label: short_label, write: rounded, padding: "", gap: 1 },
];

pub(super) fn label(setting: Setting) -> &'static str {
    match setting {
        Setting::Bankroll => "Bankroll",
        Setting::Unit => "Unit",
        Setting::Hours => "Hours",
        Setting::StopWin => "Stop-win",
        Setting::StopLoss => "Stop-loss",
        Setting::Table => "Table",
    }
}

fn short_label(setting: Setting) -> &'static str {
    match setting {
        Setting::Bankroll => "Bank",
        Setting::StopWin => "Win",
        Setting::StopLoss => "Loss",
        _ => label(setting),
    }
}

pub(super) fn value(setting: Setting, scenario: &Scenario, write: fn(Money) -> String) -> String {
    let stop = |stop: Option<Money>| stop.map_or("none".to_owned(), write);
    match setting {
        Setting::Bankroll => write(scenario.bankroll),
        Setting::Unit => write(scenario.unit),
        Setting::Hours => scenario.hours_for(scenario.rolls.unwrap_or(0) as f64).to_string(),
        Setting::StopWin => stop(scenario.stop_win),
        Setting::StopLoss => stop(scenario.stop_loss),
        Setting::Table => house::name(&scenario.rules).to_owned(),
    }
}

pub(super) fn draw(lab: &Lab, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let fits = |spacing: &Spacing| {
        let widths = Setting::ALL.map(|setting| item(lab, setting, *spacing, theme).width());
        let gaps = (widths.len() - 1) * usize::from(spacing.gap);
        widths.iter().sum::<usize>() + gaps <= area.width.into()
    };
    let tightest = SPACINGS[SPACINGS.len() - 1];
    let spacing = SPACINGS.into_iter().find(fits).unwrap_or(tightest);
    let mut room = LeftToRight::new(area, spacing.gap);
    for setting in Setting::ALL {
        let line = item(lab, setting, spacing, theme);
        let place = room.take(line.width());
        surface.put_button(line, place, Action::Lab(LabAction::ClickSetting(setting)));
    }
}

fn item(lab: &Lab, setting: Setting, spacing: Spacing, theme: &Theme) -> Line<'static> {
    let Spacing { label, write, padding, .. } = spacing;
    let has_keys = matches!(lab.view, LabView::Charts | LabView::Statistics);
    let style = if setting == lab.setting && has_keys {
        theme.focus()
    } else if padding.is_empty() {
        theme.value()
    } else {
        theme.value().bg(theme.raised)
    };
    let value = value(setting, &lab.terms.scenario, write);
    Line::from(vec![
        Span::styled(format!("{} ", label(setting)), theme.muted),
        Span::styled(format!("{padding}{value}{padding}"), style),
    ])
}
