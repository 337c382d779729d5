//! What a strategy carries from roll to roll.

use std::ops::Range;

use super::code::Cell;
use super::formula::ONE;
use super::number::Number;
use super::run_error::Cause;
use crate::language::MAX_LIST_LENGTH;
use crate::language::syntax::ListEdit;

/// The cells of the counters, then the length of each list, then their items.
///
/// A cell that neither a bet nor an error depends on never changes, so equal memories mean equal
/// futures.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Memory(pub(super) Vec<Number>);

impl Memory {
    /// Adds the words that [`Memory::unpack`] reads.
    pub(crate) fn pack(&self, words: &mut Vec<i64>) {
        words.extend(self.0.iter().flat_map(|number| number.to_words()));
    }

    pub(crate) fn unpack(&mut self, words: &[i64]) {
        self.0.clear();
        self.0.extend(words.as_chunks().0.iter().map(|&pair| Number::from_words(pair)));
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    /// `lists` are the cells that hold the lengths.
    pub(super) fn items(&self, lists: &Range<Cell>, list: Cell) -> &[Number] {
        &self.0[self.span(lists, list)]
    }

    /// Items count from 1.
    pub(super) fn item(
        &self,
        lists: &Range<Cell>,
        list: Cell,
        index: Number,
    ) -> Result<Number, Cause> {
        Ok(self.0[self.cell_of_item(lists, list, index)?])
    }

    /// Where the items of a list lie.
    fn span(&self, lists: &Range<Cell>, list: Cell) -> Range<usize> {
        let length = |list: Cell| (self.0[list].hundredths / ONE) as usize;
        let start = lists.end + (lists.start..list).map(length).sum::<usize>();
        start..start + length(list)
    }

    fn cell_of_item(&self, lists: &Range<Cell>, list: Cell, index: Number) -> Result<Cell, Cause> {
        let span = self.span(lists, list);
        let length = span.len();
        match index.as_integer() {
            Some(index) if (1..=length as i64).contains(&index) => {
                Ok(span.start + index as usize - 1)
            }
            _ => Err(Cause::NoSuchItem { list, index, length }),
        }
    }

    /// `first` is the memory that a trial starts with.
    pub(super) fn edit(
        &mut self,
        lists: &Range<Cell>,
        list: Cell,
        edit: ListEdit<Number>,
        first: &Self,
    ) -> Result<(), Cause> {
        let span = self.span(lists, list);
        let size_before = self.0.len() as i64;
        match edit {
            ListEdit::Append(_) if span.len() == MAX_LIST_LENGTH => {
                return Err(Cause::FullList(list));
            }
            ListEdit::Append(value) => self.0.insert(span.end, value),
            ListEdit::Clear => _ = self.0.drain(span),
            ListEdit::Reset => _ = self.0.splice(span, first.items(lists, list).iter().copied()),
            ListEdit::DropFirst | ListEdit::DropLast if span.is_empty() => {}
            ListEdit::DropFirst => _ = self.0.remove(span.start),
            ListEdit::DropLast => _ = self.0.remove(span.end - 1),
            ListEdit::SetItem { index, value } => {
                let cell = self.cell_of_item(lists, list, index)?;
                self.0[cell] = value;
            }
        }
        self.0[list].hundredths += (self.0.len() as i64 - size_before) * ONE;
        Ok(())
    }
}
