//! The totals of the sitting.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use crate::engine::Money;
use crate::player::{Player, Tone};
use crate::tui::canvas::{Canvas, first_fitting};
use crate::tui::widgets::amounts::{ANY_LENGTH, signed};
use crate::tui::widgets::chart;
use crate::words::grouped;

impl Canvas<'_> {
    pub(super) fn totals(&mut self, area: Rect) {
        let (inside, theme, player) = (self.panel(area, "Totals"), self.theme, self.app.player());
        let count = |of: fn(&Player) -> u64| player.map_or(0, of);
        let (games, wins) = (count(|it| it.sitting.games()), count(|it| it.sitting.wins));
        let share = if games > 0 {
            format!("{:.1}%", wins as f64 * 100.0 / games as f64)
        } else {
            String::new()
        };
        let (balance, change) =
            player.map_or((Money::ZERO, Money::ZERO), |it| (it.balance(), it.change()));
        let line = |label: &str, value: String, style| {
            Line::from(vec![
                Span::styled(format!("{label:10}"), theme.label),
                Span::styled(value, style),
            ])
        };
        let change_style = theme.value.patch(theme.tone(Tone::of(change)));
        let lines = [
            line("Games", grouped(games), theme.value),
            line("Wins", format!("{:6} {share}", grouped(wins)), theme.value),
            line("Losses", grouped(count(|it| it.sitting.losses)), theme.value),
            line("Streak", grouped(count(|it| it.sitting.streak)), theme.value),
            first_fitting(
                inside.width,
                ANY_LENGTH.map(|write| line("Balance", write(balance), theme.value)),
            ),
            first_fitting(
                inside.width,
                ANY_LENGTH.map(|write| line("Change", signed(change, write), change_style)),
            ),
        ];
        let [figures, _, below] =
            Layout::vertical([Length(6), Length(u16::from(inside.height > 9)), Fill(1)])
                .areas(inside);
        self.lines(figures, lines);
        let Some(samples) =
            player.map(|it| it.sitting.history.up_to(balance)).filter(|samples| samples.len() > 1)
        else {
            return;
        };
        if below.height >= 3 {
            self.lines(below, chart::lines(&samples, below.width, below.height, theme));
        } else {
            // No room inside, so the latest results run along the bottom border.
            let latest = &samples[samples.len().saturating_sub(usize::from(inside.width) - 2)..];
            self.put(
                Rect { y: area.bottom() - 1, height: 1, ..inside },
                chart::sparkline(latest, samples[0], theme),
            );
        }
    }
}
