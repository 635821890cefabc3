//! `ccs.Armature` as a node: making one, and keeping its bones.

use std::collections::BTreeMap;

use formats::armature::{Animation, MAX_BONES, Skeleton};

use super::{Bone, Data, LibraryId, MAX_NESTING, Playback, Proxy};
use crate::display::BlendFunc;
use crate::{
    Affine, Bounds, Engine, EngineError, Id, Lifecycle, Links, Measure, Node, NodeClass, NodeId,
    Operation, Placed, Point, Rect, UpdateListener, Walk,
};

/// What an armature is made from.
type Source = (Id<Data<Skeleton>>, Id<Data<Animation>>);

#[derive(Clone)]
pub struct Armature {
    pub skeleton: Id<Data<Skeleton>>,
    pub playback: Playback,
    /// What scripts know as its `ArmatureAnimation`.
    pub animation: Option<Id<Proxy>>,
    /// The bone of another armature that shows this one. It is not retained.
    pub parent_bone: Option<NodeId>,
    /// From the bottom left corner of its content to the origin of its bones.
    pub offset: Point,
    /// In the order of their adding.
    pub bones: Vec<NodeId>,
    /// Only remembered.
    pub version: f32,
    pub(super) blend: BlendFunc,
}

impl NodeClass for Armature {
    fn links(&self, links: &mut Links) {
        links.retained([self.skeleton]);
        links.retained(self.animation);
        links.bytes += self.bones.len() * Links::ITEM_BYTES;
        self.playback.links(links);
    }

    fn visit<'a>(&self, placed: Placed<'a>, walk: &mut Walk<'a>) {
        self.draw_bones(placed.node, placed.paint.transform, walk, 0);
    }

    fn bounds(&self, _: &Measure) -> Bounds {
        Bounds::Unbounded
    }

    fn blend_mut(&mut self) -> Option<&mut BlendFunc> {
        Some(&mut self.blend)
    }

    fn forget_child(engine: &mut Engine, id: NodeId, child: NodeId) {
        let Some(armature) = engine.state_mut::<Self>(id) else { return };
        armature.bones.retain(|&bone| bone != child);
        let work = armature.bones.len();
        engine.charge(work);
        if let Some(bone) = engine.state_mut::<Bone>(child) {
            bone.armature = None;
        }
    }

    fn before_draw(engine: &mut Engine, id: NodeId) {
        Self::pass_colors(engine, id, 0);
    }

    fn update(engine: &mut Engine, id: NodeId, dt: f32) -> Option<Operation> {
        Some(Self::step(engine, id, dt))
    }

    fn lifecycle(engine: &mut Engine, id: NodeId, event: Lifecycle) -> Option<Operation> {
        match event {
            Lifecycle::Enter => engine.schedule_update(id, 0, UpdateListener::Nobody),
            Lifecycle::Exit => engine.unschedule_update(id),
            _ => {}
        }
        None
    }
}

impl Armature {
    /// The armature that the library has under a name, or for no name, one without bones.
    pub fn create(
        engine: &mut Engine,
        library: LibraryId,
        name: &str,
        parent_bone: Option<NodeId>,
    ) -> Result<NodeId, EngineError> {
        Self::create_within(engine, library, name, parent_bone, 0)
    }

    pub(super) fn create_within(
        engine: &mut Engine,
        library: LibraryId,
        name: &str,
        parent_bone: Option<NodeId>,
        depth: usize,
    ) -> Result<NodeId, EngineError> {
        EngineError::at_most(depth, MAX_NESTING, "levels of armatures inside armatures")?;
        let armature = Self::new(Self::data(engine, library, name)?, parent_bone);
        let id = engine.create("ccs.Armature", Node::new(armature))?;
        // Nothing enters an armature that is not running, so nothing remains to be done.
        Self::build(engine, id, library, name, depth).map(|_nothing| id)
    }

    /// Makes an armature into the one of this name. It loses its children and its handlers.
    pub fn reinitialize(
        engine: &mut Engine,
        id: NodeId,
        library: LibraryId,
        name: String,
    ) -> Result<Operation, EngineError> {
        // A wrong name must fail now, while there is still a caller to tell.
        Self::data(engine, library, &name)?;
        let emptying = engine.remove_all_children(id, true);
        Ok(emptying.then((id, library, name), |engine, (id, library, name)| {
            let refuse = |engine: &mut Engine, cause| {
                engine.warn_once(format!("cannot make the armature \"{name}\": {cause}"));
                Operation::done()
            };
            Self::rebuild(engine, id, library, &name).unwrap_or_else(|cause| refuse(engine, cause))
        }))
    }

    fn rebuild(
        engine: &mut Engine,
        id: NodeId,
        library: LibraryId,
        name: &str,
    ) -> Result<Operation, EngineError> {
        let (skeleton, animation) = Self::data(engine, library, name)?;
        let Some(armature) = engine.state_mut::<Self>(id) else { return Ok(Operation::done()) };
        let old_skeleton = std::mem::replace(&mut armature.skeleton, skeleton);
        let old_playback = std::mem::replace(&mut armature.playback, Playback::new(animation));
        armature.blend = BlendFunc::default();
        engine.exchange(Some(old_skeleton), Some(skeleton));
        engine.exchange(Some(old_playback.data), Some(animation));
        Self::build(engine, id, library, name, 0)
    }

    fn new((skeleton, animation): Source, parent_bone: Option<NodeId>) -> Self {
        Self {
            skeleton,
            playback: Playback::new(animation),
            animation: None,
            parent_bone,
            offset: Point::ZERO,
            bones: Vec::new(),
            version: 0.0,
            blend: BlendFunc::default(),
        }
    }

    /// Gives an armature the bones that its data describes, in their first pose.
    fn build(
        engine: &mut Engine,
        id: NodeId,
        library: LibraryId,
        name: &str,
        depth: usize,
    ) -> Result<Operation, EngineError> {
        if let Some(node) = engine.get_mut(id) {
            node.name = if name.is_empty() { "new_armature" } else { name }.to_owned();
            (node.cascades_color, node.cascades_opacity) = (true, true);
        }
        let entering = Self::create_bones(engine, id, library, depth)?;
        // Nothing is playing, so there are no events to deliver.
        let _nothing = Self::step(engine, id, 0.0);
        Self::fit_content(engine, id);
        Ok(entering)
    }

    fn data(engine: &mut Engine, library: LibraryId, name: &str) -> Result<Source, EngineError> {
        if name.is_empty() {
            let skeleton = engine.create(Data::SKELETON, Data::default())?;
            return Ok((skeleton, engine.create(Data::ANIMATION, Data::default())?));
        }
        let library = engine.get(library);
        let animation = library.and_then(|library| library.animations.get(name).copied());
        let animation = animation.ok_or(EngineError::Assertion("AnimationData not exist! "))?;
        let skeleton = library.and_then(|library| library.skeletons.get(name).copied());
        Ok((skeleton.ok_or(EngineError::Assertion("armatureData doesn't exists!"))?, animation))
    }

    /// Each bone starts with the look of its first key in the first movement.
    fn create_bones(
        engine: &mut Engine,
        id: NodeId,
        library: LibraryId,
        depth: usize,
    ) -> Result<Operation, EngineError> {
        let skeleton = engine.state::<Self>(id).and_then(|it| engine.get(it.skeleton)).cloned();
        let Some((skeleton, animation)) = skeleton.zip(Playback::animation(engine, id)) else {
            return Ok(Operation::done());
        };
        let Skeleton { keys_are_offsets, bones, .. } = &*skeleton.content;
        let (mut by_name, mut entering) = (BTreeMap::new(), Operation::done());
        for data in bones {
            let bone = Bone::create(engine, data.name.clone())?;
            if let Some(&parent) = by_name.get(&data.parent).filter(|_| !data.parent.is_empty()) {
                Bone::add_child_bone(engine, parent, bone)?;
            }
            by_name.insert(&data.name, bone);
            entering = entering.and(engine.add_child(id, bone, data.z)?);
            Self::register_bone(engine, id, bone);
            for display in &data.displays {
                let pose = (!keys_are_offsets).then_some(data.pose);
                Bone::load_display(
                    engine,
                    bone,
                    (library, &skeleton.file),
                    (display, pose),
                    depth,
                )?;
            }
            let track = animation.movements.first().and_then(|first| first.tracks.get(&data.name));
            let Some(state) = engine.state_mut::<Bone>(bone) else { continue };
            state.rest = keys_are_offsets.then_some((data.pose, data.z));
            if let Some(look) = track.map(|track| track.keys[0].look) {
                state.tween.look = look;
                Bone::show(engine, bone, look.display, false);
            }
        }
        Ok(entering)
    }

    fn register_bone(engine: &mut Engine, id: NodeId, bone: NodeId) {
        if let Some(armature) = engine.state_mut::<Self>(id) {
            armature.bones.push(bone);
        }
        if let Some(bone) = engine.state_mut::<Bone>(bone) {
            bone.armature = Some(id);
        }
    }

    pub fn bone_named(engine: &Engine, id: NodeId, name: &str) -> Option<NodeId> {
        let mut bones =
            engine.state::<Self>(id)?.bones.iter().copied().inspect(|_| engine.charge(1));
        bones.find(|&bone| engine.get(bone).is_some_and(|bone| bone.name == name))
    }

    /// Adds a bone below the one that is named `parent`, or else as a root.
    pub fn add_bone(
        engine: &mut Engine,
        id: NodeId,
        bone: NodeId,
        parent: &str,
    ) -> Result<Operation, EngineError> {
        let (name, z) = engine.get(bone).map_or(("", 0), |bone| (&bone.name, bone.z()));
        let is_new = Self::bone_named(engine, id, name).is_none();
        EngineError::assert(is_new, "bone already added. It can't be added again")?;
        let count = engine.state::<Self>(id).map_or(0, |armature| armature.bones.len());
        EngineError::at_most(count + 1, MAX_BONES, "bones in one armature")?;
        let entering = engine.add_child(id, bone, z)?;
        Self::change_bone_parent(engine, id, bone, parent)?;
        Self::register_bone(engine, id, bone);
        Ok(entering)
    }

    pub fn change_bone_parent(
        engine: &mut Engine,
        id: NodeId,
        bone: NodeId,
        parent: &str,
    ) -> Result<(), EngineError> {
        Bone::leave_parent(engine, bone);
        let parent = Self::bone_named(engine, id, parent).filter(|_| !parent.is_empty());
        parent.map_or(Ok(()), |parent| Bone::add_child_bone(engine, parent, bone))
    }

    pub fn set_parent_bone(engine: &mut Engine, id: NodeId, bone: Option<NodeId>) {
        if let Some(armature) = engine.state_mut::<Self>(id) {
            armature.parent_bone = bone;
        }
    }

    /// The armature of a bone, the armature that shows that one, and so on outwards.
    pub(super) fn around(engine: &Engine, bone: NodeId) -> impl Iterator<Item = NodeId> {
        let owner = |bone| engine.state::<Bone>(bone)?.armature;
        let outer = move |&id: &NodeId| owner(engine.state::<Self>(id)?.parent_bone?);
        std::iter::successors(owner(bone), outer).take(MAX_NESTING + 1)
    }

    /// Whether drawing `node` draws the bone, because it is or holds an armature around the bone.
    pub(super) fn is_drawn_by(engine: &Engine, bone: NodeId, node: NodeId) -> bool {
        Self::around(engine, bone).flat_map(|id| engine.lineage(id)).any(|above| above == node)
    }

    /// The box around what the bones show, in the parent's space.
    pub fn bounding_box(engine: &Engine, id: NodeId, depth: usize) -> Option<Rect> {
        let node = engine.get(id).filter(|_| depth <= MAX_NESTING)?;
        let boxes = engine.children(id).filter_map(|bone| Bone::display_box(engine, bone, depth));
        let whole = boxes.filter(|&area| area != Rect::ZERO).reduce(Rect::union);
        Some(whole.unwrap_or_default().transformed(node.transform()))
    }

    /// Gives the node the size of what it shows now, and an anchor at the origin of its bones.
    pub fn fit_content(engine: &mut Engine, id: NodeId) -> Option<()> {
        let Rect { origin, size } = Self::bounding_box(engine, id, 0)?;
        let node = engine.get_mut(id)?;
        (node.size, node.state_mut::<Self>()?.offset) = (size, -origin);
        if !size.is_empty() {
            node.anchor = -origin / size.to_point();
            node.uncommon_mut().additional_transform = Some(Affine::from_translation(-origin));
        }
        Some(())
    }
}
