//! Sorts the 36 rolls into the fewer cases that matter to a strategy, which keeps a cache small.

use crate::engine::Roll;
use crate::strategy::Program;

/// Rolls that a strategy can't tell apart.
#[derive(Clone, Copy)]
pub(in crate::sim) struct Case {
    /// This roll stands for all of them.
    pub(in crate::sim) roll: Roll,
    ways: u32,
}

impl Case {
    pub(in crate::sim) fn chance(self) -> f64 {
        f64::from(self.ways) / Roll::COUNT as f64
    }
}

/// The case of each of the 36 rolls.
pub(in crate::sim) type CaseOf = [u8; Roll::COUNT];

/// There are 21 cases if the faces matter, and otherwise one for each of the 11 totals.
pub(super) fn cases(program: &Program) -> (Vec<Case>, CaseOf) {
    let sees_faces = program.sees_faces();
    let are_alike = |one: Roll, other: Roll| {
        if sees_faces { one.sorted() == other.sorted() } else { one.total() == other.total() }
    };
    let mut cases: Vec<Case> = Vec::new();
    let mut case_of = [0; Roll::COUNT];
    for (place, roll) in Roll::all().enumerate() {
        let index = cases.iter().position(|case| are_alike(case.roll, roll)).unwrap_or(cases.len());
        if index == cases.len() {
            cases.push(Case { roll, ways: 0 });
        }
        cases[index].ways += 1;
        case_of[place] = index as u8;
    }
    (cases, case_of)
}
