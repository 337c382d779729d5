//! Reads players' calls, which the notation and the engine know.

use super::Parser;
use super::bets::{place_bets, with_buys};
use crate::engine::{Bet, BetSet, Command, Money, Order, Size, Split, Target};
use crate::lab::strategy::syntax::{
    Amount, Bets, MoneyValue, Operator, Phrasing, PlayerCall, StatementKind, Value, Verb, Which,
};
use crate::notation::{self, Cursor, Fault, Follows};

/// How many `and`s one call can hold: one between each two of ten numbers.
const MOST_ANDS: usize = 9;

impl Parser {
    /// A call whose bets or amount are a strategy's own: `parlay hard roll`, `hi-lo 1u`.
    pub(super) fn call_with_values(
        &mut self,
        cursor: &mut Cursor,
    ) -> Result<Option<StatementKind>, Fault> {
        let mut after = *cursor;
        let call = if let Some(size) = notation::named_press(&mut after) {
            let bets = self.bets_to_change(&mut after, Follows::NoAmount)?;
            PlayerCall::Resize(with_buys(bets), size)
        } else if after.eat("move") {
            let from = self.moved_number(&mut after)?;
            after.eat("to");
            let to = self.moved_number(&mut after)?;
            if from == to {
                return Err(cursor.fault("that moves a bet to where it is"));
            }
            PlayerCall::Move(from, to)
        } else if let Some(split) = self.split_call(&mut after)? {
            split
        } else {
            return Ok(None);
        };
        *cursor = after;
        Ok(Some(StatementKind::Call(call)))
    }

    /// `hi-lo 1u`, `horn high yo $1 each`.
    fn split_call(&mut self, cursor: &mut Cursor) -> Result<Option<PlayerCall>, Fault> {
        // These last one roll, so to keep them is to make them.
        cursor.eat("keep");
        // `horn high` may be a horn bet and a counter.
        let mut after_bet = *cursor;
        if notation::target(&mut after_bet, Follows::Amount).is_ok()
            && self.scope.is_at_variable(&after_bet)
        {
            return Ok(None);
        }
        let Some(split) = notation::split(cursor)? else {
            return Ok(None);
        };
        cursor.eat_any(&["for", "at"]);
        let amount = self.scope.value(cursor)?;
        let total = if cursor.eat("each") { total_at(split, amount) } else { amount };
        self.note_made(bets_of(split));
        Ok(Some(PlayerCall::Split(split, total)))
    }

    fn moved_number(&self, cursor: &mut Cursor) -> Result<Which, Fault> {
        cursor.eat("place");
        self.scope.required_number(cursor)
    }

    /// Reads an action as the table's command line would.
    pub(super) fn table_call(&mut self, cursor: &mut Cursor) -> Result<StatementKind, Fault> {
        let start = *cursor;
        let (command, length) = self
            .longest_command(cursor.peek_while(|c| c != ';'))
            .map_err(|fault| Fault { column: start.column() + fault.column - 1, ..fault })?;
        cursor.advance(length);
        self.action_for(command, &start)
    }

    /// Reads as much of the text as makes one command, and tells how long that is. An `and` or a
    /// comma may be within a command, as in `place 5, 6 and 8 12`, or lead to the next action.
    fn longest_command(&self, text: &str) -> Result<(Command, usize), Fault> {
        let fault = match notation::command(text) {
            Ok(command) => return Ok((command, text.len())),
            Err(fault) => fault,
        };
        let lower = text.to_ascii_lowercase();
        let ands = lower.match_indices(" and ").take(MOST_ANDS + 1);
        let mut ends: Vec<_> = ands.map(|(end, _)| end).collect();
        let mut commas = text.match_indices(',').map(|(end, _)| end);
        ends.extend(commas.find(|&end| self.is_at_comma_before_action(&Cursor::new(&text[end..]))));
        ends.sort_unstable();
        for &end in ends.iter().rev() {
            if let Ok(command) = notation::command(&text[..end]) {
                return Ok((command, end));
            }
        }
        Err(fault)
    }

    /// What the language has words for is done as those words would do it.
    fn action_for(&mut self, command: Command, at: &Cursor) -> Result<StatementKind, Fault> {
        match command {
            Command::Order(target @ Target::One(_), Order::Add(amount)) => {
                self.checked_stake(Verb::Add, bets_named_by(target), Amount::AsWritten(amount), at)
            }
            Command::Order(target, order @ (Order::FullOdds | Order::Down | Order::Call(_))) => {
                self.order(bets_named_by(target), order, &mut at.fork())
            }
            Command::Resize(target, Size::PressUnit) => {
                let unit = Amount::Rounded(Value::Money(MoneyValue::Unit));
                self.checked_stake(Verb::Press, bets_named_by(target), unit, at)
            }
            _ => {
                let started = started_by(command);
                self.note_made(started);
                Ok(StatementKind::Call(PlayerCall::Plain { command, started }))
            }
        }
    }
}

fn bets_named_by(target: Target) -> Bets {
    match target {
        Target::Numbers(_) => Bets::new(target.bets(), Phrasing::Bare),
        _ => Bets::new(target.bets(), Phrasing::Plain),
    }
}

/// The bets that a call can put up from nothing.
fn started_by(command: Command) -> BetSet {
    let target = match command {
        Command::Order(target, Order::Add(_))
        | Command::Resize(
            target,
            Size::To(_) | Size::ToWin(_) | Size::Times(_) | Size::ToTimes(_),
        ) => target,
        Command::Spread { group, .. } => return place_bets(group),
        Command::Split(split, _) => return bets_of(split),
        _ => return BetSet::default(),
    };
    match target {
        // A bare number means a buy only if that is up already.
        Target::Numbers(_) => {
            target.bets().iter().filter(|bet| matches!(bet, Bet::Place(_))).collect()
        }
        _ => target.bets(),
    }
}

fn bets_of(split: Split) -> BetSet {
    split.parts().into_iter().map(|(bet, _)| bet).collect()
}

/// What a split comes to, with this much on each part.
fn total_at(split: Split, part: Value) -> Value {
    match part {
        Value::Number(cents) => {
            Value::Number(split.total_at(Money::from_cents(cents.into())).narrow())
        }
        _ => part.with(Operator::Times, Value::Number(split.total_at(Money::dollars(1)).narrow())),
    }
}
