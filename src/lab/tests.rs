use std::sync::atomic::Ordering::Relaxed;

use proptest::prelude::{Strategy as _, *};
use proptest::sample::select;

use super::dice::TrialDice;
use super::figures::Figures;
use super::sample::tallies;
use super::strategy::{BUILT_IN, load};
use super::tally::Tally;
use super::trial::Runner;
use super::{Method, Plan, Report, Sampling, Strategy, Watch, exact, on_dice, sample};
use crate::engine::odds::Edges;
use crate::engine::tests::any_rules;
use crate::engine::{Money, Rules};
use crate::files::Source;
use crate::testing::{rolls, seeded};

fn plan(bankroll: i64, unit: i64, rolls: u64) -> Plan {
    Plan {
        bankroll: Money::dollars(bankroll),
        unit: Money::dollars(unit),
        rolls: Some(rolls),
        ..Plan::usual(Rules::default())
    }
}

fn written(text: &str) -> Strategy {
    Strategy::parse(&Source::new("test", text).unwrap()).unwrap()
}

fn sampling(trials: u64, threads: usize) -> Sampling {
    Sampling { seed: 1, trials, threads }
}

fn sampled(strategy: Strategy, plan: &Plan, trials: u64) -> Figures {
    sample(&[strategy], plan, sampling(trials, 2), &Watch::default()).remove(0)
}

fn computed(strategy: Strategy, plan: &Plan) -> Figures {
    exact(&[strategy], plan).unwrap().remove(0)
}

/// Strategies that lean on everything that the cache must get right.
const AWKWARD: [&str; 6] = [
    "keep pass 9u\nkeep come 3u\nkeep tall 1u",
    "keep pass cash / 10\nkeep odds 2x",
    "counter peak\nif profit > peak: set peak = profit\nif profit <= peak - 5u: stop\nkeep field 1u",
    "if cash + cash > bankroll + 3u or 0 - profit = 1u: keep come 1u\nif profit != 0: keep lay 4 1u\npass 1u",
    "keep fire $1; keep small $1\nif roll is hard: keep hard 6 $2; on hard 6\nif new shooter: keep dp 1u",
    "keep dc 1u\nkeep each dc odds max\nkeep buy point 1u\nif seven out: down everything\ncome 1u",
];

fn any_strategy() -> impl proptest::strategy::Strategy<Value = Strategy> {
    let texts: Vec<_> =
        BUILT_IN.iter().map(|&(_, text)| text).chain(AWKWARD).chain(AWKWARD).collect();
    select(texts).prop_map(written)
}

fn any_plan() -> impl proptest::strategy::Strategy<Value = Plan> {
    let stop = || prop::option::of((1..20_000_i128).prop_map(Money::from_cents));
    (any_rules(), 10..400_i64, 10..16_i64, 1..80_u64, stop(), stop()).prop_map(
        |(rules, bankroll, unit, rolls, stop_win, stop_loss)| Plan {
            rules,
            stop_win,
            stop_loss,
            ..plan(bankroll, unit, rolls)
        },
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_cache_agrees_with_the_plain_engine(strategy in any_strategy(), plan in any_plan(), bytes in select(vec![0, 20_000, 1 << 24])) {
        let runner = Runner { strategy: &strategy, plan: &plan, edges: &Edges::new(plan.rules) };
        let mut plain = Tally::default();
        for number in 0..60 {
            let trial = runner.play(TrialDice::new(1, number), &mut plain.activity, &mut ());
            plain.count(&trial, trial.net, &plan);
        }
        let cached = tallies(std::slice::from_ref(&strategy), &plan, sampling(60, 1), &Watch::default(), bytes);
        prop_assert_eq!(&cached[0], &plain);
    }
}

#[test]
fn threads_and_company_change_no_figure() {
    let strategies = ["martingale", "three-point-molly"].map(|name| load(name).unwrap());
    let run = |strategies: &[Strategy], threads| {
        sample(strategies, &plan(200, 10, 50), sampling(20_000, threads), &Watch::default())
    };
    assert_eq!(run(&strategies, 1), run(&strategies, 3));
    assert_eq!(run(&strategies, 2)[1].spread, run(&strategies[1..], 2)[0].spread);
}

#[test]
fn exact_matches_the_gamblers_ruin_formula() {
    let plan = Plan { stop_win: Some(Money::dollars(50)), ..plan(50, 5, 1_000_000_000) };
    let figures = computed(load("pass").unwrap(), &plan);
    let ratio: f64 = 251.0 / 244.0;
    let reaches_goal = (1.0 - ratio.powi(10)) / (1.0 - ratio.powi(20));
    assert_eq!(format!("{:.6}", figures.chances.stop_win), "0.429756");
    assert!((figures.chances.stop_win - reaches_goal).abs() < 1e-11);
    assert!((figures.chances.bust - (1.0 - reaches_goal)).abs() < 1e-11);
    assert!(figures.unaccounted.unwrap() < 1e-9);
}

#[test]
fn exact_gives_the_reference_figures() {
    let one_game = computed(load("pass-odds").unwrap(), &plan(1000, 10, 1));
    assert!((one_game.rolls - 557.0 / 165.0).abs() < 1e-9);
    let with_odds = written("if pass won or pass lost: stop\nkeep pass 1u\nkeep odds max");
    let with_odds = computed(with_odds, &plan(1000, 10, 1000));
    assert_eq!(format!("{:.6}", with_odds.net.sd / 10.0), "4.915632");
    let edge = |figures: Figures| format!("{:.3}", figures.loss_per_dollar().unwrap() * 100.0);
    assert_eq!(edge(with_odds), "0.374");
    for (text, expected) in [
        ("keep pass 1u", "1.414"),
        ("keep dp 1u", "1.364"),
        ("keep place 6 1u", "1.515"),
        ("keep fire $1", "20.763"),
    ] {
        assert_eq!(edge(computed(written(text), &plan(100_000, 10, 6))), expected, "{text}");
    }
}

#[test]
fn sampled_figures_lie_around_the_exact_ones() {
    const TRIALS: u64 = 20_000;
    let plan = Plan { stop_win: Some(Money::dollars(150)), ..plan(200, 10, 30) };
    for (name, _) in BUILT_IN {
        let (truth, sample) =
            (computed(load(name).unwrap(), &plan), sampled(load(name).unwrap(), &plan, TRIALS));
        assert!(
            (sample.net.mean - truth.net.mean).abs() < 2.0 * sample.net.margin.unwrap(),
            "{name}"
        );
        assert!((truth.predicted - truth.net.mean).abs() < 1e-5, "{name}");
        assert!((sample.risked / truth.risked - 1.0).abs() < 0.02, "{name}");
        let chances = |it: &Figures| {
            [it.chances.ahead, it.chances.bust, it.chances.stuck, it.chances.stop_win]
        };
        for (seen, chance) in chances(&sample).into_iter().zip(chances(&truth)) {
            assert!(
                (seen - chance).abs() <= 4.0 * (chance / TRIALS as f64).sqrt(),
                "{name}: {seen} for {chance}"
            );
        }
    }
}

#[test]
fn exact_refuses_too_much_work() {
    let error =
        exact(&[load("three-point-molly").unwrap()], &plan(1_000_000, 10, 1_000_000)).unwrap_err();
    assert!(error.to_string().contains("drop --exact to sample it"));
}

#[test]
fn a_martingale_is_stuck_at_the_maximum_and_bust_without_cash() {
    let losses = rolls(&"1-1 ".repeat(20));
    let run = |plan: Plan| {
        let figures = on_dice(&[load("martingale").unwrap()], &plan, &losses).remove(0);
        (figures.net.mean, figures.chances.stuck, figures.chances.bust, figures.commonest_skip())
    };
    let rules = Rules { maximum: Some(Money::dollars(50)), ..Rules::default() };
    assert_eq!(
        run(Plan { rules, ..plan(1000, 10, 99) }),
        (-70.0, 1.0, 0.0, Some("over the maximum"))
    );
    assert_eq!(run(plan(70, 10, 99)), (-70.0, 0.0, 1.0, Some("not enough cash")));
}

#[test]
fn a_trial_goes_on_while_one_wanted_bet_only_has_to_wait() {
    let stuck =
        |text| on_dice(&[written(text)], &plan(100, 10, 9), &rolls("2-2 5-6"))[0].chances.stuck;
    assert_eq!(stuck("keep pass 200\nkeep come 10"), 0.0);
    assert_eq!(stuck("keep pass 200\nkeep come 200"), 1.0);
    assert_eq!(stuck("keep pass 200\nkeep odds 10\nodds 10"), 1.0);
}

#[test]
fn line_bets_are_played_out_and_the_rest_come_down() {
    let strategy = written("keep dp 1u\nkeep dont-odds 2x\nkeep place 6 $12");
    let net = |dice| {
        on_dice(std::slice::from_ref(&strategy), &plan(1000, 10, 2), &rolls(dice))[0].net.mean
    };
    assert_eq!(net("2-2 5-6 3-3 3-4 1-1"), 20.0);
    assert_eq!(net("2-2 5-6 3-3"), 0.0);
}

#[test]
fn a_progression_that_outgrows_every_limit_is_stuck() {
    let strategy = written("counter n = 1\nkeep twelve n units\nset n = n * n * 1000");
    let figures = sampled(strategy, &plan(1_000_000_000_000, 10, 100), 100);
    assert_eq!((figures.chances.stuck, figures.commonest_skip()), (1.0, Some("over the maximum")));
}

#[test]
fn a_rare_ruin_that_no_trial_met_makes_no_winner() {
    let plan = plan(1_000_000_000, 10, 200);
    let with_recovery = written(
        "counter level = 1\ncounter games\nif pass lost: set level = level * 2\nif pass won: set level = 1; set games = games + 1\nif games = 10: stop\nkeep pass level units",
    );
    let figures =
        sample(&[load("pass").unwrap(), with_recovery], &plan, sampling(300, 1), &Watch::default());
    assert!(figures[1].net.interval().unwrap().0 > 0.0);
    let findings =
        Report { plan, method: Method::Sampled { seed: 1 }, figures }.findings().join("\n");
    assert!(
        findings.contains("test came out ahead by luck")
            && findings.contains("no clear difference"),
        "{findings}"
    );
}

#[test]
fn a_cancelled_run_gives_the_finished_trials() {
    let watch = Watch::default();
    let figures = std::thread::scope(|scope| {
        scope.spawn(|| {
            while watch.trials_done.load(Relaxed) == 0 {
                std::thread::yield_now();
            }
            watch.cancelled.store(true, Relaxed);
        });
        sample(
            &[load("field").unwrap()],
            &plan(100_000, 10, 100),
            sampling(u64::MAX / 2, 1),
            &watch,
        )
    });
    let trials = watch.trials_done.load(Relaxed);
    assert_eq!((figures[0].sample, figures[0].risked), (Some((trials, trials * 100)), 1000.0));
}
