//! Syntax that other languages have and Lua lacks: Luau's, and a colon in place of a dot.

use lua::{Location, SyntaxError};
use project::{Message, message};

use crate::hints::edit::{Edit, change, replace, write};
use crate::hints::hint::Hint;
use crate::hints::scripts::find;
use crate::source::{Kind, Tokens};

const OPERATORS: [&str; 7] = ["+", "-", "*", "/", "%", "^", ".."];

pub fn explain(error: &SyntaxError) -> Option<Hint> {
    let at = &error.location;
    let tokens = Tokens::of(&at.chunk);
    let index = tokens.index_at(at.span.start);
    if find(&error.message, "function arguments expected").is_some() {
        return colon_field(&tokens, index.checked_sub(2)?);
    }
    tokens.list.get(index)?;
    let (text, edit) = compound_assignment(&tokens, index)
        .or_else(|| annotation(&tokens, index))
        .or_else(|| Some((luau_word(&tokens, index)?, None)))?;
    Some(Hint::new("newer-lua", at.clone(), text).with_edits(edit))
}

fn colon_field(tokens: &Tokens, colon: usize) -> Option<Hint> {
    let (holder, key) = (tokens.text(colon, -1), tokens.text(colon, 1));
    let at = (tokens.text(colon, 0) == ":").then(|| tokens.location(colon, colon + 1))?;
    let holder = if tokens.list[colon.checked_sub(1)?].kind == Kind::Name { holder } else { "…" };
    let text = message!(
        "A colon only calls a method, so Lua expects arguments after {holder}:{key}. To call it, add (). To reach a field, or a function without calling it, use a dot: {holder}.{key}.",
        "冒号只用来调用方法，所以 Lua 期待 {holder}:{key} 后面跟着参数。要调用它，请加上 ()；要访问字段，或者只取函数而不调用，请用点号：{holder}.{key}。",
    );
    let edits = [format!(".{key}"), format!(":{key}()")]
        .map(|it| write(&at, at.span.start, at.span.end, &it));
    Some(Hint::new("colon-field", at, text).with_edits(edits))
}

/// `score += 1`
fn compound_assignment(tokens: &Tokens, index: usize) -> Option<(Message, Option<Edit>)> {
    let operator = Some(tokens.text(index, 0))
        .filter(|it| OPERATORS.contains(it) && tokens.text(index, 1) == "=")?;
    let is_target = |&start: &usize| {
        tokens.is_variable(start) && tokens.suffixed_from(start) == Some(start..index)
    };
    let target = tokens.spelling((tokens.line_start(index)..index).find(is_target)?..index);
    let text = message!(
        "{operator}= belongs to Luau, the Lua of Roblox, and to other languages. In Lua, write {target} = {target} {operator} ….",
        "{operator}= 是 Roblox 的 Luau 和其他语言的写法。在 Lua 里请写成 {target} = {target} {operator} …。",
    );
    // A longer value would need brackets, and a call in the target would be made twice.
    let end = tokens.suffixed_from(index + 2).map_or(index + 3, |value| value.end);
    let is_last = tokens
        .list
        .get(end)
        .is_none_or(|next| next.line > tokens.list[index].line || matches!(next.text, "end" | ";"));
    let at = tokens.location(index, index + 1);
    let edit = (!target.contains('(') && (is_last || operator == "+")).then(|| {
        let label = message!(
            "Write {target} = {target} {operator} …",
            "改为 {target} = {target} {operator} …"
        );
        replace(label, &at, at.span.start, at.span.end, &format!("= {target} {operator}"))
    });
    let mut rest = (index..tokens.list.len()).take_while(|&it| tokens.list[it].line == at.line);
    let is_looser = rest.any(|it| it >= end && matches!(tokens.text(it, 0), "or" | "and" | ".."));
    Some((text, edit.filter(|_| !is_looser)))
}

/// `local speed: number`, `function move(speed: number): boolean`
fn annotation(tokens: &Tokens, colon: usize) -> Option<(Message, Option<Edit>)> {
    let before = colon.checked_sub(1).filter(|_| tokens.text(colon, 0) == ":")?;
    let mut openers = tokens.openers(before);
    let in_parameters = openers.next().zip(openers.next()).is_some_and(|(inner, outer)| {
        tokens.text(outer, 0) == "function"
            && (outer..colon).find(|&it| tokens.text(it, 0) == "(") == Some(inner)
    });
    (in_parameters || tokens.declares_local(before)).then_some(())?;
    // `local hero:jump()` is a stray `local`, and no annotation.
    (tokens.text(colon, 2) != "(").then_some(())?;
    let text = message!(
        "A type after a colon belongs to Luau, the Lua of Roblox. Lua has no type annotations, so take it out.",
        "冒号后面的类型标注是 Roblox 的 Luau 的写法。Lua 没有类型标注，请把它去掉。",
    );
    let last = colon + 1 + usize::from(tokens.text(colon, 2) == "?");
    let is_simple = tokens.list.get(colon + 1)?.kind == Kind::Name
        && !matches!(tokens.text(last, 1), "." | "<" | "|");
    let edit = is_simple.then(|| {
        let at @ Location { span, .. } = &tokens.location(colon, last);
        Edit {
            label: message!("Remove the type", "删除类型标注"),
            changes: vec![change(at, span.start, span.end, "")],
            ..Edit::default()
        }
    });
    Some((text, edit))
}

fn luau_word(tokens: &Tokens, index: usize) -> Option<Message> {
    let is_name = tokens.list[index].kind == Kind::Name;
    Some(match (tokens.text(index, -1), tokens.text(index, 0)) {
        (_, "`") if tokens.text(index, 1) != "`" && tokens.line_start(index) != index => message!(
            "A string in backticks belongs to Luau, the Lua of Roblox. In Lua, use quotes, and join the values on with .. or string.format.",
            "反引号字符串是 Roblox 的 Luau 的写法。在 Lua 里请用引号，并用 .. 或 string.format 拼入各个值。",
        ),
        ("type", _) | ("export", "type") if is_name => message!(
            "A type declaration belongs to Luau, the Lua of Roblox. Lua has none, so take it out.",
            "类型声明是 Roblox 的 Luau 的写法。Lua 没有类型声明，请把它去掉。",
        ),
        ("continue", _) => message!(
            "continue belongs to Luau, the Lua of Roblox, and to other languages. In Lua, put the rest of the loop's body inside an if.",
            "continue 是 Roblox 的 Luau 和其他语言的写法。在 Lua 里，请把循环体剩下的部分放进一个 if。",
        ),
        _ => return None,
    })
}
