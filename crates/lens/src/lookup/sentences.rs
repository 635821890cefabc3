//! One plain sentence for each hop.

use lua::{Finding, Link};
use project::{Language, message};

use super::observer::{LookupKind, ObservedLookup};
use crate::model::{Names, Role};

/// The label on the arrow that leads to a place.
pub fn link_label(link: Link, language: Language) -> String {
    match link {
        Link::Index(_) => "__index".to_owned(),
        Link::NewIndex(_) => "__newindex".to_owned(),
        Link::Peer => "peer".to_owned(),
        Link::Class => message!("native class", "原生类").text(language),
        Link::Base => message!("base class", "基类").text(language),
        Link::Property => message!("property", "属性").text(language),
        Link::Metatable(_) => message!("metatable", "元表").text(language),
    }
}

pub fn sentence(names: Names, lookup: &ObservedLookup, index: usize, language: Language) -> String {
    let hop = lookup.hops[index];
    let (role, name) = names.of_hop(lookup, index);
    // Chinese sets Latin names off with spaces, but not its own words or quotation marks.
    let place = match role {
        Role::Peer => message!("the peer of {name}", "{name} 的 peer 表").text(language),
        _ => message!("{name}", "{name} ").text(language),
    };
    let key = names.key(lookup.key);
    let key = match lookup.key.as_string() {
        Some(_) => format!("“{key}”"),
        None => message!("{key}", " {key}").text(language),
    };
    let words = Words { language, key, place };
    match (hop.link, hop.finding) {
        (Some(Link::Metatable(operand)), finding) => {
            words.metamethod(&names.value(operand), finding)
        }
        (_, Finding::Miss { onward }) => words.miss(onward, role),
        (_, Finding::Found(_)) => words.found(),
        (link, Finding::Called) => {
            let result = lookup.result.map(|value| names.value(value));
            words.call(
                link == Some(Link::Property),
                lookup.kind,
                result,
                index + 1 == lookup.hops.len(),
            )
        }
        (_, Finding::Replaced(old)) => words.replaced(&names.value(old)),
        (_, Finding::Added { .. }) if lookup.result.is_some_and(|value| value.is_nil()) => {
            words.left_out()
        }
        (_, Finding::Added { shadows }) => {
            words.added(shadows.map(|holder| names.of_table(holder).1))
        }
    }
}

struct Words {
    language: Language,
    key: String,
    place: String,
}

impl Words {
    fn found(self) -> String {
        let Words { language, key, place } = self;
        message!(
            "{key} is in {place}, so the search ends here.",
            "{place}中有{key}，查找到此结束。"
        )
        .text(language)
    }

    fn miss(self, onward: Option<Link>, role: Role) -> String {
        let Words { language, key, place } = self;
        match (onward, role) {
            (Some(Link::Index(_)), _) => message!("{key} is not in {place}, so Lua follows its metatable’s __index.", "{place}中没有{key}，于是 Lua 沿着它元表的 __index 继续找。").text(language),
            (Some(Link::NewIndex(_)), _) => message!("{key} is not in {place}, so the write goes to its metatable’s __newindex.", "{place}中没有{key}，于是这次赋值交给它元表的 __newindex。").text(language),
            (Some(Link::Class), Role::Table) => message!("{key} is not in the table {place}, which only stands for the native class behind it.", "{place}这张表只是原生类的代理，本身没有{key}，于是转到它背后的原生类。").text(language),
            (Some(Link::Class | Link::Peer), _) => message!("{key} is not in {place}, so the search goes on in the object’s native class.", "{place}中没有{key}，于是到对象的原生类中继续找。").text(language),
            (Some(Link::Base), _) => message!("{place} has no {key}, so the search goes on in its base class.", "{place}没有{key}，于是到它的基类中继续找。").text(language),
            (Some(Link::Property), _) => message!("{key} is a property of {place}, so the engine is asked for it.", "{key}是 {place}的属性，要向引擎获取。").text(language),
            (None | Some(Link::Metatable(_)), _) => message!("{key} is not in {place}, and there is nowhere left to look: the result is nil.", "{place}中没有{key}，也没有别处可找了：结果是 nil。").text(language),
        }
    }

    fn replaced(self, old: &str) -> String {
        let Words { language, key, place } = self;
        message!(
            "{key} is in {place}, so its value there, {old}, is replaced.",
            "{place}中已有{key}，原来的值 {old} 被替换。"
        )
        .text(language)
    }

    fn left_out(self) -> String {
        let Words { language, key, place } = self;
        message!(
            "{key} is not in {place}, and writing nil leaves it so.",
            "{place}中没有{key}，赋值 nil 不会改变什么。"
        )
        .text(language)
    }

    fn added(self, shadowed: Option<String>) -> String {
        let Words { language, key, place } = self;
        match shadowed {
            None => message!("{key} is added to {place}.", "{key}被添加到 {place}中。").text(language),
            Some(holder) => message!("A write ignores __index: {place} gets its own {key}, which shadows the one in {holder}.", "赋值不看 __index：{place}有了自己的{key}，遮蔽了 {holder} 中的同名字段。").text(language),
        }
    }

    fn call(
        self,
        is_property: bool,
        kind: LookupKind,
        result: Option<String>,
        is_last: bool,
    ) -> String {
        let Words { language, key, .. } = self;
        match (kind == LookupKind::Write, result) {
            (false, _) if is_property => message!(
                "The engine’s getter answers for {key}.",
                "由引擎的 getter 给出{key}的值。"
            )
            .text(language),
            (true, _) if is_property => message!(
                "The engine’s setter takes the new {key}.",
                "由引擎的 setter 接收{key}的新值。"
            )
            .text(language),
            (true, None) => message!(
                "__newindex is a function, so Lua calls it with the table, {key} and the value.",
                "__newindex 是函数，于是 Lua 调用它，传入表、{key}和新值。"
            )
            .text(language),
            (true, Some(_)) => message!(
                "The function has returned. Lua itself stored nothing under {key}.",
                "函数已返回。Lua 自己没有在{key}下保存任何东西。"
            )
            .text(language),
            (false, _) if !is_last => message!(
                "The function returned nil for {key}, so the search goes on.",
                "函数对{key}返回了 nil，于是继续查找。"
            )
            .text(language),
            (false, None) => message!(
                "__index is a function, so Lua calls it with the table and {key}.",
                "__index 是函数，于是 Lua 调用它，传入表和{key}。"
            )
            .text(language),
            (false, Some(value)) => message!(
                "The function returned {value}, and that is the value of {key}.",
                "函数返回了 {value}，这就是{key}的值。"
            )
            .text(language),
        }
    }

    fn metamethod(self, operand: &str, finding: Finding) -> String {
        let Words { language, key, .. } = self;
        match finding {
            Finding::Found(_) => message!("The metatable of {operand} has {key}, so Lua calls it.", "{operand} 的元表中有{key}，于是 Lua 调用它。").text(language),
            _ => message!("The metatable of {operand} has no {key} of its own. A metamethod is never inherited.", "{operand} 的元表本身没有{key}。元方法不会被继承。").text(language),
        }
    }
}
