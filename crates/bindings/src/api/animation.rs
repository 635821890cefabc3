//! `cc.Animation`, its frames and its cache.

use engine::Engine;
use engine::assets::animation::{Animation, AnimationFrame, AnimationFrameId, AnimationId};
use engine::assets::{SpriteFrame, SpriteFrameId, TextureId};
use formats::Plist;

use crate::prelude::*;

pub const CLASSES: &[Class] = &[FRAME, FRAME_STOCK, ANIMATION, ANIMATION_STOCK, CACHE, CACHE_3];

const FRAME: Class = class! { "cc.AnimationFrame": "cc.Ref", |cx, this: AnimationFrame| {
    static create(picture: SpriteFrameId, units: f32, info: Value) => {
        let frame = cx.engine().create(AnimationFrame::CLASS, AnimationFrame::new(picture, units))?;
        set_user_info(cx, frame, info).map(|()| frame)?
    };
    fn clone() => {
        let frame = *cx.get(this)?;
        cx.engine().create(AnimationFrame::CLASS, frame)?
    };
    fn getSpriteFrame() => cx.get(this)?.picture;
    fn setSpriteFrame(picture: SpriteFrameId) => set_picture(cx, this, picture)?;
    fn getDelayUnits() => cx.get(this)?.units;
    fn setDelayUnits(units: f32) => cx.get(this)?.units = units;
    fn getUserInfo() => match cx.get(this)?.user_info {
        Some(info) => info.into_lua(cx),
        None => cx.record(&[]),
    };
    fn setUserInfo(info: Value) => set_user_info(cx, this, info)?;
}};

const FRAME_STOCK: Class = class! { "cc.AnimationFrame" in [Cocos3], |cx, this: AnimationFrame| {
    static new() => {
        let blank = cx.engine().empty_frame()?;
        let picture = cx.engine().create(SpriteFrame::CLASS, blank)?;
        cx.engine().create(AnimationFrame::CLASS, AnimationFrame::new(picture, 0.0))?
    };
    fn initWithSpriteFrame(picture: SpriteFrameId, units: f32, info: Value) => {
        set_picture(cx, this, picture)?;
        cx.get(this)?.units = units;
        set_user_info(cx, this, info).map(|()| true)?
    };
}};

fn set_picture(cx: &mut Cx, id: AnimationFrameId, picture: SpriteFrameId) -> Result<(), Fault> {
    let old = std::mem::replace(&mut cx.get(id)?.picture, picture);
    cx.engine().exchange(Some(old), Some(picture));
    Ok(())
}

fn set_user_info(cx: &mut Cx, id: AnimationFrameId, info: Value) -> Result<(), Fault> {
    let has_entries = info.as_table().is_some_and(|it| cx.lua().heap[it].pairs().next().is_some());
    let frame = cx.get(id)?;
    (frame.user_info, frame.is_announced) = (Some(Handler(info.to_bits())), has_entries);
    Ok(())
}

const ANIMATION: Class = class! { "cc.Animation": "cc.Ref", |cx, this: Animation| {
    static create() => cx.engine().create_animation(Vec::new(), 0.0, 1)?;
    static create(frames: Vec<AnimationFrameId>, delay: f32, loops: Option<u32>) =>
        cx.engine().create_animation(frames, delay, loops.unwrap_or(1))?;
    static createWithSpriteFrames(
        pictures: Vec<SpriteFrameId>, delay: Option<f32>, loops: Option<u32>,
    ) => cx.engine().animation_of_pictures(&pictures, delay.unwrap_or(0.0), loops.unwrap_or(1))?;
    fn clone | copy() => cx.engine().copy_animation(this, false)?;

    fn addSpriteFrame(picture: SpriteFrameId) => cx.engine().add_animation_picture(this, picture)?;
    fn addSpriteFrameWithFile | addSpriteFrameWithFileName(file: String) => {
        let texture = cx.engine().load_texture(&file)?;
        add_texture(cx.engine(), this, texture, None)?
    };
    fn addSpriteFrameWithTexture(texture: TextureId, rect: Rect) =>
        add_texture(cx.engine(), this, texture, Some(rect))?;
    fn getFrames() => Objects(cx.get(this)?.frames().to_vec());
    fn setFrames(frames: Vec<AnimationFrameId>) => cx.engine().set_animation_frames(this, frames)?;

    fn getDuration() => cx.get(this)?.duration();
    fn getTotalDelayUnits() => cx.get(this)?.total_units();
    fn getDelayPerUnit() => cx.get(this)?.delay_per_unit;
    fn setDelayPerUnit(seconds: f32) => cx.get(this)?.delay_per_unit = seconds;
    fn getLoops() => cx.get(this)?.loops;
    fn setLoops(loops: u32) => cx.get(this)?.loops = loops;
    fn getRestoreOriginalFrame() => cx.get(this)?.restores;
    fn setRestoreOriginalFrame(on: bool) => cx.get(this)?.restores = on;
}};

const ANIMATION_STOCK: Class = class! { "cc.Animation" in [Cocos3], |cx, this: Animation| {
    fn init() => set_pace(cx, this, 0.0, 1)?;
    fn initWithAnimationFrames(frames: Vec<AnimationFrameId>, delay: f32, loops: u32) => {
        cx.engine().init_animation_frames(this, frames)?;
        set_pace(cx, this, delay, loops)?
    };
    fn initWithSpriteFrames(frames: Vec<SpriteFrameId>, delay: Option<f32>, loops: Option<u32>) => {
        frames.into_iter().try_for_each(|frame| cx.engine().add_animation_picture(this, frame))?;
        set_pace(cx, this, delay.unwrap_or(0.0), loops.unwrap_or(1))?
    };
}};

fn set_pace(cx: &mut Cx, id: AnimationId, delay: f32, loops: u32) -> Result<bool, Fault> {
    let animation = cx.get(id)?;
    (animation.delay_per_unit, animation.loops) = (delay, loops);
    Ok(true)
}

fn add_texture(
    engine: &mut Engine,
    animation: AnimationId,
    texture: TextureId,
    rect: Option<Rect>,
) -> Result<(), EngineError> {
    let picture = engine.create(SpriteFrame::CLASS, engine.frame_of_texture(texture, rect))?;
    engine.add_animation_picture(animation, picture)
}

const CACHE: Class = class! { "cc.AnimationCache": "cc.Ref", |cx, this: Singleton| {
    static getInstance | sharedAnimationCache() => cx.singleton("cc.AnimationCache")?;
    static destroyInstance | purgeSharedAnimationCache() => cx.engine().clear_animation_cache();
    fn addAnimation(animation: AnimationId, name: String) =>
        cx.engine().cache_animation(&name, animation)?;
    fn getAnimation | animationByName(name: String) => cx.engine().cached_animation(&name);
    fn removeAnimation | removeAnimationByName(name: String) =>
        cx.engine().uncache_animation(&name);
    fn addAnimations | addAnimationsWithFile(file: String) =>
        if let Some(list) = cx.engine().read_plist(&file) {
            cx.engine().load_animations(&list, &file)?;
        };
}};

const CACHE_3: Class = class! { "cc.AnimationCache" in [Quick3, Cocos3], |cx, this: Singleton| {
    fn addAnimationsWithDictionary(list: Plist, file: String) =>
        cx.engine().load_animations(&list, &file)?;
}};
