//! The pass-line game: its felt, the form, the totals, the log and the dialog.

mod dialog;
mod felt;
mod totals;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::pass_line::{PassLine, Phase};
use crate::app::{Action, App, Control, FormAction, Seat};
use crate::engine::{MINIMUM_BET, Roll};
use crate::player::pass_line::rules_text;
use crate::tui::area::row;
use crate::tui::fit::wrapped;
use crate::tui::form::{self, Form};
use crate::tui::keys::Binding;
use crate::tui::sign_in;
use crate::tui::surface::{RollPhase, Status, Surface};
use crate::tui::view::{Help, View};
use crate::tui::widgets::panel::panel;

const FORM_WIDTH: u16 = 48;
const MIN_SIDE_WIDTH: u16 = 32;
const MIN_DIALOG_WIDTH: u16 = 29;

impl View for PassLine {
    fn draw(&self, app: &App, body: Rect, surface: &mut Surface) -> Status {
        let is_roomy = body.height >= 29;
        let side_width = (body.width / 3).clamp(MIN_SIDE_WIDTH, 70);
        let gap = u16::from(body.width > FORM_WIDTH + MIN_SIDE_WIDTH);
        let [main, side] =
            Layout::horizontal([Fill(1), Length(side_width)]).spacing(gap).areas(body);
        let [table, below] =
            Layout::vertical([Fill(1), Length(if is_roomy { 9 } else { 6 })]).areas(main);
        let totals_height = if is_roomy { body.height * 2 / 5 } else { 8 };
        let [totals, mut rolls] = Layout::vertical([Length(totals_height), Fill(1)])
            .spacing(u16::from(is_roomy))
            .areas(side);

        surface.buffer.set_style(below, Style::new().bg(surface.theme.panel));
        let has_card = below.width >= FORM_WIDTH + MIN_DIALOG_WIDTH;
        let form_width = if has_card { (below.width / 2).max(FORM_WIDTH) } else { below.width };
        let [controls, card] = Layout::horizontal([Length(form_width), Fill(1)]).areas(below);
        felt::draw(self, table, surface);
        draw_form(app, self, controls, surface);
        totals::draw(self.seat(), totals, surface);

        // The dialog takes room from the log where it has no card, and hides neither log nor dice.
        match (self.dialog, self.seat()) {
            (Some(dialog), Some(seat)) if surface.roll_phase != RollPhase::Settling => {
                let used = dialog::draw(dialog, seat, if has_card { card } else { rolls }, surface);
                if !has_card {
                    rolls.height = used.y.saturating_sub(rolls.y);
                }
            }
            (None, Some(seat)) if has_card => draw_goal(seat, card, surface),
            _ => {}
        }
        draw_rolls(app, self, rolls, surface);
        if let Some(wish) = self.sign_in().and_then(|form| form.question.as_ref()) {
            sign_in::question(wish, body, surface);
        }
        Span::raw(advice(app, self))
    }

    fn keys(&self) -> &'static [Binding] {
        form::KEYS
    }

    fn help(&self) -> Option<Help> {
        let rules = rules_text();
        let text =
            format!("{rules}A win pays even money. Bet from {MINIMUM_BET} up to your balance.");
        Some(Help::rules_first("Rules", &text, form::KEYS))
    }

    fn key_label(&self, action: Action, usual: &str) -> Option<String> {
        if action != Action::Form(FormAction::Submit) {
            return Some(usual.to_owned());
        }
        let table = self.seat().and_then(|seat| self.table_with_bet(seat).ok());
        Some(match table.filter(|_| self.focus().submits_to() == Control::Go) {
            Some(table) => format!("bet {} and roll", table.on_table().brief()),
            None => form::submit_label(self.focus()),
        })
    }
}

fn draw_form(app: &App, game: &PassLine, area: Rect, surface: &mut Surface) {
    let form = Form { app, focus: game.focus() };
    let inside = Rect { y: area.y + 1, height: area.height - 1, ..area.inner(Margin::new(1, 0)) };
    let [fields, buttons] = Layout::horizontal([Fill(1), Length(19)]).spacing(2).areas(inside);
    let [name, bankroll, bet] = [0, 2, 4].map(|index| row(fields, index));
    if let Some(sign_in) = game.sign_in() {
        form.sign_in_fields(sign_in, [name, bankroll], surface);
    } else {
        let player = game.seat().map(|seat| &seat.player);
        let brought = player.map(|player| player.sitting.bankroll.to_string());
        form.fixed_field(
            Control::Name,
            player.map_or("", |player| player.name.as_str()),
            name,
            surface,
        );
        form.fixed_field(Control::Bankroll, &brought.unwrap_or_default(), bankroll, surface);
    }
    form.field(Control::Bet, &game.bet, &game.suggested_bet().brief(), bet, surface);
    form.buttons(&[Control::NewPlayer], row(buttons, 0), surface);
    form.buttons(&[Control::Go, Control::Continue], row(buttons, 4), surface);
    if buttons.height > 6 {
        form.buttons(&[Control::Play], row(buttons, 2), surface);
        form.buttons(&[Control::Exit], row(buttons, 6), surface);
    } else {
        form.buttons(&[Control::Play, Control::Exit], row(buttons, 2), surface);
    }
}

/// What the next roll must be, on the card that the result will take.
fn draw_goal(seat: &Seat, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let line = |totals: &str, style, result: &str| {
        let result = Span::styled(format!("  {result}"), theme.text);
        Line::from(vec![Span::styled(format!("{totals:>10}"), style), result])
    };
    let title = |words: &str| Line::styled(format!("{:12}{words}", ""), theme.title());
    let won = theme.bold(theme.won);
    let lost = theme.bold(theme.lost);
    let lines = match seat.table().point() {
        Some(point) => [
            title("The point is on"),
            line(&point.to_string(), won, "wins"),
            line("7", lost, "loses"),
            line("others", theme.value(), "roll again"),
        ],
        None => [
            title("The first roll"),
            line("7 or 11", won, "wins"),
            line("2, 3 or 12", lost, "loses"),
            line("others", theme.value(), "become the point"),
        ],
    };
    let inside = area.centered(Length(28), Length(area.height - 2));
    let pitch = if inside.height >= 7 { 2 } else { 1 };
    for (line, index) in lines.into_iter().zip(0..) {
        surface.put(line, row(inside, index * pitch));
    }
}

fn draw_rolls(app: &App, game: &PassLine, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let roster = &app.context.roster;
    if let Some(sign_in) = game.sign_in().filter(|_| sign_in::has_players(roster)) {
        let inside = panel("Recent players", area, theme, surface.buffer);
        return sign_in::recent_players(sign_in, roster, inside, surface);
    }
    if let Some(seat) = game.seat().filter(|seat| !seat.log.is_empty()) {
        let inside = panel("Rolls", area, theme, surface.buffer);
        return surface.put_log(&seat.log, inside);
    }
    let inside = panel("How to play", area, theme, surface.buffer);
    let text = rules_text().replace('\n', "\n\n");
    surface.put_lines(wrapped(&text, inside.width, theme.muted), inside);
}

/// The next thing to do, so that nobody needs the manual.
fn advice(app: &App, game: &PassLine) -> String {
    let seat = match &game.phase {
        Phase::NoPlayer => return sign_in::greeting(app),
        Phase::SignIn(sign_in) => return sign_in::advice(sign_in, &app.context.roster),
        Phase::Betting(seat) | Phase::AwaitingContinue(seat) => seat,
    };
    match seat.table().point() {
        Some(point) => {
            let ways = Roll::making(point.total()).count();
            let article = if point.total() == 8 { "an" } else { "a" };
            let all = ways + Roll::making(7).count();
            format!("Roll {article} {point} before a 7: {ways} chances in {all}.")
        }
        None if seat.player.is_broke() => {
            "Too little is left to bet. New Player makes a fresh start.".to_owned()
        }
        None if game.dialog.is_some() => "Press Enter, or just type your next bet.".to_owned(),
        None => format!(
            "Bet {MINIMUM_BET} or more. On the first roll 7 or 11 wins, and 2, 3 or 12 loses."
        ),
    }
}
