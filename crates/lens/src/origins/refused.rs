//! Which argument the engine has refused, when its message does not say.
//!
//! The call is made again on a copy of the machine, with one argument after another replaced. The
//! argument whose replacement ends the refusal is the one.

use lua::{Machine, Status, Value};

/// How many arguments are tried, and how long a call may run.
const MAX_ARGUMENTS: usize = 8;
const FUEL_PER_CALL: u64 = 2_000;

/// The fields of a point, a size, a rectangle and a colour.
const FIELDS: [&str; 8] = ["x", "y", "width", "height", "r", "g", "b", "a"];

/// Counting from 0, which is `self`.
pub fn refused_argument(lua: &Machine, function: Value, arguments: &[Value]) -> Option<usize> {
    let first_nil = arguments.iter().position(|value| value.is_nil());
    let by_trial = || {
        let refusal = outcome(&mut lua.clone(), function, arguments)?;
        (1..arguments.len().min(MAX_ARGUMENTS)).find(|&index| {
            // A refused call changes nothing, so one copy serves until a call succeeds.
            let mut copy = lua.clone();
            STAND_INS.iter().any(|stand_in| {
                let mut changed = arguments.to_vec();
                changed[index] = stand_in(&mut copy, function, arguments[0]);
                outcome(&mut copy, function, &changed).as_ref() != Some(&refusal)
            })
        })
    };
    // No stand-in is an action or a texture, but a method with one form may have only one suspect.
    let only = || {
        let refusal =
            outcome(&mut lua.clone(), function, arguments).filter(|_| arguments.len() == 2)?;
        memchr::memmem::find(&refusal, b"invalid arguments").map(|_| 1)
    };
    first_nil.or_else(by_trial).or_else(only)
}

/// Values of each type that a binding may want, made from the function and its `self`.
const STAND_INS: [fn(&mut Machine, Value, Value) -> Value; 6] = [
    |_, _, _| 1.0.into(),
    |lua, _, _| lua.string("a").into(),
    |_, _, _| true.into(),
    |lua, _, _| {
        let table = lua.heap.new_table();
        FIELDS.iter().for_each(|field| lua.heap.set_field(table, field, 1.0));
        table.into()
    },
    |_, function, _| function,
    |_, _, receiver| receiver,
];

/// The message with which a call fails.
fn outcome(lua: &mut Machine, function: Value, arguments: &[Value]) -> Option<Vec<u8>> {
    lua.start(function, arguments);
    let Status::Failed(error) = lua.run(FUEL_PER_CALL) else { return None };
    Some(lua.heap[error.as_string()?].to_vec())
}
