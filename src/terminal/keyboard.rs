//! Where input comes from: bytes on Unix, and the console's records on Windows.

use std::io;

use crossterm::cursor::MoveTo;
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};

use super::input::{Input, WIDTH_PROBE};

#[cfg(not(unix))]
pub(super) use console::Keyboard;
#[cfg(unix)]
pub(super) use unix::Keyboard;

/// It is not the top row, whose position report is spelt like F3 with a modifier.
const PROBE_ROW: u16 = 1;

#[cfg(unix)]
mod unix {
    use std::io::{ErrorKind, Read};
    use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
    use std::thread;
    use std::time::Duration;

    use super::*;
    use crate::terminal::decoder::Decoder;

    const READ_SIZE: usize = 1 << 13;
    const QUEUE_LENGTH: usize = 16;
    /// Another program may have left the terminal non-blocking.
    const RETRY: Duration = Duration::from_millis(10);
    const ASK_POSITION: &str = "\x1b[6n";

    pub(in crate::terminal) struct Keyboard {
        reads: Receiver<Vec<u8>>,
        decoder: Decoder,
    }

    impl Keyboard {
        /// Nothing waits for the probe's answer: it comes among the keys, or never.
        pub(in crate::terminal) fn open(should_probe: bool) -> io::Result<Self> {
            if should_probe {
                execute!(
                    io::stdout(),
                    MoveTo(0, PROBE_ROW),
                    Print(WIDTH_PROBE),
                    Print(ASK_POSITION),
                    Clear(ClearType::CurrentLine)
                )?;
            }
            // A thread gives a read a time limit. On macOS, `poll` doesn't work on a terminal.
            let (sender, reads) = mpsc::sync_channel(QUEUE_LENGTH);
            thread::Builder::new().spawn(move || read_until_closed(&sender))?;
            Ok(Self { reads, decoder: Decoder::default() })
        }

        /// It gives nothing if nothing came in time. An error means that the terminal is gone.
        pub(in crate::terminal) fn read(
            &mut self,
            timeout: Option<Duration>,
        ) -> io::Result<Vec<Input>> {
            loop {
                let read = match self.decoder.timeout().or(timeout) {
                    Some(timeout) => self.reads.recv_timeout(timeout),
                    None => self.reads.recv().map_err(Into::into),
                };
                let inputs = match read {
                    Ok(bytes) => self.decoder.feed(&bytes),
                    Err(RecvTimeoutError::Timeout) => return Ok(self.decoder.give_up()),
                    Err(RecvTimeoutError::Disconnected) => {
                        return Err(ErrorKind::UnexpectedEof.into());
                    }
                };
                if !inputs.is_empty() {
                    return Ok(inputs);
                }
            }
        }
    }

    fn read_until_closed(sender: &SyncSender<Vec<u8>>) {
        let mut bytes = [0; READ_SIZE];
        loop {
            match io::stdin().read(&mut bytes) {
                Ok(count @ 1..) => {
                    if sender.send(bytes[..count].to_vec()).is_err() {
                        return;
                    }
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if error.kind() == ErrorKind::WouldBlock => thread::sleep(RETRY),
                Ok(0) | Err(_) => return,
            }
        }
    }
}

#[cfg(not(unix))]
mod console {
    use std::time::Duration;

    use crossterm::{cursor, event};

    use super::*;
    use crate::terminal::input::{self, AltCodes};

    pub(in crate::terminal) struct Keyboard {
        probe_result: Option<Input>,
        alt_codes: AltCodes,
    }

    impl Keyboard {
        /// The console tells the cursor's place at once, apart from the keys.
        pub(in crate::terminal) fn open(should_probe: bool) -> io::Result<Self> {
            let mut probe_result = None;
            if should_probe {
                execute!(io::stdout(), MoveTo(0, PROBE_ROW), Print(WIDTH_PROBE))?;
                let (column, _) = cursor::position().unwrap_or_default();
                execute!(io::stdout(), Clear(ClearType::CurrentLine))?;
                probe_result = input::probe_result(column);
            }
            Ok(Self { probe_result, alt_codes: AltCodes::default() })
        }

        /// It gives nothing if nothing came in time.
        pub(in crate::terminal) fn read(
            &mut self,
            timeout: Option<Duration>,
        ) -> io::Result<Vec<Input>> {
            if let Some(input) = self.probe_result.take() {
                return Ok(vec![input]);
            }
            loop {
                if let Some(timeout) = timeout
                    && !event::poll(timeout)?
                {
                    return Ok(Vec::new());
                }
                if let Some(event) = input::normalised(self.alt_codes.pressed(event::read()?)) {
                    return Ok(vec![Input::Event(event)]);
                }
            }
        }
    }
}
