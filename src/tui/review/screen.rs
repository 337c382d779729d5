//! The review's layout and keys.

use crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Span;

use super::{chart, panels};
use crate::app::Action::{self, Close, Lab, Review as In};
use crate::app::App;
use crate::app::lab::{LabAction, ListAction};
use crate::app::review::Review;
use crate::app::review::ReviewAction::*;
use crate::tui::keys::Key::{Char, Code, WheelDown, WheelUp};
use crate::tui::keys::{Binding, DOWN, ENTER, ESC, LEFT, RIGHT, TAB, UP, bind};
use crate::tui::lab::{LIST_STEPS, draw_comparison_picker};
use crate::tui::surface::{Status, Surface};
use crate::tui::table::{Guide, draw_guided};
use crate::tui::view::{Help, View};

/// From this size the felt and the figures are shown together.
const MIN_WIDTH_FOR_BOTH: u16 = 118;
const MIN_HEIGHT_FOR_BOTH: u16 = 33;

const MIN_FELT_HEIGHT: u16 = 21;
const RESULT_WIDTH: u16 = 32;

const HELP: &str = include_str!("../../../assets/help/review.txt");

#[rustfmt::skip]
const KEYS: &[Binding] = &[
    bind("←→", "roll", "the roll before, or after", &[(LEFT, In(Rolls(-1))), (RIGHT, In(Rolls(1))), (WheelUp, In(Rolls(-1))), (WheelDown, In(Rolls(1)))]),
    bind("↑↓", "hand", "the hand before, or after", &[(UP, In(Hands(-1))), (DOWN, In(Hands(1))), (Code(KeyCode::PageUp), In(Hands(-1))), (Code(KeyCode::PageDown), In(Hands(1)))]),
    bind("Home End", "", "the start; the end", &[(Code(KeyCode::Home), In(Seek(0))), (Code(KeyCode::End), In(Seek(usize::MAX)))]),
    bind("1-3", "move", "go to a costly move", &[(Char('1'), In(Jump(0))), (Char('2'), In(Jump(1))), (Char('3'), In(Jump(2)))]),
    bind("s", "strategy", "compare with a strategy", &[(Char('s'), In(PickStrategy))]),
    bind("l", "lab", "the long run, in the Lab", &[(Char('l'), In(OpenLab))]),
    bind("Tab", "", "the felt, on a small screen", &[(TAB, In(OtherSide)), (ENTER, In(OtherSide))]),
    bind("Esc", "back", "", &[(ESC, Close)]),
];

#[rustfmt::skip]
const PICKING: &[Binding] = &[
    LIST_STEPS,
    bind("Enter", "compare", "", &[(ENTER, list(ListAction::Choose))]),
    bind("←→", "unit", "", &[(RIGHT, list(ListAction::NextUnit(1))), (LEFT, list(ListAction::NextUnit(-1)))]),
    bind("Esc", "back", "", &[(ESC, In(PickStrategy))]),
];

const fn list(action: ListAction) -> Action {
    Lab(LabAction::List(action))
}

impl View for Review {
    fn draw(&self, app: &App, body: Rect, surface: &mut Surface) -> Status {
        match &self.picker {
            Some(picker) => draw_comparison_picker(app, picker, body, surface),
            None => draw(self, body, surface),
        }
    }

    fn keys(&self) -> &'static [Binding] {
        if self.picker.is_some() { PICKING } else { KEYS }
    }

    fn help(&self) -> Option<Help> {
        Some(Help::keys_first("Reading the review", HELP, KEYS))
    }
}

fn draw(review: &Review, body: Rect, surface: &mut Surface) -> Status {
    let position = panels::position(review);
    if body.width >= MIN_WIDTH_FOR_BOTH && body.height >= MIN_HEIGHT_FOR_BOTH {
        draw_both(review, body, surface);
        Span::raw(format!("{position}. Since {}", review.night.title))
    } else if review.shows_felt {
        let room = draw_guided(&review.at, Guide::default(), body, surface);
        panels::draw_moment(review, room, surface);
        Span::raw(format!("{position}. Tab shows the figures"))
    } else {
        draw_figures(review, body, surface);
        Span::raw(format!("{position}. Tab shows the felt"))
    }
}

fn draw_figures(review: &Review, body: Rect, surface: &mut Surface) {
    let [chart, middle, moves] = Layout::vertical([Fill(1), Length(4), Length(7)])
        .spacing(1)
        .areas(body.inner(Margin::new(1, 0)));
    let [result, other] =
        Layout::horizontal([Length(RESULT_WIDTH - 4), Fill(1)]).spacing(1).areas(middle);
    chart::draw(review, chart, surface);
    panels::draw_result(&review.night, result, surface);
    panels::draw_other_way(review, other, surface);
    panels::draw_costly_moves(&review.night, moves, surface);
}

fn draw_both(review: &Review, body: Rect, surface: &mut Surface) {
    let felt_height = MIN_FELT_HEIGHT.max(body.height * 3 / 5);
    let [felt, figures] = Layout::vertical([Length(felt_height), Fill(1)]).areas(body);
    let mut room = draw_guided(&review.at, Guide::default(), felt, surface);
    room.height -= 1;
    let [moment, result] =
        Layout::horizontal([Fill(1), Length(RESULT_WIDTH)]).spacing(1).areas(room);
    let [chart, words] = Layout::horizontal([Fill(1), Length(68)]).spacing(1).areas(figures);
    let [moves, other] =
        Layout::vertical([Fill(1), Length(4)]).spacing(u16::from(words.height > 12)).areas(words);
    panels::draw_moment(review, moment, surface);
    panels::draw_result(&review.night, result, surface);
    chart::draw(review, chart, surface);
    panels::draw_costly_moves(&review.night, moves, surface);
    panels::draw_other_way(review, other, surface);
}
