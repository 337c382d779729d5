//! Signals: those that end the program, and job control.

use std::process::ExitCode;

#[cfg(unix)]
pub(super) use unix::{has_job_control, stop};

/// A signal ended the command. Passed up as an error, it becomes the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("ended by signal {0}")]
pub(crate) struct Signalled(pub(super) u8);

impl Signalled {
    /// A closed terminal counts as this even if no signal came.
    pub(super) const HANG_UP: Self = Self(1);
    pub(crate) const INTERRUPT: Self = Self(2);

    /// By convention the status is 128 plus the signal.
    pub(crate) fn exit(self) -> ExitCode {
        #[cfg(unix)]
        if self == Self::INTERRUPT {
            unix::stop_the_shells_loop();
        }
        ExitCode::from(128 + self.0)
    }
}

#[cfg(unix)]
mod unix {
    use std::fs::File;
    use std::io;

    use rustix::process::{self, Signal};
    use signal_hook::consts::SIGINT;
    use signal_hook::low_level::emulate_default_handler;

    /// A shell that can resume a job gives it a process group apart from the session's own.
    pub(in crate::terminal) fn has_job_control() -> bool {
        process::getsid(None).is_ok_and(|session| session != process::getpgrp())
    }

    /// Stops the whole process group, as a terminal would, and returns once it is resumed.
    ///
    /// One signal stops a wrapper script and the game together. With two, a quick shell could
    /// resume the job between them, and the game would then stop with nobody to wake it.
    pub(in crate::terminal) fn stop() -> io::Result<()> {
        Ok(process::kill_current_process_group(Signal::STOP)?)
    }

    /// After Ctrl+C a shell goes on with its loop unless the command died of the signal.
    /// It reports that death as 130 too.
    pub(super) fn stop_the_shells_loop() {
        let has_terminal = File::open("/dev/tty").is_ok();
        let leads_session = process::getsid(None) == Ok(process::getpid());
        if has_terminal && !leads_session {
            emulate_default_handler(SIGINT).ok();
        }
    }
}
