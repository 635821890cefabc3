//! What the widgets' bindings share: their pictures and their labels.

use engine::nodes::ccui::{Slot, Widget, WidgetClass};
use engine::nodes::label::TextStyle;
use engine::nodes::scale9_sprite::Scale9Sprite;

use crate::api::visual::fonts::Choice;
use crate::api::visual::values::Name;
use crate::api::visual::{any_label, frame};
use crate::prelude::*;

/// The `ccui.TextureResType` that makes a name a sprite frame's, not a file's.
const FROM_SHEET: i32 = 1;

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

/// Shows a file or a sprite frame in a slot. An empty name changes nothing.
pub fn load(
    cx: &mut Cx,
    id: NodeId,
    slot: Slot,
    name: &str,
    source: Option<i32>,
) -> Result<(), Fault> {
    let frame = match source {
        _ if name.is_empty() => return Ok(()),
        Some(FROM_SHEET) => frame::named(cx, name)?,
        _ => frame::of_file(cx, name, None)?,
    };
    Ok(Widget::set_picture(cx.engine(), id, slot, frame)?)
}

/// Loads each name that was given into its slot.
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

pub fn picture<'a>(cx: &'a mut Cx, id: NodeId, slot: Slot) -> Result<&'a mut Scale9Sprite, Fault> {
    let part = Widget::picture_part(cx.engine(), id, slot)?;
    cx.state(part)
}

pub fn picture_size(cx: &mut Cx, id: NodeId, slot: Slot) -> Size {
    let engine = &*cx.engine();
    engine
        .state::<Widget>(id)
        .and_then(|widget| widget.picture_size(engine, slot))
        .unwrap_or_default()
}

pub fn set_insets(cx: &mut Cx, id: NodeId, slots: &[Slot], insets: Rect) -> Result<(), Fault> {
    slots.iter().try_for_each(|&slot| picture(cx, id, slot).map(|it| it.insets = insets))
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
    let size = size.unwrap_or(style(cx, id, slot)?.font_size);
    let engine = cx.engine();
    let font = match engine.find_file(name) {
        None => Some(Choice::system(engine, name, size)),
        Some(_) if name.ends_with(".fnt") => Choice::bitmap(engine, name, None)?,
        Some(_) => Choice::file(engine, name, size),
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
