//! `ccui.Scale9Sprite`.

use engine::assets::{SpriteFrame, SpriteFrameId};
use engine::display::Filter;
use engine::nodes::scale9_sprite::Scale9Sprite;
use engine::nodes::sprite::Sprite;
use formats::Region;

use super::sprite::{FLIPS, note_resource, sprite};
use super::values::Name;
use super::{blending, frame};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    NINE_SLICE,
    AS_SPRITE,
    AS_NODE,
    FLIPS.also_for(NINE_SLICE.names, &[Generation::Quick3]),
    blending::SETTER.also_for(NINE_SLICE.names, &[Generation::Quick3]),
    blending::GETTER.also_for(NINE_SLICE.names, &[Generation::Quick3]),
    NINE_SLICE.also_for(&["cc.Scale9Sprite"], &[Generation::Quick2]),
    AS_NODE.also_for(&["cc.Scale9Sprite"], &[Generation::Quick2]),
    blending::SETTER.also_for(&["cc.Scale9Sprite"], &[Generation::Quick2]),
    blending::GETTER.also_for(&["cc.Scale9Sprite"], &[Generation::Quick2]),
];

/// `Scale9Sprite::RenderingType::SLICE`.
const SLICE: i32 = 1;

/// Indices into [`Scale9Sprite::borders`].
const LEFT: usize = 0;
const TOP: usize = 1;
const RIGHT: usize = 2;
const BOTTOM: usize = 3;

const NINE_SLICE: Class = class! {
    "ccui.Scale9Sprite" in [Quick3, Cocos3], |cx, this: Node| {
        static create() => {
            let frame = cx.engine().empty_frame()?;
            create(cx, frame, None)?
        };
        static create(file: Name, rect: Option<Rect>, insets: Option<Rect>) =>
            create_of_file(cx, &file, rect, insets)?;
        static create(insets: Rect, file: Name) => create_of_file(cx, &file, None, Some(insets))?;
        static createWithInsets(insets: Rect, file: Name) =>
            create_of_file(cx, &file, None, Some(insets))?;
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
        fn updateWithSprite(source: NodeId, rect: Rect, rotated: bool, insets: Rect) =>
            show_part(cx, this, source, Region { rotated, ..Region::plain(rect) }, insets)?;
        fn updateWithSprite(
            source: NodeId, rect: Rect, rotated: bool, offset: Point, original: Size, insets: Rect,
        ) => {
            let region = Region { rotated, offset, original, ..Region::plain(rect) };
            show_part(cx, this, source, region, insets)?
        };

        fn getOriginalSize() => sprite(cx, this)?.frame.region.original;
        fn setPreferredSize(size: Size) => {
            sliced(cx, this)?.preferred = size;
            cx.get(this)?.size = size
        };
        fn isScale9Enabled() => sliced(cx, this)?.is_sliced();
        fn setScale9Enabled(on: bool) => {
            sliced(cx, this)?.set_sliced(on);
            sprite(cx, this)?.stretches = on
        };
        fn getState() => i32::from(sprite(cx, this)?.filter == Filter::Gray);
        fn setState(state: i32) =>
            sprite(cx, this)?.filter = if state == 1 { Filter::Gray } else { Filter::None };

        fn getCapInsets() => sliced(cx, this)?.insets();
        fn setCapInsets(insets: Rect) => _ = Scale9Sprite::set_insets(cx.engine(), this, insets);
        fn getInsetLeft() => sliced(cx, this)?.borders()[LEFT];
        fn getInsetTop() => sliced(cx, this)?.borders()[TOP];
        fn getInsetRight() => sliced(cx, this)?.borders()[RIGHT];
        fn getInsetBottom() => sliced(cx, this)?.borders()[BOTTOM];
        fn setInsetLeft(width: f32) => set_border(cx, this, LEFT, width)?;
        fn setInsetTop(width: f32) => set_border(cx, this, TOP, width)?;
        fn setInsetRight(width: f32) => set_border(cx, this, RIGHT, width)?;
        fn setInsetBottom(width: f32) => set_border(cx, this, BOTTOM, width)?;
    }
};

/// In 3.17 it is a sprite that is drawn in slices.
const AS_SPRITE: Class = class! { "ccui.Scale9Sprite": "cc.Sprite" in [Cocos3], |cx, this: Node| {
    fn setSpriteFrame(frame: SpriteFrameId, insets: Option<Rect>) => {
        let frame = *cx.get(frame)?;
        show(cx, this, frame, Some(insets.unwrap_or_default())).map(drop)?
    };
    fn getSprite() => this;
    fn getPreferredSize() => cx.get(this)?.size;
    fn getRenderingType() => i32::from(sliced(cx, this)?.is_sliced());
    fn setRenderingType(kind: i32) => sliced(cx, this)?.set_sliced(kind == SLICE);
    fn copyTo(copy: NodeId) => copy_to(cx, this, copy)?;
    // It does nothing in the original either.
    fn resetRender() => ();
}};

/// Before that, it is a node that holds a sprite.
const AS_NODE: Class = class! { "ccui.Scale9Sprite": "cc.Node" in [Quick3], |cx, this: Node| {
    fn setSpriteFrame(frame: SpriteFrameId, insets: Option<Rect>) => {
        let frame = *cx.get(frame)?;
        show(cx, this, frame, insets).map(drop)?
    };
    fn getSprite() => {
        let copy = Sprite::from(sprite(cx, this)?.clone());
        cx.engine().create(Sprite::CLASS, copy.into_node())?
    };
    fn getPreferredSize() => sliced(cx, this)?.preferred;
}};

fn sliced<'a>(cx: &'a mut Cx, node: NodeId) -> Result<&'a mut Scale9Sprite, Fault> {
    cx.state(node)
}

/// Here a rectangle of zeros means the whole image.
fn of_file(cx: &mut Cx, file: &str, rect: Option<Rect>) -> Result<SpriteFrame, Fault> {
    frame::of_file(cx, file, rect.filter(|&rect| rect != Rect::ZERO))
}

fn create(cx: &mut Cx, frame: SpriteFrame, insets: Option<Rect>) -> Result<NodeId, EngineError> {
    let class = cx.class();
    let node = cx.engine().create(class, Scale9Sprite::node(frame, Rect::ZERO))?;
    Scale9Sprite::set_insets(cx.engine(), node, insets.unwrap_or_default());
    Ok(node)
}

fn create_of_file(
    cx: &mut Cx,
    file: &str,
    rect: Option<Rect>,
    insets: Option<Rect>,
) -> Result<NodeId, Fault> {
    let frame = of_file(cx, file, rect)?;
    let node = create(cx, frame, insets)?;
    note_resource(cx, node, file, false)
}

/// Shows another frame. As in the original, the node goes back to that frame's own size.
fn show(
    cx: &mut Cx,
    node: NodeId,
    frame: SpriteFrame,
    insets: Option<Rect>,
) -> Result<bool, Fault> {
    let keeps_insets = cx.engine().quirks.cap_insets_are_fitted;
    let kept = Some(sliced(cx, node)?.insets()).filter(|_| keeps_insets);
    cx.engine().set_sprite_frame(node, frame);
    sliced(cx, node)?.preferred = frame.region.original;
    Scale9Sprite::set_insets(cx.engine(), node, insets.or(kept).unwrap_or_default());
    Ok(true)
}

/// Shows a region of another sprite's texture. An empty one means all of it.
fn show_part(
    cx: &mut Cx,
    node: NodeId,
    source: NodeId,
    region: Region,
    insets: Rect,
) -> Result<bool, Fault> {
    let texture = sprite(cx, source)?.frame.texture;
    let whole = cx.engine().frame_of_texture(texture, None);
    let frame = if region.rect == Rect::ZERO { whole } else { SpriteFrame { region, ..whole } };
    show(cx, node, frame, Some(insets))
}

fn copy_to(cx: &mut Cx, node: NodeId, copy: NodeId) -> Result<(), Fault> {
    let (own, original) = (sliced(cx, node)?.clone(), cx.get(node)?);
    let Node { size, position, scale, rotation, color, .. } = *original;
    show(cx, copy, own.sprite.frame, Some(own.insets()))?;
    sliced(cx, copy)?.set_sliced(own.is_sliced());
    sprite(cx, copy)?.stretches = own.is_sliced();
    let copy = cx.get(copy)?;
    (copy.size, copy.position, copy.color) = (size, position, color);
    (copy.scale, copy.rotation) = (scale, rotation);
    Ok(())
}

fn set_border(cx: &mut Cx, node: NodeId, side: usize, width: f32) -> Result<(), Fault> {
    let sliced = sliced(cx, node)?;
    let mut borders = sliced.borders();
    borders[side] = width;
    let insets = sliced.middle(borders);
    Scale9Sprite::set_insets(cx.engine(), node, insets);
    Ok(())
}
