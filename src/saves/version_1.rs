//! The migration from format 1.

use anyhow::{Context, Result};
use serde_json::{Map, Value, json};

use crate::engine::Money;
use crate::player::{History, Player};

/// The text of the same save in the shape of format 2. What format 1 never counted starts at nothing.
pub(super) fn reshaped(text: &str) -> Result<String> {
    let mut save: Value = serde_json::from_str(text)?;

    let sitting = object(&mut save, "sitting")?;
    let rolls = sitting.remove("hand");
    let streak = sitting.get("streak").cloned();
    let added = json!({
        "rebuys_cents": 0,
        "fair_streak": streak,
        "hand": { "rolls": rolls, "points": 0, "net_cents": 0, "on_chosen_dice": false },
        "totals": vec![0; 11],
        "on_chosen_dice": false,
    });
    add_fields(sitting, added);

    let record = object(&mut save, "record")?;
    let balances = record.remove("history").context("the record has no history")?;
    let added = json!({
        "best_hand_cents": 0,
        "chosen_rolls": 0,
        "chosen_net_cents": 0,
        "net_history": History::default(),
        "old_balances": balances,
    });
    add_fields(record, added);

    let log = save.get_mut("log").and_then(Value::as_array_mut).context("there is no log")?;
    for entry in log {
        *entry = json!({ "words": entry.take() });
    }
    Ok(save.to_string())
}

/// Works out the result over time, which format 1 had mixed with new money.
pub(super) fn complete(player: &mut Player) {
    let change = player.change();
    let record = &mut player.record;
    if record.closed_sittings == 0 {
        // No new money ever came, so the balances tell it all.
        let balances = record.old_balances.take();
        record.net_history = balances.unwrap_or_default().less(player.sitting.bankroll);
        player.sitting.totals = record.totals;
        return;
    }
    let listed: Money = record.sittings.iter().map(|sitting| sitting.change()).sum();
    let mut net = record.all_bets().net - change - listed;
    let mut history = History::default();
    if !net.is_zero() {
        history.note(net);
    }
    for sitting in &record.sittings {
        net += sitting.change();
        history.note(net);
    }
    for sample in &player.sitting.changes_up_to(change)[1..] {
        history.note(net + *sample);
    }
    record.net_history = history;
}

fn object<'a>(save: &'a mut Value, key: &str) -> Result<&'a mut Map<String, Value>> {
    save.get_mut(key).and_then(Value::as_object_mut).with_context(|| format!("there is no {key}"))
}

fn add_fields(object: &mut Map<String, Value>, fields: Value) {
    if let Value::Object(fields) = fields {
        object.extend(fields);
    }
}
