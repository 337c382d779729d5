//! Finds strategies by name: the built-ins, the player's own, and files.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

use super::builtin::{PREFIX, key};
use super::{BUILT_IN, Strategy, built_in, summary};
use crate::files::{self, SMALL_FILE, Source};
use crate::text::{printable, quoted, suggestion};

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

    /// Its name in a list, which is one that finds it.
    pub(crate) fn listed_name(&self) -> String {
        let is_shared = meanings(Library::locate().as_ref(), &self.name).len() > 1;
        if is_shared { self.full_name() } else { self.name.clone() }
    }

    /// A name that can mean nothing else.
    fn full_name(&self) -> String {
        match &self.path {
            Some(path) => printable(&Path::new(".").join(path).display().to_string()),
            None => format!("{PREFIX}{}", self.name),
        }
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
            entry.name = own_name(&entry.name);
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
            Some(path) => files::write_atomically(&path, text.as_bytes())?,
            None => self.create(&name, text)?,
        }
        Ok(name)
    }

    fn create(&self, name: &str, text: &str) -> Result<(), SaveError> {
        let path = self.folder.join(format!("{name}.{EXTENSION}"));
        match File::create_new(&path) {
            Ok(_) => Ok(files::write_atomically(&path, text.as_bytes()).inspect_err(|_| {
                fs::remove_file(&path).ok();
            })?),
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

/// A file keeps its ending if a built-in has its name, so that the two can be told apart.
pub(crate) fn own_name(stem: &str) -> String {
    if built_in(stem).is_ok() { format!("{stem}.{EXTENSION}") } else { stem.to_owned() }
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

/// The text of a built-in, a file or one of the player's own. A name that fits two is refused.
pub(crate) fn source(name: &str) -> Result<Source> {
    source_in(Library::locate().as_ref(), name)
}

/// Every strategy that has this name: a built-in, a file at that path, and one of the player's own.
fn meanings(library: Option<&Library>, name: &str) -> Vec<NamedStrategy> {
    let mut meanings: Vec<_> =
        NamedStrategy::built_ins().filter(|entry| entry.name == key(name)).collect();
    // An empty file is no rival: the shell makes one first in `craps strategies field > field`.
    if fs::metadata(name).is_ok_and(|file| file.is_file() && file.len() > 0) {
        let path = Some(name.into());
        meanings.push(NamedStrategy { name: printable(name), description: String::new(), path });
    }
    let stem = name.strip_suffix(".craps").unwrap_or(name);
    if let Some(own) = library.and_then(|library| library.find(stem))
        && !own.path.as_ref().is_some_and(|path| is_same_file(path, Path::new(name)))
    {
        meanings.push(NamedStrategy { name: own_name(&own.name), ..own });
    }
    meanings
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

pub(super) fn source_in(library: Option<&Library>, name: &str) -> Result<Source> {
    if let Some(name) = name.strip_prefix(PREFIX) {
        let (name, text) = built_in(name)?;
        return Source::new(name, text);
    }
    let path = Path::new(name);
    match &meanings(library, name)[..] {
        [] => {}
        [only] if only.path.as_deref() == Some(path) => return Source::read(path, SMALL_FILE),
        [only] => return only.source(),
        several => {
            let names: Vec<_> =
                several.iter().map(|one| format!("`{}`", one.full_name())).collect();
            bail!(
                "more than one strategy is called {}; write {}",
                quoted(name),
                names.join(" or ")
            );
        }
    }
    if name == "-" || path.exists() || name.contains(['.', '/', '\\']) {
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
