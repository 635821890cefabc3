//! The stack of scenes, and the frame loop.
//!
//! Asking for another scene only notes it as pending. The switch comes later in the frame, after
//! the scheduler and before drawing, so a scene is never freed while its own code is running.

use crate::systems::events::DirectorEvent;
use crate::{Color, Cue, Engine, EngineError, Holder, Input, Lifecycle, NodeId, Operation};

/// The length of every frame, in seconds.
pub const FRAME_TIME: f32 = 1.0 / 60.0;

/// The most scenes that can be on the stack at once.
pub const MAX_SCENES: usize = 10_000;

#[derive(Clone, Default)]
pub struct Director {
    /// Whether frames stand still altogether, after `stopAnimation`. Input goes on.
    pub stopped: bool,
    /// Whether the next frame lets no time pass.
    pub skips_next_time: bool,
    /// Whether z positions decide what is drawn in front, as a depth buffer would.
    pub tests_depth: bool,
    /// Whether the projection has perspective, once a script has chosen.
    pub has_perspective: Option<bool>,
    /// What shows behind the scene, where that is not black.
    pub clear_color: Option<Color>,
    /// Whether the scheduler stands still. Input and drawing go on.
    pub paused: bool,
    /// Only remembered: Moonlens draws no frame rate over the scene.
    pub displays_stats: bool,
    /// Only remembered, once it has been set: every frame lasts [`FRAME_TIME`].
    pub animation_interval: Option<f32>,
    /// Only remembered, once it has been set: the page decides how large the stage is shown.
    pub frame_zoom: Option<f32>,
    /// A node that runs and is drawn over every scene. It is retained.
    notification_node: Option<NodeId>,
    stack: Vec<NodeId>,
    running: Option<NodeId>,
    pending: Option<NodeId>,
    /// Whether the scene that gives way is finished with, rather than covered by a push.
    cleans_up: bool,
    frames: u32,
    life: Life,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Life {
    #[default]
    Going,
    Ending,
    Ended,
}

impl Director {
    /// How many frames have been drawn.
    pub fn frames(&self) -> u32 {
        self.frames
    }

    /// Whether the scene that is giving way is to be cleaned up.
    pub fn cleans_up(&self) -> bool {
        self.cleans_up
    }

    pub fn notification_node(&self) -> Option<NodeId> {
        self.notification_node
    }

    /// How many references it holds to a node: for the stack, and for running it.
    pub fn references_to(&self, node: NodeId) -> u32 {
        let held = self.stack.iter().chain(&self.running).chain(&self.notification_node);
        held.filter(|&&held| held == node).count() as u32
    }

    /// Ends the program after this frame.
    pub fn end(&mut self) {
        if self.life == Life::Going {
            self.life = Life::Ending;
        }
    }

    pub fn has_ended(&self) -> bool {
        self.life == Life::Ended
    }
}

impl Engine {
    /// The scene on the stage. It changes only when a frame makes the switch.
    pub fn running_scene(&self) -> Option<NodeId> {
        self.director.running
    }

    /// The scene that the next switch will bring on.
    pub fn pending_scene(&self) -> Option<NodeId> {
        self.director.pending
    }

    pub fn resume_director(&mut self) {
        let was_paused = std::mem::take(&mut self.director.paused);
        self.director.skips_next_time |= was_paused && self.quirks.resuming_skips_time;
    }

    /// Lets frames be played again, after `stopAnimation`.
    pub fn start_animation(&mut self) {
        self.director.stopped = false;
        self.director.skips_next_time |= self.quirks.resuming_skips_time;
    }

    /// Whether what is nearer to the camera looks larger.
    pub fn has_perspective(&self) -> bool {
        self.director.has_perspective.unwrap_or(self.quirks.starts_with_perspective)
    }

    pub fn run_with_scene(&mut self, scene: NodeId) -> Result<(), EngineError> {
        EngineError::assert(self.director.running.is_none(), "_runningScene should be null")?;
        self.push_scene(scene)
    }

    pub fn push_scene(&mut self, scene: NodeId) -> Result<(), EngineError> {
        EngineError::at_most(self.director.stack.len() + 1, MAX_SCENES, "scenes on the stack")?;
        self.exchange_scenes(None, Some(scene));
        self.director.stack.push(scene);
        self.director.pending = Some(scene);
        self.director.cleans_up = false;
        Ok(())
    }

    /// Puts `scene` in place of the top one. A scene that was already pending is cleaned up unused.
    pub fn replace_scene(&mut self, scene: NodeId) -> Result<Operation, EngineError> {
        if self.director.running.is_none() {
            return self.push_scene(scene).map(|()| Operation::done());
        }
        let unused = match self.director.pending {
            Some(pending) if pending == scene => return Ok(Operation::done()),
            Some(pending) if self.quirks.replace_cleans_up_pending_scene => self.dismiss(pending),
            _ => Operation::done(),
        };
        self.director.pending = None;
        Ok(unused.then(scene, |engine, scene| {
            let top = engine.director.stack.pop();
            engine.exchange_scenes(top, Some(scene));
            engine.director.stack.push(scene);
            engine.return_to_top()
        }))
    }

    /// Goes back to the scene below. Popping the last one ends the program.
    pub fn pop_scene(&mut self) -> Result<Operation, EngineError> {
        EngineError::assert(self.director.running.is_some(), "running scene should not null")?;
        let top = self.director.stack.pop();
        self.exchange_scenes(top, None);
        Ok(self.return_to_top())
    }

    /// Goes back until `level` scenes are left, cleaning up those in between.
    pub fn pop_to_level(&mut self, level: usize) -> Result<Operation, EngineError> {
        EngineError::assert(self.director.running.is_some(), "A running Scene is needed")?;
        if level == 0 {
            self.director.end();
        }
        if level == 0 || level >= self.director.stack.len() {
            return Ok(Operation::done());
        }
        let leaving = self.director.stack.drain(level..).rev().collect();
        let dismissals = Operation::each(leaving, |engine, scene| {
            // The running scene hears of its end at the switch.
            let runs = engine.director.running == Some(scene);
            let events = if runs { Operation::done() } else { engine.dismiss(scene) };
            events.then(scene, |engine, scene| {
                engine.exchange_scenes(Some(scene), None);
                Operation::done()
            })
        });
        Ok(dismissals.then((), |engine, ()| engine.return_to_top()))
    }

    /// Replaces the node that is drawn over every scene. The old one exits, and the new one enters.
    pub fn set_notification_node(&mut self, new: Option<NodeId>) -> Operation {
        let old = std::mem::replace(&mut self.director.notification_node, new);
        self.exchange_scenes(None, new);
        let tell = |node: Option<NodeId>, events: &[Lifecycle]| {
            let events = node.into_iter().flat_map(|node| events.iter().map(move |&it| (node, it)));
            events
                .map(|(node, event)| self.notify(node, event))
                .fold(Operation::done(), Operation::and)
        };
        tell(old, &[Lifecycle::ExitTransitionStart, Lifecycle::Exit, Lifecycle::Cleanup])
            .then(old, |engine, old| {
                engine.exchange_scenes(old, None);
                Operation::done()
            })
            .and(tell(new, &[Lifecycle::Enter, Lifecycle::EnterTransitionFinish]))
    }

    fn exchange_scenes(&mut self, old: Option<NodeId>, new: Option<NodeId>) {
        if let Some(new) = new {
            self.retain_for(Holder::Director, new.erased());
        }
        if let Some(old) = old {
            self.release_for(Holder::Director, old.erased());
        }
    }

    fn return_to_top(&mut self) -> Operation {
        self.director.pending = self.director.stack.last().copied();
        self.director.cleans_up = true;
        if self.director.pending.is_none() {
            self.director.end();
        }
        Operation::done()
    }

    fn dismiss(&self, scene: NodeId) -> Operation {
        let exit = if self.is_running(scene) {
            self.notify(scene, Lifecycle::Exit)
        } else {
            Operation::done()
        };
        exit.and(self.notify(scene, Lifecycle::Cleanup))
    }

    /// One frame: input, the systems, a pending switch of scenes, physics, drawing, the pool.
    pub fn frame(&mut self, inputs: &[Input]) -> Operation {
        self.objects.young = 0..0;
        if self.director.life != Life::Going {
            return self.shut_down();
        }
        self.deliver(inputs).then((), |engine, ()| {
            if engine.director.stopped && engine.director.life == Life::Going {
                return Operation::done();
            }
            let dt =
                if std::mem::take(&mut engine.director.skips_next_time) { 0.0 } else { FRAME_TIME };
            let update = if engine.director.paused { Operation::done() } else { engine.update(dt) };
            update
                .then(DirectorEvent::BeforeDraw, Self::announce)
                .then((), |engine, ()| engine.switch_scenes())
                .then(Cue::Frame, Self::tell_physics)
                .then((), |engine, ()| engine.draw())
                .then((), |engine, ()| engine.finish_frame())
        })
    }

    fn update(&mut self, dt: f32) -> Operation {
        self.announce(DirectorEvent::BeforeUpdate)
            .then(dt, |engine, dt| engine.step_systems(dt))
            .then(DirectorEvent::AfterUpdate, Self::announce)
    }

    fn transition_scenes(&self, scene: NodeId) -> Option<[NodeId; 2]> {
        self.get(scene)?.class().transition_scenes()
    }

    fn switch_scenes(&mut self) -> Operation {
        if self.director.pending.is_none() {
            return Operation::done();
        }
        self.announce(DirectorEvent::BeforeSetNextScene)
            .then((), |engine, ()| engine.take_off_running_scene())
            .then((), |engine, ()| engine.bring_on_pending_scene())
            .then(DirectorEvent::AfterSetNextScene, Self::announce)
    }

    fn take_off_running_scene(&mut self) -> Operation {
        let Some(new) = self.director.pending else {
            return Operation::done();
        };
        // A transition tells the old scene of its exit itself.
        let leaving = self.director.running.filter(|_| self.transition_scenes(new).is_none());
        leaving.map_or_else(Operation::done, |old| {
            let exit = self
                .notify(old, Lifecycle::ExitTransitionStart)
                .and(self.notify(old, Lifecycle::Exit));
            exit.then(old, |engine, old| {
                if engine.director.cleans_up {
                    engine.notify(old, Lifecycle::Cleanup)
                } else {
                    Operation::done()
                }
            })
        })
    }

    fn bring_on_pending_scene(&mut self) -> Operation {
        let Some(new) = self.director.pending.take() else {
            return Operation::done();
        };
        let old = self.director.running.replace(new);
        let has_entered = old.is_some_and(|old| self.transition_scenes(old).is_some());
        self.exchange_scenes(old, Some(new));
        if has_entered {
            return Operation::done();
        }
        self.notify(new, Lifecycle::Enter).and(self.notify(new, Lifecycle::EnterTransitionFinish))
    }

    /// Makes the changes that the original makes while it draws. Painting comes after the frame.
    fn draw(&mut self) -> Operation {
        if let Some(scene) = self.director.running {
            self.settle_for_drawing(scene);
            for shown in self.transition_scenes(scene).into_iter().flatten() {
                self.settle_for_drawing(shown);
            }
        }
        if let Some(overlay) = self.director.notification_node {
            self.settle_for_drawing(overlay);
        }
        let visited = self.director.running.map(|_| self.announce(DirectorEvent::AfterVisit));
        visited.unwrap_or_default().then(DirectorEvent::AfterDraw, Self::announce)
    }

    fn finish_frame(&mut self) -> Operation {
        self.director.frames = self.director.frames.wrapping_add(1);
        self.drain_autorelease_pool();
        if self.director.life == Life::Ending { self.shut_down() } else { Operation::done() }
    }

    /// The last scene exits and is cleaned up, but stays on the stage to be looked at.
    fn shut_down(&mut self) -> Operation {
        if std::mem::replace(&mut self.director.life, Life::Ended) != Life::Ending {
            return Operation::done();
        }
        let last = self.director.running.map(|scene| self.dismiss(scene));
        last.unwrap_or_default().then(DirectorEvent::Reset, Self::announce)
    }
}
