//! Plan my night: four fields, and an answer that follows them.
//!
//! It may import the shared files of `app`, and no other screen.

pub(super) mod action;

pub(crate) use action::{Field, PlanAction};

use std::sync::Arc;

use tui_input::InputRequest;

use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::next::Next;
use crate::app::permission::{Permission, only_if};
use crate::app::selection::{cycled, cycled_index};
use crate::app::text_input::{TextInput, TooLong};
use crate::engine::{Money, Rules};
use crate::plan::{Aim, DEFAULT_HOURS, Plan, Question, Way};
use crate::strategy::{Length, Settings};
use crate::text::capitalised;

#[derive(Clone)]
pub(crate) struct PlanScreen {
    /// They are in the order of [`Field::ALL`]. An empty one stands for its suggestion.
    fields: [TextInput; 4],
    pub(crate) focus: Field,
    /// It is whichever of the hours and the goal last had the focus.
    pub(crate) aim: Field,
    rules: Rules,
    bankroll: Money,
    risk: f64,
    /// The last answer stays on the screen while the next is worked out.
    pub(crate) answer: Option<Result<Arc<Plan>, String>>,
    pub(crate) is_working: bool,
    /// An answer to other fields must not be acted on, so an early key waits for the next one.
    pub(super) waiting: Option<PlanAction>,
    /// Enter plays this row of a plan to last.
    pub(crate) selected: usize,
    pub(crate) shows_card: bool,
}

impl PlanScreen {
    pub(super) fn new(rules: Rules, bankroll: Money, risk: f64, context: &mut Context) -> Self {
        let mut screen = Self {
            fields: Field::ALL.map(|_| TextInput::for_amount()),
            focus: Field::Bankroll,
            aim: Field::Hours,
            rules,
            bankroll,
            risk,
            answer: None,
            is_working: false,
            waiting: None,
            selected: 0,
            shows_card: false,
        };
        screen.ask(context);
        screen
    }

    pub(crate) fn field(&self, field: Field) -> &TextInput {
        &self.fields[field as usize]
    }

    pub(crate) fn suggestion(&self, field: Field) -> String {
        match field {
            Field::Bankroll => self.bankroll.brief(),
            Field::Minimum => self.rules.minimum.brief(),
            Field::Hours => DEFAULT_HOURS.to_string(),
            Field::Goal => self.amount(Field::Bankroll).unwrap_or(self.bankroll).times(2).brief(),
        }
    }

    pub(crate) fn plan(&self) -> Option<&Arc<Plan>> {
        self.answer.as_ref()?.as_ref().ok()
    }

    pub(super) fn may(&self, action: PlanAction) -> Permission {
        use PlanAction::*;
        match (action, self.plan().map(Arc::as_ref)) {
            (Card, _) if self.shows_card => Ok(()),
            (Tab(_) | Focus(_), _) => only_if(!self.shows_card),
            (Step(_) | Select(_), plan) => only_if(matches!(plan, Some(Plan::Last(_)))),
            (Play | Card | OpenLab, plan) => only_if(plan.is_some() || self.is_working),
        }
    }

    pub(super) fn act(&mut self, action: PlanAction, context: &mut Context) -> Next {
        use PlanAction::*;
        match (action, self.plan().cloned()) {
            (Tab(step), _) => self.focus_on(cycled(&Field::ALL, self.focus, step), context),
            (Focus(field), _) => self.focus_on(field, context),
            (Step(step), _) => {
                self.selected = cycled_index(Some(self.selected), step, Way::ALL.len());
            }
            (Select(row), _) => self.selected = row,
            (Play | Card | OpenLab, _) if self.is_working => self.waiting = Some(action),
            (Card, _) => self.shows_card = !self.shows_card,
            (Play, Some(plan)) => return Next::PlayPlan(plan, Way::ALL[self.selected]),
            (OpenLab, Some(plan)) => return self.open_in_lab(&plan),
            (Play | OpenLab, None) => {}
        }
        Next::Stay
    }

    pub(super) fn edit(&mut self, request: InputRequest, context: &mut Context) {
        self.change_field(|field| field.edit(request), context);
    }

    pub(super) fn paste(&mut self, text: &str, context: &mut Context) {
        self.change_field(|field| field.paste(text), context);
    }

    pub(super) fn receive(&mut self, answer: Result<Arc<Plan>, String>) {
        if let Ok(plan) = &answer {
            self.selected = plan.rows().iter().position(|row| row.is_recommended).unwrap_or(0);
        }
        self.answer = Some(answer.map_err(|why| capitalised(&why)));
        self.is_working = false;
    }

    fn change_field(
        &mut self,
        change: impl FnOnce(&mut TextInput) -> Result<(), TooLong>,
        context: &mut Context,
    ) {
        let before = self.question();
        if let Err(too_long) = change(&mut self.fields[self.focus as usize]) {
            context.refuse(too_long);
        }
        if self.question() != before {
            self.ask(context);
        }
    }

    fn focus_on(&mut self, field: Field, context: &mut Context) {
        self.focus = field;
        self.fields[field as usize].select_all();
        if matches!(field, Field::Hours | Field::Goal) && field != self.aim {
            self.aim = field;
            self.ask(context);
        }
    }

    pub(super) fn ask(&mut self, context: &mut Context) {
        let question = self.question();
        self.waiting = None;
        context.ask(Effect::Plan(question.clone().ok().map(Box::new)));
        match question {
            Ok(_) => self.is_working = true,
            Err(why) => self.receive(Err(why)),
        }
    }

    fn question(&self) -> Result<Question, String> {
        let minimum = self.amount(Field::Minimum)?.to_string();
        let rules = self.rules.with("minimum", &minimum).map_err(|why| why.to_string())?;
        let aim = match self.aim {
            Field::Goal => Aim::Reach(self.amount(Field::Goal)?),
            _ => match Length::parse_hours(&self.text(Field::Hours)) {
                Ok(Length::Hours(hours)) => Aim::Last { hours, risk: self.risk },
                _ => return Err("Type the hours as in 3, 2.5 or 2:30".to_owned()),
            },
        };
        Ok(Question { rules, bankroll: self.amount(Field::Bankroll)?, aim })
    }

    fn text(&self, field: Field) -> String {
        match self.field(field).text().trim() {
            "" => self.suggestion(field),
            typed => typed.to_owned(),
        }
    }

    fn amount(&self, field: Field) -> Result<Money, String> {
        self.text(field).parse::<Money>().map_err(|why| why.to_string())
    }

    /// The lab can't play the best play, so for a goal it shows the ordinary ways.
    fn open_in_lab(&self, plan: &Plan) -> Next {
        let rules = plan.rules();
        let mut settings = Settings {
            rules,
            bankroll: Some(plan.bankroll()),
            unit: Some(rules.minimum),
            ..Settings::default()
        };
        let mut ways = vec![Way::LineAlone, Way::FullOdds];
        match plan {
            Plan::Reach { goal, .. } => settings.stop_win = Some(*goal - plan.bankroll()),
            Plan::Last(lasting) => {
                settings.length = Some(Length::Hours(lasting.night.hours));
                ways.retain(|way| *way != Way::ALL[self.selected]);
                ways.insert(0, Way::ALL[self.selected]);
            }
        }
        match settings.scenario() {
            Ok(scenario) => Next::Compare(ways, Box::new(scenario)),
            Err(why) => Next::Notify(why.to_string()),
        }
    }
}
