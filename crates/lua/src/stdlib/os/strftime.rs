//! C's `strftime`, as glibc has it in the "C" locale.

use super::calendar::{Date, SECONDS_A_DAY};
use crate::Zone;

const WEEKDAYS: [&str; 7] =
    ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// What stands between a `%` and its letter, as in `%-d` and `%_5m`.
#[derive(Clone, Copy, Default)]
struct Flags {
    /// `-` for none, `_` for spaces, or `0`.
    padding: Option<u8>,
    is_upper_case: bool,
    width: usize,
}

impl Flags {
    fn parse(mut text: &[u8]) -> (Flags, &[u8]) {
        let mut flags = Flags::default();
        while let [flag @ (b'-' | b'_' | b'0' | b'^'), rest @ ..] = text {
            match flag {
                b'^' => flags.is_upper_case = true,
                _ => flags.padding = Some(*flag),
            }
            text = rest;
        }
        while let [digit @ b'0'..=b'9', rest @ ..] = text {
            (flags.width, text) = ((flags.width * 10 + usize::from(digit - b'0')).min(99), rest);
        }
        // These ask for the locale's other forms, and "C" has none.
        (flags, text.strip_prefix(b"E").or(text.strip_prefix(b"O")).unwrap_or(text))
    }
}

/// Appends `format` with its `%` codes filled in. Lua 5.1 hands C one letter at a time, and so
/// takes no flags.
pub fn write(date: &Date, mut format: &[u8], takes_flags: bool, out: &mut Vec<u8>) {
    while let Some(percent) = memchr::memchr(b'%', format) {
        out.extend_from_slice(&format[..percent]);
        let after = &format[percent + 1..];
        let (flags, rest) =
            if takes_flags { Flags::parse(after) } else { (Flags::default(), after) };
        let (&code, rest) = rest.split_first().unwrap_or((&0, &[]));
        let unknown = || format[percent..format.len() - rest.len()].to_vec();
        let mut text = date.text(code, flags).unwrap_or_else(unknown);
        if flags.is_upper_case && code != b'P' {
            text.make_ascii_uppercase();
        }
        let fill = if flags.padding == Some(b'0') { b'0' } else { b' ' };
        out.resize(out.len() + flags.width.saturating_sub(text.len()), fill);
        out.append(&mut text);
        format = rest;
    }
    out.extend_from_slice(format);
}

impl Date {
    fn text(&self, code: u8, flags: Flags) -> Option<Vec<u8>> {
        let mut text = Vec::new();
        if let Some(format) = shorthand(code) {
            write(self, format.as_bytes(), false, &mut text);
        } else if let Some((number, width)) = self.number(code) {
            let width = width.max(flags.width);
            let usual = if b"ekls".contains(&code) { b'_' } else { b'0' };
            text.extend(
                match flags.padding.unwrap_or(usual) {
                    b'-' => number.to_string(),
                    b'_' => format!("{number:width$}"),
                    _ => format!("{number:0width$}"),
                }
                .bytes(),
            );
        } else if let Some(word) = self.word(code) {
            text.extend(word.bytes());
        } else if let b'z' | b'Z' = code {
            // A zone's name is not known, so `%Z` gives what it does for zones that have none.
            let minutes = self.zone.unwrap_or_default().offset / 60;
            let sign = if minutes < 0 { '-' } else { '+' };
            text.extend(format!("{sign}{:02}", minutes.abs() / 60).bytes());
            if code == b'z' || minutes % 60 != 0 {
                text.extend(format!("{:02}", minutes.abs() % 60).bytes());
            }
        } else {
            return None;
        }
        Some(text)
    }

    /// A numeric field and its width.
    fn number(&self, code: u8) -> Option<(i64, usize)> {
        let from_monday = (self.weekday + 6) % 7;
        // An ISO week belongs to the year of its Thursday.
        let thursday = || Self::at(self.time + (3 - from_monday) * SECONDS_A_DAY, self.zone);
        Some(match code {
            b'C' => (self.year.div_euclid(100), 1),
            b'Y' => (self.year, 1),
            b'y' => (self.year.rem_euclid(100), 2),
            b'm' => (self.month, 2),
            b'd' | b'e' => (self.day, 2),
            b'j' => (self.day_of_year + 1, 3),
            b'H' | b'k' => (self.hour, 2),
            b'I' | b'l' => ((self.hour + 11) % 12 + 1, 2),
            b'M' => (self.minute, 2),
            b'S' => (self.second, 2),
            b's' => (self.time, 1),
            b'u' => (from_monday + 1, 1),
            b'w' => (self.weekday, 1),
            b'U' => ((self.day_of_year + 7 - self.weekday) / 7, 2),
            b'W' => ((self.day_of_year + 7 - from_monday) / 7, 2),
            b'V' => (thursday()?.day_of_year / 7 + 1, 2),
            b'G' => (thursday()?.year, 1),
            b'g' => (thursday()?.year.rem_euclid(100), 2),
            _ => return None,
        })
    }

    fn word(&self, code: u8) -> Option<&'static str> {
        let (weekday, month) = (WEEKDAYS[self.weekday as usize], MONTHS[self.month as usize - 1]);
        let half = usize::from(self.hour >= 12);
        Some(match code {
            b'A' => weekday,
            b'a' => &weekday[..3],
            b'B' => month,
            b'b' | b'h' => &month[..3],
            b'p' => ["AM", "PM"][half],
            b'P' => ["am", "pm"][half],
            b'Z' if self.zone.is_none() => "GMT",
            b'Z' if self.zone == Some(Zone::default()) => "UTC",
            b'n' => "\n",
            b't' => "\t",
            b'%' => "%",
            _ => return None,
        })
    }
}

/// The codes that stand for several others.
fn shorthand(code: u8) -> Option<&'static str> {
    Some(match code {
        b'c' => "%a %b %e %T %Y",
        b'D' | b'x' => "%m/%d/%y",
        b'F' => "%Y-%m-%d",
        b'T' | b'X' => "%H:%M:%S",
        b'R' => "%H:%M",
        b'r' => "%I:%M:%S %p",
        _ => return None,
    })
}
