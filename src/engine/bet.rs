//! Every bet is listed here, with its names, how it relates to the others, and its slot in a set.

use std::fmt;
use std::mem::take;
use std::num::NonZero;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::dice::Roll;
use super::point::Point;

/// A bet is a place on the table that can hold money. It prints and parses as a player types it.
///
/// ```
/// use craps::engine::{Bet, Point};
///
/// assert_eq!(Bet::Place(Point::Six).to_string(), "place 6");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bet {
    /// It wins with the shooter.
    Pass,
    /// It wins against the shooter.
    DontPass,
    /// It is a pass bet that starts while the point is on.
    Come,
    /// It is a don't pass bet that starts while the point is on.
    DontCome,
    /// These odds stand behind the pass bet.
    Odds,
    /// These odds stand behind the don't pass bet.
    DontOdds,
    /// A come bet has travelled to this number.
    ComeOn(Point),
    /// A don't come bet has travelled to this number.
    DontComeOn(Point),
    /// These odds stand behind a come bet.
    ComeOdds(Point),
    /// These odds stand behind a don't come bet.
    DontComeOdds(Point),
    /// It wins on the number before a 7, at the house's odds.
    Place(Point),
    /// It wins on the number before a 7, at true odds less a commission.
    Buy(Point),
    /// It wins on a 7 before the number, at true odds less a commission.
    Lay(Point),
    /// It wins on the 6 or the 8 before a 7, at even money.
    Big(Point),
    /// It wins on an even number as a pair, before a 7 or its easy way.
    Hard(Point),
    /// It wins if the next roll is 2, 3, 4, 9, 10, 11 or 12.
    Field,
    /// It wins if the next roll is 7.
    AnySeven,
    /// It wins if the next roll is 2, 3 or 12.
    AnyCraps,
    /// It wins if the next roll is 2.
    Two,
    /// It wins if the next roll is 3.
    Three,
    /// It wins if the next roll is 11.
    Eleven,
    /// It wins if the next roll is 12.
    Twelve,
    /// It wins if the next roll shows these two faces, in either order.
    Hop(Roll),
    /// It wins if the next roll is 2, 3, 11 or 12.
    Horn,
    /// It is the horn, except that a 7 pushes.
    World,
    /// It is half on any craps, and half on the 11.
    CAndE,
    /// It wins if the shooter makes at least four different points.
    Fire,
    /// It wins on each of 2 to 6 before a 7.
    Small,
    /// It wins on each of 8 to 12 before a 7.
    Tall,
    /// It wins on every other total before a 7.
    All,
    /// It is a come bet that starts on its number. Once made, it is that [`Bet::ComeOn`].
    Put(Point),
}

/// Defines what each variant of [`Bet`] has: its members if there are several, its kind, its word
/// in a command and its name in a sentence. A variant without a row does not compile.
macro_rules! families {
    ($($name:ident $(($members:expr))? => $kind:ident, $word:literal, $label:literal;)*) => {
        const FAMILIES: &[&[Bet]] = &[$(&families!(@bets $name $($members)?)),*];

        impl Bet {
            const fn family(self) -> usize {
                enum Family { $($name),* }
                match self { $(Self::$name { .. } => Family::$name as usize),* }
            }

            pub(crate) fn kind(self) -> BetKind {
                match self { $(Self::$name { .. } => BetKind::$kind),* }
            }

            /// Gives its word in a command, without the number: `place`.
            pub(crate) fn word(self) -> &'static str {
                match self { $(Self::$name { .. } => $word),* }
            }

            /// Gives its name in a sentence: `Don't Come 6`.
            pub(crate) fn label(self) -> String {
                self.numbered(match self { $(Self::$name { .. } => $label),* })
            }
        }
    };
    (@bets $name:ident) => { [Bet::$name] };
    (@bets $name:ident $members:expr) => {{
        let mut bets = [Bet::Pass; $members.len()];
        let mut index = 0;
        while index < bets.len() {
            bets[index] = Bet::$name($members[index]);
            index += 1;
        }
        bets
    }};
}

// A roll settles the bets in this order, which has each flat bet before its odds.
families! {
    Pass => Pass, "pass", "Pass";
    DontPass => DontPass, "dont-pass", "Don't Pass";
    Come => Come, "come", "Come";
    DontCome => DontCome, "dont-come", "Don't Come";
    Odds => Odds, "odds", "Odds";
    DontOdds => Odds, "dont-odds", "Don't Odds";
    ComeOn(Point::CRAPLESS) => Come, "come", "Come";
    DontComeOn(Point::STANDARD) => DontCome, "dont-come", "Don't Come";
    ComeOdds(Point::CRAPLESS) => Odds, "come-odds", "Come Odds";
    DontComeOdds(Point::STANDARD) => Odds, "dont-come-odds", "Don't Come Odds";
    Place(Point::CRAPLESS) => Place, "place", "Place";
    Buy(Point::CRAPLESS) => Buy, "buy", "Buy";
    Lay(Point::STANDARD) => Lay, "lay", "Lay";
    Big([Point::Six, Point::Eight]) => Big, "big", "Big";
    Hard([Point::Four, Point::Six, Point::Eight, Point::Ten]) => Hardways, "hard", "Hard";
    Field => Field, "field", "Field";
    AnySeven => OneRoll, "any-seven", "Any Seven";
    AnyCraps => OneRoll, "any-craps", "Any Craps";
    Two => OneRoll, "two", "Two";
    Three => OneRoll, "three", "Three";
    Eleven => OneRoll, "eleven", "Eleven";
    Twelve => OneRoll, "twelve", "Twelve";
    Hop(Roll::DISTINCT) => OneRoll, "hop", "Hop";
    Horn => OneRoll, "horn", "Horn";
    World => OneRoll, "world", "World";
    CAndE => OneRoll, "c-and-e", "C&E";
    Fire => Side, "fire", "Fire";
    Small => Side, "small", "Small";
    Tall => Side, "tall", "Tall";
    All => Side, "all", "All";
    Put(Point::CRAPLESS) => Come, "put", "Put";
}

impl Bet {
    pub(crate) const COUNT: usize = offset(FAMILIES.len());

    /// Each bet has a slot in a layout, and those that don't exist share the last one.
    pub(crate) const SLOTS: usize = Self::COUNT + 1;

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        BY_SLOT.iter().copied()
    }

    pub(crate) const fn slot(self) -> usize {
        SLOT_OF[self.family()][member(self)] as usize
    }

    /// The type can name bets that no table has, such as a hard 5.
    pub(crate) fn exists(self) -> bool {
        self.slot() < Self::COUNT
    }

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

    pub(crate) fn flat(self) -> Option<Self> {
        match self {
            Self::Odds => Some(Self::Pass),
            Self::DontOdds => Some(Self::DontPass),
            Self::ComeOdds(number) => Some(Self::ComeOn(number)),
            Self::DontComeOdds(number) => Some(Self::DontComeOn(number)),
            _ => None,
        }
    }

    pub(crate) fn odds(self) -> Option<Self> {
        match self {
            Self::Pass => Some(Self::Odds),
            Self::DontPass => Some(Self::DontOdds),
            Self::ComeOn(number) | Self::Put(number) => Some(Self::ComeOdds(number)),
            Self::DontComeOn(number) => Some(Self::DontComeOdds(number)),
            _ => None,
        }
    }

    /// Gives the spot where its money lies, because a put shares that of a come bet.
    pub(crate) fn spot(self) -> Self {
        match self {
            Self::Put(number) => Self::ComeOn(number),
            other => other,
        }
    }

    /// Gives the bet that adds to it, because only a put adds to a come bet on its number.
    pub(crate) fn made_as(self) -> Self {
        match self {
            Self::ComeOn(number) => Self::Put(number),
            other => other,
        }
    }

    /// Gives the bet as it was made, before it travelled.
    pub(crate) fn origin(self) -> Self {
        match self {
            Self::ComeOn(_) => Self::Come,
            Self::DontComeOn(_) => Self::DontCome,
            other => other,
        }
    }

    pub(crate) fn has_travelled(self) -> bool {
        self.origin() != self
    }

    pub(crate) fn is_line(self) -> bool {
        matches!(
            self.kind(),
            BetKind::Pass | BetKind::DontPass | BetKind::Come | BetKind::DontCome | BetKind::Odds
        )
    }

    /// The don't side, which includes its odds and the lays, wins on a 7 before the number.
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

    pub(crate) fn depends_on_faces(self) -> bool {
        matches!(self, Self::Hard(_) | Self::Hop(_))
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

impl Serialize for Bet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Bet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// It says why some text is not the name of a bet.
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

/// A player thinks of the bets of one kind as one choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

/// It says whether a bet works, as called by the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Call {
    /// The bet works when the house rules say so.
    #[default]
    Auto,
    /// The bet works on every roll.
    On,
    /// The bet works on no roll.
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

const fn member(bet: Bet) -> usize {
    match (bet, bet.number()) {
        (Bet::Hop(roll), _) => roll.sorted().index(),
        (_, Some(number)) => number as usize,
        (_, None) => 0,
    }
}

const fn offset(family: usize) -> usize {
    match family {
        0 => 0,
        _ => offset(family - 1) + FAMILIES[family - 1].len(),
    }
}

/// This is worked out while compiling, where `for` is not allowed.
static BY_SLOT: [Bet; Bet::COUNT] = {
    let mut bets = [Bet::Pass; Bet::COUNT];
    let mut row = 0;
    while row < FAMILIES.len() {
        let mut index = 0;
        while index < FAMILIES[row].len() {
            bets[offset(row) + index] = FAMILIES[row][index];
            index += 1;
        }
        row += 1;
    }
    bets
};

/// It is indexed by family, and then by member.
static SLOT_OF: [[u8; Roll::COUNT]; FAMILIES.len()] = {
    let mut slots = [[Bet::COUNT as u8; Roll::COUNT]; FAMILIES.len()];
    let mut slot = 0;
    while slot < Bet::COUNT {
        let bet = BY_SLOT[slot];
        slots[bet.family()][member(bet)] = slot as u8;
        slot += 1;
    }
    slots
};

const _: () = assert!(Bet::SLOTS <= BetSet::ROOM, "a BetSet has no bit for every bet");

/// A set has one bit for each slot. It iterates in slot order, and holds only bets that exist.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BetSet(pub(crate) [u64; 2]);

const WORD_BITS: usize = u64::BITS as usize;

impl BetSet {
    /// An array by slot that is this long needs no bounds checks.
    pub(crate) const ROOM: usize = 2 * WORD_BITS;

    pub(crate) fn contains(self, bet: Bet) -> bool {
        let slot = bet.slot();
        self.0[slot / WORD_BITS] >> (slot % WORD_BITS) & 1 == 1
    }

    pub(crate) fn set(&mut self, bet: Bet, present: bool) {
        self.set_slot(bet.slot(), present && bet.exists());
    }

    pub(crate) fn set_slot(&mut self, slot: usize, present: bool) {
        let word = &mut self.0[slot / WORD_BITS];
        let bit = 1 << (slot % WORD_BITS);
        *word = if present { *word | bit } else { *word & !bit };
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }

    pub(crate) fn or(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    pub(crate) fn len(self) -> u32 {
        self.0[0].count_ones() + self.0[1].count_ones()
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Bet> + Clone {
        self.with_slots().map(|(_, bet)| bet)
    }

    pub(crate) fn with_slots(self) -> impl Iterator<Item = (usize, Bet)> + Clone {
        self.slots().map(|slot| (slot, BY_SLOT[slot]))
    }

    pub(crate) fn slots(self) -> impl Iterator<Item = usize> + Clone {
        let [mut word, mut next_word] = self.0;
        let mut first_slot = 0;
        std::iter::from_fn(move || {
            if word == 0 {
                word = NonZero::new(take(&mut next_word))?.get();
                first_slot = WORD_BITS;
            }
            let slot = first_slot | word.trailing_zeros() as usize;
            // This clears the lowest bit.
            word &= word - 1;
            Some(slot)
        })
    }
}

impl FromIterator<Bet> for BetSet {
    fn from_iter<I: IntoIterator<Item = Bet>>(bets: I) -> Self {
        let mut set = Self::default();
        bets.into_iter().for_each(|bet| set.set(bet, true));
        set
    }
}
