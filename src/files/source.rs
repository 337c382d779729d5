//! The one reader, which makes a file as people save it read like a clean one.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, bail};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::text::{grouped, is_unprintable};

pub(crate) const MEGABYTE: u64 = 1 << 20;

/// The size limit of rule and strategy files.
pub(crate) const SMALL_FILE: u64 = MEGABYTE;

/// The size limit of dice and hand files.
pub(crate) const LARGE_FILE: u64 = 512 * MEGABYTE;

const MAX_LINE_CHARACTERS: usize = 10_000;

/// The detector is slow, so it sees only this much after the first byte that is not ASCII.
const ENCODING_SAMPLE_BYTES: usize = 64 * 1024;

/// The characters that show nothing, and the line endings, that programs leave in a text file.
const REPLACEMENTS: [(&str, &str); 8] = [
    ("\0", ""),
    ("\u{feff}", ""),
    ("\r\r\n", "\n"),
    ("\r\n", "\n"),
    ("\r", "\n"),
    ("\u{85}", "\n"),
    ("\u{2028}", "\n"),
    ("\u{2029}", "\n"),
];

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

    pub(crate) fn decode(name: &str, bytes: Vec<u8>) -> Result<Self> {
        Self::new(name, &text_in(name, bytes)?)
    }

    pub(crate) fn new(name: &str, text: &str) -> Result<Self> {
        let source = Self { name: name.to_owned(), text: plain_text(text) };
        if let Some(index) = source.text.lines().position(is_too_long) {
            let limit = grouped(MAX_LINE_CHARACTERS as u64);
            return Err(source.error(index + 1, format!("a line is limited to {limit} characters")));
        }
        Ok(source)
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
    text.len() > MAX_LINE_CHARACTERS && text.chars().count() > MAX_LINE_CHARACTERS
}

/// The name and text of a file as it was written, but for its line endings.
pub(crate) fn read_text(path: &Path, limit: u64) -> Result<(String, String)> {
    let (name, bytes) = name_and_bytes(path, limit)?;
    let text = text_in(&name, bytes)?;
    Ok((name, text))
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

pub(super) fn text_in(name: &str, bytes: Vec<u8>) -> Result<String> {
    let mut text = decoded(bytes);
    if text.contains("\0\0") {
        bail!("{name} is not a text file; save it as plain text or CSV, in UTF-8 or UTF-16");
    }
    // Old Windows tools end a file with Ctrl+Z.
    text.truncate(text.trim_end_matches(['\u{1a}', '\0']).len());
    for (written, meant) in REPLACEMENTS {
        if text.contains(written) {
            text = text.replace(written, meant);
        }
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

/// Decodes as a web browser does: by the byte-order mark, or else in the encoding that fits.
pub(crate) fn decoded(bytes: Vec<u8>) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let end = bytes.len().min(Encoding::ascii_valid_up_to(&bytes) + ENCODING_SAMPLE_BYTES);
    detector.feed(&bytes[..end], end == bytes.len());
    // A British domain tells the library to expect Windows-1252 of a file that is not Unicode.
    detector.guess(Some(b"uk"), Utf8Detection::Allow).decode(&bytes).0.into_owned()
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
