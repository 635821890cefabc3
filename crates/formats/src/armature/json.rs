//! Cocos Studio's `.ExportJson`, and the `.csb` that is the same tree, packed.

use std::rc::Rc;

use serde_json::Value;

use super::{
    Animation, ArmatureFile, Bone, Display, Key, Look, Movement, NORMAL_BLEND, Pose, Skeleton,
    Track, lay_end_to_end, unwind_angles,
};
use crate::studio::{self, Data};
use crate::{AssetError, Point, file_name};

const KIND: &str = "an armature that Cocos Studio has exported, saved as UTF-8";

// The versions of the format at which something changed.
const KEYS_ARE_OFFSETS: f32 = 0.3;
const ANGLES_ARE_UNBOUNDED: f32 = 1.0;
const KEYS_HAVE_COLORS: f32 = 1.1;

pub(super) fn read(bytes: &[u8]) -> Result<ArmatureFile, AssetError> {
    let text = file_name::from_bytes(bytes);
    // The original ignores whatever follows the first value.
    let text = text.trim_start_matches('\u{feff}').trim();
    match serde_json::Deserializer::from_str(text).into_iter().next() {
        Some(Ok(root)) => read_tree(&root),
        Some(Err(error)) if error.is_eof() => Err(AssetError::CutOff),
        Some(Err(error)) if text.starts_with('{') => Err(AssetError::damaged(error)),
        _ => Err(AssetError::NotA(KIND)),
    }
}

pub(super) fn read_packed(bytes: &[u8]) -> Result<ArmatureFile, AssetError> {
    read_tree(&as_json(studio::read(bytes)?))
}

/// The reader has bounded the depth.
fn as_json(data: Data) -> Value {
    match data {
        Data::Flag(flag) => flag.into(),
        Data::Number(number) => number.into(),
        Data::Text(text) => file_name::from_bytes(&text).into(),
        Data::List(items) => items.into_iter().map(as_json).collect(),
        Data::Record(fields) => fields.into_iter().map(|(name, it)| (name, as_json(it))).collect(),
    }
}

fn read_tree(root: &Value) -> Result<ArmatureFile, AssetError> {
    let root = Record(root);
    if !["armature_data", "animation_data"].iter().any(|list| root.0[list].is_array()) {
        return Err(AssetError::NotA(KIND));
    }
    let mut reader = Reader { version: 0.1, content_scale: root.number_or("content_scale", 1.0) };
    let skeletons = root.list("armature_data").map(|it| reader.skeleton(it)).collect();
    let pivot = |texture: Record| (texture.text("name"), texture.point(["pX", "pY"], 0.0));
    let sheets = root.list("config_file_path").filter_map(|path| path.0.as_str());
    Ok(ArmatureFile {
        skeletons,
        animations: root.list("animation_data").map(|it| reader.animation(it)).collect(),
        pivots: root.list("texture_data").map(pivot).collect(),
        sheets: sheets.map(str::to_owned).collect(),
    })
}

/// An object whose fields may each be absent.
#[derive(Clone, Copy)]
struct Record<'a>(&'a Value);

impl<'a> Record<'a> {
    fn as_number(self) -> Option<f32> {
        let number = match self.0 {
            Value::Bool(flag) => u8::from(*flag).into(),
            Value::String(text) => text.parse().ok()?,
            other => other.as_f64()? as f32,
        };
        f32::is_finite(number).then_some(number)
    }

    fn number_or(self, name: &str, default: f32) -> f32 {
        Record(&self.0[name]).as_number().unwrap_or(default)
    }

    fn integer(self, name: &str) -> i32 {
        self.number_or(name, 0.0) as i32
    }

    fn is_not_false(self, name: &str) -> bool {
        self.number_or(name, 1.0) != 0.0
    }

    fn point(self, names: [&str; 2], default: f32) -> Point {
        names.map(|name| self.number_or(name, default)).into()
    }

    fn text(self, name: &str) -> String {
        self.0[name].as_str().unwrap_or_default().to_owned()
    }

    fn list(self, name: &str) -> impl Iterator<Item = Record<'a>> + use<'a> {
        self.0[name].as_array().into_iter().flatten().map(Record)
    }
}

struct Reader {
    /// That of the latest armature, which holds for the animations too.
    version: f32,
    content_scale: f32,
}

impl Reader {
    fn pose(&self, record: Record, default_skew: f32) -> Pose {
        Pose {
            position: record.point(["x", "y"], 0.0) * self.content_scale,
            scale: record.point(["cX", "cY"], 1.0),
            skew: record.point(["kX", "kY"], default_skew),
        }
    }

    fn skeleton(&mut self, armature: Record) -> Skeleton {
        self.version = armature.number_or("version", 0.1);
        let bone = |bone: Record| Bone {
            name: bone.text("name"),
            parent: bone.text("parent"),
            pose: self.pose(bone, 0.0),
            z: bone.integer("z"),
            displays: bone.list("display_data").map(|it| self.display(it)).collect(),
        };
        Skeleton {
            name: armature.text("name"),
            keys_are_offsets: self.version >= KEYS_ARE_OFFSETS,
            bones: armature.list("bone_data").map(bone).collect(),
        }
    }

    fn display(&self, display: Record) -> Display {
        match display.integer("displayType") {
            1 => Display::Armature(display.text("name")),
            2 => Display::Particles(display.text("plist")),
            _ => {
                // In the original, a skin's skew that is left out is 1.
                let pose = display.list("skin_data").next().map(|skin| self.pose(skin, 1.0));
                Display::Skin(display.text("name"), pose.unwrap_or_default())
            }
        }
    }

    fn animation(&self, animation: Record) -> Animation {
        let movements = animation.list("mov_data").map(|it| Rc::new(self.movement(it)));
        Animation { name: animation.text("name"), movements: movements.collect() }
    }

    fn movement(&self, movement: Record) -> Movement {
        let track = |bone: Record| Some((bone.text("name"), Rc::new(self.track(bone)?)));
        Movement {
            name: movement.text("name"),
            length: movement.integer("dr"),
            duration: movement.integer("drTW"),
            lead_in: movement.integer("to"),
            loops: movement.is_not_false("lp"),
            speed: movement.number_or("sc", 1.0),
            easing: movement.integer("twE"),
            tracks: movement.list("mov_bone_data").filter_map(track).collect(),
        }
    }

    fn track(&self, bone: Record) -> Option<Track> {
        let mut keys: Vec<_> = bone.list("frame_data").map(|it| self.key(it)).collect();
        if self.version < ANGLES_ARE_UNBOUNDED {
            unwind_angles(&mut keys);
        }
        if self.version < KEYS_ARE_OFFSETS {
            let lengths = bone.list("frame_data").map(|key| key.number_or("dr", 1.0) as i32);
            lay_end_to_end(&mut keys, lengths);
        }
        (!keys.is_empty()).then(|| Track { delay: bone.number_or("dl", 0.0), stretch: 1.0, keys })
    }

    fn key(&self, key: Record) -> Key {
        let color =
            Record(if self.version < KEYS_HAVE_COLORS { &Value::Null } else { &key.0["color"] });
        let factor = |name, default: u32| key.number_or(name, default as f32) as u32;
        let look = Look {
            pose: self.pose(key, 0.0),
            color: ["r", "g", "b", "a"].map(|channel| color.number_or(channel, 255.0).trunc()),
            has_color: !color.0.is_null(),
            z: key.integer("z"),
            display: key.integer("dI"),
            blend: [factor("bd_src", NORMAL_BLEND[0]), factor("bd_dst", NORMAL_BLEND[1])],
            tweens: key.is_not_false("tweenFrame"),
            turns: 0.0,
        };
        Key {
            frame: key.integer("fi"),
            look,
            easing: key.integer("twE"),
            easing_parameters: key.list("twEP").filter_map(Record::as_number).collect(),
            event: key.text("evt"),
            movement: String::new(),
        }
    }
}
