//! Sharing a height among rows, the most important improvements first.

use std::marker::PhantomData;

use ratatui::layout::Rect;

/// The heights of up to this many named rows.
const MAX_ROWS: usize = 20;

/// A kind of row. Its number is its place from the top.
pub(super) trait Row: Copy {
    fn index(self) -> usize;
}

pub(super) struct Rows<R> {
    heights: [u16; MAX_ROWS],
    area: Rect,
    kind: PhantomData<R>,
}

impl<R: Row> Rows<R> {
    /// Takes the steps in order while they fit, and deals what is left to the `elastic` rows.
    /// A step adds to some rows, and the first must fit. Rows that are not wanted stay empty.
    pub(super) fn share(
        area: Rect,
        steps: &[&[(R, u16)]],
        elastic: &[R],
        is_wanted: impl Fn(R) -> bool,
    ) -> Self {
        let mut heights = [0; MAX_ROWS];
        let mut left = area.height;
        for step in steps {
            let wanted = step.iter().filter(|(row, _)| is_wanted(*row));
            let cost: u16 = wanted.clone().map(|(_, extra)| extra).sum();
            if cost > left {
                break;
            }
            left -= cost;
            for (row, extra) in wanted {
                heights[row.index()] += extra;
            }
        }
        for row in elastic.iter().cycle().take(left.into()) {
            heights[row.index()] += 1;
        }
        Self { heights, area, kind: PhantomData }
    }

    pub(super) fn has(&self, row: R) -> bool {
        self.heights[row.index()] > 0
    }

    pub(super) fn get(&self, row: R) -> Rect {
        let above: u16 = self.heights[..row.index()].iter().sum();
        Rect { y: self.area.y + above, height: self.heights[row.index()], ..self.area }
    }

    /// From the top of one row to the bottom of another.
    pub(super) fn span(&self, first: R, last: R) -> Rect {
        let top = self.get(first);
        Rect { height: self.get(last).bottom() - top.y, ..top }
    }
}
