//! Keys and signals, gathered into one channel.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::burst::Burst;
use super::input::{self, Input};
use super::keyboard::Keyboard;
use super::signals::Signalled;

/// A flood of input waits in the terminal, not in memory.
const QUEUE_LENGTH: usize = 64;
const MAX_IN_A_BURST: usize = 1 << 16;

/// No finger follows a key this soon, but a paste that comes a key at a time does.
const AFTER_A_KEY: Duration = Duration::from_millis(4);
/// A slow link delivers a paste in pieces.
const AFTER_TEXT: Duration = Duration::from_millis(30);

#[derive(Debug)]
pub(crate) enum Incoming {
    Input(Burst),
    /// The Esc just before was only the start of a sequence. Take back what it did.
    FalseEscape,
    Resize,
    /// The terminal draws lines and pips two columns wide. Switch to ASCII, and repaint.
    WideGlyphs,
    Suspend,
    /// The program was stopped, and a shell may have used the terminal meanwhile.
    #[cfg_attr(not(unix), expect(dead_code))]
    Resume,
    End(Signalled),
}

pub(crate) struct Events {
    sender: SyncSender<Incoming>,
    receiver: Receiver<Incoming>,
}

impl Events {
    pub(super) fn catch_signals() -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(QUEUE_LENGTH);
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        Ok(Self { sender, receiver })
    }

    pub(super) fn read_keyboard(&self, should_probe: bool) -> io::Result<()> {
        let mut keyboard = Keyboard::open(should_probe)?;
        let sender = self.sender.clone();
        thread::Builder::new().spawn(move || {
            while let Ok(inputs) = gather(&mut keyboard) {
                for incoming in into_incoming(inputs) {
                    if sender.send(incoming).is_err() {
                        return;
                    }
                }
            }
            sender.send(Incoming::End(Signalled::HANG_UP)).ok();
        })?;
        Ok(())
    }

    /// Gives `None` if nothing came in time. With no limit it sleeps until something does.
    pub(crate) fn wait(&self, timeout: Option<Duration>) -> Option<Incoming> {
        match timeout {
            Some(timeout) => self.receiver.recv_timeout(timeout).ok(),
            None => self.receiver.recv().ok(),
        }
    }
}

#[cfg(unix)]
fn forward_signals(sender: SyncSender<Incoming>) -> io::Result<()> {
    use signal_hook::consts::{
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ,
    };

    let caught = [SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ];
    let mut signals = signal_hook::iterator::Signals::new(caught)?;
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            let incoming = match signal {
                // It is caught so that a file-size limit is a failed save, which play survives.
                SIGXFSZ => continue,
                SIGTSTP => Incoming::Suspend,
                SIGCONT => Incoming::Resume,
                SIGWINCH => Incoming::Resize,
                _ => Incoming::End(Signalled(signal as u8)),
            };
            sender.send(incoming).ok();
        }
    })?;
    Ok(())
}

fn gather(keyboard: &mut Keyboard) -> io::Result<Vec<Input>> {
    let mut gathered = Vec::new();
    let mut timeout = None;
    loop {
        let inputs = keyboard.read(timeout)?;
        timeout = pause_after(&inputs);
        gathered.extend(inputs);
        if timeout.is_none() || gathered.len() >= MAX_IN_A_BURST {
            return Ok(gathered);
        }
    }
}

/// Only text can be a paste, so nothing else is held back.
fn pause_after(inputs: &[Input]) -> Option<Duration> {
    let mut text = inputs.iter().rev().map_while(|input| match input {
        Input::Event(event) => input::text_of(event),
        Input::FalseEscape | Input::WideGlyphs => None,
    });
    let last = text.next()?;
    let is_one_key = text.all(|earlier| earlier == last);
    Some(if is_one_key { AFTER_A_KEY } else { AFTER_TEXT })
}

/// Takes what concerns the terminal itself out of the input, keeping the order.
pub(super) fn into_incoming(inputs: Vec<Input>) -> Vec<Incoming> {
    let suspend = Event::Key(KeyEvent::new(KeyCode::Char('z'), KeyModifiers::CONTROL));
    let mut in_order = Vec::new();
    for input in inputs {
        match input {
            Input::FalseEscape => in_order.push(Incoming::FalseEscape),
            Input::WideGlyphs => in_order.push(Incoming::WideGlyphs),
            Input::Event(Event::Resize(..)) => in_order.push(Incoming::Resize),
            Input::Event(event) if event == suspend => in_order.push(Incoming::Suspend),
            Input::Event(event) => match in_order.last_mut() {
                Some(Incoming::Input(burst)) => burst.0.push_back(event),
                _ => in_order.push(Incoming::Input(Burst::new(vec![event]))),
            },
        }
    }
    in_order
}
