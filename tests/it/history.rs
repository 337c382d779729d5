//! `craps history`, and the `resume` line that its hand files use.

use std::fs;

use serde_json::{Value, json};

use crate::pipes::Sandbox;
use crate::pty::Pty;

/// Replays the last sitting, and gives the table that it ends on.
pub fn replayed(sandbox: &Sandbox) -> Value {
    let lines = sandbox.answer("replay - --json", &sandbox.answer("history", ""));
    assert!(lines.lines().all(|line| line.contains("\"refused\":null")), "{lines}");
    serde_json::from_str(lines.lines().last().unwrap()).unwrap()
}

fn after_two_sittings() -> Sandbox {
    let sandbox = Sandbox::new().with_dice("3-1 6-5");
    let mut first = Pty::open(sandbox.path(), "table --dice dice --no-animation");
    first.send("\rAnn\r100\r:pass 10; field 5\r\r\r").wait_for("6+5");
    first.send("\x03").wait_for("`craps history`");
    first.child.wait().unwrap();
    let mut second = Pty::open(sandbox.path(), "table");
    second.send("\rAnn\r\r:odds 20\r").wait_for("On table $30.00");
    sandbox
}

#[test]
fn it_prints_the_last_sitting_an_earlier_one_and_the_list() {
    let sandbox = after_two_sittings();
    let end = replayed(&sandbox);
    assert_eq!((&end["cash_cents"], &end["table_cents"]), (&json!(7500), &json!(3000)));
    assert!(sandbox.answer("history ann 1", "").ends_with("# dice file\nroll 3-1\nroll 6-5\n"));
    assert!(sandbox.answer("history ann --list", "").contains("dice file      2  +$5.00"));
    sandbox.refuses("history ann 3", "has no sitting 3");
    sandbox.refuses("history bob", "no saved player is called `bob`");
    sandbox.refuses("history --no-save", "works on the saves");
}

#[test]
fn its_csv_is_a_dice_file() {
    let sandbox = after_two_sittings();
    let csv = sandbox.answer("history ann 1 --format csv", "");
    assert_eq!(csv, "roll,die_1,die_2,total\n1,3,1,4\n2,6,5,11\n");
    let trace =
        sandbox.with("night.csv", csv).run("simulate pass --trace --dice night.csv", "").out;
    assert!(trace.contains("roll 3-1") && trace.contains("roll 6-5"), "{trace}");
}

#[test]
fn rolls_of_your_own_dice_are_kept_and_marked() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::open(sandbox.path(), "table --own-dice");
    pty.send("\rAnn\r100\r \r13").wait_for("1+3 =  4").send("\r").wait_for("What did you");
    pty.send("31").wait_for("Cash $105.00");
    assert!(sandbox.answer("history", "").ends_with("# own dice\nroll 1-3\nroll 3-1\n"));
    sandbox.refuses("table --own-dice --seed 1", "no --seed or --dice");
}

#[test]
fn it_goes_with_its_player() {
    let sandbox = after_two_sittings();
    sandbox.answer("players remove ann --yes", "");
    assert_eq!(fs::read_dir(sandbox.path().join("players")).unwrap().count(), 0);
    sandbox.refuses("history", "no players are saved");
    Pty::open(sandbox.path(), "table").send("\rAnn\r100\r").wait_for("Cash $100.00");
    sandbox.refuses("history ann", "has no history yet; play at `craps table`");
}

#[test]
fn a_resumed_game_is_paid_for_and_checked_as_a_save_is() {
    let replay = |line: &str| Sandbox::new().run("replay -", &format!("bankroll 100\n{line}"));
    let won = replay(
        "Resume Point 4, pass $10, odds $20, come 6 $5, small $1, totals rolled 2 3 5 6\nroll 2-2",
    );
    assert!(won.out.ends_with("Cash $175.00, on table $5.00, change +$80.00\n"), "{}", won.out);
    assert!(replay("resume point 4, pass $1,000").out.contains("refused"));
    for (line, cause) in [
        ("resume point 2", "the point is 2"),
        ("resume point 7", "expected a point"),
        ("resume point 4, point 6", "`$` must follow"),
        ("resume odds $10", "impossible"),
        ("resume pass $10, pass $5", "listed twice"),
        ("resume point 4, new shooter", "right after a 7"),
        ("resume fire $1, points made 4", "progress on the side bets"),
        ("resume feild $5", "did you mean `field`?"),
        ("resume pass 10", "`$` must follow"),
    ] {
        let output = replay(line);
        assert_eq!((output.status, &*output.out), (2, ""), "{line}");
        assert!(output.err.contains("input:2:") && output.err.contains(cause), "{}", output.err);
    }
}
