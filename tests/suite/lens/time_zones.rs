use project::Dialect::Quick3;
use runtime::{Recording, TimeZone};

use super::Lens;

/// 1 December 2026.
const START: f64 = 1_796_083_200.0;

const DATES: &str = r#"
    print(os.date("%F %T %z", 1782864000), os.date("*t", 1782864000).isdst)
    print(os.date("%F %T %z", 0), os.date("!%F %T", 0), os.date("*t", 0).isdst)
    print(os.date("%T", 1793512799), os.date("%T", 1793512800))
    print(os.time({ year = 2026, month = 7, day = 1, hour = 0 }), os.time({ year = 2027, month = 1, day = 1 }))
    print(os.time({ year = 2026, month = 7, day = 1, hour = 0, isdst = false }))
    print(os.time({ year = 2027, month = 3, day = 14, hour = 2, min = 30 }))
    print(os.difftime(1782864000, os.time(os.date("!*t", 1782864000))))
"#;

/// What LuaJIT prints in New York.
const IN_NEW_YORK: [&str; 7] = [
    "2026-06-30 20:00:00 -0400\ttrue",
    "1969-12-31 19:00:00 -0500\t1970-01-01 00:00:00\tfalse",
    "01:59:59\t01:00:00",
    "1782878400\t1798822800",
    "1782882000",
    "1805009400",
    "-18000",
];

fn new_york(time: i64) -> i32 {
    let is_winter = (1_793_512_800..1_805_007_600).contains(&time);
    if is_winter { -5 * 3600 } else { -4 * 3600 }
}

fn printed(recording: Recording) -> (Vec<String>, Recording) {
    let mut lens = Lens::replaying(DATES, Quick3, recording);
    lens.play_to(1);
    let printed = lens.printed();
    lens.go(lens::time::Command::Restart);
    (printed, lens.session.position().unwrap().recording)
}

#[test]
fn dates_are_local_and_a_link_carries_the_zone() {
    let blank = Recording::blank(7, START, Default::default());
    let (first, recording) = printed(blank.in_zone(TimeZone::survey(START, new_york)));
    assert_eq!(first, IN_NEW_YORK);

    let link = serde_json::to_string(&recording).unwrap();
    assert_eq!(printed(serde_json::from_str(&link).unwrap()).0, IN_NEW_YORK);
}

#[test]
fn a_link_without_a_zone_is_in_utc() {
    let link = r#"{"seed":7,"startTime":0.0,"inputs":{},"measurements":[]}"#;
    let (lines, _) = printed(serde_json::from_str(link).unwrap());
    assert_eq!(lines[0], "2026-07-01 00:00:00 +0000\tfalse");
}
