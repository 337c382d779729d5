//! Every public item, used as another program uses it. A change that breaks this file breaks them.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;

use craps::engine::{
    Bet, Call, Die, Edge, Event, Generator, Money, ParseBetError, ParseMoneyError, Point, Refusal,
    Roll, RuleError, Rules, Table,
};

const TEN: Money = Money::dollars(10);

fn roll(first: u8, second: u8) -> Roll {
    Roll::new(first, second).unwrap()
}

fn new_table() -> Table {
    Table::new(Rules::default(), Money::dollars(100))
}

// The compiler checks these.
fn is_plain<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn is_key<T: Copy + Eq + Hash>() {}
fn is_ordered<T: Ord + Hash + Display>() {}
fn is_error<T: Error + Eq>() {}
fn is_copy<T: Copy + Eq>() {}

const _: fn() -> ExitCode = craps::run;
const _: (Option<u32>, u32) = (Die::new().face(), Die::new().sides());
const _: (i128, u8) = (Money::from_cents(1).cents(), Point::Six.total());
const _: fn() = || {
    is_plain::<(Bet, Call, Die, Edge, Event, Generator, Money, Point, Roll, Rules, Table)>();
    is_plain::<(ParseBetError, ParseMoneyError, Refusal, RuleError)>();
    is_key::<(Bet, Call, Die, Money, Point, Roll)>();
    is_copy::<(Event, ParseMoneyError, Refusal, Rules)>();
    is_ordered::<Money>();
    is_ordered::<Edge>();
    is_error::<ParseBetError>();
    is_error::<ParseMoneyError>();
    is_error::<Refusal>();
    is_error::<RuleError>();
};

#[test]
fn each_fault_in_an_amount_has_its_own_error() {
    use ParseMoneyError::{Empty, Malformed, Negative, TooLarge, TooPrecise};

    let texts = ["", "ten", "-1", "1.234", "1000000000001"];
    let errors = [Empty, Malformed, Negative, TooPrecise, TooLarge];
    assert_eq!(texts.map(str::parse::<Money>), errors.map(Err));
}

#[test]
fn money_adds_prints_and_serializes_as_cents() {
    let mut amount: Money = "$1,000.50".parse().unwrap();
    amount += TEN;
    amount -= Money::from_cents(25);
    assert_eq!(format!("{amount} {amount:+} {:>8}", -TEN), "$1,010.25 +$1,010.25  -$10.00");
    assert_eq!([TEN + TEN, Money::ZERO - TEN, Money::default()].into_iter().sum::<Money>(), TEN);
    assert_eq!((Money::from_cents(i128::MAX) + TEN).cents(), i128::MAX);
    assert_eq!(serde_json::to_string(&amount).unwrap(), "101025");
    assert_eq!(serde_json::from_str::<Money>("1000").unwrap(), TEN);
}

#[test]
fn a_seed_gives_the_same_faces_to_a_roll_and_to_a_die() {
    let mut generator = Generator::new(1);
    let first = generator.roll();
    assert_eq!((first.faces(), first.total(), first.to_string()), ((5, 5), 10, "5-5".to_owned()));
    let mut die = Die::with_sides(6).unwrap();
    assert_eq!(die, Die::default());
    assert_eq!([die.roll(&mut generator), die.roll(&mut generator)], [1, 5]);
    assert_eq!(Some(die), Die::with_face(6, 5));
    assert_eq!(die.to_string(), "d6 showing 5");
    assert_eq!(Roll::all().clone().nth(1), Some(roll(1, 2)));
}

#[test]
fn every_bet_prints_and_parses_as_its_notation() {
    use Bet::*;

    let six = Point::Six;
    #[rustfmt::skip]
    let bets = [
        Pass, DontPass, Come, DontCome, Odds, DontOdds, ComeOn(six), DontComeOn(six), ComeOdds(six),
        DontComeOdds(six), Place(six), Buy(six), Lay(six), Big(six), Hard(six), Field, AnySeven,
        AnyCraps, Two, Three, Eleven, Twelve, Hop(roll(1, 5)), Horn, World, CAndE, Fire, Small,
        Tall, All, Put(six),
    ];
    let names = "pass, dont-pass, come, dont-come, odds, dont-odds, come 6, dont-come 6, \
        come-odds 6, dont-come-odds 6, place 6, buy 6, lay 6, big 6, hard 6, field, any-seven, \
        any-craps, two, three, eleven, twelve, hop 1-5, horn, world, c-and-e, fire, small, tall, \
        all, put 6";
    assert_eq!(bets.map(|bet| bet.to_string()).join(", "), names);
    for bet in bets {
        assert_eq!(bet.to_string().parse(), Ok(bet));
    }
}

#[test]
fn rules_list_their_bets_and_edges() {
    let rules = Rules::default().with("field_12", "2").unwrap();
    assert_eq!(rules.bets().clone().next(), Some(Bet::Pass));
    let edge = rules.edge(Bet::Field).unwrap();
    assert_eq!(format!("{edge} {:.2}", edge.percent()), "1/18 5.56");
    assert_eq!(rules.edge(Bet::Place(Point::Two)), None);
    assert!(rules.with("bar", "7").unwrap_err().to_string().starts_with("`bar` can't be"));
}

fn told(event: Event) -> String {
    match event {
        Event::Won { bet, stake, winnings, .. } => format!("{bet} {stake} won {winnings}"),
        Event::Lost { bet, stake, commission, .. } => format!("{bet} lost {}", stake + commission),
        Event::Pushed { bet, stake, .. } => format!("{bet} {stake} pushed"),
        Event::Returned { bet, stake, .. } => format!("{bet} {stake} returned"),
        Event::Travelled { to, stake, .. } => format!("{stake} to {to}"),
        Event::PointSet(point) => format!("point {point}"),
        Event::PointMade(point) => format!("made {point}"),
        Event::SevenOut => "seven out".to_owned(),
        other => format!("{other:?}"),
    }
}

#[test]
fn a_hand_gives_every_event() -> Result<(), Refusal> {
    let mut table = new_table();
    let mut events = Vec::new();
    table.bet(Bet::DontPass, TEN)?;
    events.extend(table.roll(roll(6, 6)));
    table.bet(Bet::Pass, TEN)?;
    events.extend(table.roll(roll(2, 2)));
    table.bet(Bet::Come, TEN)?;
    events.extend(table.roll(roll(2, 4)));
    let odds = Bet::ComeOdds(Point::Six);
    table.bet(odds, TEN)?;
    table.call(odds, Call::Off)?;
    assert_eq!((table.point(), table.stake(odds)), (Some(Point::Four), TEN));
    assert_eq!(table.bets().clone().map(|(_, stake)| stake).sum::<Money>(), table.on_table());
    for next in [roll(1, 3), roll(4, 4), roll(3, 4)] {
        events.extend(table.roll(next));
    }
    let story = "dont-pass $10.00 pushed; point 4; $10.00 to come 6; pass $10.00 won $10.00; \
        made 4; point 8; come 6 lost $10.00; come-odds 6 $10.00 returned; seven out";
    assert_eq!(events.iter().copied().map(told).collect::<Vec<_>>().join("; "), story);
    assert_eq!(events.into_iter().map(Event::net).sum::<Money>(), Money::ZERO);
    assert_eq!(table, new_table());
    Ok(())
}

#[test]
fn refusals_keep_their_shapes() {
    use Refusal::*;

    let dollars = Money::dollars;
    let hard_five = Bet::Hard(Point::Five);
    let place_two = Bet::Place(Point::Two);
    let come_six = Bet::ComeOn(Point::Six);
    let mut table = Table::new(Rules::default().with("maximum", "50").unwrap(), dollars(45));
    assert_eq!(table.bet(hard_five, TEN), Err(NoSuchBet(hard_five)));
    assert_eq!(table.bet(place_two, TEN), Err(NotOffered(place_two)));
    assert_eq!(table.bet(Bet::Pass, Money::ZERO), Err(NotPositive));
    assert_eq!(table.bet(Bet::Pass, dollars(4)), Err(BelowMinimum(Bet::Pass, dollars(5))));
    assert_eq!(table.bet(Bet::Pass, dollars(51)), Err(AboveMaximum(Bet::Pass, dollars(50))));
    let Err(NotEnoughCash { needed, cash, .. }) = table.bet(Bet::Pass, dollars(46)) else {
        panic!("the cash was enough");
    };
    assert_eq!((needed, cash), (dollars(46), dollars(45)));
    assert_eq!(table.bet(Bet::Come, TEN), Err(PointIsOff(Bet::Come)));
    assert_eq!(table.bet(Bet::Odds, TEN), Err(NoFlatBet(Bet::Pass)));
    assert_eq!(table.take_down(Bet::Pass), Err(NotUp(Bet::Pass)));

    table.bet(Bet::Pass, TEN).unwrap();
    table.roll(roll(2, 2));
    assert_eq!(table.bet(Bet::Odds, dollars(31)), Err(OddsLimit(Point::Four, dollars(30))));
    assert_eq!(table.bet(Bet::Pass, TEN), Err(PointIsOn(Bet::Pass)));
    assert_eq!(table.bet(come_six, TEN), Err(OnlyByTravel(come_six)));
    assert_eq!(table.bet(Bet::Fire, TEN), Err(TooLate(Bet::Fire)));
    assert_eq!(table.take_down(Bet::Pass), Err(Locked(Bet::Pass)));
    assert_eq!(table.call(Bet::Pass, Call::Off), Err(NotCallable(Bet::Pass)));
    assert_eq!(table.cash(), dollars(35));
}

/// No public move gives these, but a program may name them.
const _: [Refusal; 9] = [
    Refusal::NotThatMuch(Bet::Pass, TEN),
    Refusal::OddsInTheWay(Bet::Pass),
    Refusal::TakesNoOdds(Bet::Field),
    Refusal::NoneApply,
    Refusal::TotalBetween(TEN, TEN),
    Refusal::TotalTooSmall(TEN),
    Refusal::DidNotWin(Bet::Pass),
    Refusal::NothingToPutBack,
    Refusal::SeveralPayouts(Bet::Field),
];
