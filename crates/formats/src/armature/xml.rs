//! The XML that DragonBones exports from Flash. It has y down and angles in degrees, and gives each
//! pose in the armature's space rather than in the parent bone's.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{
    Animation, ArmatureFile, Bone, Display, Key, Look, Movement, NORMAL_BLEND, Pose, Skeleton,
    Track, lay_end_to_end, unwind_angles,
};
use crate::xml::Element;
use crate::{AssetError, Point};

const SINE_IN_OUT: i32 = 3;

pub(super) fn read(bytes: &[u8]) -> Result<ArmatureFile, AssetError> {
    let root = Element::parse(bytes, "skeleton", "a <skeleton> for cocos2d-x, saved as UTF-8")?;
    let section =
        |list, item| root.children_named(list).flat_map(move |it| it.children_named(item));
    // Since version 2, the numbers for cocos2d-x stand beside those for Flash.
    let reader = Reader { prefix: if root.number("version") >= 2.0 { "cocos2d_" } else { "" } };
    let skeletons: Vec<_> = section("armatures", "armature").map(skeleton).collect();
    let mut parents = BTreeMap::new();
    for Skeleton { name, bones, .. } in &skeletons {
        parents.extend(bones.iter().map(|bone| ([&**name, &bone.name], &*bone.parent)));
    }
    let animation = |animation: &Element| {
        let name = animation.string("name");
        let parent_of = |bone: &str| parents.get(&[name, bone]).map(|&parent| parent.to_owned());
        let movements = animation.children_named("mov").map(|it| reader.movement(it, &parent_of));
        Animation { name: name.to_owned(), movements: movements.map(Rc::new).collect() }
    };
    Ok(ArmatureFile {
        animations: section("animations", "animation").map(animation).collect(),
        pivots: section("TextureAtlas", "SubTexture").map(|it| reader.pivot(it)).collect(),
        sheets: Vec::new(),
        skeletons,
    })
}

fn skeleton(armature: &Element) -> Skeleton {
    let display = |display: &Element| match display.string("name").to_owned() {
        name if display.number("isArmature") != 0.0 => Display::Armature(name),
        name => Display::Skin(name, Pose::default()),
    };
    let bone = |bone: &Element| Bone {
        name: bone.string("name").to_owned(),
        parent: bone.string("parent").to_owned(),
        pose: Pose::default(),
        z: bone.number("z") as i32,
        displays: bone.children_named("d").map(display).collect(),
    };
    Skeleton {
        name: armature.string("name").to_owned(),
        keys_are_offsets: false,
        bones: armature.children_named("b").map(bone).collect(),
    }
}

fn number_or(element: &Element, name: &str, default: f32) -> f32 {
    element.get(name).map_or(default, crate::xml::number)
}

/// Flash's easing 2 is one that eases both in and out.
fn easing(element: &Element) -> i32 {
    match element.number("twE") as i32 {
        2 => SINE_IN_OUT,
        other => other,
    }
}

fn length(key: &Element) -> i32 {
    number_or(key, "dr", 1.0) as i32
}

struct Reader {
    prefix: &'static str,
}

impl Reader {
    fn point(&self, element: &Element, names: [&str; 2]) -> Point {
        names.map(|name| element.number(&format!("{}{name}", self.prefix))).into()
    }

    fn pivot(&self, texture: &Element) -> (String, Point) {
        let size = Point::new(texture.number("width"), texture.number("height"));
        let from_top = self.point(texture, ["pX", "pY"]);
        (texture.string("name").to_owned(), Point::new(from_top.x, size.y - from_top.y) / size)
    }

    fn movement(&self, movement: &Element, parent_of: &dyn Fn(&str) -> Option<String>) -> Movement {
        let mut bones = BTreeMap::new();
        for bone in movement.children_named("b") {
            bones.entry(bone.string("name")).or_insert_with(|| (bone, self.keys(bone)));
        }
        let tracks = bones.iter().filter_map(|(&name, (bone, keys))| {
            let parent = bones.get(parent_of(name)?.as_str()).map_or(&[][..], |(_, keys)| keys);
            Some((name.to_owned(), Rc::new(track(bone, keys, parent)?)))
        });
        Movement {
            name: movement.string("name").to_owned(),
            length: movement.number("dr") as i32,
            duration: movement.number("drTW") as i32,
            lead_in: movement.number("to") as i32,
            loops: number_or(movement, "lp", 1.0) != 0.0,
            speed: 1.0,
            easing: easing(movement),
            tracks: tracks.collect(),
        }
    }

    /// A bone's keys, in the armature's space.
    fn keys(&self, bone: &Element) -> Vec<Key> {
        let mut keys = bone.children_named("f").map(|key| self.key(key)).collect();
        lay_end_to_end(&mut keys, bone.children_named("f").map(length));
        keys
    }

    fn key(&self, key: &Element) -> Key {
        let y_up = Point::new(1.0, -1.0);
        let pose = Pose {
            position: self.point(key, ["x", "y"]) * y_up,
            scale: ["cX", "cY"].map(|name| number_or(key, name, 1.0)).into(),
            skew: Point::from(["kX", "kY"].map(|name| key.number(name).to_radians())) * y_up,
        };
        let transform = key.children_named("colorTransform").next();
        let channel = |[offset, percent]: [&str; 2]| {
            let level = |it: &Element| {
                2.55 * f64::from(it.number(percent).trunc()) + f64::from(it.number(offset).trunc())
            };
            transform.map_or(255.0, |it| level(it).trunc() as f32)
        };
        let blend = match key.number("bd") as i32 {
            3 => [0x306, 0x303], // multiply
            5 => [1, 0x301],     // screen
            8 => [0x302, 1],     // add
            _ => NORMAL_BLEND,
        };
        let look = Look {
            pose,
            color: [["r", "rM"], ["g", "gM"], ["b", "bM"], ["a", "aM"]].map(channel),
            has_color: transform.is_some(),
            z: key.number("z") as i32,
            display: key.number("dI") as i32,
            blend,
            tweens: !matches!(key.string("tweenFrame"), "0" | "false"),
            turns: key.number("twR"),
        };
        let [event, movement] = ["evt", "mov"].map(|name| key.string(name).to_owned());
        Key { look, easing: easing(key), event, movement, ..Key::default() }
    }
}

/// Takes each key into the space of the parent's key that is in force, leaving out its scale.
fn track(bone: &Element, keys: &[Key], parent: &[Key]) -> Option<Track> {
    let (end, mut keys) = keys.split_last().map(|(end, keys)| (end, keys.to_vec()))?;
    for key in &mut keys {
        let begun = parent.partition_point(|above| above.frame <= key.frame);
        if let Some(above) = parent.get(begun.saturating_sub(1)) {
            let above = Pose { scale: Point::ONE, ..above.look.pose }.transform();
            key.look.pose = Pose::of_transform(above.inverse() * key.look.pose.transform());
        }
    }
    unwind_angles(&mut keys);
    keys.push(Key { look: keys.last()?.look, ..end.clone() });
    let delay = bone.number("dl");
    let delay = if delay > 0.0 { delay - 1.0 } else { delay };
    Some(Track { delay, stretch: number_or(bone, "sc", 1.0), keys })
}
