//! What an adjustment has done, and why it has not done the rest.

use bindings::EngineHost;
use lua::Location;
use project::{Message, message};

use super::goal::Goal;
use crate::changes::{Author, Property};
use crate::model::{clip, clip_source};
use crate::source::last_call;

/// The whole answer, and the first place that it gives as the source of a value left unchanged.
pub fn tell<'a>(
    property: Property,
    goals: &'a [Goal],
    others: usize,
    host: &EngineHost,
) -> (Message, Option<&'a Location>) {
    // Components with the same story share a sentence.
    let (mut stories, mut source) = (Vec::<(Vec<&str>, Message)>::new(), None);
    for goal in goals {
        let (story, at) = story(goal, host);
        source = source.or(at);
        let key = property.components()[goal.index].key;
        match stories.iter_mut().find(|(_, told)| *told == story) {
            Some((keys, _)) => keys.push(key),
            None => stories.push((vec![key], story)),
        }
    }
    let sentence = |(keys, story): (Vec<&str>, Message)| {
        let is_whole = keys.len() == property.components().len();
        let subject = if is_whole { property.label() } else { Message::verbatim(keys.join(", ")) };
        message!([subject, story] "{subject}: {story}.", "{subject}：{story}。")
    };
    let sharing = match others {
        0 => None,
        1 => Some(message!("1 other node changes with it.", "另有 1 个节点随之改变。")),
        _ => {
            Some(message!("{others} other nodes change with it.", "另有 {others} 个节点随之改变。"))
        }
    };
    let has_no_literal = |goal: &Goal| goal.rewrite.is_none() && goal.rejected.is_empty();
    let rule = goals.iter().any(has_no_literal).then(|| {
        message!(
            "Only a literal, or a sum with one, can be changed.",
            "只有字面量，或与字面量的加减，才能这样修改。"
        )
    });
    let sentences = stories.into_iter().map(sentence).chain(sharing).chain(rule);
    let text =
        sentences.reduce(|told, next| message!([told, next] "{told} {next}", "{told}{next}"));
    (text.unwrap_or_else(|| message!("That changes nothing.", "没有任何改变。")), source)
}

fn story<'a>(goal: &'a Goal, host: &EngineHost) -> (Message, Option<&'a Location>) {
    if let Some((at, new)) = &goal.rewrite {
        let (old, new, line) = (clip_source(at), clip(new.as_bytes()), line_of(at));
        return (message!("“{old}” → “{new}” ({line})", "“{old}”→“{new}”（{line}）"), None);
    }
    if let Some(at) = goal.rejected.first() {
        let code = quoted(clip_source(at), at);
        let text = message!(
            [code] "from {code}, but changing that would not give this value",
            "来自{code}，但改动那里得不到这个值"
        );
        return (text, Some(at));
    }
    let change = goal.change.as_ref();
    let setter = change.and_then(|change| change.author.location());
    let source = goal.terms.as_ref().and_then(|terms| terms.source());
    let Some((change, at)) = change.zip(source.or(setter)) else {
        let text = message!(
            "the engine or the framework set it, and no line of yours",
            "它由引擎或框架设置，不是你的代码"
        );
        return (text, None);
    };
    let code = quoted(last_call(at), at);
    let text = match change.author {
        Author::Action { class, .. } if source.is_none() => {
            let class = host.display_name(class);
            message!([code] "from the {class} that {code} started", "来自{code}启动的 {class}")
        }
        _ if change.is_making && source.is_none() => message!(
            [code] "no line has set it since {code} made the node",
            "自{code}创建节点以来，没有哪一行设置过它"
        ),
        _ => message!(
            [code] "from {code}",
            "来自{code}"
        ),
    };
    (text, Some(at))
}

fn quoted(code: String, at: &Location) -> Message {
    let line = line_of(at);
    message!("“{code}” ({line})", "“{code}”（{line}）")
}

fn line_of(at: &Location) -> String {
    let path = at.chunk.path().unwrap_or_default();
    format!("{}:{}", path.rsplit('/').next().unwrap_or(path), at.line)
}
