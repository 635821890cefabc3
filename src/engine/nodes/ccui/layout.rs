//! Panels that place their children, and sizes that follow the parent's.
//!
//! As in the original, this happens when a frame is drawn, and only after something has changed.
//! So a script can move a child afterwards, and it stays moved.

use rustc_hash::FxHashMap;

use super::Role;
use crate::engine::{Color, Engine, Links, NodeId, Object, Point, Rect, Size};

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
    /// Stencil or scissor, which look the same here.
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

impl Engine {
    /// Does to a widget what the original does just before it draws one.
    pub(in crate::engine) fn settle_widget(&mut self, id: NodeId) {
        self.follow_parent(id, false);
        self.lay_out(id, false);
        self.lay_out_list(id);
    }

    /// Applies a size or position that is a share of the parent's, if that is new or `forced`.
    pub fn follow_parent(&mut self, id: NodeId, forced: bool) -> Option<()> {
        let parent = self.get(self.parent(id)?)?.size;
        let widget = self.widget_mut(id)?;
        if widget.seen_parent.replace(parent) == Some(parent) && !forced {
            return None;
        }
        let (size, position) = (widget.size_share, widget.position_share);
        if let Some(share) = size {
            self.change_widget(id, |it| it.given_size = (share * parent.to_point()).into());
        }
        self.get_mut(id)?.position = position? * parent.to_point();
        Some(())
    }

    /// Places a panel's children, if they or the panel have changed or it is `forced`.
    pub fn lay_out(&mut self, id: NodeId, forced: bool) -> Option<()> {
        let node = self.get_mut(id)?;
        let newest = node.children().next_back().map_or(0, NodeId::serial);
        let state = (node.size, node.child_count(), newest);
        let Role::Layout(layout) = &mut node.widget_mut()?.role else {
            return None;
        };
        let layout_type = layout.layout_type;
        if layout_type == LayoutType::Absolute
            || (layout.laid_out_for.replace(state) == Some(state) && !forced)
        {
            return None;
        }
        let children = self.children_in_draw_order(self.get(id)?);
        self.charge(children.len());
        let children = children.into_iter().filter_map(|child| {
            self.follow_parent(child, false);
            let wish = self.widget(child)?.layout_parameter.and_then(|it| self.get(it));
            Some((child, wish.cloned().unwrap_or_default()))
        });
        let (children, whole) = (children.collect(), Rect::of_size(state.0));
        match layout_type {
            LayoutType::Relative => self.relate(children, whole),
            _ => self.line_up(children, whole, layout_type == LayoutType::Vertical),
        }
        Some(())
    }

    fn line_up(
        &mut self,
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
            let Some(taken) = self.place_child(child, sides, free, margin) else {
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
    fn relate(&mut self, children: Vec<(NodeId, LayoutParameter)>, whole: Rect) {
        let (mut ready, mut waiting) = (Vec::new(), FxHashMap::<String, Vec<_>>::default());
        for (child, wish) in children {
            if wish.align < FIRST_BESIDE {
                ready.push((child, wish, whole));
            } else {
                waiting.entry(wish.beside.clone()).or_default().push((child, wish));
            }
        }
        while let Some((child, wish, reference)) = ready.pop() {
            if let Some(taken) = self.place_child(child, sides(wish.align), reference, wish.margin)
            {
                let followers = waiting.remove(&wish.name).unwrap_or_default();
                ready.extend(followers.into_iter().map(|(child, wish)| (child, wish, taken)));
            }
        }
    }

    /// Moves a child to its sides of `reference`, and returns the room that it takes.
    fn place_child(
        &mut self,
        child: NodeId,
        (x, y): (Side, Side),
        reference: Rect,
        margin: Margin,
    ) -> Option<Rect> {
        let (node, from, to) = (self.get_mut(child)?, reference.origin, reference.max());
        let origin = Point::new(
            x.place((from.x, to.x), node.size.width, (margin.left, margin.right)),
            y.place((from.y, to.y), node.size.height, (margin.bottom, margin.top)),
        );
        node.position = origin + node.anchor_in_points();
        Some(Rect { origin, size: node.size })
    }
}
