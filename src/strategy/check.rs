//! The rules of a strategy that no single line can be held to. They are checked when it is read.

use crate::engine::{Bet, BetKind, BetSet, Point};
use crate::language::syntax::{
    Action, Amount, BetName, Bets, Condition, Family, ListEdit, NumberRef, Operator, Script,
    Settled, Shape, Stake, Statement, StatementKind, Value, VariableId, Verb,
};
use crate::language::{ParseError, Span};

#[derive(Clone, Debug, Default)]
pub(super) struct Findings {
    /// The strategy can make these bets, and no others.
    pub(super) bets: BetSet,
    /// The table must have each number that a counter is named on, as in `hits on 12`.
    pub(super) counted_numbers: Vec<(Span, Point)>,
}

/// It also narrows each `each place` under an `if each place won` to the winners.
pub(super) fn check(script: &mut Script) -> Result<Findings, ParseError> {
    let mut checker = Checker::default();
    checker.statements(&mut script.statements)?;
    checker.check_flat_bets()?;
    let mut values = Vec::new();
    for statement in flattened(&script.statements) {
        collect_values(statement, &mut values);
    }
    let holds_money = money_variables(script, &values);
    let mut counted_numbers = Vec::new();
    for &(span, target, value) in &values {
        let numbers = target.and_then(|(_, number)| number).into_iter().chain(numbers_in(value));
        for number in numbers {
            if let NumberRef::Fixed(number) = number {
                counted_numbers.push((span, number));
            }
        }
        if money_power(value, &holds_money).is_none() {
            let cure = "leave out `units`, or keep a plain number, as in `counter level = 1`";
            return Err(span.error("this multiplies money by units, which are money too", cure));
        }
    }
    Ok(Findings { bets: checker.bets, counted_numbers })
}

struct EachTest {
    family: Family,
    how: Settled,
    is_required: bool,
}

#[derive(Default)]
struct Checker {
    bets: BetSet,
    /// The odds that each line makes need a flat bet from somewhere in the file.
    odds: Vec<(Span, BetSet)>,
    each_tests: Vec<EachTest>,
}

impl Checker {
    fn statements(&mut self, statements: &mut [Statement]) -> Result<(), ParseError> {
        for statement in statements {
            match &mut statement.kind {
                StatementKind::Action(action) => self.action(action, statement.span)?,
                StatementKind::For(_, body) => self.statements(body)?,
                StatementKind::If(arms) => {
                    for arm in arms {
                        let outer_tests = self.each_tests.len();
                        if let Some(condition) = &arm.condition {
                            self.note_each_tests(condition);
                        }
                        self.statements(&mut arm.body)?;
                        self.each_tests.truncate(outer_tests);
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn note_each_tests(&mut self, condition: &Condition) {
        for (test, is_required) in single_tests(condition) {
            if let Condition::Settled(Bets { name: BetName::Each(family), .. }, how) = *test {
                self.each_tests.push(EachTest { family, how, is_required });
            }
        }
    }

    fn action(&mut self, action: &mut Action, span: Span) -> Result<(), ParseError> {
        match action {
            Action::Stake(stake) => {
                self.stake(stake, span)?;
                self.narrow(&mut stake.bets, span)
            }
            Action::FullOdds(bets) => {
                let odds = odds_among(bets.candidates());
                if odds.is_empty() {
                    return Err(span.error("only odds can be `max`", "give an amount such as `2u`"));
                }
                self.note_made(odds, span);
                self.narrow(bets, span)
            }
            Action::Call(bets, _) if !bets.candidates().iter().any(Bet::is_callable) => {
                Err(span.error("that bet always works", "use `down` to take it off the table"))
            }
            Action::Press(bets, _) | Action::Down(bets) | Action::Call(bets, _) => {
                self.narrow(bets, span)
            }
            Action::Move(..) | Action::SameBet => Ok(()),
        }
    }

    fn stake(&mut self, stake: &Stake, span: Span) -> Result<(), ParseError> {
        let bets = stake.bets.candidates();
        let has_travelled = bets.iter().all(Bet::has_travelled);
        if has_travelled && matches!(stake.verb, Verb::Add | Verb::Keep) {
            let cure = "bet on `come` or `dont-come`, or `put`";
            return Err(span.error("only the dice move a come bet to a number", cure));
        }
        if stake.verb.starts_bet() && !has_travelled {
            self.note_made(bets, span);
        }
        Ok(())
    }

    fn note_made(&mut self, bets: BetSet, span: Span) {
        self.bets = self.bets.or(bets.iter().map(Bet::spot).collect());
        if bets.iter().all(|bet| bet.kind() == BetKind::Odds) {
            self.odds.push((span, bets));
        }
    }

    fn narrow(&self, bets: &mut Bets, span: Span) -> Result<(), ParseError> {
        if bets.name == BetName::Winners {
            bets.only = Some(Settled::Won);
        }
        let BetName::Each(family) = bets.name else {
            return Ok(());
        };
        let mut tests = self.each_tests.iter().filter(|test| test.family == family);
        if let Some(test) = tests.clone().rfind(|test| test.is_required) {
            bets.only = Some(test.how);
        } else if tests.next().is_some() {
            let word = family.word();
            return Err(span.error(
                format!("after an `or` or a `not`, `each {word}` could mean all of them, or only those just settled"),
                format!("for all, test `any {word}`; for only those, give `each {word}` an `if` of its own"),
            ));
        }
        Ok(())
    }

    fn check_flat_bets(&self) -> Result<(), ParseError> {
        let is_made = |flat: Bet| self.bets.contains(flat) || self.bets.contains(flat.origin());
        for &(span, odds) in &self.odds {
            let mut flats = odds.iter().filter_map(Bet::flat);
            if !flats.clone().any(is_made)
                && let Some(flat) = flats.next().map(Bet::origin)
            {
                let problem =
                    format!("these odds go behind `{flat}`, which this strategy never bets");
                return Err(span.error(problem, format!("add `keep {flat} 1u`")));
            }
        }
        Ok(())
    }
}

/// Gives the odds among some bets, and those that stand behind the others.
pub(super) fn odds_among(bets: BetSet) -> BetSet {
    let odds = bets.iter().map(|bet| bet.odds().unwrap_or(bet));
    odds.filter(|bet| bet.flat().is_some()).collect()
}

/// A value comes with where it stands, and with the variable and number that it is stored in.
type Use<'a> = (Span, Option<(VariableId, Option<NumberRef>)>, &'a Value);

fn collect_values<'a>(statement: &'a Statement, values: &mut Vec<Use<'a>>) {
    let span = statement.span;
    match &statement.kind {
        StatementKind::Action(Action::Stake(Stake {
            amount: Amount::Value(value) | Amount::Times(value) | Amount::ToWin(value),
            ..
        })) => values.push((span, None, value)),
        StatementKind::Set(counter, number, value) => {
            values.push((span, Some((*counter, *number)), value));
        }
        StatementKind::Edit(list, ListEdit::Append(value)) => {
            values.push((span, Some((*list, None)), value));
        }
        StatementKind::Edit(list, ListEdit::SetItem { index, value }) => {
            values.extend([(span, None, index), (span, Some((*list, None)), value)]);
        }
        StatementKind::If(arms) => {
            for arm in arms {
                for (test, _) in arm.condition.iter().flat_map(single_tests) {
                    if let Condition::Compare(left, _, right) = test {
                        values.extend([(arm.span, None, left), (arm.span, None, right)]);
                    }
                }
            }
        }
        _ => {}
    }
}

pub(super) fn flattened(statements: &[Statement]) -> Vec<&Statement> {
    let mut all = Vec::new();
    for statement in statements {
        all.push(statement);
        match &statement.kind {
            StatementKind::If(arms) => all.extend(arms.iter().flat_map(|arm| flattened(&arm.body))),
            StatementKind::For(_, body) => all.extend(flattened(body)),
            _ => {}
        }
    }
    all
}

/// Each comes with whether it is required. An `or` or a `not` lets the whole hold without it.
fn single_tests(condition: &Condition) -> Vec<(&Condition, bool)> {
    let optional = |(test, _)| (test, false);
    match condition {
        Condition::All(parts) => parts.iter().flat_map(single_tests).collect(),
        Condition::Any(parts) => parts.iter().flat_map(single_tests).map(optional).collect(),
        Condition::Not(inner) => single_tests(inner).into_iter().map(optional).collect(),
        _ => vec![(condition, true)],
    }
}

fn numbers_in(value: &Value) -> Vec<NumberRef> {
    match value {
        Value::Counter(_, Some(number)) => vec![*number],
        Value::Item(_, index) => numbers_in(index),
        Value::Chain(first, rest) => {
            let operands = rest.iter().flat_map(|(_, operand)| numbers_in(operand));
            numbers_in(first).into_iter().chain(operands).collect()
        }
        _ => Vec::new(),
    }
}

fn money_variables(script: &Script, values: &[Use]) -> Vec<bool> {
    let mut holds_money = vec![false; script.variables.len()];
    // Each round carries money one assignment further, and a chain has no more links than this.
    for _ in 0..script.variables.len() {
        let is_money =
            |value: &Value| money_power(value, &holds_money).is_some_and(|power| power > 0);
        let starts_as_money = |shape: &Shape| match shape {
            Shape::Single(first) | Shape::PerNumber(first) => is_money(first),
            Shape::List(items) => items.iter().any(is_money),
        };
        let mut next: Vec<_> =
            script.variables.iter().map(|variable| starts_as_money(&variable.shape)).collect();
        for &(_, target, value) in values {
            if let Some((variable, _)) = target {
                next[variable] |= is_money(value);
            }
        }
        if next == holds_money {
            break;
        }
        holds_money = next;
    }
    holds_money
}

/// Gives 0 for a plain number and 1 for money, or `None` if money is multiplied by units.
fn money_power(value: &Value, holds_money: &[bool]) -> Option<i32> {
    let (first, rest) = match value {
        Value::Number(_) | Value::Total(_) | Value::Count(_) | Value::Length(_) => return Some(0),
        Value::Dollars(_) | Value::Money(_) | Value::Stake(_) | Value::Settled(..) => {
            return Some(1);
        }
        Value::Counter(variable, _) | Value::Sum(variable) => {
            return Some(holds_money[*variable].into());
        }
        Value::Item(list, index) => {
            return money_power(index, holds_money).map(|_| holds_money[*list].into());
        }
        Value::Chain(first, rest) => (first, rest),
    };
    let mut power = money_power(first, holds_money)?;
    for (operator, operand) in rest {
        let other = money_power(operand, holds_money)?;
        power = match operator {
            Operator::Times => power + other,
            Operator::Over => power - other,
            _ => power.max(other),
        };
    }
    (power < 2 || !value.has_units()).then_some(power)
}
