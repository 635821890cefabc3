//! `cc.LayerColor` and `cc.LayerGradient`.

use engine::nodes::layer_color::{Gradient, LayerColor};

use crate::prelude::*;

pub const CLASSES: &[Class] =
    &[LAYER_COLOR, LAYER_COLOR_STOCK, LAYER_GRADIENT, LAYER_GRADIENT_STOCK];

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
        fill(cx, this, color, Some(Size::new(width, height)))?;
    fn initWithColor(color: Color) => fill(cx, this, color, None)?;
    override init() => fill(cx, this, Color::BLACK.with_alpha(0), None)?;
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

const LAYER_GRADIENT_STOCK: Class = class! { "cc.LayerGradient" in [Cocos3], |cx, this: Node| {
    fn initWithColor(start: Color, end: Color, vector: Option<Point>) =>
        shade(cx, this, start, end, vector)?;
    override init() => shade(cx, this, Color::BLACK, Color::BLACK, None)?;
}};

fn create(cx: &mut Cx, color: Color, gradient: Option<Gradient>) -> Result<NodeId, EngineError> {
    let class = cx.class();
    let mut layer = Node::layer(LayerColor::new(gradient), cx.engine().win_size());
    layer.color = color;
    cx.engine().create(class, layer)
}

fn fill(cx: &mut Cx, layer: NodeId, color: Color, size: Option<Size>) -> Result<bool, Fault> {
    let size = size.unwrap_or(cx.engine().win_size());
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
    create(cx, start.with_alpha(255), Some(gradient_of(start, end, vector)))
}

fn shade(
    cx: &mut Cx,
    layer: NodeId,
    start: Color,
    end: Color,
    vector: Option<Point>,
) -> Result<bool, Fault> {
    *gradient(cx, layer)? = gradient_of(start, end, vector);
    fill(cx, layer, start.with_alpha(255), None)
}

fn gradient_of(start: Color, end: Color, vector: Option<Point>) -> Gradient {
    let vector = vector.unwrap_or(Point::NEG_Y);
    Gradient { start_opacity: start.a, end, vector, compressed: true }
}

fn gradient<'a>(cx: &'a mut Cx, node: NodeId) -> Result<&'a mut Gradient, Fault> {
    cx.state::<LayerColor>(node)?.gradient.as_mut().ok_or(Fault::Mismatch)
}
