//! Losers are swept away, winners are paid, come bets travel and the puck moves.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::{Stage, eased, within};
use crate::app::ShownRoll;
use crate::engine::Event;
use crate::tui::theme::Theme;
use crate::tui::theme::paint::Dot;
use crate::tui::widgets::chip::Disc;

pub(super) fn draw(
    throw: &ShownRoll,
    share: f32,
    stage: &Stage,
    theme: &Theme,
    buffer: &mut Buffer,
) {
    let sweeping = within(share, 0.1, 0.55);
    let paying = eased(within(share, 0.25, 0.85));
    let moving = eased(within(share, 0.35, 1.0));
    let dealer = Position::new(stage.cloth.x + stage.cloth.width / 2, stage.cloth.y + 1);
    let at = |bet| stage.chips_of(bet).unwrap_or(dealer);
    let mut chip = |amount, position| {
        Disc::chip(amount, theme).draw(position, stage.has_round_chips, buffer);
    };
    let mut new_point = None;
    for &event in &throw.rolled.events {
        match event {
            Event::Lost { bet, stake, .. } if sweeping < 1.0 => {
                chip(stake, between(at(bet), dealer, sweeping * sweeping));
            }
            Event::Won { bet, stake, winnings } => {
                if event.removed().is_some() {
                    chip(stake, at(bet));
                }
                let beside = Position { x: at(bet).x + Disc::COLUMNS, ..at(bet) };
                let beside = Position { x: beside.x.min(stage.cloth.right() - 4), ..beside };
                if paying > 0.0 {
                    chip(winnings, between(dealer, beside, paying));
                }
            }
            Event::Travelled { to, stake } => chip(stake, between(at(to.origin()), at(to), moving)),
            Event::PointSet(point) => new_point = Some(Some(point)),
            Event::PointMade(_) | Event::SevenOut => new_point = Some(None),
            _ => {}
        }
    }
    if let Some(after) = new_point {
        let place = |point| stage.puck_on(point).unwrap_or(dealer);
        let shown = if moving < 0.5 { throw.point_before } else { after };
        let position = between(place(throw.point_before), place(after), moving);
        Disc::puck(shown.is_some(), theme).draw(position, stage.has_round_puck, buffer);
    }
}

fn between(from: Position, to: Position, share: f32) -> Position {
    let from = Dot::middle_of_cell(from.x, from.y);
    from.toward(Dot::middle_of_cell(to.x, to.y), share).cell().into()
}
