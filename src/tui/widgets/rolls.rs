//! What is told of the rolls: their log, the stickman's call, the shooter's hand, and what each
//! next total would pay.

use std::cmp::Reverse;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::panel::panel;
use crate::app::Seat;
use crate::describe::roll;
use crate::describe::roll::{Grouping, hand_length, log_line};
use crate::engine::{Money, Roll, Table};
use crate::player::{BigWin, Game, LogEntry, Rolled, Tone};
use crate::text::shortened;
use crate::tui::area::{last_row, row, title_row};
use crate::tui::fit::{fit_signed, fit_text, rounded, signed};
use crate::tui::theme::Theme;

/// It lays out only the rows in sight, however long the log is.
pub(crate) struct Log<'a> {
    pub(crate) entries: &'a [LogEntry],
    /// The offset counts rows back from the newest.
    pub(crate) offset: usize,
    pub(crate) theme: &'a Theme,
}

impl Log<'_> {
    /// Returns the offset that it drew at, since it can't scroll past its start.
    pub(crate) fn draw(self, area: Rect, buffer: &mut Buffer) -> usize {
        let height = usize::from(area.height);
        let last_roll = self.entries.iter().rposition(|entry| entry.rolled().is_some());
        let (older, latest) = self.entries.split_at(last_roll.unwrap_or(self.entries.len()));
        let mut newest_first = self.latest_rows(latest, area);
        newest_first.reverse();
        for entry in older.iter().rev() {
            let rows = self.rows(entry, Grouping::Hops, area.width);
            // Under the call, the tail of an older roll would read as part of the last one.
            let needed = if self.offset == 0 && last_roll.is_some() { rows.len() } else { 1 };
            if newest_first.len() + needed > self.offset + height {
                break;
            }
            newest_first.extend(rows.into_iter().rev());
        }
        let offset = self.offset.min(newest_first.len().saturating_sub(height));
        let in_sight = newest_first.into_iter().skip(offset).take(height).rev();
        for (row, place) in in_sight.zip(area.rows()) {
            row.render(place, buffer);
        }
        if offset > 0 {
            let more = Span::styled(format!(" ↓ {offset} more"), self.theme.title());
            Line::from(more).right_aligned().render(last_row(area), buffer);
        }
        offset
    }

    /// Groups the last roll's bets until it fits, unless the player scrolls to read them all.
    /// The entries after it get the rows that it leaves.
    fn latest_rows(&self, entries: &[LogEntry], area: Rect) -> Vec<Line<'static>> {
        let height = if self.offset == 0 { area.height.into() } else { usize::MAX };
        let fullest_that_fits = |entry| {
            let [fuller @ .., briefest] = Grouping::ALL.map(|by| self.rows(entry, by, area.width));
            fuller.into_iter().find(|rows| rows.len() <= height).unwrap_or(briefest)
        };
        entries.iter().flat_map(fullest_that_fits).take(height).map(Stylize::bold).collect()
    }

    /// Breaks an entry between its phrases, and inside one only if it is wider than a row.
    fn rows(&self, entry: &LogEntry, grouping: Grouping, width: u16) -> Vec<Line<'static>> {
        let theme = self.theme;
        let (dice, phrases) = log_line(entry, grouping);
        let indent = if dice.is_empty() { 0 } else { dice.width() + 2 };
        let room = usize::from(width).saturating_sub(indent).max(1);
        let mut rows = Vec::new();
        let mut row = Line::from(Span::styled(format!("{dice:indent$}"), theme.muted));
        for (tone, phrase) in phrases {
            let style = match tone {
                Tone::Plain => Style::from(theme.text),
                Tone::Heading => theme.value(),
                Tone::Won => theme.won.into(),
                Tone::Lost => theme.lost.into(),
            };
            for piece in textwrap::wrap(&phrase, room) {
                if row.width() > indent && row.width() + piece.width() > width.into() {
                    rows.push(row);
                    row = Line::raw(" ".repeat(indent));
                }
                row.push_span(Span::styled(shortened(&piece, room) + " ", style));
            }
        }
        rows.push(row);
        rows
    }
}

fn call(rolled: &Rolled, big_win: Option<BigWin>, theme: &Theme) -> Span<'static> {
    match big_win {
        Some(big_win) => Span::styled(format!("★ {}", roll::moment(big_win).0), theme.title()),
        None if rolled.is_seven_out() => Span::styled(roll::stickman(rolled), theme.refusal()),
        None if rolled.net().cents() > 0 => Span::styled(roll::stickman(rolled), theme.title()),
        None => Span::styled(roll::stickman(rolled), theme.value()),
    }
}

/// Puts the call and the net on one row, where the call gives way. A win is louder than a loss.
pub(crate) fn headline(
    rolled: &Rolled,
    big_win: Option<BigWin>,
    width: u16,
    theme: &Theme,
) -> Line<'static> {
    let call = call(rolled, big_win, theme);
    let net = rolled.net();
    let amount = fit_signed(width.saturating_sub(call.width() as u16 + 3).max(6), net);
    let net = match net.cents().signum() {
        1 => Span::styled(format!(" {amount} "), theme.bold(theme.background).bg(theme.won)),
        _ if rolled.decided_a_bet() => Span::styled(format!(" {amount}"), theme.of_net(net)),
        // In the simple game, "Twelve craps" must not read as a loss.
        _ if rolled.game == Game::PassLine && rolled.events.is_empty() => {
            Span::styled("· roll again", theme.text)
        }
        _ => Span::default(),
    };
    let words = fit_text(width.saturating_sub(net.width() as u16 + 1), &[&call.content]);
    Line::from(vec![call.content(words), Span::raw(" "), net])
}

pub(crate) fn draw_shooter(seat: &Seat, area: Rect, theme: &Theme, buffer: &mut Buffer) {
    // Until the next shooter rolls, the hand that has just ended stays up.
    let (title, hand) = match seat.log.last() {
        Some(LogEntry::Hand(hand)) => ("Hand over", *hand),
        _ => ("Shooter", seat.player.sitting.hand),
    };
    let inside = panel(title, area, theme, buffer);
    let net = format!(" {}", fit_signed(inside.width - 10, hand.net));
    let net = Span::styled(net, theme.bold(theme.of_net(hand.net)));
    Line::from(net).right_aligned().render(title_row(inside), buffer);
    let length = Span::styled(hand_length(hand), theme.text);
    length.render(row(inside, 0), buffer);
    draw_last_numbers(&seat.log, row(inside, 1), theme, buffer);
}

/// The newest comes last, and a bar marks each change of shooter.
fn draw_last_numbers(log: &[LogEntry], area: Rect, theme: &Theme, buffer: &mut Buffer) {
    let mut spans = Vec::new();
    let mut width = 0;
    for rolled in log.iter().rev().take(area.width.into()).filter_map(LogEntry::rolled) {
        let style = match rolled.roll.total() {
            7 => theme.bold(theme.lost),
            _ if rolled.made_the_point() => theme.title(),
            _ if spans.is_empty() => theme.value(),
            _ => theme.muted.into(),
        };
        let after = if rolled.is_seven_out() { " │ " } else { " " };
        let span = Span::styled(format!("{}{after}", rolled.roll.total()), style);
        width += span.width();
        if width > usize::from(area.width) + 1 {
            break;
        }
        spans.push(span);
    }
    spans.reverse();
    Line::from(spans).render(area, buffer);
}

const LABEL_WIDTH: u16 = 5;

pub(crate) fn draw_next_pays(table: &Table, area: Rect, theme: &Theme, buffer: &mut Buffer) {
    Span::styled("Next", theme.muted).render(row(area, 0), buffer);
    Span::styled("pays", theme.muted).render(row(area, 1), buffer);
    // Each column ends in a gap, and the last gap lies past the area.
    let width = area.width - LABEL_WIDTH + 1;
    let edge =
        |index: u16| area.x + LABEL_WIDTH + (u32::from(width) * u32::from(index) / 11) as u16;
    for (pay, index) in NextPay::at(table).into_iter().zip(0..) {
        let column = Rect { x: edge(index), width: edge(index + 1) - edge(index) - 1, ..area };
        let is_point = table.point().is_some_and(|point| point.total() == pay.total);
        let style = if is_point { theme.title() } else { theme.muted.into() };
        let star = if pay.depends_on_faces { "*" } else { "" };
        let total = Span::styled(format!("{}{star}", pay.total), style);
        Line::from(total).centered().render(row(column, 0), buffer);

        let net = if pay.net.is_zero() {
            Span::styled("·", theme.faint)
        } else {
            let exact = signed(pay.net, Money::brief);
            let rough = signed(pay.net, rounded).replace('$', "");
            let forms = [exact.clone(), exact.replace(['$', ','], ""), rough];
            Span::styled(fit_text(column.width, &forms), theme.of_net(pay.net))
        };
        Line::from(net).centered().render(row(column, 1), buffer);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NextPay {
    pub(crate) total: u8,
    /// If the faces matter, this is the likeliest net, or the worst of the likeliest.
    pub(crate) net: Money,
    pub(crate) depends_on_faces: bool,
}

impl NextPay {
    pub(crate) fn at(table: &Table) -> Vec<Self> {
        (2..=12).map(|total| Self::of_total(table, total)).collect()
    }

    fn of_total(table: &Table, total: u8) -> Self {
        let nets: Vec<_> = Roll::making(total).map(|roll| table.preview(roll)).collect();
        let ways = |net: Money| nets.iter().filter(|other| **other == net).count();
        let likeliest = nets.iter().copied().max_by_key(|&net| (ways(net), Reverse(net)));
        let net = likeliest.unwrap_or_default();
        Self { total, net, depends_on_faces: ways(net) < nets.len() }
    }
}
