//! The story of each node, from `create` to its last release.
//!
//! It is part of the world, so any moment has the story so far and going back needs no undoing.
//! That makes it a cost of every run and every checkpoint, so it is kept small: a lane keeps its
//! first and latest marks, lanes of freed nodes give way to new ones, and clones share lanes.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use bindings::{EngineHost, object_of};
use engine::{EngineEvent, LifeEvent, NodeId};
use lua::{Location, Machine, Owner, Value};

use super::monitor::Monitor;

/// The most nodes whose story is kept. When all of them are alive, newer nodes go without.
pub const MAX_LANES: usize = 1_000;

/// How many of a lane's first marks are kept for good, and how many marks in all.
const FIRST_MARKS: usize = 16;
const MAX_MARKS: usize = 40;

/// How many calls are searched for one in the project's own files.
const MAX_CALLS_SEARCHED: usize = 32;

/// How many of the calls that led to a node's making are kept.
const MAX_CALLERS: usize = 4;

const MAX_TEXT_BYTES: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub enum JournalEvent {
    Engine(LifeEvent),
    /// Lua looked for the node's `ctor`, in order to call it.
    Constructed,
    /// A step that the framework has named.
    Named(Rc<str>),
}

#[derive(Clone)]
pub struct Mark {
    pub event: JournalEvent,
    pub fuel: u64,
    /// The main file is frame 0.
    pub frame: u32,
    /// The innermost call in the project's own files, if there was one.
    pub location: Option<Location>,
}

/// One node's story.
#[derive(Clone)]
pub struct Lane {
    pub native_class: &'static str,
    /// Its Lua class as of its `ctor`, which is still known when the peer has gone.
    pub class: Option<Rc<str>>,
    /// The calls in the project's files around the one that made it, innermost first.
    pub callers: Vec<Location>,
    pub marks: Vec<Mark>,
    skipped: usize,
}

impl Lane {
    /// Where marks have been left out, as an index into `marks`, and how many.
    pub fn gap(&self) -> Option<(usize, usize)> {
        (self.skipped > 0).then_some((FIRST_MARKS, self.skipped))
    }

    fn add(&mut self, mark: Mark) {
        if self.marks.len() == MAX_MARKS {
            self.marks.remove(FIRST_MARKS);
            self.skipped += 1;
        }
        self.marks.push(mark);
    }
}

#[derive(Clone, Default)]
pub struct Journal {
    lanes: BTreeMap<NodeId, Rc<Lane>>,
    /// The freed nodes that still have lanes, in the order of their deaths.
    freed: VecDeque<NodeId>,
    created: usize,
    pub(super) frame: u32,
}

impl Journal {
    /// In order of creation.
    pub fn lanes(&self) -> impl DoubleEndedIterator<Item = (NodeId, &Lane)> {
        self.lanes.iter().map(|(&id, lane)| (id, &**lane))
    }

    pub fn lane(&self, node: NodeId) -> Option<&Lane> {
        self.lanes.get(&node).map(|lane| &**lane)
    }

    /// The frame under way or last finished. The main file is frame 0.
    pub fn frame(&self) -> u32 {
        self.frame
    }

    /// How many nodes have no lane, or no longer have one.
    pub fn unrecorded(&self) -> usize {
        self.created - self.lanes.len()
    }

    fn open(&mut self, node: NodeId, native_class: &'static str) {
        self.created += 1;
        if self.lanes.len() == MAX_LANES {
            let Some(oldest) = self.freed.pop_front() else {
                return;
            };
            self.lanes.remove(&oldest);
        }
        let marks = Vec::with_capacity(8);
        let lane = Lane { native_class, class: None, callers: Vec::new(), marks, skipped: 0 };
        self.lanes.insert(node, Rc::new(lane));
    }

    fn add(&mut self, node: NodeId, mark: Mark) -> Option<&mut Lane> {
        if let JournalEvent::Engine(LifeEvent::Created(class)) = mark.event {
            self.open(node, class);
        }
        let lane = Rc::make_mut(self.lanes.get_mut(&node)?);
        if mark.event == JournalEvent::Engine(LifeEvent::Freed) {
            self.freed.push_back(node);
        }
        lane.add(mark);
        Some(lane)
    }
}

fn project_calls(lua: &Machine) -> impl Iterator<Item = Location> {
    lua.locations().take(MAX_CALLS_SEARCHED).filter(|at| at.chunk.owner == Owner::Project)
}

/// A mark for this moment.
fn stamp(lua: &Machine, event: JournalEvent) -> Mark {
    Mark {
        event,
        fuel: lua.fuel_used(),
        frame: Monitor::of(lua).journal.frame,
        location: project_calls(lua).next(),
    }
}

/// Writes down what the engine has just done.
pub(super) fn record(lua: &mut Machine, events: &[EngineEvent]) {
    let now = stamp(lua, JournalEvent::Constructed);
    let has_birth =
        events.iter().any(|it| matches!(it, EngineEvent::Node(_, LifeEvent::Created(_))));
    let callers: Vec<_> =
        project_calls(lua).skip(1).take(if has_birth { MAX_CALLERS } else { 0 }).collect();
    let journal = &mut Monitor::of_mut(lua).journal;
    for event in events {
        if let &EngineEvent::Node(node, event) = event {
            let lane =
                journal.add(node, Mark { event: JournalEvent::Engine(event), ..now.clone() });
            if let (Some(lane), LifeEvent::Created(_)) = (lane, event) {
                lane.callers.clone_from(&callers);
            }
        }
    }
}

/// Puts a named mark on a node's lane. Any other value is ignored.
pub(super) fn mark(lua: &mut Machine, node: Value, text: &[u8]) {
    add_for(lua, node, JournalEvent::Named(clipped(text)));
}

/// Has every read of a node's `ctor` marked, whichever class library makes it.
pub(super) fn watch_constructors(lua: &mut Machine) {
    lua.watch_key("ctor", |lua, node| {
        let class = lua_class(lua, node);
        if let Some(lane) = add_for(lua, node, JournalEvent::Constructed) {
            lane.class = class;
        }
    });
}

fn add_for(lua: &mut Machine, node: Value, event: JournalEvent) -> Option<&mut Lane> {
    let (id, mark) = (object_of(lua, node)?, stamp(lua, event));
    lua.host::<EngineHost>().engine.objects.is_alive(id).then_some(())?;
    Monitor::of_mut(lua).journal.add(id.cast(), mark)
}

fn lua_class(lua: &Machine, node: Value) -> Option<Rc<str>> {
    let peer = lua.heap[node.as_userdata()?].peer?;
    Monitor::of(lua).watcher?.class_name(lua, peer).map(Rc::from)
}

fn clipped(text: &[u8]) -> Rc<str> {
    String::from_utf8_lossy(&text[..text.len().min(MAX_TEXT_BYTES)]).into()
}
