//! Calls whose `self` is not the one that was meant.

mod colons;

use lua::{DecodedInstruction, Proto, SelfUse, Value};
use project::{Message, message};

use crate::hints::edit::{Edit, write};
use crate::hints::hint::Hint;
use crate::hints::scripts::{is_programs_own, shown};
use crate::hints::site::Site;
use crate::model::{CONSTRUCTORS, is_object};
use crate::source::{Body, Heading};

/// A call of the form `holder.key(…)` or `holder:key(…)`.
struct Call<'a> {
    site: &'a Site<'a>,
    function: Value,
    args: &'a [Value],
    /// Nothing if the holder was itself a call's result.
    holder: Option<Value>,
    /// The source up to the arguments, and its two parts.
    path: String,
    holder_text: String,
    key: String,
}

/// Looks at a call that a probe has stopped in front of.
pub fn examine(site: &Site, instruction: &DecodedInstruction) -> Option<Hint> {
    let call = Call::new(site, instruction)?;
    if call.has_colon() {
        call.super_receiver()
            .or_else(|| call.colon_call(site.objects.code(call.function)?))
            .or_else(|| call.colon_on_library())
    } else {
        call.super_recursion().filter(|_| call.is_on_super()).or_else(|| call.dot_call(false))
    }
}

/// Looks at a call that has itself raised an error: it overflowed the stack, or was native.
pub fn explain_failure(
    site: &Site,
    instruction: &DecodedInstruction,
    message: &str,
) -> Option<Hint> {
    let call =
        Call::new(site, instruction).filter(|call| site.is_innermost && !call.has_colon())?;
    if message.ends_with("stack overflow") {
        return call.super_recursion();
    }
    let Some(holder) = call.holder else {
        let is_refused = ["argument #1 ", "wrong number of arguments", "invalid 'cobj'"]
            .iter()
            .any(|it| message.contains(it));
        let is_mistaken = is_refused && call.is_in_chain() && call.function.as_native().is_some();
        return is_mistaken.then(|| call.without_self());
    };
    let is_member = holder.as_string().is_some() || site.lua.heap.native_class(holder).is_some();
    let blames_receiver = message.contains("argument #1 ")
        || holder.as_userdata().is_some() && message.contains("wrong number of arguments");
    let is_mistaken = is_member && blames_receiver && call.args.first() != Some(&holder);
    (is_mistaken && call.function.as_native().is_some()).then(|| call.without_self())
}

/// Looks at the call of the method that has failed, whose probe may have let it pass.
pub fn explain_by_caller(site: &Site) -> Option<Hint> {
    let caller = Site::all(site.lua).nth(1)?;
    let instruction = caller.level.instruction()?;
    let call = Call::new(&caller, &instruction)?;
    (site.level.function() == Some(call.function)).then_some(())?;
    if call.has_colon() { call.colon_on_function() } else { call.dot_call(true) }
}

/// A class's method that was called with a dot, and has failed where it uses its `self` as a whole.
/// Class libraries do that when they check it, or copy its fields.
pub fn explain_by_self(failed: &Site) -> Option<Hint> {
    const MAX_CALLS: usize = 4;
    Site::all(failed.lua).take(MAX_CALLS).find_map(|site| {
        let instruction = site.level.instruction()?;
        let call = Call::new(&site, &instruction).filter(|call| !call.has_colon())?;
        site.objects
            .method(call.function)
            .zip(call.holder.filter(|&it| site.objects.is_class(it)))?;
        let mut calls = site.lua.calls().take(MAX_CALLS);
        let method = calls.find(|it| it.function() == Some(call.function))?;
        let (at, (_, own)) = (method.location()?, method.locals().next()?);
        let mut words = at.chunk.text(at.span).split(|&byte| !lua::is_name_byte(byte));
        (words.any(|word| word == b"self") && !is_object(own)).then(|| call.without_self())
    })
}

impl<'a> Call<'a> {
    fn new(site: &'a Site<'a>, instruction: &'a DecodedInstruction) -> Option<Self> {
        let (function, args) = instruction.as_call()?;
        let read = site.level.operand(instruction, 0)?.read?;
        let (holder_text, key) = Site::names(&read).filter(|(holder, _)| !holder.is_empty())?;
        let at = &read.location;
        (at.span.start == site.location.span.start).then(|| Self {
            site,
            function,
            args,
            holder: site.value(&read.holder),
            path: String::from_utf8_lossy(at.chunk.text(at.span)).into_owned(),
            holder_text: holder_text.to_owned(),
            key: key.to_owned(),
        })
    }

    fn has_colon(&self) -> bool {
        self.path[..self.path.len() - self.key.len()].trim_end().ends_with(':')
    }

    fn is_on_super(&self) -> bool {
        self.holder_text.to_ascii_lowercase().contains("super")
    }

    /// Whether the holder is the result of a call that gives an object, and no class or module.
    fn is_in_chain(&self) -> bool {
        let gives_table = ["getmetatable", "require", "import", "class", "Class", "uper"];
        self.holder_text.ends_with(')')
            && !gives_table.iter().any(|it| self.holder_text.contains(it))
    }

    fn hint(&self, code: &'static str, text: Message) -> Hint {
        Hint::new(code, self.site.location.clone(), text)
    }

    /// The edit that writes the function's path anew, and passes `self` first if asked.
    fn rewrite(&self, path: String, passes_self: bool) -> Option<Edit> {
        let at = &self.site.location;
        let end = at.span.start + self.path.len() as u32;
        if !passes_self {
            return Some(write(at, at.span.start, end, &path));
        }
        let arguments = self.site.text()[self.path.len()..].strip_prefix(b"(")?;
        let comma = if arguments.trim_ascii_start().starts_with(b")") { "" } else { ", " };
        let mut edit = write(at, at.span.start, end + 1, &format!("{path}(self{comma}"));
        let rest = if comma.is_empty() { ")" } else { ", …)" };
        edit.label = message!("Write {path}(self{rest}", "改为 {path}(self{rest}");
        Some(edit)
    }

    /// The caller's own `self`, if that is an instance of the function's holder.
    fn descendant(&self) -> Option<Value> {
        let (objects, parent) = (self.site.objects, self.holder?.as_table()?);
        let own = self.site.local("self")?;
        objects.is_instance_of(own, parent).then_some(own)
    }

    /// The holder, named through the class that defines the calling method, and not through `self`.
    fn holder_by_class(&self) -> String {
        let heading = self.site.code().map(Heading::of);
        let class = heading.and_then(Heading::owner);
        match class.zip(self.holder_text.strip_prefix("self.").filter(|&it| it != "class")) {
            Some((class, rest)) => format!("{class}.{}", rest.trim_start_matches("class.")),
            None => self.holder_text.clone(),
        }
    }

    fn super_receiver(&self) -> Option<Hint> {
        let Self { site, path, holder_text: holder, key, .. } = self;
        // Where the call before this one made the same mistake, `self` is a class already.
        let subclass = || {
            let own = site
                .local("self")
                .filter(|_| CONSTRUCTORS.contains(&&**key) && self.is_on_super())?;
            site.objects.ancestors(own).contains(&self.holder?.as_table()?).then_some(own)
        };
        let method = site.objects.method(self.function)?;
        let own = self.descendant().or_else(|| subclass().filter(|_| !method.returns_values()))?;
        let overrides = || Some(Heading::of(site.code()?).path()?.split()?.1 == key);
        if !self.is_on_super() && overrides() != Some(true) {
            return None;
        }
        let field = shown(site.objects.fields_set(method, own).first()?);
        let text = message!(
            "{path}() makes the parent class itself the self of {key}, so {field} is written to the class, where all its instances share it. Call it with a dot, and pass this object.",
            "{path}() 把父类本身当作 {key} 的 self，于是 {field} 写到了类 {holder} 上，被所有实例共用。请用点号调用，并把当前对象传进去。",
        );
        let lacks_self = self.args.get(1) != Some(&own);
        let edit = self.rewrite(format!("{}.{key}", self.holder_by_class()), lacks_self);
        Some(self.hint("super-receiver", text).with_edits(edit))
    }

    fn super_recursion(&self) -> Option<Hint> {
        let repeats = self.site.level.function() == Some(self.function)
            && self.args.first() == self.site.local("self").as_ref();
        self.descendant().filter(|_| repeats && self.holder_text.starts_with("self."))?;
        let (holder, key, by_class) = (&self.holder_text, &self.key, self.holder_by_class());
        let text = message!(
            "{holder} is the parent of the object's own class, whichever method is running. For an instance of a subclass it leads back to this very {key}, which then calls itself without end. Name the class instead of self.",
            "{holder} 总是对象自己的类的父类，与正在运行哪个方法无关。对子类的实例来说，它又找到了这个 {key}，于是无限递归。请写类名，不要写 self。",
        );
        let edit = self.rewrite(format!("{by_class}.{key}"), false).filter(|_| by_class != *holder);
        Some(self.hint("super-recursion", text).with_edits(edit))
    }

    fn dot_call(&self, has_failed: bool) -> Option<Hint> {
        let objects = self.site.objects;
        let method = objects.method(self.function)?;
        let is_short = self.args.len() < method.parameter_names().len();
        let is_mistaken = match self.args.first() {
            None => method.uses_of_self().next().is_some(),
            // A nil that was written out is meant.
            Some(&first) if first.is_nil() => false,
            Some(_) if self.holder.is_none() && !is_programs_own(method) => {
                is_short && self.is_in_chain()
            }
            // So is an object, unless it leaves the call short, and the holder is no class of its.
            Some(&first) if is_object(first) => self.holder.is_some_and(|holder| {
                let is_parent =
                    holder.as_table().is_some_and(|it| objects.ancestors(first).contains(&it));
                is_short && holder != first && objects.is_instance(holder) && !is_parent
            }),
            Some(&first) if objects.field(first, &self.key).is_some() => false,
            Some(_) => is_short || method.uses_of_self().next().is_some(),
        };
        // A function that spells `self` out may be no method at all, unless an object has inherited it.
        let is_method = Heading::of(method).has_colon()
            || has_failed
                && self
                    .site
                    .lua
                    .calls()
                    .next()
                    .and_then(|it| it.locals().next())
                    .is_some_and(|(_, own)| !is_object(own))
            || self.holder.is_some_and(|holder| objects.is_instance(holder));
        (is_mistaken && is_method && !self.sorts_out(method, "self")).then(|| self.without_self())
    }

    fn without_self(&self) -> Hint {
        let (holder, key, path) = (&self.holder_text, &self.key, shown(self.path.as_bytes()));
        let text = if self.args.is_empty() {
            message!(
                "{key} is a method, and {path}() calls it with a dot, which passes no self. So self is nil.",
                "{key} 是方法，而 {path}() 用点号调用，没有传入 self，所以 self 是 nil。",
            )
        } else {
            message!(
                "{key} is a method, and {path}(…) calls it with a dot. So the first argument becomes self, and the others each move up one place.",
                "{key} 是方法，而 {path}(…) 用点号调用。于是第一个参数成了 self，其余参数都前移了一位。",
            )
        };
        if self.descendant().is_some() {
            let edit = self.rewrite(format!("{}.{key}", self.holder_by_class()), true);
            return self.hint("dot-call", text).with_edits(edit);
        }
        let Some(field) = self.instance_field() else {
            let edit = self.rewrite(format!("{holder}:{key}"), false);
            return self.hint("dot-call", text).with_edits(edit);
        };
        let text = message!([text]
            "{text} A colon alone would not help: {holder} is the class, and {field} belongs to each of its objects. Make an object, and call {key} on that with a colon.",
            "{text}只改成冒号还不够：{holder} 是类，而 {field} 属于它的各个对象。请先创建一个对象，再用冒号对它调用 {key}。",
        );
        let edit = self.only_instance().and_then(|it| self.rewrite(format!("{it}:{key}"), false));
        self.hint("dot-call", text).with_edits(edit)
    }

    /// A field that the method uses, and that the holder leaves to its constructor to set.
    fn instance_field(&self) -> Option<String> {
        let (objects, heap) = (self.site.objects, &self.site.lua.heap);
        let class = self.holder.filter(|&it| objects.is_class(it))?;
        // A class that is the only one of its kind may be set up by calling these on it.
        let sets_up = matches!(&*self.key, "new" | "init" | "initialize");
        let method = objects.method(self.function).filter(|_| !sets_up)?;
        let classes = class.as_table().into_iter().chain(objects.ancestors(class));
        let constructors = classes.filter_map(|class| Some(objects.constructor(class)?.1));
        let new = objects.field(class, "new").and_then(|it| objects.code(it));
        let makers: Vec<_> = constructors.chain(new).collect();
        let mut fields = method.uses_of_self().filter_map(|used| match used {
            SelfUse::Reads(key) | SelfUse::Assigns(key) => Some(key),
            SelfUse::Calls(_) | SelfUse::Other => None,
        });
        let field = fields.find(|&key| {
            // Several libraries give a class a `name`, which is not that of any of its objects.
            let is_absent = objects.get(class, key.into()).is_none();
            (is_absent || *heap[key] == *b"name")
                && makers.iter().any(|maker| maker.strings().contains(&key))
        })?;
        Some(shown(&heap[field]))
    }

    /// The variable that holds an instance of the holder, if just one does.
    fn only_instance(&self) -> Option<String> {
        let (objects, class) = (self.site.objects, self.holder?.as_table()?);
        let mut instances =
            self.site.variables().filter(|&(_, value)| objects.is_instance_of(value, class));
        instances.next().filter(|_| instances.next().is_none()).map(|(name, _)| shown(name))
    }

    /// Whether the function asks what a parameter is, as those do that allow either kind of call.
    fn sorts_out(&self, code: &Proto, name: &str) -> bool {
        let (body, holder) = (Body::of(code), &self.holder_text);
        let comparisons = ["==", "~="].map(|is| format!("{name} {is} {holder}"));
        let type_tests =
            [format!("type({name}) =="), format!("type({name}) ~="), format!("= type({name})")];
        comparisons.iter().chain(&type_tests).any(|test| body.contains(test))
    }
}
