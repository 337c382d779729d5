//! One player's file, and the lock that keeps other terminals out of it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::format;
use crate::player::{Entry, Player};

#[derive(Debug)]
pub(crate) struct Slot {
    pub(super) path: PathBuf,
    /// The system lets go of it when the process ends, however that happens.
    lock: Option<File>,
    /// The file as last seen, so that even without a lock nobody else's save is overwritten.
    pub(super) seen: Option<Vec<u8>>,
}

impl Slot {
    /// `None` if another process has it. A folder that can't be written gives a slot with no lock.
    pub(super) fn claim(path: PathBuf) -> Option<Self> {
        match lock(&path) {
            Err(TryLockError::WouldBlock) => None,
            lock => Some(Self { path, lock: lock.ok(), seen: None }),
        }
    }

    /// Replaces the file in one step. If that fails, the last good save is untouched.
    pub(crate) fn save(&mut self, player: &Player, log: &[Entry]) -> io::Result<()> {
        self.ensure_lock()?;
        if fs::read(&self.path).is_ok_and(|now| Some(now) != self.seen) {
            return Err(io::Error::other("another terminal has changed the save"));
        }
        let (bytes, draft) =
            (format::encode(player, log, Timestamp::now())?, self.path.with_extension("tmp"));
        write_to_disk(&draft, &bytes).and_then(|()| fs::rename(&draft, &self.path)).inspect_err(
            |_| {
                // On a full disk the draft only takes up room.
                fs::remove_file(&draft).ok();
            },
        )?;
        self.seen = Some(bytes);
        sync_folder(&self.path);
        Ok(())
    }

    /// Renames the file to a name that nothing else has.
    pub(super) fn set_aside(&mut self) -> io::Result<PathBuf> {
        self.ensure_lock()?;
        let mut names = (1..).map(|number| self.path.with_extension(format!("damaged-{number}")));
        let aside =
            names.find(|path| path.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(&self.path, &aside)?;
        self.seen = None;
        Ok(aside)
    }

    pub(crate) fn delete(self) -> io::Result<()> {
        fs::remove_file(&self.path)?;
        for leftover in ["tmp", "lock"] {
            fs::remove_file(self.path.with_extension(leftover)).ok();
        }
        Ok(())
    }

    /// The lock is missing if the folder could not be written at first, or has since been removed.
    fn ensure_lock(&mut self) -> io::Result<()> {
        if self.lock.is_some() && self.path.with_extension("lock").exists() {
            return Ok(());
        }
        self.lock = None;
        self.lock = Some(lock(&self.path).map_err(|error| match error {
            TryLockError::WouldBlock => io::Error::other("another terminal has signed in"),
            TryLockError::Error(error) => error,
        })?);
        Ok(())
    }
}

/// The lock is a file of its own, because saving replaces the save.
fn lock(save: &Path) -> Result<File, TryLockError> {
    let path = save.with_extension("lock");
    let create = || {
        save.parent().map_or(Ok(()), fs::create_dir_all)?;
        // Windows locks no file that is open only to append.
        File::options().read(true).append(true).create(true).open(&path)
    };
    let file =
        create().or_else(|error| File::open(&path).or(Err(error))).map_err(TryLockError::Error)?;
    file.try_lock().map(|()| file)
}

fn write_to_disk(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

/// Makes the rename itself outlast a power cut, where the system lets a folder be synced.
fn sync_folder(save: &Path) {
    if let Some(Ok(folder)) = save.parent().map(File::open) {
        folder.sync_all().ok();
    }
}
