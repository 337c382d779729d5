use crate::terminal::screen::with_basic_colours;
use crate::terminal::{Abilities, Colours};

#[test]
fn the_look_is_reduced_only_on_evidence() {
    let cases = [
        ("", Colours::Indexed, false),
        ("TERM=xterm", Colours::Indexed, false),
        ("TERM=vte-256color LANG=C NO_COLOR=", Colours::Indexed, false),
        ("TERM=xterm COLORTERM=truecolor LANG=en_GB.utf8", Colours::Rgb, false),
        ("TERM=screen COLORTERM=24bit STY=1.pts", Colours::Indexed, false),
        ("TERM=xterm-direct LC_CTYPE=UTF-8", Colours::Rgb, false),
        ("TERM=xterm-16color", Colours::Sixteen, false),
        ("TERM=xterm-mono", Colours::None, false),
        ("COLORTERM=truecolor NO_COLOR=1", Colours::None, false),
        ("TERM=linux LANG=en_US.UTF-8", Colours::Sixteen, true),
        ("TERM=vt100 COLORTERM=truecolor", Colours::None, true),
        ("LANG=de_DE.ISO-8859-15@euro", Colours::Indexed, true),
        ("LC_ALL=ja_JP.eucJP LANG=en_US.UTF-8", Colours::Indexed, true),
        ("LC_ALL= LC_CTYPE=sr_RS.UTF-8@latin LANG=ru_RU.KOI8-R", Colours::Indexed, false),
    ];
    for (environment, colours, is_ascii) in cases {
        let variable = |name: &str| {
            let mut settings = environment.split(' ').filter_map(|pair| pair.split_once('='));
            settings.find(|&(key, _)| key == name).unwrap_or_default().1.to_owned()
        };
        let found = Abilities::from_environment(variable);
        assert_eq!(found, Abilities { colours, is_ascii }, "{environment}");
    }
}

#[test]
fn sixteen_colours_are_written_in_their_own_codes() {
    let frame = "\x1b[38;5;1;48;5;12m38;5;1m\x1b[2;3Hm\x1b[39;48;5;0m\x1b[1m";
    assert_eq!(with_basic_colours(frame), "\x1b[31;104m38;5;1m\x1b[2;3Hm\x1b[39;40m\x1b[1m");
}
