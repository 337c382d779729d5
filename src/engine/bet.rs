//! The bets, and how they relate to each other.

use super::{BetKind, Point, Roll};

/// A place on the table that can hold money. It prints and parses as it is written in a call.
///
/// ```
/// use craps::engine::{Bet, Point};
///
/// assert_eq!(Bet::Place(Point::Six).to_string(), "place 6");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bet {
    /// With the shooter.
    Pass,
    /// Against the shooter.
    DontPass,
    /// A pass bet that starts while the point is on.
    Come,
    /// A don't pass bet that starts while the point is on.
    DontCome,
    /// Odds behind the pass bet.
    Odds,
    /// Odds behind the don't pass bet.
    DontOdds,
    /// A come bet that has travelled to its number.
    ComeOn(Point),
    /// A don't come bet that has travelled to its number.
    DontComeOn(Point),
    /// Odds behind a come bet.
    ComeOdds(Point),
    /// Odds behind a don't come bet.
    DontComeOdds(Point),
    /// The number before a 7, at the house's odds.
    Place(Point),
    /// The number before a 7, at true odds less a commission.
    Buy(Point),
    /// A 7 before the number, at true odds less a commission.
    Lay(Point),
    /// The 6 or the 8 before a 7, at even money.
    Big(Point),
    /// An even number as a pair, before a 7 or its easy way.
    Hard(Point),
    /// One roll: 2, 3, 4, 9, 10, 11 or 12.
    Field,
    /// One roll: 7.
    AnySeven,
    /// One roll: 2, 3 or 12.
    AnyCraps,
    /// One roll: 2.
    Two,
    /// One roll: 3.
    Three,
    /// One roll: 11.
    Eleven,
    /// One roll: 12.
    Twelve,
    /// One roll: these two faces, in either order.
    Hop(Roll),
    /// One roll: 2, 3, 11 or 12.
    Horn,
    /// One roll: the horn, and a 7 pushes.
    World,
    /// One roll: any craps and the 11.
    CAndE,
    /// The shooter makes at least four different points.
    Fire,
    /// Each of 2 to 6 before a 7.
    Small,
    /// Each of 8 to 12 before a 7.
    Tall,
    /// Every other total before a 7.
    All,
    /// A come bet that starts on its number. Once made, it is that [`Bet::ComeOn`].
    Put(Point),
}

/// Whether a bet works, as called by the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Call {
    /// As the house has it.
    #[default]
    Auto,
    /// On every roll.
    On,
    /// On no roll.
    Off,
}

impl Call {
    pub(crate) const ALL: [Self; 3] = [Self::Auto, Self::On, Self::Off];

    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::On => "on",
            Self::Off => "off",
        }
    }
}

impl Bet {
    pub(crate) fn kind(self) -> BetKind {
        match self {
            Self::Pass => BetKind::Pass,
            Self::DontPass => BetKind::DontPass,
            Self::Come | Self::ComeOn(_) | Self::Put(_) => BetKind::Come,
            Self::DontCome | Self::DontComeOn(_) => BetKind::DontCome,
            Self::Odds | Self::DontOdds | Self::ComeOdds(_) | Self::DontComeOdds(_) => {
                BetKind::Odds
            }
            Self::Place(_) => BetKind::Place,
            Self::Buy(_) => BetKind::Buy,
            Self::Lay(_) => BetKind::Lay,
            Self::Big(_) => BetKind::Big,
            Self::Hard(_) => BetKind::Hardways,
            Self::Field => BetKind::Field,
            Self::AnySeven | Self::AnyCraps | Self::Hop(_) => BetKind::OneRoll,
            Self::Two | Self::Three | Self::Eleven | Self::Twelve => BetKind::OneRoll,
            Self::Horn | Self::World | Self::CAndE => BetKind::OneRoll,
            Self::Fire | Self::Small | Self::Tall | Self::All => BetKind::Side,
        }
    }

    /// The number that it sits on.
    pub(crate) const fn number(self) -> Option<Point> {
        match self {
            Self::ComeOn(number)
            | Self::DontComeOn(number)
            | Self::ComeOdds(number)
            | Self::DontComeOdds(number)
            | Self::Place(number)
            | Self::Buy(number)
            | Self::Lay(number)
            | Self::Big(number)
            | Self::Hard(number)
            | Self::Put(number) => Some(number),
            _ => None,
        }
    }

    /// The flat bet that these odds stand behind.
    pub(crate) fn flat(self) -> Option<Self> {
        match self {
            Self::Odds => Some(Self::Pass),
            Self::DontOdds => Some(Self::DontPass),
            Self::ComeOdds(number) => Some(Self::ComeOn(number)),
            Self::DontComeOdds(number) => Some(Self::DontComeOn(number)),
            _ => None,
        }
    }

    /// The odds that can stand behind this flat bet.
    pub(crate) fn odds(self) -> Option<Self> {
        match self {
            Self::Pass => Some(Self::Odds),
            Self::DontPass => Some(Self::DontOdds),
            Self::ComeOn(number) | Self::Put(number) => Some(Self::ComeOdds(number)),
            Self::DontComeOn(number) => Some(Self::DontComeOdds(number)),
            _ => None,
        }
    }

    /// Where its money lies: a put is on the come bet's spot, and any other bet on its own.
    pub(crate) fn spot(self) -> Self {
        match self {
            Self::Put(number) => Self::ComeOn(number),
            other => other,
        }
    }

    /// The bet as it was made, before it travelled.
    pub(crate) fn origin(self) -> Self {
        match self {
            Self::ComeOn(_) => Self::Come,
            Self::DontComeOn(_) => Self::DontCome,
            other => other,
        }
    }

    /// Whether it is a come bet of either side on its number, where only the dice can put it.
    pub(crate) fn has_travelled(self) -> bool {
        self.origin() != self
    }

    /// Whether it is a line or come bet of either side, or the odds on one.
    pub(crate) fn is_line(self) -> bool {
        matches!(
            self.kind(),
            BetKind::Pass | BetKind::DontPass | BetKind::Come | BetKind::DontCome | BetKind::Odds
        )
    }

    /// Whether it is a don't bet, the odds on one, or a lay: a 7 before its number wins it.
    pub(crate) fn is_dont(self) -> bool {
        matches!(self.kind(), BetKind::DontPass | BetKind::DontCome | BetKind::Lay)
            || matches!(self, Self::DontOdds | Self::DontComeOdds(_))
    }

    pub(crate) fn stays_after_win(self) -> bool {
        matches!(
            self.kind(),
            BetKind::Place | BetKind::Buy | BetKind::Lay | BetKind::Big | BetKind::Hardways
        )
    }

    pub(crate) fn is_callable(self) -> bool {
        matches!(
            self.kind(),
            BetKind::Place | BetKind::Buy | BetKind::Lay | BetKind::Hardways | BetKind::Odds
        )
    }

    /// Whether it starts on the come-out and lasts while the point comes and goes.
    pub(crate) fn follows_the_puck(self) -> bool {
        matches!(self, Self::Pass | Self::DontPass | Self::Fire)
    }

    /// Whether two rolls with one total can settle it differently.
    pub(crate) fn depends_on_faces(self) -> bool {
        matches!(self, Self::Hard(_) | Self::Hop(_))
    }
}
