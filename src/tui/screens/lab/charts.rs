//! The pictures, each drawn for every strategy on the same axes. These are the two over time.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::results::Lane;
use super::{brief_chance, endings};
use crate::app::{Chart, Lab};
use crate::engine::Money;
use crate::lab::{Figures, Moment, Report};
use crate::tui::look::Theme;
use crate::tui::surface::Surface;
use crate::tui::text::{first_fitting, last_row, rounded, row, signed};
use crate::tui::widgets::chart::draw_bar;
use crate::tui::widgets::fan::{Fan, Scale, Series, at_roll};

const LABEL_WIDTH: u16 = 6;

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

    /// Each with the room for its chart, and beside that for the figures that it ends on.
    fn plots(&self, rows: Rect) -> impl Iterator<Item = (&Lane<'_>, &Figures, [Rect; 2])> {
        self.lanes.iter().filter_map(move |lane| {
            let room = lane.within(rows);
            let beside = if room.width >= WITH_ENDS { LABEL_WIDTH + 1 } else { 0 };
            let plot = Rect { width: room.width - beside, ..room };
            let ends = Rect { x: plot.right() + 1, width: beside.saturating_sub(1), ..room };
            Some((lane, lane.figures?, [plot, ends]))
        })
    }

    fn moments(&self) -> impl Iterator<Item = &Moment> {
        self.report.figures.iter().flat_map(|figures| &figures.timeline)
    }

    fn last_roll(&self) -> u64 {
        self.moments().map(|moment| moment.roll).max().unwrap_or(0)
    }

    fn bankroll(&self, area: Rect, surface: &mut Surface) {
        let theme = surface.theme;
        let [inner, outer] = self.series.swatches();
        let legend = |[median, half, most]: [&'static str; 3]| {
            let bands = [(inner, self.series.inner, half), (outer, self.series.outer, most)];
            legend([('━', theme.bright, median)].into_iter().chain(bands), theme)
        };
        let legends = [
            legend(["median", "half of all evenings", "9 in 10"]),
            legend(["median", "half", "9 in 10"]),
            legend(["mid", "50%", "90%"]),
        ];
        let title = if area.width < 60 { "Bankroll" } else { "Bankroll over time" };
        let rows = draw_title(title, legends, area, surface);

        let start = self.report.figures[0].plan.bankroll;
        let amounts = || self.moments().flat_map(|moment| moment.bankroll);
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
        for (lane, figures, [plot, ends]) in self.plots(rows) {
            let timeline = &figures.timeline;
            surface.put(Fan { timeline, last_roll, scale, series: lane.series, theme }, plot);
            let Some(last) = timeline.last() else {
                continue;
            };
            // The median comes last, so that it keeps a row that it shares.
            let [low, .., high] = last.bankroll;
            let band = Style::from(lane.series.line).not_bold();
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
            ["the share that neither ruin nor a stop has sent home", "not broke or stopped"];
        let about = about.map(|words| Line::styled(words, theme.muted));
        let rows = draw_title("Still playing", about, area, surface);
        if rows.height > 2 {
            draw_label("0%".to_owned(), theme.muted, last_row(rows), surface);
        }
        draw_label("100%".to_owned(), theme.muted, row(rows, 0), surface);
        for (lane, figures, [plot, ends]) in self.plots(rows) {
            let colour = lane.series.inner;
            for (column, index) in plot.columns().zip(1..) {
                let roll = self.last_roll() as f64 * f64::from(index) / f64::from(plot.width);
                let share = at_roll(&figures.timeline, roll, |moment| moment.playing);
                let eighths = (share * f64::from(8 * plot.height)).round() as u32;
                draw_bar(surface.buffer, column, eighths, colour);
            }
            let Some(last) = figures.timeline.last() else {
                continue;
            };
            let words = brief_chance(last.playing);
            if ends.is_empty() {
                // The bar is fullest at its start, so the words hide least there.
                let ground = if theme.has_colour() { colour } else { theme.panel };
                let label = Span::styled(format!("to {words} "), theme.value().bg(ground));
                surface.put(label, last_row(plot));
            } else {
                let depth = ((1.0 - last.playing) * f64::from(ends.height)) as u16;
                let place = row(ends, depth.min(ends.height - 1));
                surface.put(Span::styled(words, theme.value()), place);
            }
        }
    }

    fn time_axis(&self, area: Rect, surface: &mut Surface) {
        let plan = self.report.figures[0].plan;
        let hours = plan.hours_for(self.last_roll() as f64);
        for (_, _, [plot, _]) in self.plots(area) {
            let parts = match plot.width {
                ..20 => 1,
                20..60 => 2,
                _ => 4,
            };
            for part in 0..=parts {
                let share = f64::from(part) / f64::from(parts);
                let minutes = (hours * share * 60.0).round() as u64;
                let words = match (minutes / 60, minutes % 60) {
                    (0, 0) => "start".to_owned(),
                    (0, minutes) => format!("{minutes}m"),
                    (hours, 0) => format!("{hours}h"),
                    (hours, minutes) => format!("{hours}h{minutes:02}"),
                };
                draw_tick(words, share, surface.theme.muted, plot, surface);
            }
        }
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

/// Words at a share of the way along an axis, kept inside it.
pub(super) fn draw_tick(
    words: String,
    share: f64,
    colour: Color,
    axis: Rect,
    surface: &mut Surface,
) {
    let width = (words.len() as u16).min(axis.width);
    let x = axis.x + (f64::from(axis.width - width) * share).round() as u16;
    surface.put(Span::styled(words, colour), Rect { x, width, ..axis });
}

pub(super) fn draw_label(words: String, colour: Color, area: Rect, surface: &mut Surface) {
    let label = Line::from(Span::styled(words, colour)).right_aligned();
    surface.put(label, Rect { width: LABEL_WIDTH, ..area });
}

/// With the first of the legends that fits. Gives the room under it.
pub(super) fn draw_title(
    title: &str,
    legends: impl IntoIterator<Item = Line<'static>>,
    area: Rect,
    surface: &mut Surface,
) -> Rect {
    let [top, rest] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    let [left, right] = Layout::horizontal([Length(title.len() as u16 + 2), Fill(1)]).areas(top);
    surface.buffer.set_style(top, Style::new().bg(surface.theme.ground));
    surface.put(Span::styled(title, surface.theme.title()), left);
    let legends = legends.into_iter().chain([Line::default()]);
    surface.put(first_fitting(right.width, legends), right);
    rest
}

pub(super) fn legend(
    entries: impl IntoIterator<Item = (char, Color, &'static str)>,
    theme: &Theme,
) -> Line<'static> {
    let mut line = Line::default();
    for (swatch, colour, words) in entries {
        let gap = if line.spans.is_empty() { "" } else { "  " };
        line.push_span(Span::styled(format!("{gap}{swatch}"), colour));
        line.push_span(Span::styled(format!(" {words}"), theme.muted));
    }
    line
}
