//! `cc.Sprite`.

use std::rc::Rc;

use formats::Region;

use crate::assets::{Polygon, SpriteFrame};
use crate::display::{Paint, Recorder};
use crate::{Engine, EngineError, Links, Node, NodeClass, NodeId, Object, Point, SpriteQuad};

mod batch;
mod stretch;

pub use batch::SpriteBatchNode;

/// A picture. In 3.17 it stretches to the node's content size, and before that it keeps its own.
#[derive(Clone)]
pub struct Sprite {
    pub quad: SpriteQuad,
    /// What it shows in the place of its frame, from when it is given one.
    pub polygon: Option<Rc<Polygon>>,
}

impl NodeClass for Sprite {
    fn links(&self, links: &mut Links) {
        links.retained([self.quad.frame.texture]);
        self.polygon.iter().for_each(|polygon| polygon.links(links));
    }

    fn draw(&self, engine: &Engine, node: &Node, paint: Paint, out: &mut Recorder) {
        if let Some(batch) = node.parent().and_then(|it| engine.state::<SpriteBatchNode>(it)) {
            return batch.draw_sprite(&self.quad, engine, node, paint, out);
        }
        let mut paint = self.quad.blended(engine, node, None, paint);
        let filtered = self.quad.filtered(engine, None);
        let quad = filtered.as_ref().unwrap_or(&self.quad);
        if let Some(polygon) = &self.polygon {
            return draw_polygon(polygon, quad, engine, paint.within(quad.flips(node.size)), out);
        }
        if engine.quirks.sprite_stretches {
            if quad.center != SpriteQuad::WHOLE {
                return stretch::draw_sliced(quad, engine, node.size, paint, out);
            }
            if node.size != quad.frame.region.original {
                paint = paint.within(stretch::fit(quad, node.size));
            }
        }
        quad.draw(engine, paint, out);
    }

    fn sprite(&self) -> Option<&SpriteQuad> {
        Some(&self.quad)
    }

    fn sprite_mut(&mut self) -> Option<&mut SpriteQuad> {
        Some(&mut self.quad)
    }
}

fn draw_polygon(
    polygon: &Polygon,
    quad: &SpriteQuad,
    engine: &Engine,
    paint: Paint,
    out: &mut Recorder,
) {
    let Some(texture) = engine.get(quad.frame.texture) else { return };
    let region = Region::plain(polygon.rect.scaled(engine.assets.content_scale.recip()));
    out.clip(polygon.corners.iter().map(|&it| paint.transform.transform_point2(it)).collect());
    out.frame(texture, &region, quad.filter, paint);
    out.end();
}

impl From<SpriteQuad> for Sprite {
    fn from(quad: SpriteQuad) -> Self {
        Self { quad, polygon: None }
    }
}

impl Sprite {
    pub const CLASS: &str = "cc.Sprite";

    pub fn new(frame: SpriteFrame) -> Self {
        SpriteQuad::new(frame).into()
    }

    /// Makes an autoreleased `cc.Sprite` that shows a frame.
    pub fn create(engine: &mut Engine, frame: SpriteFrame) -> Result<NodeId, EngineError> {
        engine.create(Self::CLASS, Self::new(frame).into_node())
    }

    /// Where the trimmed picture of any kind of sprite starts, in the node's space.
    pub fn offset_position(engine: &Engine, id: NodeId) -> Option<Point> {
        let node = engine.get(id)?;
        let quad = node.sprite()?;
        let is_even = engine.quirks.sprite_stretches && quad.center == SpriteQuad::WHOLE;
        let factor = Some(stretch::factor(quad, node.size)).filter(|it| is_even && it.is_finite());
        Some(quad.rect().origin * factor.unwrap_or(Point::ONE))
    }

    /// A node that shows this sprite, and has its untrimmed size.
    pub fn into_node(self) -> Node {
        let region = self.quad.frame.region;
        let mut node = Node::centered(self, region.original);
        node.anchor = region.anchor.unwrap_or(node.anchor);
        node
    }
}
