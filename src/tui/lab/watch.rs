//! A trial on the felt.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use crate::app::lab::{Luck, Watching};
use crate::engine::Money;
use crate::text::{counted, grouped};
use crate::tui::fit::fit_text;
use crate::tui::surface::{Status, Surface};
use crate::tui::table::{Comment, Commentary, Guide, draw_guided};
use crate::tui::widgets::chart::AreaChart;
use crate::tui::widgets::panel::panel;

const CHART_WIDTH: u16 = 28;

const MIN_WIDTH_FOR_CHART: u16 = 92;

pub(super) fn draw(watching: &Watching, body: Rect, surface: &mut Surface) -> Status {
    let theme = surface.theme;
    let replay = &watching.replay;
    let mut room = draw_guided(&replay.at, Guide::default(), body, surface);
    if room.width >= MIN_WIDTH_FOR_CHART {
        let width = CHART_WIDTH.max(room.width / 6).min(room.width - 64);
        let [rest, chart] = Layout::horizontal([Fill(1), Length(width)]).spacing(1).areas(room);
        let inside = panel("The evening so far", chart, theme, surface.buffer);
        let samples = &replay.nets;
        surface.put(AreaChart { samples, is_net: true, min_span: Money::ZERO, theme }, inside);
        room = rest;
    }

    let mut comments = Comment::of_moves(&replay.moves, theme);
    if replay.is_over {
        let net = replay.at.seat.player.profit();
        let rolls = counted(replay.rolls() as u64, "roll");
        let words = format!("Net {net:+} after {rolls}");
        comments = vec![Comment::plain(words, theme.of_net(net))];
    }
    if let Some(error) = replay.playback.error() {
        comments.insert(0, Comment::of_error(error, theme));
    } else if let Some(ending) = replay.ending {
        comments
            .insert(0, Comment::plain(format!("Betting stops: {}", ending.reason()), theme.gold));
    }
    let (evening, about) = match watching.luck {
        Luck::Unlucky => ("an unlucky evening", "1 evening in 20 ends worse"),
        Luck::Typical => ("a typical evening", "Half of all evenings end worse"),
        Luck::Lucky => ("a lucky evening", "1 evening in 20 ends better"),
    };
    let pace = if replay.is_over {
        "over".to_owned()
    } else if watching.is_playing {
        format!("▶ {}x", watching.speed())
    } else {
        format!("paused, {}x", watching.speed())
    };
    let roll = format!("roll {}", grouped(replay.rolls() as u64));
    let limit = watching.experiment.scenario.rolls.unwrap_or(0);
    // The bets that are up at the limit are played out.
    let of_limit = match (replay.rolls() as u64).saturating_sub(limit) {
        0 => format!("{roll} of {}", grouped(limit)),
        extra => format!("roll {} and {extra} to settle", grouped(limit)),
    };
    let commentary = Commentary {
        title: format!("{}: {evening}", watching.experiment.label),
        states: vec![format!("{of_limit}, {pace}"), format!("{roll}, {pace}"), pace],
        comments,
        strategy: &watching.experiment.strategy,
        text: &watching.text,
        counters: &replay.counters,
    };
    commentary.draw(&replay.at, room, surface);

    let trace = format!("--seed {} --trace {}", watching.seed, watching.trial());
    let counters = commentary.counter_words();
    let counters = if counters.is_empty() { counters } else { format!(" Now {counters}.") };
    let wordings = [
        format!("{about}. `craps simulate` prints it with these settings and {trace}.{counters}"),
        format!("{about}.{counters}"),
    ];
    Span::raw(fit_text(body.width - 2, &wordings))
}
