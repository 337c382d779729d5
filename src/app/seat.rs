//! A player in a game, with their log.

use jiff::Timestamp;

use super::context::Context;
use super::effect::{Effect, ShownRoll};
use crate::engine::{Event, ExpectedValues, Money, Roll, Rules, Table};
use crate::files::house;
use crate::learn::{Coach, OddsAdvice, review};
use crate::player::{BigWin, DiceOrigin, Game, LogEntry, Name, Player, Rolled};
use crate::saves::LOG_ENTRIES_KEPT;

#[derive(Clone)]
pub(crate) struct Seat {
    pub(crate) player: Player,
    pub(crate) log: Vec<LogEntry>,
    pub(crate) expected_values: ExpectedValues,
    pub(crate) odds_advice: OddsAdvice,
    pub(crate) house_name: &'static str,
    /// This is set if the last roll deserves a celebration.
    pub(crate) big_win: Option<BigWin>,
    /// The dice have rolled at the casino table since the player signed in.
    pub(super) has_rolled: bool,
    /// Play money never touches a save.
    pub(crate) is_play_money: bool,
}

impl Seat {
    pub(super) fn new(player: Player, log: Vec<LogEntry>) -> Self {
        let rules = *player.table.rules();
        let house_name = house::name(&rules);
        let expected_values = ExpectedValues::new(rules);
        Self {
            player,
            log,
            expected_values,
            odds_advice: OddsAdvice::default(),
            house_name,
            big_win: None,
            has_rolled: false,
            is_play_money: false,
        }
    }

    pub(super) fn with_play_money(rules: Rules, cash: Money) -> Self {
        let player = Player::new(Name::guest(), Game::Table, rules, cash, Timestamp::UNIX_EPOCH);
        Self { is_play_money: true, ..Self::new(player, Vec::new()) }
    }

    pub(crate) fn table(&self) -> &Table {
        &self.player.table
    }

    pub(super) fn coach(&self) -> Coach<'_> {
        Coach::of(&self.player, &self.expected_values, &self.odds_advice)
    }

    /// A bet that can still come down has cost nothing yet, so the review leaves it out.
    pub(crate) fn review(&self, dice: DiceOrigin) -> Vec<String> {
        let player = &self.player.with_free_bets_down(&self.expected_values, dice);
        review::sentences(player, &self.log, &self.coach())
    }

    /// This is `None` before the first roll, and after a save that kept only the roll's text.
    pub(crate) fn last_rolled(&self) -> Option<&Rolled> {
        self.player.last_roll?;
        self.log.iter().rev().find_map(LogEntry::rolled)
    }

    pub(crate) fn last_events(&self) -> &[Event] {
        self.last_rolled().map_or(&[], |rolled| &rolled.events)
    }

    /// Takes the money to another game or other rules, unless some of it is at stake here.
    pub(super) fn move_to(&mut self, game: Game, house: Rules) {
        let before = *self.table().rules();
        self.player.move_to(game, house);
        self.big_win = None;
        let rules = *self.table().rules();
        if rules != before {
            self.expected_values = ExpectedValues::new(rules);
            self.house_name = house::name(&rules);
        }
    }

    pub(super) fn set_bets(&mut self, table: Table, context: &Context) {
        self.player.set_bets(table, &self.expected_values, context.dice);
    }

    /// Settles a roll and logs it. The caller saves, and then shows the roll.
    pub(super) fn roll(&mut self, roll: Roll, context: &mut Context) -> ShownRoll {
        if !self.is_play_money {
            context.ask(Effect::NoteRoll(Box::new(self.table().clone()), roll, context.dice));
        }
        self.has_rolled |= self.player.game == Game::Table;
        let point_before = self.table().point();
        let peak = self.player.sitting.peak();
        let (rolled, hand) = self.player.roll(roll, &self.expected_values, context.dice);
        self.big_win = BigWin::of(&rolled, hand, peak, self.player.profit(), &self.player.sitting);
        self.log.push(LogEntry::Roll(rolled.clone()));
        if rolled.is_seven_out() && rolled.game == Game::Table {
            self.log.push(LogEntry::Hand(hand));
        }
        ShownRoll { rolled, point_before, big_win: self.big_win }
    }

    /// Call this after every change.
    pub(super) fn save(&self, context: &mut Context) {
        if self.is_play_money {
            return;
        }
        let kept = &self.log[self.log.len().saturating_sub(LOG_ENTRIES_KEPT)..];
        context.ask(Effect::Save(Box::new(self.player.clone()), kept.to_vec()));
    }
}
