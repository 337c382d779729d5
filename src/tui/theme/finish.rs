//! The last pass over a frame fits it to the terminal, with lamplight, no colour or ASCII.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use super::paint;
use super::palette::{FAINT_INK, INK, PAPER, Theme};
use crate::terminal::{Colours, look_alike};

/// Light falls off in steps, so that neighbouring cells share a colour and a frame stays small.
const LIGHT_STEPS: f32 = 33.0;

pub(crate) fn finish(buffer: &mut Buffer, felt: Rect, theme: &Theme) {
    if theme.abilities.colours == Colours::Rgb {
        light(buffer, felt, theme);
    }
    for cell in &mut buffer.content {
        if theme.abilities.is_ascii {
            to_ascii(cell);
        }
        if !theme.has_colour() {
            to_monochrome(cell);
        }
    }
}

pub(crate) fn darken(buffer: &mut Buffer, area: Rect) {
    shade(buffer, area, |_| true, 0.45);
}

fn light(buffer: &mut Buffer, felt: Rect, theme: &Theme) {
    let is_cloth = |colour: &Color| [theme.felt, theme.felt_dark, theme.felt_lit].contains(colour);
    for position in felt.intersection(buffer.area).positions() {
        let across = f32::from(position.x - felt.x) / f32::from(felt.width) - 0.5;
        let down = f32::from(position.y - felt.y) / f32::from(felt.height) - 0.5;
        let brightness = 1.12 - 0.85 * (across * across + 0.6 * down * down);
        let brightness = (brightness * LIGHT_STEPS).round() / LIGHT_STEPS;
        shade(buffer, Rect::new(position.x, position.y, 1, 1), is_cloth, brightness);
    }
}

/// Only 24-bit colours are fine enough to change their brightness.
pub(crate) fn shade(buffer: &mut Buffer, area: Rect, is_lit: impl Fn(&Color) -> bool, light: f32) {
    let scale = |channel: u8| (f32::from(channel) * light) as u8;
    for position in area.intersection(buffer.area).positions() {
        let cell = &mut buffer[position];
        for colour in [&mut cell.fg, &mut cell.bg] {
            if let Color::Rgb(red, green, blue) = *colour
                && is_lit(colour)
            {
                *colour = Color::Rgb(scale(red), scale(green), scale(blue));
            }
        }
    }
}

/// Removes all colour, because under `NO_COLOR` crossterm drops a coloured style's attributes too.
fn to_monochrome(cell: &mut Cell) {
    if cell.fg == PAPER && cell.bg == PAPER {
        cell.set_char(' ');
    } else if cell.bg == INK && cell.symbol() != "█" {
        cell.modifier |= Modifier::REVERSED;
    } else if cell.fg == FAINT_INK {
        cell.modifier = (cell.modifier - Modifier::BOLD) | Modifier::DIM;
    }
    cell.fg = Color::Reset;
    cell.bg = Color::Reset;
}

fn to_ascii(cell: &mut Cell) {
    if cell.symbol().is_ascii() {
        return;
    }
    let glyph = cell.symbol().chars().next().unwrap_or(' ');
    let plain = match paint::share_filled(glyph) {
        Some(share) if share >= 0.5 && cell.fg == FAINT_INK => '.',
        Some(share) if share >= 0.5 && cell.fg == INK && cell.bg != FAINT_INK => {
            cell.bg = PAPER;
            '#'
        }
        Some(share) => {
            if share >= 0.5 {
                cell.bg = cell.fg;
            }
            ' '
        }
        // An `o` for the mark of a bet that is off would read as a zero.
        None if glyph == 'ø' => '/',
        None => look_alike(glyph).unwrap_or('?'),
    };
    cell.set_char(plain);
}
