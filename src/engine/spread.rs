//! Calls that spread one amount over place bets, such as `22 inside`.

use super::command::Moves;
use super::{Bet, Money, Point, Refusal, Rules, Table, Totals};

/// Numbers that players place together.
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

    /// Its numbers in either game.
    pub(crate) fn totals(self) -> Totals {
        Point::CRAPLESS
            .into_iter()
            .filter(|&number| self.contains(number))
            .map(Point::total)
            .collect()
    }

    /// Its numbers at a table, in ascending order.
    pub(crate) fn numbers(self, rules: &Rules) -> impl Iterator<Item = Point> + use<> {
        rules.points().iter().copied().filter(move |&number| self.contains(number))
    }
}

/// How much goes on a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Share {
    /// If this total fits only without the point, the point is left out.
    Total(Money),
    /// This total must fit with the point.
    TotalWithPoint(Money),
    /// This much goes on the 5, and as many units on the others, rounded up to be legal and even.
    Unit(Money),
}

impl Point {
    /// What a place bet is counted in: the 6 and 8 take $6 for each $5 on the others.
    pub(crate) fn unit(self) -> Money {
        Money::dollars(if matches!(self, Self::Six | Self::Eight) { 6 } else { 5 })
    }
}

impl Table {
    pub(super) fn spread_moves(
        &self,
        group: Group,
        share: Share,
        except: Totals,
        sets_total: bool,
    ) -> Result<Moves, Refusal> {
        let all: Vec<_> =
            group.numbers(&self.rules).filter(|number| !except.contains(number.total())).collect();
        if all.is_empty() {
            return Err(Refusal::NoneApply);
        }
        let mut without_point = all.clone();
        without_point.retain(|&number| Some(number) != self.point());
        let (numbers, units) = match share {
            Share::Unit(amount) => (&all[..], units_in(amount.max(self.rules.minimum))),
            Share::Total(total) if except.len() == 0 => self.fit(total, &[&all, &without_point])?,
            Share::Total(total) | Share::TotalWithPoint(total) => self.fit(total, &[&all])?,
        };
        let mut moves = Moves::new();
        for &number in &all {
            let bet = Bet::Place(number);
            let amount = Money::from_cents(number.unit().cents().saturating_mul(units));
            let amount = match share {
                // A point that a new total leaves out comes down, or the group would be too much.
                _ if !numbers.contains(&number) => Money::ZERO,
                Share::Unit(_) => self.terms(bet).even_from(amount),
                Share::Total(_) | Share::TotalWithPoint(_) => amount,
            };
            moves.extend(
                self.move_to(bet, if sets_total { amount } else { self.stake(bet) + amount }),
            );
        }
        Ok(moves)
    }

    /// The first choice of numbers that takes the total in whole units, and how many on each.
    fn fit<'a>(
        &self,
        total: Money,
        choices: &[&'a [Point]],
    ) -> Result<(&'a [Point], i128), Refusal> {
        if total <= Money::ZERO {
            return Err(Refusal::NotPositive);
        }
        let mut steps = Vec::new();
        for &numbers in choices {
            let step: Money = numbers.iter().map(|number| number.unit()).sum();
            if total.round_down(step) == total {
                return Ok((numbers, total.cents() / step.cents()));
            }
            steps.push(step);
        }
        Err(nearest_totals(total, &steps, units_in(self.rules.minimum)))
    }
}

/// How many $5 units reach an amount.
fn units_in(amount: Money) -> i128 {
    let unit = Point::Five.unit();
    amount.round_up(unit).cents() / unit.cents()
}

/// The refusal of a total that is no multiple of any step, with the nearest that are.
/// None of those has fewer than `least` steps.
pub(super) fn nearest_totals(total: Money, steps: &[Money], least: i128) -> Refusal {
    let mut lower = None;
    let mut higher = Money::from_cents(i128::MAX);
    for &step in steps {
        let least = Money::from_cents(step.cents() * least);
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
