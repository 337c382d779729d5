//! Editing, saving, and never losing an edit.

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::strategy::Library;

fn with_home(names: &[&str]) -> (Session, TempDir) {
    let home = TempDir::new().unwrap();
    let mut session = in_lab(names);
    session.ui.services.lab.library = Some(Library::under(home.path()));
    (session, home)
}

fn saved(home: &TempDir, name: &str) -> String {
    fs::read_to_string(home.path().join(format!("strategies/{name}.craps"))).unwrap()
}

fn text(session: &Session) -> &str {
    &session.ui.app.lab.source().unwrap().text
}

#[test]
fn a_mistake_is_marked_where_it_is_and_the_charts_follow_its_mending() {
    let mut session = in_lab(&["pass"]);
    session.keys("e").keys("keep feild 1u").settled().snapshot("lab_editor");
    session.shows("Line 3, column 6").shows("pass costs $4.19").look(Colours::None, false);
    assert!(session.has_style("feild 1u", Modifier::REVERSED));
    assert!(!session.has_style("keep feild", Modifier::REVERSED));
    session.click("ild 1u").keys("\u{7f}→e").settled().shows("No mistakes");
    // The field's $27.78 and the line's $4.19, less the bets that $150 can't always make.
    assert!((27.78..31.97).contains(&session.figures()[0].cost_per_hour().unwrap()));
}

#[test]
fn letters_are_text_and_edits_can_be_undone() {
    let mut session = in_lab(&["pass"]);
    session.keys("e# q? 李\r").paste("keep\tfield 5\r\n\u{1b}[31m");
    assert!(text(&session).ends_with("# q? 李\nkeep    field 5\n[31m\n"), "{}", text(&session));
    assert!(text(session.keys(CTRL_U)).ends_with("# q? 李\n"));
    session.paste(&"#".repeat(1 << 20)).shows("limited to a megabyte");
}

#[test]
fn an_untouched_copy_gives_way_to_its_built_in() {
    let mut session = in_lab(&["pass"]);
    assert_eq!(session.keys("e").compared(), ["my-pass"]);
    assert_eq!(session.keys("↑↑→").keys(ESC).compared(), ["pass"]);
    assert!(session.keys(CTRL_C).ui.app.is_exiting);
}

#[test]
fn a_file_is_replaced_only_after_a_yes() {
    let (mut session, home) = with_home(&["pass"]);
    session.keys("ekeep field 5").keys(CTRL_S).keys("pass\r").shows("is a built-in strategy");
    session.keys("../mine\r").shows("A name has letters");
    session.keys("My Own\r").shows("`craps simulate my-own` finds it too");
    let first = saved(&home, "my-own");
    assert_eq!(first, "# Based on pass.\nkeep pass 1u\nkeep field 5\n");

    session.keys("0").keys(CTRL_S).keys("\r").shows("Replace it?").keys("\r\r").keys(ESC);
    assert_eq!(saved(&home, "my-own"), first);
    session.keys("\ry").lacks("Replace it?");
    assert!(saved(&home, "my-own").ends_with("keep field 50\n"));
    assert!(session.keys(CTRL_C).ui.app.is_exiting);
}

#[test]
fn a_failed_save_keeps_the_edit() {
    let (mut session, home) = with_home(&["pass"]);
    fs::write(home.path().join("strategies"), "in the way").unwrap();
    session.keys("e# mine").keys(CTRL_S).keys("\r").shows("can't be saved").keys(ESC);
    session.keys(CTRL_C).shows("are not saved");
}

#[test]
fn an_edit_outlives_every_way_out_but_a_yes() {
    let mut session = in_lab(&["pass"]);
    session.keys("e# mine").keys(CTRL_T).lacks("my-pass").keys(ESC).keys("a").shows("# mine");
    session.keys(ESC).keys("sfield\r").keys(ESC).keys(CTRL_C);
    session.settled().shows("Your edits to `my-pass` are not saved").reads_in_ascii();
    assert!(!session.keys("\r").keys(ESC).ui.app.is_exiting);
    session.keys("smy-pass\r").shows("my-pass*").keys("d").keys(ESC).shows("my-pass*");
    assert_eq!(text(session.keys("dy")), "# Based on pass.\nkeep pass 1u\n");
    assert!(session.keys("e#").keys(CTRL_C).keys(CTRL_C).ui.app.is_exiting);
}

#[test]
fn the_players_own_files_are_listed_and_read_afresh_on_each_visit() {
    let (mut session, home) = with_home(&["pass"]);
    let library = Library::under(home.path());
    fs::create_dir(library.folder()).unwrap();
    let write = |name: &str, text: &str| fs::write(library.folder().join(name), text).unwrap();
    write("yo.craps", "# Eleven, every roll.\nyo 1\n");
    write("pass.craps", "# Not the built-in.\nkeep pass 7\n");
    session.keys("qas").shows("(yours) Eleven, every roll.").shows("pass.craps");
    session.keys("yo\r");
    write("yo.craps", "yo 2\n");
    assert_eq!(text(session.keys("qa")), "yo 2\n");
    fs::remove_file(library.folder().join("yo.craps")).unwrap();
    assert_eq!(text(session.keys("qa")), "yo 2\n");
}

#[test]
fn the_examples_in_the_help_are_a_strategy() {
    let examples = include_str!("../../../../assets/help/examples.craps");
    StrategyText::draft("examples", examples).read(&Scenario::usual(Rules::default())).unwrap();
    let mut session = in_lab(&["pass"]);
    session.keys("?").shows("all the figures").keys(ESC);
    session
        .keys("e")
        .key(KeyCode::F(1))
        .shows("Writing a strategy")
        .shows("keep field level units");
}
