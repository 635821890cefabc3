//! `cc.Label`.

use engine::nodes::label::{Label, LabelEffect, LabelFont, TextStyle};
use engine::text::{Align, TextBox};
use lua::Text;

use super::any_label::{
    ALIGNMENT, LETTERS, STRING, arrange, create, label, set_dimensions, set_font, set_system_font,
    style, text_box, wrapping,
};
use super::fonts::{CellImage, Choice};
use super::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    CREATORS,
    FONTS,
    LAYOUT,
    STRING.also_for(&["cc.Label"], &[Generation::Quick3, Generation::Cocos3]),
    ALIGNMENT.also_for(&["cc.Label"], &[Generation::Quick3, Generation::Cocos3]),
    LETTERS.also_for(&["cc.Label"], &[Generation::Quick3, Generation::Cocos3]),
];

const CREATORS: Class = class! {
    "cc.Label": "cc.SpriteBatchNode" in [Quick3, Cocos3], |cx, this: Node| {
        static create() => Label::create(cx.engine(), "cc.Label", TextStyle::default())?;
        static createWithSystemFont(
            text: Text, font: Name, size: f32,
            dimensions: Option<Size>, x: Option<Align>, y: Option<Align>,
        ) => {
            let font = Choice::system(cx.engine(), &font, size);
            create(cx, text, Some(font), text_box(dimensions, x, y))?
        };
        static createWithTTF(
            text: Text, file: Name, size: f32,
            dimensions: Option<Size>, x: Option<Align>, y: Option<Align>,
        ) => {
            let font = Choice::file(cx.engine(), &file, size);
            create(cx, text, font, text_box(dimensions, x, y))?
        };
        static createWithTTF(config: TtfConfig, text: Text, x: Option<Align>, width: Option<u32>) =>
            create_configured(cx, config, text, wrapping(x, width))?;
        static createWithBMFont(
            file: Name, text: Text, x: Option<Align>, width: Option<u32>, offset: Option<Point>
        ) => {
            let font = Choice::bitmap(cx.engine(), &file, offset)?;
            create(cx, text, font, wrapping(x, width))?
        };
        static createWithCharMap(image: CellImage, width: u32, height: u32, first: u32) => {
            let font = image.cut(cx.engine(), width, height, first)?;
            create(cx, Text::default(), Some(font), TextBox::default())?
        };
        static createWithCharMap(plist: Name) => {
            let font = Choice::char_map(cx.engine(), &plist)?;
            create(cx, Text::default(), font, TextBox::default())?
        };
    }
};

const FONTS: Class = class! { "cc.Label" in [Quick3, Cocos3], |cx, this: Node| {
    fn getSystemFontName() => style(cx, this)?.font_name.to_string();
    fn setSystemFontName(name: Name) => set_system_font(cx, this, &name)?;
    fn getSystemFontSize() => style(cx, this)?.font_size;
    fn setSystemFontSize(size: f32) => set_system_font_size(cx, this, size)?;
    fn setTTFConfig(config: TtfConfig) => {
        Label::restyle(cx.engine(), this, |style| style.edge = config.edge)?;
        set_font(cx, this, config.font)?
    };
    fn getTTFConfig() => ttf_config(cx, this)?;
    fn getBMFontFilePath() => style(cx, this)?.font_name.to_string();
    fn setBMFontFilePath(file: Name, offset: Option<Point>) => {
        let font = Choice::bitmap(cx.engine(), &file, offset)?;
        set_font(cx, this, font)?
    };
    fn setCharMap(image: CellImage, width: u32, height: u32, first: u32) => {
        let font = image.cut(cx.engine(), width, height, first)?;
        set_font(cx, this, Some(font))?
    };
    fn setCharMap(plist: Name) => {
        let font = Choice::char_map(cx.engine(), &plist)?;
        set_font(cx, this, font)?
    };
    // A label here is never out of date.
    fn updateContent | requestSystemFontRefresh() => ();
}};

const LAYOUT: Class = class! { "cc.Label" in [Quick3, Cocos3], |cx, this: Node| {
    fn getStringLength() => string_length(cx, this)?;
    fn getStringNumLines() => label(cx, this)?.line_count();
    fn setDimensions(width: u32, height: u32) =>
        set_dimensions(cx, this, Size::new(width as f32, height as f32))?;
    fn getWidth() => style(cx, this)?.text_box.dimensions.width;
    fn setWidth(width: u32) =>
        arrange(cx, this, |text_box| text_box.dimensions.width = width as f32)?;
    fn getHeight() => style(cx, this)?.text_box.dimensions.height;
    fn setHeight(height: u32) =>
        arrange(cx, this, |text_box| text_box.dimensions.height = height as f32)?;
    fn getMaxLineWidth() => style(cx, this)?.text_box.wrap_width();
    fn setMaxLineWidth(width: u32) =>
        arrange(cx, this, |text_box| text_box.max_line_width = width as f32)?;
    fn getTextAlignment() => style(cx, this)?.text_box.horizontal as i32;
    fn setAlignment(x: Align, y: Option<Align>) => align(cx, this, x, y)?;

    fn getLineHeight() => lettered(cx, this)?.line_height();
    fn setLineHeight(height: f32) => {
        lettered(cx, this)?;
        Label::restyle(cx.engine(), this, |style| style.line_height = Some(height))?
    };
    fn getAdditionalKerning() => lettered(cx, this)?.style().spacing;
    fn setAdditionalKerning(spacing: f32) => {
        lettered(cx, this)?;
        Label::restyle(cx.engine(), this, |style| style.spacing = spacing)?
    };
}};

pub fn string_length(cx: &mut Cx, node: NodeId) -> Result<usize, Fault> {
    Ok(label(cx, node)?.string().encode_utf16().count())
}

pub fn align(cx: &mut Cx, node: NodeId, x: Align, y: Option<Align>) -> Result<(), Fault> {
    Ok(arrange(cx, node, |it| (it.horizontal, it.vertical) = (x, y.unwrap_or(it.vertical)))?)
}

/// A label in any other font goes over to the system's.
fn set_system_font_size(cx: &mut Cx, node: NodeId, size: f32) -> Result<(), EngineError> {
    Label::restyle(cx.engine(), node, |style| {
        if !matches!(style.font, LabelFont::System(_)) {
            style.font = LabelFont::System(None);
        }
        style.font_size = size;
    })
}

fn create_configured(
    cx: &mut Cx,
    config: TtfConfig,
    text: Text,
    text_box: TextBox,
) -> Result<Option<NodeId>, EngineError> {
    let label = create(cx, text, config.font, text_box)?;
    if let Some(label) = label {
        Label::restyle(cx.engine(), label, |style| style.edge = config.edge)?;
    }
    Ok(label)
}

/// The table that `createWithTTF` and `setTTFConfig` take.
struct TtfConfig {
    font: Option<Choice>,
    edge: Option<LabelEffect>,
}

impl FromLua for TtfConfig {
    fn from_lua(cx: &mut Cx, table: Value) -> Result<Self, Fault> {
        let file: Name = cx.field(table, "fontFilePath")?;
        let size = cx.field::<Option<i32>>(table, "fontSize")?.unwrap_or(0);
        let outline = cx.field::<Option<i32>>(table, "outlineSize")?.filter(|&width| width > 0);
        Ok(Self {
            font: Choice::file(cx.engine(), &file, size as f32),
            edge: outline.map(|width| LabelEffect::Outline(width as f32, Color::BLACK)),
        })
    }
}

fn ttf_config(cx: &mut Cx, node: NodeId) -> Result<Value, Fault> {
    let style = style(cx, node)?;
    let outline = match style.edge {
        Some(LabelEffect::Outline(width, _)) => width,
        _ => 0.0,
    };
    let file = if matches!(style.font, LabelFont::File(_)) { &style.font_name } else { "" };
    let (file, size) = (file.to_owned(), style.font_size);
    let glowing = matches!(style.edge, Some(LabelEffect::Glow(_)));
    let fields = [
        ("fontFilePath", file.into_lua(cx)),
        ("fontSize", size.into()),
        ("glyphs", 0.into()),
        ("distanceFieldEnabled", glowing.into()),
        ("outlineSize", outline.into()),
    ];
    let heap = &mut cx.lua().heap;
    let table = heap.new_table();
    for (name, value) in fields {
        heap.set_field(table, name, value);
    }
    Ok(table.into())
}

/// A label whose letters the engine places itself. In 3.3, the system's text has no such settings.
fn lettered<'a>(cx: &'a mut Cx, node: NodeId) -> Result<&'a mut Label, Fault> {
    let system = matches!(style(cx, node)?.font, LabelFont::System(_));
    EngineError::assert(!system, "Not supported system font!")?;
    label(cx, node)
}
