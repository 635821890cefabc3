//! Links a part into the running module. `xtask/src/split` tells how parts are cut out of it.

mod list;

use std::cell::RefCell;

use js_sys::{Function, Object, Reflect, WebAssembly};
use wasm_bindgen::prelude::*;

use list::PARTS;

thread_local! {
    static FETCH: RefCell<Option<Function>> = RefCell::default();
}

/// Says where the bytes of a part come from. The program is in the middle of a call when it needs
/// them, so `fetch` must wait for them. If it throws, this instance cannot be used again.
#[wasm_bindgen(js_name = fetchPartsWith)]
pub fn fetch_parts_with(
    #[wasm_bindgen(unchecked_param_type = "(name: string) => BufferSource")] fetch: Function,
) {
    FETCH.set(Some(fetch));
}

/// Called by the stubs that the build leaves in place of a part's functions.
#[wasm_bindgen(js_name = linkPart, skip_typescript)]
pub fn link_part(index: usize) {
    if let Err(cause) = link(PARTS[index].name) {
        wasm_bindgen::throw_val(cause);
    }
}

fn link(name: &str) -> Result<(), JsValue> {
    let fetch = FETCH.with_borrow(Clone::clone);
    let fetch = fetch.ok_or_else(|| JsError::new(&format!("cannot fetch the {name} part here")))?;
    let part = WebAssembly::Module::new(&fetch.call1(&JsValue::NULL, &name.into())?)?;
    let imports = Object::new();
    Reflect::set(&imports, &"main".into(), &wasm_bindgen::exports())?;
    WebAssembly::Instance::new(&part, &imports).map(drop)
}
