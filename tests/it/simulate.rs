//! `simulate` and `bankroll`, from the flags to the printed figures.

use std::fs;

use serde_json::Value;

use crate::hands;
use crate::pipes::{Sandbox, project_file};

fn field(report: &Value, name: &str) -> Vec<f64> {
    report["results"]
        .as_array()
        .unwrap()
        .iter()
        .map(|result| result[name].as_f64().unwrap())
        .collect()
}

/// Recorded from crapssim 0.4.1.
#[test]
fn the_five_fixed_strategies_net_what_another_simulator_found() {
    let sandbox =
        Sandbox::new().with("dice", fs::read(project_file("tests/strategies/dice.txt")).unwrap());
    let report = sandbox.json("simulate pass dont-pass pass-odds three-point-molly iron-cross --dice dice --bankroll 100000 --unit 10");
    assert_eq!(field(&report, "mean_net"), [-20.0, -100.0, 800.0, 1420.0, 532.0]);
}

#[test]
fn every_built_ins_trace_replays_to_the_cent() {
    let sandbox =
        Sandbox::new().with("house", "odds = 7\ncommission = 'up-front'\nfire = [6, 29, 149, 299]");
    let listing = sandbox.answer("strategies", "");
    assert!(listing.lines().count() >= 12);
    for name in listing.lines().map(|line| line.split(' ').next().unwrap()) {
        for flags in ["--seed 3 --rules tight", "--seed 4 --rules house --bankroll 150 --unit 7"] {
            let trace = sandbox.answer(&format!("simulate {name} {flags} --trace"), "");
            let replies = sandbox.answer("replay - --json", &trace);
            hands::check(name, &trace, &replies);
            let last: Value = serde_json::from_str(replies.lines().last().unwrap()).unwrap();
            let report = sandbox.json(&format!("simulate {name} {flags} --trials 1"));
            let worth =
                report["settings"]["bankroll"].as_f64().unwrap() + field(&report, "mean_net")[0];
            assert_eq!(
                (&last["cash_cents"], &last["table_cents"]),
                (&((worth * 100.0).round() as i64).into(), &0.into()),
                "{name}"
            );
        }
    }
}

#[test]
fn a_copy_of_a_built_in_gives_the_same_figures() {
    let sandbox = Sandbox::new();
    let text = sandbox.answer("strategies iron-cross", "");
    let sandbox = sandbox.with("=copy", text);
    let report = sandbox.json("simulate iron-cross =copy --trials 500");
    assert_eq!(
        (&report["results"][1]["difference"], &report["results"][1]["difference_high"]),
        (&0.0.into(), &0.0.into())
    );
    assert!(sandbox.answer("simulate =copy --trials 5 --format csv", "").contains("\n'=copy,5,"));
}

/// Worked out apart from this code, from the definitions of the generators.
#[test]
fn a_seed_gives_the_same_trial_in_every_release() {
    let trace = Sandbox::new().answer("simulate field --seed 1 --rolls 6 --trace", "");
    let rolls: Vec<_> = trace
        .lines()
        .filter_map(|line| line.strip_prefix("roll "))
        .map(|line| &line[..3])
        .collect();
    assert_eq!(rolls.join(" "), "1-1 3-1 6-6 5-2 2-3 6-4");
}

#[test]
fn it_works_with_no_flags_and_prints_what_it_used() {
    let report = Sandbox::new().answer("simulate pass", "");
    assert!(
        report.contains(
            "Bankroll $1,000.00, unit $10.00, 200 rolls, 100 rolls an hour\nVegas rules, 100,000 trials, seed "
        ),
        "{report}"
    );
}

#[test]
fn the_report_is_one_screen_and_full_gives_the_rest() {
    let sandbox = Sandbox::new();
    let command = "simulate martingale --seed 1 --trials 2000";
    let brief = sandbox.answer(command, "");
    let full = sandbox.answer(&format!("{command} --full"), "");
    assert!(brief.lines().count() <= 24, "{brief}");
    assert_eq!(brief.split("\n\n").next(), full.split("\n\n").next());
    for part in ["Standard deviation", "The bankroll over time", "--trace"] {
        assert!(full.contains(part) && !brief.contains(part), "{part}");
    }
}

#[test]
fn every_documented_field_is_in_the_json_and_the_csv() {
    let sandbox = Sandbox::new();
    let command = "simulate pass field --seed 1 --trials 50";
    let result = &sandbox.json(command)["results"][1];
    let csv = sandbox.answer(&format!("{command} --format csv"), "");
    let header: Vec<_> = csv.lines().next().unwrap().split(',').collect();
    let plain = "strategy vary trials rolls sd_net interval_trusted p_unaccounted mean_bet \
        loss_per_dollar cost_per_hour cost_per_shooter mean_skipped skip_reason mean_drawdown \
        unlucky_trial typical_trial lucky_trial method seed rules bankroll unit roll_limit \
        stop_win stop_loss pace hours mean_left_short mean_left_table_limit edge_per_dollar";
    let estimates = "mean_net predicted_net difference p_ahead p_ruin p_bust p_stuck p_short \
        p_table_limit p_goal p_stop_win p_stop_loss";
    let mut names: Vec<_> = plain.split(' ').map(str::to_owned).collect();
    for name in estimates.split(' ') {
        let ends = [format!("{name}_low"), name.to_owned(), format!("{name}_high")];
        assert!(ends.each_ref().map(|end| result[end].as_f64().unwrap()).is_sorted(), "{name}");
        names.extend(ends);
    }
    for percent in [5, 25, 50, 75, 95] {
        names.extend([format!("percentile_{percent}"), format!("drawdown_percentile_{percent}")]);
        assert!(result["over_time"][1][format!("bankroll_{percent}")].is_number());
    }
    for name in names {
        assert!(result.get(&name).is_some() && header.contains(&name.as_str()), "{name}");
    }
}

#[test]
fn stops_end_the_betting_on_a_dice_file() {
    let sandbox = Sandbox::new().with_dice("3-4 3-4 1-1 1-1 1-1 1-1 1-1 2-2");
    let run = |flags| {
        let report = sandbox.json(&format!("simulate pass --dice dice {flags}"));
        ["mean_net", "rolls", "p_stop_win", "p_stop_loss"].map(|name| field(&report, name)[0])
    };
    assert_eq!(run(""), [-30.0, 8.0, 0.0, 0.0]);
    assert_eq!(run("--stop-win 20"), [20.0, 2.0, 1.0, 0.0]);
    assert_eq!(run("--stop-loss 20"), [-20.0, 6.0, 0.0, 1.0]);
    assert_eq!(run("--rolls 3"), [10.0, 3.0, 0.0, 0.0]);
}

#[test]
fn senseless_requests_get_a_clear_answer() {
    let sandbox = Sandbox::new().with("empty.craps", "").with_dice("3-4");
    let cases = [
        ("pass --trials 0", "at least 1"),
        ("pass --unit 4", "the unit, $4.00, is under the table minimum of $5.00"),
        ("pass --bankroll -5", "negative"),
        ("pass --stop-loss 0", "more than $0.00"),
        ("empty.craps", "empty.craps is empty of bets"),
        ("martingail", "did you mean `martingale`?"),
        ("pass field --trace", "give only one"),
        ("pass --exact --dice dice", "takes no --dice"),
        ("pass --hours 2 --rolls 200", "cannot be used with"),
        ("pass --hours 0.001", "less than one roll"),
        ("pass --rolls never", "or `none`"),
        ("pass --rolls none --exact", "needs a --stop-win"),
        ("pass --trace 0", "at least 1"),
        ("pass --trace 2 --dice dice", "takes no number"),
        ("pass --per-trial dice --dice dice", "would write over `dice`"),
        ("pass --per-trial no/such/folder.csv", "there is no such folder"),
        ("pass --per-trial .", "it is a folder"),
        ("pass --vary unit", "as in --vary unit=5,10,25"),
        ("pass --vary unti=5", "did you mean `unit`?"),
        ("pass --vary unit=5,,10", "a value is missing"),
        ("pass --vary unit=4,5", "with unit=4, the unit, $4.00, is under the table minimum"),
        ("pass --vary bankroll=1,000,2,000", "write 1000 for 1,000"),
        ("pass --vary odds=2,many", "`odds` can't be `many`"),
        ("pass --vary seed=1,2", "the same dice"),
        ("pass --vary unit=5 --vary unit=10", "twice"),
        ("pass --vary hours=1,2 --vary rolls=5,6", "vary only one"),
    ];
    for (flags, cause) in cases {
        sandbox.refuses(&format!("simulate {flags}"), cause);
    }
    sandbox.refuses("bankroll pass --risk 0", "a percentage");
    sandbox.refuses("bankroll pass --risk 100", "a percentage");
    sandbox.refuses("bankroll pass --vary bankroll=5,6", "can't be varied");
}

#[test]
fn a_flag_that_goes_unused_gets_one_line() {
    let sandbox = Sandbox::new().with_dice("3-4");
    let cases = [
        ("simulate --exact --rolls 5 --trials 9", "--trials has no effect with --exact"),
        ("simulate --exact --rolls 5 --seed 1 --threads 2", "--threads and --seed have no effect"),
        ("simulate --trace --format json", "--format has no effect with --trace"),
        ("simulate --dice dice --threads 2", "--threads has no effect with --dice"),
        ("simulate --trials 9 --unit 5 --vary unit=6,7", "--unit has no effect"),
        ("bankroll --trials 9 --rolls 5 --bankroll 1", "--bankroll has no effect"),
    ];
    for (arguments, warning) in cases {
        let output = sandbox.run(arguments, "");
        assert_eq!((output.status, output.err.lines().count()), (0, 1), "{arguments}");
        assert!(output.err.contains(warning) && !output.out.is_empty(), "{}", output.err);
    }
}

#[test]
fn hours_are_rolls_at_the_pace() {
    let sandbox = Sandbox::new();
    let by_hours = sandbox.json("simulate field --hours 1.5 --pace 60 --exact");
    let by_rolls = sandbox.json("simulate field --rolls 90 --pace 60 --exact");
    assert_eq!(by_hours, by_rolls);
    assert!((field(&by_hours, "cost_per_hour")[0] - 60.0 * 10.0 / 36.0).abs() < 1e-6);
}

#[test]
fn bets_that_follow_the_cash_get_a_reason_in_place_of_a_sum() {
    let sandbox = Sandbox::new();
    let words = sandbox.answer("bankroll proportional", "");
    assert!(words.starts_with("There is no one sum to bring for proportional"), "{words}");
    let result = &sandbox.json("bankroll proportional")["results"][0];
    assert!(result["bankroll"].is_null() && result["p_ruin"].is_null(), "{result}");
    assert!(result["warnings"][0].as_str().unwrap().contains("--vary bankroll="));
}

#[test]
fn the_bankroll_is_the_least_with_which_simulate_skips_no_bet() {
    let sandbox = Sandbox::new();
    let flags = "iron-cross --hours 1 --trials 200 --seed 3";
    let advice = sandbox.json(&format!("bankroll {flags} --risk 0.1%"));
    let enough = field(&advice, "bankroll")[0];
    let both = sandbox.json(&format!("simulate {flags} --vary bankroll={},{enough}", enough - 1.0));
    let skipped = field(&both, "mean_skipped");
    assert!(skipped[0] > 0.0 && skipped[1] == 0.0, "{skipped:?}");
    assert_eq!(field(&advice, "p_ruin"), [0.0]);
    let words = sandbox.answer(&format!("bankroll {flags} --risk 0.1"), "").replace(',', "");
    assert!(words.starts_with(&format!("Bring ${enough} for 1 hour of iron-cross")), "{words}");
}

#[test]
fn each_variation_gives_what_its_own_run_gives() {
    let text = |level| format!("counter minimum = {level}\nkeep pass minimum units\nkeep field 1u");
    let sandbox = Sandbox::new().with("one", text(1)).with("three", text(3));
    let nets = |flags: &str| {
        field(&sandbox.json(&format!("simulate {flags} --trials 300 --seed 2")), "mean_net")
    };
    let alone = [
        "one --rules vegas --rule field_2=3",
        "one --rules tight --rule field_2=3",
        "three --rules vegas --rule field_2=3",
        "three --rules tight --rule field_2=3",
    ];
    let varied = nets("one --vary counter.minimum=1,3 --vary rules=vegas,tight --rule field_2=3");
    assert_eq!(varied, alone.map(|flags| nets(flags)[0]));
    assert_eq!(nets("pass-odds --vary odds=1,10")[1], nets("pass-odds --rule odds=10")[0]);
    sandbox.refuses("simulate one --vary minimum=1,3", "write rule.minimum or counter.minimum");
}

#[test]
fn each_trial_has_a_row_and_a_trace() {
    let sandbox = Sandbox::new();
    let flags = "martingale --bankroll 100 --seed 4";
    let report = sandbox.json(&format!("simulate {flags} --trials 50 --per-trial trials.csv"));
    let file = fs::read_to_string(sandbox.path().join("trials.csv")).unwrap();
    let mut rows = file.lines().map(|line| line.split(',').collect::<Vec<_>>());
    let header = rows.next().unwrap();
    let rows: Vec<_> = rows.collect();
    let column = |name| header.iter().position(|&field| field == name).unwrap();
    let mean =
        |name| rows.iter().map(|row| row[column(name)].parse::<f64>().unwrap()).sum::<f64>() / 50.0;
    assert_eq!(
        [mean("net"), mean("drawdown")],
        ["mean_net", "mean_drawdown"].map(|name| field(&report, name)[0])
    );

    let stuck = rows.iter().rfind(|row| row[column("ending")] == "stuck").unwrap();
    let trace = sandbox.answer(&format!("simulate {flags} --trace {}", stuck[column("trial")]), "");
    let replies = sandbox.answer("replay - --json", &trace);
    let last: Value = serde_json::from_str(replies.lines().last().unwrap()).unwrap();
    assert_eq!(last["cash_cents"].to_string(), stuck[column("final_bankroll")].replace('.', ""));
    assert!(trace.contains("\n# Counters: level is 2\n"), "{trace}");
    assert!(trace.contains("\n# Skipped, line 5: pass $"), "{trace}");
}

#[test]
fn a_strategy_may_follow_the_trace_flag() {
    let trace = |arguments| Sandbox::new().answer(arguments, "");
    assert_eq!(
        trace("simulate --seed 1 --trace field"),
        trace("simulate field --trace 1 --seed 1")
    );
}

#[test]
fn a_log_of_totals_serves_unless_the_faces_matter() {
    let sandbox = Sandbox::new().with_dice("7 6 6").with("hard", "keep hard 6 $1");
    let output = sandbox.run("simulate pass --dice dice --format csv", "");
    assert!(output.out.contains("\npass,1,3,20.0,"), "{}", output.out);
    sandbox.refuses("simulate hard --dice dice", "only a total, but `hard` depends on the faces");
}

#[test]
fn a_name_that_fits_two_strategies_is_refused_with_a_name_for_each() {
    for name in ["pass", "double-tap"] {
        let sandbox = Sandbox::new().with(name, "keep field 5");
        for command in ["simulate", "bankroll", "strategies", "lab"] {
            sandbox
                .refuses(&format!("{command} {name}"), &format!("`built-in:{name}` or `./{name}`"));
        }
        assert_eq!(sandbox.answer(&format!("strategies ./{name}"), "").trim(), "keep field 5");
        assert!(sandbox.answer(&format!("strategies built-in:{name}"), "").starts_with('#'));
        assert!(sandbox.answer("strategies", "").contains(&format!("built-in:{name} ")));
        assert_eq!(sandbox.json("simulate --trials 2")["results"][0]["strategy"], "pass");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_memory_limit_changes_no_figure() {
    let sandbox = Sandbox::new().with("wild", "keep pass cash / 20\nkeep come cash / 50");
    let arguments = "simulate wild --trials 2000 --threads 64 --seed 1 --format json";
    let script = format!("ulimit -v 80000; exec \"$0\" {arguments}");
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", &script, env!("CARGO_BIN_EXE_craps")]).current_dir(sandbox.path());
    let output = limited.env("CRAPS_HOME", sandbox.path()).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), sandbox.answer(arguments, ""));
}
