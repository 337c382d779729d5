//! The night's result as a line, with the cursor and the other way's line.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::canvas::{self, Canvas, Context};

use crate::app::Action;
use crate::app::review::{Review, ReviewAction};
use crate::engine::Money;
use crate::text::shortened;
use crate::tui::area::{row, skip_columns, title_row};
use crate::tui::fit::{fit_line, rounded, signed};
use crate::tui::surface::Surface;
use crate::tui::widgets::panel::panel;

const LABEL_WIDTH: u16 = 7;

/// One small bet does not fill the chart.
const MIN_SPAN: Money = Money::dollars(20);

/// No terminal has the dots to show more stretches of a line than this.
const MAX_STRETCHES: usize = 1000;

struct Track<'a> {
    name: &'a str,
    nets: &'a [Money],
    colour: Color,
    /// Without colour or blocks, the lines differ by their marks.
    mark: char,
}

pub(super) fn draw(review: &Review, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let night = &review.night;
    let mut tracks = vec![Track { name: "you", nets: &night.nets, colour: theme.gold, mark: '*' }];
    tracks.extend(review.rival.iter().map(|rival| Track {
        name: &rival.source.name,
        nets: &rival.nets,
        colour: theme.series(0).line,
        mark: 'o',
    }));
    let title = "The night";
    let inside = panel(title, area, theme, surface.buffer);
    draw_legend(review, &tracks, skip_columns(title_row(inside), title.len() as u16 + 2), surface);

    let nets = || tracks.iter().flat_map(|track| track.nets).copied();
    let high = nets().fold(Money::ZERO, Money::max);
    let low = nets().fold(Money::ZERO, Money::min).min(high - MIN_SPAN);
    let plot = skip_columns(inside, LABEL_WIDTH);
    draw_axis(low, high, inside, surface);
    let last = night.rolls.len().max(1);
    for track in tracks.iter().rev() {
        let is_plain = theme.abilities.is_ascii || !theme.has_colour() && track.mark != '*';
        let canvas = Canvas::default()
            .marker(if is_plain { Marker::Custom(track.mark) } else { Marker::Quadrant })
            .background_color(theme.panel)
            .x_bounds([0.0, last as f64])
            .y_bounds([low.as_dollars(), high.as_dollars()])
            .paint(|context| trace(track, context));
        surface.put(canvas, plot);
    }
    draw_cursor(review.moment, last, plot, surface);
}

/// Gives each line's result at the cursor.
fn draw_legend(review: &Review, tracks: &[Track], area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let mut legend = Line::default();
    for track in tracks {
        let mark = if theme.has_colour() && theme.has_blocks() { '━' } else { track.mark };
        let name = shortened(track.name, area.width.saturating_sub(22).into());
        let net = track.nets[review.moment].signed_brief();
        legend.push_span(Span::styled(format!("  {mark} {name} {net}"), track.colour));
    }
    let title = Span::styled(format!("since {}", review.night.title), theme.muted);
    let room = area.width.saturating_sub(legend.width() as u16);
    surface.put(fit_line(room, [title.into(), Line::default()]), area);
    surface.put(legend.right_aligned(), area);
}

fn draw_axis(low: Money, high: Money, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let row_of = |amount: Money| {
        let share = (high - amount).as_dollars() / (high - low).as_dollars();
        row(area, ((share * f64::from(area.height)) as u16).min(area.height - 1))
    };
    for amount in [Money::ZERO, high, low] {
        let label = format!("{:>6} ", signed(amount, rounded));
        surface.put(Span::styled(label, theme.muted), row_of(amount));
    }
    let zero = skip_columns(row_of(Money::ZERO), LABEL_WIDTH);
    surface.put(Span::styled("┄".repeat(zero.width.into()), theme.faint), zero);
}

/// A click on any column takes the cursor there.
fn draw_cursor(moment: usize, last: usize, plot: Rect, surface: &mut Surface) {
    let steps = usize::from(plot.width - 1);
    for (index, column) in plot.columns().enumerate() {
        surface.on_click(
            column,
            Action::Review(ReviewAction::Seek((index * last + steps / 2) / steps)),
        );
        if index == (moment * steps + last / 2) / last {
            for position in column.positions() {
                let cell = surface.buffer[position].set_bg(surface.theme.raised);
                if matches!(cell.symbol(), " " | "┄") {
                    cell.set_char('│').set_fg(surface.theme.bright);
                }
            }
        }
    }
}

/// A long night is drawn in stretches, each through its highest and lowest result.
fn trace(track: &Track, context: &mut Context) {
    let length = track.nets.len().div_ceil(MAX_STRETCHES);
    let mut from = (0.0, 0.0);
    for (index, stretch) in track.nets.chunks(length).enumerate() {
        let x = (index * length) as f64;
        for net in
            [stretch.iter().min(), stretch.iter().max(), stretch.last()].into_iter().flatten()
        {
            context.draw(&canvas::Line::new(from.0, from.1, x, net.as_dollars(), track.colour));
            from = (x, net.as_dollars());
        }
    }
}
