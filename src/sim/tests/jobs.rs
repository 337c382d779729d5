//! The Lab screen's jobs, and the thread that works on them.

use std::thread;
use std::time::Duration;

use super::{computed, experiment, sampled, scenario, strategy, trials};
use crate::engine::Money;
use crate::sim::bankroll::NoSum;
use crate::sim::{Answer, Job, Monitor, Worker, advise};
use crate::strategy::Scenario;

fn job(texts: &[&str], scenario: Scenario, trials: u64) -> Job {
    Job { trials, ..Job::new(texts.iter().map(|text| strategy(text)).collect(), scenario) }
}

#[test]
fn a_job_sharpens_and_ends_on_the_figures_of_simulate() {
    let scenario = scenario(300, 10, 40);
    let unruly = "keep pass cash / 9\nkeep come cash / 11";
    let mut answers = Vec::new();
    job(&["pass", unruly], scenario, 600)
        .run(&Monitor::default(), |answer| answers.push(answer))
        .unwrap();
    assert!(answers.is_sorted_by_key(|answer| answer.progress));
    assert_eq!(answers.iter().filter(|answer| answer.is_final()).count(), 1);

    let Answer { report, needs, .. } = answers.last().unwrap();
    let [pass, other] = Vec::from_iter(report.results.iter())[..] else { panic!("{report:?}") };
    assert_eq!(pass.net, computed("pass", scenario).net);
    assert_eq!(pass.drawdown, sampled("pass", scenario, 600).drawdown);
    assert_eq!(other.net, sampled(unruly, scenario, 600).net);
    assert_eq!(other.difference.mean, other.net.mean - pass.net.mean);
    assert!(report.settings()[1].ends_with("600 trials, seed 1; exact for pass"));
    let command = advise(&experiment("pass", scenario), 0.05, trials(600, 1), &Monitor::default());
    assert_eq!(needs[0], command.unwrap().need);
    assert_eq!(needs[1].bankroll, Err(NoSum::FollowsCash));
}

#[test]
fn the_first_answer_rests_on_few_rolls_however_long_the_evening() {
    for (rolls, trials) in [(200, 195), (10_000, 24)] {
        let monitor = Monitor::default();
        let mut answers = Vec::new();
        let cancel = |answer| {
            answers.push(answer);
            monitor.cancel();
        };
        job(&["pass"], scenario(300, 10, rolls), 100_000).run(&monitor, cancel).unwrap();
        let [only] = &answers[..] else { panic!("a cancelled job went on") };
        assert_eq!(only.report.trials(), Some(trials));
    }
}

#[test]
fn progress_follows_the_trials_between_two_answers() {
    let job = job(&["pass"], scenario(300, 10, 200), 100_000);
    let monitor = Monitor { trials_done: 63_000.into(), ..Monitor::default() };
    assert!((job.progress(&monitor) - 0.5).abs() < 0.01);
}

#[test]
fn a_worker_answers_only_the_latest_job() {
    let next_answer = |worker: &mut Worker| loop {
        match worker.take() {
            Some(answer) => break answer,
            None => thread::sleep(Duration::from_millis(2)),
        }
    };
    let mut worker = Worker::start().unwrap();
    for bankroll in 1001..=2000 {
        worker.ask(job(&["pass"], scenario(bankroll, 10, 1000), u64::MAX / 2));
    }
    let report = next_answer(&mut worker).unwrap().report;
    assert_eq!(report.results[0].scenario.bankroll, Money::dollars(2000));

    worker.ask(job(&["pass"], scenario(1, 10, 10), 100));
    assert!(next_answer(&mut worker).unwrap_err().to_string().contains("under the table minimum"));
}
