//! `cc.LayerRadialGradient`.

use engine::nodes::layer_radial_gradient::LayerRadialGradient;

use super::blending;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    LAYER,
    blending::SETTER.also_for(LAYER.names, &[Generation::Cocos3]),
    blending::GETTER.also_for(LAYER.names, &[Generation::Cocos3]),
];

const LAYER: Class = class! { "cc.LayerRadialGradient": "cc.Layer" in [Cocos3], |cx, this: Node| {
    static create() => create(cx, LayerRadialGradient::default())?;
    static create(start: Color, end: Color, radius: f32, center: Point, expand: f32) => {
        let blank = LayerRadialGradient::default();
        create(cx, LayerRadialGradient { start, end, radius, center, expand, ..blank })?
    };
    fn initWithColor(start: Color, end: Color, radius: f32, center: Point, expand: f32) => {
        let disc = disc(cx, this)?;
        *disc = LayerRadialGradient { start, end, radius, center, expand, ..*disc };
        true
    };

    fn getStartColor() => disc(cx, this)?.start;
    fn getStartColor3B() => Rgb(disc(cx, this)?.start);
    fn setStartColor(color: Color) => disc(cx, this)?.start = color;
    fn getStartOpacity() => disc(cx, this)?.start.a;
    fn setStartOpacity(opacity: u8) => disc(cx, this)?.start.a = opacity;
    fn getEndColor() => disc(cx, this)?.end;
    fn getEndColor3B() => Rgb(disc(cx, this)?.end);
    fn setEndColor(color: Color) => disc(cx, this)?.end = color;
    fn getEndOpacity() => disc(cx, this)?.end.a;
    fn setEndOpacity(opacity: u8) => disc(cx, this)?.end.a = opacity;
    fn getCenter() => disc(cx, this)?.center;
    fn setCenter(center: Point) => disc(cx, this)?.center = center;
    fn getRadius() => disc(cx, this)?.radius;
    fn setRadius(radius: f32) => disc(cx, this)?.radius = radius;
    fn getExpand() => disc(cx, this)?.expand;
    fn setExpand(share: f32) => disc(cx, this)?.expand = share;
}};

fn create(cx: &mut Cx, disc: LayerRadialGradient) -> Result<NodeId, EngineError> {
    let (class, layer) = (cx.class(), Node::layer(disc, cx.engine().win_size()));
    cx.engine().create(class, layer)
}

fn disc<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut LayerRadialGradient, Fault> {
    cx.state(id)
}
