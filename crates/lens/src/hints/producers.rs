//! The call that gave a failed operation its value, as far as the source leaves no doubt of it.
//!
//! A value is followed back through a parameter to the caller's argument, and through a variable or
//! a field that the file assigns in only one way. The rules also check the value itself.

use std::ops::Range;

use lua::{DecodedInstruction, InstructionKind, Location, Proto, Value};

use super::site::Site;
use crate::source::{Heading, Kind, Tokens};

/// How many assignments and parameters a value is followed through.
const MAX_STEPS: usize = 6;

/// A call in the source.
pub struct Producer {
    pub location: Location,
    /// `Kite.new`
    pub callee: String,
    pub arguments: Vec<String>,
    /// Whether its result went straight into another call.
    pub is_argument: bool,
}

impl Producer {
    pub fn at(tokens: &Tokens, call: Range<usize>, is_argument: bool) -> Option<Self> {
        tokens.suffixed_from(call.start).filter(|whole| whole.end >= call.end)?;
        let (callee, arguments) = tokens.call_parts(call.clone())?;
        Some(Self {
            location: tokens.location(call.start, call.end - 1),
            callee: tokens.spelling(callee),
            arguments: arguments.into_iter().map(|it| tokens.spelling(it)).collect(),
            is_argument,
        })
    }

    /// The last name of the callee.
    pub fn name(&self) -> &str {
        self.callee.rsplit(['.', ':']).next().unwrap_or_default()
    }

    /// The project's function that the callee names, as seen from a call in the same file.
    pub fn code<'a>(&self, site: &Site<'a>) -> Option<&'a Proto> {
        let mut sites = Site::all(site.lua);
        let site = sites.find(|it| it.location.chunk.name == self.location.chunk.name)?;
        let code = site.objects.code(site.evaluate(&self.callee)?)?;
        Heading::in_project(code).map(|_| code)
    }

    /// The same, or else the only function that is defined under the callee's name.
    pub fn code_by_name<'a>(&self, site: &Site<'a>) -> Option<&'a Proto> {
        self.code(site).or_else(|| {
            let wanted = self.callee.replace(':', ".");
            let mut named = site.lua.heap.closures().map(|it| site.lua.proto(it)).filter(|code| {
                let path = Heading::in_project(code).and_then(Heading::path);
                path.is_some_and(|path| path.0.replace(':', ".") == wanted)
            });
            named.next().filter(|&first| named.all(|other| std::ptr::eq(first, other)))
        })
    }
}

/// The value that an instruction has failed to index or to call, with the call that gave it.
pub fn of_subject(site: &Site, instruction: &DecodedInstruction) -> Option<(Value, Producer)> {
    let tokens = site.is_innermost.then(|| Tokens::of(&site.location.chunk))?;
    let whole = tokens.range_of(site.location.span);
    let subject = match instruction.kind {
        InstructionKind::Call => tokens.call_parts(whole)?.0,
        InstructionKind::Read | InstructionKind::Write => {
            let is_suffix = |&it: &usize| matches!(tokens.text(it, 0), "." | ":" | "[");
            whole.start..tokens.unnested(whole).filter(is_suffix).last()?
        }
        InstructionKind::Operator(_) => return None,
    };
    Some((*instruction.operands.first()?, follow(site, &tokens, subject, false, MAX_STEPS)?))
}

/// The calls that gave the arguments of the call in progress.
pub fn of_arguments(site: &Site) -> Vec<Producer> {
    let tokens = Tokens::of(&site.location.chunk);
    let parts = tokens.call_parts(tokens.range_of(site.location.span));
    let arguments = parts.into_iter().flat_map(|(_, arguments)| arguments);
    arguments.filter_map(|argument| follow(site, &tokens, argument, true, MAX_STEPS)).collect()
}

fn follow(
    site: &Site,
    tokens: &Tokens,
    expression: Range<usize>,
    is_argument: bool,
    steps: usize,
) -> Option<Producer> {
    let steps = steps.checked_sub(1).filter(|_| !expression.is_empty())?;
    if tokens.list[expression.end - 1].kind != Kind::Name {
        return Producer::at(tokens, expression, is_argument);
    }
    let values = assigned_values(tokens, expression.clone())?;
    match values.split_first() {
        Some((first, others)) => {
            let callee = |value: &Range<usize>| {
                tokens.spelling(tokens.call_parts(value.clone()).map_or(value.clone(), |it| it.0))
            };
            others.iter().all(|other| callee(other) == callee(first)).then_some(())?;
            follow(site, tokens, first.clone(), false, steps)
        }
        None => {
            let code = site.code().filter(|it| tokens.body_of(it).contains(&expression.start))?;
            let name = tokens.spelling(expression);
            let position = code.parameter_names().position(|it| **it == *name.as_bytes())?;
            follow_argument(site, position, steps)
        }
    }
}

/// Goes on in the caller, from what it passed for the parameter at `position`.
fn follow_argument(site: &Site, position: usize, steps: usize) -> Option<Producer> {
    let function = site.level.function();
    let caller = Site::all(site.lua).skip_while(|it| it.level.function() != function).nth(1)?;
    // The function must be the one that the caller named, and not one that a tail call put there.
    site.level.name().filter(|_| {
        caller.level.instruction().is_some_and(|it| it.operands.first() == function.as_ref())
    })?;
    let tokens = Tokens::of(&caller.location.chunk);
    let (callee, mut arguments) = tokens.call_parts(tokens.range_of(caller.location.span))?;
    if tokens.text(callee.end, -2) == ":" {
        arguments.insert(0, callee.start..callee.end - 2);
    }
    follow(&caller, &tokens, arguments.get(position)?.clone(), true, steps)
}

/// All that the file assigns to a variable or a field, other than nil. Gives nothing if some of
/// that is more than a name with its fields and calls.
fn assigned_values(tokens: &Tokens, target: Range<usize>) -> Option<Vec<Range<usize>>> {
    let texts: Vec<_> = target.clone().map(|index| tokens.text(index, 0)).collect();
    let mut values = Vec::new();
    for index in scope_of(tokens, &target) {
        let is_target = tokens.has_at(index, &texts) && tokens.is_variable(index);
        let value = index + texts.len() + 1;
        if !is_target || tokens.text(value, -1) != "=" || tokens.text(value, 0) == "nil" {
            continue;
        }
        let value = tokens.suffixed_from(value).filter(|_| tokens.text(index, -1) != ",")?;
        let goes_on = ["or", "and", "+", "-", "*", "/", "..", "==", "~=", "<", ">", "<=", ">="];
        values.push(Some(value).filter(|it| !goes_on.contains(&tokens.text(it.end, 0)))?);
    }
    Some(values)
}

/// Where a local or a parameter can be seen. For anything else, that is the whole file.
fn scope_of(tokens: &Tokens, variable: &Range<usize>) -> Range<usize> {
    let name = tokens.text(variable.start, 0);
    let earlier = (0..variable.start).rev().filter(|_| variable.len() == 1);
    let mentions = earlier.filter(|&it| tokens.text(it, 0) == name && tokens.is_variable(it));
    let mut scopes = mentions.filter_map(|index| {
        let mut openers = tokens.openers(index);
        let is_listed = matches!(tokens.text(index, -1), "(" | ",");
        let bracket = is_listed.then(|| openers.next()).flatten();
        let function = bracket.and_then(|bracket| {
            let outer = openers.next().filter(|&it| tokens.text(it, 0) == "function")?;
            ((outer..index).find(|&it| tokens.text(it, 0) == "(") == Some(bracket)).then_some(outer)
        });
        match function {
            Some(function) => Some(index..tokens.closer(function)?),
            None => tokens.declares_local(index).then(|| index..tokens.block_around(index).end),
        }
    });
    scopes.find(|scope| scope.contains(&variable.start)).unwrap_or(tokens.indices())
}
