//! `ccui.Layout`: a panel that places its children.
//!
//! As in the original, this happens when a frame is drawn, and only after something has changed.
//! So a script can move a child afterwards, and it stays moved.

mod parameter;
mod placing;

pub use parameter::{LayoutParameter, Margin, ParameterKind};

use super::{Clipping, Crop, Slot, Widget, WidgetClass};
use crate::nodes::layer_color::{Gradient, LayerColor};
use crate::{Color, Engine, EngineError, Lifecycle, Links, Node, NodeId, Point, Rect, Size};

/// How a panel places its children.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum LayoutType {
    #[default]
    Absolute,
    Vertical,
    Horizontal,
    Relative,
}

/// What fills a panel behind its picture, as `ccui.LayoutBackGroundColorType` counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Backdrop {
    None,
    Solid,
    Gradient,
}

/// The state of a `ccui.Layout`. Change its colours through [`Layout::repaint`].
#[derive(Clone)]
pub struct Layout {
    layout_type: LayoutType,
    pub clips: bool,
    pub clipping: Clipping,
    pub backdrop: Backdrop,
    pub color: Color,
    pub gradient: [Color; 2],
    pub gradient_vector: Point,
    pub opacity: u8,
    /// The colour and opacity of its picture.
    pub picture_color: Color,
    /// Whether the focus goes from its last child to its first.
    pub loops_focus: bool,
    /// Whether it hands the focus to a child.
    pub passes_focus: bool,
    pub(super) needs_layout: bool,
}

impl WidgetClass for Layout {
    fn links(&self, _: &mut Links) {}

    /// A panel is placed by its corner, and keeps the size that it is given.
    fn init(&self, engine: &mut Engine, id: NodeId) -> Result<(), EngineError> {
        if let Some(node) = engine.get_mut(id) {
            node.anchor = Point::ZERO;
        }
        Widget::change(engine, id, |widget| widget.prefers_natural_size = false);
        Ok(())
    }

    fn natural_size(&self, _: &Engine, _: &Widget) -> Option<Size> {
        None
    }

    fn arrange(&self, engine: &mut Engine, _: NodeId, widget: &Widget, size: Size) -> Option<Crop> {
        if let Some(backdrop) = widget.part(Slot::Backdrop) {
            engine.get_mut(backdrop)?.size = size;
        }
        engine.get_mut(widget.part(Slot::Normal)?)?.color = self.picture_color;
        // A picture that is not sliced keeps its own size.
        let own = widget.picture_size(Slot::Normal)?;
        let centered = Rect { origin: (size.to_point() - own.to_point()) / 2.0, size: own };
        let area = if widget.sliced { Rect::of_size(size) } else { centered };
        widget.stretch_part(engine, Slot::Normal, area);
        None
    }

    fn resized(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        Self::of_mut(engine, id).map(Self::request_layout)
    }

    fn request_layout(&mut self) {
        self.needs_layout = true;
    }

    fn before_draw(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        if !self.needs_layout {
            return None;
        }
        Self::of_mut(engine, id)?.needs_layout = false;
        placing::place_children(engine, id, self.layout_type)
    }

    fn lifecycle(&self, engine: &mut Engine, id: NodeId, event: Lifecycle) -> Option<()> {
        (event == Lifecycle::Enter).then(|| self.resized(engine, id))?
    }

    fn admit_child(&self, engine: &mut Engine, id: NodeId, child: NodeId) -> Option<()> {
        self.supply_parameter(engine, child);
        let z = engine.get(id)?.global_z;
        if engine.quirks.layout_shares_global_z && engine.get(child)?.global_z != z {
            Widget::share_global_z(engine, child, z);
        }
        self.resized(engine, id)
    }

    fn forget_child(&self, engine: &mut Engine, id: NodeId, _: NodeId) -> Option<()> {
        self.resized(engine, id)
    }

    fn clipping(&self) -> Option<Clipping> {
        self.clips.then_some(self.clipping)
    }
}

impl Layout {
    pub fn new(layout_type: LayoutType) -> Self {
        Self {
            layout_type,
            clips: false,
            clipping: Clipping::Stencil,
            backdrop: Backdrop::None,
            color: Color::WHITE,
            gradient: [Color::WHITE; 2],
            gradient_vector: Point::NEG_Y,
            opacity: 255,
            picture_color: Color::WHITE,
            loops_focus: false,
            passes_focus: true,
            needs_layout: true,
        }
    }

    /// A panel that clips, as scroll views and page views do.
    pub(super) fn window() -> Self {
        Self { clips: true, ..Self::new(LayoutType::Absolute) }
    }

    pub fn layout_type(&self) -> LayoutType {
        self.layout_type
    }

    /// A scroll view passes this on to its container.
    pub fn set_type(engine: &mut Engine, id: NodeId, layout_type: LayoutType) -> Option<()> {
        let holder = Widget::holder(engine, id);
        let layout = Self::of_mut(engine, holder)?;
        (layout.layout_type, layout.needs_layout) = (layout_type, true);
        let layout = layout.clone();
        for child in engine.children(holder).collect::<Vec<_>>() {
            layout.supply_parameter(engine, child);
        }
        Some(())
    }

    /// Has a panel place its children before it is next drawn.
    pub fn request(engine: &mut Engine, id: NodeId) -> Option<()> {
        engine.state_mut::<Widget>(id).map(|widget| widget.class_mut().request_layout())
    }

    /// Places a panel's children now, if it was going to.
    pub fn lay_out(engine: &mut Engine, id: NodeId) -> Option<()> {
        Widget::class(engine, id)?.before_draw(engine, id)
    }

    /// Gives a widget a parameter of the kind that this panel reads, unless it has one.
    fn supply_parameter(&self, engine: &mut Engine, child: NodeId) -> Option<()> {
        let kind = match self.layout_type {
            LayoutType::Absolute => return None,
            LayoutType::Vertical | LayoutType::Horizontal => ParameterKind::Linear,
            LayoutType::Relative => ParameterKind::Relative,
        };
        engine.state::<Widget>(child)?;
        if LayoutParameter::of(engine, child, kind).is_none() {
            let parameter = engine.create(kind.class(), LayoutParameter::new(kind)).ok()?;
            LayoutParameter::give(engine, child, parameter);
        }
        Some(())
    }

    /// Changes a panel's colours, and gives it a backdrop to match.
    pub fn repaint(
        engine: &mut Engine,
        id: NodeId,
        change: impl FnOnce(&mut Self),
    ) -> Result<(), EngineError> {
        let Some(layout) = Self::of_mut(engine, id) else { return Ok(()) };
        change(layout);
        let backdrop = layout.backdrop_node().map(|node| engine.create("cc.LayerColor", node));
        Widget::set_part(engine, id, Slot::Backdrop, backdrop.transpose()?);
        Ok(())
    }

    fn backdrop_node(&self) -> Option<Node> {
        let [start, end] = self.gradient;
        let gradient = Gradient {
            start_opacity: 255,
            end: end.with_alpha(255),
            vector: self.gradient_vector,
            compressed: true,
        };
        let (color, gradient) = match self.backdrop {
            Backdrop::None => return None,
            Backdrop::Solid => (self.color, None),
            Backdrop::Gradient => (start, Some(gradient)),
        };
        let mut node = Node::new(LayerColor::new(gradient));
        node.color = color.with_alpha(self.opacity);
        Some(node)
    }
}
