//! A log in JSON. Values stay slices of the text, so no tree is built.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::columns::Columns;
use super::error::{BadLine, Cause};
use super::line::{Item, Number, is_one_of};
use super::list::push_cell;
use super::names::Name;
use super::rolls::Rolls;
use crate::files::plain_text;

const MAX_DEPTH: usize = 32;

/// The fields that say what kind of event an object is.
const KIND_FIELDS: &str = "kind type event action";

type Outcome<'a> = Result<(), BadLine<'a>>;

/// Gives the text after any opening comments, if that is JSON.
pub(super) fn after_comments(mut text: &str) -> Option<&str> {
    while text.trim_start().starts_with('#') {
        text = text.trim_start().split_once('\n')?.1;
    }
    is_json(text).then_some(text)
}

/// Text that starts with an object is JSON. A bracket may also start a list: `[(3, 4), (5, 2)]`.
fn is_json(text: &str) -> bool {
    let text = text.trim_start();
    let inside = text.trim_start_matches(['[', ' ', '\t', '\n']);
    let is_valid = || Deserializer::from_str(text).into_iter::<IgnoredAny>().all(|v| v.is_ok());
    inside.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '}']))
        || text.starts_with('[') && is_valid()
}

/// If any event is called a roll, events of other kinds are not rolls, even if they quote dice.
pub(super) fn read(text: &str) -> Result<Rolls<'_>, BadLine<'_>> {
    let reader = Reader::read_all(text, true)?;
    if reader.has_roll_events || !reader.has_other_events {
        return Ok(reader.rolls);
    }
    Ok(Reader::read_all(text, false)?.rolls)
}

#[derive(Default)]
struct Reader<'a> {
    rolls: Rolls<'a>,
    depth: usize,
    heeds_kinds: bool,
    has_roll_events: bool,
    has_other_events: bool,
}

impl<'a> Reader<'a> {
    fn read_all(text: &'a str, heeds_kinds: bool) -> Result<Self, BadLine<'a>> {
        let mut reader = Self { heeds_kinds, ..Self::default() };
        for value in Deserializer::from_str(text).into_iter::<&RawValue>() {
            let value = value.map_err(|error| {
                let line = text.lines().take(error.line()).last().unwrap_or(text);
                Cause::BrokenJson(error.to_string()).at(line)
            })?;
            reader.read(value.get(), true)?;
        }
        Ok(reader)
    }

    /// Numbers are rolls only at the top, or under a name for rolls.
    fn read(&mut self, value: &'a str, holds_rolls: bool) -> Outcome<'a> {
        if self.depth == MAX_DEPTH {
            return Err(Cause::TooDeep.at(value));
        }
        self.depth += 1;
        if value.starts_with('{') {
            self.read_object(value)?;
        } else if let Some(dice) = two_dice(value).filter(|_| holds_rolls) {
            self.rolls.push(dice, value).map_err(|cause| cause.at(value))?;
        } else if value.starts_with('[') {
            for_each_member(value, |_, item| self.read(item, holds_rolls))?;
        } else if holds_rolls {
            push_cell(&mut self.rolls, &cell(value), value).map_err(|cause| cause.at(value))?;
        }
        self.depth -= 1;
        Ok(())
    }

    fn read_object(&mut self, object: &'a str) -> Outcome<'a> {
        let mut fields = Vec::new();
        let mut is_roll_event = None;
        for_each_member(object, |key, value| {
            if self.heeds_kinds
                && is_one_of(key, KIND_FIELDS)
                && value.starts_with('"')
                && value != "\"\""
            {
                is_roll_event = is_roll_event.max(Some(is_kind_of_roll(&cell(value))));
            } else if value != "null" {
                let number = key.trim_start_matches(|letter: char| !letter.is_ascii_digit());
                fields.push((number.parse::<u32>().ok(), name_of(key, value), value));
            }
            Ok(())
        })?;
        // The fields of an object have no order, but `die1` comes before `die2`.
        fields.sort_by_key(|(number, ..)| *number);
        let (names, values): (Vec<_>, Vec<_>) =
            fields.into_iter().map(|(_, name, value)| (name, value)).unzip();
        self.has_roll_events |= is_roll_event == Some(true);
        self.has_other_events |= is_roll_event == Some(false);

        let (count, skipped) = (self.rolls.count(), self.rolls.skipped_events);
        let has_objects = |value: &&str| value.starts_with('[') && value.contains('{');
        if is_roll_event == Some(false) {
            values.into_iter().filter(has_objects).try_for_each(|list| self.read(list, false))?;
        } else {
            let columns = Columns::of(&names).map_err(|cause| cause.at(object))?;
            // Beside a list of objects, a `total` or a `result` sums them up and is no roll.
            let is_group = is_roll_event.is_none() && values.iter().any(has_objects);
            let columns = columns.filter(|columns| {
                let first = columns.rolls[0];
                !is_group || names[first] <= Name::Dice || is_list(values[first])
            });
            let is_die = |(name, value): (&Name, &&str)| {
                *name == Name::Die && Number::parse(value).is_some()
            };
            if columns.is_none() && names.iter().zip(&values).any(is_die) {
                return Err(Cause::MissingDie.at(object));
            }
            self.read_fields(object, columns, &values)?;
        }
        if self.rolls.count() == count {
            if is_roll_event == Some(true) {
                return Err(Cause::NoRoll.at(object));
            }
            self.rolls.skipped_events = skipped + 1;
        }
        Ok(())
    }

    fn read_fields(
        &mut self,
        object: &'a str,
        columns: Option<Columns>,
        values: &[&'a str],
    ) -> Outcome<'a> {
        let Some(columns) = columns else {
            return values.iter().try_for_each(|value| self.read(value, false));
        };
        if let [only] = columns.rolls[..]
            && is_list(values[only])
        {
            return self.read(values[only], true);
        }
        let cells: Vec<_> = values.iter().map(|value| cell(value)).collect();
        columns.push(&mut self.rolls, &cells, object).map_err(|cause| cause.at(object))
    }
}

fn name_of(key: &str, value: &str) -> Name {
    match Name::of(key) {
        // A list of rolls comes before a number that counts them, such as `total`.
        Name::Roll if is_nested(value) => Name::Dice,
        _ if value.starts_with('[') && is_one_of(key, "data history log") => Name::Result,
        Name::Blank => Name::Other,
        name => name,
    }
}

/// `roll`, `DiceThrown` and `come_out_roll` are, but `bet` and `bankroll` are not.
fn is_kind_of_roll(value: &str) -> bool {
    let last_word = value.rsplit(['_', '-', ' ', '.']).next().unwrap_or(value);
    [value, last_word].into_iter().any(|name| matches!(Name::of(name), Name::Dice | Name::Roll))
}

fn is_nested(value: &str) -> bool {
    value.starts_with(['[', '{'])
}

fn is_list(value: &str) -> bool {
    is_nested(value) && two_dice(value).is_none()
}

/// Reads `[3, 4]`, or `[3, 4, 7]` with the total.
fn two_dice(value: &str) -> Option<Item<'_>> {
    let inside = value.strip_prefix('[')?.strip_suffix(']')?;
    let mut parts = inside.split(',').map(|part| Number::parse(part.trim().trim_matches('"')));
    let (first, second) = (parts.next()??, parts.next()??);
    let is_dice = match [parts.next(), parts.next()] {
        [None, _] => first.digits().len() == 1 && second.digits().len() == 1,
        [Some(Some(total)), None] => {
            first.value().max(second.value()) <= 6
                && first.value() + second.value() == total.value()
        }
        _ => false,
    };
    is_dice.then_some(Item::Dice(first, second))
}

/// Gives a value as the plain text of a cell. A list or an object that is not two dice has none.
fn cell(value: &str) -> String {
    match two_dice(value) {
        Some(Item::Dice(first, second)) => format!("{}-{}", first.digits(), second.digits()),
        _ if is_nested(value) => String::new(),
        _ => serde_json::from_str::<String>(value)
            .map_or_else(|_| value.to_owned(), |text| plain_text(text.trim())),
    }
}

/// Visits an object's fields with their keys, or an array's items with an empty key.
fn for_each_member<'a>(
    value: &'a str,
    visit: impl FnMut(&str, &'a str) -> Outcome<'a>,
) -> Outcome<'a> {
    let visited = Deserializer::from_str(value).deserialize_any(Members(visit));
    visited.map_err(|error| Cause::BrokenJson(error.to_string()).at(value))?
}

struct Members<F>(F);

// After an error the other members are still consumed, or serde would report an error of its own.
impl<'a, F: FnMut(&str, &'a str) -> Outcome<'a>> Visitor<'a> for Members<F> {
    type Value = Outcome<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<Self::Value, A::Error> {
        let mut outcome = Ok(());
        while let Some(item) = items.next_element::<&RawValue>()? {
            outcome = outcome.and_then(|()| self.0("", item.get()));
        }
        Ok(outcome)
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut fields: A) -> Result<Self::Value, A::Error> {
        let mut outcome = Ok(());
        while let Some((key, value)) = fields.next_entry::<String, &RawValue>()? {
            outcome = outcome.and_then(|()| self.0(&key, value.get()));
        }
        Ok(outcome)
    }
}
