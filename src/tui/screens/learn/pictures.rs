//! What a lesson lays over the felt: the 36 rolls, a chart of costs, or a few notes.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::engine::Roll;
use crate::learn::lesson::{CostBar, Picture};
use crate::learn::{ROLLS_AN_HOUR, percent};
use crate::tui::look::{BigText, darken};
use crate::tui::surface::Surface;
use crate::tui::text::{middle_row, row};
use crate::tui::widgets::dice::PrintedDice;
use crate::tui::widgets::felt::Cloth;
use crate::tui::widgets::panel::boxed;
use crate::words::{bar, counted};

/// Bars up to these edges are green, and then gold.
const CHEAP_EDGE: f64 = 2.0;
const FAIRLY_CHEAP_EDGE: f64 = 5.0;

pub(super) fn draw(picture: &Picture, last_roll: Option<Roll>, area: Rect, surface: &mut Surface) {
    // The spots beneath can't be clicked.
    surface.drawn.targets.retain(|(target, _)| !target.intersects(area));
    match picture {
        Picture::Ways => draw_ways(last_roll, area, surface),
        Picture::Costs(bars) => draw_costs(bars, area, surface),
        Picture::Notes(notes) => draw_notes(notes, area, surface),
    }
}

/// Every roll, stacked over its total. The last roll's total stands out.
pub(super) fn draw_ways(last_roll: Option<Roll>, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let is_railed = area.width >= 100 && area.height >= 16;
    let cloth = if is_railed {
        Rect { y: area.y + 1, height: area.height - 1, ..area }.inner(Margin::new(2, 0))
    } else {
        area
    };
    surface.clear(area);
    surface.put(Cloth { cloth, theme }, area);

    let has_pips = theme.has_blocks()
        && cloth.width >= 11 * (PrintedDice::COLUMNS + 2)
        && cloth.height >= 6 * PrintedDice::ROWS + 7;
    let pitch = match cloth.height {
        height if has_pips => ((height - 7) / 6).min(PrintedDice::ROWS + 1),
        ..=17 => 1,
        _ => 2,
    };
    let numeral_height =
        if pitch == 1 { 1 } else { (cloth.height - 6 * pitch - 3).min(pitch + 1).min(4) };
    let column_width = (cloth.width / 11).min(16);
    let chart = cloth.centered(Length(11 * column_width), Max(6 * pitch + numeral_height + 3));
    let [stacks, _, numerals, ways, chances] = Layout::vertical([
        Length(6 * pitch),
        Length(u16::from(pitch == 1)),
        Length(numeral_height),
        Length(1),
        Length(1),
    ])
    .areas(chart);
    for (total, index) in (2..=12).zip(0..) {
        let column =
            |area: Rect| Rect { x: area.x + index * column_width, width: column_width, ..area };
        let is_last = last_roll.is_some_and(|roll| roll.total() == total);
        let ink = match total {
            _ if is_last => theme.gold,
            7 => theme.felt_red,
            _ => theme.bright,
        };
        for (roll, level) in Roll::making(total).zip(1..) {
            let place =
                Rect { y: stacks.bottom() - level * pitch, height: pitch, ..column(stacks) };
            if has_pips {
                surface.put(
                    PrintedDice { roll, ink, pip: theme.shadow },
                    place.centered_horizontally(Length(PrintedDice::COLUMNS)),
                );
            } else {
                surface.put(
                    faces(roll, column_width, pitch, Style::new().fg(theme.ground).bg(ink).bold()),
                    row(place, 0),
                );
            }
        }
        let digits = total.to_string();
        let room = column(numerals).inner(Margin::new(1, 0));
        let all_fit = BigText::fitting("10", room, ink, theme).is_some();
        match BigText::fitting(&digits, room, ink, theme).filter(|_| all_fit) {
            Some(big) => surface.put(big, room),
            None => surface.put(Line::styled(digits, theme.bold(ink)).centered(), middle_row(room)),
        }
        let count = Roll::making(total).count();
        let chance = format!("{:.1}%", count as f64 * 100.0 / Roll::COUNT as f64);
        surface.put(
            Line::styled(counted(count as u64, "way"), theme.felt_muted).centered(),
            column(ways),
        );
        surface.put(Line::styled(chance, theme.felt_muted).centered(), column(chances));
    }
}

/// Two small dice, or one tile where they would run together.
fn faces(roll: Roll, width: u16, pitch: u16, style: Style) -> Line<'static> {
    let (first, second) = roll.faces();
    let spans = if width >= 9 && pitch > 1 {
        vec![
            Span::styled(format!(" {first} "), style),
            Span::raw(" "),
            Span::styled(format!(" {second} "), style),
        ]
    } else {
        vec![Span::styled(format!(" {first}·{second} "), style)]
    };
    Line::from(spans).centered()
}

/// A box over the dimmed felt, with its rows spaced out where there is room.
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
    let columns = Layout::horizontal([Length(17), Length(10), Fill(1), Length(9)]).spacing(1);
    let [name, edge, _, hourly] = columns.areas(rows[0]);
    surface.put(Line::styled("Bet", theme.muted), name);
    surface.put(Line::styled("House edge", theme.muted).right_aligned(), edge);
    surface.put(Line::styled("An hour", theme.muted).right_aligned(), hourly);
    let highest = bars.iter().map(|cost| cost.edge).fold(1.0, f64::max);
    for (cost, &place) in bars.iter().zip(&rows[1..]) {
        let [name, edge, chart, hourly] = columns.areas(place);
        let colour = match cost.edge {
            ..=CHEAP_EDGE => theme.won,
            ..=FAIRLY_CHEAP_EDGE => theme.gold,
            _ => theme.lost,
        };
        let drawn = bar(cost.edge / highest, chart.width.into());
        let drawn = if pitch_of(&rows) == 1 && theme.has_blocks() {
            "▆".repeat(drawn.chars().count())
        } else {
            drawn
        };
        surface.put(
            Line::styled(format!("{} on {}", cost.stake.brief(), cost.bet.label()), theme.value()),
            name,
        );
        surface.put(Line::styled(percent(cost.edge), colour).right_aligned(), edge);
        surface.put(Line::styled(drawn, colour), chart);
        surface.put(Line::styled(cost.hourly.to_string(), theme.value()).right_aligned(), hourly);
    }
}

fn pitch_of(rows: &[Rect]) -> u16 {
    rows[1].y - rows[0].y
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
