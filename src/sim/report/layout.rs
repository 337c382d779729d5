//! Fits tables, names and sentences to the width of a plain terminal.

use unicode_width::UnicodeWidthStr;

use crate::sim::experiment::Label;
use crate::text::{columns, shortened};

pub(super) const GAP: usize = 2;

pub(super) const ALL_LEFT: usize = usize::MAX;

const PROSE_WIDTH: usize = 100;

const MIN_NAME_WIDTH: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FigureRow {
    /// It is indented if the row says more about the one above.
    pub(crate) label: String,
    pub(crate) cells: Vec<String>,
}

impl FigureRow {
    pub(crate) fn new(label: &str, cells: Vec<String>) -> Self {
        Self { label: label.to_owned(), cells }
    }
}

/// Finds how many columns to put side by side, so that the blocks come out about equal.
pub(super) fn side_by_side(count: usize, room: usize, least_width: usize) -> usize {
    let blocks = count.div_ceil((room / least_width).max(1));
    count.div_ceil(blocks.max(1)).max(1)
}

pub(super) fn table(labels: &[&Label], rows: &[FigureRow], width: usize) -> Vec<String> {
    let title_width = rows.iter().map(|row| row.label.width()).max().unwrap_or(0);
    let room = width.saturating_sub(title_width);
    let name_width = match labels.len() {
        1 => room.saturating_sub(GAP),
        _ => (room / 2).saturating_sub(GAP).max(MIN_NAME_WIDTH),
    };
    // Each line is a title, and then a cell for each result.
    let mut lines = headings("", labels, name_width);
    let heading_count = lines.len();
    for row in rows {
        lines.push([vec![row.label.clone()], row.cells.clone()].concat());
    }
    let widest = lines.iter().flat_map(|line| &line[1..]).map(|cell| cell.width()).max();
    let per_block = side_by_side(labels.len(), room, GAP + widest.unwrap_or(0));
    let mut blocks = Vec::new();
    for start in (1..=labels.len()).step_by(per_block) {
        let mut block = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            let cells = &line[start..line.len().min(start + per_block)];
            if index < heading_count || cells.iter().any(|cell| !cell.is_empty()) {
                block.push([&line[..1], cells].concat());
            }
        }
        blocks.push(columns(&block, 1));
    }
    joined(blocks)
}

/// Gives a row of the strategies' names, and one for each setting that is varied. Each starts with an
/// empty cell, but the last with `corner`.
pub(super) fn headings(corner: &str, labels: &[&Label], width: usize) -> Vec<Vec<String>> {
    let mut rows = vec![vec![String::new()]; 1 + labels[0].varied.len()];
    for label in labels {
        rows[0].push(shortened_name(&label.strategy, width));
        for (row, (name, value)) in rows[1..].iter_mut().zip(&label.varied) {
            row.push(shortened_name(&format!("{name}={value}"), width));
        }
    }
    if let Some(last) = rows.last_mut() {
        last[0] = corner.to_owned();
    }
    rows
}

/// A name is cut in the middle, since the ends of a path or a setting tell it from the next.
pub(super) fn shortened_name(name: &str, width: usize) -> String {
    if name.width() <= width {
        return name.to_owned();
    }
    let start = shortened(name, width / 3 + 1);
    let mut end = name.chars();
    while !end.as_str().is_empty() && start.width() + end.as_str().width() > width {
        end.next();
    }
    start + end.as_str()
}

pub(super) fn prose(texts: &[String], width: usize) -> Vec<String> {
    texts.iter().flat_map(|text| textwrap::wrap(text, wrapping(width))).map(String::from).collect()
}

pub(super) fn bulleted(warning: &str, width: usize) -> Vec<String> {
    let options = wrapping(width).initial_indent("! ").subsequent_indent("  ");
    textwrap::wrap(warning, options).into_iter().map(String::from).collect()
}

/// No flag or name is split at its hyphen.
fn wrapping(width: usize) -> textwrap::Options<'static> {
    let options = textwrap::Options::new(width.min(PROSE_WIDTH));
    options.word_splitter(textwrap::WordSplitter::NoHyphenation)
}

pub(super) fn joined(mut sections: Vec<Vec<String>>) -> Vec<String> {
    sections.retain(|lines| !lines.is_empty());
    sections.join(&String::new())
}
