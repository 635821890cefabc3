//! `cc.MotionStreak`.

use engine::assets::TextureId;
use engine::nodes::motion_streak::MotionStreak;

use crate::api::visual::blending;
use crate::api::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    STREAK,
    STREAK_3,
    Class { names: STREAK.names, ..blending::SETTER },
    Class { names: STREAK.names, ..blending::GETTER },
];

const STREAK: Class = class! { "cc.MotionStreak", |cx, this: Node| {
    static create(fade: f32, spacing: f32, width: f32, color: Color, picture: Picture) =>
        MotionStreak::new(fade, spacing, width, picture.0).create(cx.engine(), color)?;
    fn reset() => streak(cx, this)?.clear();
    fn tintWithColor(color: Color) => {
        streak(cx, this)?.tint(color);
        cx.get(this)?.color = color.with_alpha(255)
    };
    fn getTexture() => streak(cx, this)?.texture();
    fn setTexture(texture: TextureId) => MotionStreak::set_texture(cx.engine(), this, texture);
    fn isFastMode() => streak(cx, this)?.is_fast;
    fn setFastMode(on: bool) => streak(cx, this)?.is_fast = on;
    fn isStartingPositionInitialized() =>
        streak(cx, this)?.has_started || cx.get(this)?.position != Point::ZERO;
    fn setStartingPositionInitialized(on: bool) => streak(cx, this)?.has_started = on;
}};

const STREAK_3: Class = class! { "cc.MotionStreak" in [Cocos3], |cx, this: Node| {
    static new() => {
        let texture = cx.engine().white_texture()?;
        MotionStreak::new(0.0, 0.0, 0.0, texture).create(cx.engine(), Color::WHITE)?
    };
    fn initWithFade(fade: f32, spacing: f32, width: f32, color: Color, picture: Picture) => {
        cx.get(this)?.color = color.with_alpha(255);
        MotionStreak::new(fade, spacing, width, picture.0).replace(cx.engine(), this).is_some()
    };
    fn getStroke() => streak(cx, this)?.width;
    fn setStroke(width: f32) => streak(cx, this)?.width = width;
}};

/// A texture, or the name of an image.
struct Picture(TextureId);

impl FromLua for Picture {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        if value.as_userdata().is_some() {
            return cx.convert(value).map(Self);
        }
        let name: Name = cx.convert(value)?;
        EngineError::assert(!name.is_empty(), "Invalid filename")?;
        Ok(Self(cx.engine().load_texture(&name)?))
    }
}

fn streak<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut MotionStreak, Fault> {
    cx.state(id)
}
