//! What a script or a loader attaches to a node: named components, and one object of any kind.

use crate::{
    Arg, Engine, EngineError, Handler, Id, Lifecycle, Links, Node, NodeId, Object, ObjectId,
    Operation,
};

pub type ComponentId = Id<Component>;

/// A `cc.Component`. What its classes add is written in Lua, which hears of it through `listener`.
#[derive(Clone)]
pub struct Component {
    pub name: String,
    pub enabled: bool,
    /// It is not retained.
    pub owner: Option<NodeId>,
    /// An object that the component has retained, such as the node that it shows.
    pub held: Option<ObjectId>,
    /// Is called with the component and the name of an event.
    pub listener: Option<Handler>,
}

impl Component {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), enabled: true, owner: None, held: None, listener: None }
    }
}

impl Object for Component {
    fn links(&self, links: &mut Links) {
        links.retained(self.held);
        links.stored(self.listener);
        links.bytes += self.name.len();
    }
}

/// All of these are retained.
#[derive(Clone, Default)]
pub(crate) struct Attachments {
    /// By the names that they had when they were added.
    components: Vec<(String, ComponentId)>,
    user_object: Option<ObjectId>,
}

impl Attachments {
    pub(crate) fn links(&self, links: &mut Links) {
        links.retained(self.user_object);
        for (name, component) in &self.components {
            links.retained([*component]);
            links.bytes += Links::ITEM_BYTES + name.len();
        }
    }
}

impl Node {
    fn components(&self) -> &[(String, ComponentId)] {
        self.attachments.as_ref().map_or(&[], |attachments| &attachments.components)
    }

    /// What `setUserObject` was given.
    pub fn user_object(&self) -> Option<ObjectId> {
        self.attachments.as_ref()?.user_object
    }
}

impl Engine {
    pub fn set_user_object(&mut self, node: NodeId, object: Option<ObjectId>) {
        let Some(attachments) = self.attachments(node) else { return };
        let old = std::mem::replace(&mut attachments.user_object, object);
        self.exchange(old, object);
    }

    pub fn component(&self, node: NodeId, name: &str) -> Option<ComponentId> {
        let components = self.get(node)?.components();
        self.charge(components.len());
        components.iter().find(|(known, _)| known == name).map(|&(_, component)| component)
    }

    pub fn add_component(
        &mut self,
        node: NodeId,
        id: ComponentId,
    ) -> Result<Operation, EngineError> {
        let Some(Component { name, owner, .. }) = self.get(id).cloned() else {
            return Ok(Operation::done());
        };
        EngineError::assert(owner.is_none(), "Component already added. It can't be added again")?;
        let is_new = self.component(node, &name).is_none();
        EngineError::assert(is_new, "ComponentContainer already have this kind of component")?;
        if let Some(attachments) = self.attachments(node) {
            attachments.components.push((name, id));
            self.retain(id);
            self.set_owner(id, Some(node));
        }
        Ok(self.tell_component(id, "add"))
    }

    /// `None` if the node has no component of this name.
    pub fn remove_component(&mut self, node: NodeId, name: &str) -> Option<Operation> {
        let id = self.component(node, name)?;
        self.attachments(node)?.components.retain(|&(_, other)| other != id);
        Some(self.dismiss_component(id))
    }

    pub fn remove_all_components(&mut self, node: NodeId) -> Operation {
        let components = self.attachments(node).map(|it| std::mem::take(&mut it.components));
        let ids = components.into_iter().flatten().map(|(_, id)| id).collect();
        Operation::each(ids, Self::dismiss_component)
    }

    /// Calls the component's listener, if it has one.
    pub fn tell_component(&self, id: ComponentId, event: &str) -> Operation {
        let listener = self.get(id).and_then(|component| component.listener);
        let call = |listener| Operation::call(listener, [Arg::from(id), event.into()]);
        listener.map(call).unwrap_or_default()
    }

    /// Components hear only that their node has entered or left.
    pub(crate) fn tell_components(&self, node: NodeId, event: Lifecycle) -> Operation {
        let is_heard = matches!(event, Lifecycle::Enter | Lifecycle::Exit);
        let components = self.get(node).filter(|_| is_heard).map_or(&[][..], Node::components);
        self.charge(components.len());
        let calls = components.iter().map(|&(_, id)| self.tell_component(id, event.name()));
        calls.fold(Operation::done(), Operation::and)
    }

    fn dismiss_component(&mut self, id: ComponentId) -> Operation {
        self.tell_component(id, "remove").then(id, |engine, id| {
            engine.set_owner(id, None);
            engine.release(id);
            Operation::done()
        })
    }

    fn set_owner(&mut self, id: ComponentId, owner: Option<NodeId>) {
        if let Some(component) = self.get_mut(id) {
            component.owner = owner;
        }
    }

    fn attachments(&mut self, node: NodeId) -> Option<&mut Attachments> {
        Some(self.get_mut(node)?.attachments.get_or_insert_default())
    }
}
