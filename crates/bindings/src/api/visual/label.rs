//! `cc.Label`.

use engine::Engine;
use engine::nodes::label::{Label, LabelEffect, LabelFont, TextStyle};
use engine::text::{Align, Overflow, TextBox};
use lua::Text;

use super::any_label::{
    ALIGNMENT, LETTERS, STRING, arrange, create, initialize, label, set_dimensions, set_font,
    set_system_font, style, system_style, text_box, wrapping,
};
use super::blending;
use super::fonts::{CellImage, FontChoice};
use super::values::{Name, table_of};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    class! { "cc.Label": "cc.SpriteBatchNode" in [Quick3], |cx, this: Node| {}},
    STOCK,
    blending::SETTER.also_for(&["cc.Label"], &[Generation::Cocos3]),
    blending::GETTER.also_for(&["cc.Label"], &[Generation::Cocos3]),
    CREATORS,
    FONTS,
    LAYOUT,
    STRING.also_for(&["cc.Label"], &[Generation::Quick3, Generation::Cocos3]),
    ALIGNMENT.also_for(&["cc.Label"], &[Generation::Quick3, Generation::Cocos3]),
    LETTERS.also_for(&["cc.Label"], &[Generation::Quick3, Generation::Cocos3]),
];

const CREATORS: Class = class! {
    "cc.Label" in [Quick3, Cocos3], |cx, this: Node| {
        static create() => Label::create(cx.engine(), "cc.Label", TextStyle::default())?;
        static create(
            text: Text, font: Name, size: f32,
            dimensions: Option<Size>, x: Option<Align>, y: Option<Align>,
        ) => {
            let font = file_or_system(cx, &font, size);
            create(cx, text, font, text_box(dimensions, x, y))?
        };
        static createWithSystemFont(
            text: Text, font: Name, size: f32,
            dimensions: Option<Size>, x: Option<Align>, y: Option<Align>,
        ) => {
            let font = FontChoice::system(cx.engine(), &font, size);
            create(cx, text, Some(font), text_box(dimensions, x, y))?
        };
        static createWithTTF(
            text: Text, file: Name, size: f32,
            dimensions: Option<Size>, x: Option<Align>, y: Option<Align>,
        ) => {
            let font = FontChoice::file(cx.engine(), &file, size);
            create(cx, text, font, text_box(dimensions, x, y))?
        };
        static createWithTTF(config: TtfConfig, text: Text, x: Option<Align>, width: Option<u32>) =>
            create_configured(cx, config, text, wrapping(x, width))?;
        static createWithBMFont(
            file: Name, text: Text, x: Option<Align>, width: Option<u32>, offset: Option<Point>
        ) => {
            let font = FontChoice::bitmap(cx.engine(), &file, offset)?;
            create(cx, text, font, wrapping(x, width))?
        };
        static createWithCharMap(image: CellImage, width: u32, height: u32, first: u32) => {
            let font = image.cut(cx.engine(), width, height, first)?;
            create(cx, Text::default(), Some(font), TextBox::default())?
        };
        static createWithCharMap(plist: Name) => {
            let font = FontChoice::char_map(cx.engine(), &plist)?;
            create(cx, Text::default(), font, TextBox::default())?
        };
    }
};

const FONTS: Class = class! { "cc.Label" in [Quick3, Cocos3], |cx, this: Node| {
    fn getSystemFontName() => system_style(cx, this)?.font_name.to_string();
    fn setSystemFontName(name: Name) => set_system_font(cx, this, &name)?;
    fn getSystemFontSize() => system_style(cx, this)?.font_size;
    fn setSystemFontSize(size: f32) => set_system_font_size(cx, this, size)?;
    fn setTTFConfig(config: TtfConfig) => {
        config.decorate(cx, this)?;
        set_font(cx, this, config.font)?
    };
    fn getTTFConfig() => ttf_config(cx, this)?;
    fn getBMFontFilePath() => {
        let style = style(cx, this)?;
        style.texture().map_or("", |_| &*style.font_name).to_owned()
    };
    fn setBMFontFilePath(file: Name, offset: Option<Point>, size: Option<f32>) =>
        set_bitmap_font(cx, this, &file, offset, size)?;
    fn setCharMap(image: CellImage, width: u32, height: u32, first: u32) => {
        let font = image.cut(cx.engine(), width, height, first)?;
        set_font(cx, this, Some(font))?
    };
    fn setCharMap(plist: Name) => {
        let font = FontChoice::char_map(cx.engine(), &plist)?;
        set_font(cx, this, font)?
    };
    // A label here is never out of date.
    fn updateContent() => ();
    fn requestSystemFontRefresh() => {
        let size = system_style(cx, this)?.font_size;
        set_system_font_size(cx, this, size)?
    };
}};

const LAYOUT: Class = class! { "cc.Label" in [Quick3, Cocos3], |cx, this: Node| {
    fn getStringLength() => string_length(cx, this)?;
    fn getStringNumLines() => label(cx, this)?.line_count();
    fn setDimensions(width: f32, height: f32) =>
        set_dimensions(cx, this, Size::new(width, height))?;
    fn getWidth() => style(cx, this)?.text_box.dimensions.width;
    fn setWidth(width: f32) => {
        let size = style(cx, this)?.text_box.dimensions;
        set_dimensions(cx, this, Size { width, ..size })?
    };
    fn getHeight() => style(cx, this)?.text_box.dimensions.height;
    fn setHeight(height: f32) => {
        let size = style(cx, this)?.text_box.dimensions;
        set_dimensions(cx, this, Size { height, ..size })?
    };
    fn getMaxLineWidth() => style(cx, this)?.text_box.wrap_width();
    fn setMaxLineWidth(width: f32) => arrange(cx, this, |it| it.max_line_width = width)?;
    fn getTextAlignment() => style(cx, this)?.text_box.horizontal as i32;
    fn setAlignment(x: Align, y: Option<Align>) => align(cx, this, x, y)?;

    fn getLineHeight() => lettered(cx, this)?.line_height();
    fn setLineHeight(height: f32) => {
        lettered(cx, this)?;
        Label::restyle(cx.engine(), this, |style| style.line_height = Some(height))?
    };
    fn getAdditionalKerning() => lettered(cx, this)?.style().letter_spacing();
    fn setAdditionalKerning(spacing: f32) => set_kerning(cx, this, spacing)?;
}};

/// What came after 3.3, when a label also stopped being a batch of sprites.
const STOCK: Class = class! { "cc.Label": "cc.Node" in [Cocos3], |cx, this: Node| {
    fn initWithTTF(
        text: Text, file: Name, size: f32,
        dimensions: Option<Size>, _x: Option<Align>, _y: Option<Align>,
    ) => {
        let font = FontChoice::file(cx.engine(), &file, size);
        initialize(cx, this, text, font, text_box(dimensions, None, None))?
    };
    fn initWithTTF(config: TtfConfig, text: Text, _x: Option<Align>, width: Option<u32>) => {
        config.decorate(cx, this)?;
        initialize(cx, this, text, config.font, wrapping(None, width))?
    };
    // The bindings do not know the class of a letter, so they leave it out of a list.
    override getChildren() => children_but_letters(cx.engine(), this);
    fn isClipMarginEnabled() => label(cx, this)?.clips_margin;
    fn setClipMarginEnabled(on: bool) => label(cx, this)?.clips_margin = on;
    fn getLineSpacing() => style(cx, this)?.text_box.line_spacing;
    fn setLineSpacing(spacing: f32) => arrange(cx, this, |it| it.line_spacing = spacing)?;
    fn isWrapEnabled() => !style(cx, this)?.text_box.keeps_lines_whole;
    fn enableWrap(on: bool) => arrange(cx, this, |it| {
        it.keeps_lines_whole = !on && it.overflow != Overflow::ResizeHeight
    })?;
    fn getOverflow() => style(cx, this)?.text_box.overflow as i32;
    fn setOverflow(overflow: u32) => set_overflow(cx, this, overflow)?;

    fn getLabelType() => label_type(style(cx, this)?);
    fn getRenderingFontSize() => match label_type(style(cx, this)?) {
        CHAR_MAP => label(cx, this)?.line_height(),
        _ => label(cx, this)?.rendering_size(),
    };
    fn getBMFontSize() => match label_type(style(cx, this)?) {
        BITMAP_FONT => label(cx, this)?.rendering_size(),
        _ => -1.0,
    };
    fn setBMFontSize(size: f32) =>
        Label::restyle(cx.engine(), this, |it| it.bitmap_size = (size > 0.0).then_some(size))?;
    // Older 3.x games ask this of the batch that a label was.
    fn getTexture() => style(cx, this)?.texture();
}};

/// What `getLabelType` answers.
const TTF: i32 = 0;
const BITMAP_FONT: i32 = 1;
const CHAR_MAP: i32 = 2;
const SYSTEM_FONT: i32 = 3;

fn label_type(style: &TextStyle) -> i32 {
    match style.font {
        LabelFont::File(_) => TTF,
        LabelFont::Bitmap { .. } if style.font_name.is_empty() => CHAR_MAP,
        LabelFont::Bitmap { .. } => BITMAP_FONT,
        LabelFont::System(_) => SYSTEM_FONT,
    }
}

fn children_but_letters(engine: &Engine, id: NodeId) -> Vec<NodeId> {
    let letters = engine.state::<Label>(id).map(Label::letter_children).unwrap_or_default();
    engine.children(id).filter(|child| !letters.contains(child)).collect()
}

fn file_or_system(cx: &mut Cx, name: &str, size: f32) -> Option<FontChoice> {
    match cx.engine().find_file(name) {
        Some(_) => FontChoice::file(cx.engine(), name, size),
        None => Some(FontChoice::system(cx.engine(), name, size)),
    }
}

fn set_bitmap_font(
    cx: &mut Cx,
    node: NodeId,
    file: &str,
    offset: Option<Point>,
    size: Option<f32>,
) -> Result<bool, Fault> {
    let font = FontChoice::bitmap(cx.engine(), file, offset)?;
    let is_set = set_font(cx, node, font)?;
    if is_set && size.is_some_and(|size| size > 0.0) {
        Label::restyle(cx.engine(), node, |style| style.bitmap_size = size)?;
    }
    Ok(is_set)
}

fn set_kerning(cx: &mut Cx, node: NodeId, spacing: f32) -> Result<(), Fault> {
    if label_type(style(cx, node)?) == SYSTEM_FONT && cx.engine().quirks.system_font_ignores_kerning
    {
        return Ok(());
    }
    lettered(cx, node)?;
    Ok(Label::restyle(cx.engine(), node, |style| style.spacing = spacing - f32::from(style.bold))?)
}

fn set_overflow(cx: &mut Cx, node: NodeId, number: u32) -> Result<(), Fault> {
    let overflow = match number {
        1 => Overflow::Clamp,
        2 if label_type(style(cx, node)?) == CHAR_MAP => return Ok(()),
        2 => Overflow::Shrink,
        3 => Overflow::ResizeHeight,
        _ => Overflow::None,
    };
    Ok(arrange(cx, node, |text_box| {
        text_box.overflow = overflow;
        if overflow == Overflow::ResizeHeight {
            (text_box.dimensions.height, text_box.keeps_lines_whole) = (0.0, false);
        }
    })?)
}

pub fn string_length(cx: &mut Cx, node: NodeId) -> Result<usize, Fault> {
    Ok(label(cx, node)?.string().chars().count())
}

pub fn align(cx: &mut Cx, node: NodeId, x: Align, y: Option<Align>) -> Result<(), Fault> {
    Ok(arrange(cx, node, |it| (it.horizontal, it.vertical) = (x, y.unwrap_or(it.vertical)))?)
}

/// A label in any other font goes over to the system's.
fn set_system_font_size(cx: &mut Cx, node: NodeId, size: f32) -> Result<(), EngineError> {
    Label::restyle(cx.engine(), node, |style| {
        if !matches!(style.font, LabelFont::System(_)) {
            (style.font, style.font_name) =
                (LabelFont::System(None), TextStyle::default().font_name);
        }
        style.font_size = size;
    })
}

fn create_configured(
    cx: &mut Cx,
    mut config: TtfConfig,
    text: Text,
    text_box: TextBox,
) -> Result<Option<NodeId>, Fault> {
    let label = create(cx, text, config.font.take(), text_box)?;
    if let Some(label) = label {
        config.decorate(cx, label)?;
    }
    Ok(label)
}

/// The table that `createWithTTF` and `setTTFConfig` take.
struct TtfConfig {
    font: Option<FontChoice>,
    edge: Option<LabelEffect>,
}

impl TtfConfig {
    /// Gives a label the outline, or takes its edge away.
    fn decorate(&self, cx: &mut Cx, label: NodeId) -> Result<(), Fault> {
        Ok(Label::restyle(cx.engine(), label, |style| style.edge = self.edge)?)
    }
}

impl FromLua for TtfConfig {
    fn from_lua(cx: &mut Cx, table: Value) -> Result<Self, Fault> {
        let file: Name = cx.field(table, "fontFilePath")?;
        let size = cx.field::<Option<i32>>(table, "fontSize")?.unwrap_or(0);
        let outline = cx.field::<Option<i32>>(table, "outlineSize")?.filter(|&width| width > 0);
        Ok(Self {
            font: FontChoice::file(cx.engine(), &file, size as f32),
            edge: outline.map(|width| LabelEffect::Outline(width as f32, Color::BLACK)),
        })
    }
}

fn ttf_config(cx: &mut Cx, node: NodeId) -> Result<Value, Fault> {
    let size = label(cx, node)?.rendering_size();
    let style = style(cx, node)?;
    let outline = match style.edge {
        Some(LabelEffect::Outline(width, _)) => width,
        _ => 0.0,
    };
    let (file, size) = match style.font {
        LabelFont::File(_) => (style.font_name.to_string(), size),
        _ => (String::new(), TextStyle::default().font_size),
    };
    let glowing = matches!(style.edge, Some(LabelEffect::Glow(_)));
    let fields = [
        ("fontFilePath", file.into_lua(cx)),
        ("fontSize", size.into()),
        ("glyphs", 0.into()),
        ("customGlyphs", "".into_lua(cx)),
        ("distanceFieldEnabled", glowing.into()),
        ("outlineSize", outline.into()),
    ];
    Ok(table_of(cx, &fields))
}

/// A label whose letters the engine places itself. The system's text has no such settings.
fn lettered<'a>(cx: &'a mut Cx, node: NodeId) -> Result<&'a mut Label, Fault> {
    let system = matches!(style(cx, node)?.font, LabelFont::System(_));
    EngineError::assert(!system, "Not supported system font!")?;
    label(cx, node)
}
