//! What each bet is called.

use std::fmt;

use super::Bet;

/// Why some text is not the name of a bet.
///
/// ```
/// use craps::engine::Bet;
///
/// assert_eq!("Don't Pass".parse(), Ok(Bet::DontPass));
/// assert!("feild".parse::<Bet>().unwrap_err().to_string().contains("did you mean `field`?"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseBetError(pub(crate) String);

impl Bet {
    /// Its word in a call, and in a sentence.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Pass => ("pass", "Pass"),
            Self::DontPass => ("dont-pass", "Don't Pass"),
            Self::Come | Self::ComeOn(_) => ("come", "Come"),
            Self::DontCome | Self::DontComeOn(_) => ("dont-come", "Don't Come"),
            Self::Odds => ("odds", "Odds"),
            Self::DontOdds => ("dont-odds", "Don't Odds"),
            Self::ComeOdds(_) => ("come-odds", "Come Odds"),
            Self::DontComeOdds(_) => ("dont-come-odds", "Don't Come Odds"),
            Self::Place(_) => ("place", "Place"),
            Self::Buy(_) => ("buy", "Buy"),
            Self::Lay(_) => ("lay", "Lay"),
            Self::Big(_) => ("big", "Big"),
            Self::Hard(_) => ("hard", "Hard"),
            Self::Field => ("field", "Field"),
            Self::AnySeven => ("any-seven", "Any Seven"),
            Self::AnyCraps => ("any-craps", "Any Craps"),
            Self::Two => ("two", "Two"),
            Self::Three => ("three", "Three"),
            Self::Eleven => ("eleven", "Eleven"),
            Self::Twelve => ("twelve", "Twelve"),
            Self::Hop(_) => ("hop", "Hop"),
            Self::Horn => ("horn", "Horn"),
            Self::World => ("world", "World"),
            Self::CAndE => ("c-and-e", "C&E"),
            Self::Fire => ("fire", "Fire"),
            Self::Small => ("small", "Small"),
            Self::Tall => ("tall", "Tall"),
            Self::Put(_) => ("put", "Put"),
            Self::All => ("all", "All"),
        }
    }

    /// Its word in a call, without the number: `place`.
    pub(crate) fn word(self) -> &'static str {
        self.names().0
    }

    /// Its name in a sentence: `Don't Come 6`.
    pub(crate) fn label(self) -> String {
        self.numbered(self.names().1)
    }

    fn numbered(self, name: &str) -> String {
        match (self, self.number()) {
            (Self::Hop(roll), _) => format!("{name} {}", roll.sorted()),
            (_, Some(number)) => format!("{name} {number}"),
            (_, None) => name.to_owned(),
        }
    }
}

impl fmt::Display for Bet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.numbered(self.word()))
    }
}
