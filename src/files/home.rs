//! Where the player's own files are kept.

use std::fs::DirBuilder;
use std::path::{Path, PathBuf};
use std::{env, io};

use directories::ProjectDirs;

/// It is `CRAPS_HOME`, or else the platform's data folder.
pub(crate) fn home() -> Option<PathBuf> {
    match env::var_os("CRAPS_HOME") {
        Some(chosen) if !chosen.is_empty() => Some(chosen.into()),
        _ => ProjectDirs::from("", "", "craps").map(|folders| folders.data_dir().to_owned()),
    }
}

/// Makes a folder, and any above it, that only its owner can look into.
#[cfg(unix)]
pub(crate) fn create_private_folder(folder: &Path) -> io::Result<()> {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{DirBuilderExt, PermissionsExt};

    const PRIVATE: u32 = 0o700;
    DirBuilder::new().recursive(true).mode(PRIVATE).create(folder)?;
    // An existing folder with a default mode is closed too. Any other mode is its owner's choice.
    if matches!(fs::metadata(folder)?.permissions().mode() & 0o7777, 0o755 | 0o775) {
        // Some file systems have no modes to set.
        fs::set_permissions(folder, Permissions::from_mode(PRIVATE)).ok();
    }
    Ok(())
}

/// Makes a folder. Within a user's profile it is private already.
#[cfg(not(unix))]
pub(crate) fn create_private_folder(folder: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).create(folder)
}
