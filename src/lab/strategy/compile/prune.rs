//! Drops the steps that no bet depends on, and finds the cells that must outlast a turn.

use std::collections::BTreeSet;
use std::mem::take;

use super::{Cells, Keep};
use crate::lab::strategy::code::{Cell, Code, Effect, Step};
use crate::lab::strategy::formula::Formula;

/// Room for every counter to have a cell on each of ten numbers.
const WORDS: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::lab::strategy) struct CellSet([u64; WORDS]);

impl CellSet {
    pub(in crate::lab::strategy) fn contains(self, cell: Cell) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    fn insert(&mut self, cell: Cell) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    fn remove(&mut self, cell: Cell) {
        self.0[cell / 64] &= !(1 << (cell % 64));
    }

    fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    fn with_reads<'a>(mut self, formulas: impl IntoIterator<Item = &'a Formula>) -> Self {
        for formula in formulas {
            formula.visit_cells(&mut |cell| self.insert(cell));
        }
        self
    }
}

pub(super) struct Pruned {
    /// The cells that a later turn can read.
    pub(super) carried: CellSet,
    /// The cells that are written and read within one turn.
    pub(super) scratch_cells: Vec<Cell>,
    /// The lines that lost a step.
    pub(super) lines: BTreeSet<usize>,
}

/// What holds just before a step.
#[derive(Clone, Copy)]
struct Need {
    /// The cells whose values can still reach a bet.
    cells: CellSet,
    /// The first step from here on that matters.
    next: usize,
}

pub(super) fn prune(code: &mut Code, cells: &Cells, keep: Keep) -> Pruned {
    let mut carried = CellSet::default();
    if keep == Keep::All {
        (0..cells.count()).for_each(|cell| carried.insert(cell));
    }
    loop {
        let before = carried;
        for routine in code.routines.iter().filter(|routine| routine.follows_roll) {
            carried = carried.or(needs(code, &routine.steps, carried)[0].cells);
        }
        if carried == before {
            break;
        }
    }
    let mut lines = BTreeSet::new();
    for index in 0..code.routines.len() {
        let steps = &code.routines[index].steps;
        let needs = needs(code, steps, carried);
        for (place, step) in steps.iter().enumerate() {
            if let Step::Do { operation } = *step
                && needs[place].next != place
            {
                lines.insert(code.operations[operation as usize].line);
            }
        }
        code.routines[index].steps = needed_steps(steps, &needs);
    }
    code.drop_unused();
    let written = code.operations.iter().filter_map(|operation| operation.effect.cell());
    let is_scratch = |cell: &Cell| !carried.contains(*cell) && !cells.lists.contains(cell);
    let scratch: BTreeSet<_> = written.filter(is_scratch).collect();
    Pruned { carried, scratch_cells: scratch.into_iter().collect(), lines }
}

/// For each step and for the end, working backward.
fn needs(code: &Code, steps: &[Step], carried: CellSet) -> Vec<Need> {
    let mut needs = vec![Need { cells: carried, next: steps.len() }; steps.len() + 1];
    for (place, step) in steps.iter().enumerate().rev() {
        let after = needs[place + 1];
        let needing = |cells| Need { cells, next: place };
        needs[place] = match *step {
            Step::Jump { to } | Step::Branch { to, .. }
                if needs[to as usize].next == after.next =>
            {
                after
            }
            Step::Jump { to } => needing(needs[to as usize].cells),
            Step::Branch { test, to, .. } => {
                let either = after.cells.or(needs[to as usize].cells);
                needing(either.with_reads(code.tests[test as usize].formula()))
            }
            Step::Do { operation } => {
                let effect = &code.operations[operation as usize].effect;
                let mut cells = after.cells;
                if let Effect::Set { cell, .. } = effect {
                    cells.remove(*cell);
                }
                let is_idle = effect.cell().is_some_and(|cell| !after.cells.contains(cell));
                if is_idle { after } else { needing(cells.with_reads(effect.formulas())) }
            }
        };
    }
    needs
}

fn needed_steps(steps: &[Step], needs: &[Need]) -> Vec<Step> {
    let kept: Vec<_> = (0..steps.len()).filter(|&place| needs[place].next == place).collect();
    let moved = |mut step: Step| {
        if let Step::Branch { to, .. } | Step::Jump { to } = &mut step {
            *to = kept.partition_point(|&place| place < *to as usize) as u32;
        }
        step
    };
    kept.iter().map(|&place| moved(steps[place])).collect()
}

impl Code {
    fn drop_unused(&mut self) {
        let mut tests = Vec::new();
        let mut operations = Vec::new();
        for step in self.routines.iter_mut().flat_map(|routine| &mut routine.steps) {
            match step {
                Step::Branch { test, .. } => tests.push(test),
                Step::Do { operation } => operations.push(operation),
                Step::Jump { .. } => {}
            }
        }
        self.tests = only_those_at(take(&mut self.tests), tests);
        self.operations = only_those_at(take(&mut self.operations), operations);
    }
}

/// The items that the indexes point to. The indexes are changed to go on pointing to them.
fn only_those_at<T>(items: Vec<T>, indexes: Vec<&mut u32>) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    let mut kept = Vec::new();
    let mut moved = vec![None; items.len()];
    for index in indexes {
        let old = *index as usize;
        *index = *moved[old].get_or_insert_with(|| {
            kept.extend(items[old].take());
            kept.len() as u32 - 1
        });
    }
    kept
}
