//! One player's file, and the lock that keeps other terminals out of it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::recorder::Recorder;
use super::sittings::Sittings;
use super::{disk, format};
use crate::files::{create_private_folder, write_atomically};
use crate::player::{LogEntry, Player};

/// Tests replace this to act as a file system that has no locks.
type TryLock = fn(&File) -> Result<(), TryLockError>;

#[derive(Debug)]
pub(crate) struct SaveFile {
    path: PathBuf,
    lock: Lock,
    try_lock: TryLock,
    /// These are compared with the file before each save, in case a lock has failed to hold.
    pub(super) last_bytes: Option<Vec<u8>>,
    pub(crate) recorder: Recorder,
    /// This says why the last save could not bring the history up to date.
    pub(crate) history_error: Option<io::Error>,
}

#[derive(Debug)]
enum Lock {
    /// The system lets go of it when the process ends, however that happens.
    Held { _file: File },
    /// The file system has no locks, as on some network drives.
    Unsupported,
    /// The folder could not be written.
    Missing,
}

impl SaveFile {
    /// Returns `None` if another process has the lock. An unwritable folder doesn't stop play.
    pub(super) fn claim(path: PathBuf) -> Option<Self> {
        Self::claim_with(path, File::try_lock)
    }

    pub(super) fn claim_with(path: PathBuf, try_lock: TryLock) -> Option<Self> {
        let lock = match lock(&path, try_lock) {
            Ok(lock) => lock,
            Err(TryLockError::WouldBlock) => return None,
            Err(TryLockError::Error(_)) => Lock::Missing,
        };
        let recorder = Recorder::default();
        Some(Self { path, lock, try_lock, last_bytes: None, recorder, history_error: None })
    }

    pub(crate) fn saves_without_lock(&self) -> bool {
        matches!(self.lock, Lock::Unsupported)
    }

    /// Replaces the file in one step. If that fails, the last good save is untouched.
    pub(crate) fn save(&mut self, player: &Player, log: &[LogEntry]) -> io::Result<()> {
        self.recorder.note_table(&player.table);
        self.ensure_own()?;
        if self.recorder.has_shrunk {
            // The history is cut only once no save counts on its end.
            self.write_save(player, log)?;
        }
        self.history_error = self.recorder.write().err();
        self.write_save(player, log)
    }

    fn write_save(&mut self, player: &Player, log: &[LogEntry]) -> io::Result<()> {
        self.write(format::encode(player, log, Some(self.recorder.end()), Timestamp::now())?)
    }

    pub(super) fn write(&mut self, bytes: Vec<u8>) -> io::Result<()> {
        self.ensure_own()?;
        write_atomically(&self.path, &bytes)?;
        self.last_bytes = Some(bytes);
        Ok(())
    }

    fn ensure_own(&mut self) -> io::Result<()> {
        self.ensure_lock()?;
        if fs::read(&self.path).is_ok_and(|now| Some(now) != self.last_bytes) {
            return Err(io::Error::other("another terminal has changed the save"));
        }
        Ok(())
    }

    pub(super) fn set_aside(&mut self) -> io::Result<PathBuf> {
        self.ensure_lock()?;
        let aside = disk::set_aside(&self.path)?;
        self.last_bytes = None;
        Ok(aside)
    }

    pub(crate) fn delete(self) -> io::Result<()> {
        Sittings::beside(&self.path, None).delete()?;
        fs::remove_file(&self.path)?;
        fs::remove_file(self.path.with_extension("lock")).ok();
        Ok(())
    }

    /// The lock is missing if the folder could not be written at first, or has since been removed.
    fn ensure_lock(&mut self) -> io::Result<()> {
        if !matches!(self.lock, Lock::Missing) && self.path.with_extension("lock").exists() {
            return Ok(());
        }
        // Any old lock is let go first, and stays missing if no new one can be had.
        self.lock = Lock::Missing;
        self.lock = lock(&self.path, self.try_lock).map_err(|error| match error {
            TryLockError::WouldBlock => io::Error::other("another terminal has signed in"),
            TryLockError::Error(error) => error,
        })?;
        Ok(())
    }
}

/// The lock is a file of its own, because saving replaces the save.
fn lock(save: &Path, try_lock: TryLock) -> Result<Lock, TryLockError> {
    let file = open_lock_file(&save.with_extension("lock")).map_err(TryLockError::Error)?;
    match try_lock(&file) {
        Ok(()) => Ok(Lock::Held { _file: file }),
        Err(TryLockError::WouldBlock) => Err(TryLockError::WouldBlock),
        Err(TryLockError::Error(_)) => Ok(Lock::Unsupported),
    }
}

fn open_lock_file(path: &Path) -> io::Result<File> {
    let created = path.parent().map_or(Ok(()), create_private_folder).and_then(|()| {
        // Windows locks no file that is open only to append.
        File::options().read(true).append(true).create(true).open(path)
    });
    // In a folder that can only be read, the lock still keeps others out.
    created.or_else(|error| File::open(path).or(Err(error)))
}
