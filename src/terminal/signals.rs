//! Signals.

use std::process::ExitCode;

/// A signal ended the command. Passed up as an error, it becomes the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("ended by signal {0}")]
pub(crate) struct Signalled(u8);

impl Signalled {
    pub(crate) const INTERRUPT: Self = Self(2);

    /// By convention, 128 plus the signal.
    pub(crate) fn exit(self) -> ExitCode {
        ExitCode::from(128 + self.0)
    }
}
