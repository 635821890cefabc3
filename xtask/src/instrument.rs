//! A copy of a module that tells which of its functions have run.

use anyhow::Result;
use walrus::ir::Value;
use walrus::{ConstExpr, Module, ValType};

/// Each function sets a global as it starts. That of function 7 is exported as `ran 7`.
pub fn instrument(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::from_buffer(bytes)?;
    for (id, function) in module.funcs.iter_local_mut() {
        let never = ConstExpr::Value(Value::I32(0));
        let has_run = module.globals.add_local(ValType::I32, true, false, never);
        module.exports.add(&format!("ran {}", id.index()), has_run);
        function.builder_mut().func_body().const_at(0, Value::I32(1)).global_set_at(1, has_run);
    }
    Ok(module.emit_wasm())
}
