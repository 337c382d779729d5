//! Reads how much a bet is to be.

use super::Parser;
use super::number::is_at_number;
use crate::engine::{Bet, Kind, Money, Multiple, Share};
use crate::lab::strategy::syntax::{Amount, Bets, Phrasing, StatementKind, Value, Verb};
use crate::notation::{self, Cursor, Fault, Follows};

impl Parser {
    /// Reads what follows the bets: `2u`, `to 30`, `by $6`, `to win 1u`.
    pub(super) fn stake(
        &mut self,
        verb: Verb,
        mut bets: Bets,
        cursor: &mut Cursor,
    ) -> Result<StatementKind, Fault> {
        if !self.scope.own_names().any(|name| name == "win") && self.scope.eat(cursor, &["to win"])
        {
            let start = *cursor;
            let win = self.scope.value(cursor)?;
            return self.checked_stake(verb, bets, Amount::ToWin(win), &start);
        }
        let verb = with_preposition(verb, cursor);
        let start = *cursor;
        let amount = self.amount(&bets, cursor)?;
        if bets.set.len() > 1 {
            bets.except.extend(self.scope.exceptions(cursor)?);
        }
        self.checked_stake(verb, bets, amount, &start)
    }

    /// `66 inside`, `2u across except the point`, `keep 2x odds`, `1u on the field`.
    pub(super) fn amount_then_bets(
        &mut self,
        verb: Verb,
        cursor: &mut Cursor,
    ) -> Result<Option<StatementKind>, Fault> {
        let start = *cursor;
        let mut after = start;
        let has_units = if verb == Verb::Keep && after.eat_any(&["max", "full"]) {
            false
        } else if is_at_number(cursor)
            && let Ok(value) = self.scope.value(&mut after)
        {
            value.has_units()
        } else if self.scope.is_at_variable(cursor)
            && self.scope.value(&mut after).is_ok_and(|value| value.has_units())
        {
            // Only with units: `keep dont pass 5` is the don't pass, even if `dont` is a counter.
            true
        } else {
            return Ok(None);
        };
        while after.eat_any(&["x", "each", "on", "the"]) {}
        // Plain dollars before a single bet are read as at the table, where they may be a number.
        let is_ours =
            verb == Verb::Keep || has_units || self.scope.group(&mut after.fork()).is_some();
        if !is_ours {
            return Ok(None);
        }
        let Ok(Some(bets)) = self.scope.bets_or_list(&mut after, Follows::NoAmount) else {
            return Ok(None);
        };
        *cursor = after;
        let amount = self.amount(&bets, &mut start.fork())?;
        self.checked_stake(verb, bets, amount, &start).map(Some)
    }

    fn amount(&mut self, bets: &Bets, cursor: &mut Cursor) -> Result<Amount, Fault> {
        let start = *cursor;
        let is_odds = bets.set.iter().all(|bet| bet.kind() == Kind::Odds);
        if is_odds
            && !self.scope.is_at_variable(cursor)
            && let Some(multiple) = named_multiple(cursor)?
        {
            return Ok(match multiple {
                Multiple::Flat(times) => Amount::Times(Value::whole(times.into())),
                ladder => Amount::Ladder(ladder),
            });
        }
        if !cursor.is_at("max (") && cursor.eat_any(&["max", "full"]) {
            return Ok(Amount::Max);
        }
        if cursor.rest().starts_with('-') {
            let fault = start.fault("an amount can't be negative; use `reduce` to lower a bet");
            return Err(start.table_talk_advice().unwrap_or(fault));
        }
        if cursor.at_end() {
            return Err(cursor.fault("an amount must follow, such as `$10` or `1u`"));
        }
        let value = self.scope.value(cursor)?;
        if cursor.eat("x") {
            return Ok(Amount::Times(value));
        }
        let says_each = cursor.eat_any(&["each", "on each"]);
        let dollars = |cents: i64| Money::from_cents(cents.into());
        let is_placed = bets.set.iter().all(|bet| matches!(bet, Bet::Place(_)));
        match (bets.phrasing, value) {
            (Phrasing::Group(group), Value::Number(cents)) if is_placed => {
                let share = if says_each { Share::Unit } else { Share::Total };
                Ok(Amount::Spread(group, share(dollars(cents))))
            }
            (Phrasing::Group(_), value) if !says_each && !value.has_units() => Err(start.fault(
                "this could be the total or the amount on each number; put `each` after it, \
                 or give a total for place bets in plain dollars",
            )),
            (_, Value::Number(cents)) => Ok(Amount::AsWritten(dollars(cents))),
            (_, value) => Ok(Amount::Rounded(value)),
        }
    }
}

/// Passes a `to` or a `by`, which has its say in what the verb does.
fn with_preposition(verb: Verb, cursor: &mut Cursor) -> Verb {
    let has_to = cursor.eat("to");
    let has_by = !has_to && cursor.eat("by");
    cursor.eat_any(&["at", "for"]);
    match verb {
        Verb::Add if has_to => Verb::Make,
        Verb::Press if has_to => Verb::PressTo,
        Verb::Reduce if has_to => Verb::Regress,
        Verb::Regress if has_by => Verb::Reduce,
        _ => verb,
    }
}

/// `double`, or a ladder such as `3-4-5x`. Anything that makes sense as arithmetic is left to that.
fn named_multiple(cursor: &mut Cursor) -> Result<Option<Multiple>, Fault> {
    let mut after = *cursor;
    let reading = notation::multiple(&mut after);
    let text = cursor.text_up_to(&after);
    let has_x = text.ends_with(['x', 'X']);
    let is_mixed = text.contains('-') && text.contains('/');
    let is_before_bet = has_x && after.is_at_letter();
    let is_whole_amount =
        after.at_end() || is_before_bet || after.is_at_any(&[";", "and", "except"]);
    if is_mixed || !is_whole_amount {
        return Ok(None);
    }
    let multiple = match reading {
        Ok(Some(word)) if text.starts_with(char::is_alphabetic) => word,
        // A ladder climbs, where a subtraction such as `50-10-20` starts high.
        Ok(Some(ladder @ Multiple::Ladder([low, middle, _]))) if has_x || low <= middle => ladder,
        Err(fault) if has_x && text.matches('-').count() == 2 => return Err(fault),
        _ => return Ok(None),
    };
    *cursor = after;
    Ok(Some(multiple))
}
