//! These colours tell one strategy from another in the lab.

use ratatui::style::Color::{self, *};

use super::palette::Theme;
use crate::terminal::Colours;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Series {
    pub(crate) line: Color,
    pub(crate) inner: Color,
    pub(crate) outer: Color,
    /// With few colours or none, the bands are told apart by their hatching.
    pub(crate) is_hatched: bool,
}

/// Each array holds the line, the inner band and the outer band.
struct Palette {
    full: [u32; 3],
    of_256: [u8; 3],
    of_16: Color,
}

const PALETTES: [Palette; 4] = [
    Palette { full: [0x8fd0ff, 0x3573ad, 0x223c58], of_256: [117, 31, 24], of_16: LightCyan },
    Palette { full: [0xffc680, 0xa86e2a, 0x50391f], of_256: [222, 136, 94], of_16: LightYellow },
    Palette { full: [0xdab4ff, 0x7d55b3, 0x3d2f58], of_256: [183, 97, 54], of_16: LightMagenta },
    Palette { full: [0x86ebd7, 0x278a7b, 0x1c4744], of_256: [122, 30, 23], of_16: LightGreen },
];

impl Series {
    pub(crate) fn nth(index: usize, theme: &Theme) -> Self {
        let palette = &PALETTES[index % PALETTES.len()];
        let colours = theme.abilities.colours;
        let [line, inner, outer] = match colours {
            Colours::Rgb => palette.full.map(Color::from_u32),
            Colours::Indexed => palette.of_256.map(Indexed),
            Colours::Sixteen => [palette.of_16; 3],
            Colours::None => [theme.text; 3],
        };
        Self { line, inner, outer, is_hatched: !theme.has_shades() }
    }

    /// A legend shows these for the inner and the outer band.
    pub(crate) fn swatches(&self) -> [char; 2] {
        if self.is_hatched { ['▒', '░'] } else { ['█'; 2] }
    }
}
