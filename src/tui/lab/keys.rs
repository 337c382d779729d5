//! The keys of the lab: its charts, its list, its editor, its questions and a watched trial.

use crossterm::event::KeyCode::{End, F, Home, PageDown, PageUp};

use crate::app::Action::{self, Close, Lab, View};
use crate::app::lab::LabAction::{self as In, Back};
use crate::app::lab::{EditorAction, LabPrompt, LabView, ListAction, Luck, WatchAction};
use crate::app::{Destination, ViewAction, lab};
use crate::tui::keys::Key::{self, Char, Code, Ctrl, WheelDown, WheelUp};
use crate::tui::keys::{
    BACK_TAB, Binding, DOWN, ENTER, ESC, LEFT, RIGHT, TAB, UP, WHEEL_ROWS, bind,
};

const PAGE: isize = 10;

const fn list(action: ListAction) -> Action {
    Lab(In::List(action))
}

const fn editor(action: EditorAction) -> Action {
    Lab(In::Editor(action))
}

const fn watch(action: WatchAction) -> Action {
    Lab(In::Playback(action))
}

const fn digit(digit: char) -> (Key, Action) {
    (Char(digit), Lab(In::TypeValue(Some(digit))))
}

#[rustfmt::skip]
const CHARTS: &[Binding] = &[
    bind("s", "strategies", "choose up to four", &[(Char('s'), Lab(In::ShowList))]),
    bind("←↑↓→", "settings", "pick a setting; change it", &[
        (RIGHT, Lab(In::NextSetting(1))), (LEFT, Lab(In::NextSetting(-1))), (UP, Lab(In::Adjust(1))), (DOWN, Lab(In::Adjust(-1))),
        (Char('+'), Lab(In::Adjust(1))), (Char('-'), Lab(In::Adjust(-1))),
    ]),
    bind("0-9", "", "type its value (or Enter)", &[
        (ENTER, Lab(In::TypeValue(None))), digit('0'), digit('1'), digit('2'), digit('3'), digit('4'),
        digit('5'), digit('6'), digit('7'), digit('8'), digit('9'), digit('$'),
    ]),
    bind("e", "edit", "edit it, or a copy", &[(Char('e'), Lab(In::Edit))]),
    bind("n", "new", "write a new strategy", &[(Char('n'), Lab(In::New))]),
    bind("w", "watch", "watch a typical evening", &[(Char('w'), Lab(In::Watch(Luck::Typical)))]),
    bind("p", "play", "play it at the table", &[(Char('p'), Action::Go(Destination::Strategy))]),
    bind("Tab", "next", "select the next strategy", &[(TAB, Lab(In::NextStrategy(1))), (BACK_TAB, Lab(In::NextStrategy(-1)))]),
    bind("f", "figures", "all the figures", &[(Char('f'), Lab(In::ShowFigures))]),
    bind("c", "enlarge", "enlarge each chart in turn", &[(Char('c'), Lab(In::NextChart))]),
    bind("u l", "", "an unlucky or a lucky one", &[(Char('u'), Lab(In::Watch(Luck::Unlucky))), (Char('l'), Lab(In::Watch(Luck::Lucky)))]),
    bind("x", "", "take it out of the charts", &[(Char('x'), Lab(In::Remove))]),
    bind("Ctrl+S", "", "save it (Ctrl+O: save as)", &[(Ctrl('s'), Lab(In::Save)), (Ctrl('o'), Lab(In::SaveAs))]),
    bind("d", "", "discard its edits", &[(Char('d'), Lab(In::Discard))]),
    bind("Esc", "back", "leave for the game", &[(ESC, Close)]),
];

#[rustfmt::skip]
const FIGURES: &[Binding] = &[
    bind("↑↓", "scroll", "", &[(DOWN, View(ViewAction::Scroll(1))), (UP, View(ViewAction::Scroll(-1))), (Char(' '), View(ViewAction::Page(1)))]),
    bind("←→ + -", "settings", "", &[
        (RIGHT, Lab(In::NextSetting(1))), (LEFT, Lab(In::NextSetting(-1))), (Char('+'), Lab(In::Adjust(1))), (Char('-'), Lab(In::Adjust(-1))),
    ]),
    bind("Esc", "charts", "", &[(ESC, Lab(Back)), (ENTER, Lab(Back)), (Char('f'), Lab(Back))]),
];

#[rustfmt::skip]
pub(in crate::tui) const LIST_STEPS: Binding = bind("↑↓", "choose", "", &[
    (DOWN, list(ListAction::Step(1))), (UP, list(ListAction::Step(-1))),
    (WheelDown, list(ListAction::Step(1))), (WheelUp, list(ListAction::Step(-1))),
    (Code(PageDown), list(ListAction::Step(PAGE))), (Code(PageUp), list(ListAction::Step(-PAGE))),
    (Code(End), list(ListAction::Step(isize::MAX))), (Code(Home), list(ListAction::Step(isize::MIN))),
]);

#[rustfmt::skip]
const LIST: &[Binding] = &[
    LIST_STEPS,
    bind("Space", "add or take out", "", &[(Char(' '), list(ListAction::Toggle))]),
    bind("Enter", "only this one", "", &[(ENTER, list(ListAction::Choose))]),
    bind("Enter", "done", "", &[(ENTER, Lab(Back))]),
    bind("Esc", "back", "", &[(ESC, Lab(Back))]),
];

#[rustfmt::skip]
pub(crate) const STRATEGY_PICKER: &[Binding] = &[
    LIST_STEPS,
    bind("Enter", "start", "start the strategy", &[(ENTER, list(ListAction::Choose))]),
    bind("Tab", "bet or practise", "it bets, or you practise", &[(TAB, list(ListAction::OtherMode)), (BACK_TAB, list(ListAction::OtherMode))]),
    bind("←→", "unit", "a smaller or larger unit", &[(RIGHT, list(ListAction::NextUnit(1))), (LEFT, list(ListAction::NextUnit(-1)))]),
    bind("Esc", "back", "", &[(ESC, Close)]),
];

#[rustfmt::skip]
const EDITOR: &[Binding] = &[
    bind("Ctrl+S", "save", "save it", &[(Ctrl('s'), Lab(In::Save))]),
    bind("Esc", "done", "close, and keep the edits", &[(ESC, Lab(Back))]),
    bind("Ctrl+U", "undo", "undo", &[(Ctrl('u'), editor(EditorAction::Undo))]),
    bind("Ctrl+Y", "redo", "redo", &[(Ctrl('y'), editor(EditorAction::Redo))]),
    bind("F1", "the language", "", &[(Code(F(1)), Action::Go(Destination::Help))]),
    bind("Ctrl+O", "save as", "save it under a new name", &[(Ctrl('o'), Lab(In::SaveAs))]),
    bind("Tab", "", "indent", &[(TAB, editor(EditorAction::Insert('\t'))), (ENTER, editor(EditorAction::Insert('\n')))]),
    bind("↑↓", "", "", &[
        (DOWN, editor(EditorAction::Step(1))), (UP, editor(EditorAction::Step(-1))),
        (WheelDown, editor(EditorAction::Step(WHEEL_ROWS))), (WheelUp, editor(EditorAction::Step(-WHEEL_ROWS))),
        (Code(PageDown), editor(EditorAction::Step(PAGE))), (Code(PageUp), editor(EditorAction::Step(-PAGE))),
    ]),
];

#[rustfmt::skip]
const WATCHING: &[Binding] = &[
    bind("Space", "pause", "pause or play", &[(Char(' '), watch(WatchAction::Pause))]),
    bind("Space", "play", "", &[(Char(' '), watch(WatchAction::Play))]),
    bind("→", "step", "one bet or roll (or Enter)", &[(RIGHT, watch(WatchAction::Step)), (ENTER, watch(WatchAction::Step))]),
    bind("+ -", "speed", "faster or slower (or ↑↓)", &[
        (Char('+'), watch(WatchAction::Speed(1))), (Char('='), watch(WatchAction::Speed(1))), (UP, watch(WatchAction::Speed(1))),
        (Char('-'), watch(WatchAction::Speed(-1))), (DOWN, watch(WatchAction::Speed(-1))),
    ]),
    bind("u t l", "other evenings", "unlucky, typical or lucky", &[
        (Char('u'), Lab(In::Watch(Luck::Unlucky))), (Char('t'), Lab(In::Watch(Luck::Typical))), (Char('l'), Lab(In::Watch(Luck::Lucky))),
    ]),
    bind("Esc", "back", "back to the charts", &[(ESC, Lab(Back))]),
    bind("←", "step back", "one step back", &[(LEFT, watch(WatchAction::StepBack))]),
    bind("End", "to the end", "skip to the end (or e)", &[(Code(End), watch(WatchAction::ToEnd)), (Char('e'), watch(WatchAction::ToEnd))]),
    bind("Home", "again", "start again (or r)", &[(Code(Home), watch(WatchAction::ToStart)), (Char('r'), watch(WatchAction::ToStart))]),
];

const CANCEL: Binding = bind("Esc", "cancel", "", &[(ESC, Lab(Back))]);
const VALUE: &[Binding] = &[bind("Enter", "set", "", &[(ENTER, Lab(In::Accept))]), CANCEL];
const NAME: &[Binding] = &[bind("Enter", "save", "", &[(ENTER, Lab(In::Accept))]), CANCEL];

#[rustfmt::skip]
const QUESTION: &[Binding] = &[
    bind("←→", "choose", "", &[
        (RIGHT, Lab(In::NextButton(1))), (TAB, Lab(In::NextButton(1))),
        (LEFT, Lab(In::NextButton(-1))), (BACK_TAB, Lab(In::NextButton(-1))),
    ]),
    bind("Enter", "press", "", &[(ENTER, Lab(In::Accept))]),
    CANCEL,
];

pub(crate) fn of_lab(lab: &lab::Lab) -> &'static [Binding] {
    match (&lab.prompt, &lab.view) {
        (Some(LabPrompt::Value(_)), _) => VALUE,
        (Some(LabPrompt::Name { .. }), _) => NAME,
        (Some(LabPrompt::Question { .. }), _) => QUESTION,
        (None, LabView::Figures) => FIGURES,
        (None, LabView::List(_)) => LIST,
        _ => for_help(lab),
    }
}

pub(super) fn for_help(lab: &lab::Lab) -> &'static [Binding] {
    match lab.view {
        LabView::Editor(_) => EDITOR,
        LabView::Watching(_) => WATCHING,
        LabView::Charts | LabView::Figures | LabView::List(_) => CHARTS,
    }
}
