//! Editing, saving, and never losing an edit.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::*;
use crate::strategy::Library;
use crate::terminal::Burst;

const CTRL_O: &str = "\u{f}";

fn with_home(names: &[&str]) -> (Session, TempDir) {
    let home = TempDir::new().unwrap();
    let mut session = in_lab(names);
    session.ui.services.lab.library = Some(Library::under(home.path()));
    (session, home)
}

fn path_of(home: &TempDir, name: &str) -> PathBuf {
    home.path().join(format!("strategies/{name}.craps"))
}

fn saved(home: &TempDir, name: &str) -> String {
    fs::read_to_string(path_of(home, name)).unwrap()
}

/// The player's own strategy `mine` is open in the editor.
fn editing(text: &str) -> (Session, TempDir) {
    let (mut session, home) = with_home(&["pass"]);
    Library::under(home.path()).create("mine", text).unwrap();
    session.keys("qasmine\re");
    (session, home)
}

fn text(session: &Session) -> &str {
    &session.ui.app.lab.comparison.source().unwrap().text
}

#[test]
fn a_mistake_is_marked_where_it_is_and_the_charts_follow_its_fix() {
    let mut session = in_lab(&["pass"]);
    session.keys("e").keys("keep feild 1u").wait(250).settled().snapshot("lab_editor");
    assert!((4.1..4.3).contains(&session.figures()[0].cost_per_hour().unwrap()));
    session.shows("Line 3, column 6").look(Colours::None, false);
    assert!(session.has_style("feild 1u", Modifier::REVERSED));
    assert!(!session.has_style("keep feild", Modifier::REVERSED));
    session.click("ild 1u").keys("\u{7f}→e").wait(250).settled().shows("No mistakes");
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
fn a_draft_is_named_once_and_then_saved_without_a_question() {
    let (mut session, home) = with_home(&["pass"]);
    session.keys("ekeep field 5").keys(CTRL_S).keys("pass\r").shows("is a built-in strategy");
    session.keys("../mine\r").shows("A name has letters");
    session.keys("My Own\r").shows("`craps simulate my-own` finds it too");
    assert_eq!(saved(&home, "my-own"), "# Based on pass.\nkeep pass 1u\nkeep field 5\n");
    session.keys("0").keys(CTRL_S).shows("Saved");
    assert!(saved(&home, "my-own").ends_with("keep field 50\n"));
    assert!(session.keys(CTRL_C).ui.app.is_exiting);
}

#[test]
fn another_file_is_replaced_only_by_its_button() {
    let (mut session, home) = editing("yo 1\n");
    fs::write(path_of(&home, "other"), "yo 2\n").unwrap();
    session.keys(CTRL_O).keys("other\r").shows("Replace it?").keys("yes \r").lacks("Replace it?");
    assert_eq!(saved(&home, "other"), "yo 2\n");
    session.keys(CTRL_O).keys("other\r→\r");
    assert_eq!(saved(&home, "other"), "yo 1\n");
    assert_eq!(session.compared(), ["other"]);
}

#[test]
fn a_file_that_changed_on_disk_is_named_so_and_both_texts_are_kept() {
    let (mut session, home) = editing("yo 1\n");
    session.keys("# inside");
    fs::write(path_of(&home, "mine"), "yo 2\n").unwrap();
    // Neither a new visit nor typing the file's own name gets past the check.
    session.keys(CTRL_T).keys(ESC).keys("a").keys(CTRL_S).shows("changed on disk");
    session.keys("mine\r").shows("changed on disk").keys(ESC).keys(CTRL_S).keys("\r");
    assert_eq!(saved(&home, "mine"), "yo 2\n");
    assert_eq!(saved(&home, "mine-2"), "yo 1\n# inside\n");
    assert_eq!(text(session.keys(ESC).keys("smine\r")), "yo 2\n");
}

#[test]
fn an_editor_left_open_with_no_edit_follows_its_file() {
    let (mut session, home) = editing("yo 1\n");
    fs::write(path_of(&home, "mine"), "yo 2\n").unwrap();
    session.keys(CTRL_T).keys(ESC).keys("a# more").keys(CTRL_S);
    assert_eq!(saved(&home, "mine"), "yo 2\n# more\n");
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_a_read_only_file_is_left_alone() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let (mut session, home) = editing("yo 1\n");
    let (link, real) = (path_of(&home, "mine"), home.path().join("real"));
    fs::rename(&link, &real).unwrap();
    symlink(&real, &link).unwrap();
    session.keys("# a").keys(CTRL_S);
    assert!(link.is_symlink());
    fs::set_permissions(&real, fs::Permissions::from_mode(0o444)).unwrap();
    session.keys("b").keys(CTRL_S).shows("read-only").keys("\r");
    assert_eq!(fs::read_to_string(real).unwrap(), "yo 1\n# a\n");
    assert_eq!(saved(&home, "mine-2"), "yo 1\n# ab\n");
}

#[test]
fn a_file_is_saved_as_it_was_typed() {
    let typed = "# Ann’s “best” — 2× odds\n\tyo 1\n";
    let (mut session, home) = editing(typed);
    session.shows("No mistakes").keys("# ‘new’").keys(CTRL_S);
    assert_eq!(saved(&home, "mine"), format!("{typed}# ‘new’\n"));
}

#[test]
fn a_stored_strategy_that_is_now_refused_opens_with_its_error_and_cure() {
    let text = "counter stake = 1u\nkeep pass stake units\n";
    let (mut session, _home) = editing(text);
    let error = crate::strategy::Strategy::from_text("mine", text).unwrap_err();
    let screen = session.shows("Line 2, column").screen();
    assert!(error.message.split(' ').all(|word| screen.contains(word)), "{screen}");
    let LabView::Editor(editor) = &session.ui.app.lab.view else { panic!("no editor") };
    assert_eq!(editor.cursor(), (1, error.span.column - 1));
}

#[test]
fn the_text_is_checked_only_once_typing_pauses() {
    let (mut session, _home) = editing("yo 1\n");
    for key in ["k", "e", "e"] {
        session.keys(key).wait(249).shows("No mistakes");
    }
    session.wait(1).shows("Line 2, column");
}

#[test]
fn text_that_arrives_together_is_one_edit() {
    let (mut session, _home) = editing("yo 1\n");
    let lines = "keep field 5\r".repeat(3000);
    let mut burst = Burst::new(lines.chars().map(|key| Event::Key(key_event(key))).collect());
    session.send(burst.next(session.ui.focus()).unwrap());
    assert_eq!(text(&session).lines().count(), 3001);
    assert_eq!(text(session.keys(CTRL_U)), "yo 1\n");
}

#[test]
fn an_edit_that_is_not_given_up_is_rescued() {
    for (width, keys) in [(79, CTRL_C.to_owned()), (80, CTRL_C.repeat(2))] {
        let (mut session, home) = editing("yo 1\n");
        assert!(session.keys("# kept").resize(width, 24).keys(&keys).ui.app.is_exiting);
        let told = session.ui.rescue_edits();
        assert!(told[0].ends_with(path_of(&home, "rescued-1").to_str().unwrap()), "{told:?}");
        assert_eq!(saved(&home, "rescued-1"), "yo 1\n# kept\n");
    }
}

#[test]
fn a_failed_save_keeps_the_edit() {
    let (mut session, home) = with_home(&["pass"]);
    fs::write(home.path().join("strategies"), "in the way").unwrap();
    session.keys("e# mine").keys(CTRL_S).keys("\r").shows("can't be saved").keys(ESC);
    session.keys(CTRL_C).shows("are not saved");
}

#[test]
fn an_edit_outlives_every_way_out_but_a_chosen_button() {
    let mut session = in_lab(&["pass"]);
    session.keys("e# mine").keys(CTRL_T).lacks("my-pass").keys(ESC).keys("a").shows("# mine");
    session.keys(ESC).keys("sfield\r").keys(ESC).keys(CTRL_C);
    session.settled().shows("Your edits to `my-pass` are not saved").reads_in_ascii();
    assert!(!session.keys("yes \r").ui.app.is_exiting);
    session.keys("smy-pass\r").keys("down any\r").shows("my-pass*");
    assert_eq!(text(session.keys("d→\r")), "# Based on pass.\nkeep pass 1u\n");
    assert!(session.keys("e#").keys(CTRL_C).click("Discard and exit").ui.app.is_exiting);
    assert_eq!(session.ui.rescue_edits(), [""; 0]);
}

#[test]
fn the_question_at_exit_saves_an_edit_that_is_out_of_sight() {
    let (mut session, home) = editing("yo 1\n");
    session.keys("# kept").keys(ESC).keys("sfield\r").keys(CTRL_C).keys("→\r");
    assert_eq!(saved(&home, "mine"), "yo 1\n# kept\n");
}

#[test]
fn the_players_own_files_are_listed_and_read_afresh_on_each_visit() {
    let (mut session, home) = with_home(&["pass"]);
    let folder = home.path().join("strategies");
    fs::create_dir(&folder).unwrap();
    let write = |name: &str, text: &str| fs::write(folder.join(name), text).unwrap();
    write("yo.craps", "# Eleven, every roll.\nyo 1\n");
    write("pass.craps", "# Not the built-in.\nkeep pass 7\n");
    session.keys("qas").shows("(yours) Eleven, every roll.").shows("pass.craps");
    session.keys("yo\r");
    write("yo.craps", "yo 2\n");
    assert_eq!(text(session.keys("qa")), "yo 2\n");
    fs::remove_file(folder.join("yo.craps")).unwrap();
    assert_eq!(text(session.keys("qa")), "yo 2\n");
}

#[test]
fn the_help_covers_the_language_and_its_examples_are_a_strategy() {
    let examples = include_str!("../../../../assets/help/examples.craps");
    let strategy = StrategyText::new("examples", examples, Origin::Draft);
    strategy.parse(&Scenario::usual(Rules::default())).unwrap();
    let mut session = in_lab(&["pass"]);
    session.keys("?").shows("all the figures").keys(ESC);
    session.keys("e").key(KeyCode::F(1)).resize(120, 70);
    for words in ["list row", "else if", "for each", "min(a, b)", "max(a, b)", "counter level"] {
        session.shows(words);
    }
}
