//! What a strategy carries from roll to roll.

use std::ops::Range;

use super::code::Cell;
use super::formula::ONE;
use super::read::LIST_LIMIT;
use super::syntax::ListEdit;

/// The cells of the counters, then the length of each list, then their items, all in hundredths.
///
/// A cell that no bet depends on never changes, so equal memories mean equal futures.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Memory(pub(super) Vec<i64>);

// Written out so that `clone_from` reuses the allocation, which a derived one does not.
impl Clone for Memory {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.load(&source.0);
    }
}

impl Memory {
    pub(crate) fn cells(&self) -> &[i64] {
        &self.0
    }

    pub(crate) fn from_cells(cells: &[i64]) -> Self {
        Self(cells.to_vec())
    }

    /// [`Memory::from_cells`] without the allocation.
    pub(crate) fn load(&mut self, cells: &[i64]) {
        self.0.clear();
        self.0.extend_from_slice(cells);
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    /// `lists` are the cells that hold the lengths.
    pub(super) fn items(&self, lists: &Range<Cell>, list: Cell) -> &[i64] {
        &self.0[self.span(lists, list)]
    }

    /// Where the items of a list lie.
    fn span(&self, lists: &Range<Cell>, list: Cell) -> Range<usize> {
        let length = |list: Cell| (self.0[list] / ONE) as usize;
        let start = lists.end + (lists.start..list).map(length).sum::<usize>();
        start..start + length(list)
    }

    /// Tells whether it could be done: a full list takes no more.
    pub(super) fn edit(&mut self, lists: &Range<Cell>, list: Cell, edit: ListEdit<i64>) -> bool {
        let span = self.span(lists, list);
        let size_before = self.0.len() as i64;
        match edit {
            ListEdit::Append(_) if span.len() == LIST_LIMIT => return false,
            ListEdit::Append(value) => self.0.insert(span.end, value),
            ListEdit::Replace(items) => _ = self.0.splice(span, items),
            _ if span.is_empty() => {}
            ListEdit::DropFirst => _ = self.0.remove(span.start),
            ListEdit::DropLast => _ = self.0.remove(span.end - 1),
            ListEdit::SetItem { index, value } => {
                self.0[span.start + position(index, span.len())] = value;
            }
        }
        self.0[list] += (self.0.len() as i64 - size_before) * ONE;
        true
    }
}

/// Where an index, from 1 and in hundredths, falls in a list. Past an end is that end.
pub(super) fn position(index: i64, length: usize) -> usize {
    (index / ONE).min(length as i64).max(1) as usize - 1
}
