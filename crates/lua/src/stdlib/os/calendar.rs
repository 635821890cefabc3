//! Between seconds since 1970 and dates.

use crate::Zone;

pub const SECONDS_A_DAY: i64 = 86_400;
const DAYS_IN_400_YEARS: i64 = 146_097;

/// A moment, broken down.
#[derive(Clone, Copy, Debug)]
pub struct Date {
    /// Seconds since 1970.
    pub time: i64,
    /// Nothing if the date was asked for in UTC.
    pub zone: Option<Zone>,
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
    pub fn at(time: i64, zone: Option<Zone>) -> Option<Self> {
        let local = time.checked_add(zone.unwrap_or_default().offset.into())?;
        let (days, seconds) = (local.div_euclid(SECONDS_A_DAY), local.rem_euclid(SECONDS_A_DAY));
        let estimate = 1970 + (days * 400).div_euclid(DAYS_IN_400_YEARS);
        let year = (estimate - 1..=estimate + 1).rfind(|&year| first_of_month(year, 1) <= days)?;
        let month = (1..=12).rfind(|&month| first_of_month(year, month) <= days)?;
        i32::try_from(year - 1900).ok()?;
        Some(Self {
            time,
            zone,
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
}
