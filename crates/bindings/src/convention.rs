//! How each of the original's functions takes a wrong call, and what it returns.
//!
//! Most of 3.x's bindings come from a generator, and behave alike. The rest were written by hand,
//! and `names/calls.txt` says how they differ. All of 2.x's come from tolua++.

use engine::Quirks;

/// What a function does about an argument of the wrong type.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Complaint {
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
    pub complaint: Complaint,
    /// Whether a method with nothing to say returns nothing, rather than `self`.
    pub returns_nothing: bool,
    /// What the name of the C++ function starts with, where that is not the generator's prefix.
    pub prefix: Option<&'static str>,
    /// The name of the C++ method, where Lua knows it by another.
    pub method: Option<&'static str>,
}

impl Convention {
    pub fn usual(quirks: &Quirks) -> Self {
        if quirks.bindings_come_from_tolua {
            Self { complaint: Complaint::Exact, returns_nothing: true, ..Self::default() }
        } else {
            Self::default()
        }
    }

    /// Takes in one word of a heading in `calls.txt`.
    pub fn amend(&mut self, word: &'static str) {
        match word {
            "exact" => self.complaint = Complaint::Exact,
            "logged" => self.complaint = Complaint::Logged,
            "silent" => self.returns_nothing = true,
            _ if word.starts_with('=') => self.method = Some(&word[1..]),
            _ => match word.parse() {
                Ok(count) => self.complaint = Complaint::WrongCount(count),
                Err(_) => self.prefix = Some(word),
            },
        }
    }
}

/// Each of 3.x's unusual functions, as its class, its name and the words of its heading.
pub(super) fn exceptions() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    let sections = include_str!("names/calls.txt").split("\n[").skip(1);
    sections.filter_map(|section| section.split_once("]\n")).flat_map(|(heading, lines)| {
        lines.lines().filter_map(|line| line.split_once(' ')).flat_map(move |(class, names)| {
            names.split(' ').map(move |name| (class, name, heading))
        })
    })
}
