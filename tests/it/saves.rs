//! Saved players, across real processes.

use std::fs;
use std::time::Duration;

use craps::engine::{Bet, Generator, Money, Point, Rules, Table};
use serde_json::Value;

use crate::pipes::{Sandbox, project_file};
use crate::pty::Pty;

/// The names that version 1 gave these files.
const ANN: &str = "players/ann-49915e0d7d4b402e.json";
const ZOE: &str = "players/zoe-4cabdb66b968b79c.json";

fn with_version_1_saves() -> Sandbox {
    let fixture = |name| fs::read(project_file("tests/saves/v1").join(name)).unwrap();
    Sandbox::new().with(ANN, fixture("mid-point.json")).with(ZOE, fixture("crowded-table.json"))
}

#[test]
fn a_version_1_save_opens_mid_point() {
    let sandbox = with_version_1_saves().with_dice("3-3");
    let mut pty = Pty::open(sandbox.path(), "table --dice dice");
    pty.send("\rann\r\r").wait_for("Roll a 6 before a 7").wait_for("Game 4 · $10.00");
    pty.send("\r").wait_for("You won $10.00").wait_for("Balance   $120.00");
}

#[test]
fn a_version_1_save_opens_at_a_crowded_table_under_its_own_rules() {
    let sandbox = with_version_1_saves().with_dice("4-4");
    let mut pty = Pty::open(sandbox.path(), "--dice dice --rules reno");
    pty.send("\rZOE\u{308}\r\r")
        .wait_for("Cash $1,772.50  On table $227.50")
        .wait_for("tight rules")
        .wait_for("Fi 1/6  $1");
    // Place 8 and big 8 win $19, the field, hop and horn lose $12.50, and the hard 8 is off.
    pty.send("\r").wait_for("Profit +$6.50");
}

#[test]
fn the_card_is_for_the_table_of_the_last_player_unless_a_flag_names_another() {
    let crowded = fs::read(project_file("tests/saves/v1/crowded-table.json")).unwrap();
    let sandbox = Sandbox::new().with(ZOE, crowded);
    assert!(sandbox.answer("card", "").starts_with("CRAPS: the tight table"));
    assert!(sandbox.answer("card --rules reno", "").starts_with("CRAPS: the reno table"));
}

/// Each state that a player passes through who bets the field and rolls, again and again.
fn states(seed: u64, turns: usize) -> Vec<(i128, i128, Option<u8>, usize)> {
    let mut table = Table::new(Rules::default(), Money::dollars(10_000));
    let mut dice = Generator::new(seed);
    let state = |table: &Table, rolls| {
        (table.cash().cents(), table.on_table().cents(), table.point().map(Point::total), rolls)
    };
    let mut states = vec![state(&table, 0)];
    for turn in 0..turns {
        table.bet(Bet::Field, Money::dollars(5)).unwrap();
        states.push(state(&table, turn));
        table.roll(dice.roll());
        states.push(state(&table, turn + 1));
    }
    states
}

#[test]
fn a_killed_game_is_found_just_before_or_after_an_action() {
    const TURNS: usize = 400;
    let mut moments = Generator::new(4);
    for seed in 0..12 {
        let sandbox = Sandbox::new();
        let mut pty = Pty::open(sandbox.path(), &format!("table --no-animation --seed {seed}"));
        let seen = usize::from(moments.roll().total());
        let expected = states(seed, TURNS);
        let shown = format!("Cash {}  On table $0.00", Money::from_cents(expected[2 * seen].0));
        pty.send("\rAnn\r10000\rf")
            .send(&" \r".repeat(seen))
            .send(":")
            .wait_for("Such as")
            .wait_for(&shown);
        pty.send("\r").send(&" \r".repeat(TURNS - seen));
        std::thread::sleep(Duration::from_micros(u64::from(moments.roll().total()).pow(2) * 200));
        drop(pty);

        let save: Value =
            serde_json::from_slice(&fs::read(sandbox.path().join(ANN)).unwrap()).unwrap();
        let sum = |list: &Value, of: fn(&Value) -> &Value| {
            list.as_array().unwrap().iter().map(|item| of(item).as_u64().unwrap()).sum::<u64>()
        };
        let staked = sum(&save["bets"], |bet| &bet["cents"]);
        let rolls = sum(&save["sitting"]["totals"], |count| count);
        let point = save["point"].as_u64().map(|point| point as u8);
        let found =
            (save["cash_cents"].as_i64().unwrap().into(), staked.into(), point, rolls as usize);
        assert!(expected[2 * seen..].contains(&found), "seed {seed}: {found:?}");
        let end = crate::history::replayed(&sandbox);
        assert_eq!((&end["cash_cents"], &end["point"]), (&save["cash_cents"], &save["point"]));
        assert_eq!(end["table_cents"], staked);
        assert_eq!(sandbox.answer("history", "").matches("\nroll ").count() as u64, rolls);
        assert_eq!(sandbox.json("players")[0]["balance_cents"], (found.0 + found.1) as i64);
    }
}

#[test]
fn one_name_plays_at_one_terminal_and_the_lock_dies_with_it() {
    let sandbox = Sandbox::new();
    let mut first = Pty::open(sandbox.path(), "");
    let mut second = Pty::open(sandbox.path(), "");
    first.send("\rAnn\r100\r").wait_for("Balance   $100.00");
    second.send("\rANN\r\r").wait_for("already signed in");
    sandbox.refuses("players remove ann --yes", "already signed in");
    drop(first);
    second.send("\r\r").wait_for("Balance   $100.00");
}

#[test]
fn an_unwritable_folder_warns_and_play_goes_on() {
    let sandbox = Sandbox::new().with("players", "a file, not a folder").with_dice("3-4 5-6");
    let mut pty = Pty::open(sandbox.path(), "--dice dice");
    pty.send("\rAnn\r100\r10\r").wait_for("You won").wait_for("not saved");
    fs::remove_file(sandbox.path().join("players")).unwrap();
    pty.send("\r\r")
        .wait_for("$120.00")
        .wait_until("no warning", |screen| !screen.contents().contains("not saved"));
    assert_eq!(sandbox.json("players")[0]["balance"], 120.0);
}

#[test]
fn players_are_listed_past_a_bad_file_and_removed_only_on_a_yes() {
    let sandbox = with_version_1_saves();
    assert!(sandbox.answer("players remove ANN", "\n").ends_with("Kept Ann.\n"));
    assert!(sandbox.answer("players remove ANN", "").ends_with("Kept Ann.\n"));
    assert!(sandbox.answer("players remove ANN", "y\n").ends_with("Removed Ann.\n"));
    sandbox.refuses("players remove Ann --yes", "no saved player is called `Ann`");
    let listing = sandbox.with(ANN, "[").run("players", "");
    assert!(
        listing.out.contains("Zoë   $2,000.00      3") && listing.err.contains("is damaged"),
        "{}",
        listing.out
    );
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let sandbox = Sandbox::new();
    Pty::open(sandbox.path(), "").send("\r=A1,\"x\"\r100\r").wait_for("Balance   $100.00");
    assert!(
        sandbox.answer("players --format csv", "").contains("\n\"'=A1,\"\"x\"\"\",100.0,10000,0,")
    );
    assert_eq!(sandbox.json("players")[0]["name"], "=A1,\"x\"");
}
