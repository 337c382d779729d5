//! The lab's questions: a value, a name, and whether to lose a file or an edit.

use ratatui::layout::Constraint::Max;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::keys;
use super::settings;
use crate::app::Action;
use crate::app::lab::{Lab, LabAction, LabPrompt, Setting};
use crate::engine::Money;
use crate::files::house;
use crate::text::{capitalised, listed, quoted};
use crate::tui::area::{LeftToRight, last_row};
use crate::tui::fit::wrapped;
use crate::tui::surface::{Status, Surface};
use crate::tui::widgets::controls::{ControlState, TextField, button};
use crate::tui::widgets::panel::boxed;

const WIDTH: u16 = 62;

pub(super) fn draw(lab: &Lab, question: &LabPrompt, body: Rect, surface: &mut Surface) -> Status {
    let theme = surface.theme;
    let (title, words) = wording(lab, question);
    let lines = wrapped(&words, WIDTH - 4, theme.text);
    surface.cover(body, Action::Lab(LabAction::Back));
    let area = body.centered(Max(WIDTH), Max(lines.len() as u16 + 4));
    let inside = boxed(title, area, theme.gold, theme, surface.buffer);
    surface.put_lines(lines, inside);
    let bottom = last_row(inside);

    if let Some(field) = question.field() {
        let suggestion = match question {
            LabPrompt::Value(_) => &settings::value(lab.setting, &lab.terms.scenario, Money::brief),
            _ => "",
        };
        let text = TextField { field, suggestion, state: ControlState::Focused, theme };
        surface.put_field(text, bottom);
        return Status::default();
    }
    // The buttons are its keys, so the two can't differ.
    let mut room = LeftToRight::new(bottom, 2);
    for binding in keys::of_lab(lab) {
        let label = format!("{} {}", binding.name, capitalised(binding.label));
        let button = button(&label, ControlState::Enabled, theme);
        let place = room.take(button.width());
        surface.put_button(button, place, binding.first_action());
    }
    Span::raw(if matches!(question, LabPrompt::Exit) { "Ctrl+C again exits too" } else { "" })
}

fn wording(lab: &Lab, question: &LabPrompt) -> (&'static str, String) {
    match question {
        LabPrompt::Value(_) => (settings::label(lab.setting), about(lab.setting)),
        LabPrompt::Name { .. } => {
            ("Save as", "Name it with letters, digits and hyphens.".to_owned())
        }
        LabPrompt::Replace { field, .. } => {
            ("Replace", format!("You have a strategy called {}. Replace it?", quoted(field.text())))
        }
        LabPrompt::Discard => {
            ("Discard", format!("Discard your edits to {}?", quoted(&lab.column().name)))
        }
        LabPrompt::Exit => {
            let names: Vec<_> = lab.catalog.edited().map(|source| quoted(&source.name)).collect();
            ("Exit", format!("Your edits to {} are not saved. Exit anyway?", listed(&names)))
        }
    }
}

fn about(setting: Setting) -> String {
    let words = match setting {
        Setting::Bankroll => "The money that each evening starts with.",
        Setting::Unit => "What 1u means in a strategy.",
        Setting::Hours => "How long to bet for, such as 4, 2.5 or 2:30.",
        Setting::StopWin => "Stop betting once this far ahead; 0 for no stop.",
        Setting::StopLoss => "Stop betting once this far behind; 0 for no stop.",
        Setting::Table => {
            let names: Vec<_> = house::presets().into_iter().map(|(name, _)| name).collect();
            return format!("The tables are {}.", listed(&names));
        }
    };
    words.to_owned()
}
