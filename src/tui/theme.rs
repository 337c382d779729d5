//! Every style, named by its role.

use ratatui::style::{Color, Modifier, Style};

use crate::player::Tone;

#[derive(Clone, Debug)]
pub(super) struct Theme {
    /// The screen paints its own ground, so it looks the same on light and dark terminals.
    pub(super) ground: Style,
    pub(super) border: Style,
    pub(super) title: Style,
    pub(super) label: Style,
    pub(super) value: Style,
    pub(super) disabled: Style,
    pub(super) focus: Style,
    pub(super) field: Style,
    pub(super) field_in_focus: Style,
    pub(super) hint: Style,
    pub(super) key: Style,
    pub(super) won: Style,
    pub(super) lost: Style,
    pub(super) refusal: Style,
    pub(super) warning: Style,
    pub(super) dialog: Style,
    pub(super) felt: Style,
    pub(super) felt_line: Style,
    pub(super) felt_closed: Style,
    pub(super) felt_won: Style,
    pub(super) felt_lost: Style,
    pub(super) stake: Style,
    pub(super) die: Style,
    pub(super) die_edge: Style,
    pub(super) puck_on: Style,
    pub(super) puck_off: Style,
}

const PLAIN: Style = Style::new();
const BOLD: Style = PLAIN.add_modifier(Modifier::BOLD);
const DIM: Style = PLAIN.add_modifier(Modifier::DIM);
const REVERSED: Style = PLAIN.add_modifier(Modifier::REVERSED);

const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);
const GOLD: Color = Color::Indexed(220);
const GREEN: Color = Color::Indexed(22);

impl Theme {
    pub(super) fn for_environment() -> Self {
        let is_unwanted = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        if is_unwanted { Self::monochrome() } else { Self::colour() }
    }

    pub(super) fn colour() -> Self {
        let ink = |index| PLAIN.fg(Color::Indexed(index));
        Self {
            ground: ink(252).bg(Color::Indexed(233)),
            border: ink(240),
            title: BOLD.fg(GOLD),
            label: ink(249),
            value: BOLD.fg(WHITE),
            disabled: ink(243).patch(DIM),
            focus: BOLD.fg(BLACK).bg(GOLD),
            field: PLAIN.fg(WHITE).bg(Color::Indexed(235)),
            field_in_focus: PLAIN.fg(WHITE).bg(Color::Indexed(238)),
            hint: ink(248),
            key: BOLD.fg(GOLD),
            won: ink(77),
            lost: ink(203),
            refusal: ink(210).patch(BOLD),
            warning: BOLD.fg(WHITE).bg(Color::Indexed(124)),
            dialog: ink(255).bg(Color::Indexed(235)),
            felt: PLAIN.fg(WHITE).bg(GREEN),
            felt_line: ink(71),
            felt_closed: ink(108).patch(DIM),
            felt_won: ink(120).patch(BOLD),
            felt_lost: BOLD.fg(WHITE).bg(Color::Indexed(124)),
            stake: ink(227).patch(BOLD),
            die: PLAIN.fg(BLACK).bg(WHITE),
            die_edge: PLAIN.fg(WHITE),
            puck_on: BOLD.fg(BLACK).bg(WHITE),
            puck_off: BOLD.fg(WHITE).bg(BLACK),
        }
    }

    /// No colour at all: under `NO_COLOR`, crossterm drops a coloured style's other attributes too.
    pub(super) fn monochrome() -> Self {
        Self {
            ground: PLAIN,
            border: PLAIN,
            title: BOLD,
            label: PLAIN,
            value: BOLD,
            disabled: DIM,
            focus: REVERSED.patch(BOLD),
            field: PLAIN.add_modifier(Modifier::UNDERLINED),
            field_in_focus: BOLD.add_modifier(Modifier::UNDERLINED),
            hint: DIM,
            key: BOLD,
            won: BOLD,
            lost: PLAIN,
            refusal: BOLD,
            warning: REVERSED,
            dialog: PLAIN,
            felt: PLAIN,
            felt_line: PLAIN,
            felt_closed: DIM,
            felt_won: BOLD,
            felt_lost: BOLD,
            stake: BOLD,
            die: REVERSED,
            die_edge: PLAIN,
            puck_on: REVERSED,
            puck_off: BOLD,
        }
    }

    pub(super) fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => PLAIN,
            Tone::Heading => self.value,
            Tone::Won => self.won,
            Tone::Lost => self.lost,
        }
    }
}
