//! Where each counter and list lies in memory.

use std::ops::Range;

use super::values::{constant, known};
use crate::engine::Point;
use crate::language::syntax::{Shape, Value, Variable};
use crate::strategy::code::Cell;
use crate::strategy::formula::ONE;
use crate::strategy::number::Number;
use crate::strategy::{Memory, Scenario};

#[derive(Clone, Debug)]
pub(in crate::strategy) struct Cells {
    /// The cells of each variable. A list has one, for its length.
    pub(in crate::strategy) of_variable: Vec<Range<Cell>>,
    /// The cells of all the lists, which come last.
    pub(in crate::strategy) lists: Range<Cell>,
    /// The table's numbers, in the order of the cells of a counter for each number.
    pub(in crate::strategy) numbers: &'static [Point],
    pub(in crate::strategy) first_memory: Memory,
}

impl Cells {
    pub(super) fn new(variables: &[Variable], scenario: &Scenario) -> Self {
        let numbers = scenario.rules.points();
        let mut memory = Vec::new();
        let mut of_variable = vec![0..0; variables.len()];
        for (variable, cells) in variables.iter().zip(&mut of_variable) {
            let (first_value, count) = match &variable.shape {
                _ if !variable.is_used => continue,
                Shape::Single(first_value) => (first_value, 1),
                Shape::PerNumber(first_value) => (first_value, numbers.len()),
                Shape::List(_) => continue,
            };
            *cells = memory.len()..memory.len() + count;
            memory.resize(cells.end, number(first_value, scenario));
        }
        let lists_start = memory.len();
        let mut items = Vec::new();
        for (variable, cells) in variables.iter().zip(&mut of_variable) {
            if let Shape::List(first_values) = &variable.shape {
                *cells = memory.len()..memory.len() + 1;
                memory.push(Number::from_hundredths(first_values.len() as i64 * ONE));
                items.extend(first_values.iter().map(|value| number(value, scenario)));
            }
        }
        let lists = lists_start..memory.len();
        memory.append(&mut items);
        Self { of_variable, lists, numbers, first_memory: Memory(memory) }
    }

    pub(super) fn count(&self) -> usize {
        self.lists.end
    }

    /// The cell of a counter for each number, if the table has this one.
    pub(super) fn on_number(&self, variable: usize, total: u8) -> Option<Cell> {
        let index = self.numbers.iter().position(|number| number.total() == total)?;
        self.of_variable[variable].clone().nth(index)
    }
}

fn number(value: &Value, scenario: &Scenario) -> Number {
    let value = known(&constant(value, scenario));
    value.map_or(Number::ZERO, |value| Number::nearest(value.numerator, value.denominator))
}
