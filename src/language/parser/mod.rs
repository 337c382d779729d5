//! A recursive-descent parser. It looks ahead where it must, and never backs up.
//!
//! This file has the token helpers. Each other file reads one part of the grammar.

mod action;
mod amount;
mod bets;
mod expression;
mod script;
mod step;
mod variables;

pub(crate) use script::{COUNTING_LINE, counting, script};
pub(crate) use variables::{MAX_LIST_LENGTH, first_value};

use super::lexer::{self, JOINS, Token, TokenKind};
use super::syntax::Variable;
use super::vocabulary::{self, Advice, Phrases, STATEMENT_WORDS};
use super::{ParseError, Span};
use crate::text::{nearest_word, quoted};

/// How deep blocks may go, and how deep brackets and `not`s.
const MAX_DEPTH: usize = 32;

type Parsed<T> = Result<T, ParseError>;

/// Where a line was written, which decides the words that it may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Dialect {
    #[default]
    Table,
    Hand,
    Strategy,
}

#[derive(Default)]
pub(super) struct Parser<'a> {
    dialect: Dialect,
    line: &'a str,
    line_number: usize,
    tokens: Vec<Token<'a>>,
    next: usize,
    variables: Vec<Variable>,
    loop_name: Option<String>,
    depth: usize,
    /// Whether a comma parts values here, as it does in `min(1, 2)`.
    is_in_list: bool,
    /// Only the lines that keep the built-in counts may set them.
    may_set_counts: bool,
}

impl<'a> Parser<'a> {
    pub(super) fn on_line(line: &'a str, dialect: Dialect) -> Self {
        Self { dialect, line, line_number: 1, tokens: lexer::tokens(line), ..Self::default() }
    }

    fn is_strategy(&self) -> bool {
        self.dialect == Dialect::Strategy
    }

    fn at_end(&self) -> bool {
        self.next == self.tokens.len()
    }

    fn kind_at(&self, index: usize) -> Option<TokenKind> {
        self.tokens.get(index).map(|token| token.kind)
    }

    fn is_at_number(&self) -> bool {
        self.kind_at(self.next) == Some(TokenKind::Number)
    }

    fn touches_next(&self, index: usize) -> bool {
        self.tokens.get(index + 1).is_some_and(|next| self.tokens[index].end() == next.start)
    }

    /// A hyphen joins two words if it touches both, and neither is a counter.
    fn is_joining_hyphen(&self, index: usize) -> bool {
        self.tokens.get(index).is_some_and(|token| token.text == "-")
            && index > 0
            && self.touches_next(index - 1)
            && self.touches_next(index)
            && self.variable_at(index - 1).is_none()
            && self.variable_at(index + 1).is_none()
    }

    /// Gives the index just past a phrase, if it stands at `start`.
    fn phrase_end(&self, start: usize, phrase: &str) -> Option<usize> {
        let mut rest = lexer::strip_token(phrase, self.tokens.get(start)?.text)?;
        let mut index = start + 1;
        while !rest.is_empty() {
            index += usize::from(self.is_joining_hyphen(index));
            rest =
                lexer::strip_token(rest.trim_start_matches(JOINS), self.tokens.get(index)?.text)?;
            index += 1;
        }
        // A counter may be called `pass2`, and in `craps 2u` the 2 is an amount.
        let is_part_of_name =
            self.name_end(start).is_some_and(|end| end > start + 1 && end >= index);
        let ends_in_amount =
            phrase.ends_with(|c: char| c.is_ascii_digit()) && self.has_amount_suffix(index);
        (!is_part_of_name && !ends_in_amount).then_some(index)
    }

    fn longest_end(&self, start: usize, phrases: &[&str]) -> Option<usize> {
        phrases.iter().filter_map(|phrase| self.phrase_end(start, phrase)).max()
    }

    /// Gives the meaning of the longest phrase of a table that stands at `start`, and the index
    /// past it.
    fn lookup<T: Clone>(&self, start: usize, table: Phrases<T>) -> Option<(T, usize)> {
        let found = table.iter().filter_map(|row| Some((&row.1, self.longest_end(start, row.0)?)));
        found.max_by_key(|&(_, end)| end).map(|(meaning, end)| (meaning.clone(), end))
    }

    fn is_at(&self, phrases: &[&str]) -> bool {
        self.longest_end(self.next, phrases).is_some()
    }

    /// Gives the index past one of some phrases, or `start` if none stands there.
    fn past(&self, start: usize, phrases: &[&str]) -> usize {
        self.longest_end(start, phrases).unwrap_or(start)
    }

    fn eat(&mut self, phrases: &[&str]) -> bool {
        let start = self.next;
        self.next = self.past(start, phrases);
        self.next > start
    }

    fn eat_from<T: Clone>(&mut self, table: Phrases<T>) -> Option<T> {
        let (meaning, end) = self.lookup(self.next, table)?;
        self.next = end;
        Some(meaning)
    }

    fn expect(&mut self, phrases: &[&str], example: &str) -> Parsed<()> {
        if self.eat(phrases) {
            return Ok(());
        }
        Err(self.expected(&format!("`{}`", phrases[0]), &format!("write it as in `{example}`")))
    }

    /// Reads one level deeper. The limit keeps a line of brackets from using up the stack.
    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MAX_DEPTH {
            return Err(too_deep(self.here()));
        }
        self.depth += 1;
        let inside = read(self);
        self.depth -= 1;
        inside
    }

    fn text(&self, start: usize, end: usize) -> &'a str {
        match &self.tokens[start..end] {
            [] => "",
            tokens => &self.line[tokens[0].start..tokens[tokens.len() - 1].end()],
        }
    }

    fn span(&self, start: usize, end: usize) -> Span {
        let offset = self.tokens.get(start).map_or(self.line.trim_end().len(), |token| token.start);
        Span {
            line: self.line_number,
            column: self.line[..offset].chars().count() + 1,
            width: self.text(start, end).chars().count(),
        }
    }

    fn span_from(&self, start: usize) -> Span {
        self.span(start, self.next)
    }

    /// Gives the index past the next token, and past the words that hyphens or digits join to it.
    fn word_end(&self) -> usize {
        let is_joined = |index: usize| {
            let is_part = |token: &Token| token.kind != TokenKind::Sign || token.text == "-";
            self.touches_next(index - 1) && self.tokens[index - 1..=index].iter().all(is_part)
        };
        let mut ends = self.next + 1..self.tokens.len();
        ends.find(|&index| !is_joined(index)).unwrap_or(self.tokens.len())
    }

    fn here(&self) -> Span {
        self.span(self.next, self.word_end())
    }

    fn word(&self) -> &'a str {
        self.text(self.next, self.word_end())
    }

    fn expected(&self, what: &str, cure: &str) -> ParseError {
        let problem = if self.at_end() || self.is_at(&[";"]) {
            format!("{what} must follow")
        } else {
            format!("expected {what}, not {}", quoted(self.word()))
        };
        self.here().error(problem, cure)
    }

    /// Gives the cure for the next word: its advice, or else a known word that is spelt like it.
    fn cure<'k>(
        &self,
        advice: &[Advice],
        known: impl IntoIterator<Item = &'k str>,
    ) -> Option<String> {
        if let Some((cure, _)) = advice.iter().find_map(|table| self.lookup(self.next, table)) {
            return Some(cure.to_owned());
        }
        nearest_word(self.word(), known).map(|word| format!("did you mean `{word}`?"))
    }

    fn cure_in_call(&self) -> Option<String> {
        let (advice, more_words): (&[Advice], &[&str]) = match self.dialect {
            Dialect::Table => (&[vocabulary::AT_THE_TABLE, vocabulary::IN_ANY_CALL], &["rebuy"]),
            Dialect::Hand => {
                (&[vocabulary::IN_ANY_CALL], &["roll", "bankroll", "rebuy", "resume", "rules"])
            }
            Dialect::Strategy => {
                (&[vocabulary::IN_A_STATEMENT, vocabulary::IN_ANY_CALL], STATEMENT_WORDS)
            }
        };
        let mut known = vocabulary::phrases();
        known.extend(more_words);
        if self.is_strategy() {
            known.push("keep");
            known.extend(self.value_words());
        }
        self.cure(advice, known)
    }

    pub(super) fn finish(&self) -> Parsed<()> {
        if self.at_end() { Ok(()) } else { Err(self.left_over()) }
    }

    fn follows_number(&self) -> bool {
        self.next > 0 && self.kind_at(self.next - 1) == Some(TokenKind::Number)
    }

    fn left_over(&self) -> ParseError {
        if self.is_at_number() && self.follows_number() {
            return self.parted_numbers(self.next - 1);
        }
        let is_known = self.lookup(self.next, vocabulary::NAMES).is_some();
        let cure = self.cure_in_call().filter(|_| !is_known);
        let cure = cure.unwrap_or_else(|| "put `;` between commands".to_owned());
        self.here().error(format!("{} is left over", quoted(self.word())), cure)
    }

    /// Refuses the number at `first` and the one after it, which may have been meant as one.
    fn parted_numbers(&self, first: usize) -> ParseError {
        let (left, right) = (self.tokens[first].text, self.tokens[first + 1].text);
        let cure = if right.split('.').next().is_some_and(|whole| whole.len() == 3) {
            format!("for one amount write {}", quoted(&format!("${left},{right}")))
        } else {
            "give one amount, and put `;` between commands".to_owned()
        };
        self.span(first, first + 2).error("a space parts two numbers", cure)
    }
}

fn too_deep(span: Span) -> ParseError {
    span.error(format!("nesting is limited to {MAX_DEPTH} levels"), "keep a part in a counter")
}
