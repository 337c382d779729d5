//! Every front end puts rolls, bets and sittings into words here. This imports `player`, `engine`
//! and `text`.

pub(crate) mod bet;
pub(crate) mod change;
pub(crate) mod roll;
pub(crate) mod sitting;
