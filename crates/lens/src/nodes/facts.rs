//! A node's properties, as text.

use engine::{Color, NO_TAG, Node, NodeId, Point};
use formats::Pixels;
use project::{Message, message};
use serde::Serialize;
use tsify::Tsify;

use super::scope::{Scope, dimensions, figure, pair};
use crate::changes::Property;
use crate::model::clip;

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
            (Property::Name, message!("name", "名称"), shown(Some(node.name.clone()))),
            (Property::Text, message!("text", "文字"), shown(self.engine.text_of(node))),
            (Property::Image, message!("image", "图片"), shown(self.image(node))),
            (Property::Position, message!("position", "位置"), Some(pair(node.position))),
            (Property::Anchor, message!("anchor", "锚点"), Some(anchor)),
            (Property::Size, message!("size", "尺寸"), Some(dimensions(node.size))),
            (Property::Scale, message!("scale", "缩放"), Some(one_or_pair(node.scale))),
            (
                Property::Rotation,
                message!("rotation", "旋转"),
                Some(one_or_pair(node.rotation) + "°"),
            ),
            (Property::Skew, message!("skew", "倾斜"), skew),
            (Property::Z, message!("z order", "z 序"), Some(node.z().to_string())),
            (Property::Opacity, message!("opacity", "不透明度"), Some(a.to_string())),
            (Property::Color, message!("colour", "颜色"), color),
            (Property::Visible, message!("visible", "可见"), Some(yes_or_no(node.visible))),
            (Property::Running, message!("running", "运行中"), Some(yes_or_no(node.is_running()))),
            (Property::Touch, message!("touch", "触摸"), touch),
            (Property::Tag, message!("tag", "标签"), tag),
        ];
        let fact = |(property, label, value): (Property, Message, Option<String>)| {
            Some(PropertyView { property, label: text(label), value: value? })
        };
        facts.into_iter().filter_map(fact).collect()
    }

    /// The file that a sprite's picture comes from.
    pub(super) fn image(self, node: &Node) -> Option<String> {
        let texture = self.engine.get(node.sprite()?.frame.texture).filter(|it| !it.missing)?;
        let is_file = !matches!(texture.image.pixels, Pixels::White | Pixels::Rgba(..));
        is_file.then(|| texture.image.name.trim_start_matches("/builtin/").to_owned())
    }
}
