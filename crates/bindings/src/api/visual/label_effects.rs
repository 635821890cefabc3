//! A label's colour, shadow, outline and glow. `ccui.Text` applies the same to its own label.

use engine::nodes::label::{
    BOLD_OFFSET, ITALIC_SLANT, Label, LabelEffect, LabelFont, Rule, Shadow,
};

use super::any_label::style;
use super::values::Ink;
use crate::prelude::*;

/// The numbers of `cc.LabelEffect`.
const NORMAL: i32 = 0;
const OUTLINE: i32 = 1;
const SHADOW: i32 = 2;
const GLOW: i32 = 3;
const ITALICS: i32 = 4;
const BOLD: i32 = 5;
const UNDERLINE: i32 = 6;
const STRIKETHROUGH: i32 = 7;
const ALL: i32 = 8;

pub const LABEL: Class = class! { "cc.Label" in [Quick3, Cocos3], |cx, this: Node| {
    fn getTextColor() => style(cx, this)?.color;
    fn setTextColor(color: Color) => set_text_color(cx, this, color)?;
    // The original does not blur it either.
    fn enableShadow(color: Option<Color>, offset: Option<Size>, _blur: Option<i32>) =>
        enable_shadow(cx, this, color, offset)?;
    fn enableOutline(color: Color, width: Option<i32>) => enable_outline(cx, this, color, width)?;
    fn enableGlow(color: Color) => enable_glow(cx, this, color)?;
    fn disableEffect(effect: Option<i32>) => disable_effect(cx, this, effect)?;
}};

pub const LABEL_STOCK: Class = class! { "cc.Label" in [Cocos3], |cx, this: Node| {
    fn enableItalics() => cx.get(this)?.rotation.x = ITALIC_SLANT;
    fn enableBold() => Label::restyle(cx.engine(), this, |style| style.bold = true)?;
    fn enableUnderline() =>
        Label::restyle(cx.engine(), this, |style| style.rule = style.rule.or(Some(Rule::Under)))?;
    fn enableStrikethrough() =>
        Label::restyle(cx.engine(), this, |style| style.rule = Some(Rule::Through))?;

    fn getLabelEffectType() => effect_type(cx, this)?;
    fn getEffectColor() => Ink(effect_color(cx, this)?);
    fn getOutlineSize() => outline_size(cx, this)?;
    fn isShadowEnabled() => style(cx, this).map(|style| style.shadow.is_some() || style.bold)?;
    fn getShadowColor() => Ink(shadow_of(cx, this)?.color);
    fn getShadowOffset() => Size::from(shadow_of(cx, this)?.offset);
    // The original drops the radius that it is given.
    fn getShadowBlurRadius() => 0;
}};

pub fn effect_type(cx: &mut Cx, label: NodeId) -> Result<i32, Fault> {
    Ok(match style(cx, label)?.edge {
        None => NORMAL,
        Some(LabelEffect::Outline(..)) => OUTLINE,
        Some(LabelEffect::Glow(_)) => GLOW,
    })
}

pub fn effect_color(cx: &mut Cx, label: NodeId) -> Result<Color, Fault> {
    Ok(match style(cx, label)?.edge {
        None => Color::BLACK,
        Some(LabelEffect::Outline(_, color) | LabelEffect::Glow(color)) => color,
    })
}

pub fn outline_size(cx: &mut Cx, label: NodeId) -> Result<f32, Fault> {
    Ok(match style(cx, label)?.edge {
        Some(LabelEffect::Outline(width, _)) => width,
        _ => 0.0,
    })
}

/// A label with no shadow answers with a clear one. Bold letters are a shadow too.
pub fn shadow_of(cx: &mut Cx, label: NodeId) -> Result<Shadow, Fault> {
    let none = Shadow { color: Color::BLACK.with_alpha(0), offset: Point::ZERO };
    let style = style(cx, label)?;
    let bold = style.bold.then_some(Shadow { color: Color::WHITE, offset: BOLD_OFFSET });
    Ok(style.shadow.or(bold).unwrap_or(none))
}

pub fn set_text_color(cx: &mut Cx, label: NodeId, color: Color) -> Result<(), Fault> {
    let has_alpha = cx.engine().quirks.system_text_has_alpha;
    let color = match style(cx, label)?.font {
        LabelFont::Bitmap { .. } => {
            Err(EngineError::Assertion("Only supported system font and ttf!"))?
        }
        // Where a system font's text is made without the alpha, `cc.c3b` serves too.
        LabelFont::System(_) if !has_alpha => color.with_alpha(255),
        _ => color,
    };
    Ok(Label::restyle(cx.engine(), label, |style| style.color = color)?)
}

pub fn enable_shadow(
    cx: &mut Cx,
    label: NodeId,
    color: Option<Color>,
    offset: Option<Size>,
) -> Result<(), Fault> {
    let offset = offset.map_or(Point::new(2.0, -2.0), Size::to_point);
    let shadow = Shadow { color: color.unwrap_or(Color::BLACK), offset };
    Ok(Label::restyle(cx.engine(), label, |style| style.shadow = Some(shadow))?)
}

/// Without a width, it only recolours an outline that is there already.
pub fn enable_outline(
    cx: &mut Cx,
    label: NodeId,
    color: Color,
    width: Option<i32>,
) -> Result<(), Fault> {
    let style = style(cx, label)?;
    let is_bitmap = matches!(style.font, LabelFont::Bitmap { .. });
    EngineError::assert(!is_bitmap, "Only supported system font and TTF!")?;
    let edge = match (width, style.edge) {
        (Some(width @ 1..), _) => Some(LabelEffect::Outline(width as f32, color)),
        (_, Some(LabelEffect::Outline(width, _))) => Some(LabelEffect::Outline(width, color)),
        (_, other) => other,
    };
    Ok(Label::restyle(cx.engine(), label, |style| style.edge = edge)?)
}

/// As in the original, only a font file can glow.
pub fn enable_glow(cx: &mut Cx, label: NodeId, color: Color) -> Result<(), Fault> {
    Ok(Label::restyle(cx.engine(), label, |style| {
        if matches!(style.font, LabelFont::File(_)) {
            style.edge = Some(LabelEffect::Glow(color));
        }
    })?)
}

pub fn disable_effect(cx: &mut Cx, label: NodeId, effect: Option<i32>) -> Result<(), Fault> {
    let is_chosen = |own| effect.is_none_or(|effect| effect == own || effect == ALL);
    if is_chosen(ITALICS) && cx.get(label)?.rotation.x == ITALIC_SLANT {
        cx.get(label)?.rotation.x = 0.0;
    }
    Ok(Label::restyle(cx.engine(), label, |style| {
        style.bold &= !is_chosen(BOLD);
        style.rule.take_if(|_| is_chosen(UNDERLINE) || is_chosen(STRIKETHROUGH));
        style.shadow.take_if(|_| is_chosen(SHADOW));
        style.edge.take_if(|edge| match edge {
            LabelEffect::Glow(_) => is_chosen(GLOW),
            LabelEffect::Outline(..) => is_chosen(OUTLINE),
        });
    })?)
}
