//! The lifecycle of a node that lives with an owner without being its child, as a stencil does, or
//! a widget's part.
//!
//! The tree refuses cycles, but nothing stops a script from putting an owner below the node that it
//! owns. An event would then go round for ever, so such a node hears none.

use rustc_hash::FxHashSet;

use crate::{Engine, Lifecycle, Links, Node, NodeId, Operation};

/// Passes an owner's event on to a node that it owns.
pub(super) fn pass_on(engine: &Engine, owner: NodeId, node: NodeId, event: Lifecycle) -> Operation {
    if holds(engine, node, owner) { Operation::done() } else { engine.notify(node, event) }
}

/// Lets a node exit, if it is running.
pub(super) fn exit(engine: &mut Engine, owner: NodeId, node: NodeId) -> Operation {
    if !engine.is_running(node) {
        return Operation::done();
    }
    let [start, end] = [Lifecycle::ExitTransitionStart, Lifecycle::Exit]
        .map(|event| pass_on(engine, owner, node, event));
    kept_alive(engine, node, start.and(end))
}

/// Lets a node enter, if its owner is running when its turn comes.
pub(super) fn enter(owner: NodeId, node: NodeId) -> Operation {
    Operation::attempt((owner, node), |engine, (owner, node)| {
        let has_finished = engine.get(owner).filter(|it| it.is_running())?.transition_finished;
        let tell = |event| pass_on(engine, owner, node, event);
        let finish = has_finished.then(|| tell(Lifecycle::EnterTransitionFinish));
        Some(tell(Lifecycle::Enter).and(finish.unwrap_or_default()))
    })
}

/// Keeps a node alive until some callbacks are over, whatever they release.
pub(super) fn kept_alive(engine: &mut Engine, node: NodeId, callbacks: Operation) -> Operation {
    engine.retain(node);
    callbacks.then(node, |engine, node| {
        engine.release(node);
        Operation::done()
    })
}

/// Whether `target` lies below `root`, or is retained by a node that does, however indirectly.
fn holds(engine: &Engine, root: NodeId, target: NodeId) -> bool {
    let (mut links, mut seen) = (Links::default(), FxHashSet::default());
    let mut next = Some(root.erased());
    while let Some(id) = next {
        engine.charge(1);
        if id == target.erased() {
            return true;
        }
        if let Some(node) = engine.get::<Node>(id.cast()).filter(|_| seen.insert(id)) {
            links.retained(node.children());
            node.class().links(&mut links);
        }
        next = links.objects.pop();
    }
    false
}
