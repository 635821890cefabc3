//! `cc.SpriteFrame` and `cc.SpriteFrameCache`.

use engine::Engine;
use engine::assets::{SpriteFrame, SpriteFrameId, TextureId};
use formats::{Region, Sheet};

use super::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[FRAME, FRAME_STOCK, CACHE];

const FRAME: Class = class! { "cc.SpriteFrame": "cc.Ref", |cx, this: SpriteFrame| {
    static create(file: Name, rect: Rect) => {
        let texture = cx.engine().load_texture(&file)?;
        create(cx, SpriteFrame { texture, region: Region::plain(rect) })?
    };
    static create(file: Name, rect: Rect, rotated: bool, offset: Point, original: Size) => {
        let texture = cx.engine().load_texture(&file)?;
        create_in_pixels(cx, texture, Region { rect, rotated, offset, original, anchor: None })?
    };
    static createWithTexture(texture: TextureId, rect: Rect) =>
        create(cx, SpriteFrame { texture, region: Region::plain(rect) })?;
    static createWithTexture(
        texture: TextureId, rect: Rect, rotated: bool, offset: Point, original: Size,
    ) => create_in_pixels(cx, texture, Region { rect, rotated, offset, original, anchor: None })?;
    fn clone() => {
        let frame = *cx.get(this)?;
        create(cx, frame)?
    };

    fn getTexture() => cx.get(this)?.texture;
    fn setTexture(texture: TextureId) => {
        let old = std::mem::replace(&mut cx.get(this)?.texture, texture);
        cx.engine().exchange(Some(old), Some(texture))
    };
    fn isRotated() => cx.get(this)?.region.rotated;
    fn setRotated(rotated: bool) => cx.get(this)?.region.rotated = rotated;
    fn getRect() => cx.get(this)?.region.rect;
    fn setRect(rect: Rect) => cx.get(this)?.region.rect = rect;
    fn getOffset() => cx.get(this)?.region.offset;
    fn setOffset(offset: Point) => cx.get(this)?.region.offset = offset;
    fn getOriginalSize() => cx.get(this)?.region.original;
    fn setOriginalSize(size: Size) => cx.get(this)?.region.original = size;

    fn getRectInPixels() => in_pixels(cx, this, |region| region.rect)?;
    fn setRectInPixels(rect: Rect) => in_pixels(cx, this, |region| region.rect = rect)?;
    fn getOffsetInPixels() => in_pixels(cx, this, |region| region.offset)?;
    fn setOffsetInPixels(offset: Point) => in_pixels(cx, this, |region| region.offset = offset)?;
    fn getOriginalSizeInPixels() => in_pixels(cx, this, |region| region.original)?;
    fn setOriginalSizeInPixels(size: Size) => in_pixels(cx, this, |region| region.original = size)?;
}};

const FRAME_STOCK: Class = class! { "cc.SpriteFrame" in [Cocos3], |cx, this: SpriteFrame| {
    fn hasAnchorPoint() => cx.get(this)?.region.anchor.is_some();
    fn getAnchorPoint() => cx.get(this)?.region.anchor.unwrap_or(Point::NAN);
    fn setAnchorPoint(anchor: Point) =>
        cx.get(this)?.region.anchor = Some(anchor).filter(|anchor| !anchor.x.is_nan());
}};

const CACHE: Class = class! { "cc.SpriteFrameCache": "cc.Ref", |cx, this: Singleton| {
    static getInstance | sharedSpriteFrameCache() => cx.singleton("cc.SpriteFrameCache")?;
    static destroyInstance | purgeSharedSpriteFrameCache() =>
        cx.engine().uncache_frames(|_, _| true);

    fn addSpriteFrames | addSpriteFramesWithFile(sheet: Name, texture: Option<TextureId>) =>
        cx.engine().load_sheet(&sheet, texture)?;
    fn addSpriteFrames | addSpriteFramesWithFile(sheet: Name, image: Name) => {
        let texture = cx.engine().load_texture(&image)?;
        cx.engine().load_sheet(&sheet, Some(texture))?
    };
    fn addSpriteFramesWithFileContent(content: String, texture: TextureId) => {
        let sheet = parse(cx.engine(), &content);
        cx.engine().cache_sheet(&sheet, texture)?
    };
    fn addSpriteFrame(frame: SpriteFrameId, name: Name) => cx.engine().cache_frame(&name, frame)?;
    fn isSpriteFramesWithFileLoaded(sheet: Name) => cx.engine().is_sheet_loaded(&sheet);
    fn getSpriteFrame | getSpriteFrameByName | spriteFrameByName(name: Name) =>
        cx.engine().cached_frame(&name);

    fn removeSpriteFrames() => cx.engine().uncache_frames(|_, _| true);
    fn removeUnusedSpriteFrames() =>
        cx.engine().uncache_frames(|engine, frame| engine.objects.references(frame) == 1);
    fn removeSpriteFrameByName(name: Name) => cx.engine().uncache_frame(&name);
    fn removeSpriteFramesFromFile(sheet: Name) => cx.engine().unload_sheet(&sheet);
    fn removeSpriteFramesFromFileContent(content: String) => {
        let sheet = parse(cx.engine(), &content);
        cx.engine().uncache_sheet(&sheet)
    };
    fn removeSpriteFramesFromTexture(
        texture: TextureId,
    ) => cx.engine().uncache_frames(|engine, frame| {
        engine.get(frame).is_some_and(|frame| frame.texture == texture)
    });
}};

/// A new, autoreleased object for a frame.
pub(super) fn create(cx: &mut Cx, frame: SpriteFrame) -> Result<SpriteFrameId, EngineError> {
    cx.engine().create(SpriteFrame::CLASS, frame)
}

pub const UNKNOWN_NAME: &str = "Invalid spriteFrameName: ";

/// The cached frame of this name. The original asserts that there is one, in these words.
pub fn cached(cx: &mut Cx, name: &str, complaint: &str) -> Result<SpriteFrameId, Fault> {
    cx.engine().cached_frame(name).ok_or_else(|| Fault::Assertion(format!("{complaint}{name}")))
}

/// What the cached frame of this name shows.
pub fn named(cx: &mut Cx, name: &str) -> Result<SpriteFrame, Fault> {
    let frame = cached(cx, name, UNKNOWN_NAME)?;
    Ok(*cx.get(frame)?)
}

/// The frame that shows all of an image's file, or only `rect` of it.
pub fn of_file(cx: &mut Cx, file: &str, rect: Option<Rect>) -> Result<SpriteFrame, Fault> {
    let texture = cx.engine().load_texture(file)?;
    Ok(cx.engine().frame_of_texture(texture, rect))
}

fn create_in_pixels(
    cx: &mut Cx,
    texture: TextureId,
    region: Region,
) -> Result<SpriteFrameId, EngineError> {
    let region = region.scaled(cx.engine().assets.content_scale.recip());
    create(cx, SpriteFrame { texture, region })
}

/// Reads or changes a frame's cut with its lengths in pixels.
fn in_pixels<T>(
    cx: &mut Cx,
    frame: SpriteFrameId,
    visit: impl FnOnce(&mut Region) -> T,
) -> Result<T, Fault> {
    let scale = cx.engine().assets.content_scale;
    let region = &mut cx.get(frame)?.region;
    let mut pixels = region.scaled(scale);
    let result = visit(&mut pixels);
    if pixels != region.scaled(scale) {
        *region = pixels.scaled(scale.recip());
    }
    Ok(result)
}

/// The sheet in a string, or else a warning and an empty one.
fn parse(engine: &mut Engine, content: &str) -> Sheet {
    engine.charge_for_reading(content.as_bytes());
    Sheet::parse(content.as_bytes()).unwrap_or_else(|cause| {
        engine.warn_once(format!("cannot load a sprite sheet from a string: {cause}"));
        Sheet::default()
    })
}
