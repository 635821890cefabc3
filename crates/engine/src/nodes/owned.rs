//! The lifecycle of a node that lives with an owner without being its child, as a stencil does.

use crate::{Engine, Lifecycle, NodeId, Operation};

/// Lets a node enter, if its owner is running.
pub(super) fn enter(engine: &Engine, node: NodeId, owner: NodeId) -> Operation {
    let Some(owner) = engine.get(owner).filter(|owner| owner.is_running()) else {
        return Operation::done();
    };
    let finish =
        owner.transition_finished.then(|| engine.notify(node, Lifecycle::EnterTransitionFinish));
    engine.notify(node, Lifecycle::Enter).and(finish.unwrap_or_default())
}

/// Lets a node exit, if it is running.
pub(super) fn exit(engine: &Engine, node: NodeId) -> Operation {
    if !engine.is_running(node) {
        return Operation::done();
    }
    engine.notify(node, Lifecycle::ExitTransitionStart).and(engine.notify(node, Lifecycle::Exit))
}

/// Keeps a node alive until some callbacks are over, whatever they release.
pub(super) fn kept_alive(engine: &mut Engine, node: NodeId, callbacks: Operation) -> Operation {
    engine.retain(node);
    callbacks.then(node, |engine, node| {
        engine.release(node);
        Operation::done()
    })
}
