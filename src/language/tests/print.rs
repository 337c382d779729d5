//! Prints a syntax tree as text that should read back as the same tree.

use crate::engine::{Bet, Totals};
use crate::language::syntax::*;
use crate::language::vocabulary::*;

fn word<T: PartialEq>(table: Phrases<T>, meaning: T) -> &'static str {
    table.iter().find(|row| row.1 == meaning).unwrap().0[0]
}

fn joined<T>(items: &[T], separator: &str, print: impl Fn(&T) -> String) -> String {
    items.iter().map(print).collect::<Vec<_>>().join(separator)
}

/// No generated text declares this name.
const LOOP_NAME: &str = "looped";

fn number(number: &NumberRef) -> String {
    match number {
        NumberRef::Fixed(number) => number.to_string(),
        NumberRef::Loop => LOOP_NAME.to_owned(),
        named => word(NAMED_NUMBERS, *named).to_owned(),
    }
}

fn except(numbers: &[NumberRef]) -> String {
    if numbers.is_empty() {
        String::new()
    } else {
        format!(" except {}", joined(numbers, " and ", number))
    }
}

fn totals(totals: Totals) -> String {
    joined(&totals.iter().collect::<Vec<_>>(), ", ", u8::to_string)
}

fn bets(bets: &Bets) -> String {
    let group = |group| word(NAMES, BetName::Group(Family::Place, group));
    let name = match &bets.name {
        BetName::One(Bet::Odds) => "pass odds".to_owned(),
        BetName::One(bet) => bet.to_string(),
        BetName::LineOdds => "odds".to_owned(),
        BetName::Numbered(family, numbers) => {
            format!("{} {}", family.word(), joined(numbers, " and ", number))
        }
        BetName::Numbers(numbers) => joined(numbers, " and ", number),
        BetName::Group(family, name) => format!("{} {}", family.word(), group(*name)),
        BetName::AnyIn(family, name) => format!("any {} {}", family.word(), group(*name)),
        BetName::Each(family) => format!("each {}", family.word()),
        BetName::Any(family) => format!("any {}", family.word()),
        BetName::Plural(family) => format!("{} bets", family.word()),
        BetName::Split(split) => word(NAMES, BetName::Split(*split)).to_owned(),
        BetName::AllTallSmall => "ats".to_owned(),
        BetName::Winners => "it".to_owned(),
        BetName::Everything => "everything".to_owned(),
    };
    name + &except(&bets.except)
}

pub(super) struct Printer<'a>(pub(super) &'a [Variable]);

impl Printer<'_> {
    pub(super) fn step(&self, step: &Step) -> String {
        match step {
            Step::Action(action) => self.action(action),
            Step::Roll(roll) => format!("roll {roll}"),
            Step::Bankroll(amount) => format!("bankroll {amount}"),
            Step::Rebuy(amount) => format!("rebuy {amount}"),
            Step::Resume(_) => unreachable!("no test writes one"),
            Step::Rules(name) => format!("rules = {name}"),
            Step::Rule(key, value) => format!("rule {key} = {value}"),
        }
    }

    fn action(&self, action: &Action) -> String {
        match action {
            Action::Stake(stake) => self.stake(stake),
            Action::FullOdds(named) => format!("{} max", bets(named)),
            Action::Press(named, press) => {
                format!("{} {}", word(WORDS, Word::Verb(CallVerb::Press(*press))), bets(named))
            }
            Action::Down(named) => format!("down {}", bets(named)),
            Action::Call(named, call) => {
                format!("{} {}", word(WORDS, Word::Verb(CallVerb::Call(*call))), bets(named))
            }
            Action::Move(from, to) => format!("move {} to {}", number(from), number(to)),
            Action::SameBet => "same bet".to_owned(),
        }
    }

    fn stake(&self, stake: &Stake) -> String {
        let (verb, preposition) = match stake.verb {
            Verb::Add => ("", "at"),
            Verb::Keep => ("keep", "at"),
            Verb::Make => ("make", "to"),
            Verb::Press => ("press", "by"),
            Verb::PressTo => ("press", "to"),
            Verb::Reduce => ("reduce", "by"),
            Verb::Regress => ("regress", "to"),
        };
        let amount = match &stake.amount {
            Amount::Dollars(dollars) => dollars.to_string(),
            Amount::Value(value) if *value == Value::whole(1).times_unit() => "1u".to_owned(),
            Amount::Value(value) => format!("({})", self.value(value)),
            Amount::Multiple(multiple) if multiple.to_string().contains('-') => {
                format!("{multiple}x")
            }
            Amount::Multiple(multiple) => format!("x{multiple}"),
            Amount::Times(value) => format!("({}) x", self.value(value)),
            Amount::Max => "max".to_owned(),
            Amount::ToWin(value) => format!("to win {}", self.value(value)),
        };
        let (before, after) = match stake.division {
            Division::Each if stake.bets.is_single() => ("", ""),
            Division::Each => ("", "each"),
            Division::Total => ("for", ""),
            Division::TotalWithPoint => ("for", "including the point"),
        };
        format!("{verb} {} {before} {preposition} {amount} {after}", bets(&stake.bets))
    }

    fn value(&self, value: &Value) -> String {
        let name = |variable: &VariableId| &self.0[*variable].name;
        match value {
            Value::Number(Decimal(parts)) => {
                let sign = if *parts < 0 { "-" } else { "" };
                format!("{sign}{}.{:09}", parts.abs() / Decimal::ONE, parts.abs() % Decimal::ONE)
            }
            Value::Dollars(dollars) => dollars.to_string(),
            Value::Money(money) => word(MONEY_WORDS, *money).to_owned(),
            Value::Total(total) => format!(
                "({})",
                match total {
                    NumberRef::Fixed(total) => word(NUMBER_WORDS, total.total()).to_owned(),
                    named => number(named),
                }
            ),
            Value::Counter(counter, None) => name(counter).clone(),
            Value::Counter(counter, Some(on)) => format!("{} on {}", name(counter), number(on)),
            Value::Stake(named) | Value::Count(named) => format!("({})", bets(named)),
            Value::Settled(named, how) => {
                format!("({} {})", word(READINGS, Reading::Result(*how)), bets(named))
            }
            Value::Length(list) => format!("length of {}", name(list)),
            Value::Sum(list) => format!("sum of {}", name(list)),
            Value::Item(list, index) => format!("{}[{}]", name(list), self.value(index)),
            Value::Chain(first, rest) => self.chain(first, rest),
        }
    }

    fn chain(&self, first: &Value, rest: &[(Operator, Value)]) -> String {
        let first = self.value(first);
        let operand =
            |separator: &str, value: &Value| format!(" {separator} {}", self.value(value));
        match rest[0].0 {
            Operator::Distance => format!("abs({first})"),
            Operator::Plus | Operator::Minus => format!(
                "({first}{})",
                joined(rest, "", |(sign, value)| operand(word(SUMS, *sign), value))
            ),
            Operator::Times | Operator::Over | Operator::Remainder => {
                format!(
                    "({first}{})",
                    joined(rest, "", |(sign, value)| operand(word(PRODUCTS, *sign), value))
                )
            }
            function => format!(
                "{}{first}{})",
                word(FUNCTIONS, function),
                joined(rest, "", |(_, value)| operand(",", value))
            ),
        }
    }

    fn condition(&self, condition: &Condition) -> String {
        let state = |named, state| format!("{} {}", bets(named), word(STATES, state));
        let text = match condition {
            Condition::Any(parts) => joined(parts, " or ", |part| self.condition(part)),
            Condition::All(parts) => joined(parts, " and ", |part| self.condition(part)),
            Condition::Not(inner) => match &**inner {
                Condition::AnyUp(named) => state(named, State::NotUp),
                inner => format!("not {}", self.condition(inner)),
            },
            Condition::Fact(fact) => word(FACTS, *fact).to_owned(),
            Condition::Among(total, among) => {
                format!("{} = {}", self.value(&Value::Total(*total)), totals(*among))
            }
            Condition::AnyUp(named) | Condition::AllUp(named) => state(named, State::Up),
            Condition::Settled(named, how) => state(named, State::Settled(*how)),
            Condition::WouldHave(named, how) => state(named, State::WouldHave(*how)),
            Condition::Compare(left, relation, right) => {
                format!(
                    "{} {} ({})",
                    self.value(left),
                    word(RELATIONS, *relation),
                    self.value(right)
                )
            }
        };
        format!("({text})")
    }

    fn values(&self, values: &[Value]) -> String {
        format!("[{}]", joined(values, ", ", |value| self.value(value)))
    }

    fn statement(&self, statement: &Statement) -> String {
        let name = |variable: &VariableId| &self.0[*variable].name;
        match &statement.kind {
            StatementKind::Action(action) => self.action(action),
            StatementKind::If(arms) => {
                let arm = |arm: &Arm| {
                    let test =
                        arm.condition.as_ref().map(|test| format!("if {}", self.condition(test)));
                    format!("{}\n{}\n", test.unwrap_or_default(), self.statements(&arm.body))
                };
                joined(arms, "else ", arm) + "end"
            }
            StatementKind::For(numbers, body) => format!(
                "for each {LOOP_NAME} in {}{}\n{}\nend",
                totals(numbers.totals),
                except(&numbers.except),
                self.statements(body)
            ),
            StatementKind::Set(counter, None, value) => {
                format!("set each {} = {}", name(counter), self.value(value))
            }
            StatementKind::Set(counter, Some(on), value) => {
                format!("set {} on {} = {}", name(counter), number(on), self.value(value))
            }
            StatementKind::Reset(variable) => format!("reset {}", name(variable)),
            StatementKind::Edit(list, edit) => match edit {
                ListEdit::Append(value) => {
                    format!("append {} to {}", self.value(value), name(list))
                }
                ListEdit::DropFirst => format!("drop first of {}", name(list)),
                ListEdit::DropLast => format!("drop last of {}", name(list)),
                ListEdit::Clear => format!("set {} = []", name(list)),
                ListEdit::Reset => format!("reset {}", name(list)),
                ListEdit::SetItem { index, value } => {
                    format!("set {}[{}] = {}", name(list), self.value(index), self.value(value))
                }
            },
            StatementKind::Stop => "stop".to_owned(),
        }
    }

    fn statements(&self, statements: &[Statement]) -> String {
        joined(statements, "\n", |statement| self.statement(statement))
    }

    pub(super) fn script(&self, statements: &[Statement]) -> String {
        let declaration = |Variable { name, shape, .. }: &Variable| match shape {
            Shape::Single(first) => format!("counter {name} = {}\n", self.value(first)),
            Shape::PerNumber(first) => {
                format!("counter {name} for each number = {}\n", self.value(first))
            }
            Shape::List(items) => format!("list {name} = {}\n", self.values(items)),
        };
        joined(&self.0[Count::NUMBER..], "", declaration) + &self.statements(statements)
    }
}
