//! The tags of `createWithXML`, which become elements.

use formats::Markup;

use super::{Content, RichElement, RichFont, RichImage, RichText};
use crate::nodes::label::{Rule, Shadow};
use crate::{Color, Point};

/// What `<small>` and `<big>` do to the size of the font.
const SMALLER: f32 = 0.8;
const BIGGER: f32 = 1.25;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Outline,
    Shadow,
    Glow,
}

/// How the text of an `<a>` looks. It remembers the settings of the effects that it lacks.
#[derive(Clone)]
pub struct LinkStyle {
    pub color: String,
    pub bold: bool,
    pub italic: bool,
    pub rule: Option<Rule>,
    pub effect: Option<Effect>,
    pub outline_color: Color,
    pub outline_size: i32,
    pub shadow: Shadow,
    pub shadow_blur: i32,
    pub glow_color: Color,
}

impl Default for LinkStyle {
    fn default() -> Self {
        Self {
            color: "#0000FF".into(),
            bold: false,
            italic: false,
            rule: None,
            effect: None,
            outline_color: Color::BLACK,
            outline_size: -1,
            shadow: Shadow { color: Color::BLACK, offset: Point::new(2.0, -2.0) },
            shadow_blur: 0,
            glow_color: Color::BLACK,
        }
    }
}

/// Reads `#rgb`, `#rrggbb` or `#rrggbbaa`, less its alpha. Anything else is white.
pub fn parse_color(text: &str) -> Color {
    let (digits, factor) = match text.len() {
        4 => (1, 17),
        7 | 9 => (2, 1),
        _ => return Color::WHITE,
    };
    let [r, g, b] = [0, 1, 2].map(|channel| {
        let hex = text.get(1 + channel * digits..1 + (channel + 1) * digits);
        hex.and_then(|hex| u8::from_str_radix(hex, 16).ok()).unwrap_or_default() * factor
    });
    Color::rgb(r, g, b)
}

/// The look of the text within the tags that are open.
#[derive(Clone)]
struct Style {
    font: RichFont,
    color: Color,
}

struct Attributes<'a>(&'a [(String, String)]);

impl Attributes<'_> {
    fn text(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// As C reads a number, whatever follows it is ignored, such as the unit in `20px`.
    fn number(&self, name: &str) -> Option<f32> {
        let text = self.text(name)?.trim_start();
        let end = text.find(|it: char| !it.is_ascii_digit() && !"+-.".contains(it));
        Some(text[..end.unwrap_or(text.len())].parse().unwrap_or_default())
    }

    fn color(&self) -> Option<Color> {
        self.text("color").map(parse_color)
    }
}

impl RichText {
    /// The elements that some markup stands for, given this text's defaults.
    pub fn elements_of(&self, markup: &[Markup]) -> Vec<RichElement> {
        let name = self.font_name.as_str().into();
        let font = RichFont { name, size: self.font_size, ..RichFont::default() };
        let mut style = Style { font, color: parse_color(&self.font_color) };
        let (mut outer, mut elements) = (Vec::new(), Vec::new());
        for piece in markup {
            let content = match piece {
                Markup::Text(text) => Some(Content::Text(text.as_str().into(), style.font.clone())),
                Markup::Open(tag, attributes) => {
                    outer.push(style.clone());
                    style.open(tag, &Attributes(attributes), &self.link)
                }
                Markup::Close => {
                    style = outer.pop().unwrap_or(style);
                    None
                }
            };
            elements.extend(content.map(|content| RichElement { color: style.color, content }));
        }
        elements
    }
}

impl Style {
    /// Applies a tag, and returns what it shows by itself. One that is not known does nothing.
    fn open(&mut self, tag: &str, attributes: &Attributes, link: &LinkStyle) -> Option<Content> {
        let (font, color) = (&mut self.font, attributes.color().unwrap_or(Color::BLACK));
        match tag {
            "br" => return Some(Content::NewLine),
            "img" => return image(attributes).map(Content::Image),
            "font" => {
                if let Some(face) = attributes.text("face").filter(|face| !face.is_empty()) {
                    font.name = face.into();
                }
                font.size = attributes.number("size").unwrap_or(font.size);
                self.color = attributes.color().unwrap_or(self.color);
            }
            "b" => font.bold = true,
            "i" => font.italic = true,
            "u" => font.rule = font.rule.or(Some(Rule::Under)),
            "del" => font.rule = Some(Rule::Through),
            "small" => font.size *= SMALLER,
            "big" => font.size *= BIGGER,
            "outline" => font.outline = Some((attributes.number("size")?.trunc(), color)),
            "shadow" => {
                let offset =
                    attributes.number("offsetWidth").zip(attributes.number("offsetHeight"));
                font.shadow = Some(Shadow { color, offset: offset.unwrap_or_default().into() });
            }
            "glow" => font.glow = Some(color),
            "a" if attributes.text("href").is_some() => self.open_link(link),
            _ => {}
        }
        None
    }

    fn open_link(&mut self, link: &LinkStyle) {
        let font = &mut self.font;
        self.color = parse_color(&link.color);
        (font.bold, font.italic) = (font.bold || link.bold, font.italic || link.italic);
        font.rule = link.rule.or(font.rule);
        match link.effect {
            Some(Effect::Outline) => {
                font.outline = Some((link.outline_size as f32, link.outline_color));
            }
            Some(Effect::Shadow) => font.shadow = Some(link.shadow),
            Some(Effect::Glow) => font.glow = Some(link.glow_color),
            None => {}
        }
    }
}

fn image(attributes: &Attributes) -> Option<RichImage> {
    let length = |name| attributes.number(name).map(f32::trunc).filter(|&length| length >= 0.0);
    Some(RichImage {
        name: attributes.text("src").filter(|name| !name.is_empty())?.into(),
        from_sheet: attributes.number("type").is_some_and(|kind| kind != 0.0),
        size: ["width", "height"].map(length),
    })
}
