//! The elements of a `ccui.RichText`.

use engine::nodes::ccui::{Content, RichElement, RichFont, RichImage};
use engine::nodes::label::{Rule, Shadow};
use engine::nodes::plain::Plain;

use super::parts::FROM_SHEET;
use crate::api::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[ELEMENT, TEXT, IMAGE, NODE, NEW_LINE, LATER, SIZING];

/// The flags of a text, as the original's `RichElementText` numbers them.
const ITALIC: u32 = 1 << 0;
const BOLD: u32 = 1 << 1;
const UNDERLINE: u32 = 1 << 2;
const STRIKETHROUGH: u32 = 1 << 3;
const LINK: u32 = 1 << 4;
const OUTLINE: u32 = 1 << 5;
const SHADOW: u32 = 1 << 6;
const GLOW: u32 = 1 << 7;

pub const NO_BROWSER: &str = "a link does not open";

const ELEMENT: Class =
    class! { "ccui.RichElement": "cc.Ref" in [Quick3, Cocos3], |cx, this: RichElement| {}};

const TEXT: Class = class! {
    "ccui.RichElementText": "ccui.RichElement" in [Quick3, Cocos3], |cx, this: RichElement| {
        #[partly_ignored(NO_BROWSER, if flags.unwrap_or(0) & LINK != 0)]
        static create(
            _tag: i32, color: Color, opacity: u8, text: String, font: Name, size: f32,
            flags: Option<u32>, _url: Option<String>, outline: Option<Color>, width: Option<i32>,
            shadow: Option<Color>, offset: Option<Size>, _blur: Option<i32>, glow: Option<Color>,
        ) => {
            let effects = Effects { outline, width, shadow, offset, glow };
            let font = effects.font(&font, size, flags.unwrap_or(0));
            create(cx, color, opacity, Content::Text(text.into(), font))?
        };
        static new() =>
            create(cx, Color::WHITE, 255, Content::Text("".into(), RichFont::default()))?;
        #[partly_ignored(NO_BROWSER, if flags.unwrap_or(0) & LINK != 0)]
        fn init(
            _tag: i32, color: Color, opacity: u8, text: String, font: Name, size: f32,
            flags: Option<u32>, _url: Option<String>, outline: Option<Color>, width: Option<i32>,
            shadow: Option<Color>, offset: Option<Size>, _blur: Option<i32>, glow: Option<Color>,
        ) => {
            let effects = Effects { outline, width, shadow, offset, glow };
            let font = effects.font(&font, size, flags.unwrap_or(0));
            init(cx, this, color, opacity, Content::Text(text.into(), font))?
        };
    }
};

const IMAGE: Class = class! {
    "ccui.RichElementImage": "ccui.RichElement" in [Quick3, Cocos3], |cx, this: RichElement| {
        #[partly_ignored(NO_BROWSER, if url.as_ref().is_some_and(|url| !url.is_empty()))]
        static create(
            _tag: i32, color: Color, opacity: u8, name: Name, url: Option<String>,
            source: Option<i32>,
        ) => create(cx, color, opacity, image(&name, source))?;
        static new() => create(cx, Color::WHITE, 255, image("", None))?;
        #[partly_ignored(NO_BROWSER, if url.as_ref().is_some_and(|url| !url.is_empty()))]
        fn init(
            _tag: i32, color: Color, opacity: u8, name: Name, url: Option<String>,
            source: Option<i32>,
        ) => init(cx, this, color, opacity, image(&name, source))?;
    }
};

const NODE: Class = class! {
    "ccui.RichElementCustomNode": "ccui.RichElement" in [Quick3, Cocos3], |cx, this: RichElement| {
        static create(_tag: i32, color: Color, opacity: u8, node: NodeId) =>
            create(cx, color, opacity, Content::Node(node))?;
        static new() => {
            let blank = cx.engine().create("cc.Node", Node::new(Plain))?;
            create(cx, Color::WHITE, 255, Content::Node(blank))?
        };
        fn init(_tag: i32, color: Color, opacity: u8, node: NodeId) =>
            init(cx, this, color, opacity, Content::Node(node))?;
    }
};

const NEW_LINE: Class = class! {
    "ccui.RichElementNewLine": "ccui.RichElement" in [Cocos3], |cx, this: RichElement| {
        static create(_tag: i32, color: Color, opacity: u8) =>
            create(cx, color, opacity, Content::NewLine)?;
    }
};

const LATER: Class = class! { "ccui.RichElement" in [Cocos3], |cx, this: RichElement| {
    fn setColor(color: Color) => cx.get(this).map(|it| it.color = color.with_alpha(it.color.a))?;
    fn equalType(kind: i32) => kind == type_number(&cx.get(this)?.content);
}};

const SIZING: Class = class! { "ccui.RichElementImage" in [Cocos3], |cx, this: RichElement| {
    fn setWidth(width: i32) => set_length(cx.get(this)?, 0, width);
    fn setHeight(height: i32) => set_length(cx.get(this)?, 1, height);
    #[ignored(NO_BROWSER, if !url.is_empty())]
    fn setUrl(url: String) => ();
}};

/// The settings of a text's effects, which count only if its flags say so.
struct Effects {
    outline: Option<Color>,
    width: Option<i32>,
    shadow: Option<Color>,
    offset: Option<Size>,
    glow: Option<Color>,
}

impl Effects {
    fn font(self, name: &str, size: f32, flags: u32) -> RichFont {
        let has = |flag| flags & flag != 0;
        let opaque = |color: Option<Color>, default| color.map_or(default, |it| it.with_alpha(255));
        let outline = (self.width.unwrap_or(-1) as f32, opaque(self.outline, Color::WHITE));
        let underline = has(UNDERLINE).then_some(Rule::Under);
        RichFont {
            name: name.into(),
            size,
            italic: has(ITALIC),
            bold: has(BOLD),
            rule: has(STRIKETHROUGH).then_some(Rule::Through).or(underline),
            outline: has(OUTLINE).then_some(outline),
            shadow: has(SHADOW).then(|| shadow(self.shadow, self.offset)),
            glow: has(GLOW).then_some(opaque(self.glow, Color::WHITE)),
        }
    }
}

fn create(
    cx: &mut Cx,
    color: Color,
    opacity: u8,
    content: Content,
) -> Result<Id<RichElement>, EngineError> {
    let element = RichElement { color: color.with_alpha(opacity), content };
    cx.engine().create(element.class(), element)
}

fn init(
    cx: &mut Cx,
    id: Id<RichElement>,
    color: Color,
    opacity: u8,
    content: Content,
) -> Result<bool, Fault> {
    let new = RichElement { color: color.with_alpha(opacity), content };
    let node = new.node();
    let old = std::mem::replace(cx.get(id)?, new);
    cx.engine().exchange(old.node(), node);
    Ok(true)
}

fn image(name: &str, source: Option<i32>) -> Content {
    let from_sheet = source == Some(FROM_SHEET);
    Content::Image(RichImage { name: name.into(), from_sheet, size: [None; 2] })
}

fn type_number(content: &Content) -> i32 {
    match content {
        Content::Text(..) => 0,
        Content::Image(_) => 1,
        Content::Node(_) => 2,
        Content::NewLine => 3,
    }
}

/// A length of -1 stands for the picture's own.
fn set_length(element: &mut RichElement, axis: usize, length: i32) {
    if let Content::Image(image) = &mut element.content {
        image.size[axis] = (length != -1).then_some(length as f32);
    }
}

pub fn shadow(color: Option<Color>, offset: Option<Size>) -> Shadow {
    Shadow {
        color: color.unwrap_or(Color::BLACK).with_alpha(255),
        offset: offset.map_or(Point::new(2.0, -2.0), Size::to_point),
    }
}
