//! Each node's life as a lane of marks.

use engine::{Holder, LifeEvent, Lifecycle, NodeId};
use project::{Message, message};
use runtime::Moment;
use runtime::{JournalEvent, Lane, Mark};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::scope::{NodeName, Scope};
use crate::places::Place;

/// How many lanes show at once.
const PAGE: usize = 20;

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct LanesRequest {
    /// With no `first` given, the page shown is the one that has this node.
    pub selected: Option<u32>,
    pub first: Option<usize>,
    /// Only nodes with this in their class's name, in any case.
    pub filter: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LanesView {
    pub lanes: Vec<LaneView>,
    pub first: usize,
    pub page_size: usize,
    /// How many lanes pass the filter.
    pub total: usize,
    /// How many nodes have no lane.
    pub unrecorded: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LaneView {
    pub name: NodeName,
    pub is_freed: bool,
    pub marks: Vec<LaneMark>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct LaneMark {
    pub concern: MarkCategory,
    pub label: String,
    pub sentence: String,
    /// The reference count that it left, if it changed that.
    pub references: Option<u32>,
    pub frame: u32,
    pub moment: Moment,
    pub place: Option<Place>,
    /// How many marks have been left out just before it.
    pub skipped: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum MarkCategory {
    /// The engine's making and counting of the object.
    Memory,
    /// The script's own code.
    Script,
    /// Joining and leaving the tree.
    Tree,
    Freed,
}

impl Scope<'_> {
    pub fn lanes(self, request: &LanesRequest) -> LanesView {
        let filter = request.filter.trim().to_ascii_lowercase();
        let passes = |&(id, lane): &(NodeId, &Lane)| {
            // Every 3.x scene has a camera, which no program made.
            let is_wanted =
                lane.native_class != "cc.Camera" || request.selected == Some(id.serial());
            is_wanted
                && (filter.is_empty() || self.title(id).to_ascii_lowercase().contains(&filter))
        };
        let lanes: Vec<_> = self.monitor.journal.lanes().filter(passes).collect();
        let selected = || lanes.iter().position(|(id, _)| Some(id.serial()) == request.selected);
        let first = request.first.or_else(selected).unwrap_or(0).min(lanes.len().saturating_sub(1))
            / PAGE
            * PAGE;
        LanesView {
            lanes: lanes
                .iter()
                .skip(first)
                .take(PAGE)
                .map(|&(id, lane)| self.lane(id, lane))
                .collect(),
            first,
            page_size: PAGE,
            total: lanes.len(),
            unrecorded: self.monitor.journal.unrecorded(),
        }
    }

    fn lane(self, id: NodeId, lane: &Lane) -> LaneView {
        let marks = lane.marks.iter().enumerate().map(|(index, mark)| LaneMark {
            skipped: lane.gap().filter(|&(at, _)| at == index).map_or(0, |(_, count)| count),
            ..self.mark(lane, mark)
        });
        LaneView {
            name: self.name(id.erased()),
            is_freed: !self.engine.objects.is_alive(id),
            marks: marks.collect(),
        }
    }

    fn mark(self, lane: &Lane, mark: &Mark) -> LaneMark {
        let language = self.language;
        let (concern, label, sentence) = match &mark.event {
            JournalEvent::Engine(event) => self.event(*event),
            JournalEvent::Constructed => {
                let native = self.host.display_name(lane.native_class);
                let sentence = message!(
                    "Lua calls ctor. The {native} is already built, and the engine already manages it.",
                    "Lua 调用 ctor。此时 {native} 已经构造完毕，并已由引擎管理。"
                ).text(language);
                (MarkCategory::Script, "ctor".to_owned(), sentence)
            }
            JournalEvent::Named(name) => (
                MarkCategory::Script,
                name.to_string(),
                message!("{name} is called.", "调用 {name}。").text(language),
            ),
        };
        let references = match mark.event {
            JournalEvent::Engine(LifeEvent::Created(_)) => Some(1),
            JournalEvent::Engine(LifeEvent::Retained(_, count) | LifeEvent::Released(_, count)) => {
                Some(count)
            }
            _ => None,
        };
        LaneMark {
            concern,
            label,
            sentence,
            references,
            frame: mark.frame,
            moment: Moment { fuel: mark.fuel, hops: 0 },
            place: mark.location.as_ref().and_then(Place::of),
            skipped: 0,
        }
    }

    fn event(self, event: LifeEvent) -> (MarkCategory, String, String) {
        let language = self.language;
        let (concern, label) = match event {
            LifeEvent::Created(_) => (MarkCategory::Memory, "create".to_owned()),
            LifeEvent::Autoreleased => (MarkCategory::Memory, "autorelease".to_owned()),
            LifeEvent::Retained(holder, _) => {
                (MarkCategory::Memory, format!("retain · {}", self.short(holder)))
            }
            LifeEvent::Released(holder, _) => {
                (MarkCategory::Memory, format!("release · {}", self.short(holder)))
            }
            LifeEvent::Added(_) => (MarkCategory::Tree, message!("added", "加入").text(language)),
            LifeEvent::Removed(_) => {
                (MarkCategory::Tree, message!("removed", "移除").text(language))
            }
            LifeEvent::Heard(event) => (MarkCategory::Tree, event.name().to_owned()),
            LifeEvent::Freed => (MarkCategory::Freed, message!("freed", "销毁").text(language)),
        };
        (concern, label, self.sentence(event).text(language))
    }

    fn short(self, holder: Holder) -> String {
        let language = self.language;
        match holder {
            Holder::Script => message!("script", "脚本").text(language),
            Holder::Pool => message!("pool", "释放池").text(language),
            Holder::Director => message!("director", "导演").text(language),
            Holder::ActionManager => message!("actions", "动作").text(language),
            Holder::Engine => message!("engine", "引擎").text(language),
            Holder::Object(id) => self.title(id),
        }
    }

    fn sentence(self, event: LifeEvent) -> Message {
        match event {
            LifeEvent::Created(class) => {
                let class = self.host.display_name(class);
                message!(
                    "The engine builds a {class}, with a reference count of 1.",
                    "引擎构造一个 {class}，引用计数为 1。"
                )
            }
            LifeEvent::Autoreleased => message!(
                "The autorelease pool will release it once, at the end of the frame.",
                "自动释放池会在本帧结束时对它 release 一次。"
            ),
            LifeEvent::Retained(holder, count) => {
                let holder = self.holder(holder);
                message!(
                    "It is retained by {holder}. The count is now {count}.",
                    "{holder} 持有了它，引用计数变为 {count}。"
                )
            }
            LifeEvent::Released(holder, count) => {
                let holder = self.holder(holder);
                message!(
                    "It is released by {holder}. The count is now {count}.",
                    "{holder} 释放了它，引用计数变为 {count}。"
                )
            }
            LifeEvent::Added(parent) => {
                let parent = self.title(parent);
                message!("It becomes a child of {parent}.", "它成为 {parent} 的子节点。")
            }
            LifeEvent::Removed(parent) => {
                let parent = self.title(parent);
                message!("It is no longer a child of {parent}.", "它不再是 {parent} 的子节点。")
            }
            LifeEvent::Heard(event) => self.heard(event),
            LifeEvent::Freed => message!(
                "Nothing holds it, so it is freed, and loses its peer. Lua variables do not count.",
                "没有任何持有者，对象被销毁，peer 也随之消失。Lua 变量不算持有。"
            ),
        }
    }

    fn heard(self, event: Lifecycle) -> Message {
        match event {
            Lifecycle::Enter | Lifecycle::EnterTransitionFinish => message!(
                "It is now part of the running scene, so its actions and updates go.",
                "它进入了正在运行的场景，动作和更新开始执行。"
            ),
            Lifecycle::Exit | Lifecycle::ExitTransitionStart => message!(
                "It leaves the running scene, so its actions and updates pause.",
                "它离开了正在运行的场景，动作和更新暂停。"
            ),
            Lifecycle::Cleanup => message!(
                "Its actions and updates are stopped for good. That does not free it.",
                "它的动作和更新被彻底停止，但这并不会销毁它。"
            ),
        }
    }
}
