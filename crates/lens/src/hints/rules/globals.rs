//! Globals that were meant to be locals.

use lua::{DecodedInstruction, Location};
use project::message;

use crate::hints::edit::{Edit, add_before, change, replace};
use crate::hints::hint::Hint;
use crate::hints::notes::Notes;
use crate::hints::scripts::{scripts_mentioning, shown};
use crate::hints::site::{Miss, Site};
use crate::source::Tokens;

/// The latest run of a statement that assigns a global.
#[derive(Clone)]
pub struct GlobalWrite {
    location: Location,
    /// The serial number of the newest object at the time.
    time: u32,
    has_changed_it: bool,
}

/// A nil global, above the `local` that was meant.
pub fn declared_later(miss: &Miss) -> Option<Hint> {
    let (name, at) = (&miss.key, &miss.location);
    let tokens = miss.holder_text.is_empty().then(|| Tokens::of(&at.chunk))?;
    let used = tokens.index_at(at.span.start);
    let function = tokens.openers(used).find(|&it| tokens.text(it, 0) == "function");
    let declared = tokens.uses(name).find(|&it| {
        // A local is not yet in scope in its own value, which matters in a function written there.
        let is_unseen = it > used || function.is_some_and(|function| function > it);
        is_unseen && tokens.declares_local(it) && tokens.block_around(it).contains(&used)
    })?;
    let line = tokens.list[declared].line;
    let text = if declared > used {
        message!(
            "{name} is a local that is declared further down, on line {line}. A local can be seen only below its declaration, so up here {name} is a global, which is nil. Declare it above this line.",
            "{name} 是在下面第 {line} 行才声明的局部变量。局部变量只在声明之后可见，所以这里的 {name} 是一个值为 nil 的全局变量。请把声明移到这一行之前。",
        )
    } else {
        message!(
            "The local {name} can be seen only after the statement that declares it, on line {line}, has ended. Inside that statement {name} is a global, which is nil. Declare it first, and assign it afterwards.",
            "局部变量 {name} 要等第 {line} 行声明它的那条语句结束后才可见。在那条语句内部，{name} 是一个值为 nil 的全局变量。请先声明，再赋值。",
        )
    };
    let edit = function.and_then(|_| declare_first(&tokens, at, used, declared));
    Some(Hint::new("local-defined-later", at.clone(), text).with_edits(edit))
}

/// The edit that declares a local above its use, and leaves its assignment where it is.
fn declare_first(tokens: &Tokens, at: &Location, used: usize, declared: usize) -> Option<Edit> {
    let keyword =
        (declared.saturating_sub(2)..declared).rfind(|&it| tokens.text(it, 0) == "local")?;
    matches!(tokens.text(declared, 1), "=" | "(").then_some(())?;
    let block = tokens.block_around(declared);
    let outermost = tokens.openers(used).take_while(|it| block.contains(it)).last()?;
    let first = tokens.line_start(outermost).max(block.start).min(keyword);
    let statement = format!("local {}", tokens.text(declared, 0));
    let mut edit = add_before(at, tokens.list[first].span.start, &statement);
    edit.changes.push(change(
        at,
        tokens.list[keyword].span.start,
        tokens.list[keyword + 1].span.start,
        "",
    ));
    Some(edit)
}

/// Looks at the write of a global, or at a closure's read of it.
pub fn examine(site: &Site, instruction: &DecodedInstruction, notes: &mut Notes) -> Option<Hint> {
    let (heap, (name, written)) = (&site.lua.heap, site.level.global(instruction)?);
    let is_here = |at: &Location| at.chunk.name == site.location.chunk.name;
    if let Some(value) = written {
        notes.global_writes.take(|it| it.location.is_same_place(&site.location));
        notes.global_writes.add(GlobalWrite {
            location: site.location.clone(),
            time: heap.objects_made(),
            has_changed_it: heap[site.lua.globals()].get(name) != value,
        });
        return None;
    }
    let made = heap.serial(site.level.function()?)?;
    let write = notes.global_writes.iter().find(|GlobalWrite { location: at, time, .. }| {
        made <= *time
            && at.span.end < site.location.span.start
            && is_here(at)
            && *at.chunk.text(at.span) == *heap[name]
    });
    let write = write?.clone();
    let rule = if write.has_changed_it { "changed global" } else { "global" };
    notes.is_first_look(rule, &site.location).then(|| shared(site, &write, &shown(&heap[name])))?
}

/// The running closure is older than the latest write, which was made for a newer closure.
fn shared(site: &Site, write: &GlobalWrite, name: &str) -> Option<Hint> {
    let (at, code) = (&write.location, site.code()?);
    let tokens = Tokens::of(&at.chunk);
    let (written, closure) = (tokens.index_at(at.span.start), tokens.body_of(code));
    let scope = written..tokens.block_around(written).end;
    let is_assigned = |it: usize| tokens.text(it, 1) == "=";
    let counts = tokens.uses(name).any(|it| closure.contains(&it) && is_assigned(it));
    // With `local`, every mention must still mean this variable, and none may need an old value.
    let is_confined =
        scope.contains(&closure.start) && tokens.uses(name).all(|it| scope.contains(&it));
    let builds_on_itself = tokens.uses(name).any(|it| {
        it > written
            && it < closure.start
            && tokens.list[it].line == at.line
            && tokens.openers(it).next() == tokens.openers(written).next()
    });
    let is_elsewhere = || {
        let mut others = scripts_mentioning(site.lua, name).filter(|it| it.name != at.chunk.name);
        others.any(|it| Tokens::of(&it).uses(name).next().is_some())
    };
    let is_plain =
        is_assigned(written) && tokens.text(written, -1) != "," && !closure.contains(&written);
    if !(write.has_changed_it || counts)
        || !is_plain
        || !is_confined
        || builds_on_itself
        || is_elsewhere()
    {
        return None;
    }
    let line = site.location.line;
    let text = message!(
        "{name} has no local, so it is one global for all the functions that are made here. An earlier one has just read it, on line {line}, after it was set for a later one. Write local {name}, to give each its own.",
        "{name} 前面没有 local，所以这里创建的所有函数共用同一个全局变量。较早创建的函数刚在第 {line} 行读到它，而它已经为较晚的函数重新赋过值了。请写成 local {name}，让每个函数各有一份。",
    );
    let label = message!("Write local {name}", "改为 local {name}");
    let edit = replace(label, at, at.span.start, at.span.start, "local ");
    Some(Hint::new("shared-global", at.clone(), text).with_edits([edit]))
}
