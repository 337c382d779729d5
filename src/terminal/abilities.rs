//! What a terminal can show. It gets the full look unless there is evidence against it.

use std::env;
use std::io::{self, IsTerminal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Abilities {
    pub(crate) colours: Colours,
    /// Only ASCII is sure to be drawn rightly.
    pub(crate) is_ascii: bool,
}

/// From fewest to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Colours {
    None,
    Sixteen,
    /// The usual 256.
    Indexed,
    /// 24 bits.
    Rgb,
}

/// System consoles, which have 16 colours and a small font.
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
    fn from_environment(variable: impl Fn(&str) -> String) -> Self {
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
        let is_other_set = locale.is_some_and(|locale| names_another_character_set(locale));
        Self { colours, is_ascii: is_console || is_dec || is_other_set }
    }
}

/// A locale reads `language.set@variant`. One without a set, such as `C`, is no evidence.
fn names_another_character_set(locale: &str) -> bool {
    let Some((_, set)) = locale.split_once('.') else {
        return false;
    };
    !set.to_lowercase().replace(['-', '_'], "").starts_with("utf8")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_look_is_reduced_only_on_evidence() {
        let cases = [
            ("", Colours::Indexed, false),
            ("TERM=xterm", Colours::Indexed, false),
            ("TERM=vte-256color LANG=C NO_COLOR=", Colours::Indexed, false),
            ("TERM=xterm COLORTERM=truecolor LANG=en_GB.utf8", Colours::Rgb, false),
            ("TERM=screen COLORTERM=24bit STY=1.pts", Colours::Indexed, false),
            ("TERM=xterm-direct LC_CTYPE=UTF-8", Colours::Rgb, false),
            ("TERM=xterm-16color", Colours::Sixteen, false),
            ("TERM=xterm-mono", Colours::None, false),
            ("COLORTERM=truecolor NO_COLOR=1", Colours::None, false),
            ("TERM=linux LANG=en_US.UTF-8", Colours::Sixteen, true),
            ("TERM=vt100 COLORTERM=truecolor", Colours::None, true),
            ("LANG=de_DE.ISO-8859-15@euro", Colours::Indexed, true),
            ("LC_ALL=ja_JP.eucJP LANG=en_US.UTF-8", Colours::Indexed, true),
            ("LC_ALL= LC_CTYPE=sr_RS.UTF-8@latin LANG=ru_RU.KOI8-R", Colours::Indexed, false),
        ];
        for (environment, colours, is_ascii) in cases {
            let variable = |name: &str| {
                let mut settings = environment.split(' ').filter_map(|pair| pair.split_once('='));
                settings.find(|&(key, _)| key == name).unwrap_or_default().1.to_owned()
            };
            let found = Abilities::from_environment(variable);
            assert_eq!(found, Abilities { colours, is_ascii }, "{environment}");
        }
    }
}
