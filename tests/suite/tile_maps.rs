//! What scripts cannot see of tile maps: how they are drawn, rewound and shown by the lens.

use engine::display::Item;
use engine::{Affine, Point};
use formats::tile_map::{Tga, Tileset, Tmx};
use lens::nodes::Scope;
use project::{Dialect, File, Language, Project};
use runtime::World;

use crate::support::stage::{play, running, started};

const FIXTURES: &str = "tests/fixtures/tile-maps";

/// Defines `big(attributes, side)`, a square map of one layer in which every tile is the first.
const BIG: &str = r#"local function big(attributes, side)
    return cc.TMXTiledMap:createWithXML(([[<map %s width="SIDE" height="SIDE" tilewidth="16"
        tileheight="16"><tileset firstgid="1" source="sets/ground.tsx"/><layer name="ground"
        width="SIDE" height="SIDE"><data encoding="csv">%s</data></layer></map>]])
        :gsub("SIDE", side):format(attributes, ("1,"):rep(side * side)), "maps")
end"#;

/// The world after one frame of a scene that shows the `map` which `source` defines.
fn showing(source: &str) -> World {
    let main = format!("{BIG} {source} return cc.Scene:create():addChild(map:setName('map'))");
    running(FIXTURES, &main)
}

/// Where each picture comes from in its image, and where it goes.
fn pictures(world: &World) -> Vec<(Point, Affine)> {
    let items = world.engine().unwrap().display_list().items;
    let pictures = items.iter().filter_map(Item::as_picture);
    pictures.map(|(picture, paint)| (picture.source.origin, paint.transform)).collect()
}

#[test]
fn a_tile_is_drawn_as_its_sprite_would_be_whatever_its_flips() {
    for flags in 0..8 {
        let map = format!(
            "local map = ccexp.TMXTiledMap:create('maps/csv.tmx')
            local layer, at, tile = map:getLayer('ground'), cc.p(3, 2), 6 + {flags} * 2 ^ 29"
        );
        let as_tile = showing(&format!("{map} layer:setTileGID(6, at, tile - 6)"));
        let as_sprite = showing(&format!(
            "{map} layer:setTileGID(6, at) layer:setupTileSprite(layer:getTileAt(at), at, tile)"
        ));
        let [tile, sprite] = [as_tile, as_sprite].map(|world| pictures(&world).pop().unwrap());
        assert!(tile.0 == sprite.0 && tile.1.abs_diff_eq(sprite.1, 1e-3), "{tile:?} {sprite:?}");
    }
}

#[test]
fn a_sprite_keeps_its_tiles_place_in_a_batch_and_only_there() {
    let order = |class: &str, then: &str| {
        let map = format!("local map = {class}.TMXTiledMap:create('maps/csv.tmx') {then}");
        Vec::from_iter(pictures(&showing(&map)).into_iter().map(|(source, _)| source))
    };
    let (mut plain, ask) = (order("cc", ""), "map:getLayer('ground'):getTileAt(cc.p(0, 0))");
    assert_eq!((plain.len(), &order("cc", ask)), (10, &plain));
    plain.rotate_left(1);
    assert_eq!(order("ccexp", ask), plain);
}

#[test]
fn the_cells_in_sight_are_drawn_and_no_others() {
    for attributes in [
        "orientation='orthogonal'",
        "orientation='isometric'",
        "orientation='staggered'",
        "orientation='hexagonal' staggeraxis='x' staggerindex='odd' hexsidelength='6'",
        "orientation='hexagonal' staggeraxis='x' staggerindex='even' hexsidelength='6'",
        "orientation='hexagonal' staggeraxis='y' staggerindex='even' hexsidelength='6'",
    ] {
        let map = format!("local map = big([[{attributes}]], 30):setScale(7):move(-701, -503)");
        // Sprites are culled one by one, so they show what must be drawn.
        let sprites = format!(
            "{map} for i = 0, 899 do
                map:getLayer('ground'):getTileAt(cc.p(i % 30, math.floor(i / 30)))
            end"
        );
        let [tiles, sprites] = [map, sprites].map(|source| pictures(&showing(&source)).len());
        assert!(tiles == sprites && (40..450).contains(&tiles), "{attributes}: {tiles} {sprites}");
    }
}

#[test]
fn hexagons_that_are_far_out_of_sight_are_not_drawn() {
    let hexagons = r#"'orientation="hexagonal" staggeraxis="x"'"#;
    let world = showing(&format!("local map = big({hexagons}, 4):setPositionX(-1e30)"));
    assert_eq!(pictures(&world), []);
}

#[test]
fn tiles_meet_without_seams_and_are_not_smoothed() {
    let world = showing("local map = big('', 100):move(-200.3, -100.6)");
    let items = world.engine().unwrap().display_list().items;
    assert_eq!(items.len(), 61 * 41);
    assert!(items.iter().all(|item| item.batches_with(&items[0])));
    assert!(items[0].as_picture().is_some_and(|(picture, _)| picture.abuts && !picture.smooth));
}

#[test]
fn a_depth_test_puts_a_sprite_between_rows() {
    let place_of_sprite = |class: &str, then: &str| {
        let world = showing(&format!(
            "local depth = '<properties><property name=\"cc_vertexz\" value=\"automatic\"/>'
            local xml = require('smallMap')('', '', depth .. '</properties>')
            local map = {class}.TMXTiledMap:createWithXML(xml, 'maps')
            local hero = cc.Sprite:create('hero.png'):addTo(map, 5) {then}"
        ));
        pictures(&world).iter().position(|(source, _)| *source == Point::ZERO).unwrap()
    };
    let tested = "cc.Director:getInstance():setDepthTest(true) hero:setPositionZ(-1.5)";
    assert_eq!(place_of_sprite("cc", "hero:setPositionZ(-1.5)"), 9);
    assert_eq!([place_of_sprite("cc", tested), place_of_sprite("ccexp", tested)], [6, 6]);
}

#[test]
fn a_checkpoint_keeps_its_tiles_and_counts_them() {
    let mut world = showing(
        "local map = big('', 200)
        map:runAction(cc.Sequence:create(cc.DelayTime:create(0.05), cc.CallFunc:create(function()
            map:getLayer('ground'):removeTileAt(cc.p(0, 199))
        end)))",
    );
    let (checkpoint, before) = (world.clone(), pictures(&world));
    (0..10).for_each(|_| play(&mut world));
    assert_eq!((pictures(&world).len(), pictures(&checkpoint)), (before.len() - 1, before));

    let size = |world: &World| world.engine().unwrap().size();
    assert!(size(&world) > size(&showing("local map = big('', 1)")) + 200 * 200 * 4);
}

#[test]
fn the_lens_reads_the_cell_under_the_pointer() {
    let look = |source: &str, x: f32, y: f32| {
        let world = showing(source);
        let engine = world.engine().unwrap();
        let map = engine.objects.nodes().find(|&id| engine.get(id).unwrap().name == "map").unwrap();
        let scope = Scope::new(&world, Language::En);
        let tile = scope.tile_at(map.serial(), x / 960.0, 1.0 - y / 640.0)?;
        let layers = tile.layers.iter().map(|fact| format!("; {}: {}", fact.label, fact.value));
        Some(tile.cell + &layers.collect::<String>())
    };
    let garden = "local map = cc.TMXTiledMap:create('maps/garden.tmx'):move(100, 100)";
    assert_eq!(look(garden, 117.0, 147.0).unwrap(), "(1, 0); ground: GID 2, solid = \"true\"");
    assert_eq!(look(garden, 131.0, 117.0).unwrap(), "(1, 1); ground: GID 5, flipped horizontally");
    assert_eq!(look(garden, 120.0, 110.0).unwrap(), "(0, 0); mist: GID 1; ground (1, 2): empty");
    assert_eq!(look(garden, 99.0, 110.0), None);

    let diamond = "local map = big('orientation=\"isometric\"', 2)";
    assert_eq!(look(diamond, 16.0, 30.0).unwrap(), "(0, 0); ground: GID 1");
    assert_eq!(look(diamond, 21.0, 19.0).unwrap(), "(1, 0); ground: GID 1");
    assert_eq!(look(diamond, 9.0, 30.0), None);
}

#[test]
fn a_file_that_is_cut_off_anywhere_is_refused() {
    let each_start = |name: &str, is_refused: fn(&[u8]) -> bool| {
        let bytes = std::fs::read(format!("{FIXTURES}/maps/{name}")).unwrap();
        assert!(!is_refused(&bytes));
        assert!((0..bytes.len() - 1).all(|length| is_refused(&bytes[..length])), "{name}");
    };
    each_start("garden.tmx", |bytes| Tmx::parse(bytes).is_err());
    each_start("sets/ground.tsx", |bytes| Tileset::parse(bytes).is_err());
    each_start("level.tga", |bytes| Tga::parse(bytes).is_err());
}

#[test]
fn a_tileset_that_is_named_over_and_over_counts_each_time() {
    let main = r#"local sets = ('<tileset firstgid="1" source="big.tsx"/>'):rep(1000)
        assert(not cc.TMXTiledMap:createWithXML([[<map orientation="orthogonal" width="1"
            height="1" tilewidth="16" tileheight="16">]] .. sets .. "</map>", ""))"#;
    let padding = " ".repeat(4_000_000);
    let tileset = format!("<tileset name='big' tilewidth='16' tileheight='16'>{padding}</tileset>");
    let mut project = Project::snippet(File::new("main.lua", main), Dialect::Cocos3);
    project.files.push(File::new("big.tsx", tileset));
    let world = started(&project);
    let warning = &world.console().log.entries().next().unwrap().text;
    assert!(warning.contains("big.tsx") && warning.contains("limit is 16000000"), "{warning}");
}
