//! Reads what a line does.

use super::bets::{Reading, with_buys};
use super::scope::{Phrases, Scope, identifier};
use super::{OddsMade, Parser, advice};
use crate::engine::{Bet, BetSet, Kind, Order, Share};
use crate::lab::strategy::syntax::{Amount, Bets, Phrasing, Statement, StatementKind, Verb, Which};
use crate::notation::{self, Cursor, Fault, Follows};

/// The words that start a line, besides those of the notation.
const WORDS: [&str; 13] = [
    "keep", "regress", "if", "else", "end", "counter", "set", "stop", "for", "list", "reset",
    "append", "drop",
];

const VERBS: Phrases<Verb> =
    &[(&["keep"], Verb::Keep), (&["regress"], Verb::Regress), (&["reduce"], Verb::Reduce)];

/// For `keep pass 1u, odds 2x`.
const KEEP_AGAIN: &str =
    "say `keep` again before this bet; or put `;` before it, to add to it on every roll";

impl Parser {
    /// Reads one action, or several with `;`, `and` or a comma between them.
    pub(super) fn actions(&mut self, cursor: &mut Cursor) -> Result<Vec<Statement>, Fault> {
        let mut statements = Vec::new();
        loop {
            let start = *cursor;
            let location = self.location(cursor);
            for kind in self.action(cursor)? {
                statements.push(Statement { location, kind });
            }
            if self.is_at_comma_before_action(cursor) {
                cursor.eat(",");
                cursor.eat("and");
                if start.is_at("keep") && !self.is_at_verb(cursor) {
                    return Err(cursor.fault(KEEP_AGAIN));
                }
            } else if !cursor.eat_any(&[";", "and"]) || cursor.at_end() {
                return Ok(statements);
            }
        }
    }

    pub(super) fn is_at_comma_before_action(&self, cursor: &Cursor) -> bool {
        if !cursor.is_at_comma() {
            return false;
        }
        let mut next = *cursor;
        next.eat(",");
        next.eat("and");
        self.is_at_verb(&next) || notation::starts_command(next)
    }

    /// A counter's name does for a verb, as `set` may be left out.
    fn is_at_verb(&self, cursor: &Cursor) -> bool {
        cursor.is_at_any(&WORDS)
            || cursor.is_at_any(&notation::VERBS)
            || self.scope.is_at_variable(cursor)
    }

    fn action(&mut self, cursor: &mut Cursor) -> Result<Vec<StatementKind>, Fault> {
        if cursor.eat("stop") {
            return Ok(vec![StatementKind::Stop]);
        }
        match self.scope.memory_action(cursor)? {
            Some(statements) => Ok(statements),
            None => Ok(vec![self.table_action(cursor)?]),
        }
    }

    /// An action on bets is read by the language if it can be, and else as a call at the table.
    fn table_action(&mut self, cursor: &mut Cursor) -> Result<StatementKind, Fault> {
        let start = *cursor;
        let known_odds = self.odds.len();
        let in_language = self.language_action(cursor);
        let is_whole = cursor.at_end()
            || cursor.is_at_any(&[";", "and"])
            || self.is_at_comma_before_action(cursor);
        let is_final = match &in_language {
            Ok(action) => is_whole && !is_all_or_none(action),
            // The table would take `each place` for all of them, and not for the winners.
            Err(_) => {
                !self.scope.winners.is_empty() && start.rest().to_lowercase().contains("each")
            }
        };
        if is_final {
            return in_language;
        }
        let mut after_call = start;
        let call_fault = match self.table_call(&mut after_call) {
            Ok(call) => {
                self.odds.truncate(known_odds);
                *cursor = after_call;
                return Ok(call);
            }
            Err(fault) => fault,
        };
        let call_explains_better = match &in_language {
            Ok(_) => !is_whole && call_fault.has_two_readings(),
            Err(fault) => call_fault.column > fault.column && !start.is_at("keep"),
        };
        let reading = if call_explains_better { Err(call_fault) } else { in_language };
        reading.map_err(|fault| start.advice(advice::FOR_AN_ACTION).unwrap_or(fault))
    }

    fn language_action(&mut self, cursor: &mut Cursor) -> Result<StatementKind, Fault> {
        cursor.eat("bet");
        if let Some(call) = self.call_with_values(cursor)? {
            return Ok(call);
        }
        let verb = cursor.eat_longest(VERBS);
        if let Some(action) = self.amount_then_bets(verb.unwrap_or(Verb::Add), cursor)? {
            return Ok(action);
        }
        if let Some(verb) = verb {
            let bets = match verb {
                Verb::Keep => {
                    self.scope.eat(cursor, &["the"]);
                    self.named_bets(cursor, Follows::Amount)?
                }
                _ => self.bets_to_change(cursor, Follows::Amount)?,
            };
            return self.stake(verb, bets, cursor);
        }
        if let Some(order) = notation::bare_order(cursor) {
            let bets = self.bets_to_change(cursor, Follows::NoAmount)?;
            return self.order(bets, order, cursor);
        }
        if self.scope.bets_or_list(&mut cursor.fork(), Follows::Amount)?.is_none() {
            return Err(unknown_action(&self.scope, cursor));
        }
        let bets = self.named_bets(cursor, Follows::Amount)?;
        // `max(` starts an amount.
        if !cursor.is_at("max (")
            && let Some(order) = notation::bare_order(cursor)
        {
            return self.order(bets, order, cursor);
        }
        self.stake(Verb::Add, bets, cursor)
    }

    /// Bets that are up may go by their numbers alone.
    pub(super) fn bets_to_change(
        &mut self,
        cursor: &mut Cursor,
        follows: Follows,
    ) -> Result<Bets, Fault> {
        match self.scope.bare_numbers(cursor) {
            Some(bets) => Ok(bets),
            None => self.named_bets(cursor, follows),
        }
    }

    fn named_bets(&mut self, cursor: &mut Cursor, follows: Follows) -> Result<Bets, Fault> {
        let mut bets = self.scope.required_bets(cursor, follows)?;
        if self.scope.narrow(&mut bets) == Reading::TakenForAll {
            self.doubtful_lines.insert(self.line);
        }
        Ok(bets)
    }

    pub(super) fn order(
        &mut self,
        bets: Bets,
        order: Order,
        cursor: &mut Cursor,
    ) -> Result<StatementKind, Fault> {
        match order {
            Order::Press if cursor.is_at_any(&["by", "to"]) => {
                self.stake(Verb::Press, bets, cursor)
            }
            // `come 6 max` means the odds behind it.
            Order::FullOdds => {
                let odds = bets.set.iter().map(|bet| bet.odds().unwrap_or(bet));
                let set = odds.filter(|bet| bet.flat().is_some()).collect();
                self.checked_stake(Verb::Keep, Bets { set, ..bets }, Amount::Max, cursor)
            }
            Order::Call(_) if !bets.set.iter().any(Bet::is_callable) => {
                Err(cursor.fault("that bet always works; use `down` to take it off the table"))
            }
            _ => Ok(StatementKind::Order(with_buys(bets), order)),
        }
    }

    /// Refuses a stake that makes no sense, and notes what the file now bets.
    pub(super) fn checked_stake(
        &mut self,
        verb: Verb,
        bets: Bets,
        amount: Amount,
        at: &Cursor,
    ) -> Result<StatementKind, Fault> {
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
        if all_odds && let Some(flat) = bets.set.iter().find_map(Bet::flat) {
            self.odds.push(OddsMade { set: bets.set, flat, location: self.location(at) });
        }
        let bets = if verb.starts_bet() { bets } else { with_buys(bets) };
        Ok(StatementKind::Stake(verb, bets, amount))
    }

    pub(super) fn note_made(&mut self, bets: BetSet) {
        for bet in bets.iter() {
            self.made.set(bet.spot(), true);
        }
    }
}

fn unknown_action(scope: &Scope, cursor: &Cursor) -> Fault {
    let name = identifier(cursor);
    let mut after_name = *cursor;
    after_name.advance(name.len());
    if !name.is_empty() && after_name.is_at("=") {
        return scope.undeclared(cursor);
    }
    notation::unknown_bet(cursor, &[&WORDS[..], &notation::VERBS].concat())
}

/// Whether it adds plain dollars to several numbers, which the table does for all or none.
fn is_all_or_none(action: &StatementKind) -> bool {
    match action {
        StatementKind::Stake(Verb::Add | Verb::Make, _, Amount::Spread(..)) => true,
        StatementKind::Stake(Verb::Add, bets, Amount::AsWritten(_)) => {
            bets.phrasing == Phrasing::List
        }
        _ => false,
    }
}
