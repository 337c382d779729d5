//! Reads what a line does.

use super::bets::with_buys;
use super::scope::Phrases;
use super::{OddsMade, Parser, declare};
use crate::engine::{Bet, BetSet, Kind, Order, Share};
use crate::lab::strategy::syntax::{
    Action, Amount, Bets, ListEdit, Operator, Reading, Shape, Start, Statement, Value, Verb, Which,
    Wording,
};
use crate::notation::{self, Cursor, Fault};
use crate::words::{quoted, suggestion};

/// The words that start a line, besides those of the notation.
const WORDS: [&str; 13] = [
    "keep", "regress", "if", "else", "end", "counter", "set", "stop", "for", "list", "reset",
    "append", "drop",
];

const VERBS: Phrases<Verb> =
    &[(&["keep"], Verb::Keep), (&["regress"], Verb::Regress), (&["reduce"], Verb::Reduce)];

/// Whether the first goes, and whether the last.
const ENDS: Phrases<(bool, bool)> = &[
    (&["first", "the first"], (true, false)),
    (&["last", "the last"], (false, true)),
    (&["first and last", "the first and last", "both ends"], (true, true)),
];

impl Parser {
    pub(super) fn actions(&mut self, cursor: &mut Cursor) -> Result<Vec<Statement>, Fault> {
        let mut statements = Vec::new();
        loop {
            let place = self.place(cursor);
            let actions = match self.memory_actions(cursor)? {
                Some(actions) => actions,
                None => vec![self.table_action(cursor)?],
            };
            statements.extend(actions.into_iter().map(|action| Statement { place, action }));
            if !cursor.eat_any(&[";", "and"]) || cursor.at_end() {
                return Ok(statements);
            }
        }
    }

    /// Reads a change to a counter or a list, if one stands here.
    fn memory_actions(&mut self, cursor: &mut Cursor) -> Result<Option<Vec<Action>>, Fault> {
        let actions = if cursor.eat("stop") {
            vec![Action::Stop]
        } else if cursor.eat("set") || self.scope.is_at_variable(cursor) {
            self.assignment(cursor)?
        } else if cursor.eat("reset") {
            self.scope.eat(cursor, &["each"]);
            vec![Action::Reset(self.variable(cursor)?)]
        } else if cursor.eat("append") {
            let value = self.scope.value(cursor)?;
            if !cursor.eat("to") {
                return Err(cursor.fault("expected `to` and a list, as in `append 5 to steps`"));
            }
            vec![Action::Edit(self.scope.list_name(cursor)?, ListEdit::Append(value))]
        } else if cursor.eat("drop") {
            let usage = "say which end, as in `drop first of steps` or `drop last of steps`";
            let (first, last) = cursor.eat_longest(ENDS).ok_or_else(|| cursor.fault(usage))?;
            cursor.eat_any(&["of", "from"]);
            let list = self.scope.list_name(cursor)?;
            let edits = [first.then_some(ListEdit::DropFirst), last.then_some(ListEdit::DropLast)];
            edits.into_iter().flatten().map(|edit| Action::Edit(list, edit)).collect()
        } else {
            return Ok(None);
        };
        Ok(Some(actions))
    }

    fn variable(&self, cursor: &mut Cursor) -> Result<usize, Fault> {
        self.scope.variable(cursor).ok_or_else(|| {
            let name = cursor.word();
            let hint = suggestion(name, self.scope.own_names());
            let remedy = "declare it first, as in `counter level = 1`";
            cursor.fault(format!("{} is not a counter{hint}; {remedy}", quoted(name)))
        })
    }

    fn assignment(&mut self, cursor: &mut Cursor) -> Result<Vec<Action>, Fault> {
        if self.scope.eat(cursor, &["item"]) {
            let (list, index) = self.scope.item(cursor)?;
            return self.item_assignment(list, index, cursor);
        }
        let is_for_all = self.scope.eat(cursor, &["each"]);
        let variable = self.variable(cursor)?;
        let number: Option<Which> = match self.scope.variables[variable].shape {
            Shape::PerNumber(_) if !is_for_all => self.scope.counter_number(cursor)?,
            Shape::PerNumber(_) | Shape::Single(_) => None,
            Shape::List(_) if cursor.eat("[") => {
                let index = self.scope.bracketed(cursor, super::Scope::value, "]")?;
                return self.item_assignment(variable, index, cursor);
            }
            Shape::List(_) => {
                equals(cursor)?;
                let items = declare::list(cursor)?.into_iter().map(value_of).map(ListEdit::Append);
                let edits = [ListEdit::Replace(Vec::new())].into_iter().chain(items);
                return Ok(edits.map(|edit| Action::Edit(variable, edit)).collect());
            }
        };
        equals(cursor)?;
        Ok(vec![Action::Set(variable, number, self.scope.value(cursor)?)])
    }

    fn item_assignment(
        &mut self,
        list: usize,
        index: Value,
        cursor: &mut Cursor,
    ) -> Result<Vec<Action>, Fault> {
        equals(cursor)?;
        let value = self.scope.value(cursor)?;
        Ok(vec![Action::Edit(list, ListEdit::SetItem { index, value })])
    }

    /// What the language can't read by itself may be a call, as players say it at the table.
    fn table_action(&mut self, cursor: &mut Cursor) -> Result<Action, Fault> {
        let start = *cursor;
        let known_odds = self.odds.len();
        let own = self.own_action(cursor);
        let is_whole = cursor.at_end() || { *cursor }.eat_any(&[";", "and"]);
        // The table would take `each place` for all of them.
        let may_mean_winners =
            !self.scope.winners.is_empty() && start.rest().to_lowercase().contains("each");
        if own.as_ref().map_or(may_mean_winners, |action| is_whole && !is_all_or_none(action)) {
            return own;
        }
        let mut after = start;
        let call = self.table_call(&mut after);
        match (own, call) {
            (_, Ok(action)) => {
                self.odds.truncate(known_odds);
                *cursor = after;
                Ok(action)
            }
            (Err(own), Err(call)) if call.column > own.column && !{ start }.eat("keep") => {
                Err(call)
            }
            (Ok(_), Err(call)) if !is_whole && call.message.contains("could be") => Err(call),
            (own, _) => own,
        }
    }

    fn own_action(&mut self, cursor: &mut Cursor) -> Result<Action, Fault> {
        if let Some(call) = self.worked_out_call(cursor)? {
            return Ok(call);
        }
        let verb = cursor.eat_longest(VERBS);
        if let Some(action) = self.amount_then_bets(verb.unwrap_or(Verb::Add), cursor)? {
            return Ok(action);
        }
        if let Some(verb) = verb {
            let bets = match verb {
                Verb::Keep => self.named_bets(cursor, true)?,
                _ => self.bets_to_change(cursor, true)?,
            };
            return self.stake(verb, bets, cursor);
        }
        if let Some(order) = notation::bare_order(cursor) {
            let bets = self.bets_to_change(cursor, false)?;
            return self.order(bets, order, cursor);
        }
        if self.scope.bets_or_list(&mut { *cursor }, true)?.is_none() {
            return Err(notation::unknown_bet(cursor, &[&WORDS[..], &notation::VERBS].concat()));
        }
        let bets = self.named_bets(cursor, true)?;
        // `max(` starts an amount.
        let is_function = { *cursor }.eat("max (");
        match notation::bare_order(&mut { *cursor }).filter(|_| !is_function) {
            Some(order) => {
                notation::bare_order(cursor);
                self.order(bets, order, cursor)
            }
            None => self.stake(Verb::Add, bets, cursor),
        }
    }

    /// Bets that are up may go by their numbers alone.
    pub(super) fn bets_to_change(
        &self,
        cursor: &mut Cursor,
        amount_follows: bool,
    ) -> Result<Bets, Fault> {
        match self.scope.bare_numbers(cursor) {
            Some(bets) => Ok(bets),
            None => self.named_bets(cursor, amount_follows),
        }
    }

    fn named_bets(&self, cursor: &mut Cursor, amount_follows: bool) -> Result<Bets, Fault> {
        let start = *cursor;
        let mut bets = self.scope.required_bets(cursor, amount_follows)?;
        self.scope.narrow(&mut bets, &start)?;
        Ok(bets)
    }

    pub(super) fn order(
        &mut self,
        bets: Bets,
        order: Order,
        cursor: &mut Cursor,
    ) -> Result<Action, Fault> {
        match order {
            Order::Press if { *cursor }.eat_any(&["by", "to"]) => {
                self.stake(Verb::Press, bets, cursor)
            }
            Order::FullOdds => {
                let odds = bets.set.iter().map(|bet| bet.odds().unwrap_or(bet));
                let set = odds.filter(|bet| bet.flat().is_some()).collect();
                self.checked(Verb::Keep, Bets { set, ..bets }, Amount::Max, cursor)
            }
            Order::Call(_) if !bets.set.iter().any(Bet::is_callable) => {
                Err(cursor.fault("that bet always works; use `down` to take it off the table"))
            }
            _ => Ok(Action::Order(with_buys(bets), order)),
        }
    }

    pub(super) fn checked(
        &mut self,
        verb: Verb,
        bets: Bets,
        amount: Amount,
        at: &Cursor,
    ) -> Result<Action, Fault> {
        let all_odds = !bets.set.is_empty() && bets.set.iter().all(|bet| bet.kind() == Kind::Odds);
        let is_multiple = matches!(amount, Amount::Max | Amount::Times(_) | Amount::Ladder(_));
        if is_multiple && !all_odds {
            return Err(
                at.fault("only odds can be `max` or a multiple; try an amount such as `2u`")
            );
        }
        let is_total = matches!(amount, Amount::Spread(_, Share::Total(_)));
        if is_total && bets.except.iter().any(|&which| which != Which::Point) {
            return Err(at.fault("a total can leave out only the point; give the amount on `each`"));
        }
        let has_travelled = bets.set.iter().all(Bet::has_travelled);
        if has_travelled && matches!(verb, Verb::Add | Verb::Keep) {
            return Err(at.fault(
                "only the dice move a come bet to a number; bet on `come` or `dont-come`, or `put`",
            ));
        }
        if verb.starts_bet() && !has_travelled {
            self.note_made(bets.set);
        }
        if let Some(flat) = bets.set.iter().next().and_then(Bet::flat).filter(|_| all_odds) {
            self.odds.push(OddsMade { set: bets.set, flat, place: self.place(at) });
        }
        let bets = if verb.starts_bet() { bets } else { with_buys(bets) };
        Ok(Action::Stake(verb, bets, amount))
    }

    pub(super) fn note_made(&mut self, bets: BetSet) {
        for bet in bets.iter() {
            self.made.set(bet.spot(), true);
        }
    }
}

/// Whether it adds plain dollars to several numbers, which the table does for all or none.
fn is_all_or_none(action: &Action) -> bool {
    match action {
        Action::Stake(Verb::Add | Verb::Make, _, Amount::Spread(..)) => true,
        Action::Stake(Verb::Add, bets, Amount::AsWritten(_)) => bets.wording == Wording::List,
        _ => false,
    }
}

fn equals(cursor: &mut Cursor) -> Result<(), Fault> {
    if cursor.eat_any(&["=", "to"]) {
        Ok(())
    } else {
        Err(cursor.fault("expected `=`, as in `set level = level + 1`"))
    }
}

fn value_of(start: Start) -> Value {
    let number = Value::Number(start.number);
    if start.in_units {
        number.with(Operator::Times, Value::Reading(Reading::Unit))
    } else {
        number
    }
}
