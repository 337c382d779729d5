//! Calls that share one amount among several bets.

use super::command::Moves;
use super::{Bet, Money, Order, Point, Refusal, Roll, Rules, Table};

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

    /// Its numbers at a table, in ascending order.
    pub(crate) fn numbers(self, rules: &Rules) -> impl Iterator<Item = Point> + use<> {
        rules.points().iter().copied().filter(move |&number| self.contains(number))
    }
}

/// How much goes on a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Share {
    /// Adds this total. If it fits only without the point, the point is left out.
    Total(Money),
    /// Adds this total, which must fit with the point.
    TotalWithPoint(Money),
    /// Makes the bets come to this total, up or down.
    To(Money),
    /// Adds this much on the 5, and as many units on the others, rounded up to be legal and even.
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
        except_point: bool,
    ) -> Result<Moves, Refusal> {
        let all: Vec<_> = group.numbers(&self.rules).collect();
        let mut others = all.clone();
        others.retain(|&number| Some(number) != self.point());
        let choices: &[&[Point]] = match share {
            _ if except_point => &[&others],
            Share::TotalWithPoint(_) | Share::Unit(_) => &[&all],
            Share::Total(_) | Share::To(_) => &[&all, &others],
        };
        let (numbers, units) = match share {
            Share::Unit(amount) => (choices[0], units_in(amount.max(self.rules.minimum))),
            Share::Total(total) | Share::TotalWithPoint(total) | Share::To(total) => {
                self.fit(total, choices)?
            }
        };
        let mut moves = Moves::new();
        for &number in numbers {
            let bet = Bet::Place(number);
            let amount = Money::from_cents(number.unit().cents().saturating_mul(units));
            moves.extend(match share {
                Share::To(_) => self.move_to(bet, amount),
                Share::Unit(_) => Some((bet, Order::Add(self.terms(bet).even_from(amount)))),
                Share::Total(_) | Share::TotalWithPoint(_) => Some((bet, Order::Add(amount))),
            });
        }
        // A point that the total leaves out comes down, or the group would be more than was called.
        if matches!(share, Share::To(_)) && !except_point {
            for &number in all.iter().filter(|number| !numbers.contains(number)) {
                moves.extend(self.move_to(Bet::Place(number), Money::ZERO));
            }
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
fn nearest_totals(total: Money, steps: &[Money], least: i128) -> Refusal {
    let mut lower = None;
    let mut higher = Money::from_cents(i128::MAX);
    for &step in steps {
        let least = Money::from_cents(step.cents() * least);
        lower = lower.max(Some(total.round_down(step)).filter(|&lower| lower >= least));
        higher = higher.min(total.round_up(step).max(least));
    }
    match lower {
        Some(lower) => Refusal::TotalBetween(lower, higher),
        None => Refusal::TotalTooSmall(higher),
    }
}

/// One-roll bets that players call together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Split {
    HiLo,
    HiLoYo,
    ThreeWayCraps,
    /// A hop on each way to roll a 7.
    Sevens,
    /// The horn, with a second part on this one of its four bets.
    HornHigh(Bet),
}

impl Split {
    /// Its bets, with how many parts each takes.
    pub(crate) fn parts(self) -> Vec<(Bet, u32)> {
        let bets = match self {
            Self::HiLo => vec![Bet::Two, Bet::Twelve],
            Self::HiLoYo => vec![Bet::Two, Bet::Eleven, Bet::Twelve],
            Self::ThreeWayCraps => vec![Bet::Two, Bet::Three, Bet::Twelve],
            Self::Sevens => {
                Roll::making(7).filter(|&roll| roll == roll.sorted()).map(Bet::Hop).collect()
            }
            Self::HornHigh(_) => vec![Bet::Two, Bet::Three, Bet::Eleven, Bet::Twelve],
        };
        bets.into_iter().map(|bet| (bet, if self == Self::HornHigh(bet) { 2 } else { 1 })).collect()
    }

    /// The total that puts this much on each part.
    pub(crate) fn total_at(self, part: Money) -> Money {
        self.parts().into_iter().map(|(_, count)| part.times(count)).sum()
    }

    pub(super) fn moves(self, total: Money, rules: &Rules) -> Result<Moves, Refusal> {
        if total <= Money::ZERO {
            return Err(Refusal::NotPositive);
        }
        let least = self.total_at(rules.prop_minimum);
        if total < least {
            return Err(Refusal::TotalTooSmall(least));
        }
        let part = Money::from_cents(total.cents() / self.total_at(Money::from_cents(1)).cents());
        if self.total_at(part) != total {
            let dollar = Money::dollars(1);
            let least_dollars = rules.prop_minimum.round_up(dollar).cents() / dollar.cents();
            return Err(nearest_totals(total, &[self.total_at(dollar)], least_dollars));
        }
        Ok(self
            .parts()
            .into_iter()
            .map(|(bet, count)| (bet, Order::Add(part.times(count))))
            .collect())
    }
}
