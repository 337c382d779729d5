//! The app with all that stands between it and a terminal: services, theme and motion.

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::frame;
use super::motion::{Motion, Part, Stage};
use super::mouse::Press;
use super::services::Services;
use super::surface::{Drawn, RollPhase, Surface};
use super::theme::{Theme, finish};
use super::widgets::felt::FeltPlan;
use crate::app::table::TableAction;
use crate::app::{Action, App, Effect, Layers, Reply, Screen, ShownRoll};
use crate::terminal::Abilities;

/// While a plan is worked out, the loop looks for its answer this often.
const PLANNER_POLL: Duration = Duration::from_millis(20);

const ROLL_ON: Action = Action::Table(TableAction::RollOn);

/// While the dice roll on, each result can be read for at least this long.
const ROLL_ON_PAUSE: Duration = Duration::from_millis(700);

pub(crate) struct Ui {
    pub(crate) app: App,
    pub(super) services: Services,
    pub(super) theme: Theme,
    is_animated: bool,
    pub(super) motion: Option<Motion>,
    pub(super) drawn: Drawn,
    area: Rect,
    /// The up and down arrows keep to this column of the felt.
    pub(super) felt_column: Option<u16>,
    pub(super) press: Option<Press>,
    /// This is the time of the last action, if that was to roll on.
    pub(super) rolled_on_at: Option<Instant>,
    pub(super) has_shown_last_roll: bool,
    /// An Esc that closed a field may yet turn out to be the start of a slow arrow key.
    pub(super) before_escape: Option<Box<Layers>>,
}

impl Ui {
    pub(crate) fn new(
        app: App,
        services: Services,
        abilities: Abilities,
        is_animated: bool,
    ) -> Self {
        let mut ui = Self {
            app,
            services,
            theme: Theme::new(abilities),
            is_animated,
            motion: None,
            drawn: Drawn::default(),
            area: Rect::default(),
            felt_column: None,
            press: None,
            rolled_on_at: None,
            has_shown_last_roll: true,
            before_escape: None,
        };
        ui.perform_effects();
        ui
    }

    /// Gives a failed save its last try.
    pub(crate) fn save_again(&mut self) {
        self.app.save_again();
        self.perform_effects();
    }

    pub(super) fn use_ascii(&mut self) {
        self.theme = Theme::new(Abilities { is_ascii: true, ..self.theme.abilities });
        self.motion = None;
    }

    /// Returns `None` while nothing moves.
    pub(super) fn time_to_next_frame(&self, now: Instant) -> Option<Duration> {
        let frame = self.motion.as_ref().map(|motion| motion.frame_time(now));
        let plan = self.services.planner.as_ref().map(|_| PLANNER_POLL);
        frame.or(plan).or(self.time_to_lab_news(now)).or(self.time_to_next_roll(now))
    }

    fn time_to_next_roll(&self, now: Instant) -> Option<Duration> {
        let is_moving = self.motion.as_ref().is_some_and(|motion| motion.part(now).is_some());
        let is_due = self.app.table()?.is_rolling_on && self.drawn.is_playable && !is_moving;
        let next = self.rolled_on_at.filter(|_| is_due)? + ROLL_ON_PAUSE;
        Some(next.duration_since(now))
    }

    /// Tells whether the dice were rolling on.
    pub(super) fn stop_rolling(&mut self, now: Instant) -> bool {
        let was_rolling = self.app.table().is_some_and(|table| table.is_rolling_on);
        if was_rolling {
            self.act(Action::Table(TableAction::StopRolling), now);
        }
        was_rolling
    }

    fn has_result_dialog(&self) -> bool {
        matches!(&self.app.screen, Screen::PassLine(game) if game.has_dialog)
    }

    pub(super) fn has_unseen_result(&self) -> bool {
        !self.has_shown_last_roll && self.motion.is_none() && self.has_result_dialog()
    }

    /// Gives the app an action, carries out what it asks for, and starts the motion of any roll.
    pub(super) fn act(&mut self, action: Action, now: Instant) {
        let may_animate = self.is_animated && action.can_roll();
        let before = if may_animate { self.picture_before_roll() } else { None };
        self.app.context.learning.now = Some(now);
        self.rolled_on_at = (action == ROLL_ON).then_some(now);
        let log_length = self.log_length();
        self.app.act(action);
        let shown = self.perform_effects();
        // A lesson rolls into a log of its own, and a re-buy is logged with no roll.
        if shown.is_some() || self.log_length() != log_length {
            self.drawn.log.offset = 0;
        }
        if let Some(shown) = shown {
            self.has_shown_last_roll = false;
            if let Some((backdrop, stage)) = before {
                self.motion = Some(Motion { shown, started: now, backdrop, stage });
            }
        }
    }

    fn log_length(&self) -> usize {
        self.app.seat().map_or(0, |seat| seat.log.len())
    }

    /// Draws what the dice will fly over, if this screen has a felt.
    fn picture_before_roll(&self) -> Option<(Buffer, Stage)> {
        let mut backdrop = Buffer::empty(self.area);
        let stage = self.draw(&mut backdrop, RollPhase::Throwing).stage?;
        Some((backdrop, stage))
    }

    /// Draws the frame for this moment, and returns the cursor's place if it has one.
    pub(super) fn render(&mut self, buffer: &mut Buffer, now: Instant) -> Option<Position> {
        self.keep_up_with_lab(now);
        if let Some(planner) = self.services.planner.take_if(|planner| planner.is_finished()) {
            self.app.receive(Reply::Planned(planner.answer()));
        }
        if self.time_to_next_roll(now) == Some(Duration::ZERO) {
            self.act(ROLL_ON, now);
        }
        let is_resized = self.area != buffer.area;
        self.area = buffer.area;
        let part = self.motion.as_ref().and_then(|motion| motion.part(now));
        if is_resized || part.is_none() {
            self.motion = None;
        }
        match (&self.motion, part) {
            (Some(motion), Some(Part::Flight(_))) => buffer.clone_from(&motion.backdrop),
            (Some(_), Some(Part::Settling(_))) => {
                self.drawn = self.draw(buffer, RollPhase::Settling)
            }
            _ => {
                self.drawn = self.draw(buffer, RollPhase::Still);
                self.has_shown_last_roll = true;
            }
        }
        if let (Some(motion), Some(part)) = (&self.motion, part) {
            motion.draw(part, &self.theme, buffer);
        }
        if let Some(press) = self.press {
            press.draw(&self.app, &self.theme, buffer);
        }
        let cloth = self.drawn.stage.as_ref().map_or(Rect::default(), |stage| stage.cloth);
        finish(buffer, cloth, &self.theme);
        if self.motion.is_some() { None } else { self.drawn.cursor }
    }

    /// An arrow can come before the felt's first frame, in one burst of keys.
    pub(super) fn plan(&self) -> Option<FeltPlan> {
        let fresh = || self.draw(&mut Buffer::empty(self.area), RollPhase::Still).plan;
        self.drawn.plan.clone().or_else(fresh)
    }

    fn draw(&self, buffer: &mut Buffer, roll_phase: RollPhase) -> Drawn {
        let drawn = Drawn { log: self.drawn.log, page: self.drawn.page, ..Drawn::default() };
        let mut surface = Surface { buffer, theme: &self.theme, roll_phase, drawn };
        frame::draw(&self.app, &mut surface);
        surface.drawn
    }

    /// Returns the last roll that the app asked to have shown.
    pub(super) fn perform_effects(&mut self) -> Option<ShownRoll> {
        let mut to_show = None;
        while let Some(effect) = self.app.next_effect() {
            if let Effect::Show(shown) = effect {
                to_show = Some(shown);
            } else if let Some(reply) = self.services.perform(effect) {
                self.app.receive(reply);
            }
        }
        to_show
    }
}
