//! The file of a learner's progress. It belongs to the home folder, and to no player.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use super::{Store, disk};
use crate::files::{MEGABYTE, create_private_folder, decoded};
use crate::learn::Progress;

const VERSION: u64 = 1;

/// Many times the size of any real one.
const SIZE_LIMIT: u64 = MEGABYTE;

const NOT_SAVED: &str = "progress is not being saved";

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    rest: T,
}

enum Stored {
    Found(Progress),
    Missing,
    Damaged,
}

impl Store {
    pub(crate) fn load_progress(&self) -> Result<Progress> {
        match read(&self.progress_path())? {
            Stored::Found(progress) => Ok(progress),
            Stored::Missing => Ok(Progress::default()),
            Stored::Damaged => {
                bail!("learning.json is damaged; it will be set aside, and progress starts afresh")
            }
        }
    }

    /// Replaces the file in one step, and gives the progress with that of other terminals in it.
    pub(crate) fn save_progress(&self, mut progress: Progress) -> Result<Progress> {
        let path = self.progress_path();
        match read(&path)? {
            Stored::Found(theirs) => progress.absorb(theirs),
            Stored::Missing => {}
            Stored::Damaged => {
                disk::set_aside(&path).context(NOT_SAVED)?;
            }
        }
        let bytes = serde_json::to_vec_pretty(&Versioned { version: VERSION, rest: &progress })?;
        self.write_progress(&bytes).context(NOT_SAVED)?;
        Ok(progress)
    }

    fn write_progress(&self, bytes: &[u8]) -> io::Result<()> {
        if !self.home().is_dir() {
            create_private_folder(self.home())?;
        }
        let path = self.progress_path();
        disk::replace(&path, &disk::own_draft(&path), bytes)
    }

    fn progress_path(&self) -> PathBuf {
        self.home().join("learning.json")
    }
}

/// A file from a newer release is an error, so that it is never written over.
fn read(path: &Path) -> Result<Stored> {
    let bytes = match fs::metadata(path) {
        Err(error) if disk::is_absence(&error) => {
            return Ok(Stored::Missing);
        }
        Ok(about) if !about.is_file() || about.len() > SIZE_LIMIT => return Ok(Stored::Damaged),
        _ => fs::read(path).context("learning.json can't be read")?,
    };
    let text = decoded(bytes);
    let Ok(Versioned { version, rest }) =
        serde_json::from_str::<Versioned<serde_json::Value>>(&text)
    else {
        return Ok(Stored::Damaged);
    };
    if version > VERSION {
        bail!("learning.json is from a newer craps, so progress here is not saved");
    }
    Ok(serde_json::from_value(rest).map_or(Stored::Damaged, Stored::Found))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_done(lesson: &str) -> Progress {
        let mut progress = Progress::default();
        progress.bookmark_mut(lesson).is_done = true;
        progress
    }

    #[test]
    fn two_terminals_lose_nothing_of_each_other() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::under(&home.path().join("new"));
        assert_eq!(store.load_progress().unwrap(), Progress::default());
        store.save_progress(with_done("dice")).unwrap();
        store.save_progress(with_done("odds")).unwrap();
        assert_eq!(store.load_progress().unwrap().lessons_done(), 2);
        assert_eq!(fs::read_dir(store.home()).unwrap().count(), 1);
    }

    #[test]
    fn a_file_that_an_editor_saved_as_utf_16_is_read() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::under(home.path());
        store.save_progress(with_done("dice")).unwrap();
        let text = format!("\u{feff}{}", fs::read_to_string(store.progress_path()).unwrap());
        let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        fs::write(store.progress_path(), bytes).unwrap();
        assert_eq!(store.load_progress().unwrap(), with_done("dice"));
    }

    #[test]
    fn a_newer_file_is_left_alone() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::under(home.path());
        let newer = r#"{"version": 2, "lessons": []}"#;
        fs::write(store.progress_path(), newer).unwrap();
        assert!(store.save_progress(with_done("dice")).unwrap_err().to_string().contains("newer"));
        assert_eq!(fs::read_to_string(store.progress_path()).unwrap(), newer);
    }

    #[test]
    fn a_damaged_file_is_set_aside() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::under(home.path());
        fs::write(store.progress_path(), "{\"version\": 1, \"less").unwrap();
        assert!(store.load_progress().unwrap_err().to_string().contains("damaged"));
        store.save_progress(with_done("dice")).unwrap();
        assert_eq!(store.load_progress().unwrap(), with_done("dice"));
        assert!(home.path().join("learning.damaged-1").exists());
    }
}
