//! Draws the Learn page, and the review of a sitting for the record.
//!
//! It may import the shared files of `tui`, and the table that lessons are played on.

mod card;
mod drill;
mod glossary;
mod hints;
mod keys;
mod lesson;
mod list;
mod map;
mod pictures;
mod review;
mod scores;
mod teacher;
mod ways;

pub(super) use review::SittingReview;

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::app::App;
use crate::app::learn::{Activity, Learn};
use crate::tui::keys::Binding;
use crate::tui::surface::{Status, Surface};
use crate::tui::view::{Help, View};

impl View for Learn {
    fn draw(&self, app: &App, body: Rect, surface: &mut Surface) -> Status {
        let learning = &app.context.learning;
        let status = match (&self.lookup, &self.activity) {
            (Some(lookup), _) => glossary::draw(lookup, self.values_on_show(), body, surface),
            (None, Some(Activity::Lesson(lesson))) => lesson::draw(lesson, body, surface),
            (None, Some(Activity::Drill(round))) => {
                drill::draw(round, &learning.progress, body, surface)
            }
            (None, Some(Activity::Card(sections))) => card::draw(sections, body, surface),
            (None, Some(Activity::List) | None) => {
                list::draw(self, &learning.progress, body, surface)
            }
        };
        // A verdict is styled and comes first. At any other time, lost progress is the news.
        match &learning.problem {
            Some(problem) if status.style.fg.is_none() => {
                Span::styled(problem.clone(), surface.theme.refusal())
            }
            _ => status,
        }
    }

    fn keys(&self) -> &'static [Binding] {
        keys::of(self)
    }

    fn help(&self) -> Option<Help> {
        let text = include_str!("../../../assets/help/learn.txt");
        Some(Help::rules_first("Lessons and drills", text, keys::EXPLAINED))
    }
}
