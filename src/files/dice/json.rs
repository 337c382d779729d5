//! A log in JSON. Values stay slices of the text, so no tree is built.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::columns::Columns;
use super::error::Cause;
use super::line::{Item, Number, is_one_of};
use super::list::push_cell;
use super::names::Name;
use super::rolls::Rolls;
use crate::files::plain_text;

const MAX_DEPTH: usize = 32;

const KIND_FIELDS: &str = "kind type event action";

type Outcome = Result<(), Cause>;

/// Gives the text after any opening comments, if that is JSON.
pub(super) fn after_comments(mut text: &str) -> Option<&str> {
    while text.trim_start().starts_with('#') {
        text = text.trim_start().split_once('\n')?.1;
    }
    // Text that starts with an object is JSON. A bracket may also start a list: `[(3, 4), (5, 2)]`.
    let inside = text.trim_start_matches(['[', ' ', '\t', '\n']);
    let is_valid = || Deserializer::from_str(text).into_iter::<IgnoredAny>().all(|v| v.is_ok());
    let is_object =
        inside.strip_prefix('{').is_some_and(|it| it.trim_start().starts_with(['"', '}']));
    (is_object || text.trim_start().starts_with('[') && is_valid()).then_some(text)
}

/// If any event is called a roll, events of other kinds are not rolls, even if they quote dice.
pub(super) fn read<'a>(text: &'a str, rolls: &mut Rolls<'a>) -> Outcome {
    let mut reader = Reader { rolls, heeds_kinds: true, has_roll_events: None };
    reader.read_all(text)?;
    if reader.has_roll_events == Some(false) {
        *reader.rolls = Rolls::default();
        reader.heeds_kinds = false;
        reader.read_all(text)?;
    }
    Ok(())
}

struct Reader<'a, 'b> {
    rolls: &'b mut Rolls<'a>,
    heeds_kinds: bool,
    /// It is `None` until an event has a kind.
    has_roll_events: Option<bool>,
}

impl<'a> Reader<'a, '_> {
    fn read_all(&mut self, text: &'a str) -> Outcome {
        for value in Deserializer::from_str(text).into_iter::<&RawValue>() {
            let value = value.map_err(|error| {
                self.rolls.line = text.lines().take(error.line()).last().unwrap_or(text);
                Cause::BrokenJson(error.to_string())
            })?;
            self.read(value.get(), true, 0)?;
        }
        Ok(())
    }

    /// Numbers are rolls only at the top, or under a name for rolls.
    fn read(&mut self, value: &'a str, holds_rolls: bool, depth: usize) -> Outcome {
        self.rolls.line = value;
        match two_dice(value) {
            _ if depth == MAX_DEPTH => Err(Cause::TooDeep),
            _ if value.starts_with('{') => self.read_object(value, depth + 1),
            Some(dice) if holds_rolls => self.rolls.push(dice),
            _ if value.starts_with('[') => {
                for_each_member(value, |_, item| self.read(item, holds_rolls, depth + 1))
            }
            _ if holds_rolls => push_cell(self.rolls, &cell(value)),
            _ => Ok(()),
        }
    }

    fn read_object(&mut self, object: &'a str, depth: usize) -> Outcome {
        let mut fields = Vec::new();
        let mut is_roll_event = None;
        for_each_member(object, |key, value| {
            let is_kind = is_one_of(key, KIND_FIELDS) && value.starts_with('"') && value != "\"\"";
            if is_kind && self.heeds_kinds {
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
        self.has_roll_events = self.has_roll_events.max(is_roll_event);

        let (count, skipped) = (self.rolls.count(), self.rolls.skipped_events);
        if is_roll_event == Some(false) {
            let mut lists = values.into_iter().filter(has_objects);
            lists.try_for_each(|list| self.read(list, false, depth))?;
        } else {
            let is_group = is_roll_event.is_none() && values.iter().any(has_objects);
            self.read_fields(&names, &values, is_group, depth)?;
        }
        if self.rolls.count() == count {
            if is_roll_event == Some(true) {
                self.rolls.line = object;
                return Err(Cause::NoRoll);
            }
            self.rolls.skipped_events = skipped + 1;
        }
        Ok(())
    }

    fn read_fields(
        &mut self,
        names: &[Name],
        values: &[&'a str],
        is_group: bool,
        depth: usize,
    ) -> Outcome {
        let is_die =
            |(name, value): (&Name, &&str)| *name == Name::Die && Number::parse(value).is_some();
        match Columns::of(names)? {
            Some(Columns { rolls, .. }) if rolls.len() == 1 && is_list(values[rolls[0]]) => {
                self.read(values[rolls[0]], true, depth)
            }
            // Beside a list of objects, a `total` or a `result` sums them up and is no roll.
            Some(columns) if !is_group || names[columns.rolls[0]] <= Name::Dice => {
                columns.push(self.rolls, &Vec::from_iter(values.iter().copied().map(cell)))
            }
            _ if names.iter().zip(values).any(is_die) => Err(Cause::MissingDie),
            _ => values.iter().try_for_each(|value| self.read(value, false, depth)),
        }
    }
}

fn has_objects(value: &&str) -> bool {
    value.starts_with('[') && value.contains('{')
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
        [None, _] => first.0.len() == 1 && second.0.len() == 1,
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
        Some(Item::Dice(first, second)) => format!("{}-{}", first.0, second.0),
        _ if is_nested(value) => String::new(),
        _ => serde_json::from_str::<String>(value)
            .map_or_else(|_| value.to_owned(), |text| plain_text(text.trim())),
    }
}

/// Visits an object's fields with their keys, or an array's items with an empty key.
fn for_each_member<'a>(value: &'a str, visit: impl FnMut(&str, &'a str) -> Outcome) -> Outcome {
    let visited = Deserializer::from_str(value).deserialize_any(Members(visit));
    visited.map_err(|error| Cause::BrokenJson(error.to_string()))?
}

struct Members<F>(F);

// After an error the other members are still consumed, or serde would report an error of its own.
impl<'a, F: FnMut(&str, &'a str) -> Outcome> Visitor<'a> for Members<F> {
    type Value = Outcome;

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
