//! The list of lessons, drills and things to look up, under a picture of what is selected.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::keys::list_key;
use super::map::{self, MIN_FELT_HEIGHT};
use super::scores::score_words;
use super::ways;
use crate::app::Action;
use crate::app::learn::{Item, Learn, LearnAction};
use crate::engine::Rules;
use crate::files::house;
use crate::learn::Progress;
use crate::learn::course::COURSE;
use crate::learn::drill::Skill;
use crate::tui::area::{row, title_row};
use crate::tui::surface::{Status, Surface};
use crate::tui::theme::{Banner, Theme};
use crate::tui::widgets::felt::draw_cloth;
use crate::tui::widgets::panel::panel;

/// From this width the drills stand beside the course.
const WIDE: u16 = 116;

/// What any row has to say about itself fits in this.
const ABOUT_WIDTH: usize = 28;

const BANNER: &str = "LEARN CRAPS";
const REFERENCES: [Item; 4] = [Item::Glossary, Item::Card, Item::Coach, Item::Table];

struct Areas {
    picture: Rect,
    course: Rect,
    drills: Rect,
    references: Rect,
    /// So many rows lie from one item to the next.
    pitch: u16,
}

impl Areas {
    fn new(body: Rect) -> Self {
        let pitch = if body.height >= 46 && body.width >= WIDE { 2 } else { 1 };
        let height_of = |count: usize| (count as u16 + 1) * pitch;
        let course_height = height_of(COURSE.len());
        let drills_height = height_of(Skill::ALL.len() + 1);
        if body.width < WIDE {
            let [picture, course, _, lower] = Layout::vertical([
                Fill(1),
                Length(course_height),
                Length(1),
                Length(drills_height),
            ])
            .areas(body);
            let [drills, references] =
                Layout::horizontal([Fill(5), Fill(3)]).spacing(1).areas(lower);
            return Self { picture, course, drills, references, pitch };
        }
        let height = drills_height + 1 + height_of(REFERENCES.len());
        let [picture, lower] = Layout::vertical([Fill(1), Length(height)]).areas(body);
        let [course, right] = Layout::horizontal([Fill(8), Fill(5)]).spacing(1).areas(lower);
        let [drills, references] =
            Layout::vertical([Length(drills_height), Fill(1)]).spacing(1).areas(right);
        Self { picture, course, drills, references, pitch }
    }
}

pub(super) fn draw(
    learn: &Learn,
    progress: &Progress,
    body: Rect,
    surface: &mut Surface,
) -> Status {
    let theme = surface.theme;
    let areas = Areas::new(body);
    draw_picture(learn, areas.picture, surface);

    let mut lessons = Item::all();
    let mut drills = lessons.split_off(COURSE.len());
    drills.retain(|item| !REFERENCES.contains(item));
    let minutes: u64 = COURSE.iter().map(|lesson| lesson.minutes).sum();
    let done =
        format!(" {} of {} done · about {minutes} minutes", progress.lessons_done(), COURSE.len());
    let house = format!(" under {} rules", house::name(learn.values.rules()));
    let groups = [
        ("The course", done, &lessons[..], areas.course),
        ("Drills", house, &drills[..], areas.drills),
        ("And then", String::new(), &REFERENCES[..], areas.references),
    ];
    for (title, note, items, area) in groups {
        let inside = panel(title, area, theme, surface.buffer);
        let note = Line::from(Span::styled(note, theme.muted));
        surface.put(note.right_aligned(), title_row(inside));
        let has_spare_row = inside.height > (items.len() as u16 - 1) * areas.pitch + 1;
        let top = u16::from(has_spare_row && body.width >= WIDE);
        for (&item, index) in items.iter().zip(0..) {
            let place = row(inside, top + index * areas.pitch);
            draw_row(item, item == learn.selected, progress, place, surface);
        }
    }
    Span::raw(advice(learn.selected, progress))
}

/// Shows what the selected lesson is about, or only a banner where there is no room for a felt.
fn draw_picture(learn: &Learn, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    if area.height < MIN_FELT_HEIGHT {
        draw_cloth(area, area, theme, surface.buffer);
        let words = area.centered_vertically(Max(5));
        return surface.put(Banner::spaced(BANNER, theme.gold, theme), words);
    }
    match learn.selected {
        Item::Lesson(index) => match COURSE[index].bets() {
            bets if bets.is_empty() => ways::draw(None, area, surface),
            bets => map::draw(&bets, Rules::default(), area, surface),
        },
        _ => map::draw(&[], *learn.values.rules(), area, surface),
    }
}

fn draw_row(item: Item, is_selected: bool, progress: &Progress, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let (name, about, state) = row_text(item, progress, theme);
    let [key_style, name_style, about_style] = if is_selected {
        surface.buffer.set_style(area, theme.focus().not_bold());
        [theme.focus(), theme.focus(), theme.focus().not_bold()]
    } else {
        [theme.title(), theme.value(), Style::from(theme.muted)]
    };
    let state = if is_selected { state.style(theme.focus()) } else { state };
    let name_width: usize = if matches!(item, Item::Lesson(_)) { 27 } else { 11 };
    let room = usize::from(area.width).saturating_sub(name_width + 13);
    let about = if room >= ABOUT_WIDTH { about } else { "" };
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

/// Gives a row's name, what it is about, and its state for the right end.
fn row_text(
    item: Item,
    progress: &Progress,
    theme: &Theme,
) -> (&'static str, &'static str, Span<'static>) {
    match item {
        Item::Lesson(index) => {
            let lesson = &COURSE[index];
            let bookmark = progress.bookmark(lesson.name);
            let state = match bookmark.step {
                _ if bookmark.is_done => Span::styled("✓ done", theme.bold(theme.won)),
                0 => Span::styled(format!("{} min", lesson.minutes), theme.muted),
                _ => Span::styled("begun", theme.gold),
            };
            (&lesson.title, &lesson.about, state)
        }
        Item::Drill(None) => {
            let all = Skill::ALL.into_iter().map(|skill| progress.score(skill)).sum();
            ("A mixed round", "", score_words(all, theme))
        }
        Item::Drill(Some(skill)) => (skill.label(), "", score_words(progress.score(skill), theme)),
        Item::Glossary => ("Glossary", "Every term and call", Span::default()),
        Item::Card => ("Card", "One page to take along", Span::default()),
        Item::Table => ("The table", "Play what you have learned", Span::default()),
        Item::Coach => {
            let (state, colour) =
                if progress.is_coach_off { ("off", theme.muted) } else { ("on", theme.won) };
            ("Coach", "A line at the table", Span::styled(state, colour))
        }
    }
}

fn advice(item: Item, progress: &Progress) -> &'static str {
    match item {
        Item::Lesson(0) if progress.lessons_done() == 0 => {
            "Never played? Start here. Lessons use play money, and need no sign-in."
        }
        Item::Lesson(index) if progress.bookmark(COURSE[index].name).step > 0 => {
            "Enter goes on from where you left it."
        }
        Item::Lesson(_) => "Lessons are played on the felt, with set dice and play money.",
        Item::Drill(_) => "A round of quick questions on the felt. A miss comes back once.",
        Item::Glossary => "Search it as you type. At the table, g looks up the selected bet.",
        Item::Table => "There Space bets, Enter rolls, and d lists all else that you can do.",
        Item::Card => "For these house rules. In a shell, `craps card` prints it.",
        Item::Coach => {
            "It speaks only when a move costs or risks too much. v works at the table too."
        }
    }
}
