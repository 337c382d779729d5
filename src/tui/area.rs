//! These functions cut parts from a rectangle. A part that has no room is empty.

use std::collections::BTreeMap;

use ratatui::layout::{Position, Rect};

pub(super) fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y.saturating_add(index), height: 1, ..area }.intersection(area)
}

pub(super) fn middle_row(area: Rect) -> Rect {
    row(area, area.height.saturating_sub(1) / 2)
}

pub(super) fn last_row(area: Rect) -> Rect {
    row(area, area.height.saturating_sub(1))
}

pub(super) fn skip_rows(area: Rect, count: u16) -> Rect {
    let count = count.min(area.height);
    Rect { y: area.y + count, height: area.height - count, ..area }
}

/// Finds a panel's title row from the area inside the panel.
pub(super) fn title_row(inside: Rect) -> Rect {
    Rect { y: inside.y.saturating_sub(1), height: 1, ..inside }
}

pub(super) fn right_end(area: Rect, width: u16) -> Rect {
    let width = width.min(area.width);
    Rect { x: area.right() - width, width, ..area }
}

pub(super) fn skip_columns(area: Rect, count: u16) -> Rect {
    right_end(area, area.width.saturating_sub(count))
}

pub(super) fn middle_cell(area: Rect) -> Position {
    Position::new(area.x + area.width / 2, middle_row(area).y)
}

pub(super) struct LeftToRight {
    rest: Rect,
    gap: u16,
}

impl LeftToRight {
    pub(super) fn new(area: Rect, gap: u16) -> Self {
        Self { rest: area, gap }
    }

    pub(super) fn take(&mut self, width: usize) -> Rect {
        let width = width.min(self.rest.width.into()) as u16;
        let piece = Rect { width, ..self.rest };
        self.rest = skip_columns(self.rest, width + self.gap);
        piece
    }

    pub(super) fn rest(&self) -> Rect {
        self.rest
    }
}

/// Places pieces of these widths from left to right, and starts a new row when one is full.
pub(super) fn flow(area: Rect, gap: u16, widths: impl IntoIterator<Item = usize>) -> Vec<Rect> {
    let mut rows = 0;
    let mut room = LeftToRight::new(row(area, 0), gap);
    let mut places = Vec::new();
    for width in widths {
        if width > room.rest.width.into() && !places.is_empty() {
            rows += 1;
            room = LeftToRight::new(row(area, rows), gap);
        }
        places.push(room.take(width));
    }
    places
}

/// Named rows share a height, and the most important grow first. `R` orders them from the top.
pub(super) struct Rows<R> {
    heights: BTreeMap<R, u16>,
    area: Rect,
}

impl<R: Copy + Ord> Rows<R> {
    /// Takes the steps in order while they fit, and deals what is left to the `elastic` rows.
    /// A step adds to some rows, and the first must fit. Rows that are not wanted stay empty.
    pub(super) fn share(
        area: Rect,
        steps: &[&[(R, u16)]],
        elastic: &[R],
        is_wanted: impl Fn(R) -> bool,
    ) -> Self {
        let mut heights = BTreeMap::new();
        let mut left = area.height;
        for step in steps {
            let wanted = step.iter().filter(|(row, _)| is_wanted(*row));
            let cost: u16 = wanted.clone().map(|(_, extra)| extra).sum();
            if cost > left {
                break;
            }
            left -= cost;
            for &(row, extra) in wanted {
                *heights.entry(row).or_default() += extra;
            }
        }
        for &row in elastic.iter().cycle().take(left.into()) {
            *heights.entry(row).or_default() += 1;
        }
        Self { heights, area }
    }

    pub(super) fn has(&self, row: R) -> bool {
        self.heights.contains_key(&row)
    }

    pub(super) fn get(&self, row: R) -> Rect {
        self.span(row, row)
    }

    pub(super) fn span(&self, first: R, last: R) -> Rect {
        let above: u16 = self.heights.range(..first).map(|(_, height)| height).sum();
        let height = self.heights.range(first..=last).map(|(_, height)| height).sum();
        Rect { y: self.area.y + above, height, ..self.area }
    }
}
