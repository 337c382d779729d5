//! The table's answers about one bet, worked out once for a simulator that makes it often.

use crate::engine::{Bet, BetKind, Money, Refusal, Table};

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

impl Offer {
    pub(crate) fn new(table: &Table, bet: Bet) -> Self {
        let sample = Money::from_cents(SAMPLE_FLAT.into());
        let mut flat = None;
        if let Some(flat_bet) = bet.flat()
            && let Some((_, limit)) = table.odds_limit_behind(bet, sample)
        {
            flat = Some(FlatBet { slot: flat_bet.slot() as u8, sample_limit: limit.narrow() });
        }
        let is_open = match table.may_bet(bet) {
            Ok(()) => bet.kind() != BetKind::Side,
            Err(refusal) => matches!(refusal, Refusal::NoFlatBet(_)) && flat.is_some(),
        };
        Self {
            bet,
            slot: bet.spot().slot() as u8,
            flat,
            is_plain: is_open && table.rules().commission_held(bet, sample).is_zero(),
            least: table.rules().minimum_on(bet).narrow(),
            most: table.rules().maximum_on(bet).min(Money::MAX_TYPED).narrow(),
        }
    }

    /// The stake, in cents.
    #[inline]
    pub(crate) fn cents_on(&self, table: &Table) -> i64 {
        table.layout().cents_at(self.slot.into())
    }

    /// The flat bet that odds stand behind, in cents. `None` for any other bet.
    #[inline]
    pub(crate) fn cents_behind(&self, table: &Table) -> Option<i64> {
        self.flat.map(|flat| table.layout().cents_at(flat.slot.into()))
    }

    /// [`Table::may_bet`], but quicker.
    #[inline]
    pub(crate) fn is_open(&self, table: &Table) -> bool {
        if self.is_plain {
            self.cents_behind(table) != Some(0)
        } else {
            table.may_bet(self.bet).is_ok()
        }
    }

    /// Raises a bet to a total in cents, if that is plainly allowed. If not, nothing has changed,
    /// and it is for [`Table::bet`] to say yes or no.
    #[inline(always)]
    pub(crate) fn try_raise(&self, table: &mut Table, total: i64) -> bool {
        let needed = total - self.cents_on(table);
        let is_within_limit = |flat: FlatBet| {
            let flat_cents = i128::from(table.layout().cents_at(flat.slot.into()));
            i128::from(total) * i128::from(SAMPLE_FLAT)
                <= flat_cents * i128::from(flat.sample_limit)
        };
        let is_allowed = self.is_plain
            && self.least <= total
            && total <= self.most
            && needed > 0
            && i128::from(needed) <= table.cash().cents()
            && self.flat.is_none_or(is_within_limit);
        if is_allowed {
            table.set_cash(Money::from_cents(table.cash().cents() - i128::from(needed)));
            table.layout_mut().fill(self.slot.into(), total);
        }
        is_allowed
    }
}
