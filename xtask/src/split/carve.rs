//! Makes a copy of the whole module into one of the files that a plan describes.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::{Context, Result};
use walrus::ir::Value;
use walrus::{
    ConstExpr, DataKind, ElementItems, ElementKind, FunctionBuilder, FunctionId, FunctionKind,
    GlobalKind, ImportedFunction, Module, RefType, TableId, ValType,
};

use super::graph::{Graph, Item};
use super::plan::Plan;

/// The module that parts import from, as `src/parts` names it.
const MAIN: &str = "main";
const ENTRIES: &str = "entries";

/// A data segment's header costs more than a gap of this many bytes.
const MAX_BRIDGED_GAP: u32 = 8;

macro_rules! empty {
    ($module:ident: $($section:ident),*) => {$(
        for id in $module.$section.iter().map(|item| item.id()).collect::<Vec<_>>() {
            $module.$section.delete(id);
        }
    )*};
}

pub fn main(mut module: Module, graph: &Graph, plan: &Plan) -> Result<Vec<u8>> {
    let functions = function_ids(&module);
    keep_constants(&mut module, graph, &plan.main)?;
    keep_slots(&mut module, graph, |slot, _| plan.main.contains(&Item::Slot(slot)))?;
    for &index in &plan.imported {
        module.exports.add(&function_name(plan, index), functions[index]);
    }
    export_state(&mut module);

    let table = module.tables.add_local(false, plan.entry_count() as u64, None, RefType::FUNCREF);
    module.exports.add(ENTRIES, table);
    for (part, contents) in plan.parts.iter().enumerate() {
        let ensure_linked = add_linker(&mut module, part)?;
        for (place, &entry) in (plan.first_entry(part)..).zip(&contents.entries) {
            Stub { ensure_linked, table, place }.replace(&mut module, functions[entry]);
        }
    }
    Ok(finish(module))
}

pub fn part(mut module: Module, graph: &Graph, plan: &Plan, part: usize) -> Result<Vec<u8>> {
    let (functions, contents) = (function_ids(&module), &plan.parts[part]);
    keep_constants(&mut module, graph, &contents.items)?;
    drop_variables(&mut module, graph);
    // A pointer to an entry leads straight to it from now on, and no longer through its stub.
    keep_slots(&mut module, graph, |slot, function| {
        contents.items.contains(&Item::Slot(slot)) || contents.entries.contains(&function)
    })?;

    empty!(module: imports, exports);
    module.start = None;
    import_state(&mut module);
    for (index, &id) in functions.iter().enumerate() {
        if !contents.items.contains(&Item::Function(index)) {
            let import = module.imports.add(MAIN, &function_name(plan, index), id);
            let function = module.funcs.get_mut(id);
            function.kind = FunctionKind::Import(ImportedFunction { import, ty: function.ty() });
        }
    }

    let size = plan.entry_count() as u64;
    let (table, _) = module.add_import_table(MAIN, ENTRIES, false, size, None, RefType::FUNCREF);
    let entries = contents.entries.iter().map(|&entry| functions[entry]).collect();
    let offset = number(plan.first_entry(part) as u32);
    module.elements.add(ElementKind::Active { table, offset }, ElementItems::Functions(entries));
    Ok(finish(module))
}

/// What a part and the main module both call one of the main module's items.
fn link_name(kind: char, index: usize) -> String {
    format!("{kind}{index}")
}

/// By its place among those that are imported, since names that count up compress best.
fn function_name(plan: &Plan, function: usize) -> String {
    link_name('f', plan.imported.partition_point(|&other| other < function))
}

fn function_ids(module: &Module) -> Vec<FunctionId> {
    module.funcs.iter().map(|function| function.id()).collect()
}

fn number(value: u32) -> ConstExpr {
    ConstExpr::Value(Value::I32(value as i32))
}

/// A function that links a part if nothing has yet, and gives its argument back.
fn add_linker(module: &mut Module, part: usize) -> Result<FunctionId> {
    let link_part = module.exports.get_func("linkPart")?;
    let is_linked = module.globals.add_local(ValType::I32, true, false, number(0));
    let argument = module.locals.add(ValType::I32);
    let mut builder = FunctionBuilder::new(&mut module.types, &[ValType::I32], &[ValType::I32]);
    let mut body = builder.func_body();
    body.global_get(is_linked).if_else(
        None,
        |_linked| {},
        |unlinked| {
            unlinked.i32_const(part as i32).call(link_part).i32_const(1).global_set(is_linked);
        },
    );
    body.local_get(argument);
    Ok(builder.finish(vec![argument], &mut module.funcs))
}

struct Stub {
    ensure_linked: FunctionId,
    table: TableId,
    place: usize,
}

impl Stub {
    fn replace(&self, module: &mut Module, function: FunctionId) {
        let signature = module.funcs.get(function).ty();
        let (params, results) = module.types.params_results(signature);
        let (params, results) = (params.to_vec(), results.to_vec());
        let arguments: Vec<_> = params.iter().map(|&param| module.locals.add(param)).collect();

        let mut builder = FunctionBuilder::new(&mut module.types, &params, &results);
        let mut body = builder.func_body();
        for &argument in &arguments {
            body.local_get(argument);
        }
        body.i32_const(self.place as i32).call(self.ensure_linked);
        body.call_indirect(signature, self.table);
        let stub = module.funcs.get_mut(function);
        stub.kind = FunctionKind::Local(builder.local_func(arguments));
        // The build sorts functions by name, and stubs that are side by side compress best.
        stub.name = Some(format!("stub {:05}", self.place));
    }
}

/// Replaces the segment of constants by those of its bytes that `items` need.
fn keep_constants(module: &mut Module, graph: &Graph, items: &BTreeSet<Item>) -> Result<()> {
    let first = graph.read_only.start;
    let whole = module.data.iter().find(|data| address_of(data) == Some(first));
    let whole = whole.context("the constants have moved")?;
    let (id, bytes, memory) = (whole.id(), whole.value.clone(), module.get_memory_id()?);
    module.data.delete(id);
    module.memories.get_mut(memory).data_segments.remove(&id);

    let mut runs: Vec<Range<u32>> = Vec::new();
    for &item in items {
        let Item::Constant { start, end } = item else { continue };
        match runs.last_mut() {
            Some(run) if start <= run.end + MAX_BRIDGED_GAP => run.end = run.end.max(end),
            _ => runs.push(start..end),
        }
    }
    for Range { start, end } in runs {
        let bytes = bytes[(start - first) as usize..(end - first) as usize].to_vec();
        module.data.add(DataKind::Active { memory, offset: number(start) }, bytes);
    }
    Ok(())
}

/// A part that brought these would set them back to their first values.
fn drop_variables(module: &mut Module, graph: &Graph) {
    let is_constant = |data| address_of(data).is_some_and(|it| graph.read_only.contains(&it));
    let variables = module.data.iter().filter(|data| !is_constant(data));
    for id in variables.map(|data| data.id()).collect::<Vec<_>>() {
        module.data.delete(id);
    }
}

fn address_of(data: &walrus::Data) -> Option<u32> {
    match data.kind {
        DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } => {
            Some(address as u32)
        }
        _ => None,
    }
}

/// Leaves the table of functions with only some of its slots filled.
fn keep_slots(
    module: &mut Module,
    graph: &Graph,
    keeps: impl Fn(u32, usize) -> bool,
) -> Result<()> {
    let functions = function_ids(module);
    let table = module.tables.main_function_table()?.context("there is no table of functions")?;
    empty!(module: elements);
    module.tables.get_mut(table).elem_segments.clear();

    let kept = Vec::from_iter(graph.slots.iter().filter(|&(&slot, &it)| keeps(slot, it)));
    for run in kept.chunk_by(|(before, _), (after, _)| **before + 1 == **after) {
        let items = ElementItems::Functions(run.iter().map(|(_, it)| functions[**it]).collect());
        let kind = ElementKind::Active { table, offset: number(*run[0].0) };
        module.tables.get_mut(table).elem_segments.insert(module.elements.add(kind, items));
    }
    Ok(())
}

fn export_state(module: &mut Module) {
    for memory in module.memories.iter() {
        module.exports.add(&link_name('m', memory.id().index()), memory.id());
    }
    for table in module.tables.iter() {
        module.exports.add(&link_name('t', table.id().index()), table.id());
    }
    for global in module.globals.iter() {
        module.exports.add(&link_name('g', global.id().index()), global.id());
    }
}

fn import_state(module: &mut Module) {
    for memory in module.memories.iter_mut() {
        let name = link_name('m', memory.id().index());
        memory.import = Some(module.imports.add(MAIN, &name, memory.id()));
        memory.data_segments.clear();
    }
    for table in module.tables.iter_mut() {
        let name = link_name('t', table.id().index());
        table.import = Some(module.imports.add(MAIN, &name, table.id()));
    }
    for id in module.globals.iter().map(|global| global.id()).collect::<Vec<_>>() {
        let import = module.imports.add(MAIN, &link_name('g', id.index()), id);
        module.globals.get_mut(id).kind = GlobalKind::Import(import);
    }
}

/// Drops whatever can no longer be reached, and the linker's notes.
fn finish(mut module: Module) -> Vec<u8> {
    for section in ["linking", "reloc.CODE", "reloc.DATA"] {
        module.customs.remove_raw(section);
    }
    walrus::passes::gc::run(&mut module);
    module.emit_wasm()
}
