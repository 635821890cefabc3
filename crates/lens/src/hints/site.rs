//! The call in progress that a rule looks at.

use lua::{
    DecodedInstruction, FieldRead, InstructionKind, Level, Location, Machine, Owner, Proto, Text,
    TracedValue, Value,
};

use super::scripts::shown;
use crate::model::ObjectModel;

/// How many calls are searched for one of the project's own.
const MAX_CALLS: usize = 64;

/// A call in the project's own files.
pub struct Site<'a> {
    pub lua: &'a Machine,
    pub objects: ObjectModel<'a>,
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
    /// Whether a field of the result was asked for.
    pub is_indexed: bool,
}

impl<'a> Site<'a> {
    pub fn innermost(lua: &'a Machine) -> Option<Self> {
        Self::all(lua).next()
    }

    /// The project's calls in progress, the innermost first.
    pub fn all(lua: &'a Machine) -> impl Iterator<Item = Self> {
        let calls =
            lua.calls().take(MAX_CALLS).filter_map(|level| Some((level, level.location()?)));
        let own = calls.enumerate().filter(|(_, (_, at))| at.chunk.owner == Owner::Project);
        own.map(move |(depth, (level, location))| Self {
            lua,
            objects: ObjectModel(lua),
            level,
            location,
            is_innermost: depth == 0,
        })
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
        let named = self.variables().filter(|(known, _)| ***known == *name.as_bytes());
        named.last().map(|(_, value)| value)
    }

    /// The names that are variables here, with their values.
    pub fn variables(&self) -> impl Iterator<Item = (&'a Text, Value)> {
        let closure = self.level.function().and_then(Value::as_closure);
        let lua = self.lua;
        closure.into_iter().flat_map(move |it| lua.upvalues(it)).chain(self.level.locals())
    }

    /// What a traced value is now, unless that is nil or cannot be told.
    pub fn value(&self, traced: &TracedValue) -> Option<Value> {
        traced.value.or_else(|| self.reread(traced.read.as_ref()?))?.non_nil()
    }

    /// What a read would find now.
    pub fn reread(&self, read: &FieldRead) -> Option<Value> {
        self.objects.get(self.value(&read.holder)?, self.value(&read.key)?)
    }

    /// How the source names a read's holder and its key, if it is `key`, `a.key` or `a:key`.
    pub fn names(read: &FieldRead) -> Option<(&str, &str)> {
        let text = str::from_utf8(read.location.chunk.text(read.location.span)).ok()?;
        let (holder, key) = text.rsplit_once(['.', ':']).unwrap_or(("", text));
        lua::is_name(key.trim().as_bytes()).then_some((holder.trim(), key.trim()))
    }

    /// The read whose nil has caused the error with this message.
    pub fn miss(&self, instruction: &DecodedInstruction, message: &str) -> Option<Miss> {
        let blames_nil =
            ["nil value", "nil with", "with nil", "two nil", "got nil", "must be a number"];
        if !self.is_innermost || !blames_nil.iter().any(|words| message.contains(words)) {
            return None;
        }
        // A write fails over its object, and a library function says which argument it refuses.
        let argument = message
            .split_once("argument #")
            .and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
        let is_nil = |&index: &usize| instruction.operands.get(index).is_some_and(|it| it.is_nil());
        let mut suspects = argument.unwrap_or(0)..instruction.operands.len();
        let index = suspects
            .find(is_nil)
            .filter(|&index| index == 0 || instruction.kind != InstructionKind::Write)?;
        Some(Miss {
            is_called: message.contains("attempt to call"),
            is_indexed: message.contains("attempt to index"),
            ..self.miss_in(instruction, index)?
        })
    }

    /// The arguments of a failed call that are globals with no value.
    pub fn unset_arguments(&self, instruction: &DecodedInstruction) -> Vec<Miss> {
        let arguments =
            (1..instruction.operands.len()).filter(|_| instruction.kind == InstructionKind::Call);
        let misses = arguments.filter_map(|index| self.miss_in(instruction, index));
        misses.filter(|miss| miss.holder_text.is_empty()).collect()
    }

    /// The read that gave one of an instruction's operands, if it finds nothing.
    fn miss_in(&self, instruction: &DecodedInstruction, index: usize) -> Option<Miss> {
        let read = self.level.operand(instruction, index)?.read?;
        let (holder_text, key) = Self::names(&read)?;
        self.reread(&read).is_none().then_some(Miss {
            holder: self.value(&read.holder)?,
            holder_text: shown(holder_text.as_bytes()),
            key: key.to_owned(),
            location: read.location.clone(),
            is_called: false,
            is_indexed: false,
        })
    }
}
