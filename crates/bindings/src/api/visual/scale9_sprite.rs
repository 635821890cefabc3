//! `ccui.Scale9Sprite`.

use engine::assets::{SpriteFrame, SpriteFrameId};
use engine::display::Filter;
use engine::nodes::scale9_sprite::Scale9Sprite;
use engine::nodes::sprite::Sprite;

use super::sprite::{FLIPS, sprite};
use super::values::Name;
use super::{blending, frame};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    NINE_SLICE,
    FLIPS.also_for(NINE_SLICE.names, &[Generation::Quick3, Generation::Cocos3]),
    blending::SETTER.also_for(NINE_SLICE.names, &[Generation::Quick3, Generation::Cocos3]),
    blending::GETTER.also_for(NINE_SLICE.names, &[Generation::Quick3, Generation::Cocos3]),
    NINE_SLICE.also_for(&["cc.Scale9Sprite"], &[Generation::Quick2]),
    blending::SETTER.also_for(&["cc.Scale9Sprite"], &[Generation::Quick2]),
    blending::GETTER.also_for(&["cc.Scale9Sprite"], &[Generation::Quick2]),
];

/// Indices into [`Scale9Sprite::borders`].
const LEFT: usize = 0;
const TOP: usize = 1;
const RIGHT: usize = 2;
const BOTTOM: usize = 3;

const NINE_SLICE: Class = class! {
    "ccui.Scale9Sprite": "cc.Node" in [Quick3, Cocos3], |cx, this: Node| {
        static create() => {
            let frame = cx.engine().empty_frame()?;
            create(cx, frame, None)?
        };
        static create(file: Name, rect: Option<Rect>, insets: Option<Rect>) => {
            let frame = of_file(cx, &file, rect)?;
            create(cx, frame, insets)?
        };
        static create(insets: Rect, file: Name) => create_with_insets(cx, &file, insets)?;
        static createWithInsets(insets: Rect, file: Name) => create_with_insets(cx, &file, insets)?;
        static createWithSpriteFrame(frame: SpriteFrameId, insets: Option<Rect>) => {
            let frame = *cx.get(frame)?;
            create(cx, frame, insets)?
        };
        static createWithSpriteFrameName(name: Name, insets: Option<Rect>) => {
            let frame = frame::named(cx, &name)?;
            create(cx, frame, insets)?
        };
        fn resizableSpriteWithCapInsets(insets: Rect) => {
            let frame = sprite(cx, this)?.frame;
            create(cx, frame, Some(insets))?
        };

        fn initWithFile(file: Name, rect: Option<Rect>, insets: Option<Rect>) => {
            let frame = of_file(cx, &file, rect)?;
            show(cx, this, frame, insets)?
        };
        fn initWithFile(insets: Rect, file: Name) => {
            let frame = of_file(cx, &file, None)?;
            show(cx, this, frame, Some(insets))?
        };
        fn initWithSpriteFrame(frame: SpriteFrameId, insets: Option<Rect>) => {
            let frame = *cx.get(frame)?;
            show(cx, this, frame, insets)?
        };
        fn initWithSpriteFrameName(name: Name, insets: Option<Rect>) => {
            let frame = frame::named(cx, &name)?;
            show(cx, this, frame, insets)?
        };
        fn setSpriteFrame(frame: SpriteFrameId, insets: Option<Rect>) => {
            let frame = *cx.get(frame)?;
            show(cx, this, frame, insets).map(drop)?
        };
        fn getSprite() => {
            let copy = Sprite { quad: sprite(cx, this)?.clone() };
            cx.engine().create(Sprite::CLASS, copy.into_node())?
        };

        fn getOriginalSize() => sprite(cx, this)?.frame.region.original;
        fn getPreferredSize() => sliced(cx, this)?.preferred;
        fn setPreferredSize(size: Size) => {
            sliced(cx, this)?.preferred = size;
            cx.get(this)?.size = size
        };
        fn isScale9Enabled() => sliced(cx, this)?.sliced;
        fn setScale9Enabled(on: bool) => sliced(cx, this)?.sliced = on;
        fn getState() => i32::from(sprite(cx, this)?.filter == Filter::Gray);
        fn setState(state: i32) =>
            sprite(cx, this)?.filter = if state == 1 { Filter::Gray } else { Filter::None };

        fn getCapInsets() => sliced(cx, this)?.insets;
        fn setCapInsets(insets: Rect) => sliced(cx, this)?.insets = insets;
        fn getInsetLeft() => sliced(cx, this)?.borders()[LEFT];
        fn getInsetTop() => sliced(cx, this)?.borders()[TOP];
        fn getInsetRight() => sliced(cx, this)?.borders()[RIGHT];
        fn getInsetBottom() => sliced(cx, this)?.borders()[BOTTOM];
        fn setInsetLeft(width: f32) => set_border(sliced(cx, this)?, LEFT, width);
        fn setInsetTop(width: f32) => set_border(sliced(cx, this)?, TOP, width);
        fn setInsetRight(width: f32) => set_border(sliced(cx, this)?, RIGHT, width);
        fn setInsetBottom(width: f32) => set_border(sliced(cx, this)?, BOTTOM, width);
    }
};

fn sliced<'a>(cx: &'a mut Cx, node: NodeId) -> Result<&'a mut Scale9Sprite, Fault> {
    cx.state(node)
}

/// Here a rectangle of zeros means the whole image.
fn of_file(cx: &mut Cx, file: &str, rect: Option<Rect>) -> Result<SpriteFrame, Fault> {
    frame::of_file(cx, file, rect.filter(|&rect| rect != Rect::ZERO))
}

fn create(cx: &mut Cx, frame: SpriteFrame, insets: Option<Rect>) -> Result<NodeId, EngineError> {
    let class = cx.class();
    cx.engine().create(class, Scale9Sprite::node(frame, insets.unwrap_or_default()))
}

fn create_with_insets(cx: &mut Cx, file: &str, insets: Rect) -> Result<NodeId, Fault> {
    let frame = of_file(cx, file, None)?;
    Ok(create(cx, frame, Some(insets))?)
}

/// Shows another frame. As in the original, the node goes back to that frame's own size.
fn show(
    cx: &mut Cx,
    node: NodeId,
    frame: SpriteFrame,
    insets: Option<Rect>,
) -> Result<bool, Fault> {
    cx.engine().set_sprite_frame(node, frame);
    let sliced = sliced(cx, node)?;
    (sliced.insets, sliced.preferred) = (insets.unwrap_or_default(), frame.region.original);
    Ok(true)
}

fn set_border(sliced: &mut Scale9Sprite, side: usize, width: f32) {
    let mut borders = sliced.borders();
    borders[side] = width;
    sliced.set_borders(borders);
}
