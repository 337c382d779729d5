//! The dice fly across the felt, bounce off the far wall and settle.

use std::f32::consts::PI;

use ratatui::buffer::Buffer;

use super::{Stage, eased, within};
use crate::engine::Roll;
use crate::tui::theme::Theme;
use crate::tui::theme::paint::Dot;
use crate::tui::widgets::dice::{Dice, DieSize, DieSprite};

/// The share of the flight at which each die hits the wall.
const HITS: [f32; 2] = [0.46, 0.36];

/// From here on a die shows the face that it ends on.
const LAST_TURN: f32 = 0.8;

/// Fixed, so that the game's own dice are never touched.
const TUMBLING_FACES: [u8; 7] = [5, 2, 6, 3, 1, 4, 2];

pub(super) fn draw(roll: Roll, share: f32, stage: &Stage, theme: &Theme, buffer: &mut Buffer) {
    let cloth = stage.cloth;
    let size = DieSize::for_pair_in(stage.landing, theme);
    let half_columns = size.columns / 2;
    let half_rows = size.rows / 2;
    let faces: [u8; 2] = roll.faces().into();
    let rests = Dice::centres(stage.landing, size);
    for index in 0..2 {
        let apart = index as u16;
        let hand_row = cloth.bottom().saturating_sub(half_rows + 2);
        let hand = Dot::middle_of_cell(cloth.x + half_columns + apart * size.columns, hand_row);
        let wall_row = (cloth.y + half_rows + 1 + (1 - apart) * size.rows).min(hand_row);
        let wall = Dot::middle_of_cell(cloth.right() - half_columns - 1, wall_row);

        let hit = HITS[index];
        let back = eased(within(share, hit, 1.0));
        let centre = hand.toward(wall, within(share, 0.0, hit)).toward(rests[index], back);
        let hop = if share < hit {
            2.0 * (share / hit * PI).sin()
        } else {
            (back * 2.0 * PI).sin().abs() * (1.0 - back)
        };
        let turns = (share * 12.0) as usize + 3 * index + usize::from(roll.total());
        let face = if share < LAST_TURN { TUMBLING_FACES[turns % 7] } else { faces[index] };
        let spin = if index == 0 { 7.0 } else { -9.0 };
        let angle = spin * (1.0 - eased(within(share, 0.0, 0.95)));
        DieSprite { face, centre, size, angle, height: hop.max(0.0) }.draw(buffer, theme);
    }
}
