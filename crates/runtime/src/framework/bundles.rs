//! Loading a framework while the program runs, as a game with its own copy does.

use std::ops::Range;

use lua::{Call, Machine, Outcome, State, Task, Value};

const WINDOW_MODULE: &str = "moonlens.window";

/// The most stretches of loading that are remembered. A program may load a module over and over.
const MAX_STRETCHES: usize = 256;

/// The serial numbers of the objects that were made while a framework was loading.
#[derive(Clone, Default)]
struct FrameworkObjects(Vec<Range<u32>>);

impl State for FrameworkObjects {}

/// The serial numbers of the objects that are the framework's, although the run made them.
pub fn serials_made(lua: &Machine) -> &[Range<u32>] {
    lua.existing_state::<FrameworkObjects>().map_or(&[], |objects| &objects.0)
}

/// A function that runs `module`. The second upvalue of the call must be `require`.
pub fn loader(call: &mut Call, module: Value, opens_window: bool) -> Value {
    let upvalues = [call.upvalue(1), module, opens_window.into()];
    let start = |call: &mut Call| {
        call.start(if call.upvalue(2).is_truthy() { Load::OpeningWindow } else { Load::Starting })
    };
    call.lua.heap.new_native(start, &upvalues).into()
}

#[derive(Clone)]
enum Load {
    OpeningWindow,
    Starting,
    Running { first_serial: u32 },
}

impl Task for Load {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        let next_serial = call.lua.heap.objects_made() + 1;
        match *self {
            Self::OpeningWindow => {
                *self = Self::Starting;
                let window = call.lua.string(WINDOW_MODULE);
                call.invoke(call.upvalue(0), &[window.into()])
            }
            Self::Starting => {
                *self = Self::Running { first_serial: next_serial };
                call.invoke(call.upvalue(1), &[call.arg(1)])
            }
            Self::Running { first_serial } => {
                let stretches = &mut call.lua.state::<FrameworkObjects>().0;
                // This stretch holds those of the modules that it required.
                stretches.retain(|inner| inner.start < first_serial);
                if stretches.len() < MAX_STRETCHES {
                    stretches.push(first_serial..next_serial);
                }
                call.ret(call.result())
            }
        }
    }
}
