//! `cc.TMXObjectGroup`, and the properties that any part of a map can have.

use std::collections::BTreeMap;
use std::rc::Rc;

use formats::Plist;
use formats::tile_map::{self, MapObject, Properties};

use crate::{Engine, EngineError, Id, Links, Object, ObjectId, Point, Size};

pub type ValuesId = Id<Values>;

/// Data that a part of a map keeps for scripts: its properties, or its list of objects.
#[derive(Clone, Default)]
pub struct Values {
    data: Rc<Plist>,
    bytes: usize,
    /// In 2.x, the retained collection that scripts were given for it. It lives as long as the map
    /// does, and keeps their changes.
    pub collection: Option<ObjectId>,
}

impl Object for Values {
    fn links(&self, links: &mut Links) {
        links.retained(self.collection);
        links.bytes += self.bytes;
    }
}

impl Values {
    pub fn new(data: Plist) -> Self {
        Self { bytes: bytes_of(&data), data: Rc::new(data), collection: None }
    }

    pub fn data(&self) -> &Rc<Plist> {
        &self.data
    }

    pub fn create(self, engine: &mut Engine) -> Result<ValuesId, EngineError> {
        engine.charge_bytes(self.bytes);
        engine.create("cc.Ref", self)
    }

    /// A copy that can be changed apart from the original.
    pub(super) fn copy(engine: &mut Engine, of: ValuesId) -> Result<ValuesId, EngineError> {
        engine.get(of).cloned().unwrap_or_default().create(engine)
    }
}

fn bytes_of(data: &Plist) -> usize {
    Links::ITEM_BYTES
        + match data {
            Plist::List(items) => items.iter().map(bytes_of).sum(),
            Plist::Dict(entries) => entries.iter().map(|(key, it)| key.len() + bytes_of(it)).sum(),
            other => other.text().len(),
        }
}

pub(super) fn dictionary(properties: Properties) -> Plist {
    Plist::Dict(properties.into_iter().map(|(name, text)| (name, Plist::Text(text))).collect())
}

#[derive(Clone)]
pub struct ObjectGroup {
    pub name: String,
    pub offset: Point,
    pub properties: ValuesId,
    pub objects: ValuesId,
}

impl Object for ObjectGroup {
    fn links(&self, links: &mut Links) {
        links.retained([self.properties, self.objects]);
        links.bytes += self.name.len();
    }
}

impl ObjectGroup {
    /// The group of a map that has this many rows of tiles of this size.
    pub fn create(
        engine: &mut Engine,
        group: tile_map::ObjectGroup,
        rows: f32,
        tile_size: Size,
    ) -> Result<Id<Self>, EngineError> {
        let offset = group.offset * tile_size.to_point();
        let describe = |object| fields(engine, object, offset, rows * tile_size.height);
        let objects = Plist::List(group.objects.into_iter().map(describe).collect());
        let group = Self {
            name: group.name,
            offset,
            properties: Values::new(dictionary(group.properties)).create(engine)?,
            objects: Values::new(objects).create(engine)?,
        };
        engine.create("cc.TMXObjectGroup", group)
    }
}

/// An object as scripts see it. Its position is that of its bottom left corner, with y up, but its
/// points keep Tiled's y. All lose their fractions.
fn fields(engine: &Engine, object: MapObject, offset: Point, map_height: f32) -> Plist {
    let quirks = &engine.quirks.tile_maps;
    let scale = if quirks.objects_are_text { 1.0 } else { engine.assets.content_scale };
    let [x, y, width, height] = ["x", "y", "width", "height"].map(|it| object.number(it).trunc());
    let (x, y) = (x + offset.x, map_height - y - offset.y - height);
    let numbers = [("x", x), ("y", y), ("width", width), ("height", height)];
    let numbers = numbers.map(|(name, pixels)| (name, Plist::Number((pixels / scale).into())));
    let mut fields = BTreeMap::from(numbers);

    let written = |name| object.attributes.get(name).cloned();
    let as_written = |name| Some((name, Plist::Text(written(name)?)));
    if quirks.objects_are_text {
        let names = ["name", "type", "gid", "width", "height"];
        fields.extend(names.map(|name| (name, Plist::Text(written(name).unwrap_or_default()))));
    } else {
        fields.extend(["name", "type", "gid"].into_iter().filter_map(as_written));
    }
    if quirks.objects_have_id_and_rotation {
        let rotation = written("rotation").and_then(|text| text.parse().ok());
        fields.insert("rotation", Plist::Number(rotation.unwrap_or(0.0)));
        fields.extend(as_written("id"));
    }

    let point = |point: &Point| {
        let Point { x, y } = point.trunc() + offset.trunc();
        Plist::Dict([("x", x), ("y", y)].map(|(k, v)| (k.into(), Plist::Number(v.into()))).into())
    };
    let polyline = object.polyline.as_ref().filter(|_| !quirks.objects_are_text);
    for (name, points) in [("points", object.polygon.as_ref()), ("polylinePoints", polyline)] {
        fields.extend(points.map(|it| (name, Plist::List(it.iter().map(point).collect()))));
    }

    // A property takes the place of a field of the same name.
    let fields = fields.into_iter().map(|(name, value)| (name.to_owned(), value));
    let properties = object.properties.into_iter().map(|(name, text)| (name, Plist::Text(text)));
    Plist::Dict(fields.chain(properties).collect())
}
