//! The folder of saves.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use sha2::{Digest, Sha256};

use super::disk::is_not_found;
use super::file::SaveFile;
use super::format::{self, Save, Unusable};
use super::recorder::Recorder;
use super::sittings::Sittings;
use crate::files;
use crate::player::Name;
use crate::text::printable;

/// This is several times the size of a save that holds the longest strategy.
const MAX_BYTES: u64 = 8 * files::MEGABYTE;

#[derive(Clone, Debug)]
pub(crate) struct Store {
    folder: PathBuf,
}

/// The saves are sorted with the last played first. Each problem is a file that can't be used.
#[derive(Debug, Default)]
pub(crate) struct Roster {
    pub(crate) saves: Vec<Save>,
    pub(crate) problems: Vec<String>,
}

impl Roster {
    pub(crate) fn position(&self, name: &Name) -> Option<usize> {
        let key = name.key();
        self.saves.iter().position(|save| save.player.name.key() == key)
    }
}

#[derive(Debug)]
pub(crate) enum Found {
    Nobody,
    Saved(Box<Save>),
    /// The save was damaged, and this sentence tells the player where it is now.
    SetAside(String),
}

#[derive(Debug, thiserror::Error)]
#[error("That player is already signed in at another terminal")]
pub(crate) struct InUse;

impl Store {
    pub(crate) fn locate() -> Result<Self> {
        let home = files::home()
            .context("there is no home folder for saves; set CRAPS_HOME, or pass --no-save")?;
        Ok(Self::under(&home))
    }

    pub(crate) fn under(home: &Path) -> Self {
        Self { folder: home.join("players") }
    }

    /// It takes no lock and changes nothing.
    pub(crate) fn roster(&self) -> Roster {
        let mut roster = Roster::default();
        let mut paths: Vec<_> = match fs::read_dir(&self.folder) {
            Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
            Err(error) if is_not_found(&error) => Vec::new(),
            Err(error) => {
                let problem = Unusable::Unreadable(error);
                roster.problems.push(format!("{} {problem}", shown(&self.folder)));
                Vec::new()
            }
        };
        paths.retain(|path| path.extension() == Some("json".as_ref()));
        paths.sort();
        for path in &paths {
            match self.load(path) {
                Ok(Some((save, _))) => roster.saves.push(save),
                Ok(None) => {}
                Err(problem) => roster.problems.push(format!("{} {problem}", shown(path))),
            }
        }
        roster.saves.sort_by_key(|save| std::cmp::Reverse(save.last_played));
        roster
    }

    pub(crate) fn has(&self, name: &Name) -> bool {
        self.path_of(name).exists()
    }

    /// Locks a name and loads what is saved under it. The error is a sentence for the player.
    pub(crate) fn claim(&self, name: &Name) -> Result<(SaveFile, Found)> {
        let path = self.path_of(name);
        let mut file = SaveFile::claim(path.clone()).ok_or(InUse)?;
        let found = match self.load(&path) {
            Ok(None) => Found::Nobody,
            Ok(Some((save, bytes))) => {
                file.last_bytes = Some(bytes);
                Found::Saved(Box::new(save))
            }
            Err(damage @ Unusable::Damaged(_)) => match file.set_aside() {
                Ok(aside) => Found::SetAside(format!(
                    "{name}'s save {damage}. It is set aside as {}",
                    shown(&aside)
                )),
                Err(error) => bail!(
                    "{name}'s save {damage} and can't be set aside ({error}). It is left alone at {}",
                    shown(&path)
                ),
            },
            Err(problem) => bail!("{name}'s save {problem}. It is left alone at {}", shown(&path)),
        };
        let end = if let Found::Saved(save) = &found { save.history_end } else { None };
        file.recorder = Recorder::new(Sittings::beside(&path, end));
        Ok((file, found))
    }

    /// It takes no lock, so it can be read while the player is at the table.
    pub(crate) fn sittings(&self, name: &Name) -> Result<Sittings> {
        let path = self.path_of(name);
        let save = self.load(&path).map_err(|problem| anyhow!("{} {problem}", shown(&path)))?;
        Ok(Sittings::beside(&path, save.and_then(|(save, _)| save.history_end)))
    }

    /// Returns the save, if there is one, with the bytes that it came from.
    fn load(&self, path: &Path) -> Result<Option<(Save, Vec<u8>)>, Unusable> {
        let Some(bytes) = read(path)? else {
            return Ok(None);
        };
        let save = format::decode(&files::decoded(bytes.clone()))?;
        let name = &save.player.name;
        let own_path = self.path_of(name);
        if own_path != path {
            let cause = format!("it holds {name}, whose file is {}", shown(&own_path));
            return Err(Unusable::Damaged(cause));
        }
        Ok(Some((save, bytes)))
    }

    pub(super) fn home(&self) -> &Path {
        self.folder.parent().unwrap_or(&self.folder)
    }

    /// Only a few plain letters and a hash of the name are used, so no name can choose a path.
    pub(super) fn path_of(&self, name: &Name) -> PathBuf {
        let key = name.key();
        let letters: String = key.chars().filter(char::is_ascii_alphanumeric).take(16).collect();
        let hash: String =
            Sha256::digest(&key).iter().take(8).map(|byte| format!("{byte:02x}")).collect();
        let stem = if letters.is_empty() { "player" } else { &letters };
        self.folder.join(format!("{stem}-{hash}.json"))
    }
}

/// Returns `None` if there is no such file.
fn read(path: &Path) -> Result<Option<Vec<u8>>, Unusable> {
    match files::read_bytes(path, MAX_BYTES) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if is_not_found(&error) => Ok(None),
        Err(error) if error.kind() == ErrorKind::FileTooLarge => {
            Err(Unusable::Damaged(error.to_string()))
        }
        Err(error) => Err(Unusable::Unreadable(error)),
    }
}

fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}
