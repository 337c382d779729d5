//! A player's name is always safe to show.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use crate::text::printable;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Name(String);

impl Name {
    pub(crate) const MAX_WIDTH: usize = 40;

    pub(crate) const GUEST: &str = "Guest";

    /// A name of which nothing would show is refused.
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

    /// Names that differ only in case or Unicode composition have the same key.
    pub(crate) fn key(&self) -> String {
        caseless::default_case_fold_str(&self.0.nfd().collect::<String>()).nfd().collect()
    }
}

impl TryFrom<String> for Name {
    type Error = &'static str;

    /// The limit is loose, because normalising a name can make it wider than it was typed.
    fn try_from(text: String) -> Result<Self, Self::Error> {
        let fits = |name: &Self| name.0.width() <= 4 * Self::MAX_WIDTH;
        Self::new(&text).filter(fits).ok_or("a name is blank or too long")
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
