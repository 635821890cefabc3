//! A class that the main file returns, of which Moonlens makes an object with no arguments.

use lua::{Machine, Owner, Proto, Value};
use project::message;

use crate::hints::hint::Hint;
use crate::hints::scripts::{find, main_chunk, shown};
use crate::hints::site::{Miss, Site};
use crate::model::{Names, ObjectModel};
use crate::source::{Kind, Tokens};

/// How many calls are searched for the one that started the main file.
const MAX_CALLS: usize = 64;

/// How many fields of a constructor's parameter the example call has.
const MAX_FIELDS_SHOWN: usize = 6;

/// Explains an error in that call of `new`, if a missing argument may be the cause.
pub fn explain_construction(lua: &Machine) -> Option<Hint> {
    let boot = lua.calls().take(MAX_CALLS).filter(|call| call.location().is_some()).last()?;
    boot.location().filter(|at| at.chunk.owner == Owner::Library)?;
    let (_, class) = boot.locals().find(|(name, _)| ***name == *b"result")?;
    let objects = ObjectModel(lua);
    let receivers = [objects.field(class, "ctor"), objects.native_factory(class)];
    let is_receiver = |site: &Site| receivers.contains(&site.level.function());
    let uses_nil_parameter = |site: Site| {
        let line = site.location.chunk.line(site.location.line);
        let mut parameters = site.code().into_iter().flat_map(Proto::parameter_names);
        parameters.any(|name| {
            let name = shown(name);
            site.local(&name).is_some_and(|it| it.is_nil()) && find(line, &name).is_some()
        })
    };
    // A factory that ends in a tail call has left the stack.
    let factory = objects.native_factory(class).and_then(|it| objects.code(it));
    let has_left = Site::innermost(lua).is_none() && factory.is_some_and(takes_arguments);
    (has_left || Site::all(lua).filter(is_receiver).any(uses_nil_parameter))
        .then(|| hint(lua, class))?
}

/// Explains a field that is nil because the constructor had no argument to set it from.
pub fn explain_unset_field(site: &Site, miss: &Miss) -> Option<Hint> {
    let objects = site.objects;
    let table = miss.holder.as_userdata().and(objects.class_of(miss.holder))?;
    let class = Value::from(table);
    let main = main_chunk(site.lua)?;
    let tokens = Tokens::of(&main);
    let name = tokens.list[tokens.returned_name()?].text;
    let is_made = |index| matches!(tokens.text(index, 2), "new" | "create");
    let constructor = objects.method(objects.field(class, "ctor")?)?;
    let is_from_argument = |index| {
        let is_parameter =
            |it: &str| constructor.parameter_names().any(|own| **own == *it.as_bytes());
        let source = tokens.text(index, 4);
        tokens.has_at(index, &["self", ".", &miss.key, "="])
            && source != "self"
            && is_parameter(source)
    };
    let is_ours = Names(site.lua).declared(table)? == name && !tokens.uses(name).any(is_made);
    (is_ours && tokens.indices().any(is_from_argument)).then(|| hint(site.lua, class))?
}

fn takes_arguments(code: &Proto) -> bool {
    code.parameter_names().len() > 0 || code.takes_varargs()
}

fn hint(lua: &Machine, class: Value) -> Option<Hint> {
    let (objects, main) = (ObjectModel(lua), main_chunk(lua)?);
    let tokens = Tokens::of(&main);
    let last = tokens.indices().rfind(|&index| tokens.list[index].text == "return")?;
    let name = match tokens.returned_name() {
        Some(index) => tokens.list[index].text.to_owned(),
        None => Names(lua).declared(class.as_table()?)?,
    };
    let constructor = objects.field(class, "ctor").and_then(|it| objects.code(it));
    let own = constructor.filter(|it| it.parameter_names().len() > 1).map(|it| (it, 1));
    let (taker, skipped) =
        own.or_else(|| Some((objects.code(objects.native_factory(class)?)?, 0)))?;
    let parameters = taker.parameter_names().skip(skipped).map(|it| example(taker, &shown(it)));
    let mut arguments = parameters.collect::<Vec<_>>().join(", ");
    if arguments.is_empty() {
        arguments.push('…');
    }
    let text = message!(
        "The main file returns the class {name}, so Moonlens called {name}.new() to show one, with no arguments. This class needs some. Write return {name}.new({arguments}) with values of your own, or paste the code that uses {name} below this line.",
        "入口文件返回了类 {name}，所以 Moonlens 不带参数地调用了 {name}.new() 来显示它，但这个类需要参数。请写成 return {name}.new({arguments}) 并填上自己的值，或者把使用 {name} 的代码粘贴到这一行下面。",
    );
    Some(Hint::new("fragment", tokens.location(last, tokens.list.len() - 1), text))
}

/// A parameter as an example call shows it: by the fields that are read from it, or by its name.
fn example(code: &Proto, parameter: &str) -> String {
    let tokens = Tokens::of(&code.chunk);
    let mut fields = Vec::new();
    for index in tokens.uses(parameter).filter(|&index| tokens.text(index, 1) == ".") {
        let field = tokens.list.get(index + 2).filter(|field| {
            field.kind == Kind::Name && (code.first_line..=code.last_line).contains(&field.line)
        });
        let field = field.map(|field| format!("{} = …", field.text));
        fields.extend(field.filter(|it| fields.len() < MAX_FIELDS_SHOWN && !fields.contains(it)));
    }
    if fields.is_empty() { parameter.to_owned() } else { format!("{{ {} }}", fields.join(", ")) }
}
