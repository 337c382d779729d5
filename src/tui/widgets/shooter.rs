//! The shooter's panel shows the hand so far, and the last numbers.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::panel::panel;
use crate::describe::roll::hand_length;
use crate::player::{Hand, LogEntry};
use crate::tui::area::{row, title_row};
use crate::tui::fit::fit_signed;
use crate::tui::theme::Theme;

pub(crate) struct ShooterPanel<'a> {
    pub(crate) hand: Hand,
    pub(crate) log: &'a [LogEntry],
    pub(crate) theme: &'a Theme,
}

impl Widget for ShooterPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        // Until the next shooter rolls, the hand that has just ended stays up.
        let (title, hand) = match self.log.last() {
            Some(LogEntry::Hand(hand)) => ("Hand over", *hand),
            _ => ("Shooter", self.hand),
        };
        let inside = panel(title, area, theme, buffer);
        let net = format!(" {}", fit_signed(inside.width - 10, hand.net));
        let net = Span::styled(net, theme.bold(theme.of_net(hand.net)));
        Line::from(net).right_aligned().render(title_row(inside), buffer);
        let length = Span::styled(hand_length(hand), theme.text);
        length.render(row(inside, 0), buffer);
        self.draw_last_numbers(row(inside, 1), buffer);
    }
}

impl ShooterPanel<'_> {
    /// The newest comes last, and a bar marks each change of shooter.
    fn draw_last_numbers(&self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let mut spans = Vec::new();
        let mut width = 0;
        for rolled in self.log.iter().rev().take(area.width.into()).filter_map(LogEntry::rolled) {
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
}
