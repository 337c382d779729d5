//! The names that players give the bets.

use super::{Cursor, Fault, bare_order};
use crate::engine::{Bet, BetSet, Kind, Point, Roll, Target};
use crate::words::{quoted, suggestion};

/// What comes after the name of a bet. It decides what `come 6` is: $6 on the come if an amount
/// must follow, and otherwise the come bet on the 6.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Follows {
    Amount,
    NoAmount,
}

/// What a name stands for.
#[derive(Clone, Copy)]
enum Meaning {
    Plain(Bet),
    Numbered(fn(Point) -> Bet),
    /// One bet without a number, and another with one.
    Travelling(fn(Point) -> Bet),
    Hop,
    Group(fn(Bet) -> bool),
}

#[rustfmt::skip]
const NAMES: &[(&[&str], Meaning)] = &[
    (&["pass", "pass line", "line"], Meaning::Plain(Bet::Pass)),
    (&["dont pass", "dont pass line", "dont pass bar", "do not pass", "dp"], Meaning::Plain(Bet::DontPass)),
    (&["come"], Meaning::Travelling(Bet::ComeOn)),
    (&["dont come", "do not come", "dc"], Meaning::Travelling(Bet::DontComeOn)),
    (&["odds", "pass odds", "pass line odds", "line odds"], Meaning::Plain(Bet::Odds)),
    (&["dont odds", "dont pass odds", "dp odds", "lay odds"], Meaning::Plain(Bet::DontOdds)),
    (&["come odds"], Meaning::Numbered(Bet::ComeOdds)),
    (&["dont come odds", "dc odds"], Meaning::Numbered(Bet::DontComeOdds)),
    (&["place"], Meaning::Numbered(Bet::Place)),
    (&["put"], Meaning::Numbered(Bet::Put)),
    (&["buy"], Meaning::Numbered(Bet::Buy)),
    (&["lay"], Meaning::Numbered(Bet::Lay)),
    (&["big"], Meaning::Numbered(Bet::Big)),
    (&["hard", "hard way"], Meaning::Numbered(Bet::Hard)),
    (&["field"], Meaning::Plain(Bet::Field)),
    (&["any seven", "any 7", "seven", "big red"], Meaning::Plain(Bet::AnySeven)),
    (&["any craps", "craps"], Meaning::Plain(Bet::AnyCraps)),
    (&["two", "aces", "snake eyes"], Meaning::Plain(Bet::Two)),
    (&["three", "ace deuce"], Meaning::Plain(Bet::Three)),
    (&["eleven", "yo", "yo eleven", "yo leven"], Meaning::Plain(Bet::Eleven)),
    (&["twelve", "box cars", "midnight"], Meaning::Plain(Bet::Twelve)),
    (&["hop"], Meaning::Hop),
    (&["horn"], Meaning::Plain(Bet::Horn)),
    (&["world", "whirl"], Meaning::Plain(Bet::World)),
    (&["c and e", "c & e", "c e"], Meaning::Plain(Bet::CAndE)),
    (&["fire"], Meaning::Plain(Bet::Fire)),
    (&["small", "all small"], Meaning::Plain(Bet::Small)),
    (&["tall", "all tall"], Meaning::Plain(Bet::Tall)),
    (&["all", "make em all"], Meaning::Plain(Bet::All)),
    (&["everything", "all bets", "any bet", "my bets", "all my bets"], Meaning::Group(|_| true)),
    (&["hard ways", "all the hard ways", "all hard ways"], Meaning::Group(|bet| bet.kind() == Kind::Hardways)),
];

pub(super) const NUMBERS: &[(&[&str], Point)] = &[
    (&["2", "two"], Point::Two),
    (&["3", "three"], Point::Three),
    (&["4", "four"], Point::Four),
    (&["5", "five"], Point::Five),
    (&["6", "six"], Point::Six),
    (&["8", "eight"], Point::Eight),
    (&["9", "nine"], Point::Nine),
    (&["10", "ten"], Point::Ten),
    (&["11", "eleven"], Point::Eleven),
    (&["12", "twelve"], Point::Twelve),
];

/// Passes a number of the layout that is spelt out, as `six` is.
pub(crate) fn number_word(cursor: &mut Cursor) -> Option<Point> {
    if cursor.is_at_letter() { cursor.eat_longest(NUMBERS) } else { None }
}

/// The word of each bet and group, for completion and suggestions.
pub(crate) fn bet_words() -> Vec<&'static str> {
    let mut words: Vec<_> =
        Bet::all().map(Bet::word).chain(["each", "everything", "hardways"]).collect();
    words.sort_unstable();
    words.dedup();
    words
}

/// Reads a bet or a group of bets; `None` if no name stands here.
pub(crate) fn target(cursor: &mut Cursor, follows: Follows) -> Result<Option<Target>, Fault> {
    let bet = match cursor.eat_longest(NAMES) {
        None if cursor.eat_any(&["each", "any"]) => {
            return match family(cursor) {
                Some(bets) => Ok(Some(Target::Several(bets))),
                None => {
                    Err(cursor.fault("a bet that has a number must follow, as in `each place`"))
                }
            };
        }
        None => return Ok(None),
        Some(Meaning::Group(test)) => return Ok(Some(Target::matching(test))),
        Some(Meaning::Plain(bet)) => bet,
        Some(Meaning::Numbered(on)) => numbered(cursor, on)?,
        Some(Meaning::Travelling(on)) => travelling(cursor, on, follows),
        Some(Meaning::Hop) => hop(cursor)?,
    };
    cursor.eat("bet");
    Ok(Some(Target::One(bet)))
}

/// Reads the name of a bet that has a number, and gives that bet on every number.
pub(crate) fn family(cursor: &mut Cursor) -> Option<BetSet> {
    numbered_name(cursor).map(|on| on_each_number(on).collect())
}

/// `place bets`, `come bets`: all of that kind, with a come bet that has yet to travel.
pub(crate) fn family_in_plural(cursor: &mut Cursor) -> Option<BetSet> {
    let mut after = *cursor;
    let on_numbers = family(&mut after)?;
    if !after.eat("bets") {
        return None;
    }
    *cursor = after;
    Some(on_numbers.iter().flat_map(|bet| [bet, bet.origin()]).collect())
}

pub(super) fn numbered_name(cursor: &mut Cursor) -> Option<fn(Point) -> Bet> {
    let mut after = *cursor;
    let (Meaning::Numbered(on) | Meaning::Travelling(on)) = after.eat_longest(NAMES)? else {
        return None;
    };
    *cursor = after;
    Some(on)
}

/// The fault for a word that is no bet and none of the other words that fit here.
pub(crate) fn unknown_bet(cursor: &Cursor, other_words: &[&str]) -> Fault {
    if cursor.at_end() {
        return cursor.fault("a bet must follow, such as `place 6`");
    }
    if let Some(advice) = cursor.table_talk_advice() {
        return advice;
    }
    let word = cursor.word();
    let known = [&bet_words()[..], other_words, &["inside", "outside", "across"]].concat();
    let hint = match cursor.fork().eat_longest(NUMBERS) {
        Some(number) => format!(" (did you mean `{}`?)", Bet::Place(number)),
        None => suggestion(word, known),
    };
    let wanted = if other_words.is_empty() { "a bet" } else { "a bet or a command here" };
    cursor.fault(format!("{} is not {wanted}{hint}", quoted(word)))
}

fn on_each_number(on: fn(Point) -> Bet) -> impl Iterator<Item = Bet> {
    Point::CRAPLESS.map(on).into_iter().filter(|bet| bet.exists())
}

/// Reads the number after `place`, `hard` and the like.
fn numbered(cursor: &mut Cursor, on: fn(Point) -> Bet) -> Result<Bet, Fault> {
    let has_commas = cursor.eat(",");
    cursor.eat_any(&["-", "_", "on the", "on", "the"]);
    let start = *cursor;
    let Some(number) = cursor.eat_longest(NUMBERS).filter(|&number| on(number).exists()) else {
        return Err(start.fault(number_needed(on)));
    };
    // `place 6 8 120` must not pass for $8,120, nor `place 6,8` for $8. But a standard table has
    // no 12 to list, so `place 6, 12` is $12.
    let mut after = *cursor;
    let is_list = !has_commas && after.eat_any(&[",", "and", "&"]);
    if let Some(next) = after.eat_longest(NUMBERS)
        && (next.is_standard() || !number.is_standard())
        && (is_list && after.at_end() || starts_amount(&after))
    {
        let example = format!("`{} $12; {} $12`", on(number), on(next));
        return Err(cursor.fault(format!("give each number its own amount, as in {example}")));
    }
    Ok(on(number))
}

fn number_needed(on: fn(Point) -> Bet) -> String {
    let word = on(Point::Six).word();
    let numbers = on_each_number(on).filter_map(Bet::number).filter(|number| number.is_standard());
    let numbers: Vec<_> = numbers.map(|number| number.to_string()).collect();
    let crapless = if on(Point::Two).exists() { " (in crapless also 2, 3, 11, 12)" } else { "" };
    let numbers = numbers.join(", ");
    format!("`{word}` needs one of {numbers}{crapless}, as in `{word} 6`; or say `each {word}`")
}

/// After a number, `000` goes on with it, and anything else that is money starts afresh.
fn starts_amount(cursor: &Cursor) -> bool {
    cursor.rest().starts_with(|c| matches!(c, '1'..='9' | '$')) && cursor.rest() != "$"
}

fn starts_thousands(cursor: &Cursor) -> bool {
    cursor.digits().len() == 3
}

/// `come 10 25` is a number and an amount, but `come 10 000` and `come 12 500` are amounts.
fn travelling(cursor: &mut Cursor, on: fn(Point) -> Bet, follows: Follows) -> Bet {
    let origin = on(Point::Six).origin();
    let mut after = *cursor;
    let Some(number) = after.eat_longest(NUMBERS).filter(|&number| on(number).exists()) else {
        return origin;
    };
    let has_own_amount =
        starts_amount(&after) && (number.is_standard() || !starts_thousands(&after));
    let has_order = bare_order(&mut after.fork()).is_some();
    if follows == Follows::Amount && !has_own_amount && !has_order {
        return origin;
    }
    *cursor = after;
    on(number)
}

fn hop(cursor: &mut Cursor) -> Result<Bet, Fault> {
    let start = *cursor;
    let first = face(cursor);
    cursor.eat_any(&["-", ",", "+", "/"]);
    let second = face(cursor);
    match Roll::new(first, second) {
        Some(roll) => Ok(Bet::Hop(roll.sorted())),
        None => Err(start.fault("`hop` needs two faces from 1 to 6, as in `hop 2-5`")),
    }
}

/// 0 if there is none.
fn face(cursor: &mut Cursor) -> u8 {
    let digits = cursor.digits();
    cursor.advance(digits.len());
    digits.parse().unwrap_or(0)
}
