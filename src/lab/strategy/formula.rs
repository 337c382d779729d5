//! Compiled values. Nearly all are linear, which makes them exact and quick.

use num_integer::Integer;

use super::code::Cell;
use super::syntax::{Operator, Settled};
use crate::engine::BetSet;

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

/// `(constant + each factor times its input) / divisor`, in hundredths.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Linear {
    pub(super) constant: i128,
    /// The factor of the player's cash.
    pub(super) slope: i64,
    pub(super) terms: Vec<(Input, i64)>,
    pub(super) divisor: i64,
}

/// What a strategy can read that does not move with the cash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Input {
    Cell(Cell),
    OnTable,
    LastNet,
    Stakes(BetSet),
    /// In ones.
    Count(BetSet),
    Result(BetSet, Settled),
    Sum(Cell),
}

impl Linear {
    pub(super) fn constant(hundredths: i128) -> Self {
        Self { constant: hundredths, slope: 0, terms: Vec::new(), divisor: 1 }
    }

    pub(super) fn of(input: Input, factor: i64) -> Self {
        Self { terms: vec![(input, factor)], ..Self::constant(0) }
    }

    pub(super) fn cash() -> Self {
        Self { slope: 1, ..Self::constant(0) }
    }

    /// Cash and table together.
    pub(super) fn worth() -> Self {
        Self { slope: 1, ..Self::of(Input::OnTable, 1) }
    }

    pub(super) fn is_constant(&self) -> bool {
        self.slope == 0 && self.terms.is_empty()
    }

    pub(super) fn factor(&self, input: Input) -> i64 {
        self.terms.iter().find(|term| term.0 == input).map_or(0, |term| term.1)
    }

    /// Adds to the part above the divisor.
    pub(super) fn add_worth(&mut self, factor: i64) {
        self.slope += factor;
        self.add_term(Input::OnTable, factor);
    }

    fn add_term(&mut self, input: Input, factor: i64) {
        match self.terms.iter_mut().find(|term| term.0 == input) {
            Some(term) => term.1 += factor,
            None => self.terms.push((input, factor)),
        }
        self.terms.retain(|term| term.1 != 0);
    }

    /// `None` if the result is not linear, or its numbers are too large.
    fn apply(&self, operator: Operator, other: &Self) -> Option<Self> {
        let one = i128::from(ONE);
        match operator {
            Operator::Plus => self.plus(other, 1),
            Operator::Minus => self.plus(other, -1),
            Operator::Times if other.is_constant() => {
                self.scaled(other.constant, i128::from(other.divisor) * one)
            }
            Operator::Times if self.is_constant() => other.apply(operator, self),
            Operator::Over if other.is_constant() && other.constant == 0 => Some(Self::constant(0)),
            Operator::Over if other.is_constant() => {
                let above = i128::from(other.divisor) * one * other.constant.signum();
                self.scaled(above, other.constant.abs())
            }
            _ => None,
        }
    }

    fn plus(&self, other: &Self, sign: i128) -> Option<Self> {
        let divisor = i128::from(self.divisor).lcm(&other.divisor.into());
        let widen = |linear: &Self, sign: i128| {
            let by = divisor / i128::from(linear.divisor);
            linear.multiplied(by * sign, by)
        };
        let mut sum = widen(self, 1)?;
        let other = widen(other, sign)?;
        sum.constant += other.constant;
        sum.slope += other.slope;
        for (input, factor) in other.terms {
            sum.add_term(input, factor);
        }
        Some(sum.in_lowest_terms())
    }

    fn scaled(&self, above: i128, below: i128) -> Option<Self> {
        let common = above.gcd(&below);
        Some(self.multiplied(above / common, below / common)?.in_lowest_terms())
    }

    fn multiplied(&self, above: i128, below: i128) -> Option<Self> {
        let times = |factor: i64, by: i128| {
            let product = i128::from(factor).checked_mul(by)?;
            (product.abs() < FACTOR_LIMIT).then_some(product as i64)
        };
        let terms = self.terms.iter().filter(|_| above != 0);
        let terms = terms.map(|&(input, factor)| Some((input, times(factor, above)?)));
        Some(Self {
            constant: self.constant.checked_mul(above).filter(|c| c.abs() < CONSTANT_LIMIT)?,
            slope: times(self.slope, above)?,
            terms: terms.collect::<Option<_>>()?,
            divisor: times(self.divisor, below)?,
        })
    }

    fn in_lowest_terms(mut self) -> Self {
        if self.divisor == 1 {
            return self;
        }
        let mut common = self.divisor.gcd(&self.slope);
        for (_, factor) in &self.terms {
            common = common.gcd(factor);
        }
        let common = self.constant.gcd(&common.into()) as i64;
        self.constant /= i128::from(common);
        self.slope /= common;
        self.divisor /= common;
        for (_, factor) in &mut self.terms {
            *factor /= common;
        }
        self
    }
}

impl From<Linear> for Formula {
    fn from(linear: Linear) -> Self {
        Self::Linear(linear)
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
        match self {
            _ if operator == Operator::Minus && operand == Self::constant(0) => self,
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
                rest.iter_mut().for_each(|(_, operand)| operand.change_linears(change));
            }
            Self::Item(_, index) => index.change_linears(change),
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
                    if let Input::Cell(cell) | Input::Sum(cell) = input {
                        visit(cell);
                    }
                }
            }
            Self::Chain(first, rest) => {
                first.visit_cells(visit);
                rest.iter().for_each(|(_, operand)| operand.visit_cells(visit));
            }
            Self::Item(list, index) => {
                visit(*list);
                index.visit_cells(visit);
            }
        }
    }
}
