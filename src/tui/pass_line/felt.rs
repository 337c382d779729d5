//! The felt of the pass-line game: the numbers, the dice and the line.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Position, Rect};
use ratatui::text::Line;

use self::Band::*;
use crate::app::Seat;
use crate::app::pass_line::PassLine;
use crate::app::table::Spot;
use crate::engine::{Bet, Call, Event, Money, Point, Roll};
use crate::tui::area::{Rows, middle_cell, middle_row};
use crate::tui::motion::Stage;
use crate::tui::surface::{RollPhase, Surface};
use crate::tui::theme::{Banner, BigText};
use crate::tui::widgets::chip::Disc;
use crate::tui::widgets::dice::{DieSize, draw_dice};
use crate::tui::widgets::felt::{Pile, draw_cloth, draw_outline, moves_the_puck};
use crate::tui::widgets::rolls::headline;

const RESTING: Roll = Roll::nth(15);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Band {
    Puck,
    Numbers,
    Throw,
    Call,
    PassLine,
    Apron,
}

#[rustfmt::skip]
const STEPS: &[&[(Band, u16)]] = &[
    &[(Numbers, 3), (Throw, 5), (Call, 1), (Band::PassLine, 3)],
    &[(Numbers, 2)],
    &[(Throw, 4)],
    &[(Band::PassLine, 2)],
    &[(Puck, 1)],
    &[(Throw, 2)],
    &[(Numbers, 1), (Puck, 1)],
    &[(Call, 1)],
    &[(Band::PassLine, 1)],
    &[(Throw, 4)],
    &[(Apron, 1)],
];

pub(super) fn draw(game: Option<&PassLine>, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let cloth = area.inner(Margin::new(if area.width > 60 { 2 } else { 1 }, 1));
    draw_cloth(cloth, area, theme, surface.buffer);
    let rows = Rows::share(
        cloth.inner(Margin::new(cloth.width / 24, 0)),
        STEPS,
        &[Throw, Numbers, Band::PassLine, Throw, Call],
        |_| true,
    );
    let mut stage = Stage {
        cloth,
        has_round_puck: rows.get(Puck).height >= 2 && theme.has_blocks(),
        ..Stage::default()
    };

    let chips = draw_pass_line(rows.get(Band::PassLine), game.is_some(), surface);
    let Some(game) = game else {
        let logo = Rect { height: rows.span(Puck, Numbers).height + 1, ..cloth };
        surface.put(Banner::spaced("CRAPS", theme.gold, theme), logo);
        let below = Rect { y: logo.bottom(), height: rows.span(Throw, Call).height - 1, ..cloth };
        draw_dice(RESTING, below, theme, surface.buffer);
        surface.drawn.stage = Some(stage);
        return;
    };
    let seat = &game.seat;
    draw_numbers(seat, &rows, &mut stage, surface);
    stage.landing = draw_throw(seat, rows.get(Throw), rows.get(Call), surface);
    // The stake lies off centre, to leave room for its winnings.
    let stake = Position { x: middle_cell(chips).x - Disc::COLUMNS / 2, ..middle_cell(chips) };
    stage.spots.insert(Spot::PASS, stake);
    stage.has_round_chips = Disc::fits(chips, theme);
    surface.put(pile(game, seat, surface), chips);
    surface.drawn.stage = Some(stage);
}

/// Returns the area for the chips.
fn draw_pass_line(area: Rect, has_chips: bool, surface: &mut Surface) -> Rect {
    draw_outline(area, surface.theme, surface.buffer);
    let inside = area.inner(Margin::new(1, 1));
    let chips_width = if has_chips { (inside.width / 4).max(17) } else { 0 };
    let [words, chips] = Layout::horizontal([Fill(1), Length(chips_width)]).areas(inside);
    surface.put(Banner::spaced("PASS LINE", surface.theme.bright, surface.theme), words);
    chips
}

fn draw_numbers(seat: &Seat, rows: &Rows<Band>, stage: &mut Stage, surface: &mut Surface) {
    let theme = surface.theme;
    let area = rows.get(Numbers);
    let pitch = (area.width - 1) / 6;
    let left = area.x + (area.width - 1 - 6 * pitch) / 2;
    let point = seat.table().point();
    let puck_row = area.y - u16::from(rows.has(Puck));
    let boxes = (0..6).map(|index| Rect { x: left + index * pitch, width: pitch + 1, ..area });
    for (number, outline) in Point::STANDARD.into_iter().zip(boxes) {
        draw_outline(outline, theme, surface.buffer);
        let mut inside = outline.inner(Margin::new(1, 1));
        // The widest numeral sets the size of all.
        let height =
            BigText::fitting("10", inside, theme.gold, theme).map_or(1, |big| big.height());
        inside = inside.centered_vertically(Length(height));
        let colour = if point == Some(number) { theme.gold } else { theme.felt_closed };
        surface.put(Banner::new(&number.to_string(), colour, theme), inside);
        stage.pucks.insert(Some(number), Position::new(outline.x + outline.width / 2, puck_row));
    }
    let throw = rows.get(Throw);
    let off = Position::new(throw.x + 3, throw.y + u16::from(stage.has_round_puck));
    stage.pucks.insert(None, off);

    let events = seat.last_rolled().map_or(&[][..], |rolled| &rolled.events);
    let is_moving =
        surface.roll_phase == RollPhase::Settling && events.last().is_some_and(moves_the_puck);
    if let Some(&place) = stage.pucks.get(&point).filter(|_| !is_moving) {
        Disc::puck(point.is_some(), theme).draw(place, stage.has_round_puck, surface.buffer);
    }
}

/// Returns the area where the dice lie.
fn draw_throw(seat: &Seat, area: Rect, call: Rect, surface: &mut Surface) -> Rect {
    let theme = surface.theme;
    let total_width = if area.height >= 13 { 22 } else { 11 }.min(area.width / 4);
    let room = Rect { width: area.width - total_width - 7, ..area };
    let dice_width = 2 * DieSize::for_pair_in(room, theme).columns;
    let widths = [Length(7), Length(dice_width), Length(total_width)];
    let [_, dice, total] = Layout::horizontal(widths).flex(Flex::Center).areas(area);
    if surface.roll_phase == RollPhase::Throwing {
        return dice;
    }
    let roll = seat.player.last_roll;
    draw_dice(roll.unwrap_or(RESTING), dice, theme, surface.buffer);
    if let Some(roll) = roll {
        let height = if total.width < 22 { 4 } else { 7 };
        let place = total.centered_vertically(Length(height));
        surface.put(Banner::new(&roll.total().to_string(), theme.bright, theme), place);
    }
    let line = match seat.last_rolled() {
        Some(rolled) => headline(rolled, seat.big_win, call.width, theme),
        None if roll.is_none() => Line::styled("Place your bet", theme.value()),
        None => Line::default(),
    };
    surface.put(line.centered(), middle_row(call));
    dice
}

fn pile<'a>(game: &PassLine, seat: &Seat, surface: &Surface<'a>) -> Pile<'a> {
    let decided = seat.last_rolled().filter(|_| game.has_dialog);
    let mut stakes: Vec<Money> = Vec::new();
    let mut net = Money::ZERO;
    match decided.and_then(|rolled| rolled.events.first()) {
        Some(_) if surface.roll_phase == RollPhase::Settling => {}
        Some(&Event::Won { stake, winnings, .. }) => stakes.extend([stake, winnings]),
        Some(lost) => net = lost.net(),
        None if seat.player.has_stake() => stakes.push(seat.table().stake(Bet::Pass)),
        None => stakes.extend(game.table_with_bet().map(|table| table.on_table())),
    }
    let theme = surface.theme;
    Pile { stakes, call: Call::Auto, net, ghost: None, theme }
}
