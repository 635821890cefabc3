//! `cc.ClippingRectangleNode`: a scissor around its children. It does not limit touches.

use crate::display::outline;
use crate::{Links, NodeClass, Placed, Rect, Walk};

#[derive(Clone)]
pub struct ClippingRectangleNode {
    pub region: Rect,
    pub enabled: bool,
}

impl NodeClass for ClippingRectangleNode {
    fn links(&self, _: &mut Links) {}

    fn visit<'a>(&self, placed: Placed<'a>, walk: &mut Walk<'a>) {
        if self.enabled {
            let window = outline::scissor(self.region, placed.paint.transform);
            walk.clipped(window, |walk| walk.family(placed));
        } else {
            walk.family(placed);
        }
    }

    fn is_container(&self) -> bool {
        true
    }
}
