//! Keys and signals, gathered into one channel.
//!
//! Crossterm's `read` can spin for ever on a closed terminal, so it gets a thread of its own
//! and the main loop never waits inside it.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self, Event};

/// A flood of input waits in the terminal, not in memory.
const QUEUE_LENGTH: usize = 1024;

pub(super) enum Incoming {
    Terminal(Event),
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
    Suspend,
    End,
}

pub(super) struct Events {
    sender: SyncSender<Incoming>,
    receiver: Receiver<Incoming>,
}

impl Events {
    /// Call before changing the terminal, so that no signal can leave it changed.
    pub(super) fn catch_signals() -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(QUEUE_LENGTH);
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        Ok(Self { sender, receiver })
    }

    pub(super) fn read_terminal(&self) -> io::Result<()> {
        let sender = self.sender.clone();
        let read = move || {
            while let Ok(event) = event::read()
                && sender.send(Incoming::Terminal(event)).is_ok()
            {}
            sender.send(Incoming::End).ok();
        };
        thread::Builder::new().spawn(read).map(drop)
    }

    pub(super) fn wait(&self, patience: Duration) -> Result<Incoming, RecvTimeoutError> {
        self.receiver.recv_timeout(patience)
    }
}

#[cfg(unix)]
fn forward_signals(sender: SyncSender<Incoming>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ])?;
    let forward = move || {
        // Catching SIGXFSZ turns a file-size limit into a failed save, which play survives.
        for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
            sender.send(if signal == SIGTSTP { Incoming::Suspend } else { Incoming::End }).ok();
        }
    };
    thread::Builder::new().spawn(forward).map(drop)
}
