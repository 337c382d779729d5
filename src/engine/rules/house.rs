//! The house rules are all that varies between casinos.

use super::multiple::{Multiple, Times};
use crate::engine::{Bet, BetKind, Call, Money, Point, Ratio, Roll};

/// This is the least bet and the least bankroll of the pass-line game, and the usual table minimum.
pub(crate) const MINIMUM_BET: Money = Money::dollars(5);

/// A stake must fit 64 bits.
const MAX_STAKE: Money = Money::dollars(10_000_000_000_000_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    Standard,
    /// Every total but 7 is a point.
    Crapless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Commission {
    OnWin,
    /// It is paid on the win for buying the 4 and 10, and otherwise up front.
    OnWinFourAndTen,
    UpFront,
}

/// Payouts are rounded down to this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rounding {
    Cent,
    Dollar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FirePays {
    FromFourPoints([u32; 3]),
    FromThreePoints([u32; 4]),
}

impl FirePays {
    pub(super) fn prizes(&self) -> &[u32] {
        match self {
            Self::FromFourPoints(prizes) => prizes,
            Self::FromThreePoints(prizes) => prizes,
        }
    }
}

/// The default house rules are common Las Vegas practice.
///
/// ```
/// use craps::engine::Rules;
///
/// let house = Rules::default().with("odds", "10")?.with("bar", "2")?;
/// assert_ne!(house, Rules::default());
/// assert!(house.with("bar", "7").is_err());
/// # Ok::<(), craps::engine::RuleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) game: Variant,
    pub(crate) minimum: Money,
    pub(crate) prop_minimum: Money,
    pub(crate) maximum: Option<Money>,
    pub(crate) odds: Multiple,
    pub(crate) field_2: u32,
    pub(crate) field_12: u32,
    pub(crate) bar: u8,
    pub(crate) commission: Commission,
    pub(crate) hardways_on_come_out: bool,
    pub(crate) come_odds_on_come_out: bool,
    pub(crate) rounding: Rounding,
    pub(crate) pays_2_12: u32,
    pub(crate) pays_3_11: u32,
    pub(crate) place_2_12: Ratio,
    pub(crate) place_3_11: Ratio,
    pub(crate) fire: FirePays,
    pub(crate) small: u32,
    pub(crate) tall: u32,
    pub(crate) all: u32,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            game: Variant::Standard,
            minimum: MINIMUM_BET,
            prop_minimum: Money::dollars(1),
            maximum: None,
            odds: Multiple::Ladder([3, 4, 5].map(Times::whole)),
            field_2: 2,
            field_12: 3,
            bar: 12,
            commission: Commission::OnWin,
            hardways_on_come_out: true,
            come_odds_on_come_out: false,
            rounding: Rounding::Cent,
            pays_2_12: 30,
            pays_3_11: 15,
            place_2_12: Ratio::new(11, 2),
            place_3_11: Ratio::new(11, 4),
            fire: FirePays::FromFourPoints([24, 249, 999]),
            small: 30,
            tall: 30,
            all: 150,
        }
    }
}

impl Rules {
    /// Lists every bet that a player can make under these rules.
    ///
    /// ```
    /// use craps::engine::{Bet, Rules};
    ///
    /// let crapless = Rules::default().with("game", "crapless")?;
    /// assert!(crapless.bets().all(|bet| bet != Bet::DontPass));
    /// # Ok::<(), craps::engine::RuleError>(())
    /// ```
    pub fn bets(&self) -> impl Iterator<Item = Bet> + Clone + use<> {
        let rules = *self;
        Bet::all().filter(move |&bet| rules.offers(bet) && !bet.has_travelled())
    }

    pub(crate) fn offers(&self, bet: Bet) -> bool {
        let is_in_the_game = match self.game {
            Variant::Standard => bet.number().is_none_or(Point::is_standard),
            Variant::Crapless => !bet.is_dont() && bet != Bet::Fire,
        };
        is_in_the_game && bet.exists()
    }

    pub(crate) fn is_crapless(&self) -> bool {
        self.game == Variant::Crapless
    }

    pub(crate) fn points(&self) -> &'static [Point] {
        match self.game {
            Variant::Standard => &Point::STANDARD,
            Variant::Crapless => &Point::CRAPLESS,
        }
    }

    pub(crate) fn puck_positions(&self) -> impl Iterator<Item = Option<Point>> {
        let on = self.points().iter().copied().map(Some);
        std::iter::once(None).chain(on)
    }

    pub(crate) fn point(&self, total: u8) -> Option<Point> {
        Point::in_any_game(total).filter(|point| point.is_standard() || self.is_crapless())
    }

    pub(crate) fn point_after(&self, point: Option<Point>, roll: Roll) -> Option<Point> {
        match point {
            None => self.point(roll.total()),
            Some(point) if roll.total() == 7 || roll.total() == point.total() => None,
            Some(_) => point,
        }
    }

    pub(crate) fn odds_sign(&self) -> String {
        format!("{}x", self.odds)
    }

    pub(crate) fn minimum_on(&self, bet: Bet) -> Money {
        match bet.kind() {
            BetKind::Odds | BetKind::Hardways | BetKind::OneRoll | BetKind::Side => {
                self.prop_minimum
            }
            _ => self.minimum,
        }
    }

    /// Odds are limited by their flat bet, not by the table maximum.
    pub(crate) fn maximum_on(&self, bet: Bet) -> Money {
        self.maximum.filter(|_| bet.kind() != BetKind::Odds).unwrap_or(MAX_STAKE)
    }

    /// A side bet's prizes end on the one for its whole goal.
    pub(crate) fn side_pays(&self, bet: Bet) -> &[u32] {
        match bet {
            Bet::Fire => self.fire.prizes(),
            Bet::Small => std::slice::from_ref(&self.small),
            Bet::Tall => std::slice::from_ref(&self.tall),
            Bet::All => std::slice::from_ref(&self.all),
            _ => &[],
        }
    }

    pub(crate) fn smallest_coin(&self) -> Money {
        match self.rounding {
            Rounding::Cent => Money::from_cents(1),
            Rounding::Dollar => Money::dollars(1),
        }
    }

    pub(crate) fn works(&self, bet: Bet, call: Call, point: Option<Point>) -> bool {
        match call {
            Call::Auto => self.works_by_default(bet, point),
            Call::On => true,
            Call::Off => false,
        }
    }

    pub(crate) fn works_by_default(&self, bet: Bet, point: Option<Point>) -> bool {
        let works_on_come_out = match bet {
            Bet::Place(_) | Bet::Buy(_) => false,
            Bet::ComeOdds(_) => self.come_odds_on_come_out,
            Bet::Hard(_) => self.hardways_on_come_out,
            _ => true,
        };
        point.is_some() || works_on_come_out
    }
}
