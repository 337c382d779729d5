//! Exact chances and house edges, found by putting every roll through the engine.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};
use rustc_hash::FxHashMap;

use super::{Bet, Event, Layout, Money, Payouts, Point, Roll, Rules};

/// The exact figures of one bet, from when it is made until it is resolved, always working.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Odds {
    pub(crate) chance_to_win: BigRational,
    /// The expected loss, as a share of the stake and any commission paid up front.
    pub(crate) house_edge: BigRational,
    pub(crate) rolls: BigRational,
}

impl Odds {
    /// Line odds are averaged over the points, as the come-out brings them.
    pub(crate) fn of(bet: Bet, rules: &Rules) -> Self {
        let starts: Vec<_> = match bet {
            _ if bet.follows_the_puck() => vec![None],
            Bet::Odds | Bet::DontOdds => {
                Roll::all().filter_map(|roll| rules.point(roll.total())).map(Some).collect()
            }
            // With any point on, the bet is working.
            _ => vec![Some(Point::Four)],
        };
        let weight = fraction(1, starts.len() as i128);
        let mut average = Self::default();
        for point in starts {
            average.add(&Self::starting_at(point, bet, rules), &weight);
        }
        average
    }

    fn starting_at(point: Option<Point>, bet: Bet, rules: &Rules) -> Self {
        let stake = Payouts { bet, point, rules }.even_from(Money::ZERO);
        let mut layout = Layout::default();
        layout.point = point;
        layout.set_stake(bet, stake);
        let outlay = rules.outlay(bet, stake);
        let mut solver =
            ExactSolver { rules, bet, outlay, ids: FxHashMap::default(), solved: Vec::new() };
        let start = solver.visit(layout);
        solver.resolve(Expression::of_state(start)).sums
    }

    fn add(&mut self, other: &Self, weight: &BigRational) {
        self.chance_to_win += &other.chance_to_win * weight;
        self.house_edge += &other.house_edge * weight;
        self.rolls += &other.rolls * weight;
    }

    pub(crate) fn edge_per_roll(&self) -> BigRational {
        &self.house_edge / &self.rolls
    }
}

pub(crate) fn percent(share: &BigRational) -> f64 {
    (share * BigInt::from(100)).to_f64().unwrap_or(f64::NAN)
}

fn fraction(numerator: i128, denominator: i128) -> BigRational {
    BigRational::new(numerator.into(), denominator.into())
}

/// The value of a state: known sums, plus shares of states that are not solved yet.
#[derive(Clone, Default)]
struct Expression {
    sums: Odds,
    shares: BTreeMap<usize, BigRational>,
}

impl Expression {
    fn of_state(id: usize) -> Self {
        Self { sums: Odds::default(), shares: [(id, BigRational::one())].into() }
    }

    fn add(&mut self, other: &Self, weight: &BigRational) {
        self.sums.add(&other.sums, weight);
        for (&id, share) in &other.shares {
            *self.shares.entry(id).or_default() += share * weight;
        }
    }
}

/// Solves the states that a bet passes through, by substitution in a depth-first walk.
struct ExactSolver<'a> {
    rules: &'a Rules,
    bet: Bet,
    outlay: Money,
    ids: FxHashMap<Layout, usize>,
    /// `None` while the walk is still inside that state.
    solved: Vec<Option<Expression>>,
}

impl ExactSolver<'_> {
    /// Solves a state, unless it has been met before, and gives its id.
    fn visit(&mut self, layout: Layout) -> usize {
        if let Some(&id) = self.ids.get(&layout) {
            return id;
        }
        let id = self.solved.len();
        self.solved.push(None);
        self.ids.insert(layout.clone(), id);
        let step = self.one_roll(&layout);
        let mut value = self.resolve(step);
        // x = rest + again * x, so x = rest / (1 - again).
        let again = value.shares.remove(&id).unwrap_or_else(BigRational::zero);
        let mut solution = Expression::default();
        solution.add(&value, &(BigRational::one() - again).recip());
        self.solved[id] = Some(solution);
        id
    }

    fn one_roll(&mut self, layout: &Layout) -> Expression {
        let mut wins = 0;
        let mut net = Money::ZERO;
        let mut ways = BTreeMap::new();
        for roll in Roll::all() {
            let mut next = layout.clone();
            let mut resolved = false;
            next.settle(roll, self.rules, |event| {
                resolved |= event.resolved().is_some();
                wins += i128::from(matches!(event, Event::Won { .. }));
                net += event.net();
            });
            if !self.bet.follows_the_puck() {
                // Holding the puck still keeps the bet working, and the states few.
                next.point = layout.point;
            }
            if !resolved {
                *ways.entry(self.visit(next)).or_insert(0) += 1;
            }
        }
        let rolls = Roll::COUNT as i128;
        let loss = fraction(-net.cents(), rolls * self.outlay.cents());
        Expression {
            sums: Odds {
                chance_to_win: fraction(wins, rolls),
                house_edge: loss,
                rolls: BigRational::one(),
            },
            shares: ways.into_iter().map(|(id, ways)| (id, fraction(ways, rolls))).collect(),
        }
    }

    /// Replaces every solved state by its solution.
    fn resolve(&self, mut value: Expression) -> Expression {
        while let Some((id, solution)) = self.last_solved_in(&value) {
            let share = value.shares.remove(&id).unwrap_or_default();
            value.add(solution, &share);
        }
        value
    }

    fn last_solved_in(&self, value: &Expression) -> Option<(usize, &Expression)> {
        for &id in value.shares.keys().rev() {
            if let Some(solution) = &self.solved[id] {
                return Some((id, solution));
            }
        }
        None
    }
}
