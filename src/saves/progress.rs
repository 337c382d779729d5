//! The file of a learner's progress. It belongs to the home folder, and to no player.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use super::disk;
use super::store::Store;
use crate::files::{MEGABYTE, create_private_folder, decoded, read_bytes, write_atomically};
use crate::learn::Progress;

const VERSION: u64 = 1;

/// This is many times the size of any real file.
const MAX_BYTES: u64 = MEGABYTE;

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

    /// Saves what has changed since `before`, and returns it with what other terminals have saved.
    pub(crate) fn save_progress(
        &self,
        before: &Progress,
        mut progress: Progress,
    ) -> Result<Progress> {
        let path = self.progress_path();
        match read(&path)? {
            Stored::Found(mut stored) => {
                stored.merge(before, &progress);
                progress = stored;
            }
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
        write_atomically(&self.progress_path(), bytes)
    }

    pub(super) fn progress_path(&self) -> PathBuf {
        self.home().join("learning.json")
    }
}

/// A file from a newer release is an error, so that it is never written over.
fn read(path: &Path) -> Result<Stored> {
    let bytes = match read_bytes(path, MAX_BYTES) {
        Err(error) if disk::is_not_found(&error) => return Ok(Stored::Missing),
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => return Ok(Stored::Damaged),
        bytes => bytes.context("learning.json can't be read")?,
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
