//! The row of settings, and the box that asks for a value, a name or a choice.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::Action;
use crate::app::lab::{Button, Lab, LabAction, LabPrompt, LabView, Question, Setting};
use crate::engine::Money;
use crate::files::house;
use crate::strategy::Scenario;
use crate::text::{listed, printable, quoted};
use crate::tui::area::{LeftToRight, flow, last_row};
use crate::tui::fit::wrapped;
use crate::tui::surface::Surface;
use crate::tui::widgets::controls::{ControlState, button};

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

fn explanation(setting: Setting) -> (&'static str, String) {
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

fn setting_value(setting: Setting, scenario: &Scenario) -> String {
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
        let value = format!("{padding}{}{padding}", setting_value(setting, &lab.scenario()));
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

const PROMPT_WIDTH: u16 = 62;

pub(super) fn draw_prompt(lab: &Lab, prompt: &LabPrompt, body: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let (title, words) = wording(lab, prompt);
    let mut lines = Vec::new();
    if let LabPrompt::Name { problem: Some(problem), .. } = prompt {
        lines = wrapped(&format!("{}.", printable(problem)), PROMPT_WIDTH - 4, theme.refusal());
    }
    lines.extend(wrapped(&words, PROMPT_WIDTH - 4, theme.text));
    surface.cover(body, Action::Lab(LabAction::Back));
    let inside = surface.dialog(title, PROMPT_WIDTH, lines.len() as u16 + 4, body);
    surface.put_lines(lines, inside);

    let (field, suggestion) = match prompt {
        LabPrompt::Value(field) => (field, setting_value(lab.setting, &lab.scenario())),
        LabPrompt::Name { field, .. } => (field, String::new()),
        LabPrompt::Question { question, focus } => {
            return draw_buttons(question, *focus, last_row(inside), surface);
        }
    };
    surface.put_field(field, &suggestion, ControlState::Focused, last_row(inside));
}

fn draw_buttons(question: &Question, focus: Button, area: Rect, surface: &mut Surface) {
    let mut room = LeftToRight::new(area, 2);
    for &each in question.buttons() {
        let label = match (each, question) {
            (Button::Cancel, _) => "Cancel",
            (Button::Save, _) => "Save",
            (Button::Confirm, Question::Replace(_)) => "Replace",
            (Button::Confirm, Question::Discard) => "Discard",
            (Button::Confirm, Question::Exit) => "Discard and exit",
        };
        let button = button(label, ControlState::of(true, each == focus), surface.theme);
        let place = room.take(button.width());
        surface.put_button(button, place, Action::Lab(LabAction::Press(each)));
    }
}

fn wording(lab: &Lab, prompt: &LabPrompt) -> (&'static str, String) {
    let name = quoted(&lab.comparison.column().name);
    let question = match prompt {
        LabPrompt::Value(_) => return explanation(lab.setting),
        LabPrompt::Name { .. } => {
            return ("Save as", "Name a new strategy of your own for this text.".to_owned());
        }
        LabPrompt::Question { question, .. } => question,
    };
    match question {
        Question::Replace(file) => {
            ("Replace", format!("You have a strategy called {}. Replace it?", quoted(&file.name)))
        }
        Question::Discard => ("Discard", format!("Discard your edits to {name}?")),
        Question::Exit => {
            let edited = lab.comparison.catalog.edited();
            let names = listed(&edited.map(|source| quoted(&source.name)).collect::<Vec<_>>());
            let words = format!(
                "Your edits to {names} are not saved. Ctrl+C again exits, and keeps a copy."
            );
            ("Exit", words)
        }
    }
}
