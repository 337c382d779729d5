//! The pictures, each drawn for every strategy on the same axes. These are the two over time.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::axes::{LABEL_WIDTH, draw_label, draw_tick, draw_title, legend};
use super::results::Lane;
use super::{brief_chance, endings};
use crate::app::lab::{Chart, Lab};
use crate::engine::Money;
use crate::sim::{Checkpoint, Report, Statistics};
use crate::tui::area::{last_row, row, skip_columns};
use crate::tui::fit::{rounded, signed};
use crate::tui::surface::Surface;
use crate::tui::theme::{Series, Theme};
use crate::tui::widgets::chart::draw_bar;
use crate::tui::widgets::fan::{Fan, Scale, at_roll};

/// From this width, a chart has the figures that it ends on beside it.
const WITH_ENDS: u16 = 28;

struct Charts<'a> {
    lanes: &'a [Lane<'a>],
    report: &'a Report,
    /// That of the selected strategy, for the legend.
    series: Series,
}

pub(super) fn draw(lab: &Lab, lanes: &[Lane], area: Rect, surface: &mut Surface) {
    let Some(answer) = &lab.results.answer else {
        return;
    };
    if lanes.iter().all(|lane| lane.figures.is_none()) {
        return;
    }
    let series = Series::nth(lab.selected, surface.theme);
    let charts = Charts { lanes, report: &answer.report, series };
    let [whole, axis] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    match lab.enlarged {
        Some(Chart::Bankroll) => charts.bankroll(whole, surface),
        Some(Chart::Playing) => charts.playing(whole, surface),
        Some(Chart::Endings) => return endings::draw(&answer.report, lanes, area, surface),
        None => return charts.all(area, surface),
    }
    charts.time_axis(axis, surface);
}

/// One strategy's chart.
struct Plot<'a> {
    figures: &'a Statistics,
    series: Series,
    area: Rect,
    /// Beside it, for the figures that it ends on. Empty in a narrow lane.
    ends: Rect,
}

impl Charts<'_> {
    /// The two that run over time share one axis.
    fn all(&self, area: Rect, surface: &mut Surface) {
        let gap = u16::from(area.height >= 24);
        // Three titles and two axes.
        let rows = area.height.saturating_sub(5 + gap);
        let playing_rows = (rows / 7).max(1);
        let ending_rows = (rows * 3 / 10).max(2);
        let [bankroll, playing, axis, _, ends] = Layout::vertical([
            Fill(1),
            Length(playing_rows + 1),
            Length(1),
            Length(gap),
            Length(ending_rows + 2),
        ])
        .areas(area);
        self.bankroll(bankroll, surface);
        self.playing(playing, surface);
        self.time_axis(axis, surface);
        endings::draw(self.report, self.lanes, ends, surface);
    }

    /// The charts of the lanes that have figures, in these rows.
    fn plots(&self, rows: Rect) -> Vec<Plot<'_>> {
        let mut plots = Vec::new();
        for lane in self.lanes {
            let Some(figures) = lane.figures else {
                continue;
            };
            let room = lane.within(rows);
            let beside = if room.width >= WITH_ENDS { LABEL_WIDTH + 1 } else { 0 };
            let area = Rect { width: room.width - beside, ..room };
            let ends = skip_columns(room, area.width + 1);
            plots.push(Plot { figures, series: lane.series, area, ends });
        }
        plots
    }

    fn checkpoints(&self) -> impl Iterator<Item = &Checkpoint> {
        self.report.figures.iter().flat_map(|figures| &figures.timeline)
    }

    fn last_roll(&self) -> u64 {
        self.checkpoints().map(|checkpoint| checkpoint.roll).max().unwrap_or(0)
    }

    fn bands_legend(&self, median: &str, half: &str, most: &str, theme: &Theme) -> Line<'static> {
        let [inner, outer] = self.series.swatches();
        let entries = [
            ('━', theme.bright, median),
            (inner, self.series.inner, half),
            (outer, self.series.outer, most),
        ];
        legend(&entries, theme)
    }

    fn bankroll(&self, area: Rect, surface: &mut Surface) {
        let theme = surface.theme;
        let legends = [
            self.bands_legend("median", "half of all evenings", "9 in 10", theme),
            self.bands_legend("median", "half", "9 in 10", theme),
            self.bands_legend("mid", "50%", "90%", theme),
        ];
        let title = if area.width < 60 { "Bankroll" } else { "Bankroll over time" };
        let rows = draw_title(title, legends, area, surface);

        let start = self.report.figures[0].scenario.bankroll;
        let amounts = || self.checkpoints().flat_map(|checkpoint| checkpoint.bankroll);
        let low = amounts().fold(start, Money::min);
        let high = amounts().fold(start, Money::max);
        let scale = Scale::new(low, start, high, rows.height.max(1));
        let label = |amount| bankroll_label(amount, start, scale.amount_at(0));
        let every = (rows.height / 5).clamp(1, 4);
        for index in (0..rows.height).filter(|index| index % every == scale.start_row() % every) {
            let amount = scale.amount_at(index);
            let colour = if amount == start { theme.bright } else { theme.muted };
            if amount >= Money::ZERO {
                draw_label(label(amount), colour, row(rows, index), surface);
            }
        }
        let last_roll = self.last_roll();
        for Plot { figures, series, area: plot, ends } in self.plots(rows) {
            let timeline = &figures.timeline;
            surface.put(Fan { timeline, last_roll, scale, series, theme }, plot);
            let Some(last) = timeline.last() else {
                continue;
            };
            // The median comes last, so that it keeps a row that it shares.
            let [low, .., high] = last.bankroll;
            let band = Style::from(series.line).not_bold();
            for (amount, style) in [(low, band), (high, band), (last.median(), theme.value())] {
                let words = label(amount);
                let place = row(ends, scale.row_of(amount).min(ends.height.saturating_sub(1)));
                surface.put(Span::styled(format!("{words:6}"), style), place);
            }
        }
    }

    fn playing(&self, area: Rect, surface: &mut Surface) {
        let theme = surface.theme;
        let about =
            ["the share that is not broke, and has reached no stop", "not broke or stopped"];
        let about = about.map(|words| Line::styled(words, theme.muted));
        let rows = draw_title("Still playing", about, area, surface);
        if rows.height > 2 {
            draw_label("0%".to_owned(), theme.muted, last_row(rows), surface);
        }
        draw_label("100%".to_owned(), theme.muted, row(rows, 0), surface);
        for Plot { figures, series, area: plot, ends } in self.plots(rows) {
            let colour = series.inner;
            for (column, index) in plot.columns().zip(1..) {
                let roll = self.last_roll() as f64 * f64::from(index) / f64::from(plot.width);
                let share = at_roll(&figures.timeline, roll, |checkpoint| checkpoint.playing);
                let eighths = (share * f64::from(8 * plot.height)).round() as u32;
                draw_bar(surface.buffer, column, eighths, colour);
            }
            let Some(last) = figures.timeline.last() else {
                continue;
            };
            let words = brief_chance(last.playing);
            if ends.is_empty() {
                let label = Span::styled(format!(" {words}"), theme.value().bg(theme.panel));
                surface.put(Line::from(label).right_aligned(), last_row(plot));
            } else {
                let depth = ((1.0 - last.playing) * f64::from(ends.height)) as u16;
                let place = row(ends, depth.min(ends.height - 1));
                surface.put(Span::styled(words, theme.value()), place);
            }
        }
    }

    fn time_axis(&self, area: Rect, surface: &mut Surface) {
        let scenario = self.report.figures[0].scenario;
        let hours = scenario.hours_for(self.last_roll() as f64);
        for Plot { area: plot, .. } in self.plots(area) {
            let parts = match plot.width {
                ..20 => 1,
                20..60 => 2,
                _ => 4,
            };
            for part in 0..=parts {
                let share = f64::from(part) / f64::from(parts);
                let minutes = (hours * share * 60.0).round() as u64;
                draw_tick(time_label(minutes), share, surface.theme.muted, plot, surface);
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

/// In whole dollars. Where those don't fit, rounding would make rows alike, so it is the change.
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
