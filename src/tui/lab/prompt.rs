//! The box in which the lab asks for a value, a name or a choice.

use ratatui::layout::Constraint::Max;
use ratatui::layout::Rect;

use super::settings;
use crate::app::Action;
use crate::app::lab::{Button, Lab, LabAction, LabPrompt, Question};
use crate::text::{listed, printable, quoted};
use crate::tui::area::{LeftToRight, last_row};
use crate::tui::fit::wrapped;
use crate::tui::surface::Surface;
use crate::tui::widgets::controls::{ControlState, TextField, button};
use crate::tui::widgets::panel::boxed;

const WIDTH: u16 = 62;

pub(super) fn draw(lab: &Lab, prompt: &LabPrompt, body: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let (title, words) = wording(lab, prompt);
    let mut lines = Vec::new();
    if let LabPrompt::Name { problem: Some(problem), .. } = prompt {
        lines = wrapped(&format!("{}.", printable(problem)), WIDTH - 4, theme.refusal());
    }
    lines.extend(wrapped(&words, WIDTH - 4, theme.text));
    surface.cover(body, Action::Lab(LabAction::Back));
    let area = body.centered(Max(WIDTH), Max(lines.len() as u16 + 4));
    let inside = boxed(title, area, theme.gold, theme, surface.buffer);
    surface.put_lines(lines, inside);

    let (field, suggestion) = match prompt {
        LabPrompt::Value(field) => (field, settings::value(lab.setting, &lab.scenario())),
        LabPrompt::Name { field, .. } => (field, String::new()),
        LabPrompt::Question { question, focus } => {
            return draw_buttons(question, *focus, last_row(inside), surface);
        }
    };
    let field = TextField { field, suggestion: &suggestion, state: ControlState::Focused, theme };
    surface.put_field(field, last_row(inside));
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
        LabPrompt::Value(_) => return settings::explanation(lab.setting),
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
