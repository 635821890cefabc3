//! `Widget:clone()`. It copies the engine's side alone: a copy has no peer, and so no Lua class.

use std::rc::Rc;

use super::{Layout, ListView, PagePanel, PlainWidget, Widget, WidgetClass};
use crate::nodes::label::Label;
use crate::{Engine, EngineError, Node, NodeId};

const FREED: EngineError = EngineError::Assertion("Argument must be non-nil");

/// The classes that the original does not know how to copy. Each gives a bare widget.
const UNCOPIED: [&str; 4] = ["ccui.EditBox", "ccui.RichText", "ccui.TabControl", "ccui.TabHeader"];

impl Widget {
    /// Copies a widget and the widgets below it. Other kinds of child are left out.
    pub fn copy(engine: &mut Engine, root: NodeId) -> Result<NodeId, EngineError> {
        let whole = Self::copy_alone(engine, root)?;
        engine.set_z(whole, engine.get(root).map_or(0, Node::z));
        let mut pending = vec![(root, whole)];
        while let Some((original, copy)) = pending.pop() {
            // Items and pages need not be in the order of the children.
            let items = ListView::of(engine, original).map(ListView::items);
            let items = items.or(PagePanel::of(engine, original).map(PagePanel::pages));
            let mut children =
                items.map_or_else(|| Self::children(engine, original).collect(), <[_]>::to_vec);
            children.retain(|&child| engine.state::<Self>(child).is_some());
            for child in children {
                let child_copy = Self::copy_alone(engine, child)?;
                let z = engine.get(child).map_or(0, Node::z);
                engine.attach(Self::holder(engine, copy), child_copy, z)?;
                ListView::list(engine, copy, child_copy, usize::MAX);
                PagePanel::list_page(engine, copy, child_copy, usize::MAX);
                pending.push((child, child_copy));
            }
        }
        Ok(whole)
    }

    fn copy_alone(engine: &mut Engine, id: NodeId) -> Result<NodeId, EngineError> {
        let original = engine.state::<Self>(id).ok_or(FREED)?.clone();
        let mut widget = Self {
            highlighted: false,
            looks_pressed: false,
            callback_name: Rc::default(),
            callback_type: Rc::default(),
            listener: None,
            protected: Rc::default(),
            unheard: Vec::new(),
            ..original.clone()
        };
        if engine.objects.class(id).is_some_and(|class| UNCOPIED.contains(&class)) {
            (widget.class, widget.parts) = (Rc::new(PlainWidget), Rc::default());
        }
        widget.class_mut().forget_original();
        for part in Rc::make_mut(&mut widget.parts).nodes_mut() {
            *part = Self::copy_part(engine, *part)?;
        }
        if let Some(layout_parameter) = &mut widget.layout_parameter {
            let parameter = engine.get(*layout_parameter).ok_or(FREED)?.clone();
            *layout_parameter = engine.create(parameter.kind.class(), parameter)?;
        }
        let (class, parts) = (widget.class.clone(), widget.parts.clone());
        let copy = Self::copy_node(engine, id, Node::new(widget))?;
        for (slot, part) in parts.nodes() {
            Self::install_part(engine, copy, slot, part);
        }

        // A class sets a new widget up in its own way, which the original may have left since.
        class.init(engine, copy)?;
        copy_properties(engine, id, copy);
        Self::set_touch_enabled(engine, copy, original.is_touch_enabled())?;
        Self::change(engine, copy, |it| {
            it.prefers_natural_size = original.prefers_natural_size;
            it.propagates_touches = original.propagates_touches;
        });
        Self::show_look(engine, copy);
        if let Some(container) = original.class.container() {
            Self::copy_container(engine, container, Self::holder(engine, copy));
        }
        Ok(copy)
    }

    fn copy_container(engine: &mut Engine, original: NodeId, copy: NodeId) -> Option<()> {
        let (size, layout) = (engine.get(original)?.size, Layout::of(engine, original)?);
        Layout::set_type(engine, copy, layout.layout_type());
        Self::set_size(engine, copy, size);
        let view = engine.get(engine.parent(copy)?)?.size;
        engine.get_mut(copy).map(|copy| copy.position.y = view.height - size.height)
    }

    fn copy_part(engine: &mut Engine, id: NodeId) -> Result<NodeId, EngineError> {
        let node = engine.get(id).ok_or(FREED)?;
        let Some(style) = node.state::<Label>().map(|label| label.style().clone()) else {
            return Self::copy_node(engine, id, node.of_same_class());
        };
        let copy = Self::copy_node(engine, id, Node::new(Label::default()))?;
        Label::restyle(engine, copy, |blank| *blank = style)?;
        Ok(copy)
    }

    /// Brings a new node to life, with the script's class and the plain properties of another.
    fn copy_node(engine: &mut Engine, id: NodeId, copy: Node) -> Result<NodeId, EngineError> {
        let class = match engine.objects.class(id).ok_or(FREED)? {
            "ccui.VBox" | "ccui.HBox" | "ccui.RelativeBox" => "ccui.Layout",
            own if UNCOPIED.contains(&own) => "ccui.Widget",
            own => own,
        };
        let copy = engine.create(class, copy)?;
        copy_properties(engine, id, copy);
        Ok(copy)
    }
}

fn copy_properties(engine: &mut Engine, id: NodeId, copy: NodeId) -> Option<()> {
    let original = engine.get(id)?;
    let Node { size, position, anchor, scale, rotation, visible, color, tag, .. } = *original;
    let (name, cascades) =
        (original.name.clone(), (original.cascades_color, original.cascades_opacity));
    let copy = engine.get_mut(copy)?;
    (copy.size, copy.position, copy.anchor) = (size, position, anchor);
    (copy.scale, copy.rotation) = (scale, rotation);
    (copy.visible, copy.color, copy.tag, copy.name) = (visible, color, tag, name);
    (copy.cascades_color, copy.cascades_opacity) = cascades;
    Some(())
}
