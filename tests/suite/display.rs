//! What goes into the display list, in what order, and where it lands.

use std::rc::Rc;

use engine::assets::SpriteFrame;
use engine::display::{
    Blend, BlendFunc, Drawing, Figure, Filter, Item, MAX_RENDERING_BYTES, Shape, Sweep,
};
use engine::nodes::clipping_node::ClippingNode;
use engine::nodes::clipping_rectangle::ClippingRectangleNode;
use engine::nodes::draw_node::DrawNode;
use engine::nodes::label::{Label, LabelFont, TextStyle};
use engine::nodes::layer_color::{Gradient, LayerColor};
use engine::nodes::particles::{ParticleBatchNode, ParticleSystem, Preset};
use engine::nodes::plain::Plain;
use engine::nodes::progress_timer::ProgressTimer;
use engine::nodes::render_texture::RenderTexture;
use engine::nodes::scale9_sprite::Scale9Sprite;
use engine::nodes::sprite::{Sprite, SpriteBatchNode};
use engine::text::{Align, TextBox};
use engine::{Color, Engine, Files, FixedMetrics, Generation, Node, NodeId, Point, Rect, Size};

const RED: Color = Color::rgb(255, 0, 0);

struct Stage {
    engine: Engine,
    root: NodeId,
}

impl Stage {
    fn new() -> Self {
        let art = std::fs::read_dir("tests/fixtures/art").unwrap().map(Result::unwrap);
        let art = art.map(|file| {
            (file.file_name().into_string().unwrap(), std::fs::read(file.path()).unwrap())
        });
        let mut engine = Engine::new(Generation::Quick3, Files::new(art), Rc::new(FixedMetrics));
        let root = engine.create("cc.Node", Node::new(Plain)).unwrap();
        Self { engine, root }
    }

    fn add(&mut self, parent: NodeId, node: Node, z: i32) -> NodeId {
        let id = self.engine.create("cc.Node", node).unwrap();
        self.engine.attach(parent, id, z).unwrap();
        id
    }

    /// Adds a node to the root, with its bottom-left corner at the origin.
    fn show(&mut self, mut node: Node) -> NodeId {
        node.anchor = Point::ZERO;
        self.add(self.root, node, 0)
    }

    fn node(&mut self, id: NodeId) -> &mut Node {
        self.engine.get_mut(id).unwrap()
    }

    fn frame(&mut self, sheet: &str, name: &str) -> SpriteFrame {
        self.engine.load_sheet(sheet, None).unwrap();
        *self.engine.get(self.engine.cached_frame(name).unwrap()).unwrap()
    }

    fn items(&self) -> Vec<Item> {
        self.engine.display_items(self.root, Rect::new(0.0, 0.0, 960.0, 640.0))
    }

    fn drawings(&self) -> Vec<Drawing> {
        let drawing = |item| match item {
            Item::Draw(drawing) => Some(drawing),
            _ => None,
        };
        self.items().into_iter().filter_map(drawing).collect()
    }

    /// The red of each drawing, by which these tests tell squares apart.
    fn order(&self) -> Vec<u8> {
        self.drawings().iter().map(|drawing| drawing.paint.color.r).collect()
    }

    /// Where in the scene a point of the texture is shown, once for each picture that has it.
    fn landings(&self, x: f32, y: f32) -> Vec<[f32; 2]> {
        let landing = |Drawing { figure, paint }| {
            let Figure::Picture(picture) = figure else {
                return None;
            };
            let place = paint.transform.transform_point2(Point::new(x, y) - picture.source.origin);
            picture.source.contains(Point::new(x, y)).then_some(place.to_array())
        };
        self.drawings().into_iter().filter_map(landing).collect()
    }
}

fn square(red: u8) -> Node {
    let mut node = Node::new(LayerColor::new(None));
    (node.size, node.color) = (Size::new(10.0, 10.0), Color::rgb(red, 0, 0));
    node
}

fn scissor(region: Rect) -> Node {
    Node::new(ClippingRectangleNode { region, enabled: true })
}

#[test]
fn children_are_drawn_by_z_then_arrival_with_negative_ones_behind_their_parent() {
    let mut stage = Stage::new();
    let parent = stage.show(square(2));
    for (red, z) in [(5, 1), (3, 0), (1, -1), (4, 0)] {
        stage.add(parent, square(red), z);
    }
    assert_eq!(stage.order(), [1, 2, 3, 4, 5]);
    stage.node(parent).visible = false;
    assert_eq!(stage.order(), [0; 0]);
}

#[test]
fn global_z_overrides_the_tree_for_the_node_alone() {
    let mut stage = Stage::new();
    let [first, _, last] = [1, 2, 3].map(|red| stage.show(square(red)));
    stage.add(first, square(4), 0);
    stage.node(first).global_z = 1.0;
    stage.node(last).global_z = -1.0;
    assert_eq!(stage.order(), [3, 4, 2, 1]);
}

#[test]
fn opacity_reaches_children_only_by_cascading() {
    let mut stage = Stage::new();
    let parent = stage.show(Node::new(Plain));
    let child = stage.add(parent, square(1), 0);
    stage.node(parent).color.a = 128;
    stage.node(child).color.a = 101;
    assert_eq!(stage.drawings()[0].paint.color.a, 101);
    stage.engine.set_cascade(parent, engine::Tint::Opacity, true);
    assert_eq!(stage.drawings()[0].paint.color.a, 50);
}

#[test]
fn a_trimmed_frame_sits_at_its_offset_which_flips_with_it() {
    let mut stage = Stage::new();
    let frame = stage.frame("sheet-1.plist", "one");
    let sprite = stage.show(Sprite::new(frame).into_node());
    // (60 − 40) / 2 + 5 across, and (40 − 20) / 2 − 3 up, to the bottom of 20 rows.
    assert_eq!(stage.landings(2.0, 2.0), [[15.0, 27.0]]);
    stage.node(sprite).sprite_mut().unwrap().flip_x = true;
    assert_eq!(stage.landings(2.0, 2.0), [[45.0, 27.0]]);
    stage.node(sprite).sprite_mut().unwrap().flip_y = true;
    assert_eq!(stage.landings(2.0, 2.0), [[45.0, 13.0]]);
}

#[test]
fn a_rotated_frame_is_turned_back() {
    let mut stage = Stage::new();
    let frame = stage.frame("sheet-3.plist", "alias");
    stage.show(Sprite::new(frame).into_node());
    // Turning clockwise took the top-left corner to the top right, and that to the bottom right.
    assert_eq!(stage.landings(66.0, 2.0), [[15.0, 27.0]]);
    assert_eq!(stage.landings(66.0, 42.0), [[55.0, 27.0]]);
}

#[test]
fn nine_slices_keep_their_corners_and_stretch_between_them() {
    for (sheet, name, corner, inner) in [
        ("sheet-1.plist", "one", [2.0, 2.0], [17.0, 9.0]),
        ("sheet-3.plist", "three", [66.0, 2.0], [59.0, 17.0]),
    ] {
        let mut stage = Stage::new();
        let frame = stage.frame(sheet, name);
        let layout = stage.show(Scale9Sprite::node(frame, Rect::new(20.0, 15.0, 20.0, 10.0)));
        stage.node(layout).size = Size::new(200.0, 100.0);
        assert_eq!(stage.drawings().len(), 9);
        assert_eq!(stage.landings(corner[0], corner[1]), [[15.0, 87.0]]);
        assert_eq!(stage.landings(inner[0], inner[1]), [[100.0, 50.0]]);
    }
}

#[test]
fn a_repeating_texture_is_tiled_only_where_it_shows() {
    let mut stage = Stage::new();
    let texture = stage.engine.load_texture("tile.png").unwrap();
    stage.engine.get_mut(texture).unwrap().repeats = true;
    let frame = stage.engine.frame_of_texture(texture, Some(Rect::new(0.0, 0.0, 64e3, 128.0)));
    stage.show(Sprite::new(frame).into_node());
    assert_eq!(stage.drawings().len(), 15 * 2);
}

#[test]
fn a_frame_of_a_missing_atlas_shows_the_whole_placeholder() {
    let mut stage = Stage::new();
    let texture = stage.engine.load_texture("absent.png").unwrap();
    let frame = stage.engine.frame_of_texture(texture, Some(Rect::new(500.0, 500.0, 32.0, 16.0)));
    stage.show(Sprite::new(frame).into_node());
    assert_eq!(stage.landings(64.0, 0.0), [[32.0, 16.0]]);
}

#[test]
fn a_batch_node_gives_its_blending_to_its_sprites() {
    let mut stage = Stage::new();
    let frame = stage.frame("sheet-2.plist", "plain");
    let batch = stage
        .show(Node::new(SpriteBatchNode { texture: frame.texture, blend: BlendFunc::ADDITIVE }));
    stage.add(batch, Sprite::new(frame).into_node(), 0);
    assert_eq!(stage.drawings()[0].paint.blend, Blend::Add);
}

#[test]
fn a_batch_node_shows_the_same_rectangle_of_a_new_texture() {
    let mut stage = Stage::new();
    let [coin, moon] = ["coin.png", "moon.png"].map(|it| stage.engine.load_texture(it).unwrap());
    let frame = stage.engine.frame_of_texture(coin, Some(Rect::new(32.0, 0.0, 32.0, 16.0)));
    let batch =
        stage.show(Node::new(SpriteBatchNode { texture: coin, blend: BlendFunc::default() }));
    stage.add(batch, Sprite::new(frame).into_node(), 0);
    SpriteBatchNode::set_texture(&mut stage.engine, batch, moon);

    let drawings = stage.drawings();
    let picture = drawings[0].figure.picture().unwrap();
    assert_eq!((picture.image.size.width, picture.source), (128.0, frame.region.rect));
}

#[test]
fn an_emitter_in_a_batch_has_the_batchs_texture_and_blending() {
    let mut stage = Stage::new();
    let [coin, moon] = ["coin.png", "moon.png"].map(|it| stage.engine.load_texture(it).unwrap());
    let batch =
        stage.show(Node::new(ParticleBatchNode { texture: coin, blend: BlendFunc::default() }));
    let engine = &mut stage.engine;
    let emitter = ParticleSystem::create(engine, "cc.ParticleSystemQuad", 1).unwrap();
    Preset::of_class("cc.ParticleSpiral").unwrap().apply(engine, emitter, 1).unwrap();
    ParticleSystem::set_picture(engine, emitter, engine.frame_of_texture(coin, None));
    ParticleSystem::add_particle(engine, emitter);
    engine.attach(batch, emitter, 0).unwrap();
    *engine.state_mut(batch).unwrap() =
        ParticleBatchNode { texture: moon, blend: BlendFunc::ADDITIVE };

    let Drawing { figure, paint } = &stage.drawings()[0];
    assert_eq!(figure.picture().unwrap().source, Rect::new(0.0, 0.0, 128.0, 128.0));
    assert_eq!(paint.blend, Blend::Add);
}

#[test]
fn lines_of_text_are_aligned_in_their_box() {
    let mut stage = Stage::new();
    let text_box = TextBox {
        dimensions: Size::new(100.0, 100.0),
        horizontal: Align::End,
        vertical: Align::End,
        ..TextBox::default()
    };
    let style = TextStyle {
        text: "ab\n月光好".as_bytes().into(),
        font_size: 20.0,
        text_box,
        ..TextStyle::default()
    };
    let label = Label::create(&mut stage.engine, "cc.Label", style).unwrap();
    stage.engine.attach(stage.root, label, 0).unwrap();
    let Figure::Text(block) = &stage.drawings()[0].figure else { panic!("no text") };
    let runs: Vec<_> = block.runs.iter().map(|run| (&*run.text, run.origin.to_array())).collect();
    // Lines are 23 high, with the baseline 18 below the top.
    assert_eq!(runs, [("ab", [80.0, 28.0]), ("月光好", [40.0, 5.0])]);
}

#[test]
fn bitmap_letters_follow_their_offsets_and_kerning() {
    let mut stage = Stage::new();
    let font = LabelFont::Bitmap {
        font: stage.engine.load_bitmap_font("letters.fnt").unwrap(),
        texture: stage.engine.load_texture("letters.png").unwrap(),
        offset: Point::ZERO,
    };
    let style = TextStyle { text: "AB?\n月".as_bytes().into(), font, ..TextStyle::default() };
    let label = Label::create(&mut stage.engine, "cc.Label", style).unwrap();
    stage.node(label).anchor = Point::ZERO;
    stage.engine.attach(stage.root, label, 0).unwrap();
    assert_eq!(stage.landings(0.0, 0.0), [[1.0, 38.0]]);
    assert_eq!(stage.landings(11.0, 0.0), [[12.0, 38.0]]);
    assert_eq!(stage.landings(21.0, 0.0), [[1.0, 16.0]]);
}

#[test]
fn a_compressed_gradient_reaches_its_colours_at_the_corners() {
    let mut stage = Stage::new();
    let gradient = Gradient {
        start_opacity: 9,
        end: Color::BLACK,
        vector: Point::new(5.0, 5.0),
        compressed: true,
    };
    let layer = stage.show(square(255));
    *stage.node(layer).state_mut().unwrap() = LayerColor::new(Some(gradient));
    let Figure::Gradient([start, end]) = stage.drawings()[0].figure else { panic!("no gradient") };
    assert!(start.0.abs_diff_eq(Point::ZERO, 1e-6) && end.0.abs_diff_eq(Point::ONE, 1e-6));
    assert_eq!((start.1, end.1), (RED.with_alpha(9), Color::BLACK));
}

#[test]
fn a_draw_node_ignores_its_opacity_in_quick_and_draws_lines_last() {
    let mut stage = Stage::new();
    let node = stage.show(Node::new(DrawNode::new(1.0)));
    let points = vec![Point::ZERO, Point::new(9.0, 0.0), Point::new(0.0, 9.0)];
    DrawNode::add_hairline(&mut stage.engine, node, points.clone(), false, RED).unwrap();
    DrawNode::add_polygon(&mut stage.engine, node, points.clone(), RED, (2.0, RED)).unwrap();
    stage.node(node).color.a = 0;
    let solids = vec![
        Shape::Fill { points: points.clone(), color: RED },
        Shape::Border { points: points.clone(), width: 4.0, color: RED },
    ];
    let lines = vec![Shape::Hairline { points, width: 1.0, color: RED }];
    let figures: Vec<_> = stage.drawings().into_iter().map(|drawing| drawing.figure).collect();
    assert_eq!(figures, [solids, lines].map(|shapes| Figure::Shapes(Rc::new(shapes))));
    stage.engine.quirks = Generation::Cocos3.quirks();
    assert_eq!(stage.items(), []);
}

#[test]
fn a_scissor_scales_but_does_not_turn() {
    let mut stage = Stage::new();
    let clip = stage.show(scissor(Rect::new(0.0, 0.0, 30.0, 20.0)));
    stage.add(clip, square(1), 0);
    let node = stage.node(clip);
    (node.position, node.scale, node.rotation) =
        (Point::splat(100.0), Point::splat(2.0), Point::splat(30.0));
    let [Item::Clip(corners), Item::Draw(_), Item::End] = &stage.items()[..] else {
        panic!("not clipped")
    };
    assert!(
        corners[0] == Point::splat(100.0) && corners[2].abs_diff_eq(Point::new(160.0, 140.0), 1e-4)
    );
}

#[test]
fn only_the_rows_of_a_long_list_that_show_are_listed() {
    let mut stage = Stage::new();
    let list = stage.show(scissor(Rect::new(0.0, 0.0, 10.0, 45.0)));
    for index in 0..10_000 {
        let row = stage.add(list, scissor(Rect::new(0.0, 0.0, 10.0, 10.0)), 0);
        stage.node(row).position.y = index as f32 * 10.0;
        stage.add(row, square(1), 0);
    }
    assert_eq!(stage.items().len(), 2 + 5 * 3);
}

#[test]
fn a_stencil_counts_whole_until_it_has_an_alpha_threshold() {
    let mut stage = Stage::new();
    let frame = stage.frame("sheet-2.plist", "plain");
    let stencil = stage.engine.create("cc.Sprite", Sprite::new(frame).into_node()).unwrap();
    let clip = stage.show(Node::new(ClippingNode::new(Some(stencil))));
    stage.add(clip, square(1), 0);
    let [Item::Stencil, Item::Draw(shape), Item::Mask { bounds, .. }, Item::Draw(_), Item::End] =
        &stage.items()[..]
    else {
        panic!("not masked")
    };
    assert_eq!(
        (&shape.figure, *bounds),
        (&Figure::Fill(Size::new(40.0, 20.0)), Rect::new(0.0, 0.0, 20.0, 10.0))
    );

    *stage.node(clip).state_mut().unwrap() =
        ClippingNode { alpha_threshold: 0.5, ..ClippingNode::new(Some(stencil)) };
    assert!(
        matches!(&stage.drawings()[0].figure, Figure::Picture(it) if it.filter == Filter::Cutout(127))
    );
}

#[test]
fn without_a_stencil_nothing_shows_unless_inverted() {
    let mut stage = Stage::new();
    let clip = stage.show(Node::new(ClippingNode::new(None)));
    stage.add(clip, square(1), 0);
    assert_eq!(stage.items(), []);
    *stage.node(clip).state_mut().unwrap() =
        ClippingNode { inverted: true, ..ClippingNode::new(None) };
    assert_eq!(stage.order(), [1]);
}

#[test]
fn stencils_that_contain_their_own_nodes_come_to_an_end() {
    let mut stage = Stage::new();
    for _ in 0..20 {
        let clip = stage.show(Node::new(ClippingNode::new(Some(stage.root))));
        stage.add(clip, square(1), 0);
    }
    let items = stage.items();
    let count = |test: fn(&Item) -> bool| items.iter().filter(|item| test(item)).count();
    assert_eq!(count(|item| *item == Item::Stencil), count(|item| *item == Item::End));
}

#[test]
fn a_deep_tree_is_listed_without_recursion_or_fuel() {
    let mut stage = Stage::new();
    (0..100_000).fold(stage.root, |parent, _| stage.add(parent, square(1), 0));
    stage.engine.take_work();
    assert_eq!(stage.items().len(), 100_000);
    assert_eq!(stage.engine.take_work(), 0);
}

/// A clip over the first ten of a hundred rows, each a node with one square in it.
fn long_list(stage: &mut Stage) -> (NodeId, Vec<NodeId>, Vec<NodeId>) {
    let clip = ClippingRectangleNode { region: Rect::new(0.0, 0.0, 100.0, 195.0), enabled: true };
    let window = stage.show(Node::new(clip));
    let list = stage.add(window, Node::new(Plain), 0);
    let rows: Vec<_> = (0..100).map(|_| stage.add(list, Node::new(Plain), 0)).collect();
    let mut squares = Vec::new();
    for (red, &row) in (0..).zip(&rows) {
        stage.node(row).position.y = 20.0 * f32::from(red);
        squares.push(stage.add(row, square(red), 0));
    }
    assert_eq!(stage.order(), Vec::from_iter(0..10));
    (list, rows, squares)
}

#[test]
fn a_long_list_shows_the_rows_that_it_is_scrolled_to() {
    let mut stage = Stage::new();
    let (list, ..) = long_list(&mut stage);
    stage.node(list).position.y = -1005.0;
    assert_eq!(stage.order(), Vec::from_iter(50..60));
    stage.node(list).scale = Point::splat(2.0);
    assert_eq!(stage.order(), Vec::from_iter(25..30));
}

#[test]
fn a_row_that_is_out_of_sight_can_come_to_reach_into_it() {
    let mut stage = Stage::new();
    let (list, rows, squares) = long_list(&mut stage);
    let beyond_ten = |stage: &Stage| stage.order()[10..].to_vec();

    stage.node(rows[20]).position.y = 0.0;
    assert_eq!(beyond_ten(&stage), [20]);
    stage.node(squares[30]).position.y = -600.0;
    assert_eq!(beyond_ten(&stage), [20, 30]);
    let mut newcomer = square(140);
    newcomer.position.y = -800.0;
    stage.add(rows[40], newcomer, 0);
    assert_eq!(beyond_ten(&stage), [20, 30, 140]);
    stage.add(list, square(200), 0);
    assert_eq!(beyond_ten(&stage), [20, 30, 140, 200]);

    stage.node(rows[30]).visible = false;
    stage.engine.reorder(rows[20], 1);
    assert_eq!(beyond_ten(&stage), [140, 200, 20]);
    stage.node(rows[30]).visible = true;
    // Out of the clip, but on the stage.
    stage.node(squares[15]).global_z = 1.0;
    assert_eq!(beyond_ten(&stage), [30, 140, 200, 20, 15]);
}

#[test]
fn a_checkpoint_keeps_a_render_texture_as_it_was_and_counts_it() {
    let Stage { mut engine, root } = Stage::new();
    let canvas = RenderTexture::create(&mut engine, Size::new(50.0, 50.0)).unwrap();
    engine.attach(root, canvas, 0).unwrap();
    let texture = engine.load_texture("flag.png").unwrap();
    let brush = Sprite::new(engine.frame_of_texture(texture, None)).into_node();
    let brush = engine.create("cc.Sprite", brush).unwrap();
    let passes = |engine: &Engine| {
        let items = engine.display_items(root, Rect::new(-25.0, -25.0, 50.0, 50.0));
        items[0].as_picture().unwrap().0.rendering.as_ref().unwrap().passes().len()
    };

    RenderTexture::begin(&mut engine, canvas);
    RenderTexture::visit_node(&mut engine, brush);
    let checkpoint = engine.clone();
    for _ in 0..50_000 {
        RenderTexture::visit_node(&mut engine, brush);
    }
    assert_eq!(passes(&checkpoint), 1);
    assert!((40_000..50_000).contains(&passes(&engine)));
    let growth = engine.size() - checkpoint.size();
    assert!((MAX_RENDERING_BYTES / 2..=MAX_RENDERING_BYTES).contains(&growth));
}

#[test]
fn a_skeleton_draws_skins_by_the_z_of_their_bones_wherever_those_hang() {
    let mut stage = Stage::new();
    let bone = |is_skeleton| Node::new(engine::studio::Bone::new(is_skeleton));
    let skeleton = stage.show(bone(true));
    let body = stage.add(skeleton, bone(false), 2);
    let [far_arm, near_arm] = [1, 3].map(|z| stage.add(body, bone(false), z));
    for (wearer, red) in [(near_arm, 3), (body, 2), (far_arm, 1)] {
        stage.add(wearer, square(red), 0);
    }
    assert_eq!(stage.order(), [1, 2, 3]);
    stage.node(body).visible = false;
    assert_eq!(stage.order(), [0; 0]);
}

/// Confirmed on cocos2d-x 3.17.2, by its pixels.
#[test]
fn the_source_alpha_factor_fades_a_premultiplied_sprite_twice() {
    let mut stage = Stage::new();
    for blend in [BlendFunc::default(), BlendFunc::ADDITIVE, BlendFunc::STRAIGHT] {
        let mut sprite = Sprite::new(stage.frame("sheet-2.plist", "plain"));
        sprite.quad.blend = Some(blend);
        let id = stage.show(sprite.into_node());
        stage.engine.set_opacity(id, 128);
    }
    let colors: Vec<_> = stage.drawings().iter().map(|drawing| drawing.paint.color).collect();
    let gray = Color::rgb(128, 128, 128);
    let expected =
        [Color::WHITE.with_alpha(128), Color::WHITE.with_alpha(64), gray.with_alpha(128)];
    assert_eq!(colors, expected);
}

/// Confirmed on cocos2d-x 3.17.2, by its pixels.
#[test]
fn a_progress_timer_keeps_its_shape_until_its_percentage_changes() {
    let mut stage = Stage::new();
    let picture = Sprite::new(stage.frame("sheet-2.plist", "plain")).into_node();
    let picture = stage.engine.create("cc.Sprite", picture).unwrap();
    let timer = ProgressTimer::create(&mut stage.engine, picture).unwrap();
    stage.engine.attach(stage.root, timer, 0).unwrap();
    stage.node(timer).anchor = Point::ZERO;
    let mut left_edge_after = |change: fn(&mut Sweep)| {
        change(stage.node(timer).class_mut().sweep_mut().unwrap());
        let Item::Clip(outline) = &stage.items()[0] else { panic!("the picture is not clipped") };
        outline.iter().map(|corner| corner.x).fold(f32::INFINITY, f32::min)
    };

    let half = left_edge_after(|sweep| {
        sweep.form.radial = false;
        sweep.set_percent(50.0);
    });
    assert_eq!(half, 10.0);
    assert_eq!(left_edge_after(|sweep| sweep.form.midpoint = Point::ZERO), 10.0);
    assert_eq!(left_edge_after(|sweep| sweep.set_percent(51.0)), 0.0);
}

/// Confirmed on cocos2d-x 3.17.2, by its pixels.
#[test]
fn a_node_with_depth_is_seen_in_perspective() {
    let mut stage = Stage::new();
    stage.engine.director.has_perspective = Some(true);
    let size = stage.engine.win_size();
    let distance = size.height / stage.engine.quirks.height_per_camera_distance;
    let card = stage.show(Node::centered(LayerColor::new(None), Size::new(200.0, 100.0)));
    let node = stage.node(card);
    (node.anchor, node.position) = (Point::splat(0.5), size.to_point() / 2.0);

    node.position_z = distance / 2.0;
    let zoom = stage.drawings()[0].paint.transform.matrix2.x_axis.x;
    assert!((zoom - 2.0).abs() < 1e-3, "{zoom}");
    // The camera sees only half the stage's height behind it.
    stage.node(card).position_z = -size.height;
    assert_eq!(stage.drawings().len(), 0);

    stage.node(card).position_z = 0.0;
    stage.node(card).uncommon_mut().tilt = Point::new(0.0, 30.0);
    let Figure::Shapes(shapes) = stage.drawings()[0].figure.clone() else { panic!("no polygon") };
    let &[near_foot, far_foot, far_top, near_top] = shapes[0].points() else { panic!("no quad") };
    let heights = [near_top.y - near_foot.y, far_top.y - far_foot.y];
    let due = [-50.0, 50.0].map(|depth| 100.0 * distance / (distance + depth));
    assert!(Point::from(heights).abs_diff_eq(due.into(), 0.01), "{heights:?}");
}
