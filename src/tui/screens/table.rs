//! The casino table.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders};

use crate::app::{Explanation, Placed};
use crate::engine::{Money, Table};
use crate::player::{Player, Tone};
use crate::tui::canvas::{Canvas, first_fitting, row};
use crate::tui::widgets::amounts::{ANY_LENGTH, signed};
use crate::tui::widgets::dice;
use crate::words::shortened;

const LIST_WIDTH: u16 = 34;

const EXAMPLES: &str = "place 6 12;  odds max;  hop 2-5 1;  down field;  off hardways";

impl Canvas<'_> {
    pub(super) fn table_screen(&mut self, area: Rect, player: &Player) {
        let is_ruled = area.width >= 100 && area.height >= 34;
        let felt_height = if is_ruled { 2 * Placed::ROWS + 1 } else { Placed::ROWS + 3 };
        let air = u16::from(area.height - felt_height >= 17);
        let heights = [
            Length(1),
            Length(felt_height),
            Length(2),
            Length(air),
            Fill(1),
            Length(1),
            Length(1),
            Length(2),
        ];
        let [header, felt, strip, _, lower, explanation, status, keys] =
            Layout::vertical(heights).areas(area);
        let list_width = if area.width >= 130 && lower.height > 5 { LIST_WIDTH } else { 0 };
        let widths = [Length(dice::size(lower.height).width + 2), Fill(1), Length(list_width)];
        let [dice, log, list] = Layout::horizontal(widths).areas(lower);

        self.header(header, player);
        self.felt(felt, &player.table, is_ruled);
        self.strip(strip, &player.table);
        self.dice(dice);
        self.table_log(log);
        if !list.is_empty() {
            self.list_of_bets(list, &player.table);
        }
        if self.app.is_typing_command() {
            self.command_line(explanation, status);
        } else {
            self.explanation(explanation);
            self.status(status, self.app.advice());
        }
        self.key_bar(keys);
        self.dialog(area, area);
    }

    fn header(&mut self, area: Rect, player: &Player) {
        let (theme, table, change) = (self.theme, &player.table, player.change());
        let figures = |write: fn(Money) -> String| {
            let change_style = theme.value.patch(theme.tone(Tone::of(change)));
            let figures = [
                ("Cash", write(table.cash()), theme.value),
                ("On table", write(table.on_table()), theme.value),
                ("Change", signed(change, write), change_style),
            ];
            let spans = figures.map(|(label, text, style)| {
                [Span::styled(format!("  {label} "), theme.label), Span::styled(text + " ", style)]
            });
            Line::from(spans.concat())
        };
        let figures = first_fitting(area.width, ANY_LENGTH.map(figures));
        let [left, right] =
            Layout::horizontal([Fill(1), Length(figures.width() as u16)]).areas(area);
        let (title, name) = (Span::styled(" CRAPS  ", theme.title), player.name.as_str());
        let room = usize::from(left.width).saturating_sub(title.width());
        if room > 1 {
            self.put(left, Line::from(vec![title, Span::raw(shortened(name, room))]));
        }
        self.put(right, figures);
    }

    fn table_log(&mut self, area: Rect) {
        // The last roll's call and net stay in sight, even when its words overflow the log.
        let net: Money = self.app.felt.marks.iter().map(|event| event.net()).sum();
        let title = match self.app.log().last().and_then(|entry| entry.phrases.first()) {
            Some((_, call)) if !net.is_zero() => format!("Rolls · {call} {net:+}"),
            _ => "Rolls".to_owned(),
        };
        let inside = if area.height > 5 {
            self.panel(area, &title)
        } else {
            let title = Span::styled(format!(" {title} "), self.theme.title);
            let block =
                Block::new().borders(Borders::TOP).border_style(self.theme.border).title(title);
            let inside = block.inner(area);
            self.put(area, block);
            inside
        };
        let rule = row(area, 0).inner(Margin::new(1, 0));
        self.log(inside, rule);
        self.save_warning(rule);
    }

    /// Each bet to the cent, where the felt may have had to round or to add up.
    fn list_of_bets(&mut self, area: Rect, table: &Table) {
        let inside = self.panel(area, "Your bets");
        for ((bet, stake), place) in table.bets().zip(inside.rows()) {
            let label = bet.label() + if table.is_working(bet) { "" } else { " (off)" };
            let room = place.width.saturating_sub(label.len() as u16 + 1);
            self.put(place, Line::raw(label));
            let amounts =
                ANY_LENGTH.map(|write| Line::from(Span::styled(write(stake), self.theme.value)));
            self.put(place, first_fitting(room, amounts).right_aligned());
        }
        let hidden = table.bets().skip(inside.height.into()).count();
        self.more_below(row(area, area.height - 1).inner(Margin::new(2, 0)), hidden);
    }

    fn explanation(&mut self, area: Rect) {
        let Some(Explanation { name, fate, pays, odds, edge }) = self.app.explanation() else {
            return;
        };
        let odds = odds.map(|odds| format!(" ({odds})")).unwrap_or_default();
        let wordings = [
            format!("{fate}. {pays}{odds}. House edge {edge}."),
            format!("{fate}. {pays}{odds}. Edge {edge}."),
            format!("{fate}. {pays}. Edge {edge}."),
            format!("{}. {pays}. Edge {edge}", fate.replace(" on ", " ")),
            format!("{pays}. Edge {edge}."),
        ];
        let line = |rest| {
            Line::from(vec![Span::styled(format!(" {name}: "), self.theme.value), Span::raw(rest)])
        };
        self.put(area, first_fitting(area.width, wordings.map(line)));
    }

    fn command_line(&mut self, area: Rect, below: Rect) {
        let [prompt, entry] = Layout::horizontal([Length(2), Fill(1)]).areas(area);
        let command_line = &self.app.command_line;
        self.put(prompt, Span::styled(" :", self.theme.key));
        self.entry(entry, &command_line.field, true, "");
        let completions = command_line.completions();
        self.status(
            below,
            Some(if completions.is_empty() {
                format!("Such as  {EXAMPLES}")
            } else {
                completions.join("  ")
            }),
        );
    }
}
