//! Adding, removing, ordering and finding children. Nothing here recurses: trees can be deep.

use super::children::ParentLink;
use super::{Lifecycle, Node, NodeId};
use crate::{Cue, Engine, EngineError, EngineEvent, Holder, LifeEvent, Operation};

impl Engine {
    /// Makes `child` the last child of `parent`. Under a running parent, the child enters.
    pub fn add_child(
        &mut self,
        parent: NodeId,
        child: NodeId,
        z: i32,
    ) -> Result<Operation, EngineError> {
        self.attach(parent, child, z)?;
        if !self.is_running(parent) {
            return Ok(Operation::done());
        }
        Ok(self.notify(child, Lifecycle::Enter).then((parent, child), |engine, (parent, child)| {
            let finished = !engine.quirks.new_child_waits_for_transition
                || engine.get(parent).is_some_and(|parent| parent.transition_finished);
            if finished {
                engine.notify(child, Lifecycle::EnterTransitionFinish)
            } else {
                Operation::done()
            }
        }))
    }

    /// Adds a child and tells nobody, which is right for a parent that is still being built.
    pub fn attach(&mut self, parent: NodeId, child: NodeId, z: i32) -> Result<(), EngineError> {
        let alive = self.objects.is_alive(parent) && self.objects.is_alive(child);
        EngineError::assert(alive, "Argument must be non-nil")?;
        EngineError::assert(
            self.parent(child).is_none(),
            "child already added. It can't be added again",
        )?;
        if let Some(hooks) = self.hooks(parent) {
            (hooks.admit_child)(self, parent, child)?;
        }
        if self.is_within(parent, child) {
            return Err(EngineError::Cycle);
        }
        let arrival = self.next_arrival();
        self.bounds.forget_rows(parent);
        if let Some(node) = self.get_mut(parent) {
            node.children.by_place.insert(arrival, child);
            node.children.unsorted = true;
        }
        if let Some(node) = self.get_mut(child) {
            node.z = z;
            node.parent_link = Some(ParentLink { parent, place: arrival, arrival });
            if let Some(uncommon) = node.uncommon_if_set() {
                uncommon.claimed_parent = None;
            }
        }
        self.retain_for(Holder::Object(parent.erased()), child.erased());
        self.emit(EngineEvent::Node(child, LifeEvent::Added(parent)));
        _ = self.tell_physics(Cue::Attached(child));
        if self.quirks.colors_cascade_at_once {
            self.cascade_to_new_child(parent, child);
        }
        Ok(())
    }

    /// Whether `node` is `root` or lies below it.
    fn is_within(&self, node: NodeId, root: NodeId) -> bool {
        // A path down from `root` is no longer than its subtree is large. Stopping with whichever
        // runs out first keeps a deep tree cheap to build, from the top or from the bottom.
        self.lineage(node).zip(self.subtree(root)).any(|(ancestor, _)| ancestor == root)
    }

    /// Lets the node exit if its parent is running, cleans it up if asked, and detaches it.
    pub fn remove_from_parent(&mut self, child: NodeId, cleanup: bool) -> Operation {
        let Some(parent) = self.parent(child) else {
            return Operation::done();
        };
        self.notify_removal(parent, child, cleanup).then((parent, child), Self::detach)
    }

    /// Removes every child. They are all kept alive until the last has heard of it.
    pub fn remove_all_children(&mut self, parent: NodeId, cleanup: bool) -> Operation {
        let children: Vec<_> = self.children(parent).map(|child| (parent, child)).collect();
        let leaving = children.iter().map(|&pair| (pair, cleanup)).collect();
        Operation::each(leaving, |engine, ((parent, child), cleanup)| {
            engine.notify_removal(parent, child, cleanup)
        })
        .and(Operation::each(children, Self::detach))
    }

    fn notify_removal(&mut self, parent: NodeId, child: NodeId, cleanup: bool) -> Operation {
        let mut events = Operation::done();
        if self.parent(child) != Some(parent) {
            return events;
        }
        if self.is_running(parent) {
            events = self
                .notify(child, Lifecycle::ExitTransitionStart)
                .and(self.notify(child, Lifecycle::Exit));
        }
        if self.physics_hook.is_some() {
            events = events.then(Cue::Detaching(child), Self::tell_physics);
        }
        if cleanup { events.and(self.notify(child, Lifecycle::Cleanup)) } else { events }
    }

    /// Lets go of a child, unless a callback has already moved it elsewhere.
    fn detach(&mut self, (parent, child): (NodeId, NodeId)) -> Operation {
        let parent_link = self
            .get_mut(child)
            .and_then(|node| node.parent_link.take_if(|parent_link| parent_link.parent == parent));
        if let Some(parent_link) = parent_link {
            self.unlink(child, parent_link);
            if self.quirks.removal_disables_touch {
                self.disable_touch(child);
            }
            self.emit(EngineEvent::Node(child, LifeEvent::Removed(parent)));
            self.release_for(Holder::Object(parent.erased()), child.erased());
        }
        Operation::done()
    }

    /// Takes a child off its parent's list.
    fn unlink(&mut self, child: NodeId, link: ParentLink) {
        if let Some(parent) = self.get_mut(link.parent) {
            parent.children.by_place.remove(&link.place);
            (parent.class.hooks.forget_child)(self, link.parent, child);
        }
    }

    /// Removes every trace of a node that has just been freed.
    pub(crate) fn forget_node(&mut self, id: NodeId, node: &Node) {
        for child in node.children() {
            if let Some(child) = self.get_mut(child) {
                child.parent_link = None;
            }
        }
        // Only a script's `release` too many frees a node that still has a parent.
        if let Some(parent_link) = node.parent_link {
            self.unlink(id, parent_link);
        }
        node.class().refund(&mut self.budget);
        self.stop_node(id);
        self.forget_update(node.update);
        self.remove_listeners(self.listeners_of(id));
        if let Some(input) = &node.layer_input {
            self.remove_listeners(input.listeners());
        }
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.get(id)?.parent()
    }

    /// The node's children, in the order of its list.
    pub fn children(&self, id: NodeId) -> impl DoubleEndedIterator<Item = NodeId> + '_ {
        self.get(id).into_iter().flat_map(Node::children).inspect(|_| self.charge(1))
    }

    /// The first child that passes a test.
    pub fn find_child(&self, id: NodeId, test: impl Fn(&Node) -> bool) -> Option<NodeId> {
        self.children(id).find(|&child| self.get(child).is_some_and(&test))
    }

    /// The node, its parent, and so on up to the root.
    pub fn lineage(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        std::iter::successors(Some(id), |&id| self.parent(id)).inspect(|_| self.charge(1))
    }

    /// The node and all below it, each parent before its children.
    pub fn subtree(&self, root: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        let mut open = Vec::new();
        std::iter::successors(Some(root), move |&id| {
            open.push(self.children(id));
            loop {
                match open.last_mut()?.next() {
                    Some(next) => return Some(next),
                    None => drop(open.pop()),
                }
            }
        })
    }

    pub fn is_running(&self, id: NodeId) -> bool {
        self.get(id).is_some_and(Node::is_running)
    }
}
