//! Where the value of a question is kept, so that its origin can be asked for.

use lua::{Finding, Level, Machine, Owner, Text};

use crate::lookup::ObservedLookup;
use crate::model::ObjectModel;
use crate::origins::OriginSubject;

/// The variable that a bare name means: in one level of the stack, or else between calls.
pub(super) fn variable(
    lua: &Machine,
    call: Option<(usize, Level)>,
    name: &Text,
) -> Option<OriginSubject> {
    let captured = |closure| {
        let index = lua.upvalues(closure).position(|(own, _)| own == name)?;
        let function = lua.heap.serial(closure.into())?;
        Some((lua.upvalue_cell(closure, name)?, OriginSubject::Captured { function, index }))
    };
    let Some((level, call)) = call else {
        let own = lua.heap.closures().filter(|&it| lua.proto(it).chunk.owner == Owner::Project);
        let mut all = own.filter_map(captured);
        let (cell, subject) = all.next()?;
        return all.all(|(other, _)| other == cell).then_some(subject);
    };
    let shown = call.locals().filter(|(own, _)| !own.starts_with(b"(")).enumerate();
    let local = shown.filter(|(_, (own, _))| *own == name).last();
    let local = local.map(|(index, _)| OriginSubject::Local { level, index });
    local.or_else(|| Some(captured(call.function()?.as_closure()?)?.1))
}

/// The field that a read found or missed, unless a function answered it. `copy` has run the
/// question, and had made `objects` before that.
pub(super) fn field(copy: &Machine, read: &ObservedLookup, objects: u32) -> Option<OriginSubject> {
    let last = read.hops.last()?;
    let serial = |table: lua::TableRef| copy.heap.serial(table.into()).filter(|&it| it <= objects);
    match last.finding {
        Finding::Found(_) => {
            let table = last.place.table()?;
            let holds_key =
                |&slot: &usize| copy.heap[table].slot(slot).is_some_and(|it| it.0 == read.key);
            let slot = (0..copy.heap[table].slot_count()).find(holds_key)?;
            Some(OriginSubject::Field { table: serial(table)?, slot })
        }
        Finding::Miss { .. } => Some(OriginSubject::Absent {
            table: serial(ObjectModel(copy).own_table(read.object)?)?,
            key: str::from_utf8(&copy.heap[read.key.as_string()?]).ok()?.to_owned(),
        }),
        _ => None,
    }
}
