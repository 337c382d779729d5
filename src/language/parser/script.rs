//! Reads the lines of a strategy, and the blocks that they form.

use super::bets::Place;
use super::variables::built_in_counts;
use super::{Dialect, MAX_DEPTH, Parsed, Parser, too_deep};
use crate::engine::Group;
use crate::language::syntax::{Arm, Condition, LoopNumbers, Script, Statement, StatementKind};
use crate::language::{ParseError, Span, lexer};
use crate::text::grouped;

const MAX_TOKENS: usize = 50_000;

/// A loop is compiled once for each number, and a crapless table has ten.
const LOOP_WEIGHT: usize = 10;

pub(crate) fn script<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Parsed<Script> {
    ScriptParser::new().read(lines)
}

/// The line of the statements that keep the built-in counts, which are in no file.
pub(crate) const COUNTING_LINE: usize = 0;

pub(crate) fn counting(text: &str) -> Parsed<Script> {
    let mut parser = ScriptParser::new();
    parser.line.may_set_counts = true;
    parser.read(text.lines().map(|line| (COUNTING_LINE, line)))
}

struct Block {
    span: Span,
    /// A `for` has its numbers, and one arm.
    numbers: Option<LoopNumbers>,
    arms: Vec<Arm>,
}

struct ScriptParser<'a> {
    line: Parser<'a>,
    statements: Vec<Statement>,
    open_blocks: Vec<Block>,
    if_column: usize,
    size: usize,
}

impl<'a> ScriptParser<'a> {
    fn new() -> Self {
        let line =
            Parser { variables: built_in_counts(), ..Parser::on_line("", Dialect::Strategy) };
        Self { line, statements: Vec::new(), open_blocks: Vec::new(), if_column: 0, size: 0 }
    }

    fn read(mut self, lines: impl Iterator<Item = (usize, &'a str)>) -> Parsed<Script> {
        for (number, text) in lines {
            self.line.line = text;
            self.line.line_number = number;
            self.line.tokens = lexer::tokens(text);
            self.line.next = 0;
            self.check_size()?;
            self.read_line()?;
        }
        if let Some(block) = self.open_blocks.last() {
            let word = if block.numbers.is_some() { "for" } else { "if" };
            let problem = format!("this `{word}` has no `end`");
            return Err(block.span.error(problem, "add one after its last line"));
        }
        Ok(Script { variables: self.line.variables, statements: self.statements })
    }

    fn check_size(&mut self) -> Parsed<()> {
        let is_in_loop = self.line.loop_name.is_some() || self.line.is_at(&["for"]);
        self.size += self.line.tokens.len() * if is_in_loop { LOOP_WEIGHT } else { 1 };
        if self.size <= MAX_TOKENS {
            return Ok(());
        }
        let problem = format!(
            "a strategy is limited to {} words, numbers and signs, counting {LOOP_WEIGHT} for each in a loop",
            grouped(MAX_TOKENS as u64)
        );
        Err(self.line.here().error(problem, "shorten it with a list or a counter"))
    }

    fn read_line(&mut self) -> Parsed<()> {
        let span = self.line.here();
        if self.line.eat(&["else", "otherwise"]) {
            self.else_line(span)
        } else if self.line.eat(&["end", "end if", "end for"]) {
            self.line.finish()?;
            self.end(span)
        } else if self.line.eat(&["counter"]) {
            self.line.declaration(false)
        } else if self.line.eat(&["list"]) {
            self.line.declaration(true)
        } else if self.line.eat(&["for"]) {
            self.for_line(span)
        } else {
            self.if_or_actions()
        }
    }

    fn if_or_actions(&mut self) -> Parsed<()> {
        let span = self.line.here();
        if !self.line.eat(&["if", "when"]) {
            let actions = self.line.statements()?;
            self.body().extend(actions);
            return Ok(());
        }
        self.if_column = span.column;
        let condition = Some(self.line.guard()?);
        let opens_block = self.line.at_end();
        let arms = vec![Arm { span, condition, body: self.line.statements()? }];
        self.begin(Block { span, numbers: None, arms })?;
        if opens_block { Ok(()) } else { self.end(span) }
    }

    /// An `else` is written like its `if`: with its action on the same line, or as a block.
    fn else_line(&mut self, span: Span) -> Parsed<()> {
        let condition = if self.line.eat(&["if"]) { Some(self.line.guard()?) } else { None };
        self.line.eat(&[":"]);
        let opens_block = self.line.at_end();
        if !opens_block && span.column < self.if_column && !self.open_blocks.is_empty() {
            let problem = "this `else` could be the block's, or that of the `if` above it";
            return Err(span.error(problem, "put its action on the next line, or indent it"));
        }
        let arm = Arm { span, condition, body: self.line.statements()? };
        let arms = if opens_block {
            self.open_blocks.last_mut().map(|block| &mut block.arms)
        } else if let Some(Statement { kind: StatementKind::If(arms), .. }) = self.body().last_mut()
        {
            Some(arms)
        } else {
            None
        };
        match arms {
            // Only an `if` or an `else if` can have an `else` after it.
            Some(arms) if arms.last().is_some_and(|last| last.condition.is_some()) => {
                arms.push(arm);
                Ok(())
            }
            _ => Err(stray(
                "else",
                span,
                "write both with their actions on the same line, or neither",
            )),
        }
    }

    fn for_line(&mut self, span: Span) -> Parsed<()> {
        if self.line.loop_name.is_some() {
            return Err(span.error("a `for` can't stand inside another", "`end` that one first"));
        }
        let numbers = Some(self.line.loop_header()?);
        let arms = vec![Arm { span, condition: None, body: Vec::new() }];
        self.begin(Block { span, numbers, arms })?;
        self.line.eat(&[":", ","]);
        if self.line.at_end() {
            return Ok(());
        }
        let depth = self.open_blocks.len();
        let inner = self.line.here();
        self.if_or_actions()?;
        if self.open_blocks.len() > depth {
            return Err(inner.error("this `if` has no action", "give it one, or a line of its own"));
        }
        self.end(span)
    }

    fn begin(&mut self, block: Block) -> Parsed<()> {
        if self.open_blocks.len() == MAX_DEPTH
            && self.line.at_end()
            && block.arms[0].body.is_empty()
        {
            return Err(too_deep(block.span));
        }
        self.open_blocks.push(block);
        Ok(())
    }

    fn end(&mut self, span: Span) -> Parsed<()> {
        let Some(mut block) = self.open_blocks.pop() else {
            return Err(stray("end", span, "an `if` with its action on the same line needs none"));
        };
        let kind = match block.numbers {
            Some(numbers) => {
                self.line.loop_name = None;
                StatementKind::For(numbers, block.arms.remove(0).body)
            }
            None => StatementKind::If(block.arms),
        };
        self.body().push(Statement { span: block.span, kind });
        Ok(())
    }

    fn body(&mut self) -> &mut Vec<Statement> {
        match self.open_blocks.last_mut().and_then(|block| block.arms.last_mut()) {
            Some(arm) => &mut arm.body,
            None => &mut self.statements,
        }
    }
}

fn stray(word: &str, span: Span, cure: &str) -> ParseError {
    span.error(format!("this `{word}` has no `if`"), cure)
}

impl Parser<'_> {
    fn statements(&mut self) -> Parsed<Vec<Statement>> {
        let statements = self.sequence(|parser| {
            let start = parser.next;
            let kinds = if parser.eat(&["stop"]) {
                vec![StatementKind::Stop]
            } else if let Some(changes) = parser.change()? {
                changes
            } else {
                vec![StatementKind::Action(parser.action()?)]
            };
            let span = parser.span_from(start);
            Ok(kinds.into_iter().map(move |kind| Statement { span, kind }))
        })?;
        Ok(statements.into_iter().flatten().collect())
    }

    fn guard(&mut self) -> Parsed<Condition> {
        let condition = self.condition()?;
        if self.eat(&[":", "then", ","]) || self.at_end() {
            return Ok(condition);
        }
        let cure = self.cure(&[], ["and", "or", "then"]);
        let usual = "put `:` between the test and its action";
        Err(self.expected("`and`, `or` or `:`", cure.as_deref().unwrap_or(usual)))
    }

    /// Reads what follows `for`: `each number`, `each n in 6, 8`, `each inside number except 6`.
    fn loop_header(&mut self) -> Parsed<LoopNumbers> {
        self.eat(&["each", "every"]);
        let leading = if self.is_at_group() { self.totals(false)? } else { None };
        let name = self.new_name("for each number")?;
        let totals = match leading {
            Some(totals) => totals,
            None if self.eat(&["in", "of"]) || self.is_at_group() => {
                self.totals(false)?.ok_or_else(|| {
                    self.expected("numbers", "give `inside`, `outside`, or a list such as `6, 8`")
                })?
            }
            None => Group::Across.totals(),
        };
        let except = self.exceptions(Place::Call)?;
        self.loop_name = Some(name);
        Ok(LoopNumbers { totals, except })
    }
}
