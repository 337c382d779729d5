//! Where each counter and list lies in memory.

use std::ops::Range;

use crate::engine::Point;
use crate::lab::Plan;
use crate::lab::strategy::Memory;
use crate::lab::strategy::code::Cell;
use crate::lab::strategy::formula::ONE;
use crate::lab::strategy::run::Fraction;
use crate::lab::strategy::syntax::{Shape, Start, Variable};

#[derive(Clone, Debug)]
pub(in crate::lab::strategy) struct Cells {
    /// For each variable. A list has one, for its length.
    pub(in crate::lab::strategy) of: Vec<Range<Cell>>,
    /// Those of all the lists, which come last.
    pub(in crate::lab::strategy) lists: Range<Cell>,
    pub(in crate::lab::strategy) numbers: &'static [Point],
    pub(in crate::lab::strategy) first: Memory,
}

impl Cells {
    pub(super) fn new(variables: &[Variable], plan: &Plan) -> Self {
        let numbers = plan.rules.points();
        let mut first = Vec::new();
        let mut of = vec![0..0; variables.len()];
        for (variable, cells) in variables.iter().zip(&mut of) {
            let (start, count) = match variable.shape {
                _ if !variable.is_used => continue,
                Shape::Single(start) => (start, 1),
                Shape::PerNumber(start) => (start, numbers.len()),
                Shape::List(_) => continue,
            };
            *cells = first.len()..first.len() + count;
            first.resize(cells.end, hundredths(start, plan));
        }
        let lists_start = first.len();
        let mut items = Vec::new();
        for (variable, cells) in variables.iter().zip(&mut of) {
            if let Shape::List(starts) = &variable.shape {
                *cells = first.len()..first.len() + 1;
                first.push(starts.len() as i64 * ONE);
                items.extend(starts.iter().map(|&start| hundredths(start, plan)));
            }
        }
        let lists = lists_start..first.len();
        first.append(&mut items);
        Self { of, lists, numbers, first: Memory(first) }
    }

    pub(super) fn count(&self) -> usize {
        self.lists.end
    }

    /// The cell of a counter for each number, if the table has this one.
    pub(super) fn on_number(&self, variable: usize, total: u8) -> Option<Cell> {
        let index = self.numbers.iter().position(|number| number.total() == total)?;
        self.of[variable].clone().nth(index)
    }
}

fn hundredths(start: Start, plan: &Plan) -> i64 {
    let scale = if start.in_units { plan.unit.cents() } else { ONE.into() };
    Fraction { above: i128::from(start.number) * scale, slope: 0, below: ONE.into() }.cut()
}
