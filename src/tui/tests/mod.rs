//! The whole game short of a terminal: keys go in, and screens come out.

mod felt;
mod fewer_keys;
mod fit;
mod history;
mod kept_strategy;
mod lab;
mod learn;
mod legibility;
mod motion;
mod own_dice;
mod pass_line;
mod pictures;
mod places;
mod plan;
mod players;
mod random;
mod regular;
mod review;
#[cfg(unix)]
mod split_keys;
mod stakes;
mod table;

use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::theme::Theme;
use super::{Services, Ui};
use crate::app::table::TableScreen;
use crate::app::{App, Control, Phase, Screen, Setup, TextInput};
use crate::engine::{Rules, Table};
use crate::player::{DiceOrigin, DiceSource, Game, Player};
use crate::saves::Store;
use crate::terminal::{Abilities, Colours};
use crate::testing::rolls;

const CTRL_C: &str = "\u{3}";
const CTRL_R: &str = "\u{12}";
const CTRL_T: &str = "\u{14}";
const CTRL_U: &str = "\u{15}";
const ESC: &str = "\u{1b}";

/// How a test starts the game.
struct Start {
    setup: Setup,
    store: Option<Store>,
    is_animated: bool,
}

/// On these rolls, which count as fair, with no saves and no motion.
fn start(game: Game, dice: &str) -> Start {
    let rolls = DiceSource::File(rolls(dice).into_iter());
    Start {
        setup: Setup { game, house: None, dice: DiceOrigin::Fair, rolls },
        store: None,
        is_animated: false,
    }
}

impl Start {
    /// With rules such as `game=crapless minimum=15`, as if from the flags.
    fn with_rules(mut self, changes: &str) -> Self {
        let mut rules = Rules::default();
        for (key, value) in changes.split_whitespace().filter_map(|rule| rule.split_once('=')) {
            rules = rules.with(key, value).unwrap();
        }
        self.setup.house = Some(rules);
        self
    }

    fn animated(self) -> Self {
        Self { is_animated: true, ..self }
    }

    fn open(self) -> Session {
        let abilities = Abilities { colours: Colours::Rgb, is_ascii: false };
        let ui =
            Ui::new(App::new(self.setup), Services::new(self.store), abilities, self.is_animated);
        let buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
        let mut session = Session { ui, buffer, now: Instant::now() };
        session.draw();
        session
    }

    /// As Ann.
    fn with_bankroll(self, bankroll: &str) -> Session {
        let mut session = self.open();
        session.keys(&format!("\rAnn\r{bankroll}\r"));
        session
    }
}

struct Session {
    ui: Ui,
    buffer: Buffer,
    /// The clock, which moves only when a test says so.
    now: Instant,
}

impl Session {
    fn draw(&mut self) -> &mut Self {
        self.buffer.reset();
        self.ui.render(&mut self.buffer, self.now);
        self
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.draw()
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.ui.handle(&event, self.now);
        self.draw()
    }

    fn key(&mut self, code: KeyCode) -> &mut Self {
        self.send(Event::Key(code.into()))
    }

    /// Types text as a terminal would send it. Arrows stand for their keys.
    fn keys(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            self.ui.handle(&Event::Key(key_event(character)), self.now);
        }
        self.draw()
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned()))
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        self.click_at(self.place_of(text))
    }

    fn click_at(&mut self, place: (u16, u16)) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), place)
            .mouse(MouseEventKind::Up(MouseButton::Left), place)
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.buffer.resize(Rect::new(0, 0, width, height));
        self.draw()
    }

    fn look(&mut self, colours: Colours, is_ascii: bool) -> &mut Self {
        self.ui.theme = Theme::new(Abilities { colours, is_ascii });
        self.draw()
    }

    fn screen(&self) -> String {
        let mut lines = Vec::new();
        for row in self.buffer.area.rows() {
            let line: String = row.positions().map(|at| self.buffer[at].symbol()).collect();
            lines.push(line.trim_end().to_owned());
        }
        lines.join("\n")
    }

    #[track_caller]
    fn place_of(&self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        for (line, y) in screen.lines().zip(0..) {
            if let Some(at) = line.find(text) {
                return (line[..at].chars().count() as u16, y);
            }
        }
        panic!("no {text:?} in\n{screen}");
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

    #[track_caller]
    fn has_style(&self, text: &str, modifier: Modifier) -> bool {
        self.buffer[self.place_of(text)].modifier.contains(modifier)
    }

    fn player(&self) -> &Player {
        &self.ui.app.seat().unwrap().player
    }

    /// Returns the form's phase, its focus, and the field that is being typed in.
    fn form(&self) -> (Phase, Control, Option<&TextInput>) {
        match &self.ui.app.screen {
            Screen::SignIn(form) => (form.phase, form.focus, form.field()),
            Screen::PassLine(game) => (game.phase(), game.focus, Some(&game.bet)),
            Screen::Table(_) => panic!("the table has no form"),
        }
    }

    fn phase(&self) -> Phase {
        self.form().0
    }

    fn focus(&self) -> Control {
        self.form().1
    }

    fn at_table(&self) -> &TableScreen {
        self.ui.app.table().unwrap()
    }

    fn table(&self) -> &Table {
        self.ui.app.table().map_or_else(|| &self.player().table, |at| at.seat.table())
    }

    fn bets(&self) -> String {
        let bets = self.table().bets().map(|(bet, stake)| format!("{bet} {}", stake.brief()));
        bets.collect::<Vec<_>>().join(", ")
    }
}

fn key_event(character: char) -> KeyEvent {
    match character {
        '\r' => KeyCode::Enter.into(),
        '\t' => KeyCode::Tab.into(),
        '⇤' => KeyCode::BackTab.into(),
        '\u{1b}' => KeyCode::Esc.into(),
        '\u{7f}' => KeyCode::Backspace.into(),
        '←' => KeyCode::Left.into(),
        '→' => KeyCode::Right.into(),
        '↑' => KeyCode::Up.into(),
        '↓' => KeyCode::Down.into(),
        '\u{1}'..='\u{1a}' => {
            let letter = char::from(character as u8 + b'a' - 1);
            KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)
        }
        _ => KeyCode::Char(character).into(),
    }
}
