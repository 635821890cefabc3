//! The labels of cocos2d-x 2, which version 3 keeps: `LabelTTF`, `LabelBMFont` and `LabelAtlas`.

use engine::assets::TextureId;
use engine::nodes::label::{Label, LabelEffect, TextStyle};
use engine::text::{Align, TextBox};
use lua::Text;

use super::any_label::{
    ALIGNMENT, LETTERS, STRING, TAGGED_LETTERS, arrange, create, initialize, label, set_dimensions,
    set_font, set_system_font, set_text, style, text_box, wrapping,
};
use super::font_definition::{FontDefinition, definition_of};
use super::fonts::{CellImage, FontChoice};
use super::label_effects::enable_shadow;
use super::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    BASES_3,
    TTF,
    TTF_2,
    TTF_STOCK,
    BITMAP,
    BITMAP_2,
    ATLAS,
    ATLAS_NODE,
    STRING,
    ALIGNMENT,
    LETTERS,
    TAGGED_LETTERS,
];

const BASES_3: Class = class! {
    "cc.LabelTTF" | "cc.LabelBMFont": "cc.Node" in [Quick3, Cocos3], |cx, this: Node| {}
};

const TTF: Class = class! { "cc.LabelTTF", |cx, this: Node| {
    static create() => create_blank(cx)?;
    static create(
        text: Text, font: Name, size: f32, dimensions: Option<Size>, x: Option<Align>,
        y: Option<Align>,
    ) => {
        let (font, x) = (FontChoice::system(cx.engine(), &font, size), x.or(Some(Align::Center)));
        let label = create(cx, text, Some(font), text_box(dimensions, x, y))?;
        cascading(cx, label)?
    };
    fn initWithString(
        text: Text, font: Name, size: f32, dimensions: Option<Size>, x: Option<Align>,
        y: Option<Align>,
    ) => {
        let font = FontChoice::system(cx.engine(), &font, size);
        initialize(cx, this, text, Some(font), text_box(dimensions, x, y))?
    };

    fn getFontName() => style(cx, this)?.font_name.to_string();
    fn setFontName(name: Name) => set_system_font(cx, this, &name)?;
    fn getFontSize() => style(cx, this)?.font_size;
    fn setFontSize(size: f32) => Label::restyle(cx.engine(), this, |style| style.font_size = size)?;
    fn setDimensions(size: Size) => set_dimensions(cx, this, size)?;
    fn setFlippedX | setFlipX(on: bool) => label(cx, this)?.flips[0] = on;
    fn setFlippedY | setFlipY(on: bool) => label(cx, this)?.flips[1] = on;

    fn setFontFillColor(color: Color, _update: Option<bool>) =>
        Label::restyle(cx.engine(), this, |style| style.color = color.with_alpha(255))?;
    #[partly_ignored("the shadow is not blurred", if blur != 0.0)]
    fn enableShadow(offset: Size, opacity: f32, blur: f32, _update: Option<bool>) => {
        let color = Color::BLACK.with_alpha((opacity * 255.0) as u8);
        enable_shadow(cx, this, Some(color), Some(offset))?
    };
    fn disableShadow(_update: Option<bool>) =>
        Label::restyle(cx.engine(), this, |style| style.shadow = None)?;
    fn enableStroke(color: Color, width: f32, _update: Option<bool>) => {
        let edge = (width > 0.0).then_some(LabelEffect::Outline(width, color.with_alpha(255)));
        Label::restyle(cx.engine(), this, |style| style.edge = edge)?
    };
    fn disableStroke(_update: Option<bool>) =>
        Label::restyle(cx.engine(), this, |style| style.edge = None)?;
}};

const TTF_2: Class = class! { "cc.LabelTTF": "cc.Sprite" in [Quick2], |cx, this: Node| {
    fn isFlipX() => label(cx, this)?.flips[0];
    fn isFlipY() => label(cx, this)?.flips[1];
}};

const TTF_STOCK: Class = class! { "cc.LabelTTF" in [Cocos3], |cx, this: Node| {
    static createWithFontDefinition(text: Text, definition: FontDefinition) => {
        let label = create_blank(cx)?.ok_or(Fault::Null)?;
        definition.apply(cx, label)?;
        set_text(cx, label, text).map(|()| label)?
    };
    fn initWithStringAndTextDefinition(text: Text, definition: FontDefinition) => {
        definition.apply(cx, this)?;
        set_text(cx, this, text).map(|()| true)?
    };
    fn setTextDefinition(definition: FontDefinition) => definition.apply(cx, this)?;
    fn getTextDefinition() => definition_of(cx, this)?;
}};

const BITMAP: Class = class! { "cc.LabelBMFont", |cx, this: Node| {
    static create() => create_blank(cx)?;
    static create(
        text: Text, file: Name, width: Option<Width>, x: Option<Align>, offset: Option<Point>,
    ) => {
        let font = FontChoice::bitmap(cx.engine(), &file, offset)?;
        let label = create(cx, text, font, wrapping(x, width.map(|width| width.0)))?;
        cascading(cx, label)?
    };
    fn initWithString(
        text: Text, file: Name, width: Option<Width>, x: Option<Align>, offset: Option<Point>,
    ) => {
        let font = FontChoice::bitmap(cx.engine(), &file, offset)?;
        initialize(cx, this, text, font, wrapping(x, width.map(|width| width.0)))?
    };
    fn setCString(text: Text) => set_text(cx, this, text)?;
    fn getFntFile() => style(cx, this)?.font_name.to_string();
    fn setFntFile(file: Name, offset: Option<Point>) => {
        let font = FontChoice::bitmap(cx.engine(), &file, offset)?;
        set_font(cx, this, font).map(drop)?
    };
    fn setAlignment(align: Align) => arrange(cx, this, |text_box| text_box.horizontal = align)?;
    fn setWidth(width: Width) =>
        arrange(cx, this, |text_box| text_box.max_line_width = width.0 as f32)?;
}};

const BITMAP_2: Class = class! {
    "cc.LabelBMFont": "cc.SpriteBatchNode" in [Quick2], |cx, this: Node| {
        // A label here is never out of date, and a project's fonts never change while it runs.
        fn updateLabel() => ();
        static purgeCachedData() => ();
    }
};

const ATLAS: Class = class! { "cc.LabelAtlas": "cc.AtlasNode", |cx, this: Node| {
    static create | _create() => {
        let label = create_blank(cx)?;
        cornered(cx, label)?
    };
    static create | _create(text: Text, image: CellImage, width: u32, height: u32, first: u32) => {
        let font = image.cut(cx.engine(), width, height, first)?;
        let label = create(cx, text, Some(font), TextBox::default())?;
        cornered(cx, label)?
    };
    static create | _create(text: Text, plist: Name) => {
        let font = FontChoice::char_map(cx.engine(), &plist)?;
        let label = create(cx, text, font, TextBox::default())?;
        cornered(cx, label)?
    };
    fn initWithString(text: Text, image: CellImage, width: u32, height: u32, first: u32) => {
        let font = image.cut(cx.engine(), width, height, first)?;
        initialize(cx, this, text, Some(font), TextBox::default())?
    };
    fn initWithString(text: Text, plist: Name) => {
        let font = FontChoice::char_map(cx.engine(), &plist)?;
        initialize(cx, this, text, font, TextBox::default())?
    };
}};

const ATLAS_NODE: Class = class! { "cc.AtlasNode", |cx, this: Node| {
    fn getTexture() => style(cx, this)?.texture();
    fn setTexture(texture: TextureId) => Label::set_texture(cx.engine(), this, texture)?;
    override getDisplayedColor() => Rgb(dimmed_color(cx, this));
}};

/// An atlas has its opacity multiplied into its colour, if its texture has too.
fn dimmed_color(cx: &mut Cx, id: NodeId) -> Color {
    let engine = &*cx.engine();
    let texture = engine.state::<Label>(id).and_then(|label| engine.get(label.style().texture()?));
    let color @ Color { a, .. } = engine.displayed_color(id);
    let is_dimmed = texture.is_some_and(|it| it.is_premultiplied() == Some(true));
    if is_dimmed { color.tinted(Color::rgb(a, a, a)) } else { color }
}

/// Where a bitmap font's lines wrap. Scripts pass −1 for nowhere.
struct Width(u32);

impl FromLua for Width {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        Ok(Self(cx.convert::<f32>(value)? as u32))
    }
}

fn create_blank(cx: &mut Cx) -> Result<Option<NodeId>, Fault> {
    let class = cx.class();
    let label = Label::create(cx.engine(), class, TextStyle::default())?;
    cascading(cx, Some(label))
}

/// These classes cascade, but for 2.x's `CCLabelTTF`, which is a plain sprite.
fn cascading(cx: &mut Cx, label: Option<NodeId>) -> Result<Option<NodeId>, Fault> {
    let on = cx.class() == "cc.LabelBMFont"
        || cx.class() == "cc.LabelTTF" && cx.engine().quirks.label_ttf_cascades;
    if let Some(label) = label {
        let node = cx.get(label)?;
        (node.cascades_color, node.cascades_opacity) = (on, on);
    }
    Ok(label)
}

/// Unlike other labels, a LabelAtlas is placed by its corner.
fn cornered(cx: &mut Cx, label: Option<NodeId>) -> Result<Option<NodeId>, Fault> {
    if let Some(label) = label {
        cx.get(label)?.anchor = Point::ZERO;
    }
    Ok(label)
}
