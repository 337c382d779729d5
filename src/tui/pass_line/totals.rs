//! The totals of the sitting.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::engine::Money;
use crate::player::Player;
use crate::text::grouped;
use crate::tui::area::skip_rows;
use crate::tui::fit::{fit_amount, fit_signed};
use crate::tui::surface::Surface;
use crate::tui::widgets::chart::AreaChart;
use crate::tui::widgets::panel::panel;

const LABEL_WIDTH: u16 = 10;

pub(super) fn draw(player: Option<&Player>, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let inside = panel("Totals", area, theme, surface.buffer);
    let sitting = player.map(|player| &player.sitting);
    let wins = sitting.map_or(0, |sitting| sitting.wins);
    let losses = sitting.map_or(0, |sitting| sitting.losses);
    let streak = sitting.map_or(0, |sitting| sitting.streak);
    let games = wins + losses;
    let balance = player.map_or(Money::ZERO, |player| player.balance());
    let profit = player.map_or(Money::ZERO, |player| player.profit());

    let share = match games {
        0 => String::new(),
        _ => format!("{:.1}%", wins as f64 * 100.0 / games as f64),
    };
    let line = |label: &str, value: String, style: Style| {
        let label = format!("{label:width$}", width = LABEL_WIDTH.into());
        Line::from(vec![Span::styled(label, theme.muted), Span::styled(value, style)])
    };
    let room = inside.width - LABEL_WIDTH;
    let lines = [
        line("Games", grouped(games), theme.value()),
        line("Wins", format!("{:6} {share}", grouped(wins)), theme.value()),
        line("Losses", grouped(losses), theme.value()),
        line("Streak", grouped(streak), theme.value()),
        line("Balance", fit_amount(room, balance), theme.value()),
        line("Change", fit_signed(room, profit), theme.bold(theme.of_net(profit))),
    ];
    let [figures, chart] = Layout::vertical([Length(6), Fill(1)]).areas(inside);
    let chart = skip_rows(chart, 1);
    surface.put_lines(lines, figures);
    let samples = sitting.map(|sitting| sitting.profits_up_to(profit)).unwrap_or_default();
    if samples.len() > 1 {
        let min_span = player.and_then(|player| player.last_bet).unwrap_or_default().times(6);
        surface.put(AreaChart { samples: &samples, is_net: true, min_span, theme }, chart);
    }
}
