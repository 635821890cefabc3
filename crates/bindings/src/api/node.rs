//! `cc.Ref`, and a node's own properties.

use engine::nodes::label::Label;
use engine::nodes::particles::ParticleSystem;
use engine::nodes::plain::Plain;
use engine::systems::events::Touch;
use engine::{Affine, Engine, Holder, Lifecycle, Object, Tint, UpdateListener, to_spatial};
use glam::Mat4;

use crate::prelude::*;
use crate::values::Vec3;

pub const REF: Class = class! { "cc.Ref": "", |cx, this: dyn Object| {
    fn retain() => cx.engine().retain_for(Holder::Script, this);
    fn release() => cx.engine().release_for(Holder::Script, this);
    fn getReferenceCount | retainCount() => cx.engine().objects.references(this);
}};

pub const NODE: Class = class! { "cc.Node", |cx, this: Node| {
    static create() => cx.engine().create("cc.Node", Node::new(Plain))?;

    fn getPosition() => cx.get(this).map(|node| (node.position.x, node.position.y))?;
    fn getPositionX() => cx.get(this)?.position.x;
    fn getPositionY() => cx.get(this)?.position.y;
    fn getNormalizedPosition | getPositionNormalized() =>
        cx.get(this)?.uncommon().normalized_position;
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
    fn setOpacity(opacity: u8) => cx.engine().set_opacity(this, opacity);
    fn getOpacity() => cx.engine().own_color(this).a;
    fn getDisplayedOpacity() => cx.engine().displayed_color(this).a;
    fn setColor(color: Color) => cx.engine().set_color(this, color);
    fn getColor() => Rgb(cx.engine().own_color(this));
    fn getDisplayedColor() => Rgb(cx.engine().displayed_color(this));
    fn setCascadeOpacityEnabled(on: bool) => cx.engine().set_cascade(this, Tint::Opacity, on);
    fn isCascadeOpacityEnabled() => cx.get(this)?.cascades_opacity;
    fn setCascadeColorEnabled(on: bool) => cx.engine().set_cascade(this, Tint::Color, on);
    fn isCascadeColorEnabled() => cx.get(this)?.cascades_color;
    fn updateDisplayedOpacity(opacity: u8) =>
        cx.engine().inherit(this, Tint::Opacity, Color::WHITE.with_alpha(opacity));
    fn updateDisplayedColor(color: Color) => cx.engine().inherit(this, Tint::Color, color);
    #[partly_ignored(ONLY_SPRITES_DIM, if is_lost_on(cx, this, on)?)]
    fn setOpacityModifyRGB(on: bool) => if has_texture(cx.get(this)?) {
        cx.get(this)?.uncommon_mut().opacity_modifies_rgb = Some(on)
    };
    fn isOpacityModifyRGB() => opacity_modifies_rgb(cx.engine(), this);

    fn setTag(tag: i32) => cx.get(this)?.tag = tag;
    fn getTag() => cx.get(this)?.tag;
    fn setName(name: String) => cx.get(this)?.name = name;
    fn getName() => cx.get(this)?.name.clone();
    fn getDescription() => describe(cx, this)?;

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
    fn getNodeToParentAffineTransform(ancestor: NodeId) =>
        cx.engine().transform_to(this, Some(ancestor));
    fn getNodeToParentAffineTransform() => cx.get(this)?.transform();
    fn getParentToNodeAffineTransform() => cx.get(this)?.transform().inverse();
    fn getNodeToWorldAffineTransform() => cx.engine().world_transform(this);
    fn getWorldToNodeAffineTransform() => cx.engine().world_transform(this).inverse();
    fn getNodeToParentTransform(ancestor: NodeId) =>
        numbers(cx.engine().spatial_transform_to(this, Some(ancestor)));
    fn getNodeToParentTransform() => numbers(cx.get(this)?.spatial_transform());
    fn getParentToNodeTransform() => numbers(inverse(cx.get(this)?.spatial_transform()));
    fn getNodeToWorldTransform() => numbers(cx.engine().spatial_transform_to(this, None));
    fn getWorldToNodeTransform() => numbers(inverse(cx.engine().spatial_transform_to(this, None)));

    fn setAdditionalTransform(transform: Option<OrNil<Affine>>) =>
        cx.get(this)?.uncommon_mut().additional_transform = transform.and_then(|it| it.0);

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
}};

/// What 3.x added to a node.
pub const NODE_3: Class = class! { "cc.Node": "cc.Ref" in [Quick3, Cocos3], |cx, this: Node| {
    fn setRotation3D(degrees: Vec3) => {
        let node = cx.get(this)?;
        (node.uncommon_mut().tilt, node.rotation) = (degrees.flat, Point::splat(degrees.z))
    };
    fn getRotation3D() => {
        let node = cx.get(this)?;
        let (tilt, z) = (node.uncommon().tilt, uniform(node.rotation, UNEVEN_ROTATION_3D)?);
        cx.record(&[("x", tilt.x), ("y", tilt.y), ("z", z)])
    };
    fn setScaleZ(scale: f32) => cx.get(this)?.scale_z = scale;
    fn getScaleZ() => cx.get(this)?.scale_z;
    fn setCameraMask(mask: u16, with_children: Option<bool>) =>
        set_camera_mask(cx, this, mask, with_children != Some(false))?;
    fn getCameraMask() => u32::from(cx.get(this)?.uncommon().camera_mask);
    fn update(dt: f32) => match cx.get(this)?.update_listener() {
        Some(UpdateListener::Script(handler)) => Operation::call(handler, [dt.into()]),
        _ => Operation::done(),
    };
    fn setNodeToParentTransform(transform: Affine) => cx.get(this)?.force_transform(transform);
    // Only C++ can schedule a function under a key.
    fn isScheduled(_key: String) => false;
    // A transform here is never out of date.
    fn updateTransform() => ();
}};

/// What came after 3.3.
pub const NODE_STOCK: Class = class! { "cc.Node" in [Cocos3], |cx, this: Node| {
    static new() => cx.engine().create("cc.Node", Node::new(Plain))?;
    static getAttachedNodeCount() => count_running(cx);
    fn init() => initialize(cx, this)?;
    fn updateOrderOfArrival() => {
        let arrival = cx.engine().next_arrival();
        cx.get(this)?.set_arrival(arrival)
    };
}};

/// The setters that move, turn and scale a node.
pub const TRANSFORM: Class = class! { "cc.Node", |cx, this: Node| {
    fn setPosition(x: f32, y: f32) => cx.get(this)?.set_position(Point::new(x, y));
    fn setPosition(position: Point) => cx.engine().place(this, position);
    fn setPositionX(x: f32) =>
        cx.get(this).map(|node| node.set_position(node.position.with_x(x)))?;
    fn setPositionY(y: f32) =>
        cx.get(this).map(|node| node.set_position(node.position.with_y(y)))?;
    fn setNormalizedPosition | setPositionNormalized(fraction: Point) =>
        cx.get(this)?.set_normalized_position(fraction);
    fn setPositionZ | setVertexZ(z: f32) => set_position_z(cx, this, z)?;
    fn setPosition3D(position: Vec3) => {
        set_position_z(cx, this, position.z)?;
        cx.get(this)?.set_position(position.flat)
    };

    fn setScale(x: f32, y: f32) => cx.get(this)?.scale = Point::new(x, y);
    fn setScale(scale: f32) => cx.get(this)?.set_scale(scale);
    fn setScaleX(scale: f32) => cx.get(this)?.scale.x = scale;
    fn setScaleY(scale: f32) => cx.get(this)?.scale.y = scale;
    fn setRotation(degrees: f32) => cx.get(this)?.rotation = Point::splat(degrees);
    fn setRotationSkewX | setRotationX(degrees: f32) => cx.get(this)?.rotation.x = degrees;
    fn setRotationSkewY | setRotationY(degrees: f32) => cx.get(this)?.rotation.y = degrees;
    fn setSkewX(degrees: f32) => cx.get(this)?.skew.x = degrees;
    fn setSkewY(degrees: f32) => cx.get(this)?.skew.y = degrees;
}};

const ONLY_SPRITES_DIM: &str = "labels and particles always fade in the ordinary way";

const UNEVEN_ROTATION_3D: &str = "_rotationZ_X != _rotationZ_Y";
const UNEVEN_SCALE: &str = "CCNode#scale. ScaleX != ScaleY. Don't know which one to return";
const UNEVEN_ROTATION: &str =
    "CCNode#rotation. RotationX != RotationY. Don't know which one to return";

fn set_position_z(cx: &mut Cx, id: NodeId, z: f32) -> Result<(), Fault> {
    let sets_order = cx.engine().quirks.depth_sets_global_z;
    let node = cx.get(id)?;
    if std::mem::replace(&mut node.position_z, z) != z && sets_order {
        node.global_z = z;
    }
    Ok(())
}

fn set_camera_mask(cx: &mut Cx, id: NodeId, mask: u16, with_children: bool) -> Result<(), Fault> {
    let count = if with_children { usize::MAX } else { 1 };
    for id in cx.engine().subtree(id).take(count).collect::<Vec<_>>() {
        cx.get(id)?.uncommon_mut().camera_mask = mask;
    }
    Ok(())
}

fn has_texture(node: &Node) -> bool {
    node.sprite().is_some()
        || node.state::<Label>().is_some()
        || node.state::<ParticleSystem>().is_some()
}

fn opacity_modifies_rgb(engine: &Engine, id: NodeId) -> Option<bool> {
    let node = engine.get(id)?;
    let texture = (node.sprite().map(|sprite| sprite.frame.texture))
        .or_else(|| node.state::<Label>()?.style().texture())
        .or_else(|| Some(node.state::<ParticleSystem>()?.picture()?.texture));
    let usual = || engine.get(texture?)?.is_premultiplied();
    node.uncommon().opacity_modifies_rgb.or_else(usual).or(Some(false))
}

/// Whether setting `opacityModifyRGB` would change how the original draws a label or an emitter.
fn is_lost_on(cx: &mut Cx, id: NodeId, on: bool) -> Result<bool, Fault> {
    let node = cx.get(id)?;
    let is_heedless = has_texture(node) && node.sprite().is_none();
    Ok(is_heedless && opacity_modifies_rgb(cx.engine(), id) != Some(on))
}

fn count_running(cx: &mut Cx) -> usize {
    let engine = &*cx.engine();
    engine.charge(engine.objects.count());
    engine.objects.nodes().filter(|&node| engine.is_running(node)).count()
}

/// Does what `create` does beyond `new`, which for a layer or a scene is to fill the stage.
fn initialize(cx: &mut Cx, id: NodeId) -> Result<bool, Fault> {
    if cx.expect(id, "cc.Layer").or_else(|_| cx.expect(id, "cc.Scene")).is_ok() {
        cx.get(id)?.size = cx.engine().win_size();
    }
    Ok(true)
}

/// The original leaves a plain node's bracket open.
fn describe(cx: &mut Cx, id: NodeId) -> Result<String, Fault> {
    let class = cx.engine().objects.class(id).unwrap_or_default();
    let node = cx.get(id)?;
    let (tag, text) = (node.tag, node.state::<Label>().map(Label::string));
    if let Some(total) = node.state::<ParticleSystem>().map(ParticleSystem::capacity) {
        return Ok(format!("<ParticleSystemQuad | Tag = {tag}, Total Particles = {total}>"));
    }
    Ok(match (class, text, node.sprite()) {
        ("cc.Label", Some(text), _) => format!("<Label | Tag = {tag}, Label = >{text}"),
        ("cc.LabelAtlas", Some(text), _) => format!("<LabelAtlas | Tag = {tag}, Label = '{text}'>"),
        (_, _, Some(sprite)) => {
            format!("<Sprite | Tag = {tag}, TextureID = {}>", sprite.frame.texture.serial())
        }
        ("cc.SpriteBatchNode", ..) => format!("<SpriteBatchNode | tag = {tag}>"),
        _ if class.starts_with("cc.MenuItem") => format!("<MenuItem | tag = {tag}>"),
        _ => format!("<Node | Tag = {tag}"),
    })
}

fn uniform(pair: Point, complaint: &'static str) -> Result<f32, EngineError> {
    EngineError::assert(pair.x == pair.y, complaint).map(|()| pair.x)
}

fn from_anchor(cx: &mut Cx, node: NodeId, point: Point) -> Result<Point, Fault> {
    Ok(cx.engine().to_node_space(node, point) - cx.get(node)?.anchor_in_points())
}

/// The sixteen numbers of a `Mat4`, column by column.
fn numbers(matrix: Mat4) -> Vec<f32> {
    // Adding zero turns a negative zero into a plain one.
    matrix.to_cols_array().map(|number| number + 0.0).to_vec()
}

/// The original leaves a matrix as it is when it has no inverse.
fn inverse(matrix: Mat4) -> Mat4 {
    if matrix.determinant() == 0.0 { matrix } else { matrix.inverse() }
}

/// The sixteen numbers for a flat transform.
pub(super) fn matrix(transform: Affine) -> Vec<f32> {
    numbers(to_spatial(transform))
}
