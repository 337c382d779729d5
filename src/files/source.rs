//! The one reader, which makes a file as people save it read like a clean one.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, bail};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::words::{grouped, is_unprintable};

pub(crate) const MEGABYTE: u64 = 1 << 20;

/// The size limit of rule and strategy files.
pub(crate) const SMALL_FILE: u64 = MEGABYTE;

/// The size limit of dice and hand files.
pub(crate) const LARGE_FILE: u64 = 512 * MEGABYTE;

/// In characters.
const LINE_LIMIT: usize = 10_000;

/// In bytes, for a line that lists rolls.
const LIST_LIMIT: usize = MEGABYTE as usize;

/// The text of a file, with plain spaces, quotes, hyphens and line feeds, and no control codes
/// but the tab.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    name: String,
    text: String,
}

impl Source {
    /// Reads a file, or standard input for `-`.
    pub(crate) fn read(path: &Path, limit: u64) -> Result<Self> {
        let (name, bytes) = name_and_bytes(path, limit)?;
        Self::decode(&name, bytes)
    }

    /// The same for a list, which may run on in one line if spaces or commas part its items.
    pub(crate) fn read_list(path: &Path, limit: u64) -> Result<Self> {
        let (name, bytes) = name_and_bytes(path, limit)?;
        Self::plain(&name, &text_in(&name, bytes)?).with_no_line_that(is_too_long_for_a_list)
    }

    pub(crate) fn decode(name: &str, bytes: Vec<u8>) -> Result<Self> {
        Self::new(name, &text_in(name, bytes)?)
    }

    pub(crate) fn new(name: &str, text: &str) -> Result<Self> {
        Self::plain(name, text).with_no_line_that(is_too_long)
    }

    fn plain(name: &str, text: &str) -> Self {
        // Old Windows tools end a file with Ctrl+Z.
        Self { name: name.to_owned(), text: plain_text(text.trim_end_matches('\u{1a}')) }
    }

    fn with_no_line_that(self, is_too_long: impl Fn(&str) -> bool) -> Result<Self> {
        let Some(index) = self.text.lines().position(is_too_long) else {
            return Ok(self);
        };
        let cause = format!(
            "a line is limited to {} characters, or {} MB if it is a list of rolls",
            grouped(LINE_LIMIT as u64),
            LIST_LIMIT as u64 / MEGABYTE
        );
        Err(self.error(index + 1, cause))
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The numbered lines that say something, without their `#` comments.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let lines = self.text.lines().map(|line| line.split('#').next().unwrap_or(line).trim_end());
        (1..).zip(lines).filter(|(_, line)| !line.is_empty())
    }

    pub(crate) fn error(&self, line: usize, cause: impl Display) -> Error {
        anyhow!("{}:{line}: {cause}", self.name)
    }

    pub(crate) fn error_at(&self, line: usize, column: usize, cause: impl Display) -> Error {
        anyhow!("{}:{line}:{column}: {cause}", self.name)
    }
}

fn is_too_long(text: &str) -> bool {
    text.len() > LINE_LIMIT && text.chars().count() > LINE_LIMIT
}

fn is_too_long_for_a_list(line: &str) -> bool {
    let mut items = line.split([' ', ',', ';', '\t']);
    line.len() > LIST_LIMIT || (is_too_long(line) && items.any(is_too_long))
}

fn name_and_bytes(path: &Path, limit: u64) -> Result<(String, Vec<u8>)> {
    if path == Path::new("-") {
        let bytes = read_up_to(io::stdin(), limit).context("can't read standard input")?;
        return Ok(("standard input".to_owned(), bytes));
    }
    let name = path.display().to_string();
    let bytes = read_bytes(path, limit).with_context(|| format!("can't read {name}"))?;
    Ok((name, bytes))
}

fn text_in(name: &str, bytes: Vec<u8>) -> Result<String> {
    let text = decoded(bytes);
    if text.contains('\0') {
        bail!("{name} is not a text file; save it as plain text or CSV, in UTF-8 or UTF-16");
    }
    Ok(text)
}

pub(crate) fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    check_size(file.metadata()?.len(), limit)?;
    read_up_to(file, limit)
}

fn read_up_to(input: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(limit + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, limit)?;
    Ok(bytes)
}

fn check_size(size: u64, limit: u64) -> io::Result<()> {
    if size <= limit {
        return Ok(());
    }
    let cause = format!("it is larger than the limit of {} MB", limit / MEGABYTE);
    Err(io::Error::new(io::ErrorKind::FileTooLarge, cause))
}

/// UTF-8 or UTF-16, or failing those the old Windows encoding.
pub(crate) fn decoded(bytes: Vec<u8>) -> String {
    let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
    if let Some(encoding) = marked.or(bare_utf_16(&bytes)) {
        return encoding.decode(&bytes).0.into_owned();
    }
    match String::from_utf8(bytes) {
        Ok(text) => text,
        Err(error) => WINDOWS_1252.decode(error.as_bytes()).0.into_owned(),
    }
}

/// UTF-16 without its mark shows as a zero beside each ASCII character.
fn bare_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [1..=127, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Undoes what editors, keyboards and word processors do to plain text.
pub(crate) fn plain_text(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        // A file that was converted twice ends its lines with two returns and a line feed.
        let is_before_line_feed =
            || text[at..].starts_with("\r\n") || text[at..].starts_with("\r\r\n");
        if character == '\r' && is_before_line_feed() {
            continue;
        }
        if let Some(character) = plain_character(character) {
            plain.push(character);
        }
    }
    plain
}

/// `None` for a character that shows nothing.
fn plain_character(character: char) -> Option<char> {
    let counted_from = |first: char| (u32::from(character) - u32::from(first)) as u8;
    Some(match character {
        ' '..='~' | '\n' | '\t' => character,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '‘' | '’' | 'ʼ' | '´' => '\'',
        '“' | '”' | '„' => '"',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '⚀'..='⚅' => char::from(b'1' + counted_from('⚀')),
        // The full-width forms of ASCII.
        '！'..='～' => char::from(b'!' + counted_from('！')),
        _ if character.is_whitespace() => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ if is_unprintable(character) => return None,
        _ => character,
    })
}
