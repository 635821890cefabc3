//! `ccui.RichText`.

use engine::nodes::ccui::{Effect, LinkStyle, RichElement, RichText, Widget, parse_color};
use engine::nodes::label::Rule;
use engine::text::Align;
use formats::Markup;

use super::parts::{create, numbered, state};
use super::rich_element::{NO_BROWSER, shadow};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[RICH_TEXT, MARKUP, LINKS];

/// `RichText::WRAP_PER_CHAR`.
const PER_CHAR: i32 = 1;
const ALIGNS: [Align; 3] = [Align::Start, Align::Center, Align::End];

const RICH_TEXT: Class = class! {
    "ccui.RichText": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
        static create() => create_text(cx)?;
        fn pushBackElement(element: Id<RichElement>) =>
            RichText::insert(cx.engine(), this, element, usize::MAX)?;
        fn insertElement(element: Id<RichElement>, index: u32) =>
            RichText::insert(cx.engine(), this, element, index as usize)?;
        fn removeElement(element: Id<RichElement>) => {
            let index = text(cx, this)?.elements().iter().position(|&it| it == element);
            index.and_then(|index| RichText::remove(cx.engine(), this, index)).unwrap_or_default()
        };
        fn removeElement(index: u32) => remove_at(cx, this, index as usize)?;
        fn formatText() => RichText::format(cx.engine(), this)?;
        fn setVerticalSpace(gap: f32) => text(cx, this)?.line_gap = gap;
    }
};

const MARKUP: Class = class! { "ccui.RichText" in [Cocos3], |cx, this: Node| {
    static createWithXML(markup: String, defaults: Value) => {
        let id = create_text(cx)?;
        read(cx, id, &markup, defaults)?.then_some(id)
    };
    fn initWithXML(markup: String, defaults: Value) => read(cx, this, &markup, defaults)?;
    fn setDefaults(defaults: Value) => set_defaults(cx, this, defaults)?;
    // The original forgets to fill the table in.
    fn getDefaults() => cx.record(&[]);

    fn getWrapMode() => i32::from(text(cx, this)?.breaks_inside_words);
    fn setWrapMode(mode: i32) => outdated(cx, this)?.breaks_inside_words = mode == PER_CHAR;
    fn getHorizontalAlignment() => text(cx, this)?.align as i32;
    fn setHorizontalAlignment(align: u32) => outdated(cx, this)?.align = numbered(ALIGNS, align);
    fn getFontFace() => text(cx, this)?.font_name.clone();
    fn setFontFace(name: String) => text(cx, this)?.font_name = name;
    fn getFontSize() => text(cx, this)?.font_size;
    fn setFontSize(size: f32) => text(cx, this)?.font_size = size;
    fn getFontColor() => text(cx, this)?.font_color.clone();
    fn getFontColor3B() => Rgb(parse_color(&text(cx, this)?.font_color));
    fn setFontColor(color: String) => text(cx, this)?.font_color = color;
    fn color3BWithString(color: String) => Rgb(parse_color(&color));
    fn stringWithColor3B(color: Color) => hex(color);
    fn stringWithColor4B(color: Color) => format!("{}{:02x}", hex(color), color.a);
}};

const LINKS: Class = class! { "ccui.RichText" in [Cocos3], |cx, this: Node| {
    #[ignored(NO_BROWSER)]
    fn openUrl(_url: String) => ();
    fn getAnchorFontColor() => link(cx, this)?.color.clone();
    fn getAnchorFontColor3B() => Rgb(parse_color(&link(cx, this)?.color));
    fn setAnchorFontColor(color: String) => link(cx, this)?.color = color;
    fn isAnchorTextBoldEnabled() => link(cx, this)?.bold;
    fn setAnchorTextBold(on: bool) => link(cx, this)?.bold = on;
    fn isAnchorTextItalicEnabled() => link(cx, this)?.italic;
    fn setAnchorTextItalic(on: bool) => link(cx, this)?.italic = on;
    fn isAnchorTextDelEnabled() => link(cx, this)?.rule == Some(Rule::Through);
    fn setAnchorTextDel(on: bool) => switch(&mut link(cx, this)?.rule, Rule::Through, on);
    fn isAnchorTextUnderlineEnabled() => link(cx, this)?.rule == Some(Rule::Under);
    fn setAnchorTextUnderline(on: bool) => switch(&mut link(cx, this)?.rule, Rule::Under, on);

    fn isAnchorTextOutlineEnabled() => link(cx, this)?.effect == Some(Effect::Outline);
    fn getAnchorTextOutlineColor3B() => Rgb(link(cx, this)?.outline_color);
    fn getAnchorTextOutlineSize() => link(cx, this)?.outline_size;
    fn setAnchorTextOutline(on: bool, color: Option<Color>, size: Option<i32>) => {
        let link = with_effect(cx, this, Effect::Outline, on)?;
        link.outline_color = color.unwrap_or(Color::WHITE).with_alpha(255);
        link.outline_size = size.unwrap_or(-1)
    };
    fn isAnchorTextShadowEnabled() => link(cx, this)?.effect == Some(Effect::Shadow);
    fn getAnchorTextShadowColor3B() => Rgb(link(cx, this)?.shadow.color);
    fn getAnchorTextShadowOffset() => Size::from(link(cx, this)?.shadow.offset);
    fn getAnchorTextShadowBlurRadius() => link(cx, this)?.shadow_blur;
    fn setAnchorTextShadow(
        on: bool, color: Option<Color>, offset: Option<Size>, blur: Option<i32>,
    ) => {
        let link = with_effect(cx, this, Effect::Shadow, on)?;
        (link.shadow, link.shadow_blur) = (shadow(color, offset), blur.unwrap_or(0))
    };
    fn isAnchorTextGlowEnabled() => link(cx, this)?.effect == Some(Effect::Glow);
    fn getAnchorTextGlowColor3B() => Rgb(link(cx, this)?.glow_color);
    fn setAnchorTextGlow(on: bool, color: Option<Color>) => {
        let link = with_effect(cx, this, Effect::Glow, on)?;
        link.glow_color = color.unwrap_or(Color::WHITE).with_alpha(255)
    };
}};

fn remove_at(cx: &mut Cx, id: NodeId, index: usize) -> Result<Operation, Fault> {
    EngineError::assert(index < text(cx, id)?.elements().len(), "Invalid index!")?;
    Ok(RichText::remove(cx.engine(), id, index).unwrap_or_default())
}

fn create_text(cx: &mut Cx) -> Result<NodeId, EngineError> {
    let mut text = RichText::default();
    text.breaks_inside_words = cx.engine().quirks.rich_text_breaks_inside_words;
    create(cx, text)
}

fn text<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut RichText, Fault> {
    state(cx, id)
}

/// The text, which will be formatted again before it is next drawn.
fn outdated<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut RichText, Fault> {
    let text = text(cx, id)?;
    text.needs_format = true;
    Ok(text)
}

fn link<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut LinkStyle, Fault> {
    Ok(&mut text(cx, id)?.link)
}

fn with_effect<'a>(
    cx: &'a mut Cx,
    id: NodeId,
    effect: Effect,
    on: bool,
) -> Result<&'a mut LinkStyle, Fault> {
    let link = link(cx, id)?;
    switch(&mut link.effect, effect, on);
    Ok(link)
}

/// Turns on one of several choices that exclude each other, or turns it off if it is the one.
fn switch<T: PartialEq>(current: &mut Option<T>, choice: T, on: bool) {
    if on {
        *current = Some(choice);
    } else {
        current.take_if(|current| *current == choice);
    }
}

fn hex(Color { r, g, b, .. }: Color) -> String {
    format!("#{r:02x}{g:02x}{b:02x}")
}

/// Adds the elements that some markup stands for. Returns whether it is well formed.
fn read(cx: &mut Cx, id: NodeId, markup: &str, defaults: Value) -> Result<bool, Fault> {
    set_defaults(cx, id, defaults)?;
    let markup = match Markup::parse(markup) {
        Ok(markup) => markup,
        Err(cause) => {
            cx.engine().warn_once(format!("the XML of a ccui.RichText cannot be read: {cause}"));
            return Ok(false);
        }
    };
    for element in text(cx, id)?.elements_of(&markup) {
        let element = cx.engine().create(element.class(), element)?;
        // Markup makes no node that a script could be listening to.
        _ = RichText::insert(cx.engine(), id, element, usize::MAX)?;
    }
    Ok(true)
}

/// Reads the fields of a table of defaults, each of which may be absent.
struct Defaults<'a, 'b, 'c>(&'a mut Cx<'b, 'c>, Value);

impl Defaults<'_, '_, '_> {
    fn get<T: FromLua>(&mut self, name: &str) -> Option<T> {
        self.0.field::<Option<T>>(self.1, &format!("KEY_{name}")).ok().flatten()
    }

    fn copy<T: FromLua>(&mut self, name: &str, setting: &mut T) {
        if let Some(value) = self.get(name) {
            *setting = value;
        }
    }

    fn copy_color(&mut self, name: &str, setting: &mut Color) {
        *setting = self.get::<String>(name).map_or(*setting, |color| parse_color(&color));
    }
}

fn set_defaults(cx: &mut Cx, id: NodeId, table: Value) -> Result<(), Fault> {
    table.as_table().ok_or(Fault::Mismatch)?;
    let (mut own, mut defaults) = (text(cx, id)?.clone(), Defaults(cx, table));
    defaults.copy("VERTICAL_SPACE", &mut own.line_gap);
    defaults.copy("FONT_COLOR_STRING", &mut own.font_color);
    defaults.copy("FONT_SIZE", &mut own.font_size);
    defaults.copy("FONT_FACE", &mut own.font_name);
    let mode = defaults.get::<i32>("WRAP_MODE");
    own.breaks_inside_words = mode.map_or(own.breaks_inside_words, |mode| mode == PER_CHAR);
    own.align = defaults.get("HORIZONTAL_ALIGNMENT").map_or(own.align, |it| numbered(ALIGNS, it));
    read_link_style(&mut defaults, &mut own.link);
    Widget::change_state(cx.engine(), id, |text: &mut RichText| *text = own);
    Ok(())
}

fn read_link_style(defaults: &mut Defaults, link: &mut LinkStyle) {
    defaults.copy("ANCHOR_FONT_COLOR_STRING", &mut link.color);
    defaults.copy("ANCHOR_TEXT_BOLD", &mut link.bold);
    defaults.copy("ANCHOR_TEXT_ITALIC", &mut link.italic);
    defaults.copy_color("ANCHOR_TEXT_OUTLINE_COLOR", &mut link.outline_color);
    defaults.copy("ANCHOR_TEXT_OUTLINE_SIZE", &mut link.outline_size);
    defaults.copy_color("ANCHOR_TEXT_SHADOW_COLOR", &mut link.shadow.color);
    defaults.copy("ANCHOR_TEXT_SHADOW_OFFSET_WIDTH", &mut link.shadow.offset.x);
    defaults.copy("ANCHOR_TEXT_SHADOW_OFFSET_HEIGHT", &mut link.shadow.offset.y);
    defaults.copy("ANCHOR_TEXT_SHADOW_BLUR_RADIUS", &mut link.shadow_blur);
    defaults.copy_color("ANCHOR_TEXT_GLOW_COLOR", &mut link.glow_color);
    link.rule = match defaults.get::<String>("ANCHOR_TEXT_LINE").as_deref() {
        None => link.rule,
        Some("VALUE_TEXT_LINE_UNDER") => Some(Rule::Under),
        Some("VALUE_TEXT_LINE_DEL") => Some(Rule::Through),
        Some(_) => None,
    };
    link.effect = match defaults.get::<String>("ANCHOR_TEXT_STYLE").as_deref() {
        None => link.effect,
        Some("VALUE_TEXT_STYLE_OUTLINE") => Some(Effect::Outline),
        Some("VALUE_TEXT_STYLE_SHADOW") => Some(Effect::Shadow),
        Some("VALUE_TEXT_STYLE_GLOW") => Some(Effect::Glow),
        Some(_) => None,
    };
}
