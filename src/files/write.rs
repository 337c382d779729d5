//! The one way in which the program writes a file that it keeps.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// Replaces a file whole or not at all, and returns once the new bytes are on disk.
///
/// A link is followed, the file keeps its mode, and a read-only file is refused.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match fs::metadata(path) {
        // Renaming over a file needs no permission to write it, so the mode is checked here.
        Ok(file) if file.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let mut file = AtomicWriteFile::open(link_target(path))?;
    file.write_all(bytes)?;
    file.commit()
}

/// Unlike `canonicalize`, this follows a link to a file that doesn't exist yet.
fn link_target(path: &Path) -> PathBuf {
    match fs::read_link(path) {
        Ok(target) => link_target(&path.with_file_name(target)),
        Err(_) => path.to_owned(),
    }
}
