//! The list of lessons, drills and things to look up, under a picture of what is selected.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::drill::score_words;
use super::{Advice, LEAST_FELT_HEIGHT, draw_map, pictures};
use crate::app::{Action, Item, Learn, LearnAction, Learning};
use crate::engine::Rules;
use crate::files::house;
use crate::learn::Progress;
use crate::learn::drill::{PASS_MARK, ROUND, Skill};
use crate::learn::glossary::TERMS;
use crate::learn::lesson::COURSE;
use crate::tui::keys::list_key;
use crate::tui::surface::Surface;
use crate::tui::text::row;
use crate::tui::widgets::panel::panel;
use crate::words::{capitalised, shortened};

/// From this width the drills stand beside the course.
const WIDE: u16 = 116;

/// The parts of one row.
struct Entry {
    name: String,
    about: String,
    /// At the right end.
    state: Span<'static>,
}

pub(super) fn draw(
    learn: &Learn,
    learning: &Learning,
    body: Rect,
    surface: &mut Surface,
) -> Advice {
    let theme = surface.theme;
    let progress = &learning.progress;
    let items = Item::all();
    let (lessons, others) = items.split_at(COURSE.len());
    let (drills, references) = others.split_at(Skill::ALL.len() + 1);

    let pitch = if body.height >= 46 && body.width >= WIDE { 2 } else { 1 };
    let height_of = |items: &[Item]| (items.len() as u16) * pitch + pitch;
    let right_height = height_of(drills) + 1 + height_of(references);
    let list_height =
        if body.width >= WIDE { right_height } else { height_of(lessons) + right_height };
    let has_picture = body.height >= list_height + LEAST_FELT_HEIGHT;
    let lists = if has_picture {
        let [picture, lists] = Layout::vertical([Fill(1), Length(list_height)]).areas(body);
        draw_picture(learn, picture, surface);
        lists
    } else {
        body
    };
    let [course, right] = if body.width >= WIDE {
        Layout::horizontal([Fill(11), Fill(9)]).spacing(1).areas(lists)
    } else {
        let gap = u16::from(lists.height > list_height);
        Layout::vertical([Length(height_of(lessons) + gap), Fill(1)]).areas(lists)
    };
    let [drill_area, reference_area] =
        Layout::vertical([Length(height_of(drills) + 1), Fill(1)]).areas(right);
    let spaced = |area: Rect| Rect { height: area.height - 1, ..area };
    let is_gap_under_course = body.width < WIDE && course.height > height_of(lessons);

    let minutes: u64 = COURSE.iter().map(|chapter| chapter.minutes()).sum();
    let house = house::name(learn.prices.rules());
    let groups = [
        (
            "The course",
            format!(
                "{} of {} done · about {minutes} minutes",
                progress.lessons_done(),
                COURSE.len()
            ),
            lessons,
            if is_gap_under_course { spaced(course) } else { course },
        ),
        ("Drills", format!("under {house} rules"), drills, spaced(drill_area)),
        ("To look up", String::new(), references, reference_area),
    ];
    for (title, note, items, area) in groups {
        let inside = panel(title, area, theme, surface.buffer);
        if !note.is_empty() {
            surface.put(
                Line::styled(format!(" {note}"), theme.muted).right_aligned(),
                Rect { y: area.y, height: 1, ..inside },
            );
        }
        let top = u16::from(inside.height > items.len() as u16 * pitch - (pitch - 1));
        for (&item, index) in items.iter().zip(0..) {
            draw_row(
                item,
                item == learn.selected,
                progress,
                row(inside, top + index * pitch),
                surface,
            );
        }
    }
    match &learning.problem {
        Some(problem) => Span::styled(capitalised(problem), theme.refusal()),
        None => Span::raw(advice(learn.selected, progress)),
    }
}

fn draw_picture(learn: &Learn, area: Rect, surface: &mut Surface) {
    match learn.selected {
        Item::Lesson(index) => match COURSE[index].bets() {
            bets if bets.is_empty() => pictures::draw_ways(None, area, surface),
            bets => draw_map(&bets, Rules::default(), area, surface),
        },
        _ => draw_map(&[], *learn.prices.rules(), area, surface),
    }
}

fn draw_row(item: Item, is_selected: bool, progress: &Progress, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let Entry { name, about, state } = entry(item, progress, surface);
    let [key_style, name_style, about_style] = if is_selected {
        surface.buffer.set_style(area, theme.focus().not_bold());
        [theme.focus(), theme.focus(), theme.focus().not_bold()]
    } else {
        [theme.title(), theme.value(), Style::from(theme.muted)]
    };
    let state = if is_selected { state.style(theme.focus()) } else { state };
    let name_width: usize =
        if matches!(item, Item::Lesson(_)) || area.width > 70 { 27 } else { 22 };
    let room = usize::from(area.width).saturating_sub(name_width + state.width() + 7);
    let about =
        if about.len() <= room || room >= 24 { shortened(&about, room) } else { String::new() };
    let pointer = if is_selected { '▶' } else { ' ' };
    let line = Line::from(vec![
        Span::styled(format!("{pointer} {}  ", list_key(item).unwrap_or(' ')), key_style),
        Span::styled(format!("{name:name_width$}"), name_style),
        Span::styled(about, about_style),
    ]);
    surface.put(line, area);
    surface.put(Line::from(vec![state, Span::raw(" ")]).right_aligned(), area);
    surface.on_click(area, Action::Learn(LearnAction::Open(item)));
}

fn entry(item: Item, progress: &Progress, surface: &Surface) -> Entry {
    let theme = surface.theme;
    let plain = |name: &str, about: &str, state| Entry {
        name: name.to_owned(),
        about: about.to_owned(),
        state,
    };
    match item {
        Item::Lesson(index) => {
            let chapter = &COURSE[index];
            let bookmark = progress.bookmark(chapter.name);
            let state = match bookmark.step {
                _ if bookmark.is_done => Span::styled("✓ done", theme.bold(theme.won)),
                0 => Span::styled(format!("{} min", chapter.minutes()), theme.muted),
                _ => Span::styled("begun", theme.gold),
            };
            plain(chapter.title(), chapter.about(), state)
        }
        Item::Drill(None) => {
            let all = Skill::ALL.into_iter().map(|skill| progress.score(skill)).sum();
            plain("A mixed round", "", score_words(all, theme))
        }
        Item::Drill(Some(skill)) => {
            plain(skill.label(), "", score_words(progress.score(skill), theme))
        }
        Item::Glossary => plain(
            "Glossary",
            "Every term and call",
            Span::styled(TERMS.len().to_string(), theme.muted),
        ),
        Item::Card => plain("Crib card", "One page to take along", Span::default()),
        Item::Coach if progress.is_coach_off => {
            plain("Coach", "A line at the table", Span::styled("off", theme.muted))
        }
        Item::Coach => {
            plain("Coach", "A line at the table", Span::styled("on", theme.bold(theme.won)))
        }
    }
}

fn advice(item: Item, progress: &Progress) -> String {
    match item {
        Item::Lesson(0) if progress.lessons_done() == 0 => {
            "Never played? Start here. Lessons use play money, and need no sign-in.".to_owned()
        }
        Item::Lesson(index) => COURSE[index].about().to_owned() + ".",
        Item::Drill(_) => format!(
            "{ROUND} quick questions on the felt; {PASS_MARK} right is a pass. A miss comes back."
        ),
        Item::Glossary => {
            "Search it as you type. At the table, g looks up the selected bet.".to_owned()
        }
        Item::Card => "For these house rules. In a shell, `craps card` prints it.".to_owned(),
        Item::Coach => {
            "It speaks only when a move costs more than it need. v works at the table too."
                .to_owned()
        }
    }
}
