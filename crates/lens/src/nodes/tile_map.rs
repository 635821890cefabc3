//! The cell of a tile map that lies under the pointer.

use engine::nodes::tile_map::{TileLayer, TiledMap};
use engine::{NodeId, Point, Rect};
use formats::Plist;
use project::message;
use serde::Serialize;
use tsify::Tsify;

use super::Fact;
use super::outline::corners;
use super::scope::Scope;
use crate::model::clip;

/// The most layers, and the most properties of one tile, that are listed.
const MAX_LISTED: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct TileView {
    /// Its coordinates, as a script would write them.
    pub cell: String,
    /// The corners of its box, as an `Outline`'s points.
    pub corners: Vec<(f32, f32)>,
    /// What each layer has there, from the front.
    pub layers: Vec<Fact>,
}

impl Scope<'_> {
    /// The cell at a point of the stage, in a layer or in each layer of a map.
    pub fn tile_at(self, serial: u32, x: f32, y: f32) -> Option<TileView> {
        let (engine, id, point) = (self.engine, self.find(serial)?, self.in_scene(x, y));
        let nodes = engine.children(id).rev().chain([id]);
        let cells = nodes.filter_map(|id| {
            let layer = engine.state::<TileLayer>(id)?;
            Some((id, layer, layer.grid.cell_at(engine.to_node_space(id, point))?))
        });
        let cells: Vec<_> = cells.take(MAX_LISTED).collect();
        let &(front, TileLayer { grid, .. }, shown) = cells.first()?;
        let area = Rect { origin: grid.position(shown), size: grid.cell_size };
        let place = |corner| self.on_stage(engine.to_world_space(front, corner));
        let fact = |&(id, layer, cell): &(_, &TileLayer, _)| {
            let name = clip(layer.name.as_bytes());
            Fact {
                // A layer that has been moved has another cell there.
                label: if cell == shown { name } else { format!("{name} {}", coordinates(cell)) },
                value: self.describe_tile(id, layer, cell),
            }
        };
        Some(TileView {
            cell: coordinates(shown),
            corners: corners(area).map(place).into(),
            layers: cells.iter().map(fact).collect(),
        })
    }

    fn describe_tile(self, id: NodeId, layer: &TileLayer, cell: Point) -> String {
        let tile = layer.cells.get(cell.x as usize + cell.y as usize * layer.grid.columns);
        if tile.gid() == 0 {
            return message!("empty", "空").text(self.language);
        }
        let mut parts = vec![format!("GID {}", tile.gid())];
        let flips = [
            message!("flipped horizontally", "水平翻转"),
            message!("flipped vertically", "垂直翻转"),
            message!("flipped diagonally", "对角翻转"),
        ];
        let flips = flips.into_iter().zip(tile.flips()).filter(|&(_, is_set)| is_set);
        parts.extend(flips.map(|(flip, _)| flip.text(self.language)));

        let map = self.engine.parent(id).and_then(|map| self.engine.state::<TiledMap>(map));
        let all = map.and_then(|map| self.engine.get(map.tile_properties));
        if let Some(Plist::Dict(own)) = all.map(|all| all.data().get(&tile.gid().to_string())) {
            let entry = |(name, value): (&String, &Plist)| {
                format!("{} = \"{}\"", clip(name.as_bytes()), clip(value.text().as_bytes()))
            };
            parts.extend(own.iter().take(MAX_LISTED).map(entry));
        }
        parts.join(", ")
    }
}

fn coordinates(cell: Point) -> String {
    format!("({}, {})", cell.x as u32, cell.y as u32)
}
