//! Every word of the language, as tables. Each row is a meaning after its spellings, of which the
//! first is the usual one. The parser, completion and help all read these.

use super::lexer::strip_token;
use super::syntax::{
    BetName, Count, Fact, Family, MoneyWord, NumberRef, Operator, Relation, Settled,
};
use crate::engine::{Bet, Call, Group, Order, Roll, Split};

pub(super) type Phrases<T> = &'static [(&'static [&'static str], T)];

/// The parser adds the numbers, as it does the faces of a hop.
const fn family(family: Family) -> BetName {
    BetName::Numbered(family, Vec::new())
}

#[rustfmt::skip]
pub(super) const NAMES: Phrases<BetName> = &[
    (&["pass", "pass line", "line", "front line"], BetName::One(Bet::Pass)),
    (&["dont-pass", "dp", "back line", "dont pass line", "dont pass bar", "do not pass"], BetName::One(Bet::DontPass)),
    (&["come"], family(Family::Come)),
    (&["dont-come", "dc", "do not come"], family(Family::DontCome)),
    (&["odds", "behind", "odds behind", "free odds"], BetName::LineOdds),
    (&["pass odds", "line odds", "pass line odds", "behind the line", "behind the pass line",
        "odds on the line", "odds on the pass line"], BetName::One(Bet::Odds)),
    (&["dont-odds", "lay odds", "dp odds", "dont pass odds", "back line odds"], BetName::One(Bet::DontOdds)),
    (&["come-odds"], family(Family::ComeOdds)),
    (&["dont-come-odds", "dc odds"], family(Family::DontComeOdds)),
    (&["place"], family(Family::Place)),
    (&["put"], family(Family::Put)),
    (&["buy"], family(Family::Buy)),
    (&["lay", "no", "against"], family(Family::Lay)),
    (&["big"], family(Family::Big)),
    (&["hard", "hard way"], family(Family::Hard)),
    (&["hardways", "hard ways", "all the hard ways", "all hard ways"], BetName::Any(Family::Hard)),
    (&["field"], BetName::One(Bet::Field)),
    (&["any-seven", "big red", "any 7", "seven"], BetName::One(Bet::AnySeven)),
    (&["any-craps", "craps", "craps check", "crap check"], BetName::One(Bet::AnyCraps)),
    (&["two", "aces", "snake eyes", "craps 2", "craps two"], BetName::One(Bet::Two)),
    (&["three", "ace-deuce", "craps 3", "craps three"], BetName::One(Bet::Three)),
    (&["eleven", "yo", "yo 11", "yo eleven", "yo leven"], BetName::One(Bet::Eleven)),
    (&["twelve", "boxcars", "midnight", "craps 12", "craps twelve", "box cars"], BetName::One(Bet::Twelve)),
    (&["hop"], BetName::One(Bet::Hop(Roll::nth(0)))),
    (&["horn"], BetName::One(Bet::Horn)),
    (&["world", "whirl"], BetName::One(Bet::World)),
    (&["c-and-e", "craps and eleven", "c & e", "c e", "craps eleven", "craps and 11", "craps & eleven"], BetName::One(Bet::CAndE)),
    (&["fire"], BetName::One(Bet::Fire)),
    (&["small", "all small"], BetName::One(Bet::Small)),
    (&["tall", "all tall"], BetName::One(Bet::Tall)),
    (&["all", "make em all", "all or nothing"], BetName::One(Bet::All)),
    (&["all tall small", "ats", "all small tall", "small tall all", "tall small all"], BetName::AllTallSmall),
    (&["inside", "inside numbers"], BetName::Group(Family::Place, Group::Inside)),
    (&["outside", "outside numbers"], BetName::Group(Family::Place, Group::Outside)),
    (&["across", "across the board"], BetName::Group(Family::Place, Group::Across)),
    (&["hi-lo", "high low", "hi low", "hi / lo", "high / low"], BetName::Split(Split::HiLo)),
    (&["hi-lo-yo", "high low yo"], BetName::Split(Split::HiLoYo)),
    (&["three-way craps", "3 way craps"], BetName::Split(Split::ThreeWayCraps)),
    (&["hop the sevens", "three-way seven", "3 way 7", "3 way seven", "three way 7", "hop sevens",
        "hop the seven", "hop the 7", "hop the 7 s", "hop 7 s", "hopping sevens", "sevens hopping"], BetName::Split(Split::Sevens)),
    (&["horn high aces", "horn high 2", "horn high two", "horn high snake eyes"], BetName::Split(Split::HornHigh(Bet::Two))),
    (&["horn high ace-deuce", "horn high 3", "horn high three"], BetName::Split(Split::HornHigh(Bet::Three))),
    (&["horn high yo", "horn high 11", "horn high eleven", "horn high yo 11", "horn high yo eleven"], BetName::Split(Split::HornHigh(Bet::Eleven))),
    (&["horn high twelve", "horn high 12", "horn high box cars", "horn high midnight"], BetName::Split(Split::HornHigh(Bet::Twelve))),
    (&["everything", "all bets", "my bets", "all my bets", "any bet"], BetName::Everything),
];

/// These stand for every bet in a call, and for nothing in a value.
pub(super) const ALL_BETS: &[&str] = &["bets", "me", "im", "it all"];

pub(super) const WINNERS: &[&str] = &["it"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CallVerb {
    Keep,
    Make,
    Press(Order),
    Regress,
    Reduce,
    Down,
    Call(Call),
}

/// Any word of a call but its bets and its amount.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Word {
    Verb(CallVerb),
    /// It calls bets on, unless the call has an amount or another verb.
    On,
    /// It presses, and its amount is how far.
    Up,
    Half,
    To,
    By,
    ToWin,
    Each,
    For,
    At,
    WithPoint,
    Ignored,
}

#[rustfmt::skip]
pub(super) const WORDS: Phrases<Word> = &[
    (&["press"], Word::Verb(CallVerb::Press(Order::FullPress))),
    (&["full press"], Word::Verb(CallVerb::Press(Order::FullPress))),
    (&["half press"], Word::Verb(CallVerb::Press(Order::HalfPress))),
    (&["power press"], Word::Verb(CallVerb::Press(Order::PowerPress))),
    (&["parlay", "let it ride"], Word::Verb(CallVerb::Press(Order::Parlay))),
    (&["regress"], Word::Verb(CallVerb::Regress)),
    (&["reduce"], Word::Verb(CallVerb::Reduce)),
    (&["down", "remove"], Word::Verb(CallVerb::Down)),
    (&["off", "not working"], Word::Verb(CallVerb::Call(Call::Off))),
    (&["working"], Word::Verb(CallVerb::Call(Call::On))),
    (&["auto", "back on"], Word::Verb(CallVerb::Call(Call::Auto))),
    (&["keep"], Word::Verb(CallVerb::Keep)),
    (&["make"], Word::Verb(CallVerb::Make)),
    (&["on"], Word::On),
    (&["up"], Word::Up),
    (&["half", "by half"], Word::Half),
    (&["to", "up to", "down to", "back to", "look like"], Word::To),
    (&["by"], Word::By),
    (&["to win"], Word::ToWin),
    (&["each", "a piece"], Word::Each),
    (&["for"], Word::For),
    (&["at", "=", ":"], Word::At),
    (&["including the point", "with the point", "including point"], Word::WithPoint),
    (&["the", "my", "in", "is", "are", "bet", "give me", "take", "turn", "please"], Word::Ignored),
];

pub(super) const SAME_BET: &[&str] = &["same bet", "same bets", "same"];

pub(super) const EXCEPT: &[&str] =
    &["except", "except for", "excluding", "without", "but", "but not"];

pub(super) const MAX: &[&str] = &["max", "full", "maximum"];

pub(super) const TIMES: &[&str] = &["x", "times"];

pub(super) const UNIT: &[&str] = &["unit", "units", "u"];

pub(super) const ONE_UNIT: &[&str] = &["a unit", "one unit"];

/// Each meaning is written as in a rule file.
pub(super) const MULTIPLES: Phrases<&str> =
    &[(&["single"], "1"), (&["double"], "2"), (&["triple"], "3"), (&["345 x"], "3-4-5")];

/// One chip, in dollars.
pub(super) const CHIP: Phrases<u32> = &[
    (&["dollar", "a dollar", "buck", "a buck"], 1),
    (&["nickel", "a nickel", "red", "a red"], 5),
    (&["dime", "a dime"], 10),
    (&["quarter", "a quarter", "green", "a green"], 25),
    (&["black", "a black"], 100),
];

/// Chips after their count, as in `two nickels`.
pub(super) const CHIPS: Phrases<u32> = &[
    (&["dollars", "bucks", "$"], 1),
    (&["nickels", "reds"], 5),
    (&["dimes"], 10),
    (&["quarters", "greens"], 25),
    (&["blacks"], 100),
];

#[rustfmt::skip]
pub(super) const NUMBER_WORDS: Phrases<u8> = &[
    (&["one"], 1), (&["two"], 2), (&["three"], 3), (&["four"], 4), (&["five"], 5), (&["six"], 6),
    (&["seven"], 7), (&["eight"], 8), (&["nine"], 9), (&["ten"], 10), (&["eleven"], 11),
    (&["twelve"], 12), (&["fifteen"], 15), (&["twenty"], 20), (&["twenty five"], 25),
    (&["thirty"], 30), (&["forty"], 40), (&["fifty"], 50),
];

pub(super) const NAMED_NUMBERS: Phrases<NumberRef> =
    &[(&["point"], NumberRef::Point), (&["roll", "last roll"], NumberRef::Roll)];

pub(super) const FACTS: Phrases<Fact> = &[
    (&["point is on", "point on", "point is not off"], Fact::PointOn),
    (&["point is off", "point off", "point is not on"], Fact::PointOff),
    (&["come-out", "come out roll", "coming out"], Fact::PointOff),
    (&["point set", "point was set"], Fact::PointSet),
    (&["point made", "point was made"], Fact::PointMade),
    (&["seven-out"], Fact::SevenOut),
    (&["new shooter"], Fact::NewShooter),
    (&["roll is hard", "last roll is hard", "last roll was hard"], Fact::Hard),
    (&["won", "last roll won"], Fact::Won),
    (&["lost", "last roll lost"], Fact::Lost),
    (&["pushed", "last roll pushed"], Fact::Pushed),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    Settled(Settled),
    WouldHave(Settled),
    Up,
    NotUp,
}

pub(super) const STATES: Phrases<State> = &[
    (&["won", "wins", "hit", "hits"], State::Settled(Settled::Won)),
    (&["lost", "loses"], State::Settled(Settled::Lost)),
    (&["pushed", "pushes"], State::Settled(Settled::Pushed)),
    (&["would have won"], State::WouldHave(Settled::Won)),
    (&["would have lost"], State::WouldHave(Settled::Lost)),
    (&["would have pushed"], State::WouldHave(Settled::Pushed)),
    (&["is up", "are up"], State::Up),
    (&["is not up", "is down", "are not up", "are down"], State::NotUp),
];

pub(super) const RELATIONS: Phrases<Relation> = &[
    (&["=", "==", "is", "was"], Relation::EQUAL),
    (&["!=", "≠", "is not", "was not"], Relation::UNEQUAL),
    (&["<", "is under"], Relation::UNDER),
    (&[">", "is over"], Relation::OVER),
    (&["<=", "≤", "is at most"], Relation::AT_MOST),
    (&[">=", "≥", "is at least"], Relation::AT_LEAST),
];

pub(super) const MONEY_WORDS: Phrases<MoneyWord> = &[
    (UNIT, MoneyWord::Unit),
    (&["bankroll"], MoneyWord::Bankroll),
    (&["cash"], MoneyWord::Cash),
    (&["profit"], MoneyWord::Profit),
    (&["on table"], MoneyWord::OnTable),
    (&["last net"], MoneyWord::LastNet),
];

/// The rows are in the order of [`Count`].
pub(super) const COUNTS: Phrases<Count> = &[
    (&["rolls"], Count::Rolls),
    (&["shooters"], Count::Shooters),
    (&["shooter rolls", "shooters rolls", "this shooters rolls"], Count::ShooterRolls),
    (&["points made"], Count::PointsMade),
    (&["hits on"], Count::Hits),
    (&["shooter profit", "shooters profit", "this shooters profit"], Count::ShooterProfit),
    (&["last shooter profit", "last shooters profit"], Count::LastShooterProfit),
    (&["peak profit"], Count::PeakProfit),
];

pub(super) const SUMS: Phrases<Operator> = &[(&["+"], Operator::Plus), (&["-"], Operator::Minus)];

pub(super) const PRODUCTS: Phrases<Operator> =
    &[(&["*"], Operator::Times), (&["/"], Operator::Over), (&["mod", "%"], Operator::Remainder)];

pub(super) const FUNCTIONS: Phrases<Operator> = &[
    (&["min ("], Operator::Min),
    (&["max ("], Operator::Max),
    (&["abs ("], Operator::Distance),
    (&["mod (", "remainder ("], Operator::Remainder),
    (&["round ("], Operator::Round),
    (&["round up (", "ceil (", "ceiling ("], Operator::RoundUp),
    (&["round down (", "floor ("], Operator::RoundDown),
];

/// The words that begin a value and are followed by a list or by bets.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reading {
    First,
    Last,
    Length,
    Sum,
    Item,
    Result(Settled),
    Drawdown,
}

pub(super) const READINGS: Phrases<Reading> = &[
    (&["first of"], Reading::First),
    (&["last of"], Reading::Last),
    (&["length of"], Reading::Length),
    (&["sum of"], Reading::Sum),
    (&["item"], Reading::Item),
    (&["winnings of", "winnings on"], Reading::Result(Settled::Won)),
    (&["loss on", "loss of"], Reading::Result(Settled::Lost)),
    (&["drawdown"], Reading::Drawdown),
];

#[rustfmt::skip]
pub(super) const STATEMENT_WORDS: &[&str] = &[
    "if", "when", "else", "otherwise", "end", "for", "counter", "list", "set", "reset", "append",
    "drop", "stop",
];

/// The words that the grammar names and no table above holds.
#[rustfmt::skip]
const OTHER_WORDS: &[&str] = &[
    "and", "or", "not", "then", "of", "any", "every", "move", "dont", "win", "min", "abs", "round",
];

fn spellings<T>(table: Phrases<T>) -> impl Iterator<Item = &'static str> {
    table.iter().flat_map(|(spellings, _)| spellings.iter().copied())
}

fn usual_spellings<T>(table: Phrases<T>) -> impl Iterator<Item = &'static str> {
    table.iter().map(|(spellings, _)| spellings[0])
}

/// Tells whether a counter with this name would hide a word of the language.
///
/// The states are left out: they only ever follow a bet, so `counter wins` is no trouble.
pub(super) fn is_reserved(name: &str) -> bool {
    let lists = [ALL_BETS, WINNERS, SAME_BET, EXCEPT, MAX, TIMES, STATEMENT_WORDS, OTHER_WORDS];
    let mut words = (lists.into_iter().flatten().copied())
        .chain(spellings(NAMES))
        .chain(spellings(WORDS))
        .chain(spellings(MULTIPLES))
        .chain(spellings(CHIP))
        .chain(spellings(CHIPS))
        .chain(spellings(NUMBER_WORDS))
        .chain(spellings(FACTS))
        .chain(spellings(RELATIONS))
        .chain(spellings(PRODUCTS))
        .chain(value_words());
    words.any(|word| strip_token(word, name) == Some(""))
}

pub(super) fn value_words() -> impl Iterator<Item = &'static str> {
    spellings(MONEY_WORDS)
        .chain(spellings(COUNTS))
        .chain(spellings(NAMED_NUMBERS))
        .chain(spellings(READINGS))
}

/// Gives the usual spelling of each bet, call and chip at the table, in alphabetical order.
pub(super) fn phrases() -> Vec<&'static str> {
    let is_said_at_the_table = |word: Word| match word {
        Word::Verb(verb) => !matches!(verb, CallVerb::Keep | CallVerb::Make),
        _ => matches!(word, Word::On | Word::Each | Word::ToWin),
    };
    let words = WORDS.iter().filter(|&&(_, word)| is_said_at_the_table(word));
    let mut phrases = vec![SAME_BET[0], MAX[0], "move", "except the point"];
    phrases.extend(words.map(|(spellings, _)| spellings[0]));
    phrases.extend(usual_spellings(NAMES));
    phrases.extend(usual_spellings(CHIP));
    phrases.sort_unstable();
    phrases
}

/// Gives the phrases that begin with a stem. Other spellings are offered only if no usual one does.
pub(crate) fn completions(stem: &str) -> Vec<&'static str> {
    let mut found = phrases();
    found.retain(|phrase| phrase.starts_with(stem));
    if found.is_empty() {
        found.extend(spellings(NAMES).filter(|phrase| phrase.starts_with(stem)));
        found.sort_unstable();
    }
    found
}

/// Lists for the help each chip word with its worth, and each bet that has a second name with that.
pub(crate) fn synonyms() -> Vec<(&'static str, String)> {
    let chips = CHIP.iter().map(|(spellings, dollars)| (spellings[0], format!("${dollars}")));
    let names = NAMES.iter().filter_map(|(spellings, name)| match (*spellings, name) {
        (&[usual, second, ..], BetName::One(_) | BetName::Numbered(..) | BetName::LineOdds) => {
            (!second.starts_with(usual)).then(|| (second, usual.to_owned()))
        }
        _ => None,
    });
    chips.chain(names).collect()
}

/// These are words that people try and the language lacks, each with what to write instead. They
/// are looked up only once a line has failed, so they stay free for counters.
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
