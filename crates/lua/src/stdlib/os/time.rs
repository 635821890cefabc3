//! `os.clock`, `time`, `date` and `difftime`.

use super::calendar::{self, Date};
use crate::stdlib::support::c_string;
use crate::{Call, Outcome, Task, Value};

/// The fields of a date table in the order that Lua reads them, with their defaults.
const FIELDS: [(&str, Option<i32>); 6] = [
    ("sec", Some(0)),
    ("min", Some(0)),
    ("hour", Some(12)),
    ("day", None),
    ("month", None),
    ("year", None),
];

/// The most that a byte of a date's format can become: `%c` makes some thirty of two.
const MAX_GROWTH: usize = 16;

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
        if let Some(answered) = self.asked.checked_sub(1) {
            let (name, default) = FIELDS[answered];
            let value =
                call.lua.coerce(call.result()).map(|number| number as i64 as i32).or(default);
            let value =
                value.ok_or_else(|| call.error(format!("field '{name}' missing in date table")))?;
            self.values[answered] = value.into();
        }
        let Some((name, _)) = FIELDS.get(self.asked) else {
            // C's `mktime` gives -1 for failure, and Lua takes that second for one.
            return call.ret(Some(calendar::time_of(self.values)).filter(|&time| time != -1));
        };
        self.asked += 1;
        let key = call.lua.string(name);
        call.index(call.arg(1), key.into())
    }
}

pub fn date(call: &mut Call) -> Outcome {
    let format = call.optional(1, Call::text)?;
    let time = call.optional(2, Call::integer)?.unwrap_or_else(|| now(call));
    let (zone, format) = match format.as_deref().unwrap_or(b"%c") {
        [b'!', format @ ..] => ("GMT", format),
        format => ("UTC", format),
    };
    call.lua.reserve(format.len().saturating_mul(MAX_GROWTH))?;
    call.lua.charge(32 + format.len() * MAX_GROWTH);
    let Some(date) = Date::at(time) else {
        return call.ret(Value::NIL);
    };
    if c_string(format) == b"*t" {
        return date_table(call, date);
    }
    let mut text = Vec::new();
    date.write(c_string(format), zone, &mut text);
    call.ret_string(text)
}

fn date_table(call: &mut Call, date: Date) -> Outcome {
    let numbers = [
        ("year", date.year),
        ("month", date.month),
        ("day", date.day),
        ("hour", date.hour),
        ("min", date.minute),
        ("sec", date.second),
        ("wday", date.weekday + 1),
        ("yday", date.day_of_year + 1),
    ];
    let table = call.lua.heap.new_table();
    for (name, number) in numbers {
        call.lua.heap.set_field(table, name, number);
    }
    call.lua.heap.set_field(table, "isdst", false);
    call.ret(table)
}
