//! The classes that only some builds of the original have.
//!
//! Programs test for these, as in `if cc.NVGDrawNode then`, and must be left to take their
//! fallback. So each is nil here, as in such a build. A program that uses one untested fails as it
//! would there, and is then told why.

use lua::Machine;

use super::missing;
use super::observer::warn;

/// Each class, or the start of the names of a family of them.
const OPTIONAL: [&str; 9] = [
    "cc.NVG",
    "cc.Controller",
    "cc.EventController",
    "cc.EventListenerController",
    "cc.NavMesh",
    "cc.Physics3D",
    "cc.PhysicsSprite3D",
    "ccexp.VideoPlayer",
    "ccexp.WebView",
];

/// Names the class, if an error comes from indexing one of these.
pub(super) fn explain(lua: &mut Machine, error: &[u8]) {
    let error = String::from_utf8_lossy(&error[..error.len().min(1_000)]);
    let field = error
        .split_once("attempt to index field '")
        .and_then(|(_, rest)| rest.split_once("' (a nil value)").map(|(field, _)| field));
    let class = OPTIONAL.iter().find_map(|family| {
        let (module, start) = family.split_once('.')?;
        field.filter(|field| field.starts_with(start)).map(|field| format!("{module}.{field}"))
    });
    if let Some(class) = class {
        missing::record(lua, &class);
        let reason = "it is nil, as in a build of the engine that leaves it out";
        warn(lua, &format!("{class} is not supported in Moonlens: {reason}"));
    }
}
