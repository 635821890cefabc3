//! Where each type of panel puts its children.

use rustc_hash::FxHashMap;

use super::{LayoutParameter, LayoutType, Margin, ParameterKind};
use crate::nodes::ccui::Widget;
use crate::{Engine, NodeId, Point, Rect};

/// The values of `ccui.LinearGravity` that move a child from the left or the top.
const RIGHT: i32 = 3;
const BOTTOM: i32 = 4;
const CENTER_VERTICAL: i32 = 5;
const CENTER_HORIZONTAL: i32 = 6;

/// The first value of `ccui.RelativeAlign` that refers to a sibling, not to the parent.
const FIRST_BESIDE: i32 = 10;

type Child = (NodeId, LayoutParameter);

pub(super) fn place_children(engine: &mut Engine, id: NodeId, how: LayoutType) -> Option<()> {
    engine.sort_children(id);
    let kind = match how {
        LayoutType::Absolute => return None,
        LayoutType::Relative => ParameterKind::Relative,
        LayoutType::Vertical | LayoutType::Horizontal => ParameterKind::Linear,
    };
    let parameter = |child| Some((child, LayoutParameter::of(engine, child, kind)?.clone()));
    let children = Widget::children(engine, id).filter_map(parameter).collect();
    let whole = Rect::of_size(engine.get(id)?.size);
    match how {
        LayoutType::Relative => relate(engine, children, whole),
        _ => line_up(engine, children, whole, how == LayoutType::Vertical),
    }
    Some(())
}

fn line_up(engine: &mut Engine, children: Vec<Child>, mut free: Rect, downwards: bool) {
    for (child, LayoutParameter { margin, gravity, .. }) in children {
        let sides = match (downwards, gravity) {
            (true, RIGHT) => (Side::End, Side::End),
            (true, CENTER_HORIZONTAL) => (Side::Middle, Side::End),
            (false, BOTTOM) => (Side::Start, Side::Start),
            (false, CENTER_VERTICAL) => (Side::Start, Side::Middle),
            _ => (Side::Start, Side::End),
        };
        // Whatever its gravity, only the left and top margins move the child itself.
        let shift = Point::new(margin.left, -margin.top);
        let Some(taken) = place(engine, child, sides, free, shift) else { continue };
        // The original's column moves a child by a call that widgets do not hear of.
        if !downwards {
            Widget::note_position(engine, child);
        }
        if downwards {
            free.size.height = taken.origin.y - margin.bottom;
        } else {
            free.origin.x = taken.max().x + margin.right;
        }
    }
}

/// A child that goes beside another waits for it. If that never comes, it stays where it is.
fn relate(engine: &mut Engine, children: Vec<Child>, whole: Rect) {
    let mut named = FxHashMap::default();
    for (child, parameter) in children.iter().filter(|(_, parameter)| !parameter.name.is_empty()) {
        named.entry(parameter.name.as_str()).or_insert(*child);
    }
    let (mut ready, mut waiting) = (Vec::new(), FxHashMap::<NodeId, Vec<_>>::default());
    for child @ (_, parameter) in &children {
        match named.get(parameter.beside.as_str()) {
            _ if parameter.align < FIRST_BESIDE => ready.push((child, Some(whole))),
            Some(&sibling) => waiting.entry(sibling).or_default().push(child),
            None => ready.push((child, None)),
        }
    }
    while let Some((&(child, ref parameter), reference)) = ready.pop() {
        let (x, y) = sides(parameter.align);
        let Margin { left, top, right, bottom } = parameter.margin;
        let shift = Point::new(x.shift(left, right), y.shift(bottom, top));
        let taken = match reference {
            Some(reference) => place(engine, child, (x, y), reference, shift),
            // The sibling that it names is not there, so its anchor goes to the corner.
            None => engine
                .get_mut(child)
                .map(|node| node.position = shift)
                .and(Widget::boundaries(engine, child)),
        };
        Widget::note_position(engine, child);
        let followers = waiting.remove(&child).unwrap_or_default();
        ready.extend(followers.into_iter().map(|follower| (follower, taken)));
    }
}

/// Moves a child to its sides of `reference` and then by `shift`. Returns the room that it takes.
fn place(
    engine: &mut Engine,
    child: NodeId,
    (x, y): (Side, Side),
    reference: Rect,
    shift: Point,
) -> Option<Rect> {
    let (size, from, to) =
        (Widget::boundaries(engine, child)?.size, reference.origin, reference.max());
    let origin = Point::new(x.place(from.x, to.x, size.width), y.place(from.y, to.y, size.height));
    let node = engine.get_mut(child)?;
    node.position = origin + node.anchor * size.to_point() + shift;
    Widget::boundaries(engine, child)
}

impl Widget {
    /// The room that a widget takes in its parent.
    pub fn boundaries(engine: &Engine, id: NodeId) -> Option<Rect> {
        let node = engine.get(id)?;
        Some(if engine.quirks.widget_boundaries_heed_transform {
            node.bounding_box()
        } else {
            Rect { origin: node.position - node.anchor_in_points(), size: node.size }
        })
    }
}

/// Where a child goes on one axis, relative to the span of its parent or its sibling.
#[derive(Clone, Copy)]
enum Side {
    Before,
    Start,
    Middle,
    End,
    After,
}

impl Side {
    /// The low edge of a child of this length.
    fn place(self, from: f32, to: f32, length: f32) -> f32 {
        match self {
            Self::Before => from - length,
            Self::Start => from,
            Self::Middle => (from + to - length) / 2.0,
            Self::End => to - length,
            Self::After => to,
        }
    }

    /// How far the margins at a child's low and high edges move it.
    fn shift(self, low: f32, high: f32) -> f32 {
        match self {
            Self::Start | Self::After => low,
            Self::Middle => 0.0,
            Self::Before | Self::End => 0.0 - high,
        }
    }
}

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
