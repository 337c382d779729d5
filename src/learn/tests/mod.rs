//! The course, the drills, the coach, the glossary and the card, against the engine.

mod card;
mod coach;
mod course;
mod drills;
mod glossary;
mod night;
mod sevens;

use crate::engine::Rules;
use crate::files::house;

fn preset(name: &str) -> Rules {
    super::rehearsal::preset(name).unwrap()
}

/// Every preset, and some tables that no casino has.
fn many_tables() -> Vec<Rules> {
    let odd = [
        "minimum=25 maximum=30 odds=100 prop_minimum=5",
        "minimum=7.50 odds=1 rounding=dollar",
        "minimum=5 maximum=5",
        "game=crapless minimum=1000000 commission=up-front",
    ];
    let mut tables: Vec<_> = house::presets().into_iter().map(|(_, rules)| rules).collect();
    for changes in odd {
        let changes: Vec<_> = changes.split(' ').map(str::to_owned).collect();
        tables.push(house::changed(Rules::default(), &changes).unwrap());
    }
    tables
}
