//! The whole game short of a terminal: keys go in, and screens come out.

mod pass_line;
mod pictures;
mod players;
mod random;
mod table;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::style::Modifier;

use super::canvas::Drawn;
use super::theme::Theme;
use super::{input, show};
use crate::app::{App, Setup};
use crate::engine::{Rules, Table};
use crate::player::{DiceSource, Game};
use crate::testing::rolls;

fn setup(game: Game, dice: &str) -> Setup {
    Setup {
        game,
        house: Rules::default(),
        dice: DiceSource::File(rolls(dice).into_iter()),
        store: None,
        animate: false,
    }
}

struct Session {
    app: App,
    terminal: Terminal<TestBackend>,
    theme: Theme,
    drawn: Drawn,
}

impl Session {
    fn new(setup: Setup) -> Self {
        let terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
        let mut session = Self {
            app: App::new(setup),
            terminal,
            theme: Theme::colour(),
            drawn: Drawn::default(),
        };
        session.draw();
        session
    }

    /// Ann, with $100.
    fn signed_in(game: Game, dice: &str) -> Self {
        let mut session = Self::new(setup(game, dice));
        session.keys("\rAnn\r100\r");
        session
    }

    fn draw(&mut self) {
        self.terminal.draw(|frame| self.drawn = show(frame, &mut self.app, &self.theme)).unwrap();
    }

    fn send(&mut self, event: Event) -> &mut Self {
        input::handle(&mut self.app, &event, &self.drawn);
        self.draw();
        self
    }

    fn key(&mut self, code: KeyCode) -> &mut Self {
        self.send(Event::Key(code.into()))
    }

    /// Types text as a terminal would send it. Arrows stand for their keys.
    fn keys(&mut self, text: &str) -> &mut Self {
        for c in text.chars() {
            self.send(Event::Key(key_event(c)));
        }
        self
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    fn click(&mut self, text: &str) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), self.place_of(text))
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.terminal.backend_mut().resize(width, height);
        self.send(Event::Resize(width, height))
    }

    fn screen(&self) -> String {
        let buffer = self.terminal.backend().buffer();
        let row = |y| {
            (0..buffer.area.width)
                .map(|x| buffer[(x, y)].symbol())
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        (0..buffer.area.height).map(row).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn place_of(&self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let place = screen
            .lines()
            .zip(0..)
            .find_map(|(line, y)| Some((line[..line.find(text)?].chars().count() as u16, y)));
        place.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        self.place_of(text);
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} in\n{}", self.screen());
        self
    }

    fn has_style(&self, text: &str, modifier: Modifier) -> bool {
        self.terminal.backend().buffer()[self.place_of(text)].modifier.contains(modifier)
    }

    fn table(&self) -> &Table {
        &self.app.player().unwrap().table
    }

    fn bets(&self) -> String {
        self.table()
            .bets()
            .map(|(bet, stake)| format!("{bet} {}", stake.brief()))
            .collect::<Vec<_>>()
            .join(", ")
    }
}

fn key_event(c: char) -> KeyEvent {
    match c {
        '\r' => KeyCode::Enter.into(),
        '\t' => KeyCode::Tab.into(),
        '⇤' => KeyEvent::new(KeyCode::BackTab, KeyModifiers::SHIFT),
        '\u{1b}' => KeyCode::Esc.into(),
        '\u{7f}' => KeyCode::Backspace.into(),
        '←' => KeyCode::Left.into(),
        '→' => KeyCode::Right.into(),
        '↑' => KeyCode::Up.into(),
        '↓' => KeyCode::Down.into(),
        '\u{1}'..='\u{1a}' => {
            KeyEvent::new(KeyCode::Char(char::from(c as u8 + b'a' - 1)), KeyModifiers::CONTROL)
        }
        _ => KeyCode::Char(c).into(),
    }
}

const CTRL_C: &str = "\u{3}";
const CTRL_R: &str = "\u{12}";
const CTRL_T: &str = "\u{14}";
const CTRL_U: &str = "\u{15}";
const ESC: &str = "\u{1b}";
