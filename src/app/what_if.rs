//! "What if I always bet like this?": the bets that are up, simulated in the background.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::Result;

use super::{App, Overlay};
use crate::engine::{Money, Table};
use crate::files::Source;
use crate::lab::strategy::imitation;
use crate::lab::{self, Approach, Entry, Plan, Report, Sampling, Strategy, Watch};

/// Its own dice, and always the same, so that two questions can be compared.
const SAMPLING: Sampling = Sampling { seed: 1, trials: 20_000, threads: 2 };

pub(crate) struct WhatIf {
    /// The strategy, as a file would hold it.
    pub(crate) text: String,
    pub(crate) report: Option<Report>,
    saved_as: Option<String>,
    result: Receiver<Report>,
    watch: Arc<Watch>,
}

impl WhatIf {
    fn start(table: &Table) -> Result<Self> {
        let text = imitation(table);
        let strategy = Strategy::parse(&Source::new("your bets", &text)?)?;
        // The strategy puts its bets up afresh, so it starts with their money in hand.
        let plan =
            Plan { bankroll: table.worth().min(Money::TYPED_LIMIT), ..Plan::usual(*table.rules()) };
        let (watch, (sender, result)) = (Arc::<Watch>::default(), mpsc::channel());
        let watched = Arc::clone(&watch);
        thread::Builder::new().spawn(move || {
            let entries = [Entry::new(strategy, plan)];
            if let Ok(Some(report)) = lab::run(&entries, Approach::Sample(SAMPLING), &watched) {
                sender.send(report).ok();
            }
        })?;
        Ok(Self { text, report: None, saved_as: None, result, watch })
    }

    pub(crate) fn share_done(&self) -> f64 {
        self.watch.trials_done.load(Relaxed) as f64 / SAMPLING.trials as f64
    }

    pub(super) fn is_running(&self) -> bool {
        self.report.is_none()
    }

    pub(super) fn collect(&mut self) {
        self.report = self.report.take().or(self.result.try_recv().ok());
    }

    /// Writes the strategy once, into the current folder, and never over another file.
    fn save(&mut self) -> io::Result<String> {
        let mut number = 1;
        loop {
            if let Some(name) = &self.saved_as {
                return Ok(name.clone());
            }
            let name = format!("what-if-{number}.craps");
            match File::create_new(&name) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                file => {
                    self.saved_as = file?.write_all(self.text.as_bytes()).map(|()| Some(name))?
                }
            }
        }
    }
}

impl Drop for WhatIf {
    fn drop(&mut self) {
        self.watch.cancelled.store(true, Relaxed);
    }
}

impl App {
    pub(super) fn ask_what_if(&mut self) {
        match self.player().map(|player| WhatIf::start(&player.table)) {
            Some(Ok(what_if)) => self.open(Overlay::WhatIf(what_if.into())),
            Some(Err(error)) => {
                self.refuse(None, format!("These bets can't be simulated: {error}"))
            }
            None => {}
        }
    }

    pub(super) fn save_strategy(&mut self) {
        if let Some(Overlay::WhatIf(what_if)) = &mut self.overlay {
            match what_if.save() {
                Ok(name) => {
                    self.mention(format!("Saved in this folder. Try: craps simulate {name}"))
                }
                Err(error) => self
                    .refuse(None, format!("The strategy can't be saved in this folder: {error}")),
            }
        }
    }
}
