//! Grid effects, which bend a picture of their node as a mesh.
//!
//! A canvas has no meshes, so an effect only takes its time. It still gives its node a [`Grid`], and
//! keeps its settings, because scripts ask for both.

use crate::{Decoration, Engine, Id, Links, NodeId, Object, Point, Rect, Size};

/// `cc.Grid3D` or `cc.TiledGrid3D`.
#[derive(Clone, Copy, Default)]
pub struct Grid {
    /// How many columns and rows it has.
    pub cells: Size,
    /// The size of one cell.
    pub step: Point,
    pub rect: Rect,
    pub is_active: bool,
    pub is_flipped: bool,
    pub tests_depth: bool,
    /// How many more effects are to go on with it, rather than start from a new one.
    pub reuses: i32,
}

impl Object for Grid {
    fn links(&self, _: &mut Links) {}
}

impl Grid {
    /// A grid over the whole stage. Its texture's sides are powers of two, and it covers all of that.
    pub fn new(engine: &Engine, cells: Size) -> Self {
        let density = engine.assets.content_scale;
        let side = |points: f32| u32::from((points * density) as u16).next_power_of_two() as f32;
        let rect = Rect::of_size((engine.win_size().to_point().map(side) / density).into());
        Self { cells, step: rect.size.to_point() / cells.to_point(), rect, ..Self::default() }
    }

    /// The node's grid, if it has one in use.
    pub(super) fn active_on(engine: &mut Engine, node: NodeId) -> Option<&mut Self> {
        let grid: Id<Self> = engine.decoration(node, Decoration::Grid)?.cast();
        engine.get_mut(grid).filter(|grid| grid.is_active)
    }
}

#[derive(Clone, Copy)]
pub struct GridEffect {
    pub class: &'static str,
    pub cells: Size,
    pub amplitude: f32,
    pub amplitude_rate: f32,
    pub centre: Point,
    pub lens: f32,
}

impl GridEffect {
    pub fn new(class: &'static str, cells: Size) -> Self {
        Self { class, cells, amplitude: 0.0, amplitude_rate: 1.0, centre: Point::ZERO, lens: 0.7 }
    }

    /// The class of the grid that it needs.
    pub fn grid_class(&self) -> &'static str {
        let is_tiled = self.class.contains("Tile") || self.class.contains("Split");
        if is_tiled { "cc.TiledGrid3D" } else { "cc.Grid3D" }
    }

    pub(super) fn start(&self, engine: &mut Engine, target: NodeId) -> Option<()> {
        let is_fit = engine.objects.class(target) == Some("cc.NodeGrid");
        if !is_fit && engine.quirks.grid_effects_need_node_grid {
            engine.warn_once(format!(
                "{} runs on a node that is no cc.NodeGrid, which stops the real engine",
                self.class
            ));
            return None;
        }
        if let Some(grid) = Grid::active_on(engine, target) {
            if grid.reuses > 0 {
                grid.reuses -= 1;
                return None;
            }
            grid.is_active = false;
        }
        let grid = Grid { is_active: true, ..Grid::new(engine, self.cells) };
        let grid = engine.create(self.grid_class(), grid).ok()?;
        engine.decorate(target, Decoration::Grid, &[grid.erased()]);
        Some(())
    }
}
