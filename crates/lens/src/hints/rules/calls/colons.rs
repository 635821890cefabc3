//! Calls with a colon, of functions that take no `self`.

use lua::Proto;
use project::message;

use super::Call;
use crate::hints::hint::Hint;
use crate::hints::scripts::{is_programs_own, shown};
use crate::source::{Body, Heading};

/// What a parameter that is meant to receive the class is usually called.
const CLASS_PARAMETERS: [&[u8]; 7] = [b"self", b"_", b"cls", b"class", b"klass", b"this", b"me"];

impl Call<'_> {
    /// A colon on one of the framework's or Lua's tables of plain functions, as in `cc:p(x, y)`.
    pub(super) fn colon_on_library(&self) -> Option<Hint> {
        let (site, holder) = (self.site, &self.holder_text);
        self.holder.filter(|&it| {
            it.as_table().is_some() && site.lua.heap.metatable(it).is_none() || holder == "cc"
        })?;
        let is_plain = match site.objects.code(self.function) {
            Some(code) => {
                let heading = Heading::of(code);
                !is_programs_own(code)
                    && heading.owner() == Some(holder)
                    && self.takes_no_holder(code)
            }
            None => {
                matches!(&**holder, "math" | "string" | "table" | "os" | "cc")
                    && site.is_global(self.holder?, holder)
                    && self.function.is_function()
            }
        };
        (is_plain && self.args.len() > 1).then(|| self.with_holder())
    }

    /// A colon on a plain function of the program's, which has failed with an argument too many.
    pub(super) fn colon_on_function(&self) -> Option<Hint> {
        let code =
            self.site.objects.code(self.function).filter(|code| self.takes_no_holder(code))?;
        let (first, holder) = (shown(code.parameter_names().next()?), self.holder?);
        let is_own = Heading::of(code).owner().is_some()
            && self.site.objects.own_field(holder, &self.key).is_some();
        let has_extra = self.args.len() > code.parameter_names().len() && !code.takes_varargs();
        let is_meant = self.site.objects.is_instance(holder)
            || uses_as_class(code, &first)
            || self.sorts_out(code, &first);
        (is_own && has_extra && !is_meant).then(|| self.with_holder())
    }

    fn takes_no_holder(&self, code: &Proto) -> bool {
        code.parameter_names().next().is_some_and(|first| !CLASS_PARAMETERS.contains(&&**first))
    }

    fn with_holder(&self) -> Hint {
        let (holder, key) = (&self.holder_text, &self.key);
        let text = message!(
            "{holder}.{key} is a plain function, but the colon passes {holder} as its first argument. So every argument moves along one place.",
            "{holder}.{key} 是普通函数，但冒号把 {holder} 作为第一个参数传了进去，于是所有参数都后移了一位。",
        );
        self.hint("colon-call", text).with_edits(self.rewrite(format!("{holder}.{key}"), false))
    }

    pub(super) fn colon_call(&self, new: &Proto) -> Option<Hint> {
        let class = *self.args.first().filter(|_| self.key == "new")?;
        // The parameter that the class lands in: one of `new`'s, or else of the constructor's.
        let first = match new.parameter_names().next() {
            Some(name) => {
                let has_extra =
                    self.args.len() > new.parameter_names().len() && !new.takes_varargs();
                (has_extra || self.args.len() > 1 && self.names_its_class(new)).then_some(name)?
            }
            None => {
                let objects = self.site.objects;
                let mut classes = class.as_table().into_iter().chain(objects.ancestors(class));
                let (name, constructor) = classes.find_map(|class| objects.constructor(class))?;
                let is_shifted = self.args.len() > 1 && self.passes_all_on(new, name);
                constructor.parameter_names().nth(1).filter(|_| is_shifted)?
            }
        };
        let is_meant = CLASS_PARAMETERS.contains(&&**first) || uses_as_class(new, &shown(first));
        if is_meant || self.sorts_out(new, &shown(first)) {
            return None;
        }
        let (holder, first) = (&self.holder_text, shown(first));
        let text = message!(
            "This new takes no class, but the colon passes {holder} as its first argument. So {first} gets the class, and every argument moves along one place.",
            "这个 new 不接收类，但冒号把 {holder} 作为第一个参数传了进去。于是 {first} 得到的是类，所有参数都后移了一位。",
        );
        Some(self.hint("colon-call", text).with_edits(self.rewrite(format!("{holder}.new"), false)))
    }

    /// Whether a `new(...)` has its class already, and gives all of its arguments to the constructor.
    /// One that hands them to some other function may well be handing on the class.
    fn passes_all_on(&self, new: &Proto, constructor: &str) -> bool {
        let body = Body::of(new);
        let is_direct = self.site.objects.mentions(new, constructor);
        let takes_apart = ["= ...", "{ ... }", "select("].iter().any(|code| body.contains(code));
        new.takes_varargs()
            && self.names_its_class(new)
            && (is_direct || body.contains(&format!("({}, ...)", self.holder_text)))
            && !takes_apart
    }

    /// Whether the function reaches its class by name, and so has no need to be passed it.
    fn names_its_class(&self, code: &Proto) -> bool {
        let lua = self.site.lua;
        let upvalues = self.function.as_closure().into_iter().flat_map(|it| lua.upvalues(it));
        let globals = code.globals_read().map(|name| lua.heap[lua.globals()].get(name));
        upvalues.map(|(_, value)| value).chain(globals).any(|value| Some(value) == self.holder)
    }
}

/// Whether a function makes one of its parameters a metatable, or the table that one leads to.
fn uses_as_class(code: &Proto, name: &str) -> bool {
    let body = Body::of(code);
    let endings = [format!(", {name})"), format!("__index = {name} }})")];
    let ends_in_it = |arguments: Body| endings.iter().any(|ending| arguments.contains(ending));
    body.contains(&format!("{name}.__index =")) || body.arguments_of("setmetatable").any(ends_in_it)
}
