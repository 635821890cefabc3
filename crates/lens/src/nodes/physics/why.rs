//! Why two bodies did not collide, and why their contact was not reported.
//!
//! The engine's own [`Verdict`] supplies the rule, so the answer cannot disagree with what happens.

use engine::physics::{Blocker, BodyId, ContactListener, Filter, Phase, ShapeId, Verdict};
use lua::Value;
use project::{Message, message};
use serde::Serialize;
use tsify::Tsify;

use super::mask;
use crate::nodes::{Attachment, Scope};
use crate::places::Place;

/// How many of each body's shapes are tried against the other's.
const MAX_SHAPES_TRIED: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ContactAnswer {
    /// Whether they push each other, and if not, why.
    pub collision: Attachment,
    /// Whether a handler hears of it, and if not, why.
    pub report: Attachment,
}

type Sentence = (Message, Option<Place>);

/// The two shapes that come nearest to colliding and being reported.
struct Case {
    bodies: [BodyId; 2],
    titles: [String; 2],
    shapes: [ShapeId; 2],
    filters: [Filter; 2],
    verdict: Verdict,
}

impl Scope<'_> {
    /// For the body of a node, and the body with the serial number `other`.
    pub fn why_no_contact(self, node: u32, other: u32) -> Option<ContactAnswer> {
        let other = self.all_bodies().find(|body| body.serial() == other)?;
        let bodies = [self.body_of(self.find(node)?)?, other];
        let [collision, report] = match self.absence(bodies) {
            Some(absence) => {
                let unheard = message!("So there is nothing to report.", "因此也没有接触可报告。");
                [(absence, None), (unheard, None)]
            }
            None => {
                let case = self.case(bodies)?;
                [self.why_no_collision(&case), self.why_no_report(&case)]
            }
        }
        .map(|(text, place)| Attachment { text: text.text(self.language), place });
        Some(ContactAnswer { collision, report })
    }

    /// What keeps the two from being in one world at all.
    fn absence(self, bodies: [BodyId; 2]) -> Option<Message> {
        let [a, b] = bodies.map(|body| self.engine.get(body)?.world());
        let apart = message!("They are in different physics worlds.", "它们不在同一个物理世界中。");
        bodies.into_iter().find_map(|body| self.body_absence(body)).or((a != b).then_some(apart))
    }

    fn body_absence(self, id: BodyId) -> Option<Message> {
        let (engine, body, title) = (self.engine, self.engine.get(id)?, self.body_title(id));
        let root = body.node().and_then(|node| engine.get(engine.lineage(node).last()?));
        let is_in_world = body.world().is_some_and(|world| engine.objects.is_alive(world));
        Some(
            if !is_in_world && root.is_some_and(|it| it.is_running() && it.physics_world.is_none())
            {
                message!(
                    "The scene of {title} has no physics world. Make it with cc.Scene:createWithPhysics().",
                    "{title} 所在的场景没有物理世界。请用 cc.Scene:createWithPhysics() 创建场景。"
                )
            } else if !is_in_world {
                message!(
                    "{title} is in no physics world: its node is not in a running scene, or its body was removed.",
                    "{title} 不在任何物理世界中：它的节点不在运行中的场景里，或者刚体已被移除。"
                )
            } else if !body.is_enabled() {
                message!("The body of {title} is not enabled.", "{title} 的刚体未启用。")
            } else if body.shapes().is_empty() {
                message!("The body of {title} has no shapes.", "{title} 的刚体没有形状。")
            } else {
                return None;
            },
        )
    }

    fn case(self, bodies: [BodyId; 2]) -> Option<Case> {
        let engine = self.engine;
        let [ours, theirs] = [engine.get(bodies[0])?, engine.get(bodies[1])?]
            .map(|body| body.shapes().iter().copied().take(MAX_SHAPES_TRIED));
        let pairs = ours.flat_map(|a| theirs.clone().map(move |b| [a, b]));
        let verdicts = pairs.filter_map(|shapes| Some((shapes, Verdict::of(engine, shapes)?)));
        let (shapes, verdict) = verdicts.min_by_key(|(_, verdict)| {
            [verdict.collision, verdict.push, verdict.report].map(|blocker| blocker.is_some())
        })?;
        let filters = [engine.get(shapes[0])?.filter, engine.get(shapes[1])?.filter];
        Some(Case {
            bodies,
            titles: bodies.map(|it| self.body_title(it)),
            shapes,
            filters,
            verdict,
        })
    }

    fn why_no_collision(self, case: &Case) -> Sentence {
        let log = &self.monitor.contacts;
        if let Some(blocker) = case.verdict.collision.or(case.verdict.push) {
            let reason = case.explain(blocker);
            return (
                message!([reason] "They do not collide: {reason}", "它们不会碰撞：{reason}"),
                None,
            );
        }
        if let Some(veto) = log.last_veto(case.bodies) {
            let frame = veto.frame;
            let text = if veto.phase == Phase::Begin {
                message!(
                    "They met in frame {frame}, but this begin handler did not return true, so they passed through each other.",
                    "它们在第 {frame} 帧相遇，但这个 begin 回调没有返回 true，所以互相穿过了。"
                )
            } else {
                message!(
                    "They met, but in frame {frame} this preSolve handler did not return true, or ignored the contact.",
                    "它们相遇了，但在第 {frame} 帧，这个 preSolve 回调没有返回 true，或忽略了这次接触。"
                )
            };
            let function = veto.function.as_ref();
            return (text, function.and_then(|(chunk, line)| Place::of_line(chunk, *line)));
        }
        let text = match log.last_meeting(case.bodies) {
            Some(frame) => {
                message!(
                    "They do collide, last in frame {frame}.",
                    "它们会碰撞，最近一次在第 {frame} 帧。"
                )
            }
            None => message!(
                "They can collide, but no recent step found their shapes overlapping. A fast body can jump a thin one between two steps.",
                "它们可以碰撞，但最近没有哪一步发现它们的形状重叠。高速的刚体可能在两步之间越过很薄的刚体。"
            ),
        };
        (text, None)
    }

    fn why_no_report(self, case: &Case) -> Sentence {
        let listener = match case.verdict.report {
            Some(blocker) => Err(case.explain(blocker)),
            None if self.engine.quirks.physics.filters_by_layers => self.type_handler(case),
            None => self.contact_handler(case),
        };
        match listener {
            Ok(function) => (
                message!(
                    "Their contacts are reported to this handler.",
                    "它们的接触会报告给这个回调。"
                ),
                self.place_of(function),
            ),
            Err(reason) => (
                message!([reason] "They are not reported: {reason}", "它们的接触不会被报告：{reason}"),
                None,
            ),
        }
    }

    fn type_handler(self, case: &Case) -> Result<Value, Message> {
        let types @ [a, b] = case.filters.map(|filter| filter.collision_type);
        let world = self.engine.get(case.bodies[0]).and_then(|body| self.engine.get(body.world()?));
        let listener = world.and_then(|world| world.handlers.iter().find(|it| it.is_for(types)));
        listener.map(|listener| Value::from_bits(listener.handler.0)).ok_or_else(|| {
            message!(
                "the world has no listener for the collision types {a} and {b}.",
                "物理世界没有针对碰撞类型 {a} 和 {b} 的监听器。"
            )
        })
    }

    fn contact_handler(self, case: &Case) -> Result<Value, Message> {
        const PHASES: [Phase; 4] =
            [Phase::Begin, Phase::PreSolve, Phase::PostSolve, Phase::Separate];
        let engine = self.engine;
        let handlers =
            engine.listeners_for(&ContactListener::topic()).into_iter().filter_map(|id| {
                let handler = |phase| ContactListener::handler(engine, id, phase, case.shapes);
                Some((engine.can_hear(id), PHASES.into_iter().find_map(handler)?))
            });
        match handlers.min_by_key(|&(can_hear, _)| !can_hear) {
            Some((true, handler)) => Ok(Value::from_bits(handler.0)),
            Some((false, _)) => Err(message!(
                "their listener is not enabled, or its node is paused or not running.",
                "对应的监听器未启用，或者它的节点已暂停、未在运行。"
            )),
            None => Err(message!(
                "no cc.EventListenerPhysicsContact with a handler for them has been added to the dispatcher.",
                "事件分发器中没有带相应回调的 cc.EventListenerPhysicsContact。"
            )),
        }
    }
}

impl Case {
    fn explain(&self, blocker: Blocker) -> Message {
        let lacks = |side: usize, name: Message, bits: i32, setter: &str| {
            let (own, other) = (&self.titles[side], &self.titles[1 - side]);
            let (bits, category) = (mask(bits), mask(self.filters[1 - side].category));
            message!(
                [name] "the {name} of {own} is {bits}, which shares no bit with {category}, the category of {other}. See {setter}.",
                "{own} 的{name}是 {bits}，与 {other} 的类别 {category} 没有共同的位。参见 {setter}。"
            )
        };
        match blocker {
            Blocker::CollisionMask(side) => {
                let name = message!("collision mask", "碰撞掩码");
                lacks(side, name, self.filters[side].collision, "setCollisionBitmask")
            }
            Blocker::ContactTestMask(side) => {
                let name = message!("contact test mask", "接触掩码");
                lacks(side, name, self.filters[side].contact_test, "setContactTestBitmask")
            }
            Blocker::Group(group) => {
                message!("both are in group {group}.", "它们同属第 {group} 组。")
            }
            Blocker::NoSharedLayer => {
                let [a, b] = self.filters.map(|filter| mask(filter.category));
                message!(
                    "their layers, {a} and {b}, share no bit.",
                    "它们的层 {a} 和 {b} 没有共同的位。"
                )
            }
            Blocker::Immovable => message!(
                "both are static, or have infinite mass.",
                "两者都是静态的，或者质量都是无穷大。"
            ),
            Blocker::Joint => message!(
                "a joint between them has its collisions turned off.",
                "连接它们的关节关闭了碰撞。"
            ),
            Blocker::Sensor(side) => {
                let title = &self.titles[side];
                message!("the shape of {title} is a sensor.", "{title} 的形状是传感器。")
            }
        }
    }
}
