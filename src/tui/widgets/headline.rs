//! The headline gives the stickman's call for the last roll, and its net.

use ratatui::text::{Line, Span};

use crate::describe::roll;
use crate::player::{BigWin, Game, Rolled};
use crate::tui::fit::{fit_signed, fit_text};
use crate::tui::theme::Theme;

/// A big win takes the place of the stickman's call.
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
