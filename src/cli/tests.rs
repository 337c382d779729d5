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

#[test]
fn only_what_a_spreadsheet_would_change_is_marked() {
    let changed = [
        "=A1",
        " @x",
        "007",
        "5th",
        "$5",
        "€ 1,50",
        "(12)",
        ".5",
        "%5",
        "R$ 5",
        "March 1",
        "SEPT2",
        "Mar-26",
        "Fri, May 1st",
        "März 3",
        "True",
        "#N/A",
        "５",
    ];
    for text in changed {
        assert_eq!(super::output::as_text(text), format!("'{text}"));
    }
    for text in ["Ann", "Ann 2", "May", "Mark 1", "place-6-8", "$am", "李", ""] {
        assert_eq!(super::output::as_text(text), text);
    }
}
