//! A drill: a question on the felt, and its marking.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::teacher::{Standing, Teacher};
use super::{scores, spots_of};
use crate::app::learn::Drill;
use crate::learn::Progress;
use crate::learn::drill::{DrillTurn, ROUND, Round, Solution};
use crate::tui::surface::{Status, Surface};
use crate::tui::table::{Guide, draw_guided};
use crate::tui::theme::Theme;
use crate::tui::widgets::controls::{ControlState, TextField};

const FIELD_WIDTH: u16 = 14;

pub(super) fn draw(
    drill: &Drill,
    progress: &Progress,
    body: Rect,
    surface: &mut Surface,
) -> Status {
    let theme = surface.theme;
    let Some(DrillTurn { question, is_again }) = drill.round.turn() else {
        return scores::draw(drill, progress, body, surface);
    };
    let lit = spots_of(&question.lit);
    let free = draw_guided(&drill.at, Guide { lit: Some(&lit), ghosts: &[] }, body, surface);
    let again = if *is_again { " (once more)" } else { "" };
    let title = format!("{}{again}", question.skill.label());
    let teacher = Teacher::draw(&title, marks(&drill.round, theme), free, surface);
    let solution = &question.solution;
    let Some(marked) = drill.marked else {
        teacher.say(&question.text, surface);
        draw_input(drill, solution, &teacher, surface);
        return Status::default();
    };
    let right = solution.right_words();
    teacher.say_under(&question.text, &format!("*{right}.* {}", question.working), surface);
    teacher.prompt("to go on", surface);
    if marked.is_right {
        Span::styled(
            format!("✓ Right, in {:.1} s", marked.time.as_secs_f64()),
            theme.bold(theme.won),
        )
    } else {
        let said = solution.words(marked.guess);
        let later = if *is_again { "" } else { ". This one will come back" };
        Span::styled(format!("✗ You said: {said}{later}"), theme.refusal())
    }
}

/// A sign for each new question of the round.
fn marks(round: &Round, theme: &Theme) -> Line<'static> {
    let mut line = Line::raw(" ");
    for index in 0..ROUND as usize {
        line.push_span(match round.marks.get(index) {
            Some(true) => Span::styled("✓", theme.bold(theme.won)),
            Some(false) => Span::styled("✗", theme.refusal()),
            None => Span::styled("·", theme.muted),
        });
    }
    line.push_span(Span::styled(format!(" {}/{ROUND}", round.marks.len()), theme.muted));
    line
}

fn draw_input(drill: &Drill, solution: &Solution, teacher: &Teacher, surface: &mut Surface) {
    let theme = surface.theme;
    if let Solution::Choice { choices, .. } = solution {
        let standing =
            |index| if drill.focus == Some(index) { Standing::Focused } else { Standing::Open };
        let offered: Vec<_> =
            choices.iter().zip(0..).map(|(text, index)| (text.as_str(), standing(index))).collect();
        return teacher.offer(&offered, surface);
    }
    let [label, place, after] =
        Layout::horizontal([Length(2), Length(FIELD_WIDTH), Fill(1)]).areas(teacher.action);
    surface.put(Span::styled("$", theme.title()), label);
    let field =
        TextField { field: &drill.field, suggestion: "", state: ControlState::Focused, theme };
    surface.put_field(field, place);
    surface.put(Span::styled("  Type it, then Enter", theme.muted), after);
}
