//! The dice and the point of the pass-line game.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use crate::engine::Point;
use crate::tui::canvas::{Canvas, row};
use crate::tui::widgets::dice;

const WORDS_WIDTH: u16 = 12;

impl Canvas<'_> {
    pub(super) fn throw(&mut self, area: Rect, is_roomy: bool) {
        let theme = self.theme;
        let inside = self.boxed(area, "Dice", theme.felt, theme.felt_line);
        let point = self.app.player().and_then(|player| player.table.point());
        let [numbers, below] =
            Layout::vertical([Length(if is_roomy { 3 } else { 0 }), Fill(1)]).areas(inside);
        if is_roomy {
            self.point_boxes(numbers, point);
        }
        let widths = [dice::size(below.height).width, WORDS_WIDTH].map(Length);
        let [dice, words] =
            Layout::horizontal(widths).flex(Flex::Center).spacing(below.width / 12).areas(below);
        self.dice(dice);

        let labelled = |label: &'static str, value: String, style| {
            Line::from(vec![Span::raw(label), Span::styled(value, style)])
        };
        let total = self
            .app
            .dice()
            .filter(|_| !self.app.is_tumbling())
            .map(|roll| roll.total().to_string());
        let lines = [
            total.map(|total| labelled("Rolled  ", total, theme.stake)).unwrap_or_default(),
            Line::default(),
            match point {
                Some(point) => labelled("Point  ", format!(" {point} "), theme.puck_on),
                None => labelled("Point  ", " off ".to_owned(), theme.puck_off),
            },
        ];
        self.lines(words.centered_vertically(Length(3)), lines);
    }

    /// The six numbers, with the puck on the point.
    fn point_boxes(&mut self, area: Rect, point: Option<Point>) {
        let places = Layout::horizontal(Point::ALL.map(|_| Length(9)))
            .flex(Flex::Center)
            .spacing(1)
            .split(area);
        for (number, &place) in Point::ALL.into_iter().zip(places.iter()) {
            let is_on = point == Some(number);
            let block = Block::bordered().border_type(BorderType::Rounded);
            self.put(
                place,
                block.border_style(if is_on { self.theme.value } else { self.theme.felt_line }),
            );
            let text = match is_on {
                true => Span::styled(format!(" ON {number} "), self.theme.puck_on),
                false => Span::raw(number.to_string()),
            };
            self.put(row(place, 1), Line::from(text).centered());
        }
    }
}
