//! Every colour is named by its role, and has a value for each kind of terminal.

use ratatui::style::Color::{self, *};
use ratatui::style::{Modifier, Style};

use crate::engine::Money;
use crate::terminal::{Abilities, Colours};

/// Without colour, widgets still draw in these three, and [`super::finish`] turns them into plain,
/// dim and reversed text. So no widget has a second way to draw itself.
pub(super) const INK: Color = White;
pub(super) const FAINT_INK: Color = DarkGray;
pub(super) const PAPER: Color = Black;

#[derive(Clone, Copy, Debug)]
pub(crate) struct ChipColours {
    pub(crate) face: Color,
    pub(crate) side: Color,
    pub(crate) print: Color,
}

/// These colours tell one strategy from another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Series {
    pub(crate) line: Color,
    pub(crate) inner: Color,
    pub(crate) outer: Color,
}

#[derive(Clone, Debug)]
pub(crate) struct Theme {
    pub(crate) abilities: Abilities,

    /// The screen paints its own background, so it looks the same on light and dark terminals.
    pub(crate) background: Color,
    pub(crate) panel: Color,
    pub(crate) raised: Color,
    pub(crate) text: Color,
    pub(crate) bright: Color,
    pub(crate) muted: Color,
    pub(crate) faint: Color,
    pub(crate) gold: Color,
    pub(crate) won: Color,
    pub(crate) lost: Color,
    pub(crate) won_fill: Color,
    pub(crate) lost_fill: Color,
    pub(crate) neutral_fill: Color,

    pub(crate) felt: Color,
    pub(crate) felt_dark: Color,
    pub(crate) felt_lit: Color,
    pub(crate) felt_line: Color,
    pub(crate) felt_muted: Color,
    pub(crate) felt_closed: Color,
    pub(crate) felt_red: Color,
    pub(crate) shadow: Color,
    pub(crate) wood: Color,
    pub(crate) wood_print: Color,

    pub(crate) die: Color,
    pub(crate) die_side: Color,
    pub(crate) pip: Color,
    chips: [(Money, ChipColours); 6],
    series: [Series; 4],
}

impl Theme {
    #[rustfmt::skip]
    pub(crate) fn new(abilities: Abilities) -> Self {
        // The 256 are chosen by eye: the nearest to each 24-bit colour is often a grey.
        // Of the 16, only blue is dark enough to print a felt on.
        let pick = |full: u32, of_256: u8, of_16: Color, without: Color| match abilities.colours {
            Colours::Rgb => Color::from_u32(full),
            Colours::Indexed => Indexed(of_256),
            Colours::Sixteen => of_16,
            Colours::None => without,
        };
        let chip = |dollars, face, side, print| (Money::dollars(dollars), ChipColours { face, side, print });
        let series = |full: [u32; 3], of_256: [u8; 3], of_16| {
            let [line, inner, outer] = [0, 1, 2].map(|shade| pick(full[shade], of_256[shade], of_16, INK));
            Series { line, inner, outer }
        };
        let light_print = pick(0xfffdf5, 231, White, PAPER);
        let dark_print = pick(0x14161a, 16, Black, PAPER);
        Self {
            abilities,
            background:   pick(0x101216, 233, Black,      PAPER),
            panel:        pick(0x1a1d24, 234, Black,      PAPER),
            raised:       pick(0x2c313d, 237, Blue,       PAPER),
            text:         pick(0xd5d7dc, 252, Gray,       INK),
            bright:       pick(0xfaf7ec, 231, White,      INK),
            muted:        pick(0x9aa0ac, 247, Gray,       INK),
            faint:        pick(0x7c8392, 244, DarkGray,   FAINT_INK),
            gold:         pick(0xf6ca4e, 221, LightYellow, INK),
            won:          pick(0x74eaa4, 120, LightGreen, INK),
            lost:         pick(0xff7d73, 210, LightRed,   INK),
            won_fill:     pick(0x2f9e68, 35,  Green,      INK),
            lost_fill:    pick(0xc0443f, 167, Red,        INK),
            neutral_fill: pick(0x56739b, 67,  Cyan,       INK),

            felt:         pick(0x0a4a31, 23,  Blue,       PAPER),
            felt_dark:    pick(0x083c28, 23,  Blue,       PAPER),
            felt_lit:     pick(0x136543, 30,  Black,      PAPER),
            felt_line:    pick(0x5fa382, 73,  Gray,       INK),
            felt_muted:   pick(0xd3eddd, 195, White,      INK),
            felt_closed:  pick(0x96c0a9, 151, Gray,       FAINT_INK),
            felt_red:     pick(0xffa396, 224, White,      INK),
            shadow:       pick(0x042416, 234, Black,      PAPER),
            wood:         pick(0x552c1a, 52,  Black,      PAPER),
            wood_print:   pick(0xf0d9b5, 223, Gray,       INK),

            die:          pick(0xd92b31, 160, Red,        INK),
            die_side:     pick(0x8c151b, 88,  Red,        PAPER),
            pip:          light_print,
            chips: [
                chip(0,    pick(0xf2efe4, 255, Gray, INK),    pick(0xa9a79f, 248, Gray, INK),    dark_print),
                chip(5,    pick(0xd3302f, 160, Red, INK),     pick(0x8f1c1d, 88,  Red, INK),     light_print),
                chip(25,   pick(0x3ccb6e, 41,  Green, INK),   pick(0x23914a, 35,  Green, INK),   dark_print),
                chip(100,  pick(0x1b1c21, 16,  Black, INK),   pick(0x08080a, 235, Black, INK),   light_print),
                chip(500,  pick(0x8446c9, 92,  Magenta, INK), pick(0x552a86, 54,  Magenta, INK), light_print),
                chip(1000, pick(0xf59b2c, 214, Yellow, INK),  pick(0xb0680f, 130, Yellow, INK),  dark_print),
            ],
            series: [
                series([0x8fd0ff, 0x3573ad, 0x223c58], [117, 31, 24],  LightCyan),
                series([0xffc680, 0xa86e2a, 0x50391f], [222, 136, 94], LightYellow),
                series([0xdab4ff, 0x7d55b3, 0x3d2f58], [183, 97, 54],  LightMagenta),
                series([0x86ebd7, 0x278a7b, 0x1c4744], [122, 30, 23],  LightGreen),
            ],
        }
    }

    pub(crate) fn has_blocks(&self) -> bool {
        !self.abilities.is_ascii
    }

    pub(crate) fn has_colour(&self) -> bool {
        self.abilities.colours != Colours::None
    }

    pub(crate) fn has_shades(&self) -> bool {
        matches!(self.abilities.colours, Colours::Rgb | Colours::Indexed)
    }

    /// A stack has the colours of its largest chip.
    pub(crate) fn chip(&self, amount: Money) -> ChipColours {
        let largest = self.chips.iter().rev().find(|(least, _)| amount >= *least);
        largest.unwrap_or(&self.chips[0]).1
    }

    pub(crate) fn series(&self, index: usize) -> Series {
        self.series[index % self.series.len()]
    }

    pub(crate) fn bold(&self, colour: Color) -> Style {
        Style::new().fg(colour).add_modifier(Modifier::BOLD)
    }

    pub(crate) fn title(&self) -> Style {
        self.bold(self.gold)
    }

    pub(crate) fn value(&self) -> Style {
        self.bold(self.bright)
    }

    pub(crate) fn focus(&self) -> Style {
        self.bold(self.background).bg(self.gold)
    }

    pub(crate) fn refusal(&self) -> Style {
        self.bold(self.lost)
    }

    pub(crate) fn warning(&self) -> Style {
        self.bold(self.pip).bg(self.die)
    }

    pub(crate) fn of_net(&self, net: Money) -> Color {
        match net.cents().signum() {
            1 => self.won,
            -1 => self.lost,
            _ => self.text,
        }
    }
}
