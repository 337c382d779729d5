//! A report as lines that fit a plain terminal.

use unicode_width::UnicodeWidthStr;

use super::{Method, PRINTED_RANGES, Report, Row, chart};
use crate::lab::Label;
use crate::words::{bar, columns, shortened};

/// Sentences are no wider than this, however wide the terminal.
const PROSE_WIDTH: usize = 100;

/// The space between two columns.
const GAP: usize = 2;

/// A percentage, and the shortest and longest bar beside it.
const SHARE_WIDTH: usize = 7;
const BAR_WIDTHS: std::ops::RangeInclusive<usize> = 8..=40;

impl Report {
    pub(crate) fn lines(&self, width: usize) -> Vec<String> {
        let labels: Vec<_> = self.figures.iter().map(|figures| &figures.label).collect();
        let mut sections = vec![
            prose(&[self.opening().join(" ")], width),
            prose(&self.settings(), width),
            table(&labels, &self.rows(), width),
        ];
        if self.has_spread() {
            sections.push(self.histogram_lines(&labels, width));
            sections.push(chart::lines(&self.figures, width));
        }
        sections.push(prose(&[self.findings(), Vec::from_iter(self.hint())].concat(), width));
        joined(sections)
    }

    fn hint(&self) -> Option<String> {
        let ([only], Method::Sampled { seed }) = (&self.figures[..], self.method) else {
            return None;
        };
        let examples = only.examples?;
        Some(format!(
            "To see a typical trial, add --seed {seed} --trace {}. Trial {} is unlucky, and {} lucky.",
            examples.typical, examples.unlucky, examples.lucky
        ))
    }

    fn histogram_lines(&self, labels: &[&Label], width: usize) -> Vec<String> {
        let histogram = self.histogram(PRINTED_RANGES);
        let ranges = (0..histogram.starts.len()).map(|range| vec![histogram.label(range)]);
        let ranges = columns(&ranges.collect::<Vec<_>>(), 0);
        let room = width.saturating_sub(ranges[0].width());
        let abreast = abreast(labels.len(), room, GAP + SHARE_WIDTH + BAR_WIDTHS.start());
        let bar_width = (room / abreast).saturating_sub(GAP + SHARE_WIDTH).min(*BAR_WIDTHS.end());
        let tallest = histogram.tallest();
        let mut blocks = Vec::new();
        for (labels, chances) in labels.chunks(abreast).zip(histogram.chances.chunks(abreast)) {
            let mut rows = headings("Net", labels, SHARE_WIDTH + bar_width);
            for (range, label) in ranges.iter().enumerate() {
                let cell = |chances: &Vec<f64>| {
                    let chance = chances[range];
                    format!("{:5.1}% {}", chance * 100.0, bar(chance / tallest, bar_width))
                };
                rows.push([label.clone()].into_iter().chain(chances.iter().map(cell)).collect());
            }
            blocks.push(columns(&rows, usize::MAX));
        }
        joined(blocks)
    }
}

/// How many columns to put side by side, so that the blocks come out about equal.
pub(super) fn abreast(count: usize, room: usize, least_width: usize) -> usize {
    let blocks = count.div_ceil((room / least_width).max(1));
    count.div_ceil(blocks.max(1)).max(1)
}

/// The results side by side, in as many blocks as it takes to fit.
pub(super) fn table(labels: &[&Label], rows: &[Row], width: usize) -> Vec<String> {
    let title = |row: &Row| format!("{}{}", if row.is_detail { "  " } else { "" }, row.label);
    let room = width.saturating_sub(rows.iter().map(|row| title(row).width()).max().unwrap_or(0));
    let longest_name = (room / 2).saturating_sub(GAP).max(12);
    let name_width = if labels.len() == 1 { room.saturating_sub(GAP) } else { longest_name };
    let headings = headings("", labels, name_width);
    let column_width = |index: usize| {
        let heading = headings.iter().map(|row| row[index + 1].width());
        let cells = rows.iter().map(|row| row.cells[index].width());
        GAP + heading.chain(cells).max().unwrap_or(0)
    };
    let widths: Vec<_> = (0..labels.len()).map(column_width).collect();

    let mut blocks = Vec::new();
    let mut start = 0;
    while start < labels.len() {
        let end = start + fitting(&widths[start..], room);
        let line = |title: String, cells: &[String]| [&[title], &cells[start..end]].concat();
        let mut lines: Vec<_> = headings.iter().map(|row| line(String::new(), &row[1..])).collect();
        for row in rows.iter().filter(|row| row.cells[start..end].concat() != "") {
            lines.push(line(title(row), &row.cells));
        }
        blocks.push(columns(&lines, 1));
        start = end;
    }
    joined(blocks)
}

/// How many of these columns fit, and never none.
fn fitting(widths: &[usize], room: usize) -> usize {
    let mut used = 0;
    let fit = widths.iter().take_while(|&width| {
        used += width;
        used <= room
    });
    fit.count().max(1)
}

/// A row of the strategies' names, and one for each setting that is varied.
fn headings(corner: &str, labels: &[&Label], width: usize) -> Vec<Vec<String>> {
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

/// Cut in the middle, since the ends of a path or a setting are what tell it from the next.
pub(super) fn shortened_name(name: &str, width: usize) -> String {
    if name.width() <= width {
        return name.to_owned();
    }
    let start = shortened(name, width / 3 + 1);
    let mut end = name;
    while !end.is_empty() && start.width() + end.width() > width {
        end = &end[end.chars().next().map_or(0, char::len_utf8)..];
    }
    start + end
}

/// Each text starts a line. No flag or name is split at its hyphen.
pub(super) fn prose(texts: &[String], width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width.min(PROSE_WIDTH))
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    texts.iter().flat_map(|text| textwrap::wrap(text, &options)).map(String::from).collect()
}

/// The sections that have any lines, with an empty line between them.
pub(super) fn joined(mut sections: Vec<Vec<String>>) -> Vec<String> {
    sections.retain(|lines| !lines.is_empty());
    sections.join(&String::new())
}
