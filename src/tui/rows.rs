//! Named rows share a height, and the most important of them grow first.

use std::collections::BTreeMap;

use ratatui::layout::Rect;

/// The order of `R` is the order of the rows, from the top down.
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

    /// Returns the area from the top of one row to the bottom of another.
    pub(super) fn span(&self, first: R, last: R) -> Rect {
        let above: u16 = self.heights.range(..first).map(|(_, height)| height).sum();
        let height = self.heights.range(first..=last).map(|(_, height)| height).sum();
        Rect { y: self.area.y + above, height, ..self.area }
    }
}
