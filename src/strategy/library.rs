//! Finds strategies, built in or in files, and saves the player's own.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

use super::definition::Strategy;
use crate::files::{self, SMALL_FILE, Source};
use crate::text::{printable, quoted, suggestion};

const EXTENSION: &str = "craps";
const MAX_NAME_LENGTH: usize = 40;

#[derive(Clone, Debug)]
pub(crate) struct Library {
    folder: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NamedStrategy {
    pub(crate) name: String,
    /// A built-in has no path.
    pub(crate) path: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveError {
    #[error("{0}")]
    BadName(String),
    #[error("You have a strategy called {}", quoted(&.0.name))]
    Exists(NamedStrategy),
    #[error("The file has changed on disk since you opened it")]
    Changed,
    #[error("The strategy can't be saved: {0:#}")]
    Failed(#[from] anyhow::Error),
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.into())
    }
}

impl NamedStrategy {
    pub(crate) fn built_ins() -> impl Iterator<Item = Self> {
        BUILT_IN.iter().map(|&(name, _)| Self { name: name.to_owned(), path: None })
    }

    fn at(path: &str) -> Self {
        let name = if path == "-" { "standard input" } else { path };
        Self { name: printable(name), path: Some(path.into()) }
    }

    /// A file keeps its ending if a built-in has its name, so that the two can be told apart.
    fn own(path: PathBuf) -> Self {
        let stem = stem(&path);
        let name = if built_in(&stem).is_ok() { format!("{stem}.{EXTENSION}") } else { stem };
        Self { name, path: Some(path) }
    }

    /// A list shows the shortest name that finds it.
    pub(crate) fn listed_name(&self) -> String {
        let is_shared = meanings(Library::locate().as_ref(), &self.name).len() > 1;
        if is_shared { self.full_name() } else { self.name.clone() }
    }

    fn full_name(&self) -> String {
        match &self.path {
            Some(path) => printable(&Path::new(".").join(path).display().to_string()),
            None => format!("{PREFIX}{}", self.name),
        }
    }

    pub(crate) fn description(&self) -> String {
        match self.source() {
            Ok(source) => printable(summary(source.text())),
            Err(error) => printable(&format!("({error:#})")),
        }
    }

    /// Returns the text as it was typed, which is what an editor must write back.
    pub(crate) fn text(&self) -> Result<String> {
        match &self.path {
            Some(path) => Ok(files::read_text(path, SMALL_FILE)?.1),
            None => Ok(built_in(&self.name)?.1.to_owned()),
        }
    }

    pub(crate) fn source(&self) -> Result<Source> {
        Source::new(&self.name, &self.text()?)
    }

    /// Given the text that was last read, it refuses to write over any other.
    pub(crate) fn overwrite(&self, text: &str, last_read: Option<&str>) -> Result<(), SaveError> {
        let path = self.path.as_ref().ok_or(io::Error::other("it is built in"))?;
        if text.len() as u64 > SMALL_FILE {
            return Err(io::Error::from(ErrorKind::FileTooLarge).into());
        }
        if let Some(last_read) = last_read
            && path.exists()
            && ![last_read, text].contains(&self.text()?.as_str())
        {
            return Err(SaveError::Changed);
        }
        Ok(files::write_atomically(path, text.as_bytes())?)
    }
}

impl Library {
    pub(crate) fn locate() -> Option<Self> {
        files::home().map(|home| Self::under(&home))
    }

    pub(crate) fn under(home: &Path) -> Self {
        Self { folder: home.join("strategies") }
    }

    pub(crate) fn entries(&self) -> Vec<NamedStrategy> {
        self.paths().into_iter().map(NamedStrategy::own).collect()
    }

    /// Saves any text, even one with mistakes, under a name that is free.
    pub(crate) fn create(&self, name: &str, text: &str) -> Result<NamedStrategy, SaveError> {
        let name = safe_name(name).map_err(SaveError::BadName)?;
        let path = self.find(&name).unwrap_or(self.folder.join(format!("{name}.{EXTENSION}")));
        let strategy = NamedStrategy::own(path.clone());
        files::create_private_folder(&self.folder)?;
        // The empty file claims the name, so that two terminals can't both take it.
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                return Err(SaveError::Exists(strategy));
            }
            claim => drop(claim?),
        }
        if let Err(error) = strategy.overwrite(text, None) {
            fs::remove_file(&path).ok();
            return Err(error);
        }
        Ok(strategy)
    }

    /// Saves an edit that nobody can be asked about, and returns where.
    pub(crate) fn rescue(&self, text: &str) -> Result<String, SaveError> {
        let mut number = 1;
        loop {
            match self.create(&format!("rescued-{number}"), text) {
                Err(SaveError::Exists(_)) => number += 1,
                created => return Ok(created?.full_name()),
            }
        }
    }

    fn find(&self, name: &str) -> Option<PathBuf> {
        let paths = self.paths();
        let exact = paths.iter().find(|path| stem(path) == name);
        exact.or_else(|| paths.iter().find(|path| key(&stem(path)) == key(name))).cloned()
    }

    fn paths(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut paths: Vec<_> = files.map(|file| file.path()).collect();
        paths.retain(|path| {
            let has_ending =
                path.extension().is_some_and(|end| end.eq_ignore_ascii_case(EXTENSION));
            has_ending && !stem(path).starts_with('.') && path.is_file()
        });
        paths.sort_by_cached_key(|path| (key(&stem(path)), stem(path)));
        paths
    }
}

fn stem(path: &Path) -> String {
    printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// A name must work as a file name on any system, and as one word in any shell.
fn safe_name(typed: &str) -> Result<String, String> {
    let name = key(typed);
    let name = name.strip_suffix(".craps").unwrap_or(&name);
    let is_plain = |c: char| c.is_alphanumeric() || c == '-';
    let is_port = matches!(name.strip_suffix(char::is_numeric), Some("com" | "lpt"));
    if !name.starts_with(char::is_alphanumeric) || !name.chars().all(is_plain) {
        Err("A name has letters, digits, spaces and hyphens, and starts with a letter or digit"
            .into())
    } else if name.chars().count() > MAX_NAME_LENGTH {
        Err(format!("A name has at most {MAX_NAME_LENGTH} characters"))
    } else if is_port || ["con", "prn", "aux", "nul"].contains(&name) {
        Err(format!("Windows keeps the name {} for itself; choose another", quoted(name)))
    } else if built_in(name).is_ok() {
        Err(format!("{} is a built-in strategy; try `my-{name}`", quoted(name)))
    } else {
        Ok(name.to_owned())
    }
}

pub(crate) fn load(name: &str) -> Result<Strategy> {
    Ok(Strategy::parse(&source(name)?)?)
}

pub(crate) fn source(name: &str) -> Result<Source> {
    find(Library::locate().as_ref(), name)?.source()
}

/// Finds a built-in, a file or one of the player's own. A name that fits two is refused.
pub(crate) fn find(library: Option<&Library>, name: &str) -> Result<NamedStrategy> {
    if let Some(name) = name.strip_prefix(PREFIX) {
        return Ok(NamedStrategy { name: built_in(name)?.0.to_owned(), path: None });
    }
    let is_path = name == "-" || Path::new(name).exists() || name.contains(['.', '/', '\\']);
    match &meanings(library, name)[..] {
        [only] => Ok(only.clone()),
        [] if is_path => Ok(NamedStrategy::at(name)),
        [] => {
            let own = library.into_iter().flat_map(Library::entries);
            let known: Vec<_> = NamedStrategy::built_ins().chain(own).collect();
            let hint = suggestion(&key(name), known.iter().map(|entry| entry.name.as_str()));
            bail!(
                "{} is not a built-in strategy or one of your own{hint}; \
                 `craps strategies` lists them",
                quoted(name)
            )
        }
        several => {
            let names: Vec<_> =
                several.iter().map(|one| format!("`{}`", one.full_name())).collect();
            bail!("more than one strategy is called {}; write {}", quoted(name), names.join(" or "))
        }
    }
}

fn meanings(library: Option<&Library>, name: &str) -> Vec<NamedStrategy> {
    let mut meanings: Vec<_> =
        NamedStrategy::built_ins().filter(|entry| entry.name == key(name)).collect();
    // An empty file is no rival: the shell makes one first in `craps strategies field > field`.
    if fs::metadata(name).is_ok_and(|file| file.is_file() && file.len() > 0) {
        meanings.push(NamedStrategy::at(name));
    }
    let stem = name.strip_suffix(".craps").unwrap_or(name);
    if let Some(own) = library.and_then(|library| library.find(stem))
        && !own.canonicalize().is_ok_and(|own| fs::canonicalize(name).is_ok_and(|it| it == own))
    {
        meanings.push(NamedStrategy::own(own));
    }
    meanings
}

macro_rules! embedded {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../assets/strategies/", $name, ".craps")))),*]
    };
}

pub(crate) const BUILT_IN: &[(&str, &str)] = embedded![
    "pass",
    "pass-odds",
    "pass-odds-1x",
    "pass-odds-2x",
    "dont-pass",
    "dont-pass-odds",
    "three-point-molly",
    "house-money",
    "iron-cross",
    "field",
    "place-6-8",
    "inside",
    "across",
    "press-6-8",
    "regress-6-8",
    "martingale",
    "fibonacci",
    "paroli",
    "double-tap",
    "across-press-regress",
    "inside-66-mid-press",
    "hammerlock",
    "three-point-dolly",
    "risk-12",
    "dice-doctor",
    "labouchere",
    "proportional",
];

/// A name that starts with this is a built-in's, whatever files there are.
const PREFIX: &str = "built-in:";

/// All spellings of a name have the same key.
pub(super) fn key(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '_'], "-").replace(['\'', '’'], "")
}

pub(crate) fn built_in(name: &str) -> Result<(&'static str, &'static str)> {
    let key = key(name);
    BUILT_IN.iter().copied().find(|&(name, _)| name == key).ok_or_else(|| {
        let hint = suggestion(&key, BUILT_IN.iter().map(|&(name, _)| name));
        anyhow!("{} is not a built-in strategy{hint}; `craps strategies` lists them", quoted(name))
    })
}

pub(crate) fn summary(text: &str) -> &str {
    let comment = text.trim_start().lines().next().and_then(|line| line.strip_prefix('#'));
    comment.unwrap_or_default().trim_start_matches('#').trim()
}
