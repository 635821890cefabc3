//! Methods that something else stands in front of, and the ways to reach them that do not work.

use lua::{DecodedInstruction, InstructionKind, Value};
use project::message;

use crate::hints::edit::write;
use crate::hints::hint::Hint;
use crate::hints::scripts::shown;
use crate::hints::site::{Miss, Site};
use crate::source::{Heading, Path};

pub fn explain_failure(
    site: &Site,
    instruction: &DecodedInstruction,
    message: &str,
    miss: Option<&Miss>,
) -> Option<Hint> {
    if let Some(miss) = miss {
        return native_parent(site, miss).or_else(|| base_method(site, instruction, miss));
    }
    (site.is_innermost && instruction.kind == InstructionKind::Call).then_some(())?;
    if message.ends_with("stack overflow") {
        return endless_override(site, instruction);
    }
    message.contains("attempt to call").then(|| hidden_method(site, instruction))?
}

fn hidden_method(site: &Site, instruction: &DecodedInstruction) -> Option<Hint> {
    let (heap, value) = (&site.lua.heap, instruction.operands.first()?.non_nil()?);
    let read = site.level.operand(instruction, 0)?.read?;
    let (object, (holder, key)) = (site.value(&read.holder)?, Site::names(&read)?);
    site.objects.own_field(object, key).filter(|&own| own == value && !holder.is_empty())?;
    // A class that copies its methods into the object has had that copy overwritten.
    let classes =
        site.objects.search_order(object).into_iter().chain(site.objects.ancestors(object));
    let method = classes.map(|class| heap.field(class, key)).find(|it| it.is_function())?;
    let heading = site.objects.code(method).and_then(|code| Heading::of(code).path());
    let (method, kind) = (heading.map_or(key, |path| path.0), value.type_name());
    let text = message!(
        "{holder} has a field of its own named {key}, which holds a {kind}. Fields and methods share their names, so the lookup stops there and never reaches the method {method}. Rename one of the two.",
        "{holder} 自己有一个名为 {key} 的字段，值的类型是 {kind}。字段和方法共用同一套名字，所以查找到这里就停了，到不了方法 {method}。请给其中一个改名。",
    );
    Some(Hint::new("field-hides-method", site.location.clone(), text))
}

/// The nearest of an object's native classes that has a method of this name, and that method. Only
/// that class's table gives the method, since a table does not search its bases.
fn engine_method(site: &Site, object: Value, key: &str) -> Option<(String, Value)> {
    site.objects.search_order(object).into_iter().find_map(|class| {
        let method = Some(site.lua.heap.field(class, key)).filter(|it| it.is_function())?;
        Some((bindings::class_name(site.lua, class)?, method))
    })
}

/// `Class.super.method(self)`, where the method is the engine's, or there is no `super` at all.
fn native_parent(site: &Site, miss: &Miss) -> Option<Hint> {
    let own = site.local("self").filter(|it| it.as_userdata().is_some())?;
    let at = &miss.location;
    let path = Path::after(&at.chunk, at.span.start)?;
    let (parent, key) = path.split()?;
    let class = parent.0.strip_suffix(".super")?;
    let is_own = |it: Value| {
        it == own || it.as_table().is_some_and(|it| site.objects.ancestors(own).contains(&it))
    };
    site.evaluate(class).filter(|&it| is_own(it))?;
    let Some((native, _)) = engine_method(site, own, key) else {
        let text = message!(
            "{class} is built straight on an engine object, so it has no super, and no parent's {key} to call. Take this call out.",
            "{class} 直接建立在引擎对象之上，所以它没有 super，也没有父类的 {key} 可以调用。请删掉这次调用。",
        );
        return (miss.key == "super").then(|| Hint::new("native-parent-call", at.clone(), text));
    };
    let text = message!(
        "super leads only to classes written in Lua, and {key} is a method of the engine's class {native}. Call it as {native}.{key}(self, …).",
        "super 只通向用 Lua 写的类，而 {key} 是引擎类 {native} 的方法。请用 {native}.{key}(self, …) 来调用。",
    );
    let end = at.span.start + path.0.len() as u32;
    let edit =
        (!path.0.contains(':')).then(|| write(at, at.span.start, end, &format!("{native}.{key}")));
    Some(Hint::new("native-parent-call", at.clone(), text).with_edits(edit))
}

/// `cc.Sprite.setPosition(self, …)`, where the method is that of a base class.
fn base_method(site: &Site, call: &DecodedInstruction, miss: &Miss) -> Option<Hint> {
    let (class, key, at) = (&miss.holder_text, &miss.key, &miss.location);
    miss.holder.as_table().filter(|&it| miss.is_called && site.objects.is_native_proxy(it))?;
    let object = *call.operands.get(1).filter(|it| it.as_userdata().is_some())?;
    let (base, _) = engine_method(site, object, key)?;
    let text = message!(
        "{key} is a method of {base}. An object finds it there, but the table {class} holds only that class's own methods. Call it as {base}.{key}.",
        "{key} 是 {base} 的方法。对象能在那里找到它，但表 {class} 里只有这个类自己的方法。请写成 {base}.{key}。",
    );
    let edit = write(at, at.span.start, at.span.end, &format!("{base}.{key}"));
    Some(Hint::new("native-parent-call", at.clone(), text).with_edits([edit]))
}

/// A method that replaces one of the engine's, and finds itself where it means to call that.
fn endless_override(site: &Site, instruction: &DecodedInstruction) -> Option<Hint> {
    let &[function, object, ..] = &instruction.operands[..] else { return None };
    let repeats = site.level.function() == Some(function) && site.local("self") == Some(object);
    let (key, call) = (site.callee_name(), shown(site.callee_text()));
    let (native, method) = engine_method(site, object, key).filter(|_| repeats)?;
    let text = if method == function {
        message!(
            "This function has taken the place of {key} in the engine's own class, so {call} calls it again, without end. Keep the original in a local before you replace it, and call that.",
            "这个函数取代了引擎类里的 {key}，所以 {call} 调用的还是它自己，于是无限递归。请在替换之前把原来的函数存进局部变量，再调用那个变量。",
        )
    } else {
        message!(
            "{call} finds this very method, and not the engine's, so it calls itself without end. Call the engine's as {native}.{key}(self, …).",
            "{call} 找到的正是这个方法，而不是引擎的方法，于是无限递归。请用 {native}.{key}(self, …) 调用引擎的方法。",
        )
    };
    Some(Hint::new("native-parent-call", site.location.clone(), text))
}
