//! Compiled values. Nearly all are linear, which makes them exact and quick.

use num_integer::Integer;

use super::code::Cell;
use super::number::Number;
use super::run::Fraction;
use crate::engine::BetSet;
use crate::language::syntax::{Operator, Settled};

/// One, in hundredths.
pub(super) const ONE: i64 = 100;

/// Under this, no sum of terms can overflow.
const FACTOR_LIMIT: i128 = 1 << 44;
const CONSTANT_LIMIT: i128 = 1 << 100;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Formula {
    Linear(Linear),
    /// Applied left to right.
    Chain(Box<Formula>, Vec<(Operator, Formula)>),
    Item(Cell, Box<Formula>),
}

/// `(constant + slope * cash + each term) / denominator`, in hundredths.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Linear {
    pub(super) constant: i128,
    /// The factor of the player's cash.
    pub(super) slope: i64,
    /// Each is an input and the factor that it is multiplied by.
    pub(super) terms: Vec<(LinearInput, i64)>,
    pub(super) denominator: i64,
}

/// What a strategy can read that does not move with the cash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum LinearInput {
    Cell(Cell),
    OnTable,
    LastNet,
    Stakes(BetSet),
    /// How many are up. Unlike the rest, this is not in hundredths.
    Count(BetSet),
    Settled(BetSet, Settled),
    Sum(Cell),
}

impl Linear {
    pub(super) fn constant(hundredths: i128) -> Self {
        Self { constant: hundredths, slope: 0, terms: Vec::new(), denominator: 1 }
    }

    pub(super) fn of(input: LinearInput, factor: i64) -> Self {
        Self { terms: vec![(input, factor)], ..Self::constant(0) }
    }

    pub(super) fn cash() -> Self {
        Self { slope: 1, ..Self::constant(0) }
    }

    /// Cash and table together.
    pub(super) fn balance() -> Self {
        Self { slope: 1, ..Self::of(LinearInput::OnTable, 1) }
    }

    pub(super) fn is_constant(&self) -> bool {
        self.slope == 0 && self.terms.is_empty()
    }

    fn is_nonzero_constant(&self) -> bool {
        self.is_constant() && self.constant != 0
    }

    pub(super) fn factor(&self, input: LinearInput) -> i64 {
        let term = self.terms.iter().find(|&&(known, _)| known == input);
        term.map_or(0, |&(_, factor)| factor)
    }

    /// Adds so many times the balance to the numerator.
    pub(super) fn add_balance(&mut self, factor: i64) {
        self.slope += factor;
        self.add_term(LinearInput::OnTable, factor);
    }

    fn add_term(&mut self, input: LinearInput, factor: i64) {
        match self.terms.iter_mut().find(|(known, _)| *known == input) {
            Some((_, known_factor)) => *known_factor += factor,
            None => self.terms.push((input, factor)),
        }
        self.terms.retain(|&(_, factor)| factor != 0);
    }

    /// `None` if the result is not linear, or its numbers are too large.
    fn apply(&self, operator: Operator, other: &Self) -> Option<Self> {
        let one = i128::from(ONE);
        match operator {
            Operator::Plus => self.plus(other, 1),
            Operator::Minus => self.plus(other, -1),
            Operator::Times if other.is_constant() => {
                self.scaled(other.constant, i128::from(other.denominator) * one)
            }
            Operator::Times if self.is_constant() => other.apply(operator, self),
            // A division by zero is left for the run, which may never come to it.
            Operator::Over if other.is_nonzero_constant() => {
                let numerator = i128::from(other.denominator) * one * other.constant.signum();
                self.scaled(numerator, other.constant.abs())
            }
            _ => None,
        }
    }

    fn plus(&self, other: &Self, sign: i128) -> Option<Self> {
        let common = i128::from(self.denominator).lcm(&other.denominator.into());
        let own_factor = common / i128::from(self.denominator);
        let other_factor = common / i128::from(other.denominator);
        let mut sum = self.multiplied(own_factor, own_factor)?;
        let other = other.multiplied(other_factor * sign, other_factor)?;
        sum.constant += other.constant;
        sum.slope += other.slope;
        for (input, factor) in other.terms {
            sum.add_term(input, factor);
        }
        Some(sum.in_lowest_terms())
    }

    fn scaled(&self, numerator: i128, denominator: i128) -> Option<Self> {
        let common = numerator.gcd(&denominator);
        Some(self.multiplied(numerator / common, denominator / common)?.in_lowest_terms())
    }

    fn multiplied(&self, numerator: i128, denominator: i128) -> Option<Self> {
        let mut terms = Vec::new();
        if numerator != 0 {
            for &(input, factor) in &self.terms {
                terms.push((input, small_product(factor, numerator)?));
            }
        }
        let constant = self.constant.checked_mul(numerator)?;
        if constant.abs() >= CONSTANT_LIMIT {
            return None;
        }
        Some(Self {
            constant,
            slope: small_product(self.slope, numerator)?,
            terms,
            denominator: small_product(self.denominator, denominator)?,
        })
    }

    fn in_lowest_terms(mut self) -> Self {
        if self.denominator == 1 {
            return self;
        }
        let mut common = self.denominator.gcd(&self.slope);
        for (_, factor) in &self.terms {
            common = common.gcd(factor);
        }
        let common = self.constant.gcd(&common.into()) as i64;
        self.constant /= i128::from(common);
        self.slope /= common;
        self.denominator /= common;
        for (_, factor) in &mut self.terms {
            *factor /= common;
        }
        self
    }
}

/// `None` if the product is too large for a factor.
fn small_product(factor: i64, multiplier: i128) -> Option<i64> {
    let product = i128::from(factor).checked_mul(multiplier)?;
    (product.abs() < FACTOR_LIMIT).then_some(product as i64)
}

impl From<Linear> for Formula {
    fn from(linear: Linear) -> Self {
        Self::Linear(linear)
    }
}

impl From<Number> for Formula {
    fn from(number: Number) -> Self {
        let Fraction { numerator, denominator, .. } = number.into();
        Linear { denominator: denominator as i64, ..Linear::constant(numerator) }.into()
    }
}

impl Formula {
    pub(super) fn constant(hundredths: impl Into<i128>) -> Self {
        Linear::constant(hundredths.into()).into()
    }

    pub(super) fn apply(self, operator: Operator, operand: Self) -> Self {
        if let (Self::Linear(left), Self::Linear(right)) = (&self, &operand)
            && let Some(result) = left.apply(operator, right)
        {
            return result.into();
        }
        if operator == Operator::Minus && operand == Self::constant(0) {
            return self;
        }
        match self {
            Self::Chain(first, mut rest) => {
                rest.push((operator, operand));
                Self::Chain(first, rest)
            }
            other => Self::Chain(other.into(), vec![(operator, operand)]),
        }
    }

    pub(super) fn as_linear(&self) -> Option<&Linear> {
        match self {
            Self::Linear(linear) => Some(linear),
            _ => None,
        }
    }

    pub(super) fn any_linear(&self, test: &impl Fn(&Linear) -> bool) -> bool {
        match self {
            Self::Linear(linear) => test(linear),
            Self::Chain(first, rest) => {
                first.any_linear(test) || rest.iter().any(|(_, operand)| operand.any_linear(test))
            }
            Self::Item(_, index) => index.any_linear(test),
        }
    }

    pub(super) fn change_linears(&mut self, change: &impl Fn(&mut Linear)) {
        match self {
            Self::Linear(linear) => change(linear),
            Self::Chain(first, rest) => {
                first.change_linears(change);
                for (_, operand) in rest {
                    operand.change_linears(change);
                }
            }
            Self::Item(_, index) => index.change_linears(change),
        }
    }

    /// Whether it has an index, or a divisor that could be zero.
    pub(super) fn may_fail(&self) -> bool {
        let step_may_fail = |(operator, operand): &(Operator, Self)| {
            use Operator::*;
            let divides = matches!(operator, Over | Remainder | Round | RoundUp | RoundDown);
            let is_nonzero = operand.as_linear().is_some_and(Linear::is_nonzero_constant);
            (divides && !is_nonzero) || operand.may_fail()
        };
        match self {
            Self::Linear(_) => false,
            Self::Chain(first, rest) => first.may_fail() || rest.iter().any(step_may_fail),
            Self::Item(..) => true,
        }
    }

    pub(super) fn moves_with_cash(&self) -> bool {
        self.any_linear(&|linear| linear.slope != 0)
    }

    /// Visits each cell and list that it reads.
    pub(super) fn visit_cells(&self, visit: &mut impl FnMut(Cell)) {
        match self {
            Self::Linear(linear) => {
                for &(input, _) in &linear.terms {
                    if let LinearInput::Cell(cell) | LinearInput::Sum(cell) = input {
                        visit(cell);
                    }
                }
            }
            Self::Chain(first, rest) => {
                first.visit_cells(visit);
                for (_, operand) in rest {
                    operand.visit_cells(visit);
                }
            }
            Self::Item(list, index) => {
                visit(*list);
                index.visit_cells(visit);
            }
        }
    }
}
