use bindings::EngineHost;
use engine::{Engine, Holder, Id, LifeEvent, NodeId, ObjectId, Point, Size};
use lua::{Location, Machine};
use project::{Language, message};
use runtime::{JournalEvent, Monitor, World};
use serde::Serialize;
use tsify::Tsify;

use crate::model::Names;
use crate::source::assigned_name;

/// A world's nodes, and the language to describe them in.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub(super) lua: &'a Machine,
    pub(super) host: &'a EngineHost,
    pub(super) monitor: &'a Monitor,
    pub(super) engine: &'a Engine,
    pub(super) language: Language,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct NodeName {
    pub serial: u32,
    /// Its Lua class, or else its native one.
    pub class: String,
    /// The native class, if it has a Lua one too.
    pub native_class: Option<String>,
}

impl<'a> Scope<'a> {
    pub fn new(world: &'a World, language: Language) -> Self {
        let (host, monitor) = (world.host(), world.monitor());
        Self { lua: world.lua(), host, monitor, engine: &host.engine, language }
    }

    /// Whether it is worth asking about a node's physics, whose code may have to be fetched.
    pub fn may_have_physics(self, serial: u32) -> bool {
        self.find(serial).is_some_and(|node| self.engine.may_have_physics(node))
    }

    pub(super) fn find(self, serial: u32) -> Option<NodeId> {
        node_numbered(self.engine, serial)
    }

    /// The same, for a node that may have been freed.
    pub(super) fn find_ever(self, serial: u32) -> Option<NodeId> {
        let mut recorded = self.monitor.journal.lanes().map(|(id, _)| id);
        self.find(serial).or_else(|| recorded.find(|node| node.serial() == serial))
    }

    /// The call in the project's files that made a node, if the journal has it.
    pub(super) fn making(self, id: NodeId) -> Option<&'a Location> {
        self.monitor.journal.lane(id)?.marks.first()?.location.as_ref()
    }

    /// The variable or field that a node was put in when it was made.
    pub(super) fn variable(self, id: NodeId) -> Option<String> {
        let making = self.making(id)?;
        // An instance goes by the call of `new`, and not by a variable of its class's creator.
        let mut marks = self.monitor.journal.lane(id)?.marks.iter();
        let construction = marks.rfind(|mark| mark.event == JournalEvent::Constructed);
        let new = construction.and_then(|mark| mark.location.as_ref());
        if let Some(name) = new.filter(|at| at.span != making.span).and_then(assigned_name) {
            return Some(name);
        }
        // One call may make several nodes. It returns the one that it has put into no other.
        let is_inner = self.monitor.journal.lane(id)?.marks.iter().any(|mark| {
            let JournalEvent::Engine(LifeEvent::Retained(holder, _)) = mark.event else {
                return false;
            };
            matches!(holder, Holder::Object(_) | Holder::Engine)
                && mark.location.as_ref().is_some_and(|at| at.span == making.span)
        });
        assigned_name(making).filter(|_| !is_inner)
    }

    /// A freed node goes by what its lane remembers.
    pub(super) fn name(self, id: ObjectId) -> NodeName {
        let lane = self.monitor.journal.lane(id.cast());
        let native = self.engine.objects.class(id).or(lane.map(|lane| lane.native_class));
        let native = self.host.display_name(native.unwrap_or("cc.Node"));
        let class =
            bindings::peer_of(self.lua, id).and_then(|peer| Names(self.lua).class_of_peer(peer));
        let class = class.or_else(|| Some(lane?.class.as_deref()?.to_owned()));
        NodeName {
            serial: id.serial(),
            native_class: class.is_some().then(|| native.clone()),
            class: class.unwrap_or(native),
        }
    }

    /// As in `MainScene #3`.
    pub(super) fn title<T: ?Sized>(self, id: Id<T>) -> String {
        format!("{} #{}", self.name(id.erased()).class, id.serial())
    }

    pub(super) fn holder(self, holder: Holder) -> String {
        let language = self.language;
        match holder {
            Holder::Script => message!("the script", "脚本").text(language),
            Holder::Pool => message!("the autorelease pool", "自动释放池").text(language),
            Holder::Director => message!("the director", "导演").text(language),
            Holder::ActionManager => message!("the action manager", "动作管理器").text(language),
            Holder::Engine => message!("the engine", "引擎").text(language),
            Holder::Object(id) => self.title(id),
        }
    }
}

/// The live node that has this serial number.
pub(crate) fn node_numbered(engine: &Engine, serial: u32) -> Option<NodeId> {
    engine.objects.nodes().find(|node| node.serial() == serial)
}

pub(super) fn pair(point: Point) -> String {
    format!("{}, {}", figure(point.x), figure(point.y))
}

pub(super) fn dimensions(size: Size) -> String {
    format!("{} × {}", figure(size.width), figure(size.height))
}

/// A coordinate or a time, to two decimals at most.
pub(super) fn figure(number: f32) -> String {
    let mut text = Vec::new();
    lua::number::write((f64::from(number) * 100.0).round() / 100.0 + 0.0, &mut text);
    String::from_utf8_lossy(&text).into_owned()
}
