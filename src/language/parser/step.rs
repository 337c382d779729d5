//! Reads a line of the table or of a hand file.

use super::{Dialect, Parsed, Parser};
use crate::engine::{Bet, Call, Money, Point, Roll, Shooter, Totals};
use crate::language::ParseError;
use crate::language::lexer::TokenKind;
use crate::language::syntax::{OpenGame, Step};
use crate::language::vocabulary::Phrases;
use crate::text::quoted;

const BETWEEN_FACES: &[&str] = &["-", ",", ";", "+", "/", "|"];

const AROUND_FACES: &[&str] = &["\"", "(", ")"];

const SHOOTERS: Phrases<Shooter> = &[
    (&["new shooter"], Shooter::New),
    (&["after a seven"], Shooter::AfterSeven),
    (&["mid hand"], Shooter::Rolling),
];

const RESUME_EXAMPLE: &str = "write it as in `resume point 6, pass $10, place 8 $12 off`";

impl<'a> Parser<'a> {
    pub(in crate::language) fn steps(&mut self) -> Parsed<Vec<(&'a str, Step<'a>)>> {
        self.sequence(|parser| {
            let start = parser.next;
            let step = parser.step()?;
            Ok((parser.text(start, parser.next), step))
        })
    }

    /// Reads the rest of the line as commands with `;`, a comma or `and` between them.
    pub(crate) fn sequence<T>(&mut self, read: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        loop {
            while self.eat(&[";"]) {}
            if self.at_end() {
                return Ok(items);
            }
            let is_kept = self.is_at(&["keep"]);
            items.push(read(self)?);
            if self.eat(&[",", "and", ", and"]) {
                self.check_after_comma(is_kept)?;
            } else if !self.is_at(&[";"]) {
                self.finish()?;
            }
        }
    }

    /// After a comma, bets could also be more of the command before it.
    fn check_after_comma(&self, follows_keep: bool) -> Parsed<()> {
        let is_before_amount =
            self.kind_at(self.past(self.next + 1, &["$"])) == Some(TokenKind::Number);
        if self.is_at_bare_number() && is_before_amount {
            return Err(self
                .here()
                .two_readings("a place bet, after `;`,", "more of the bet before"));
        }
        if follows_keep && (self.is_at_bets() || self.is_at_amount() && !self.is_at_variable()) {
            let cure = "say `keep` again, or put `;` before it to add to it on every roll";
            return Err(self.here().error("this bet could be kept, or added to", cure));
        }
        Ok(())
    }

    fn step(&mut self) -> Parsed<Step<'a>> {
        if self.eat(&["re-buy", "buy in"]) {
            return self.lone_amount().map(Step::Rebuy);
        }
        if self.eat(&["roll", "roll :"]) {
            self.roll().map(Step::Roll)
        } else if self.dialect == Dialect::Table {
            self.action().map(Step::Action)
        } else if self.eat(&["bank roll"]) {
            self.lone_amount().map(Step::Bankroll)
        } else if self.eat(&["resume", "resume :"]) {
            self.open_game().map(Step::Resume)
        } else if self.eat(&["rules", "rules :", "rules ="]) {
            match self.raw_text() {
                "" => Err(self.expected("a preset or a rule file", "try `rules vegas`")),
                name => Ok(Step::Rules(name)),
            }
        } else if self.eat(&["rule"]) {
            let span = self.here();
            match self.raw_text().split_once('=') {
                Some((key, value)) => Ok(Step::Rule(key.trim(), value.trim())),
                None => Err(span.error("a rule needs `=`", "write it as in `rule odds = 10`")),
            }
        } else if let Some(roll) = self.line_as_roll() {
            Err(self.here().error("a roll needs its word", format!("write `roll {roll}`")))
        } else {
            self.action().map(Step::Action)
        }
    }

    /// Gives the text up to the next `;` that is not in quotes, as it was typed.
    fn raw_text(&mut self) -> &'a str {
        let start = self.next;
        let mut is_quoted = false;
        while !self.at_end() && (is_quoted || !self.is_at(&[";"])) {
            is_quoted ^= self.is_at(&["\""]);
            self.next += 1;
        }
        self.text(start, self.next)
    }

    /// An amount that stands alone may have spaces between its thousands.
    fn lone_amount(&mut self) -> Parsed<Money> {
        self.eat(&[":", "=", ",", "for"]);
        let start = self.next;
        while self.is_at_number() || self.is_at(&["$", "-"]) || self.has_decimal_comma(self.next) {
            self.next += 1;
        }
        if self.next == start {
            return Err(self.expected("an amount", "give one such as `500`"));
        }
        // This form has no limit, so that a hand file can hold any winnings.
        if self.dialect == Dialect::Hand
            && let Ok(cents @ 0..) = self.text(start, self.next).parse()
            && self.eat(&["cents"])
        {
            return Ok(Money::from_cents(cents));
        }
        let amount = self.money(start)?;
        self.eat(&["dollars"]);
        Ok(amount)
    }

    /// Reads two faces. A spreadsheet may have put them in quotes, or given them decimals.
    pub(in crate::language) fn roll(&mut self) -> Parsed<Roll> {
        let start = self.next;
        let first = self.face();
        if first.is_some() {
            self.eat(BETWEEN_FACES);
        }
        let second = self.face();
        let has_third = self.kind_at(self.past(self.next, &["-", ","])) == Some(TokenKind::Number);
        let problem = match (first, second) {
            (Some(_), Some(_)) if has_third => "has more than two numbers",
            (Some(first), Some(second)) => match Roll::new(first, second) {
                Some(roll) => return Ok(roll),
                None => "is not a roll, as each die shows 1 to 6",
            },
            (Some(2..=12), None) => "is only a total",
            _ => "is not a roll",
        };
        let end = self.tokens.len();
        let problem = format!("{} {problem}", quoted(self.text(start, end)));
        Err(self.span(start, end).error(problem, "write both dice, such as 3-4"))
    }

    fn face(&mut self) -> Option<u8> {
        while self.eat(AROUND_FACES) {}
        let text = self.tokens.get(self.next)?.text;
        let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
        let face: u64 =
            whole.parse().ok().filter(|_| decimals.bytes().all(|digit| digit == b'0'))?;
        self.next += 1;
        while self.eat(AROUND_FACES) {}
        Some(u8::try_from(face).unwrap_or(u8::MAX))
    }

    /// A line of nothing but two faces was meant as a roll.
    fn line_as_roll(&self) -> Option<Roll> {
        let (first, second) = match self.tokens[..] {
            [first, second] => (first, second),
            [first, sign, second] if sign.kind == TokenKind::Sign => (first, second),
            _ => return None,
        };
        Roll::new(first.text.parse().ok()?, second.text.parse().ok()?)
    }

    /// Reads what follows `resume`, which sets the felt as it stood in an open game.
    fn open_game(&mut self) -> Parsed<OpenGame> {
        let mut game = OpenGame::default();
        loop {
            if let Some(shooter) = self.eat_from(SHOOTERS) {
                game.shooter = shooter;
            } else if self.eat(&["points made"]) {
                game.progress.points_made = self.list_of_totals();
            } else if self.eat(&["totals rolled"]) {
                game.progress.totals_rolled = self.list_of_totals();
            } else if game.point.is_none() && self.eat(&["point"]) {
                let point =
                    self.total_at(self.next).and_then(|(total, _)| Point::in_any_game(total));
                game.point = Some(point.ok_or_else(|| self.expected("a point", RESUME_EXAMPLE))?);
                self.next_total();
                game.shooter = Shooter::Rolling;
            } else {
                game.bets.push(self.standing_bet()?);
            }
            if !self.eat(&[","]) {
                return Ok(game);
            }
        }
    }

    fn next_total(&mut self) -> Option<u8> {
        let (total @ 2..=12, end) = self.total_at(self.next)? else {
            return None;
        };
        self.next = end;
        Some(total)
    }

    fn list_of_totals(&mut self) -> Totals {
        std::iter::from_fn(|| self.next_total()).collect()
    }

    /// The `$` is needed, because it parts the name of the bet from its stake.
    fn standing_bet(&mut self) -> Parsed<(Bet, Money, Call)> {
        let start = self.next;
        while !self.at_end() && !self.is_at(&["$", ",", ";"]) {
            self.next += 1;
        }
        let name = self.text(start, self.next);
        let span = self.span_from(start);
        self.expect(&["$"], "resume point 6, pass $10")?;
        let bet = Parser::on_line(name, Dialect::Hand).lone_bet();
        let bet = bet.map_err(|error| ParseError { span, ..error })?;
        let stake = self.lone_amount()?;
        let call = Call::ALL.into_iter().find(|call| self.eat(&[call.word()]));
        Ok((bet, stake, call.unwrap_or_default()))
    }
}
