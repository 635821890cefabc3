//! Why can't I move it?

use engine::systems::quick::NodeEvent;
use engine::{Engine, NodeId, Point};
use project::message;

use super::Case;
use super::diagnosis::author;
use super::listeners::routes;
use super::presence::placing;
use super::reason::{Lead, Reason};
use super::trial::Trial;
use crate::actions::MAX_PARTS;
use crate::changes::{Property, Watch};
use crate::nodes::quick_handler;
use crate::nodes::scope::pair;
use crate::places::Place;

/// How many frames a trial waits for the node to move: half a second.
const FRAMES_WATCHED: usize = 30;

/// How far a trial pushes a node, to see whether it stays there.
const PUSH: Point = Point::new(16.0, 16.0);

impl Case<'_> {
    pub(super) fn why_still(self) -> Vec<Reason> {
        if let Some(absence) = self.absence() {
            return vec![absence];
        }
        let stopped =
            [self.stopped_clock(), self.paused_node(), self.lost_action(), self.unscheduled()];
        let mut reasons: Vec<_> = stopped.into_iter().flatten().collect();
        if !reasons.is_empty() {
            return reasons;
        }
        if let Some(outcome) = self.motion().or_else(|| self.held_in_place()) {
            return vec![outcome];
        }
        reasons.push(self.idleness());
        // A node that listens for touches may be meant to be dragged.
        if !routes(self.engine, self.node).is_empty() {
            reasons.extend(self.why_untouched().into_iter().filter(|it| it.is_obstacle));
        }
        reasons
    }

    fn stopped_clock(self) -> Option<Reason> {
        let (text, watch, deed) = if self.engine.director.paused {
            (
                message!(
                    "The director is paused, so no action, update or timer runs.",
                    "导演被暂停了，所以动作、更新和定时器都不会运行。"
                ),
                Watch::new(|engine| engine.director.paused),
                message!("paused it", "暂停了它"),
            )
        } else if self.engine.scheduler.time_scale == 0.0 {
            (
                message!(
                    "The scheduler’s time scale is 0, so no time passes.",
                    "调度器的时间缩放是 0，所以时间不会流逝。"
                ),
                Watch::new(|engine| engine.scheduler.time_scale.to_bits()),
                message!("set it", "设置了它"),
            )
        } else {
            return None;
        };
        Some(Reason::obstacle(None, text).with(Lead::change(watch, deed)))
    }

    fn paused_node(self) -> Option<Reason> {
        let (id, name) = (self.node, self.name(self.node));
        let (text, watch) = if are_actions_paused(self.engine, id) {
            let text = message!(
                "`{name}` is paused, so its actions stand still.",
                "`{name}` 被暂停了，所以它的动作停着不动。"
            );
            (text, Watch::about(id, are_actions_paused))
        } else if self.engine.is_update_paused(id) {
            let text = message!(
                "`{name}` is paused, so it gets no updates.",
                "`{name}` 被暂停了，所以收不到每帧更新。"
            );
            (text, Watch::about(id, Engine::is_update_paused))
        } else {
            return None;
        };
        let deed = message!("paused it", "暂停了它");
        Some(Reason::obstacle(id, text).with(Lead::change(watch, deed)))
    }

    /// An action has one target, however many nodes run it.
    fn lost_action(self) -> Option<Reason> {
        let engine = self.engine;
        let (action, other) =
            engine.actions.running_on(self.node).take(MAX_PARTS).find_map(|it| {
                Some((it, engine.get(it)?.original_target.filter(|&other| other != self.node)?))
            })?;
        let (name, own) = (self.name(other), self.name(self.node));
        let text = message!(
            "The action of `{own}` has gone over to `{name}`. An action has only one target, so each node needs its own.",
            "`{own}` 的动作转到了 `{name}` 上。一个动作只有一个目标，所以每个节点都需要自己的动作。"
        );
        let watch = Watch::new(move |engine| engine.get(action).map(|it| it.original_target));
        let deed = message!("ran it there", "在那个节点上运行了它");
        Some(Reason::obstacle(other, text).with(Lead::change(watch, deed)))
    }

    fn unscheduled(self) -> Option<Reason> {
        let (id, name) = (self.node, self.name(self.node));
        quick_handler(self.engine, id, NodeEvent::ENTER_FRAME)?;
        let text = message!(
            "`{name}` has a listener for frames, but gets no updates. It needs `scheduleUpdate()`.",
            "`{name}` 有帧事件监听器，却收不到每帧更新，需要调用 `scheduleUpdate()`。"
        );
        let lead = Lead::change_or(
            Watch::of(id, |node| node.update_listener().is_some()),
            message!("stopped its updates", "停止了它的更新"),
            message!("its updates have never been scheduled", "它的更新从未被开启"),
        );
        let is_unscheduled = self.engine.get(id)?.update_listener().is_none();
        is_unscheduled.then(|| Reason::obstacle(id, text).with(lead))
    }

    /// Where it goes if the program is left to itself.
    fn motion(self) -> Option<Reason> {
        let mut trial = Trial::new(self.world)?;
        let place = |trial: &Trial| {
            let anchor = trial.engine().get(self.node)?.anchor_in_points();
            Some(trial.engine().to_world_space(self.node, anchor))
        };
        let start = place(&trial)?;
        let path =
            (0..FRAMES_WATCHED).map_while(|_| trial.play_frame(&[]).and_then(|()| place(&trial)));
        let end = path.filter(|at| at.distance(start) > 0.01).last()?;
        let (name, start, end) = (self.name(self.node), pair(start), pair(end));
        let text = message!(
            "Nothing stops `{name}`. Within the next half second it goes from ({start}) to ({end}).",
            "没有东西挡着 `{name}`。接下来半秒内，它会从 ({start}) 移到 ({end})。"
        );
        Some(Reason::note(self.node, text).with(last_move(self.node)))
    }

    /// Whether it comes back within a frame when it is pushed.
    fn held_in_place(self) -> Option<Reason> {
        let (id, mut trial) = (self.node, Trial::new(self.world)?);
        let node = trial.engine_mut().get_mut(id)?;
        let rest = node.position;
        node.position += PUSH;
        let keeper = trial.watch_frame(&Property::Position.of(id))?;
        let (name, at) = (self.name(id), pair(rest));
        let text = message!(
            "`{name}` is put back at ({at}) in every frame, wherever it is moved to.",
            "不论把 `{name}` 移到哪里，它每一帧都会被放回 ({at})。"
        );
        let who = author(&keeper, self.scope.host);
        let reason = match keeper.location().and_then(Place::of) {
            Some(place) => Reason::obstacle(id, text)
                .with(Lead::Code(message!([who] "{who} does that.", "这是 {who}做的。"), place)),
            None => {
                let text = message!([text, who]
                    "{text} {who} does that, as for a layout or a position in percent.",
                    "{text}这是{who}做的，例如为了布局或百分比位置。"
                );
                Reason::obstacle(id, text).with(placing(id))
            }
        };
        (trial.engine().get(id)?.position == rest).then_some(reason)
    }

    fn idleness(self) -> Reason {
        let (id, name) = (self.node, self.name(self.node));
        let is_busy = |engine: &Engine, id| engine.actions.count_on(id) > 0;
        if is_busy(self.engine, id) {
            let text = message!(
                "`{name}` is running an action, but nothing moves it in the next half second.",
                "`{name}` 正在运行动作，但接下来半秒内没有东西移动它。"
            );
            let deed = message!("last changed its actions", "最近一次改变了它的动作");
            let actions = Watch::about(id, |engine, id| engine.actions.running_on(id).last());
            return Reason::obstacle(id, text)
                .with(Lead::change(actions, deed))
                .with(last_move(id));
        }
        let text = message!(
            "Nothing moves `{name}`. It has no action, and no code changes its position in the next half second.",
            "没有东西在移动 `{name}`。它没有动作，接下来半秒内也没有代码改变它的位置。"
        );
        let ending = Lead::change_or(
            Watch::about(id, is_busy),
            message!("ended its last action", "结束了它的最后一个动作"),
            message!("it has never run an action", "它从未运行过动作"),
        );
        Reason::obstacle(id, text).with(ending).with(last_move(id))
    }
}

fn last_move(node: NodeId) -> Lead {
    let deed = message!("was the last to move it", "最近一次移动了它");
    Lead::change(Property::Position.of(node), deed).if_changed()
}

fn are_actions_paused(engine: &Engine, node: NodeId) -> bool {
    engine.actions.count_on(node) > 0 && engine.actions.is_paused(node)
}
