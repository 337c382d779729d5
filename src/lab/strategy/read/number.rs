//! Reads numbers as people write them.

use crate::lab::strategy::syntax::{Operator, Value};
use crate::notation::{Cursor, Fault};
use crate::words::quoted;

const MOST_DECIMALS: usize = 9;

/// What a comma between two digits does.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Commas {
    /// It groups thousands, or marks the decimals.
    #[default]
    InNumber,
    /// It separates two values.
    BetweenValues,
    /// It separates two values, unless it looks like the thousands of one.
    Either,
}

impl Commas {
    /// For the list that starts here. In `[25,50,100]`, the first comma speaks for the second.
    pub(super) fn in_list(cursor: &Cursor) -> Self {
        let list = cursor.peek_while(|c| c != ']');
        let digits = |item: &str| item.chars().take_while(char::is_ascii_digit).count();
        // `,50` can't be thousands.
        let has_plain_separator =
            list.split(',').skip(1).any(|item| !matches!(digits(item), 0 | 3));
        if has_plain_separator { Self::BetweenValues } else { Self::Either }
    }
}

pub(super) fn is_at_number(cursor: &Cursor) -> bool {
    cursor.rest().starts_with(|c: char| c.is_ascii_digit() || c == '$' || c == '.')
}

/// A number in hundredths, written in any way that money can be.
pub(super) fn signed_number(cursor: &mut Cursor, commas: Commas) -> Result<i64, Fault> {
    let sign = if cursor.eat("-") { -1 } else { 1 };
    let is_dollars = cursor.eat("$");
    let text = if commas == Commas::InNumber {
        cursor
            .peek_while(|c| c.is_ascii_digit() || ".,' \t".contains(c))
            .trim_end_matches([' ', '\t', ','])
    } else {
        one_of_several(cursor, commas, is_dollars)?
    };
    if text.is_empty() {
        return Err(cursor.fault("expected a number, such as `1`, `$2.50` or `2u`"));
    }
    let number = cursor.amount(text)?;
    cursor.advance(text.len());
    cursor.eat("$");
    Ok(sign * number.cents() as i64)
}

/// A fraction with too many decimals to be money, such as `0.025`.
pub(super) fn long_decimal(cursor: &mut Cursor) -> Option<Value> {
    let text = cursor.peek_while(|c| c.is_ascii_digit() || c == '.');
    let decimals = text.strip_prefix('0').unwrap_or(text).strip_prefix('.')?;
    if !(3..=MOST_DECIMALS).contains(&decimals.len()) {
        return None;
    }
    let parts = Value::whole(decimals.parse().ok()?);
    cursor.advance(text.len());
    Some(parts.with(Operator::Over, Value::whole(10_i64.pow(decimals.len() as u32))))
}

/// The text of a number that a comma may separate from the next.
fn one_of_several<'a>(
    cursor: &Cursor<'a>,
    commas: Commas,
    is_dollars: bool,
) -> Result<&'a str, Fault> {
    let run = cursor.peek_while(|c| c.is_ascii_digit() || c == '.' || c == ',');
    let run = run.trim_end_matches(',');
    let Some((first, rest)) = run.split_once(',') else {
        return Ok(run);
    };
    let is_thousands = |group: &str| group.split('.').next().is_some_and(|whole| whole.len() == 3);
    if !rest.split(',').all(is_thousands) || commas == Commas::BetweenValues {
        Ok(first)
    } else if is_dollars {
        Ok(run)
    } else {
        Err(cursor.fault(format!(
            "{} could be one number or several; write {} or {}",
            quoted(run),
            quoted(&run.replace(',', "")),
            quoted(&run.replace(',', ", "))
        )))
    }
}
