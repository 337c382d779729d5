//! What each next total would pay.

use ratatui::layout::Constraint::{Fill, Length, Min};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use crate::app::Outlook;
use crate::engine::{Money, Table};
use crate::player::Tone;
use crate::tui::canvas::Canvas;
use crate::tui::widgets::amounts::{rounded, signed};

impl Canvas<'_> {
    pub(super) fn strip(&mut self, area: Rect, table: &Table) {
        let (outlook, theme) = (Outlook::at(table), self.theme);
        let [labels, room] = Layout::horizontal([Length(5), Fill(1)]).areas(area);
        self.lines(labels, [" Next", " pays"].map(|text| Span::styled(text, theme.label).into()));

        let texts = |write: fn(Money) -> String| -> Vec<_> {
            let amount = |it: &Outlook| {
                if it.net.is_zero() { "0".to_owned() } else { signed(it.net, write) }
            };
            outlook
                .iter()
                .map(|it| format!("{}{}", amount(it), if it.depends_on_faces { '*' } else { ' ' }))
                .collect()
        };
        let bare = |amount: Money| amount.brief().replace(['$', ','], "");
        let column_width = |text: &String| text.len().max(3) as u16 + 1;
        let fits = |texts: &Vec<String>| texts.iter().map(column_width).sum::<u16>() <= room.width;
        let shortest = texts(|amount| rounded(amount).replace('$', ""));
        let texts = [texts(Money::brief), texts(bare)].into_iter().find(fits).unwrap_or(shortest);
        let places =
            Layout::horizontal(texts.iter().map(|text| Min(column_width(text)))).split(room);
        for ((it, text), &place) in outlook.iter().zip(texts).zip(places.iter()) {
            let is_point = table.point().is_some_and(|point| point.total() == it.total);
            let total = Span::styled(
                format!("{} ", it.total),
                if is_point { theme.title } else { theme.label },
            );
            let net = Span::styled(
                text,
                if it.net.is_zero() { theme.hint } else { theme.tone(Tone::of(it.net)) },
            );
            self.lines(place, [total, net].map(|span| Line::from(span).right_aligned()));
        }
    }
}
