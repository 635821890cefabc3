//! The table that gives a `cc.LabelTTF` its whole style at once.

use engine::nodes::label::{Label, LabelEffect, Shadow, TextStyle};
use engine::text::Align;

use super::any_label::style;
use super::fonts::FontChoice;
use super::values::{Name, table_of};
use crate::prelude::*;

pub struct FontDefinition {
    name: String,
    size: f32,
    horizontal: Align,
    vertical: Align,
    color: Color,
    dimensions: Size,
    shadow: Option<Shadow>,
    stroke: Option<LabelEffect>,
}

impl FontDefinition {
    /// As in the original, a label keeps a shadow or a stroke that the definition lacks.
    pub fn apply(self, cx: &mut Cx, label: NodeId) -> Result<(), EngineError> {
        let font = FontChoice::system(cx.engine(), &self.name, self.size);
        Label::restyle(cx.engine(), label, |style| {
            font.apply(style);
            style.color = self.color.with_alpha(255);
            style.shadow = self.shadow.or(style.shadow);
            style.edge = self.stroke.or(style.edge);
            style.text_box.dimensions = self.dimensions;
            (style.text_box.horizontal, style.text_box.vertical) = (self.horizontal, self.vertical);
        })
    }
}

impl FromLua for FontDefinition {
    fn from_lua(cx: &mut Cx, table: Value) -> Result<Self, Fault> {
        let name: Option<Name> = cx.field(table, "fontName")?;
        let opacity: f32 = field_or(cx, table, "shadowOpacity", 1.0)?;
        let shadow = Shadow {
            color: Color::BLACK.with_alpha((opacity * 255.0) as u8),
            offset: field_or(cx, table, "shadowOffset", Size::new(5.0, 5.0))?.to_point(),
        };
        let width: f32 = field_or(cx, table, "strokeSize", 1.0)?;
        let color = field_or(cx, table, "strokeColor", Color::rgb(0, 0, 255))?;
        let has_stroke = cx.field::<bool>(table, "strokeEnabled")? && width > 0.0;
        Ok(Self {
            name: name.as_deref().unwrap_or_default().to_owned(),
            size: field_or::<i32>(cx, table, "fontSize", 32)? as f32,
            horizontal: field_or(cx, table, "fontAlignmentH", Align::Start)?,
            vertical: field_or(cx, table, "fontAlignmentV", Align::Start)?,
            color: field_or(cx, table, "fontFillColor", Color::WHITE)?,
            dimensions: field_or(cx, table, "fontDimensions", Size::ZERO)?,
            shadow: cx.field::<bool>(table, "shadowEnabled")?.then_some(shadow),
            stroke: has_stroke.then_some(LabelEffect::Outline(width, color.with_alpha(255))),
        })
    }
}

/// The definition of a label. As on a desktop, it tells of no shadow and no stroke.
pub fn definition_of(cx: &mut Cx, label: NodeId) -> Result<Value, Fault> {
    let TextStyle { font_name, font_size, color, text_box, .. } = style(cx, label)?.clone();
    let fields = [
        ("fontName", font_name.to_string().into_lua(cx)),
        ("fontSize", font_size.trunc().into()),
        ("fontAlignmentH", (text_box.horizontal as i32).into()),
        ("fontAlignmentV", (text_box.vertical as i32).into()),
        ("fontFillColor", Rgb(color).into_lua(cx)),
        ("fontDimensions", text_box.dimensions.into_lua(cx)),
        ("shadowEnabled", false.into()),
        ("shadowOffset", Size::ZERO.into_lua(cx)),
        ("shadowBlur", 0.into()),
        ("shadowOpacity", 0.into()),
        ("strokeColor", Rgb(Color::BLACK).into_lua(cx)),
        ("strokeSize", 0.into()),
    ];
    Ok(table_of(cx, &fields))
}

fn field_or<T: FromLua>(cx: &mut Cx, table: Value, name: &str, default: T) -> Result<T, Fault> {
    Ok(cx.field::<Option<T>>(table, name)?.unwrap_or(default))
}
