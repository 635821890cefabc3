//! What scripts cannot see of armatures: how they are drawn and rewound.

use engine::Point;
use engine::display::{Blend, Item};
use formats::armature::ArmatureFile;
use runtime::World;

use crate::support::stage::{play, running};

const FIXTURES: &str = "tests/fixtures/armatures";

/// The world after one frame of a scene that shows a `puppet`, which `source` may change.
fn showing(source: &str) -> World {
    let main = format!(
        "local puppet = require('rig').create():move(300, 200) {source}
        return cc.Scene:create():addChild(puppet)"
    );
    running(FIXTURES, &main)
}

/// Each skin's name, the place of its centre to the nearest point, and its blending.
fn skins(world: &World) -> Vec<(&'static str, [i32; 2], Blend)> {
    let items = world.engine().unwrap().display_list().items;
    let skins = items.iter().filter_map(Item::as_picture).map(|(picture, paint)| {
        let cell = (picture.source.origin / 18.0).floor();
        let name =
            ["body", "arm", "hand", "fist", "flame"].get((cell.x + 4.0 * cell.y) as usize)?;
        let centre = paint.transform.transform_point2(Point::splat(8.0)).round();
        Some((*name, [centre.x as i32, centre.y as i32], paint.blend))
    });
    skins.flatten().collect()
}

fn names(world: &World) -> Vec<&'static str> {
    skins(world).into_iter().map(|(name, ..)| name).collect()
}

#[test]
fn skins_are_drawn_in_their_bones_z_order_with_nested_ones_in_place() {
    assert_eq!(names(&showing("")), ["body", "arm", "hand", "flame"]);
    let later = "puppet:getAnimation():play('wave') puppet:getAnimation():gotoAndPause(6)";
    assert_eq!(names(&showing(later)), ["fist", "body", "arm", "flame"]);
    let hidden = "puppet:getBone('arm'):getDisplayManager():setVisible(false)
        puppet:getBone('body'):setVisible(false)";
    assert_eq!(names(&showing(hidden)), ["body", "hand", "flame"]);
}

#[test]
fn a_skin_takes_its_bones_blending_or_else_its_armatures() {
    let world = showing(
        "puppet:setScale(2):setBlendFunc({ src = gl.SRC_ALPHA, dst = gl.ONE })
        puppet:getBone('arm'):setBlendFunc({ src = gl.ONE, dst = gl.ONE_MINUS_SRC_COLOR })",
    );
    let skins = skins(&world);
    assert_eq!(skins[0], ("body", [300, 240], Blend::Add));
    assert_eq!([skins[1].2, skins[3].2], [Blend::Screen, Blend::Normal]);
}

#[test]
fn any_node_follows_the_bone_that_shows_it() {
    let world = showing(
        "local body = puppet:getBone('body')
        body:addDisplay(cc.Sprite:createWithSpriteFrameName('fist.png'), 0)
        puppet:getAnimation():play('wave') puppet:getAnimation():gotoAndPause(4)",
    );
    assert_eq!(skins(&world)[0], ("fist", [300, 228], Blend::Normal));
}

#[test]
fn a_checkpoint_keeps_its_pose_and_plays_on_alike() {
    let mut world = showing("puppet:getAnimation():play('wave')");
    let (mut checkpoint, before) = (world.clone(), skins(&world));
    (0..5).for_each(|_| play(&mut world));
    assert!(skins(&world) != before && skins(&checkpoint) == before);
    (0..5).for_each(|_| play(&mut checkpoint));
    assert_eq!(skins(&checkpoint), skins(&world));
}

#[test]
fn a_file_that_is_cut_off_anywhere_says_so() {
    for name in ["puppet.ExportJson", "crane.xml"] {
        let bytes = std::fs::read(format!("{FIXTURES}/puppet/{name}")).unwrap();
        for length in 1..bytes.len() - 1 {
            let cause = ArmatureFile::parse(name, &bytes[..length]).unwrap_err().to_string();
            assert_eq!(cause, "it is cut off before its end", "{name} at {length}");
        }
    }
}
