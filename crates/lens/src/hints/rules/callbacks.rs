//! What is handed over as a callback, when it is not the function that was meant.

use lua::{DecodedInstruction, Location, Machine, Proto, Value};
use project::message;

use super::spelling;
use crate::hints::edit::write;
use crate::hints::hint::Hint;
use crate::hints::notes::Notes;
use crate::hints::producers::Producer;
use crate::hints::scripts::{find, is_programs_own, shown};
use crate::hints::site::Site;
use crate::source::{Heading, Tokens};

/// Parts of the names of functions that take a callback.
const TAKERS: [&str; 6] = ["Listener", "Handler", "chedule", "WithDelay", "onButton", "CallFunc"];

/// What a parameter that receives a callback is usually called.
const CALLBACK_PARAMETERS: [&[u8]; 7] =
    [b"callback", b"listener", b"handler", b"func", b"fn", b"cb", b"method"];

/// The engine's functions whose callbacks never get an object of the program's first.
const PLAIN_CALLERS: [&str; 4] = [
    "registerScriptHandler",
    "registerScriptTouchHandler",
    "scheduleScriptFunc",
    "scheduleUpdateWithPriorityLua",
];

/// A call of `handler` that was given no method.
#[derive(Clone)]
pub struct EmptyWrapper {
    /// The serial number of the function that the call makes.
    serial: u32,
    location: Location,
}

/// Where the running function was made, if it is a wrapper around no method.
pub fn origin_of_empty_wrapper(lua: &Machine) -> Option<Location> {
    let serials: Vec<_> =
        lua.calls().take(2).filter_map(|it| lua.heap.serial(it.function()?)).collect();
    let mut wrappers = lua.existing_state::<Notes>()?.empty_wrappers.iter();
    wrappers.find(|it| serials.contains(&it.serial)).map(|it| it.location.clone())
}

pub fn examine(site: &Site, instruction: &DecodedInstruction, notes: &mut Notes) -> Option<Hint> {
    let (function, args) = instruction.as_call()?;
    let code = site.objects.code(function);
    let is_library = code.is_none_or(|code| !is_programs_own(code));
    let takes_callback = match code {
        Some(code) if code.parameter_names().any(|it| CALLBACK_PARAMETERS.contains(&&**it)) => true,
        _ => is_library && TAKERS.iter().any(|word| find(site.callee_text(), word).is_some()),
    };
    let has_options = args.iter().any(|it| it.as_table().is_some()) && site.text().contains(&b'{');
    if has_options
        && notes.is_first_look("options", &site.location)
        && let hint @ Some(_) = called_option(site)
    {
        return hint;
    }
    if !takes_callback {
        return None;
    }
    if args.iter().any(|it| it.is_function()) {
        return unbound(site, args).filter(|_| is_library);
    }
    if site.is_global(function, "handler") {
        let serial = site.lua.heap.objects_made() + 1;
        notes.empty_wrappers.add(EmptyWrapper { serial, location: site.location.clone() });
    }
    notes.is_first_look("callback", &site.location).then_some(())?;
    called_argument(site).or_else(|| misspelt_argument(site, instruction))
}

/// An argument that is a call of a function which has no result.
fn called_argument(site: &Site) -> Option<Hint> {
    let tokens = Tokens::of(&site.location.chunk);
    let (_, arguments) = tokens.call_parts(tokens.range_of(site.location.span))?;
    let mut calls = arguments.into_iter().filter_map(|it| Producer::at(&tokens, it, true));
    calls.find_map(|call| called_not_passed(&call, call.code(site)?))
}

/// The same in a table of options, as in `{ onComplete = f() }`.
fn called_option(site: &Site) -> Option<Hint> {
    let names_callback = |key: &[u8]| {
        CALLBACK_PARAMETERS.contains(&key)
            || matches!(key, [b'o', b'n', capital, ..] if capital.is_ascii_uppercase())
    };
    site.text().split(|&byte| !lua::is_name_byte(byte)).find(|word| names_callback(word))?;
    let tokens = Tokens::of(&site.location.chunk);
    let (_, arguments) = tokens.call_parts(tokens.range_of(site.location.span))?;
    let tables = arguments.into_iter().filter(|it| tokens.text(it.start, 0) == "{");
    let mut keys = tables.flat_map(|it| tokens.unnested(it.start + 1..it.end - 1));
    keys.find_map(|key| {
        (names_callback(tokens.text(key, 0).as_bytes()) && tokens.text(key, 1) == "=")
            .then_some(())?;
        let value = tokens.suffixed_from(key + 2)?;
        let call = matches!(tokens.text(value.end, 0), "," | ";" | "}").then_some(value)?;
        let call = Producer::at(&tokens, call, true)?;
        called_not_passed(&call, call.code(site)?)
    })
}

pub fn called_not_passed(call: &Producer, code: &Proto) -> Option<Hint> {
    let at = Some(&call.location).filter(|_| !code.returns_values())?;
    let source = str::from_utf8(at.chunk.text(at.span)).ok()?;
    let name = shown(source.as_bytes());
    let text = message!(
        "{name} ran at once, and its result, which is nothing, became the callback. Pass a function for later: function() {name} end.",
        "{name} 立刻就执行了，成为回调的是它的返回值，而它什么也没有返回。请传入一个留待以后调用的函数：function() {name} end。",
    );
    let edit = write(at, at.span.start, at.span.end, &format!("function() {source} end"));
    Some(Hint::new("called-not-passed", at.clone(), text).with_edits([edit]))
}

/// A method that was not found, as in `handler(self, self.ontick)`. Its error would come later.
fn misspelt_argument(site: &Site, instruction: &DecodedInstruction) -> Option<Hint> {
    (1..instruction.operands.len()).filter(|&it| instruction.operands[it].is_nil()).find_map(|it| {
        let mut miss = site.miss_in(instruction, it)?;
        miss.is_called = true;
        spelling::misspelt_own_name(site, &miss)
    })
}

/// A method that never mentions `self`, so that nothing fails when its arguments shift.
fn unbound(site: &Site, args: &[Value]) -> Option<Hint> {
    let method = args.iter().find_map(|&it| site.objects.method(it))?;
    let heading = Heading::in_project(method).filter(|it| it.has_colon())?;
    let first =
        method.parameter_names().nth(1).filter(|_| PLAIN_CALLERS.contains(&site.callee_name()))?;
    let (first, path, tokens) = (shown(first), heading.path()?, Tokens::of(&method.chunk));
    let (path, key) = (path.0, path.split()?.1);
    let text = message!(
        "{path} is a method, but it is given to the engine as a plain function. So self takes the callback's first argument, and {first} does not get it. Pass a function that calls it with a colon, as handler(self, self.{key}) makes.",
        "{path} 是方法，却被当作普通函数交给了引擎。于是回调的第一个参数成了 self，{first} 得不到它。请传入一个用冒号调用它的函数，例如 handler(self, self.{key})。",
    );
    let uses_self = tokens.body_of(method).any(|index| tokens.text(index, 0) == "self");
    (!uses_self).then(|| Hint::new("unbound-method", heading.location(), text))
}
