//! A label's colour, shadow, outline and glow. `ccui.Text` applies the same to its own label.

use engine::nodes::label::{Label, LabelEffect, LabelFont, Shadow};

use super::any_label::style;
use crate::prelude::*;

pub const SHARP_SHADOW: &str = "the shadow is not blurred";

/// What `disableEffect` takes to spare the other effects.
const OUTLINE: i32 = 1;
const SHADOW: i32 = 2;
const GLOW: i32 = 3;

pub const LABEL: Class = class! { "cc.Label" in [Quick3, Cocos3], |cx, this: Node| {
    fn getTextColor() => style(cx, this)?.color;
    fn setTextColor(color: Color) => set_text_color(cx, this, color)?;
    #[partly_ignored(SHARP_SHADOW, if blur.unwrap_or(0) != 0)]
    fn enableShadow(color: Option<Color>, offset: Option<Size>, blur: Option<i32>) =>
        enable_shadow(cx, this, color, offset)?;
    fn enableOutline(color: Color, width: Option<i32>) => enable_outline(cx, this, color, width)?;
    fn enableGlow(color: Color) => enable_glow(cx, this, color)?;
    fn disableEffect(effect: Option<i32>) => disable_effect(cx, this, effect)?;
}};

pub fn set_text_color(cx: &mut Cx, label: NodeId, color: Color) -> Result<(), Fault> {
    let color = match style(cx, label)?.font {
        LabelFont::Bitmap { .. } => {
            Err(EngineError::Assertion("Only supported system font and ttf!"))?
        }
        // A system font's text is made without the alpha, so `cc.c3b` serves there too.
        LabelFont::System(_) => color.with_alpha(255),
        LabelFont::File(_) => color,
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
    let only = effect.filter(|effect| (OUTLINE..=GLOW).contains(effect));
    let is_chosen = |own| only.is_none_or(|only| only == own);
    Ok(Label::restyle(cx.engine(), label, |style| {
        style.shadow.take_if(|_| is_chosen(SHADOW));
        style.edge.take_if(|edge| match edge {
            LabelEffect::Glow(_) => is_chosen(GLOW),
            LabelEffect::Outline(..) => is_chosen(OUTLINE),
        });
    })?)
}
