//! A drill: a question on the felt, its marking, and the scores at the end of the round.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::desk::{Desk, Standing};
use super::{Advice, draw_map, spots_of};
use crate::app::{Action, Drill, LearnAction};
use crate::learn::drill::{PASS_MARK, ROUND, Round, Skill, Solution, Turn};
use crate::learn::{Progress, Score};
use crate::tui::look::{BigText, Theme, darken};
use crate::tui::screens::table::{Guide, draw_guided};
use crate::tui::surface::Surface;
use crate::tui::text::{middle_row, row};
use crate::tui::widgets::controls::{State, TextField};
use crate::tui::widgets::panel::boxed;

const FIELD_WIDTH: u16 = 14;

pub(super) fn draw(
    drill: &Drill,
    progress: &Progress,
    body: Rect,
    surface: &mut Surface,
) -> Advice {
    let theme = surface.theme;
    let Some(Turn { question, is_again }) = drill.round.turn() else {
        return draw_scores(drill, progress, body, surface);
    };
    let lit = spots_of(&question.lit);
    let free = draw_guided(&drill.at, Guide { lit: Some(&lit), ghosts: &[] }, body, surface);
    let again = if *is_again { " (once more)" } else { "" };
    let title = format!("{}{again}", question.skill.label());
    let desk = Desk::draw(&title, marks(&drill.round, theme), free, surface);
    let solution = &question.solution;
    let Some(marked) = drill.marked else {
        desk.say(&question.text, surface);
        draw_input(drill, solution, &desk, surface);
        return Advice::default();
    };
    let right = solution.words(solution.as_guess());
    desk.say_under(&question.text, &format!("*{right}.* {}", question.working), surface);
    desk.prompt("to go on", surface);
    if marked.is_right {
        Span::styled(
            format!("✓ Right, in {:.1} s", marked.time.as_secs_f64()),
            theme.bold(theme.won),
        )
    } else {
        let said = solution.words(marked.guess);
        Span::styled(format!("✗ You said: {said}. This one will come back"), theme.refusal())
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

fn draw_input(drill: &Drill, solution: &Solution, desk: &Desk, surface: &mut Surface) {
    let theme = surface.theme;
    if let Solution::Choice { choices, .. } = solution {
        let standing =
            |index| if drill.focus == Some(index) { Standing::Focused } else { Standing::Open };
        let offered: Vec<_> =
            choices.iter().zip(0..).map(|(text, index)| (text.as_str(), standing(index))).collect();
        return desk.offer(&offered, surface);
    }
    let [label, place, after] =
        Layout::horizontal([Length(2), Length(FIELD_WIDTH), Fill(1)]).areas(desk.action);
    surface.put(Span::styled("$", theme.title()), label);
    let field = TextField { field: &drill.field, suggestion: "", state: State::Focused, theme };
    surface.drawn.cursor = field.cursor(place);
    surface.put(field, place);
    surface.put(Span::styled("  Type it, then Enter", theme.muted), after);
}

/// `85% of 20 · 4.2 s`.
pub(super) fn score_words(score: Score, theme: &Theme) -> Span<'static> {
    let (Some(accuracy), Some(seconds)) = (score.accuracy(), score.seconds_each()) else {
        return Span::styled("not tried", theme.faint);
    };
    let is_good = accuracy >= f64::from(PASS_MARK) / f64::from(ROUND);
    let words = format!("{:.0}% of {} · {seconds:4.1} s", accuracy * 100.0, score.asked);
    Span::styled(words, if is_good { theme.won } else { theme.gold })
}

fn draw_scores(drill: &Drill, progress: &Progress, body: Rect, surface: &mut Surface) -> Advice {
    let theme = surface.theme;
    let round = &drill.round;
    draw_map(&[], *drill.at.seat.table().rules(), body, surface);
    darken(surface.buffer, body);
    let pitch = if body.height >= 28 { 2 } else { 1 };
    let rows = Skill::ALL.len() as u16 + 1;
    let area = body.centered(Max(74), Max(rows * pitch + 11 - pitch));
    let inside =
        boxed("Round over", area, theme.gold, theme, surface.buffer).inner(Margin::new(1, 0));
    surface.on_click(area, Action::Learn(LearnAction::Go));

    let total = round.total();
    let (word, colour) =
        if round.is_passed() { ("Passed", theme.won) } else { ("Not yet", theme.gold) };
    let figure = format!("{} OF {}", total.right, total.asked);
    let top = Rect { y: inside.y + 1, height: 4, ..inside };
    match BigText::fitting(&figure, top, colour, theme) {
        Some(big) => surface.put(big, top),
        None => surface.put(Line::styled(figure, theme.bold(colour)).centered(), middle_row(top)),
    }
    let verdict = format!("{word}: {} of {} right the first time", total.right, total.asked);
    surface.put(Line::styled(verdict, theme.bold(colour)).centered(), row(inside, 5));

    let columns = Layout::horizontal([Fill(1), Length(22), Length(24)]);
    let mut put_row = |index: u16, [name, now, ever]: [Span<'static>; 3]| {
        let [left, middle, right] = columns.areas(row(inside, 7 + index * pitch));
        surface.put(name, left);
        surface.put(Line::from(now).right_aligned(), middle);
        surface.put(Line::from(ever).right_aligned(), right);
    };
    put_row(
        0,
        ["Accuracy and speed", "This round", "All rounds"]
            .map(|title| Span::styled(title, theme.muted)),
    );
    for (skill, index) in Skill::ALL.into_iter().zip(1..) {
        let now = Some(round.score(skill)).filter(|score| score.asked > 0);
        let now = now.map_or(Span::default(), |score| score_words(score, theme));
        put_row(
            index,
            [
                Span::styled(skill.label(), theme.value()),
                now,
                score_words(progress.score(skill), theme),
            ],
        );
    }
    Span::raw(format!(
        "{PASS_MARK} of {ROUND} is a pass. A mixed round asks most about what you miss most."
    ))
}
