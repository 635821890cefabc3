//! The skeletal animations of Cocos Studio 1.x, and of DragonBones' exporter for cocos2d-x.
//!
//! A file holds [`Skeleton`]s, each a tree of bones, and for each an [`Animation`] of the same
//! name. That is a set of [`Movement`]s, such as "walk", in which each bone has a [`Track`] of
//! [`Key`]s. Whatever the file's form and version, keys come out with their frame numbers and with
//! poses that are relative to the parent bone.

mod json;
mod pose;
mod xml;

use std::collections::{BTreeMap, BTreeSet};
use std::f32::consts::{PI, TAU};
use std::rc::Rc;

pub use pose::Pose;

use crate::{AssetError, Point};

/// The most bones in one armature.
pub const MAX_BONES: usize = 2_000;
/// The most armatures in one file.
pub const MAX_SKELETONS: usize = 2_000;

/// OpenGL's factors for ordinary blending.
pub const NORMAL_BLEND: [u32; 2] = [1, 0x303];

#[derive(Debug, Default)]
pub struct ArmatureFile {
    pub skeletons: Vec<Skeleton>,
    pub animations: Vec<Animation>,
    /// The anchor of each picture, under its name without an extension.
    pub pivots: Vec<(String, Point)>,
    /// The sprite sheets that it uses, from its own folder.
    pub sheets: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Skeleton {
    pub name: String,
    /// Whether keys are offsets from their bone's own pose, as since version 0.3.
    pub keys_are_offsets: bool,
    /// Each comes after its parent.
    pub bones: Vec<Bone>,
}

#[derive(Debug, Default)]
pub struct Bone {
    pub name: String,
    /// Empty for a root.
    pub parent: String,
    pub pose: Pose,
    pub z: i32,
    /// What it can show, one at a time.
    pub displays: Vec<Display>,
}

#[derive(Debug)]
pub enum Display {
    /// A sprite frame's name, and its pose on the bone.
    Skin(String, Pose),
    Armature(String),
    /// The name of a particle system's file, from the armature's folder.
    Particles(String),
}

#[derive(Debug, Default)]
pub struct Animation {
    pub name: String,
    pub movements: Vec<Rc<Movement>>,
}

/// Its lengths are in frames of 1/60 s.
#[derive(Debug)]
pub struct Movement {
    pub name: String,
    /// The length of the timeline on which its keys lie.
    pub length: i32,
    /// How long that takes to play, or 0 for its own length.
    pub duration: i32,
    /// How long the bones take to reach the first keys from wherever they are.
    pub lead_in: i32,
    pub loops: bool,
    pub speed: f32,
    /// For the keys that have none of their own.
    pub easing: i32,
    pub tracks: BTreeMap<String, Rc<Track>>,
}

#[derive(Debug)]
pub struct Track {
    /// How far it lags behind the others in a loop, as a share of the loop.
    pub delay: f32,
    /// Multiplies the movement's duration.
    pub stretch: f32,
    /// Never empty.
    pub keys: Vec<Key>,
}

#[derive(Clone, Debug, Default)]
pub struct Key {
    pub frame: i32,
    pub look: Look,
    /// As the original's `TweenType` numbers the curves. Zero is linear.
    pub easing: i32,
    pub easing_parameters: Vec<f32>,
    /// The name of a frame event, or else empty.
    pub event: String,
    /// A movement for the armature that the bone shows to play, or else empty.
    pub movement: String,
}

/// All that a key says of how its bone looks.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub pose: Pose,
    /// Red, green, blue and opacity, from 0 to 255.
    pub color: [f32; 4],
    pub has_color: bool,
    pub z: i32,
    /// Which of the bone's displays shows. If it is negative, none does.
    pub display: i32,
    pub blend: [u32; 2],
    /// Whether the bone moves on towards the next key, rather than waiting for it.
    pub tweens: bool,
    /// How many whole turns the bone makes on its way to this key.
    pub turns: f32,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            pose: Pose::default(),
            color: [255.0; 4],
            has_color: false,
            z: 0,
            display: 0,
            blend: NORMAL_BLEND,
            tweens: true,
            turns: 0.0,
        }
    }
}

impl ArmatureFile {
    /// Reads the form that the name's extension stands for.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, AssetError> {
        let extension = name.rsplit_once('.').unwrap_or_default().1;
        let mut file = match extension.to_ascii_lowercase().as_str() {
            "xml" => xml::read(bytes)?,
            "json" | "exportjson" => json::read(bytes)?,
            "csb" => json::read_packed(bytes)?,
            _ => return Err(AssetError::NotA("named .ExportJson, .json, .xml or .csb")),
        };
        AssetError::at_most(file.skeletons.len(), MAX_SKELETONS, "armatures")?;
        file.skeletons.iter_mut().try_for_each(Skeleton::put_parents_first)?;
        file.check_nesting().map(|()| file)
    }

    /// Refuses an armature that is, however indirectly, one of its own displays.
    fn check_nesting(&self) -> Result<(), AssetError> {
        let mut unsettled: BTreeMap<_, _> =
            self.skeletons.iter().map(|it| (it.name.as_str(), it.nested())).collect();
        loop {
            let is_finite =
                |inner: &BTreeSet<&str>| inner.iter().all(|it| !unsettled.contains_key(it));
            let finite = unsettled.iter().filter(|(_, inner)| is_finite(inner));
            let finite: Vec<_> = finite.map(|(&name, _)| name).collect();
            match unsettled.keys().next() {
                None => return Ok(()),
                Some(name) if finite.is_empty() => {
                    let fault = format!("the armatures inside \"{name}\" contain themselves");
                    return Err(AssetError::damaged(fault));
                }
                Some(_) => finite.into_iter().for_each(|name| drop(unsettled.remove(name))),
            }
        }
    }
}

impl Skeleton {
    /// The names of the armatures that its bones can show.
    fn nested(&self) -> BTreeSet<&str> {
        let displays = self.bones.iter().flat_map(|bone| &bone.displays);
        let names = displays.filter_map(|display| match display {
            Display::Armature(name) => Some(name.as_str()),
            _ => None,
        });
        names.collect()
    }

    /// Otherwise the bones keep their order. Of two that share a name, the later one counts.
    fn put_parents_first(&mut self) -> Result<(), AssetError> {
        AssetError::at_most(self.bones.len(), MAX_BONES, "bones in one armature")?;
        let order: Vec<_> = self.bones.iter().map(|bone| bone.name.clone()).collect();
        let mut waiting: BTreeMap<_, _> =
            self.bones.drain(..).map(|bone| (bone.name.clone(), bone)).collect();
        let mut placed = BTreeSet::from([String::new()]);
        for mut name in order {
            let mut line = Vec::new();
            while let Some(bone) = waiting.remove(&name) {
                name.clone_from(&bone.parent);
                line.push(bone);
            }
            if let Some(orphan) = line.last().filter(|_| !placed.contains(&name)) {
                let bone = &orphan.name;
                let fault = format!("the bone \"{bone}\" cannot have \"{name}\" as its parent");
                return Err(AssetError::damaged(fault));
            }
            placed.extend(line.iter().map(|bone| bone.name.clone()));
            self.bones.extend(line.into_iter().rev());
        }
        Ok(())
    }
}

impl Animation {
    pub fn movement(&self, name: &str) -> Option<&Rc<Movement>> {
        self.movements.iter().rfind(|movement| movement.name == name)
    }
}

/// Numbers keys of which each gives its own length, and repeats the last where it ends.
fn lay_end_to_end(keys: &mut Vec<Key>, lengths: impl Iterator<Item = i32>) {
    let mut frame = 0_i32;
    for (key, length) in keys.iter_mut().zip(lengths) {
        key.frame = frame;
        frame = frame.saturating_add(length);
    }
    let end =
        |last: &Key| Key { frame, event: String::new(), movement: String::new(), ..last.clone() };
    keys.extend(keys.last().map(end));
}

/// Old files keep each angle within half a turn of zero, and mean the short way to the next.
fn unwind_angles(keys: &mut [Key]) {
    for later in (1..keys.len()).rev() {
        let (next, skew) = (keys[later].look.pose.skew, &mut keys[later - 1].look.pose.skew);
        *skew += (next - *skew).map(|turn| if turn.abs() > PI { TAU.copysign(turn) } else { 0.0 });
    }
}
