//! How evenings end: the spread of each strategy's net, in ranges that all of them share.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::axes::{draw_label, draw_tick, draw_title};
use super::panel::Panel;
use crate::engine::Money;
use crate::sim::{Histogram, Report};
use crate::tui::area::{last_row, row, skip_rows};
use crate::tui::fit::{rounded, signed};
use crate::tui::surface::Surface;
use crate::tui::widgets::chart::draw_bar;

/// More than this many ranges would show the noise of a sample.
const MAX_RANGES: u16 = 60;

/// Evenings that lose it all pile up in one bar, which is cut off at this many times the next.
const MAX_SPIKE: f64 = 1.5;

/// What is rare still shows, but not what is rarer than this.
const MIN_CHANCE: f64 = 0.002;

/// Without colour, it tells a loss from a gain.
const HATCH: char = '▒';

struct Bars {
    histogram: Histogram,
    /// This chance reaches the top of the axis.
    top: f64,
}

pub(super) fn draw(report: &Report, panels: &[Panel], area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let swatch = if theme.has_colour() { '█' } else { HATCH };
    let legend = [(swatch, theme.lost_fill, "behind"), ('█', theme.won_fill, "even or ahead")];
    let under_title = draw_title("How evenings end", &legend, area, surface);
    let [rows, axis] = Layout::vertical([Fill(1), Length(1)]).areas(under_title);

    let histogram = report.histogram(panels[0].within(rows).width.min(MAX_RANGES).into());
    let others = histogram.chances.iter().flat_map(|chances| &chances[1..]);
    let limit = MAX_SPIKE * others.copied().fold(0.01, f64::max);
    let bars = Bars { top: histogram.tallest().min(limit), histogram };
    draw_label(format!("{:.0}%", bars.top * 100.0), theme.muted, row(rows, 0), surface);
    for panel in panels {
        let mut names = report.results.iter().map(|figures| &figures.label.strategy);
        let index = names.position(|name| *name == panel.column.name);
        if let Some(index) = index.filter(|_| panel.figures.is_some()) {
            bars.draw(index, panel.within(rows), surface);
            bars.draw_axis(panel.within(axis), surface);
        }
    }
}

impl Bars {
    fn left_edge(&self, range: usize, area: Rect) -> u16 {
        (range * usize::from(area.width) / self.histogram.starts.len()) as u16
    }

    fn draw(&self, result: usize, area: Rect, surface: &mut Surface) {
        let chances = &self.histogram.chances[result];
        let gap = u16::from(usize::from(area.width) >= 3 * chances.len());
        for (range, &chance) in chances.iter().enumerate() {
            let x = area.x + self.left_edge(range, area);
            let width = area.x + self.left_edge(range + 1, area) - x - gap;
            let eighths = (chance / self.top * f64::from(8 * area.height)).round() as u32;
            let eighths = eighths.max(u32::from(chance >= MIN_CHANCE));
            let is_loss = self.histogram.starts[range] < Money::ZERO;
            draw_range(Rect { x, width, ..area }, eighths, is_loss, surface);
        }
        if chances[0] > self.top {
            let words = format!("↑{:.0}%", chances[0] * 100.0);
            let beside =
                Rect { x: area.x + self.left_edge(1, area), ..row(area, 0) }.intersection(area);
            let style = surface.theme.refusal().bg(surface.theme.panel);
            surface.put(Span::styled(words, style), beside);
        }
    }

    /// An end is labelled only where that leaves room for the zero.
    fn draw_axis(&self, area: Rect, surface: &mut Surface) {
        let theme = surface.theme;
        let starts = &self.histogram.starts;
        let first = starts[0];
        let range = starts.get(1).map_or(Money::ZERO, |&second| second - first);
        let end = starts[starts.len() - 1] + range;
        let zero = self.left_edge(starts.partition_point(|&start| start < Money::ZERO), area);
        let zero = zero.min(area.width - 1);
        let has_zero = first <= Money::ZERO && end >= Money::ZERO;
        let [left, right] = [first, end].map(|amount| signed(amount, rounded));
        if !has_zero || usize::from(zero) > left.len() {
            draw_tick(left, 0.0, area, surface);
        }
        if !has_zero || usize::from(area.width - zero) > right.len() + 1 {
            draw_tick(right, 1.0, area, surface);
        }
        if has_zero {
            let place = Rect { x: area.x + zero, width: 1, ..area };
            surface.put(Span::styled("0", theme.value()), place);
        }
    }
}

fn draw_range(area: Rect, eighths: u32, is_loss: bool, surface: &mut Surface) {
    let theme = surface.theme;
    let colour = if is_loss { theme.lost_fill } else { theme.won_fill };
    let is_hatched = is_loss && !theme.has_colour();
    if (is_hatched || !theme.has_blocks()) && (1..4).contains(&eighths) {
        // Whole cells would round it away.
        return surface.put(Span::styled("_".repeat(area.width.into()), colour), last_row(area));
    }
    if !is_hatched {
        return draw_bar(surface.buffer, area, eighths, colour);
    }
    // Hatching comes in whole cells only, so from half a cell it is rounded up.
    let whole_rows = ((eighths + 4) / 8).min(area.height.into()) as u16;
    for position in skip_rows(area, area.height - whole_rows).positions() {
        surface.buffer[position].set_char(HATCH).set_fg(colour).set_bg(theme.panel);
    }
}
