//! The full-screen front end: the terminal loop, keys and clicks, and drawing.

mod canvas;
mod input;
mod keys;
mod screens;
mod theme;
mod widgets;

#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::Frame;

use self::canvas::Drawn;
use self::theme::Theme;
use crate::app::App;
use crate::terminal::{Incoming, Screen};

/// One frame of the tumble.
const TICK: Duration = Duration::from_millis(50);

/// Plays until Exit, a signal or a closed terminal.
pub(crate) fn run(app: &mut App) -> Result<()> {
    let (mut screen, events) = Screen::enter()?;
    let theme = Theme::for_environment();
    let mut drawn = Drawn::default();
    let mut is_stale = true;
    let mut next_tick = None;
    while !app.is_exiting {
        if is_stale {
            screen.draw(|frame| drawn = show(frame, app, &theme))?;
        }
        is_stale = true;
        next_tick = app.is_busy().then(|| next_tick.unwrap_or_else(|| Instant::now() + TICK));
        match events.wait(next_tick.map(|tick| tick.saturating_duration_since(Instant::now()))) {
            Some(Incoming::Input(mut burst)) => {
                is_stale = false;
                while let Some(event) = burst.next(input::focus(app))
                    && !app.is_exiting
                {
                    is_stale |= input::handle(app, &event, &drawn);
                }
            }
            Some(Incoming::Resize | Incoming::WideGlyphs) => screen.repaint()?,
            Some(Incoming::Suspend) => screen.suspend()?,
            Some(Incoming::End(signalled)) => return Err(signalled.into()),
            None => {
                next_tick = None;
                app.tick();
            }
        }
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
