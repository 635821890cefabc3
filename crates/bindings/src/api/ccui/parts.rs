//! What the widgets' bindings share: their pictures and their labels.

use engine::Engine;
use engine::assets::SpriteFrame;
use engine::nodes::ccui::{Slot, Widget, WidgetClass};
use engine::nodes::label::TextStyle;
use engine::nodes::scale9_sprite::Scale9Sprite;

use crate::api::visual::fonts::FontChoice;
use crate::api::visual::values::Name;
use crate::api::visual::{any_label, frame};
use crate::prelude::*;

/// The `ccui.TextureResType` that makes a name a sprite frame's, not a file's.
pub const FROM_SHEET: i32 = 1;

pub fn create(cx: &mut Cx, state: impl WidgetClass) -> Result<NodeId, EngineError> {
    let class = cx.class();
    Widget::create(cx.engine(), class, state)
}

pub fn widget<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut Widget, Fault> {
    cx.state(id)
}

pub fn change(cx: &mut Cx, id: NodeId, change: impl FnOnce(&mut Widget)) {
    Widget::change(cx.engine(), id, change);
}

/// The state of the widget's class.
pub fn state<'a, T: WidgetClass>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut T, Fault> {
    widget(cx, id)?.state_mut().ok_or(Fault::Mismatch)
}

pub fn change_state<T: WidgetClass>(cx: &mut Cx, id: NodeId, change: impl FnOnce(&mut T)) {
    Widget::change_state(cx.engine(), id, change);
}

/// Does something to a widget, and then tells its listeners what came of it.
pub fn report<T>(cx: &mut Cx, id: NodeId, act: impl FnOnce(&mut Engine) -> T) -> Operation {
    act(cx.engine());
    Widget::report(cx.engine(), id)
}

/// The value that has this number in one of the original's enums, or else the first.
pub fn numbered<T: Copy, const N: usize>(values: [T; N], number: u32) -> T {
    values.get(number as usize).copied().unwrap_or(values[0])
}

pub fn or_minus_one(index: Option<usize>) -> i32 {
    index.map_or(-1, |index| index as i32)
}

/// The frame of this name in a sheet, or else all of the file of this name.
pub fn frame_of(cx: &mut Cx, name: &str, source: Option<i32>) -> Result<SpriteFrame, Fault> {
    match source {
        Some(FROM_SHEET) => frame::named(cx, name),
        _ => frame::of_file(cx, name, None),
    }
}

/// Shows a file or a sprite frame in a slot.
pub fn load(
    cx: &mut Cx,
    id: NodeId,
    slot: Slot,
    name: &str,
    source: Option<i32>,
) -> Result<(), Fault> {
    if name.is_empty() {
        return Ok(Widget::unload_picture(cx.engine(), id, slot)?);
    }
    let frame = frame_of(cx, name, source)?;
    Ok(Widget::set_picture(cx.engine(), id, slot, frame)?)
}

/// Loads each name into its slot. One that was left out is empty.
pub fn load_all(
    cx: &mut Cx,
    id: NodeId,
    names: &[(Slot, Option<Name>)],
    source: Option<i32>,
) -> Result<NodeId, Fault> {
    for (slot, name) in names {
        load(cx, id, *slot, name.as_deref().unwrap_or_default(), source)?;
    }
    Ok(id)
}

pub fn picture(cx: &mut Cx, id: NodeId, slot: Slot) -> Result<NodeId, EngineError> {
    Widget::picture_part(cx.engine(), id, slot)
}

pub fn picture_size(cx: &mut Cx, id: NodeId, slot: Slot) -> Size {
    cx.engine().state::<Widget>(id).map_or(Size::ZERO, |widget| widget.loaded_size(slot))
}

pub fn insets(cx: &mut Cx, id: NodeId, slot: Slot) -> Result<Rect, Fault> {
    Ok(widget(cx, id)?.insets(slot))
}

/// Where insets are fitted to their picture, those that are set before it is loaded are lost.
pub fn set_insets(cx: &mut Cx, id: NodeId, slots: &[Slot], insets: Rect) {
    for &slot in slots {
        let fitted = Scale9Sprite::restrict(insets, picture_size(cx, id, slot));
        let insets = if cx.engine().quirks.cap_insets_are_fitted { fitted } else { insets };
        Widget::set_insets(cx.engine(), id, slot, insets);
    }
}

/// The name and size of a label's font, or what the original says before it is given one.
pub fn reported_font(cx: &mut Cx, id: NodeId) -> Result<(String, f32), Fault> {
    let &mut Widget { has_font_name, has_font_size, .. } = widget(cx, id)?;
    let style = style(cx, id, Slot::Label)?;
    let name = if has_font_name { &style.font_name } else { "Thonburi" };
    Ok((name.to_owned(), if has_font_size { style.font_size } else { 10.0 }))
}

pub fn set_font_size(cx: &mut Cx, id: NodeId, slot: Slot, size: f32) -> Result<(), Fault> {
    widget(cx, id)?.has_font_size = true;
    Ok(restyle(cx, id, slot, |style| style.font_size = size)?)
}

/// The size that a label would have if its widget gave it none.
pub fn unwrapped_size(cx: &mut Cx, id: NodeId, slot: Slot) -> Result<Size, Fault> {
    let label = Widget::label_part(cx.engine(), id, slot)?;
    if widget(cx, id)?.has_natural_size() {
        return Ok(cx.get(label)?.size);
    }
    any_label::arrange(cx, label, |text_box| text_box.dimensions = Size::ZERO)?;
    let (own, given) = (cx.get(label)?.size, cx.get(id)?.size);
    restyle(cx, id, slot, |style| style.text_box.dimensions = given)?;
    Ok(own)
}

pub fn style<'a>(cx: &'a mut Cx, id: NodeId, slot: Slot) -> Result<&'a TextStyle, Fault> {
    let label = Widget::label_part(cx.engine(), id, slot)?;
    any_label::style(cx, label)
}

pub fn restyle(
    cx: &mut Cx,
    id: NodeId,
    slot: Slot,
    change: impl FnOnce(&mut TextStyle),
) -> Result<(), EngineError> {
    Widget::restyle_part(cx.engine(), id, slot, change)
}

/// Sets a label's font: the file of this name if there is one, or else the system's.
pub fn set_font(
    cx: &mut Cx,
    id: NodeId,
    slot: Slot,
    name: &str,
    size: Option<f32>,
) -> Result<(), Fault> {
    let widget = widget(cx, id)?;
    widget.has_font_name = true;
    widget.has_font_size |= size.is_some();
    let size = size.unwrap_or(style(cx, id, slot)?.font_size);
    let engine = cx.engine();
    let font = match engine.find_file(name) {
        None => Some(FontChoice::system(engine, name, size)),
        Some(_) if name.ends_with(".fnt") => FontChoice::bitmap(engine, name, None)?,
        Some(_) => FontChoice::file(engine, name, size),
    };
    Ok(font.map_or(Ok(()), |font| restyle(cx, id, slot, |style| font.apply(style)))?)
}

/// Applies one of `cc.Label`'s functions to the widget's label, and fits the widget to the result.
pub fn with_label<T>(
    cx: &mut Cx,
    id: NodeId,
    apply: impl FnOnce(&mut Cx, NodeId) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let label = Widget::label_part(cx.engine(), id, Slot::Label)?;
    let result = apply(cx, label)?;
    change(cx, id, |_| {});
    Ok(result)
}
