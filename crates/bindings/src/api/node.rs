//! `cc.Ref`, and a node's own properties.

use engine::nodes::plain::Plain;
use engine::systems::events::Touch;
use engine::{Affine, Holder, Lifecycle, Object, UpdateListener};

use crate::prelude::*;

pub const REF: Class = class! { "cc.Ref": "", |cx, this: dyn Object| {
    fn retain() => cx.engine().retain_for(Holder::Script, this);
    fn release() => cx.engine().release_for(Holder::Script, this);
    fn getReferenceCount | retainCount() => cx.engine().objects.references(this);
}};

pub const NODE: Class = class! { "cc.Node": "cc.Ref", |cx, this: Node| {
    static create() => cx.engine().create("cc.Node", Node::new(Plain))?;

    fn getPosition() => cx.get(this).map(|node| (node.position.x, node.position.y))?;
    fn getPositionX() => cx.get(this)?.position.x;
    fn getPositionY() => cx.get(this)?.position.y;
    fn getNormalizedPosition | getPositionNormalized() =>
        cx.get(this)?.normalized_position.unwrap_or_default();
    fn getPositionZ | getVertexZ() => cx.get(this)?.position_z;
    fn getPosition3D() => {
        let &mut Node { position, position_z, .. } = cx.get(this)?;
        cx.record(&[("x", position.x), ("y", position.y), ("z", position_z)])
    };

    fn setAnchorPoint(x: f32, y: f32) => cx.get(this)?.anchor = Point::new(x, y);
    fn setAnchorPoint(anchor: Point) => cx.get(this)?.anchor = anchor;
    fn getAnchorPoint() => cx.get(this)?.anchor;
    fn getAnchorPointInPoints() => cx.get(this)?.anchor_in_points();
    fn ignoreAnchorPointForPosition | setIgnoreAnchorPointForPosition(ignores: bool) =>
        cx.get(this)?.ignores_anchor = ignores;
    fn isIgnoreAnchorPointForPosition() => cx.get(this)?.ignores_anchor;
    fn setContentSize(width: f32, height: f32) => cx.get(this)?.size = Size::new(width, height);
    fn setContentSize(size: Size) => cx.get(this)?.size = size;
    fn getContentSize() => cx.get(this)?.size;

    fn getScale() => uniform(cx.get(this)?.scale, UNEVEN_SCALE)?;
    fn getScaleX() => cx.get(this)?.scale.x;
    fn getScaleY() => cx.get(this)?.scale.y;
    fn getRotation() => uniform(cx.get(this)?.rotation, UNEVEN_ROTATION)?;
    fn getRotationSkewX | getRotationX() => cx.get(this)?.rotation.x;
    fn getRotationSkewY | getRotationY() => cx.get(this)?.rotation.y;
    fn getSkewX() => cx.get(this)?.skew.x;
    fn getSkewY() => cx.get(this)?.skew.y;

    fn setVisible(visible: bool) => cx.get(this)?.visible = visible;
    fn isVisible() => cx.get(this)?.visible;
    fn setOpacity(opacity: u8) => cx.get(this)?.color.a = opacity;
    fn getOpacity() => cx.get(this)?.color.a;
    fn getDisplayedOpacity() => cx.engine().displayed_color(this).a;
    fn setColor(color: Color) =>
        cx.get(this).map(|node| node.color = color.with_alpha(node.color.a))?;
    fn getColor() => Rgb(cx.get(this)?.color);
    fn getDisplayedColor() => Rgb(cx.engine().displayed_color(this));
    fn setCascadeOpacityEnabled(on: bool) => cx.get(this)?.cascades_opacity = on;
    fn isCascadeOpacityEnabled() => cx.get(this)?.cascades_opacity;
    fn setCascadeColorEnabled(on: bool) => cx.get(this)?.cascades_color = on;
    fn isCascadeColorEnabled() => cx.get(this)?.cascades_color;

    fn setTag(tag: i32) => cx.get(this)?.tag = tag;
    fn getTag() => cx.get(this)?.tag;
    fn setName(name: String) => cx.get(this)?.name = name;
    fn getName() => cx.get(this)?.name.clone();
    fn getDescription() => format!("<Node | Tag = {}", cx.get(this)?.tag);

    fn getBoundingBox | boundingBox() => cx.get(this)?.bounding_box();
    fn convertToNodeSpace(point: Point) => cx.engine().to_node_space(this, point);
    fn convertToNodeSpaceAR(point: Point) => from_anchor(cx, this, point)?;
    fn convertToWorldSpace(point: Point) => cx.engine().to_world_space(this, point);
    fn convertToWorldSpaceAR(point: Point) => {
        let anchor = cx.get(this)?.anchor_in_points();
        cx.engine().to_world_space(this, point + anchor)
    };
    fn convertTouchToNodeSpace(touch: Id<Touch>) => {
        let point = cx.get(touch)?.location;
        cx.engine().to_node_space(this, point)
    };
    fn convertTouchToNodeSpaceAR(touch: Id<Touch>) => {
        let point = cx.get(touch)?.location;
        from_anchor(cx, this, point)?
    };
    fn getNodeToParentAffineTransform() => cx.get(this)?.transform();
    fn getParentToNodeAffineTransform() => cx.get(this)?.transform().inverse();
    fn getNodeToWorldAffineTransform() => cx.engine().world_transform(this);
    fn getWorldToNodeAffineTransform() => cx.engine().world_transform(this).inverse();
    fn getNodeToParentTransform() => matrix(cx.get(this)?.transform());
    fn getParentToNodeTransform() => matrix(cx.get(this)?.transform().inverse());
    fn getNodeToWorldTransform() => matrix(cx.engine().world_transform(this));
    fn getWorldToNodeTransform() => matrix(cx.engine().world_transform(this).inverse());

    fn isRunning() => cx.get(this)?.is_running();
    fn pause | pauseSchedulerAndActions() => cx.engine().set_paused(this, true);
    fn resume | resumeSchedulerAndActions() => cx.engine().set_paused(this, false);
    fn cleanup() => cx.engine().notify(this, Lifecycle::Cleanup);
    fn registerScriptHandler(handler: Handler) =>
        cx.engine().set_script_handler(this, Some(handler));
    fn unregisterScriptHandler() => cx.engine().set_script_handler(this, None);
    fn scheduleUpdateWithPriorityLua(handler: Handler, priority: i32) =>
        cx.engine().schedule_update(this, priority, UpdateListener::Script(handler));
    fn unscheduleUpdate() => cx.engine().unschedule_update(this);
    fn getScheduler() => cx.singleton("cc.Scheduler")?;
    fn getEventDispatcher() => cx.singleton("cc.EventDispatcher")?;
}};

/// The setters that move, turn and scale a node.
pub const TRANSFORM: Class = class! { "cc.Node", |cx, this: Node| {
    fn setPosition(x: f32, y: f32) => place(cx.get(this)?, Point::new(x, y));
    fn setPosition(position: Point) => place(cx.get(this)?, position);
    fn setPositionX(x: f32) => cx.get(this).map(|node| place(node, node.position.with_x(x)))?;
    fn setPositionY(y: f32) => cx.get(this).map(|node| place(node, node.position.with_y(y)))?;
    fn setNormalizedPosition | setPositionNormalized(fraction: Point) =>
        cx.get(this)?.normalized_position = Some(fraction);
    #[partly_ignored(NO_PERSPECTIVE, if z != 0.0)]
    fn setPositionZ | setVertexZ(z: f32) => set_position_z(cx.get(this)?, z);
    #[partly_ignored(NO_PERSPECTIVE, if position.z != 0.0)]
    fn setPosition3D(position: Position3D) => {
        set_position_z(cx.get(this)?, position.z);
        place(cx.get(this)?, position.flat)
    };

    fn setScale(x: f32, y: f32) => cx.get(this)?.scale = Point::new(x, y);
    fn setScale(scale: f32) => cx.get(this)?.scale = Point::splat(scale);
    fn setScaleX(scale: f32) => cx.get(this)?.scale.x = scale;
    fn setScaleY(scale: f32) => cx.get(this)?.scale.y = scale;
    fn setRotation(degrees: f32) => cx.get(this)?.rotation = Point::splat(degrees);
    fn setRotationSkewX | setRotationX(degrees: f32) => cx.get(this)?.rotation.x = degrees;
    fn setRotationSkewY | setRotationY(degrees: f32) => cx.get(this)?.rotation.y = degrees;
    fn setSkewX(degrees: f32) => cx.get(this)?.skew.x = degrees;
    fn setSkewY(degrees: f32) => cx.get(this)?.skew.y = degrees;
}};

const NO_PERSPECTIVE: &str = "depth decides what is drawn in front, but makes nothing larger";

const UNEVEN_SCALE: &str = "CCNode#scale. ScaleX != ScaleY. Don't know which one to return";
const UNEVEN_ROTATION: &str =
    "CCNode#rotation. RotationX != RotationY. Don't know which one to return";

struct Position3D {
    flat: Point,
    z: f32,
}

impl FromLua for Position3D {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        let z = cx.field::<Option<f32>>(value, "z")?.unwrap_or_default();
        Ok(Self { flat: cx.convert(value)?, z })
    }
}

fn place(node: &mut Node, position: Point) {
    node.position = position;
    node.normalized_position = None;
}

/// With no third dimension, depth only decides what is drawn in front.
fn set_position_z(node: &mut Node, z: f32) {
    if node.position_z != z {
        (node.position_z, node.global_z) = (z, z);
    }
}

fn uniform(pair: Point, complaint: &'static str) -> Result<f32, EngineError> {
    EngineError::assert(pair.x == pair.y, complaint).map(|()| pair.x)
}

fn from_anchor(cx: &mut Cx, node: NodeId, point: Point) -> Result<Point, Fault> {
    Ok(cx.engine().to_node_space(node, point) - cx.get(node)?.anchor_in_points())
}

/// The sixteen numbers of a `Mat4`, column by column.
#[rustfmt::skip]
fn matrix(transform: Affine) -> Vec<f32> {
    let [a, b, c, d, x, y] = transform.to_cols_array();
    vec![
        a,   b,   0.0, 0.0,
        c,   d,   0.0, 0.0,
        0.0, 0.0, 1.0, 0.0,
        x,   y,   0.0, 1.0,
    ]
}
