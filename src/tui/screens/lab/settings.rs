//! The row of settings.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::{Action, Lab, LabAction, LabView, Setting};
use crate::engine::Money;
use crate::files::house;
use crate::lab::Plan;
use crate::tui::surface::Surface;
use crate::tui::text::rounded;

/// How tightly the row is set.
#[derive(Clone, Copy)]
struct Form {
    has_long_labels: bool,
    write: fn(Money) -> String,
    padding: &'static str,
    gap: u16,
}

/// The loosest first.
const FORMS: [Form; 5] = [
    Form { has_long_labels: true, write: Money::brief, padding: " ", gap: 3 },
    Form { has_long_labels: true, write: Money::brief, padding: "", gap: 2 },
    Form { has_long_labels: true, write: Money::brief, padding: "", gap: 1 },
    Form { has_long_labels: false, write: Money::brief, padding: "", gap: 2 },
    Form { has_long_labels: false, write: rounded, padding: "", gap: 1 },
];

pub(super) fn label(setting: Setting, is_long: bool) -> &'static str {
    match setting {
        Setting::Bankroll if is_long => "Bankroll",
        Setting::Bankroll => "Bank",
        Setting::Unit => "Unit",
        Setting::Hours => "Hours",
        Setting::StopWin if is_long => "Stop-win",
        Setting::StopWin => "Win",
        Setting::StopLoss if is_long => "Stop-loss",
        Setting::StopLoss => "Loss",
        Setting::Table => "Table",
    }
}

pub(super) fn value(setting: Setting, plan: &Plan, write: fn(Money) -> String) -> String {
    let stop = |stop: Option<Money>| stop.map_or("none".to_owned(), write);
    match setting {
        Setting::Bankroll => write(plan.bankroll),
        Setting::Unit => write(plan.unit),
        Setting::Hours => plan.hours_for(plan.rolls.unwrap_or(0) as f64).to_string(),
        Setting::StopWin => stop(plan.stop_win),
        Setting::StopLoss => stop(plan.stop_loss),
        Setting::Table => house::name(&plan.rules).to_owned(),
    }
}

pub(super) fn draw(lab: &Lab, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let has_keys = matches!(lab.view, LabView::Charts | LabView::Figures);
    let item = |setting: Setting, form: Form| {
        let Form { padding, .. } = form;
        let style = match setting == lab.setting && has_keys {
            true => theme.focus(),
            false if padding.is_empty() => theme.value(),
            false => theme.value().bg(theme.raised),
        };
        let value = value(setting, &lab.terms.plan, form.write);
        Line::from(vec![
            Span::styled(format!("{} ", label(setting, form.has_long_labels)), theme.muted),
            Span::styled(format!("{padding}{value}{padding}"), style),
        ])
    };
    let fits = |form: &Form| {
        let widths = Setting::ALL.map(|setting| item(setting, *form).width() as u16 + form.gap);
        widths.iter().sum::<u16>() <= area.width + form.gap
    };
    let form = FORMS.into_iter().find(fits).unwrap_or(FORMS[FORMS.len() - 1]);
    let mut x = area.x;
    for setting in Setting::ALL {
        let line = item(setting, form);
        let place = Rect { x, width: line.width() as u16, ..area };
        surface.put(line, place);
        surface.on_click(place, Action::Lab(LabAction::ClickSetting(setting)));
        x = place.right() + form.gap;
    }
}
