//! The pass-line game: its felt, the form, the totals, the log and the dialog.
//!
//! It may import `form`, the widgets and the shared files, and no other screen.

mod felt;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::pass_line::PassLine;
use crate::app::sign_in::SignIn;
use crate::app::{Action, App, Control, FormAction, Phase, Seat};
use crate::describe::roll::{decision, sum, won_or_lost};
use crate::engine::{MINIMUM_BET, Money, Roll};
use crate::player::pass_line::rules_text;
use crate::player::{Player, Rolled};
use crate::text::{counted, grouped};
use crate::tui::area::{last_row, row, skip_rows};
use crate::tui::fit::{fit_amount, fit_signed, wrapped};
use crate::tui::form::{self, Form};
use crate::tui::keys::Binding;
use crate::tui::surface::{RollPhase, Status, Surface};
use crate::tui::theme::Theme;
use crate::tui::view::{Help, View, paragraphs};
use crate::tui::widgets::chart::AreaChart;
use crate::tui::widgets::controls::{ControlState, button};
use crate::tui::widgets::panel::{boxed, panel};

const FORM_WIDTH: u16 = 48;
const MIN_SIDE_WIDTH: u16 = 32;
const MIN_DIALOG_WIDTH: u16 = 29;

struct Areas {
    felt: Rect,
    fields: [Rect; 3],
    buttons: Rect,
    /// A wide screen has room beside the form for the goal or the result.
    card: Option<Rect>,
    totals: Rect,
    log: Rect,
}

impl Areas {
    fn new(body: Rect, surface: &mut Surface) -> Self {
        let is_roomy = body.height >= 29;
        let side_width = (body.width / 3).clamp(MIN_SIDE_WIDTH, 70);
        let gap = u16::from(body.width > FORM_WIDTH + MIN_SIDE_WIDTH);
        let [main, side] =
            Layout::horizontal([Fill(1), Length(side_width)]).spacing(gap).areas(body);
        let [felt, below] =
            Layout::vertical([Fill(1), Length(if is_roomy { 9 } else { 6 })]).areas(main);
        let totals = Length(if is_roomy { body.height * 2 / 5 } else { 8 });
        let [totals, log] =
            Layout::vertical([totals, Fill(1)]).spacing(u16::from(is_roomy)).areas(side);

        surface.buffer.set_style(below, Style::new().bg(surface.theme.panel));
        let has_card = below.width >= FORM_WIDTH + MIN_DIALOG_WIDTH;
        let form_width = if has_card { (below.width / 2).max(FORM_WIDTH) } else { below.width };
        let [form, card] = Layout::horizontal([Length(form_width), Fill(1)]).areas(below);
        let form = skip_rows(form.inner(Margin::new(1, 0)), 1);
        let [fields, buttons] = Layout::horizontal([Fill(1), Length(19)]).spacing(2).areas(form);
        let fields = [0, 2, 4].map(|index| row(fields, index));
        Self { felt, fields, buttons, card: has_card.then_some(card), totals, log }
    }
}

impl View for PassLine {
    fn draw(&self, app: &App, body: Rect, surface: &mut Surface) -> Status {
        let Areas { felt, fields: [name, bankroll, bet], buttons, card, totals, mut log } =
            Areas::new(body, surface);
        let seat = &self.seat;
        felt::draw(Some(self), felt, surface);
        draw_totals(Some(&seat.player), totals, surface);
        let form = Form { app, focus: self.focus };
        form.fixed_field("Name", seat.player.name.as_str(), name, surface);
        // Beside the balance, "Bankroll" would read as a second figure for the same money.
        form.fixed_field("Brought", &seat.player.sitting.bankroll.to_string(), bankroll, surface);
        form.field(Control::Bet, &self.bet, &self.suggested_bet().brief(), bet, surface);
        draw_buttons(&form, buttons, surface);

        match (seat.last_rolled().filter(|_| self.has_dialog), card) {
            (Some(_), _) if surface.roll_phase == RollPhase::Settling => {}
            (Some(rolled), Some(card)) => _ = draw_dialog(rolled, seat, card, surface),
            // The log makes room for the dialog, so that neither it nor the dice are hidden.
            (Some(rolled), None) => {
                log.height = draw_dialog(rolled, seat, log, surface).y.saturating_sub(log.y)
            }
            (None, Some(card)) => draw_goal(seat, card, surface),
            (None, None) => {}
        }
        if seat.log.is_empty() {
            draw_rules(log, surface);
        } else {
            let inside = panel("Rolls", log, surface.theme, surface.buffer);
            surface.put_log(&seat.log, inside);
        }
        Span::raw(advice(self))
    }

    fn keys(&self) -> &'static [Binding] {
        form::KEYS
    }

    fn help(&self) -> Option<Help> {
        Some(help())
    }

    fn key_label(&self, app: &App, action: Action, label: &str) -> Option<String> {
        Some(match self.table_with_bet() {
            _ if action != Action::Form(FormAction::Submit) => label.to_owned(),
            Ok(table) if self.focus.submits_to() == Control::Go => {
                format!("bet {} and roll", table.on_table().brief())
            }
            _ => form::submit_label(app, self.focus),
        })
    }
}

pub(super) fn help() -> Help {
    let rules = rules_text();
    let text = format!("{rules}A win pays even money. Bet from {MINIMUM_BET} up to your balance.");
    Help::rules_first("Rules", &text, form::KEYS)
}

pub(super) fn draw_empty(app: &App, sign_in: &SignIn, body: Rect, surface: &mut Surface) {
    let Areas { felt, fields: [name, bankroll, bet], buttons, totals, log, .. } =
        Areas::new(body, surface);
    felt::draw(None, felt, surface);
    draw_totals(None, totals, surface);
    let form = Form { app, focus: sign_in.focus };
    form.sign_in_fields(sign_in, [name, bankroll], surface);
    form.fixed_field("Bet", "", bet, surface);
    draw_buttons(&form, buttons, surface);
    let roster = &app.context.roster;
    if sign_in.is_open() && form::has_players(roster) {
        let inside = panel("Recent players", log, surface.theme, surface.buffer);
        form::recent_players(sign_in, roster, inside, surface);
    } else {
        draw_rules(log, surface);
    }
}

fn draw_buttons(form: &Form, area: Rect, surface: &mut Surface) {
    form.buttons(&[Control::NewPlayer], row(area, 0), surface);
    form.buttons(&[Control::Go, Control::Continue], row(area, 4), surface);
    if area.height > 6 {
        form.buttons(&[Control::Play], row(area, 2), surface);
        form.buttons(&[Control::Exit], row(area, 6), surface);
    } else {
        form.buttons(&[Control::Play, Control::Exit], row(area, 2), surface);
    }
}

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

fn draw_rules(area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let inside = panel("How to play", area, theme, surface.buffer);
    let text = paragraphs(rules_text());
    surface.put_lines(wrapped(&text, inside.width, theme.muted), inside);
}

fn advice(game: &PassLine) -> String {
    match game.seat.table().point() {
        Some(point) => {
            let ways = Roll::making(point.total()).count();
            let article = if point.total() == 8 { "an" } else { "a" };
            let all = ways + Roll::making(7).count();
            format!("Roll {article} {point} before a 7: {ways} chances in {all}.")
        }
        None if game.phase() == Phase::Broke => {
            format!("The minimum bet is {MINIMUM_BET}. New Player makes a fresh start.")
        }
        None if game.has_dialog => "Press Enter, or just type your next bet.".to_owned(),
        None => format!(
            "Bet {MINIMUM_BET} or more. On the first roll 7 or 11 wins, and 2, 3 or 12 loses."
        ),
    }
}

const CARD_HEIGHT: u16 = 9;

/// Draws the dialog at the bottom of an area, and returns the part that it took.
fn draw_dialog(rolled: &Rolled, seat: &Seat, room: Rect, surface: &mut Surface) -> Rect {
    let theme = surface.theme;
    let width = room.width - 4;
    let edge = theme.of_net(rolled.net());
    let headline = format!("You {}", won_or_lost(rolled.net()));
    let how = format!("{}, {}", sum(rolled.roll).replace("  ", " "), decision(rolled));
    let mut lines = wrapped(&headline, width, theme.bold(edge));
    lines.extend(wrapped(&how, width, theme.text));
    if seat.player.is_broke() {
        lines.extend(summary(seat, width, theme));
    }
    let least = lines.len() as u16 + 4;
    let height = if room.height <= CARD_HEIGHT { room.height.max(least) } else { least };
    let area = Rect { y: room.bottom() - height, height, ..room };
    let inside = boxed("", area, edge, theme, surface.buffer);
    let margin = (height - least) / 2;
    let words = Rect { y: inside.y + margin, height: inside.height - 2 * margin, ..inside };
    surface.put_lines(lines.into_iter().map(Line::centered), words);
    surface.put(Line::from(button("OK", ControlState::Focused, theme)).centered(), last_row(words));
    surface.on_click(area, Action::Form(FormAction::Dismiss));
    area
}

fn summary(seat: &Seat, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let sitting = &seat.player.sitting;
    let text = format!(
        "You brought {} and won {} of {}.",
        sitting.money_in(),
        sitting.wins,
        counted(sitting.games(), "game"),
    );
    let headline = wrapped("You are out of money", width, theme.refusal());
    [headline, wrapped(&text, width, theme.text)].concat()
}

const LABEL_WIDTH: u16 = 10;

fn draw_totals(player: Option<&Player>, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let inside = panel("Totals", area, theme, surface.buffer);
    let sitting = player.map(|player| &player.sitting);
    let wins = sitting.map_or(0, |sitting| sitting.wins);
    let losses = sitting.map_or(0, |sitting| sitting.losses);
    let streak = sitting.map_or(0, |sitting| sitting.streak);
    let games = wins + losses;
    let balance = player.map_or(Money::ZERO, |player| player.balance());
    let profit = player.map_or(Money::ZERO, |player| player.profit());

    let share = match games {
        0 => String::new(),
        _ => format!("{:.1}%", wins as f64 * 100.0 / games as f64),
    };
    let line = |label: &str, value: String, style: Style| {
        let label = format!("{label:width$}", width = LABEL_WIDTH.into());
        Line::from(vec![Span::styled(label, theme.muted), Span::styled(value, style)])
    };
    let room = inside.width - LABEL_WIDTH;
    let lines = [
        line("Games", grouped(games), theme.value()),
        line("Wins", format!("{:6} {share}", grouped(wins)), theme.value()),
        line("Losses", grouped(losses), theme.value()),
        line("Streak", grouped(streak), theme.value()),
        line("Balance", fit_amount(room, balance), theme.value()),
        line("Profit", fit_signed(room, profit), theme.bold(theme.of_net(profit))),
    ];
    let [figures, chart] = Layout::vertical([Length(6), Fill(1)]).areas(inside);
    let chart = skip_rows(chart, 1);
    surface.put_lines(lines, figures);
    let samples = sitting.map(|sitting| sitting.profits_up_to(profit)).unwrap_or_default();
    if samples.len() > 1 {
        let min_span = player.and_then(|player| player.last_bet).unwrap_or_default().times(6);
        surface.put(AreaChart { samples: &samples, is_net: true, min_span, theme }, chart);
    }
}
