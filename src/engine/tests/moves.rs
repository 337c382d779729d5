use crate::engine::{
    Bet, BetKind, Call, Command, Money, Order, Point, Refusal, Rules, Table, Target,
};
use crate::language;
use crate::testing::{play, table_after};

fn stake_after(script: &str, name: &str, order: Order) -> Result<String, Refusal> {
    let mut table = table_after(script);
    let bet = language::bet(name).unwrap();
    table.order(Target::One(bet), order).map(|()| table.stake(bet).brief())
}

#[test]
fn every_bet_has_a_slot_of_its_own() {
    let slots: Vec<_> = Bet::all().map(Bet::slot).collect();
    assert_eq!(slots.len(), 115);
    assert!(slots.is_sorted_by(|a, b| a < b));
    let refusal = table_after("").bet(Bet::Hard(Point::Five), Money::dollars(5)).unwrap_err();
    assert_eq!(refusal.to_string(), "There is no Hard 5 bet");
}

#[test]
fn a_chip_rounds_up_to_a_legal_total_that_pays_evenly() {
    let cases = [
        ("", "place 6", 5, "$6"),
        ("place 6 6", "place 6", 5, "$12"),
        ("", "place 4", 1, "$5"),
        ("", "pass", 1, "$5"),
        ("pass 5", "pass", 1, "$6"),
        ("", "buy 4", 25, "$25"),
        ("", "buy 5", 5, "$6"),
        ("", "lay 4", 5, "$6"),
        ("", "lay 5", 5, "$6"),
        ("", "lay 6", 25, "$30"),
        ("", "horn", 1, "$4"),
        ("", "world", 1, "$5"),
        ("pass 5; 2-3", "odds", 5, "$6"),
        ("dp 5; 2-3", "dont-odds", 1, "$3"),
        ("", "fire", 1, "$1"),
    ];
    for (script, bet, chip, total) in cases {
        assert_eq!(
            stake_after(script, bet, Order::AddChip(Money::dollars(chip))).unwrap(),
            total,
            "{bet}"
        );
    }
}

#[test]
fn taking_a_chip_off_leaves_an_even_bet_or_none() {
    let five = Order::RemoveChip(Money::dollars(5));
    assert_eq!(stake_after("place 6 18", "place 6", five).unwrap(), "$12");
    assert_eq!(stake_after("place 6 6", "place 6", five).unwrap(), "$0");
    assert_eq!(
        stake_after("dp 10; 2-2; dont-odds 60", "dp", five),
        Err(Refusal::OddsInTheWay(Bet::DontPass))
    );
    assert_eq!(stake_after("pass 10; 2-2", "pass", five), Err(Refusal::Locked(Bet::Pass)));
}

#[test]
fn full_odds_go_as_far_as_the_limit_and_the_cash() {
    let full = |script, bet| {
        stake_after(script, bet, Order::FullOdds).map_err(|refusal| refusal.to_string())
    };
    assert_eq!(full("pass 10; 4-5", "odds").unwrap(), "$40");
    assert_eq!(full("dp 10; 4-5", "dont-odds").unwrap(), "$60");
    assert_eq!(full("pass 977; 3-3", "odds").unwrap(), "$20");
    assert_eq!(
        full("pass 997; 3-3", "odds").unwrap_err(),
        "That takes $5.00, and your cash is $3.00"
    );
    assert_eq!(
        full("pass 10; 2-2; odds 30", "odds").unwrap_err(),
        "Odds on 4 are limited to $30.00"
    );
}

#[test]
fn orders_on_several_bets_pass_over_those_they_do_not_fit() {
    let mut table =
        table_after("pass 10; 2-2; come 5; 3-3; place 8 6; everything max; down each place");
    assert_eq!(table.on_table(), Money::dollars(10 + 30 + 5 + 25));
    play(&mut table, "down everything");
    assert_eq!(table.on_table(), Money::dollars(15));
    assert_eq!(
        table.order(Target::everything(), Order::Down),
        Err(Refusal::Locked(Bet::ComeOn(Point::Six)))
    );
    assert_eq!(table_after("").order(Target::everything(), Order::Down), Err(Refusal::NoneApply));
}

#[test]
fn a_call_on_several_bets_is_refused_by_the_rule_that_stopped_it() {
    let all = Target::everything();
    let off = Command::Order(all, Order::Call(Call::Off));
    let full_odds = Command::Order(all, Order::FullOdds);
    let to_five = Command::Order(all, Order::SetTo(Money::dollars(5)));
    let cases = [
        ("", off, Refusal::NoneApply),
        ("", to_five, Refusal::NoneApply),
        ("pass 10", off, Refusal::NotCallable(Bet::Pass)),
        ("field 5", full_odds, Refusal::TakesNoOdds(Bet::Field)),
        ("pass 10; field 5", full_odds, Refusal::PointIsOff(Bet::Odds)),
        ("pass 10; 2-2", to_five, Refusal::Locked(Bet::Pass)),
        ("pass 10; 2-2", Command::Order(all, Order::HalfPress), Refusal::PointIsOn(Bet::Pass)),
        ("place 6 12", Command::Order(all, Order::Parlay), Refusal::NoneWon),
    ];
    for (script, command, refusal) in cases {
        assert_eq!(table_after(script).carry_out(command, &[]), Err(refusal), "{script}");
    }
    let crapless = Rules::default().with("game", "crapless").unwrap();
    let lays = Target::matching(|bet| bet.kind() == BetKind::Lay);
    let outcome =
        Table::new(crapless, Money::dollars(500)).order(lays, Order::Add(Money::dollars(40)));
    assert!(matches!(outcome, Err(Refusal::NotOffered(_))));
}

#[test]
fn full_odds_under_the_limit_are_not_blamed_on_it_alone() {
    let refusal = stake_after("pass 6; 3-3; odds 30", "odds", Order::FullOdds);
    assert_eq!(refusal, Err(Refusal::OddsLimit(Point::Six, Money::dollars(30))));
    let refusal = stake_after("pass 5.50; 3-3; odds 25", "odds", Order::FullOdds);
    assert_eq!(refusal, Err(Refusal::OddsAreFull(Point::Six, Money::from_cents(2750))));
}

#[test]
fn uneven_amounts_are_told_from_even_ones() {
    let table = table_after("");
    let even = |name, dollars| {
        table.payouts(language::bet(name).unwrap()).pays_evenly(Money::dollars(dollars))
    };
    assert!(even("place 6", 6) && even("buy 4", 20) && even("horn", 8));
    assert!(!even("place 6", 5) && !even("buy 4", 25) && !even("horn", 5));
}

#[test]
fn sums_beyond_64_bits_stay_exact() {
    let mut table = Table::new(Rules::default(), Money::MAX_TYPED);
    for _ in 0..4000 {
        play(&mut table, "two 1,000,000,000,000; 1-1");
    }
    assert_eq!(table.cash().to_string(), "$120,001,000,000,000,000.00");
}
