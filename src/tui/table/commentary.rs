//! What a strategy is doing on the felt: its moves with their lines, and its text.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use crate::app::table::TableScreen;
use crate::engine::Order;
use crate::strategy::{Play, RunError, Skip, Strategy};
use crate::text::{printable, shortened, uncapitalised};
use crate::tui::area::title_row;
use crate::tui::fit::{fit_line, fit_text};
use crate::tui::surface::Surface;
use crate::tui::theme::Theme;
use crate::tui::widgets::listing::Listing;
use crate::tui::widgets::panel::panel;

/// From this width the strategy's text stands beside its moves.
const WITH_TEXT: u16 = 104;

/// Up to this many moves have a row each, even on the smallest screen.
const MAX_APART: usize = 5;

/// This is the width of `  line 12: `.
const CITATION_WIDTH: u16 = 11;

pub(crate) struct Commentary<'a> {
    pub(crate) title: String,
    /// The first of these that fits stands right of the title.
    pub(crate) states: Vec<String>,
    pub(crate) comments: Vec<Comment>,
    pub(crate) strategy: &'a Strategy,
    pub(crate) text: &'a str,
    pub(crate) counters: &'a [(String, String)],
}

/// A comment tells of a move, and cites the line of the strategy that asks for it.
pub(crate) struct Comment {
    pub(crate) words: String,
    pub(crate) colour: Color,
    pub(crate) line: Option<usize>,
}

impl Comment {
    pub(crate) fn plain(words: impl ToString, colour: Color) -> Self {
        Self { words: words.to_string(), colour, line: None }
    }

    pub(crate) fn of_error(error: &RunError, theme: &Theme) -> Self {
        Self::plain(format!("Stopped at line {}: {}", error.line, error.message), theme.lost)
    }

    /// When there are many, the moves of one line share a comment. So do its refusals, always.
    pub(crate) fn of_moves(moves: &[Play], theme: &Theme) -> Vec<Self> {
        let are_many = moves.len() > MAX_APART;
        let go_together = |first: &Play, next: &Play| {
            let are_alike = match (first.refusal, next.refusal) {
                (None, None) => are_many,
                (Some(one), Some(other)) => Skip::of(one) == Skip::of(other),
                _ => false,
            };
            are_alike && first.line == next.line
        };
        moves.chunk_by(go_together).map(|group| Self::of_group(group, theme)).collect()
    }

    fn of_group(group: &[Play], theme: &Theme) -> Self {
        let line = group[0].line;
        let words: Vec<_> = group.iter().map(move_words).collect();
        let Some(refusal) = group[0].refusal else {
            return Self { words: words.join(", "), colour: theme.bright, line };
        };
        let others = match words.len() - 1 {
            0 => String::new(),
            count => format!(" and {count} more"),
        };
        let reason = uncapitalised(&refusal.to_string());
        Self { words: format!("Skipped {}{others}: {reason}", words[0]), colour: theme.lost, line }
    }
}

fn move_words(made: &Play) -> String {
    let bet = made.bet.label();
    let stake = made.table.stake(made.bet);
    match made.order {
        Order::Add(amount) if made.refusal.is_none() && stake > amount => {
            format!("{bet} raised to {}", stake.brief())
        }
        Order::Add(amount) => format!("{} on {bet}", amount.brief()),
        Order::Reduce(amount) => format!("{} off {bet}", amount.brief()),
        Order::Call(call) => format!("{bet} called {}", call.word()),
        _ => format!("{bet} down"),
    }
}

/// A line that is too long loses its condition first.
fn action_in_sight(line: &str, width: usize) -> String {
    let action = line.split_once(':').map(|(_, action)| format!("…{action}"));
    fit_text(width as u16, &[line, action.as_deref().unwrap_or(line)])
}

impl Commentary<'_> {
    pub(crate) fn draw(&self, screen: &TableScreen, area: Rect, surface: &mut Surface) {
        let theme = surface.theme;
        let text_width = if area.width >= WITH_TEXT { area.width * 2 / 5 } else { 0 };
        let [left, right] = Layout::horizontal([Fill(1), Length(text_width)])
            .spacing(text_width.min(1))
            .areas(area);
        let title = shortened(&self.title, usize::from(left.width) - 3);
        let inside = panel(&title, left, theme, surface.buffer);
        let room = inside.width.saturating_sub(Span::raw(&title).width() as u16 + 1);
        let states = self.states.iter().map(|state| Span::styled(format!(" {state}"), theme.text));
        let state = fit_line(room, states.map(Line::from).chain([Line::default()]));
        surface.put(state.right_aligned(), title_row(inside));

        // The comments come first, and the log has what they leave, or at least a row.
        let lines = self.lines(inside.width, usize::from(inside.height) - 1, theme);
        let [log, comments] =
            Layout::vertical([Fill(1), Length(lines.len().max(3) as u16)]).areas(inside);
        surface.put_log(&screen.seat.log, log);
        surface.put_lines(lines, comments);
        if !right.is_empty() {
            self.draw_text(right, surface);
        }
    }

    fn lines(&self, width: u16, height: usize, theme: &Theme) -> Vec<Line<'static>> {
        let comments = self.one_to_a_row(width, height, theme);
        let width = usize::from(width);
        // The citations stand in one column.
        let cited = comments.iter().filter(|comment| comment.line.is_some());
        let widest = cited.map(|comment| comment.words.chars().count()).max().unwrap_or(0);
        let column = widest.min(width / 2);
        comments.iter().map(|comment| self.line(comment, column, width, theme)).collect()
    }

    /// A long comment takes the rows that are spare. What doesn't fit is run together on the last.
    fn one_to_a_row(&self, width: u16, height: usize, theme: &Theme) -> Vec<Comment> {
        let mut rows = Vec::new();
        let mut spare = height.saturating_sub(self.comments.len());
        for comment in &self.comments {
            let for_citation = if comment.line.is_some() { CITATION_WIDTH + width / 3 } else { 0 };
            let pieces = textwrap::wrap(&comment.words, usize::from(width - for_citation));
            let (first, rest) = pieces.split_at((pieces.len() - 1).min(spare));
            spare -= first.len();
            rows.extend(first.iter().map(|piece| Comment::plain(piece, comment.colour)));
            rows.push(Comment { words: rest.join(" "), ..*comment });
        }
        if rows.len() > height {
            let rest: Vec<_> = rows.drain(height - 1..).map(|comment| comment.words).collect();
            rows.push(Comment::plain(rest.join(", "), theme.bright));
        }
        rows
    }

    /// Any cited line of the strategy starts at `column`.
    fn line(&self, comment: &Comment, column: usize, width: usize, theme: &Theme) -> Line<'static> {
        let Some(line) = comment.line else {
            return Line::from(Span::styled(shortened(&comment.words, width), comment.colour));
        };
        let source = printable(self.strategy.line_text(line));
        let number = format!("  line {line}: ");
        let for_citation = number.len() + source.chars().count().min(width / 3);
        let words = format!("{:column$}", shortened(&comment.words, width - for_citation));
        let room = width.saturating_sub(words.chars().count() + number.len());
        Line::from(vec![
            Span::styled(words, theme.bold(comment.colour)),
            Span::styled(number, theme.muted),
            Span::styled(action_in_sight(&source, room), theme.gold),
        ])
    }

    fn draw_text(&self, area: Rect, surface: &mut Surface) {
        let theme = surface.theme;
        let inside = panel("Its lines", area, theme, surface.buffer);
        let counters = shortened(&self.counter_words(), usize::from(inside.width) - 12);
        let counters = Line::from(Span::styled(counters, theme.text)).right_aligned();
        surface.put(counters, title_row(inside));
        let lit: Vec<_> = self.comments.iter().filter_map(|comment| comment.line).collect();
        let focus = (lit.last().map_or(0, |line| line - 1), 0);
        let lines = self.text.lines().collect();
        Listing { lines, lit: &lit, mistake: None, focus, theme }.draw(inside, 0, surface.buffer);
    }

    pub(crate) fn counter_words(&self) -> String {
        let each = self.counters.iter().map(|(name, value)| format!("{name} is {value}"));
        printable(&each.collect::<Vec<_>>().join(", "))
    }
}
