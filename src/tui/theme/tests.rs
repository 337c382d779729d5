use ratatui::buffer::Cell;
use ratatui::style::Color;

use super::font::{LARGE, SMALL};
use super::paint::{BLOCKS, band, nearest_block};

#[test]
fn every_glyph_is_a_rectangle_of_its_fonts_height() {
    for (font, height) in [(&SMALL, 5), (&LARGE, 7)] {
        for (character, rows) in &font.0 {
            assert_eq!(rows.len(), height, "{character}");
            assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{character}");
        }
        assert!(font.pixels("CRAPS COME FIELD LINE +-$1,234,567.890").is_some());
    }
}

#[test]
fn every_block_is_its_own_best_fit() {
    for (glyph, mask) in BLOCKS {
        assert_eq!(nearest_block(mask), (glyph, false));
    }
}

#[test]
fn the_top_of_a_cell_is_a_lower_block_with_its_colours_swapped() {
    let mut cell = Cell::EMPTY;
    cell.set_bg(Color::Green);
    band(&mut cell, 6, 8, Color::Red);
    assert_eq!((cell.symbol(), cell.fg, cell.bg), ("▆", Color::Green, Color::Red));
}
