//! `cc.SpriteFrame` and `cc.SpriteFrameCache`.

use engine::Engine;
use engine::assets::{SpriteFrame, SpriteFrameId, TextureId};
use formats::{Region, Sheet};

use super::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[FRAME, FRAME_STOCK, CACHE, CACHE_STOCK];

const NO_CENTER: Rect = Rect::new(f32::NAN, f32::NAN, f32::NAN, f32::NAN);

const FRAME: Class = class! { "cc.SpriteFrame": "cc.Ref", |cx, this: SpriteFrame| {
    static create(file: Name, rect: Rect) => {
        let texture = cx.engine().load_texture(&file)?;
        create(cx, SpriteFrame { texture, region: Region::plain(rect) })?
    };
    static create(file: Name, rect: Rect, rotated: bool, offset: Point, original: Size) => {
        let texture = cx.engine().load_texture(&file)?;
        let region = packed(cx, rect, rotated, offset, original);
        create(cx, SpriteFrame { texture, region })?
    };
    static createWithTexture(texture: TextureId, rect: Rect) =>
        create(cx, SpriteFrame { texture, region: Region::plain(rect) })?;
    static createWithTexture(
        texture: TextureId, rect: Rect, rotated: bool, offset: Point, original: Size,
    ) => {
        let region = packed(cx, rect, rotated, offset, original);
        create(cx, SpriteFrame { texture, region })?
    };
    // As in the original, the copy has neither anchor nor centre.
    fn clone() => {
        let SpriteFrame { texture, region } = *cx.get(this)?;
        let region = Region { anchor: None, center: None, ..region };
        create(cx, SpriteFrame { texture, region })?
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
    static new() => {
        let frame = cx.engine().empty_frame()?;
        create(cx, frame)?
    };
    fn initWithTexture(texture: TextureId, rect: Rect) =>
        init(cx, this, texture, Region::plain(rect))?;
    fn initWithTexture(
        texture: TextureId, rect: Rect, rotated: bool, offset: Point, original: Size,
    ) => {
        let region = packed(cx, rect, rotated, offset, original);
        init(cx, this, texture, region)?
    };
    fn initWithTextureFilename(file: Name, rect: Rect) =>
        init_with_file(cx, this, &file, Region::plain(rect))?;
    fn initWithTextureFilename(
        file: Name, rect: Rect, rotated: bool, offset: Point, original: Size,
    ) => {
        let region = packed(cx, rect, rotated, offset, original);
        init_with_file(cx, this, &file, region)?
    };

    fn hasCenterRect() => cx.get(this)?.region.center.is_some();
    fn getCenterRect() => cx.get(this)?.region.center.unwrap_or(NO_CENTER);
    fn setCenterRectInPixels(center: Rect) => {
        let center = center.scaled(cx.engine().assets.content_scale.recip());
        cx.get(this)?.region.center = Some(center).filter(|center| !center.origin.x.is_nan())
    };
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

const CACHE_STOCK: Class = class! { "cc.SpriteFrameCache" in [Cocos3], |cx, this: Singleton| {
    fn reloadTexture(sheet: Name) => cx.engine().reload_sheet(&sheet)?;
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

/// A region as a packer describes it, with its lengths in pixels.
fn packed(cx: &mut Cx, rect: Rect, rotated: bool, offset: Point, original: Size) -> Region {
    let region = Region { rotated, offset, original, ..Region::plain(rect) };
    region.scaled(cx.engine().assets.content_scale.recip())
}

fn init(cx: &mut Cx, id: SpriteFrameId, texture: TextureId, region: Region) -> Result<bool, Fault> {
    let old = std::mem::replace(cx.get(id)?, SpriteFrame { texture, region });
    cx.engine().exchange(Some(old.texture), Some(texture));
    Ok(true)
}

/// Returns whether the image is there. If it is not, the frame shows the placeholder.
fn init_with_file(
    cx: &mut Cx,
    id: SpriteFrameId,
    file: &str,
    region: Region,
) -> Result<bool, Fault> {
    let texture = cx.engine().load_texture(file)?;
    Ok(init(cx, id, texture, region)? && !cx.get(texture)?.missing)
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
