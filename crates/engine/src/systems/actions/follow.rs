use crate::{Engine, NodeId, Point, Rect, Size};

/// Moves its target, as one would a camera, so that another node stays in the middle of the stage.
#[derive(Clone, Copy)]
pub struct Follow {
    pub(super) leader: NodeId,
    /// Whether the view is kept inside the world.
    pub bounded: bool,
    middle: Point,
    lowest: Point,
    highest: Point,
}

impl Follow {
    /// Keeps `leader` at `offset` from the middle, as far as the edges of `world`, or anywhere if
    /// that is all zeros.
    pub fn new(leader: NodeId, offset: Point, world: Rect, stage: Size) -> Self {
        let bounded = world != Rect::ZERO;
        let (lowest, highest) = if bounded {
            (stage.to_point() - world.max(), -world.origin)
        } else {
            (Point::ZERO, Point::ZERO)
        };
        // A world narrower than the stage is centred on it.
        let centred = (lowest + highest) / 2.0;
        Self {
            leader,
            bounded,
            middle: stage.to_point() / 2.0 + offset,
            lowest: lowest.min(centred),
            highest: highest.max(centred),
        }
    }

    pub(super) fn catch_up(self, engine: &mut Engine, target: NodeId) -> Option<()> {
        let wanted = self.middle - engine.get(self.leader)?.position;
        if !self.bounded {
            engine.place(target, wanted);
        } else if self.lowest != self.highest {
            engine.place(target, wanted.max(self.lowest).min(self.highest));
        }
        Some(())
    }
}
