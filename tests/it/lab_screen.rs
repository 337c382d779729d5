//! The Lab screen in a real terminal: its flags, its files, its one worker and its memory.

use std::fs;
use std::time::Duration;

use crate::pipes::Sandbox;
use crate::pty::{Pty, craps, signal};

const CTRL_S: &str = "\x13";
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";

fn open_lab(sandbox: &Sandbox, arguments: &str) -> Pty {
    let mut pty = Pty::spawn(craps(sandbox.path(), &format!("lab {arguments}")));
    pty.wait_for("Bankroll over time");
    pty
}

#[test]
fn a_saved_what_if_is_found_by_the_other_commands() {
    let sandbox = Sandbox::new().with_dice("2-2 1-3");
    let mut pty = Pty::open(sandbox.path(), "--no-animation table --dice dice --rules tight");
    pty.send("\rAnn\r100\r").send(" \ro").wait_for("On table $15.00");
    pty.send("w").wait_for("your-bets costs").send(CTRL_S).wait_for("Save as");
    pty.send("mine\r").wait_for("craps simulate mine");
    pty.send("\x1b").wait_for("On table $15.00").send("\r").wait_for("Cash $125.00");
    assert!(sandbox.answer("strategies", "").contains("mine"));
    // $5 on the line, and $10 of odds on the 4 at 2 to 1.
    let nets = sandbox.json("simulate mine --dice dice --rules tight");
    assert_eq!(nets["results"][0]["mean_net"], 25.0);
}

#[test]
fn a_signal_saves_an_edit_beside_what_is_there() {
    let sandbox = Sandbox::new();
    let folder = sandbox.path().join("strategies");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("rescued-1.craps"), "yo 1").unwrap();
    let mut pty = open_lab(&sandbox, "pass --hours 0.1");
    pty.send("e").wait_for("No mistakes").send("keep field 7").wait_for("keep field 7");
    signal(pty.child.process_id().unwrap(), "TERM");
    pty.wait_until("the file", |screen| {
        screen.contents().replace('\n', "").contains("rescued-2.craps")
    });
    assert!(fs::read_to_string(folder.join("rescued-2.craps")).unwrap().ends_with("field 7\n"));
    assert_eq!(fs::read_to_string(folder.join("rescued-1.craps")).unwrap(), "yo 1");
}

#[test]
fn a_file_named_by_its_path_is_saved_where_it_came_from() {
    let sandbox = Sandbox::new().with("some/path.craps", "# “Mine”\nkeep pass 1u\n");
    let mut pty = open_lab(&sandbox, "some/path.craps --hours 0.1");
    pty.send("e").wait_for("No mistakes").send("yo 1").send(CTRL_S).wait_for("Saved");
    let saved = fs::read_to_string(sandbox.path().join("some/path.craps")).unwrap();
    assert_eq!(saved, "# “Mine”\nkeep pass 1u\nyo 1\n");
    assert!(!sandbox.path().join("strategies").exists());
}

#[test]
fn the_table_starts_with_the_strategy_of_its_flag() {
    let sandbox = Sandbox::new().with("mine.craps", "keep field 2u");
    let mut pty = Pty::open(sandbox.path(), "table --strategy mine.craps --unit 15");
    pty.send("\rAnn\r100\r").wait_for("bets for you").wait_for("On table $30.00");
}

#[test]
fn bad_flags_are_refused_before_the_screen_opens() {
    let sandbox = Sandbox::new();
    sandbox.refuses("lab martingle", "did you mean `martingale`");
    sandbox.refuses("lab pass field inside across paroli", "up to 4 strategies");
    sandbox.refuses("lab --hours 101", "up to 100 hours");
    sandbox.refuses("table --strategy dont-pass --rules crapless", "dont-pass:2:");
    sandbox.refuses("table --practise", "--strategy");
}

#[cfg(target_os = "linux")]
#[test]
fn a_thousand_quick_changes_leave_one_worker_and_flat_memory() {
    let sandbox = Sandbox::new();
    let mut pty = open_lab(&sandbox, "pass-odds field --bankroll 100 --hours 0.2");
    let process = format!("/proc/{}", pty.child.process_id().unwrap());
    // Gives the kilobytes in memory once the last change has its final answer.
    let mut change = |times: usize, last: &str| {
        for _ in 0..times / 20 {
            pty.send(&format!("{UP}{DOWN}").repeat(10));
            std::thread::sleep(Duration::from_millis(10));
        }
        pty.send("\r").wait_for("each evening starts with").send(&format!("{last}\r"));
        pty.wait_for(&format!("Bankroll ${last}"))
            .wait_until("the last answer", |screen| screen.contents().contains("\n Vegas rules"));
        let status = fs::read_to_string(format!("{process}/status")).unwrap();
        let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
        resident.trim_end_matches("kB").trim().parse::<u64>().unwrap()
    };
    let before = change(100, "150");
    let after = change(1000, "200");
    println!("{before} kB before, {after} kB after");
    assert!(after < before + 2048, "{before} kB grew to {after} kB");

    let threads = fs::read_dir(format!("{process}/task")).unwrap();
    let names = threads.map(|thread| fs::read_to_string(thread.unwrap().path().join("comm")));
    assert_eq!(names.flatten().filter(|name| name.trim() == "lab").count(), 1);
    // With its work done, it writes nothing.
    assert_eq!(pty.output.recv_timeout(Duration::from_millis(300)).ok(), None);
}
