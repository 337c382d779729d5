use super::answer::{Aim, Plan, Question};
use super::goal::BestPlay;
use super::lasting::{DEFAULT_RISK, Way};
use crate::engine::{Generator, Money, Rules, Table};
use crate::files::house;
use crate::sim::Monitor;

/// The settings are written as `minimum=15 odds=2`.
fn rules(settings: &str) -> Rules {
    let settings: Vec<_> = settings.split_whitespace().map(str::to_owned).collect();
    house::changed(Rules::default(), &settings).unwrap()
}

fn plan(settings: &str, bankroll: i64, aim: Aim) -> Result<Plan, String> {
    let question = Question { rules: rules(settings), bankroll: Money::dollars(bankroll), aim };
    question.answer(&Monitor::default()).map_err(|error| error.to_string())
}

fn reach(goal: i64) -> Aim {
    Aim::Reach(Money::dollars(goal))
}

fn last(hours: f64) -> Aim {
    Aim::Last { hours, risk: DEFAULT_RISK }
}

fn best_play(settings: &str, bankroll: i64, goal: i64) -> BestPlay {
    match plan(settings, bankroll, reach(goal)).unwrap() {
        Plan::Reach { play, .. } => play,
        Plan::Last(_) => unreachable!(),
    }
}

/// The chances are from a separate solver.
#[test]
fn the_best_chances_match_the_reference() {
    for (settings, bankroll, goal, chance) in [
        ("minimum=1", 50, 100, 0.497_320_005),
        ("minimum=5", 100, 200, 0.497_212_367),
        ("minimum=5 odds=2", 100, 200, 0.495_454_861),
        ("minimum=15", 300, 600, 0.497_295_906),
        ("minimum=15 maximum=25", 300, 600, 0.496_080_637),
        ("minimum=10", 200, 1000, 0.198_016_010),
    ] {
        let found = best_play(settings, bankroll, goal).chance();
        assert!((found - chance).abs() < 2e-9, "{settings}: {found}");
    }
}

#[test]
fn its_moves_reach_the_goal_on_the_engine_as_often_as_it_claims() {
    const NIGHTS: u32 = 5_000;
    for (settings, bankroll, goal) in [
        ("minimum=5", 40, 100),
        ("minimum=5 maximum=6 odds=2-2-2.5 bar=2 prop_minimum=5", 30, 100),
        ("minimum=5 game=crapless", 40, 100),
        ("minimum=100 maximum=100 odds=2", 4_530, 6_000),
    ] {
        let play = best_play(settings, bankroll, goal);
        let listed: Vec<_> = play.moves().iter().map(|listed| listed.cash).collect();
        let mut dice = Generator::new(1);
        let (mut reached, mut rolls) = (0, 0);
        for _ in 0..NIGHTS {
            let mut table = Table::new(rules(settings), Money::dollars(bankroll));
            loop {
                if let Some((bet, amount)) = play.next_bet(&table) {
                    assert!(!table.is_empty() || listed.binary_search(&table.cash()).is_ok());
                    table.bet(bet, amount).unwrap();
                }
                if table.is_empty() {
                    break;
                }
                table.roll(dice.roll());
                rolls += 1;
            }
            reached += u32::from(table.cash() >= Money::dollars(goal));
        }
        let (chance, nights) = (play.chance(), f64::from(NIGHTS));
        let standard_error = (chance * (1.0 - chance) / nights).sqrt();
        assert!((f64::from(reached) / nights - chance).abs() < 3.5 * standard_error, "{settings}");
        assert!((f64::from(rolls) / nights / play.mean_rolls - 1.0).abs() < 0.05, "{settings}");
    }
}

#[test]
fn a_cards_few_moves_reach_the_goal_on_the_engine_as_often_as_it_claims() {
    const NIGHTS: u32 = 5_000;
    for digest in best_play("minimum=5", 100, 200).digests {
        let mut dice = Generator::new(1);
        let mut reached = 0;
        for _ in 0..NIGHTS {
            let mut table = Table::new(rules("minimum=5"), Money::dollars(100));
            while table.cash() < Money::dollars(200)
                && let Some(row) = digest.moves.iter().rfind(|row| row.cash <= table.cash())
            {
                table.bet(row.bet, row.amount).unwrap();
                table.roll(dice.roll());
                let odds = row.odds.iter().find(|(point, _)| Some(*point) == table.point());
                if let Some(&(_, stake)) = odds.filter(|(_, stake)| !stake.is_zero()) {
                    table.bet(row.bet.odds().unwrap(), stake).unwrap();
                }
                while !table.is_empty() {
                    table.roll(dice.roll());
                }
            }
            reached += u32::from(table.cash() >= Money::dollars(200));
        }
        let share = f64::from(reached) / f64::from(NIGHTS);
        assert!((share - digest.chance).abs() < 0.02, "{share} and {}", digest.chance);
    }
}

#[test]
fn a_goal_is_answered_with_its_chance_its_ceiling_and_the_ordinary_ways() {
    let plan = plan("minimum=15", 300, reach(600)).unwrap();
    assert_eq!(
        plan.sentences()[0],
        "Your best chance is 49.7%. Otherwise you lose it all. No way of betting beats 50%."
    );
    let chances: Vec<_> = plan.rows().into_iter().map(|row| row.chance_text).collect();
    assert_eq!(chances, ["49.7%", "46.6%", "36.2%"]);
}

#[test]
fn a_small_bankroll_is_told_to_take_no_odds_and_a_large_one_full_odds() {
    let Plan::Last(small) = plan("minimum=15", 300, last(3.0)).unwrap() else { unreachable!() };
    assert_eq!(small.recommended, Some(Way::LineAlone));
    for ((way, statistics), ruin) in small.results.iter().zip([0.043, 0.30, 0.48, 0.66, 0.31]) {
        assert!((statistics.chances.ruin() - ruin).abs() < 0.012, "{way:?}");
    }
    let large = plan("minimum=5", 1000, last(1.0)).unwrap();
    assert_eq!(large.sentences()[0], "Bet $5 on the pass line, and take full odds.");
}

#[test]
fn if_nothing_lasts_it_says_what_would_and_that_does() {
    let Plan::Last(short) = plan("minimum=25", 200, last(2.0)).unwrap() else { unreachable!() };
    assert_eq!((short.recommended, short.lower_minimum), (None, Some(Money::dollars(10))));
    let lasts = |hours| match plan("minimum=25", 200, last(hours)).unwrap() {
        Plan::Last(lasting) => lasting.recommended.is_some(),
        Plan::Reach { .. } => unreachable!(),
    };
    let hours = short.shorter_hours.unwrap();
    assert!(lasts(hours) && !lasts(hours + 0.25));
}

#[test]
fn a_question_with_no_answer_is_refused_with_the_reason() {
    for (settings, bankroll, aim, reason) in [
        ("", 300, reach(300), "must be more than your $300"),
        ("minimum=15", 10, reach(600), "under the table minimum of $15"),
        ("minimum=15", 10, last(3.0), "under the table minimum of $15"),
        ("", 300, last(101.0), "at most 100 hours"),
        ("", 10, reach(1_000_000_000), "too far to plan"),
    ] {
        let error = plan(settings, bankroll, aim).err().unwrap();
        assert!(error.contains(reason), "{error}");
    }
}
