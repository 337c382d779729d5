//! The migration from format 1.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_json::value::{RawValue, to_raw_value};

use crate::engine::Money;
use crate::player::{History, Player};

/// The values are left as text, because parsing would round an amount past 64 bits.
#[derive(Serialize, Deserialize)]
struct Object(BTreeMap<String, Box<RawValue>>);

impl Object {
    fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<T> {
        let value = self.0.remove(key).with_context(|| format!("missing field `{key}`"))?;
        Ok(serde_json::from_str(value.get())?)
    }

    fn put(&mut self, key: &str, value: impl Serialize) -> Result<()> {
        self.0.insert(key.to_owned(), to_raw_value(&value)?);
        Ok(())
    }
}

/// Rewrites a save as format 2. What format 1 never counted starts at zero.
pub(super) fn reshaped(text: &str) -> Result<String> {
    let mut save: Object = serde_json::from_str(text)?;

    let mut sitting: Object = save.take("sitting")?;
    let rolls: u64 = sitting.take("hand")?;
    let streak: u64 = sitting.take("streak")?;
    let hand = json!({ "rolls": rolls, "points": 0, "net_cents": 0, "on_chosen_dice": false });
    sitting.put("hand", hand)?;
    sitting.put("streak", streak)?;
    sitting.put("fair_streak", streak)?;
    sitting.put("rebuys_cents", 0)?;
    sitting.put("totals", [0; 11])?;
    sitting.put("on_chosen_dice", false)?;
    save.put("sitting", sitting)?;

    let mut record: Object = save.take("record")?;
    let balances: History = record.take("history")?;
    record.put("old_balances", balances)?;
    record.put("net_history", History::default())?;
    for key in ["best_hand_cents", "chosen_rolls", "chosen_net_cents"] {
        record.put(key, 0)?;
    }
    save.put("record", record)?;

    let lines: Vec<Object> = save.take("log")?;
    let log: Vec<_> = lines.into_iter().map(|line| BTreeMap::from([("words", line)])).collect();
    save.put("log", log)?;
    Ok(serde_json::to_string(&save)?)
}

/// Works out the result over time, which format 1 had mixed with new money.
pub(super) fn complete(player: &mut Player) {
    let change = player.profit();
    let record = &mut player.record;
    if record.closed_sittings == 0 {
        // No new money ever came, so the balances tell it all.
        let balances = record.old_balances.take();
        record.net_history = balances.unwrap_or_default().less(player.sitting.bankroll);
        player.sitting.totals = record.totals;
        return;
    }
    // The line starts with what the sittings that are no longer listed came to.
    let listed: Money = record.sittings.iter().map(|sitting| sitting.profit()).sum();
    let mut net = record.all_bets().net - change - listed;
    let mut history = History::default();
    if !net.is_zero() {
        history.note(net);
    }
    for sitting in &record.sittings {
        net += sitting.profit();
        history.note(net);
    }
    for sample in &player.sitting.profits_up_to(change)[1..] {
        history.note(net + *sample);
    }
    record.net_history = history;
}
