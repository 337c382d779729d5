//! A progress bar for long work, if standard error is a terminal.

use std::io::{self, IsTerminal};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::shared::SharedOptions;
use crate::sim::Monitor;

const INTERVAL: Duration = Duration::from_millis(250);

/// Does the work, and shows how many of the trials it has done, if that is known beforehand.
pub(super) fn with_bar<T>(
    monitor: &Monitor,
    trials: Option<u64>,
    shared: &SharedOptions,
    work: impl FnOnce() -> T,
) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let template = match trials {
        Some(_) => "{wide_bar} {percent}%, {eta} left. Ctrl+C reports the trials done.",
        None => "Working for {elapsed}. Ctrl+C gives up.",
    };
    let mut style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
    if shared.ascii {
        style = style.progress_chars("#>-");
    }
    let bar = ProgressBar::new(trials.unwrap_or(u64::MAX)).with_style(style);
    thread::scope(|scope| {
        // Nothing is ever sent. The sender is dropped when the work ends, which wakes the bar.
        let (_sender, ended) = mpsc::channel::<()>();
        let follow = move || {
            while ended.recv_timeout(INTERVAL) == Err(mpsc::RecvTimeoutError::Timeout) {
                bar.set_position(monitor.trials_done.load(Relaxed));
            }
            bar.finish_and_clear();
        };
        // If the system refuses the thread, the work goes on unseen.
        thread::Builder::new().spawn_scoped(scope, follow).ok();
        work()
    })
}
