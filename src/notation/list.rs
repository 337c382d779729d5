//! The bets that a command names: one, a group, or a list of numbers.
//!
//! A list and the amount after it are both numbers, so the list is tried at every length.

use super::names::{NUMBERS, family_in_plural, numbered_name};
use super::phrase::group;
use super::{Cursor, Fault, Follows, target, unknown_bet};
use crate::engine::{Bet, Command, Group, Money, Order, Point, Size, Target};
use crate::words::listed;

pub(super) const GROUP_AMOUNTS: &str =
    "write it as in `66 inside`, `inside 15 each`, `inside to 44` or `press inside by 22`";

/// The first so many numbers of a list.
#[derive(Clone)]
struct NumberList<'a> {
    /// `None` for bare numbers.
    name: Option<fn(Point) -> Bet>,
    numbers: Vec<Point>,
    /// Only spaces stand between them.
    is_spaced: bool,
    after: Cursor<'a>,
}

/// Given the bets, reads what follows them to the end of the line.
type ReadRest<'a> = &'a dyn Fn(Target, Cursor) -> Result<Command, Fault>;

/// Reads the bets, and then the rest of the command.
pub(super) fn bets_then(
    cursor: Cursor,
    follows: Follows,
    read_rest: ReadRest,
) -> Result<Command, Fault> {
    let mut after = cursor;
    if let Some(group) = placed_group(&mut after) {
        return match read_rest(bets_in(group), after)? {
            // It could be for each number or for all of them.
            command if has_amount(command) => Err(cursor.fault(GROUP_AMOUNTS)),
            command => Ok(command),
        };
    }
    let mut after_plural = cursor;
    if let Some(bets) = plural_bets(&mut after_plural)
        && let Ok(command) = read_rest(bets, after_plural)
        && !has_amount(command)
    {
        return Ok(command);
    }
    // What reads as one bet is one bet: `place 6 12` is $12 on the 6.
    let fault = match target(&mut after, follows) {
        Ok(Some(bets)) => match read_rest(bets, after) {
            Ok(command) => return Ok(command),
            Err(fault) => fault,
        },
        Ok(None) => unknown_bet(&cursor, &[]),
        Err(fault) => fault,
    };
    list_then(cursor, read_rest, fault)
}

/// Reads the bets as a list, which must make sense at just one length. `fault` is what is wrong
/// with them as one bet.
fn list_then(start: Cursor, read_rest: ReadRest, mut fault: Fault) -> Result<Command, Fault> {
    let mut cursor = start;
    let name = numbered_name(&mut cursor);
    let lists = lists(name, cursor);
    let mut readings = Vec::new();
    for list in &lists {
        let is_one_named_bet = name.is_some() && list.numbers.len() == 1;
        match read_rest(list.target(), list.after) {
            Ok(command) => readings.push((list, command)),
            Err(_) if is_one_named_bet => {}
            Err(later) => fault = later,
        }
    }
    let Some(&(list, command)) = readings.first() else {
        return Err(fault);
    };
    if let Some(&(other_list, other_command)) = readings.get(1) {
        return Err(start.two_readings(&list.written(command), &other_list.written(other_command)));
    }
    if let Some(longer) = lists.get(list.numbers.len())
        && longer.may_lack_its_amount()
    {
        let other = format!("`{}` with no amount", longer.name());
        return Err(start.two_readings(&list.written(command), &other));
    }
    Ok(command)
}

/// The bets of this name on all the numbers that stand here, and the place after them.
pub(super) fn numbers_of(name: fn(Point) -> Bet, cursor: Cursor) -> Option<(Target, Cursor)> {
    lists(Some(name), cursor).pop().map(|list| (list.target(), list.after))
}

/// `inside`, or `place the inside`.
pub(super) fn placed_group(cursor: &mut Cursor) -> Option<Group> {
    let mut after = *cursor;
    after.eat("place");
    after.eat("the");
    let group = group(&mut after)?;
    *cursor = after;
    Some(group)
}

/// `bets`, `place bets`, or the player: `take me down`. They serve for orders with no amount.
pub(super) fn plural_bets(cursor: &mut Cursor) -> Option<Target> {
    if cursor.eat_any(&["bets", "me", "im", "it all"]) {
        return Some(Target::everything());
    }
    let mut after = *cursor;
    after.eat("all");
    after.eat_any(&["my", "the"]);
    let bets = family_in_plural(&mut after)?;
    *cursor = after;
    Some(Target::Several(bets))
}

fn has_amount(command: Command) -> bool {
    matches!(
        command,
        Command::Order(_, Order::Add(_) | Order::Reduce(_))
            | Command::Resize(
                _,
                Size::PressBy(_) | Size::To(_) | Size::RegressTo(_) | Size::ToWin(_)
            )
    )
}

fn bets_in(group: Group) -> Target {
    Target::matching(
        |bet| matches!(bet, Bet::Place(number) | Bet::Buy(number) if group.contains(number)),
    )
}

/// The list that stands here, cut at each length from one up.
fn lists(name: Option<fn(Point) -> Bet>, mut cursor: Cursor) -> Vec<NumberList> {
    cursor.eat_any(&[",", "on the", "on", "the"]);
    let mut list = NumberList { name, numbers: Vec::new(), is_spaced: true, after: cursor };
    let mut lists = Vec::new();
    // After an `and`, only another `and` carries the list on.
    let mut is_closed = false;
    while let Some(number) = number(&mut cursor) {
        if list.numbers.contains(&number) || name.is_some_and(|on| !on(number).exists()) {
            break;
        }
        list.numbers.push(number);
        list.after = cursor;
        lists.push(list.clone());
        let has_mark = cursor.eat_any(&[",", "/", "-", "+"]);
        let has_and = cursor.eat_any(&["and", "&"]);
        if is_closed && !has_and {
            break;
        }
        is_closed = has_and;
        list.is_spaced &= !has_mark && !has_and;
        cursor.eat("the");
    }
    lists
}

/// A number that is not the start of an amount, as the 10 is in `10.50`, `10,000` and `10 000`.
fn number(cursor: &mut Cursor) -> Option<Point> {
    let mut after = *cursor;
    let number = after.eat_longest(NUMBERS)?;
    let digits = cursor.digits();
    let next = &cursor.rest()[digits.len()..];
    let has_thousands = next
        .strip_prefix(',')
        .is_some_and(|next| next.bytes().take_while(u8::is_ascii_digit).count() == 3);
    if has_thousands || next.starts_with(['.', '\'', '$']) || after.rest().starts_with('0') {
        return None;
    }
    *cursor = after;
    Some(number)
}

impl NumberList<'_> {
    fn target(&self) -> Target {
        let numbers = self.numbers.iter().copied();
        match (self.name, &self.numbers[..]) {
            (Some(on), &[number]) => Target::One(on(number)),
            (Some(on), _) => Target::Each(numbers.map(on).collect()),
            (None, _) => Target::Numbers(numbers.map(Point::total).collect()),
        }
    }

    /// Whether its last number, which can be read as an amount, looks more like one of the list:
    /// `place 6,8` and `place 5 6 8 9`, but not `place 5 9 10`.
    fn may_lack_its_amount(&self) -> bool {
        let [earlier @ .., last] = &self.numbers[..] else {
            return false;
        };
        let runs_upward = self.numbers.is_sorted_by_key(|number| number.total());
        let is_usual_amount = *last == Point::Ten && earlier.len() == 2;
        let is_run = self.is_spaced && runs_upward && last.is_standard() && !is_usual_amount;
        self.after.at_end() && (earlier.len() == 1 || is_run)
    }

    /// `place 6 and 8`.
    fn name(&self) -> String {
        let on_number = self.name.unwrap_or(Bet::Place);
        let word = on_number(Point::Six).word();
        format!("{word} {}", listed(&self.numbers))
    }

    /// The reading as it can be typed without doubt.
    fn written(&self, command: Command) -> String {
        let with = |amount: Money| format!("{} {}", self.name(), amount.brief());
        match command {
            Command::Order(_, Order::Add(amount)) => format!("`{}`", with(amount)),
            Command::Order(_, Order::Reduce(amount)) => format!("`reduce {}`", with(amount)),
            _ => format!("a call on `{}`", self.name()),
        }
    }
}
