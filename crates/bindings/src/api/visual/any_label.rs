//! What the four classes of label have in common.

use engine::nodes::label::{Label, LabelFont, TextStyle};
use engine::text::{Align, Overflow, TextBox};
use lua::Text;

use super::fonts::FontChoice;
use crate::prelude::*;

pub const STRING: Class = class! {
    "cc.LabelTTF" | "cc.LabelBMFont" | "cc.LabelAtlas", |cx, this: Node| {
        fn getString() => style(cx, this)?.text.clone();
        fn setString(text: Text) => set_text(cx, this, text)?;
    }
};

pub const ALIGNMENT: Class = class! { "cc.LabelTTF", |cx, this: Node| {
    fn getDimensions() => style(cx, this)?.text_box.dimensions;
    fn getHorizontalAlignment() => style(cx, this)?.text_box.horizontal as i32;
    fn setHorizontalAlignment(align: Align) => arrange(cx, this, |it| it.horizontal = align)?;
    fn getVerticalAlignment() => style(cx, this)?.text_box.vertical as i32;
    fn setVerticalAlignment(align: Align) => arrange(cx, this, |it| it.vertical = align)?;
}};

pub const LETTERS: Class = class! { "cc.LabelBMFont", |cx, this: Node| {
    fn setLineBreakWithoutSpace(on: bool) => arrange(cx, this, |it| it.breaks_inside_words = on)?;
    fn getLetter(index: u32) => Label::letter_sprite(cx.engine(), this, index.into())?;
}};

/// The original keeps a sprite for each letter, whose tag is the letter's index.
pub const TAGGED_LETTERS: Class = class! { "cc.LabelBMFont", |cx, this: Node| {
    fn getChildByTag(tag: i32) => match cx.engine().find_child(this, |child| child.tag == tag) {
        None => Label::letter_sprite(cx.engine(), this, (tag as u32).into())?,
        child => child,
    };
}};

pub fn label<'a>(cx: &'a mut Cx, node: NodeId) -> Result<&'a mut Label, Fault> {
    cx.state(node)
}

pub fn style<'a>(cx: &'a mut Cx, node: NodeId) -> Result<&'a TextStyle, Fault> {
    Ok(label(cx, node)?.style())
}

/// A new label of the class being called, or none if its font could not be loaded.
pub fn create(
    cx: &mut Cx,
    text: Text,
    font: Option<FontChoice>,
    text_box: TextBox,
) -> Result<Option<NodeId>, EngineError> {
    let Some(font) = font else { return Ok(None) };
    let mut style = TextStyle { text, text_box, ..TextStyle::default() };
    font.apply(&mut style);
    let class = cx.class();
    Label::create(cx.engine(), class, style).map(Some)
}

pub fn text_box(dimensions: Option<Size>, x: Option<Align>, y: Option<Align>) -> TextBox {
    TextBox {
        dimensions: dimensions.unwrap_or_default().to_point().trunc().into(),
        horizontal: x.unwrap_or_default(),
        vertical: y.unwrap_or_default(),
        ..TextBox::default()
    }
}

/// A box that fits its text, which wraps at `width`.
pub fn wrapping(x: Option<Align>, width: Option<u32>) -> TextBox {
    TextBox { max_line_width: width.unwrap_or(0) as f32, ..text_box(None, x, None) }
}

pub fn set_text(cx: &mut Cx, node: NodeId, text: Text) -> Result<(), Fault> {
    // Many programs set every label in every frame.
    if *style(cx, node)?.text != *text {
        Label::restyle(cx.engine(), node, |style| style.text = text)?;
    }
    Ok(())
}

/// Tells whether there was a font to set.
pub fn set_font(cx: &mut Cx, node: NodeId, font: Option<FontChoice>) -> Result<bool, EngineError> {
    let Some(font) = font else { return Ok(false) };
    Label::restyle(cx.engine(), node, |style| font.apply(style)).map(|()| true)
}

/// A label in another kind of font still has the system font that every label starts with.
pub fn system_style(cx: &mut Cx, node: NodeId) -> Result<TextStyle, Fault> {
    let style = style(cx, node)?;
    Ok(if matches!(style.font, LabelFont::System(_)) {
        style.clone()
    } else {
        TextStyle::default()
    })
}

pub fn set_system_font(cx: &mut Cx, node: NodeId, name: &str) -> Result<(), Fault> {
    let size = system_style(cx, node)?.font_size;
    let font = FontChoice::system(cx.engine(), name, size);
    Ok(set_font(cx, node, Some(font)).map(drop)?)
}

pub fn set_dimensions(cx: &mut Cx, node: NodeId, size: Size) -> Result<(), EngineError> {
    arrange(cx, node, |text_box| {
        let height = if text_box.overflow == Overflow::ResizeHeight { 0.0 } else { size.height };
        (text_box.dimensions, text_box.max_line_width) = (Size::new(size.width, height), 0.0);
    })
}

pub fn arrange(
    cx: &mut Cx,
    node: NodeId,
    change: impl FnOnce(&mut TextBox),
) -> Result<(), EngineError> {
    Label::restyle(cx.engine(), node, |style| change(&mut style.text_box))
}

pub fn initialize(
    cx: &mut Cx,
    label: NodeId,
    text: Text,
    font: Option<FontChoice>,
    text_box: TextBox,
) -> Result<bool, Fault> {
    arrange(cx, label, |old| *old = text_box)?;
    set_text(cx, label, text)?;
    Ok(set_font(cx, label, font)?)
}
