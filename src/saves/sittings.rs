//! The folder of one player's hand files, which are numbered from 1.
//!
//! A file is written before the save, and the save says where the history ends. Anything past that
//! end never happened, so the two agree whenever the game is killed.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::disk::is_not_found;
use crate::files::{self, LARGE_FILE, MEGABYTE, Source, create_private_folder, write_atomically};

/// The oldest sittings go when those before the current one take more than this.
const MAX_BYTES: u64 = 240 * MEGABYTE;

/// Even the smallest file takes a block of the disk.
const BLOCK_BYTES: u64 = 4096;

/// A history ends so many bytes into the file of its last sitting. It is empty at sitting 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct HistoryEnd {
    pub(super) sitting: u32,
    pub(super) bytes: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Sittings {
    folder: PathBuf,
    pub(super) end: HistoryEnd,
}

impl Sittings {
    /// Without an end from a save, as after a damaged one, all that is in the folder counts.
    pub(super) fn beside(save: &Path, end: Option<HistoryEnd>) -> Self {
        let mut sittings =
            Self { folder: save.with_extension("history"), end: end.unwrap_or_default() };
        if end.is_none()
            && let Some(&sitting) = sittings.on_disk().last()
        {
            sittings.end = HistoryEnd { sitting, bytes: sittings.size_of(sitting) };
        }
        sittings
    }

    /// The oldest comes first.
    pub(crate) fn numbers(&self) -> Vec<u32> {
        self.on_disk().into_iter().filter(|&number| number <= self.end.sitting).collect()
    }

    pub(crate) fn read(&self, number: u32) -> Result<Source> {
        let path = self.path_of(number);
        let name = path.display().to_string();
        let mut bytes =
            files::read_bytes(&path, LARGE_FILE).with_context(|| format!("can't read {name}"))?;
        if number == self.end.sitting {
            ensure!(bytes.len() as u64 >= self.end.bytes, "{name} is cut short");
            bytes.truncate(self.end.bytes as usize);
        }
        Source::decode(&name, bytes)
    }

    /// Takes the whole text of a sitting, and returns once the new part of it is on disk.
    pub(super) fn write(&mut self, number: u32, text: &str) -> io::Result<()> {
        let end = HistoryEnd { sitting: number, bytes: text.len() as u64 };
        if end <= self.end {
            return Ok(());
        }
        // A file that has been cut or removed is written again.
        let kept = self.size_of(number).min(self.end.bytes);
        let start = if number == self.end.sitting { kept } else { 0 };
        if start == 0 {
            create_private_folder(&self.folder)?;
            self.trim()?;
            self.remove_oldest(MAX_BYTES)?;
            write_atomically(&self.path_of(number), text.as_bytes())?;
        } else {
            let mut file = File::options().write(true).open(self.path_of(number))?;
            file.set_len(start)?;
            file.seek(SeekFrom::End(0))?;
            file.write_all(&text.as_bytes()[start as usize..])?;
            file.sync_data()?;
        }
        self.end = end;
        Ok(())
    }

    /// Removes whatever lies past the end.
    pub(super) fn trim(&self) -> io::Result<()> {
        for number in self.on_disk().into_iter().filter(|&number| number > self.end.sitting) {
            fs::remove_file(self.path_of(number))?;
        }
        if self.size_of(self.end.sitting) > self.end.bytes {
            let file = File::options().write(true).open(self.path_of(self.end.sitting))?;
            file.set_len(self.end.bytes)?;
        }
        Ok(())
    }

    pub(super) fn remove_oldest(&self, max_bytes: u64) -> io::Result<()> {
        let mut bytes = 0;
        for number in self.on_disk().into_iter().rev() {
            bytes += self.size_of(number).max(BLOCK_BYTES);
            if bytes > max_bytes {
                fs::remove_file(self.path_of(number))?;
            }
        }
        Ok(())
    }

    pub(super) fn delete(&self) -> io::Result<()> {
        match fs::remove_dir_all(&self.folder) {
            Err(error) if is_not_found(&error) => Ok(()),
            result => result,
        }
    }

    fn on_disk(&self) -> Vec<u32> {
        let number_of = |path: PathBuf| {
            let number = path.file_stem()?.to_str()?.parse().ok()?;
            (path == self.path_of(number)).then_some(number)
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut numbers: Vec<_> = entries.filter_map(|entry| number_of(entry.path())).collect();
        numbers.sort_unstable();
        numbers
    }

    fn size_of(&self, number: u32) -> u64 {
        fs::metadata(self.path_of(number)).map_or(0, |file| file.len())
    }

    fn path_of(&self, number: u32) -> PathBuf {
        self.folder.join(format!("{number:05}.hand"))
    }
}
