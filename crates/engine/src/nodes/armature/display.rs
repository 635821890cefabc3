//! What a bone can show, and which of those it does. Scripts know this as its `DisplayManager`.

use formats::armature::{Display, Pose};

use super::{Armature, Bone, LibraryId, Skin, stem};
use crate::files::beside;
use crate::nodes::particles::ParticleSystem;
use crate::{Engine, EngineError, Links, NodeId, Operation, Rect};

const MAX_DISPLAYS: usize = 10_000;

/// The values are the original's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DisplayKind {
    Skin,
    Armature,
    Particles,
    Other,
}

impl DisplayKind {
    pub fn of(engine: &Engine, id: Option<NodeId>) -> Self {
        match id.and_then(|id| engine.get(id)) {
            Some(node) if node.state::<Skin>().is_some() => Self::Skin,
            Some(node) if node.state::<Armature>().is_some() => Self::Armature,
            Some(node) if node.state::<ParticleSystem>().is_some() => Self::Particles,
            _ => Self::Other,
        }
    }
}

#[derive(Clone, Default)]
struct Slot {
    name: String,
    /// A skin whose frame is missing has none.
    node: Option<NodeId>,
    /// Where a skin in this slot lies on the bone.
    pose: Pose,
}

#[derive(Clone)]
pub struct Displays {
    slots: Vec<Slot>,
    /// Negative for none.
    pub index: i32,
    /// Retained apart from its slot, which may be removed or refilled.
    pub shown: Option<NodeId>,
    /// Whether keys are kept from changing the display.
    pub is_forced: bool,
    pub is_visible: bool,
}

impl Default for Displays {
    fn default() -> Self {
        Self { slots: Vec::new(), index: -1, shown: None, is_forced: false, is_visible: true }
    }
}

impl Displays {
    pub(super) fn links(&self, links: &mut Links) {
        links.retained(self.slots.iter().filter_map(|slot| slot.node).chain(self.shown));
        links.bytes += self.slots.iter().map(|it| size_of::<Slot>() + it.name.len()).sum::<usize>();
    }

    pub fn count(&self) -> usize {
        self.slots.len()
    }

    pub fn index_of(&self, name: &str) -> Option<i32> {
        self.slots.iter().position(|slot| slot.name == name).map(|index| index as i32)
    }

    fn slot(&self, index: i32) -> Option<&Slot> {
        self.slots.get(usize::try_from(index).ok()?)
    }
}

impl Bone {
    /// Makes a display that a file describes, and adds it to the bone's list. `file` is the path
    /// of that file, and `pose` takes the place of a skin's own.
    pub(super) fn load_display(
        engine: &mut Engine,
        id: NodeId,
        (library, file): (LibraryId, &str),
        (display, pose): (&Display, Option<Pose>),
        depth: usize,
    ) -> Result<(), EngineError> {
        let slot = match display {
            Display::Skin(name, own) => {
                let pose = pose.unwrap_or(*own);
                let node = match stem(name) {
                    "" => Some(engine.empty_frame().and_then(|it| Skin::create(engine, it, ""))?),
                    stem => Skin::of_frame_named(engine, &format!("{stem}.png"))?,
                };
                node.and_then(|skin| Skin::fit(engine, skin, id, library, pose));
                Slot { name: name.clone(), node, pose }
            }
            Display::Armature(name) => {
                let node = Armature::create_within(engine, library, name, Some(id), depth + 1)?;
                Slot { name: name.clone(), node: Some(node), ..Slot::default() }
            }
            Display::Particles(name) => {
                let name = beside(file, name);
                let node = ParticleSystem::load(engine, "cc.ParticleSystemQuad", &name)?;
                Slot { name, node: Some(node), ..Slot::default() }
            }
        };
        Self::fill_slot(engine, id, -1, slot)
    }

    /// Puts a node in the slot at `index`, or at the end if there is no such slot. A skin takes the
    /// place on the bone of the one that it replaces or follows.
    pub fn add_display(
        engine: &mut Engine,
        id: NodeId,
        library: LibraryId,
        (node, index): (NodeId, i32),
    ) -> Result<Operation, EngineError> {
        if Armature::is_drawn_by(engine, id, node) {
            return Err(EngineError::Cycle);
        }
        let Some(displays) = engine.state::<Self>(id).map(|bone| &bone.displays) else {
            return Ok(Operation::done());
        };
        let is_current = displays.index == index;
        let model = displays.slot(index).or(displays.slots.last()).map(|slot| slot.pose);
        let (mut slot, mut leaving) =
            (Slot { node: Some(node), ..Slot::default() }, Operation::done());
        match DisplayKind::of(engine, Some(node)) {
            DisplayKind::Skin => {
                slot.pose = model.unwrap_or_default();
                Skin::fit(engine, node, id, library, slot.pose);
            }
            DisplayKind::Armature => {
                slot.name.extend(engine.get(node).map(|node| node.name.as_str()));
                Armature::set_parent_bone(engine, node, Some(id));
            }
            DisplayKind::Particles => leaving = engine.remove_from_parent(node, true),
            DisplayKind::Other => {}
        }
        Self::fill_slot(engine, id, index, slot)?;
        if is_current {
            if let Some(bone) = engine.state_mut::<Self>(id) {
                bone.displays.index = -1;
            }
            Self::show(engine, id, index, false);
        }
        Ok(leaving)
    }

    fn fill_slot(
        engine: &mut Engine,
        id: NodeId,
        index: i32,
        slot: Slot,
    ) -> Result<(), EngineError> {
        engine.charge_bytes(slot.name.len());
        let Some(bone) = engine.state_mut::<Self>(id) else { return Ok(()) };
        let (slots, new) = (&mut bone.displays.slots, slot.node);
        let old = match usize::try_from(index).ok().and_then(|index| slots.get_mut(index)) {
            Some(place) => std::mem::replace(place, slot).node,
            None => {
                EngineError::at_most(slots.len() + 1, MAX_DISPLAYS, "displays on one bone")?;
                slots.push(slot);
                None
            }
        };
        engine.exchange(old, new);
        Ok(())
    }

    pub fn remove_display(engine: &mut Engine, id: NodeId, index: i32) -> Option<()> {
        let displays = &mut engine.state_mut::<Self>(id)?.displays;
        displays.slot(index)?;
        let removed = displays.slots.remove(index as usize);
        if displays.index == index {
            displays.index = -1;
            Self::show_node(engine, id, None);
        }
        removed.node.map(|node| engine.release(node))
    }

    pub(super) fn clear_displays(engine: &mut Engine, id: NodeId) -> Option<()> {
        Self::show_node(engine, id, None);
        let old = std::mem::take(&mut engine.state_mut::<Self>(id)?.displays);
        engine.charge(old.slots.len());
        for node in old.slots.into_iter().filter_map(|slot| slot.node) {
            engine.release(node);
        }
        Some(())
    }

    /// Shows the display at `index`, or none if there is no such display.
    pub fn show(engine: &mut Engine, id: NodeId, index: i32, is_forced: bool) -> Option<()> {
        let displays = &mut engine.state_mut::<Self>(id)?.displays;
        displays.is_forced = is_forced;
        if std::mem::replace(&mut displays.index, index) == index {
            return Some(());
        }
        let node = displays.slot(index).and_then(|slot| slot.node);
        Self::show_node(engine, id, node)
    }

    pub(super) fn show_node(engine: &mut Engine, id: NodeId, new: Option<NodeId>) -> Option<()> {
        if let Some(nested) = Self::nested_armature(engine, id) {
            Armature::set_parent_bone(engine, nested, None);
        }
        let displays = &mut engine.state_mut::<Self>(id)?.displays;
        let (old, is_visible) = (std::mem::replace(&mut displays.shown, new), displays.is_visible);
        engine.exchange(old, new);
        let node = new?;
        match DisplayKind::of(engine, new) {
            DisplayKind::Armature => Armature::set_parent_bone(engine, node, Some(id)),
            DisplayKind::Particles => ParticleSystem::reset(engine, node),
            _ => {}
        }
        Self::paint(engine, node, engine.displayed_color(id));
        engine.get_mut(node)?.visible = is_visible;
        Some(())
    }

    /// The box around what the bone shows, in the outermost armature's space.
    pub fn display_box(engine: &Engine, id: NodeId, depth: usize) -> Option<Rect> {
        let bone = engine.state::<Self>(id)?;
        let shown = bone.displays.shown?;
        Some(match DisplayKind::of(engine, Some(shown)) {
            DisplayKind::Skin => Skin::bounding_box(engine, shown)?,
            DisplayKind::Armature => {
                Armature::bounding_box(engine, Self::nested_armature(engine, id)?, depth + 1)?
            }
            DisplayKind::Particles => Rect { origin: bone.transform.translation, ..Rect::ZERO },
            DisplayKind::Other => engine.get(shown)?.bounding_box(),
        })
    }
}
