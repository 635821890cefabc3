//! `string.gsub`.

use std::ops::Range;

use super::search::Search;
use crate::pattern::{Capture, Progress};
use crate::stdlib::support::{Buffer, QUANTUM, int};
use crate::{Call, Flow, Kind, Outcome, TableRef, Task, Text, Throw, Tracer, Value};

#[derive(Clone)]
enum Replacement {
    Template(Text),
    Table(TableRef),
    Function(Value),
}

#[derive(Clone)]
struct Substitution {
    search: Search,
    replacement: Replacement,
    count: i32,
    most: i32,
    out: Buffer,
    /// How much of the subject `out` accounts for.
    done: usize,
    /// The match whose replacement Lua is working out.
    awaited: Option<Range<usize>>,
    /// Room for a function's arguments.
    arguments: Vec<Value>,
}

pub fn gsub(call: &mut Call) -> Outcome {
    let (subject, pattern) = (call.text(1)?, call.string(2)?);
    let most = call.optional(4, int)?.unwrap_or(i32::MAX);
    let replacement = match call.arg(3).kind() {
        Kind::String(_) | Kind::Number(_) => Replacement::Template(call.text(3)?),
        Kind::Table(table) => Replacement::Table(table),
        Kind::Closure(_) | Kind::Native(_) => Replacement::Function(call.arg(3)),
        _ => return Err(call.bad_argument(3, "string/function/table expected")),
    };
    let search = Search::new(call.lua, subject, pattern, true);
    let most = if search.matcher.pattern().is_anchored() { most.min(1) } else { most };
    call.start(Substitution {
        search,
        replacement,
        count: 0,
        most,
        out: Buffer::default(),
        done: 0,
        awaited: None,
        arguments: Vec::new(),
    })
}

impl Task for Substitution {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        if let Some(found) = self.awaited.take() {
            self.put_value(call, found, call.result())?;
        }
        let deadline = call.lua.fuel_used() + QUANTUM as u64;
        while self.count < self.most {
            if call.lua.fuel_used() >= deadline {
                return call.pause();
            }
            match self.search.advance(call)? {
                Progress::Found(found) => {
                    if let Some(request) = self.replace(call, found).transpose() {
                        return request;
                    }
                }
                Progress::Unfinished => {}
                Progress::NotFound => break,
            }
        }
        if self.count == 0 {
            return call.ret_all(&[call.arg(1), self.count.into()]);
        }
        self.out.push(call.lua, &self.search.subject[self.done..])?;
        let result = call.lua.string(&self.out.bytes);
        call.ret_all(&[result.into(), self.count.into()])
    }

    fn trace(&self, tracer: &mut Tracer) {
        self.search.trace(tracer);
        self.out.trace(tracer);
    }
}

impl Substitution {
    /// Replaces a match, or asks Lua what to replace it with.
    fn replace(&mut self, call: &mut Call, found: Range<usize>) -> Result<Option<Flow>, Throw> {
        call.lua.charge(2);
        self.count += 1;
        self.out.push(call.lua, &self.search.subject[self.done..found.start])?;
        self.done = found.end;
        let next = found.end.max(found.start + 1);
        let request = match &self.replacement {
            Replacement::Template(template) => {
                expand(call, template, &self.search, &found, &mut self.out)?;
                None
            }
            &Replacement::Table(table) => {
                let key = self.search.capture_value(call, 0)?;
                if call.lua.heap[table].metatable().is_some() {
                    Some(call.index(table.into(), key)?)
                } else {
                    self.put_value(call, found.clone(), call.lua.heap[table].get(key))?;
                    None
                }
            }
            &Replacement::Function(function) => {
                self.arguments.clear();
                self.search.captures(call, 1, &mut self.arguments)?;
                Some(call.invoke(function, &self.arguments)?)
            }
        };
        self.awaited = request.is_some().then_some(found);
        self.search.matcher.restart(next);
        Ok(request)
    }

    /// Appends what a table or function gave. False or nil keeps the match.
    fn put_value(
        &mut self,
        call: &mut Call,
        found: Range<usize>,
        value: Value,
    ) -> Result<(), Throw> {
        if !value.is_truthy() {
            return self.out.push(call.lua, &self.search.subject[found]);
        }
        if self.out.push_value(call.lua, value)? {
            return Ok(());
        }
        Err(call.error(format!("invalid replacement value (a {})", value.type_name())))
    }
}

/// Appends a template with its `%0` to `%9` filled in.
fn expand(
    call: &mut Call,
    template: &[u8],
    search: &Search,
    found: &Range<usize>,
    out: &mut Buffer,
) -> Result<(), Throw> {
    call.lua.charge(template.len() / 2);
    let mut rest = template;
    while let Some(percent) = rest.iter().position(|&byte| byte == b'%') {
        out.push(call.lua, &rest[..percent])?;
        // After a final `%`, Lua reads the zero that ends a C string.
        let (&escaped, after) = rest[percent + 1..].split_first().unwrap_or((&0, &[]));
        match escaped {
            b'0' => out.push(call.lua, &search.subject[found.clone()])?,
            b'1'..=b'9' => match search.capture(call, usize::from(escaped - b'1'))? {
                Capture::Text(range) => out.push(call.lua, &search.subject[range])?,
                Capture::Position(offset) => drop(out.push_value(call.lua, (offset + 1).into())?),
            },
            _ => out.push(call.lua, &[escaped])?,
        }
        rest = after;
    }
    out.push(call.lua, rest)
}
