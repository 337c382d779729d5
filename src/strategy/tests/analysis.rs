//! What the compiler works out about a strategy: its memory, its ranges, its future, its lines.

use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, proptest};
use proptest::sample::select;
use proptest::strategy::Strategy as _;

use super::*;
use crate::engine::Generator;
use crate::testing::seeded;

fn program(text: &str) -> Program {
    parsed(text).unwrap().compile(&usual()).unwrap()
}

#[test]
fn memory_holds_only_what_a_bet_depends_on() {
    for text in [
        "counter n\nset n = n + 1\nkeep pass 1u",
        "counter n\ncounter m\nif rolls > 3: set n = n + 1\nif n > 1: set m = drawdown\nkeep pass 1u",
        "list row = [1, 2]\nif roll is 6: drop last of row\nkeep pass 1u",
        "if hits on 4 > 0: keep pass 1u\nkeep field 1u",
    ] {
        let program = program(text);
        let game = TestGame::open(&program, &usual());
        assert_eq!(
            game.position.memory.clone(),
            game.play("3-3 4-4 2-3 3-3 1-1").position.memory,
            "{text}"
        );
    }
    assert!(!program("counter n\nif roll is hard: set n = n + 1\nkeep pass 1u").sees_faces());
    assert!(program("if roll is hard: keep pass 1u").sees_faces());
}

#[test]
fn a_count_stops_past_the_last_number_that_matters() {
    let program = program("if rolls >= 2: keep pass 1u");
    let after = |dice| TestGame::open(&program, &usual()).play(dice).position.memory;
    assert_eq!(after("1-1 1-1 1-1"), after("1-1 1-1 1-1 1-1 1-1"));
}

#[test]
fn a_test_of_the_cash_leaves_a_wide_range_however_it_is_written() {
    let slack = |text: &str| {
        let program = program(&format!("{text}: keep pass 1u"));
        let mut game = TestGame::open(&program, &usual());
        let mut slack = CashRange::ANY;
        game.throw(rolls("3-4")[0]);
        game.act(&mut slack);
        (slack.below, slack.above)
    };
    let wide = slack("if cash > bankroll / 2");
    assert_eq!(wide.0, 50_999);
    for text in [
        "if cash * 2 > bankroll",
        "if cash / bankroll > 0.5",
        "counter pair = 2\nif pair * cash > bankroll",
        "if max(cash, 1) > 500",
    ] {
        assert_eq!(slack(text), wide, "{text}");
    }
    let level = "counter start\nif roll is 7: set start = cash\nif cash > start - 50";
    assert_eq!(slack(level).1, CashRange::ANY.above);
    assert_eq!(slack("if drawdown < 50").1, CashRange::ANY.above);
}

#[test]
fn a_strategy_is_stuck_only_if_it_can_never_bet_again() {
    let cases = [
        ("if roll is 12: field 5000\nif roll is 6: field 1u", "6-6", false),
        ("if roll is 12: field 5000", "6-6", true),
        ("if point is off: keep pass cash", "1-1", true),
        ("keep pass 5000\nkeep come 10", "", false),
        ("keep pass 5000\nkeep odds 10", "", true),
        ("keep pass 5000\nif point is off: keep come 10", "", true),
        ("keep pass 5000\nif won: keep field 5", "", true),
        ("keep pass 5000\nif rolls = 1000000: keep field 5", "", false),
        ("keep pass 5000 - rolls", "", false),
        ("keep pass 5000 + rolls", "", true),
        ("keep pass 5000\nif shooters = 3: stop", "", true),
        ("list a = [5000, 5]\nif roll is 7: drop first of a\nkeep pass first of a", "", false),
        ("list a = [5000, 5]\nif won: drop first of a\nkeep pass first of a", "", true),
        ("if profit > 0: keep pass 1u", "", false),
    ];
    for (text, dice, is_stuck) in cases {
        let program = program(text);
        assert_eq!(
            TestGame::open(&program, &usual()).play(dice).position.decision.is_blocked,
            is_stuck,
            "{text}"
        );
    }
}

#[test]
fn a_strategy_that_wants_no_more_bets_is_finished_and_not_blocked() {
    for (text, expected) in [
        ("if profit > 0: keep pass 1u", CanBetAgain::Finished),
        ("if profit > 0: keep pass 1u\nkeep odds 5\npower press 6", CanBetAgain::Finished),
        ("if point is on: keep place 6 5000", CanBetAgain::ShortOfCash),
        ("if point is on: 2200 inside", CanBetAgain::ShortOfCash),
        ("if point is on: 22 inside", CanBetAgain::MayBet),
    ] {
        let program = program(text);
        let game = TestGame::open(&program, &usual());
        assert_eq!(
            program.can_bet_again(&game.position.table, &game.position.memory, &mut Untracked),
            expected,
            "{text}"
        );
    }
}

#[test]
fn odds_that_are_added_before_there_is_a_point_are_skipped_and_counted() {
    let program = program("keep pass 1u\nodds 1x");
    assert_eq!(
        TestGame::open(&program, &usual()).position.bet_totals.skips[Skip::NotAllowed as usize],
        1
    );
}

#[test]
fn idle_refused_and_cut_lines_are_remarked_on() {
    let program = program(
        "list seen\nkeep pass 1u\nkeep odds 10x\nif point is 4 and point is 5: field 5\nfield 1\n\
         append roll to seen\nif length of seen > 500: stop\nkeep odds max",
    );
    let game = TestGame::open(&program, &usual()).play(&format!("2-2 {}", "1-1 ".repeat(20)));
    let remarks: Vec<_> =
        program.remarks(&game.position.notes).iter().map(LineRemark::to_string).collect();
    let problems: Vec<_> = remarks.iter().map(|text| text.split_once("; ").unwrap().0).collect();
    assert_eq!(
        problems,
        [
            "line 3 (`keep odds 10x`) was cut down by the odds limit, as from $100 to $30",
            "line 4 (`if point is 4 and point is 5: field 5`) never did anything",
            "line 5 (`field 1`) was always refused: under the minimum",
            "line 7 (`if length of seen > 500: stop`) never did anything",
            "line 8 (`keep odds max`) never did anything",
        ]
    );
}

#[test]
fn keep_lines_in_a_row_keep_their_order_and_their_numbers() {
    // These are more lines than are compiled as one.
    let text = format!("{}keep pass 995\nkeep field cash / 2", "keep any-seven 1\n".repeat(40));
    let program = program(&text);
    let game = TestGame::open(&program, &usual());
    let moves: Vec<_> = game.moves.iter().map(|it| (it.line, it.refusal.is_some())).collect();
    assert_eq!(moves, [(1, false), (41, false), (42, true)]);
    assert_eq!(program.follows_cash(), Some(42));
    assert_bets(&[(
        "keep pass 5\nif pass is up: keep field 5\nkeep pass 8",
        "",
        "pass $8, field $5",
    )]);
}

#[test]
fn a_counter_may_stand_on_either_side_of_a_test() {
    for relation in ["<", "<=", "=", "!=", ">=", ">"] {
        for (count, number) in [(2, "3"), (3, "3"), (4, "3"), (3, "10 / 3"), (4, "10 / 3")] {
            let bets =
                |test: &str| bets_after(&format!("counter n = {count}\nif {test}: field 5"), "");
            assert_eq!(
                bets(&format!("n {relation} {number}")),
                bets(&format!("{count} {relation} {number}"))
            );
            assert_eq!(
                bets(&format!("{number} {relation} n")),
                bets(&format!("{number} {relation} {count}"))
            );
        }
    }
}

#[test]
fn only_an_amount_that_varies_is_expected_to_drop_back() {
    for bet in ["place 6", "6"] {
        for (amount, is_remarked) in [("12", false), ("1.2u", false), ("n * 12", true)] {
            let program = program(&format!("counter n = 1\nkeep {bet} 24\nkeep {bet} {amount}"));
            let remarks = program.remarks(&TestGame::open(&program, &usual()).position.notes);
            let says_so = remarks.iter().any(|it| it.to_string().contains("never drops back"));
            assert_eq!(says_so, is_remarked, "{bet} {amount}");
        }
    }
}

#[test]
fn a_bet_that_stacks_up_unasked_is_pointed_out() {
    let stacking_lines = |text: &str| -> Vec<usize> {
        let program = program(text);
        let game = TestGame::open(&program, &usual()).play("2-2 3-3 2-3");
        let remarks = program.remarks(&game.position.notes).into_iter();
        let stacking = remarks.filter(|remark| remark.to_string().contains("put `keep` before"));
        stacking.map(|remark| remark.line).collect()
    };
    assert_eq!(stacking_lines("place 6 12\nif point is on: hard 8 1"), [1, 2]);
    assert!(
        stacking_lines("keep place 6 12\nif place 6 won: place 6 6\nfield 5\ncome 5").is_empty()
    );
}

#[rustfmt::skip]
const CONDITIONS: &[&str] = &[
    "won", "lost", "seven-out", "new shooter", "point is on", "roll is hard", "roll > 8", "a > 2",
    "a = 1 or b < 0", "cash > b + 15", "not (profit >= b and a < 3)", "cash * 3 > bankroll * 2 + a",
    "drawdown > 25", "shooter profit > 0", "hits on roll >= 2", "rolls mod 3 = 0", "rolls > 6",
    "any place won", "n on roll > 1", "row is empty", "cash mod 7 < 3", "min(cash, b) != 80",
    "round(cash / 3, 5) > 30", "abs(profit) < 20", "cash * cash > 9000",
];

#[rustfmt::skip]
const ACTIONS: &[&str] = &[
    "set a = a + 1", "set a = 0", "set a = a - 1", "set b = cash", "set b = profit - 1u",
    "set b = max(b, profit)", "set b = cash - b", "set b = 7", "set b = cash / 3",
    "set n on roll = n on roll + 1", "reset n", "append a to row", "drop first of row",
    "keep pass 1u", "keep field a units", "keep come cash / 9", "keep odds a x", "keep odds profit",
    "keep inside 1u", "press place roll by cash / 20", "place 6 to b / 4", "keep field 900",
    "keep field sum of row", "44 inside", "hi-lo a", "down everything", "power press place roll",
    "keep lay 4 to win min(cash / 4, 20)", "keep place 8 cash / 7",
];

fn any_text() -> impl proptest::strategy::Strategy<Value = String> {
    let line = (prop::option::weighted(0.7, select(CONDITIONS)), select(ACTIONS));
    let line = line.prop_map(|(condition, action)| match condition {
        Some(condition) => format!("if {condition}: {action}\n"),
        None => format!("{action}\n"),
    });
    let start = "counter a = 1\ncounter b\ncounter n for each number\nlist row = [5]\n";
    let end = "if roll is 11 and a = 1: keep pass 5";
    prop::collection::vec(line, 1..9)
        .prop_map(move |lines| format!("{start}{}{end}", lines.concat()))
}

fn packed_memory(game: &TestGame) -> Vec<i64> {
    let mut words = Vec::new();
    game.position.memory.pack(game.position.table.balance(), &mut words);
    words
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_lean_memory_makes_the_same_bets_and_stuck_is_for_good(text in any_text(), seed in any::<u64>()) {
        let scenario = Scenario { bankroll: Money::dollars(100), ..usual() };
        let strategy = parsed(&text).unwrap();
        let programs = [strategy.compile(&scenario).unwrap(), strategy.compile_whole(&scenario).unwrap()];
        let mut games = programs.each_ref().map(|program| TestGame::open(program, &scenario));
        let mut dice = Generator::new(seed);
        let mut was_stuck = false;
        for _ in 0..150 {
            prop_assert_eq!(&games[0].moves, &games[1].moves);
            prop_assert_eq!(games[0].position.decision.is_blocked, games[1].position.decision.is_blocked);
            was_stuck |= games[0].position.decision.is_blocked;
            prop_assert!(!was_stuck || games[0].position.table.is_empty());
            let roll = dice.roll();
            for game in &mut games {
                game.throw(roll);
                game.act(&mut Untracked);
            }
        }
    }

    #[test]
    fn any_cash_in_the_range_gives_the_same_turn(text in any_text(), seed in any::<u64>()) {
        let scenario = Scenario { bankroll: Money::dollars(100), ..usual() };
        let program = parsed(&text).unwrap().compile(&scenario).unwrap();
        let mut game = TestGame::open(&program, &scenario);
        let mut dice = Generator::new(seed);
        for _ in 0..40 {
            game.throw(dice.roll());
            let before = game.clone();
            let mut slack = CashRange::ANY;
            game.act(&mut slack);
            for shift in [-slack.below.min(before.position.table.cash().cents()), slack.above.min(1_000_000)] {
                let mut other = before.clone();
                let mut other_slack = CashRange::ANY;
                other.position.table.buy_in(Money::from_cents(shift));
                other.position.memory.unpack(&packed_memory(&before), other.position.table.balance());
                other.act(&mut other_slack);
                prop_assert_eq!(other.position.table.layout(), game.position.table.layout());
                prop_assert_eq!(packed_memory(&other), packed_memory(&game));
                prop_assert_eq!(other.position.bet_totals.skips, game.position.bet_totals.skips);
                prop_assert_eq!(other.position.decision.is_blocked, game.position.decision.is_blocked);
                // The cache needs ranges that are the same or apart.
                let ends = |slack: CashRange, shift: i128| (shift - slack.below).max(-1 << 40)..(shift + slack.above).min(1 << 40);
                prop_assert_eq!(ends(other_slack, shift), ends(slack, 0));
            }
        }
    }
}
