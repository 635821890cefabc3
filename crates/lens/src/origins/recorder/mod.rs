//! Steps a replay, and lists the transfers that each step makes.
//!
//! Nothing is remembered from one step to the next, so recording can begin anywhere. That works
//! because every call and return goes through `Store::Passed`: whoever gives values puts them
//! there, a native function rearranges or replaces them, and whoever gets control takes them.

mod natives;

use lua::{
    CodePoint, Effect, Event, Finding, Level, List, Machine, Operand, Phase, Searched, Storage,
    TableRef, Value,
};
use runtime::{Moment, Progress, Replay, World};

use super::builtins::Builtins;
use super::transfer::{ALL, Cause, Object, Slot, Store, Transfer};

/// The innermost call, between two steps.
struct Position {
    phase: Phase,
    thread: Object,
    depth: usize,
    function: Option<Value>,
    function_slot: Option<usize>,
    drops_results: bool,
    at: Option<CodePoint>,
    effect: Option<Effect>,
    objects_made: u32,
}

impl Position {
    fn of(lua: &Machine) -> Position {
        let call = lua.paused_calls().next();
        Position {
            phase: lua.phase(),
            thread: Object::of(lua, lua.running()),
            depth: lua.depth(),
            function: call.and_then(|call| call.function()),
            function_slot: call.and_then(|call| call.function_slot()),
            drops_results: call.is_some_and(|call| call.drops_results()),
            at: call.and_then(|call| call.code_point()),
            effect: call.and_then(|call| call.effect()),
            objects_made: lua.heap.objects_made(),
        }
    }

    fn is_in_same_call(&self, other: &Position) -> bool {
        self.thread == other.thread && self.function_slot == other.function_slot
    }

    /// What the next step does, if it is an instruction or a hop of one.
    fn upcoming(&self) -> Option<Effect> {
        self.effect.filter(|_| matches!(self.phase, Phase::Instruction | Phase::Hop))
    }
}

/// The transfers from a replay's present up to `end`, in order.
pub fn record(replay: &mut Replay, end: Moment, builtins: &Builtins) -> Vec<Transfer> {
    let mut before = Position::of(replay.world().lua());
    let mut recorder = Recorder {
        builtins,
        transfers: Vec::new(),
        thread: before.thread,
        at: None,
        began: 0,
        moment: Moment::default(),
        frame: replay.world().frame(),
        iterated: None,
    };
    while replay.world().moment() < end && replay.world().progress() != Progress::Ended {
        recorder.before_step(replay.world(), &before);
        replay.step();
        let after = Position::of(replay.world().lua());
        recorder.after_step(replay.world(), &before, &after);
        before = after;
    }
    recorder.transfers
}

struct Recorder<'a> {
    builtins: &'a Builtins,
    transfers: Vec<Transfer>,
    /// Where and when the transfers being added happen.
    thread: Object,
    at: Option<CodePoint>,
    began: u64,
    moment: Moment,
    frame: u32,
    /// The table that this step gives to `next`.
    iterated: Option<TableRef>,
}

impl Recorder<'_> {
    fn add(
        &mut self,
        cause: Cause,
        to: Slot,
        count: usize,
        from: Option<Slot>,
        value: Option<Value>,
    ) {
        let (at, began, moment, frame) = (self.at.clone(), self.began, self.moment, self.frame);
        self.transfers.push(Transfer { cause, to, count, from, value, at, began, moment, frame });
    }

    fn stack(&self, index: usize) -> Slot {
        Slot::stack(self.thread, index)
    }

    /// Adds a transfer of one of the instruction's operands.
    fn add_operand(&mut self, cause: Cause, to: Slot, Operand { value, slot }: Operand) {
        let cause = if slot.is_some() { cause } else { Cause::Literal };
        self.add(cause, to, 1, slot.map(|slot| self.stack(slot)), Some(value));
    }

    /// Fills a list from the slots that begin at `from`.
    fn fill(&mut self, cause: Cause, to: List, from: Slot) {
        self.add(cause, self.stack(to.first), to.count.unwrap_or(ALL), Some(from), None);
    }

    /// Passes a list on. Past its end there is nil, for the reason `lacking`.
    fn pass(&mut self, cause: Cause, lacking: Cause, call: Level, list: List) {
        let (from, first) = (self.stack(list.first), call.values(list).first().copied());
        self.add(cause, Slot::passed(0), list.count.unwrap_or(ALL), Some(from), first);
        if let Some(count) = list.count {
            self.add(lacking, Slot::passed(count), ALL, None, None);
        }
    }

    fn pass_native_values(&mut self) {
        self.add(Cause::Native, Slot::passed(0), ALL, None, None);
    }

    fn relay(&mut self, to: Slot, count: usize, from: Slot) {
        self.add(Cause::Relay, to, count, Some(from), None);
    }

    /// A call or a return gives its values up before the step, which may overwrite them.
    fn before_step(&mut self, world: &World, before: &Position) {
        (self.thread, self.moment, self.iterated) = (before.thread, world.moment(), None);
        self.at.clone_from(&before.at);
        self.began = self.moment.fuel;
        let lua = world.lua();
        let Some(call) = lua.paused_calls().next() else { return };
        match before.upcoming() {
            Some(Effect::Return { values }) => {
                self.pass(Cause::Return, Cause::NotReturned, call, values);
            }
            Some(Effect::Call { function, arguments, .. }) if function.value.is_function() => {
                self.pass(Cause::Argument, Cause::LeftOut, call, arguments);
                if function.value.as_native().is_some() {
                    self.call_native(lua, function.value, call.values(arguments));
                }
            }
            // `__call` is given the object before the arguments.
            Some(Effect::Call { function, arguments, .. }) => {
                self.pass(Cause::Argument, Cause::LeftOut, call, arguments);
                self.relay(Slot::passed(1), ALL, Slot::passed(0));
                self.add_operand(Cause::Argument, Slot::passed(0), function);
            }
            _ => {}
        }
    }

    fn after_step(&mut self, world: &World, before: &Position, after: &Position) {
        let (lua, stayed) = (world.lua(), before.is_in_same_call(after));
        (self.moment, self.frame) = (world.moment(), world.frame());
        if let born @ 1.. = after.objects_made.saturating_sub(before.objects_made) {
            let first = Slot { store: Store::Tables, index: before.objects_made as usize + 1 };
            self.add(Cause::Native, first, born as usize, None, None);
        }
        match (before.phase, before.upcoming()) {
            (Phase::Hooked, _) => return self.add(Cause::Unknown, Slot::passed(0), 1, None, None),
            (Phase::Collection, _) if stayed => {}
            (Phase::Collection, _) => self.pass_native_values(),
            (Phase::Hop, Some(effect)) => self.hop(lua, effect),
            (_, Some(effect)) if stayed => self.instruction(lua, before, effect),
            _ if before.at.is_none() => self.native_step(lua, before, after),
            _ => {}
        }

        // A Lua function may now have control, with values to take.
        let Some(at) = after.at.as_ref().filter(|_| after.phase != Phase::Hop) else { return };
        let is_call = matches!(before.upcoming(), Some(Effect::Call { .. }));
        let has_returned = after.depth < before.depth;
        if (stayed && !is_call) || (has_returned && before.drops_results) {
            return;
        }
        if at.is_entry() {
            self.pass_operands(before.upcoming());
            self.enter(at, after);
        } else {
            self.take_results(lua, after);
        }
    }

    /// An instruction that has ended within the step.
    fn instruction(&mut self, lua: &Machine, before: &Position, effect: Effect) {
        let thread = self.thread;
        let held = |slot| Some(lua.stack_value(lua.running(), slot)?.0);
        let mut made = |cause, to| self.add(cause, Slot::stack(thread, to), 1, None, held(to));
        match effect {
            Effect::Constant { to } => made(Cause::Literal, to),
            Effect::Create { to } => made(Cause::Created, to),
            Effect::Compute { to, .. } => made(Cause::Computed, to),
            Effect::LoopCounter { to } => made(Cause::Counted, to),
            Effect::Blank { to } => {
                self.add(Cause::Blank, self.stack(to.first), to.count.unwrap_or(ALL), None, None);
            }
            Effect::Copy { to, from } => {
                let value = match to {
                    Storage::Stack(slot) => held(slot),
                    Storage::Cell(cell) => lua.cell_value(cell),
                };
                self.add(Cause::Copy, Slot::of(thread, to), 1, Some(Slot::of(thread, from)), value);
            }
            Effect::Capture { local } => {
                if let Some(cell) = held(local).and_then(Value::as_cell) {
                    self.relay(Slot::of(thread, Storage::Cell(cell)), 1, self.stack(local));
                }
            }
            Effect::Read { to, object, is_method: true, .. } => {
                self.add_operand(Cause::Copy, self.stack(to + 1), object);
            }
            Effect::InitField { table, key, value } => {
                if let Some(table) = table.as_table() {
                    self.add_operand(Cause::Field, Slot::field(lua, table, key.value), value);
                }
            }
            Effect::InitItems { table, skip, items } => {
                if let Some((table, call)) = table.as_table().zip(lua.calls().next()) {
                    let (to, from) = (Slot::item(lua, table, skip + 1), self.stack(items.first));
                    self.add(Cause::Item, to, call.values(items).len(), Some(from), None);
                }
            }
            Effect::Vararg { to } => {
                let store = Store::Varargs(thread, before.function_slot.unwrap_or_default());
                self.fill(Cause::Copy, to, Slot { store, index: 0 });
            }
            Effect::Call { function, results, .. } => self.end_native(lua, function.value, results),
            _ => {}
        }
    }

    fn hop(&mut self, lua: &Machine, effect: Effect) {
        let hops = lua.events().iter().filter_map(|event| match event {
            Event::Hop { hop, .. } => Some(hop),
            _ => None,
        });
        for hop in hops {
            let (Searched::Table(table) | Searched::NativeClass(table)) = hop.place else {
                continue;
            };
            match (effect, hop.finding) {
                (Effect::Read { to, key, .. }, Finding::Found(value)) => {
                    let field = Slot::field(lua, table, key.value);
                    self.add(Cause::Read, self.stack(to), 1, Some(field), Some(value));
                }
                (Effect::Read { to, object, key, .. }, Finding::Miss { onward: None }) => {
                    let peer = || lua.heap[object.value.as_userdata()?].peer;
                    let own = object.value.as_table().or_else(peer).unwrap_or(table);
                    let field = Slot::field(lua, own, key.value);
                    self.add(Cause::Miss, self.stack(to), 1, Some(field), Some(Value::NIL));
                }
                (
                    Effect::Write { key, value, .. },
                    Finding::Replaced(_) | Finding::Added { .. },
                ) => {
                    self.add_operand(Cause::Write, Slot::field(lua, table, key.value), value);
                }
                _ => {}
            }
        }
    }

    /// Passes a metamethod the operands of the instruction that has come to it.
    fn pass_operands(&mut self, effect: Option<Effect>) {
        let operands: &[Operand] = match &effect {
            Some(Effect::Compute { operands, .. } | Effect::Compare { operands }) => operands,
            &Some(Effect::Read { object, key, .. }) => &[object, key],
            &Some(Effect::Write { object, key, value }) => &[object, key, value],
            _ => return,
        };
        self.add(Cause::LeftOut, Slot::passed(operands.len()), ALL, None, None);
        for (index, &operand) in operands.iter().enumerate() {
            self.add_operand(Cause::Argument, Slot::passed(index), operand);
        }
    }

    fn enter(&mut self, at: &CodePoint, after: &Position) {
        (self.thread, self.at) = (after.thread, Some(at.clone()));
        let parameters = at.parameters();
        self.fill(Cause::Parameter, parameters, Slot::passed(0));
        if at.proto().takes_varargs() {
            let store = Store::Varargs(after.thread, after.function_slot.unwrap_or_default());
            self.relay(Slot { store, index: 0 }, ALL, Slot::passed(parameters.count.unwrap_or(0)));
        }
    }

    /// Ends the instruction that was waiting for a function.
    fn take_results(&mut self, lua: &Machine, after: &Position) {
        let Some(call) = lua.calls().next() else { return };
        (self.thread, self.at) = (after.thread, call.code_point());
        let (cause, to) = match call.effect() {
            Some(Effect::Call { function, results, .. })
                if function.slot == Some(results.first) =>
            {
                (Cause::Result, results)
            }
            Some(Effect::Call { results, .. }) => (Cause::Iteration, results),
            Some(Effect::Read { to, .. } | Effect::Compute { to, .. }) => {
                (Cause::Result, List { first: to, count: Some(1) })
            }
            _ => return,
        };
        self.fill(cause, to, Slot::passed(0));
    }
}
