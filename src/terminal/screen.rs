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
use ratatui::{Frame, Terminal};

#[cfg(unix)]
use super::signals;
use super::{Events, Signalled};

pub(crate) struct FullScreen {
    terminal: Terminal<CrosstermBackend<Unsent>>,
    unsent: Unsent,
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
    pub(crate) fn enter() -> Result<(Self, Events)> {
        let is_capable = env::var_os("TERM").is_none_or(|name| name != "dumb");
        ensure!(
            is_capable && io::stdin().is_terminal() && io::stdout().is_terminal(),
            "the full-screen game needs a terminal that can draw it; \
             `craps console` plays in plain lines"
        );
        Self::try_enter().map_err(explained)
    }

    fn try_enter() -> io::Result<(Self, Events)> {
        // First, so that no signal can leave the terminal changed.
        let events = Events::catch_signals()?;
        restore_on_panic();
        let unsent = Unsent::default();
        let terminal = Terminal::new(CrosstermBackend::new(unsent.clone()))?;
        let screen = Self { terminal, unsent };
        take_over()?;
        events.read_keyboard()?;
        Ok((screen, events))
    }

    /// Sends a frame in one piece, for the terminal to show all at once.
    pub(crate) fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> Result<()> {
        self.terminal.draw(render).map_err(explained)?;
        self.send().map_err(explained)
    }

    fn send(&mut self) -> io::Result<()> {
        let mut frame = Vec::new();
        queue!(frame, BeginSynchronizedUpdate)?;
        frame.append(&mut self.unsent.0.borrow_mut());
        queue!(frame, EndSynchronizedUpdate)?;
        let mut out = io::stdout().lock();
        out.write_all(&frame)?;
        out.flush()
    }

    /// Makes the next `draw` paint every cell.
    pub(crate) fn repaint(&mut self) -> Result<()> {
        // Not `clear`, which asks where the cursor is and loses the reply to the input thread.
        let size = self.terminal.size().map_err(explained)?;
        self.terminal.resize(size.into()).map_err(explained)
    }

    /// Stops until the shell resumes the game, if there is a shell that can. Then draw again.
    pub(crate) fn suspend(&mut self) -> Result<()> {
        #[cfg(unix)]
        if signals::has_job_control() {
            restore();
            signals::stop()?;
            take_over().map_err(explained)?;
        }
        self.repaint()
    }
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

/// Before the panic's message, which would vanish with the alternate screen.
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

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize};

    /// Runs itself again on a pty, where it takes the terminal and panics.
    #[test]
    fn a_panic_gives_the_terminal_back_before_its_message() {
        const INSIDE: &str = "CRAPS_TEST_ON_PTY";
        if std::env::var_os(INSIDE).is_some() {
            let _screen = super::FullScreen::enter().unwrap();
            panic!("on purpose");
        }
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env(INSIDE, "1");
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = String::new();
        pair.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());
        let paste_off = "\x1b[?2004l";
        let main_screen = "\x1b[?1049l";
        let order =
            [paste_off, main_screen, "on purpose\r\n"].map(|text| output.find(text).unwrap());
        assert!(order.is_sorted(), "{output:?}");
    }
}
