//! Choosing a gesture's targets when its first finger lands.

use std::rc::Rc;

use super::NodeEvent;
use super::touch::{BEGAN, Message, Target};
use crate::systems::events::{Touch, TouchMode, Verdict};
use crate::{Engine, NodeId, Operation, Rect};

/// A node that asked for touches, with the message for it or the reason why there is none.
type Candidate = (NodeId, Result<Message, Verdict>);

impl Engine {
    /// Areas are measured once, before any listener runs, so that a deep tree costs one pass.
    pub(super) fn search(&mut self, touches: Rc<[Touch]>) -> Operation {
        self.gesture.swallowed = false;
        let areas = self
            .running_scene()
            .map(|scene| self.cascade_bounding_boxes(scene))
            .unwrap_or_default();
        let nodes = self.back_to_front().into_iter().rev();
        let candidates = nodes.filter_map(|node| self.candidate(node, areas.get(&node), &touches));
        Operation::each(candidates.collect(), Self::try_candidate)
    }

    fn candidate(
        &self,
        node: NodeId,
        area: Option<&Rect>,
        touches: &Rc<[Touch]>,
    ) -> Option<Candidate> {
        let quick = self.quick(node)?;
        let Some(settings) = quick.touch().filter(|settings| settings.enabled) else {
            let listens =
                quick.listeners().iter().any(|listener| listener.event == NodeEvent::TOUCH);
            return listens.then_some((node, Err(Verdict::TouchOff)));
        };
        let covers = |touch: &&Touch| {
            settings.unbounded || area.is_some_and(|area| area.contains(touch.location))
        };
        let miss = if area.is_some() { Verdict::Outside } else { Verdict::NoArea };
        let inside = touches.iter().find(covers).ok_or(miss);
        let message = inside.map(|touch| {
            let finger = (settings.mode == TouchMode::OneByOne).then_some(touch.number);
            Message { target: Target { node, finger }, change: BEGAN, touches: touches.clone() }
        });
        Some((node, message))
    }

    fn try_candidate(&mut self, (node, message): Candidate) -> Operation {
        let verdict = match message {
            Err(_) if self.gesture.swallowed => return Operation::done(),
            Err(verdict) => verdict,
            Ok(_) if self.gesture.swallowed => Verdict::TooLate,
            Ok(message) => match self.obstacle(node) {
                Some(verdict) => verdict,
                None => {
                    self.gesture.veto = None;
                    return self.capture(&message).then(message, Self::take_gesture);
                }
            },
        };
        // A hidden node was not measured, so that is the truer reason for its lack of area.
        let obstacle = (verdict == Verdict::NoArea).then(|| self.obstacle(node)).flatten();
        self.emit_offer(Some(node), obstacle.unwrap_or(verdict));
        Operation::done()
    }

    /// What keeps touches from the node now, wherever they land.
    fn obstacle(&self, node: NodeId) -> Option<Verdict> {
        if !self.touch_settings(node).is_some_and(|settings| settings.enabled) {
            return Some(Verdict::TouchOff);
        }
        self.lineage(node).find_map(|id| match self.get(id) {
            Some(node) if !node.visible => Some(Verdict::Hidden(id)),
            _ if !self.is_running(id) => Some(Verdict::NotRunning(id)),
            _ => self
                .touch_settings(id)
                .filter(|settings| !settings.captures)
                .map(|_| Verdict::CaptureOff(id)),
        })
    }

    fn take_gesture(&mut self, message: Message) -> Operation {
        let node = message.target.node;
        if let Some(objector) = self.gesture.veto {
            self.emit_offer(Some(node), Verdict::Vetoed(objector));
            return Operation::done();
        }
        self.gesture.swallowed =
            self.touch_settings(node).is_some_and(|settings| settings.swallows);
        self.gesture.targets.push(message.target);
        self.tell_target(&message).then(node, |engine, node| {
            // A listener may change the setting, or remove the node and its settings with it.
            let swallowed = engine
                .touch_settings(node)
                .map_or(engine.gesture.swallowed, |settings| settings.swallows);
            engine.gesture.swallowed = swallowed;
            let interest = engine.quick(node).and_then(|quick| quick.interest());
            let verdict = match engine.gesture.script_dispatcher {
                Some(_) => Verdict::Dispatched { swallowed },
                None => Verdict::Targeted { interest, swallowed },
            };
            engine.emit_offer(Some(node), verdict);
            Operation::done()
        })
    }
}
