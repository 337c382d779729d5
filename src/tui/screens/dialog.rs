//! Dialogs. They leave the dice and the Exit button in sight.

use ratatui::layout::Constraint::{Length, Max};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;
use unicode_width::UnicodeWidthStr;

use crate::app::{Action, Dialog, Overlay};
use crate::engine::{MINIMUM_BET, Money};
use crate::player::Tone;
use crate::tui::canvas::{Canvas, row, wrapped};
use crate::words::counted;

const WIDTH: u16 = 44;

/// Wide enough for most paths to stay in one piece.
const NOTICE_WIDTH: u16 = 120;

/// The border and its padding.
const FRAME: u16 = 4;

impl Canvas<'_> {
    /// Draws the open dialog, if any, in `pane`, or in `band` if it is a long notice.
    pub(super) fn dialog(&mut self, pane: Rect, band: Rect) {
        let Some(Overlay::Dialog(dialog)) = &self.app.overlay else {
            return;
        };
        let (room, width) =
            if matches!(dialog, Dialog::Notice(_)) { (band, NOTICE_WIDTH) } else { (pane, WIDTH) };
        let width = width.min(room.width - 2);
        let (title, paragraphs) = self.wording(dialog);
        let mut lines: Vec<_> = paragraphs
            .iter()
            .flat_map(|(text, style)| wrapped(text, width - FRAME, *style))
            .collect();
        lines.extend([Line::default(), Line::default()]);

        let height = lines.len() as u16 + 2;
        let room = if height > room.height { self.buffer.area } else { room };
        let area = room.centered(Length(width), Max(height));
        self.clear(area);
        let inside = self.boxed(area, title, self.theme.dialog, self.theme.title);
        self.lines(inside, lines.into_iter().map(Line::centered));
        self.on_click(area, Action::Dismiss);
        let buttons = match self.app.may(Action::Confirm) {
            Ok(()) => vec![
                ("▶ Yes ◀", self.theme.focus, Action::Confirm),
                ("[ No: Esc ]", self.theme.value, Action::Cancel),
            ],
            Err(_) => vec![("▶ OK ◀", self.theme.focus, Action::Dismiss)],
        };
        let widths = buttons.iter().map(|(label, ..)| Length(label.width() as u16));
        let last_row = row(inside, inside.height.saturating_sub(1));
        let places = Layout::horizontal(widths).flex(Flex::Center).spacing(2).split(last_row);
        for ((label, style, action), &place) in buttons.into_iter().zip(places.iter()) {
            self.put(place, Span::styled(label, style));
            self.on_click(place, action);
        }
    }

    fn wording(&self, dialog: &Dialog) -> (&'static str, Vec<(String, Style)>) {
        let (theme, plain, gap) = (self.theme, Style::new(), (String::new(), Style::new()));
        match dialog {
            Dialog::Result { net, roll, how } => {
                let verb = if *net > Money::ZERO { "won" } else { "lost" };
                let headline = (
                    format!("You {verb} {}", net.abs()),
                    theme.value.patch(theme.tone(Tone::of(*net))),
                );
                let (first, second) = roll.faces();
                (
                    "Result",
                    vec![
                        gap,
                        headline,
                        (format!("{first}+{second} = {}, {how}", roll.total()), plain),
                    ],
                )
            }
            Dialog::Broke => {
                let summary = self.app.player().map(|player| {
                    let (sitting, left) = (&player.sitting, player.balance());
                    format!(
                        "{left} is under the minimum bet of {MINIMUM_BET}.\n\nYou started with {} and won {} of {}.",
                        sitting.bankroll,
                        sitting.wins,
                        counted(sitting.games(), "game"),
                    )
                });
                (
                    "Summary",
                    vec![
                        ("You are out of money".to_owned(), theme.refusal),
                        (summary.unwrap_or_default(), plain),
                    ],
                )
            }
            Dialog::NewSitting(wish) => {
                let (saved, typed) = (wish.earlier.balance(), wish.bankroll);
                let text = format!(
                    "{} has {saved} saved.\nGive that up, and start a new sitting with {typed}?",
                    wish.earlier.name
                );
                ("Start again?", vec![(text, plain)])
            }
            Dialog::Notice(text) => ("Saved player", vec![(text.clone(), plain)]),
        }
    }

    fn clear(&mut self, area: Rect) {
        self.put(area, Clear);
        // A wide character just outside would cover the border.
        for y in area.top()..area.bottom() {
            if let Some(cell) = self.buffer.cell_mut((area.x.wrapping_sub(1), y))
                && cell.symbol().width() > 1
            {
                cell.set_symbol(" ");
            }
        }
    }
}
