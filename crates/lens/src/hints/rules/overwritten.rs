//! A class whose variable has been given one of its own objects, as in `Ship = Ship()`.

use lua::Location;
use project::message;

use crate::hints::hint::Hint;
use crate::hints::scripts::{file_and_line, scripts_mentioning};
use crate::hints::site::{Miss, Site};
use crate::source::{Path, Tokens};

/// What follows a class's name in a call that makes an object.
const MAKERS: [&str; 5] = ["", ".new", ":new", ".create", ":create"];

/// Explains an error in the making of an object, when what was called is no longer the class.
pub fn explain(failed: &Site, message: &str, miss: Option<&Miss>) -> Option<Hint> {
    Site::all(failed.lua).find_map(|site| {
        let Path(callee) = Path::starting(&site.location)?;
        let name = callee.split(['.', ':']).next()?;
        let maker = MAKERS.into_iter().find(|&maker| callee[name.len()..] == *maker)?;
        let global = || site.lua.heap.field(site.lua.globals(), name);
        let object = Some(site.local(name).unwrap_or_else(global));
        let object = object.filter(|&it| site.objects.is_instance(it))?;
        let assignment = assignment(&site, name)?;

        let is_refused = site.is_innermost && message.contains("attempt to call");
        let heir = miss.and_then(|miss| site.lua.heap.metatable(miss.holder));
        let is_taken_for_class = heir.is_some_and(|it| object == it.into());
        // With a dot, the function gets no class, so it fails for some reason of its own.
        let is_repeated = !maker.starts_with('.')
            && assignment.chunk.name == site.location.chunk.name
            && assignment.span.end == site.location.span.start + name.len() as u32
            && miss.is_none_or(|miss| miss.holder == object);
        // A class library may check for itself that it has been given a class.
        let is_checked = !site.is_innermost
            && miss.is_none()
            && message.to_ascii_lowercase().contains("expected class");
        let used_at = file_and_line(&site.location);
        let text = message!(
            "This line has put one object into {name}, in place of the class. So the next {callee}() ({used_at}) was called on that object, and found no class. Give the object a name of its own.",
            "这一行把一个对象存进了 {name}，取代了原来的类。于是下一次 {callee}()（{used_at}）调用的是那个对象，而不是类。请给对象另起一个名字。",
        );
        (is_refused || is_checked || is_taken_for_class || is_repeated)
            .then(|| Hint::new("class-overwritten", assignment, text))
    })
}

/// The `Ship = Ship` of a statement that assigns a new object to its class's variable.
fn assignment(site: &Site, name: &str) -> Option<Location> {
    scripts_mentioning(site.lua, name).find_map(|chunk| {
        let tokens = Tokens::of(&chunk);
        let makes_object = |&index: &usize| {
            let call = if matches!(tokens.text(index, 3), "." | ":") { 5 } else { 3 };
            let maker: String = (3..call).map(|offset| tokens.text(index, offset)).collect();
            tokens.has_at(index, &[name, "=", name])
                && MAKERS.contains(&&*maker)
                && tokens.text(index, call).starts_with(['(', '{', '"', '\''])
        };
        let index = tokens.uses(name).find(makes_object)?;
        Some(tokens.location(index, index + 2))
    })
}
