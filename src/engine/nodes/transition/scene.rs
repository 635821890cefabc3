use super::Effect;
use crate::engine::display::{Figure, Paint, Recorder, Sweep};
use crate::engine::{
    Color, Engine, EngineError, Lifecycle, NodeId, NodeKind, Operation, Point, Rect, Size,
    UpdateListener,
};

/// The state of a transition. It retains both scenes, but they are not its children.
#[derive(Clone, Copy)]
pub struct Transition {
    pub(super) effect: Effect,
    pub(super) duration: f32,
    pub(in crate::engine) incoming: NodeId,
    pub(in crate::engine) outgoing: NodeId,
    /// How far the effect's veil, fade or wipe has got.
    pub(in crate::engine) sweep: Sweep,
    /// Whether a tick has passed since the effect finished.
    lingered: bool,
    /// Whether the outgoing scene was replaced, rather than covered by a push.
    cleans_up: bool,
}

/// A point in a transition's actions.
#[derive(Clone, Copy)]
pub enum Milestone {
    /// The incoming scene takes the outgoing one's place.
    Swap,
    Finish,
}

/// How the upper scene lies on the lower.
pub enum Cover {
    Whole,
    /// At this opacity, from 0 to 1.
    Faded(f32),
    /// Only within this polygon, and on black.
    Clipped(Vec<Point>),
}

impl Transition {
    /// The lower scene, the upper one, and how that covers it on a stage of this size.
    pub(in crate::engine) fn layers(&self, stage: Size) -> (NodeId, NodeId, Cover) {
        let cover = match self.effect {
            Effect::CrossFade => Cover::Faded(self.sweep.percent() / 100.0),
            Effect::Wipe { .. } => {
                Cover::Clipped(self.sweep.outline(Rect::of_size(stage)).collect())
            }
            _ => Cover::Whole,
        };
        if self.effect.incoming_is_on_top() {
            (self.outgoing, self.incoming, cover)
        } else {
            (self.incoming, self.outgoing, cover)
        }
    }

    /// Draws a fade's veil, or the black behind a wipe's upper scene.
    pub(in crate::engine) fn draw(&self, stage: Size, paint: Paint, out: &mut Recorder) {
        let color = match self.effect {
            Effect::Fade(color) => color.with_alpha((self.sweep.percent() / 100.0 * 255.0) as u8),
            Effect::Wipe { .. } => Color::BLACK,
            _ => return,
        };
        out.draw(Rect::of_size(stage), paint.colored(color), || Figure::Fill(stage));
    }
}

impl Engine {
    /// A transition from the scene that is running now.
    pub fn create_transition(
        &mut self,
        class: &'static str,
        effect: Effect,
        duration: f32,
        incoming: NodeId,
    ) -> Result<NodeId, EngineError> {
        let outgoing = match self.running_scene() {
            Some(scene) => scene,
            None => self.create_scene("cc.Scene", NodeKind::Plain)?,
        };
        let message = "Incoming scene must be different from the outgoing scene";
        EngineError::assert(incoming != outgoing, message)?;
        let sweep = match effect {
            Effect::Wipe { sweep, .. } => sweep,
            _ => Sweep::pie(false),
        };
        let transition = Transition {
            effect,
            duration,
            incoming,
            outgoing,
            sweep,
            lingered: false,
            cleans_up: false,
        };
        self.create_scene(class, NodeKind::Transition(Box::new(transition)))
    }

    pub fn transition(&self, id: NodeId) -> Option<&Transition> {
        match &self.get(id)?.kind {
            NodeKind::Transition(transition) => Some(transition),
            _ => None,
        }
    }

    fn transition_mut(&mut self, id: NodeId) -> Option<&mut Transition> {
        match &mut self.get_mut(id)?.kind {
            NodeKind::Transition(transition) => Some(transition),
            _ => None,
        }
    }

    /// Passes an event that the transition has heard on to its scenes.
    pub(in crate::engine) fn relay_lifecycle(
        &mut self,
        id: NodeId,
        event: Lifecycle,
    ) -> Option<Operation> {
        // As a child of one of its own scenes, it would hear its own echo for ever.
        let transition = *self.transition(id).filter(|_| self.parent(id).is_none())?;
        let Transition { incoming, outgoing, .. } = transition;
        match event {
            Lifecycle::Enter => {
                self.dispatcher.disabled = true;
                let events = self
                    .notify(outgoing, Lifecycle::ExitTransitionStart)
                    .and(self.notify(incoming, Lifecycle::Enter));
                Some(events.then(id, Self::begin_transition))
            }
            Lifecycle::Exit => {
                self.dispatcher.disabled = false;
                Some(
                    self.notify(outgoing, Lifecycle::Exit)
                        .and(self.notify(incoming, Lifecycle::EnterTransitionFinish)),
                )
            }
            Lifecycle::Cleanup if transition.cleans_up => Some(self.notify(outgoing, event)),
            _ => None,
        }
    }

    fn begin_transition(&mut self, id: NodeId) -> Operation {
        let started = self.transition(id).copied().map(|it| it.choreograph(self, id));
        if let Some(Err(refusal)) = started {
            self.warn(format!("the scene transition is skipped: {refusal}"));
            self.reach_milestone(id, Milestone::Finish);
        }
        Operation::done()
    }

    pub fn reach_milestone(&mut self, id: NodeId, milestone: Milestone) {
        let Some(&Transition { incoming, outgoing, .. }) = self.transition(id) else {
            return;
        };
        let finished = matches!(milestone, Milestone::Finish);
        for scene in [incoming, outgoing] {
            let Some(node) = self.get_mut(scene) else {
                continue;
            };
            node.visible = scene == incoming;
            if finished {
                (node.position, node.rotation) = (Point::ZERO, Point::ZERO);
                (node.scale, node.view) = (Point::ONE, None);
            }
        }
        if finished {
            self.schedule_update(id, i32::MAX, UpdateListener::Nobody);
        }
    }

    /// The original hands over from a timer, which its first tick only arms.
    pub(in crate::engine) fn hand_over_stage(&mut self, id: NodeId) -> Option<Operation> {
        let cleans_up = self.director.cleans_up();
        let transition = self.transition_mut(id)?;
        if !std::mem::replace(&mut transition.lingered, true) {
            return None;
        }
        transition.cleans_up = cleans_up;
        let Transition { incoming, outgoing, .. } = *transition;
        self.unschedule_update(id);
        if let Some(outgoing) = self.get_mut(outgoing) {
            outgoing.visible = true;
        }
        self.replace_scene(incoming).ok()
    }
}
