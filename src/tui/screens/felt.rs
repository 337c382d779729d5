//! The felt: its lines, numbers, puck and chips.

use ratatui::layout::{Margin, Rect};
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use crate::app::{Action, CENTRE_EDGE, CHIPS, GRID_WIDTH, NUMBER_ROWS, Placed};
use crate::engine::{Point, Table};
use crate::tui::canvas::{Canvas, row};

const NUMBER_ROW_COUNT: u16 = NUMBER_ROWS.len() as u16;

/// Turns places on the grid into places on the screen.
#[derive(Clone, Copy)]
struct Grid {
    area: Rect,
    /// Every spot has a box of its own.
    is_ruled: bool,
}

impl Grid {
    fn x(self, edge: u16) -> u16 {
        self.area.x + edge * (self.area.width - 1) / GRID_WIDTH
    }

    fn y(self, row: u16) -> u16 {
        self.area.y
            + 1
            + if self.is_ruled { 2 * row } else { row + u16::from(row >= NUMBER_ROW_COUNT) }
    }

    /// The box around some rows between two edges.
    fn frame(self, left: u16, right: u16, first_row: u16, last_row: u16) -> Rect {
        let (x, y) = (self.x(left), self.y(first_row) - 1);
        Rect::new(x, y, self.x(right) - x + 1, self.y(last_row) - y + 2)
    }

    fn cell(self, placed: &Placed) -> Rect {
        let inside =
            self.frame(placed.left, placed.right, placed.row, placed.row).inner(Margin::new(1, 1));
        let has_line = self.is_ruled
            || placed.row < NUMBER_ROW_COUNT
            || [CENTRE_EDGE, GRID_WIDTH].contains(&placed.right);
        Rect { width: inside.width + u16::from(!has_line), ..inside }
    }
}

impl Canvas<'_> {
    pub(super) fn felt(&mut self, area: Rect, table: &Table, is_ruled: bool) {
        let (grid, theme) = (Grid { area, is_ruled }, self.theme);
        self.buffer.set_style(area, theme.felt);
        let top_row = &Placed::all()[..Point::ALL.len()];
        let labels = grid.frame(0, top_row[0].left, 0, NUMBER_ROW_COUNT - 1);
        let lower = [(0, CENTRE_EDGE), (CENTRE_EDGE, GRID_WIDTH)]
            .map(|(left, right)| grid.frame(left, right, NUMBER_ROW_COUNT, Placed::ROWS - 1));
        let columns = top_row
            .iter()
            .map(|placed| grid.frame(placed.left, placed.right, 0, NUMBER_ROW_COUNT - 1));
        let boxes = Placed::all()
            .iter()
            .filter(|_| is_ruled)
            .map(|it| grid.frame(it.left, it.right, it.row, it.row));
        for frame in columns.clone().chain([labels]).chain(lower).chain(boxes) {
            self.put(
                frame,
                Block::bordered().border_style(theme.felt_line).merge_borders(MergeStrategy::Exact),
            );
        }
        for (index, (label, _)) in (0..).zip(NUMBER_ROWS) {
            self.put(
                Rect { y: grid.y(index), height: 1, ..labels.inner(Margin::new(1, 0)) },
                Line::raw(format!("{label:5}")).centered(),
            );
        }
        self.numbers(row(labels, 0), columns, table.point());
        for placed in Placed::all() {
            self.cell(grid.cell(placed), placed, table, is_ruled);
        }
        self.rail(row(area, area.height - 1).inner(Margin::new(1, 0)));
    }

    /// The six numbers over their columns, and the puck on one of them or in the corner.
    fn numbers(&mut self, corner: Rect, columns: impl Iterator<Item = Rect>, point: Option<Point>) {
        if point.is_none() {
            self.put(corner, Line::from(Span::styled(" OFF ", self.theme.puck_off)).centered());
        }
        for (number, column) in Point::ALL.into_iter().zip(columns) {
            let heading = match point == Some(number) {
                true => Span::styled(format!(" ON {number} "), self.theme.puck_on),
                false => Span::styled(format!(" {number} "), self.theme.value),
            };
            self.put(row(column, 0), Line::from(heading).centered());
        }
    }

    /// The chips with their keys, and the house.
    fn rail(&mut self, area: Rect) {
        let (theme, mut x) = (self.theme, area.x);
        let chips = CHIPS.into_iter().enumerate().map(|(index, chip)| {
            let amount = match chip == self.app.felt.chip {
                true => Span::styled(format!("[{}]", chip.brief()), theme.focus),
                false => Span::raw(format!(" {} ", chip.brief())),
            };
            (
                Line::from(vec![Span::styled(format!(" {}", index + 1), theme.key), amount]),
                Some(Action::Chip(index)),
            )
        });
        for (line, action) in
            [(Line::raw(" Chip "), None)].into_iter().chain(chips).collect::<Vec<_>>()
        {
            let place = Rect { x, width: line.width() as u16, ..area };
            self.buffer.set_style(place, theme.felt);
            self.put(place, line);
            action.into_iter().for_each(|action| self.on_click(place, action));
            x = place.right();
        }
        let house = Span::styled(format!(" {} rules ", self.app.house_name()), theme.felt);
        self.put(area, Line::from(house).right_aligned());
    }
}
