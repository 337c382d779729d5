//! Warnings and errors, each as one line on standard error.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::ascii;
use crate::text::{listed, printable};

static WARNS_IN_ASCII: AtomicBool = AtomicBool::new(false);

pub(super) fn warn(message: &str) {
    let mut line = printable(&message.replace('\n', " "));
    if WARNS_IN_ASCII.load(Relaxed) {
        line = ascii::text(&line);
    }
    // Standard error may be gone, and then there is nobody to tell.
    writeln!(io::stderr(), "craps: {line}").ok();
}

/// Keeps every later warning to ASCII.
pub(super) fn warn_in_ascii() {
    WARNS_IN_ASCII.store(true, Relaxed);
}

/// Takes each flag with whether it was given, and names those that were in one line.
pub(super) fn warn_of_unused(flags: &[(&str, bool)], when: &str) {
    let mut given = Vec::new();
    for &(flag, is_given) in flags {
        if is_given {
            given.push(flag);
        }
    }
    if !given.is_empty() {
        let verb = if given.len() == 1 { "has" } else { "have" };
        warn(&format!("{} {verb} no effect {when}", listed(&given)));
    }
}
