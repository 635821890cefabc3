//! The properties that any node has, and how to watch each.

use engine::{NodeId, Point};
use project::{Message, message};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Watch;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Property {
    /// It changes once, when the node is made.
    Existence,
    Parent,
    Position,
    Anchor,
    Size,
    Scale,
    Rotation,
    Skew,
    Z,
    Opacity,
    Color,
    Visible,
    Running,
    /// Whether quick's touch is enabled, and whether it swallows.
    Touch,
    Tag,
    Name,
    Text,
    Image,
}

const MOVEMENTS: &[&str] = &["Move", "Jump", "Bezier", "Spline", "CatmullRom", "Place", "Follow"];

fn bits(point: Point) -> [u32; 2] {
    point.to_array().map(f32::to_bits)
}

impl Property {
    pub fn label(self) -> Message {
        match self {
            Self::Existence => message!("existence", "存在"),
            Self::Parent => message!("parent", "父节点"),
            Self::Name => message!("name", "名称"),
            Self::Text => message!("text", "文字"),
            Self::Image => message!("image", "图片"),
            Self::Position => message!("position", "位置"),
            Self::Anchor => message!("anchor", "锚点"),
            Self::Size => message!("size", "尺寸"),
            Self::Scale => message!("scale", "缩放"),
            Self::Rotation => message!("rotation", "旋转"),
            Self::Skew => message!("skew", "倾斜"),
            Self::Z => message!("z order", "z 序"),
            Self::Opacity => message!("opacity", "不透明度"),
            Self::Color => message!("colour", "颜色"),
            Self::Visible => message!("visible", "可见"),
            Self::Running => message!("running", "运行中"),
            Self::Touch => message!("touch", "触摸"),
            Self::Tag => message!("tag", "标签"),
        }
    }

    pub fn of(self, id: NodeId) -> Watch {
        match self {
            Self::Existence => Watch::about(id, |_, _| ()),
            // Being freed is no change to a node that had no parent.
            Self::Parent => Watch::about(id, |it, id| it.parent(id)).changed_by(&["RemoveSelf"]),
            Self::Position => Watch::of(id, |it| bits(it.position)).changed_by(MOVEMENTS),
            Self::Anchor => Watch::of(id, |it| (bits(it.anchor), it.ignores_anchor)),
            Self::Size => {
                Watch::of(id, |it| bits(it.size.to_point())).changed_by(&["Resize", "Animate"])
            }
            Self::Scale => Watch::of(id, |it| bits(it.scale)).changed_by(&["Scale"]),
            Self::Rotation => Watch::of(id, |it| bits(it.rotation)).changed_by(&["Rotate"]),
            Self::Skew => Watch::of(id, |it| bits(it.skew)).changed_by(&["Skew"]),
            Self::Z => Watch::of(id, |it| it.z()),
            Self::Opacity => Watch::of(id, |it| it.color.a).changed_by(&["Fade"]),
            Self::Color => {
                Watch::of(id, |it| (it.color.r, it.color.g, it.color.b)).changed_by(&["Tint"])
            }
            Self::Visible => Watch::of(id, |it| it.visible).changed_by(&[
                "Show",
                "Hide",
                "ToggleVisibility",
                "Blink",
            ]),
            Self::Running => Watch::of(id, |it| it.is_running()).changed_by(&["RemoveSelf"]),
            Self::Touch => Watch::about(id, |engine, id| {
                engine.touch_settings(id).map(|it| (it.enabled, it.swallows))
            }),
            Self::Tag => Watch::of(id, |it| it.tag),
            Self::Name => Watch::of(id, |it| it.name.clone()),
            Self::Text => Watch::about(id, |engine, id| engine.text_of(engine.get(id)?)),
            Self::Image => Watch::of(id, |it| {
                it.sprite().map(|it| (it.frame.texture, bits(it.frame.region.rect.origin)))
            })
            .changed_by(&["Animate"]),
        }
    }
}
