//! `ccui.LayoutParameter`: where a child of a panel wants to be.

use crate::nodes::ccui::Widget;
use crate::{Engine, Id, Links, NodeId, Object};

/// The room to leave around a child.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Margin {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

/// Which panels read a parameter, as `ccui.LayoutParameterType` counts.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum ParameterKind {
    #[default]
    None,
    Linear,
    Relative,
}

impl ParameterKind {
    pub fn class(self) -> &'static str {
        match self {
            Self::None => "ccui.LayoutParameter",
            Self::Linear => "ccui.LinearLayoutParameter",
            Self::Relative => "ccui.RelativeLayoutParameter",
        }
    }
}

#[derive(Clone, Default)]
pub struct LayoutParameter {
    pub kind: ParameterKind,
    pub margin: Margin,
    /// One of `ccui.LinearGravity`, in a row or a column.
    pub gravity: i32,
    /// One of `ccui.RelativeAlign`, in a relative panel.
    pub align: i32,
    pub name: String,
    /// The name of the sibling that it goes beside.
    pub beside: String,
}

impl Object for LayoutParameter {
    fn links(&self, links: &mut Links) {
        links.bytes += self.name.len() + self.beside.len();
    }
}

impl LayoutParameter {
    pub fn new(kind: ParameterKind) -> Self {
        Self { kind, ..Self::default() }
    }

    /// A widget's parameter, if it has one of this kind.
    pub fn of(engine: &Engine, widget: NodeId, kind: ParameterKind) -> Option<&Self> {
        let own = engine.state::<Widget>(widget)?.layout_parameter?;
        engine.get(own).filter(|parameter| parameter.kind == kind)
    }

    pub fn give(engine: &mut Engine, widget: NodeId, parameter: Id<Self>) {
        if let Some(widget) = engine.state_mut::<Widget>(widget) {
            let old = widget.layout_parameter.replace(parameter);
            engine.exchange(old, Some(parameter));
        }
    }
}
