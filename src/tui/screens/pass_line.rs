//! The pass-line game, which is also where players sign in.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::{Action, App, Control, Phase};
use crate::engine::{MINIMUM_BET, Roll};
use crate::player::{Game, Player};
use crate::tui::canvas::{Canvas, row, wrapped};
use crate::tui::widgets::amounts::ANY_LENGTH;
use crate::words::{counted, shortened};

impl Canvas<'_> {
    pub(super) fn pass_line_screen(&mut self, area: Rect) {
        let is_roomy = area.width >= 110 && area.height >= 36;
        let air = u16::from(area.height >= 30);
        let [title, body, status, keys] =
            Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]).areas(area);
        let [left, right] =
            Layout::horizontal([Length((area.width * 2 / 5).max(40)), Fill(1)]).areas(body);
        let forms = [Length(7 + 2 * air), Length(6 + air), Fill(1)];
        let [player, bet, totals] = Layout::vertical(forms).areas(left);
        let [dice, log] =
            Layout::vertical([Length(if is_roomy { 16 } else { 7 + 2 * air }), Fill(1)])
                .areas(right);

        let subtitle = if self.app.game() == Game::Table { "  the casino table" } else { "" };
        self.put(
            title,
            Line::from(vec![
                Span::styled(" CRAPS", self.theme.title),
                Span::styled(subtitle, self.theme.label),
            ]),
        );
        self.save_warning(title);
        self.player_form(player, air);
        self.bet_form(bet, air);
        self.totals(totals);
        self.throw(dice, is_roomy);
        self.log_or_welcome(log);
        self.status(status, (!self.app.has_dialog()).then(|| advice(self.app)));
        self.key_bar(keys);
        self.dialog(log, totals.union(Rect { x: log.x, width: log.width, ..totals }));
    }

    fn player_form(&mut self, area: Rect, air: u16) {
        let inside = self.panel(area, "Player");
        let rows = [Length(air), Length(1), Length(air), Length(1), Length(2), Length(1)];
        let [_, name, _, bankroll, message, buttons] = Layout::vertical(rows).areas(inside);
        let saved = self.app.known_player().map(|player| format!("{} saved", player.balance()));
        self.labelled_field(name, Control::Name, "");
        self.labelled_field(bankroll, Control::Bankroll, &saved.unwrap_or_default());
        self.field_message(message, &[Control::Name, Control::Bankroll]);
        self.buttons(buttons, &[Control::Play, Control::NewPlayer]);
    }

    fn bet_form(&mut self, area: Rect, air: u16) {
        let inside = self.panel(area, "Pass line");
        let [_, bet, message, buttons] = Layout::vertical([air, 1, 2, 1].map(Length)).areas(inside);
        self.labelled_field(bet, Control::Bet, "");
        self.field_message(message, &[Control::Bet]);
        self.buttons(buttons, &[Control::Go, Control::Continue, Control::Exit]);
    }

    fn field_message(&mut self, area: Rect, fields: &[Control]) {
        if let Some(message) = self
            .app
            .message
            .as_ref()
            .filter(|it| it.beside.is_some_and(|field| fields.contains(&field)))
        {
            self.lines(area, wrapped(&message.text, area.width, self.theme.refusal));
        }
    }

    fn log_or_welcome(&mut self, area: Rect) {
        let roster = &self.app.roster;
        if self.app.phase == Phase::SignIn
            && !(roster.saves.is_empty() && roster.problems.is_empty())
        {
            return self.recent_players(area);
        }
        let inside = self.panel(area, "Rolls");
        self.log(inside, row(area, 0).inner(Margin::new(2, 0)));
        if self.app.log().is_empty() && self.app.game() == Game::PassLine {
            let text = crate::player::pass_line::rules_text().replace('\n', "\n\n");
            self.lines(inside, wrapped(&text, inside.width, self.theme.hint));
        }
    }

    fn recent_players(&mut self, area: Rect) {
        let (roster, known, theme) = (&self.app.roster, self.app.known_index(), self.theme);
        let inside = self.panel(area, "Recent players");
        let problems = match roster.problems.len() as u64 {
            0 => Vec::new(),
            count => wrapped(
                &format!("{} can't be opened; `craps players` says why.", counted(count, "save")),
                inside.width,
                theme.refusal,
            ),
        };
        let [list, note] = Layout::vertical([Fill(1), Length(problems.len() as u16)]).areas(inside);
        self.lines(note, problems);
        let first = known.map_or(0, |index| (index + 1).saturating_sub(list.height.into()));
        for ((index, save), place) in roster.saves.iter().enumerate().skip(first).zip(list.rows()) {
            let player = &save.player;
            let balances = ANY_LENGTH.map(|write| write(player.balance()));
            let balance = balances.iter().find(|text| text.len() <= 15).unwrap_or(&balances[2]);
            let standing =
                format!("{}{balance}", if player.has_stake() { "in a game  " } else { "" });
            let name = shortened(
                player.name.as_str(),
                usize::from(place.width).saturating_sub(standing.len() + 1),
            );
            self.buffer
                .set_style(place, if known == Some(index) { theme.focus } else { Style::new() });
            self.put(place, Span::raw(name));
            self.put(place, Line::raw(standing).right_aligned());
            self.on_click(place, Action::PickPlayer(index));
        }
    }
}

/// The next thing to do, so that nobody needs the manual.
fn advice(app: &App) -> String {
    match (app.phase, app.player(), app.known_player()) {
        (Phase::NoPlayer, ..) => "Welcome. Press Enter to sign in.".to_owned(),
        (Phase::SignIn, _, Some(known)) if known.is_broke() => {
            "Welcome back. Type a bankroll to start again.".to_owned()
        }
        (Phase::SignIn, _, Some(_)) => {
            "Welcome back. Leave the bankroll empty to carry on where you stopped.".to_owned()
        }
        (_, None, _) => {
            format!("Who is playing, and with how much? Any amount from {MINIMUM_BET} will do.")
        }
        (_, Some(player), _) => game_advice(player),
    }
}

fn game_advice(player: &Player) -> String {
    match player.table.point() {
        Some(point) => {
            let (ways, sevens) = (point.ways() as usize, Roll::making(7).count());
            let article = if point.total() == 8 { "an" } else { "a" };
            format!("Roll {article} {point} before a 7: {ways} chances in {}.", ways + sevens)
        }
        None if player.is_broke() => {
            "Too little is left to bet. Sign in again for a fresh start.".to_owned()
        }
        None => format!(
            "Bet {MINIMUM_BET} or more. On the first roll 7 or 11 wins, and 2, 3 or 12 loses."
        ),
    }
}
