//! Reads the lines of a strategy file into statements.

use anyhow::{Result, ensure};

use super::Strategy;
use super::expression::{self, NESTING_LIMIT, Scope};
use super::syntax::{Amount, Bets, Condition, Start, Statement, Value, Verb};
use crate::engine::{Bet, BetSet, Kind, Money, Order};
use crate::files::Source;
use crate::notation::{self, Cursor, Fault};
use crate::words::{quoted, suggestion};

const COUNTER_LIMIT: usize = 32;

const WORDS: [&str; 8] = ["keep", "regress", "if", "else", "end", "counter", "set", "stop"];

/// An `if` that is waiting for its `end`.
struct OpenIf {
    line: usize,
    missing_end: Fault,
    arms: Vec<(Option<Condition>, Vec<Statement>)>,
}

#[derive(Default)]
struct Parser {
    scope: Scope,
    counters: Vec<Start>,
    statements: Vec<Statement>,
    open: Vec<OpenIf>,
    /// Every bet that the file can make.
    made: BetSet,
    /// Each set of odds that it makes, and where.
    odds: Vec<(BetSet, usize, Fault)>,
    line: usize,
    /// Where the last `if` began.
    if_column: usize,
}

impl Strategy {
    pub(crate) fn parse(source: &Source) -> Result<Self> {
        let mut parser = Parser::default();
        for (number, line) in source.lines() {
            parser.line = number;
            parser.line(&mut Cursor::new(line)).map_err(|fault| source.fault(number, fault))?;
        }
        if let Some(open) = parser.open.pop() {
            return Err(source.fault(open.line, open.missing_end));
        }
        let has_flat =
            |odds: Bet| odds.flat().is_some_and(|flat| parser.made.contains(flat.origin()));
        if let Some((_, line, fault)) =
            parser.odds.iter().find(|(odds, ..)| !odds.iter().any(has_flat))
        {
            return Err(source.fault(*line, fault.clone()));
        }
        let name = source.name();
        ensure!(
            !parser.made.is_empty(),
            "{name} is empty of bets; a strategy needs a line such as `keep pass 1u`"
        );
        Ok(Self {
            name: crate::words::printable(name),
            statements: parser.statements,
            counters: parser.counters,
            sees_faces: parser.scope.sees_faces,
        })
    }
}

impl Parser {
    fn line(&mut self, cursor: &mut Cursor) -> Result<(), Fault> {
        let start = *cursor;
        if cursor.eat_any(&["if", "when"]) {
            self.if_column = start.column();
            let condition = Some(self.condition(cursor)?);
            if !cursor.at_end() {
                let actions = self.actions(cursor)?;
                self.body().push(Statement::If(vec![(condition, actions)]));
            } else if self.open.len() < NESTING_LIMIT {
                let missing_end =
                    start.fault("this `if` has no `end`; add one after its last line");
                self.open.push(OpenIf {
                    line: self.line,
                    missing_end,
                    arms: vec![(condition, Vec::new())],
                });
            } else {
                return Err(expression::too_deep(&start));
            }
        } else if cursor.eat_any(&["else", "otherwise"]) {
            self.else_arm(&start, cursor)?;
        } else if cursor.eat_any(&["end if", "end"]) {
            let stray = || {
                start.fault(
                    "this `end` has no `if`; an `if` with its action on the same line needs none",
                )
            };
            let open = self.open.pop().ok_or_else(stray)?;
            self.body().push(Statement::If(open.arms));
        } else if cursor.eat("counter") {
            self.counter(cursor)?;
        } else {
            let actions = self.actions(cursor)?;
            self.body().extend(actions);
        }
        cursor.finish()
    }

    /// The statements that the next line joins.
    fn body(&mut self) -> &mut Vec<Statement> {
        match self.open.last_mut().and_then(|open| open.arms.last_mut()) {
            Some((_, body)) => body,
            None => &mut self.statements,
        }
    }

    fn condition(&mut self, cursor: &mut Cursor) -> Result<Condition, Fault> {
        let condition = self.scope.condition(cursor)?;
        if cursor.eat_any(&[":", "then", ","]) || cursor.at_end() {
            return Ok(condition);
        }
        let word = cursor.word();
        let hint = suggestion(word, ["and", "or", "then"]);
        Err(cursor.fault(format!(
            "expected `and`, `or`, or `:` and an action, not {}{hint}",
            quoted(word)
        )))
    }

    /// An `else` is written like its `if`: with its action on the same line, or as a block.
    fn else_arm(&mut self, start: &Cursor, cursor: &mut Cursor) -> Result<(), Fault> {
        let condition = if cursor.eat("if") { Some(self.condition(cursor)?) } else { None };
        cursor.eat(":");
        let (arms, body) = if cursor.at_end() {
            (self.open.last_mut().map(|open| &mut open.arms), Vec::new())
        } else if start.column() < self.if_column && !self.open.is_empty() {
            return Err(
                start.fault("this `else` seems to be the block's; put its action on the next line")
            );
        } else {
            let body = self.actions(cursor)?;
            let before = self.body().last_mut();
            (if let Some(Statement::If(arms)) = before { Some(arms) } else { None }, body)
        };
        let arms = arms.filter(|arms| matches!(arms.last(), Some((Some(_), _))));
        let stray =
            "this `else` has no `if`; write both with their actions on the same line, or neither";
        arms.ok_or_else(|| start.fault(stray))?.push((condition, body));
        Ok(())
    }

    fn counter(&mut self, cursor: &mut Cursor) -> Result<(), Fault> {
        let name = expression::identifier(cursor);
        let is_word =
            WORDS.iter().chain(&notation::VERBS).any(|word| name.eq_ignore_ascii_case(word));
        if name.is_empty() {
            return Err(cursor.fault("write a counter as in `counter level = 1`"));
        } else if is_word || self.scope.is_taken(name) {
            return Err(
                cursor.fault(format!("{} already means something; try `my_{name}`", quoted(name)))
            );
        } else if self.counters.len() == COUNTER_LIMIT {
            return Err(cursor.fault(format!("a strategy is limited to {COUNTER_LIMIT} counters")));
        }
        cursor.advance(name.len());
        let number = if cursor.eat("=") { expression::signed_number(cursor)? } else { 0 };
        let start = Start { number, in_units: cursor.eat_any(expression::UNIT) };
        self.scope.counters.push(name.to_lowercase());
        self.counters.push(start);
        Ok(())
    }

    fn actions(&mut self, cursor: &mut Cursor) -> Result<Vec<Statement>, Fault> {
        let mut actions = vec![self.action(cursor)?];
        while cursor.eat_any(&[";", "and"]) && !cursor.at_end() {
            actions.push(self.action(cursor)?);
        }
        Ok(actions)
    }

    fn action(&mut self, cursor: &mut Cursor) -> Result<Statement, Fault> {
        if cursor.eat("stop") {
            return Ok(Statement::Stop);
        } else if cursor.eat("set") || self.scope.counter(&mut { *cursor }).is_some() {
            return self.assignment(cursor);
        }
        let verbs: &[(&[&str], Verb)] =
            &[(&["keep"], Verb::Keep), (&["regress"], Verb::Regress), (&["reduce"], Verb::Reduce)];
        if let Some(verb) = cursor.eat_longest(verbs) {
            let bets = self.bets(cursor, true)?;
            return self.stake(verb, bets, cursor);
        }
        if let Some(order) = notation::bare_order(cursor) {
            let bets = self.bets(cursor, false)?;
            return match order {
                Order::Press if cursor.eat("by") => self.stake(Verb::Press, bets, cursor),
                _ => self.order(bets, order, cursor),
            };
        }
        let Some(bets) = self.scope.bets(cursor, true)? else {
            return Err(notation::unknown_bet(cursor, &[&WORDS[..], &notation::VERBS].concat()));
        };
        match notation::bare_order(cursor) {
            Some(order) => self.order(bets, order, cursor),
            None => self.stake(Verb::Add, bets, cursor),
        }
    }

    fn bets(&mut self, cursor: &mut Cursor, amount_follows: bool) -> Result<Bets, Fault> {
        self.scope.bets(cursor, amount_follows)?.ok_or_else(|| notation::unknown_bet(cursor, &[]))
    }

    fn assignment(&mut self, cursor: &mut Cursor) -> Result<Statement, Fault> {
        let Some(counter) = self.scope.counter(cursor) else {
            let name = cursor.word();
            let hint = suggestion(name, self.scope.counters.iter().map(String::as_str));
            let remedy = "declare it first, as in `counter level = 1`";
            return Err(cursor.fault(format!("{} is not a counter{hint}; {remedy}", quoted(name))));
        };
        if !cursor.eat_any(&["=", "to"]) {
            return Err(cursor.fault("expected `=`, as in `set level = level + 1`"));
        }
        Ok(Statement::Set(counter, self.scope.value(cursor)?))
    }

    fn order(&mut self, bets: Bets, order: Order, cursor: &Cursor) -> Result<Statement, Fault> {
        match order {
            Order::FullOdds => {
                let set = bets
                    .set
                    .iter()
                    .map(|bet| bet.odds().unwrap_or(bet))
                    .filter(|bet| bet.flat().is_some())
                    .collect();
                self.checked(Verb::Keep, Bets { set, ..bets }, Amount::Max, cursor)
            }
            Order::Call(_) if !bets.set.iter().any(Bet::is_callable) => {
                Err(cursor.fault("that bet always works; use `down` to take it off the table"))
            }
            _ => Ok(Statement::Order(bets, order)),
        }
    }

    fn stake(&mut self, verb: Verb, bets: Bets, cursor: &mut Cursor) -> Result<Statement, Fault> {
        cursor.eat_any(&["at", "to", "by", "for"]);
        let start = *cursor;
        let amount = if cursor.eat_any(&["max", "full", "3-4-5 x", "3x-4x-5x", "3-4-5"]) {
            Amount::Max
        } else if cursor.rest().starts_with('-') {
            return Err(start.fault("an amount can't be negative; use `reduce` to lower a bet"));
        } else if cursor.at_end() {
            return Err(cursor.fault("an amount must follow, such as `$10` or `1u`"));
        } else {
            match self.scope.value(cursor)? {
                value if cursor.eat("x") => Amount::Times(value),
                Value::Number(cents) => Amount::AsWritten(Money::from_cents(cents.into())),
                value => Amount::Rounded(value),
            }
        };
        self.checked(verb, bets, amount, &start)
    }

    fn checked(
        &mut self,
        verb: Verb,
        bets: Bets,
        amount: Amount,
        at: &Cursor,
    ) -> Result<Statement, Fault> {
        let all_odds = !bets.set.is_empty() && bets.set.iter().all(|bet| bet.kind() == Kind::Odds);
        let makes_bet = matches!(verb, Verb::Add | Verb::Keep);
        if matches!(amount, Amount::Max | Amount::Times(_)) && !all_odds {
            return Err(
                at.fault("only odds can be `max` or a multiple; try an amount such as `2u`")
            );
        } else if makes_bet && bets.set.iter().all(|bet| bet.has_travelled()) {
            return Err(
                at.fault("only the dice move a come bet to a number; bet on `come` or `dont-come`")
            );
        }
        if makes_bet {
            bets.set.iter().for_each(|bet| self.made.set(bet, true));
        }
        if let Some(flat) = bets.set.iter().next().and_then(Bet::flat).filter(|_| all_odds) {
            let orphaned =
                format!("these odds go behind `{}`, which this strategy never bets", flat.origin());
            self.odds.push((bets.set, self.line, at.fault(orphaned)));
        }
        Ok(Statement::Stake(verb, bets, amount))
    }
}
