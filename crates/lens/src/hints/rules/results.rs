//! Errors on what a call gave back, when that is not what its caller took it for.

use lua::{Chunk, DecodedInstruction, InstructionKind, Location, Proto, Value};
use project::message;

use super::callbacks;
use crate::hints::edit::{add_at_end, add_last, write};
use crate::hints::hint::Hint;
use crate::hints::producers::{self, Producer};
use crate::hints::scripts::{is_module, script_chunks, shown};
use crate::hints::site::Site;
use crate::source::{Heading, Tokens};

pub fn explain_failure(
    site: &Site,
    instruction: &DecodedInstruction,
    message: &str,
) -> Option<Hint> {
    let by_subject = || {
        let is_indexed = message.contains("attempt to index");
        (is_indexed || message.contains("attempt to call")).then_some(())?;
        let (value, producer) = producers::of_subject(site, instruction)?;
        match value {
            _ if value == Value::from(true) => module_without_return(site, &producer),
            _ if value.as_number().is_some() && is_indexed => position(&producer),
            _ if value.is_nil() && is_indexed => lost_object(producer.code_by_name(site)?),
            _ if value.is_nil() && producer.is_argument => {
                callbacks::called_not_passed(&producer, producer.code_by_name(site)?)
            }
            _ => None,
        }
    };
    by_subject().or_else(|| by_arguments(site, instruction, message))
}

/// An error inside the framework or the engine, over an argument that the project passed.
fn by_arguments(site: &Site, instruction: &DecodedInstruction, message: &str) -> Option<Hint> {
    let is_native = instruction.operands.first().is_some_and(|it| it.as_native().is_some());
    let is_refused = !site.is_innermost || is_native;
    (instruction.kind == InstructionKind::Call && is_refused).then_some(())?;
    producers::of_arguments(site).iter().find_map(|producer| {
        if message.contains("boolean") {
            return module_without_return(site, producer);
        }
        let indexes_number = message.contains("attempt to index") && message.contains("a number");
        let is_miscounted = is_native && message.contains("number of arguments");
        let wants_point = match producer.is_argument {
            true => takes_a_point(site),
            false => {
                takes_a_point(site)
                    || site.callee_name() == "setPosition" && instruction.operands.len() == 3
            }
        };
        position(producer).filter(|_| indexes_number || is_miscounted && wants_point)
    })
}

/// Whether the call in progress is one of the engine's that take a point, and never two numbers.
fn takes_a_point(site: &Site) -> bool {
    let callee = site.callee_name();
    callee.starts_with("convertTo") || site.text().starts_with(b"cc.Move")
}

fn module_without_return(site: &Site, producer: &Producer) -> Option<Hint> {
    let name =
        producer.arguments.first().filter(|_| matches!(&*producer.callee, "require" | "import"))?;
    let module = name.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
    let mut files = script_chunks(site.lua).filter(|chunk| is_module(chunk, module));
    let chunk = files.next().filter(|_| files.next().is_none())?;
    let (tokens, file) = (Tokens::of(&chunk), chunk.path()?);
    let returns = |it: usize| tokens.text(it, 0) == "return" && tokens.list[it].is_top_level;
    if tokens.indices().any(returns) {
        return None;
    }
    let text = message!(
        "{file} ends without return, so require gave true, and not the table that the file made. End that file by returning its table.",
        "{file} 的末尾没有 return，所以 require 得到的是 true，而不是那个文件创建的表。请在那个文件末尾返回它的表。",
    );
    let edit = main_table(&tokens, &chunk).map(|index| {
        add_at_end(&tokens.location(index, index), &format!("return {}", tokens.text(index, 0)))
    });
    Some(Hint::new("module-returns-nothing", producer.location.clone(), text).with_edits(edit))
}

/// A mention of the variable that is named as the file is, or else of the first to get a function.
fn main_table(tokens: &Tokens, chunk: &Chunk) -> Option<usize> {
    let stem = chunk.path()?.rsplit('/').next()?.strip_suffix(".lua")?;
    let top_level = || tokens.indices().filter(|&it| tokens.list[it].is_top_level);
    let is_named = |&it: &usize| tokens.has_at(it, &[stem, "="]) && tokens.is_variable(it);
    let gets_function =
        |&it: &usize| tokens.text(it, 0) == "function" && matches!(tokens.text(it, 2), "." | ":");
    top_level().find(is_named).or_else(|| Some(top_level().find(gets_function)? + 1))
}

fn position(producer: &Producer) -> Option<Hint> {
    let at @ Location { span, .. } = &producer.location;
    let source = (producer.name() == "getPosition").then(|| at.chunk.text(*span))?;
    let (call, source) = (shown(source), str::from_utf8(source).ok()?);
    let text = message!(
        "{call} returns two numbers, x and y, and not a point. What was used as a point is only x. Make a point of the two with cc.p({call}).",
        "{call} 返回的是 x 和 y 两个数，而不是一个点。被当作点使用的只是 x。请用 cc.p({call}) 把它们合成一个点。",
    );
    let edits =
        ["cc.p", "ccp"].map(|point| write(at, span.start, span.end, &format!("{point}({source})")));
    Some(Hint::new("position-is-two-numbers", at.clone(), text).with_edits(edits))
}

/// A function that makes an object, and returns nothing on any path.
fn lost_object(code: &Proto) -> Option<Hint> {
    let (heading, tokens) = (Heading::of(code), Tokens::of(&code.chunk));
    let body = (!code.returns_values()).then(|| tokens.body_of(code))?;
    let gets_metatable = |it: usize| {
        let name = tokens.text(it, 2);
        (tokens.has_at(it, &["setmetatable", "("]) && name != "{").then_some(name)
    };
    let is_made = |it: usize| {
        let value = tokens.has_at(it, &["local", tokens.text(it, 1), "="]).then_some(it + 3)?;
        let call = tokens.suffixed_from(value).and_then(|call| Producer::at(&tokens, call, false));
        let makes =
            |name: &str| name == "setmetatable" || name == "create" || name.starts_with("new");
        (tokens.text(value, 0) == "{" || makes(call?.name())).then(|| tokens.text(it, 1))
    };
    let statements = || tokens.unnested(body.clone());
    let object =
        statements().find_map(gets_metatable).or_else(|| statements().find_map(is_made))?;
    let function = heading.path()?.0;
    let text = message!(
        "{function} makes {object}, but ends without return, so its caller got nil. End it with return {object}.",
        "{function} 创建了 {object}，但末尾没有 return，所以调用者得到的是 nil。请在末尾加上 return {object}。",
    );
    let edit = add_last(code, &format!("return {object}"));
    Some(Hint::new("new-returns-nothing", heading.location(), text).with_edits([edit]))
}
