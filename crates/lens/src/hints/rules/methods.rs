//! Methods that fail for want of a `self`, where no call in the project is to blame.

use project::message;

use crate::hints::edit::write;
use crate::hints::hint::Hint;
use crate::hints::site::{Miss, Site};
use crate::libraries::is_users_own;
use crate::source::Heading;

pub fn explain_failure(site: &Site, message: &str, miss: Option<&Miss>) -> Option<Hint> {
    let heading = Heading::in_project(site.code().filter(|_| site.is_innermost)?)?;
    if message.contains("global 'self'") {
        return dot_definition(heading);
    }
    let own = site.local("self")?;
    let blames_self = message.contains("local 'self'") || miss.is_some_and(|it| it.holder == own);
    let is_objectless = own.as_userdata().is_none() && site.lua.heap.metatable(own).is_none()
        || own.as_string().is_some();
    unbound(site, heading).filter(|_| blames_self && is_objectless)
}

fn dot_definition(heading: Heading) -> Option<Hint> {
    let (path, at) = (heading.path()?, heading.location());
    let (owner, key) = path.split()?;
    let (path, owner) = (path.0, owner.0);
    let text = message!(
        "{path} is defined with a dot, so it has no parameter self, and self in it is a global that is nil. Define it with a colon.",
        "{path} 是用点号定义的，所以没有 self 参数，其中的 self 只是一个值为 nil 的全局变量。请用冒号定义。",
    );
    let name = heading.name_in_statement();
    let edit = name.map(|name| write(&at, name.start, name.end, &format!("{owner}:{key}")));
    Some(Hint::new("dot-definition", at, text).with_edits(edit))
}

/// A method that the engine or a library has called back, with no object of its class.
fn unbound(site: &Site, heading: Heading) -> Option<Hint> {
    let path = heading.path()?.0;
    let (_, key) = path.split_once(':')?;
    let caller = site.lua.calls().nth(1)?.location();
    let is_called_back = caller.is_none_or(|at| !is_users_own(&at.chunk));
    let has_method = site.objects.field(site.local("self")?, key).is_some();
    let text = message!(
        "{path} is a method, but it was called back as a plain function, so self is the callback's first argument. Pass a function that calls it with a colon, as handler(self, self.{key}) makes.",
        "{path} 是方法，却被当作普通函数回调，于是 self 成了回调的第一个参数。请传入一个用冒号调用它的函数，例如 handler(self, self.{key})。",
    );
    (is_called_back && !has_method).then(|| Hint::new("unbound-method", heading.location(), text))
}
