//! `os.clock`, `time`, `date` and `difftime`.

use super::calendar::{self, Date, SECONDS_A_DAY};
use super::strftime;
use crate::heap::Sizes;
use crate::stdlib::support::c_string;
use crate::{Call, Host, Outcome, Task, Value, Zone};

/// The fields of a date table in the order that Lua reads them, with their defaults.
const FIELDS: [(&str, Option<i32>); 6] = [
    ("sec", Some(0)),
    ("min", Some(0)),
    ("hour", Some(12)),
    ("day", None),
    ("month", None),
    ("year", None),
];

/// The most that a byte of a date's format can become: `%99c` makes 99 of four.
const MAX_GROWTH: usize = 25;

pub fn clock(call: &mut Call) -> Outcome {
    call.lua.charge(16);
    let fuel = call.lua.fuel_used();
    let seconds = call.lua.system().clock(fuel);
    call.ret(seconds)
}

fn now(call: &mut Call) -> i64 {
    call.lua.charge(16);
    let fuel = call.lua.fuel_used();
    call.lua.system().time(fuel).floor() as i64
}

pub fn difftime(call: &mut Call) -> Outcome {
    let (earlier, later) = (call.optional(2, Call::integer)?.unwrap_or(0), call.integer(1)?);
    call.ret(later as f64 - earlier as f64)
}

pub fn time(call: &mut Call) -> Outcome {
    if call.optional(1, Call::table)?.is_some() {
        return call.start(ReadDate { values: [0; FIELDS.len()], asked: 0 });
    }
    let now = now(call);
    call.ret(now)
}

/// Reads a date table, whose fields may be inherited.
#[derive(Clone)]
struct ReadDate {
    values: [i64; FIELDS.len()],
    asked: usize,
}

impl Task for ReadDate {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        if self.asked > FIELDS.len() {
            let is_daylight_saving = call.result().non_nil().map(Value::is_truthy);
            let time =
                from_local(call.lua.system(), calendar::time_of(self.values), is_daylight_saving);
            // C's `mktime` gives -1 for failure, and Lua takes that second for one.
            return call.ret(Some(time).filter(|&time| time != -1));
        }
        if let Some(answered) = self.asked.checked_sub(1) {
            let (name, default) = FIELDS[answered];
            let value =
                call.lua.coerce(call.result()).map(|number| number as i64 as i32).or(default);
            let value =
                value.ok_or_else(|| call.error(format!("field '{name}' missing in date table")))?;
            self.values[answered] = value.into();
        }
        let name = FIELDS.get(self.asked).map_or("isdst", |(name, _)| name);
        self.asked += 1;
        let key = call.lua.string(name);
        call.index(call.arg(1), key.into())
    }
}

/// The moment at which local clocks read `local`. Where they read so twice, it is the first. If a
/// date insists on daylight saving or against it, it is read by the clocks of that season.
fn from_local(host: &dyn Host, local: i64, is_daylight_saving: Option<bool>) -> i64 {
    let near = [-1, 1].map(|days| host.zone(local + days * SECONDS_A_DAY));
    let holds = |zone: &&Zone| host.zone(local - i64::from(zone.offset)) == **zone;
    let zone = *near.iter().find(holds).unwrap_or(&near[0]);
    let seasons = [91, -91, 182, -182].map(|days| host.zone(local + days * SECONDS_A_DAY));
    let mut candidates = [zone].into_iter().chain(near).chain(seasons);
    let insisted = candidates.find(|it| Some(it.is_daylight_saving) == is_daylight_saving);
    local - i64::from(insisted.unwrap_or(zone).offset)
}

pub fn date(call: &mut Call) -> Outcome {
    let format = call.optional(1, Call::text)?;
    let time = call.optional(2, Call::integer)?.unwrap_or_else(|| now(call));
    let (zone, format) = match format.as_deref().unwrap_or(b"%c") {
        [b'!', format @ ..] => (None, format),
        format => (Some(call.lua.system().zone(time)), format),
    };
    call.lua.reserve(format.len().saturating_mul(MAX_GROWTH))?;
    call.lua.charge(32 + format.len() * 16);
    let Some(date) = Date::at(time, zone) else {
        return call.ret(Value::NIL);
    };
    if c_string(format) == b"*t" {
        return date_table(call, date);
    }
    let mut text = Vec::new();
    let takes_flags = call.lua.features().own_formatter;
    strftime::write(&date, c_string(format), takes_flags, &mut text);
    call.ret_string(text)
}

fn date_table(call: &mut Call, date: Date) -> Outcome {
    let numbers = [
        ("sec", date.second),
        ("min", date.minute),
        ("hour", date.hour),
        ("day", date.day),
        ("month", date.month),
        ("year", date.year),
        ("wday", date.weekday + 1),
        ("yday", date.day_of_year + 1),
    ];
    let sizes = Sizes::new(None, numbers.len() + 1, &call.lua.features().tables);
    let table = call.lua.heap.new_table_with(sizes, 0, numbers.len());
    for (name, number) in numbers {
        call.lua.heap.set_field(table, name, number);
    }
    call.lua.heap.set_field(table, "isdst", date.zone.is_some_and(|it| it.is_daylight_saving));
    call.ret(table)
}
