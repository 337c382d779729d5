//! The two dice, with pips, as large as there is room for.

use ratatui::layout::{Constraint, Rect, Size};
use ratatui::text::{Line, Span};

use crate::tui::canvas::Canvas;

/// How to draw a die: its pip, and the spaces and rows around pips.
struct Cut {
    pip: &'static [&'static str],
    margin: usize,
    gap: usize,
    row_gap: usize,
    has_bottom_edge: bool,
}

const CUTS: [Cut; 3] = [
    Cut {
        pip: &["▟██▙", "▜██▛"], margin: 2, gap: 2, row_gap: 1, has_bottom_edge: true
    },
    Cut { pip: &["●"], margin: 2, gap: 1, row_gap: 0, has_bottom_edge: true },
    Cut { pip: &["●"], margin: 1, gap: 1, row_gap: 0, has_bottom_edge: false },
];

/// For each face, its three rows of pips. A die that is not rolled is blank.
const PIPS: [[&str; 3]; 7] = [
    ["...", "...", "..."],
    ["...", ".o.", "..."],
    ["o..", "...", "..o"],
    ["o..", ".o.", "..o"],
    ["o.o", "...", "o.o"],
    ["o.o", ".o.", "o.o"],
    ["o.o", "o.o", "o.o"],
];

impl Cut {
    fn fitting(height: u16) -> &'static Self {
        CUTS.iter().find(|cut| cut.size().height <= height).unwrap_or(&CUTS[CUTS.len() - 1])
    }

    fn pip_width(&self) -> usize {
        self.pip[0].chars().count()
    }

    fn die_width(&self) -> usize {
        3 * self.pip_width() + 2 * (self.gap + self.margin)
    }

    /// Of both dice.
    fn size(&self) -> Size {
        let height = 3 * self.pip.len() + 2 * self.row_gap + 1 + usize::from(self.has_bottom_edge);
        Size::new((2 * self.die_width() + self.margin) as u16, height as u16)
    }

    fn face(&self, face: u8) -> Vec<String> {
        let (blank, margin) = (" ".repeat(self.pip_width()), " ".repeat(self.margin));
        let draw = |pips: &str| {
            let slice = |part: &&str| {
                let cells: Vec<_> =
                    pips.chars().map(|pip| if pip == 'o' { *part } else { &blank }).collect();
                format!("{margin}{}{margin}", cells.join(&" ".repeat(self.gap)))
            };
            self.pip.iter().map(slice).collect::<Vec<_>>()
        };
        PIPS[usize::from(face)]
            .map(draw)
            .join(&vec![" ".repeat(self.die_width()); self.row_gap][..])
    }
}

/// The room that the dice take, given this many rows.
pub(in crate::tui) fn size(height: u16) -> Size {
    Cut::fitting(height).size()
}

impl Canvas<'_> {
    pub(in crate::tui) fn dice(&mut self, area: Rect) {
        let (cut, theme) = (Cut::fitting(area.height), self.theme);
        let (first, second) = self.app.dice().map_or((0, 0), |roll| roll.faces());
        let pair = |left: String, right: String, style| {
            Line::from(vec![
                Span::styled(left, style),
                Span::raw(" ".repeat(cut.margin)),
                Span::styled(right, style),
            ])
        };
        let edge = |block: &str| {
            pair(block.repeat(cut.die_width()), block.repeat(cut.die_width()), theme.die_edge)
        };
        let faces = cut
            .face(first)
            .into_iter()
            .zip(cut.face(second))
            .map(|(left, right)| pair(left, right, theme.die));
        let lines =
            [edge("▄")].into_iter().chain(faces).chain(cut.has_bottom_edge.then(|| edge("▀")));
        let Size { width, height } = cut.size();
        self.lines(area.centered(Constraint::Length(width), Constraint::Length(height)), lines);
    }
}
