//! What a lesson lays over the felt: the 36 rolls, a chart of costs, or a few notes.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::ways;
use crate::engine::Roll;
use crate::learn::lesson::{CostBar, Picture};
use crate::learn::percent;
use crate::strategy::ROLLS_AN_HOUR;
use crate::text::bar;
use crate::tui::area::row;
use crate::tui::surface::Surface;
use crate::tui::theme::darken;
use crate::tui::widgets::panel::boxed;

/// A bar is as long as an hour costs. Up to these edges it is green, and then gold.
const CHEAP_EDGE: f64 = 2.0;
const FAIRLY_CHEAP_EDGE: f64 = 5.0;

pub(super) fn draw(picture: &Picture, last_roll: Option<Roll>, area: Rect, surface: &mut Surface) {
    // The spots beneath can't be clicked.
    surface.drawn.targets.retain(|(target, _)| !target.intersects(area));
    match picture {
        Picture::Ways => ways::draw(last_roll, area, surface),
        Picture::Costs(bars) => draw_costs(bars, area, surface),
        Picture::Notes(notes) => draw_notes(notes, area, surface),
    }
}

/// Draws a box over the dimmed felt, with its rows spaced out where there is room.
fn card_rows(
    title: &str,
    count: usize,
    width: u16,
    area: Rect,
    surface: &mut Surface,
) -> Vec<Rect> {
    let count = count as u16;
    let pitch = if area.height >= 2 * count + 5 { 2 } else { 1 };
    if surface.theme.has_colour() {
        darken(surface.buffer, area);
    } else {
        surface.clear(area);
    }
    let place = area.centered(Max(width), Max((count - 1) * pitch + 5));
    let inside = boxed(title, place, surface.theme.gold, surface.theme, surface.buffer)
        .inner(Margin::new(1, 0));
    (0..count).map(|index| row(inside, 1 + index * pitch)).collect()
}

fn draw_costs(bars: &[CostBar], area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let title = format!("What each bet costs, at {ROLLS_AN_HOUR} rolls an hour");
    let rows = card_rows(&title, bars.len() + 1, (area.width - 4).min(110), area, surface);
    let columns = Layout::horizontal([Length(17), Length(10), Length(9), Fill(1)]).spacing(1);
    let [name, edge, hourly, _] = columns.areas(rows[0]);
    surface.put(Line::styled("Bet", theme.muted), name);
    surface.put(Line::styled("House edge", theme.muted).right_aligned(), edge);
    surface.put(Line::styled("An hour", theme.muted).right_aligned(), hourly);
    let are_rows_close = rows[1].y == rows[0].bottom();
    let highest = bars.iter().map(|cost| cost.hourly.as_dollars()).fold(1.0, f64::max);
    for (cost, &place) in bars.iter().zip(&rows[1..]) {
        let [name, edge, hourly, chart] = columns.areas(place);
        let colour = match cost.edge {
            ..=CHEAP_EDGE => theme.won,
            ..=FAIRLY_CHEAP_EDGE => theme.gold,
            _ => theme.lost,
        };
        let mut drawn = bar(cost.hourly.as_dollars() / highest, chart.width.into());
        if are_rows_close && theme.has_blocks() {
            // Full blocks would run into the bar above.
            drawn = "▆".repeat(drawn.chars().count());
        }
        let bet = format!("{} on {}", cost.stake.brief(), cost.bet.label());
        surface.put(Line::styled(bet, theme.value()), name);
        surface.put(Line::styled(percent(cost.edge), colour).right_aligned(), edge);
        surface.put(Line::styled(drawn, colour), chart);
        surface.put(Line::styled(cost.hourly.to_string(), theme.value()).right_aligned(), hourly);
    }
}

fn draw_notes(notes: &[[String; 2]], area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let width_of =
        |column: usize| notes.iter().map(|note| note[column].len() as u16).max().unwrap_or(0);
    let left_width = width_of(0) + 3;
    let rows = card_rows("", notes.len(), left_width + width_of(1) + 6, area, surface);
    for (index, ([left, right], place)) in notes.iter().zip(rows).enumerate() {
        let [left_style, right_style] = if index == 0 {
            [Style::from(theme.muted); 2]
        } else {
            [theme.title(), theme.bright.into()]
        };
        let left = Span::styled(format!("{left:0$}", usize::from(left_width)), left_style);
        surface.put(Line::from(vec![left, Span::styled(right.as_str(), right_style)]), place);
    }
}
