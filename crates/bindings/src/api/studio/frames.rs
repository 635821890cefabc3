//! `ccs.Frame`, and a class on it for each property that a timeline can change.

use engine::display::BlendFunc;
use engine::studio::{Frame, FrameId, Property, TimelineId};

use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    FRAME,
    POSITION,
    SCALE,
    ROTATION,
    SKEW,
    ROTATION_SKEW,
    ANCHOR,
    COLOR,
    ALPHA,
    VISIBLE,
    Z_ORDER,
    TEXTURE,
    BLEND,
    EVENT,
    PLAYABLE,
    INNER_ACTION,
];

const FRAME: Class = class! { "ccs.Frame": "cc.Ref" in [Quick3, Cocos3], |cx, this: Frame| {
    fn clone() => Frame::copy(cx.engine(), this)?;
    fn apply(share: f32) => _ = Frame::apply(cx.engine(), this, share);
    fn isEnterWhenPassed() => cx.get(this)?.is_never_skipped();
    fn getFrameIndex() => cx.get(this)?.index;
    fn setFrameIndex(index: u32) => cx.get(this)?.index = index;
    fn getNode() => cx.get(this)?.node;
    fn setNode(node: OrNil<NodeId>) => cx.get(this)?.node = node.0;
    fn getTimeline() => cx.get(this)?.timeline;
    fn setTimeline(timeline: OrNil<TimelineId>) => cx.get(this)?.timeline = timeline.0;
    fn isTween() => cx.get(this)?.tweens;
    fn setTween(on: bool) => cx.get(this)?.tweens = on;
    fn getTweenType() => cx.get(this)?.easing;
    fn setTweenType(easing: i32) => cx.get(this)?.easing = easing;
    fn getEasingParams() => cx.get(this)?.easing_parameters.clone();
    fn setEasingParams(numbers: Vec<f32>) => cx.get(this)?.easing_parameters = numbers;
}};

const POSITION: Class = class! {
    "ccs.PositionFrame": "ccs.Frame" in [Quick3, Cocos3], |cx, this: Frame| {
        static create | new() => create(cx, Property::Position)?;
        fn getPosition() => point(cx, this)?;
        fn setPosition(point: Point) => set_point(cx, this, point)?;
        fn getX() => cx.get(this)?.value.x;
        fn getY() => cx.get(this)?.value.y;
        fn setX(x: f32) => cx.get(this)?.value.x = x;
        fn setY(y: f32) => cx.get(this)?.value.y = y;
    }
};

const SCALE: Class = class! {
    "ccs.ScaleFrame": "ccs.Frame" in [Quick3, Cocos3], |cx, this: Frame| {
        static create | new() => create(cx, Property::Scale)?;
        fn setScale(scale: f32) => set_point(cx, this, Point::splat(scale))?;
        fn getScaleX() => cx.get(this)?.value.x;
        fn getScaleY() => cx.get(this)?.value.y;
        fn setScaleX(x: f32) => cx.get(this)?.value.x = x;
        fn setScaleY(y: f32) => cx.get(this)?.value.y = y;
    }
};

const ROTATION: Class = class! {
    "ccs.RotationFrame": "ccs.Frame" in [Quick3, Cocos3], |cx, this: Frame| {
        static create | new() => create(cx, Property::Rotation)?;
        fn getRotation() => cx.get(this)?.value.x;
        fn setRotation(degrees: f32) => cx.get(this)?.value.x = degrees;
    }
};

const SKEW: Class = class! {
    "ccs.SkewFrame": "ccs.Frame" in [Quick3, Cocos3], |cx, this: Frame| {
        static create | new() => create(cx, Property::Skew)?;
        fn getSkewX() => cx.get(this)?.value.x;
        fn getSkewY() => cx.get(this)?.value.y;
        fn setSkewX(x: f32) => cx.get(this)?.value.x = x;
        fn setSkewY(y: f32) => cx.get(this)?.value.y = y;
    }
};

const ROTATION_SKEW: Class = class! {
    "ccs.RotationSkewFrame": "ccs.SkewFrame" in [Quick3, Cocos3], |cx, this: Frame| {
        static create | new() => create(cx, Property::RotationSkew)?;
    }
};

const ANCHOR: Class = class! {
    "ccs.AnchorPointFrame": "ccs.Frame" in [Quick3, Cocos3], |cx, this: Frame| {
        static create | new() => create(cx, Property::Anchor)?;
        fn getAnchorPoint() => point(cx, this)?;
        fn setAnchorPoint(point: Point) => set_point(cx, this, point)?;
    }
};

const COLOR: Class = class! {
    "ccs.ColorFrame": "ccs.Frame" in [Quick3, Cocos3], |cx, this: Frame| {
        static create | new() => create(cx, Property::Color)?;
        fn getColor() => {
            let value = cx.get(this)?.value;
            Rgb(Color::rgb(value.x as u8, value.y as u8, value.z as u8))
        };
        fn setColor(color: Color) => {
            let value = &mut cx.get(this)?.value;
            [value.x, value.y, value.z] = [color.r, color.g, color.b].map(f32::from)
        };
        fn getAlpha() => cx.get(this)?.value.w;
        fn setAlpha(alpha: u8) => {
            let frame = cx.get(this)?;
            (frame.property, frame.value.w) = (Property::ColorAndOpacity, alpha.into())
        };
    }
};

const ALPHA: Class = class! {
    "ccs.AlphaFrame": "ccs.Frame" in [Quick3, Cocos3], |cx, this: Frame| {
        static create | new() => create(cx, Property::Opacity)?;
        fn getAlpha() => cx.get(this)?.value.w;
        fn setAlpha(alpha: u8) => cx.get(this)?.value.w = alpha.into();
    }
};

const VISIBLE: Class = class! {
    "ccs.VisibleFrame": "ccs.Frame" in [Quick3, Cocos3], |cx, this: Frame| {
        static create | new() => create(cx, Property::Visible)?;
        fn isVisible() => cx.get(this)?.visible;
        fn setVisible(visible: bool) => cx.get(this)?.visible = visible;
    }
};

const Z_ORDER: Class = class! {
    "ccs.ZOrderFrame": "ccs.Frame" in [Quick3, Cocos3], |cx, this: Frame| {
        static create | new() => create(cx, Property::ZOrder)?;
        fn getZOrder() => cx.get(this)?.z;
        fn setZOrder(z: i32) => cx.get(this)?.z = z;
    }
};

const TEXTURE: Class = class! {
    "ccs.TextureFrame": "ccs.Frame" in [Quick3, Cocos3], |cx, this: Frame| {
        static create | new() => create(cx, Property::Texture)?;
        fn getTextureName() => cx.get(this)?.text.clone();
        fn setTextureName(name: String) => cx.get(this)?.text = name;
    }
};

const BLEND: Class = class! {
    "ccs.BlendFuncFrame": "ccs.Frame" in [Quick3, Cocos3], |cx, this: Frame| {
        static create | new() => create(cx, Property::Blend)?;
        fn getBlendFunc() => cx.get(this)?.blend;
        fn setBlendFunc(blend: BlendFunc) => cx.get(this)?.blend = blend;
    }
};

const EVENT: Class = class! {
    "ccs.EventFrame": "ccs.Frame" in [Quick3, Cocos3], |cx, this: Frame| {
        static create | new() => create(cx, Property::Event)?;
        fn init() => ();
        fn getEvent() => cx.get(this)?.text.clone();
        fn setEvent(name: String) => cx.get(this)?.text = name;
    }
};

const PLAYABLE: Class = class! {
    "ccs.PlayableFrame": "ccs.Frame" in [Quick3, Cocos3], |cx, this: Frame| {
        static create | new() => create(cx, Property::Playable)?;
        fn getPlayableAct() => cx.get(this)?.text.clone();
        fn setPlayableAct(name: String) => cx.get(this)?.text = name;
    }
};

const INNER_ACTION: Class = class! {
    "ccs.InnerActionFrame": "ccs.Frame" in [Quick3, Cocos3], |cx, this: Frame| {
        static create | new() => create(cx, Property::InnerAction)?;
        fn getInnerActionType() => cx.get(this)?.inner.mode;
        fn setInnerActionType(mode: i32) => cx.get(this)?.inner.mode = mode;
        fn getSingleFrameIndex() => cx.get(this)?.inner.single_frame;
        fn setSingleFrameIndex(frame: i32) => cx.get(this)?.inner.single_frame = frame;
        fn getStartFrameIndex() => cx.get(this)?.inner.clip.start;
        fn getEndFrameIndex() => cx.get(this)?.inner.clip.end;

        // A clip is given by its frames or by its name, and the other way is refused.
        fn setEnterWithName(on: bool) => cx.get(this)?.inner.is_named = on;
        fn setStartFrameIndex(frame: i32) => if !cx.get(this)?.inner.is_named {
            cx.get(this)?.inner.clip.start = frame;
        };
        fn setEndFrameIndex(frame: i32) => if !cx.get(this)?.inner.is_named {
            cx.get(this)?.inner.clip.end = frame;
        };
        fn setAnimationName(name: String) => if cx.get(this)?.inner.is_named {
            cx.get(this)?.text = name;
        };
    }
};

fn create(cx: &mut Cx, property: Property) -> Result<FrameId, EngineError> {
    let class = cx.class();
    cx.engine().create(class, Frame::new(property))
}

fn point(cx: &mut Cx, id: FrameId) -> Result<Point, Fault> {
    cx.get(id).map(|frame| Point::new(frame.value.x, frame.value.y))
}

fn set_point(cx: &mut Cx, id: FrameId, point: Point) -> Result<(), Fault> {
    cx.get(id).map(|frame| (frame.value.x, frame.value.y) = (point.x, point.y))
}
