//! Finding and saving the player's own strategies.

use std::fs;

use crate::strategy::{BUILT_IN, Library, SaveError, find};

#[test]
fn a_saved_strategy_is_listed_found_and_never_lost() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::under(home.path());
    let text = |name| find(Some(&library), name)?.text();
    assert_eq!(library.entries(), []);
    let saved = library.create(" Ann's Way ", "# First\npass 5").unwrap();
    assert_eq!(saved.name, "anns-way");
    assert!(matches!(library.create("ANNS WAY.craps", ""), Err(SaveError::Exists(_))));
    assert_eq!(text("Ann's way").unwrap(), "# First\npass 5");
    assert!(matches!(saved.overwrite("", Some("# Older")), Err(SaveError::Changed)));
    saved.overwrite("# Second\npass 5", Some("# First\npass 5")).unwrap();

    fs::write(
        home.path().join("strategies").join("By Hand.CRAPS"),
        "\u{feff}\r\n## Mine\r\npass 5",
    )
    .unwrap();
    fs::write(home.path().join("strategies").join("notes.txt"), "").unwrap();
    assert!(matches!(library.create("by-hand", ""), Err(SaveError::Exists(_))));
    let listed: Vec<_> =
        library.entries().iter().map(|own| (own.name.clone(), own.description())).collect();
    assert_eq!(listed, [("anns-way".into(), "Second".into()), ("By Hand".into(), "Mine".into())]);
    assert!(text("ann-way").unwrap_err().to_string().contains("did you mean `anns-way`?"));
    assert_eq!(fs::read_dir(home.path().join("strategies")).unwrap().count(), 3);
}

#[test]
fn a_stored_strategy_with_a_built_ins_name_is_reached_by_its_ending() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::under(home.path());
    let source = |name: &str| find(Some(&library), name)?.source();
    let folder = home.path().join("strategies");
    fs::create_dir(&folder).unwrap();
    for &(name, text) in BUILT_IN {
        let file_name = format!("{name}.craps");
        fs::write(folder.join(&file_name), "field 5").unwrap();
        let error = source(name).err().unwrap().to_string();
        assert!(error.contains(&format!("`built-in:{name}`")) && error.contains(&file_name));
        assert_eq!(source(&format!("built-in:{name}")).unwrap().text(), text);
        assert_eq!(source(&file_name).unwrap().text(), "field 5");
        assert!(library.entries().iter().any(|own| own.name == file_name));
    }
}

#[test]
fn a_name_that_is_unsafe_or_taken_is_refused() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::under(home.path());
    for name in [
        "",
        "../up",
        "a/b",
        "a\\b",
        "-x",
        ".hidden",
        "NUL",
        "com1",
        "Iron Cross",
        "a\u{1b}b",
        &"x".repeat(41),
    ] {
        let saved = library.create(name, "pass 5");
        assert!(matches!(saved, Err(SaveError::BadName(_))), "{name}");
    }
    assert!(!home.path().join("strategies").exists());
}
