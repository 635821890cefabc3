//! The call in progress that a rule looks at.

use std::cell::OnceCell;

use lua::{
    DecodedInstruction, FieldRead, Flavor, InstructionKind, Level, Lexer, Location, Machine, Proto,
    Text, TokenKind, TracedValue, Value,
};

use super::scripts::shown;
use crate::libraries::is_users_own;
use crate::model::ObjectModel;

/// How many calls are searched for one of the project's own.
pub const MAX_CALLS: usize = 64;

/// How many of a call's tokens are read to find its callee.
const MAX_CALL_TOKENS: usize = 64;

/// A call in the project's own files, other than its libraries.
pub struct Site<'a> {
    pub lua: &'a Machine,
    pub objects: ObjectModel<'a>,
    pub level: Level<'a>,
    pub location: Location,
    /// Whether no Lua function has been called from here, so that its operands still stand.
    pub is_innermost: bool,
    callee_length: OnceCell<usize>,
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
        let own = calls.enumerate().filter(|(_, (_, at))| is_users_own(&at.chunk));
        own.map(move |(depth, (level, location))| Self {
            lua,
            objects: ObjectModel(lua),
            level,
            location,
            is_innermost: depth == 0,
            callee_length: OnceCell::new(),
        })
    }

    /// The source of the expression in progress.
    pub fn text(&self) -> &[u8] {
        self.location.chunk.text(self.location.span)
    }

    /// The source of the call in progress, up to its arguments, as in `hero:runAction`.
    pub fn callee_text(&self) -> &[u8] {
        &self.text()[..*self.callee_length.get_or_init(|| self.measure_callee())]
    }

    fn measure_callee(&self) -> usize {
        let (chunk, span) = (&self.location.chunk, self.location.span);
        let (mut depth, mut end) = (0, span.start);
        for token in Lexer::within(chunk, span, Flavor::LuaJit).tokens().take(MAX_CALL_TOKENS) {
            match token.kind {
                TokenKind::Word("(" | "[" | "{") => depth += 1,
                TokenKind::Word(")" | "]" | "}") => depth -= 1,
                TokenKind::Name(_) if depth == 0 => end = token.span.end,
                _ => {}
            }
        }
        (end - span.start) as usize
    }

    /// The last name in the `callee_text`.
    pub fn callee_name(&self) -> &str {
        let name = self.callee_text().rsplit(|&byte| !lua::is_name_byte(byte)).next();
        str::from_utf8(name.unwrap_or_default()).unwrap_or_default()
    }

    /// How the source names one of an instruction's operands, if it is a variable or a field.
    pub fn name_of(&self, instruction: &DecodedInstruction, index: usize) -> Option<String> {
        let value = *instruction.operands.get(index)?;
        let variable = self.variables().filter(|&(_, held)| held == value).last();
        variable.map(|(name, _)| shown(name)).or_else(|| {
            let at = self.level.operand(instruction, index)?.read?.location;
            Some(shown(at.chunk.text(at.span)))
        })
    }

    /// What a path such as `self.hero:jump` gives here.
    pub fn evaluate(&self, path: &str) -> Option<Value> {
        let mut names = path.split(['.', ':']);
        let first = names.next()?;
        let root = self.local(first).or_else(|| self.objects.global(first))?;
        names.try_fold(root, |holder, name| self.objects.field(holder, name))
    }

    pub fn is_global(&self, value: Value, name: &str) -> bool {
        self.lua.heap.field(self.lua.globals(), name) == value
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
    pub fn miss_in(&self, instruction: &DecodedInstruction, index: usize) -> Option<Miss> {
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
