//! The table's answers about one bet, worked out once for a simulator that makes it often.

use super::{Bet, Kind, Money, Refusal, Table};

/// A flat bet on which every limit on odds comes to whole cents.
const SAMPLE_FLAT: i64 = 3_000;

/// It holds for one set of rules, while the point stays as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Offer {
    pub(crate) bet: Bet,
    slot: u8,
    /// Only odds have one.
    flat: Option<FlatBet>,
    /// Whether it can be made now, at no cost but its stake, given any flat bet that it needs.
    is_plain: bool,
    least: i64,
    most: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct FlatBet {
    slot: u8,
    /// The limit on the odds behind [`SAMPLE_FLAT`], in cents.
    sample_limit: i64,
}

impl Table {
    pub(crate) fn offer(&self, bet: Bet) -> Offer {
        let sample = Money::from_cents(SAMPLE_FLAT.into());
        let mut flat = None;
        if let Some(flat_bet) = bet.flat()
            && let Some((_, limit)) = self.odds_limit_behind(bet, sample)
        {
            flat = Some(FlatBet { slot: flat_bet.slot() as u8, sample_limit: limit.narrow() });
        }
        let is_open = match self.may_bet(bet) {
            Ok(()) => bet.kind() != Kind::Side,
            Err(refusal) => matches!(refusal, Refusal::NoFlatBet(_)) && flat.is_some(),
        };
        Offer {
            bet,
            slot: bet.spot().slot() as u8,
            flat,
            is_plain: is_open && self.rules.commission_held(bet, sample).is_zero(),
            least: self.rules.minimum_on(bet).narrow(),
            most: self.rules.maximum_on(bet).min(Money::TYPED_LIMIT).narrow(),
        }
    }

    /// The stake, in cents.
    #[inline]
    pub(crate) fn cents_on(&self, offer: &Offer) -> i64 {
        self.layout.cents_at(offer.slot.into())
    }

    /// The flat bet that odds stand behind, in cents. `None` for any other bet.
    #[inline]
    pub(crate) fn cents_behind(&self, offer: &Offer) -> Option<i64> {
        offer.flat.map(|flat| self.layout.cents_at(flat.slot.into()))
    }

    /// [`Table::may_bet`], but quicker.
    #[inline]
    pub(crate) fn is_open(&self, offer: &Offer) -> bool {
        if offer.is_plain {
            self.cents_behind(offer) != Some(0)
        } else {
            self.may_bet(offer.bet).is_ok()
        }
    }

    /// Raises a bet to a total in cents, if that is plainly allowed. If not, nothing has changed,
    /// and it is for [`Table::bet`] to say yes or no.
    #[inline(always)]
    pub(crate) fn try_raise(&mut self, offer: &Offer, total: i64) -> bool {
        let needed = total - self.cents_on(offer);
        let is_within_limit = |flat: FlatBet| {
            let flat_cents = i128::from(self.layout.cents_at(flat.slot.into()));
            i128::from(total) * i128::from(SAMPLE_FLAT)
                <= flat_cents * i128::from(flat.sample_limit)
        };
        let is_allowed = offer.is_plain
            && offer.least <= total
            && total <= offer.most
            && needed > 0
            && i128::from(needed) <= self.cash.cents()
            && offer.flat.is_none_or(is_within_limit);
        if is_allowed {
            self.cash = Money::from_cents(self.cash.cents() - i128::from(needed));
            self.layout.fill(offer.slot.into(), total);
        }
        is_allowed
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::engine::tests::{any_rules, any_steps};
    use crate::engine::{Money, Roll, Table};
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn an_offer_answers_as_the_table_does(rules in any_rules(), steps in any_steps(), dollars in 0..150_i64) {
            let mut table = Table::new(rules, Money::dollars(1000));
            steps.into_iter().for_each(|step| step.play(&mut table));
            let mut empty = Table::new(rules, Money::ZERO);
            if let Some(point) = table.point() {
                empty.roll(Roll::making(point.total()).next().unwrap());
            }
            for bet in rules.bets() {
                let offer = empty.offer(bet);
                prop_assert_eq!(table.is_open(&offer), table.may_bet(bet).is_ok());
                let limit = table.odds_limit(bet).map_or(0, |(_, limit)| limit.cents() as i64);
                for total in [dollars * 100, limit, limit + 1] {
                    let amount = Money::from_cents(total.into()) - table.stake(bet);
                    let mut quick = table.clone();
                    let mut slow = table.clone();
                    if quick.try_raise(&offer, total) {
                        prop_assert_eq!(slow.bet(bet, amount), Ok(()));
                    }
                    prop_assert_eq!(quick, slow);
                }
            }
        }
    }
}
