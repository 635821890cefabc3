//! Fields that are missed because of what a metatable did earlier, or of how it was set.

use lua::{DecodedInstruction, InstructionKind, Location, Meta, TableRef, Value};
use project::message;

use crate::hints::edit::write;
use crate::hints::hint::Hint;
use crate::hints::notes::Notes;
use crate::hints::scripts::{file_and_line, shown};
use crate::hints::site::{Miss, Site};
use crate::source::{Heading, Path, Tokens};

/// A `setmetatable` that gave a table of functions a table of plain data as its metatable.
#[derive(Clone)]
pub struct Swap {
    location: Location,
    /// The two arguments, each with its serial number.
    tables: [(TableRef, u32); 2],
}

/// A write that went to a `__newindex` function with no `rawset` in it.
#[derive(Clone)]
pub struct DivertedWrite {
    location: Location,
    object: u32,
    key: String,
    handler: Location,
}

pub fn observe(site: &Site, instruction: &DecodedInstruction, notes: &mut Notes) -> Option<()> {
    match (instruction.kind, &instruction.operands[..]) {
        (InstructionKind::Call, &[function, first, second])
            if site.is_global(function, "setmetatable") =>
        {
            notes.swaps.add(swap(site, first, second)?);
        }
        (InstructionKind::Write, &[object, value]) => {
            let write = diverted_write(site, object)?;
            notes.diverted_writes.take(|it| it.object == write.object && it.key == write.key);
            if !value.is_nil() {
                notes.diverted_writes.add(write);
            }
        }
        _ => {}
    }
    Some(())
}

fn swap(site: &Site, first: Value, second: Value) -> Option<Swap> {
    const MAX_FIELDS: usize = 64;
    let heap = &site.lua.heap;
    let fields = |table: TableRef| heap[table].pairs().take(MAX_FIELDS);
    let is_special = |key: Value| key.as_string().is_some_and(|it| heap[it].starts_with(b"__"));
    let class = first.as_table().filter(|&it| fields(it).any(|(_, value)| value.is_function()))?;
    let data = second.as_table().filter(|&it| {
        heap[it].metatable().is_none()
            && fields(it).all(|(key, value)| !is_special(key) && !value.is_function())
    })?;
    let tables = [(class, heap.serial(first)?), (data, heap.serial(second)?)];
    Some(Swap { location: site.location.clone(), tables })
}

fn diverted_write(site: &Site, object: Value) -> Option<DivertedWrite> {
    let heap = &site.lua.heap;
    let code = site.objects.code(heap.metamethod(object, Meta::NewIndex)?)?;
    let handler = Heading::in_project(code)?.location();
    let (_, key) = Path::whole(&site.location.chunk, site.location.span)?.split()?;
    let has_decided = ["rawset", "error"].iter().any(|it| site.objects.mentions(code, it));
    (heap.field(object.as_table()?, key).is_nil() && !has_decided).then_some(DivertedWrite {
        location: site.location.clone(),
        object: heap.serial(object)?,
        key: key.to_owned(),
        handler,
    })
}

pub fn explain(site: &Site, miss: &Miss) -> Option<Hint> {
    let notes = site.lua.existing_state::<Notes>()?;
    swapped(site, miss, notes).or_else(|| dropped_write(site, miss, notes))
}

fn swapped(site: &Site, miss: &Miss, notes: &Notes) -> Option<Hint> {
    let (heap, key) = (&site.lua.heap, &miss.key);
    let holder = heap.serial(miss.holder)?;
    let Swap { location: at, .. } = notes.swaps.iter().find(|Swap { tables, .. }| {
        let has_key = |&(table, serial): &(TableRef, u32)| {
            heap.holds(table.into(), serial) && site.objects.field(table.into(), key).is_some()
        };
        tables.iter().any(|&(_, serial)| serial == holder) && tables.iter().any(has_key)
    })?;
    let tokens = Tokens::of(&at.chunk);
    let (_, arguments) = tokens.call_parts(tokens.range_of(at.span))?;
    let [class, object] = [arguments.first()?, arguments.get(1)?]
        .map(|it| tokens.location(it.start, it.end - 1).span);
    let swapped = [at.chunk.text(object), b", ", at.chunk.text(class)].concat();
    let edit = str::from_utf8(&swapped).ok().map(|text| write(at, class.start, object.end, text));
    let [class, object] = [class, object].map(|span| shown(at.chunk.text(span)));
    let text = message!(
        "setmetatable takes the object first, and its metatable second. This call made {object} the metatable of {class}, so {key} was not found.",
        "setmetatable 的第一个参数是对象，第二个才是元表。这次调用把 {object} 设成了 {class} 的元表，所以找不到 {key}。",
    );
    Some(Hint::new("swapped-setmetatable", at.clone(), text).with_edits(edit))
}

fn dropped_write(site: &Site, miss: &Miss, notes: &Notes) -> Option<Hint> {
    let (object, key, holder) = (site.lua.heap.serial(miss.holder)?, &miss.key, &miss.holder_text);
    let write = notes.diverted_writes.iter().find(|it| it.object == object && it.key == *key)?;
    let handler = file_and_line(&write.handler);
    let text = message!(
        "This write of {key} went to the __newindex function at {handler}, which runs in place of the write. It stored nothing where {holder}.{key} looks, so that is still nil. Store the value there with rawset.",
        "这次对 {key} 的写入交给了 {handler} 的 __newindex 函数，它会代替写入本身。它没有把值存到 {holder}.{key} 能找到的地方，所以读到的仍是 nil。请在那里用 rawset 保存这个值。",
    );
    Some(Hint::new("newindex-drops-write", write.location.clone(), text))
}
