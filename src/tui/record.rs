//! The record shows results over time, personal bests, cost and luck, the dice and the sittings.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Row, Table, Widget};

use super::area::{row, title_row};
use super::fit::{fit_amount, fit_signed, wrapped};
use super::keys::{Binding, Key, READING, bind};
use super::learn::SittingReview;
use super::surface::{Status, Surface};
use super::theme::Theme;
use super::view::View;
use super::widgets::chart::{AreaChart, draw_bar};
use super::widgets::panel::panel;
use crate::app::{Action, App, Destination};
use crate::engine::{BetKind, ExpectedValues, Money, Roll};
use crate::learn::sevens::{ratio, rolls_needed, verdict};
use crate::player::{BetResults, DiceOrigin, Player, Record};
use crate::text::{counted, grouped, local_time};

/// From this width two tables stand side by side.
const WIDE: u16 = 116;
const BESTS_WIDTH: u16 = 30;
const MIN_CHART_HEIGHT: u16 = 9;

const KEYS: &[Binding] = &[
    READING[0],
    bind("v", "review a night", "", &[(Key::Char('v'), Action::Go(Destination::Review))]),
    READING[1],
    READING[2],
];

pub(super) struct RecordPage;

impl View for RecordPage {
    fn draw(&self, app: &App, body: Rect, surface: &mut Surface) -> Status {
        let Some(seat) = app.seat() else {
            return Status::default();
        };
        let theme = surface.theme;
        let player = &seat.player.with_free_bets_down(&seat.expected_values, app.context.dice);
        let review = seat.review(app.context.dice);
        let review = SittingReview::new(&review, body.width, theme);
        let is_fair = app.context.dice == DiceOrigin::Fair;
        let open = if is_fair { open_bets(player, &seat.expected_values) } else { Vec::new() };
        let record = &player.record;
        let areas = Areas::new(record, review.height(), body);
        surface.put_page(areas.height, body, |page| {
            draw_results(record, areas.chart, theme, page);
            draw_bests(record, areas.bests, theme, page);
            review.render(areas.review, page);
            draw_bets(record, &open, areas.bets, theme, page);
            draw_dice(record, areas.dice, theme, page);
            draw_own_dice(record, areas.own_dice, theme, page);
            draw_sittings(player, areas.sittings, theme, page);
            draw_old_balances(record, areas.old_balances, theme, page);
        })
    }

    fn keys(&self) -> &'static [Binding] {
        KEYS
    }
}

struct Areas {
    chart: Rect,
    bests: Rect,
    review: Rect,
    bets: Rect,
    dice: Rect,
    own_dice: Rect,
    sittings: Rect,
    old_balances: Rect,
    height: u16,
}

impl Areas {
    /// The charts grow only into rows that nothing else needs.
    fn new(record: &Record, review_height: u16, body: Rect) -> Self {
        let needed = Self::with_spare(record, review_height, body, 0).height;
        Self::with_spare(record, review_height, body, body.height.saturating_sub(needed))
    }

    fn with_spare(record: &Record, review_height: u16, body: Rect, spare: u16) -> Self {
        let note_height = if record.chosen_rolls > 0 { 2 } else { 0 };
        let bets_height = record.bets.len() as u16 + 4 + note_height;
        let old_height = if record.old_balances.is_some() { 8 } else { 0 };
        let dice_height = MIN_CHART_HEIGHT + spare / 2;

        // Each panel goes under the last, with a free row between.
        let mut y = 0;
        let mut next = |height: u16| {
            let area = Rect::new(0, y, body.width, height);
            if height > 0 {
                y = area.bottom() + 1;
            }
            area
        };
        let split =
            |area, right| Layout::horizontal([Fill(1), Length(right)]).spacing(1).areas(area);
        let top = next(MIN_CHART_HEIGHT + spare.div_ceil(2));
        let [chart, bests] = split(top, BESTS_WIDTH.max(body.width / 4));
        let review = next(review_height);
        let own_dice = next(if record.own_dice.rolls > 0 { 3 } else { 0 });
        let [bets, dice] = if body.width >= WIDE {
            split(next(bets_height.max(dice_height)), body.width * 2 / 5)
        } else {
            [next(bets_height), next(dice_height)]
        };
        let sittings = next(record.sittings.len() as u16 + 3);
        let old_balances = next(old_height);
        let height = y - 1;
        Self { chart, bests, review, bets, dice, own_dice, sittings, old_balances, height }
    }
}

/// Only a save of the first format has these.
fn draw_old_balances(record: &Record, area: Rect, theme: &Theme, page: &mut Buffer) {
    if let Some(balances) = &record.old_balances {
        let inside = panel("Earlier balances, with new money in them", area, theme, page);
        let samples = balances.samples();
        AreaChart { samples, is_net: false, min_span: Money::ZERO, theme }.render(inside, page);
    }
}

/// The cost of a bet that is up is booked already, so leaving its value out would read as luck.
fn open_bets(player: &Player, expected: &ExpectedValues) -> Vec<(BetKind, Money)> {
    let value = |bet| expected.expected_value(&player.table, bet).to_money();
    player.table.bets().map(|(bet, _)| (bet.kind(), value(bet))).collect()
}

fn net(amount: Money, width: u16, theme: &Theme) -> Line<'static> {
    Line::from(Span::styled(fit_signed(width, amount), theme.of_net(amount))).right_aligned()
}

fn figure(text: String) -> Line<'static> {
    Line::raw(text).right_aligned()
}

fn header<const N: usize>(first: &str, others: [&str; N], theme: &Theme) -> Row<'static> {
    let others = others.map(|title| figure(title.to_owned()));
    Row::new([Line::raw(first.to_owned())].into_iter().chain(others)).style(theme.muted)
}

fn draw_results(record: &Record, area: Rect, theme: &Theme, page: &mut Buffer) {
    let inside = panel("Won and lost", area, theme, page);
    let total = record.all_bets().net;
    net(total, 20, theme).bold().render(title_row(inside), page);
    let samples = record.net_history.up_to(total);
    if samples.len() > 1 {
        let chart = inside.inner(Margin::new(0, u16::from(inside.height > 9)));
        AreaChart { samples: &samples, is_net: true, min_span: Money::ZERO, theme }
            .render(chart, page);
    } else {
        let text = "\nYour results on fair dice will be charted here.";
        Paragraph::new(wrapped(text, inside.width, theme.muted)).render(inside, page);
    }
}

fn draw_bests(record: &Record, area: Rect, theme: &Theme, page: &mut Buffer) {
    let inside = panel("Personal bests", area, theme, page);
    let room = inside.width - 15;
    let best_hand = match record.best_hand {
        Money::ZERO => "none yet".to_owned(),
        net => fit_signed(room, net),
    };
    let bests = [
        ("Longest hand", counted(record.longest_hand, "roll"), theme.title()),
        ("Best hand", best_hand, theme.title()),
        ("Biggest win", fit_amount(room, record.biggest_win), theme.title()),
        ("Longest streak", counted(record.longest_streak, "win"), theme.title()),
        ("", String::new(), Style::new()),
        ("Biggest loss", fit_amount(room, record.biggest_loss), theme.value()),
        ("Games", grouped(record.games), theme.value()),
        ("Rolls", grouped(record.rolls() + record.chosen_rolls), theme.value()),
    ];
    for ((label, value, style), place) in bests.into_iter().zip(inside.rows()) {
        Span::styled(label, theme.muted).render(place, page);
        Line::from(Span::styled(value, style)).right_aligned().render(place, page);
    }
}

/// The edge predicts what the choice of bets costs. The rest is luck.
fn draw_bets(
    record: &Record,
    open: &[(BetKind, Money)],
    area: Rect,
    theme: &Theme,
    page: &mut Buffer,
) {
    let inside = panel("Cost and luck, in all sittings", area, theme, page);
    let width = ((inside.width - 18) / 4).min(20);
    let cells = |name: &str, results: BetResults| {
        Row::new([
            Line::raw(name.to_owned()),
            figure(fit_amount(width, results.risked)),
            net(results.net, width, theme),
            net(results.expected(), width, theme),
            net(results.luck(), width, theme),
        ])
    };
    let mut kinds = record.bets.clone();
    for &(kind, value) in open {
        kinds.entry(kind).and_modify(|sums| sums.net += value);
    }
    let mut rows: Vec<_> = kinds.iter().map(|(kind, sums)| cells(kind.label(), *sums)).collect();
    rows.push(cells("All bets", kinds.into_values().sum()).style(theme.value()));
    let used = rows.len() as u16 + 2;
    let titles = header("Kind of bet", ["Amount bet", "Result", "Edge predicts", "Luck"], theme);
    let widths = [Fill(1), Length(width), Length(width), Length(width.max(14)), Length(width)];
    Table::new(rows, widths).header(titles).render(inside, page);
    if !open.is_empty() {
        let note = "Bets that are up count at what they are now worth.";
        Span::styled(note, theme.muted).render(row(inside, used - 1), page);
    }
    if record.chosen_rolls > 0 {
        let rolls = counted(record.chosen_rolls, "roll");
        let net = fit_signed(20, record.chosen_net);
        let note = format!("Left out: {rolls} of chosen or own dice, for {net}.");
        Span::styled(note, theme.muted).render(row(inside, used), page);
    }
}

fn draw_dice(record: &Record, area: Rect, theme: &Theme, page: &mut Buffer) {
    let inside = panel("The dice", area, theme, page);
    let legend = [
        ("█", theme.won_fill),
        (" rolled ", theme.muted),
        ("█", theme.faint),
        (" expected", theme.muted),
    ];
    let legend = Line::from_iter(legend.map(|(text, colour)| Span::styled(text, colour)));
    legend.right_aligned().render(title_row(inside), page);

    let rolls = record.rolls().max(1) as f64;
    let expected = |total| rolls * Roll::making(total).count() as f64 / Roll::COUNT as f64;
    let most = record.totals.iter().map(|&count| count as f64).fold(expected(7), f64::max);
    let height = inside.height - 2;
    let eighths = |count: f64| (count / most * f64::from(8 * height)).ceil() as u32;
    let pitch = inside.width / 11;
    let lefts = (inside.x + inside.width % 11 / 2..).step_by(pitch.into());
    for ((total, count), x) in (2..=12).zip(record.totals).zip(lefts) {
        let column = Rect { x, width: pitch - 1, ..inside };
        let expected_width = column.width.div_ceil(3).min(column.width / 2);
        let rolled = Rect { width: column.width - expected_width, height, ..column };
        let beside = Rect { x: rolled.right(), width: expected_width, ..rolled };
        let colour = if total == 7 { theme.lost_fill } else { theme.won_fill };
        draw_bar(page, rolled, eighths(count as f64), colour);
        draw_bar(page, beside, eighths(expected(total)), theme.faint);
        let label = Line::from(Span::styled(total.to_string(), theme.muted));
        label.centered().render(row(column, height), page);
        let share = count as f64 * 100.0 / rolls;
        let text = if rolls >= 5000.0 { format!("{share:.0}%") } else { format!("×{count}") };
        Line::styled(text, theme.text).centered().render(row(column, height + 1), page);
    }
}

fn draw_own_dice(record: &Record, area: Rect, theme: &Theme, page: &mut Buffer) {
    let sevens = record.own_dice;
    if sevens.rolls > 0 {
        let inside = panel("Your own dice", area, theme, page);
        let text = format!("{}. {}.\n{}.", verdict(sevens), ratio(sevens), rolls_needed(sevens));
        Paragraph::new(text).style(theme.text).render(inside, page);
    }
}

fn draw_sittings(player: &Player, area: Rect, theme: &Theme, page: &mut Buffer) {
    let title = format!("Sittings ({})", grouped(player.record.closed_sittings + 1));
    let inside = panel(&title, area, theme, page);
    let width = ((inside.width - 36) / 3).min(24);
    let current = player.sitting.summary(player.balance());
    let newest_first = [&current].into_iter().chain(player.record.sittings.iter().rev());
    let rows = newest_first.map(|sitting| {
        let dice = match (sitting.on_chosen_dice, sitting.on_own_dice) {
            (true, _) => " chosen",
            (_, true) => " own",
            _ => "",
        };
        Row::new([
            Line::raw(local_time(sitting.started) + dice),
            figure(fit_amount(width, sitting.money_in())),
            figure(fit_amount(width, sitting.closing)),
            net(sitting.profit(), width, theme),
            figure(grouped(sitting.games)),
        ])
    });
    let titles = header("Started", ["Money in", "Balance", "Profit", "Games"], theme);
    let widths = [Fill(1), Length(width), Length(width), Length(width), Length(8)];
    Table::new(rows, widths).header(titles).render(inside, page);
}
