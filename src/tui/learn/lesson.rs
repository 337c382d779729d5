//! A lesson: the felt with its few lit spots, and the teacher's words beneath.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::map::spots_of;
use super::teacher::{MAX_TEXT_WIDTH, Teacher};
use super::{hints, pictures};
use crate::app::Action;
use crate::app::learn::{Feedback, LearnAction, OpenLesson};
use crate::app::table::Spot;
use crate::learn::course::COURSE;
use crate::learn::glossary;
use crate::learn::lesson::{Step, Task};
use crate::tui::area::skip_rows;
use crate::tui::fit::{fit_line, wrapped};
use crate::tui::surface::{Status, Surface};
use crate::tui::table::{Guide, draw_guided, draw_prompt};
use crate::tui::theme::Theme;
use crate::tui::widgets::panel::panel;

/// The glossary's panel needs this much beside the lesson's.
const WORDS_WIDTH: u16 = 44;

pub(super) fn draw(lesson: &OpenLesson, body: Rect, surface: &mut Surface) -> Status {
    let step = lesson.step();
    let to_make = lesson.still_to_make();
    let mut lit = spots_of(&step.map_or_else(|| lesson.lesson().bets(), |step| step.lit.clone()));
    lit.extend(to_make.iter().map(|&(bet, _)| Spot::of(bet)));
    if !to_make.is_empty() {
        // The learner must be able to read the spots on the way.
        lit.push(lesson.screen.selected);
    }
    let ghosts: Vec<_> = to_make.iter().copied().filter(|(_, stake)| !stake.is_zero()).collect();
    let hides_sign = !step.is_some_and(|step| step.shows_sign);
    let guide = Guide { lit: Some(&lit), ghosts: &ghosts, hides_sign, hides_call: true };
    let mut free = draw_guided(&lesson.screen, guide, body, surface);
    if let Some(picture) = step.and_then(|step| step.picture.as_ref()) {
        let over_felt = Rect { height: free.y - body.y - 1, ..body };
        pictures::draw(picture, lesson.screen.seat.player.last_roll, over_felt, surface);
    }
    if free.width >= MAX_TEXT_WIDTH + WORDS_WIDTH {
        let [left, right] =
            Layout::horizontal([Length(MAX_TEXT_WIDTH + 2), Fill(1)]).spacing(1).areas(free);
        draw_latest_word(lesson, right, surface);
        free = left;
    }

    let title = format!("{}. {}", lesson.index + 1, lesson.lesson().title);
    let teacher = Teacher::draw(&title, dots(lesson, surface.theme), free, surface);
    match step {
        Some(step) => draw_step(lesson, step, &teacher, surface),
        None => draw_end(lesson, &teacher, surface),
    }
    draw_prompt(&lesson.screen, body, surface).unwrap_or_else(|| verdict(lesson, surface.theme))
}

fn dots(lesson: &OpenLesson, theme: &Theme) -> Line<'static> {
    let count = lesson.lesson().steps().len();
    let reached = (lesson.step_index + 1).min(count);
    let place = if lesson.is_over() { "done".to_owned() } else { format!("{reached}/{count}") };
    Line::from(vec![
        Span::styled(format!(" {}", "●".repeat(reached)), theme.gold),
        Span::styled("·".repeat(count - reached), theme.muted),
        Span::styled(format!(" {place}"), theme.muted),
    ])
}

fn draw_step(lesson: &OpenLesson, step: &Step, teacher: &Teacher, surface: &mut Surface) {
    match &lesson.feedback {
        Some(Feedback::Mistake(why)) => teacher.say(why, surface),
        _ => teacher.say(&step.text, surface),
    }
    match &step.task {
        Task::Read if step.roll.is_some() => teacher.prompt("to roll the dice", surface),
        Task::Read => teacher.prompt("to go on", surface),
        Task::Answer(answers) => {
            let texts: Vec<_> = answers.iter().map(|answer| answer.text.as_str()).collect();
            teacher.offer(&texts, &lesson.choices, surface);
        }
        Task::Make { call, .. } => {
            let wordings = match (call, lesson.still_to_make().first()) {
                (Some(call), _) => vec![hints::typing(call, surface.theme)],
                (None, Some(&(bet, stake))) => hints::toward(&lesson.screen, bet, stake, surface),
                (None, None) => Vec::new(),
            };
            // The command line takes the last row.
            let has_room = lesson.screen.is_on_felt()
                || teacher.action.bottom() + 2 < surface.buffer.area.bottom();
            let place = Rect { y: teacher.action.y - u16::from(!has_room), ..teacher.action };
            surface.put(fit_line(place.width, wordings), place);
        }
    }
}

fn draw_end(lesson: &OpenLesson, teacher: &Teacher, surface: &mut Surface) {
    teacher.say(&format!("*Lesson done.* {}", lesson.lesson().gist), surface);
    let next = match COURSE.get(lesson.index + 1) {
        Some(next) => format!("for lesson {}: {}", lesson.index + 2, next.title),
        None => "to plan your first real night".to_owned(),
    };
    teacher.prompt(&next, surface);
}

fn verdict(lesson: &OpenLesson, theme: &Theme) -> Status {
    let wrong = |why: &str| Span::styled(format!("✗ {why}"), theme.refusal());
    match (lesson.task(), lesson.choices.tried.last(), &lesson.feedback) {
        (Task::Answer(answers), Some(&tried), _) => {
            wrong(answers[tried].why_not.as_deref().unwrap_or_default())
        }
        (.., Some(Feedback::RightAnswer(text))) => {
            Span::styled(format!("✓ Right: the last answer was “{text}”"), theme.bold(theme.won))
        }
        (.., Some(Feedback::Mistake(_))) => wrong("That is taken back, and the step starts again"),
        (.., None) => Status::default(),
    }
}

/// Shows the glossary's entry for the last term that the lesson has brought in.
fn draw_latest_word(lesson: &OpenLesson, area: Rect, surface: &mut Surface) {
    let steps = lesson.lesson().steps().iter().take(lesson.step_index + 1);
    let latest = steps.filter_map(|step| step.terms().next()).next_back();
    let Some(term) = latest.and_then(glossary::named) else {
        return;
    };
    let inside = panel(&term.name, area, surface.theme, surface.buffer);
    let text = skip_rows(inside, 1);
    surface.put_lines(wrapped(&term.means, text.width, surface.theme.muted), text);
    surface.on_click(area, Action::Learn(LearnAction::LookUp));
}
