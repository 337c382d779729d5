//! Taking over the terminal, drawing on it, and giving it back on every way out.

use std::cell::RefCell;
use std::io::{self, IsTerminal, Write};
use std::rc::Rc;
use std::{env, panic, thread};

use anyhow::{Error, Result, ensure};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Frame, Terminal, TerminalOptions, Viewport};

use super::abilities::{Abilities, Colours};
use super::events::Events;
#[cfg(unix)]
use super::signals;
use super::signals::Signalled;

/// A serial line or a container may report no size.
const DEFAULT_AREA: Rect = Rect::new(0, 0, 80, 24);

pub(crate) struct FullScreen {
    terminal: Terminal<CrosstermBackend<Unsent>>,
    unsent: Unsent,
    colours: Colours,
}

/// What ratatui has written. It flushes in the middle of a frame, so it gets no real output.
#[derive(Clone, Default)]
struct Unsent(Rc<RefCell<Vec<u8>>>);

impl Write for Unsent {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl FullScreen {
    /// Takes the terminal until the screen is dropped. Call it once.
    pub(crate) fn enter(abilities: Abilities) -> Result<(Self, Events)> {
        let is_capable = env::var_os("TERM").is_none_or(|name| name != "dumb");
        ensure!(
            is_capable && io::stdin().is_terminal() && io::stdout().is_terminal(),
            "the full-screen game needs a terminal that can draw it; \
             `craps console` plays in plain lines"
        );
        Self::try_enter(abilities).map_err(explained)
    }

    fn try_enter(abilities: Abilities) -> io::Result<(Self, Events)> {
        // This comes first, so that no signal can leave the terminal changed.
        let events = Events::catch_signals()?;
        restore_on_panic();
        let unsent = Unsent::default();
        let terminal = blank_terminal(&unsent)?;
        let screen = Self { terminal, unsent, colours: abilities.colours };
        take_over()?;
        events.read_keyboard(!abilities.is_ascii)?;
        Ok((screen, events))
    }

    /// Sends a frame in one piece, for the terminal to show all at once.
    pub(crate) fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> Result<()> {
        if self.terminal.get_frame().area() != area() {
            self.repaint()?;
        }
        self.terminal.draw(render).map_err(explained)?;
        self.send().map_err(explained)
    }

    fn send(&mut self) -> io::Result<()> {
        let mut frame = Vec::new();
        queue!(frame, BeginSynchronizedUpdate)?;
        let drawn = self.unsent.0.take();
        if self.colours == Colours::Sixteen {
            frame.extend(with_basic_colours(&String::from_utf8_lossy(&drawn)).bytes());
        } else {
            frame.extend(drawn);
        }
        queue!(frame, EndSynchronizedUpdate)?;
        let mut out = io::stdout().lock();
        out.write_all(&frame)?;
        out.flush()
    }

    /// Makes the next `draw` paint every cell.
    pub(crate) fn repaint(&mut self) -> Result<()> {
        self.terminal = blank_terminal(&self.unsent).map_err(explained)?;
        Ok(())
    }

    /// Stops until the shell resumes the game, if there is a shell that can. Then draw again.
    pub(crate) fn suspend(&mut self) -> Result<()> {
        #[cfg(unix)]
        if signals::has_job_control() {
            restore();
            signals::stop()?;
        }
        self.resume()
    }

    /// Takes the terminal back from a shell. Then draw again.
    pub(crate) fn resume(&mut self) -> Result<()> {
        // Crossterm would otherwise believe that raw mode is still on.
        terminal::disable_raw_mode().and_then(|()| take_over()).map_err(explained)?;
        self.repaint()
    }
}

fn area() -> Rect {
    match terminal::size() {
        Ok((width @ 1.., height @ 1..)) => Rect::new(0, 0, width, height),
        _ => DEFAULT_AREA,
    }
}

/// Its viewport is fixed, since ratatui would believe a size of 0x0.
fn blank_terminal(unsent: &Unsent) -> io::Result<Terminal<CrosstermBackend<Unsent>>> {
    queue!(unsent.clone(), Clear(ClearType::All))?;
    let options = TerminalOptions { viewport: Viewport::Fixed(area()) };
    Terminal::with_options(CrosstermBackend::new(unsent.clone()), options)
}

/// Crossterm writes even the 16 named colours in the codes of a 256-colour terminal.
pub(super) fn with_basic_colours(frame: &str) -> String {
    let rewrite = |piece: &str| {
        let length = piece.find(|c: char| !c.is_ascii_digit() && c != ';').unwrap_or(0);
        let (codes, text) = piece.split_at(length);
        if !text.starts_with('m') {
            return piece.to_owned();
        }
        let mut codes = format!(";{codes};");
        for colour in 0..16 {
            let foreground = if colour < 8 { 30 + colour } else { 82 + colour };
            codes = codes.replace(&format!(";38;5;{colour};"), &format!(";{foreground};"));
            codes = codes.replace(&format!(";48;5;{colour};"), &format!(";{};", foreground + 10));
        }
        format!("{}{text}", codes.trim_matches(';'))
    };
    let mut pieces = frame.split("\x1b[");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |whole, piece| whole + "\x1b[" + &rewrite(piece))
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        if !thread::panicking() {
            restore();
        }
    }
}

/// On a closed terminal everything fails, and the closing is the real cause.
fn explained(error: io::Error) -> Error {
    if io::stdout().is_terminal() { error.into() } else { Signalled::HANG_UP.into() }
}

/// The panic's message would otherwise vanish with the alternate screen.
fn restore_on_panic() {
    let usual_hook = panic::take_hook();
    let owner = thread::current().id();
    panic::set_hook(Box::new(move |info| {
        if thread::current().id() == owner {
            restore();
        }
        usual_hook(info);
    }));
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    // A terminal with no second screen still shows the shell's text.
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)?;
    // Old Windows consoles lack this, and play well without it.
    execute!(io::stdout(), EnableBracketedPaste).ok();
    Ok(())
}

/// Errors are ignored: the terminal may be gone.
fn restore() {
    execute!(io::stdout(), DisableBracketedPaste).ok();
    execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show).ok();
    terminal::disable_raw_mode().ok();
}
