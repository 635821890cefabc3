//! Something in the engine's state whose changes are of interest.

use std::hash::{BuildHasher, Hash};
use std::rc::Rc;

use bindings::{CallCounter, EngineHost};
use engine::{Engine, Node, NodeId};
use runtime::{Replay, World};
use rustc_hash::FxBuildHasher;

#[derive(Clone)]
pub struct Watch {
    read: Rc<dyn Fn(&Engine) -> u64>,
    /// The node that it is about, whose making counts as its first change.
    pub(super) node: Option<NodeId>,
    /// The actions that can change it, by parts of their classes' names.
    pub(super) actions: &'static [&'static str],
    /// Lists of its node's methods, a call of which counts as a change whatever it does.
    setters: Vec<&'static [&'static str]>,
}

/// What a watch sees at one moment.
#[derive(Clone, Copy)]
pub(crate) struct Reading {
    pub is_alive: bool,
    hash: u64,
    calls: u64,
}

impl Reading {
    pub fn is_changed_from(self, before: Reading) -> bool {
        (self.hash, self.calls) != (before.hash, before.calls) || self.is_alive && !before.is_alive
    }
}

impl Watch {
    /// Watches something that belongs to no node, such as whether the director is paused.
    pub fn new<T: Hash>(read: impl Fn(&Engine) -> T + 'static) -> Watch {
        let read = move |engine: &Engine| FxBuildHasher.hash_one(read(engine));
        Watch { read: Rc::new(read), node: None, actions: &[], setters: Vec::new() }
    }

    /// Watches what the engine knows about a node, which need not exist when it is read.
    pub fn about<T: Hash>(node: NodeId, read: impl Fn(&Engine, NodeId) -> T + 'static) -> Watch {
        Watch { node: Some(node), ..Watch::new(move |engine| read(engine, node)) }
    }

    /// Watches a node's own state.
    pub fn of<T: Hash>(node: NodeId, read: impl Fn(&Node) -> T + 'static) -> Watch {
        Watch::about(node, move |engine, id| engine.get(id).map(&read))
    }

    pub fn changed_by(self, actions: &'static [&'static str]) -> Watch {
        Watch { actions, ..self }
    }

    pub(super) fn set_by(mut self, methods: &'static [&'static str]) -> Watch {
        self.setters.push(methods);
        self
    }

    /// Has a copy of the run count the calls of its setters.
    pub(super) fn prepare(&self, replay: &mut Replay) {
        let Some(object) = self.node.map(NodeId::erased) else { return };
        let host = replay.world_mut().lua_mut().host_mut::<EngineHost>();
        host.call_counters.extend(self.setters.iter().map(|methods| CallCounter {
            object,
            methods,
            calls: 0,
        }));
    }

    pub(crate) fn read(&self, world: &World) -> Reading {
        let is_own = |counter: &&CallCounter| {
            self.node.map(NodeId::erased) == Some(counter.object)
                && self.setters.iter().any(|&methods| std::ptr::eq(methods, counter.methods))
        };
        let calls =
            world.host().call_counters.iter().filter(is_own).map(|counter| counter.calls).sum();
        world.host().engine.uncharged(|engine| Reading {
            is_alive: self.node.is_none_or(|node| engine.objects.is_alive(node)),
            hash: (self.read)(engine),
            calls,
        })
    }
}
