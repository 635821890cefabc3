use super::NodeClass;
use super::children::{Children, ParentLink};
use super::class::ClassState;
use super::decorations::Decorations;
use super::uncommon::Uncommon;
use crate::systems::components::Attachments;
use crate::systems::events::LayerInput;
use crate::systems::quick::QuickNode;
use crate::systems::scheduler::{Update, UpdateListener};
use crate::{Color, Handler, Id, Links, Object, Point, Size};

/// The tag of a node that was given none.
pub const NO_TAG: i32 = -1;

pub type NodeId = Id<Node>;

/// One element of the scene. Public fields can be set freely; the rest go through the engine.
#[derive(Clone)]
pub struct Node {
    pub(super) class: ClassState,
    /// Where the anchor lies in the parent's space.
    pub position: Point,
    /// The point of the parent that `position` is measured from. Only 2.2's widgets move it.
    pub parent_origin: Point,
    /// The pivot, as a fraction of the content size.
    pub anchor: Point,
    /// Whether `position` places the bottom-left corner instead. The anchor is still the pivot.
    pub ignores_anchor: bool,
    pub size: Size,
    pub scale: Point,
    pub scale_z: f32,
    /// Clockwise degrees, as `rotationSkewX` and `rotationSkewY`. A plain rotation sets both.
    pub rotation: Point,
    /// Degrees.
    pub skew: Point,
    pub visible: bool,
    /// The node's own colour, whose alpha is its opacity. A change reaches the children only if
    /// it is made with [`Engine::set_color`](crate::Engine::set_color) or its fellows.
    pub color: Color,
    pub(super) inherited_color: Color,
    pub cascades_color: bool,
    pub cascades_opacity: bool,
    pub global_z: f32,
    pub position_z: f32,
    pub tag: i32,
    pub name: String,
    /// Whether its normalized position decides where it is, whenever a frame is drawn.
    pub(super) is_normalized: bool,
    /// Hears the lifecycle, as `registerScriptHandler` arranges.
    pub(crate) script_handler: Option<Handler>,
    pub(crate) update: Option<Update>,
    /// Whether its listeners were last paused or resumed, for the lens to tell. Dispatch goes by
    /// each listener's own state.
    pub listeners_paused: bool,
    pub(crate) quick: Option<Box<QuickNode>>,
    pub(crate) layer_input: Option<Box<LayerInput>>,
    pub(super) decorations: Option<Box<Decorations>>,
    pub body: Option<crate::physics::BodyId>,
    pub physics_world: Option<crate::physics::WorldId>,
    pub(crate) attachments: Option<Box<Attachments>>,
    pub(super) uncommon: Option<Box<Uncommon>>,
    pub(super) z: i32,
    pub(super) parent_link: Option<ParentLink>,
    pub(super) children: Children,
    pub(super) running: bool,
    pub(crate) transition_finished: bool,
}

impl Node {
    /// A node with no size, anchored at its bottom-left corner.
    pub fn new(state: impl NodeClass) -> Self {
        Self::with_class(ClassState::new(state))
    }

    /// A new node of the same class as this one, and with a copy of its state.
    pub fn of_same_class(&self) -> Self {
        Self::with_class(self.class.clone())
    }

    fn with_class(class: ClassState) -> Self {
        Self {
            class,
            position: Point::ZERO,
            parent_origin: Point::ZERO,
            anchor: Point::ZERO,
            ignores_anchor: false,
            size: Size::ZERO,
            scale: Point::ONE,
            scale_z: 1.0,
            rotation: Point::ZERO,
            skew: Point::ZERO,
            visible: true,
            color: Color::WHITE,
            inherited_color: Color::WHITE,
            cascades_color: false,
            cascades_opacity: false,
            global_z: 0.0,
            position_z: 0.0,
            tag: NO_TAG,
            name: String::new(),
            is_normalized: false,
            script_handler: None,
            update: None,
            listeners_paused: true,
            quick: None,
            layer_input: None,
            decorations: None,
            body: None,
            physics_world: None,
            attachments: None,
            uncommon: None,
            z: 0,
            parent_link: None,
            children: Children::default(),
            running: false,
            transition_finished: false,
        }
    }

    /// A node that is placed by its centre, as sprites and labels are.
    pub fn centered(state: impl NodeClass, size: Size) -> Self {
        Self { anchor: Point::splat(0.5), size, ..Self::new(state) }
    }

    /// A node that is placed by its corner and turns about its centre, as scenes and layers do.
    pub fn layer(state: impl NodeClass, size: Size) -> Self {
        Self { ignores_anchor: true, ..Self::centered(state, size) }
    }

    /// The local z order.
    pub fn z(&self) -> i32 {
        self.z
    }

    pub fn parent(&self) -> Option<NodeId> {
        self.parent_link.map(|parent_link| parent_link.parent)
    }

    /// The children as `getChildren` lists them, which is sorted only as of the last frame drawn.
    pub fn children(&self) -> impl DoubleEndedIterator<Item = NodeId> + '_ {
        self.children.by_place.values().copied()
    }

    pub fn child_count(&self) -> usize {
        self.children.by_place.len()
    }

    /// Whether the node is between its `enter` and its `exit`.
    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn script_handler(&self) -> Option<Handler> {
        self.script_handler
    }

    /// Who hears its updates, if it is scheduled for them.
    pub fn update_listener(&self) -> Option<UpdateListener> {
        self.update.map(|update| update.listener)
    }

    /// Gives the node the same scale on all three axes.
    pub fn set_scale(&mut self, scale: f32) {
        (self.scale, self.scale_z) = (Point::splat(scale), scale);
    }

    /// Moves the node. That ends a normalized position, unless the node is there already.
    pub fn set_position(&mut self, position: Point) {
        if std::mem::replace(&mut self.position, position) != position {
            self.is_normalized = false;
        }
    }

    /// As in the original, the fraction that it was last given does not bring a moved node back.
    pub fn set_normalized_position(&mut self, fraction: Point) {
        if self.uncommon().normalized_position != fraction {
            (self.uncommon_mut().normalized_position, self.is_normalized) = (fraction, true);
        }
    }
}

impl Object for Node {
    fn links(&self, links: &mut Links) {
        links.retained(self.children());
        links.retained(self.body);
        self.uncommon().links(links);
        links.retained(self.physics_world);
        links.retained(self.sprite().and_then(|sprite| sprite.frame_object));
        links.stored(self.script_handler);
        links.bytes += self.name.len();
        if let Some(Update { listener: UpdateListener::Script(handler), .. }) = self.update {
            links.stored([handler]);
        }
        if let Some(quick) = &self.quick {
            quick.links(links);
        }
        if let Some(decorations) = &self.decorations {
            decorations.links(links);
        }
        if let Some(input) = &self.layer_input {
            input.links(links);
        }
        if let Some(attachments) = &self.attachments {
            attachments.links(links);
        }
        self.class().links(links);
    }
}
