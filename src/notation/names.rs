//! The names that players give the bets.

use super::{Cursor, Fault, bare_order};
use crate::engine::{Bet, BetSet, Kind, Point, Roll, Target};
use crate::words::{quoted, suggestion};

#[derive(Clone, Copy)]
enum Name {
    Plain(Bet),
    Numbered(fn(Point) -> Bet),
    /// One bet without a number, and another with one.
    Travelling(fn(Point) -> Bet),
    Hop,
    Group(fn(Bet) -> bool),
}

#[rustfmt::skip]
const NAMES: &[(&[&str], Name)] = &[
    (&["pass", "pass line", "line"], Name::Plain(Bet::Pass)),
    (&["dont pass", "dont pass line", "dont pass bar", "do not pass", "dp"], Name::Plain(Bet::DontPass)),
    (&["come"], Name::Travelling(Bet::ComeOn)),
    (&["dont come", "do not come", "dc"], Name::Travelling(Bet::DontComeOn)),
    (&["odds", "pass odds", "pass line odds", "line odds"], Name::Plain(Bet::Odds)),
    (&["dont odds", "dont pass odds", "dp odds", "lay odds"], Name::Plain(Bet::DontOdds)),
    (&["come odds"], Name::Numbered(Bet::ComeOdds)),
    (&["dont come odds", "dc odds"], Name::Numbered(Bet::DontComeOdds)),
    (&["place"], Name::Numbered(Bet::Place)),
    (&["put"], Name::Numbered(Bet::Put)),
    (&["buy"], Name::Numbered(Bet::Buy)),
    (&["lay"], Name::Numbered(Bet::Lay)),
    (&["big"], Name::Numbered(Bet::Big)),
    (&["hard", "hard way"], Name::Numbered(Bet::Hard)),
    (&["field"], Name::Plain(Bet::Field)),
    (&["any seven", "any 7", "seven", "big red"], Name::Plain(Bet::AnySeven)),
    (&["any craps", "craps"], Name::Plain(Bet::AnyCraps)),
    (&["two", "aces", "snake eyes"], Name::Plain(Bet::Two)),
    (&["three", "ace deuce"], Name::Plain(Bet::Three)),
    (&["eleven", "yo", "yo eleven", "yo leven"], Name::Plain(Bet::Eleven)),
    (&["twelve", "box cars", "midnight"], Name::Plain(Bet::Twelve)),
    (&["hop"], Name::Hop),
    (&["horn"], Name::Plain(Bet::Horn)),
    (&["world", "whirl"], Name::Plain(Bet::World)),
    (&["c and e", "c & e", "c e"], Name::Plain(Bet::CAndE)),
    (&["fire"], Name::Plain(Bet::Fire)),
    (&["small", "all small"], Name::Plain(Bet::Small)),
    (&["tall", "all tall"], Name::Plain(Bet::Tall)),
    (&["all", "make em all"], Name::Plain(Bet::All)),
    (&["everything", "all bets", "any bet", "my bets", "all my bets"], Name::Group(|_| true)),
    (&["hard ways", "all the hard ways", "all hard ways"], Name::Group(|bet| bet.kind() == Kind::Hardways)),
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

/// The word of each bet and group, for completion and suggestions.
pub(crate) fn bet_words() -> Vec<&'static str> {
    let mut words: Vec<_> =
        Bet::all().map(Bet::word).chain(["each", "everything", "hardways"]).collect();
    words.sort_unstable();
    words.dedup();
    words
}

/// Reads a bet or a group of bets; `None` if no name stands here.
///
/// `come 6` is $6 on the come if an amount must follow, and otherwise the come bet on the 6.
pub(crate) fn target(cursor: &mut Cursor, amount_follows: bool) -> Result<Option<Target>, Fault> {
    let bet = match cursor.eat_longest(NAMES) {
        None if cursor.eat_any(&["each", "any"]) => {
            let missing = cursor.fault("a bet that has a number must follow, as in `each place`");
            return family(cursor).map(|bets| Some(Target::Several(bets))).ok_or(missing);
        }
        None => return Ok(None),
        Some(Name::Group(test)) => return Ok(Some(Target::matching(test))),
        Some(Name::Plain(bet)) => bet,
        Some(Name::Numbered(on)) => numbered(cursor, on)?,
        Some(Name::Travelling(on)) => travelling(cursor, on, amount_follows),
        Some(Name::Hop) => hop(cursor)?,
    };
    cursor.eat("bet");
    Ok(Some(Target::One(bet)))
}

/// Reads the name of a bet that has a number, and gives that bet on every number.
pub(crate) fn family(cursor: &mut Cursor) -> Option<BetSet> {
    numbered_name(cursor).map(|on| on_each_number(on).collect())
}

pub(super) fn numbered_name(cursor: &mut Cursor) -> Option<fn(Point) -> Bet> {
    let mut after = *cursor;
    let (Name::Numbered(on) | Name::Travelling(on)) = after.eat_longest(NAMES)? else {
        return None;
    };
    *cursor = after;
    Some(on)
}

/// The fault for a word that is no bet and none of the other words that fit here.
pub(crate) fn unknown_bet(cursor: &Cursor, other_words: &[&str]) -> Fault {
    let word = cursor.word();
    let hint = match { *cursor }.eat_longest(NUMBERS) {
        Some(number) => format!(" (did you mean `{}`?)", Bet::Place(number)),
        None => suggestion(
            word,
            [&bet_words()[..], other_words, &["inside", "outside", "across"]].concat(),
        ),
    };
    cursor.fault(match other_words {
        _ if cursor.at_end() => "a bet must follow, such as `place 6`".to_owned(),
        [] => format!("{} is not a bet{hint}", quoted(word)),
        _ => format!("{} is not a bet or a command here{hint}", quoted(word)),
    })
}

fn on_each_number(on: fn(Point) -> Bet) -> impl Iterator<Item = Bet> {
    Point::CRAPLESS.map(on).into_iter().filter(|bet| bet.exists())
}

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
    match after.eat_longest(NUMBERS).filter(|next| next.is_standard() || !number.is_standard()) {
        Some(next) if is_list && after.at_end() || starts_amount(&after) => {
            Err(cursor.fault(format!(
                "give each number its own amount, as in `{} $12; {} $12`",
                on(number),
                on(next)
            )))
        }
        _ => Ok(on(number)),
    }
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
    cursor.peek_while(|c| c.is_ascii_digit()).len() == 3
}

/// `come 10 25` is a number and an amount, but `come 10 000` and `come 12 500` are amounts.
fn travelling(cursor: &mut Cursor, on: fn(Point) -> Bet, amount_follows: bool) -> Bet {
    let origin = on(Point::Six).origin();
    let mut after = *cursor;
    let Some(number) = after.eat_longest(NUMBERS).filter(|&number| on(number).exists()) else {
        return origin;
    };
    let has_own_amount =
        starts_amount(&after) && (number.is_standard() || !starts_thousands(&after));
    let has_order = bare_order(&mut { after }).is_some();
    if amount_follows && !has_own_amount && !has_order {
        return origin;
    }
    *cursor = after;
    on(number)
}

fn hop(cursor: &mut Cursor) -> Result<Bet, Fault> {
    let fault = cursor.fault("`hop` needs two faces from 1 to 6, as in `hop 2-5`");
    let mut face = |separators: &[&str]| {
        cursor.eat_any(separators);
        let digits = cursor.peek_while(|c| c.is_ascii_digit());
        cursor.advance(digits.len());
        digits.parse().unwrap_or(0)
    };
    let roll = Roll::new(face(&[]), face(&["-", ",", "+", "/"]));
    roll.map(|roll| Bet::Hop(roll.sorted())).ok_or(fault)
}
