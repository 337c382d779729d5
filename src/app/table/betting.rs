//! Everything at the table that moves money: bets, undo, standing orders, re-buys and the roll.

use super::action::Move;
use super::command_line::Typed;
use super::screen::{Prompt, TableScreen};
use super::spot::{Spot, uneven_payout};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::message::{Message, MessageKind};
use crate::describe::change::receipt;
use crate::engine::{Bet, Money, Refusal, Roll, Table};
use crate::player::{Game, LogEntry, OddsOrder, Repeat, Wager, keep_pushed_bets_up};
use crate::text::listed;

impl TableScreen {
    /// Tells whether a line bet was just decided, and no other has taken its place.
    pub(crate) fn is_missing_line_bet(&self) -> bool {
        let is_line = |bet| matches!(bet, Bet::Pass | Bet::DontPass);
        let Some(rolled) = self.seat.last_rolled() else {
            return false;
        };
        let mut removed = rolled.events.iter().filter_map(|event| event.removed());
        let was_decided = removed.any(|(bet, _)| is_line(bet));
        was_decided && !self.seat.table().bets().any(|(bet, _)| is_line(bet))
    }

    pub(super) fn has_waiting_bets(&self) -> bool {
        !self.seat.player.repeat.waiting.is_empty()
    }

    pub(super) fn make(&mut self, wanted: Move, context: &mut Context) {
        let cancels_waiting = wanted == Move::ALL_DOWN && self.has_waiting_bets();
        let mut repeat = self.seat.player.repeat.clone();
        let table = match self.after(wanted) {
            Ok(table) => table,
            Err(_) if cancels_waiting => self.seat.table().clone(),
            Err(why) => return context.refuse(why),
        };
        if cancels_waiting {
            repeat.waiting.clear();
            context.note("The bets that were waiting will not be made");
        }
        self.commit_with_repeat(table, repeat, context);
    }

    pub(super) fn run_command(&mut self, context: &mut Context) {
        self.prompt = None;
        self.command_line.remember();
        match self.command_line.outcome(&self.seat) {
            Ok(Typed::Bets(table)) => {
                self.point_out_uneven_bets(&table, context);
                self.commit(*table, context);
            }
            Ok(Typed::Rebuy(amount)) => self.rebuy(amount, context),
            Ok(Typed::Layout(slot, name)) => self.save_layout(slot, name, context),
            Ok(Typed::Roll(roll)) if self.has_own_dice(context) => self.throw(roll, context),
            Ok(Typed::Roll(_)) => {
                let why =
                    "Here the dice decide, so Enter rolls. For real ones, see Own dice in the menu";
                self.refuse_command(why.into(), context);
            }
            Ok(Typed::Unreadable(why)) => self.refuse_command(why.into(), context),
            Err(why) => self.refuse_command(why, context),
        }
    }

    /// The line stays open, because letters that are typed again would otherwise be keys that bet.
    fn refuse_command(&mut self, why: Message, context: &mut Context) {
        self.prompt = Some(Prompt::Command);
        self.command_line.offer_again();
        context.refuse(why);
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        if let Some((table, repeat)) = self.undo.pop() {
            self.give_receipt(&table, context);
            self.seat.set_bets(table, context);
            self.seat.player.repeat = repeat;
            self.seat.save(context);
        }
    }

    pub(super) fn repeat(&mut self, context: &mut Context) {
        let mut repeat = self.seat.player.repeat.clone();
        repeat.ask_for_removed();
        self.make_waiting_bets(repeat, context);
    }

    pub(super) fn make_waiting_bets(&mut self, mut repeat: Repeat, context: &mut Context) {
        let mut table = self.seat.table().clone();
        let refused = repeat.make_what_is_legal(&mut table, &[]);
        let is_unchanged = table == *self.seat.table();
        match (refused.first(), about_waiting(&repeat)) {
            // The bets stay on offer, for after a re-buy.
            (Some(&(_, refusal)), _) if is_unchanged => return context.refuse(refusal),
            (Some(_), _) => context.message = not_made(&refused),
            (None, Some(waiting)) => context.note(waiting),
            (None, None) if is_unchanged => context.note("Those bets are up already"),
            (None, None) => {}
        }
        self.commit_with_repeat(table, repeat, context);
    }

    pub(super) fn toggle_keep_line(&mut self, context: &mut Context) {
        let player = &mut self.seat.player;
        player.orders.keep_line = !player.orders.keep_line;
        let mut table = player.table.clone();
        let down = player.repeat.removed.iter().map(|wager| (wager.bet, wager.stake));
        let refusal = player.orders.keep_line_up(&mut table, down);
        context.message = refusal.map(left_out);
        self.commit(table, context);
    }

    /// Asking for the order that already stands ends it.
    pub(super) fn always_take(&mut self, order: OddsOrder, context: &mut Context) {
        let player = &mut self.seat.player;
        player.orders.odds = if player.orders.odds == order { OddsOrder::Never } else { order };
        let mut table = player.table.clone();
        let flats: Vec<_> = table.bets().map(|(bet, _)| bet).collect();
        let refusal = player.orders.take_odds(&mut table, &flats);
        context.message = refusal.map(left_out);
        self.commit(table, context);
    }

    pub(super) fn roll(&mut self, context: &mut Context) {
        match context.next_roll() {
            Ok(roll) => self.settle(roll, context),
            Err(why) => context.refuse(why),
        }
    }

    /// Settles a roll, and then makes the bets that were waiting for it and the standing orders.
    pub(in crate::app) fn settle(&mut self, roll: Roll, context: &mut Context) {
        // Some strategies sit out a come-out on purpose.
        if self.is_missing_line_bet()
            && !self.seat.player.orders.keep_line
            && self.strategy.is_none()
        {
            context.note("That come-out had no line bet of yours. k keeps yours up from now on");
        }
        self.before_strategy_roll();
        let shown = self.seat.roll(roll, context);
        self.undo.clear();
        self.switch_rules_if_free(context);

        let events = &shown.rolled.events;
        let mut table = self.seat.table().clone();
        let mut repeat = self.seat.player.repeat.clone();
        // A strategy, a lesson and a trial each go by the engine, which hands a push back.
        let is_own_play = self.strategy.is_none() && !self.seat.is_play_money;
        let not_kept = if is_own_play { keep_pushed_bets_up(&mut table, events) } else { None };
        let not_repeated = repeat.make_what_is_legal(&mut table, events);
        let refused = self.seat.player.orders.follow(&mut table, events);
        if let Some(message) = not_made(&not_repeated).or(not_kept.or(refused).map(left_out)) {
            context.refuse(message);
        }
        self.give_receipt(&table, context);
        self.push_change(table, repeat, context);
        self.after_strategy_roll(&shown, context);
        self.marks.clone_from(events);
        self.seat.save(context);
        context.ask(Effect::Show(shown));
    }

    fn rebuy(&mut self, amount: Money, context: &mut Context) {
        if amount.is_zero() {
            return context.refuse(Refusal::NotPositive);
        }
        self.seat.player.rebuy(amount);
        self.seat.log.push(LogEntry::Rebuy(amount));
        for (table, _) in &mut self.undo {
            table.buy_in(amount);
        }
        self.tell_strategy_of_rebuy(amount, context);
        self.seat.save(context);
    }

    fn point_out_uneven_bets(&self, after: &Table, context: &mut Context) {
        let mut changed =
            after.bets().filter(|&(bet, stake)| stake != self.seat.table().stake(bet));
        let tip = changed.find_map(|(bet, _)| uneven_payout(after, bet));
        context.message = tip.map(|tip| Message::new(MessageKind::Tip, tip));
    }

    /// Play money has a teacher or a commentary to say what was staked.
    fn give_receipt(&self, after: &Table, context: &mut Context) {
        if after != self.seat.table() && !self.seat.is_play_money {
            context.receipt = Some(receipt(self.seat.table(), after));
        }
    }

    /// Makes a move that can be undone, and saves it.
    pub(super) fn commit(&mut self, table: Table, context: &mut Context) {
        self.commit_with_repeat(table, self.seat.player.repeat.clone(), context);
    }

    fn commit_with_repeat(&mut self, table: Table, repeat: Repeat, context: &mut Context) {
        self.give_receipt(&table, context);
        self.push_change(table, repeat, context);
        // A strategy has had its turn under these rules, so it changes tables only after a roll.
        if self.strategy.is_none() {
            self.switch_rules_if_free(context);
        }
        self.seat.save(context);
    }

    pub(super) fn push_change(&mut self, table: Table, repeat: Repeat, context: &Context) {
        let player = &mut self.seat.player;
        if table != player.table || repeat != player.repeat {
            self.undo.push((player.table.clone(), player.repeat.clone()));
            player.repeat = repeat;
            self.seat.set_bets(table, context);
            self.marks.clear();
        }
    }

    /// A resumed game keeps its old rules until nothing is at stake, and then takes the flags'.
    fn switch_rules_if_free(&mut self, context: &mut Context) {
        if let Some(wanted) = context.house
            && wanted != *self.seat.table().rules()
            && !self.seat.player.has_stake()
            && !self.seat.is_play_money
        {
            let last_roll = self.seat.player.last_roll;
            self.seat.move_to(Game::Table, wanted);
            self.seat.player.last_roll = last_roll;
            self.selected = Spot::PASS;
            self.undo.clear();
            context.note(format!("You are now at the {} table", self.seat.house_name));
        }
    }
}

pub(crate) fn about_waiting(repeat: &Repeat) -> Option<String> {
    let list = wager_list(&repeat.waiting);
    (!list.is_empty()).then(|| format!("To go up when legal (X cancels): {list}"))
}

/// Come bets and their odds go by no number, since they will travel anew.
pub(crate) fn wager_list(wagers: &[Wager]) -> String {
    let words = |wager: &Wager| {
        let bet = wager.bet.origin();
        let name = if bet.flat().is_some() { bet.word().to_owned() } else { bet.to_string() };
        let amount = if wager.is_full { "in full".to_owned() } else { wager.stake.brief() };
        format!("{} {amount}", name.replace("-odds", " odds"))
    };
    wagers.iter().map(words).collect::<Vec<_>>().join(", ")
}

fn left_out(refusal: Refusal) -> Message {
    format!("A bet was left out. {refusal}").into()
}

/// The first refusal stands for all, since it is nearly always the cash.
fn not_made(refused: &[(Bet, Refusal)]) -> Option<Message> {
    let (_, why) = refused.first()?;
    let labels: Vec<_> = refused.iter().map(|(bet, _)| bet.label()).collect();
    Some(format!("Left out {}. {why}", listed(&labels)).into())
}
