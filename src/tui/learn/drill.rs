//! A drill: a question on the felt, and its marking.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::map::spots_of;
use super::scores;
use super::teacher::Teacher;
use crate::app::learn::Drill;
use crate::learn::Progress;
use crate::learn::drill::{ROUND_LENGTH, Round};
use crate::tui::surface::{Status, Surface};
use crate::tui::table::{Guide, draw_guided};
use crate::tui::theme::Theme;
use crate::tui::widgets::controls::ControlState;

const FIELD_WIDTH: u16 = 14;

pub(super) fn draw(
    drill: &Drill,
    progress: &Progress,
    body: Rect,
    surface: &mut Surface,
) -> Status {
    let theme = surface.theme;
    let Some(question) = drill.round.question() else {
        return scores::draw(drill, progress, body, surface);
    };
    let lit = spots_of(&question.lit);
    let guide = Guide { lit: Some(&lit), ..Guide::default() };
    let free = draw_guided(&drill.screen, guide, body, surface);
    let again = if drill.round.is_second_try() { " (once more)" } else { "" };
    let title = format!("{}{again}", question.skill.label());
    let teacher = Teacher::draw(&title, marks(&drill.round, theme), free, surface);
    let Some((guess, time)) = &drill.guess else {
        teacher.say(&question.text, surface);
        draw_input(drill, &question.choices, &teacher, surface);
        return Status::default();
    };
    let working = format!("*{}.* {}", question.answer, question.working);
    teacher.say_under(&question.text, &working, surface);
    teacher.prompt("to go on", surface);
    if *guess == question.answer {
        Span::styled(format!("✓ Right, in {:.1} s", time.as_secs_f64()), theme.bold(theme.won))
    } else {
        let later = if drill.round.is_second_try() { "" } else { ". This one will come back" };
        Span::styled(format!("✗ You said: {guess}{later}"), theme.refusal())
    }
}

fn marks(round: &Round, theme: &Theme) -> Line<'static> {
    let mut line = Line::raw(" ");
    for index in 0..ROUND_LENGTH as usize {
        line.push_span(match round.marks.get(index).map(|(_, score)| score.right > 0) {
            Some(true) => Span::styled("✓", theme.bold(theme.won)),
            Some(false) => Span::styled("✗", theme.refusal()),
            None => Span::styled("·", theme.muted),
        });
    }
    line.push_span(Span::styled(format!(" {}/{ROUND_LENGTH}", round.marks.len()), theme.muted));
    line
}

fn draw_input(drill: &Drill, choices: &[String], teacher: &Teacher, surface: &mut Surface) {
    let theme = surface.theme;
    if !choices.is_empty() {
        let texts: Vec<_> = choices.iter().map(String::as_str).collect();
        return teacher.offer(&texts, &drill.choices, surface);
    }
    let [label, place, after] =
        Layout::horizontal([Length(2), Length(FIELD_WIDTH), Fill(1)]).areas(teacher.action);
    surface.put(Span::styled("$", theme.title()), label);
    surface.put_field(&drill.field, "", ControlState::Focused, place);
    surface.put(Span::styled("  Type it, then Enter", theme.muted), after);
}
