//! The kinds of bet, as a player would list them.

/// Bets that a player thinks of as one choice.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BetKind {
    Pass,
    DontPass,
    Come,
    DontCome,
    Odds,
    Place,
    Buy,
    Lay,
    Big,
    Hardways,
    Field,
    OneRoll,
    Side,
}

impl BetKind {
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Pass => "Pass",
            Self::DontPass => "Don't Pass",
            Self::Come => "Come",
            Self::DontCome => "Don't Come",
            Self::Odds => "Odds",
            Self::Place => "Place",
            Self::Buy => "Buy",
            Self::Lay => "Lay",
            Self::Big => "Big 6 and 8",
            Self::Hardways => "Hardways",
            Self::Field => "Field",
            Self::OneRoll => "One-roll bets",
            Self::Side => "Side bets",
        }
    }
}
