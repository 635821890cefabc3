//! `ccui.TabControl` and its headers.

use engine::nodes::ccui::Slot::{Label, Mark, Normal};
use engine::nodes::ccui::{Dock, Layout, TabControl, TabHeader, Widget};
use lua::Text;

use super::check_box::load_five;
use super::children::remove_each;
use super::parts::{
    create, load_all, numbered, or_minus_one, restyle, set_font, set_font_size, state, style,
};
use crate::api::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[HEADER, CONTROL];

const DOCKS: [Dock; 4] = [Dock::Top, Dock::Left, Dock::Bottom, Dock::Right];

const HEADER: Class = class! {
    "ccui.TabHeader": "ccui.AbstractCheckButton" in [Cocos3], |cx, this: Node| {
        static create() => create(cx, TabHeader::default())?;
        static create(
            title: Text, back: Name, pressed: Name, tick: Name, disabled: Name,
            disabled_tick: Name, source: Option<i32>,
        ) => {
            let id = create_header(cx, title)?;
            load_five(cx, id, [back, pressed, tick, disabled, disabled_tick], source)?
        };
        static create(title: Text, back: Name, tick: Name, source: Option<i32>) => {
            let id = create_header(cx, title)?;
            load_all(cx, id, &[(Normal, Some(back)), (Mark, Some(tick))], source)?
        };
        fn getIndexInTabControl() => or_minus_one(TabHeader::index(cx.engine(), this));
        fn getTitleRenderer() => Widget::label_part(cx.engine(), this, Label)?;
        fn getTitleText() => style(cx, this, Label)?.text.clone();
        fn setTitleText(text: Text) => restyle(cx, this, Label, |style| style.text = text)?;
        fn getTitleColor() => style(cx, this, Label)?.color;
        fn setTitleColor(color: Color) => restyle(cx, this, Label, |style| style.color = color)?;
        fn getTitleFontName() => style(cx, this, Label)?.font_name.to_string();
        fn setTitleFontName(name: Name) => set_font(cx, this, Label, &name, None)?;
        fn getTitleFontSize() => style(cx, this, Label)?.font_size;
        fn setTitleFontSize(size: f32) => set_font_size(cx, this, Label, size)?;
    }
};

const CONTROL: Class = class! { "ccui.TabControl": "ccui.Widget" in [Cocos3], |cx, this: Node| {
    static create() => create(cx, TabControl::default())?;
    fn insertTab(index: u32, header: NodeId, panel: NodeId) => {
        state::<TabHeader>(cx, header)?;
        state::<Layout>(cx, panel)?;
        TabControl::insert(cx.engine(), this, index as usize, [header, panel])?
    };
    fn removeTab(index: u32) =>
        remove_each(tab(cx, this, index)?.map(Vec::from).unwrap_or_default(), None);
    fn getTabCount() => control(cx, this)?.tabs().len();
    fn getTabHeader(index: u32) => tab(cx, this, index)?.map(|[header, _]| header);
    fn getTabContainer(index: u32) => tab(cx, this, index)?.map(|[_, panel]| panel);
    fn indexOfTabHeader(header: NodeId) => or_minus_one(index_of(cx, this, header)?);
    fn getSelectedTabIndex() => or_minus_one(control(cx, this)?.selected());
    fn setSelectTab(index: u32) => _ = TabControl::select(cx.engine(), this, Some(index as usize));
    fn setSelectTab(header: NodeId) =>
        _ = index_of(cx, this, header).map(|index| TabControl::select(cx.engine(), this, index))?;

    fn getHeaderWidth() => control(cx, this)?.header_size.width.trunc();
    fn setHeaderWidth(width: f32) => change(cx, this, |it| it.header_size.width = width);
    fn getHeaderHeight() => control(cx, this)?.header_size.height.trunc();
    fn setHeaderHeight(height: f32) => change(cx, this, |it| it.header_size.height = height);
    fn getHeaderDockPlace() => control(cx, this)?.dock as i32;
    fn setHeaderDockPlace(dock: u32) => change(cx, this, |it| it.dock = numbered(DOCKS, dock));
    fn getHeaderSelectedZoom() => control(cx, this)?.zoom;
    fn setHeaderSelectedZoom(zoom: f32) => change(cx, this, |it| it.zoom = zoom);
    fn isIgnoreHeadersTextureSize() => control(cx, this)?.sizes_headers;
    fn ignoreHeadersTextureSize(on: bool) => change(cx, this, |it| it.sizes_headers = on);
}};

fn create_header(cx: &mut Cx, title: Text) -> Result<NodeId, EngineError> {
    let id = create(cx, TabHeader::default())?;
    restyle(cx, id, Label, |style| style.text = title).map(|()| id)
}

fn control<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut TabControl, Fault> {
    state(cx, id)
}

fn change(cx: &mut Cx, id: NodeId, change: impl FnOnce(&mut TabControl)) {
    TabControl::change(cx.engine(), id, change);
}

fn tab(cx: &mut Cx, id: NodeId, index: u32) -> Result<Option<[NodeId; 2]>, Fault> {
    Ok(control(cx, id)?.tabs().get(index as usize).copied())
}

fn index_of(cx: &mut Cx, id: NodeId, header: NodeId) -> Result<Option<usize>, Fault> {
    let is_own = cx.get(header)?.parent() == Some(id);
    Ok(TabHeader::index(cx.engine(), header).filter(|_| is_own))
}
