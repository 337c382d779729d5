//! The last roll, shown large: its total, the stickman's call and its net.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::player::{BigWin, Rolled};
use crate::tui::look::{BigText, Theme};
use crate::tui::text::{first_fitting, middle_row, signed_for};
use crate::wording::roll;

/// The call, or what was special about the roll, in the colour of its result.
pub(crate) fn call(rolled: &Rolled, moment: Option<BigWin>, theme: &Theme) -> Span<'static> {
    match moment {
        Some(moment) => Span::styled(format!("★ {}", roll::moment(moment).0), theme.title()),
        None if rolled.is_seven_out() => Span::styled(roll::stickman(rolled), theme.refusal()),
        None if rolled.net().cents() > 0 => Span::styled(roll::stickman(rolled), theme.title()),
        None => Span::styled(roll::stickman(rolled), theme.value()),
    }
}

/// The call and the net on one row. A win is louder than a loss.
pub(crate) fn headline(
    rolled: &Rolled,
    moment: Option<BigWin>,
    width: u16,
    theme: &Theme,
) -> Line<'static> {
    let call = call(rolled, moment, theme);
    let net = rolled.net();
    let amount = signed_for(width.saturating_sub(call.width() as u16 + 3).max(6), net);
    let net = match net.cents().signum() {
        1 => Span::styled(format!(" {amount} "), theme.bold(theme.ground).bg(theme.won)),
        _ if rolled.decided_a_bet() => Span::styled(format!(" {amount}"), theme.of_net(net)),
        _ => Span::default(),
    };
    let alone = Line::from(call.clone());
    first_fitting(width, [Line::from(vec![call, Span::raw(" "), net]), alone])
}

/// The total, in numerals as large as fit.
pub(crate) struct Total<'a> {
    pub(crate) total: u8,
    pub(crate) theme: &'a Theme,
}

impl Widget for Total<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let digits = self.total.to_string();
        match BigText::fitting(&digits, area, self.theme.bright, self.theme) {
            Some(big) => big.render(area, buffer),
            None => {
                let line = Line::from(Span::styled(digits, self.theme.value()));
                line.centered().render(middle_row(area), buffer);
            }
        }
    }
}
