//! Large letters have four pixels to a cell, and come from the sheets in `assets/fonts`.

use std::collections::HashMap;
use std::sync::LazyLock;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::paint::{self, QUARTERS};
use super::palette::Theme;
use crate::tui::area::middle_row;
use crate::tui::fit::spaced;

pub(super) static SMALL: LazyLock<Font> =
    LazyLock::new(|| Font::read(include_str!("../../../assets/fonts/small.txt")));
pub(super) static LARGE: LazyLock<Font> =
    LazyLock::new(|| Font::read(include_str!("../../../assets/fonts/large.txt")));

/// Gaps are in pixels, which are half a cell wide.
const LETTER_GAP: usize = 2;
const WORD_GAP: usize = 6;

/// Each glyph is rows of text, with `#` for ink.
pub(super) struct Font(pub(super) HashMap<char, Vec<&'static str>>);

impl Font {
    /// Each paragraph of a sheet is a line of characters over their glyphs.
    fn read(sheet: &'static str) -> Self {
        let mut glyphs: HashMap<char, Vec<&str>> = HashMap::new();
        let mut characters = Vec::new();
        for line in sheet.lines() {
            if line.trim().is_empty() {
                characters.clear();
            } else if characters.is_empty() {
                characters.extend(line.chars().filter(|c| !c.is_whitespace()));
            } else {
                for (&character, row) in characters.iter().zip(line.split_whitespace()) {
                    glyphs.entry(character).or_default().push(row);
                }
            }
        }
        Self(glyphs)
    }

    pub(super) fn pixels(&self, text: &str) -> Option<Vec<Vec<bool>>> {
        let mut rows = vec![Vec::new(); self.0.get(&'0')?.len()];
        for character in text.chars() {
            for (index, row) in rows.iter_mut().enumerate() {
                if character == ' ' {
                    row.extend([false; WORD_GAP]);
                    continue;
                }
                if !row.is_empty() {
                    row.extend([false; LETTER_GAP]);
                }
                row.extend(self.0.get(&character)?[index].chars().map(|pixel| pixel == '#'));
            }
        }
        Some(rows)
    }
}

pub(crate) struct BigText {
    pixels: Vec<Vec<bool>>,
    scale: usize,
    colour: Color,
}

impl BigText {
    /// Takes the largest letters that fit. `None` leaves the caller to write the text plainly.
    pub(crate) fn fitting(text: &str, area: Rect, colour: Color, theme: &Theme) -> Option<Self> {
        if !theme.has_blocks() {
            return None;
        }
        for (font, scale) in [(&LARGE, 2), (&LARGE, 1), (&SMALL, 1)] {
            let big = Self { pixels: font.pixels(text)?, scale, colour };
            if big.width() <= area.width && big.height() <= area.height {
                return Some(big);
            }
        }
        None
    }

    pub(crate) fn width(&self) -> u16 {
        (self.pixels[0].len() * self.scale).div_ceil(2) as u16
    }

    pub(crate) fn height(&self) -> u16 {
        (self.pixels.len() * self.scale).div_ceil(2) as u16
    }

    fn is_ink(&self, x: usize, y: usize) -> bool {
        let row = self.pixels.get(y / self.scale);
        row.and_then(|row| row.get(x / self.scale)) == Some(&true)
    }
}

impl Widget for BigText {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let spare_across = 2 * usize::from(area.width) - self.pixels[0].len() * self.scale;
        let spare_down = 2 * usize::from(area.height) - self.pixels.len() * self.scale;
        let left = spare_across / 2;
        let top = spare_down.div_ceil(2);
        for position in area.intersection(buffer.area).positions() {
            let mut mask = 0;
            for (index, quarter) in QUARTERS.into_iter().enumerate() {
                let x = 2 * usize::from(position.x - area.x) + index % 2;
                let y = 2 * usize::from(position.y - area.y) + index / 2;
                if x >= left && y >= top && self.is_ink(x - left, y - top) {
                    mask |= quarter;
                }
            }
            paint::stamp(&mut buffer[position], mask, self.colour);
        }
    }
}

/// A banner has block letters where they fit, and is one bold row elsewhere.
pub(crate) struct Banner<'a> {
    pub(crate) text: &'a str,
    pub(crate) plain: String,
    pub(crate) colour: Color,
    pub(crate) theme: &'a Theme,
}

impl<'a> Banner<'a> {
    pub(crate) fn new(text: &'a str, colour: Color, theme: &'a Theme) -> Self {
        Self { text, plain: text.to_owned(), colour, theme }
    }

    pub(crate) fn spaced(text: &'a str, colour: Color, theme: &'a Theme) -> Self {
        Self { text, plain: spaced(text), colour, theme }
    }
}

impl Widget for Banner<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if let Some(big) = BigText::fitting(self.text, area, self.colour, self.theme) {
            return big.render(area, buffer);
        }
        let plain = Span::styled(self.plain, self.theme.bold(self.colour));
        Line::from(plain).centered().render(middle_row(area), buffer);
    }
}
