//! Tables that change under the loop that walks them, and loops with nothing to walk by.

use std::ops::Range;

use lua::{DecodedInstruction, InstructionKind, TableRef, Value};
use project::message;

use crate::hints::edit::{Edit, indent_at, replace, write};
use crate::hints::hint::Hint;
use crate::hints::notes::Notes;
use crate::hints::scripts::shown;
use crate::hints::site::Site;
use crate::source::{Kind, Tokens};

/// How many of the project's calls are searched for a loop.
const MAX_CALLS: usize = 4;

/// A table that has run out of memory has at least so many slots.
const MIN_SLOTS_OF_RUNAWAY: usize = 10_000;

/// A `for` that is in progress.
#[derive(Clone, Copy)]
struct Loop {
    /// How many of its function's `for`s lie around it.
    depth: usize,
    is_numeric: bool,
    /// The index, limit and step, or else the generator, state and control.
    state: [Value; 3],
}

/// A loop in the source.
struct LoopText {
    /// From `for` up to `do`.
    heading: Range<usize>,
    end: usize,
}

fn loops(site: &Site) -> Vec<Loop> {
    let hidden: Vec<_> =
        site.level.locals().filter(|(name, _)| name.starts_with(b"(for ")).collect();
    let states = hidden.chunks_exact(3).enumerate();
    let loops = states.map(|(depth, state)| Loop {
        depth,
        is_numeric: **state[0].0 == *b"(for index)",
        state: [0, 1, 2].map(|index| state[index].1),
    });
    loops.rev().collect()
}

impl Loop {
    fn text(self, site: &Site, tokens: &Tokens) -> Option<LoopText> {
        let blocks = tokens.openers(tokens.index_at(site.location.span.start));
        let own = blocks.take_while(|&it| tokens.text(it, 0) != "function");
        let headings = own.filter(|&it| tokens.text(it, 0) == "do").filter_map(|opener| {
            let begins = |&it: &usize| matches!(tokens.text(it, 0), "for" | "while" | "do" | "end");
            (0..opener).rfind(begins).filter(|&it| tokens.text(it, 0) == "for").map(|it| it..opener)
        });
        let heading = headings.collect::<Vec<_>>().into_iter().nth_back(self.depth)?;
        Some(LoopText { end: tokens.closer(heading.end)?, heading })
    }

    /// The index of the item that it has come to, if it may be walking this list forwards.
    fn cursor_in(self, list: TableRef) -> Option<f64> {
        let [first, second, third] = self.state;
        if self.is_numeric {
            let index = first.as_number().filter(|_| third.as_number() == Some(1.0))?;
            (index < second.as_number()?).then_some(index)
        } else {
            third.as_number().filter(|_| first.as_native().is_some() && second == list.into())
        }
    }
}

/// Looks at a removal from a list.
pub fn examine(site: &Site, instruction: &DecodedInstruction, notes: &mut Notes) -> Option<Hint> {
    let (heap, &[function, list, which, ..]) = (&site.lua.heap, &instruction.operands[..]) else {
        return None;
    };
    let list = list.as_table().filter(|_| instruction.kind == InstructionKind::Call)?;
    let items = heap[list].items();
    let position = match site.callee_name() {
        "removebyvalue" | "removeItem" => (items.iter().position(|&it| it == which)? + 1) as f64,
        _ => which.as_number().filter(|_| site.evaluate("table.remove") == Some(function))?,
    };
    Site::all(site.lua).take(MAX_CALLS).enumerate().find_map(|(depth, walker)| {
        let (walk, cursor) = loops(&walker).into_iter().find_map(|walk| {
            let cursor = walk.cursor_in(list)?;
            let is_own =
                if walk.is_numeric { depth == 0 && position == cursor } else { position <= cursor };
            is_own.then_some((walk, cursor as usize))
        })?;
        let skipped = items.get(cursor)?.non_nil()?;
        let removed = *items.get((position as usize).checked_sub(1)?)?;
        let rule = if removed == skipped { "removal before an equal" } else { "removal" };
        notes.is_first_look(rule, &walker.location).then_some(())?;
        skipped_item(site, &walker, walk, position, [removed, skipped])
    })
}

fn skipped_item(
    removal: &Site,
    walker: &Site,
    walk: Loop,
    position: f64,
    items: [Value; 2],
) -> Option<Hint> {
    let tokens = Tokens::of(&walker.location.chunk);
    let (text, call) = (walk.text(walker, &tokens)?, tokens.range_of(walker.location.span));
    let may_leave = (call.start.saturating_sub(1)..text.end)
        .any(|it| matches!(tokens.text(it, 0), "break" | "return" | "goto"));
    // A counting loop is over this list only if its variable says which item goes.
    let is_by_variable = || {
        let arguments = tokens.call_parts(call.clone()).map(|(_, arguments)| arguments);
        let index = arguments.and_then(|it| Some(tokens.spelling(it.get(1)?.clone())));
        index.as_deref() == Some(tokens.text(text.heading.start, 1))
    };
    if may_leave || walk.is_numeric && !is_by_variable() || seeks_one(walker, &tokens, &text, items)
    {
        return None;
    }
    let words = message!(
        "Removing item {position} moves every later item down one place, while the loop goes on to the next index. So the loop skips an item. Walk the list backwards, from its last item to its first.",
        "删除第 {position} 项后，后面的每一项都前移一位，而循环照常走向下一个下标，于是跳过了一项。请从最后一项开始倒着遍历。",
    );
    let edit = backwards(walker, &tokens, &text);
    Some(Hint::new("removed-while-iterating", removal.location.clone(), words).with_edits(edit))
}

/// Whether the loop only searches for the item that equals some variable, and the skipped item is
/// not such a one. Nothing is lost then.
fn seeks_one(site: &Site, tokens: &Tokens, text: &LoopText, items: [Value; 2]) -> bool {
    let blocks = tokens.openers(tokens.index_at(site.location.span.start));
    let mut tests =
        blocks.take_while(|&it| it > text.heading.end).filter(|&it| tokens.text(it, 0) == "if");
    tests.any(|test| {
        let mut condition = (test..text.end).take_while(|&it| tokens.text(it, 0) != "then");
        condition.any(|it| {
            let is_name = |it: usize| tokens.list[it].kind == Kind::Name;
            let compares = tokens.text(it, 0) == "==" && is_name(it + 1);
            let field = |item| site.objects.field(item, tokens.text(it, -1));
            let is_alike = items[0] == items[1]
                || tokens.text(it, -2) == "."
                    && field(items[0]).is_some()
                    && field(items[0]) == field(items[1]);
            compares && !is_alike
        })
    })
}

fn backwards(site: &Site, tokens: &Tokens, text: &LoopText) -> Option<Edit> {
    let Range { start, end } = text.heading;
    let (index, item) = (tokens.text(start, 1), tokens.text(start, 3));
    let source = |range: Range<usize>| {
        let at = (!range.is_empty()).then(|| tokens.location(range.start, range.end - 1))?;
        str::from_utf8(site.location.chunk.text(at.span)).ok()
    };
    let heading = if tokens.has_at(start + 2, &["=", "1", ","]) {
        let limit_end = tokens.unnested(start + 5..end).find(|&it| tokens.text(it, 0) == ",");
        format!("for {index} = {}, 1, -1 do", source(start + 5..limit_end.unwrap_or(end))?)
    } else {
        let is_plain =
            tokens.text(start, 4) == "in" && matches!(tokens.text(start, 5), "ipairs" | "pairs");
        let list = source(start + 7..end - 1).filter(|it| is_plain && !it.contains('('))?;
        let indent = indent_at(&site.location, tokens.list[start].span.start);
        format!("for {index} = #{list}, 1, -1 do\n{indent}    local {item} = {list}[{index}]")
    };
    let span = tokens.location(start, end).span;
    let label = message!("Walk the list backwards", "倒着遍历");
    Some(replace(label, &site.location, span.start, span.end, &heading))
}

pub fn explain_failure(site: &Site, message: &str) -> Option<Hint> {
    if message.contains("attempt to call") && site.text().starts_with(b"for") {
        return without_iterator(site);
    }
    message.contains("not enough memory").then(|| runaway(site))?
}

/// Luau's `for key, value in table do`.
fn without_iterator(site: &Site) -> Option<Hint> {
    loops(site).first()?.state[0].as_table().filter(|_| site.level.instruction().is_none())?;
    let tokens = Tokens::of(&site.location.chunk);
    let start = (tokens.index_at(site.location.span.start)..tokens.list.len())
        .find(|&it| tokens.text(it, 0) == "in")?
        + 1;
    let end = tokens.unnested(start..tokens.list.len()).find(|&it| tokens.text(it, 0) == "do")?;
    let at = tokens.location(start, end - 1);
    let source = str::from_utf8(at.chunk.text(at.span)).ok()?;
    let table = shown(source.as_bytes());
    let text = message!(
        "Only Luau, the Lua of Roblox, can loop over a table as it is. In Lua 5.1, write pairs({table}), or ipairs({table}) for a list.",
        "只有 Roblox 的 Luau 才能直接遍历一个表。在 Lua 5.1 里请写 pairs({table})，列表则用 ipairs({table})。",
    );
    let edit = write(&at, at.span.start, at.span.end, &format!("pairs({source})"));
    Some(Hint::new("newer-lua", at.clone(), text).with_edits([edit]))
}

/// A loop that has filled the memory by adding to the table that it walks.
fn runaway(site: &Site) -> Option<Hint> {
    let tokens = Tokens::of(&site.location.chunk);
    loops(site).into_iter().filter(|walk| !walk.is_numeric).find_map(|walk| {
        let walked = &site.lua.heap[walk.state[1].as_table()?];
        (walked.slot_count() >= MIN_SLOTS_OF_RUNAWAY).then_some(())?;
        let LoopText { heading, end } = walk.text(site, &tokens)?;
        let table = tokens.openers(heading.end - 1).next()? + 1..heading.end - 1;
        let names: Vec<_> = table.clone().map(|it| tokens.text(it, 0)).collect();
        let adds = |&it: &usize| {
            let after = it + names.len();
            let is_new_key = tokens.text(after, 0) == "["
                && !tokens.has_at(after + 1, &[tokens.text(heading.start, 1), "]"])
                && tokens.closer(after).is_some_and(|it| tokens.text(it, 1) == "=");
            tokens.has_at(it, &names) && (is_new_key || tokens.text(it, -2) == "insert")
        };
        let (write, table) = ((heading.end..end).find(adds)?, tokens.spelling(table));
        let text = message!(
            "This adds to {table} while a loop is walking {table}. The loop comes to the new entries too, and so went on until the memory was full. Collect them in another table, and add them after the loop.",
            "这里在循环遍历 {table} 的同时往 {table} 里添加内容。循环也会走到新加的项，于是一直运行到内存耗尽。请先把它们放进另一个表，等循环结束后再添加。",
        );
        Some(Hint::new("added-while-iterating", tokens.location(write, write), text))
    })
}
