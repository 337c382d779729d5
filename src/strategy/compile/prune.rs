//! Drops the instructions that can neither fail nor affect a bet, and finds the cells that must outlast a turn.
//!
//! This is liveness analysis: a cell is live where its value can still reach a bet or an error.

use std::collections::BTreeSet;
use std::mem::take;

use super::{Cells, KeptCounters};
use crate::strategy::code::{Cell, Code, Instruction, OperationKind};
use crate::strategy::formula::Formula;

/// Room for 32 counters to have a cell on each of ten numbers, beside the built-in counts.
const WORDS: usize = 6;

/// A bit for each cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::strategy) struct CellSet([u64; WORDS]);

impl CellSet {
    fn first(count: usize) -> Self {
        let mut cells = Self::default();
        for cell in 0..count {
            cells.insert(cell);
        }
        cells
    }

    pub(in crate::strategy) fn contains(self, cell: Cell) -> bool {
        self.0[cell / 64] & (1 << (cell % 64)) != 0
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
    /// The lines that lost an instruction.
    pub(super) lines: BTreeSet<usize>,
}

/// What holds just before an instruction.
#[derive(Clone, Copy)]
struct Liveness {
    /// The cells whose values can still reach a bet or an error.
    cells: CellSet,
    /// The first instruction from here on that matters.
    next: usize,
}

pub(super) fn prune(code: &mut Code, cells: &Cells, kept_counters: KeptCounters) -> Pruned {
    let carried = match kept_counters {
        KeptCounters::Needed => carried_cells(code),
        KeptCounters::All => CellSet::first(cells.count()),
    };
    let mut lines = BTreeSet::new();
    for routine in 0..code.routines.len() {
        let instructions = &code.routines[routine].instructions;
        let liveness = liveness(code, instructions, carried);
        let mut needed = Vec::new();
        for (index, instruction) in instructions.iter().enumerate() {
            if liveness[index].next == index {
                needed.push(index);
            } else if let Instruction::Do { operation } = *instruction {
                lines.insert(code.operations[operation as usize].line);
            }
        }
        code.routines[routine].instructions = only_instructions_at(instructions, &needed);
    }
    code.drop_unused();
    let written = code.operations.iter().filter_map(|operation| operation.kind.cell());
    let is_scratch = |cell: &Cell| !carried.contains(*cell) && !cells.lists.contains(cell);
    let scratch: BTreeSet<_> = written.filter(is_scratch).collect();
    Pruned { carried, scratch_cells: scratch.into_iter().collect(), lines }
}

/// The cells that are live at the start of some turn. Carrying one can make others live, so this
/// goes round until no more turn up.
fn carried_cells(code: &Code) -> CellSet {
    let mut carried = CellSet::default();
    loop {
        let before = carried;
        for routine in code.routines.iter().filter(|routine| routine.follows_roll) {
            let at_start = liveness(code, &routine.instructions, carried)[0];
            carried = carried.or(at_start.cells);
        }
        if carried == before {
            return carried;
        }
    }
}

/// For each instruction and for the end, working backward.
fn liveness(code: &Code, instructions: &[Instruction], carried: CellSet) -> Vec<Liveness> {
    let at_end = Liveness { cells: carried, next: instructions.len() };
    let mut liveness = vec![at_end; instructions.len() + 1];
    for (index, instruction) in instructions.iter().enumerate().rev() {
        let after = liveness[index + 1];
        let skips_nothing = |to: u32| liveness[to as usize].next == after.next;
        // `None` if the instruction can go.
        let live_cells = match *instruction {
            Instruction::Jump { to } if skips_nothing(to) => None,
            Instruction::Branch { test, to, .. }
                if skips_nothing(to) && !code.tests[test as usize].may_fail() =>
            {
                None
            }
            Instruction::Jump { to } => Some(liveness[to as usize].cells),
            Instruction::Branch { test, to, .. } => {
                let either_way = after.cells.or(liveness[to as usize].cells);
                Some(either_way.with_reads(code.tests[test as usize].formula()))
            }
            Instruction::Do { operation } => {
                live_before(&code.operations[operation as usize].kind, after.cells)
            }
        };
        liveness[index] = match live_cells {
            Some(cells) => Liveness { cells, next: index },
            None => after,
        };
    }
    liveness
}

/// `None` if the operation only writes a cell that is not live, and can't fail.
fn live_before(operation: &OperationKind, mut live: CellSet) -> Option<CellSet> {
    if operation.cell().is_some_and(|cell| !live.contains(cell)) && !operation.may_fail() {
        return None;
    }
    match operation {
        OperationKind::Set { cell, .. } => live.remove(*cell),
        OperationKind::Edit(list, _) => live.insert(*list),
        _ => {}
    }
    Some(live.with_reads(operation.formulas()))
}

/// A jump to an instruction that is left out goes to the next one that is kept.
fn only_instructions_at(instructions: &[Instruction], indexes: &[usize]) -> Vec<Instruction> {
    let mut kept = Vec::new();
    for &index in indexes {
        let mut instruction = instructions[index];
        if let Instruction::Branch { to, .. } | Instruction::Jump { to } = &mut instruction {
            *to = indexes.partition_point(|&index| index < *to as usize) as u32;
        }
        kept.push(instruction);
    }
    kept
}

impl Code {
    fn drop_unused(&mut self) {
        let mut tests = Vec::new();
        let mut operations = Vec::new();
        for instruction in self.routines.iter_mut().flat_map(|routine| &mut routine.instructions) {
            match instruction {
                Instruction::Branch { test, .. } => tests.push(test),
                Instruction::Do { operation } => operations.push(operation),
                Instruction::Jump { .. } => {}
            }
        }
        self.tests = only_those_at(take(&mut self.tests), tests);
        self.operations = only_those_at(take(&mut self.operations), operations);
    }
}

/// The items that the indexes point to. The indexes are changed to go on pointing to them.
fn only_those_at<T>(items: Vec<T>, indexes: Vec<&mut u32>) -> Vec<T> {
    let mut not_yet_kept: Vec<_> = items.into_iter().map(Some).collect();
    let mut new_indexes = vec![0; not_yet_kept.len()];
    let mut kept = Vec::new();
    for index in indexes {
        let old = *index as usize;
        if let Some(item) = not_yet_kept[old].take() {
            new_indexes[old] = kept.len() as u32;
            kept.push(item);
        }
        *index = new_indexes[old];
    }
    kept
}
