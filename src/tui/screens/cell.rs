//! One spot on the felt, in the fullest wording that fits.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::{Action, NUMBER_ROWS, Placed, Spot};
use crate::engine::{Bet, Kind, Money, Progress, Table};
use crate::tui::canvas::{Canvas, first_fitting};
use crate::tui::theme::Theme;
use crate::tui::widgets::amounts::rounded;

/// What a spot has to show.
struct Contents {
    /// A flat bet and its odds, or one amount.
    stakes: Vec<Money>,
    is_off: bool,
    /// What a side bet has, and needs.
    progress: Option<(u32, u32)>,
    /// What the last roll did here.
    net: Money,
    is_closed: bool,
}

/// How much of a spot's contents to spell out.
struct Wording {
    write: fn(Money) -> String,
    is_terse: bool,
    may_drop_progress: bool,
}

impl Wording {
    /// Each is tried with every label, so what matters least goes first: the long label, the
    /// mark's amount, exactness, and last a side bet's progress.
    const ALL: [Self; 4] = [
        Self { write: Money::brief, is_terse: false, may_drop_progress: false },
        Self { write: Money::brief, is_terse: true, may_drop_progress: false },
        Self { write: rounded, is_terse: false, may_drop_progress: false },
        Self { write: rounded, is_terse: true, may_drop_progress: true },
    ];
}

impl Canvas<'_> {
    pub(super) fn cell(&mut self, area: Rect, placed: &Placed, table: &Table, shows_price: bool) {
        let (spot, theme) = (placed.spot, self.theme);
        let (contents, inside) = (self.contents(spot, table), area.inner(Margin::new(1, 0)));
        let is_under_number = usize::from(placed.row) < NUMBER_ROWS.len();
        let labels = if is_under_number { vec![String::new()] } else { labels(placed) };
        let wordings = Wording::ALL
            .iter()
            .flat_map(|wording| labels.iter().map(move |label| (wording, label)));
        let lines =
            wordings.map(|(wording, label)| contents.line(label, wording, inside.width, theme));
        let line = first_fitting(inside.width, lines);
        if shows_price
            && let Some(price) = spot.price(table)
            && line.width() + (price.len() + 1) * if is_under_number { 2 } else { 1 }
                <= inside.width.into()
        {
            self.put(inside, Line::from(Span::styled(price, theme.felt_line)).right_aligned());
        }
        // The markers' columns are lent to an amount that needs them.
        let is_wide = line.width() > inside.width.into();
        self.put(
            if is_wide { area } else { inside },
            if is_under_number { line.centered() } else { line },
        );
        if self.app.felt.selected == spot {
            self.buffer.set_style(area, Style::reset().patch(theme.focus));
            if !is_wide {
                self.put(area, Line::raw("▶"));
                self.put(area, Line::raw("◀").right_aligned());
            }
        }
        self.on_click(area, Action::Click(spot));
    }

    fn contents(&self, spot: Spot, table: &Table) -> Contents {
        let up = spot.up(table);
        let stakes = up.iter().map(|bet| table.stake(bet));
        let marks = self
            .app
            .felt
            .marks
            .iter()
            .filter(|event| event.resolved().is_some_and(|(bet, _)| Spot::of(bet) == spot));
        let side_bet = up.iter().find(|bet| bet.kind() == Kind::Side);
        Contents {
            stakes: if spot == Spot::Hops && !up.is_empty() {
                vec![stakes.sum()]
            } else {
                stakes.collect()
            },
            is_off: up.iter().any(|bet| !table.is_working(bet)),
            progress: side_bet
                .map(|bet| (table.progress().toward(bet).len(), Progress::goal(bet).len())),
            net: marks.map(|event| event.net()).sum(),
            is_closed: spot.closed_because(table).is_some(),
        }
    }
}

impl Contents {
    fn line(&self, label: &str, wording: &Wording, room: u16, theme: &Theme) -> Line<'static> {
        let &Wording { write, is_terse, may_drop_progress } = wording;
        let plain = if self.is_closed { theme.felt_closed } else { Style::new() };
        let mut line = Line::from(Span::styled(label.to_owned(), plain));
        let stakes: Vec<_> = self.stakes.iter().map(|&stake| write(stake)).collect();
        let stakes = stakes.join("+");
        line.push_span(Span::styled(
            if is_terse { stakes.replace("+$", "+") } else { stakes },
            theme.stake,
        ));
        if self.is_off {
            line.push_span(if is_terse { "ø" } else { " off" });
        }
        let shows_progress = !may_drop_progress || line.width() + " 0/0".len() <= room.into();
        if let Some((done, goal)) = self.progress.filter(|_| shows_progress) {
            line.push_span(format!(" {done}/{goal}"));
        }
        let (arrow, style) =
            if self.net > Money::ZERO { ("▲", theme.felt_won) } else { ("▼", theme.felt_lost) };
        match (self.net.is_zero(), self.stakes.is_empty()) {
            // Only an open spot has a dot, for terminals that can't dim.
            (true, true) if !self.is_closed => line.push_span("·"),
            (true, _) => {}
            (false, false) if is_terse => line.push_span(Span::styled(arrow, style)),
            (false, is_bare) => line.extend([
                Span::raw(if is_bare { "" } else { " " }),
                Span::styled(arrow.to_owned() + &write(self.net.abs()), style),
            ]),
        }
        line
    }
}

/// A spot's labels, longest first, each with the space that follows it.
fn labels(placed: &Placed) -> Vec<String> {
    let (usual, short) = match placed.spot {
        Spot::Hops => ("Hop…".to_owned(), None),
        Spot::Bet(bet) => match bet {
            Bet::DontPass => (bet.label(), Some("DP".to_owned())),
            Bet::DontCome => (bet.label(), Some("DC".to_owned())),
            Bet::DontOdds => (Bet::Odds.label(), None),
            Bet::Hard(number) => (bet.label(), Some(format!("H{number}"))),
            Bet::AnySeven => (bet.label(), Some("Any 7".to_owned())),
            Bet::AnyCraps => (bet.label(), Some("Craps".to_owned())),
            Bet::Two => (bet.label(), Some("2".to_owned())),
            Bet::Three => (bet.label(), Some("3".to_owned())),
            Bet::Eleven => (bet.label(), Some("11".to_owned())),
            Bet::Twelve => (bet.label(), Some("12".to_owned())),
            _ => (bet.label(), None),
        },
    };
    // In the first column the amounts line up.
    let column = if placed.left == 0 { Bet::DontPass.label().len() } else { 0 };
    [format!("{usual:column$} "), format!("{usual} ")]
        .into_iter()
        .chain(short.map(|short| short + " "))
        .collect()
}
