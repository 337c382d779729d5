//! Finds the dice among a table's columns, by their names and their values.

use super::line::{Cause, Kind, Style, number, plain_roll};
use super::names::Name;
use super::pieces::{Piece, cut};
use super::rows::Row;
use super::titles::is_mangled_roll;
use crate::words::{printable, shortened};

const UNCLEAR: Cause =
    "leaves open which columns hold the rolls; name two `Die 1` and `Die 2`, or one `Dice`";
const NAME_WIDTH: usize = 24;

/// Where the rolls of a row are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Dice([usize; 2]),
    /// Whole rolls: in one column, or in `Roll 1`, `Roll 2` and so on across the row.
    Rolls(Vec<usize>, Kind),
}

impl Place {
    pub(super) fn columns(&self) -> &[usize] {
        match self {
            Self::Dice(columns) => columns,
            Self::Rolls(columns, _) => columns,
        }
    }

    pub(super) fn kind(&self) -> Kind {
        match *self {
            Self::Dice(_) => Kind::Pairs,
            Self::Rolls(_, kind) => kind,
        }
    }
}

/// A column of the sample.
pub(super) struct Column {
    index: usize,
    title: String,
    name: Name,
    /// One for each row, empty ones too.
    values: Vec<String>,
    /// The way of writing whole rolls that most values have.
    kind: Option<Kind>,
    has_pairs: bool,
}

impl Column {
    fn new(index: usize, title: &str, values: Vec<String>) -> Self {
        let mut column = Self {
            index,
            title: title.to_owned(),
            name: Name::of(title),
            values,
            kind: None,
            has_pairs: false,
        };
        let share = |kind| column.share(|value| is_written_as(kind, value));
        // Of equals the last wins, so 11 and 12 alone are totals.
        let shares = [Kind::Packed, Kind::Totals, Kind::Pairs].map(|kind| (kind, share(kind)));
        let best = shares.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        let is_date = !column.name.is_promising() && column.has_dates();
        column.kind = best.filter(|&(_, share)| share >= 0.5 && !is_date).map(|(kind, _)| kind);
        column.has_pairs = shares[2].1 >= 0.5;
        column
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.values.iter().map(String::as_str).filter(|value| !value.is_empty())
    }

    /// Of the values that aren't empty.
    fn share(&self, test: impl Fn(&str) -> bool) -> f64 {
        let passed = self.filled().filter(|value| test(value)).count();
        passed as f64 / self.filled().count().max(1) as f64
    }

    /// `3/4` may be a roll, but dates come in order.
    fn has_dates(&self) -> bool {
        let dates: Vec<_> = self.filled().filter_map(|value| value.split_once('/')).collect();
        let in_order = dates.windows(2).filter(|two| two[0] <= two[1]).count();
        let is_mostly_in_order = (in_order + 1) * 5 >= dates.len() * 4;
        let has_one_shared_part =
            dates.windows(2).all(|two| two[0].0 == two[1].0 || two[0].1 == two[1].1);
        self.share(|value| value.contains('/')) > 0.5 && (is_mostly_in_order || has_one_shared_part)
    }

    fn share_of_faces(&self) -> f64 {
        self.share(|value| matches!(number(value), Some(1..=6)))
    }

    fn has_faces(&self) -> bool {
        self.share_of_faces() >= 0.9
    }

    /// Whether it counts rolls or shooters: 1, 2, 3, perhaps starting again, or 1, 1, 2, 2.
    pub(super) fn is_numbering(&self) -> bool {
        let counts: Vec<_> = self
            .filled()
            .filter_map(|value| number(value.trim_matches(['#', '.', ':', ')'])))
            .collect();
        let Some(&first) = counts.first() else {
            return false;
        };
        let steps = || counts.windows(2).map(|two| (i64::from(two[1]) - i64::from(two[0]), two[1]));
        let counts_up =
            first <= 1 && steps().all(|(step, count)| step == 1 || step < 0 && count == first);
        let is_steady = steps().all(|(step, _)| step >= 0) || steps().all(|(step, _)| step == -1);
        let is_called_roll = ["roll", "throw"].contains(&self.title.to_lowercase().as_str());
        let enough = if is_called_roll { 1 } else { 3 };
        counts_up && counts.len() >= enough || is_steady && counts.len() >= 6
    }

    fn counts_by_one(&self) -> bool {
        let counts: Vec<_> = self.filled().filter_map(number).collect();

        self.name != Name::Total
            && counts.windows(2).all(|two| two[0].checked_add(1) == Some(two[1]))
    }

    fn is_total_of(&self, pairs: &Column) -> bool {
        let mut rows = self.values.iter().zip(&pairs.values);
        rows.all(|(total, dice)| number(total) == plain_roll(dice).map(|roll| roll.total().into()))
    }

    pub(super) fn has_numbers(&self) -> bool {
        self.share(|value| number(value).is_some()) > 0.5
    }

    fn may_be_dice(&self) -> bool {
        self.name != Name::Other && !self.is_numbering()
    }

    /// Whether, in most rows, it is the total of these columns.
    fn adds_up(&self, dice: [&Column; 2]) -> bool {
        let is_sum = |row: &usize| {
            let [first, second, total] =
                [dice[0], dice[1], self].map(|column| number(&column.values[*row]).map(u64::from));
            total.is_some() && first.zip(second).map(|(first, second)| first + second) == total
        };
        let rows = self.values.len();
        rows > 1 && (0..rows).filter(is_sum).count() * 2 > rows
    }

    pub(super) fn shown(&self) -> String {
        match self.name {
            Name::Blank => (self.index + 1).to_string(),
            _ => shortened(&printable(&self.title), NAME_WIDTH),
        }
    }
}

fn is_written_as(kind: Kind, value: &str) -> bool {
    let reads = |kind| Style::of(kind).read(value, &mut Vec::new()).is_ok();
    match kind {
        Kind::Pairs => reads(kind) || is_mangled_roll(value),
        Kind::Packed | Kind::Totals => reads(kind) && !reads(Kind::Pairs),
    }
}

pub(super) struct Columns(pub(super) Vec<Column>);

impl Columns {
    /// A table with no header has empty titles.
    pub(super) fn new(titles: &[String], sample: &[Row]) -> Self {
        let column = |(index, title): (usize, &String)| {
            let is_last_of_rolls = Name::of(title).is_promising() && !has_digit(title);
            let width = if is_last_of_rolls { titles.len() } else { usize::MAX };
            let value = |row: &Row| without_comment(&row.value(index, width)).to_owned();
            Column::new(index, title, sample.iter().map(value).collect())
        };
        Self(titles.iter().enumerate().map(column).collect())
    }

    fn those(&self, test: impl Fn(&Column) -> bool) -> Vec<&Column> {
        self.0.iter().filter(|column| test(column)).collect()
    }

    /// Two columns that are called dice, and hold faces.
    pub(super) fn named_dice_with_faces(&self) -> Result<Option<Place>, Cause> {
        let place = self.named_dice()?;
        Ok(place.filter(|place| {
            place.columns().iter().all(|&index| self.0[index].share_of_faces() >= 0.5)
        }))
    }

    /// Two columns that are called dice.
    pub(super) fn named_dice(&self) -> Result<Option<Place>, Cause> {
        let named = self.those(|column| column.name == Name::Dice);
        if named.iter().all(|column| column.filled().next().is_none()) {
            return Ok(None);
        }
        let with_faces =
            self.those(|column| column.name == Name::Dice && column.share_of_faces() >= 0.5);
        let numbered = self.those(|column| column.name == Name::Dice && has_digit(&column.title));
        match (&numbered[..], &with_faces[..], &named[..]) {
            ([first, second], ..) | (_, [first, second], _) => Ok(Some(dice(first, second))),
            (_, [_, _, _, ..], _) => Err("names more than two dice; keep one roll to a row"),
            (.., [first, second]) if named.iter().all(|column| column.kind.is_none()) => {
                Ok(Some(dice(first, second)))
            }
            _ => Ok(None),
        }
    }

    /// `None` if this is better read as a list, with any header as its title.
    pub(super) fn place(&self, sample: &[Row]) -> Result<Option<Place>, Cause> {
        if let Some(place) = self.named_dice()?.or_else(|| self.numbered_rolls()) {
            return Ok(Some(place));
        }
        let has_header = self.0.iter().any(|column| column.name != Name::Blank);
        let found = self
            .pairs()
            .or_else(|| self.unnamed_dice())
            .or_else(|| self.doubtful_pairs())
            .or_else(|| self.single_numbers());

        let is_named = |column: &Column| column.name.is_promising() || column.name == Name::Other;
        if found.is_some() || !has_header || self.is_grid(sample) || is_mostly_plain(sample) {
            return Ok(found);
        }
        // Reading a column that is named for the rolls gives each bad cell its true cause.
        match self.those(|column| column.name.is_promising() && column.may_be_dice())[..] {
            [only] if only.kind.is_none() => Ok(Some(Place::Rolls(vec![only.index], Kind::Pairs))),
            _ if self.0.iter().any(is_named) || self.0.iter().all(Column::has_numbers) => {
                Err(UNCLEAR)
            }
            _ => Ok(None),
        }
    }

    /// Whether every cell holds a whole roll.
    pub(super) fn is_grid(&self, sample: &[Row]) -> bool {
        self.0.iter().all(|column| column.kind.is_some() && column.may_be_dice())
            && !self.0.iter().all(Column::has_faces)
            && !is_mostly_plain(sample)
    }

    /// `Roll 1`, `Roll 2`: the two dice, or else a whole hand across the row.
    fn numbered_rolls(&self) -> Option<Place> {
        let columns = self.those(|column| {
            column.name == Name::Roll && (has_digit(&column.title) || is_lettered(&column.title))
        });
        match columns[..] {
            [] | [_] => None,
            [first, second] if first.share_of_faces() + second.share_of_faces() >= 1.5 => {
                Some(dice(first, second))
            }
            [first, ..] => {
                Some(Place::Rolls(columns.iter().map(|column| column.index).collect(), first.kind?))
            }
        }
    }

    fn pairs(&self) -> Option<Place> {
        let columns =
            self.those(|column| column.kind == Some(Kind::Pairs) && column.name != Name::Other);
        only_one(&columns).map(|column| Place::Rolls(vec![column.index], Kind::Pairs))
    }

    /// Pairs that may be dates, or that have a name such as `Hand`, if nothing speaks against them.
    fn doubtful_pairs(&self) -> Option<Place> {
        let pairs = only_one(&self.those(|column| {
            column.has_pairs && !super::names::is_for_dates_or_odds(&column.title)
        }))?;
        let is_rival = |other: &Column| {
            other.index != pairs.index
                && other.kind.is_some()
                && other.has_numbers()
                && other.may_be_dice()
                && !other.counts_by_one()
                && !other.is_total_of(pairs)
        };
        if self.0.iter().any(is_rival) {
            return None;
        }
        Some(Place::Rolls(vec![pairs.index], Kind::Pairs))
    }

    fn unnamed_dice(&self) -> Option<Place> {
        let unknown = self.those(|column| column.name == Name::Unknown && column.has_faces());
        if let [first, second] = unknown[..] {
            return Some(dice(first, second));
        }
        // A column of their totals vouches for two dice, even if one has a bad cell.
        for two in
            self.those(|column| column.share_of_faces() > 0.5 && column.may_be_dice()).windows(2)
        {
            if self.0.iter().any(|column| column.adds_up([two[0], two[1]])) {
                return Some(dice(two[0], two[1]));
            }
        }
        let faces = self.those(|column| {
            column.has_faces() && column.may_be_dice() && column.name != Name::Total
        });
        let may_be_rolls = |column: &Column| {
            column.kind.is_some() && column.may_be_dice() && column.name != Name::Total
        };
        let has_rival = self.0.iter().any(|column| may_be_rolls(column) && !column.has_faces());
        match faces[..] {
            [first, second] if !has_rival => Some(dice(first, second)),
            _ => None,
        }
    }

    /// A column of totals or of packed pairs.
    fn single_numbers(&self) -> Option<Place> {
        let is_candidate = |column: &Column| column.may_be_dice() && column.kind.is_some();
        let all = self.those(is_candidate);
        let named = self.those(|column| is_candidate(column) && column.name.is_promising());
        let packed = self.those(|column| {
            is_candidate(column) && column.name.is_promising() && column.kind == Some(Kind::Packed)
        });
        let totals = self.those(|column| is_candidate(column) && column.name == Name::Total);
        // Where every column holds rolls, the first line is only a title with a comma in it.
        let is_grid =
            all.len() == self.0.len() && all.iter().all(|column| column.kind == all[0].kind);
        let column = match only_one(&all) {
            Some(column) => column,
            None if is_grid => return None,
            None => only_one(&packed).or(only_one(&named)).or(only_one(&totals))?,
        };
        // A column with nothing over 6 is more likely one die, unless its name says otherwise.
        let has_a_one = column.filled().any(|value| value == "1");
        if column.has_faces() && (!column.name.is_promising() || has_a_one) {
            return None;
        }
        let is_lone = |other: &Column| other.index == column.index || !other.may_be_dice();
        let has_loose_numbers =
            self.0.iter().any(|other| !is_lone(other) && other.filled().any(has_small_number));
        if !column.name.is_promising() && has_loose_numbers {
            return None;
        }
        Some(Place::Rolls(vec![column.index], column.kind?))
    }

    /// The column to check each roll against.
    pub(super) fn total(&self, place: &Place) -> Option<usize> {
        let is_total = |column: &&Column| {
            let is_named = column.name == Name::Total && column.kind == Some(Kind::Totals);
            let is_sum = match *place {
                Place::Dice(dice) => column.adds_up(dice.map(|index| &self.0[index])),
                Place::Rolls(..) => false,
            };
            let is_sum = is_sum && column.name != Name::Other && !column.counts_by_one();
            (is_named || is_sum) && !place.columns().contains(&column.index)
        };
        self.0.iter().find(is_total).map(|column| column.index)
    }
}

fn is_mostly_plain(sample: &[Row]) -> bool {
    sample.iter().filter(|row| plain_roll(row.text.trim()).is_some()).count() * 2 > sample.len()
}

fn dice(first: &Column, second: &Column) -> Place {
    Place::Dice([first.index, second.index])
}

/// The one column, or the first of several that are alike in every row.
fn only_one<'a>(columns: &[&'a Column]) -> Option<&'a Column> {
    let (first, others) = columns.split_first()?;
    let is_copy = |other: &&Column| other.values == first.values && other.name != Name::Blank;
    others.iter().all(is_copy).then_some(first)
}

/// `Value A` or `Value B`.
fn is_lettered(title: &str) -> bool {
    matches!(title.as_bytes(), [.., b' ' | b'_', b'a' | b'b' | b'A' | b'B'])
}

fn has_small_number(value: &str) -> bool {
    cut(&value.to_lowercase()).iter().any(|piece| matches!(piece, Piece::Number(1..=66, _)))
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// In a cell of dice, a `#` after the value starts a comment.
pub(super) fn without_comment(cell: &str) -> &str {
    match cell.split_once('#') {
        Some(("", after)) if after.starts_with(' ') => "",
        Some((before, _)) if has_digit(before) => before.trim_end_matches([' ', '\t', '"', ',']),
        _ => cell,
    }
}
