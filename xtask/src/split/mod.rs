//! Cuts one linked module into a main module and parts, which are fetched when first called.
//!
//! Only code moves. A part imports the main module's memory, tables and globals, so that together
//! they are still one program, with one heap. A function by which a part is *entered* leaves a
//! stub behind, under its old index, so no caller and no vtable changes:
//!
//! ```text
//! if slots[n] is null { linkPart(part) }
//! return slots[n](arguments)
//! ```
//!
//! `slots` is a table that the parts fill as they are instantiated. So a wrong guess about where a
//! function belongs can cost a needless fetch or a larger download, but never a wrong result.

mod plan;

use anyhow::Result;
use walrus::ir::Value;
use walrus::{
    ConstExpr, ElementItems, ElementKind, FunctionBuilder, FunctionId, FunctionKind, GlobalKind,
    ImportedFunction, Module, RefType, TableId,
};

use crate::parts::Part;
use plan::Plan;

/// The module that parts import from, as `src/parts` names it.
const MAIN: &str = "main";
const SLOTS: &str = "slots";

pub struct Pieces {
    pub main: Vec<u8>,
    pub parts: Vec<Vec<u8>>,
}

pub fn split(linked: &[u8], parts: &[Part]) -> Result<Pieces> {
    // Each piece is carved from a fresh copy, in which everything has the same index.
    let copy = || Module::from_buffer(linked);
    let plan = Plan::new(&copy()?, parts);
    let parts = (0..parts.len()).map(|part| Ok(carve_part(copy()?, &plan, part)));
    Ok(Pieces { main: carve_main(copy()?, &plan)?, parts: parts.collect::<Result<_>>()? })
}

/// What a part and the main module both call one of the main module's items.
fn link_name(kind: char, index: usize) -> String {
    format!("{kind}{index}")
}

fn function_ids(module: &Module) -> Vec<FunctionId> {
    module.funcs.iter().map(|function| function.id()).collect()
}

fn carve_main(mut module: Module, plan: &Plan) -> Result<Vec<u8>> {
    let functions = function_ids(&module);
    for &index in &plan.imported {
        module.exports.add(&link_name('f', index), functions[index]);
    }
    for memory in module.memories.iter() {
        module.exports.add(&link_name('m', memory.id().index()), memory.id());
    }
    for table in module.tables.iter() {
        module.exports.add(&link_name('t', table.id().index()), table.id());
    }
    for global in module.globals.iter() {
        module.exports.add(&link_name('g', global.id().index()), global.id());
    }

    let slots = module.tables.add_local(false, plan.slots() as u64, None, RefType::FUNCREF);
    module.exports.add(SLOTS, slots);
    let link_part = module.exports.get_func("linkPart")?;
    for (part, contents) in plan.parts.iter().enumerate() {
        for (slot, &entry) in (plan.first_slot(part)..).zip(&contents.entries) {
            let stub = Stub { link_part, part: part as i32, slots, slot: slot as i32 };
            stub.replace(&mut module, functions[entry]);
        }
    }
    Ok(finish(module))
}

struct Stub {
    link_part: FunctionId,
    part: i32,
    slots: TableId,
    slot: i32,
}

impl Stub {
    fn replace(&self, module: &mut Module, function: FunctionId) {
        let signature = module.funcs.get(function).ty();
        let (params, results) = module.types.params_results(signature);
        let (params, results) = (params.to_vec(), results.to_vec());
        let arguments: Vec<_> = params.iter().map(|&param| module.locals.add(param)).collect();

        let mut builder = FunctionBuilder::new(&mut module.types, &params, &results);
        let mut body = builder.func_body();
        body.i32_const(self.slot).table_get(self.slots).ref_is_null().if_else(
            None,
            |unlinked| {
                unlinked.i32_const(self.part).call(self.link_part);
            },
            |_linked| {},
        );
        for &argument in &arguments {
            body.local_get(argument);
        }
        body.i32_const(self.slot).call_indirect(signature, self.slots);
        module.funcs.get_mut(function).kind = FunctionKind::Local(builder.local_func(arguments));
    }
}

fn carve_part(mut module: Module, plan: &Plan, part: usize) -> Vec<u8> {
    let (functions, contents) = (function_ids(&module), &plan.parts[part]);
    drop_all_but_code(&mut module);
    import_state(&mut module);
    for (index, &id) in functions.iter().enumerate() {
        if !contents.functions.contains(&index) {
            let import = module.imports.add(MAIN, &link_name('f', index), id);
            let function = module.funcs.get_mut(id);
            function.kind = FunctionKind::Import(ImportedFunction { import, ty: function.ty() });
        }
    }

    let size = plan.slots() as u64;
    let (table, _) = module.add_import_table(MAIN, SLOTS, false, size, None, RefType::FUNCREF);
    let offset = ConstExpr::Value(Value::I32(plan.first_slot(part) as i32));
    let entries = contents.entries.iter().map(|&entry| functions[entry]).collect();
    module.elements.add(ElementKind::Active { table, offset }, ElementItems::Functions(entries));
    finish(module)
}

fn drop_all_but_code(module: &mut Module) {
    macro_rules! empty {
        ($($section:ident),*) => {$(
            for id in module.$section.iter().map(|item| item.id()).collect::<Vec<_>>() {
                module.$section.delete(id);
            }
        )*};
    }
    empty!(imports, exports, data, elements);
    module.start = None;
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
        table.elem_segments.clear();
    }
    for id in module.globals.iter().map(|global| global.id()).collect::<Vec<_>>() {
        let import = module.imports.add(MAIN, &link_name('g', id.index()), id);
        module.globals.get_mut(id).kind = GlobalKind::Import(import);
    }
}

/// Drops whatever can no longer be reached.
fn finish(mut module: Module) -> Vec<u8> {
    walrus::passes::gc::run(&mut module);
    module.emit_wasm()
}
