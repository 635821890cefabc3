//! `cc.AutoPolygon`, which traces an image so that less of its transparent margin is drawn.
//!
//! The engine here has no pixels to trace. A sprite looks the same with its whole rectangle.

use engine::assets::SpriteFrame;
use engine::{Links, Object};

use crate::api::visual::frame;
use crate::api::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[TRACER, INFO, SPRITE];

/// `cc.PolygonInfo`.
#[derive(Clone)]
pub struct Polygon {
    pub frame: SpriteFrame,
    file: String,
}

impl Object for Polygon {
    fn links(&self, links: &mut Links) {
        self.frame.links(links);
        links.bytes += self.file.len();
    }
}

const TRACER: Class = class! { "cc.AutoPolygon" in [Cocos3], |cx, this: Singleton| {
    #[partly_ignored("the image is not traced, so its polygon is its rectangle")]
    static generatePolygon(
        file: Name, rect: Option<Rect>, _tolerance: Option<f32>, _threshold: Option<f32>,
    ) => {
        let frame = frame::of_file(cx, &file, rect.filter(|&rect| rect != Rect::ZERO))?;
        let id = cx.engine().create("cc.PolygonInfo", Polygon { frame, file: file.to_string() })?;
        cx.give_to_lua(id)
    };
}};

const INFO: Class = class! { "cc.PolygonInfo" in [Cocos3], |cx, this: Polygon| {
    fn getVertCount() => 4;
    fn getTrianglesCount() => 2;
    fn getArea() => cx.get(this)?.frame.region.rect.size.to_point().element_product();
    fn getRect() => cx.get(this)?.frame.region.rect;
    fn getFilename() => cx.get(this)?.file.clone();
    fn setFilename(file: Name) => cx.get(this)?.file = file.to_string();
}};

const SPRITE: Class = class! { "cc.Sprite" in [Cocos3], |cx, this: Node| {
    fn setPolygonInfo(polygon: Id<Polygon>) => show(cx, this, polygon)?;
    fn initWithPolygon(polygon: Id<Polygon>) => show(cx, this, polygon).map(|()| true)?;
}};

fn show(cx: &mut Cx, sprite: NodeId, polygon: Id<Polygon>) -> Result<(), Fault> {
    let frame = cx.get(polygon)?.frame;
    cx.engine().set_sprite_frame(sprite, frame);
    Ok(())
}
