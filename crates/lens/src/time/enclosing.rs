//! The locals of the functions that a paused function is written in.
//!
//! They are in its scope, but Lua gives it only those that its own code uses:
//!
//! ```lua
//! local speed = 5
//! local function tick() print("here") end  -- `speed` is in scope, and is no upvalue
//! ```
//!
//! The stack cannot tell which variable that is, as the call that made the function may be over,
//! or one of many. So a copy of the run goes back to where the function was made, takes the local
//! that the name meant there, and follows it towards the present.

use lua::{ClosureRef, LocalRef, Machine, Text, Value};
use runtime::{Playback, Progress, Replay, World};

use crate::source::Heading;

/// How much fuel passes between two looks for the function's making.
const FUEL_PER_LOOK: u64 = 2_000;
/// A question is answered at once, so a local is followed no further than this.
const MAX_STEPS_FOLLOWED: usize = 3_000_000;

/// What a variable holds at the present moment.
#[derive(Clone)]
pub(super) enum LocalValue {
    Value(Value),
    /// A string that the present heap may have freed.
    Text(Text),
    /// Nothing has kept the variable, or the object that was in it.
    Lost,
}

/// Those of `names` that are locals of a function around `function`, with what they hold.
pub(super) fn enclosing_locals(
    playback: &Playback,
    function: ClosureRef,
    mut names: Vec<Text>,
) -> Vec<(Text, LocalValue)> {
    let (mut found, mut function) = (Vec::new(), function);
    let mut making: Option<Replay> = None;
    while !names.is_empty() {
        let lua = making.as_ref().map_or(playback.world(), Replay::world).lua();
        let (code, serial) = (lua.proto(function), lua.heap.serial(function.into()));
        if code.is_top_level() {
            break;
        }
        let own_name = Heading::of(code).local_name().map(Text::from);
        let Some(made) = serial.and_then(|serial| after_making(playback, serial)) else { break };
        let lua = made.world().lua();
        names.retain(|name| {
            let local = lua.innermost_local(name);
            // A `local function` that never names itself is not in its variable yet.
            let is_itself =
                own_name.as_ref() == Some(name) && local.is_none_or(|local| local.cell.is_none());
            let held = match local {
                _ if is_itself => SavedValue::of(lua, function.into()).in_world(playback.world()),
                Some(local) => follow(playback, made.clone(), name, &local),
                None => return true,
            };
            found.push((name.clone(), held));
            false
        });
        let maker = lua.calls().next().and_then(|call| call.function()?.as_closure());
        let Some(maker) = maker else { break };
        (function, making) = (maker, Some(made));
    }
    found
}

/// A copy of the run just after the step that made the object with this serial number.
fn after_making(playback: &Playback, serial: u32) -> Option<Replay> {
    let is_early = |world: &World| world.lua().heap.objects_made() < serial;
    let goes_on = |it: &Replay| is_early(it.world()) && it.world().progress() != Progress::Ended;
    let fuel = |replay: &Replay| replay.world().moment().fuel;

    let mut replay = Some(playback.fork(is_early)).filter(goes_on)?;
    let (mut scout, mut shortly_before) = (replay.clone(), 0);
    while goes_on(&scout) {
        shortly_before = fuel(&scout);
        scout.run(FUEL_PER_LOOK);
    }
    while fuel(&replay) < shortly_before {
        replay.run(shortly_before - fuel(&replay));
    }
    while goes_on(&replay) {
        replay.step();
    }
    Some(replay)
}

/// Follows a local from `replay`'s moment to the present, or to the end of its scope.
fn follow(playback: &Playback, mut replay: Replay, name: &[u8], local: &LocalRef) -> LocalValue {
    let present = playback.world();
    let in_scope = |world: &World| world.lua().read_local(local).filter(|it| it.is_in_scope);
    // It comes into scope only once, so there is no need to watch all the way.
    if local.is_top_level {
        if let Some(state) = in_scope(present) {
            return LocalValue::Value(state.value);
        }
        let from = replay.world().moment();
        let later = playback.fork(|world| world.moment() <= from || in_scope(world).is_some());
        if later.world().moment() > from {
            replay = later;
        }
    }

    let mut last = SavedValue::Lasting(LocalValue::Lost);
    for _ in 0..MAX_STEPS_FOLLOWED {
        let lua = replay.world().lua();
        let state = lua.read_local(local);
        if let Some(state) = state {
            last = SavedValue::of(lua, state.value);
        }
        let is_over = state.is_none_or(|state| !state.is_in_scope);
        if let Some(cell) = local.cell.filter(|_| is_over) {
            // A freed cell's handle is used again, but never by a function as old as these.
            let (newest, lua) = (Some(lua.heap.objects_made()), present.lua());
            let is_kept = lua.heap.closures().any(|closure| {
                lua.upvalue_cell(closure, name) == Some(cell)
                    && lua.heap.serial(closure.into()) <= newest
            });
            return if is_kept { LocalValue::Value(lua.heap[cell]) } else { LocalValue::Lost };
        }
        if is_over || replay.world().moment() >= present.moment() {
            return last.in_world(present);
        }
        replay.step();
    }
    LocalValue::Lost
}

/// A value of one moment, in a form that can be sought at another.
enum SavedValue {
    Lasting(LocalValue),
    Object(Value, u32),
}

impl SavedValue {
    fn of(lua: &Machine, value: Value) -> SavedValue {
        match (value.as_string(), lua.heap.serial(value)) {
            (Some(text), _) => SavedValue::Lasting(LocalValue::Text(lua.heap[text].clone())),
            (_, Some(serial)) => SavedValue::Object(value, serial),
            _ => SavedValue::Lasting(LocalValue::Value(value)),
        }
    }

    fn in_world(self, world: &World) -> LocalValue {
        match self {
            SavedValue::Lasting(held) => held,
            SavedValue::Object(value, serial) if world.lua().heap.holds(value, serial) => {
                LocalValue::Value(value)
            }
            SavedValue::Object(..) => LocalValue::Lost,
        }
    }
}
