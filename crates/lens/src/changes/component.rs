//! The numbers and other single values that a property consists of, such as a position's x and y.

use std::hash::{Hash, Hasher};

use engine::{Engine, Node, NodeId};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Property, Watch};

/// A value that a literal can spell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(untagged)]
pub enum Scalar {
    Boolean(bool),
    Number(f64),
    Text(String),
}

impl Hash for Scalar {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Scalar::Boolean(boolean) => boolean.hash(state),
            Scalar::Number(number) => number.to_bits().hash(state),
            Scalar::Text(text) => text.hash(state),
        }
    }
}

impl From<f32> for Scalar {
    /// Keeps the seven digits that it has, so that 0.3 is not 0.30000001.
    fn from(number: f32) -> Scalar {
        let whole_digits = (number.abs() as u32).checked_ilog10().map_or(0, |log| log + 1);
        let scale = f64::from(10_u32.pow(7_u32.saturating_sub(whole_digits)));
        Scalar::Number((f64::from(number) * scale).round() / scale)
    }
}

fn whole(number: impl Into<f64>) -> Scalar {
    Scalar::Number(number.into())
}

pub struct Component {
    /// The field that holds it in a table such as `cc.p`'s. It is empty if there is no such table.
    pub key: &'static str,
    pub setters: &'static [&'static str],
    read: fn(&Engine, &Node) -> Scalar,
}

impl Component {
    pub fn read(&self, engine: &Engine, node: NodeId) -> Option<Scalar> {
        Some((self.read)(engine, engine.get(node)?))
    }

    /// Watches it on a node, as a part of `property`.
    pub fn watch(&'static self, property: Property, node: NodeId) -> Watch {
        Watch::about(node, |engine, node| self.read(engine, node))
            .changed_by(property.of(node).actions)
            .set_by(self.setters)
    }
}

macro_rules! components {
    ($($key:literal, $setters:expr, $read:expr;)*) => {
        &[$(Component { key: $key, setters: &$setters, read: $read }),*]
    };
}

impl Property {
    /// In the order in which its setters take them. A property with none cannot be adjusted.
    pub fn components(self) -> &'static [Component] {
        match self {
            Self::Position => components! {
                "x", ["setPosition", "setPositionX", "setPosition3D"], |_, it| it.position.x.into();
                "y", ["setPosition", "setPositionY", "setPosition3D"], |_, it| it.position.y.into();
            },
            Self::Anchor => components! {
                "x", ["setAnchorPoint"], |_, it| it.anchor.x.into();
                "y", ["setAnchorPoint"], |_, it| it.anchor.y.into();
            },
            Self::Size => components! {
                "width", ["setContentSize"], |_, it| it.size.width.into();
                "height", ["setContentSize"], |_, it| it.size.height.into();
            },
            Self::Scale => components! {
                "x", ["setScale", "setScaleX"], |_, it| it.scale.x.into();
                "y", ["setScale", "setScaleY"], |_, it| it.scale.y.into();
            },
            Self::Rotation => components! {
                "x", ["setRotation", "setRotationX", "setRotationSkewX"], |_, it| it.rotation.x.into();
                "y", ["setRotation", "setRotationY", "setRotationSkewY"], |_, it| it.rotation.y.into();
            },
            Self::Skew => components! {
                "x", ["setSkewX"], |_, it| it.skew.x.into();
                "y", ["setSkewY"], |_, it| it.skew.y.into();
            },
            Self::Color => components! {
                "r", ["setColor"], |_, it| whole(it.color.r);
                "g", ["setColor"], |_, it| whole(it.color.g);
                "b", ["setColor"], |_, it| whole(it.color.b);
            },
            Self::Opacity => components! { "a", ["setOpacity"], |_, it| whole(it.color.a); },
            Self::Z => components! { "", ["setLocalZOrder", "setZOrder"], |_, it| whole(it.z()); },
            Self::Tag => components! { "", ["setTag"], |_, it| whole(it.tag); },
            Self::Visible => {
                components! { "", ["setVisible"], |_, it| Scalar::Boolean(it.visible); }
            }
            Self::Name => components! { "", ["setName"], |_, it| Scalar::Text(it.name.clone()); },
            Self::Text => components! {
                "", ["setString", "setText", "setTitleText"],
                    |engine, it| Scalar::Text(engine.text_of(it).unwrap_or_default());
            },
            Self::Existence | Self::Parent | Self::Running | Self::Touch | Self::Image => &[],
        }
    }

    /// Like `of`, but a setter counts even if it is given the value already in force.
    pub fn as_set_on(self, node: NodeId) -> Watch {
        self.components().iter().fold(self.of(node), |watch, it| watch.set_by(it.setters))
    }

    /// Whether the call that makes a node may be told this property.
    pub fn is_given_at_making(self) -> bool {
        matches!(self, Self::Size | Self::Color | Self::Opacity | Self::Text | Self::Image)
    }
}
