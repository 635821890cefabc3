//! `ccs.Bone`. As a node, its position, rotation and scale add to what its track says.

use formats::armature::{self, Pose};

use super::display::Displays;
use super::tween::{Effect, Tween};
use super::{Armature, Playback, Proxy};
use crate::display::BlendFunc;
use crate::{Affine, Color, Engine, EngineError, Id, Links, Node, NodeClass, NodeId};

#[derive(Clone, Default)]
pub struct Bone {
    /// Neither is retained.
    pub armature: Option<NodeId>,
    pub parent: Option<NodeId>,
    /// A movement that has no track for it leaves it showing.
    pub ignores_movements: bool,
    pub blend: BlendFunc,
    pub displays: Displays,
    /// What scripts know as its `DisplayManager`.
    pub display_manager: Option<Id<Proxy>>,
    /// From its own space to the outermost armature's, and the same in parts.
    pub transform: Affine,
    pub(super) world_pose: Pose,
    pub(super) children: Vec<NodeId>,
    /// Its own pose and z order, if its keys are offsets from them.
    pub(super) rest: Option<(Pose, i32)>,
    pub(super) tween: Tween,
    /// The node's displayed colour, when that was last passed on to the display.
    pub(super) passed_color: Option<Color>,
}

impl NodeClass for Bone {
    fn links(&self, links: &mut Links) {
        links.retained(self.children.iter().copied());
        links.retained(self.display_manager);
        self.displays.links(links);
    }

    fn is_container(&self) -> bool {
        true
    }

    fn blend_mut(&mut self) -> Option<&mut BlendFunc> {
        Some(&mut self.blend)
    }
}

impl Bone {
    pub fn create(engine: &mut Engine, name: String) -> Result<NodeId, EngineError> {
        engine.charge_bytes(name.len());
        let mut node = Node::new(Self { passed_color: Some(Color::WHITE), ..Self::default() });
        node.name = name;
        engine.create("ccs.Bone", node)
    }

    /// Gives a bone a new name, and takes away its displays and its track.
    pub fn reinitialize(engine: &mut Engine, id: NodeId, name: String) -> Option<()> {
        engine.charge_bytes(name.len());
        engine.get_mut(id)?.name = name;
        Self::clear_displays(engine, id);
        let bone = engine.state_mut::<Self>(id)?;
        (bone.tween, bone.rest) = (Tween::default(), None);
        Some(())
    }

    /// Whether it will be posed again in the next update.
    pub fn is_dirty(&self) -> bool {
        self.tween.has_moved
    }

    pub fn set_dirty(&mut self, is_dirty: bool) {
        self.tween.has_moved = is_dirty;
    }

    /// Makes one bone follow another.
    pub fn add_child_bone(
        engine: &mut Engine,
        id: NodeId,
        child: NodeId,
    ) -> Result<(), EngineError> {
        let parent_of = |&bone: &NodeId| engine.state::<Self>(bone)?.parent;
        let is_free = parent_of(&child).is_none_or(|parent| !engine.objects.is_alive(parent));
        EngineError::assert(is_free, "child already added. It can't be added again")?;
        let mut above = std::iter::successors(Some(id), parent_of).inspect(|_| engine.charge(1));
        if above.any(|bone| bone == child) {
            return Err(EngineError::Cycle);
        }
        engine.retain(child);
        if let Some(bone) = engine.state_mut::<Self>(id) {
            bone.children.push(child);
        }
        if let Some(bone) = engine.state_mut::<Self>(child) {
            bone.parent = Some(id);
        }
        Ok(())
    }

    /// Lets a bone stop following its parent.
    pub fn leave_parent(engine: &mut Engine, id: NodeId) -> Option<()> {
        let parent = engine.state_mut::<Self>(id)?.parent.take()?;
        let siblings = &mut engine.state_mut::<Self>(parent)?.children;
        siblings.retain(|&sibling| sibling != id);
        let work = siblings.len();
        engine.charge(work);
        engine.release(id);
        Some(())
    }

    /// Takes a bone from its parent, and with `recursive` those below it from theirs. Each of them
    /// then shows nothing.
    pub fn detach(engine: &mut Engine, id: NodeId, recursive: bool) {
        let mut pending = vec![id];
        while let Some(id) = pending.pop() {
            let Some(bone) = engine.state::<Self>(id).filter(|it| it.parent.is_some()) else {
                continue;
            };
            pending.extend(bone.children.iter().filter(|_| recursive));
            Self::show_node(engine, id, None);
            Self::leave_parent(engine, id);
        }
    }

    /// Lets the bone's tween act, and does what it asks. `depth` counts the armatures above.
    pub(super) fn with_tween(
        engine: &mut Engine,
        id: NodeId,
        depth: usize,
        act: impl FnOnce(&mut Tween, Option<Pose>, &mut Vec<Effect>),
    ) -> Option<()> {
        let (bone, mut effects) = (engine.state_mut::<Self>(id)?, Vec::new());
        let (key, armature) = (bone.tween.key_index(), bone.armature);
        act(&mut bone.tween, bone.rest.map(|(pose, _)| pose), &mut effects);
        let has_recolored = std::mem::take(&mut bone.tween.has_recolored);
        let work = 1 + key.abs_diff(bone.tween.key_index()) + effects.len();
        engine.charge(work);
        for effect in effects {
            match effect {
                Effect::Arrived(look, movement) => Self::arrive(engine, id, look, &movement, depth),
                Effect::Passed(name, frame, now) => {
                    Playback::queue_frame_event(engine, armature?, id, name, [frame, now])
                }
            };
        }
        has_recolored.then(|| Self::pass_color(engine, id))?
    }

    fn arrive(
        engine: &mut Engine,
        id: NodeId,
        look: armature::Look,
        movement: &str,
        depth: usize,
    ) -> Option<()> {
        let bone = engine.state_mut::<Self>(id)?;
        bone.blend = BlendFunc::new(look.blend[0], look.blend[1]);
        if !bone.displays.is_forced {
            Self::show(engine, id, look.display, false);
        }
        Self::update_z(engine, id);
        let nested = Self::nested_armature(engine, id).filter(|_| !movement.is_empty())?;
        Playback::start(engine, nested, movement, Default::default(), depth + 1)
    }

    /// Gives the node the z order that its track asks for.
    pub fn update_z(engine: &mut Engine, id: NodeId) -> Option<()> {
        let bone = engine.state::<Self>(id)?;
        let z = bone.tween.look.z.saturating_add(bone.rest.map_or(0, |(_, z)| z));
        (engine.get(id)?.z() != z).then(|| engine.reorder(id, z))
    }

    /// Gives the display the node's colour, times the track's.
    pub fn pass_color(engine: &mut Engine, id: NodeId) -> Option<()> {
        let own = engine.displayed_color(id);
        let bone = engine.state_mut::<Self>(id)?;
        bone.passed_color = Some(own);
        let (display, levels) = (bone.displays.shown?, bone.tween.look.color);
        let own = [own.r, own.g, own.b, own.a];
        let [r, g, b, a] = std::array::from_fn(|it| {
            (i64::from(own[it]) * i64::from(levels[it] as i32) / 255) as u8
        });
        Self::paint(engine, display, Color { r, g, b, a });
        Some(())
    }

    pub(super) fn paint(engine: &mut Engine, display: NodeId, color: Color) {
        if engine.get(display).is_some_and(|node| node.color != color) {
            engine.set_color(display, color);
            engine.set_opacity(display, color.a);
        }
    }

    /// The armature that the bone is showing, unless another bone has taken it since.
    pub fn nested_armature(engine: &Engine, id: NodeId) -> Option<NodeId> {
        let shown = engine.state::<Self>(id)?.displays.shown?;
        (engine.state::<Armature>(shown)?.parent_bone == Some(id)).then_some(shown)
    }
}
