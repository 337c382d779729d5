//! Words that people try and the language lacks, each with what to write instead.
//!
//! A table is asked only once a line has failed, so its words stay free for counters.

use super::vocabulary::Phrases;

pub(super) type Advice = Phrases<&'static str>;

const COMPARE: &str = "compare with `>`, `>=`, `<`, `<=`, `=` or `!=`, as in `profit >= 100`";

const POINT_ON: &str =
    "say `point is on`, `point is off`, or `point set` for the roll that sets it";

const POINT_MADE: &str = "say `point made` for the point, or `roll is 6` for any number";

#[rustfmt::skip]
pub(super) const IN_ANY_CALL: Advice = &[
    (&["//"], "a comment starts with `#`"),
    (&["way", "- way", "dealers"], "there are no tips here, so bet your own half, as in `yo 1`"),
    (&["change", "colour", "color"], "chips are made up for you here"),
    (&["clear"], "to clear the table, say `down everything`"),
    (&["with"], "odds are a bet of their own, as in `odds 20` or `odds 2x`"),
    (&["come out", "out"], "say just `off` or `working`, as in `hardways off`"),
    (&["dont"], "say `dont-pass` or `dont-come`"),
    (&["7"], "say `any-seven`, or `hop the sevens`"),
    (&["high"], "say `horn high` and 2, 3, 11 or 12, as in `horn high yo 5`"),
    (&["hopping"], "write a hop with its faces, as in `hop 4-5 1`"),
    (&["iron cross"], "make its bets one by one, as in `place 5 10; place 6 and 8 12; field 5`"),
];

#[rustfmt::skip]
pub(super) const AT_THE_TABLE: Advice = &[
    (&["bankroll", "rules", "rule", "help", "quit", "exit", "q"],
        "Esc opens the menu, with tables, help and exit"),
];

#[rustfmt::skip]
pub(super) const IN_A_STATEMENT: Advice = &[
    (&["if", "when"],
        "start the line with its whole test, as in `if point is on and profit < 100: keep odds 2x`"),
    (&["while", "unless", "until", "after", "win", "loss", "a win", "a loss"],
        "a test is written with `if`, as in `if lost: stop` or `if not point is on: stop`"),
    (&["elif", "elsif"], "write `else if`"),
    (&["quit", "leave", "exit", "walk", "go home", "out", "color up", "colour up"],
        "to stop betting, write `stop`"),
    (&["always"], "to have a bet up at all times, write `keep`, as in `keep pass 1u`"),
    (&["add", "increase", "increment", "raise"],
        "raise a bet as in `press place 6 by 1u`, or a counter as in `set level = level + 1`"),
    (&["collect"], "a win is collected unless a line presses it, so leave this out"),
    (&["wait", "repeat"],
        "the file runs before every roll, so test a count, as in `if shooter rolls >= 3: field 5`"),
    (&["let", "var"], "declare a counter as in `counter level = 1`"),
    (&["with"], "odds are a bet of their own, as in `keep pass 1u; keep odds 2x`"),
    (&["number"], "`number` has a value only in `for each number`"),
];

#[rustfmt::skip]
pub(super) const FOR_A_VALUE: Advice = &[
    (&[">", "<", "more", "less", "greater", "above", "below", "equal"], COMPARE),
    (&["puck", "established", "set"], POINT_ON),
    (&["made", "hit"], POINT_MADE),
    (&["hits"], "say which number, as in `hits on 6` or `hits on roll`"),
    (&["wins", "losses", "streak"], "declare a counter for it, and `set` that in an `if`"),
    (&["min", "round", "abs", "floor", "ceil"], "put what it works on in brackets"),
    (&["off", "working"], "test the bet with `place 6 is up`, or the puck with `point is off`"),
    (&["i", "last bet"], "say `won`, `lost` or `pass lost`, or keep a stake in a counter"),
    (&["rolled", "natural", "even", "odd"], "list the totals, as in `roll is 7 or 11`"),
    (&["up", "down", "ahead"], "test the profit, as in `profit >= 100` or `profit <= -100`"),
    (&["balance", "money"], "say `cash` for the money in hand, or `profit`"),
    (&["minimum", "table minimum"], "write `1u`, and set the unit to the minimum"),
    (&["bets", "number of"], "to count bets, say `come bets` or `place bets`"),
    (&["number"], "`number` has a value only in `for each number`"),
    (&["a", "an"], "say `roll is 7` for the dice, or `place 6 won` for a bet"),
];

#[rustfmt::skip]
pub(super) const FOR_A_TEST: Advice = &[
    (&["more", "less", "greater", "above", "below", "over", "under", "equals", "reaches"], COMPARE),
    (&["established"], POINT_ON),
    (&["hit", "hits", "wins", "won", "rolls", "rolled", "out", ":", "then"],
        "say `roll is 6` for the dice, `place 6 won` for a bet, or `point made`"),
    (&["in", "between"], "list the totals, as in `roll is 4, 5 or 6`"),
];
