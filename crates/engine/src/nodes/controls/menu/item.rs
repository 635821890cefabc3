//! The buttons of a menu. They differ only in their face: a label, images, or other items.

use crate::systems::actions::Tween;
use crate::systems::quick::NodeEvent;
use crate::{
    Color, Engine, EngineError, Handler, Links, Node, NodeClass, NodeId, Operation, Point, Size,
    System,
};

const ZOOM: f32 = 1.2;
const ZOOM_DURATION: f32 = 0.1;

// The tags that the original gives, which scripts can see.
const CURRENT_ITEM_TAG: i32 = 0xc0c0_5001_u32 as i32;
const ZOOM_TAG: i32 = 0xc0c0_5002_u32 as i32;

#[derive(Clone)]
pub struct MenuItem {
    /// Called with the item's tag and the item.
    pub handler: Option<Handler>,
    pub face: Face,
    enabled: bool,
    selected: bool,
}

impl NodeClass for MenuItem {
    fn links(&self, links: &mut Links) {
        links.stored(self.handler);
        if let Face::Toggle { choices, .. } = &self.face {
            links.retained(choices.iter().copied());
        }
    }
}

/// What an item looks like. The nodes are its children, except for a toggle's hidden choices.
#[derive(Clone)]
pub enum Face {
    Blank,
    /// Grows while selected, and turns grey while disabled.
    Label {
        label: Option<NodeId>,
        rest_scale: f32,
        enabled_color: Color,
        disabled_color: Color,
    },
    /// One node for each [`ImageState`].
    Images([Option<NodeId>; 3]),
    /// Shows one of its retained choices, and the next when activated.
    Toggle {
        choices: Vec<NodeId>,
        shown: Option<usize>,
    },
}

impl Face {
    pub const LABEL: Self = Self::Label {
        label: None,
        rest_scale: 1.0,
        enabled_color: Color::WHITE,
        disabled_color: Color::rgb(126, 126, 126),
    };

    /// The choice that a toggle shows.
    pub fn choice(&self) -> Option<NodeId> {
        match self {
            Self::Toggle { choices, shown } => choices.get((*shown)?).copied(),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum ImageState {
    Normal,
    Selected,
    Disabled,
}

/// The font of the `MenuItemFont`s that are made from now on.
#[derive(Clone)]
pub struct MenuFont {
    pub name: String,
    pub size: i32,
}

impl Default for MenuFont {
    fn default() -> Self {
        Self { name: "Marker Felt".to_owned(), size: 32 }
    }
}

impl System for MenuFont {
    fn links(&self, _: &mut Links) {}

    fn size(&self) -> usize {
        self.name.len()
    }
}

impl MenuItem {
    pub fn is_enabled(&self) -> bool {
        self.enabled
    }

    pub fn is_selected(&self) -> bool {
        self.selected
    }

    pub fn create(
        engine: &mut Engine,
        class: &'static str,
        face: Face,
    ) -> Result<NodeId, EngineError> {
        let cascades = !matches!(face, Face::Blank);
        let item = Self { handler: None, face, enabled: true, selected: false };
        let mut node = Node::centered(item, Size::ZERO);
        (node.cascades_color, node.cascades_opacity) = (cascades, cascades);
        engine.create(class, node)
    }

    fn face_mut(engine: &mut Engine, id: NodeId) -> Option<&mut Face> {
        Some(&mut engine.state_mut::<Self>(id)?.face)
    }

    /// Gives the item the size of one of its parts.
    pub fn fit(engine: &mut Engine, id: NodeId, part: NodeId) -> Option<()> {
        engine.get_mut(id)?.size = engine.get(part)?.size;
        Some(())
    }

    pub fn set_label(
        engine: &mut Engine,
        id: NodeId,
        new: NodeId,
    ) -> Result<Operation, EngineError> {
        let entering = Self::add_part(engine, id, new)?;
        Self::fit(engine, id, new);
        let Some(Face::Label { label, .. }) = Self::face_mut(engine, id) else {
            return Ok(entering);
        };
        let old = label.replace(new);
        Ok(entering.and(Self::remove_part(engine, id, old, true)))
    }

    pub fn set_image(
        engine: &mut Engine,
        id: NodeId,
        state: ImageState,
        new: Option<NodeId>,
    ) -> Result<Operation, EngineError> {
        let Some(&mut Face::Images(mut images)) = Self::face_mut(engine, id) else {
            return Ok(Operation::done());
        };
        // The normal image given again for another state simply serves for both.
        if new.is_some() && new == images[ImageState::Normal as usize] {
            return Ok(Operation::done());
        }
        let entering =
            new.map(|new| Self::add_part(engine, id, new)).transpose()?.unwrap_or_default();
        let tagged = new.filter(|_| engine.quirks.menu_item_tags_its_images);
        if let Some(node) = tagged.and_then(|new| engine.get_mut(new)) {
            node.tag = state as i32 + 1;
        }
        if let (ImageState::Normal, Some(new)) = (state, new) {
            Self::fit(engine, id, new);
        }
        let old = std::mem::replace(&mut images[state as usize], new);
        if let Some(face) = Self::face_mut(engine, id) {
            *face = Face::Images(images);
        }
        Self::show_resting_image(engine, id);
        Ok(entering.and(Self::remove_part(engine, id, old, true)))
    }

    fn add_part(engine: &mut Engine, id: NodeId, part: NodeId) -> Result<Operation, EngineError> {
        let entering = engine.add_child(id, part, 0)?;
        if let Some(node) = engine.get_mut(part) {
            node.anchor = Point::ZERO;
        }
        Ok(entering)
    }

    fn remove_part(
        engine: &mut Engine,
        id: NodeId,
        part: Option<NodeId>,
        cleanup: bool,
    ) -> Operation {
        let part = part.filter(|&part| engine.parent(part) == Some(id));
        part.map_or_else(Operation::done, |part| engine.remove_from_parent(part, cleanup))
    }

    fn show_resting_image(engine: &mut Engine, id: NodeId) -> Option<()> {
        let state = if engine.state_mut::<Self>(id)?.enabled {
            ImageState::Normal
        } else {
            ImageState::Disabled
        };
        Self::show_image(engine, id, state)
    }

    /// Shows the image for a state, or the normal one if there is none.
    fn show_image(engine: &mut Engine, id: NodeId, state: ImageState) -> Option<()> {
        let &mut Face::Images(images) = Self::face_mut(engine, id)? else {
            return None;
        };
        let shown = images[state as usize].or(images[ImageState::Normal as usize]);
        for image in images.into_iter().flatten() {
            if let Some(node) = engine.get_mut(image) {
                node.visible = Some(image) == shown;
            }
        }
        Some(())
    }

    /// Adds to a toggle's choices.
    pub fn add_choice(engine: &mut Engine, id: NodeId, choice: NodeId) {
        if let Some(Face::Toggle { choices, .. }) = Self::face_mut(engine, id) {
            choices.push(choice);
            engine.retain(choice);
        }
    }

    /// Replaces a toggle's choices. As in the original, what it shows stays until the next change.
    pub fn set_choices(engine: &mut Engine, id: NodeId, new: Vec<NodeId>) {
        let Some(Face::Toggle { choices, .. }) = Self::face_mut(engine, id) else { return };
        let old = std::mem::replace(choices, new.clone());
        new.into_iter().for_each(|choice| engine.retain(choice));
        old.into_iter().for_each(|choice| engine.release(choice));
    }

    /// Makes a toggle show another of its choices.
    pub fn show_choice(
        engine: &mut Engine,
        id: NodeId,
        index: usize,
    ) -> Result<Operation, EngineError> {
        let old = engine.find_child(id, |child| child.tag == CURRENT_ITEM_TAG);
        let Some(Face::Toggle { choices, shown }) = Self::face_mut(engine, id) else {
            return Ok(Operation::done());
        };
        if choices.is_empty() || *shown == Some(index) {
            return Ok(Operation::done());
        }
        let new = *choices
            .get(index)
            .ok_or(EngineError::Assertion("index out of range in getObjectAtIndex()"))?;
        *shown = Some(index);
        if old == Some(new) {
            return Ok(Operation::done());
        }
        let entering = engine.add_child(id, new, 0)?;
        Self::fit(engine, id, new);
        if let Some(node) = engine.get_mut(new) {
            (node.tag, node.position) = (CURRENT_ITEM_TAG, node.size.to_point() / 2.0);
        }
        Ok(Self::remove_part(engine, id, old, false).and(entering))
    }

    /// Shows the item as pressed, or as no longer pressed.
    pub fn set_selected(engine: &mut Engine, id: NodeId, selected: bool) {
        let mut next = Some(id);
        // A toggle passes this on to the choice that it shows, which is its child.
        while let Some(id) = next {
            Self::show_selection(engine, id, selected);
            next = Self::face_mut(engine, id)
                .and_then(|face| face.choice())
                .filter(|&choice| engine.parent(choice) == Some(id));
            engine.charge(1);
        }
    }

    fn show_selection(engine: &mut Engine, id: NodeId, selected: bool) -> Option<()> {
        let item = engine.state_mut::<Self>(id)?;
        let is_label = matches!(item.face, Face::Label { .. });
        if is_label && !item.enabled {
            return None;
        }
        item.selected = selected;
        if is_label {
            return Self::zoom(engine, id, selected);
        }
        match selected {
            true => Self::show_image(engine, id, ImageState::Selected),
            false if engine.quirks.unselected_item_stays_disabled => {
                Self::show_resting_image(engine, id)
            }
            false => Self::show_image(engine, id, ImageState::Normal),
        }
    }

    fn zoom(engine: &mut Engine, id: NodeId, selected: bool) -> Option<()> {
        let zooming = engine.actions_tagged(id, ZOOM_TAG).ok()?.next();
        let scale = engine.get(id)?.scale.x;
        let Face::Label { rest_scale, .. } = Self::face_mut(engine, id)? else {
            return None;
        };
        if selected && zooming.is_none() {
            *rest_scale = scale;
        }
        let goal = *rest_scale * if selected { ZOOM } else { 1.0 };
        if let Some(action) = zooming {
            engine.stop_action(action);
        }
        let action = engine.tween(ZOOM_DURATION, Tween::scale_to(goal)).ok()?;
        engine.get_mut(action)?.tag = ZOOM_TAG;
        engine.run_action(id, action).ok()
    }

    /// Does what a tap on the item does, unless it is disabled.
    pub fn activate(engine: &mut Engine, id: NodeId) -> Operation {
        let Some(item) = engine.state_mut::<Self>(id).filter(|item| item.enabled) else {
            return Operation::done();
        };
        let mut change = Operation::done();
        match item.face {
            Face::Label { rest_scale, .. } => {
                engine.stop_all_actions(id);
                if let Some(node) = engine.get_mut(id) {
                    node.scale = Point::splat(rest_scale);
                }
            }
            Face::Toggle { ref choices, shown } => {
                let next = shown.map_or(0, |shown| shown + 1) % choices.len().max(1);
                change = Self::show_choice(engine, id, next).unwrap_or_default();
            }
            Face::Blank | Face::Images(_) => {}
        }
        change.then(id, |engine, id| Self::tell_of_tap(engine, id).unwrap_or_default())
    }

    fn tell_of_tap(engine: &Engine, id: NodeId) -> Option<Operation> {
        let node = engine.get(id)?;
        let call = node
            .state::<Self>()?
            .handler
            .map(|handler| Operation::call(handler, [node.tag.into(), id.into()]));
        if !engine.quirks.menu_item_tells_node_listeners {
            return call;
        }
        Some(call.unwrap_or_default().and(engine.tell_quick(
            id,
            NodeEvent::MENU_ITEM_CLICKED,
            || node.tag.into(),
        )))
    }

    /// Enables or disables the item, and a toggle's choices with it.
    pub fn set_enabled(engine: &mut Engine, id: NodeId, enabled: bool) {
        let mut pending = vec![id];
        while let Some(id) = pending.pop() {
            engine.charge(1);
            let Some(node) = engine.get_mut(id) else { continue };
            let color = node.color;
            let Some(item) = node.state_mut::<Self>() else { continue };
            if std::mem::replace(&mut item.enabled, enabled) == enabled {
                continue;
            }
            match &mut item.face {
                &mut Face::Label { enabled_color, .. } if enabled => {
                    engine.set_color(id, enabled_color)
                }
                Face::Label { enabled_color, disabled_color, .. } => {
                    *enabled_color = color;
                    let grey = *disabled_color;
                    engine.set_color(id, grey);
                }
                Face::Toggle { choices, .. } => pending.extend_from_slice(choices),
                Face::Images(_) | Face::Blank => drop(Self::show_resting_image(engine, id)),
            }
        }
    }
}
