//! The full-screen front end: the terminal loop, keys and clicks, and drawing.

mod canvas;
mod events;
mod input;
mod keys;
mod screens;
mod terminal;
mod theme;
mod widgets;

#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::Event;
use ratatui::Frame;

use self::canvas::Drawn;
use self::events::{Events, Incoming};
use self::input::Effect;
use self::terminal::Screen;
use self::theme::Theme;
use crate::app::App;

/// One frame of the tumble.
const TICK: Duration = Duration::from_millis(50);

/// How soon a closed terminal is noticed when no signal says so.
const HANG_UP_CHECK: Duration = Duration::from_millis(250);

/// Plays until Exit, a signal or a closed terminal.
pub(crate) fn run(app: &mut App) -> Result<()> {
    terminal::require_one()?;
    let events = Events::catch_signals()?;
    let result = Screen::enter().and_then(|mut screen| {
        events.read_terminal()?;
        play(app, &mut screen, &events)
    });
    match result {
        Err(_) if !io::stdout().is_terminal() => Ok(()),
        result => Ok(result?),
    }
}

fn play(app: &mut App, screen: &mut Screen, events: &Events) -> io::Result<()> {
    let (theme, mut drawn) = (Theme::for_environment(), Drawn::default());
    let (mut is_stale, mut last_draw, mut next_tick) = (true, Instant::now(), None);
    while !app.is_exiting {
        let waiting = events.wait(Duration::ZERO).ok();
        // A burst of keys is drawn once, but a dialog is always shown.
        let is_burst = matches!(waiting, Some(Incoming::Terminal(Event::Key(_))));
        if is_stale
            && !(is_burst && drawn.is_playable && !app.has_dialog() && last_draw.elapsed() < TICK)
        {
            screen.draw(|frame| drawn = show(frame, app, &theme))?;
            (is_stale, last_draw) = (false, Instant::now());
        }
        next_tick = app.is_busy().then(|| next_tick.unwrap_or_else(|| Instant::now() + TICK));
        let patience =
            next_tick.map_or(HANG_UP_CHECK, |tick| tick.saturating_duration_since(Instant::now()));
        let effect = match waiting.map_or_else(|| events.wait(patience), Ok) {
            Ok(Incoming::Terminal(event)) => input::handle(app, &event, &drawn),
            Ok(Incoming::Suspend) => Effect::Suspend,
            Ok(Incoming::End) | Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) if !io::stdout().is_terminal() => break,
            Err(RecvTimeoutError::Timeout) if next_tick.take().is_some() => {
                app.tick();
                Effect::Changed
            }
            Err(RecvTimeoutError::Timeout) => Effect::Nothing,
        };
        if effect == Effect::Suspend {
            screen.suspend()?;
        }
        is_stale |= effect != Effect::Nothing;
    }
    Ok(())
}

/// Draws the app, and then tells it how far its scrolling really went.
fn show(frame: &mut Frame, app: &mut App, theme: &Theme) -> Drawn {
    let drawn = screens::draw(frame, app, theme);
    for (scroll, extent) in [(&mut app.log_scroll, drawn.log), (&mut app.page_scroll, drawn.page)] {
        if let Some((offset, height)) = extent {
            scroll.fit(offset, height);
        }
    }
    drawn
}
