//! The grid effects, their grids, and the node that they run on.

use engine::Decoration;
use engine::nodes::node_grid::NodeGrid;
use engine::systems::actions::{Action, ActionId, Grid, GridEffect, Instant, Kind, Tween};

use crate::ignored::is_news;
use crate::prelude::*;

const NO_GRIDS: &str = "a canvas has no meshes, so grid effects take their time but are not drawn";

pub const CLASSES: &[Class] = &[
    NODE_GRID,
    NODE_GRID_3,
    HOLDER,
    HOLDER.also_for(&["cc.Node"], &[Generation::Quick2]),
    GRID,
    GRID_3,
    class! { "cc.Grid3D" | "cc.TiledGrid3D" in [Quick3, Cocos3], |cx, this: Grid| {
        static create(cells: Size, _texture_or_rect: Rest<Value>) => {
            let class = cx.class();
            new_grid(cx, class, cells)?
        };
    }},
    class! { "cc.Grid3D" in [Quick3, Cocos3], |cx, this: Grid| {
        fn getNeedDepthTestForBlit() => cx.get(this)?.tests_depth;
        fn setNeedDepthTestForBlit(on: bool) => cx.get(this)?.tests_depth = on;
    }},
    class! { "cc.StopGrid", |cx, this: Action| {
        static create() => cx.engine().instant(Instant::StopGrid)?;
    }},
    class! { "cc.ReuseGrid", |cx, this: Action| {
        static create(times: i32) => cx.engine().instant(Instant::ReuseGrid(times))?;
    }},
    class! { "cc.FlipX3D" | "cc.FlipY3D", |cx, this: Action| {
        #[ignored(NO_GRIDS, if is_news(cx, NO_GRIDS))]
        static create(time: f32) => create(cx, time, Size::new(1.0, 1.0), |_| {})?;
    }},
    class! { "cc.FlipX3D" in [Cocos3], |cx, this: Action| {
        #[ignored(NO_GRIDS, if is_news(cx, NO_GRIDS))]
        fn initWithSize(cells: Size, time: f32) => {
            EngineError::assert(cells == Size::new(1.0, 1.0), "Grid size must be (1,1)")?;
            let model = create(cx, time, cells, |_| {})?;
            cx.engine().initialize_action(this, model).map(|()| true)?
        };
    }},
    class! { "cc.SplitRows", |cx, this: Action| {
        #[ignored(NO_GRIDS, if is_news(cx, NO_GRIDS))]
        static create(time: f32, rows: f32) => create(cx, time, Size::new(1.0, rows), |_| {})?;
    }},
    class! { "cc.SplitCols", |cx, this: Action| {
        #[ignored(NO_GRIDS, if is_news(cx, NO_GRIDS))]
        static create(time: f32, cols: f32) => create(cx, time, Size::new(cols, 1.0), |_| {})?;
    }},
    class! {
        "cc.PageTurn3D" | "cc.FadeOutTRTiles" | "cc.FadeOutBLTiles" | "cc.FadeOutUpTiles"
            | "cc.FadeOutDownTiles",
        |cx, this: Action| {
            #[ignored(NO_GRIDS, if is_news(cx, NO_GRIDS))]
            static create(time: f32, cells: Size) => create(cx, time, cells, |_| {})?;
        }
    },
    class! { "cc.ShuffleTiles" | "cc.TurnOffTiles", |cx, this: Action| {
        #[ignored(NO_GRIDS, if is_news(cx, NO_GRIDS))]
        static create(time: f32, cells: Size, _seed: Option<u32>) =>
            create(cx, time, cells, |_| {})?;
    }},
    class! { "cc.Shaky3D" | "cc.ShakyTiles3D" | "cc.ShatteredTiles3D", |cx, this: Action| {
        #[ignored(NO_GRIDS, if is_news(cx, NO_GRIDS))]
        static create(time: f32, cells: Size, _range: i32, _in_depth: bool) =>
            create(cx, time, cells, |_| {})?;
    }},
    class! { "cc.Waves3D" | "cc.Liquid" | "cc.WavesTiles3D" | "cc.JumpTiles3D", |cx, this: Action| {
        #[ignored(NO_GRIDS, if is_news(cx, NO_GRIDS))]
        static create(time: f32, cells: Size, _waves: u32, amplitude: f32) =>
            create(cx, time, cells, |it| it.amplitude = amplitude)?;
    }},
    class! { "cc.Waves", |cx, this: Action| {
        #[ignored(NO_GRIDS, if is_news(cx, NO_GRIDS))]
        static create(time: f32, cells: Size, _waves: u32, amplitude: f32, _x: bool, _y: bool) =>
            create(cx, time, cells, |it| it.amplitude = amplitude)?;
    }},
    class! { "cc.Lens3D", |cx, this: Action| {
        #[ignored(NO_GRIDS, if is_news(cx, NO_GRIDS))]
        static create(time: f32, cells: Size, centre: Point, _radius: f32) =>
            create(cx, time, cells, |it| it.centre = centre)?;
    }},
    class! { "cc.Ripple3D", |cx, this: Action| {
        #[ignored(NO_GRIDS, if is_news(cx, NO_GRIDS))]
        static create(
            time: f32, cells: Size, centre: Point, _radius: f32, _waves: u32, amplitude: f32,
        ) => create(cx, time, cells, |it| (it.centre, it.amplitude) = (centre, amplitude))?;
    }},
    class! { "cc.Twirl", |cx, this: Action| {
        #[ignored(NO_GRIDS, if is_news(cx, NO_GRIDS))]
        static create(time: f32, cells: Size, centre: Point, _twirls: u32, amplitude: f32) =>
            create(cx, time, cells, |it| (it.centre, it.amplitude) = (centre, amplitude))?;
    }},
    class! {
        "cc.AccelAmplitude" | "cc.DeccelAmplitude" | "cc.AccelDeccelAmplitude" in [Quick2],
        |cx, this: Action| {
            #[ignored(NO_GRIDS, if is_news(cx, NO_GRIDS))]
            static create(inner: ActionId, time: f32) => {
                let cells = effect(cx, inner)?.cells;
                create(cx, time, cells, |_| {})?
            };
        }
    },
    class! { "cc.GridAction" in [Quick3, Cocos3], |cx, this: Action| {
        fn getGrid() => {
            let effect = *effect(cx, this)?;
            new_grid(cx, effect.grid_class(), effect.cells)?
        };
    }},
    class! {
        "cc.Waves3D" | "cc.Liquid" | "cc.WavesTiles3D" | "cc.JumpTiles3D" | "cc.Waves"
            | "cc.Ripple3D" | "cc.Twirl" in [Quick3, Cocos3],
        |cx, this: Action| {
            fn getAmplitude() => effect(cx, this)?.amplitude;
            #[ignored(NO_GRIDS, if is_news(cx, NO_GRIDS))]
            fn setAmplitude(amplitude: f32) => effect(cx, this)?.amplitude = amplitude;
            fn getAmplitudeRate() => effect(cx, this)?.amplitude_rate;
            #[ignored(NO_GRIDS, if is_news(cx, NO_GRIDS))]
            fn setAmplitudeRate(rate: f32) => effect(cx, this)?.amplitude_rate = rate;
        }
    },
    class! { "cc.Lens3D" | "cc.Ripple3D" | "cc.Twirl" in [Quick3, Cocos3], |cx, this: Action| {
        fn getPosition() => effect(cx, this)?.centre;
        #[ignored(NO_GRIDS, if is_news(cx, NO_GRIDS))]
        fn setPosition(centre: Point) => effect(cx, this)?.centre = centre;
    }},
    class! { "cc.Lens3D" in [Quick3, Cocos3], |cx, this: Action| {
        fn getLensEffect() => effect(cx, this)?.lens;
        #[ignored(NO_GRIDS, if is_news(cx, NO_GRIDS))]
        fn setLensEffect(strength: f32) => effect(cx, this)?.lens = strength;
        #[ignored(NO_GRIDS, if is_news(cx, NO_GRIDS))]
        fn setConcave(_on: bool) => ();
    }},
];

const NODE_GRID: Class = class! { "cc.NodeGrid" in [Quick3, Cocos3], |cx, this: Node| {
    static create | new(rect: Option<Rect>) => {
        let id = cx.engine().create("cc.NodeGrid", Node::new(NodeGrid::default()))?;
        cx.state::<NodeGrid>(id)?.rect = rect.unwrap_or_default();
        id
    };
    fn setTarget(target: OrNil<NodeId>) => NodeGrid::set_target(cx.engine(), this, target.0);
}};

const NODE_GRID_3: Class = class! { "cc.NodeGrid" in [Cocos3], |cx, this: Node| {
    fn getGridRect() => cx.state::<NodeGrid>(this)?.rect;
    fn setGridRect(rect: Rect) => cx.state::<NodeGrid>(this)?.rect = rect;
}};

/// In 2.x, any node can have a grid.
const HOLDER: Class = class! { "cc.NodeGrid" in [Quick3, Cocos3], |cx, this: Node| {
    fn getGrid() => cx.engine().decoration(this, Decoration::Grid);
    fn setGrid(grid: OrNil<Id<Grid>>) =>
        cx.engine().decorate(this, Decoration::Grid, grid.0.map(Id::erased).as_slice());
}};

const GRID: Class = class! { "cc.GridBase" in [Quick3, Cocos3], |cx, this: Grid| {
    fn isActive() => cx.get(this)?.is_active;
    fn setActive(on: bool) => cx.get(this)?.is_active = on;
    fn getGridSize() => cx.get(this)?.cells;
    fn setGridSize(cells: Size) => cx.get(this)?.cells = cells;
    fn getStep() => cx.get(this)?.step;
    fn setStep(step: Point) => cx.get(this)?.step = step;
    fn getReuseGrid() => cx.get(this)?.reuses;
    fn setReuseGrid(times: i32) => cx.get(this)?.reuses = times;
    fn isTextureFlipped() => cx.get(this)?.is_flipped;
    fn setTextureFlipped(on: bool) => cx.get(this)?.is_flipped = on;
}};

const GRID_3: Class = class! { "cc.GridBase" in [Cocos3], |cx, this: Grid| {
    fn getGridRect() => cx.get(this)?.rect;
    fn setGridRect(rect: Rect) => cx.get(this)?.rect = rect;
}};

fn create(
    cx: &mut Cx,
    time: f32,
    cells: Size,
    adjust: impl FnOnce(&mut GridEffect),
) -> Result<ActionId, EngineError> {
    let mut effect = GridEffect::new(cx.class(), cells);
    adjust(&mut effect);
    cx.engine().tween(time, Tween::Grid(effect))
}

fn effect<'a>(cx: &'a mut Cx, action: ActionId) -> Result<&'a mut GridEffect, Fault> {
    match &mut cx.get(action)?.kind {
        Kind::Tween(Tween::Grid(effect)) => Ok(effect),
        _ => Err(Fault::Mismatch),
    }
}

fn new_grid(cx: &mut Cx, class: &'static str, cells: Size) -> Result<Id<Grid>, EngineError> {
    let grid = Grid::new(cx.engine(), cells);
    cx.engine().create(class, grid)
}
