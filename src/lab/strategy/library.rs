//! Finds strategies by name: the built-ins, the player's own, and files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::builtin::{RESERVED, key, position};
use super::{BUILT_IN, Strategy, built_in, summary};
use crate::files::{self, SMALL_FILE, Source};
use crate::words::{printable, quoted, suggestion};

const EXTENSION: &str = "craps";

const NAME_LIMIT: usize = 40;

/// The folder of the player's own strategies.
#[derive(Clone, Debug)]
pub(crate) struct Library {
    folder: PathBuf,
}

/// A strategy that can be asked for by name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NamedStrategy {
    pub(crate) name: String,
    /// Its opening comment, or why it can't be read.
    pub(crate) description: String,
    /// `None` for a built-in.
    pub(crate) path: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overwrite {
    Never,
    Allowed,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveError {
    #[error("{0}")]
    BadName(String),
    /// Ask, and then save again with [`Overwrite::Allowed`].
    #[error("There is already a strategy called {}", quoted(.0))]
    Exists(String),
    #[error("The strategy can't be saved: {0}")]
    Failed(#[from] io::Error),
}

impl NamedStrategy {
    pub(crate) fn built_ins() -> impl Iterator<Item = Self> {
        BUILT_IN.iter().map(|&(name, text)| Self {
            name: name.to_owned(),
            description: summary(text).to_owned(),
            path: None,
        })
    }

    pub(crate) fn source(&self) -> Result<Source> {
        match &self.path {
            Some(path) => Source::new(&self.name, Source::read(path, SMALL_FILE)?.text()),
            None => Source::new(&self.name, built_in(&self.name)?.1),
        }
    }
}

impl Library {
    /// Beside the saves; `None` if there is no home folder.
    pub(crate) fn locate() -> Option<Self> {
        files::home().map(|home| Self::under(&home))
    }

    pub(crate) fn under(home: &Path) -> Self {
        Self { folder: home.join("strategies") }
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// The player's own, in order of name.
    pub(crate) fn entries(&self) -> Vec<NamedStrategy> {
        let mut entries = self.files();
        for entry in &mut entries {
            entry.description = match entry.source() {
                Ok(source) => printable(summary(source.text())),
                Err(error) => printable(&format!("({error:#})")),
            };
        }
        entries
    }

    /// Saves any text, even one with mistakes, and gives the name that finds it.
    pub(crate) fn save(
        &self,
        name: &str,
        text: &str,
        overwrite: Overwrite,
    ) -> Result<String, SaveError> {
        let name = safe_name(name).map_err(SaveError::BadName)?;
        if text.len() as u64 > SMALL_FILE {
            return Err(io::Error::from(ErrorKind::FileTooLarge).into());
        }
        let existing = self.find(&name).and_then(|entry| entry.path);
        files::create_private_folder(&self.folder)?;
        match existing {
            Some(_) if overwrite == Overwrite::Never => return Err(SaveError::Exists(name)),
            Some(path) => self.replace(&name, &path, text)?,
            None => self.create(&name, text)?,
        }
        Ok(name)
    }

    /// The old text stays whole until the new one is.
    fn replace(&self, name: &str, path: &Path, text: &str) -> io::Result<()> {
        let draft = self.folder.join(format!(".{name}.{}.new", std::process::id()));
        fill(File::create(&draft)?, &draft, text)?;
        fs::rename(&draft, path)
    }

    fn create(&self, name: &str, text: &str) -> Result<(), SaveError> {
        let path = self.folder.join(format!("{name}.{EXTENSION}"));
        match File::create_new(&path) {
            Ok(file) => Ok(fill(file, &path, text)?),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                Err(SaveError::Exists(name.to_owned()))
            }
            Err(error) => Err(error.into()),
        }
    }

    fn find(&self, name: &str) -> Option<NamedStrategy> {
        let files = self.files();
        let exact = files.iter().find(|entry| entry.name == name);
        exact.or_else(|| files.iter().find(|entry| key(&entry.name) == key(name))).cloned()
    }

    /// Without their descriptions.
    fn files(&self) -> Vec<NamedStrategy> {
        let mut entries = Vec::new();
        let Ok(files) = fs::read_dir(&self.folder) else {
            return entries;
        };
        for file in files.flatten() {
            let path = file.path();
            let name = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
            let is_strategy =
                path.extension().is_some_and(|end| end.eq_ignore_ascii_case(EXTENSION));
            if is_strategy && !name.starts_with('.') && path.is_file() {
                entries.push(NamedStrategy { name, description: String::new(), path: Some(path) });
            }
        }
        entries.sort_by_cached_key(|entry| (key(&entry.name), entry.name.clone()));
        entries
    }
}

/// Leaves no file behind if the text can't be written.
fn fill(mut file: File, path: &Path, text: &str) -> io::Result<()> {
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    drop(file);
    if written.is_err() {
        fs::remove_file(path).ok();
    }
    written
}

/// The name as a file name on any system and as a word in any shell, or why it can't be one.
fn safe_name(typed: &str) -> Result<String, String> {
    let name = key(typed);
    let name = name.strip_suffix(".craps").unwrap_or(&name);
    let is_plain = |c: char| c.is_alphanumeric() || c == '-';
    if !name.starts_with(char::is_alphanumeric) || !name.chars().all(is_plain) {
        Err("A name has letters, digits, spaces and hyphens, and starts with a letter or digit"
            .into())
    } else if name.chars().count() > NAME_LIMIT {
        Err(format!("A name has at most {NAME_LIMIT} characters"))
    } else if is_windows_device(name) {
        Err(format!("Windows keeps the name {} for itself; choose another", quoted(name)))
    } else if built_in(name).is_ok() {
        Err(format!("{} is a built-in strategy; try `my-{name}`", quoted(name)))
    } else {
        Ok(name.to_owned())
    }
}

/// `nul`, `com1` and the like.
fn is_windows_device(name: &str) -> bool {
    let is_port = matches!(name.strip_suffix(char::is_numeric), Some("com" | "lpt"));
    is_port || ["con", "prn", "aux", "nul"].contains(&name)
}

/// A strategy by name or path.
pub(crate) fn load(name: &str) -> Result<Strategy> {
    Strategy::parse(&source(name)?)
}

/// The text of a built-in, or else of a file, or else of one of the player's own.
pub(crate) fn source(name: &str) -> Result<Source> {
    source_in(Library::locate().as_ref(), name)
}

pub(super) fn source_in(library: Option<&Library>, name: &str) -> Result<Source> {
    let path = Path::new(name);
    if let Some(index) = position(name)
        && (index < RESERVED || !path.is_file())
    {
        let (name, text) = BUILT_IN[index];
        return Source::new(name, text);
    }
    if name == "-" || path.exists() && !path.is_dir() {
        return Source::read(path, SMALL_FILE);
    }
    let own = library.and_then(|library| library.find(name.strip_suffix(".craps").unwrap_or(name)));
    if let Some(own) = own {
        return own.source();
    }
    if path.exists() || name.contains(['.', '/', '\\']) {
        return Source::read(path, SMALL_FILE);
    }
    let known: Vec<_> =
        NamedStrategy::built_ins().chain(library.into_iter().flat_map(Library::files)).collect();
    let hint = suggestion(&key(name), known.iter().map(|entry| entry.name.as_str()));
    Err(anyhow!(
        "{} is not a built-in strategy or one of your own{hint}; `craps strategies` lists them",
        quoted(name)
    ))
}
