//! `ccui.ImageView`.

use engine::display::BlendFunc;
use engine::nodes::ccui::ImageView;
use engine::nodes::ccui::Slot::Normal;

use super::parts::{change, create, insets, load, load_all, picture, set_insets, widget};
use crate::api::visual::blending::{ODD_FACTOR, blend_of, set_blend};
use crate::api::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[IMAGE, IMAGE_STOCK];

const IMAGE: Class = class! {
    "ccui.ImageView": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
        static create | createInstance(name: Option<Name>, source: Option<i32>) => {
            let image = create(cx, ImageView)?;
            load_all(cx, image, &[(Normal, name)], source)?
        };
        fn loadTexture(name: Name, source: Option<i32>) => load(cx, this, Normal, &name, source)?;
        fn getCapInsets() => insets(cx, this, Normal)?;
        fn setCapInsets(insets: Rect) => set_insets(cx, this, &[Normal], insets);
        fn setTextureRect(rect: Rect) => crop(cx, this, rect)?;
    }
};

const IMAGE_STOCK: Class = class! { "ccui.ImageView" in [Cocos3], |cx, this: Node| {
    fn init(name: Option<Name>, source: Option<i32>) =>
        load_all(cx, this, &[(Normal, name)], source).map(|_| true)?;
    fn getBlendFunc() => picture(cx, this, Normal).map(|it| blend_of(cx, it))??;
    #[partly_ignored(ODD_FACTOR, if !function.is_drawn())]
    fn setBlendFunc(function: BlendFunc) =>
        picture(cx, this, Normal).map(|it| set_blend(cx, it, function))??;
}};

/// Shows a part of an image's texture. As in the original, the widget keeps its size.
fn crop(cx: &mut Cx, id: NodeId, rect: Rect) -> Result<(), Fault> {
    let part = picture(cx, id, Normal)?;
    if !widget(cx, id)?.sliced {
        let region = &mut cx.get(part)?.sprite_mut().ok_or(Fault::Mismatch)?.frame.region;
        (region.rect, region.rotated, region.original) = (rect, false, rect.size);
        change(cx, id, |_| {});
    }
    Ok(())
}
