//! A node's properties, as text.

use engine::{Color, NO_TAG, Node, NodeId, Point};
use formats::Pixels;
use project::{Message, message};
use serde::Serialize;
use tsify::Tsify;

use super::scope::{Scope, dimensions, figure, pair};
use crate::changes::{Component, Property, Scalar};
use crate::model::clip;

/// A longer text cannot be edited in Details.
const MAX_FIELD_BYTES: usize = 2_000;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Fact {
    pub label: String,
    pub value: String,
}

/// A fact that can be asked "Why?" about.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct PropertyView {
    pub property: Property,
    pub label: String,
    pub value: String,
    /// What a form for changing it holds. There is nothing if it cannot be changed so.
    pub fields: Vec<PropertyField>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PropertyField {
    pub key: &'static str,
    pub value: Scalar,
    /// The least and the most, for a number that must be whole.
    pub range: Option<(i32, i32)>,
}

fn one_or_pair(point: Point) -> String {
    if point.x == point.y { figure(point.x) } else { pair(point) }
}

impl Scope<'_> {
    /// Those that every node has, and any other that is set.
    pub(super) fn facts(self, id: NodeId) -> Vec<PropertyView> {
        let Some(node) = self.engine.get(id) else { return Vec::new() };
        let text = |message: Message| message.text(self.language);
        let yes_or_no =
            |yes| text(if yes { message!("yes", "是") } else { message!("no", "否") });
        let anchor = pair(node.anchor);
        let anchor = match node.ignores_anchor {
            true => text(message!("{anchor} (ignored)", "{anchor}（已忽略）")),
            false => anchor,
        };
        let touch = self.engine.touch_settings(id).map(|touch| {
            text(match (touch.enabled, touch.swallows) {
                (false, _) => message!("off", "关闭"),
                (true, true) => message!("on, swallows", "开启，吞噬"),
                (true, false) => message!("on, passes on", "开启，不吞噬"),
            })
        });
        let Color { r, g, b, a } = node.color;
        let color = (node.color != Color::WHITE.with_alpha(a)).then(|| format!("{r}, {g}, {b}"));
        let skew = (node.skew != Point::ZERO).then(|| pair(node.skew));
        let tag = (node.tag != NO_TAG).then(|| node.tag.to_string());
        let shown = |it: Option<String>| Some(clip(it.filter(|it| !it.is_empty())?.as_bytes()));
        let facts = [
            (Property::Name, shown(Some(node.name.clone()))),
            (Property::Text, shown(self.engine.text_of(node))),
            (Property::Image, shown(self.image(node))),
            (Property::Position, Some(pair(node.position))),
            (Property::Anchor, Some(anchor)),
            (Property::Size, Some(dimensions(node.size))),
            (Property::Scale, Some(one_or_pair(node.scale))),
            (Property::Rotation, Some(one_or_pair(node.rotation) + "°")),
            (Property::Skew, skew),
            (Property::Z, Some(node.z().to_string())),
            (Property::Opacity, Some(a.to_string())),
            (Property::Color, color),
            (Property::Visible, Some(yes_or_no(node.visible))),
            (Property::Running, Some(yes_or_no(node.is_running()))),
            (Property::Touch, touch),
            (Property::Tag, tag),
        ];
        let fact = |(property, value): (Property, Option<String>)| {
            let (label, value) = (text(property.label()), value?);
            Some(PropertyView { property, label, value, fields: self.fields(id, property) })
        };
        facts.into_iter().filter_map(fact).collect()
    }

    /// A scale or a rotation that is alike in x and y has one field for both.
    fn fields(self, id: NodeId, property: Property) -> Vec<PropertyField> {
        let range = match property {
            Property::Color | Property::Opacity => Some((0, 255)),
            Property::Z | Property::Tag => Some((i32::MIN, i32::MAX)),
            _ => None,
        };
        let field = |component: &Component| {
            let is_short =
                |it: &_| !matches!(it, Scalar::Text(text) if text.len() > MAX_FIELD_BYTES);
            let value = component.read(self.engine, id).filter(is_short)?;
            Some(PropertyField { key: component.key, value, range })
        };
        let mut fields: Vec<_> = property.components().iter().filter_map(field).collect();
        if matches!(property, Property::Scale | Property::Rotation) {
            fields.dedup_by(|one, other| one.value == other.value);
        }
        fields
    }

    /// The file that a sprite's picture comes from, or its name in a sprite sheet.
    pub(super) fn image(self, node: &Node) -> Option<String> {
        let frame = &node.sprite()?.frame;
        let texture = self.engine.get(frame.texture).filter(|it| !it.missing)?;
        if let Some(name) = self.engine.frame_name(frame) {
            return Some(name.to_owned());
        }
        let is_file = !matches!(texture.image.pixels, Pixels::White | Pixels::Rgba(..));
        is_file.then(|| texture.image.name.trim_start_matches("/builtin/").to_owned())
    }
}
