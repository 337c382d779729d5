//! Plan my night: the question as one sentence of fields, the answer, and other ways beside it.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::area::{LeftToRight, row};
use super::fit::wrapped;
use super::keys::Key::Char;
use super::keys::{BACK_TAB, Binding, DOWN, ENTER, ESC, TAB, UP, bind};
use super::surface::{Status, Surface};
use super::view::{Help, View};
use super::widgets::controls::ControlState;
use super::widgets::panel::panel;
use crate::app::Action::{self, Close};
use crate::app::App;
use crate::app::plan::PlanAction::{self, *};
use crate::app::plan::{Field, PlanScreen};
use crate::learn::card;
use crate::plan::{Plan, Question};
use crate::sim::Monitor;
use crate::text::bar;

const MAX_WIDTH: u16 = 96;
const CARD_WIDTH: u16 = 78;
const LABEL_WIDTH: usize = 22;

/// From this height the rows are spaced out.
const ROOMY: u16 = 32;

#[rustfmt::skip]
const KEYS: &[Binding] = &[
    bind("Enter", "play it", "play this plan at the table", &[(ENTER, plan(Play))]),
    bind("Tab", "next field", "the next field", &[(TAB, plan(Tab(1))), (BACK_TAB, plan(Tab(-1)))]),
    bind("c", "card", "a pocket card for this plan", &[(Char('c'), plan(Card))]),
    bind("l", "lab", "open it in the Lab", &[(Char('l'), plan(OpenLab))]),
    bind("↑↓", "other way", "choose another way to last", &[(DOWN, plan(Step(1))), (UP, plan(Step(-1)))]),
    bind("Esc", "back", "", &[(ESC, Close)]),
];

const CARD_KEYS: &[Binding] = &[
    bind("Enter", "play it", "", &[(ENTER, plan(Play))]),
    bind("Esc", "back", "", &[(ESC, plan(Card)), (Char('c'), plan(Card))]),
];

const fn plan(action: PlanAction) -> Action {
    Action::Plan(action)
}

impl View for PlanScreen {
    fn draw(&self, _app: &App, body: Rect, surface: &mut Surface) -> Status {
        if let Some(plan) = self.plan().filter(|_| self.shows_card) {
            return draw_card(plan, body, surface);
        }
        let pitch = if body.height >= ROOMY { 2 } else { 1 };
        let area = body.centered(Max(MAX_WIDTH), Max(7 * pitch + 13));
        let [question, answer, ways] =
            Layout::vertical([Length(5), Length(5), Fill(1)]).spacing(1).areas(area);
        draw_question(self, question, surface);
        match &self.answer {
            Some(Ok(plan)) => {
                draw_answer(self, plan, answer, surface);
                draw_ways(self, plan, ways, pitch, surface);
            }
            Some(Err(why)) => {
                let area = answer.inner(Margin::new(2, 1));
                surface.put_lines(wrapped(why, area.width, surface.theme.refusal()), area);
            }
            None => {}
        }
        Span::raw(match self.focus {
            _ if self.is_working => "Working it out…",
            Field::Bankroll => "Type the money that you bring, and can afford to lose",
            Field::Minimum => "Type the least bet that the table takes, which is on its sign",
            Field::Hours => "Type the hours. To reach a goal instead, press Tab",
            Field::Goal => "Type the total to leave with, counting what you bring",
        })
    }

    fn keys(&self) -> &'static [Binding] {
        if self.shows_card { CARD_KEYS } else { KEYS }
    }

    fn help(&self) -> Option<Help> {
        Some(Help::rules_first("Planning", include_str!("../../assets/help/plan.txt"), KEYS))
    }
}

fn draw_card(plan: &Plan, body: Rect, surface: &mut Surface) -> Status {
    let theme = surface.theme;
    let lines = card::lines(&card::for_plan(plan));
    let area = body.centered(Max(CARD_WIDTH + 2), Max(lines.len() as u16 + 2));
    surface.buffer.set_style(area, Style::new().bg(theme.panel));
    let style = |line: &str| if line.starts_with(' ') { theme.text.into() } else { theme.title() };
    let inside = area.centered(Max(CARD_WIDTH), Max(lines.len() as u16));
    surface.put_lines(lines.iter().map(|line| Line::styled(line.as_str(), style(line))), inside);
    Span::raw("To print it, add --card to craps plan with --hours or --goal")
}

fn draw_question(screen: &PlanScreen, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let inside = panel("Plan my night", area, theme, surface.buffer);
    let sentences = [
        [("I have", Field::Bankroll, 12), ("and the table minimum is", Field::Minimum, 8)],
        [("I want to last, in hours,", Field::Hours, 6), ("or to reach", Field::Goal, 12)],
    ];
    for (index, parts) in (0..).zip(sentences) {
        let mut line = LeftToRight::new(row(inside, 1 + index * 2), 1);
        for (words, field, width) in parts {
            let is_unused = matches!(field, Field::Hours | Field::Goal) && field != screen.aim;
            let style = match field == screen.focus {
                true => theme.title(),
                false if is_unused => theme.muted.into(),
                false => theme.value(),
            };
            let (label, place) = (line.take(words.len()), line.take(width));
            surface.put(Span::styled(words, style), label);
            let state = ControlState::of(true, field == screen.focus);
            let suggestion = &screen.suggestion(field);
            surface.put_field(screen.field(field), suggestion, state, place);
            surface.on_click(label.union(place), plan(Focus(field)));
        }
    }
}

fn draw_answer(screen: &PlanScreen, plan: &Plan, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let area = area.inner(Margin::new(1, 0));
    let [first, rest] = match screen.is_working {
        true => [Style::from(theme.faint); 2],
        false => [theme.title(), theme.value()],
    };
    let styles = [first].into_iter().chain([rest].into_iter().cycle());
    let sentences = plan.sentences().into_iter().zip(styles);
    let lines: Vec<_> =
        sentences.flat_map(|(text, style)| wrapped(&text, area.width, style)).collect();
    let place = area.centered_vertically(Max(lines.len() as u16));
    surface.put_lines(lines, place);
}

fn draw_ways(screen: &PlanScreen, answer: &Plan, area: Rect, pitch: u16, surface: &mut Surface) {
    let theme = surface.theme;
    let rows = answer.rows();
    let area = Rect { height: area.height.min((rows.len() as u16 + 1) * pitch + 2), ..area };
    let inside = panel("Ways to bet", area, theme, surface.buffer);
    let (heading, range_heading) = answer.headings();
    let chance_width = rows.iter().map(|row| row.chance_text.len()).max().unwrap_or(0);
    let range_width = range_heading.len() + 1;
    let bar_width =
        usize::from(inside.width).saturating_sub(LABEL_WIDTH + chance_width + range_width + 3);
    let width = chance_width + 1 + bar_width;
    let headings = format!("{:LABEL_WIDTH$}{heading:width$}  {range_heading}", "");
    surface.put(Span::styled(headings, theme.muted), row(inside, pitch - 1));
    for (index, way) in rows.iter().enumerate() {
        let is_selected = index == screen.selected;
        let style = if is_selected { theme.title() } else { theme.text.into() };
        let label = format!("{} {}", if is_selected { '▶' } else { ' ' }, way.label);
        let colour = if way.is_recommended { theme.won } else { theme.muted };
        let line = Line::from(vec![
            Span::styled(format!("{label:LABEL_WIDTH$}{:>chance_width$} ", way.chance_text), style),
            Span::styled(
                format!("{:bar_width$}", bar(way.chance, bar_width)),
                Style::from(colour).bg(theme.raised),
            ),
            Span::styled(format!("  {}", way.range), style),
        ]);
        surface.put_button(line, row(inside, (index as u16 + 2) * pitch - 1), plan(Select(index)));
    }
}

/// It works on a thread of its own, so that the screen never waits. Dropping it cancels the work.
pub(super) struct Planner {
    monitor: Arc<Monitor>,
    thread: Option<JoinHandle<anyhow::Result<Plan>>>,
}

impl Planner {
    pub(super) fn start(question: Question) -> Self {
        let monitor = Arc::new(Monitor::default());
        let shared = Arc::clone(&monitor);
        let thread = thread::Builder::new().spawn(move || question.answer(&shared)).ok();
        Self { monitor, thread }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Waits if the work is not finished.
    pub(super) fn answer(mut self) -> Result<Arc<Plan>, String> {
        match self.thread.take().map(JoinHandle::join) {
            Some(Ok(answer)) => answer.map(Arc::new).map_err(|why| format!("{why:#}")),
            _ => Err("the plan could not be worked out".to_owned()),
        }
    }
}

impl Drop for Planner {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}
