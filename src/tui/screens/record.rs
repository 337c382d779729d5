//! The player's record.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::page::headed;
use crate::engine::{Money, Roll};
use crate::player::{Player, Record};
use crate::tui::canvas::wrapped;
use crate::tui::theme::Theme;
use crate::tui::widgets::amounts::{ANY_LENGTH, signed};
use crate::tui::widgets::chart;
use crate::words::{columns, counted, grouped, local_time};

type Write = fn(Money) -> String;

pub(super) fn lines(player: &Player, room: Size, theme: &Theme) -> Vec<Line<'static>> {
    let record = &player.record;
    let title = format!("Balance over time, now {}", player.balance());
    let samples = record.history.up_to(player.balance());
    let chart = chart::lines(&samples, room.width, room.height / 4, theme);
    // Amounts are exact wherever their table has the room.
    let fitted = |rows: &dyn Fn(Write) -> Vec<Vec<String>>| {
        let [exact, brief, rounded] = ANY_LENGTH.map(|write| columns(&rows(write), 1));
        let fits = |lines: &Vec<String>| lines.iter().all(|line| line.width() <= room.width.into());
        headed([exact, brief].into_iter().find(fits).unwrap_or(rounded), theme.title)
    };
    let sections = [
        [
            vec![Span::styled(title, theme.title).into()],
            chart,
            wrapped(&highlights(record), room.width, theme.label),
        ]
        .concat(),
        fitted(&|write| bets(record, write)),
        headed(columns(&totals(record), 1), theme.title),
        fitted(&|write| sittings(player, write)),
    ];
    sections.join(&Line::default())
}

fn highlights(record: &Record) -> String {
    format!(
        "{} and {}. Longest hand {}, longest streak {}.\nBiggest win {}, biggest loss {}.",
        counted(record.games, "game"),
        counted(record.rolls(), "roll"),
        counted(record.longest_hand, "roll"),
        counted(record.longest_streak, "win"),
        record.biggest_win,
        record.biggest_loss,
    )
}

/// The edge predicts what the choice of bets costs. The rest is luck.
fn bets(record: &Record, write: Write) -> Vec<Vec<String>> {
    let row = |name: &str, risked, net, predicted| {
        vec![
            name.to_owned(),
            write(risked),
            signed(net, write),
            signed(predicted, write),
            signed(net - predicted, write),
        ]
    };
    let mut rows = vec![
        ["Kind of bet", "Amount bet", "Result", "Edge predicts", "Luck"]
            .map(str::to_owned)
            .to_vec(),
    ];
    let mut all = (Money::ZERO, Money::ZERO, Money::ZERO);
    for (kind, results) in &record.bets {
        let predicted = Money::nearest(results.predicted.as_dollars());
        rows.push(row(kind.label(), results.risked, results.net, predicted));
        all = (all.0 + results.risked, all.1 + results.net, all.2 + predicted);
    }
    rows.extend((record.bets.len() != 1).then(|| row("All bets", all.0, all.1, all.2)));
    rows
}

fn totals(record: &Record) -> Vec<Vec<String>> {
    let rolls = record.rolls() as f64;
    let count = |count: f64| match count {
        _ if rolls >= 50_000.0 => format!("{:.1}", count * 100.0 / rolls),
        _ if rolls < 300.0 && count.fract() != 0.0 => format!("{count:.1}"),
        _ => format!("{count:.0}"),
    };
    let row = |name: &str, cell: &dyn Fn(u8) -> String| {
        [name.to_owned()].into_iter().chain((2..=12).map(cell)).collect()
    };
    vec![
        row(if rolls >= 50_000.0 { "Total, %" } else { "Total" }, &|total| format!("{total:3}")),
        row("Rolled", &|total| count(record.totals[usize::from(total) - 2] as f64)),
        row("Expected", &|total| {
            count(rolls * Roll::making(total).count() as f64 / Roll::COUNT as f64)
        }),
    ]
}

fn sittings(player: &Player, write: Write) -> Vec<Vec<String>> {
    let current = player.sitting.summary(player.balance());
    let title = format!("Sittings ({})", grouped(player.record.closed_sittings + 1));
    let header = [&title, "Bankroll", "Balance", "Change", "Games"].map(str::to_owned).to_vec();
    let rows = [&current].into_iter().chain(player.record.sittings.iter().rev()).map(|it| {
        vec![
            local_time(it.started),
            write(it.bankroll),
            write(it.closing),
            signed(it.closing - it.bankroll, write),
            grouped(it.games),
        ]
    });
    [header].into_iter().chain(rows).collect()
}
