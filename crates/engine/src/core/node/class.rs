//! What sets one class of node apart from another: the original's virtual methods.
//!
//! Every node is the same [`Node`], with a position, children and so on, and holds the state of its
//! class beside that. The state is any type that implements [`NodeClass`]. The tree, the director
//! and the systems know a class only through that trait, so a new class changes none of them.
//!
//! The trait has two kinds of method. Those that only look take `&self`. Those that change the
//! world take the engine and the node's id instead, since the state lives inside the engine and
//! cannot be borrowed along with it. They find their state with [`Engine::state_mut`].

use std::any::Any;
use std::rc::Rc;

use dyn_clone::DynClone;

use super::{Bounds, Lifecycle, Measure, Node, NodeId, Placed, SpriteQuad, Walk};
use crate::display::{BlendFunc, Paint, Recorder, Sweep};
use crate::systems::events::TouchId;
use crate::{Budget, Engine, EngineError, Links, Operation, Point, TextInput, TouchPhase};

/// The state and the behaviour of one class of node. By default it does what a `cc.Node` does.
#[expect(unused_variables, reason = "the defaults name their parameters for the reader")]
pub trait NodeClass: Any + DynClone {
    /// Lists the objects that the state has retained, and the handlers that it stores. Whatever is
    /// left out is freed while still in use. The node's children are listed already.
    fn links(&self, links: &mut Links);

    /// Gives back what the node took from the [`Budget`], because it has been freed.
    fn refund(&self, budget: &mut Budget) {}

    /// Draws the node alone, without its children.
    fn draw(&self, engine: &Engine, node: &Node, paint: Paint, out: &mut Recorder) {}

    /// Says what is drawn for the node, in order. A class overrides this to clip its children, or
    /// to show nodes that are not its children.
    fn visit<'a>(&self, placed: Placed<'a>, walk: &mut Walk<'a>) {
        walk.family(placed);
    }

    /// A box around all that shows of the node, leaving out its children. A class whose look
    /// depends on another node must measure that node too, or else be [`Bounds::Unbounded`].
    fn bounds(&self, measure: &Measure) -> Bounds {
        measure.drawing()
    }

    /// Whether the node shows nothing of its own, and is there only for its children.
    fn is_container(&self) -> bool {
        false
    }

    /// The text that the node shows.
    fn text(&self, engine: &Engine) -> Option<String> {
        None
    }

    /// The blend function, for a class that has one. A sprite then stops following its texture's.
    fn blend_mut(&mut self) -> Option<&mut BlendFunc> {
        self.sprite_mut().map(|sprite| sprite.blend.get_or_insert_default())
    }

    /// Another node whose colour and opacity stand for this one's, in getters and setters.
    fn color_holder(&self) -> Option<NodeId> {
        None
    }

    /// Whether the node takes the colour and opacity that its parent cascades.
    fn inherits_tint(&self) -> bool {
        true
    }

    /// The children that take the node's colour and opacity even when it does not cascade.
    fn tinted_children(&self) -> Vec<NodeId> {
        Vec::new()
    }

    /// The picture of a class that actions can animate and flip as a sprite.
    fn sprite(&self) -> Option<&SpriteQuad> {
        None
    }

    /// The same picture as [`sprite`](Self::sprite).
    fn sprite_mut(&mut self) -> Option<&mut SpriteQuad> {
        None
    }

    /// The percentage that progress actions change.
    fn sweep_mut(&mut self) -> Option<&mut Sweep> {
        None
    }

    /// For a scene transition, the incoming scene and the outgoing one. The director leaves it to
    /// the transition to tell them of the switch.
    fn transition_scenes(&self) -> Option<[NodeId; 2]> {
        None
    }

    /// The node that really takes a child which a script adds to this one.
    fn parent_for(engine: &Engine, id: NodeId, child: NodeId) -> Result<NodeId, EngineError>
    where
        Self: Sized,
    {
        Ok(id)
    }

    /// Hears of a child that a script has added to this node, and that another has taken.
    fn child_passed_on(engine: &mut Engine, id: NodeId, child: NodeId)
    where
        Self: Sized,
    {
    }

    /// Refuses a child that is about to be attached, whoever adds it.
    fn admit_child(engine: &mut Engine, id: NodeId, child: NodeId) -> Result<(), EngineError>
    where
        Self: Sized,
    {
        Ok(())
    }

    /// Forgets a child that has been removed or freed.
    fn forget_child(engine: &mut Engine, id: NodeId, child: NodeId)
    where
        Self: Sized,
    {
    }

    /// Hears that [`Engine::place`] has given the node a position, even the one that it had.
    fn placed(engine: &mut Engine, id: NodeId)
    where
        Self: Sized,
    {
    }

    /// Makes the changes that the original makes as it draws a visible node, such as a layout.
    /// It runs once in each frame, before the same for the node's children.
    fn before_draw(engine: &mut Engine, id: NodeId)
    where
        Self: Sized,
    {
    }

    /// Whether `before_draw` runs even if the node itself is hidden.
    fn settles_when_hidden(&self) -> bool {
        false
    }

    /// Lets `dt` seconds pass, in each frame while the node is scheduled for updates.
    fn update(engine: &mut Engine, id: NodeId, dt: f32) -> Option<Operation>
    where
        Self: Sized,
    {
        None
    }

    /// Responds to a finger, after [`Engine::listen_for_class`]. `None` declines one that has just
    /// landed, and the node then hears no more of it.
    fn touch(
        engine: &mut Engine,
        id: NodeId,
        phase: TouchPhase,
        touch: TouchId,
    ) -> Option<Operation>
    where
        Self: Sized,
    {
        None
    }

    /// Responds to the user while the node has the keyboard.
    fn text_input(engine: &mut Engine, id: NodeId, input: TextInput) -> Option<Operation>
    where
        Self: Sized,
    {
        None
    }

    /// Responds to a lifecycle event, once the node's children and scripts have heard it.
    fn lifecycle(engine: &mut Engine, id: NodeId, event: Lifecycle) -> Option<Operation>
    where
        Self: Sized,
    {
        None
    }
}

/// The methods of a [`NodeClass`] that take no `self`, which a trait object cannot call.
pub(crate) struct Hooks {
    pub parent_for: fn(&Engine, NodeId, NodeId) -> Result<NodeId, EngineError>,
    pub child_passed_on: fn(&mut Engine, NodeId, NodeId),
    pub admit_child: fn(&mut Engine, NodeId, NodeId) -> Result<(), EngineError>,
    pub forget_child: fn(&mut Engine, NodeId, NodeId),
    pub placed: fn(&mut Engine, NodeId),
    pub before_draw: fn(&mut Engine, NodeId),
    pub update: fn(&mut Engine, NodeId, f32) -> Option<Operation>,
    pub touch: fn(&mut Engine, NodeId, TouchPhase, TouchId) -> Option<Operation>,
    pub text_input: fn(&mut Engine, NodeId, TextInput) -> Option<Operation>,
    pub lifecycle: fn(&mut Engine, NodeId, Lifecycle) -> Option<Operation>,
}

/// A node's state, of any class. Checkpoints share it until it changes.
#[derive(Clone)]
pub(super) struct ClassState {
    state: Rc<dyn NodeClass>,
    pub hooks: &'static Hooks,
}

impl ClassState {
    pub fn new<T: NodeClass>(state: T) -> Self {
        let hooks = &const {
            Hooks {
                parent_for: T::parent_for,
                child_passed_on: T::child_passed_on,
                admit_child: T::admit_child,
                forget_child: T::forget_child,
                placed: T::placed,
                before_draw: T::before_draw,
                update: T::update,
                touch: T::touch,
                text_input: T::text_input,
                lifecycle: T::lifecycle,
            }
        };
        Self { state: Rc::new(state), hooks }
    }
}

impl Node {
    /// The node's state, whatever its class.
    pub fn class(&self) -> &dyn NodeClass {
        &*self.class.state
    }

    /// The node's state, whatever its class.
    pub fn class_mut(&mut self) -> &mut dyn NodeClass {
        dyn_clone::rc_make_mut(&mut self.class.state)
    }

    /// The node's state, if it is of class `T`.
    pub fn state<T: NodeClass>(&self) -> Option<&T> {
        (self.class() as &dyn Any).downcast_ref()
    }

    /// The node's state, if it is of class `T`.
    pub fn state_mut<T: NodeClass>(&mut self) -> Option<&mut T> {
        (self.class_mut() as &mut dyn Any).downcast_mut()
    }
}

impl Engine {
    /// The state of a node, if it is alive and of class `T`.
    pub fn state<T: NodeClass>(&self, id: NodeId) -> Option<&T> {
        self.get(id)?.state()
    }

    /// The state of a node, if it is alive and of class `T`.
    pub fn state_mut<T: NodeClass>(&mut self, id: NodeId) -> Option<&mut T> {
        self.get_mut(id)?.state_mut()
    }

    pub(crate) fn hooks(&self, id: NodeId) -> Option<&'static Hooks> {
        Some(self.get(id)?.class.hooks)
    }

    /// The node that really takes a child which a script adds to `parent`.
    pub fn parent_for(&self, parent: NodeId, child: NodeId) -> Result<NodeId, EngineError> {
        self.hooks(parent).map_or(Ok(parent), |hooks| (hooks.parent_for)(self, parent, child))
    }

    /// Adds a child as a script's `addChild` does, to the node that really takes it.
    pub fn add_child_through(
        &mut self,
        id: NodeId,
        child: NodeId,
        z: i32,
    ) -> Result<Operation, EngineError> {
        let taker = self.parent_for(id, child)?;
        let entering = self.add_child(taker, child, z)?;
        if let Some(hooks) = self.hooks(id).filter(|_| taker != id) {
            (hooks.child_passed_on)(self, id, child);
        }
        Ok(entering)
    }

    /// Moves a node as `setPosition(point)` does. Its class hears of no other way of moving it.
    pub fn place(&mut self, id: NodeId, position: Point) {
        let Some(node) = self.get_mut(id) else { return };
        node.set_position(position);
        (node.class.hooks.placed)(self, id);
    }

    /// The text that a label, or a widget with a label, shows.
    pub fn text_of(&self, node: &Node) -> Option<String> {
        node.class().text(self)
    }
}
