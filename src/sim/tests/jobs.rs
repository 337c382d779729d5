//! The Lab screen's jobs, and the thread that works on them.

use std::sync::mpsc;

use super::{computed, experiment, sampled, scenario, strategy, trials};
use crate::engine::Money;
use crate::sim::{Answer, Job, Monitor, NoSum, Worker, advise};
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
    assert_eq!(answers[0].report.trials(), Some(128));
    assert!(answers.is_sorted_by_key(|answer| answer.progress));
    assert_eq!(answers.iter().filter(|answer| answer.is_final()).count(), 1);

    let Answer { report, needs, .. } = answers.last().unwrap();
    let [pass, other] = &report.figures[..] else { panic!("{report:?}") };
    assert_eq!(pass.net, computed("pass", scenario).net);
    assert_eq!(pass.drawdown, sampled("pass", scenario, 600).drawdown);
    assert_eq!(other.net, sampled(unruly, scenario, 600).net);
    assert_eq!(other.lead.mean, other.net.mean - pass.net.mean);
    assert!(report.settings()[1].ends_with("600 trials, seed 1; exact for pass"));
    let command = advise(&experiment("pass", scenario), 0.05, trials(600, 1), &Monitor::default());
    assert_eq!(needs[0], command.unwrap().need);
    assert_eq!(needs[1].bankroll, Err(NoSum::FollowsCash));
}

#[test]
fn a_cancelled_job_says_no_more() {
    let monitor = Monitor::default();
    let mut answers = 0;
    let cancel = |_| {
        answers += 1;
        monitor.cancel();
    };
    job(&["pass"], scenario(300, 10, 40), u64::MAX / 2).run(&monitor, cancel).unwrap();
    assert_eq!(answers, 1);
}

#[test]
fn a_worker_answers_only_the_latest_job() {
    let (wake, woken) = mpsc::channel();
    let worker = Worker::start(move || wake.send(()).unwrap_or_default()).unwrap();
    let next_answer = || woken.iter().find_map(|()| worker.take()).unwrap();
    for bankroll in 1001..=2000 {
        worker.ask(job(&["pass"], scenario(bankroll, 10, 1000), u64::MAX / 2));
    }
    assert_eq!(next_answer().unwrap().report.figures[0].scenario.bankroll, Money::dollars(2000));

    worker.ask(job(&["pass"], scenario(1, 10, 10), 100));
    assert!(next_answer().unwrap_err().to_string().contains("under the table minimum"));

    // The thread holds the sender, so the channel closes only when the thread has ended.
    worker.ask(job(&["pass"], scenario(1000, 10, 1000), u64::MAX / 2));
    drop(worker);
    woken.iter().for_each(drop);
}
