//! `cc.Label`.

use engine::nodes::label::{Label, LabelEffect, LabelFont, Shadow, TextStyle};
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
    EFFECTS,
    STRING.also_for(&["cc.Label"], &[Generation::Quick3, Generation::Cocos3]),
    ALIGNMENT.also_for(&["cc.Label"], &[Generation::Quick3, Generation::Cocos3]),
    LETTERS.also_for(&["cc.Label"], &[Generation::Quick3, Generation::Cocos3]),
];

/// What `disableEffect` takes to spare the other effects.
const OUTLINE: i32 = 1;
const SHADOW: i32 = 2;
const GLOW: i32 = 3;

const CREATORS: Class = class! { "cc.Label": "cc.SpriteBatchNode" in [Quick3, Cocos3], |cx, this: Node| {
    static create() => Label::create(cx.engine(), "cc.Label", TextStyle::default())?;
    static createWithSystemFont(
        text: Text, font: Name, size: f32, dimensions: Option<Size>, x: Option<Align>, y: Option<Align>
    ) => {
        let font = Choice::system(cx.engine(), &font, size);
        create(cx, text, Some(font), text_box(dimensions, x, y))?
    };
    static createWithTTF(
        text: Text, file: Name, size: f32, dimensions: Option<Size>, x: Option<Align>, y: Option<Align>
    ) => {
        let font = Choice::file(cx.engine(), &file, size);
        create(cx, text, font, text_box(dimensions, x, y))?
    };
    static createWithTTF(config: TtfConfig, text: Text, x: Option<Align>, width: Option<u32>) => {
        let label = create(cx, text, config.font, wrapping(x, width))?;
        if let Some(label) = label {
            Label::restyle(cx.engine(), label, |style| style.edge = config.edge)?;
        }
        label
    };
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
}};

const FONTS: Class = class! { "cc.Label" in [Quick3, Cocos3], |cx, this: Node| {
    fn getSystemFontName() => style(cx, this)?.font_name.to_string();
    fn setSystemFontName(name: Name) => set_system_font(cx, this, &name)?;
    fn getSystemFontSize() => style(cx, this)?.font_size;
    fn setSystemFontSize(size: f32) => Label::restyle(cx.engine(), this, |style| {
        if !matches!(style.font, LabelFont::System(_)) {
            style.font = LabelFont::System(None);
        }
        style.font_size = size;
    })?;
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
    fn getStringLength() => label(cx, this)?.string().encode_utf16().count();
    fn getStringNumLines() => label(cx, this)?.line_count();
    fn setDimensions(width: u32, height: u32) => set_dimensions(cx, this, Size::new(width as f32, height as f32))?;
    fn getWidth() => style(cx, this)?.text_box.dimensions.width;
    fn setWidth(width: u32) => arrange(cx, this, |text_box| text_box.dimensions.width = width as f32)?;
    fn getHeight() => style(cx, this)?.text_box.dimensions.height;
    fn setHeight(height: u32) => arrange(cx, this, |text_box| text_box.dimensions.height = height as f32)?;
    fn getMaxLineWidth() => style(cx, this)?.text_box.wrap_width();
    fn setMaxLineWidth(width: u32) => arrange(cx, this, |text_box| text_box.max_line_width = width as f32)?;
    fn getTextAlignment() => style(cx, this)?.text_box.horizontal as i32;
    fn setAlignment(x: Align, y: Option<Align>) =>
        arrange(cx, this, |it| (it.horizontal, it.vertical) = (x, y.unwrap_or(it.vertical)))?;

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

const EFFECTS: Class = class! { "cc.Label" in [Quick3, Cocos3], |cx, this: Node| {
    fn getTextColor() => style(cx, this)?.color;
    fn setTextColor(color: Color) => {
        let font = &style(cx, this)?.font;
        EngineError::assert(!matches!(font, LabelFont::Bitmap { .. }), "Only supported system font and ttf!")?;
        // A system font's text is made without the alpha, so `cc.c3b` serves there too.
        let color = if matches!(font, LabelFont::System(_)) { color.with_alpha(255) } else { color };
        Label::restyle(cx.engine(), this, |style| style.color = color)?
    };
    fn enableShadow(color: Option<Color>, offset: Option<Size>, _blur: Option<i32>) => {
        let offset = offset.map_or(Point::new(2.0, -2.0), Size::to_point);
        let shadow = Shadow { color: color.unwrap_or(Color::BLACK), offset };
        Label::restyle(cx.engine(), this, |style| style.shadow = Some(shadow))?
    };
    fn enableOutline(color: Color, width: Option<i32>) => {
        let drawn = !matches!(style(cx, this)?.font, LabelFont::Bitmap { .. });
        EngineError::assert(drawn, "Only supported system font and TTF!")?;
        Label::restyle(cx.engine(), this, |style| match (width, style.edge) {
            (Some(width @ 1..), _) => style.edge = Some(LabelEffect::Outline(width as f32, color)),
            (_, Some(LabelEffect::Outline(width, _))) => style.edge = Some(LabelEffect::Outline(width, color)),
            _ => {}
        })?
    };
    fn enableGlow(color: Color) => Label::restyle(cx.engine(), this, |style| {
        if matches!(style.font, LabelFont::File(_)) {
            style.edge = Some(LabelEffect::Glow(color));
        }
    })?;
    fn disableEffect(effect: Option<i32>) => Label::restyle(cx.engine(), this, |style| {
        let chosen = |own| effect.is_none_or(|effect| effect == own || !(OUTLINE..=GLOW).contains(&effect));
        style.shadow.take_if(|_| chosen(SHADOW));
        style.edge.take_if(|edge| chosen(if matches!(edge, LabelEffect::Glow(_)) { GLOW } else { OUTLINE }));
    })?;
}};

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
