//! The bets, their names and their slots on the layout.

use std::fmt;
use std::sync::LazyLock;

use super::{Point, Roll};

/// A place on the table that can hold money. It prints as it is written in the notation.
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

/// Bets that a player thinks of as one choice.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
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

impl Kind {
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

static BY_SLOT: LazyLock<[Bet; Bet::SLOTS]> = LazyLock::new(|| {
    use Bet::*;
    let numbered = [ComeOn, DontComeOn, ComeOdds, DontComeOdds, Place, Buy, Lay, Big, Hard];
    let bets = [Pass, DontPass, Come, DontCome, Odds, DontOdds]
        .into_iter()
        .chain(numbered.into_iter().flat_map(|bet| Point::ALL.map(bet)))
        .chain([Field, AnySeven, AnyCraps, Two, Three, Eleven, Twelve])
        .chain(Roll::all().map(|roll| Hop(roll.sorted())))
        .chain([Horn, World, CAndE, Fire, Small, Tall, All]);
    let mut slots = [Pass; Bet::SLOTS];
    bets.for_each(|bet| slots[bet.slot()] = bet);
    slots
});

impl Bet {
    pub(crate) const SLOTS: usize = 95;

    /// Every bet that the table offers, in the order it settles them.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        BY_SLOT.iter().copied().filter(|bet| bet.exists())
    }

    pub(crate) fn slot(self) -> usize {
        match self {
            Self::Pass => 0,
            Self::DontPass => 1,
            Self::Come => 2,
            Self::DontCome => 3,
            Self::Odds => 4,
            Self::DontOdds => 5,
            Self::ComeOn(n) => 6 + n as usize,
            Self::DontComeOn(n) => 12 + n as usize,
            Self::ComeOdds(n) => 18 + n as usize,
            Self::DontComeOdds(n) => 24 + n as usize,
            Self::Place(n) => 30 + n as usize,
            Self::Buy(n) => 36 + n as usize,
            Self::Lay(n) => 42 + n as usize,
            Self::Big(n) => 48 + n as usize,
            Self::Hard(n) => 54 + n as usize,
            Self::Field => 60,
            Self::AnySeven => 61,
            Self::AnyCraps => 62,
            Self::Two => 63,
            Self::Three => 64,
            Self::Eleven => 65,
            Self::Twelve => 66,
            Self::Hop(roll) => {
                let (low, high) = roll.sorted().faces();
                67 + usize::from(high * (high - 1) / 2 + low - 1)
            }
            Self::Horn => 88,
            Self::World => 89,
            Self::CAndE => 90,
            Self::Fire => 91,
            Self::Small => 92,
            Self::Tall => 93,
            Self::All => 94,
        }
    }

    /// False for what the type can say but no table has, such as a hard 5.
    pub(crate) fn exists(self) -> bool {
        match self {
            Self::Big(number) => matches!(number, Point::Six | Point::Eight),
            Self::Hard(number) => number.total() % 2 == 0,
            _ => true,
        }
    }

    pub(crate) fn kind(self) -> Kind {
        match self {
            Self::Pass => Kind::Pass,
            Self::DontPass => Kind::DontPass,
            Self::Come | Self::ComeOn(_) => Kind::Come,
            Self::DontCome | Self::DontComeOn(_) => Kind::DontCome,
            Self::Odds | Self::DontOdds | Self::ComeOdds(_) | Self::DontComeOdds(_) => Kind::Odds,
            Self::Place(_) => Kind::Place,
            Self::Buy(_) => Kind::Buy,
            Self::Lay(_) => Kind::Lay,
            Self::Big(_) => Kind::Big,
            Self::Hard(_) => Kind::Hardways,
            Self::Field => Kind::Field,
            Self::AnySeven | Self::AnyCraps | Self::Hop(_) => Kind::OneRoll,
            Self::Two | Self::Three | Self::Eleven | Self::Twelve => Kind::OneRoll,
            Self::Horn | Self::World | Self::CAndE => Kind::OneRoll,
            Self::Fire | Self::Small | Self::Tall | Self::All => Kind::Side,
        }
    }

    /// The number that it sits on.
    pub(crate) fn number(self) -> Option<Point> {
        match self {
            Self::ComeOn(n) | Self::DontComeOn(n) | Self::ComeOdds(n) | Self::DontComeOdds(n) => {
                Some(n)
            }
            Self::Place(n) | Self::Buy(n) | Self::Lay(n) | Self::Big(n) | Self::Hard(n) => Some(n),
            _ => None,
        }
    }

    /// The flat bet that these odds stand behind.
    pub(crate) fn flat(self) -> Option<Self> {
        match self {
            Self::Odds => Some(Self::Pass),
            Self::DontOdds => Some(Self::DontPass),
            Self::ComeOdds(n) => Some(Self::ComeOn(n)),
            Self::DontComeOdds(n) => Some(Self::DontComeOn(n)),
            _ => None,
        }
    }

    /// The odds that can stand behind this flat bet.
    pub(crate) fn odds(self) -> Option<Self> {
        match self {
            Self::Pass => Some(Self::Odds),
            Self::DontPass => Some(Self::DontOdds),
            Self::ComeOn(n) => Some(Self::ComeOdds(n)),
            Self::DontComeOn(n) => Some(Self::DontComeOdds(n)),
            _ => None,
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

    /// Whether it is a line or come bet of either side, or the odds on one.
    pub(crate) fn is_line(self) -> bool {
        matches!(
            self.kind(),
            Kind::Pass | Kind::DontPass | Kind::Come | Kind::DontCome | Kind::Odds
        )
    }

    pub(crate) fn stays_after_win(self) -> bool {
        matches!(self.kind(), Kind::Place | Kind::Buy | Kind::Lay | Kind::Big | Kind::Hardways)
    }

    pub(crate) fn is_callable(self) -> bool {
        matches!(self.kind(), Kind::Place | Kind::Buy | Kind::Lay | Kind::Hardways | Kind::Odds)
    }

    /// Whether two rolls with one total can settle it differently.
    pub(crate) fn depends_on_faces(self) -> bool {
        matches!(self, Self::Hard(_) | Self::Hop(_))
    }

    /// Its word in the notation, and in a sentence.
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
            Self::All => ("all", "All"),
        }
    }

    /// Its word in the notation, without the number: `place`.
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

/// A set of bets, which iterates in slot order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BetSet(u128);

impl BetSet {
    pub(crate) fn contains(self, bet: Bet) -> bool {
        self.0 >> bet.slot() & 1 == 1
    }

    pub(crate) fn set(&mut self, bet: Bet, present: bool) {
        let slot = bet.slot();
        self.0 = self.0 & !(1 << slot) | u128::from(present) << slot;
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Bet> + Clone {
        let (mut left, bets) = (self.0, &*BY_SLOT);
        std::iter::from_fn(move || {
            let bet = *bets.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(bet)
        })
    }
}

impl FromIterator<Bet> for BetSet {
    fn from_iter<I: IntoIterator<Item = Bet>>(bets: I) -> Self {
        Self(bets.into_iter().fold(0, |set, bet| set | 1 << bet.slot()))
    }
}
