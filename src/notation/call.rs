//! Reads one command, in the orders that players say its words.

use super::list::{bets_then, numbers_of, placed_group, plural_bets};
use super::names::{NUMBERS, numbered_name};
use super::phrase::{
    bare_order, eat_each, eat_to, final_amount, group, inner_amount, multiple, named_press,
    order_after_bets,
};
use super::spread::{split_call, spread};
use super::{Cursor, Fault, Follows, phrases, target, unknown_bet};
use crate::engine::{Command, Money, Multiple, Order, Point, Size, Target};

type CommandResult = Result<Command, Fault>;

/// Reads the rest of the line as one command.
pub(crate) fn command_at(mut cursor: Cursor) -> CommandResult {
    // These add nothing: `take down 6` is `down 6`.
    cursor.eat_any(&["give me", "bet", "turn", "take"]);
    if cursor.eat_any(&["same bets", "same bet", "same"]) {
        return done(Command::SameBet, cursor);
    }
    if cursor.eat("move") {
        return move_bet(cursor);
    }
    if let Some(command) = spread(cursor)? {
        return Ok(command);
    }
    if let Some(command) = split_call(cursor)? {
        return Ok(command);
    }
    // Each of these gives `None` if the words are not in its order.
    verb_first(cursor)
        .or_else(|| multiple_first(cursor))
        .or_else(|| amount_first(cursor))
        .or_else(|| amount_between(cursor))
        .unwrap_or_else(|| bets_first(cursor))
}

/// The command, if nothing is left of the line.
fn done(command: Command, cursor: Cursor) -> CommandResult {
    cursor.finish().map(|()| command)
}

/// `move 6 to 5`.
fn move_bet(mut cursor: Cursor) -> CommandResult {
    let from = moved_number(&mut cursor)?;
    cursor.eat_any(&["to", "over to", "onto"]);
    let start = cursor;
    let to = moved_number(&mut cursor)?;
    if to == from {
        return Err(start.fault(format!("the bet is on the {to} already")));
    }
    done(Command::Move(from, to), cursor)
}

fn moved_number(cursor: &mut Cursor) -> Result<Point, Fault> {
    while cursor.eat_any(&["the", "my", "place", "bet", "from"]) {}
    cursor.eat_longest(NUMBERS).ok_or_else(|| cursor.fault("write it as in `move 6 to 5`"))
}

/// `press 6 by 6`, `down place 6 and 8`, `regress 6 to 18`.
fn verb_first(mut cursor: Cursor) -> Option<CommandResult> {
    if let Some(size) = named_press(&mut cursor) {
        let needs_a_winner = matches!(size, Size::PowerPress | Size::Parlay);
        if needs_a_winner && (cursor.at_end() || cursor.eat("it")) {
            return Some(done(Command::Resize(Target::everything(), size), cursor));
        }
        let resize = |bets, rest: Cursor| done(Command::Resize(bets, size), rest);
        Some(bets_then(past_article(cursor), Follows::NoAmount, &resize))
    } else if cursor.eat("regress") {
        Some(bets_then(past_article(cursor), Follows::NoAmount, &after_regress))
    } else if cursor.eat("reduce") {
        Some(bets_then(past_article(cursor), Follows::Amount, &after_reduce))
    } else {
        let order = if cursor.eat("remove") { Order::Down } else { bare_order(&mut cursor)? };
        let read_rest = |bets, rest: Cursor| after_order(bets, order, cursor, rest);
        Some(bets_then(past_article(cursor), Follows::NoAmount, &read_rest))
    }
}

fn past_article(mut cursor: Cursor) -> Cursor {
    cursor.eat_any(&["the", "my"]);
    cursor
}

fn after_regress(bets: Target, mut rest: Cursor) -> CommandResult {
    if !eat_to(&mut rest) {
        return Err(rest.fault("`to` and an amount must follow, as in `regress 6 to 18`"));
    }
    set_to(bets, rest, Size::RegressTo)
}

fn after_reduce(bets: Target, mut rest: Cursor) -> CommandResult {
    if eat_to(&mut rest) {
        return set_to(bets, rest, Size::RegressTo);
    }
    Ok(Command::Order(bets, Order::Reduce(final_amount(&mut rest)?)))
}

/// What may follow an order and its bets, which begin at `start`. Only a press takes more words.
fn after_order(bets: Target, order: Order, start: Cursor, mut rest: Cursor) -> CommandResult {
    if order != Order::Press {
        return done(Command::Order(bets, order), rest);
    }
    if rest.at_end() {
        // A group is pressed whole or not at all, where `each place` goes as far as the cash does.
        return Ok(match placed_group(&mut start.fork()) {
            Some(_) => Command::Resize(bets, Size::FullPress),
            None => Command::Order(bets, order),
        });
    }
    if eat_to(&mut rest) {
        return set_to(bets, rest, Size::RegressTo);
    }
    let has_by = rest.eat_any(&["by", "up"]);
    if rest.eat_any(&["a unit", "one unit", "1 unit", "1 u"]) {
        eat_each(&mut rest);
        return done(Command::Resize(bets, Size::PressUnit), rest);
    }
    if rest.eat("half") {
        return done(Command::Resize(bets, Size::HalfPress), rest);
    }
    let here = rest;
    match final_amount(&mut rest) {
        Ok(amount) if has_by => Ok(Command::Resize(bets, Size::PressBy(amount))),
        Ok(amount) => {
            let amount = amount.brief();
            Err(here.two_readings(&format!("`by {amount}`"), &format!("`to {amount}`")))
        }
        Err(fault) if has_by => Err(fault),
        Err(_) => done(Command::Order(bets, order), here),
    }
}

/// What follows `to`: an amount, or a multiple for odds.
fn set_to(bets: Target, mut rest: Cursor, size: fn(Money) -> Size) -> CommandResult {
    let start = rest;
    match multiple(&mut rest)? {
        Some(times) => done(on_odds(bets, Size::ToTimes, times, start)?, rest),
        None => Ok(Command::Resize(bets, size(final_amount(&mut rest)?))),
    }
}

fn on_odds(
    bets: Target,
    size: fn(Multiple) -> Size,
    times: Multiple,
    here: Cursor,
) -> CommandResult {
    if bets.bets().iter().any(|bet| bet.flat().is_some()) {
        Ok(Command::Resize(bets, size(times)))
    } else {
        Err(here.fault("only odds take a multiple, as in `odds 2x` or `come-odds 6 2x`"))
    }
}

pub(super) fn starts_with_bet(mut cursor: Cursor) -> bool {
    target(&mut cursor, Follows::NoAmount) != Ok(None)
}

pub(super) fn starts_with_number(mut cursor: Cursor) -> bool {
    cursor.eat_longest(NUMBERS).is_some()
}

/// `2x odds`.
fn multiple_first(start: Cursor) -> Option<CommandResult> {
    let mut cursor = start;
    let Ok(Some(times)) = multiple(&mut cursor) else { return None };
    let odds = |bets, rest: Cursor| done(on_odds(bets, Size::Times, times, start)?, rest);
    starts_with_bet(cursor).then(|| bets_then(cursor, Follows::NoAmount, &odds))
}

/// `$10 pass`, `18 each on the 6 and 8`. `None` if the first number may be a bet, as in `6 and 8 18`.
fn amount_first(start: Cursor) -> Option<CommandResult> {
    let mut cursor = start;
    let has_sign = start.rest().starts_with('$');
    let amount = match inner_amount(&mut cursor) {
        Ok(Some(amount)) => amount,
        Err(fault) if has_sign => return Some(Err(fault)),
        _ => return None,
    };
    let has_each = eat_each(&mut cursor);
    let has_on = cursor.eat_any(&["on", "in"]) && !cursor.at_end();
    cursor.eat("the");
    let number_is_a_word = starts_with_number(cursor) && cursor.is_at_letter();
    let is_plainly_amount =
        has_sign || has_each || has_on || number_is_a_word || starts_with_bet(cursor);
    if !is_plainly_amount && starts_with_number(start) {
        return None;
    }
    Some(bets_then(cursor, Follows::NoAmount, &|bets, mut rest| {
        eat_each(&mut rest);
        done(Command::Order(bets, Order::Add(amount)), rest)
    }))
}

/// `place $18 on the 6 and 8`, `lay to win 20 on the 4`.
fn amount_between(mut cursor: Cursor) -> Option<CommandResult> {
    let name = numbered_name(&mut cursor)?;
    let is_to_win = cursor.eat("to win");
    let Ok(Some(amount)) = inner_amount(&mut cursor) else { return None };
    eat_each(&mut cursor);
    if !cursor.eat("on") {
        return None;
    }
    let (bets, mut rest) = numbers_of(name, cursor)?;
    eat_each(&mut rest);
    let command = if is_to_win {
        Command::Resize(bets, Size::ToWin(amount))
    } else {
        Command::Order(bets, Order::Add(amount))
    };
    Some(done(command, rest))
}

/// `place 6 12`, `place 6 to 30`, `odds 2x`, `6 and 8 off`.
fn bets_first(start: Cursor) -> CommandResult {
    // `my bets` is a name in itself.
    let name = if starts_with_bet(start) { start } else { past_article(start) };
    let is_known = starts_with_bet(name)
        || starts_with_number(name)
        || group(&mut name.fork()).is_some()
        || plural_bets(&mut name.fork()).is_some();
    if !is_known {
        return Err(unknown_bet(&name, &[&phrases()[..], &["roll", "bankroll", "rules"]].concat()));
    }
    bets_then(name, Follows::Amount, &|bets, mut rest| {
        let here = rest;
        if rest.eat("to win") {
            Ok(Command::Resize(bets, Size::ToWin(final_amount(&mut rest)?)))
        } else if eat_to(&mut rest) {
            set_to(bets, rest, Size::To)
        } else if let Some(size) = named_press(&mut rest) {
            done(Command::Resize(bets, size), rest)
        } else if let Some(order) = order_after_bets(&mut rest) {
            after_order(bets, order, name, rest)
        } else if let Some(times) = multiple(&mut rest)? {
            done(on_odds(bets, Size::Times, times, here)?, rest)
        } else {
            Ok(Command::Order(bets, Order::Add(final_amount(&mut rest)?)))
        }
    })
}
