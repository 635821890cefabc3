//! A widget's size, and the size and position that it takes as shares of its parent's size.
//!
//! A widget knows two sizes. Its *natural* size is that of its picture or its text, and its *given*
//! size is what `setContentSize` asked for. [`Widget::arrange`] picks the one that the node has.
//!
//! A *share* is what the original calls a percentage. One that binds sets the given size or the
//! position whenever the parent's size changes. One that does not is only kept up to date, for its
//! getter. As in the original, the position's share follows only `setPosition(point)`. So a widget
//! that is moved in another way goes back to its share, if that binds.

use super::Widget;
use crate::{Engine, NodeId, Point, Size};

/// A size or a position, as a fraction of the parent's size.
#[derive(Clone, Copy, Default)]
pub struct Share {
    pub fraction: Point,
    /// Whether the fraction decides the size or the position. If not, it only reports it.
    pub binds: bool,
}

impl Widget {
    /// The size of what it shows, if it shows anything.
    pub fn natural_size(&self, engine: &Engine) -> Option<Size> {
        self.class.natural_size(engine, self)
    }

    pub fn has_natural_size(&self) -> bool {
        self.prefers_natural_size && !self.sliced && !self.unifies_size
    }

    /// Whether its pictures are sliced so that they can fill the size that it is given.
    fn is_sliced_to_fit(&self) -> bool {
        self.sliced && self.seen_natural.is_some()
    }

    pub fn ignores_given_size(&self) -> bool {
        self.prefers_natural_size && !self.is_sliced_to_fit()
    }

    /// As in the original, a widget that is sliced or that unifies its size does not listen.
    pub fn prefer_natural_size(&mut self, on: bool) {
        if !(self.unifies_size || (on && self.is_sliced_to_fit())) {
            self.prefers_natural_size = on;
        }
    }

    /// Gives a widget a size, which it has unless it prefers its natural one.
    pub fn set_size(engine: &mut Engine, id: NodeId, size: Size) -> Option<()> {
        let old = engine.get(id)?.size;
        if engine.quirks.widget_skips_same_size && old == size {
            return None;
        }
        Self::change(engine, id, |it| (it.given_size, it.has_shared_size) = (size, false));
        Self::note_size(engine, id);
        // Its children hear of a change even if it has kept its natural size.
        if old != size && engine.get(id)?.size == old {
            for child in Vec::from_iter(engine.children(Self::holder(engine, id))) {
                Self::follow_parent(engine, child, None);
            }
        }
        Some(())
    }

    /// Works out a widget's size and places its parts. Then those below it follow.
    pub(super) fn arrange(engine: &mut Engine, id: NodeId) {
        let (mut next, mut pending) = (Some(id), Vec::new());
        while let Some(id) = next {
            if Self::arrange_alone(engine, id) == Some(true) {
                let mut children: Vec<_> = engine.children(Self::holder(engine, id)).collect();
                children.retain(|&child| Self::take_shares(engine, child, None) == Some(true));
                pending.append(&mut children);
                pending.extend(
                    engine.state::<Self>(id).into_iter().flat_map(Self::protected_children),
                );
            }
            next = pending.pop();
        }
    }

    /// Returns whether its size has changed.
    pub(super) fn arrange_alone(engine: &mut Engine, id: NodeId) -> Option<bool> {
        let (old, natural) = (engine.get(id)?.size, engine.state::<Self>(id)?.natural_size(engine));
        let widget = engine.state_mut::<Self>(id)?;
        let is_new = std::mem::replace(&mut widget.seen_natural, natural) != natural;
        let takes_natural =
            widget.has_natural_size() || (is_new && widget.unifies_size && !widget.sliced);
        // A widget that shows nothing takes the size that it has for its natural one.
        let natural = natural.or(widget.has_shared_size.then_some(old)).filter(|_| takes_natural);
        let size = natural.unwrap_or(widget.given_size);
        let has_changed = !is_same(size, old);
        // As in the original, a picture or text of a new size makes it forget the one it was given.
        if has_changed {
            widget.given_size = size;
        }
        let widget = widget.clone();
        engine.get_mut(id)?.size = size;
        engine.charge(widget.parts.nodes().count());
        let cropped = widget.class.arrange(engine, id, &widget, size);
        engine.state_mut::<Self>(id)?.cropped = cropped;
        if has_changed {
            if natural.is_some() || !widget.has_shared_size {
                Self::note_size(engine, id);
            }
            widget.class.resized(engine, id);
        }
        Some(has_changed)
    }

    /// Applies a widget's shares to the size `whole`, or else to its parent's size.
    pub fn follow_parent(engine: &mut Engine, id: NodeId, whole: Option<Size>) {
        if Self::take_shares(engine, id, whole) == Some(true) {
            Self::arrange(engine, id);
        }
    }

    /// Returns whether the widget must now be arranged.
    fn take_shares(engine: &mut Engine, id: NodeId, whole: Option<Size>) -> Option<bool> {
        let widget = engine.state::<Self>(id).filter(|widget| !widget.uses_layout_component)?;
        let Share { fraction, binds } = widget.position_share;
        let parent = whole.or_else(|| Some(engine.get(engine.parent(id)?)?.size))?;
        let position = if binds { fraction * parent.to_point() } else { engine.get(id)?.position };
        if !binds {
            engine.state_mut::<Self>(id)?.position_share.fraction =
                position_fraction(position, parent);
        }
        engine.place(id, position);
        let widget = engine.state_mut::<Self>(id)?;
        if widget.size_share.binds {
            widget.given_size = (widget.size_share.fraction * parent.to_point()).into();
            widget.has_shared_size = true;
        } else {
            widget.size_share.fraction = size_fraction(widget.given_size, parent);
        }
        Some(widget.size_share.binds)
    }

    /// Off the stage, or under a plain node, this moves nothing. An empty parent has no fractions.
    pub fn set_position_fraction(engine: &mut Engine, id: NodeId, fraction: Point) -> Option<()> {
        engine.state_mut::<Self>(id)?.position_share.fraction = fraction;
        let parent = Self::running_widget_parent_size(engine, id)?;
        engine.place(id, fraction * parent.to_point());
        Some(())
    }

    /// Off the stage, this resizes nothing. Shrinking to fit an empty parent loses the fraction.
    pub fn set_size_fraction(engine: &mut Engine, id: NodeId, fraction: Point) {
        let parent = Self::running_parent_size(engine, id);
        let size = |engine: &Engine| engine.get(id).map(|node| node.size);
        let old = size(engine);
        Self::change(engine, id, |widget| {
            widget.size_share.fraction = fraction;
            if let Some(parent) = parent {
                widget.given_size = (fraction * parent.to_point()).into();
                widget.has_shared_size = true;
            }
        });
        if size(engine) != old {
            Self::note_size(engine, id);
        }
    }

    /// On the stage, a new size changes the widget's share.
    fn note_size(engine: &mut Engine, id: NodeId) -> Option<()> {
        let parent = Self::running_parent_size(engine, id)?;
        let widget = engine.state_mut::<Self>(id).filter(|it| !it.uses_layout_component)?;
        widget.size_share.fraction = size_fraction(widget.given_size, parent);
        Some(())
    }

    /// On the stage and under a widget, being placed changes the widget's share.
    pub(super) fn note_position(engine: &mut Engine, id: NodeId) -> Option<()> {
        let parent = Self::running_widget_parent_size(engine, id)?;
        let position = engine.get(id)?.position;
        let widget = engine.state_mut::<Self>(id).filter(|it| !it.uses_layout_component)?;
        widget.position_share.fraction = position_fraction(position, parent);
        Some(())
    }

    fn running_widget_parent_size(engine: &Engine, id: NodeId) -> Option<Size> {
        engine.state::<Self>(engine.parent(id)?)?;
        Self::running_parent_size(engine, id)
    }

    fn running_parent_size(engine: &Engine, id: NodeId) -> Option<Size> {
        let parent = engine.parent(id).filter(|_| engine.is_running(id))?;
        Some(engine.get(parent)?.size)
    }
}

/// NaN counts as equal to itself. Otherwise a scroll view's container would pass on a change that
/// the view has passed on already, which doubles the work at every level of nesting.
fn is_same(a: Size, b: Size) -> bool {
    let (a, b) = (a.to_point(), b.to_point());
    (a.cmpeq(b) | (a.is_nan_mask() & b.is_nan_mask())).all()
}

fn size_fraction(size: Size, parent: Size) -> Point {
    let whole = parent.to_point();
    Point::select(whole.cmpgt(Point::ZERO), size.to_point() / whole, Point::ZERO)
}

fn position_fraction(position: Point, parent: Size) -> Point {
    if parent.is_empty() { Point::ZERO } else { position / parent.to_point() }
}
