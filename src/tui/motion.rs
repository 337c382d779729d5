//! A roll is animated from the engine's events, by the clock.
//!
//! The roll is settled and saved before the first frame. While the dice fly, the picture from
//! before it lies beneath them, so no screen has to remember how things were.

use std::collections::HashMap;
use std::f32::consts::PI;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::area::row;
use super::theme::paint::Dot;
use super::theme::{Banner, BigText, Theme};
use super::widgets::chip::Disc;
use super::widgets::dice::{DieSize, DieSprite, resting_places};
use super::widgets::panel::boxed;
use crate::app::ShownRoll;
use crate::app::table::Spot;
use crate::describe::roll;
use crate::engine::{Event, Point, Roll};
use crate::player::BigWin;

const FLIGHT: Duration = Duration::from_millis(480);
const SETTLING: Duration = Duration::from_millis(440);
const BIG_WIN: Duration = Duration::from_millis(1600);

/// This is smooth, and still writes few enough bytes for a slow link.
const FRAME: Duration = Duration::from_millis(40);
/// Confetti changes many cells, so it gets fewer frames.
const BIG_WIN_FRAME: Duration = Duration::from_millis(160);

/// Each die hits the wall this far through the flight.
const HITS: [f32; 2] = [0.46, 0.36];

/// From here on a die shows the face that it ends on.
const LAST_TURN: f32 = 0.8;

/// These are fixed, so that the animation never uses up the game's dice.
const TUMBLING_FACES: [u8; 7] = [5, 2, 6, 3, 1, 4, 2];

const CONFETTI: u16 = 20;

/// A roll with more events moves its chips as tags, which cost far fewer bytes.
const MAX_ROUND_CHIPS: usize = 4;

/// A screen fills this in as it draws, to say where the moving things lie.
#[derive(Clone, Debug, Default)]
pub(super) struct Stage {
    pub(super) cloth: Rect,
    pub(super) landing: Rect,
    /// Each position is the middle of a spot's chips.
    pub(super) spots: HashMap<Spot, Position>,
    /// Each position is the middle of the puck, on a point or off.
    pub(super) pucks: HashMap<Option<Point>, Position>,
    pub(super) has_round_chips: bool,
    pub(super) has_round_puck: bool,
}

/// Each part holds how far it has got, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    Flight(f32),
    Settling(f32),
    BigWin(f32),
}

pub(super) struct Motion {
    pub(super) shown: ShownRoll,
    pub(super) started: Instant,
    /// This is the screen before the roll, without its dice.
    pub(super) backdrop: Buffer,
    pub(super) stage: Stage,
}

impl Motion {
    pub(super) fn part(&self, now: Instant) -> Option<Part> {
        let time = now.saturating_duration_since(self.started);
        if time < FLIGHT {
            Some(Part::Flight(time.div_duration_f32(FLIGHT)))
        } else if time < FLIGHT + SETTLING {
            Some(Part::Settling((time - FLIGHT).div_duration_f32(SETTLING)))
        } else if self.shown.big_win.is_some() && time < FLIGHT + SETTLING + BIG_WIN {
            Some(Part::BigWin((time - FLIGHT - SETTLING).div_duration_f32(BIG_WIN)))
        } else {
            None
        }
    }

    pub(super) fn frame_time(&self, now: Instant) -> Duration {
        if matches!(self.part(now), Some(Part::BigWin(_))) { BIG_WIN_FRAME } else { FRAME }
    }

    pub(super) fn draw(&self, part: Part, theme: &Theme, buffer: &mut Buffer) {
        let Self { shown, stage, .. } = self;
        match (part, shown.big_win) {
            (Part::Flight(share), _) => draw_flight(shown.rolled.roll, share, stage, theme, buffer),
            (Part::Settling(share), _) => {
                draw_flight(shown.rolled.roll, 1.0, stage, theme, buffer);
                draw_chips(shown, share, stage, theme, buffer);
            }
            (Part::BigWin(share), Some(big_win)) => {
                draw_big_win(big_win, share, stage.cloth, theme, buffer);
            }
            (Part::BigWin(_), None) => {}
        }
    }
}

fn draw_flight(roll: Roll, share: f32, stage: &Stage, theme: &Theme, buffer: &mut Buffer) {
    let cloth = stage.cloth;
    let size = DieSize::for_pair_in(stage.landing, theme);
    let half_columns = size.columns / 2;
    let half_rows = size.rows / 2;
    let faces: [u8; 2] = roll.faces().into();
    let rests = resting_places(stage.landing, size);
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

fn draw_chips(shown: &ShownRoll, share: f32, stage: &Stage, theme: &Theme, buffer: &mut Buffer) {
    let sweeping = within(share, 0.1, 0.55);
    let paying = eased(within(share, 0.25, 0.85));
    let moving = eased(within(share, 0.35, 1.0));
    let dealer = Position::new(stage.cloth.x + stage.cloth.width / 2, stage.cloth.y + 1);
    let at = |bet| *stage.spots.get(&Spot::of(bet)).unwrap_or(&dealer);
    let are_round = stage.has_round_chips && shown.rolled.events.len() <= MAX_ROUND_CHIPS;
    let mut chip = |amount, position| Disc::chip(amount, theme).draw(position, are_round, buffer);
    let mut new_point = None;
    for &event in &shown.rolled.events {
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
        let place = |point| *stage.pucks.get(&point).unwrap_or(&dealer);
        let point = if moving < 0.5 { shown.point_before } else { after };
        let position = between(place(shown.point_before), place(after), moving);
        Disc::puck(point.is_some(), theme).draw(position, stage.has_round_puck, buffer);
    }
}

fn between(from: Position, to: Position, share: f32) -> Position {
    let from = Dot::middle_of_cell(from.x, from.y);
    from.toward(Dot::middle_of_cell(to.x, to.y), share).cell().into()
}

fn draw_big_win(big_win: BigWin, share: f32, cloth: Rect, theme: &Theme, buffer: &mut Buffer) {
    draw_confetti(share, cloth, theme, buffer);
    let (headline, figure) = roll::moment(big_win);
    let room = Rect { width: cloth.width - 8, height: (cloth.height - 5).min(7), ..cloth };
    let big = BigText::fitting(&figure, room, theme.gold, theme);
    let width = big.as_ref().map_or(figure.len() as u16, BigText::width).max(headline.len() as u16);
    let height = big.as_ref().map_or(1, BigText::height);
    let area = cloth.centered(Constraint::Max(width + 10), Constraint::Max(height + 5));
    let inside = boxed("", area, theme.gold, theme, buffer);
    let headline = Span::styled(format!("★ {headline} ★"), theme.value());
    Line::from(headline).centered().render(row(inside, 0), buffer);
    let below = Rect { y: inside.y + 2, height, ..inside };
    Banner::new(&figure, theme.gold, theme).render(below, buffer);
}

fn draw_confetti(share: f32, cloth: Rect, theme: &Theme, buffer: &mut Buffer) {
    let colours = [theme.gold, theme.bright, theme.lost, theme.won];
    for piece in 0..CONFETTI {
        // Multiples of irrational numbers scatter evenly, with no generator to seed.
        let scatter = |step: f32| (f32::from(piece) * step).fract();
        let sway = (share * 9.0 + f32::from(piece)).sin() * 0.015;
        let across = (scatter(0.618) + sway).clamp(0.0, 0.999);
        let down = (scatter(0.414) + share * (0.8 + scatter(0.732))).fract();
        let x = cloth.x + (across * f32::from(cloth.width)) as u16;
        let y = cloth.y + (down * f32::from(cloth.height)) as u16;
        let glyph = ['★', '◆', '●'][usize::from(piece) % 3];
        if let Some(cell) = buffer.cell_mut((x, y)) {
            cell.set_char(glyph).set_style(theme.bold(colours[usize::from(piece) % 4]));
        }
    }
}

/// Maps the stretch from `start` to `end` onto 0 to 1.
fn within(share: f32, start: f32, end: f32) -> f32 {
    ((share - start) / (end - start)).clamp(0.0, 1.0)
}

fn eased(share: f32) -> f32 {
    1.0 - (1.0 - share) * (1.0 - share)
}
