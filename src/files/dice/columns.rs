//! Finds the rolls among a sheet's columns.

use super::cause::Cause;
use super::column::SheetColumn;
use super::comments::without_comment;
use super::line::RollFormat;
use super::meaning::{ColumnMeaning, names_look_alikes};
use super::numbers::{has_digit, is_plain_roll};
use super::rows::SheetRow;

/// Where the rolls of a row are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum RollColumns {
    /// One column for each die.
    Dice([usize; 2]),
    /// Whole rolls: in one column, or in `Roll 1`, `Roll 2` and so on across the row.
    Whole(Vec<usize>, RollFormat),
}

impl RollColumns {
    fn dice(first: &SheetColumn, second: &SheetColumn) -> Self {
        Self::Dice([first.index, second.index])
    }

    fn whole(column: &SheetColumn, format: RollFormat) -> Self {
        Self::Whole(vec![column.index], format)
    }

    pub(super) fn indexes(&self) -> &[usize] {
        match self {
            Self::Dice(indexes) => indexes,
            Self::Whole(indexes, _) => indexes,
        }
    }

    pub(super) fn format(&self) -> RollFormat {
        match *self {
            Self::Dice(_) => RollFormat::Pairs,
            Self::Whole(_, format) => format,
        }
    }
}

/// The columns of a sheet's first rows.
pub(super) struct SheetColumns {
    pub(super) all: Vec<SheetColumn>,
    /// Most rows are a roll as they stand, such as `3,4`.
    is_mostly_plain: bool,
}

impl SheetColumns {
    pub(super) fn new(names: &[String], rows: &[SheetRow]) -> Self {
        let mut all = Vec::new();
        for (index, name) in names.iter().enumerate() {
            let is_last = index + 1 == names.len();
            let may_run_on =
                is_last && ColumnMeaning::of(name).suggests_rolls() && !has_digit(name);
            let mut values = Vec::new();
            for row in rows {
                let cell = if may_run_on { row.rest_from(index) } else { row.cell(index).into() };
                values.push(without_comment(&cell).to_owned());
            }
            all.push(SheetColumn::new(index, name, values));
        }
        let plain_count = rows.iter().filter(|row| is_plain_roll(row.text.trim())).count();
        Self { all, is_mostly_plain: plain_count * 2 > rows.len() }
    }

    fn matching(&self, test: impl Fn(&SheetColumn) -> bool) -> Vec<&SheetColumn> {
        self.all.iter().filter(|column| test(column)).collect()
    }

    /// Tries the surest signs first. `None` if this is better read as a list under a title.
    pub(super) fn find_rolls(&self) -> Result<Option<RollColumns>, Cause> {
        let found = self
            .named_dice()?
            .or_else(|| self.numbered_rolls())
            .or_else(|| self.pairs())
            .or_else(|| self.unnamed_dice())
            .or_else(|| self.doubtful_pairs())
            .or_else(|| self.single_numbers());
        let has_names = self.all.iter().any(|column| column.meaning != ColumnMeaning::Blank);
        if found.is_some() || !has_names || self.is_grid() || self.is_mostly_plain {
            return Ok(found);
        }
        // Reading a column that is named for the rolls gives each bad cell its true cause.
        let named = self.matching(|column| column.meaning.suggests_rolls() && column.may_be_dice());
        if let [only] = named[..]
            && only.format.is_none()
        {
            return Ok(Some(RollColumns::whole(only, RollFormat::Pairs)));
        }
        let is_surely_a_sheet = self.all.iter().any(|column| column.meaning.is_known())
            || self.all.iter().all(SheetColumn::has_numbers);
        if is_surely_a_sheet { Err(Cause::UnclearColumns) } else { Ok(None) }
    }

    /// Whether every cell holds a whole roll.
    pub(super) fn is_grid(&self) -> bool {
        self.all.iter().all(SheetColumn::may_be_whole_rolls)
            && !self.all.iter().all(SheetColumn::has_faces)
            && !self.is_mostly_plain
    }

    /// Two columns that are called dice.
    pub(super) fn named_dice(&self) -> Result<Option<RollColumns>, Cause> {
        let named = self.matching(|column| column.meaning == ColumnMeaning::Dice);
        if named.iter().all(|column| column.is_empty()) {
            return Ok(None);
        }
        if let [first, second] = narrowed(&named, SheetColumn::has_numbered_name)[..] {
            return Ok(Some(RollColumns::dice(first, second)));
        }
        match narrowed(&named, |column| column.share_of_faces() >= 0.5)[..] {
            [first, second] => return Ok(Some(RollColumns::dice(first, second))),
            [_, _, _, ..] => return Err(Cause::TooManyDice),
            _ => {}
        }
        match named[..] {
            [first, second] if first.format.is_none() && second.format.is_none() => {
                Ok(Some(RollColumns::dice(first, second)))
            }
            _ => Ok(None),
        }
    }

    /// `Roll 1`, `Roll 2`: the two dice, or else a whole hand across the row.
    fn numbered_rolls(&self) -> Option<RollColumns> {
        let columns = self.matching(|column| {
            let is_one_of_several = column.has_numbered_name() || column.has_lettered_name();
            column.meaning == ColumnMeaning::Roll && is_one_of_several
        });
        match columns[..] {
            [] | [_] => None,
            [first, second] if first.share_of_faces() + second.share_of_faces() >= 1.5 => {
                Some(RollColumns::dice(first, second))
            }
            [first, ..] => {
                let indexes = columns.iter().map(|column| column.index).collect();
                Some(RollColumns::Whole(indexes, first.format?))
            }
        }
    }

    /// One column of rolls such as `3-4`.
    fn pairs(&self) -> Option<RollColumns> {
        let columns = self.matching(|column| {
            column.format == Some(RollFormat::Pairs) && column.meaning != ColumnMeaning::Other
        });
        Some(RollColumns::whole(only_one(&columns)?, RollFormat::Pairs))
    }

    /// Two columns of faces, with names such as `Red` and `Green`, or with none.
    fn unnamed_dice(&self) -> Option<RollColumns> {
        let unknown =
            self.matching(|column| column.meaning == ColumnMeaning::Unknown && column.has_faces());
        if let [first, second] = unknown[..] {
            return Some(RollColumns::dice(first, second));
        }
        let possible = self.matching(SheetColumn::may_be_dice);
        // A column of their totals vouches for two dice, even if one has a bad cell.
        for two in narrowed(&possible, |column| column.share_of_faces() > 0.5).windows(2) {
            if self.all.iter().any(|column| column.is_sum_of(two[0], two[1])) {
                return Some(RollColumns::dice(two[0], two[1]));
            }
        }
        let possible = narrowed(&possible, |column| column.meaning != ColumnMeaning::Total);
        let has_rival =
            possible.iter().any(|column| column.format.is_some() && !column.has_faces());
        match narrowed(&possible, SheetColumn::has_faces)[..] {
            [first, second] if !has_rival => Some(RollColumns::dice(first, second)),
            _ => None,
        }
    }

    /// Pairs that may be dates, or that have a name such as `Hand`, unless other numbers may be
    /// the rolls.
    fn doubtful_pairs(&self) -> Option<RollColumns> {
        let columns =
            self.matching(|column| column.has_pairs() && !names_look_alikes(&column.name));
        let pairs = only_one(&columns)?;
        for other in self.matching(|other| other.may_be_whole_rolls() && other.has_numbers()) {
            if other.index != pairs.index && !other.may_be_numbering() && !other.is_total_of(pairs)
            {
                return None;
            }
        }
        Some(RollColumns::whole(pairs, RollFormat::Pairs))
    }

    /// One column of totals, or of dice packed as `34`.
    fn single_numbers(&self) -> Option<RollColumns> {
        let column = self.likeliest_for_whole_rolls()?;
        let is_in_doubt = if column.meaning.suggests_rolls() {
            // No total is 1, so this is one die.
            column.has_faces() && column.has_a_one()
        } else {
            let others = self.matching(|other| other.index != column.index && other.may_be_dice());
            column.has_faces() || others.iter().any(|other| other.has_small_number())
        };
        if is_in_doubt {
            return None;
        }
        Some(RollColumns::whole(column, column.format?))
    }

    fn likeliest_for_whole_rolls(&self) -> Option<&SheetColumn> {
        let possible = self.matching(SheetColumn::may_be_whole_rolls);
        if let Some(column) = only_one(&possible) {
            return Some(column);
        }
        // Where all columns hold rolls alike, the first line is only a title with a comma in it.
        let are_alike = self.all.iter().all(|column| column.format == self.all[0].format);
        if are_alike && possible.len() == self.all.len() {
            return None;
        }
        let named = narrowed(&possible, |column| column.meaning.suggests_rolls());
        let packed = narrowed(&named, |column| column.format == Some(RollFormat::Packed));
        let totals = narrowed(&named, |column| column.meaning == ColumnMeaning::Total);
        only_one(&packed).or(only_one(&named)).or(only_one(&totals))
    }

    /// The column to check each roll against.
    pub(super) fn find_totals(&self, rolls: &RollColumns) -> Option<usize> {
        for column in self.matching(|column| !rolls.indexes().contains(&column.index)) {
            if column.meaning == ColumnMeaning::Total && column.format == Some(RollFormat::Totals) {
                return Some(column.index);
            }
            if let RollColumns::Dice([first, second]) = *rolls
                && column.is_sum_of(&self.all[first], &self.all[second])
                && column.meaning != ColumnMeaning::Other
                && !column.may_be_numbering()
            {
                return Some(column.index);
            }
        }
        None
    }
}

fn narrowed<'a>(
    columns: &[&'a SheetColumn],
    test: impl Fn(&SheetColumn) -> bool,
) -> Vec<&'a SheetColumn> {
    columns.iter().copied().filter(|column| test(column)).collect()
}

/// The one column, or the first of several that are alike in every row.
fn only_one<'a>(columns: &[&'a SheetColumn]) -> Option<&'a SheetColumn> {
    let (first, others) = columns.split_first()?;
    others.iter().all(|other| other.is_copy_of(first)).then_some(first)
}
