//! `getLetter`, which hands one letter of a label to a child that scripts can move and tint.

use std::rc::Rc;

use formats::Region;

use super::{Label, LabelFont, TextStyle};
use crate::assets::SpriteFrame;
use crate::nodes::sprite::Sprite;
use crate::text::TextBox;
use crate::{Engine, EngineError, NodeId, Point, Rect, Tint};

/// One letter, where the label has set it.
#[derive(Clone, Copy)]
pub(super) struct Letter {
    /// Counts characters from 0.
    pub index: u64,
    pub area: Rect,
    /// Its picture, in a bitmap font.
    pub region: Option<Region>,
}

/// What the child for a letter shows.
enum Look {
    Picture(SpriteFrame),
    /// Only the browser can draw a font file's letters, so such a child is a label of one letter.
    Text(TextStyle),
}

impl Label {
    /// The child that shows one letter, made on first request. A system font has none, and
    /// neither has a letter that leaves no mark.
    pub fn letter_sprite(
        engine: &mut Engine,
        id: NodeId,
        index: u64,
    ) -> Result<Option<NodeId>, EngineError> {
        let label = engine.state_mut::<Self>(id);
        let Some(label) = label.filter(|it| !matches!(it.style.font, LabelFont::System(_))) else {
            return Ok(None);
        };
        let known = label.letters.get(&index).copied();
        if !std::mem::replace(&mut label.is_set_by_letter, true) {
            Self::restyle(engine, id, |_| {})?;
        }
        let Some((area, look)) = engine.state::<Self>(id).and_then(|it| it.letter(index)) else {
            return Ok(None);
        };
        if known.is_some() {
            return Ok(known);
        }
        let child = match &look {
            Look::Picture(frame) => Sprite::create(engine, *frame)?,
            Look::Text(_) => Self::create(engine, Sprite::CLASS, TextStyle::default())?,
        };
        show(engine, child, area, look)?;
        engine.attach(id, child, 0)?;
        engine.state_mut::<Self>(id).map(|label| label.letters.insert(index, child));
        let (color, has_tag) = (engine.displayed_color(id), engine.quirks.letters_have_tags);
        engine.inherit(child, Tint::Color, color);
        if has_tag {
            engine.inherit(child, Tint::Opacity, color);
            engine.get_mut(child).into_iter().for_each(|node| node.tag = index as i32);
        } else {
            engine.set_opacity(child, engine.own_color(id).a);
        }
        Ok(Some(child))
    }

    /// Gives each letter's child the letter that now has its index, or hides it.
    pub(super) fn refresh_letters(engine: &mut Engine, id: NodeId) -> Result<(), EngineError> {
        let Some(label) = engine.state::<Self>(id) else { return Ok(()) };
        let children = label.letters.iter().map(|(&index, &child)| (child, label.letter(index)));
        for (child, letter) in children.collect::<Vec<_>>() {
            engine.charge(1);
            if let Some(node) = engine.get_mut(child) {
                node.visible = letter.is_some();
            }
            if let Some((area, look)) = letter {
                show(engine, child, area, look)?;
            }
        }
        Ok(())
    }

    fn letter(&self, index: u64) -> Option<(Rect, Look)> {
        let letters = &self.typeset.letters;
        let place = letters.binary_search_by_key(&index, |letter| letter.index).ok()?;
        let Letter { area, region, .. } = letters[place];
        let look = match region.zip(self.style.texture()) {
            Some((region, _)) if region.rect.size.is_empty() => return None,
            Some((region, texture)) => Look::Picture(SpriteFrame { texture, region }),
            None => {
                let text = &self.typeset.fill.as_ref()?.runs.get(place)?.text;
                Look::Text(TextStyle {
                    text: Rc::from(Some(text).filter(|it| !it.trim().is_empty())?.as_bytes()),
                    font_size: self.typeset.font_size,
                    text_box: TextBox::default(),
                    spacing: 0.0,
                    rule: None,
                    ..TextStyle::clone(&self.style)
                })
            }
        };
        Some((area, look))
    }
}

fn show(engine: &mut Engine, child: NodeId, area: Rect, look: Look) -> Result<(), EngineError> {
    let mut zoom = None;
    match look {
        Look::Text(style) => Label::restyle(engine, child, |old| *old = style)?,
        Look::Picture(frame) => {
            engine.set_sprite_frame(child, frame);
            zoom = Some(area.size.height / frame.region.original.height).filter(|&it| it != 1.0);
        }
    }
    if let Some(node) = engine.get_mut(child) {
        node.position = area.origin + area.size.to_point() / 2.0;
        node.scale = zoom.map_or(node.scale, Point::splat);
    }
    Ok(())
}
