//! `cc.Animation`, its frames and its cache.

use engine::Engine;
use engine::assets::animation::{Animation, AnimationFrame, AnimationFrameId, AnimationId};
use engine::assets::{SpriteFrame, SpriteFrameId, TextureId};
use formats::Plist;

use crate::prelude::*;

pub const CLASSES: &[Class] = &[FRAME, ANIMATION, ANIMATION_STOCK, CACHE, CACHE_3];

const FRAME: Class = class! { "cc.AnimationFrame": "cc.Ref", |cx, this: AnimationFrame| {
    #[partly_ignored(NO_FRAME_EVENT, if has_entries(cx, info))]
    static create(picture: SpriteFrameId, units: f32, info: Value) => {
        let user_info = Some(Handler(info.to_bits()));
        cx.engine().create(AnimationFrame::CLASS, AnimationFrame { picture, units, user_info })?
    };
    fn clone() => {
        let frame = *cx.get(this)?;
        cx.engine().create(AnimationFrame::CLASS, frame)?
    };
    fn getSpriteFrame() => cx.get(this)?.picture;
    fn setSpriteFrame(new: SpriteFrameId) => {
        let old = std::mem::replace(&mut cx.get(this)?.picture, new);
        cx.engine().exchange(Some(old), Some(new))
    };
    fn getDelayUnits() => cx.get(this)?.units;
    fn setDelayUnits(units: f32) => cx.get(this)?.units = units;
    fn getUserInfo() => match cx.get(this)?.user_info {
        Some(info) => info.into_lua(cx),
        None => cx.record(&[]),
    };
    #[ignored(NO_FRAME_EVENT, if has_entries(cx, info))]
    fn setUserInfo(info: Value) => cx.get(this)?.user_info = Some(Handler(info.to_bits()));
}};

const NO_FRAME_EVENT: &str = "a frame's user info is kept, but showing the frame sends no event";

/// The original announces only the frames whose user info is not empty.
fn has_entries(cx: &mut Cx, info: Value) -> bool {
    info.as_table().is_some_and(|table| cx.lua().heap[table].pairs().next().is_some())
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
