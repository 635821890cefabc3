//! One plain sentence for each hop.

use lua::{Finding, Link, Meta, Searched, TableRef, Value};
use project::{Language, Message, message};

use super::exits::handler;
use super::observer::{LookupKind, ObservedLookup};
use crate::model::{Names, ObjectModel, Role};

/// What has just happened. While a lookup's function runs, that is the function's latest lookup.
pub fn latest_sentence(names: Names, lookup: &ObservedLookup, language: Language) -> String {
    let Some(last) = lookup.hops.len().checked_sub(1) else {
        return String::new();
    };
    let latest = lookup.inner.under(names.0, last).last().filter(|_| lookup.result.is_none());
    match (lookup.inner.current(), latest) {
        (Some(current), _) => latest_sentence(names, current, language),
        (None, Some(inner)) => {
            let key = match inner.other_key() {
                Some(key) => Message::verbatim(format!("“{key}”")),
                None => quoted(names, lookup.key),
            };
            summary(names, inner, key, language).text(language)
        }
        (None, None) => sentence(names, lookup, last, language),
    }
}

/// How a lookup that a function made has ended.
fn summary(names: Names, inner: &ObservedLookup, key: Message, language: Language) -> Message {
    let place = |index| names.of_hop(inner, index, language).1;
    let (first, last) = (place(0), place(inner.hops.len() - 1));
    let is_answered = inner.result.is_some_and(|value| !value.is_nil());
    match (inner.hops.last().map(|hop| hop.finding), inner.kind) {
        (Some(Finding::Found(_)), _) => {
            message!([key]
                "The function has found {key} in {last}.",
                "函数在 {last} 中找到了{key}。"
            )
        }
        (_, LookupKind::Write) => {
            message!([key]
                "The function has written {key} to {first}.",
                "函数把{key}写入了 {first}。"
            )
        }
        _ if is_answered => {
            message!([key]
                "The function has got {key} from {first}.",
                "函数从 {first} 得到了{key}。"
            )
        }
        _ => {
            message!([key]
                "The function has tried {first}, and found no {key}.",
                "函数试过了 {first}，没有找到{key}。"
            )
        }
    }
}

/// Chinese sets Latin names off with spaces, but not its own words or quotation marks.
fn quoted(names: Names, key: Value) -> Message {
    let text = names.key(key);
    match key.as_string() {
        Some(_) => Message::verbatim(format!("“{text}”")),
        None => message!("{text}", " {text} "),
    }
}

/// A value as a part of a sentence.
fn phrase(names: Names, value: Value) -> Message {
    match value.as_table().map(|table| names.proper(table)) {
        Some(None) => message!("a table", "一个表"),
        _ if value.is_function() => message!("a function", "一个函数"),
        _ => {
            let name = names.value(value);
            message!("{name}", " {name}")
        }
    }
}

pub fn sentence(names: Names, lookup: &ObservedLookup, index: usize, language: Language) -> String {
    let hop = lookup.hops[index];
    let (role, name) = names.of_hop(lookup, index, language);
    let place = match role {
        Role::Peer => message!("the peer of {name}", "{name} 的 peer 表").text(language),
        _ => message!("{name}", "{name} ").text(language),
    };
    let words = Words { key: quoted(names, lookup.key).text(language), place };
    let next = lookup.hops.get(index + 1);
    let sentence = match (hop.link, hop.finding) {
        (Some(Link::Metatable(operand)), finding) => {
            words.metamethod(&names.value(operand), finding)
        }
        (_, Finding::Miss { onward: Some(link @ (Link::Index(mt) | Link::NewIndex(mt))) }) => {
            words.through_metatable(names, link, mt, handler(names, link, next))
        }
        (_, Finding::Miss { onward: Some(link) }) => {
            let is_proxy = |table| ObjectModel(names.0).is_native_proxy(table);
            words.through_engine(link, hop.place.table().is_some_and(is_proxy))
        }
        (_, Finding::Miss { onward: None }) => words.final_miss(names, hop.place),
        (_, Finding::Found(_)) => words.found(),
        (link, Finding::Called) => {
            let result = lookup.result.map(|value| phrase(names, value).text(language));
            words.call(
                link == Some(Link::Property),
                lookup.kind,
                result,
                index + 1 == lookup.hops.len(),
            )
        }
        (_, Finding::Replaced(old)) => words.replaced(&phrase(names, old).text(language)),
        (_, Finding::Added { .. }) if lookup.result.is_some_and(|value| value.is_nil()) => {
            words.left_out()
        }
        (_, Finding::Added { shadows }) => {
            words.added(shadows.map(|holder| names.title(holder, language).1))
        }
    };
    sentence.text(language)
}

struct Words {
    key: String,
    place: String,
}

impl Words {
    fn found(self) -> Message {
        let Words { key, place } = self;
        message!(
            "{key} is in {place}, so the search ends here.",
            "{place}中有{key}，查找到此结束。"
        )
    }

    fn through_metatable(self, names: Names, link: Link, mt: TableRef, handler: Value) -> Message {
        let Words { key, place } = self;
        let is_read = matches!(link, Link::Index(_));
        let (field, value) =
            (if is_read { "__index" } else { "__newindex" }, phrase(names, handler));
        let way = match names.proper(mt) {
            Some(name) if handler == mt.into() => message!(
                "Its metatable is {name}, whose {field} is {name} itself",
                "它的元表是 {name}，其中的 {field} 正是 {name} 自己"
            ),
            Some(name) => {
                message!([value]
                    "Its metatable is {name}, whose {field} is {value}",
                    "它的元表是 {name}，其中的 {field} 是{value}"
                )
            }
            None => {
                message!([value]
                    "The {field} in its metatable is {value}",
                    "它的元表里，{field} 是{value}"
                )
            }
        };
        let then = match (handler.is_function(), is_read) {
            (true, _) => message!("Lua will call it", " Lua 将调用它"),
            (false, true) => message!("Lua looks there next", " Lua 接着到那里找"),
            (false, false) => message!("the write goes there", "这次赋值转到那里"),
        };
        message!([way, then]
            "{key} is not in {place}. {way}, so {then}.",
            "{place}中没有{key}。{way}，于是{then}。"
        )
    }

    fn final_miss(self, names: Names, searched: Searched) -> Message {
        let Words { key, place } = self;
        let Searched::Table(table) = searched else {
            return message!(
                "{key} is not in {place}, which has no base class, so the result is nil.",
                "{place}中没有{key}，它也没有基类，所以结果是 nil。"
            );
        };
        let table = &names.0.heap[table];
        let end = match table.metatable() {
            Some(_) => message!(
                "{key} is not in {place}, and its metatable has no __index, so the result is nil.",
                "{place}中没有{key}，它的元表里也没有 __index，所以结果是 nil。"
            ),
            None => message!(
                "{key} is not in {place}, which has no metatable, so the result is nil.",
                "{place}中没有{key}，它也没有元表，所以结果是 nil。"
            ),
        };
        if table.get(Meta::Index).is_nil() {
            return end;
        }
        message!([end]
            "{end} Its own __index does not count, because Lua reads that field only from a metatable.",
            "{end}它自己的 __index 不算数：Lua 只从元表里读这个字段。"
        )
    }

    fn through_engine(self, onward: Link, is_proxy: bool) -> Message {
        let Words { key, place } = self;
        match (onward, is_proxy) {
            (Link::Class, true) => message!(
                "{key} is not in the table {place}, which only stands for the native class behind it.",
                "{place}这张表只是原生类的代理，本身没有{key}，于是转到它背后的原生类。"
            ),
            (Link::Base, _) => message!(
                "{place} has no {key}, so the search goes on in its base class.",
                "{place}没有{key}，于是到它的基类中继续找。"
            ),
            (Link::Property, _) => message!(
                "{key} is a property of {place}, so the engine is asked for it.",
                "{key}是 {place}的属性，要向引擎获取。"
            ),
            _ => message!(
                "{key} is not in {place}, so the search goes on in the object’s native class.",
                "{place}中没有{key}，于是到对象的原生类中继续找。"
            ),
        }
    }

    fn replaced(self, old: &str) -> Message {
        let Words { key, place } = self;
        message!(
            "{key} is already in {place}, so the write replaces its value, which was {old}.",
            "{place}中已有{key}，它被替换了，原来的值是{old}。"
        )
    }

    fn left_out(self) -> Message {
        let Words { key, place } = self;
        message!(
            "{key} is not in {place}, and writing nil leaves it so.",
            "{place}中没有{key}，赋值 nil 不会改变什么。"
        )
    }

    fn added(self, shadowed: Option<String>) -> Message {
        let Words { key, place } = self;
        match shadowed {
            None => message!("{key} is added to {place}.", "{key}被添加到 {place}中。"),
            Some(holder) => message!(
                "A write ignores __index: {place} gets its own {key}, which shadows the one in {holder}.",
                "赋值不看 __index：{place}有了自己的{key}，遮蔽了 {holder} 中的同名字段。"
            ),
        }
    }

    fn call(
        self,
        is_property: bool,
        kind: LookupKind,
        result: Option<String>,
        is_last: bool,
    ) -> Message {
        let Words { key, .. } = self;
        match (kind == LookupKind::Write, result) {
            (false, _) if is_property => message!(
                "The engine’s getter answers for {key}.",
                "由引擎的 getter 给出{key}的值。"
            ),
            (true, _) if is_property => message!(
                "The engine’s setter takes the new {key}.",
                "由引擎的 setter 接收{key}的新值。"
            ),
            (true, None) => message!(
                "__newindex is a function, so Lua calls it with the table, {key} and the value.",
                "__newindex 是函数，于是 Lua 调用它，传入表、{key}和新值。"
            ),
            (true, Some(_)) => message!(
                "The function has returned. It took the place of the write, so Lua itself stores nothing under {key}.",
                "函数已返回。它代替了这次赋值，所以 Lua 自己不会在{key}下保存任何东西。"
            ),
            (false, _) if !is_last => message!(
                "The function returned nil for {key}, so the search goes on.",
                "函数对{key}返回了 nil，于是继续查找。"
            ),
            (false, None) => message!(
                "__index is a function, so Lua calls it with the table and {key}.",
                "__index 是函数，于是 Lua 调用它，传入表和{key}。"
            ),
            (false, Some(value)) => message!(
                "The function returned {value}, and that is the value of {key}.",
                "函数返回了{value}，这就是{key}的值。"
            ),
        }
    }

    fn metamethod(self, operand: &str, finding: Finding) -> Message {
        let Words { key, .. } = self;
        match finding {
            Finding::Found(_) => message!(
                "The metatable of {operand} has {key}, so Lua calls it.",
                "{operand} 的元表中有{key}，于是 Lua 调用它。"
            ),
            _ => message!(
                "The metatable of {operand} has no {key} of its own. A metamethod is never inherited.",
                "{operand} 的元表本身没有{key}。元方法不会被继承。"
            ),
        }
    }
}
