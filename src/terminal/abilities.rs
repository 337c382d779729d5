//! What a terminal can show, and stand-ins for what it can't.
//!
//! It gets the full look unless there is evidence against it.

use std::env;
use std::io::{self, IsTerminal};

use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Abilities {
    pub(crate) colours: Colours,
    pub(crate) is_ascii: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Colours {
    None,
    Sixteen,
    Indexed,
    Rgb,
}

/// System consoles have 16 colours and a small font.
const CONSOLES: [&str; 6] = ["linux", "ansi", "pcansi", "cons25", "sun", "wsvt25"];

impl Abilities {
    /// `TERM` says nothing about a file or a pipe, though the locale does.
    pub(crate) fn of_standard_output() -> Self {
        let is_terminal = io::stdout().is_terminal();
        Self::from_environment(|name| match env::var_os(name) {
            Some(value) if is_terminal || name != "TERM" => value.to_string_lossy().into_owned(),
            _ => String::new(),
        })
    }

    /// A variable that isn't set is given as empty.
    pub(super) fn from_environment(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM").to_lowercase();
        let family = term.split(['-', '+', '.']).next().unwrap_or_default();
        let has = |feature| term.split('-').skip(1).any(|part| part == feature);
        let is_console = CONSOLES.contains(&family);
        // Real DEC terminals, such as the vt100, have neither colours nor Unicode.
        let is_dec = family.strip_prefix("vt").is_some_and(|model| model.parse::<u16>().is_ok());
        let claims_rgb = matches!(&*variable("COLORTERM").to_lowercase(), "truecolor" | "24bit");
        // GNU screen passes COLORTERM on, but not the colours.
        let is_in_screen = !variable("STY").is_empty();

        let colours = if !variable("NO_COLOR").is_empty() || is_dec || has("m") || has("mono") {
            Colours::None
        } else if is_console || has("color") || has("8color") || has("16color") {
            Colours::Sixteen
        } else if (claims_rgb && !is_in_screen) || has("direct") {
            Colours::Rgb
        } else {
            Colours::Indexed
        };

        let locales = ["LC_ALL", "LC_CTYPE", "LANG"].map(variable);
        let locale = locales.iter().find(|locale| !locale.is_empty());
        // A locale reads `language.set@variant`. One without a set, such as `C`, is no evidence.
        let is_utf8 = |set: &str| set.to_lowercase().replace(['-', '_'], "").starts_with("utf8");
        let is_other_set =
            locale.and_then(|it| it.split_once('.')).is_some_and(|(_, set)| !is_utf8(set));
        Self { colours, is_ascii: is_console || is_dec || is_other_set }
    }
}

pub(crate) fn look_alike(glyph: char) -> Option<char> {
    Some(match glyph {
        '─' | '━' | '┄' | '╌' | '·' | '–' | '—' | '−' => '-',
        '│' | '┃' | '┆' | '┇' => '|',
        '─'..='╿' | '±' => '+',
        '●' | '○' => 'o',
        '•' | '★' | '✦' | '◆' | '■' | '✓' => '*',
        '▶' | '→' | '›' => '>',
        '◀' | '←' => '<',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '×' | '✗' => 'x',
        '≈' => '~',
        '…' | '░' => '.',
        '▒' => ':',
        '▓' => '#',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        // A letter loses its accent.
        _ => return glyph.nfd().next().filter(char::is_ascii),
    })
}
