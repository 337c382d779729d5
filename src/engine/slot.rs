//! The families of bets, and the slot that each bet has in a layout or a set.

use super::{Bet, Point, Roll};

/// Takes a row for each variant of [`Bet`], with the members of those that have several.
/// It makes `FAMILIES`, which lists the bets of each row, and `family`, which finds a bet's row.
/// A variant without a row does not compile.
macro_rules! families {
    ($($name:ident $(($members:expr))?,)*) => {
        const FAMILIES: &[&[Bet]] = &[$(&families!(@bets $name $($members)?)),*];

        const fn family(bet: Bet) -> usize {
            enum Family { $($name),* }
            match bet { $(Bet::$name { .. } => Family::$name as usize),* }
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

// In the order that a roll settles them, which has each flat bet before its odds.
families! {
    Pass,
    DontPass,
    Come,
    DontCome,
    Odds,
    DontOdds,
    ComeOn(Point::CRAPLESS),
    DontComeOn(Point::STANDARD),
    ComeOdds(Point::CRAPLESS),
    DontComeOdds(Point::STANDARD),
    Place(Point::CRAPLESS),
    Buy(Point::CRAPLESS),
    Lay(Point::STANDARD),
    Big([Point::Six, Point::Eight]),
    Hard([Point::Four, Point::Six, Point::Eight, Point::Ten]),
    Field,
    AnySeven,
    AnyCraps,
    Two,
    Three,
    Eleven,
    Twelve,
    Hop(Roll::DISTINCT),
    Horn,
    World,
    CAndE,
    Fire,
    Small,
    Tall,
    All,
    Put(Point::CRAPLESS),
}

/// Which of its family a bet is.
const fn member(bet: Bet) -> usize {
    match (bet, bet.number()) {
        (Bet::Hop(roll), _) => roll.sorted().index(),
        (_, Some(number)) => number as usize,
        (_, None) => 0,
    }
}

/// How many bets there are before a family.
const fn offset(family: usize) -> usize {
    match family {
        0 => 0,
        _ => offset(family - 1) + FAMILIES[family - 1].len(),
    }
}

/// Every bet, family after family. It is worked out while compiling, where `for` is not allowed.
pub(super) static BY_SLOT: [Bet; Bet::COUNT] = {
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

/// By family, and then by member. A bet that doesn't exist gets the last slot.
static SLOT_OF: [[u8; Roll::COUNT]; FAMILIES.len()] = {
    let mut slots = [[Bet::COUNT as u8; Roll::COUNT]; FAMILIES.len()];
    let mut slot = 0;
    while slot < Bet::COUNT {
        let bet = BY_SLOT[slot];
        slots[family(bet)][member(bet)] = slot as u8;
        slot += 1;
    }
    slots
};

impl Bet {
    /// How many bets there are, in both games together.
    pub(crate) const COUNT: usize = offset(FAMILIES.len());

    /// One for each bet, and a last one that is shared by those that don't exist.
    pub(crate) const SLOTS: usize = Self::COUNT + 1;

    /// Every bet of either game, in slot order.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        BY_SLOT.iter().copied()
    }

    pub(crate) const fn slot(self) -> usize {
        SLOT_OF[family(self)][member(self)] as usize
    }

    /// False for what the type can say but no table has, such as a hard 5.
    pub(crate) fn exists(self) -> bool {
        self.slot() < Self::COUNT
    }
}
