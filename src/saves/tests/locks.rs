use std::fs::{self, TryLockError};
use std::io::ErrorKind;
use std::path::Path;

use crate::saves::SaveFile;

fn without_locks(path: &Path) -> SaveFile {
    let unsupported = |_: &_| Err(TryLockError::Error(ErrorKind::Unsupported.into()));
    SaveFile::claim_with(path.to_owned(), unsupported).unwrap()
}

#[test]
fn with_no_locks_it_saves_but_never_over_another_terminals_save() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("players/ann.json");
    let mut first = without_locks(&path);
    let mut second = without_locks(&path);
    assert!(first.saves_without_lock());

    first.write(b"one".into()).unwrap();
    first.write(b"two".into()).unwrap();
    let refusal = second.write(b"other".into()).unwrap_err();
    assert_eq!(refusal.to_string(), "another terminal has changed the save");
    assert_eq!(fs::read(&path).unwrap(), b"two");
    assert!(!SaveFile::claim(path).unwrap().saves_without_lock());
}

#[cfg(unix)]
#[test]
fn the_folder_is_private_unless_its_owner_chose_a_mode() {
    use std::os::unix::fs::PermissionsExt;

    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("players");
    let mode_after_claim = || {
        SaveFile::claim(folder.join("ann.json")).unwrap();
        fs::metadata(&folder).unwrap().permissions().mode() & 0o777
    };
    assert_eq!(mode_after_claim(), 0o700);
    for (before, after) in [(0o755, 0o700), (0o770, 0o770)] {
        fs::set_permissions(&folder, fs::Permissions::from_mode(before)).unwrap();
        assert_eq!(mode_after_claim(), after);
    }
}
