//! Players' calls in a strategy.

use super::*;
use crate::testing::table_after;

#[test]
fn a_call_does_what_it_does_at_the_table() {
    let before = "pass 10; place 6 18; buy 4 20; hard 6 2; field 5";
    let calls = [
        "66 inside",
        "$96 across",
        "81 across",
        "outside 30 except the point",
        "place 6 and 8 18",
        "place 4 10 $15",
        "press 6",
        "press 4",
        "press 6 by 6",
        "press 6 and 4",
        "press inside",
        "half press 6",
        "power press 6",
        "parlay hard 6",
        "place 6 to 30",
        "regress 6 to 12",
        "move 6 to 8",
        "odds 2x",
        "2x odds",
        "$5 yo",
        "6 and 4 off",
        "lay 4 to win 20",
        "hi-lo 2",
        "three-way craps 3",
        "hop the sevens 3",
        "horn high yo 5",
        "horn high yo 5 and field 5",
    ];
    for call in calls {
        let text = format!("if roll < 2: {before}\nif roll is 6: {call}");
        let strategy = parsed(&text).unwrap_or_else(|error| panic!("{call}: {error}"));
        let mut table = table_after(&format!("{before}; 2-3"));
        let wins = table.roll(rolls("3-3")[0]);
        crate::testing::carry_out(&mut table, call, &wins).unwrap();
        assert_eq!(table_under(usual(), &strategy, "2-3 3-3"), table, "{call}");
    }
}

#[test]
fn a_call_takes_a_strategys_numbers_and_amounts() {
    assert_bets(&[
        ("keep place 6 18\npower press place roll", "2-2 3-3 1-1", "place 6 $42"),
        ("keep place 6 12\nif won: press 6 a unit", "2-2 3-3", "place 6 $24"),
        ("keep buy 4 20\nif won: press roll by 2u", "3-3 2-2", "buy 4 $40"),
        ("if new shooter: field 5\nparlay field", "1-2 1-2", "field $20"),
        ("if new shooter: field 5\nsame bet", "1-2 1-2", "field $5"),
        ("if new shooter: place 6 18\nmove point to 5", "3-3", "place 5 $15"),
        ("keep hi-lo 1u", "3-3", "two $5, twelve $5"),
        ("three-way craps 1u", "", "two $4, three $4, twelve $4"),
    ]);
}

#[test]
fn a_call_happens_whole_or_not_at_all() {
    let scenario = Scenario { bankroll: Money::dollars(60), ..usual() };
    for text in ["66 inside", "place 6 and 8 36"] {
        let program = parsed(text).unwrap().compile(&scenario).unwrap();
        let game = TestGame::open(&program, &scenario);
        assert!(game.position.table.is_empty() && game.position.decision.is_blocked, "{text}");
        assert_eq!(game.position.bet_totals.skips[Skip::Cash as usize], 1);
    }
}
