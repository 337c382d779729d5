//! The keys of the Learn page.

use std::sync::LazyLock;

use crossterm::event::KeyCode;

use crate::app::Action::{self, Close, Table, View};
use crate::app::ViewAction;
use crate::app::learn::LearnAction::{Digit, Go, Leave, LookUp, Open, Pick, Step, StepBack};
use crate::app::learn::{Activity, Item, Learn};
use crate::app::table::{Spot, TableAction};
use crate::engine::Bet;
use crate::learn::lesson::Task;
use crate::tui::keys::Key::{Char, Code, WheelDown, WheelUp};
use crate::tui::keys::{BACK_TAB, Binding, DOWN, ENTER, ESC, LEFT, RIGHT, TAB, UP, bind};
use crate::tui::table::FELT;
use crate::tui::view::View as _;

const GO: Action = Action::Learn(Go);
const DIGIT: Action = Action::Learn(Digit);

const fn open(item: Item) -> Action {
    Action::Learn(Open(item))
}

const fn lesson(number: usize) -> Action {
    open(Item::Lesson(number - 1))
}

const fn step(by: isize) -> Action {
    Action::Learn(Step(by))
}

const fn pick(index: usize) -> Action {
    Action::Learn(Pick(index))
}

const LEAVE: Binding = bind("Esc", "leave", "", &[(ESC, Action::Learn(Leave))]);
const LOOK_UP: Binding = bind("g", "glossary", "", &[(Char('g'), Action::Learn(LookUp))]);
const STEP_BACK: Binding = bind("u", "back", "", &[(Char('u'), Action::Learn(StepBack))]);

#[rustfmt::skip]
const LIST: &[Binding] = &[
    bind("Enter", "open", "", &[(ENTER, GO), (Char(' '), GO)]),
    bind("↑↓", "choose", "", &[(DOWN, step(1)), (UP, step(-1)), (TAB, step(1)), (BACK_TAB, step(-1))]),
    bind("1-9", "", "", &[
        (Char('1'), lesson(1)), (Char('2'), lesson(2)), (Char('3'), lesson(3)), (Char('4'), lesson(4)),
        (Char('5'), lesson(5)), (Char('6'), lesson(6)), (Char('7'), lesson(7)), (Char('8'), lesson(8)),
        (Char('9'), lesson(9)),
    ]),
    bind("d", "", "", &[
        (Char('d'), open(Item::Drill(None))), (Char('g'), open(Item::Glossary)), (Char('c'), open(Item::Card)), (Char('v'), open(Item::Coach)),
        (Char('t'), open(Item::Table)),
    ]),
    bind("Esc", "to the game", "", &[(ESC, Close)]),
];

const READ: &[Binding] =
    &[bind("Enter", "go on", "", &[(ENTER, GO), (Char(' '), GO)]), STEP_BACK, LOOK_UP, LEAVE];

const ROLL: &[Binding] = &[bind("Enter", "roll", "", &[(ENTER, GO)]), STEP_BACK, LOOK_UP, LEAVE];

#[rustfmt::skip]
const CHOOSE: &[Binding] = &[
    bind("Letter", "answer (or ←→ Enter)", "", &[(Char('a'), pick(0)), (Char('b'), pick(1)), (Char('c'), pick(2)), (Char('d'), pick(3))]),
    bind("←→", "", "", &[(RIGHT, step(1)), (LEFT, step(-1)), (DOWN, step(1)), (UP, step(-1)), (TAB, step(1)), (BACK_TAB, step(-1))]),
    bind("Enter", "", "", &[(ENTER, GO)]),
    bind("0-9", "", "", &[
        (Char('0'), DIGIT), (Char('1'), DIGIT), (Char('2'), DIGIT), (Char('3'), DIGIT), (Char('4'), DIGIT),
        (Char('5'), DIGIT), (Char('6'), DIGIT), (Char('7'), DIGIT), (Char('8'), DIGIT), (Char('9'), DIGIT),
    ]),
    STEP_BACK, LOOK_UP, LEAVE,
];

const TYPE_AMOUNT: &[Binding] = &[bind("Enter", "answer", "", &[(ENTER, GO)]), LEAVE];

const AGAIN: &[Binding] = &[bind("Enter", "another round", "", &[(ENTER, GO)]), LEAVE];

/// The felt's own keys stay out of the key bar, since the lesson names the next one.
static MAKE: LazyLock<Vec<Binding>> = LazyLock::new(|| {
    let mut bindings = vec![bind("Enter", "", "", &[(ENTER, GO)])];
    for felt in FELT {
        let leads_away = felt.keys.iter().any(|(_, action)| matches!(action, Action::Go(_)));
        if !leads_away {
            bindings.push(bind(felt.name, "", "", felt.keys));
        }
    }
    bindings.extend([STEP_BACK, LOOK_UP, LEAVE]);
    bindings
});

#[rustfmt::skip]
const GLOSSARY: &[Binding] = &[
    bind("↑↓", "choose", "", &[
        (DOWN, step(1)), (UP, step(-1)), (TAB, step(1)), (BACK_TAB, step(-1)), (WheelDown, step(1)), (WheelUp, step(-1)),
        (Code(KeyCode::PageDown), step(10)), (Code(KeyCode::PageUp), step(-10)),
    ]),
    bind("Esc", "back", "", &[(ESC, Action::Learn(Leave))]),
    bind("Esc", "back", "", &[(ESC, Close)]),
];

#[rustfmt::skip]
const CARD: &[Binding] = &[
    bind("↑↓", "scroll", "", &[(DOWN, View(ViewAction::Scroll(1))), (UP, View(ViewAction::Scroll(-1))), (Char(' '), View(ViewAction::Page(1)))]),
    bind("Esc", "back", "", &[(ESC, Action::Learn(Leave)), (ENTER, Action::Learn(Leave))]),
];

/// These are only for the help page.
pub(crate) const EXPLAINED: &[Binding] = &[
    bind("Enter", "", "go on, roll or answer", &[]),
    bind("a b c d", "", "pick an answer", &[]),
    bind("←↑↓→", "", "select a spot or an answer", &[]),
    bind("Space", "", "add a chip (or click)", &[]),
    bind("[ ]", "", "smaller or larger chip", &[]),
    bind("u", "", "the step before", &[]),
    bind("g", "", "the glossary", &[]),
    bind("Esc", "", "leave; the lesson waits", &[]),
];

pub(in crate::tui) fn of(learn: &Learn) -> &'static [Binding] {
    match learn.on_show() {
        None => GLOSSARY,
        Some(Activity::List) => LIST,
        Some(Activity::Card(_)) => CARD,
        Some(Activity::Lesson(lesson)) if !lesson.screen.is_on_felt() => lesson.screen.keys(),
        Some(Activity::Lesson(lesson)) => match lesson.task() {
            Task::Read if lesson.step().is_some_and(|step| step.roll.is_some()) => ROLL,
            Task::Read => READ,
            Task::Answer(_) => CHOOSE,
            Task::Make { .. } => &MAKE,
        },
        Some(Activity::Drill(drill)) if drill.is_over() => AGAIN,
        Some(Activity::Drill(drill)) if drill.guess.is_some() => READ,
        Some(Activity::Drill(drill)) if drill.is_typing() => TYPE_AMOUNT,
        Some(Activity::Drill(_)) => CHOOSE,
    }
}

/// Finds the first of these keys whose action is wanted, if it is a character.
fn character_for(bindings: &[Binding], is_wanted: impl Fn(Action) -> bool) -> Option<char> {
    let mut keys = bindings.iter().flat_map(|binding| binding.keys);
    match keys.find(|&&(_, action)| is_wanted(action)) {
        Some(&(Char(character), _)) => Some(character),
        _ => None,
    }
}

/// Names the key that does this on the felt.
pub(crate) fn felt_key(wanted: TableAction) -> Option<String> {
    Some(match character_for(FELT, |action| action == Table(wanted))? {
        ' ' => "Space".to_owned(),
        character => character.to_string(),
    })
}

/// Finds the key that selects a spot, or steps toward it.
pub(crate) fn key_to(spot: Spot) -> Option<char> {
    character_for(FELT, |action| match (action, spot) {
        (Table(TableAction::Jump(spots)), _) => spots.contains(&spot),
        (Table(TableAction::Digit(digit)), Spot::Bet(Bet::Place(number))) => {
            digit == number.total() % 10
        }
        _ => false,
    })
}

pub(crate) fn list_key(item: Item) -> Option<char> {
    character_for(LIST, |action| action == open(item))
}
