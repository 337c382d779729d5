//! What the tests of the language share: a game that is only a program and a table.

mod actions;
mod analysis;
mod built_ins;
mod calls;
mod library;
mod live;
mod reading;
mod run_errors;
mod values;

use super::*;
use crate::engine::{Money, Roll, Rules, Table};
use crate::strategy::Scenario;
use crate::testing::rolls;

fn parsed(text: &str) -> Result<Strategy, String> {
    Strategy::from_text("f", text).map_err(|error| error.to_string())
}

/// $1,000 and a $10 unit.
fn usual() -> Scenario {
    Scenario::usual(Rules::default())
}

fn under(key: &str, value: &str) -> Scenario {
    Scenario::usual(Rules::default().with(key, value).unwrap())
}

fn crapless() -> Scenario {
    under("game", "crapless")
}

/// A program at a table, with nothing of the simulator around it.
#[derive(Clone)]
struct TestGame<'a> {
    program: &'a Program,
    position: Position,
    moves: Vec<TurnMove>,
}

impl<'a> TestGame<'a> {
    fn open(program: &'a Program, scenario: &Scenario) -> Self {
        let position = Position::new(program, Table::new(scenario.rules, scenario.bankroll));
        let mut game = Self { program, position, moves: Vec::new() };
        game.act(&mut Untracked);
        game
    }

    /// The bet totals are then those of this turn alone.
    fn act(&mut self, ranges: &mut impl Ranges) {
        let Self { program, position, moves } = self;
        moves.clear();
        position.bet_totals = BetTotals::default();
        program.act(position, ranges, |made, _| moves.push(made));
    }

    fn throw(&mut self, roll: Roll) {
        let Position { table, last_roll, .. } = &mut self.position;
        last_roll.start(roll, table.point());
        table.roll(roll).into_iter().for_each(|event| last_roll.note(event));
    }

    fn play(mut self, dice: &str) -> Self {
        for roll in rolls(dice) {
            self.throw(roll);
            self.act(&mut Untracked);
        }
        self
    }
}

fn table_under(scenario: Scenario, strategy: &Strategy, dice: &str) -> Table {
    TestGame::open(&strategy.compile(&scenario).unwrap(), &scenario).play(dice).position.table
}

fn listed(table: &Table) -> String {
    let bets: Vec<_> =
        table.bets().map(|(bet, stake)| format!("{bet} {}", stake.brief())).collect();
    bets.join(", ")
}

fn bets_under(scenario: Scenario, text: &str, dice: &str) -> String {
    listed(&table_under(
        scenario,
        &parsed(text).unwrap_or_else(|error| panic!("{text}: {error}")),
        dice,
    ))
}

/// The bets that are up after some rolls.
fn bets_after(text: &str, dice: &str) -> String {
    bets_under(usual(), text, dice)
}

/// Each case is a strategy, the dice, and the bets that are then up.
fn assert_bets(cases: &[(&str, &str, &str)]) {
    let wrong = cases.iter().filter_map(|&(text, dice, expected)| {
        let bets = bets_after(text, dice);
        (bets != expected).then(|| format!("{text:?} after {dice:?}: {bets}, not {expected}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
