use serde::Serialize;
use tsify::Tsify;

use crate::bindings::{self, Runtime};
use crate::engine::{Engine, Holder, Id, NodeId, ObjectId};
use crate::lens::names::Names;
use crate::lua::Machine;
use crate::playback::World;
use crate::project::language::{Language, say};

/// A world's nodes, and the language to describe them in.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub(super) lua: &'a Machine,
    pub(super) runtime: &'a Runtime,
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
        let runtime = world.runtime();
        Self { lua: world.lua(), runtime, engine: &runtime.engine, language }
    }

    pub(super) fn find(self, serial: u32) -> Option<NodeId> {
        self.engine.objects.nodes().find(|node| node.serial() == serial)
    }

    /// A freed node goes by what its lane remembers.
    pub(super) fn name(self, id: ObjectId) -> NodeName {
        let lane = self.runtime.journal.lane(id.cast());
        let native = self.engine.objects.class(id).or(lane.map(|lane| lane.native_class));
        let native = self.runtime.display_name(native.unwrap_or("cc.Node"));
        let class =
            bindings::peer_of(self.lua, id).and_then(|peer| Names(self.lua).class_above(peer));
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
            Holder::Script => say!(language, "the script", "脚本"),
            Holder::Pool => say!(language, "the autorelease pool", "自动释放池"),
            Holder::Director => say!(language, "the director", "导演"),
            Holder::ActionManager => say!(language, "the action manager", "动作管理器"),
            Holder::Engine => say!(language, "the engine", "引擎"),
            Holder::Object(id) => self.title(id),
        }
    }
}

/// A coordinate or a time, to two decimals at most.
pub(super) fn figure(number: f32) -> String {
    let mut text = Vec::new();
    crate::lua::number::write((f64::from(number) * 100.0).round() / 100.0 + 0.0, &mut text);
    String::from_utf8_lossy(&text).into_owned()
}
