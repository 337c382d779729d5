//! The file of a learner's progress. It belongs to the home folder, and to no player.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{fs, process};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use super::Store;
use super::slot::write_to_disk;
use crate::files::create_private_folder;
use crate::learn::Progress;

const VERSION: u64 = 1;

/// Many times the size of any real one.
const SIZE_LIMIT: u64 = 1 << 20;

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
            Stored::Damaged => set_aside(&path).context("progress is not being saved")?,
        }
        let bytes = serde_json::to_vec_pretty(&Versioned { version: VERSION, rest: &progress })?;
        let draft = path.with_extension(format!("{}.tmp", process::id()));
        let folder = if self.home().is_dir() { Ok(()) } else { create_private_folder(self.home()) };
        let written = folder
            .and_then(|()| write_to_disk(&draft, &bytes))
            .and_then(|()| fs::rename(&draft, &path));
        if written.is_err() {
            fs::remove_file(&draft).ok();
        }
        written.context("progress is not being saved")?;
        Ok(progress)
    }

    fn progress_path(&self) -> PathBuf {
        self.home().join("learning.json")
    }
}

/// A file from a newer release is an error, so that it is never written over.
fn read(path: &Path) -> Result<Stored> {
    let bytes = match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Stored::Missing);
        }
        Ok(about) if !about.is_file() || about.len() > SIZE_LIMIT => return Ok(Stored::Damaged),
        _ => fs::read(path).context("learning.json can't be read")?,
    };
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let Ok(Versioned { version, rest }) =
        serde_json::from_slice::<Versioned<serde_json::Value>>(text)
    else {
        return Ok(Stored::Damaged);
    };
    if version > VERSION {
        bail!("learning.json is from a newer craps, so progress here is not saved");
    }
    Ok(serde_json::from_value(rest).map_or(Stored::Damaged, Stored::Found))
}

fn set_aside(path: &Path) -> std::io::Result<()> {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}")));
    let free = names.find(|name| name.symlink_metadata().is_err());
    fs::rename(path, free.ok_or(ErrorKind::AlreadyExists)?)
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
