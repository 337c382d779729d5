//! The review's words and figures.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::Action;
use crate::app::review::{Review, ReviewAction};
use crate::app::table::Spot;
use crate::engine::Money;
use crate::learn::night::Night;
use crate::text::{counted, grouped, shortened};
use crate::tui::area::{skip_columns, skip_rows, title_row};
use crate::tui::fit::{fit_signed, wrapped, wrapped_to_fit};
use crate::tui::surface::Surface;
use crate::tui::widgets::panel::panel;

const AMOUNT_WIDTH: u16 = 12;

/// The rows add up to the result.
pub(super) fn draw_result(night: &Night, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let inside = panel("The result", area, theme, surface.buffer);
    put_total(night.net(), inside, surface);
    let luck = if night.has_chosen_dice { "The chosen dice" } else { "Luck" };
    let mut parts = vec![("Cost of the bets", -night.cost), (luck, night.luck())];
    if !night.undecided.is_zero() {
        parts.push(("Open bets", night.undecided));
    }
    for ((label, amount), place) in parts.into_iter().zip(inside.rows()) {
        surface.put(Span::styled(label, theme.text), place);
        put_right(
            Span::styled(fit_signed(AMOUNT_WIDTH, amount), theme.of_net(amount)),
            place,
            surface,
        );
    }
}

pub(super) fn draw_costly_moves(night: &Night, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let inside = panel("Costliest moves", area, theme, surface.buffer);
    if night.costly_moves.is_empty() {
        let text = "The coach knows no cheaper way to make any of your bets.";
        return surface.put_lines(wrapped(text, inside.width, theme.text), inside);
    }
    put_right(
        Span::styled(" their cost on average, won or lost", theme.muted),
        title_row(inside),
        surface,
    );
    let mut rest = inside;
    for (index, costly) in night.costly_moves.iter().enumerate() {
        let name = shortened(&costly.name, (inside.width - AMOUNT_WIDTH - 3).into());
        let key = Span::styled(format!("{} ", index + 1), theme.title());
        surface.put(Line::from(vec![key, Span::styled(name, theme.value())]), rest);
        put_right(Span::styled(fit_signed(AMOUNT_WIDTH, -costly.cost), theme.lost), rest, surface);
        // Each later move keeps two rows.
        let later = 2 * (night.costly_moves.len() - index - 1) as u16;
        let under = Rect { height: rest.height - later, ..rest };
        let under = skip_columns(skip_rows(under, 1), 2);
        let lines = wrapped_to_fit(&costly.cure, under, theme.text);
        let height = 1 + lines.len() as u16;
        surface.put_lines(lines, under);
        surface.on_click(Rect { height, ..rest }, Action::Review(ReviewAction::Jump(index)));
        rest = skip_rows(rest, height + u16::from(inside.height > 10));
    }
}

pub(super) fn draw_other_way(review: &Review, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let inside = panel("Another way", area, theme, surface.buffer);
    surface.on_click(area, Action::Review(ReviewAction::PickStrategy));
    let Some(rival) = &review.rival else {
        let text = "What would a strategy have done on these dice? Press s to see.";
        return surface.put_lines(wrapped(text, inside.width, theme.text), inside);
    };
    put_total(rival.nets[review.night.rolls.len()], inside, surface);
    let name = format!("{}, {} units", rival.source.name, rival.scenario.unit.brief());
    surface.put(Span::styled(name, theme.value()), inside);
    let text =
        "One night is mostly luck, and proves nothing. Press l for the long run, in the Lab.";
    let under = skip_rows(inside, 1);
    surface.put_lines(wrapped_to_fit(text, under, theme.text), under);
}

/// Says what the roll at the cursor did, and what the player did next.
pub(super) fn draw_moment(review: &Review, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let title = format!("Roll {}", grouped(review.moment as u64));
    let title = if review.moment == 0 { "Before the first roll" } else { &title };
    let inside = panel(title, area, theme, surface.buffer);
    let cash = format!("Cash {}", review.at.seat.table().cash());
    put_right(Span::styled(cash, theme.muted), title_row(inside), surface);
    let mut text = review.moves.as_ref().map_or(String::new(), |moves| format!("Next: {moves}\n"));
    for costly in review.night.costly_moves.iter().filter(|costly| costly.rolls == review.moment) {
        if Spot::of(costly.bet.spot()) == review.at.selected {
            text += &format!("{}. {}", costly.bet.label(), costly.cure);
        }
    }
    let room = Rect { height: inside.height - u16::from(review.moment > 0), ..inside };
    let lines = wrapped_to_fit(text.trim_end(), room, theme.value());
    let height = if text.is_empty() { 0 } else { lines.len() as u16 };
    let log = Rect { height: inside.height - height, ..inside };
    surface.put_log(&review.at.seat.log, log);
    surface.put_lines(lines, skip_rows(inside, if review.moment > 0 { log.height } else { 0 }));
}

pub(super) fn position(review: &Review) -> String {
    let night = &review.night;
    let hand = night.new_hands.partition_point(|&start| start < review.moment) + 1;
    let (moment, rolls) =
        (grouped(review.moment as u64), counted(night.rolls.len() as u64, "roll"));
    format!("After {moment} of {rolls}, in hand {}", grouped(hand as u64))
}

fn put_total(net: Money, inside: Rect, surface: &mut Surface) {
    let style = surface.theme.bold(surface.theme.of_net(net));
    put_right(Span::styled(fit_signed(AMOUNT_WIDTH, net), style), title_row(inside), surface);
}

fn put_right(text: Span, area: Rect, surface: &mut Surface) {
    surface.put(Line::from(text).right_aligned(), area);
}
