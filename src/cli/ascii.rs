//! The plain commands' output, for a terminal that shows only ASCII.

use std::io::{self, Write};

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use crate::terminal::look_alike;

pub(super) struct AsciiWriter<W> {
    out: W,
    convert: fn(&str) -> String,
    line: Vec<u8>,
}

impl<W: Write> AsciiWriter<W> {
    pub(super) fn new(out: W, convert: fn(&str) -> String) -> Self {
        Self { out, convert, line: Vec::new() }
    }

    fn send_line(&mut self) -> io::Result<()> {
        let converted = (self.convert)(&String::from_utf8_lossy(&self.line));
        self.line.clear();
        self.out.write_all(converted.as_bytes())
    }
}

impl<W: Write> Write for AsciiWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                self.send_line()?;
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.send_line()?;
        self.out.flush()
    }
}

/// Gives a line of JSON with the same meaning.
pub(super) fn json(line: &str) -> String {
    let mut escaped = String::new();
    for unit in line.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => escaped.push(char::from(byte)),
            _ => escaped += &format!("\\u{unit:04x}"),
        }
    }
    escaped
}

/// Gives a line of text in look-alike characters, with its columns kept in place where there is
/// room.
pub(super) fn text(line: &str) -> String {
    let mut plain = String::new();
    for c in line.chars() {
        if c.is_ascii() {
            plain.push(c);
            continue;
        }
        let stand_in = stand_in(c);
        let extra_columns = stand_in.len().saturating_sub(c.width().unwrap_or(0));
        narrow_last_gap(&mut plain, extra_columns);
        plain += &stand_in;
    }
    plain
}

fn narrow_last_gap(line: &mut String, wanted: usize) {
    let Some(start) = line.rfind("  ") else {
        return;
    };
    let end = start + 2;
    // One space has to stay.
    let spare = end - line[..end].trim_end().len() - 1;
    line.drain(end - spare.min(wanted)..end);
}

/// Plain text has room for the longer forms that a screen's cells lack.
fn stand_in(c: char) -> String {
    let sign = match c {
        '±' => "+/-",
        '≤' => "<=",
        '≥' => ">=",
        '≠' => "!=",
        '→' => "->",
        '←' => "<-",
        '…' => "...",
        '▏' | '▎' | '▍' => "|",
        '▁' | '▂' => "_",
        '▀'..='▐' | '▔'..='▟' => "#",
        _ => return look_alike(c).map_or_else(|| without_accents(c), String::from),
    };
    sign.to_owned()
}

/// Gives `e` for `ë`. What has no such form is a `?` for each of its columns.
fn without_accents(c: char) -> String {
    let bare: String = c.nfkd().filter(char::is_ascii).collect();
    if bare.is_empty() { "?".repeat(c.width().unwrap_or(0)) } else { bare }
}
