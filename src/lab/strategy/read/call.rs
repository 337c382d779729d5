//! Reads players' calls, which the notation and the engine know.

use super::Parser;
use crate::engine::{Bet, BetSet, Command, Order, Size, Target};
use crate::lab::strategy::syntax::{
    Action, Amount, Bets, Call, Reading, Value, Verb, Which, Wording,
};
use crate::notation::{self, Cursor, Fault};

/// How many `and`s one call can hold: one between each two of ten numbers.
const MOST_ANDS: usize = 9;

impl Parser {
    /// A call whose bets or amount are a strategy's own: `parlay hard roll`, `hi-lo 1u`.
    pub(super) fn worked_out_call(&mut self, cursor: &mut Cursor) -> Result<Option<Action>, Fault> {
        let mut after = *cursor;
        let call = if let Some(size) = notation::named_press(&mut after) {
            let bets = self.bets_to_change(&mut after, false)?;
            Call::Resize(super::bets::with_buys(bets), size)
        } else if after.eat("move") {
            let from = self.moved_number(&mut after)?;
            after.eat("to");
            let to = self.moved_number(&mut after)?;
            if from == to {
                return Err(cursor.fault("that moves a bet to where it is"));
            }
            Call::Move(from, to)
        } else {
            // These last one roll, so to keep them is to make them.
            after.eat("keep");
            let mut after_bet = after;
            // `horn high` may be a horn bet and a counter.
            if notation::target(&mut after_bet, true).is_ok()
                && self.scope.is_at_variable(&after_bet)
            {
                return Ok(None);
            }
            let Some(split) = notation::split(&mut after)? else {
                return Ok(None);
            };
            after.eat_any(&["for", "at"]);
            let amount = self.scope.value(&mut after)?;
            self.note_made(split.parts().into_iter().map(|(bet, _)| bet).collect());
            Call::Split { split, amount, is_each: after.eat("each") }
        };
        *cursor = after;
        Ok(Some(Action::Call(call)))
    }

    fn moved_number(&self, cursor: &mut Cursor) -> Result<Which, Fault> {
        cursor.eat("place");
        self.scope.required_number(cursor)
    }

    /// Reads an action as the table's command line would.
    pub(super) fn table_call(&mut self, cursor: &mut Cursor) -> Result<Action, Fault> {
        let start = *cursor;
        let segment = cursor.peek_while(|c| c != ';');
        let lower = segment.to_ascii_lowercase();
        let mut ends: Vec<_> =
            lower.match_indices(" and ").take(MOST_ANDS + 1).map(|at| at.0).collect();
        let mut reading = notation::command(segment).map(|command| (command, segment.len()));
        while let (Err(_), Some(end)) = (&reading, ends.pop()) {
            reading = notation::command(&segment[..end]).map(|command| (command, end)).or(reading);
        }
        let (command, length) = reading
            .map_err(|fault| Fault { column: start.column() + fault.column - 1, ..fault })?;
        cursor.advance(length);
        self.action_for(command, &start)
    }

    /// What the language has words for is done as those words would do it.
    fn action_for(&mut self, command: Command, at: &Cursor) -> Result<Action, Fault> {
        let bets = |target: Target| match target {
            Target::Numbers(_) => {
                Bets { set: target.bets(), wording: Wording::Bare, ..Bets::default() }
            }
            _ => Bets { set: target.bets(), ..Bets::default() },
        };
        match command {
            Command::Order(target @ Target::One(_), Order::Add(amount)) => {
                self.checked(Verb::Add, bets(target), Amount::AsWritten(amount), at)
            }
            Command::Order(target, order @ (Order::FullOdds | Order::Down | Order::Call(_))) => {
                self.order(bets(target), order, &mut { *at })
            }
            Command::Resize(target, Size::PressUnit) => {
                let unit = Amount::Rounded(Value::Reading(Reading::Unit));
                self.checked(Verb::Press, bets(target), unit, at)
            }
            _ => {
                let started = started_by(command);
                self.note_made(started);
                Ok(Action::Call(Call::Plain { command, started }))
            }
        }
    }
}

/// The bets that a call can put up from nothing.
fn started_by(command: Command) -> BetSet {
    let named = |target: Target| match target {
        Target::Numbers(_) => target.bets().iter().filter(is_place).collect(),
        _ => target.bets(),
    };
    match command {
        Command::Order(target, Order::Add(_)) => named(target),
        Command::Resize(
            target,
            Size::To(_) | Size::ToWin(_) | Size::Times(_) | Size::ToTimes(_),
        ) => named(target),
        Command::Spread { group, .. } => super::bets::placed(group),
        Command::Split(split, _) => split.parts().into_iter().map(|(bet, _)| bet).collect(),
        _ => BetSet::default(),
    }
}

fn is_place(bet: &Bet) -> bool {
    matches!(bet, Bet::Place(_))
}
