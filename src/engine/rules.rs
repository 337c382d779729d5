//! What varies between casinos.

use std::ops::RangeInclusive;
use std::slice;

use super::{Bet, Kind, Money, Point};
use crate::words;

/// The least bet and the least bankroll of the pass-line game, and the usual table minimum.
pub(crate) const MINIMUM_BET: Money = Money::dollars(5);

/// What one slot can hold, so that a stake fits 64 bits.
const SLOT_CAPACITY: Money = Money::dollars(10_000_000_000_000_000);

const ODDS_MULTIPLES: RangeInclusive<u32> = 1..=100;
const FIELD_PAYS: RangeInclusive<u32> = 1..=10;
const SIDE_PAYS: RangeInclusive<u32> = 1..=10_000;

/// The house rules. The default is common Las Vegas practice.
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
    pub(crate) minimum: Money,
    pub(crate) prop_minimum: Money,
    pub(crate) maximum: Option<Money>,
    /// `None` is 3-4-5.
    pub(crate) odds: Option<u32>,
    pub(crate) field_2: u32,
    pub(crate) field_12: u32,
    pub(crate) bar: u8,
    pub(crate) commission_up_front: bool,
    pub(crate) hardways_on_come_out: bool,
    pub(crate) whole_dollars: bool,
    /// For three to six different points; 0 loses.
    pub(crate) fire: [u32; 4],
    pub(crate) small: u32,
    pub(crate) tall: u32,
    pub(crate) all: u32,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            minimum: MINIMUM_BET,
            prop_minimum: Money::dollars(1),
            maximum: None,
            odds: None,
            field_2: 2,
            field_12: 3,
            bar: 12,
            commission_up_front: false,
            hardways_on_come_out: true,
            whole_dollars: false,
            fire: [0, 24, 249, 999],
            small: 30,
            tall: 30,
            all: 150,
        }
    }
}

/// An unknown rule or an impossible value. Its text says what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RuleError(String);

impl Rules {
    /// These rules with one changed. Keys and values are those of a rule file.
    pub fn with(self, key: &str, value: &str) -> Result<Self, RuleError> {
        self.with_unchecked_limits(key, value)?.checked()
    }

    /// For several settings in any order; [`Rules::checked`] must follow the last.
    pub(crate) fn with_unchecked_limits(
        mut self,
        key: &str,
        value: &str,
    ) -> Result<Self, RuleError> {
        let key = key.trim().to_lowercase().replace(['-', ' '], "_");
        let value = value.trim().to_lowercase();
        match self.set(&key, &value) {
            Ok(true) => Ok(self),
            Ok(false) => {
                let keys = self.settings().map(|(key, _)| key);
                let (name, hint) = (words::quoted(&key), words::suggestion(&key, keys));
                Err(RuleError(format!(
                    "unknown rule {name}{hint}; the rules are {}",
                    keys.join(", ")
                )))
            }
            Err(allowed) => Err(RuleError(format!(
                "`{key}` can't be {}; it takes {allowed}",
                words::quoted(&value)
            ))),
        }
    }

    /// Tells whether the key is known, or else what it allows.
    fn set(&mut self, key: &str, value: &str) -> Result<bool, String> {
        match key {
            "minimum" => self.minimum = amount(value)?,
            "prop_minimum" => self.prop_minimum = amount(value)?,
            "maximum" if value == "none" => self.maximum = None,
            "maximum" => self.maximum = Some(amount(value).map_err(|it| it + ", or \"none\"")?),
            "odds" if value.replace('x', "") == "3-4-5" => self.odds = None,
            "odds" => {
                let multiple = number(value.trim_end_matches('x'), ODDS_MULTIPLES);
                self.odds = Some(multiple.map_err(|it| it + ", or \"3-4-5\"")?);
            }
            "field_2" => self.field_2 = number(value, FIELD_PAYS)?,
            "field_12" => self.field_12 = number(value, FIELD_PAYS)?,
            "bar" => self.bar = if either(value, "12", "2")? { 12 } else { 2 },
            "commission" => self.commission_up_front = either(value, "up-front", "on-win")?,
            "hardways_on_come_out" => self.hardways_on_come_out = either(value, "true", "false")?,
            "rounding" => self.whole_dollars = either(value, "dollar", "cent")?,
            "fire" => self.fire = fire_pays(value)?,
            "small" => self.small = number(value, SIDE_PAYS)?,
            "tall" => self.tall = number(value, SIDE_PAYS)?,
            "all" => self.all = number(value, SIDE_PAYS)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// These rules, unless their limits contradict each other.
    pub(crate) fn checked(self) -> Result<Self, RuleError> {
        let least = self.minimum.max(self.prop_minimum);
        match self.maximum {
            Some(maximum) if maximum < least => Err(RuleError(format!(
                "`maximum` can't be {maximum}; it must be at least the minimum, {least}"
            ))),
            _ => Ok(self),
        }
    }

    /// Every key with its value, as [`Rules::with`] reads them.
    pub(crate) fn settings(&self) -> [(&'static str, String); 14] {
        let pick = |flag, yes: &str, no: &str| if flag { yes } else { no }.to_owned();
        let fire: Vec<_> = self.fire.iter().filter(|&&pays| pays > 0).collect();
        [
            ("minimum", self.minimum.decimal()),
            ("prop_minimum", self.prop_minimum.decimal()),
            ("maximum", self.maximum.map_or("none".into(), Money::decimal)),
            ("odds", self.odds.map_or("3-4-5".into(), |times| times.to_string())),
            ("field_2", self.field_2.to_string()),
            ("field_12", self.field_12.to_string()),
            ("bar", self.bar.to_string()),
            ("commission", pick(self.commission_up_front, "up-front", "on-win")),
            ("hardways_on_come_out", self.hardways_on_come_out.to_string()),
            ("rounding", pick(self.whole_dollars, "dollar", "cent")),
            ("fire", format!("{fire:?}")),
            ("small", self.small.to_string()),
            ("tall", self.tall.to_string()),
            ("all", self.all.to_string()),
        ]
    }

    pub(crate) fn minimum_on(&self, bet: Bet) -> Money {
        match bet.kind() {
            Kind::Odds | Kind::Hardways | Kind::OneRoll | Kind::Side => self.prop_minimum,
            _ => self.minimum,
        }
    }

    /// Odds are limited by their flat bet, not by the table maximum.
    pub(crate) fn maximum_on(&self, bet: Bet) -> Money {
        self.maximum.filter(|_| bet.kind() != Kind::Odds).unwrap_or(SLOT_CAPACITY)
    }

    pub(crate) fn odds_multiple(&self, point: Point) -> u32 {
        self.odds.unwrap_or(point.ways())
    }

    /// A side bet's prizes, ending on the one for its whole goal; 0 loses.
    pub(crate) fn side_pays(&self, bet: Bet) -> &[u32] {
        match bet {
            Bet::Fire => &self.fire,
            Bet::Small => slice::from_ref(&self.small),
            Bet::Tall => slice::from_ref(&self.tall),
            Bet::All => slice::from_ref(&self.all),
            _ => &[],
        }
    }

    /// What payouts are rounded down to.
    pub(crate) fn smallest_coin(&self) -> Money {
        if self.whole_dollars { Money::dollars(1) } else { Money::from_cents(1) }
    }

    /// Whether a bet that the player has not called works on the next roll.
    pub(crate) fn works_by_default(&self, bet: Bet, point: Option<Point>) -> bool {
        point.is_some()
            || match bet {
                Bet::Place(_) | Bet::Buy(_) | Bet::ComeOdds(_) => false,
                Bet::Hard(_) => self.hardways_on_come_out,
                _ => true,
            }
    }
}

fn amount(value: &str) -> Result<Money, String> {
    let amount = value.parse().ok().filter(|&amount| amount > Money::ZERO);
    amount.ok_or_else(|| format!("an amount from $0.01 to {}", Money::TYPED_LIMIT))
}

fn number(value: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let number = value.trim().trim_end_matches(":1").parse().ok();
    let allowed = || format!("a whole number from {} to {}", range.start(), range.end());
    number.filter(|number| range.contains(number)).ok_or_else(allowed)
}

fn either(value: &str, yes: &str, no: &str) -> Result<bool, String> {
    let is = |word: &str| value.replace([' ', '_', '-'], "") == word.replace('-', "");
    (is(yes) || is(no)).then(|| is(yes)).ok_or_else(|| format!("{yes} or {no}"))
}

fn fire_pays(value: &str) -> Result<[u32; 4], String> {
    let allowed = |each: &str| {
        format!("the payouts for 4, 5 and 6 points, or for 3 to 6, such as [24, 249, 999]{each}")
    };
    let pays = value.trim_matches(['[', ']']).split(',').map(|pays| number(pays, SIDE_PAYS));
    let pays: Vec<_> =
        pays.collect::<Result<_, _>>().map_err(|it| allowed(&format!(", each {it}")))?;
    match pays[..] {
        [four, five, six] => Ok([0, four, five, six]),
        [three, four, five, six] => Ok([three, four, five, six]),
        _ => Err(allowed("")),
    }
}
