//! The command line as a whole: errors, help, the man page and the small commands.

use std::fs;

use crate::pipes::{Sandbox, project_file};

#[test]
fn errors_are_one_line_and_name_their_cause() {
    let sandbox = Sandbox::new().with_dice("3-4 3-9").with("house", "bar = 7");
    let cases = [
        ("tabel", "similar subcommand exists: 'table'"),
        ("--seed x", "--seed"),
        ("replay", "<FILE>"),
        ("replay nothing\u{1b}", "can't read nothing"),
        ("console --games 0", "at least 1"),
        ("--dice dice", "dice:2: `3-9` is not a roll"),
        ("--seed 1 console --dice dice", "give only one"),
        ("table --rules house", "house:1: `bar` can't be `7`; it takes 12 or 2"),
        ("players --no-save", "--no-save leaves alone"),
        ("odds --rules rino", "did you mean `reno`?"),
        ("strategies molly", "did you mean `three-point-molly`?"),
    ];
    for (command, cause) in cases {
        sandbox.refuses(command, cause);
    }
}

#[test]
fn odds_come_in_three_formats_under_any_rules() {
    let sandbox = Sandbox::new();
    let edge = |rules, bet| {
        let list = sandbox.json(&format!("odds --rules {rules}"));
        let record = list.as_array().unwrap().iter().find(|record| record["bet"] == bet).unwrap();
        format!("{:.3}", record["house_edge_percent"].as_f64().unwrap())
    };
    assert_eq!(
        [edge("vegas", "place 6"), edge("tight", "buy 4"), edge("atlantic-city", "field")],
        ["1.515", "4.762", "5.556"]
    );
    assert!(sandbox.answer("odds --format csv", "").contains("\nplace 6,7 to 6,45.45"));
    let table = sandbox.answer("odds", "");
    let place_6: Vec<_> = table
        .lines()
        .find(|line| line.starts_with("place 6"))
        .unwrap()
        .split_whitespace()
        .collect();
    assert_eq!(place_6, ["place", "6", "7:6", "45.455%", "1.515%", "0.463%"]);
}

#[test]
fn each_command_in_the_man_page_is_in_a_group_and_its_help_opens_with_an_example() {
    let sandbox = Sandbox::new();
    let man = sandbox.answer("man", "").replace("\\-", "-");
    let overview = sandbox.answer("--help", "");
    let headings = man.lines().filter_map(|line| line.strip_prefix(".SH \"CRAPS "));
    for command in headings.map(|heading| heading.trim_end_matches('"').to_lowercase()) {
        let name = command.split(' ').next().unwrap();
        assert!(overview.contains(&format!("\n  {name} ")), "{name}");
        let help = sandbox.answer(&format!("{command} --help"), "");
        let opening: Vec<_> = help.lines().skip(2).take(2).map(str::trim).collect();
        assert!(opening[0].starts_with("Example") && man.contains(opening[1]), "{help}");
    }
    for title in ["Play:", "Learn:", "Find out:", "Files:"] {
        assert!(overview.lines().any(|line| line == title), "{title}");
    }
    for wanted in ["CRAPS PLAYERS REMOVE", "[--seed <N>]", "[--stop-win <DOLLARS>]", "128+N"] {
        assert!(man.contains(wanted), "{wanted}");
    }
    assert_eq!(sandbox.answer("--version", ""), format!("craps {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_commands_help_lists_only_the_shared_flags_that_it_uses() {
    let sandbox = Sandbox::new();
    let listed = |command| {
        let help = sandbox.answer(&format!("{command} --help"), "");
        let (_, shared) = help.split_once("Shared options:").unwrap();
        let flags: Vec<_> =
            shared.split_whitespace().filter(|word| word.starts_with("--")).collect();
        flags.join(" ")
    };
    assert_eq!(listed("table"), "--seed --dice --rules --rule --no-animation --no-save --ascii");
    assert_eq!(listed("simulate"), "--seed --dice --rules --rule --ascii");
    assert_eq!(listed("odds"), "--rules --rule --ascii");
    assert_eq!(listed("players remove"), "--ascii");
}

#[test]
fn the_manuals_example_files_are_read() {
    let example = |page: &str, index: usize| {
        let text = fs::read_to_string(project_file("docs").join(page)).unwrap();
        text.split("```").nth(2 * index + 1).unwrap().split_once('\n').unwrap().1.to_owned()
    };
    let sandbox =
        Sandbox::new().with("dice", example("files.md", 0)).with("hand", example("files.md", 1));
    let sandbox =
        sandbox.with("house", example("bets.md", 0)).with("mine", example("strategies.md", 0));
    let output = sandbox.run("simulate mine --rules house --dice dice --format json", "");
    let report: serde_json::Value = serde_json::from_str(&output.out).unwrap();
    assert_eq!(report["results"][0]["mean_net"], 15.0);
    assert_eq!(
        output.err,
        "craps: dice: 2 rolls from columns Die 1 and Die 2; 1 title line skipped\n"
    );
    assert!(sandbox.answer("replay hand --json", "").contains(&example("files.md", 2)));
}

#[test]
fn an_unused_flag_gets_one_warning_and_changes_nothing() {
    let sandbox = Sandbox::new();
    let cases = [
        ("odds", "--seed 1", "--seed has"),
        ("strategies", "--rules nowhere --no-save", "--rules and --no-save have"),
        ("console --games 5 --seed 1", "--no-animation", "--no-animation has"),
    ];
    for (command, flags, subject) in cases {
        let output = sandbox.run(&format!("{command} {flags}"), "");
        assert_eq!(output.status, 0);
        assert_eq!(output.out, sandbox.answer(command, ""));
        assert_eq!(output.err, format!("craps: {subject} no effect on this command\n"));
        let flags_first = sandbox.run(&format!("{flags} {command}"), "");
        assert_eq!(flags_first.err, output.err);
    }
}

#[test]
fn plain_output_is_ascii_when_asked_or_under_another_character_set() {
    let sandbox = Sandbox::new().with("Zoë.craps", "field 5");
    let report = "simulate Zoë.craps pass --trials 100 --seed 1";
    assert!(!sandbox.answer(report, "").is_ascii());
    let asked = sandbox.answer(&format!("{report} --ascii"), "");
    assert!(asked.is_ascii() && asked.contains("Zoe"), "{asked}");
    let latin = sandbox.command(report).env("LC_ALL", "de_DE.ISO-8859-1").output().unwrap();
    assert_eq!(latin.stdout, asked.as_bytes());
    assert_eq!(sandbox.json(&format!("{report} --ascii")), sandbox.json(report));
    sandbox.refuses("--ascii replay né", "can't read ne");
}
