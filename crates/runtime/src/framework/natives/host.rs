//! `moonlens.host`: what the framework asks of Moonlens, as opposed to the engine.

use bindings::EngineHost;
use lua::{Call, Native, Outcome};

pub const FUNCTIONS: &[(&str, Native)] =
    &[("hasScene", has_scene), ("mark", mark), ("unsupported", unsupported), ("warn", warn)];

/// Whether a scene is running, or waiting for the next frame.
fn has_scene(call: &mut Call) -> Outcome {
    let engine = &call.lua.host::<EngineHost>().engine;
    call.ret(engine.running_scene().or(engine.pending_scene()).is_some())
}

/// `mark(node, text)` names a step on the node's lane in the Lifecycle pane.
fn mark(call: &mut Call) -> Outcome {
    let (node, text) = (call.arg(1), call.text(2)?);
    crate::journal::mark(call.lua, node, &text);
    call.ret_nothing()
}

fn unsupported(call: &mut Call) -> Outcome {
    let name = call.text(1)?;
    Err(bindings::unsupported(call, &String::from_utf8_lossy(&name)))
}

fn warn(call: &mut Call) -> Outcome {
    let text = call.text(1)?;
    bindings::warn(call.lua, &String::from_utf8_lossy(&text));
    call.ret_nothing()
}
