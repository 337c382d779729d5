//! Reads a hand file's `resume` line, which sets the felt as it stood in an open game.

use super::{Dialect, Parsed, Parser};
use crate::engine::{Bet, Call, Money, Point, Shooter, Totals};
use crate::language::ParseError;
use crate::language::syntax::OpenGame;
use crate::language::vocabulary::Phrases;

const SHOOTERS: Phrases<Shooter> = &[
    (&["new shooter"], Shooter::New),
    (&["after a seven"], Shooter::AfterSeven),
    (&["mid hand"], Shooter::Rolling),
];

const EXAMPLE: &str = "write it as in `resume point 6, pass $10, place 8 $12 off`";

impl Parser<'_> {
    pub(super) fn open_game(&mut self) -> Parsed<OpenGame> {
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
                game.point = Some(point.ok_or_else(|| self.expected("a point", EXAMPLE))?);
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
