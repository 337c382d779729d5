//! A roll as a small story, played from the engine's events by the clock.
//!
//! The roll is settled and saved before the first frame. While the dice fly, the picture from
//! before it lies beneath them, so no screen has to remember how things were.

mod big_win;
mod chips;
mod flight;

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::theme::Theme;
use crate::app::ShownRoll;
use crate::app::table::Spot;
use crate::engine::{Bet, Point};

const FLIGHT: Duration = Duration::from_millis(480);
const SETTLING: Duration = Duration::from_millis(440);
const BIG_WIN: Duration = Duration::from_millis(1600);

/// Smooth enough, and few enough bytes for a slow link.
const FRAME: Duration = Duration::from_millis(40);
/// Confetti changes many cells, so it gets fewer frames.
const BIG_WIN_FRAME: Duration = Duration::from_millis(160);

/// Where the things that move lie on a screen.
#[derive(Clone, Debug, Default)]
pub(super) struct Stage {
    pub(super) cloth: Rect,
    /// Where the dice come to rest.
    pub(super) landing: Rect,
    /// The middle of each spot's chips.
    pub(super) spots: Vec<(Spot, Position)>,
    /// The middle of the puck, for each point and for none.
    pub(super) pucks: Vec<(Option<Point>, Position)>,
    pub(super) has_round_chips: bool,
    pub(super) has_round_puck: bool,
}

impl Stage {
    pub(super) fn puck_on(&self, point: Option<Point>) -> Option<Position> {
        self.pucks.iter().find(|(number, _)| *number == point).map(|&(_, position)| position)
    }

    fn chips_of(&self, bet: Bet) -> Option<Position> {
        self.spots.iter().find(|(spot, _)| *spot == Spot::of(bet)).map(|&(_, position)| position)
    }
}

/// How far the story is, as a share of its current part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    Flight(f32),
    Settling(f32),
    BigWin(f32),
}

pub(super) struct Motion {
    throw: ShownRoll,
    started: Instant,
    /// The screen before the roll, without its dice.
    pub(super) backdrop: Buffer,
    pub(super) stage: Stage,
}

impl Motion {
    pub(super) fn new(throw: ShownRoll, backdrop: Buffer, stage: Stage, now: Instant) -> Self {
        Self { throw, started: now, backdrop, stage }
    }

    /// `None` once it is over.
    pub(super) fn part(&self, now: Instant) -> Option<Part> {
        let time = now.saturating_duration_since(self.started);
        if time < FLIGHT {
            Some(Part::Flight(time.div_duration_f32(FLIGHT)))
        } else if time < FLIGHT + SETTLING {
            Some(Part::Settling((time - FLIGHT).div_duration_f32(SETTLING)))
        } else if self.throw.big_win.is_some() && time < FLIGHT + SETTLING + BIG_WIN {
            Some(Part::BigWin((time - FLIGHT - SETTLING).div_duration_f32(BIG_WIN)))
        } else {
            None
        }
    }

    pub(super) fn frame_time(&self, now: Instant) -> Duration {
        if matches!(self.part(now), Some(Part::BigWin(_))) { BIG_WIN_FRAME } else { FRAME }
    }

    /// Draws what moves, over a frame that was drawn for this part.
    pub(super) fn draw(&self, part: Part, theme: &Theme, buffer: &mut Buffer) {
        let Self { throw, stage, .. } = self;
        match (part, throw.big_win) {
            (Part::Flight(share), _) => {
                flight::draw(throw.rolled.roll, share, stage, theme, buffer)
            }
            (Part::Settling(share), _) => {
                flight::draw(throw.rolled.roll, 1.0, stage, theme, buffer);
                chips::draw(throw, share, stage, theme, buffer);
            }
            (Part::BigWin(share), Some(big_win)) => {
                big_win::draw(big_win, share, stage.cloth, theme, buffer);
            }
            (Part::BigWin(_), None) => {}
        }
    }
}

/// How far through the stretch from `start` to `end` a share is, from 0 to 1.
fn within(share: f32, start: f32, end: f32) -> f32 {
    ((share - start) / (end - start)).clamp(0.0, 1.0)
}

/// Quick at first, and slowing to a stop.
fn eased(share: f32) -> f32 {
    1.0 - (1.0 - share) * (1.0 - share)
}
