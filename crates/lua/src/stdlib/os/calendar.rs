//! Dates in UTC, and C's `strftime` in the "C" locale.

use std::io::Write as _;

const SECONDS_A_DAY: i64 = 86_400;
const DAYS_IN_400_YEARS: i64 = 146_097;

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

/// A moment, broken down.
#[derive(Clone, Copy, Debug)]
pub struct Date {
    /// Seconds since 1970.
    time: i64,
    pub year: i64,
    /// From 1.
    pub month: i64,
    /// From 1.
    pub day: i64,
    pub hour: i64,
    pub minute: i64,
    pub second: i64,
    /// From 0, which is Sunday.
    pub weekday: i64,
    /// From 0.
    pub day_of_year: i64,
}

/// Seconds since 1970. A field past its range carries over, as in `mktime`.
pub fn time_of([second, minute, hour, day, month, year]: [i64; 6]) -> i64 {
    (first_of_month(year, month) + day - 1) * SECONDS_A_DAY + hour * 3600 + minute * 60 + second
}

/// Days from 1 January 1970 to the first of a month.
fn first_of_month(year: i64, month: i64) -> i64 {
    // In years that start in March, the leap day comes last and months repeat 153 days in 5.
    const MARCH_OF_YEAR_ZERO: i64 = -719_468;
    let (year, month) = (year + (month - 3).div_euclid(12), (month - 3).rem_euclid(12));
    let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
    MARCH_OF_YEAR_ZERO + year * 365 + leap_days + (153 * month + 2) / 5
}

impl Date {
    /// `None` if the year does not fit C's `int`.
    pub fn at(time: i64) -> Option<Self> {
        let (days, seconds) = (time.div_euclid(SECONDS_A_DAY), time.rem_euclid(SECONDS_A_DAY));
        let estimate = 1970 + (days * 400).div_euclid(DAYS_IN_400_YEARS);
        let year = (estimate - 1..=estimate + 1).rfind(|&year| first_of_month(year, 1) <= days)?;
        let month = (1..=12).rfind(|&month| first_of_month(year, month) <= days)?;
        i32::try_from(year - 1900).ok()?;
        Some(Self {
            time,
            year,
            month,
            day: days - first_of_month(year, month) + 1,
            hour: seconds / 3600,
            minute: seconds / 60 % 60,
            second: seconds % 60,
            weekday: (days + 4).rem_euclid(7),
            day_of_year: days - first_of_month(year, 1),
        })
    }

    /// Appends `format` with its `%` codes filled in. `zone` is what `%Z` gives.
    pub fn write(&self, mut format: &[u8], zone: &str, out: &mut Vec<u8>) {
        loop {
            format = match format {
                [] => return,
                [b'%', code, rest @ ..] => {
                    self.write_code(*code, zone, out);
                    rest
                }
                [byte, rest @ ..] => {
                    out.push(*byte);
                    rest
                }
            };
        }
    }

    fn write_code(&self, code: u8, zone: &str, out: &mut Vec<u8>) {
        let written = if let Some(format) = shorthand(code) {
            return self.write(format.as_bytes(), zone, out);
        } else if let Some((number, width)) = self.number(code) {
            if b"ekl".contains(&code) {
                write!(out, "{number:width$}")
            } else {
                write!(out, "{number:0width$}")
            }
        } else if let Some(word) = self.word(code, zone) {
            out.write_all(word.as_bytes())
        } else {
            out.write_all(&[b'%', code])
        };
        written.expect("a vector takes every byte");
    }

    /// A numeric field and its width.
    fn number(&self, code: u8) -> Option<(i64, usize)> {
        let from_monday = (self.weekday + 6) % 7;
        // An ISO week belongs to the year of its Thursday.
        let thursday = || Self::at(self.time + (3 - from_monday) * SECONDS_A_DAY);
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

    fn word<'a>(&self, code: u8, zone: &'a str) -> Option<&'a str> {
        let (weekday, month) = (WEEKDAYS[self.weekday as usize], MONTHS[self.month as usize - 1]);
        let half = usize::from(self.hour >= 12);
        Some(match code {
            b'A' => weekday,
            b'a' => &weekday[..3],
            b'B' => month,
            b'b' | b'h' => &month[..3],
            b'p' => ["AM", "PM"][half],
            b'P' => ["am", "pm"][half],
            b'Z' => zone,
            b'z' => "+0000",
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
