//! One table on a class, changed through an instance while others see it too.

use project::message;
use std::rc::Rc;

use lua::{DecodedInstruction, InstructionKind, Location, Machine, State, TracedValue, Value};
use rustc_hash::FxHashMap;

use crate::hints::hint::Hint;
use crate::hints::notes::Notes;
use crate::hints::producers;
use crate::hints::scripts::{file_and_line, shown};
use crate::hints::site::Site;
use crate::source::Body;

/// How many tables are remembered of each kind.
const MAX_TABLES: usize = 10_000;

/// How many more looks, in all, go to places where only one instance has changed a table so far.
const MAX_EXTRA_LOOKS: usize = 20_000;

/// Tables and instances are known by their serial numbers, which keep nothing alive.
#[derive(Clone, Default)]
struct WriteLog {
    /// Where each table that was written out as a field's value was stored.
    stores: Rc<FxHashMap<u32, Location>>,
    /// The first instance to have changed each table that it found on its class.
    changers: Rc<FxHashMap<u32, u32>>,
    extra_looks: usize,
}

impl State for WriteLog {}

/// Something that a probe has seen done to a table.
pub struct TableWrite {
    table: u32,
    location: Location,
    /// The instance through which it was changed, and the key. Nothing if it was only stored.
    change: Option<(u32, String)>,
    /// A variable in scope there that holds another instance, which finds the same table.
    onlooker: Option<String>,
}

/// The calls, such as `hero:getItems`, whose results the instruction at a place works on.
#[derive(Clone)]
pub struct GetterCalls(Location, Rc<[String]>);

pub fn observe(
    site: &Site,
    instruction: &DecodedInstruction,
    notes: &mut Notes,
) -> Option<TableWrite> {
    let heap = &site.lua.heap;
    let changes_a_list = |function| {
        let library = heap.field(site.lua.globals(), "table").as_table();
        library.is_some_and(|it| {
            ["insert", "remove"].iter().any(|name| heap.field(it, name) == function)
        })
    };
    // An instance that enters itself in its class's table means that table to be shared.
    let is_default = |it: &TableWrite| {
        let entered = instruction.operands.last().and_then(|&value| heap.serial(value));
        it.change.as_ref().is_some_and(|&(instance, _)| Some(instance) != entered)
    };
    let mut change_to = |index| {
        let changed = site.level.operand(instruction, index)?;
        let write = match changed.read {
            Some(_) => change(site, &changed),
            None => change_through_getter(site, instruction, changed.value?, notes),
        };
        write.filter(is_default)
    };
    match (instruction.kind, &instruction.operands[..]) {
        (InstructionKind::Write, &[_, value]) => change_to(0).or_else(|| {
            let table = value.as_table().and_then(|_| heap.serial(value))?;
            Some(TableWrite {
                table,
                location: site.location.clone(),
                change: None,
                onlooker: None,
            })
        }),
        (InstructionKind::Call, &[function, ..]) if changes_a_list(function) => change_to(1),
        _ => None,
    }
}

/// A change to a table, if it was reached through an instance whose class holds it.
fn change(site: &Site, changed: &TracedValue) -> Option<TableWrite> {
    let (objects, heap) = (site.objects, &site.lua.heap);
    let (table, read) = (site.value(changed)?, changed.read.as_ref()?);
    site.reread(read).filter(|&found| found == table)?;
    let (holder, key) = (site.value(&read.holder)?, site.value(&read.key)?);
    if !objects.is_instance(holder) {
        // Plain data inside a shared table is shared with it.
        return heap.metatable(holder).is_none().then(|| change(site, &read.holder))?;
    }
    change_by(site, holder, key, table)
}

/// The same for a table that an instance's method has returned, as its `return self.key`.
fn change_through_getter(
    site: &Site,
    instruction: &DecodedInstruction,
    table: Value,
    notes: &mut Notes,
) -> Option<TableWrite> {
    let (objects, heap, at) = (site.objects, &site.lua.heap, &site.location);
    // Reading the source is slow, so there must be some sign of a call, or of a field's table.
    let (log, serial) = (site.lua.existing_state::<WriteLog>(), heap.serial(table)?);
    let is_stored = log.is_some_and(|log| log.stores.contains_key(&serial));
    (is_stored || site.text().contains(&b':')).then_some(())?;
    if notes.is_first_look("getter", at) {
        let calls = match instruction.kind {
            InstructionKind::Call => producers::of_arguments(site),
            _ => Vec::from_iter(producers::of_subject(site, instruction).map(|(_, call)| call)),
        };
        let callees: Rc<[_]> = calls.into_iter().map(|call| call.callee).collect();
        if !callees.is_empty() {
            notes.getter_calls.add(GetterCalls(at.clone(), callees));
        }
    }
    let mut known = notes.getter_calls.iter();
    let here = known.find(|it| it.0.span == at.span && Rc::ptr_eq(&it.0.chunk, &at.chunk))?;
    here.1.iter().find_map(|callee| {
        let holder =
            site.evaluate(callee.rsplit_once(':')?.0).filter(|&it| objects.is_instance(it))?;
        let getter = objects.method(site.evaluate(callee)?)?;
        let mut keys = getter.strings().iter().copied();
        let key = keys.find(|&key| objects.get(holder, key.into()) == Some(table))?;
        let returns_it = Body::of(getter).contains(&format!("return self.{}", shown(&heap[key])));
        change_by(site, holder, key.into(), table).filter(|_| returns_it)
    })
}

/// A change to the table that an instance finds under a key.
fn change_by(site: &Site, holder: Value, key: Value, table: Value) -> Option<TableWrite> {
    let (objects, heap) = (site.objects, &site.lua.heap);
    let ancestors = objects.ancestors(holder);
    // Reaching a class itself, as `self.class.count` does, is meant.
    let is_default = !ancestors.contains(&table.as_table()?)
        && ancestors.iter().any(|&class| heap[class].get(key) == table);
    let change =
        is_default.then_some(Some((heap.serial(holder)?, shown(&heap[key.as_string()?]))))?;
    let sees_it = |other: Value| {
        other != holder
            && objects.is_instance(other)
            && objects.class_of(other) == objects.class_of(holder)
            && objects.get(other, key) == Some(table)
    };
    let onlooker = site.variables().find(|&(_, other)| sees_it(other)).map(|(name, _)| shown(name));
    Some(TableWrite {
        table: heap.serial(table)?,
        location: site.location.clone(),
        change,
        onlooker,
    })
}

/// Whether a place is worth watching on, for a second instance to come.
pub fn keeps_watching(lua: &mut Machine, write: &TableWrite) -> bool {
    let WriteLog { extra_looks, .. } = lua.state();
    *extra_looks += usize::from(write.change.is_some());
    write.change.is_some() && *extra_looks < MAX_EXTRA_LOOKS
}

pub fn remember(lua: &mut Machine, write: TableWrite) -> Option<Hint> {
    let TableWrite { table, location, change, onlooker } = write;
    let WriteLog { stores, changers, .. } = lua.state();
    let Some((instance, key)) = change else {
        note(stores, table, location);
        return None;
    };
    note(changers, table, instance);
    let changed_at = file_and_line(&location);
    let event = match onlooker {
        _ if changers.get(&table).is_some_and(|&first| first != instance) => {
            message!(
                "two instances have both changed it ({changed_at})",
                "两个实例都修改了它（{changed_at}）"
            )
        }
        Some(other) => message!(
            "a change through one instance ({changed_at}) is seen by {other} too",
            "通过一个实例做的修改（{changed_at}），{other} 也看得到",
        ),
        None => return None,
    };
    let text = message!([event]
        "{key} is one table, which belongs to the class, and {event}. To give each its own, make that table in the constructor, as self.{key}. To share it on purpose, reach it by the class's name.",
        "{key} 只有一个表，属于类，而{event}。要让每个实例各有一份，请在构造函数里创建这个表并赋给 self.{key}；如果本来就想共用，请通过类名访问它。",
    );
    Some(Hint::new("shared-default", stores.get(&table).cloned().unwrap_or(location), text))
}

/// Remembers the first thing said of a table, while there is room.
fn note<T: Clone>(map: &mut Rc<FxHashMap<u32, T>>, table: u32, fact: T) {
    if map.len() < MAX_TABLES && !map.contains_key(&table) {
        Rc::make_mut(map).insert(table, fact);
    }
}
