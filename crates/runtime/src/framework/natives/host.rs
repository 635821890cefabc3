//! `moonlens.host`: what the framework asks of Moonlens, as opposed to the engine.

use bindings::{EngineHost, Ignored};
use engine::Quirks;
use lua::{Call, Native, Outcome};

pub const FUNCTIONS: &[(&str, Native)] = &[
    ("hasScene", has_scene),
    ("mark", mark),
    ("unsupported", unsupported),
    ("useEarlyEngine", use_early_engine),
    ("warn", warn),
    ("warnOfIgnored", warn_of_ignored),
    ("whyIgnored", why_ignored),
];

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

/// Has the engine behave as it did before 3.3, where games depend on that.
fn use_early_engine(call: &mut Call) -> Outcome {
    call.lua.host_mut::<EngineHost>().engine.quirks = Quirks::EARLY_COCOS3;
    call.ret_nothing()
}

fn warn(call: &mut Call) -> Outcome {
    let text = call.text(1)?;
    bindings::warn(call.lua, &String::from_utf8_lossy(&text));
    call.ret_nothing()
}

/// `warnOfIgnored(name, reason, isPartial)` does for the framework what a mark does for a binding.
fn warn_of_ignored(call: &mut Call) -> Outcome {
    let (name, reason) = (call.text(1)?, call.text(2)?);
    let (reason, is_partial) = (&String::from_utf8_lossy(&reason), call.arg(3).is_truthy());
    Ignored { reason, is_partial }.warn(call.lua, &String::from_utf8_lossy(&name));
    call.ret_nothing()
}

/// For a binding that is ignored, the reason and whether it is so only in part.
fn why_ignored(call: &mut Call) -> Outcome {
    let Some(Ignored { reason, is_partial }) = Ignored::of(call.lua, call.arg(1)) else {
        return call.ret_nothing();
    };
    let reason = call.lua.string(reason);
    call.ret_all(&[reason.into(), is_partial.into()])
}
