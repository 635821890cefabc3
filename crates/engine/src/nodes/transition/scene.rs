use rustc_hash::FxHashSet;

use super::Effect;
use crate::display::{Figure, Paint, Recorder, Sweep};
use crate::nodes::plain::Plain;
use crate::nodes::scene::create_scene;
use crate::{
    Bounds, Color, Engine, EngineError, Holder, Lifecycle, Links, Measure, Node, NodeClass, NodeId,
    Operation, Placed, Point, Rect, UpdateListener, Walk,
};

/// The state of a transition. It retains both scenes, but they are not its children.
#[derive(Clone, Copy)]
pub struct Transition {
    pub(super) effect: Effect,
    pub duration: f32,
    /// The incoming scene and the outgoing one. Until it has them, it is an ordinary scene.
    scenes: Option<[NodeId; 2]>,
    /// How far the effect's veil, fade or wipe has got.
    sweep: Sweep,
    /// Whether a tick has passed since the effect finished.
    lingered: bool,
    /// Whether the outgoing scene was replaced, rather than covered by a push.
    cleans_up: bool,
}

impl NodeClass for Transition {
    fn links(&self, links: &mut Links) {
        links.retained(self.scenes());
    }

    /// Draws a fade's veil, or the black behind a wipe's upper scene.
    fn draw(&self, _: &Engine, node: &Node, paint: Paint, out: &mut Recorder) {
        let stage = node.size;
        let color = match self.effect {
            Effect::Fade(color) => color.with_alpha((self.sweep.percent() / 100.0 * 255.0) as u8),
            Effect::Wipe { .. } => Color::BLACK,
            _ => return,
        };
        out.draw(Rect::of_size(stage), paint.colored(color), || Figure::Fill(stage));
    }

    fn visit<'a>(&self, placed: Placed<'a>, walk: &mut Walk<'a>) {
        let Some([incoming, outgoing]) = self.scenes else { return walk.family(placed) };
        let [lower, upper] = if self.effect.incoming_is_on_top() {
            [outgoing, incoming]
        } else {
            [incoming, outgoing]
        };
        let show =
            |walk: &mut Walk, scene| walk.subtree(scene, placed.paint.transform, Color::WHITE);
        show(walk, lower);
        match self.effect {
            Effect::Wipe { .. } => {
                let window = self.sweep.outline(Rect::of_size(placed.node.size)).collect();
                walk.clipped(window, |walk| {
                    walk.family(placed);
                    show(walk, upper);
                });
            }
            Effect::CrossFade if walk.has_spare_layer() => {
                walk.faded(self.sweep.percent() / 100.0, |walk| show(walk, upper));
                walk.family(placed);
            }
            _ => {
                show(walk, upper);
                walk.family(placed);
            }
        }
    }

    fn bounds(&self, _: &Measure) -> Bounds {
        Bounds::Unbounded
    }

    fn sweep_mut(&mut self) -> Option<&mut Sweep> {
        Some(&mut self.sweep)
    }

    fn transition_scenes(&self) -> Option<[NodeId; 2]> {
        self.scenes
    }

    /// Hands the stage over. The original does that from a timer, which its first tick only arms.
    fn update(engine: &mut Engine, id: NodeId, _: f32) -> Option<Operation> {
        let cleans_up = engine.director.cleans_up();
        let transition = engine.state_mut::<Self>(id)?;
        if !std::mem::replace(&mut transition.lingered, true) {
            return None;
        }
        transition.cleans_up = cleans_up;
        let [incoming, outgoing] = transition.scenes?;
        engine.unschedule_update(id);
        if let Some(outgoing) = engine.get_mut(outgoing) {
            outgoing.visible = true;
        }
        engine.replace_scene(incoming).ok()
    }

    /// Passes the event on to the two scenes.
    fn lifecycle(engine: &mut Engine, id: NodeId, event: Lifecycle) -> Option<Operation> {
        // As a child of one of its own scenes, it would pass each event back to itself for ever.
        let transition = *engine.state::<Self>(id).filter(|_| engine.parent(id).is_none())?;
        let [incoming, outgoing] = transition.scenes?;
        match event {
            Lifecycle::Enter => {
                engine.dispatcher.disabled = true;
                let events = engine
                    .notify(outgoing, Lifecycle::ExitTransitionStart)
                    .and(engine.notify(incoming, Lifecycle::Enter));
                Some(events.then(id, Self::begin))
            }
            Lifecycle::Exit => {
                engine.dispatcher.disabled = false;
                Some(
                    engine
                        .notify(outgoing, Lifecycle::Exit)
                        .and(engine.notify(incoming, Lifecycle::EnterTransitionFinish)),
                )
            }
            Lifecycle::Cleanup if transition.cleans_up => Some(engine.notify(outgoing, event)),
            _ => None,
        }
    }
}

impl Transition {
    /// The scene going out, and the one coming in.
    pub fn scenes(&self) -> impl DoubleEndedIterator<Item = NodeId> + use<> {
        self.scenes.into_iter().flatten().rev()
    }

    /// A transition that has no scenes until it is initialized.
    pub fn create(engine: &mut Engine, class: &'static str) -> Result<NodeId, EngineError> {
        let transition = Self {
            effect: Effect::Manual,
            duration: 0.0,
            scenes: None,
            sweep: Sweep::pie(false),
            lingered: false,
            cleans_up: false,
        };
        create_scene(engine, class, transition)
    }

    /// Has the transition lead to `incoming`, from the scene that is running now.
    pub fn initialize(
        engine: &mut Engine,
        id: NodeId,
        effect: Effect,
        duration: f32,
        incoming: NodeId,
    ) -> Result<(), EngineError> {
        let outgoing = match engine.running_scene() {
            Some(scene) => scene,
            None => create_scene(engine, "cc.Scene", Plain)?,
        };
        let message = "Incoming scene must be different from the outgoing scene";
        EngineError::assert(incoming != outgoing, message)?;
        let scenes = [incoming, outgoing];
        EngineError::assert(!is_among(engine, id, scenes), "a transition cannot show itself")?;
        let Some(transition) = engine.state_mut::<Self>(id) else { return Ok(()) };
        (transition.effect, transition.duration) = (effect, duration);
        if let Effect::Wipe { sweep, .. } = effect {
            transition.sweep = sweep;
        }
        let old = transition.scenes.replace(scenes);
        let holder = Holder::Object(id.erased());
        scenes.into_iter().for_each(|scene| engine.retain_for(holder, scene.erased()));
        old.into_iter().flatten().for_each(|scene| engine.release_for(holder, scene.erased()));
        Ok(())
    }

    fn begin(engine: &mut Engine, id: NodeId) -> Operation {
        let transition = engine.state::<Self>(id).copied();
        let started = transition.and_then(|it| Some(it.choreograph(engine, id, it.scenes?)));
        if let Some(Err(refusal)) = started {
            engine.warn(format!("the scene transition is skipped: {refusal}"));
            Self::finish(engine, id);
        }
        Operation::done()
    }

    /// Shows the incoming scene in place of the outgoing one.
    pub fn swap_scenes(engine: &mut Engine, id: NodeId) {
        let Some(&Self { scenes: Some([incoming, outgoing]), .. }) = engine.state(id) else {
            return;
        };
        for scene in [incoming, outgoing] {
            if let Some(node) = engine.get_mut(scene) {
                node.visible = scene == incoming;
            }
        }
    }

    /// Puts both scenes back in place, and arranges for the incoming one to take the stage.
    pub fn finish(engine: &mut Engine, id: NodeId) {
        let Some(&Self { scenes: Some([incoming, outgoing]), .. }) = engine.state(id) else {
            return;
        };
        Self::swap_scenes(engine, id);
        for scene in [incoming, outgoing] {
            if let Some(node) = engine.get_mut(scene) {
                (node.position, node.rotation) = (Point::ZERO, Point::ZERO);
                node.set_scale(1.0);
                if let Some(uncommon) = node.uncommon_if_set() {
                    uncommon.orbit = None;
                }
            }
        }
        engine.schedule_update(id, i32::MAX, UpdateListener::Nobody);
    }
}

/// Whether a transition is one of these scenes, or is shown by one that is a transition too.
fn is_among(engine: &Engine, transition: NodeId, scenes: [NodeId; 2]) -> bool {
    let (mut pending, mut seen) = (Vec::from(scenes), FxHashSet::default());
    while let Some(scene) = pending.pop() {
        engine.charge(1);
        if seen.insert(scene) {
            pending.extend(engine.state(scene).into_iter().flat_map(Transition::scenes));
        }
    }
    seen.contains(&transition)
}
