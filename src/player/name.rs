//! A player's name, and when two names are the same.

use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use crate::text::printable;

/// A name that is safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name(String);

impl Name {
    /// In terminal columns.
    pub(crate) const MAX_WIDTH: usize = 40;

    pub(crate) const GUEST: &str = "Guest";

    /// `None` if nothing of the text would show.
    pub(crate) fn new(text: &str) -> Option<Self> {
        let name: String = printable(text).trim().nfc().collect();
        (name.replace(' ', "").width() > 0).then_some(Self(name))
    }

    pub(crate) fn guest() -> Self {
        Self(Self::GUEST.to_owned())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// Equal for names that differ only in case or Unicode composition.
    pub(crate) fn key(&self) -> String {
        caseless::default_case_fold_str(&self.0.nfd().collect::<String>()).nfd().collect()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::Name;

    #[test]
    fn names_match_without_case_outer_spaces_or_composition() {
        let key = |text| Name::new(text).unwrap().key();
        assert_eq!(key(" ZOË "), key("zoe\u{308}"));
        assert_eq!(key("Straße"), key("STRASSE"));
        assert_ne!(key("Zoe"), key("Zoë"));
    }

    #[test]
    fn a_name_that_shows_nothing_is_blank() {
        assert_eq!(
            ["", " \u{a0} ", "\u{202e}\u{9b}", "\u{200d} \u{200d}"].map(Name::new),
            [None, None, None, None]
        );
    }
}
