use super::ascii::{json, text};

#[test]
fn columns_stay_in_place() {
    assert_eq!(text("Zoë 李     ±$1  ██▏"), "Zoe ??   +/-$1  ##|");
    assert_eq!(text("Søren"), "S?ren");
    assert_eq!(text("a  ±1 or so…"), "a +/-1 or so...");
}

#[test]
fn json_keeps_its_meaning() {
    let escaped = json("\"Zoë “🎲”\"");
    assert!(escaped.is_ascii());
    assert_eq!(serde_json::from_str::<String>(&escaped).unwrap(), "Zoë “🎲”");
}
