//! Which charts there is room for, and the two that run over time.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::axes::{draw_label, draw_tick, draw_title};
use super::endings;
use super::panel::{LABEL_WIDTH, Panel};
use crate::app::lab::{Chart, Lab};
use crate::engine::Money;
use crate::sim::Checkpoint;
use crate::tui::area::{last_row, row, skip_columns};
use crate::tui::fit::{rounded, signed};
use crate::tui::surface::Surface;
use crate::tui::theme::Series;
use crate::tui::widgets::chart::draw_bar;
use crate::tui::widgets::fan::{Fan, Scale, at_roll};

/// A chart that is squeezed further says nothing, so it is left out.
const MIN_HEIGHT_FOR_ONE: u16 = 5;
const MIN_HEIGHT_FOR_TWO: u16 = 12;
const MIN_HEIGHT_FOR_THREE: u16 = 22;

/// From this width, a chart has the figures that it ends on beside it.
const MIN_WIDTH_FOR_ENDS: u16 = 24;

/// The charts over time share their axes.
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
        (Some(Chart::Endings), _) => return endings::draw(&answer.report, panels, area, surface),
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
        endings::draw(&answer.report, panels, endings, surface);
    }
}

/// Returns the room for a chart, and the room beside it for the figures that it ends on.
fn plot_and_ends(panel: &Panel, rows: Rect) -> (Rect, Rect) {
    let room = panel.within(rows);
    let beside = if room.width >= MIN_WIDTH_FOR_ENDS { LABEL_WIDTH + 1 } else { 0 };
    let plot = Rect { width: room.width - beside, ..room };
    (plot, skip_columns(room, plot.width + 1))
}

impl Timelines<'_> {
    fn draw_bankroll(&self, area: Rect, surface: &mut Surface) {
        let theme = surface.theme;
        let selected = Series::nth(self.lab.comparison.selected, theme);
        let [inner, outer] = selected.swatches();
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
        for index in (scale.start_row() % every..rows.height).step_by(every.into()) {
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
