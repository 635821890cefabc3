//! quick's filters, which are shaders, and the sprites that take them.

use engine::display::Filter;
use engine::{Decoration, ObjectId};

use crate::ignored::is_news;
use crate::objects::Stateless;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    FILTERS,
    FILTERS
        .also_for(&["cc.SepiaFilter", "cc.TestFilter", "cc.CustomFilter"], &[Generation::Quick3]),
    SPRITE,
];

const NO_FILTERS: &str =
    "a canvas runs no shaders, so filters are not drawn, except that a grey one is plain grey";

const FILTERS: Class = class! {
    "cc.GrayFilter" | "cc.RGBFilter" | "cc.HueFilter" | "cc.BrightnessFilter"
        | "cc.SaturationFilter" | "cc.ContrastFilter" | "cc.ExposureFilter" | "cc.GammaFilter"
        | "cc.HazeFilter" | "cc.HBlurFilter" | "cc.VBlurFilter" | "cc.GaussianHBlurFilter"
        | "cc.GaussianVBlurFilter" | "cc.ZoomBlurFilter" | "cc.MotionBlurFilter"
        | "cc.SharpenFilter" | "cc.MaskFilter" | "cc.DropShadowFilter" in [Quick2, Quick3],
    |cx, this: Stateless| {
        #[ignored(NO_FILTERS, if is_news(cx, NO_FILTERS))]
        static create | new(_parameters: Rest<Value>) => {
            let class = cx.class();
            cx.engine().create(class, Stateless)?
        };
        #[ignored(NO_FILTERS, if is_news(cx, NO_FILTERS))]
        fn setParameter(_parameters: Rest<Value>) => ();
    }
};

const SPRITE: Class = class! { "cc.FilteredSprite" in [Quick2, Quick3], |cx, this: Node| {
    fn getFilter(index: Option<u32>) =>
        cx.get(this)?.decorations(Decoration::Filter).nth(index.unwrap_or(0) as usize);
    fn getFilters() => Objects(cx.get(this)?.decorations(Decoration::Filter).collect());
    #[ignored(NO_FILTERS, if is_news(cx, NO_FILTERS))]
    fn setFilter(filter: ObjectId) => set_filters(cx, this, &[filter])?;
    #[ignored(NO_FILTERS, if is_news(cx, NO_FILTERS))]
    fn setFilters(filters: Vec<ObjectId>) => set_filters(cx, this, &filters)?;
    fn clearFilter() => set_filters(cx, this, &[])?;
}};

fn set_filters(cx: &mut Cx, node: NodeId, filters: &[ObjectId]) -> Result<(), Fault> {
    let mut look = Filter::None;
    for &filter in filters {
        cx.expect(filter, "cc.Filter")?;
        if cx.engine().objects.class(filter) == Some("cc.GrayFilter") {
            look = Filter::Gray;
        }
    }
    cx.engine().decorate(node, Decoration::Filter, filters);
    cx.get(node)?.sprite_mut().ok_or(Fault::Mismatch)?.filter = look;
    Ok(())
}
