//! `cc.AutoPolygon`, which traces an image so that less of its transparent margin is drawn.

use std::rc::Rc;

use engine::assets::Polygon;
use engine::nodes::sprite::Sprite;

use crate::api::visual::values::Name;
use crate::api::visual::{frame, sprite};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[TRACER, INFO, SPRITE];

const USUAL_TOLERANCE: f32 = 2.0;
const USUAL_THRESHOLD: f32 = 0.05;

const TRACER: Class = class! { "cc.AutoPolygon" in [Cocos3], |cx, this: Singleton| {
    static generatePolygon(
        file: Name, rect: Option<Rect>, tolerance: Option<f32>, threshold: Option<f32>,
    ) => generate(cx, &file, rect, tolerance, threshold)?;
}};

const INFO: Class = class! { "cc.PolygonInfo" in [Cocos3], |cx, this: Polygon| {
    static new() => give(cx, Polygon::default())?;
    fn getVertCount() => cx.get(this)?.corners.len();
    fn getTrianglesCount() => cx.get(this)?.corners.len().saturating_sub(2);
    fn getArea() => cx.get(this)?.area();
    fn getRect() => cx.get(this)?.rect;
    fn setRect(rect: Rect) => cx.get(this)?.rect = rect;
    fn getFilename() => cx.get(this)?.file.to_string();
    fn setFilename(file: Name) => cx.get(this)?.file = Rc::from(&*file);
}};

const SPRITE: Class = class! { "cc.Sprite" in [Cocos3], |cx, this: Node| {
    fn setPolygonInfo(polygon: Id<Polygon>) => show(cx, this, polygon)?;
    fn initWithPolygon(polygon: Id<Polygon>) => initialize(cx, this, polygon).map(|_| true)?;
}};

fn generate(
    cx: &mut Cx,
    file: &str,
    rect: Option<Rect>,
    tolerance: Option<f32>,
    threshold: Option<f32>,
) -> Result<Value, EngineError> {
    let part = rect.filter(|&rect| rect != Rect::ZERO);
    let (tolerance, threshold) =
        (tolerance.unwrap_or(USUAL_TOLERANCE), threshold.unwrap_or(USUAL_THRESHOLD));
    let polygon = Polygon::trace(cx.engine(), file, part, tolerance, threshold)?;
    give(cx, polygon)
}

fn give(cx: &mut Cx, polygon: Polygon) -> Result<Value, EngineError> {
    let id = cx.engine().create(Polygon::CLASS, polygon)?;
    Ok(cx.give_to_lua(id))
}

fn show(cx: &mut Cx, sprite: NodeId, polygon: Id<Polygon>) -> Result<(), Fault> {
    let polygon = Rc::new(cx.get(polygon)?.clone());
    let unsupported = |_| Fault::Unsupported("a polygon on any but a plain sprite".into());
    cx.state::<Sprite>(sprite).map_err(unsupported)?.polygon = Some(polygon);
    Ok(())
}

/// Gives a sprite the polygon's image and size too.
pub fn initialize(cx: &mut Cx, sprite: NodeId, polygon: Id<Polygon>) -> Result<NodeId, Fault> {
    let Polygon { file, rect, .. } = cx.get(polygon)?.clone();
    let frame = frame::of_file(cx, &file, None)?;
    sprite::reinitialize(cx, sprite, frame)?;
    cx.get(sprite)?.size = rect.scaled(cx.engine().assets.content_scale.recip()).size;
    show(cx, sprite, polygon).map(|()| sprite)
}
