//! Replacing a file whole or not at all, and setting a damaged one aside.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process;

/// Writes a draft and renames it. If that fails, the file is untouched.
pub(super) fn replace(path: &Path, draft: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Err(error) = write_and_sync(draft, bytes).and_then(|()| fs::rename(draft, path)) {
        // On a full disk the draft only takes up room.
        fs::remove_file(draft).ok();
        return Err(error);
    }
    // This makes the rename outlast a power cut, where the system lets a folder be synced.
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        folder.sync_all().ok();
    }
    Ok(())
}

fn write_and_sync(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

/// A draft that no other process writes to, for a file that has no lock.
pub(super) fn own_draft(path: &Path) -> PathBuf {
    path.with_extension(format!("{}.tmp", process::id()))
}

/// Renames a file to a name that nothing else has, and gives that name.
pub(super) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let aside = path.with_extension(format!("damaged-{number}"));
        if aside.symlink_metadata().is_err() {
            fs::rename(path, &aside)?;
            return Ok(aside);
        }
        number += 1;
    }
}

/// Whether an error only means that there is no such file.
pub(super) fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
