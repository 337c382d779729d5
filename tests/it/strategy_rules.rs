//! The strategies in `tests/strategies/rules`, each of which does what its first comment says.

use std::fs;

use crate::pipes::{Sandbox, project_file};

fn sandbox_with(name: &str) -> Sandbox {
    let path = project_file(&format!("tests/strategies/rules/{name}.craps"));
    Sandbox::new().with("case", fs::read(path).unwrap())
}

#[test]
fn an_unclear_strategy_is_refused_at_its_line() {
    for (name, line) in [("each-or-each", 3), ("shadowed", 2), ("units-of-money", 5)] {
        sandbox_with(name).refuses("simulate case", &format!("case:{line}:"));
    }
}

#[test]
fn an_error_in_play_names_its_line_and_a_trial_to_trace() {
    for (name, line) in
        [("index-zero", 6), ("long-list", 3), ("no-sevens-yet", 4), ("off-the-end", 6)]
    {
        let sandbox = sandbox_with(name);
        sandbox.refuses("simulate case --hours 8 --seed 1", &format!("case:{line}:"));
        sandbox.refuses("simulate case --hours 8 --seed 1", "--trace");
    }
    sandbox_with("off-the-end").refuses("simulate case --exact", "case:6:");
}

#[test]
fn two_spellings_of_one_strategy_give_the_same_figures() {
    for (name, twin) in [
        ("a-fortieth", "keep pass 1/40 * cash"),
        ("except-first", "if point is on: keep place 6 and 8 $12 except the point"),
        ("fifty-behind", "keep pass $10\nkeep odds 5x"),
    ] {
        let sandbox = sandbox_with(name).with("twin", twin);
        let report = sandbox.json("simulate case twin --trials 200 --seed 1");
        let [case, twin] = [0, 1].map(|index| report["results"][index]["mean_net"].as_f64());
        assert_eq!(case, twin, "{name}");
        assert!(case.is_some_and(|net| net != 0.0), "{name}");
    }
}
