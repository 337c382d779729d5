//! Each strategy's part of the results.

use ratatui::layout::Rect;

use crate::app::lab::{Column, Comparison};
use crate::sim::Statistics;
use crate::tui::theme::{Series, Theme};

/// The labels of the shared axes stand left of the panels.
pub(super) const LABEL_WIDTH: u16 = 6;

/// With less for each, only the selected strategy is shown.
const MIN_WIDTH: u16 = 16;

pub(super) struct Panel<'a> {
    /// This is its place among the strategies that are compared.
    pub(super) index: usize,
    pub(super) column: &'a Column,
    pub(super) figures: Option<&'a Statistics>,
    pub(super) series: Series,
    pub(super) area: Rect,
}

impl<'a> Panel<'a> {
    /// All are equally wide, so that their axes are the same.
    pub(super) fn all(comparison: &'a Comparison, area: Rect, theme: &Theme) -> Vec<Self> {
        let Comparison { columns, selected, .. } = comparison;
        let room = area.width - LABEL_WIDTH;
        let all_fit = room / columns.len() as u16 > MIN_WIDTH;
        let shown = if all_fit { 0..columns.len() } else { *selected..selected + 1 };
        let pitch = room / shown.len() as u16;
        let lefts = (area.x + LABEL_WIDTH + 1..).step_by(pitch.into());
        let panels = shown.zip(lefts).map(|(index, x)| Self {
            index,
            column: &columns[index],
            figures: comparison.figures_of(&columns[index]),
            series: Series::nth(index, theme),
            area: Rect { x, width: pitch - 1, ..area },
        });
        panels.collect()
    }

    /// Returns the part of these rows that lies inside this panel's margins.
    pub(super) fn within(&self, rows: Rect) -> Rect {
        let margin = u16::from(self.area.width >= 24);
        Rect { x: self.area.x + margin, width: self.area.width - 2 * margin, ..rows }
    }
}
