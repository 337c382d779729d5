//! Taking over the terminal, and giving it back on every way out.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::{env, panic, thread};

use anyhow::{Result, ensure};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

/// Enough for a whole frame, so that it reaches the terminal in one piece.
const FRAME_BYTES: usize = 1 << 16;

pub(super) fn require_one() -> Result<()> {
    let is_capable = env::var_os("TERM").is_none_or(|name| name != "dumb");
    ensure!(
        is_capable && io::stdin().is_terminal() && io::stdout().is_terminal(),
        "the full-screen game needs a terminal that can draw it; `craps console` plays in plain lines"
    );
    Ok(())
}

pub(super) struct Screen {
    /// Never dropped: its drop prints its errors, which aborts on a closed terminal.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Screen {
    pub(super) fn enter() -> io::Result<Self> {
        let (usual_hook, owner) = (panic::take_hook(), thread::current().id());
        panic::set_hook(Box::new(move |info| {
            // First, or the message would vanish with the alternate screen.
            if thread::current().id() == owner {
                restore();
            }
            usual_hook(info);
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let screen = Self { terminal: ManuallyDrop::new(Terminal::new(backend)?) };
        take_over()?;
        Ok(screen)
    }

    pub(super) fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(render).map(drop)
    }

    /// Stops the process where there is job control, and repaints when it goes on.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore();
            signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
            take_over()?;
        }
        // Not `clear`, which asks where the cursor is and loses the reply to the input thread.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        if !thread::panicking() {
            restore();
        }
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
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
            let _screen = super::Screen::enter().unwrap();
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
        let (paste_off, main_screen) = ("\x1b[?2004l", "\x1b[?1049l");
        let order =
            [paste_off, main_screen, "on purpose\r\n"].map(|text| output.find(text).unwrap());
        assert!(order.is_sorted(), "{output:?}");
    }
}
