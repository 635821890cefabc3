//! The call in progress that a rule looks at.

use super::objects::{Objects, Peeked};
use super::source::{Path, shown};
use crate::lua::{Deed, Level, Location, Machine, Owner, Proto, Text, Value};

/// How many calls are searched for one of the project's own.
const MOST_CALLS: usize = 64;

/// How many instructions before an error are searched for the read that led to it.
const MOST_EARLIER: usize = 64;

/// The innermost call in the project's own files.
pub struct Site<'a> {
    pub lua: &'a Machine,
    pub objects: Objects<'a>,
    pub level: Level<'a>,
    pub location: Location,
    /// Whether no Lua function has been called from here, so that its operands still stand.
    pub is_innermost: bool,
}

/// A read that found nothing.
pub struct Miss {
    pub holder: Value,
    /// How the source names the holder. Empty for a global.
    pub holder_text: String,
    pub key: String,
    pub location: Location,
    /// Whether the result was called.
    pub is_called: bool,
}

impl<'a> Site<'a> {
    pub fn innermost(lua: &'a Machine) -> Option<Self> {
        let calls =
            lua.calls().take(MOST_CALLS).filter_map(|level| Some((level, level.location()?)));
        let (depth, (level, location)) =
            calls.enumerate().find(|(_, (_, at))| at.chunk.owner == Owner::Project)?;
        Some(Self { lua, objects: Objects(lua), level, location, is_innermost: depth == 0 })
    }

    /// The source of the expression in progress.
    pub fn text(&self) -> &[u8] {
        self.location.chunk.text(self.location.span)
    }

    /// The code that is running.
    pub fn code(&self) -> Option<&'a Proto> {
        self.objects.code(self.level.function()?)
    }

    /// The value of a local or an upvalue.
    pub fn local(&self, name: &str) -> Option<Value> {
        let is_it = |(known, _): &(&Text, Value)| ***known == *name.as_bytes();
        let upvalue = || self.lua.upvalues(self.level.function()?.as_closure()?).find(is_it);
        self.level.locals().filter(is_it).last().or_else(upvalue).map(|(_, value)| value)
    }

    fn globals(&self) -> Option<Value> {
        Some(self.lua.heap[self.level.function()?.as_closure()?].environment.into())
    }

    /// What a path stands for here, unless that is nil or cannot be told.
    pub fn value(&self, path: Path) -> Option<Value> {
        let mut names = path.names();
        let first = names.next()?;
        let root = self.local(first).or_else(|| self.objects.read(self.globals()?, first))?;
        names.try_fold(root, |holder, key| self.objects.read(holder, key))?.non_nil()
    }

    /// The path that the call in progress names its function by.
    pub fn callee_path(&self, function: Value) -> Option<Path<'_>> {
        Path::starting(self.text()).filter(|&path| self.value(path) == Some(function))
    }

    /// The read whose nil has caused the error with this message.
    pub fn miss(&self, message: &str) -> Option<Miss> {
        let blames_nil = ["nil value)", "nil with", "with nil", "two nil", "got nil"]
            .iter()
            .any(|it| message.contains(it));
        if !self.is_innermost || !blames_nil {
            return None;
        }
        let named = message.strip_suffix("' (a nil value)").and_then(|head| head.rsplit_once(" '"));
        let mut earlier = self.level.earlier_locations().take(MOST_EARLIER);
        let miss = match named {
            Some((head, key)) if head.ends_with("method") => {
                earlier.find_map(|at| self.missing_method(at, key))
            }
            Some((head, key)) if head.ends_with("field") || head.ends_with("global") => {
                let at = earlier.find(|at| at.chunk.text(at.span).ends_with(key.as_bytes()))?;
                self.miss_at(at).filter(|miss| miss.key == key)
            }
            Some(_) => None,
            None => {
                let whole = self.location.span;
                let mut within = earlier
                    .take_while(|at| at.span.start >= whole.start && at.span.end <= whole.end);
                within.find_map(|at| self.miss_at(at))
            }
        };
        Some(Miss { is_called: message.contains("attempt to call"), ..miss? })
    }

    fn missing_method(&self, location: Location, key: &str) -> Option<Miss> {
        let holder_text =
            location.chunk.text(location.span).strip_suffix(key.as_bytes())?.strip_suffix(b":")?;
        let Deed::Call { args, .. } = self.level.deed()? else {
            return None;
        };
        let holder_text = shown(holder_text.trim_ascii());
        Some(Miss {
            holder: *args.first()?,
            holder_text,
            key: key.to_owned(),
            location,
            is_called: true,
        })
    }

    fn miss_at(&self, location: Location) -> Option<Miss> {
        let path = Path::whole(location.chunk.text(location.span))?;
        let (holder, holder_text, key) = match path.split() {
            Some((holder, key)) => (self.value(holder)?, holder.0, key),
            None if self.local(path.0).is_some() => return None,
            None => (self.globals()?, "", path.0),
        };
        let is_found = matches!(self.objects.peek(holder, key), Peeked::Found(_));
        let (holder_text, key) = (holder_text.to_owned(), key.to_owned());
        (!is_found).then_some(Miss { holder, holder_text, key, location, is_called: false })
    }
}
