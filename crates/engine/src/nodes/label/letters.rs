//! `getLetter`, which hands one letter of a label to a child that scripts can move and tint.

use std::collections::BTreeSet;
use std::rc::Rc;

use formats::Region;

use super::{Label, LabelFont, TextStyle};
use crate::assets::SpriteFrame;
use crate::nodes::sprite::Sprite;
use crate::text::TextBox;
use crate::{Engine, EngineError, Node, NodeId, Point, Rect, Size, Tint};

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

    /// The children that show its letters.
    pub fn letter_children(&self) -> BTreeSet<NodeId> {
        self.letters.values().copied().collect()
    }

    /// Gives each letter's child the letter that now has its index, or else nothing to show.
    pub(super) fn refresh_letters(engine: &mut Engine, id: NodeId) -> Result<(), EngineError> {
        let Some(label) = engine.state::<Self>(id) else { return Ok(()) };
        let children = label.letters.iter().map(|(&index, &child)| (child, label.letter(index)));
        let hides = engine.quirks.label_keeps_spare_letters;
        for (child, letter) in children.collect::<Vec<_>>() {
            engine.charge(1);
            if let Some(node) = engine.get_mut(child).filter(|_| hides) {
                node.visible = letter.is_some();
            }
            match letter {
                Some((area, look)) => show(engine, child, area, look)?,
                None if hides => {}
                None => blank(engine, child)?,
            }
        }
        Ok(())
    }

    /// Removes the children of the letters that are past the end of the text.
    pub(super) fn drop_spare_letters(engine: &mut Engine, id: NodeId) -> Option<()> {
        let label = engine.state::<Self>(id).filter(|label| !label.letters.is_empty())?;
        let length = label.string().chars().count() as u64;
        let spare: Vec<_> = label.letters.range(length..).map(|(_, &child)| child).collect();
        engine.charge(length as usize / 16);
        for child in spare {
            let removal = engine.remove_from_parent(child, true);
            removal.finish_unheard(engine);
        }
        Some(())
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

fn blank(engine: &mut Engine, child: NodeId) -> Result<(), EngineError> {
    if let Some(sprite) = engine.get_mut(child).and_then(Node::sprite_mut) {
        sprite.frame.region.rect.size = Size::ZERO;
    }
    Label::restyle(engine, child, |style| style.text = Rc::default())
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
