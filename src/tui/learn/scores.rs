//! The scores at the end of a round of drills.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::map;
use crate::app::Action;
use crate::app::learn::{Drill, LearnAction};
use crate::learn::drill::{PASS_MARK, ROUND_LENGTH, Round, Skill};
use crate::learn::{Progress, Score};
use crate::tui::area::{row, skip_rows};
use crate::tui::surface::{Status, Surface};
use crate::tui::theme::{Banner, Theme, darken};
use crate::tui::widgets::panel::boxed;

const WIDTH: u16 = 74;

/// The large figure and the verdict take these rows, over the table.
const VERDICT_HEIGHT: u16 = 7;

pub(super) fn draw(
    drill: &Drill,
    progress: &Progress,
    body: Rect,
    surface: &mut Surface,
) -> Status {
    let theme = surface.theme;
    map::draw(&[], *drill.screen.seat.table().rules(), body, surface);
    darken(surface.buffer, body);
    let pitch = if body.height >= 28 { 2 } else { 1 };
    let table_height = Skill::ALL.len() as u16 * pitch + 1;
    let area = body.centered(Max(WIDTH), Max(VERDICT_HEIGHT + table_height + 3));
    let inside =
        boxed("Round over", area, theme.gold, theme, surface.buffer).inner(Margin::new(1, 0));
    surface.on_click(area, Action::Learn(LearnAction::Go));
    draw_verdict(&drill.round, inside, surface);

    let table = skip_rows(inside, VERDICT_HEIGHT);
    let titles = ["Accuracy and speed", "This round", "All rounds"];
    draw_row(titles.map(|title| Span::styled(title, theme.muted)), row(table, 0), surface);
    for (skill, index) in Skill::ALL.into_iter().zip(1..) {
        let name = Span::styled(skill.label(), theme.value());
        let score = drill.round.score(Some(skill));
        let now = if score.asked > 0 { score_words(score, theme) } else { Span::default() };
        let ever = score_words(progress.score(skill), theme);
        draw_row([name, now, ever], row(table, index * pitch), surface);
    }
    Span::raw(format!(
        "Aim for {PASS_MARK} of {ROUND_LENGTH}. A mixed round asks most about what you miss most."
    ))
}

fn draw_verdict(round: &Round, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let Score { right, asked, .. } = round.score(None);
    let word = if round.is_passed() { "Passed" } else { "Not yet" };
    let colour = if round.is_passed() { theme.won } else { theme.gold };
    let top = Rect { y: area.y + 1, height: 4, ..area };
    surface.put(Banner::new(&format!("{right} OF {asked}"), colour, theme), top);
    let verdict = format!("{word}: {right} of {asked} right the first time");
    surface.put(Line::styled(verdict, theme.bold(colour)).centered(), row(area, 5));
}

fn draw_row([name, now, ever]: [Span; 3], area: Rect, surface: &mut Surface) {
    let [left, middle, right] = Layout::horizontal([Fill(1), Length(22), Length(24)]).areas(area);
    surface.put(name, left);
    surface.put(Line::from(now).right_aligned(), middle);
    surface.put(Line::from(ever).right_aligned(), right);
}

/// Gives `85% of 20 · 4.2 s`.
pub(super) fn score_words(score: Score, theme: &Theme) -> Span<'static> {
    let (Some(accuracy), Some(seconds)) = (score.accuracy(), score.seconds_each()) else {
        return Span::styled("not tried", theme.faint);
    };
    let is_good = accuracy >= f64::from(PASS_MARK) / f64::from(ROUND_LENGTH);
    let words = format!("{:.0}% of {} · {seconds:4.1} s", accuracy * 100.0, score.asked);
    Span::styled(words, if is_good { theme.won } else { theme.gold })
}
