//! `tostring` and `print`.

use crate::{Call, Machine, Meta, Outcome, Task, Throw, Tracer, Value, number};

/// Fuel for handing one line to the host.
pub const LINE_FUEL: usize = 300;

pub fn open(lua: &mut Machine) {
    lua.register(lua.globals(), &[("print", print), ("tostring", tostring)]);
}

fn tostring(call: &mut Call) -> Outcome {
    let value = call.any(1)?;
    if let Some(handler) = call.lua.find_metamethod(Meta::ToString, &[value]) {
        return call.start(ToString { handler: Some(handler) });
    }
    if value.as_string().is_some() {
        return call.ret(value);
    }
    let mut text = Vec::new();
    call.lua.heap.write_plainly(value, &mut text);
    call.lua.charge(4 + value.as_number().map_or(56, number::fuel_to_write));
    call.ret_string(text)
}

#[derive(Clone)]
struct ToString {
    /// Until it has been called.
    handler: Option<Value>,
}

impl Task for ToString {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        match self.handler.take() {
            Some(handler) => call.invoke(handler, &[call.arg(1)]),
            // LuaJIT makes a tail call of it.
            None if call.lua.features().invisible_tail_calls => call.ret_results(None),
            None => call.ret(call.result()),
        }
    }

    fn allows_yield(&self) -> bool {
        true
    }
}

fn print(call: &mut Call) -> Outcome {
    call.start(Print::default())
}

/// Converts each argument with whatever the global `tostring` is at the time.
#[derive(Clone, Default)]
struct Print {
    resumes: usize,
    tostring: Value,
    line: Vec<u8>,
}

impl Task for Print {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        self.resumes += 1;
        match self.resumes {
            1 => {
                let name = call.lua.string("tostring");
                return call.index(call.lua.globals().into(), name.into());
            }
            2 => self.tostring = call.result(),
            _ => self.append_result(call)?,
        }
        let position = self.resumes - 1;
        if position <= call.count() {
            return call.invoke(self.tostring, &[call.arg(position)]);
        }
        call.lua.charge(LINE_FUEL + self.line.len());
        call.lua.system().print(&self.line);
        call.ret_nothing()
    }

    fn trace(&self, tracer: &mut Tracer) {
        tracer.value(self.tostring);
        tracer.bytes(self.line.len());
    }
}

impl Print {
    fn append_result(&mut self, call: &mut Call) -> Result<(), Throw> {
        let text = call.lua.heap.to_string(call.result());
        let text = text.ok_or_else(|| call.error("'tostring' must return a string to 'print'"))?;
        let text = call.lua.heap[text].clone();
        call.lua.reserve(self.line.len() + text.len())?;
        if self.resumes > 3 {
            self.line.push(b'\t');
        }
        // Lua 5.1 prints with `fputs`, which stops at a zero byte.
        let is_end = |&byte: &u8| byte == 0 && !call.lua.features().own_formatter;
        self.line.extend_from_slice(text.split(is_end).next().unwrap_or_default());
        Ok(())
    }
}
