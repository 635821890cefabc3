//! How each of the original's functions takes a wrong call, and what it returns.
//!
//! Most of 3.x's bindings come from a generator, and behave alike. The rest were written by hand,
//! and `names/calls.txt` says how they differ. All of 2.x's come from tolua++.

use std::sync::LazyLock;

use engine::Quirks;
use rustc_hash::FxHashMap;

/// What a function does about an argument of the wrong type.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum ErrorStyle {
    /// It raises "invalid arguments in function …".
    #[default]
    Vague,
    /// It blames the count of the arguments, since none of its overloads fits, and asks for this.
    WrongCount(u8),
    /// It names the argument, its type and the type expected.
    Exact,
    /// It writes a line to the log, does nothing, and returns nothing.
    Logged,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Convention {
    pub error_style: ErrorStyle,
    /// Whether a method with nothing to say returns nothing, rather than `self`.
    pub returns_nothing: bool,
    /// Whether it is a `new`, which never looks at what it is called on.
    pub is_constructor: bool,
    /// What the name of the C++ function starts with, where that is not the generator's prefix.
    pub prefix: Option<&'static str>,
    /// The name of the C++ method, where Lua knows it by another.
    pub method: Option<&'static str>,
}

impl Convention {
    pub fn of(quirks: &Quirks, class: &'static str, name: &'static str) -> Self {
        let generated = Self::generated(name);
        if quirks.bindings_come_from_tolua {
            Self { error_style: ErrorStyle::Exact, returns_nothing: true, ..generated }
        } else {
            EXCEPTIONS.get(&(class, name)).copied().unwrap_or(generated)
        }
    }

    fn generated(name: &str) -> Self {
        Self { is_constructor: name == "new", ..Self::default() }
    }

    /// Takes in one word of a heading in `calls.txt`.
    fn amend(&mut self, word: &'static str) {
        match word {
            "exact" => self.error_style = ErrorStyle::Exact,
            "logged" => self.error_style = ErrorStyle::Logged,
            "silent" => self.returns_nothing = true,
            _ if word.starts_with('=') => self.method = Some(&word[1..]),
            _ => match word.parse() {
                Ok(count) => self.error_style = ErrorStyle::WrongCount(count),
                Err(_) => self.prefix = Some(word),
            },
        }
    }
}

/// The conventions of 3.x's unusual functions, by class and name. They are read once for all runs.
static EXCEPTIONS: LazyLock<FxHashMap<(&str, &str), Convention>> = LazyLock::new(|| {
    let mut exceptions = FxHashMap::default();
    let sections = include_str!("names/calls.txt").split("\n[").skip(1);
    for (heading, lines) in sections.filter_map(|section| section.split_once("]\n")) {
        for (class, names) in lines.lines().filter_map(|line| line.split_once(' ')) {
            for name in names.split(' ') {
                let usual = || Convention::generated(name);
                let convention = exceptions.entry((class, name)).or_insert_with(usual);
                heading.split(' ').for_each(|word| convention.amend(word));
            }
        }
    }
    exceptions
});
