//! Object groups, in Tiled's own coordinates: pixels from the map's top left corner.

use super::{Properties, properties};
use crate::Point;
use crate::xml::{Element, number};

#[derive(Clone, Debug, Default)]
pub struct ObjectGroup {
    pub name: String,
    /// In cells.
    pub offset: Point,
    pub properties: Properties,
    pub objects: Vec<MapObject>,
}

#[derive(Clone, Debug)]
pub struct MapObject {
    /// As written, since scripts get some of them as text.
    pub attributes: Properties,
    pub properties: Properties,
    pub polygon: Option<Vec<Point>>,
    pub polyline: Option<Vec<Point>>,
}

impl ObjectGroup {
    pub(super) fn read(group: &Element) -> Self {
        Self {
            name: group.string("name").to_owned(),
            offset: Point::new(group.number("x"), group.number("y")),
            properties: properties(group),
            objects: group.children_named("object").map(MapObject::read).collect(),
        }
    }
}

impl MapObject {
    fn read(object: &Element) -> Self {
        let points = |shape| {
            let pairs = object.children_named(shape).next()?.string("points").split_whitespace();
            let pairs = pairs.map(|pair| pair.split_once(',').unwrap_or((pair, "")));
            Some(pairs.map(|(x, y)| Point::new(number(x), number(y))).collect())
        };
        Self {
            attributes: object.attributes.iter().cloned().collect(),
            properties: properties(object),
            polygon: points("polygon"),
            polyline: points("polyline"),
        }
    }

    /// An attribute that is absent, or is no number, reads as zero.
    pub fn number(&self, attribute: &str) -> f32 {
        self.attributes.get(attribute).map_or(0.0, |text| number(text))
    }
}
