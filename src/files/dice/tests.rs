use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::files::source::text_in;
use crate::testing::{rolls, seeded, word_salad};

fn log_in(text: &str) -> Result<DiceLog, String> {
    let text = text_in("f", text.into());
    text.and_then(|text| parse("f", &text)).map_err(|error| error.to_string())
}

/// The rolls as `3-4 2-6`, or as `7 8` if only totals are known, or else the error.
fn told(text: &str) -> String {
    let log = match log_in(text) {
        Ok(log) => log,
        Err(error) => return error,
    };
    let word = |roll: &Roll| match log.first_total {
        None => roll.to_string(),
        Some(_) => roll.total().to_string(),
    };
    log.rolls.iter().map(word).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn all_give(files: &[&str], wanted: &str) {
    let found = files.iter().map(|text| (text, told(text)));
    let wrong: Vec<_> = found.filter(|(_, found)| found != wanted).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[track_caller]
fn all_are_refused(cases: &[(&str, &str)]) {
    let found = cases.iter().map(|(text, start)| (text, start, told(text)));
    let wrong: Vec<_> = found.filter(|(_, start, found)| !found.starts_with(*start)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn dice_read_alike_as_typed_or_exported() {
    let files = [
        "3\t4\r2 – 6\r\u{1a}",
        "  3,4  # first\n\n２－６\n",
        "ROLL 3-4\nroll 2 6",
        "sep=;\nFriday night, table 3;;\n;;\nDie 1;Die 2;\n3;4;\n2;6;\n;;",
        "\"Roll\",\"Die 1\",\"Die 2\",\"Total\",\"Note\"\n1,3,4,7,\"a, b\"\n2,2,6,8,",
        "Roll\tDie 1\tDie 2\tTotal\n1\t3\t4\t7\n2\t2\t6\t8",
        ",red,white\n0,3,4\n1,2,6",
        "No,Dice\n1,3-4\n2,2-6",
        "My rolls\n3 4\n2-6",
        "3E+00,4\n2E+00,6",
        "Roll,Die 1,Die 2\n(no),(pips),(pips)\n1,3.00E+00,4\n2,2,6",
        "Roll #,Die 1,Die 2\n1,3,4\n2,2,6",
        "#;Die 1;Die 2\n1;3,0;4,0\n2;2,0;6,0",
        "2026-12-25\nDie 1\tDie 2\tShooter\n3\t4\tAl B\n2\t6\t",
        "\tDie 1\tDie 2\n0\t3\t4\n1\t2\t6",
        "Roll\tTotal\n3-4\t7\n2-6\t8",
        "Time,Red,Green\n10:01,3,4\n10:02,2,6",
        "Vegas, Friday, table 3\n3,4\n#\tnext\n⚁ ⚅",
        "Session 3\nA,B\n3,4\nA,B\n2,6",
    ];
    all_give(&files, "3-4 2-6");
}

#[test]
fn a_bad_dice_line_is_named_even_if_it_is_the_first() {
    let cases = [
        ("3-4\nbanana", "f:2: `banana` is not a roll"),
        ("3-x\n3-4", "f:1:"),
        ("Die 1,Die 2\nn/a,4\n3,4", "f:2: `n/a,4` lacks a number"),
        ("NaN,4\n3,4", "f:1:"),
        ("snake eyes\n3-4", "f:1:"),
        ("hard 8\n3-4", "f:2: `3-4` gives both dice"),
        ("Die 1,Die 2\n#N/A,2\n3,4", "f:2:"),
        ("Roll,Die 1,Die 2\n1,3,4\n2,5", "f:3: `2,5` has fewer cells"),
        ("Die 1,Die 2,Total\n3,4,8", "f:2: `3,4,8` has a total that is not the sum"),
        ("A,B,C\n1,3,4", "f:1: `A,B,C` leaves open which columns"),
        ("x-3\n3-4", "f:1:"),
        ("3x4\n3-4", "f:1:"),
        ("three four\n3-4", "f:1:"),
        ("roll 7\n3-4", "f:2: `3-4` gives both dice"),
        ("7-1\n3-4", "f:1: `7-1` is not a roll: each die shows 1 to 6"),
        ("4-Mar\n2-6", "f:1: `4-Mar` looks like a roll that a spreadsheet turned into a date"),
        ("# nothing", "f holds no rolls"),
        ("PK\u{3}\u{4}\0\0", "f is not a text file"),
        ("3-4\n\u{1b}[2J", "f:2: `\u{fffd}[2J`"),
    ];
    all_are_refused(&cases);
}

#[test]
fn lists_of_dice() {
    let files = [
        "2-4, 5-3, 1-6",
        "2,4 5,3 1,6",
        "2 4, 5 3; 1 6",
        "rolls = [(2, 4), (5, 3), (1, 6)]",
        "[[2,4],[5,3],[1,6]]",
        "[2, 4]\n[5, 3]\n[1, 6]",
        "1. 2-4\n2) 5 3\n3: 1,6",
        "#1 2-4\n#2 5-3\n#3 1-6",
        "Seat #1: 2-4\n#6-6\n5-3 #2 in a row\n1-6",
        "Roll 1: 2 + 4 = 6\nRoll 2: 5 + 3 = 8\nRoll 3: 1 + 6 = 7",
        "You rolled 2 and 4 (6)\nYou rolled 5 and 3 (8)\nYou rolled 1 and 6 (7)",
        "2026-03-04 19:10:02 Kim 2-4\n2026-03-04 19:11:00 Al B 5-3\n2026-03-04 19:11:40 Kim 1-6",
        "Kim: 2-4\n5-3 point 6, won $1,000\n1-6 7 out",
        "2-4 hot\n5-3\n1-6",
        "3/4 Kim: 2-4 5-3\n3/5 Lee: 1-6",
        "Friday\nShooter 1\n2-4\n5-3\n-----\nShooter 2\n1-6",
        "Kim\n2-4\n5-3\n\nLee\n1-6",
        "March 3-4\nMy 100 rolls\nTable 3, 4 players\n2-4\n5-3\n1-6",
        "Total rolls: 3\n2,4,6\n5,3,8\n1,6,7",
        "Log of 2 6-sided dice\n2-4\n5-3\n1-6",
        "Dice rolls\n2-4 5-3\n1-6",
        "2-4-6\n5-3-8\n1-6-7",
        "24\n53\n16",
        "2:4\n5:3\n1:6",
        "Rolled (2, 4) = 6\nRolled (5, 3) = 8\nRolled (1, 6) = 7",
        "Kim: 24,53\nLee: 16",
        "- 2-4\n- 5-3\n- 1-6",
    ];
    all_give(&files, "2-4 5-3 1-6");
    all_give(&["Total rolls: 2\n2,4,6\n5,3,8"], "2-4 5-3");
    all_give(&["2 4 5 3 1 6 2 2\n6 6 5 5"], "2-4 5-3 1-6 2-2 6-6 5-5");
}

#[test]
fn tables_of_dice() {
    let files = [
        "2,4,6\n5,3,8\n1,6,7",
        "1,2,4\n2,5,3\n3,1,6",
        "1 2 4 6\n2 5 3 8\n3 1 6 7",
        "2026-03-04,Kim,2,4\n2026-03-04,Kim,5,3\n2026-03-05,Lee,1,6",
        "Total rolls: 3\n2,4,6\n5,3,8\n1,6,7",
        "Shooter die A,Shooter die B,Bet\n2,4,5\n5,3,5\n1,6,5",
        "No,Red,Green # header\n1,2,4\n2,5,3\n3,1,6",
        "```csv\nDice,Note\n2-4,\n5-3,\n1-6,\n```",
        "Date,Dice\n3-4,2-4\n3-4,5-3\n3-5,1-6",
        "When,Shooter,Roll\n3/4,Kim,2/4\n3/4,Kim,5/3\n3/4,Kim,1/6",
        "| Die 1 | Die 2 |\n|---|---|\n| 2 | 4 |\n| 5 | 3 |\n| 1 | 6 |",
        "Roll #  Die 1  Die 2  Total\n1  2  4  6\n2  5  3  8\n3  1  6  7",
        "# roll,d1,d2\n1,2,4\n2,5,3\n3,1,6",
        "# dice, total\n2,4\n5,3\n1,6",
        "2.0e+00 4.0e+00\n5.0e+00 3.0e+00\n1.0e+00 6.0e+00",
        "rollId,dieOne,dieTwo,diceTotal,point\n1,2,4,6,\n2,5,3,8,6\n3,1,6,7,6",
        "Dice set,Left die,Right die\n3,2,4\n3,5,3\n3,1,6",
        "Wurf;Würfel 1;Würfel 2;Summe\n1;2;4;6\n2;5;3;8\n3;1;6;7",
        "Roll 1,Roll 2\n2,4\n5,3\n1,6",
        "Die 1 (1-6),Die 2 (1-6)\n2,4\n5,3\n1,6",
        "Roll,Dice,,Total\n1,2,4,6\n2,5,3,8\n3,1,6,7",
        "Shooter,Rolls\nKim,2-4 5-3\nLee,1-6",
        "Shooter,Roll 1,Roll 2,Roll 3\nKim,2-4,5-3,\nLee,1-6,,",
        "Dice,Odds,Total\n2-4,6-5,6\n5-3,6-5,8\n1-6,2-1,7",
        "Dice,Total\n24,6\n53,8\n16,7",
        "Casino,Bellagio\nTable,3\nDie 1,Die 2,Running total\n2,4,100\n5,3,110\n1,6,90",
        "Roll,Die 1,Die 2\n1,2,4\n# 2,6,6\n#2,6,6\n2,5,3 # hot, at last\n3,1,6",
        "Shooter,Die 1,Die 2\nKim,2,4\n#2 Lee,5,3\nKim,1,6",
        "Die 1,Die 2,Note\n2,4,\"called\n6,6,wrongly\"\n# a,b\n5,3,\n1,6,\"c\"",
        "Die 1,Die 2,Note\n2,4,\n,,new shooter\n5,3,\nSaturday,,\n1,6",
        "Roll,Die 1,Die 2,Total\n1,2,4,6\n2,5,3,8\n3,1,6,7\n4,,,0\n5,,,\nTotal,8,13,21",
        "Vegas\nA,B,Sum\n2,4,6\nVegas\nA,B,Sum\n5,3,8\n1,6,7",
        r#"[{"die1": 2, "die2": 4}, {"die2": 3, "die1": 5}, {"die1": 1, "die2": 6}]"#,
        "{\"dice\":[2,4],\"total\":6}\n{\"dice\":[5,3],\"total\":8}\n{\"dice\":[1,6],\"total\":7}",
        r#"{"casino": "x", "hands": [{"rolls": [[2, 4], [5, 3]]}, {"rolls": [[1, 6]]}]}"#,
        "[\n [\n 2,\n 4\n ],\n [5, 3],\n [1, 6]\n]",
    ];
    all_give(&files, "2-4 5-3 1-6");
}

#[test]
fn what_no_name_or_stated_shape_covers_is_refused_with_the_names_to_use() {
    let files = [
        "banana",
        "n,x\n1,2/4\n2,5/3",
        "visitid,shooterid\n1,2\n3,4",
        ",0,1\n0,2,4\n1,5,3\n2,1,6",
        "3/4,Kim,2-4\n3/4,Kim,5-3",
        "2,3,4\n2,5,5\n3,4,4",
        r#"[{"x": 3, "y": 4}]"#,
    ];
    for text in files {
        assert!(told(text).contains("`Die 1` and `Die 2`"), "{text}: {}", told(text));
    }
}

#[test]
fn a_refusal_names_the_column_that_was_taken() {
    let refusal = log_in("Roll,Outcome\n1,7\n2,8").unwrap_err();
    assert!(refusal.ends_with("(the rolls were taken from column Roll)"), "{refusal}");
}

#[test]
fn columns_of_ids_are_not_dice() {
    all_give(
        &["visitid,shooterid,turnid,value\n12,2,1,3\n12,2,4,6", "x,y,total\n1,2,3\n2,4,6"],
        "3 6",
    );
}

#[test]
fn only_a_straight_quote_is_a_quote_mark_in_a_table() {
    let files = [
        "Note,Die 1,Die 2\n\"a “b, c” d\",2,4\n好，好,5,3",
        "Note;Die 1;Die 2\n“open;2;4\nshut”；;5;3",
        "{\"note\":\"a “b”\",\"dice\":[2,4]}\n{\"dice\":\"5–3\"}",
    ];
    all_give(&files, "2-4 5-3");
    all_are_refused(&[
        ("Die 1,Die 2,Note\n2,4,\"open\n5,3,ok", "f:2: `2,4,\"open 5,3,ok` opens a quote"),
        ("Die 1,Die 2,Shooter\n2,4,\"\n5,3,\"\n1,6,Kim", "f:2:"),
    ]);
}

#[test]
fn a_spreadsheet_error_in_any_language_is_no_comment() {
    for error in ["#WERT!", "#N/A", "#NV", "#¡VALOR!", "#ЗНАЧ!", "#NOM?", "#DIV/0!", "#BRAK", "###"]
    {
        for row in [format!("{error},4"), format!("4,{error}")] {
            let told = told(&format!("Die 1,Die 2\n2,4\n{row}\n5,3"));
            assert!(told.starts_with(&format!("f:3: `{row}` has a spreadsheet's error")), "{told}");
        }
    }
    all_are_refused(&[("2-4\n#WERT!\n5-3", "f:2:"), ("Dice,Note\n2-4,\n#WERT!,", "f:3:")]);
}

#[test]
fn pairs_may_run_together() {
    all_give(&["112453", "11 2453", "11\n24\n53", "Shooter,Rolls\nKim,112453"], "1-1 2-4 5-3");
    all_are_refused(&[("24531", "f:1: `24531` is not a roll"), ("2453\n2473", "f:2:")]);
}

#[test]
fn events_that_are_not_rolls_are_skipped_and_counted() {
    let text = r#"{"type": "hop", "dice": [3, 3], "value": 5}
        {"type": "roll", "roll": 1, "dice": [2, 4]}
        {"note": "new shooter"}
        {"type": "dice_rolled", "data": {"d1": 5, "d2": 3}}"#;
    assert_eq!(told(text), "2-4 5-3");
    assert_eq!(log_in(text).unwrap().note.unwrap(), "f: 2 rolls; 2 events with no roll skipped");
    all_give(&[r#"[{"type": "come-out", "dice": [2, 4]}, {"type": "bet"}]"#], "2-4");
    all_are_refused(&[("{\"dice\": [2, 4]}\n{\"kind\": \"roll\"}", "f:2:")]);
}

#[test]
fn json_may_follow_comments_but_no_other_text() {
    let json = "{\"bet\":25}\n{\"dice\":[3,4]}\n";
    assert_eq!(log_in(&format!("# Tuesday\n\n{json}")).unwrap().rolls, rolls("3-4"));
    assert!(log_in(&format!("// Tuesday\n{json}")).unwrap_err().contains("is JSON"));
}

#[test]
fn dates_and_dice_sets_are_not_taken_for_the_rolls() {
    let files = ["Date,Result\n3/4,7\n3/4,7", "Set,Result\n3-3,7\n3-3,7", "x,Roll\n3/5,7\n3/5,7"];
    all_give(&files, "7 7");
}

#[test]
fn logs_of_totals() {
    let files = [
        "Total\n6\n8\n7\n11\n4\n7",
        "6, 8, 7, 11, 4, 7",
        "6 8 7\n11 4 7",
        "6-8-7\n11-4-7",
        "6,8,7,11\n4,7",
        "Kim: 6 8H 7 out\nLee: 11, hard 4, 7*",
        "Kim,6,8,7,11\nLee,4,7",
        "Hand 1, 6 8 7\nHand 2, 11 4 7",
        "6 8 7 (3 rolls)\n11 4 7, 3 rolls",
        "6,8,7 - 3 throws\n11,4,7 (0 points)",
        "Top 6 rolls\n6 8 7\n11 4 7",
        "6 8 7 - Kim\n11 4 7 - Lee",
        "Kim\n6\n8\n7\nLee\n11\n4\n7",
        "Kim 6,on\nKim 8,on\nKim 7,out\nLee 11,off\nLee 4,on\nLee 7,out",
        "Die 1,Die 2,Total\n,,6\n,,8\n,,7\n,,11\n,,4\n,,7",
        "Kim\n6 8 7\nLee\n11 4 7",
        "Monday\n[6,8,7,11]\nTable: 3\n[4,7]",
        "Shooter 1: 6 8 7\nShooter 2: 11 4 7",
        "Kim 6\nKim 8\nKim 7\nLee 11\nLee 4\nLee 7",
        "1,6\n2,8\n3,7\n4,11\n5,4\n6,7",
        "Roll,Result\n1,6\n2,8\n3,7\n4,11\n5,4\n6,7",
        "Shooter,Point,Roll\n1,,6\n1,6,8\n1,6,7\n2,,11\n2,,4\n2,4,7",
        "Dice totals\n6 8 7\n11 4 7",
        "Shooter,Rolls\nKim,\"6,8,7\"\nLee,11 4 7",
        "Hand,Roll 1,Roll 2,Roll 3\n1,6,8,7\n2,11,4,7",
        r#"{"rolls": [6, 8, 7, 11, 4, 7]}"#,
    ];
    all_give(&files, "6 8 7 11 4 7");
    all_give(&["Roll,Total\n1,4\n2,6"], "4 6");
}

#[test]
fn a_line_that_may_hold_a_roll_is_never_skipped() {
    let cases = [
        ("3,4\n2,6\n3,7", "f:3: `3,7` is not a roll: each die shows 1 to 6"),
        ("Red,Green\n3,4\n3,7\n2,2", "f:3: `3,7` is not a roll: each die"),
        ("\"die1\" \"die2\"\n\"1\" 2 4", "f:2: `\"1\" 2 4` has more cells"),
        ("Shooter,Dice\nKim,2,4", "f:2: `Kim,2,4` has more cells"),
        ("Die 1,Die 2\n2,4\n1-6", "f:3: `1-6` has fewer cells"),
        ("3-4\n7\n2-6", "f:2: `7` is only a total"),
        ("Kim: 3-7\n2-6", "f:1: `Kim: 3-7` is not a roll: each die"),
        ("Kim,2-4,on\n2-6\n3-4", "f:1: `Kim,2-4,on` may be a title or a roll"),
        ("3-4\n2-6 pays 2-1", "f:2: `2-6 pays 2-1` has words"),
        ("3-4\n2-6 5", "f:2: `2-6 5` has a total that is not"),
        ("3+4=7\n2+6=9", "f:2: `2+6=9` has a total that is not the sum"),
        ("3-4\n3/4/2026\n2-6", "f:2: `3/4/2026` looks like a roll that a spreadsheet"),
        ("3-4\nShooter threw snake eyes\n2-6", "f:2:"),
        ("3 4 2 6 5 5", "f:1: `3 4 2 6 5 5` may be totals or dice"),
        ("3\n4\n1\n6", "f:3: `1` is not a roll"),
        ("6 8 7\n9 13 7\n5 9 7", "f:2: `9 13 7` is not a roll: a total is 2 to 12"),
        ("24\n53\n8", "f:3: `8` is not a roll: packed dice"),
        ("Kim,Lee,Al\n6,9,5\n8,7,7", "f:1: `Kim,Lee,Al` leaves open"),
        ("Dice,Note\n3/4/2026,\n5/2/2026,", "f:2: `3/4/2026,` looks like a roll"),
        ("Total\n7\nbanana\n8", "f:3:"),
        ("Date,Shooter,Roll\n3/4,Kim,\n3/4,Kim,8", "f:2: `3/4,Kim,` has no dice"),
        (r#"[{"d1": null, "d2": 4}, {"d1": 5, "d2": 3}]"#, "f:1:"),
        ("Kim,5-x\nKim,5-2\nKim,5-6", "f:1:"),
        ("Kim 2 7\nKim 4 3\nKim 4 4", "f:1:"),
        ("Top 10 list\n6\n8", "f:1:"),
        ("6\nPoint is 6\n8\n7", "f:2:"),
        ("Shooter,Dice\nKim,4-Mar\nKim,2-Jun", "f:2: `Kim,4-Mar` looks like a roll that"),
        ("Shooter,Dice\nKim,snake eyes\nKim,3-4", "f:2:"),
        ("Roll,Die 1,Die 2\n1,3,4\n2,,\n3,2,6", "f:3: `2,,` has no dice"),
        ("Die 1,Die 2,Total\n3,4,7\n,,8", "f:3: `,,8` is only a total"),
        ("Name,Die 1,Die 2\nKim,3,4\nSeat,1,2,6", "f:3: `Seat,1,2,6` has more cells"),
        ("Die 1,Die 2,Note\n3,4,\"a\nb\"\n\n2,9,", "f:5: `2,9,` is not a roll"),
        ("Die 1,Die 2,Die 3\n1,2,3", "f:1: `Die 1,Die 2,Die 3` leaves open"),
        ("Bet,Win,Point\n10,5,6\n5,10,8", "f:1: `Bet,Win,Point` leaves open"),
        ("Total,Count\n2,1\n3,2\n4,3\n5,4\n6,5\n7,6\n8,5\n9,4\n10,3\n11,2\n12,1", "f:1:"),
        (r#"[{"dice": [3, 4]}, {"dice": [2, 9]}]"#, "f:1: `{\"dice\": [2, 9]}` is not"),
        ("{\"dice\": [3, 4]}\n{\"dice\": [2,", "f:2: `{\"dice\": [2,` is broken JSON"),
    ];
    all_are_refused(&cases);
}

#[test]
fn the_note_says_what_was_taken_unless_it_was_plain() {
    let cases = [
        ("# Friday\n3-4\n\nroll 2 6 # hot", None),
        ("Vegas\nShooter,Dice\nKim,3-4", Some("1 roll from column Dice; 1 title line skipped")),
        ("3,4,7\n2,6,8", Some("2 rolls from columns 1 and 2")),
        (
            "34\nTuesday\n26",
            Some("2 rolls, each two digits read as the two dice; 1 line with no roll skipped"),
        ),
        (
            "Bellagio from 2-3\n2-6\n3-4",
            Some(
                "2 rolls; 1 title line skipped, taking `Bellagio from 2-3` for a title and not a roll",
            ),
        ),
        (
            "Point set 3-3\n2-6\n3-4",
            Some(
                "2 rolls; 1 title line skipped, taking `Point set 3-3` for a title and not a roll",
            ),
        ),
        ("6 8 7", Some("3 rolls from lines that hold several, read as totals alone")),
    ];
    for (text, note) in cases {
        assert_eq!(log_in(text).unwrap().note, note.map(|note| format!("f: {note}")));
    }
}

#[test]
fn totals_stand_in_for_no_hardway_and_are_refused_where_faces_matter() {
    let log = log_in("Total\n4\n6\n8\n10").unwrap();
    assert_eq!(log.rolls, rolls("1-3 1-5 2-6 4-6"));
    let refusal = log.require_faces("it shows dice").unwrap_err();
    assert_eq!(refusal.to_string(), "f:2: `4` is only a total, but it shows dice");
}

/// A header, and a row in which `N` is its number, `A` and `B` the dice and `T` their total.
const LAYOUTS: [(&str, &str); 10] = [
    ("", "A-B"),
    ("", "A,B,T"),
    ("", "N\tA\tB"),
    ("", "N. kim A+B=T"),
    ("", "AB"),
    ("red,white\n", "A,B"),
    ("roll,d1,d2,total\n", "N,A,B,T"),
    ("date;shooter;result\n", "3/4;seat #1;A-B"),
    ("throw,dice,point\n", "#N,\"(A, B)\",6"),
    ("n die 1 die 2\n", "N A B"),
];

const WORDS: [&str; 16] = [
    "die 1",
    "Die 2",
    "total",
    "roll",
    "Dice",
    "shooter",
    "mar",
    "{\"dice\":",
    "}",
    "[",
    "]",
    ";",
    "#",
    "\n",
    "\n",
    "\t",
];

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_rolls_come_back_from_any_layout(
        faces in prop::collection::vec((1..=6_u8, 1..=6_u8), 8..20),
        (header, row) in select(&LAYOUTS[..]),
    ) {
        let mut text = header.to_owned();
        let mut wanted = Vec::new();
        for (number, (first, second)) in (1..).zip(faces) {
            let mut line = format!("{row}\n");
            for (mark, value) in [("N", number), ("A", first), ("B", second), ("T", first + second)] {
                line = line.replace(mark, &value.to_string());
            }
            text += &line;
            wanted.push(format!("{first}-{second}"));
        }
        prop_assert_eq!(told(&text), wanted.join(" "), "{}", text);
    }

    #[test]
    fn any_text_is_read_or_refused_in_one_clean_line(text in word_salad(&WORDS, 24)) {
        if let Err(error) = log_in(&text) {
            prop_assert!(error.starts_with('f') && !error.contains(char::is_control), "{error}");
        }
    }
}
