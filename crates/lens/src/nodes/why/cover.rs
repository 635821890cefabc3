//! A node that is drawn, and still cannot be made out: something covers it, or it has the colour of
//! what is behind it. Both are read from the display list.

use std::ops::Range;

use engine::display::{Blend, Drawing, Figure, Item, Shape, outline};
use engine::{Color, DisplayList, NodeId, Point, Rect};
use project::{Message, message};

use super::Case;
use super::reason::{Lead, Reason};
use crate::changes::{Property, Watch};

/// How far a node may stick out from under what covers it.
const MARGIN: f32 = 0.5;

impl Case<'_> {
    /// `rest` is the picture without the node.
    pub(super) fn lost_in(self, picture: &DisplayList, rest: &[Item]) -> Option<Reason> {
        let area = self.drawn_area()?.intersection(picture.stage).grown(-MARGIN);
        let own = difference(&picture.items, rest);
        let in_front = unaffected(&picture.items, area).filter(|&(index, _)| index >= own.end);
        let covers = in_front.filter(|(_, drawing)| covers(drawing, area));
        match covers.last() {
            Some((_, cover)) => self.covered_by(cover, picture.stage),
            None => self.camouflage(picture, own, area),
        }
    }

    fn covered_by(self, drawing: &Drawing, stage: Rect) -> Option<Reason> {
        let cover = self.drawer_of(drawing, stage)?;
        let (name, own) = (self.name(cover), self.name(self.node));
        let mut text = match &drawing.figure {
            Figure::Picture(picture) if picture.image.has_alpha() != Some(false) => message!(
                "`{name}` is drawn in front of all of `{own}`, and covers it wherever its picture is not transparent.",
                "`{name}` 画在整个 `{own}` 的前面，它的图片不透明的地方都会盖住 `{own}`。"
            ),
            _ => message!("`{name}` covers `{own}`.", "`{name}` 盖住了 `{own}`。"),
        };
        let (why, deciders) = self.order_against(cover).unwrap_or_default();
        text = message!([text, why] "{text} {why}", "{text}{why}");
        let leads = deciders.into_iter().map(|id| {
            let name = self.name(id);
            let order = Watch::of(id, |it| (it.parent(), it.z(), it.global_z.to_bits()));
            Lead::change(
                order,
                message!("gave `{name}` its place in that order", "决定了 `{name}` 的先后次序"),
            )
        });
        Some(leads.fold(Reason::obstacle(cover, text), Reason::with))
    }

    /// Why `front` is drawn after the node, and the nodes whose order decides that.
    pub(super) fn order_against(self, front: NodeId) -> Option<(Message, Vec<NodeId>)> {
        let engine = self.engine;
        if engine.get(front)?.global_z != engine.get(self.node)?.global_z {
            let why = message!("Its global z order is higher.", "它的全局 z 序更高。");
            return Some((why, vec![front, self.node]));
        }
        let [mut fore, mut back] =
            [front, self.node].map(|id| engine.lineage(id).collect::<Vec<_>>());
        while fore.last().is_some() && fore.last() == back.last() {
            fore.pop();
            back.pop();
        }
        let describe = |id: &NodeId| Some((*id, self.name(*id), engine.get(*id)?.z()));
        Some(match (fore.last().and_then(describe), back.last().and_then(describe)) {
            (Some((upper, name, z)), Some((lower, other, own))) => {
                let why = if z == own {
                    message!(
                        "`{name}` and `{other}` have the same z order, and `{name}` was added later.",
                        "`{name}` 和 `{other}` 的 z 序相同，而 `{name}` 加入得更晚。"
                    )
                } else {
                    message!(
                        "The z order of `{name}` is {z}, and that of `{other}` is {own}.",
                        "`{name}` 的 z 序是 {z}，`{other}` 的是 {own}。"
                    )
                };
                (why, vec![upper, lower])
            }
            (None, Some((lower, name, z))) => {
                let why = message!(
                    "The z order of `{name}` is {z}, and a negative one puts a child behind its parent.",
                    "`{name}` 的 z 序是 {z}，z 序为负的子节点在父节点的后面。"
                );
                (why, vec![lower])
            }
            (upper, _) => {
                let why = message!("A child is in front of its parent.", "子节点在父节点的前面。");
                (why, vec![upper?.0])
            }
        })
    }

    /// The deepest node that has this drawing in its part of the picture.
    fn drawer_of(self, drawing: &Drawing, stage: Rect) -> Option<NodeId> {
        let engine = self.engine;
        let drawer_below = |&parent: &NodeId| {
            let above = engine.world_transform(parent);
            let is_it = |item: &Item| {
                matches!(item, Item::Draw(it) if it.figure == drawing.figure
                    && it.paint.color == drawing.paint.color
                    && (above * it.paint.transform).abs_diff_eq(drawing.paint.transform, 0.01))
            };
            let window = stage.transformed(above.inverse());
            let children = engine.children_in_draw_order(engine.get(parent)?);
            children.into_iter().rfind(|&it| engine.display_items(it, window).iter().any(is_it))
        };
        std::iter::successors(engine.lineage(self.node).last(), drawer_below).last()
    }

    /// Text or a plain fill, on nothing but its own colour.
    fn camouflage(self, picture: &DisplayList, own: Range<usize>, area: Rect) -> Option<Reason> {
        let behind = picture.items[..own.start].iter().filter_map(as_drawing);
        let mut behind = behind.filter(|it| !matches!(it.figure, Figure::Text(_)));
        let is_under = |it: &&Drawing| corners(it).is_none_or(|it| overlaps(&it, area));
        let backdrop = match behind.rfind(is_under) {
            Some(it) if matches!(it.figure, Figure::Fill(_)) && covers(it, area) => it.paint.color,
            Some(_) => return None,
            None => picture.background,
        };
        let mut drawings = picture.items[own].iter().filter_map(as_drawing);
        let blends_in = |it: &Drawing| {
            matches!(it.figure, Figure::Fill(_) | Figure::Text(_))
                && it.paint.blend == Blend::Normal
                && it.paint.color.with_alpha(backdrop.a) == backdrop
        };
        let (name, Color { r, g, b, .. }) = (self.name(self.node), backdrop);
        let text = message!(
            "`{name}` is drawn in the same colour as what lies behind it: ({r}, {g}, {b}).",
            "`{name}` 的颜色和它后面的颜色一样，都是 ({r}, {g}, {b})。"
        );
        let (id, deed) = (self.node, message!("gave it that colour", "给了它这个颜色"));
        // A label may have its colour from its text's style.
        let lead = match self.engine.get(id)?.color.with_alpha(backdrop.a) == backdrop {
            true => Lead::change(Property::Color.of(id), deed),
            false => Lead::Making(id),
        };
        drawings.all(blends_in).then(|| Reason::obstacle(id, text).with(lead))
    }
}

fn as_drawing(item: &Item) -> Option<&Drawing> {
    if let Item::Draw(drawing) = item { Some(drawing) } else { None }
}

/// The stretch of `whole` that `rest` lacks.
fn difference(whole: &[Item], rest: &[Item]) -> Range<usize> {
    let start = whole.iter().zip(rest).take_while(|(one, other)| one == other).count();
    let tails = whole[start..].iter().rev().zip(rest[start..].iter().rev());
    start..whole.len() - tails.take_while(|(one, other)| one == other).count()
}

/// The drawings on which no effect makes a difference within `area`, with their indices.
fn unaffected(items: &[Item], area: Rect) -> impl Iterator<Item = (usize, &Drawing)> {
    let mut effects = Vec::new();
    items.iter().enumerate().filter_map(move |(index, item)| {
        match item {
            Item::Draw(drawing) => return (!effects.contains(&true)).then_some((index, drawing)),
            Item::Clip(polygon) => effects.push(!encloses(polygon, area)),
            // A mask goes on where its stencil leaves off.
            Item::Mask { .. } => {}
            Item::End => drop(effects.pop()),
            _ => effects.push(true),
        }
        None
    })
}

/// Where a rectangular figure lies in the scene.
fn corners(Drawing { figure, paint }: &Drawing) -> Option<Vec<Point>> {
    let size = match figure {
        Figure::Fill(size) => *size,
        Figure::Gradient(_) => Point::ONE.into(),
        Figure::Picture(picture) => picture.source.size,
        _ => return None,
    };
    Some(outline::corners(Rect::of_size(size), paint.transform))
}

fn covers(drawing: &Drawing, area: Rect) -> bool {
    let (paint, is_opaque) = (drawing.paint, |color: Color| color.a == u8::MAX);
    let fills_it = |shape: &Shape| {
        let points = shape.points().iter().map(|&it| paint.transform.transform_point2(it));
        matches!(shape, Shape::Fill { .. })
            && is_opaque(shape.color())
            && encloses(&points.collect::<Vec<_>>(), area)
    };
    is_opaque(paint.color)
        && paint.blend == Blend::Normal
        && match &drawing.figure {
            Figure::Shapes(shapes) => shapes.iter().any(fills_it),
            Figure::Gradient(stops) if !stops.iter().all(|stop| is_opaque(stop.1)) => false,
            _ => corners(drawing).is_some_and(|corners| encloses(&corners, area)),
        }
}

fn overlaps(polygon: &[Point], area: Rect) -> bool {
    Rect::around(polygon).is_some_and(|it| it.intersects(area))
}

/// Whether all of a rectangle lies on the inner side of each of a polygon's edges.
fn encloses(polygon: &[Point], area: Rect) -> bool {
    let edges = || polygon.iter().zip(polygon.iter().cycle().skip(1));
    let corners = outline::rectangle(area.origin, area.max());
    let is_inside = |side: f32| {
        let holds =
            |from: Point, to: Point, at: Point| side * (to - from).perp_dot(at - from) >= 0.0;
        edges().all(|(&from, &to)| corners.iter().all(|&at| holds(from, to, at)))
    };
    polygon.len() > 2 && overlaps(polygon, area) && (is_inside(1.0) || is_inside(-1.0))
}
