//! Telling a subtree that it has entered, is leaving or is being cleaned up.
//!
//! Each event visits a node in a few stages: the engine's own bookkeeping, the children, the
//! scripts. The order of the stages is all that differs between events and between versions,
//! so it is a table, and one walk serves them all.

use super::NodeId;
use crate::{Cue, Engine, EngineEvent, Handler, Job, LifeEvent, Links, Operation, Quirks};

/// An event in the life of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifecycle {
    Enter,
    EnterTransitionFinish,
    ExitTransitionStart,
    Exit,
    Cleanup,
}

#[derive(Clone, Copy)]
enum Stage {
    /// The node's physics body joins its world, or leaves it.
    Body,
    Children,
    Scripts,
    /// The node's class responds. This ends every visit.
    Class,
    SetRunning(bool),
    SetTransitionFinished(bool),
    Resume,
    Pause,
    Stop,
}

impl Lifecycle {
    /// The name that scripts know it by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Enter => "enter",
            Self::EnterTransitionFinish => "enterTransitionFinish",
            Self::ExitTransitionStart => "exitTransitionStart",
            Self::Exit => "exit",
            Self::Cleanup => "cleanup",
        }
    }

    fn stages(self, quirks: &Quirks) -> &'static [Stage] {
        use Stage::*;
        match self {
            Self::Enter if quirks.parent_enters_first => {
                &[SetRunning(true), Scripts, Children, Resume, Class]
            }
            Self::Enter => &[
                Body,
                SetTransitionFinished(false),
                Children,
                Resume,
                SetRunning(true),
                Scripts,
                Class,
            ],
            Self::EnterTransitionFinish => &[SetTransitionFinished(true), Children, Scripts, Class],
            Self::ExitTransitionStart if quirks.parent_starts_exit_first => {
                &[Scripts, Children, Class]
            }
            Self::ExitTransitionStart => &[Children, Scripts, Class],
            Self::Exit => &[Body, Pause, SetRunning(false), Children, Scripts, Class],
            Self::Cleanup if quirks.cleanup_is_heard_before_stopping => {
                &[Scripts, Stop, Children, Class]
            }
            Self::Cleanup if quirks.parent_cleans_up_first => &[Stop, Scripts, Children, Class],
            Self::Cleanup => &[Stop, Children, Scripts, Class],
        }
    }
}

/// A node that the walk has yet to finish with.
#[derive(Clone, Copy)]
struct Visit {
    node: NodeId,
    /// The parent through which the walk found it, until the visit starts.
    found_under: Option<NodeId>,
    stages: &'static [Stage],
}

#[derive(Clone)]
struct Notification {
    event: Lifecycle,
    visits: Vec<Visit>,
}

impl Notification {
    /// Whether an earlier callback has taken the node away, or has already made it enter.
    fn skips(&self, engine: &Engine, visit: Visit) -> bool {
        visit.found_under.is_some_and(|parent| {
            engine.parent(visit.node) != Some(parent)
                || (self.event == Lifecycle::Enter && engine.is_running(visit.node))
        })
    }

    fn perform(&mut self, engine: &mut Engine, id: NodeId, stage: Stage) -> Option<Operation> {
        let node = engine.get_mut(id)?;
        match stage {
            Stage::Scripts => {
                let callbacks = engine.tell_scripts(id, self.event);
                if self.event == Lifecycle::Enter && callbacks.is_done() {
                    engine.emit(EngineEvent::UnhandledEnter(id));
                }
                return Some(engine.tell_components(id, self.event).and(callbacks));
            }
            Stage::Body => return Some(engine.tell_physics(Cue::Heard(id, self.event))),
            Stage::Class => return (node.class.hooks.lifecycle)(engine, id, self.event),
            Stage::SetRunning(running) => node.running = running,
            Stage::SetTransitionFinished(finished) => node.transition_finished = finished,
            Stage::Resume => engine.set_paused(id, false),
            Stage::Pause => engine.set_paused(id, true),
            Stage::Stop => engine.stop_node(id),
            Stage::Children => {
                let stages = self.event.stages(engine.quirks);
                let visit = |node| Visit { node, found_under: Some(id), stages };
                self.visits.extend(engine.children(id).rev().map(visit));
            }
        }
        None
    }
}

impl Job for Notification {
    fn links(&self, links: &mut Links) {
        links.bytes += self.visits.len() * Links::ITEM_BYTES;
    }

    fn next(&mut self, engine: &mut Engine, _: bool) -> Option<Operation> {
        loop {
            let visit = self.visits.pop()?;
            let Some((&stage, stages)) = visit.stages.split_first() else {
                continue;
            };
            if self.skips(engine, visit) {
                continue;
            }
            self.visits.push(Visit { node: visit.node, found_under: None, stages });
            let callbacks = self.perform(engine, visit.node, stage);
            if callbacks.as_ref().is_some_and(|callbacks| !callbacks.is_done()) {
                return callbacks;
            }
        }
    }
}

impl Engine {
    /// Plans an event for a node and all below it. Nothing happens until the operation is driven.
    pub fn notify(&self, node: NodeId, event: Lifecycle) -> Operation {
        let stages = event.stages(self.quirks);
        Operation::job(Notification {
            event,
            visits: vec![Visit { node, found_under: None, stages }],
        })
    }

    /// Sets the one function that hears the node's lifecycle, displacing 3.3's quick listeners.
    pub fn set_script_handler(&mut self, id: NodeId, handler: Option<Handler>) {
        let displaces = self.quirks.node_listeners_share_script_handler;
        let Some(node) = self.get_mut(id) else { return };
        node.script_handler = handler;
        if displaces && let Some(quick) = &mut node.quick {
            quick.hears_lifecycle = false;
        }
    }

    fn tell_scripts(&mut self, id: NodeId, event: Lifecycle) -> Operation {
        if matches!(event, Lifecycle::Enter | Lifecycle::Exit | Lifecycle::Cleanup) {
            self.emit(EngineEvent::Node(id, LifeEvent::Heard(event)));
        }
        let handler = self.get(id).and_then(|node| node.script_handler);
        let call = handler.map(|handler| Operation::call(handler, [event.name().into()]));
        call.unwrap_or_default().and(self.tell_quick_lifecycle(id, event))
    }

    /// Pauses or resumes the node's actions, updates and listeners.
    pub fn set_paused(&mut self, id: NodeId, paused: bool) {
        self.actions.set_paused(id, paused);
        self.set_listeners_paused(self.dispatcher_of(id), id, paused);
        self.set_update_paused(id, paused);
    }

    /// Ends the node's actions and updates, because it is being cleaned up or has been freed.
    pub(super) fn stop_node(&mut self, id: NodeId) {
        self.stop_all_actions(id);
        self.unschedule_update(id);
    }
}
