//! `cc.LayerColor` and `cc.LayerGradient`.

use engine::nodes::layer_color::{Gradient, LayerColor};

use crate::prelude::*;

pub const CLASSES: &[Class] = &[LAYER_COLOR, LAYER_COLOR_STOCK, LAYER_GRADIENT];

const LAYER_COLOR: Class = class! { "cc.LayerColor": "cc.Layer", |cx, this: Node| {
    static create(color: Option<Color>) =>
        create(cx, color.unwrap_or(Color::BLACK.with_alpha(0)), None)?;
    static create(color: Color, width: f32, height: f32) => {
        let layer = create(cx, color, None)?;
        cx.get(layer)?.size = Size::new(width, height);
        layer
    };
    fn changeWidth(width: f32) => cx.get(this)?.size.width = width;
    fn changeHeight(height: f32) => cx.get(this)?.size.height = height;
    fn changeWidthAndHeight(width: f32, height: f32) =>
        cx.get(this)?.size = Size::new(width, height);
}};

const LAYER_COLOR_STOCK: Class = class! { "cc.LayerColor" in [Cocos3], |cx, this: Node| {
    static new() =>
        cx.engine().create("cc.LayerColor", Node::layer(LayerColor::new(None), Size::ZERO))?;
    fn initWithColor(color: Color, width: f32, height: f32) =>
        fill(cx, this, color, Size::new(width, height))?;
    fn initWithColor(color: Color) => {
        let size = cx.engine().win_size();
        fill(cx, this, color, size)?
    };
}};

const LAYER_GRADIENT: Class = class! { "cc.LayerGradient": "cc.LayerColor", |cx, this: Node| {
    static create() => create_gradient(cx, Color::BLACK, Color::BLACK, None)?;
    static create(start: Color, end: Color, vector: Option<Point>) =>
        create_gradient(cx, start, end, vector)?;

    fn getStartColor() => Rgb(cx.get(this)?.color);
    fn setStartColor(color: Color) => cx.engine().set_color(this, color);
    fn getEndColor() => Rgb(gradient(cx, this)?.end);
    fn setEndColor(color: Color) =>
        gradient(cx, this).map(|it| it.end = color.with_alpha(it.end.a))?;
    fn getStartOpacity() => gradient(cx, this)?.start_opacity;
    fn setStartOpacity(opacity: u8) => gradient(cx, this)?.start_opacity = opacity;
    fn getEndOpacity() => gradient(cx, this)?.end.a;
    fn setEndOpacity(opacity: u8) => gradient(cx, this)?.end.a = opacity;
    fn getVector() => gradient(cx, this)?.vector;
    fn setVector(vector: Point) => gradient(cx, this)?.vector = vector;
    fn isCompressedInterpolation() => gradient(cx, this)?.compressed;
    fn setCompressedInterpolation(on: bool) => gradient(cx, this)?.compressed = on;
}};

fn create(cx: &mut Cx, color: Color, gradient: Option<Gradient>) -> Result<NodeId, EngineError> {
    let class = cx.class();
    let mut layer = Node::layer(LayerColor::new(gradient), cx.engine().win_size());
    layer.color = color;
    cx.engine().create(class, layer)
}

fn fill(cx: &mut Cx, layer: NodeId, color: Color, size: Size) -> Result<bool, Fault> {
    let node = cx.get(layer)?;
    (node.color, node.size) = (color, size);
    Ok(true)
}

fn create_gradient(
    cx: &mut Cx,
    start: Color,
    end: Color,
    vector: Option<Point>,
) -> Result<NodeId, EngineError> {
    let gradient = Gradient {
        start_opacity: start.a,
        end,
        vector: vector.unwrap_or(Point::NEG_Y),
        compressed: true,
    };
    create(cx, start.with_alpha(255), Some(gradient))
}

fn gradient<'a>(cx: &'a mut Cx, node: NodeId) -> Result<&'a mut Gradient, Fault> {
    cx.state::<LayerColor>(node)?.gradient.as_mut().ok_or(Fault::Mismatch)
}
