use super::*;

#[test]
fn thousands_are_grouped() {
    let texts = [0_u32, 999, 1000, 12_345, 123_456, 1_234_567].map(grouped);
    assert_eq!(texts, ["0", "999", "1,000", "12,345", "123,456", "1,234,567"]);
}

#[test]
fn shortening_counts_display_width() {
    assert_eq!(shortened("李李李", 6), "李李李");
    assert_eq!(shortened("李李李", 4), "李…");
}

#[test]
fn only_near_words_are_suggested() {
    assert_eq!(suggestion("plcae", ["pass", "place"]), " (did you mean `place`?)");
    assert_eq!(suggestion("banana", ["pass", "place"]), "");
}

#[test]
fn control_and_direction_characters_are_dropped() {
    assert_eq!(printable("a\u{1b}\u{9b}\u{202e}\u{2066}b"), "ab");
}
