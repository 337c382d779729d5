//! A lesson: the felt with its few lit spots, and the teacher's words beneath.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::teacher::{MAX_TEXT_WIDTH, Standing, Teacher};
use super::{hints, pictures, spots_of};
use crate::app::Action;
use crate::app::learn::{Feedback, LearnAction, OpenLesson};
use crate::app::table::Spot;
use crate::engine::{Bet, Money};
use crate::learn::glossary;
use crate::learn::lesson::{COURSE, LessonStep, QuizAnswer, Task};
use crate::text::listed;
use crate::tui::area::skip_rows;
use crate::tui::fit::{fit_line, wrapped};
use crate::tui::surface::{Status, Surface};
use crate::tui::table::{Guide, draw_guided, draw_prompt};
use crate::tui::theme::Theme;
use crate::tui::widgets::panel::panel;

/// The least width for the glossary's panel beside the lesson's.
const WORDS_WIDTH: u16 = 44;

pub(super) fn draw(lesson: &OpenLesson, body: Rect, surface: &mut Surface) -> Status {
    let chapter = lesson.chapter();
    let step = lesson.step();
    let to_make = lesson.still_to_make();
    let mut lit = spots_of(&step.map_or_else(|| chapter.bets(), |step| step.lit.clone()));
    lit.extend(to_make.iter().map(|&(bet, _)| Spot::of(bet)));
    if !to_make.is_empty() {
        // The learner must be able to read the spots on the way.
        lit.push(lesson.at.selected);
    }
    let ghosts: Vec<_> = to_make.iter().copied().filter(|(_, stake)| !stake.is_zero()).collect();
    let mut free =
        draw_guided(&lesson.at, Guide { lit: Some(&lit), ghosts: &ghosts }, body, surface);
    if let Some(picture) = step.and_then(|step| step.picture.as_ref()) {
        let over_felt = Rect { height: free.y - body.y - 1, ..body };
        pictures::draw(picture, lesson.at.seat.player.last_roll, over_felt, surface);
    }
    if free.width >= MAX_TEXT_WIDTH + WORDS_WIDTH {
        let [left, right] =
            Layout::horizontal([Length(MAX_TEXT_WIDTH + 2), Fill(1)]).spacing(1).areas(free);
        draw_latest_word(lesson, right, surface);
        free = left;
    }

    let title = format!("{}. {}", lesson.index + 1, chapter.title());
    let teacher = Teacher::draw(&title, dots(lesson, surface.theme), free, surface);
    match step {
        Some(step) => draw_step(lesson, step, &teacher, surface),
        None => draw_end(lesson, &teacher, surface),
    }
    draw_prompt(&lesson.at, body, surface).unwrap_or_else(|| verdict(lesson, surface.theme))
}

/// One for each step.
fn dots(lesson: &OpenLesson, theme: &Theme) -> Line<'static> {
    let count = lesson.chapter().lesson().steps.len();
    let reached = (lesson.step_index + 1).min(count);
    let place = if lesson.is_over() { "done".to_owned() } else { format!("{reached}/{count}") };
    Line::from(vec![
        Span::styled(format!(" {}", "●".repeat(reached)), theme.gold),
        Span::styled("·".repeat(count - reached), theme.muted),
        Span::styled(format!(" {place}"), theme.muted),
    ])
}

fn draw_step(lesson: &OpenLesson, step: &LessonStep, teacher: &Teacher, surface: &mut Surface) {
    teacher.say(&slip(lesson).unwrap_or_else(|| step.text.clone()), surface);
    match &step.task {
        Task::Read => teacher.prompt("to go on", surface),
        Task::Roll(_) => teacher.prompt("to roll the dice", surface),
        Task::Answer { answers, .. } => {
            let standing = |index| match lesson.focus {
                _ if lesson.tried.last() == Some(&index) => Standing::Wrong,
                Some(focus) if focus == index => Standing::Focused,
                _ if lesson.tried.contains(&index) => Standing::Wrong,
                _ => Standing::Open,
            };
            let mut offered = Vec::new();
            for (index, answer) in answers.iter().enumerate() {
                offered.push((answer.text.as_str(), standing(index)));
            }
            teacher.offer(&offered, surface);
        }
        Task::Make { call, .. } => {
            let wordings = match (call, lesson.still_to_make().first()) {
                (Some(call), _) => vec![hints::typing(call, surface.theme)],
                (None, Some(&(bet, stake))) if !hints::is_within_reach(&lesson.at, bet, stake) => {
                    hints::selecting(&lesson.at, bet, surface)
                }
                (None, Some(&(bet, stake))) => {
                    vec![hints::betting(&lesson.at, bet, stake, surface.theme)]
                }
                (None, None) => Vec::new(),
            };
            // The command line takes the last row.
            let has_room = lesson.at.is_on_felt()
                || teacher.action.bottom() + 2 < surface.buffer.area.bottom();
            let place = Rect { y: teacher.action.y - u16::from(!has_room), ..teacher.action };
            surface.put(fit_line(place.width, wordings), place);
        }
    }
}

fn draw_end(lesson: &OpenLesson, teacher: &Teacher, surface: &mut Surface) {
    let gist = lesson.chapter().gist();
    match COURSE.get(lesson.index + 1) {
        Some(next) => {
            teacher.say(&format!("*Lesson done.* {gist}"), surface);
            teacher.prompt(&format!("for lesson {}: {}", lesson.index + 2, next.title()), surface);
        }
        None => {
            teacher.say(&format!("*That is the last lesson.* {gist}"), surface);
            teacher.prompt("for the drills, the card and the table", surface);
        }
    }
}

/// What was wrong with a move that has been taken back.
fn slip(lesson: &OpenLesson) -> Option<String> {
    let seat = &lesson.at.seat;
    let goal = |(bet, stake): (Bet, Money)| match stake {
        Money::ZERO => format!("{} down", bet.label()),
        stake => format!("{} on {}", stake.brief(), bet.label()),
    };
    let goals: Vec<_> = lesson.still_to_make().into_iter().map(goal).collect();
    let wanted = format!("This step wants {}.", listed(&goals));
    let what = match lesson.feedback? {
        Feedback::RightAnswer(_) => return None,
        Feedback::OtherBet(bet, stake) | Feedback::WrongAmount(bet, stake)
            if stake < seat.table().stake(bet) =>
        {
            format!("That took money off *{}*, which should stay.", bet.label())
        }
        Feedback::OtherBet(bet, _) => format!("That was *{}*, another bet.", bet.label()),
        Feedback::WrongAmount(bet, stake) => {
            let terms = seat.table().payouts(bet);
            let uneven = if terms.pays_evenly(stake) {
                String::new()
            } else {
                format!(", which is not in units of {}", terms.step().brief())
            };
            format!("That made it {} on *{}*{uneven}.", stake.brief(), bet.label())
        }
        Feedback::Unasked => "That is a move for a real game.".to_owned(),
    };
    Some(format!("{what} {wanted}"))
}

/// For the status line.
fn verdict(lesson: &OpenLesson, theme: &Theme) -> Status {
    if let (Task::Answer { answers, .. }, Some(&tried)) = (lesson.task(), lesson.tried.last()) {
        let why = answers[tried].why_not.as_deref().unwrap_or_default();
        return Span::styled(format!("✗ {why}"), theme.refusal());
    }
    match lesson.feedback {
        Some(Feedback::RightAnswer(QuizAnswer { text, .. })) => {
            Span::styled(format!("✓ Right: the last answer was “{text}”"), theme.bold(theme.won))
        }

        Some(_) => {
            Span::styled("✗ Not that one. Your chips are as they were: try again", theme.refusal())
        }
        None => Status::default(),
    }
}

/// The glossary's entry for the last term that the lesson has brought in.
fn draw_latest_word(lesson: &OpenLesson, area: Rect, surface: &mut Surface) {
    let steps = lesson.chapter().lesson().steps.iter().take(lesson.step_index + 1);
    let latest = steps.filter_map(|step| step.terms().next()).next_back();
    let Some(term) = latest.and_then(glossary::named) else {
        return;
    };
    let inside = panel(&term.name, area, surface.theme, surface.buffer);
    let text = skip_rows(inside, 1);
    surface.put_lines(wrapped(&term.means, text.width, surface.theme.muted), text);
    surface.on_click(area, Action::Learn(LearnAction::LookUp));
}
