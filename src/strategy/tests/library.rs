//! Finding and saving the player's own strategies.

use std::fs;

use crate::strategy::{BUILT_IN, Library, Overwrite, SaveError, library};

#[test]
fn a_saved_strategy_is_listed_found_and_never_lost() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::under(home.path());
    let text =
        |name| library::source_in(Some(&library), name).map(|source| source.text().to_owned());
    assert_eq!(library.entries(), []);
    assert_eq!(
        library.save(" Ann's Way ", "# First\npass 5", Overwrite::Never).unwrap(),
        "anns-way"
    );
    assert!(matches!(library.save("ANNS WAY", "", Overwrite::Never), Err(SaveError::Exists(_))));
    assert_eq!(text("Ann's way").unwrap(), "# First\npass 5");
    library.save("anns-way.craps", "# Second\npass 5", Overwrite::Allowed).unwrap();

    fs::write(
        home.path().join("strategies").join("By Hand.CRAPS"),
        "\u{feff}\r\n## Mine\r\npass 5",
    )
    .unwrap();
    fs::write(home.path().join("strategies").join("notes.txt"), "").unwrap();
    assert!(matches!(library.save("by-hand", "", Overwrite::Never), Err(SaveError::Exists(_))));
    let listed: Vec<_> =
        library.entries().into_iter().map(|own| (own.name, own.description)).collect();
    assert_eq!(listed, [("anns-way".into(), "Second".into()), ("By Hand".into(), "Mine".into())]);
    assert!(text("ann-way").unwrap_err().to_string().contains("did you mean `anns-way`?"));
    assert_eq!(fs::read_dir(home.path().join("strategies")).unwrap().count(), 3);
}

#[test]
fn a_stored_strategy_with_a_built_ins_name_is_reached_by_its_ending() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::under(home.path());
    let source = |name: &str| library::source_in(Some(&library), name);
    fs::create_dir(library.folder()).unwrap();
    for &(name, text) in BUILT_IN {
        let file_name = format!("{name}.craps");
        fs::write(library.folder().join(&file_name), "field 5").unwrap();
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
        let saved = library.save(name, "pass 5", Overwrite::Allowed);
        assert!(matches!(saved, Err(SaveError::BadName(_))), "{name}");
    }
    assert!(!home.path().join("strategies").exists());
}
