//! The charts of the results, as many as there is room for. All strategies share their axes.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::app::lab::{Chart, Column, Comparison, Lab};
use crate::engine::Money;
use crate::sim::{Checkpoint, Histogram, Report, Statistics};
use crate::tui::area::{last_row, row, skip_columns, skip_rows};
use crate::tui::fit::{rounded, signed};
use crate::tui::surface::Surface;
use crate::tui::theme::{Series, Theme};
use crate::tui::widgets::chart::{Fan, Scale, at_roll, draw_bar};

/// A chart that is squeezed further says nothing, so it is left out.
const MIN_HEIGHT_FOR_ONE: u16 = 5;
const MIN_HEIGHT_FOR_TWO: u16 = 12;
const MIN_HEIGHT_FOR_THREE: u16 = 22;

const MIN_WIDTH_FOR_ENDS: u16 = 24;

struct Timelines<'a> {
    lab: &'a Lab,
    /// Each has a timeline that is not empty.
    panels: Vec<(&'a Panel<'a>, &'a [Checkpoint])>,
    last_roll: u64,
}

pub(super) fn draw(lab: &Lab, panels: &[Panel], area: Rect, surface: &mut Surface) {
    let timelines = panels.iter().filter_map(|panel| Some((panel, &panel.figures?.timeline[..])));
    let timelines: Vec<_> = timelines.filter(|(_, timeline)| !timeline.is_empty()).collect();
    let rolls = timelines.iter().flat_map(|(_, timeline)| *timeline).map(|point| point.roll);
    let (Some(answer), Some(last_roll)) = (&lab.comparison.answer, rolls.max()) else {
        return;
    };
    let timelines = Timelines { lab, panels: timelines, last_roll };

    let has_playing = lab.comparison.often_ends_early();
    let rows = area.height;
    let (playing, endings) = match (lab.enlarged, rows) {
        (_, ..MIN_HEIGHT_FOR_ONE) => return,
        (Some(Chart::Endings), _) => return draw_endings(&answer.report, panels, area, surface),
        (Some(Chart::Playing), _) if has_playing => (rows - 1, 0),
        (Some(Chart::Bankroll), _) | (_, ..MIN_HEIGHT_FOR_TWO) => (0, 0),
        (_, MIN_HEIGHT_FOR_THREE..) if has_playing => (rows / 5, rows / 4 + 1),
        _ => (0, rows / 4 + 1),
    };
    let [bankroll, playing, axis, endings] =
        Layout::vertical([Fill(1), Length(playing), Length(1), Length(endings)]).areas(area);
    if !bankroll.is_empty() {
        timelines.draw_bankroll(bankroll, surface);
    }
    if !playing.is_empty() {
        timelines.draw_playing(playing, surface);
    }
    timelines.draw_time_axis(axis, surface);
    if !endings.is_empty() {
        draw_endings(&answer.report, panels, endings, surface);
    }
}

fn plot_and_ends(panel: &Panel, rows: Rect) -> (Rect, Rect) {
    let room = panel.within(rows);
    let beside = if room.width >= MIN_WIDTH_FOR_ENDS { LABEL_WIDTH + 1 } else { 0 };
    let plot = Rect { width: room.width - beside, ..room };
    (plot, skip_columns(room, plot.width + 1))
}

impl Timelines<'_> {
    fn draw_bankroll(&self, area: Rect, surface: &mut Surface) {
        let theme = surface.theme;
        let selected = theme.series(self.lab.comparison.selected);
        let [inner, outer] = if theme.has_shades() { ['█'; 2] } else { ['▒', '░'] };
        let legend = [
            ('━', theme.bright, "median"),
            (inner, selected.inner, "half of all evenings"),
            (outer, selected.outer, "9 in 10"),
        ];
        let rows = draw_title("Bankroll over time", &legend, area, surface);

        let start = self.panels[0].1[0].median();
        let checkpoints = self.panels.iter().flat_map(|(_, timeline)| *timeline);
        let amounts = checkpoints.flat_map(|checkpoint| checkpoint.bankroll);
        let low = amounts.clone().fold(start, Money::min);
        let high = amounts.fold(start, Money::max);
        let scale = Scale::new(low, start, high, rows.height);
        let label = |amount| bankroll_label(amount, start, scale.amount_at(0));
        let every = (rows.height / 5).clamp(1, 4);
        for index in (scale.start_row % every..rows.height).step_by(every.into()) {
            let amount = scale.amount_at(index);
            let colour = if amount == start { theme.bright } else { theme.muted };
            if amount >= Money::ZERO {
                draw_label(label(amount), colour, row(rows, index), surface);
            }
        }
        for &(panel, timeline) in &self.panels {
            let (plot, ends) = plot_and_ends(panel, rows);
            let series = panel.series;
            surface.put(Fan { timeline, last_roll: self.last_roll, scale, series, theme }, plot);
            // The median comes last, so that it keeps a row that it shares.
            let [low, _, median, _, high] = timeline[timeline.len() - 1].bankroll;
            let band = Style::from(series.line).not_bold();
            for (amount, style) in [(low, band), (high, band), (median, theme.value())] {
                let place = row(ends, scale.row_of(amount).min(rows.height - 1));
                surface.put(Span::styled(format!("{:6}", label(amount)), style), place);
            }
        }
    }

    fn draw_playing(&self, area: Rect, surface: &mut Surface) {
        let theme = surface.theme;
        let rows = draw_title("Evenings still playing", &[], area, surface);
        draw_label("0%".to_owned(), theme.muted, last_row(rows), surface);
        draw_label("100%".to_owned(), theme.muted, row(rows, 0), surface);
        for &(panel, timeline) in &self.panels {
            let (plot, ends) = plot_and_ends(panel, rows);
            for (column, index) in plot.columns().zip(1..) {
                let roll = self.last_roll as f64 * f64::from(index) / f64::from(plot.width);
                let share = at_roll(timeline, roll, |checkpoint| checkpoint.playing);
                let eighths = (share * f64::from(8 * plot.height)).round() as u32;
                draw_bar(surface.buffer, column, eighths, panel.series.inner);
            }
            let share = timeline[timeline.len() - 1].playing;
            let depth = ((1.0 - share) * f64::from(rows.height)) as u16;
            let place = row(ends, depth.min(rows.height - 1));
            surface.put(Span::styled(format!("{:.0}%", share * 100.0), theme.value()), place);
        }
    }

    fn draw_time_axis(&self, area: Rect, surface: &mut Surface) {
        let hours = self.lab.scenario().hours_for(self.last_roll as f64);
        for (panel, _) in &self.panels {
            let (plot, _) = plot_and_ends(panel, area);
            let parts = match plot.width {
                ..20 => 1,
                20..60 => 2,
                _ => 4,
            };
            for part in 0..=parts {
                let share = f64::from(part) / f64::from(parts);
                draw_tick(time_label((hours * share * 60.0).round() as u64), share, plot, surface);
            }
        }
    }
}

fn time_label(minutes: u64) -> String {
    match (minutes / 60, minutes % 60) {
        (0, 0) => "start".to_owned(),
        (0, minutes) => format!("{minutes}m"),
        (hours, 0) => format!("{hours}h"),
        (hours, minutes) => format!("{hours}h{minutes:02}"),
    }
}

/// Where whole dollars don't fit, rounding would make the rows alike, so the change is shown.
fn bankroll_label(amount: Money, start: Money, highest: Money) -> String {
    let whole = |amount: Money| Money::nearest(amount.as_dollars().round());
    if whole(highest).brief().len() <= LABEL_WIDTH.into() {
        whole(amount).brief()
    } else if amount == start {
        rounded(start)
    } else {
        signed(whole(amount - start), rounded)
    }
}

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
    top: f64,
}

/// Shows the spread of each strategy's net, in ranges that all of them share.
fn draw_endings(report: &Report, panels: &[Panel], area: Rect, surface: &mut Surface) {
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

fn draw_tick(words: String, share: f64, axis: Rect, surface: &mut Surface) {
    let width = (words.len() as u16).min(axis.width);
    let x = axis.x + (f64::from(axis.width - width) * share).round() as u16;
    surface.put(Span::styled(words, surface.theme.muted), Rect { x, width, ..axis });
}

fn draw_label(words: String, colour: Color, area: Rect, surface: &mut Surface) {
    let label = Line::from(Span::styled(words, colour)).right_aligned();
    surface.put(label, Rect { width: LABEL_WIDTH, ..area });
}

/// Adds as much of the legend as fits, and returns the room under it.
fn draw_title(
    title: &str,
    legend: &[(char, Color, &str)],
    area: Rect,
    surface: &mut Surface,
) -> Rect {
    let theme = surface.theme;
    let mut line = Line::from(Span::styled(title, theme.title()));
    for &(swatch, colour, words) in legend {
        if line.width() + "  █ ".chars().count() + words.len() <= area.width.into() {
            line.push_span(Span::styled(format!("  {swatch}"), colour));
            line.push_span(Span::styled(format!(" {words}"), theme.muted));
        }
    }
    surface.put(line.style(Style::new().bg(theme.background)), row(area, 0));
    skip_rows(area, 1)
}

/// The labels of the shared axes stand left of the panels.
pub(super) const LABEL_WIDTH: u16 = 6;

/// With less for each, only the selected strategy is shown.
const MIN_WIDTH: u16 = 16;

/// A panel is one strategy's part of the results.
pub(super) struct Panel<'a> {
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
            series: theme.series(index),
            area: Rect { x, width: pitch - 1, ..area },
        });
        panels.collect()
    }

    pub(super) fn within(&self, rows: Rect) -> Rect {
        let margin = u16::from(self.area.width >= 24);
        Rect { x: self.area.x + margin, width: self.area.width - 2 * margin, ..rows }
    }
}
