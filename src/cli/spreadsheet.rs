//! Keeps a user's words as text in a CSV file, where a spreadsheet would convert them.

const FORMULA_STARTS: &str = "=+-@#＝＋－＠";

/// Spreadsheets read these in the user's language.
const BOOLEANS: &str =
    "true false wahr falsch vrai faux verdadero falso vero verdadeiro waar onwaar";

/// Any three letters or more of one count as the whole.
const DATE_WORDS: &str = "\
    january february march april may june july august september october november december \
    monday tuesday wednesday thursday friday saturday sunday \
    januar februar märz mai juni juli oktober dezember \
    janvier février mars avril juin juillet août septembre octobre novembre décembre \
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre";

/// These may also stand beside the digits of a time, a date or an amount.
const NUMBER_WORDS: &str = "am pm st nd rd th e r rs kr fr zł us usd eur gbp chf cad aud";

/// Gives the text, after an apostrophe if a spreadsheet would otherwise convert it.
pub(super) fn as_text(text: &str) -> String {
    if would_convert(text) { format!("'{text}") } else { text.to_owned() }
}

/// Whether it would take the text for a formula, an error, a number, a date or a truth value.
fn would_convert(text: &str) -> bool {
    let text = text.trim().to_lowercase();
    let starts_badly = text.starts_with(|c: char| c.is_numeric() || FORMULA_STARTS.contains(c));
    let mut words = text.split(|c: char| !c.is_alphabetic());
    let is_value = text.contains(char::is_numeric) && words.all(may_be_part_of_value);
    starts_badly || is_value || is_in(BOOLEANS, &text)
}

fn may_be_part_of_value(word: &str) -> bool {
    let is_date_word =
        word.len() >= 3 && DATE_WORDS.split(' ').any(|whole| whole.starts_with(word));
    word.is_empty() || is_date_word || is_in(NUMBER_WORDS, word)
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
