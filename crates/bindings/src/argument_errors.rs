//! The words in which the original's bindings refuse a call.

use lua::{Call, Throw};

use super::class::Member;
use super::context::Fault;
use super::convention::ErrorStyle;
use super::dispatch::Binding;
use super::host::EngineHost;
use super::observer::warn;
use super::signatures::tolua_type;
use super::tolua;

/// An argument that an overload could not take, by its position. `self` is at 1.
#[derive(Clone, Copy)]
pub(super) struct BadArgument {
    pub overload: &'static Member,
    pub position: usize,
    /// The class that the body asked for, if it did.
    pub class: Option<&'static str>,
}

impl Binding {
    /// Complains of a call that fits no overload. `None` lets the program go on.
    #[cold]
    pub(super) fn refuse(&self, call: &mut Call, bad: Option<BadArgument>) -> Option<Fault> {
        let count = call.count().saturating_sub(1);
        let is_tolua = call.lua.host::<EngineHost>().engine.quirks.bindings_come_from_tolua;
        let bad = bad.or_else(|| self.first_gap(count).filter(|_| is_tolua));
        Some(match (self.convention.error_style, bad) {
            (ErrorStyle::WrongCount(expected), _) => self.wrong_count(call, expected.into()),
            (_, None) => {
                self.wrong_count(call, self.overloads.iter().map(|it| it.fewest).min().unwrap_or(0))
            }
            (ErrorStyle::Vague, Some(_)) => Fault::Mismatch,
            (ErrorStyle::Exact, Some(bad)) => {
                let (function, detail) = (self.c_name(call), describe(call, bad));
                Fault::Message(format!("error in function '{function}'.\n     {detail}\n"))
            }
            (ErrorStyle::Logged, Some(bad)) => {
                let (function, detail) = (self.title(call), describe(call, bad));
                warn(call.lua, &format!("{function} does nothing, because {detail}"));
                return None;
            }
        })
    }

    /// To tolua++, a wrong count is only an argument that is absent, or that should have been.
    fn first_gap(&self, count: usize) -> Option<BadArgument> {
        let overload = self.overloads.last()?;
        Some(BadArgument { overload, position: count.min(overload.most) + 2, class: None })
    }

    fn wrong_count(&self, call: &Call, expected: usize) -> Fault {
        let is_static = self.overloads.iter().any(|overload| overload.is_static);
        let ending = match self.convention.error_style {
            ErrorStyle::WrongCount(_) if is_static => "",
            ErrorStyle::Vague if is_static && !self.convention.is_constructor => "\n ",
            ErrorStyle::Exact => "\n",
            _ => " \n",
        };
        let class = call.lua.host::<EngineHost>().display_name(self.class);
        let (name, count) =
            (self.convention.method.unwrap_or(self.name), call.count() as isize - 1);
        let counts = format!("{count}, was expecting {expected}");
        Fault::Message(format!("{class}:{name} has wrong number of arguments: {counts}{ending}"))
    }

    #[cold]
    pub(super) fn wrong_receiver(&self, call: &mut Call) -> Throw {
        let class = call.lua.host::<EngineHost>().display_name(self.class);
        let (function, detail) = (self.c_name(call), mismatch(call, 1, &class));
        call.error(format!("error in function '{function}'.\n     {detail}\n"))
    }

    #[cold]
    pub(super) fn dead_receiver(&self, call: &mut Call) -> Throw {
        let is_generated = self.has_c_name(call) && self.convention.prefix.is_none();
        let receiver = if is_generated { "cobj" } else { "self" };
        let function = self.c_name(call);
        call.error(format!("invalid '{receiver}' in function '{function}'"))
    }

    /// As a program would write it, such as `cc.Node:addChild`.
    pub(super) fn title(&self, call: &Call) -> String {
        format!("{}:{}", call.lua.host::<EngineHost>().display_name(self.class), self.name)
    }

    fn has_c_name(&self, call: &Call) -> bool {
        !self.is_quicks && !call.lua.host::<EngineHost>().engine.quirks.bindings_come_from_tolua
    }

    /// What the original's errors call the function: in 3.x, its name in the C++.
    pub(super) fn c_name(&self, call: &Call) -> String {
        if !self.has_c_name(call) {
            return self.name.to_owned();
        }
        let (module, class) = match self.class.split_once('.') {
            Some(("ccui", class)) => ("ui_", class),
            Some((_, class)) if is_extension(class) => ("extension_", class),
            split => ("", split.map_or(self.class, |(_, class)| class)),
        };
        let method = match self.name {
            "removeFromParent" => "removeFromParentAndCleanup",
            "removeAllChildren" => "removeAllChildrenWithCleanup",
            name => self.convention.method.unwrap_or(name),
        };
        match self.convention.prefix {
            Some(prefix) => format!("{prefix}{class}_{method}"),
            None => format!("lua_cocos2dx_{module}{class}_{method}"),
        }
    }
}

fn describe(call: &Call, BadArgument { overload, position, class }: BadArgument) -> String {
    let host = call.lua.host::<EngineHost>();
    let expected = class.unwrap_or_else(|| tolua_type(overload, position, host.engine.quirks));
    mismatch(call, position, &host.display_name(expected))
}

fn mismatch(call: &Call, position: usize, expected: &str) -> String {
    let given = call.args().get(position - 1);
    let given = given.map_or("[no object]".into(), |&value| tolua::type_name(call.lua, value));
    format!("argument #{position} is '{given}'; '{expected}' expected.")
}

/// Whether a class is in the original's library of extensions.
fn is_extension(class: &str) -> bool {
    class == "ScrollView" || class.starts_with("TableView") || class.starts_with("Control")
}
