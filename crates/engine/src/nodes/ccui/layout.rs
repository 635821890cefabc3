//! `ccui.Layout`: a panel that places its children.
//!
//! As in the original, this happens when a frame is drawn, and only after something has changed.
//! So a script can move a child afterwards, and it stays moved.

use rustc_hash::FxHashMap;

use super::{Crop, ListView, Slot, Widget, WidgetClass};
use crate::{Color, Engine, EngineError, Links, NodeId, Object, Point, Rect, Size};

/// How a panel places its children.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum LayoutType {
    #[default]
    Absolute,
    Vertical,
    Horizontal,
    Relative,
}

/// The state of a `ccui.Layout`.
#[derive(Clone)]
pub struct Layout {
    pub layout_type: LayoutType,
    pub clips: bool,
    /// Stencil or scissor. Only remembered: clipping turns with the panel, as a stencil does.
    pub clipping_type: i32,
    /// None, solid or gradient, as `ccui.LayoutBackGroundColorType` counts.
    pub color_type: i32,
    pub color: Color,
    pub gradient: [Color; 2],
    pub gradient_vector: Point,
    pub opacity: u8,
    /// Its size, its count of children and the last of them, when it last placed them.
    pub laid_out_for: Option<(Size, usize, u32)>,
}

impl WidgetClass for Layout {
    fn links(&self, _: &mut Links) {}

    fn natural_size(&self, _: &Engine, _: &Widget) -> Option<Size> {
        None
    }

    fn arrange(&self, engine: &mut Engine, _: NodeId, widget: &Widget, size: Size) -> Option<Crop> {
        if let Some(backdrop) = widget.part(Slot::Backdrop) {
            engine.get_mut(backdrop)?.size = size;
        }
        // A background that is not sliced keeps its own size.
        let own = widget.picture_size(engine, Slot::Normal)?.to_point() / 2.0;
        let center = size.to_point() / 2.0;
        let centered = Rect::around(&[center - own, center + own])?;
        let area = if widget.sliced { Rect::of_size(size) } else { centered };
        widget.stretch_part(engine, Slot::Normal, area);
        None
    }

    fn before_draw(&self, engine: &mut Engine, id: NodeId) {
        Self::lay_out(engine, id, false);
        ListView::lay_out(engine, id);
    }

    fn clips(&self) -> bool {
        self.clips
    }
}

impl Layout {
    pub fn new(layout_type: LayoutType) -> Self {
        Self {
            layout_type,
            clips: false,
            clipping_type: 0,
            color_type: 0,
            color: Color::WHITE,
            gradient: [Color::WHITE; 2],
            gradient_vector: Point::NEG_Y,
            opacity: 255,
            laid_out_for: None,
        }
    }

    /// Makes an autoreleased panel. It is placed by its corner, and keeps the size that it is given.
    pub fn create(
        engine: &mut Engine,
        class: &'static str,
        layout: Self,
    ) -> Result<NodeId, EngineError> {
        let id = Widget::create(engine, class, layout)?;
        if let Some(node) = engine.get_mut(id) {
            node.anchor = Point::ZERO;
        }
        if let Some(widget) = engine.state_mut::<Widget>(id) {
            widget.prefers_natural_size = false;
        }
        Ok(id)
    }

    /// Places a panel's children, if they or the panel have changed or it is `forced`.
    pub fn lay_out(engine: &mut Engine, id: NodeId, forced: bool) -> Option<()> {
        let node = engine.get(id)?;
        let newest = node.children().next_back().map_or(0, NodeId::serial);
        let state = (node.size, node.child_count(), newest);
        let &Self { layout_type, laid_out_for, .. } = node.state::<Widget>()?.state()?;
        if layout_type == LayoutType::Absolute || (laid_out_for == Some(state) && !forced) {
            return None;
        }
        engine.state_mut::<Widget>(id)?.state_mut::<Self>()?.laid_out_for = Some(state);
        let children = engine.children_in_draw_order(engine.get(id)?);
        engine.charge(children.len());
        let children = children.into_iter().filter_map(|child| {
            Widget::follow_parent(engine, child, false);
            let wish =
                engine.state::<Widget>(child)?.layout_parameter.and_then(|it| engine.get(it));
            Some((child, wish.cloned().unwrap_or_default()))
        });
        let (children, whole) = (children.collect(), Rect::of_size(state.0));
        match layout_type {
            LayoutType::Relative => Self::relate(engine, children, whole),
            _ => Self::line_up(engine, children, whole, layout_type == LayoutType::Vertical),
        }
        Some(())
    }

    fn line_up(
        engine: &mut Engine,
        children: Vec<(NodeId, LayoutParameter)>,
        mut free: Rect,
        downwards: bool,
    ) {
        for (child, LayoutParameter { margin, gravity, .. }) in children {
            let sides = match (downwards, gravity) {
                (true, 3) => (Side::End, Side::End),
                (true, 6) => (Side::Middle, Side::End),
                (false, 4) => (Side::Start, Side::Start),
                (false, 5) => (Side::Start, Side::Middle),
                _ => (Side::Start, Side::End),
            };
            let Some(taken) = Self::place_child(engine, child, sides, free, margin) else {
                continue;
            };
            if downwards {
                free.size.height = taken.origin.y - margin.bottom;
            } else {
                free.origin.x = taken.max().x + margin.right;
            }
        }
    }

    /// A child that goes beside another waits for it. If that never comes, it stays where it is.
    fn relate(engine: &mut Engine, children: Vec<(NodeId, LayoutParameter)>, whole: Rect) {
        let (mut ready, mut waiting) = (Vec::new(), FxHashMap::<String, Vec<_>>::default());
        for (child, wish) in children {
            if wish.align < FIRST_BESIDE {
                ready.push((child, wish, whole));
            } else {
                waiting.entry(wish.beside.clone()).or_default().push((child, wish));
            }
        }
        while let Some((child, wish, reference)) = ready.pop() {
            if let Some(taken) =
                Self::place_child(engine, child, sides(wish.align), reference, wish.margin)
            {
                let followers = waiting.remove(&wish.name).unwrap_or_default();
                ready.extend(followers.into_iter().map(|(child, wish)| (child, wish, taken)));
            }
        }
    }

    /// Moves a child to its sides of `reference`, and returns the room that it takes.
    fn place_child(
        engine: &mut Engine,
        child: NodeId,
        (x, y): (Side, Side),
        reference: Rect,
        margin: Margin,
    ) -> Option<Rect> {
        let (node, from, to) = (engine.get_mut(child)?, reference.origin, reference.max());
        let origin = Point::new(
            x.place((from.x, to.x), node.size.width, (margin.left, margin.right)),
            y.place((from.y, to.y), node.size.height, (margin.bottom, margin.top)),
        );
        node.position = origin + node.anchor_in_points();
        Some(Rect { origin, size: node.size })
    }
}

/// The room to leave around a child.
#[derive(Clone, Copy, Default)]
pub struct Margin {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

/// A `LayoutParameter`: where a child wants to be.
#[derive(Clone, Default)]
pub struct LayoutParameter {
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

/// Where a child goes on one axis, with regard to a stretch of that axis.
#[derive(Clone, Copy)]
enum Side {
    Before,
    Start,
    Middle,
    End,
    After,
}

impl Side {
    /// The child's low edge. `margins` are those at its low and its high edge.
    fn place(self, (from, to): (f32, f32), length: f32, margins: (f32, f32)) -> f32 {
        match self {
            Self::Before => from - length - margins.1,
            Self::Start => from + margins.0,
            Self::Middle => (from + to - length) / 2.0,
            Self::End => to - length - margins.1,
            Self::After => to + margins.0,
        }
    }
}

/// The first value of `ccui.RelativeAlign` that refers to a sibling, not to the parent.
const FIRST_BESIDE: i32 = 10;

/// The sides on x and on y that a value of `ccui.RelativeAlign` means.
fn sides(align: i32) -> (Side, Side) {
    const RIGHTWARDS: [Side; 3] = [Side::Start, Side::Middle, Side::End];
    const DOWNWARDS: [Side; 3] = [Side::End, Side::Middle, Side::Start];
    let index = align.clamp(1, 21) as usize - 1;
    match (index / 3, index % 3) {
        (row @ 0..3, column) => (RIGHTWARDS[column], DOWNWARDS[row]),
        (3, along) => (RIGHTWARDS[along], Side::After),
        (4, along) => (Side::Before, DOWNWARDS[along]),
        (5, along) => (Side::After, DOWNWARDS[along]),
        (_, along) => (RIGHTWARDS[along], Side::Before),
    }
}
