//! `string.find`, `match` and `gmatch`, and the search that they share with `gsub`.

use std::ops::Range;
use std::rc::Rc;

use super::bytes::from_start;
use crate::pattern::{Capture, Classes, Matcher, Pattern, Progress};
use crate::stdlib::support::{QUANTUM, c_string, whole};
use crate::{Call, Machine, Outcome, State, StrRef, Task, Text, Throw, Tracer, Value};

/// The upvalues of `gmatch`'s iterator.
const SUBJECT: usize = 0;
const PATTERN: usize = 1;
const OFFSET: usize = 2;

/// Short patterns that were used lately. Fuel is the same with or without it.
#[derive(Clone, Default)]
struct PatternCache([Option<(Text, bool, Rc<Pattern>)>; 32]);

impl State for PatternCache {}

fn compile(lua: &mut Machine, string: StrRef, may_anchor: bool) -> Rc<Pattern> {
    const MAX_CACHED_PATTERN_BYTES: usize = 128;
    let text = lua.heap[string].clone();
    lua.charge(8 + 2 * text.len());
    let classes = Classes { has_graphic: lua.features().extended_library };
    if text.len() > MAX_CACHED_PATTERN_BYTES {
        let pattern = Pattern::compile(&text, may_anchor, classes);
        lua.heap.grow(pattern.size());
        return Rc::new(pattern);
    }
    let slots = &mut lua.state::<PatternCache>().0;
    match &mut slots[string.0 as usize % slots.len()] {
        Some((known, anchors, pattern)) if Rc::ptr_eq(known, &text) && *anchors == may_anchor => {
            pattern.clone()
        }
        slot => {
            let pattern = Rc::new(Pattern::compile(&text, may_anchor, classes));
            *slot = Some((text, may_anchor, pattern.clone()));
            pattern
        }
    }
}

/// A pattern at work on a subject, speaking in Lua's values and errors.
#[derive(Clone)]
pub struct Search {
    pub subject: Text,
    pub matcher: Matcher,
}

impl Search {
    pub fn new(lua: &mut Machine, subject: Text, pattern: StrRef, may_anchor: bool) -> Self {
        Self { subject, matcher: Matcher::new(compile(lua, pattern, may_anchor)) }
    }

    /// Searches for a quantum at most.
    #[inline]
    pub fn advance(&mut self, call: &mut Call) -> Result<Progress, Throw> {
        let mut steps = 0;
        let progress = self.matcher.advance(&self.subject, &mut steps, QUANTUM);
        call.lua.charge(steps);
        progress.map_err(|error| call.error(error.to_string()))
    }

    pub fn capture(&self, call: &mut Call, index: usize) -> Result<Capture, Throw> {
        self.matcher.capture(index).map_err(|error| call.error(error.to_string()))
    }

    pub fn capture_value(&self, call: &mut Call, index: usize) -> Result<Value, Throw> {
        Ok(match self.capture(call, index)? {
            Capture::Text(range) => {
                call.lua.reserve(range.len())?;
                call.lua.string(&self.subject[range]).into()
            }
            Capture::Position(offset) => (offset + 1).into(),
        })
    }

    /// Appends the captures' values, and at least `least` values in any case.
    pub fn captures(
        &self,
        call: &mut Call,
        least: usize,
        values: &mut Vec<Value>,
    ) -> Result<(), Throw> {
        call.lua.reserve(self.matcher.captured_bytes())?;
        for index in 0..self.matcher.capture_count().max(least) {
            values.push(self.capture_value(call, index)?);
        }
        Ok(())
    }

    pub fn trace(&self, tracer: &mut Tracer) {
        tracer.bytes(self.matcher.pattern().size());
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Caller {
    Find,
    Match,
    Gmatch,
}

/// Looks for one match.
#[derive(Clone)]
struct FindOne(Search, Caller);

impl FindOne {
    fn found(&self, call: &mut Call, found: Range<usize>) -> Outcome {
        let Self(search, caller) = self;
        let mut values = Vec::new();
        if *caller == Caller::Find {
            values.extend([Value::from(found.start + 1), found.end.into()]);
        } else if *caller == Caller::Gmatch {
            let iterator = call.callee();
            call.lua.heap[iterator].upvalues[OFFSET] = found.end.max(found.start + 1).into();
        }
        search.captures(call, usize::from(values.is_empty()), &mut values)?;
        call.ret_all(&values)
    }
}

impl Task for FindOne {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        match self.0.advance(call)? {
            Progress::Found(found) => self.found(call, found),
            Progress::NotFound if self.1 == Caller::Gmatch => call.ret_nothing(),
            Progress::NotFound => call.ret(Value::NIL),
            Progress::Unfinished => call.pause(),
        }
    }

    fn trace(&self, tracer: &mut Tracer) {
        self.0.trace(tracer);
    }
}

fn find_one(call: &mut Call, caller: Caller, (subject, pattern, offset): Query) -> Outcome {
    let mut search = Search::new(call.lua, subject, pattern, caller != Caller::Gmatch);
    search.matcher.restart(offset);
    call.start(FindOne(search, caller))
}

/// A subject, a pattern, and the offset to search from.
type Query = (Text, StrRef, usize);

fn query(call: &mut Call) -> Result<Query, Throw> {
    let (subject, pattern) = (call.text(1)?, call.string(2)?);
    let position = from_start(call.optional(3, whole)?.unwrap_or(1), &subject);
    let offset = (position - 1).clamp(0, subject.len() as i64) as usize;
    Ok((subject, pattern, offset))
}

pub fn find(call: &mut Call) -> Outcome {
    let (subject, pattern, offset) = query(call)?;
    let needle = &call.lua.heap[pattern];
    let is_special = |byte: &u8| {
        matches!(byte, b'^' | b'$' | b'*' | b'+' | b'?' | b'.' | b'(' | b'[' | b'%' | b'-')
    };
    let examined = if call.lua.features().extended_library { needle } else { c_string(needle) };
    if !call.arg(4).is_truthy() && examined.iter().any(is_special) {
        return find_one(call, Caller::Find, (subject, pattern, offset));
    }
    let (haystack, length) = (&subject[offset..], needle.len());
    let (distance, bytes_per_fuel) = match **needle {
        [byte] => (memchr::memchr(byte, haystack), 16),
        _ => (memchr::memmem::find(haystack, needle), 4),
    };
    call.lua.charge(length + distance.unwrap_or(haystack.len()) / bytes_per_fuel);
    match distance.map(|distance| offset + distance) {
        Some(start) => call.ret_all(&[(start + 1).into(), (start + length).into()]),
        None => call.ret(Value::NIL),
    }
}

pub fn r#match(call: &mut Call) -> Outcome {
    let query = query(call)?;
    find_one(call, Caller::Match, query)
}

pub fn gmatch(call: &mut Call) -> Outcome {
    let upvalues = [call.string(1)?.into(), call.string(2)?.into(), Value::from(0)];
    let iterator = call.lua.heap.new_native(next_match, &upvalues);
    call.ret(iterator)
}

fn next_match(call: &mut Call) -> Outcome {
    let string =
        |index| call.upvalue(index).as_string().expect("Lua cannot change a native's upvalues");
    let (subject, pattern) = (call.lua.heap[string(SUBJECT)].clone(), string(PATTERN));
    let offset = call.upvalue(OFFSET).as_number().unwrap_or_default() as usize;
    find_one(call, Caller::Gmatch, (subject, pattern, offset))
}
