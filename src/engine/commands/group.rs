//! Bets that players name together, and how one amount is divided among them.

use super::order::positive;
use crate::engine::{Bet, BetSet, Money, Point, Refusal, Roll, Rules, Table, Totals};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Inside,
    Outside,
    Across,
}

impl Group {
    pub(crate) fn contains(self, number: Point) -> bool {
        match self {
            Self::Inside => matches!(number.total(), 5 | 6 | 8 | 9),
            Self::Outside => matches!(number.total(), 4 | 5 | 9 | 10),
            Self::Across => true,
        }
    }

    pub(crate) fn totals(self) -> Totals {
        let numbers = Point::CRAPLESS.into_iter().filter(|&number| self.contains(number));
        numbers.map(Point::total).collect()
    }

    /// Gives its numbers at a table, in ascending order.
    pub(crate) fn numbers(self, rules: &Rules) -> impl Iterator<Item = Point> + use<> {
        rules.points().iter().copied().filter(move |&number| self.contains(number))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Division {
    /// Each bet takes the amount. In a group the 5 does, and the others take as many units.
    Each,
    /// The bets share the amount. A group leaves out the point if only then does it divide.
    Total,
    /// The bets share the amount, and a group never leaves out the point.
    TotalWithPoint,
}

/// Gives each place bet of a group its share. A point that is left out has a share of nothing.
pub(super) fn spread(
    table: &Table,
    group: Group,
    except: Totals,
    amount: Money,
    division: Division,
) -> Result<Vec<(Bet, Money)>, Refusal> {
    let rules = table.rules();
    let all: Vec<_> =
        group.numbers(rules).filter(|number| !except.contains(number.total())).collect();
    if all.is_empty() {
        return Err(Refusal::NoneApply);
    }
    let mut without_point = all.clone();
    without_point.retain(|&number| Some(number) != table.point());
    let (numbers, units) = match division {
        Division::Each => (&all[..], units_in(amount.max(rules.minimum))),
        Division::Total if except.len() == 0 => fit(amount, &[&all, &without_point], rules)?,
        Division::Total | Division::TotalWithPoint => fit(amount, &[&all], rules)?,
    };
    let mut shares = Vec::new();
    for &number in &all {
        let bet = Bet::Place(number);
        let mut share = Money::from_cents(number.unit().cents().saturating_mul(units));
        if !numbers.contains(&number) {
            share = Money::ZERO;
        } else if division == Division::Each {
            share = table.payouts(bet).even_from(share);
        }
        shares.push((bet, share));
    }
    Ok(shares)
}

/// Finds the first choice of numbers that takes the total in whole units, and how many go on each.
fn fit<'a>(
    total: Money,
    choices: &[&'a [Point]],
    rules: &Rules,
) -> Result<(&'a [Point], i128), Refusal> {
    positive(total)?;
    let mut steps = Vec::new();
    for &numbers in choices {
        let step: Money = numbers.iter().map(|number| number.unit()).sum();
        if total.round_down(step) == total {
            return Ok((numbers, total.cents() / step.cents()));
        }
        steps.push(step);
    }
    Err(nearest_totals(total, &steps, units_in(rules.minimum)))
}

fn units_in(amount: Money) -> i128 {
    let unit = Point::Five.unit();
    amount.round_up(unit).cents() / unit.cents()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Split {
    HiLo,
    HiLoYo,
    ThreeWayCraps,
    /// Each way to roll a 7 is hopped.
    Sevens,
    /// This one of the horn's four bets takes a second part.
    HornHigh(Bet),
    /// These take equal parts, but a place bet on the 6 or 8 takes $6 to another's $5.
    Among(BetSet),
}

impl Split {
    pub(crate) fn parts(self) -> Vec<(Bet, u32)> {
        let bets = match self {
            Self::HiLo => vec![Bet::Two, Bet::Twelve],
            Self::HiLoYo => vec![Bet::Two, Bet::Eleven, Bet::Twelve],
            Self::ThreeWayCraps => vec![Bet::Two, Bet::Three, Bet::Twelve],
            Self::Sevens => {
                Roll::making(7).filter(|&roll| roll == roll.sorted()).map(Bet::Hop).collect()
            }
            Self::HornHigh(_) => vec![Bet::Two, Bet::Three, Bet::Eleven, Bet::Twelve],
            Self::Among(bets) => bets.iter().collect(),
        };
        let unit = |bet: Bet| match bet {
            Bet::Place(number) => number.unit(),
            _ => Money::dollars(1),
        };
        let has_two_units = bets.iter().any(|&bet| unit(bet) != unit(bets[0]));
        let parts_on = |bet| match self {
            Self::HornHigh(high) if high == bet => 2,
            _ if has_two_units => unit(bet).as_dollars() as u32,
            _ => 1,
        };
        bets.iter().map(|&bet| (bet, parts_on(bet))).collect()
    }

    pub(crate) fn total_at(self, part: Money) -> Money {
        self.parts().into_iter().map(|(_, count)| part.times(count)).sum()
    }

    pub(super) fn shares(self, total: Money, rules: &Rules) -> Result<Vec<(Bet, Money)>, Refusal> {
        positive(total)?;
        let parts = self.parts();
        let least_on =
            |&(bet, count): &(Bet, u32)| rules.minimum_on(bet).cents() / i128::from(count);
        let least_part = parts.iter().map(least_on).max().ok_or(Refusal::NoneApply)?;
        let least_part = Money::from_cents(least_part);
        if total < self.total_at(least_part) {
            return Err(Refusal::TotalTooSmall(self.total_at(least_part)));
        }
        let part_count: u32 = parts.iter().map(|(_, count)| count).sum();
        let part = Money::from_cents(total.cents() / i128::from(part_count));
        if self.total_at(part) != total {
            let dollar = Money::dollars(1);
            let least_dollars = least_part.round_up(dollar).cents() / dollar.cents();
            return Err(nearest_totals(total, &[self.total_at(dollar)], least_dollars));
        }
        Ok(parts.into_iter().map(|(bet, count)| (bet, part.times(count))).collect())
    }
}

fn nearest_totals(total: Money, steps: &[Money], min_steps: i128) -> Refusal {
    let mut lower = None;
    let mut higher = Money::from_cents(i128::MAX);
    for &step in steps {
        let least = Money::from_cents(step.cents() * min_steps);
        let below = total.round_down(step);
        if below >= least {
            lower = lower.max(Some(below));
        }
        higher = higher.min(total.round_up(step).max(least));
    }
    match lower {
        Some(lower) => Refusal::TotalBetween(lower, higher),
        None => Refusal::TotalTooSmall(higher),
    }
}
