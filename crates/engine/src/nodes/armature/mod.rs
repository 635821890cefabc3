//! Skeletal animation: `ccs.Armature`, its bones and their skins.
//!
//! An [`Armature`]'s children are its [`Bone`]s, all of them, whatever their own tree. A bone has a
//! list of *displays*, of which it shows one: a [`Skin`], another armature, particles or any node.
//! Displays are in no tree. The outermost armature draws them all, in its own space.
//!
//! Each frame has three stages. The armature's [`Playback`] and each bone's `Tween` move their
//! clocks on, which gives each bone a look. Scripts then hear the events that this has queued.
//! Last, the bones are posed from the roots down, and the armatures that they show take their turn.

mod bone;
mod clock;
mod display;
mod drawing;
mod events;
mod library;
mod node;
mod playback;
mod posing;
mod skin;
mod tween;

pub use bone::Bone;
pub use display::DisplayKind;
pub use library::{Data, DataMap, Library, LibraryId, Request};
pub use node::Armature;
pub use playback::{Overrides, Playback};
pub use skin::Skin;

use crate::{Engine, EngineError, Id, Links, NodeId, Object};

/// How deeply armatures can be shown inside armatures.
pub const MAX_NESTING: usize = 16;

/// How the versions of the original differ on armatures.
#[derive(Debug)]
pub struct ArmatureQuirks {
    /// Playing a movement that does not exist fails an assertion, rather than doing nothing.
    pub asserts_movement: bool,
    /// The frames of a file's sheets outlast `removeUnusedSpriteFrames`.
    pub retains_frames: bool,
    /// A bone's transform to the world applies its armature's first, and then its own.
    pub bone_goes_outside: bool,
}

impl ArmatureQuirks {
    pub const QUICK2: Self = Self { bone_goes_outside: false, ..Self::QUICK3 };
    pub const QUICK3: Self = Self { asserts_movement: true, retains_frames: false, ..Self::COCOS3 };
    pub const COCOS3: Self =
        Self { asserts_movement: false, retains_frames: true, bone_goes_outside: true };
}

/// An object through which scripts reach one side of a node, such as an armature's animation.
#[derive(Clone)]
pub struct Proxy {
    /// It retains the proxy, and not the other way round.
    pub owner: NodeId,
}

impl Object for Proxy {
    fn links(&self, _: &mut Links) {}
}

impl Proxy {
    /// The proxy that `place` holds, which is made if there is none.
    pub fn obtain(
        engine: &mut Engine,
        owner: NodeId,
        class: &'static str,
        place: fn(&mut Engine, NodeId) -> Option<&mut Option<Id<Self>>>,
    ) -> Result<Option<Id<Self>>, EngineError> {
        if place(engine, owner).is_some_and(|proxy| proxy.is_none()) {
            let proxy = engine.create_owned(class, Self { owner })?;
            if let Some(place) = place(engine, owner) {
                *place = Some(proxy);
            }
        }
        Ok(place(engine, owner).and_then(|proxy| *proxy))
    }
}

/// A display's name without its extension.
fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
