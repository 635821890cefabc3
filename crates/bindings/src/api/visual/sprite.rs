//! `cc.Sprite`.

use engine::assets::{Polygon, SpriteFrame, SpriteFrameId, TextureId};
use engine::display::Filter;
use engine::nodes::label::Label;
use engine::nodes::sprite::{Sprite, SpriteBatchNode};
use engine::{Resource, SpriteQuad};
use formats::Region;

use super::frame;
use super::values::Name;
use crate::api::effects::polygons;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    SPRITE,
    SPRITE_STOCK,
    CREATORS,
    FLIPS,
    GRAY_SPRITE,
    CREATORS.also_for(&["cc.GraySprite"], &[Generation::Quick2]),
    CREATORS.also_for(FILTERED, &[Generation::Quick2, Generation::Quick3]),
];

const FILTERED: &[&str] = &["cc.FilteredSpriteWithOne", "cc.FilteredSpriteWithMulti"];

const NO_ANIMATION: &str = "CCSprite#setDisplayFrameWithAnimationName: Frame not found";
const NO_FRAME: &str = "CCSprite#setDisplayFrame. Invalid frame";

const SPRITE: Class = class! { "cc.Sprite": "cc.Node", |cx, this: Node| {
    fn initWithFile(file: Name, rect: Option<Rect>) => {
        let frame = frame::of_file(cx, &file, rect)?;
        note_resource(cx, this, &file, false).and_then(|_| reinitialize(cx, this, frame))?
    };
    fn initWithTexture(texture: OrNil<TextureId>, rect: Option<Rect>, rotated: Option<bool>) => {
        let frame = part_of(cx, texture.0, rect, rotated)?;
        reinitialize(cx, this, frame)?
    };
    fn initWithSpriteFrame(frame: SpriteFrameId) => {
        let picture = *cx.get(frame)?;
        reinitialize(cx, this, picture).inspect(|_| cx.engine().show_frame_object(this, frame))?
    };
    fn initWithSpriteFrameName(name: Name) => {
        let frame = frame::named(cx, &name)?;
        note_resource(cx, this, &name, true).and_then(|_| reinitialize(cx, this, frame))?
    };

    fn setSpriteFrame | setDisplayFrame(frame: SpriteFrameId) =>
        cx.engine().show_frame_object(this, frame);
    fn setSpriteFrame | setDisplayFrame(name: Name) => {
        let frame = frame::cached(cx, &name, "Invalid spriteFrameName :")?;
        cx.engine().show_frame_object(this, frame)
    };
    fn setDisplayFrameWithAnimationName(name: Name, index: u32) =>
        show_frame_of_animation(cx, this, &name, index as usize)?;
    fn getSpriteFrame | getDisplayFrame | displayFrame() => cx.engine().frame_object_of(this)?;
    fn isFrameDisplayed(frame: SpriteFrameId) => {
        let essence = |SpriteFrame { texture, region }| (texture, region.rect, region.offset);
        essence(*cx.get(frame)?) == essence(sprite(cx, this)?.frame)
    };

    fn getTexture() => sprite(cx, this)?.frame.texture;
    fn setTexture(texture: OrNil<TextureId>) => {
        let texture = or_white(cx, texture.0)?;
        set_texture(cx, this, texture)?
    };
    fn setTexture(file: Name) => show_file(cx, this, &file)?;
    fn getTextureRect() => sprite(cx, this)?.frame.region.rect;
    fn setTextureRect(rect: Rect) => set_rect(cx, this, rect, false, rect.size)?;
    fn setTextureRect(rect: Rect, rotated: bool, untrimmed: Size) =>
        set_rect(cx, this, rect, rotated, untrimmed)?;
    fn isTextureRectRotated() => sprite(cx, this)?.frame.region.rotated;
    fn getOffsetPosition() => Sprite::offset_position(cx.engine(), this);
    fn getBatchNode() => {
        let engine = &*cx.engine();
        let is_batch = |&id: &NodeId| engine.state::<SpriteBatchNode>(id).is_some();
        engine.lineage(this).find(is_batch)
    };
}};

const SPRITE_STOCK: Class = class! { "cc.Sprite" in [Cocos3], |cx, this: Node| {
    static new() => {
        let frame = cx.engine().empty_frame()?;
        cx.engine().create(Sprite::CLASS, Node::new(Sprite::new(frame)))?
    };
    override init() => {
        let frame = cx.engine().empty_frame()?;
        reinitialize(cx, this, frame)?
    };
    fn getResourceName() =>
        sprite(cx, this)?.resource.as_ref().map_or("", |it| &it.name).to_owned();
    fn getResourceType() =>
        i32::from(sprite(cx, this)?.resource.as_ref().is_some_and(|it| it.is_frame));
    fn isStretchEnabled() => sprite(cx, this)?.stretches;
    fn setStretchEnabled(on: bool) => {
        let quad = sprite(cx, this)?;
        (quad.stretches, quad.center) = (on, if on { quad.center } else { SpriteQuad::WHOLE })
    };
    override reorderChild(child: NodeId, z: i32) => {
        let is_own = cx.engine().parent(child) == Some(this);
        EngineError::assert(is_own, "child does not belong to this")?;
        cx.engine().reorder(child, z)
    };
    fn getCenterRectNormalized() => sprite(cx, this)?.center;
    fn setCenterRectNormalized(center: Rect) => sprite(cx, this)?.center = center;
    fn getCenterRect() => {
        let quad = sprite(cx, this)?;
        stretched(quad.center, quad.frame.region.rect.size.to_point())
    };
    fn setCenterRect(center: Rect) => {
        let quad = sprite(cx, this)?;
        quad.center = quad.frame.region.fraction(center).unwrap_or(quad.center)
    };
}};

const GRAY_SPRITE: Class = class! { "cc.GraySprite": "cc.Sprite" in [Quick2], |cx, this: Node| {}};

const CREATORS: Class = class! { "cc.Sprite", |cx, this: Node| {
    static create() => {
        let frame = cx.engine().empty_frame()?;
        create(cx, frame)?
    };
    static create(polygon: Id<Polygon>) => {
        let frame = cx.engine().empty_frame()?;
        let sprite = create(cx, frame)?;
        polygons::initialize(cx, sprite, polygon)?
    };
    static create(file: Name, rect: Option<Rect>) => {
        let frame = frame::of_file(cx, &file, rect)?;
        let sprite = create(cx, frame)?;
        note_resource(cx, sprite, &file, false)?
    };
    static createWithTexture(
        texture: OrNil<TextureId>, rect: Option<Rect>, rotated: Option<bool>,
    ) => {
        let frame = part_of(cx, texture.0, rect, rotated)?;
        create(cx, frame)?
    };
    static createWithSpriteFrame(frame: SpriteFrameId) => create_showing(cx, frame)?;
    static createWithSpriteFrameName(name: Name) => {
        let frame = frame::cached(cx, &name, frame::UNKNOWN_NAME)?;
        create_showing(cx, frame)?
    };
}};

pub(super) const FLIPS: Class = class! { "cc.Sprite", |cx, this: Node| {
    fn setFlippedX | setFlipX(on: bool) => *flip(cx, this, 0)? = on;
    fn setFlippedY | setFlipY(on: bool) => *flip(cx, this, 1)? = on;
    fn isFlippedX | isFlipX() => *flip(cx, this, 0)?;
    fn isFlippedY | isFlipY() => *flip(cx, this, 1)?;
}};

pub(super) fn sprite<'a>(cx: &'a mut Cx, node: NodeId) -> Result<&'a mut SpriteQuad, Fault> {
    cx.get(node)?.sprite_mut().ok_or(Fault::Mismatch)
}

/// Whether a sprite is flipped along an axis. A letter of a font file is a label that passes for
/// a sprite.
fn flip<'a>(cx: &'a mut Cx, node: NodeId, axis: usize) -> Result<&'a mut bool, Fault> {
    if cx.engine().state::<Label>(node).is_some() {
        return Ok(&mut cx.state::<Label>(node)?.flips[axis]);
    }
    let quad = sprite(cx, node)?;
    Ok(if axis == 0 { &mut quad.flip_x } else { &mut quad.flip_y })
}

/// A sprite of no texture is plain white, which is how programs make a block of colour.
pub fn or_white(cx: &mut Cx, texture: Option<TextureId>) -> Result<TextureId, EngineError> {
    texture.map_or_else(|| cx.engine().white_texture(), Ok)
}

fn part_of(
    cx: &mut Cx,
    texture: Option<TextureId>,
    rect: Option<Rect>,
    rotated: Option<bool>,
) -> Result<SpriteFrame, EngineError> {
    EngineError::assert(texture.is_some() || rect.is_some(), "Invalid texture for sprite")?;
    let texture = or_white(cx, texture)?;
    let mut frame = cx.engine().frame_of_texture(texture, rect);
    frame.region.rotated = rotated.unwrap_or(false);
    Ok(frame)
}

fn create(cx: &mut Cx, frame: SpriteFrame) -> Result<NodeId, EngineError> {
    let class = cx.class();
    let mut sprite = Sprite::new(frame);
    if class == "cc.GraySprite" {
        sprite.quad.filter = Filter::Gray;
    }
    cx.engine().create(class, sprite.into_node())
}

pub(super) fn note_resource(
    cx: &mut Cx,
    id: NodeId,
    name: &str,
    is_frame: bool,
) -> Result<NodeId, Fault> {
    sprite(cx, id)?.resource = Some(Resource { name: name.into(), is_frame });
    Ok(id)
}

fn create_showing(cx: &mut Cx, frame: SpriteFrameId) -> Result<NodeId, Fault> {
    let picture = *cx.get(frame)?;
    let sprite = create(cx, picture)?;
    cx.engine().show_frame_object(sprite, frame);
    Ok(sprite)
}

fn set_texture(cx: &mut Cx, node: NodeId, texture: TextureId) -> Result<(), Fault> {
    cx.engine().set_sprite_texture(node, texture);
    if cx.engine().quirks.set_texture_starts_afresh {
        cx.get(node)?.reset_blending();
    }
    Ok(())
}

fn show_file(cx: &mut Cx, node: NodeId, file: &str) -> Result<(), Fault> {
    let SpriteFrame { texture, region } = match file {
        // Games empty a sprite in this way.
        "" => cx.engine().empty_frame()?,
        _ => frame::of_file(cx, file, None)?,
    };
    set_texture(cx, node, texture)?;
    if cx.engine().quirks.set_texture_starts_afresh {
        sprite(cx, node)?.frame.region.offset = Point::ZERO;
    }
    set_rect(cx, node, region.rect, false, region.original)
}

fn stretched(rect: Rect, by: Point) -> Rect {
    Rect { origin: rect.origin * by, size: (rect.size.to_point() * by).into() }
}

fn show_frame_of_animation(
    cx: &mut Cx,
    node: NodeId,
    name: &str,
    index: usize,
) -> Result<(), EngineError> {
    let engine = cx.engine();
    let animation = engine.cached_animation(name).ok_or(EngineError::Assertion(NO_ANIMATION))?;
    let frame = engine.animation_picture(animation, index);
    engine.show_frame_object(node, frame.ok_or(EngineError::Assertion(NO_FRAME))?);
    Ok(())
}

/// Makes the sprite as a new one with this frame would be, anchor and flips included.
pub fn reinitialize(cx: &mut Cx, node: NodeId, frame: SpriteFrame) -> Result<bool, Fault> {
    cx.engine().set_sprite_frame(node, frame);
    let quad = sprite(cx, node)?;
    (quad.flip_x, quad.flip_y, quad.blend) = (false, false, None);
    cx.get(node)?.anchor = Point::splat(0.5);
    Ok(true)
}

/// As in the original, the offset of a trimmed frame outlives the frame.
fn set_rect(
    cx: &mut Cx,
    node: NodeId,
    rect: Rect,
    rotated: bool,
    original: Size,
) -> Result<(), Fault> {
    let region = &mut sprite(cx, node)?.frame.region;
    *region = Region { rect, rotated, original, ..*region };
    cx.get(node)?.size = original;
    Ok(())
}
