//! The Lab screen, with its real worker on short evenings.

mod editor;
mod random;
mod table;
mod watch;

use std::thread;

use super::*;
use crate::app::lab::{Comparison, LabEffect, LabView, Origin, StrategyText, Work};
use crate::engine::Money;
use crate::sim::{Answer, Experiment, Job, Monitor, Playback, PlaybackDice, Statistics};
use crate::strategy::{Scenario, built_in};

const CTRL_S: &str = "\u{13}";
const TRIALS: u64 = 300;

/// The evening is half an hour with $150, so that the worker is quick.
fn in_lab(names: &[&str]) -> Session {
    let mut session = start(Game::Table, "").open();
    let source = |name: &&str| StrategyText::new(name, built_in(name).unwrap().1, Origin::BuiltIn);
    let plan = Scenario {
        bankroll: Money::dollars(150),
        rolls: Some(50),
        ..Scenario::usual(Rules::default())
    };
    session.ui.app.lab.comparison.job.trials = TRIALS;
    session.ui.app.start_in_lab(names.iter().map(source).collect(), plan, None);
    session.ui.perform_effects();
    session
}

impl Session {
    /// Waits, by the real clock, for the worker.
    #[track_caller]
    fn wait_for_lab(&mut self, is_enough: impl Fn(&Comparison) -> bool) {
        let start = Instant::now();
        while self.ui.app.lab.comparison.is_working() && !is_enough(&self.ui.app.lab.comparison) {
            assert!(start.elapsed() < Duration::from_secs(120), "{}", self.screen());
            thread::sleep(Duration::from_millis(2));
            self.ui.keep_up_with_lab(self.now);
        }
    }

    #[track_caller]
    fn settled(&mut self) -> &mut Self {
        self.wait_for_lab(|_| false);
        self.draw()
    }

    /// Stops the worker once all trials are in, since the rest of its work takes far longer.
    #[track_caller]
    fn sampled(&mut self) -> &mut Self {
        self.wait_for_lab(|results| {
            let is_whole = |answer: &Answer| answer.report.trials().is_none_or(|n| n == TRIALS);
            results.work == Work::Refining && results.answer.as_deref().is_some_and(is_whole)
        });
        self.ui.services.lab.perform(LabEffect::Stop);
        self.ui.app.lab.comparison.work = Work::Idle;
        self.draw()
    }

    fn scenario(&self) -> Scenario {
        self.ui.app.lab.comparison.job.scenario
    }

    fn figures(&self) -> Vec<&Statistics> {
        self.ui.app.lab.comparison.answer.as_ref().unwrap().report.results.iter().collect()
    }

    fn compared(&self) -> Vec<&str> {
        self.ui.app.lab.comparison.columns.iter().map(|column| column.name.as_str()).collect()
    }
}

#[test]
fn the_lab_looks_right() {
    let mut session = in_lab(&["pass", "martingale"]);
    session.settled().snapshot("lab_charts");
    session.keys("f").reads_in_ascii().keys(ESC);
    session.keys("s").reads_in_ascii();
    session.keys("field dont-pass \r").settled().reads_in_ascii();
    session.keys("cc").shows("How evenings end").lacks("to bring");
}

#[test]
fn the_menu_opens_it_with_nobody_signed_in() {
    let mut session = start(Game::PassLine, "").open();
    session.keys(ESC).keys("a").shows("pass-odds").shows("iron-cross").shows("Bankroll $1,000");
    assert!(session.ui.time_to_next_frame(session.now).is_some());
    session.keys(ESC).lacks("iron-cross");
    assert_eq!(session.ui.time_to_next_frame(session.now), None);
}

#[test]
fn it_shows_the_labs_own_answer_and_then_sleeps() {
    let mut session = in_lab(&["field"]);
    session.settled();
    let strategies = vec![session.ui.app.lab.comparison.column().running.clone().unwrap()];
    let job = Job { trials: TRIALS, ..Job::new(strategies, session.scenario()) };
    let mut last = None;
    job.run(&Monitor::default(), |answer| last = Some(answer)).unwrap();
    let answer = last.unwrap();
    assert_eq!(session.figures(), Vec::from_iter(answer.report.results.iter()));
    // $10 in the field, 100 times, at 1 in 36.
    session.shows("field costs $27.78 an hour").shows("exact");
    session.shows(&format!("{} to bring", answer.needs[0].amount()));
    assert_eq!(session.ui.time_to_next_frame(session.now), None);
}

#[test]
fn settings_step_through_usual_values_or_are_typed() {
    let mut session = in_lab(&["pass"]);
    session.keys("↑").shows("Bankroll $200").keys("1234.50\r").shows("Bankroll $1,234.50");
    session.keys("→↓↓↓").shows("Unit $5 ").keys("→1:30\r").shows("Hours 1.5");
    session.keys("→↑").shows("Stop if up $25").keys("↓").shows("Stop if up none");
    session.keys("→").paste("$80\n").keys("\r");
    assert_eq!(session.scenario().stop_loss, Some(Money::dollars(80)));
    assert_eq!(session.scenario().rolls, Some(150));
    session.keys("→\rStrip\r").shows("Table strip").shows("The unit is now");
    assert_eq!(session.scenario().unit, session.scenario().rules.minimum);
}

#[test]
fn the_axis_of_a_large_bankroll_is_labelled_by_the_change() {
    let mut session = in_lab(&["pass"]);
    let screen = session.keys("30400\r").sampled().screen();
    assert_eq!(screen.lines().filter(|line| line.starts_with("   $30K")).count(), 1, "{screen}");
    assert!(screen.lines().any(|line| line.trim_start().starts_with("+$")), "{screen}");
}

#[test]
fn a_bad_setting_is_refused_with_its_cause() {
    let mut session = in_lab(&["pass"]);
    let before = session.scenario();
    session.keys("2\r").shows("under the table minimum of $5.00").keys(ESC);
    session.keys("→→101\r").shows("up to 100 hours").keys("soon\r").shows("Type hours").keys(ESC);
    session.keys("←←←\rrenno\r").shows("did you mean `reno`").keys(ESC);
    assert_eq!(session.scenario(), before);
}

#[test]
fn from_one_to_four_strategies_are_compared() {
    let mut session = in_lab(&["pass"]);
    session.keys("s ").shows("needs one strategy");
    session.keys("field paroli fibo ").keys("across ").shows("up to 4 strategies").keys("\r");
    assert_eq!(session.compared(), ["pass", "field", "paroli", "fibonacci"]);
    assert_eq!(session.keys("\t\tx").compared(), ["pass", "paroli", "fibonacci"]);
    assert_eq!(session.keys("scancellation\r").compared(), ["labouchere"]);
}

#[test]
fn a_strategy_that_the_table_refuses_leaves_the_others_running() {
    let mut session = in_lab(&["pass", "dont-pass"]);
    session.keys("←\rcrapless\r").settled().shows("dont-pass:2:");
    assert_eq!(session.figures().len(), 1);
    session.keys("\tw").shows("no results yet");
}

#[test]
fn a_worker_that_fails_is_reported_and_not_waited_for() {
    let mut session = in_lab(&["pass"]);
    // No key can set this, and the worker refuses it.
    session.ui.app.lab.comparison.job.scenario.stop_win = Some(Money::ZERO);
    session.keys("s\r").settled().shows("The lab has no answer: a stop must be more than $0.00");
    assert_eq!(session.ui.time_to_next_frame(session.now), None);
    session.keys("→→→0\r").settled().shows("pass costs");
}

#[test]
fn what_if_bets_what_was_on_the_table_and_leaves_the_game_untouched() {
    let mut session = start(Game::Table, "2-2").with_rules("odds=10").with_bankroll("500");
    session.keys("w").shows("Put some bets up first");
    session.keys(":pass 10\r\r:odds 35; place 6 18; lay 10 40; hard 8 2; field 5\r");
    let player = session.player().clone();
    session.keys("w").shows("your-bets");
    assert_eq!(session.scenario().bankroll, Money::dollars(500));
    assert_eq!(session.scenario().rules, *player.table.rules());

    let strategy = session.ui.app.lab.comparison.column().running.clone().unwrap();
    let experiment = Experiment::new(strategy, session.scenario());
    let mut rounds = Playback::new(&experiment, PlaybackDice::File(rolls("2-2 3-4"))).unwrap();
    let table = rounds.nth(1).unwrap().plays.pop().unwrap().table;
    assert_eq!(table.bets().collect::<Vec<_>>(), player.table.bets().collect::<Vec<_>>());

    session.keys("↑→↑").keys(ESC).shows("On table $110.00");
    assert_eq!(session.player(), &player);
    assert_eq!(session.keys("u").bets(), "pass $10");
}

#[test]
fn it_starts_from_the_players_money_and_table_until_they_change() {
    let mut session = start(Game::Table, "3-4").with_rules("minimum=15").with_bankroll("300");
    session.keys("qa").shows("Bankroll $300  Unit $15").shows("Table custom");
    session.keys("500\r").keys(ESC).keys("qa").shows("Bankroll $500");
    session.keys(ESC).keys(":pass 15\r\rqa").shows("Bankroll $315");
}

#[test]
fn no_sentence_of_the_verdict_is_dropped() {
    let four = ["martingale", "iron-cross", "pass-odds", "field"];
    for (names, width, height) in [(&four[..2], 80, 24), (&four, 80, 24), (&four, 120, 36)] {
        let mut session = in_lab(names);
        session.keys("→→→100\r").settled().resize(width, height);
        let answer = session.ui.app.lab.comparison.answer.clone().unwrap();
        for (result, need) in answer.report.results.iter().zip(&answer.needs) {
            let Statistics { label, scenario, .. } = result;
            let bring = [need.sentence(label, scenario, answer.report.method)];
            let screen = session.screen().split_whitespace().collect::<String>();
            for sentence in [&answer.report.verdict[..], &result.verdict(), &bring].concat() {
                assert!(
                    screen.contains(&sentence.replace(' ', "")),
                    "{sentence}\n{}",
                    session.screen()
                );
            }
            session.lacks("broke").keys("\t");
        }
    }
}

#[test]
fn the_median_shows_a_fall_of_less_than_a_row_and_an_empty_chart_is_left_out() {
    let mut session = in_lab(&["iron-cross"]);
    let screen = session.keys("1000\r→→2\r").settled().screen();
    let start_row = screen.lines().find(|line| line.starts_with(" $1,000")).unwrap();
    assert!(start_row.contains("━━━━") && start_row.contains("▁▁▁▁"), "{screen}");
    session.resize(160, 48).lacks("still playing").keys("ccc").lacks("still playing");
    session.keys("←←150\r").settled().shows("Evenings still playing");
}
