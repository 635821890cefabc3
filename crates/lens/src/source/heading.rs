//! How a function's definition begins. To Lua a function has no name, but to people it has the one
//! that it was defined with.

use lua::{Location, Owner, Proto, Span};

use super::Path;

/// `function Hero:ctor(name)`, or `Hero.ctor = function(self, name)`.
#[derive(Clone, Copy)]
pub struct Heading<'a> {
    code: &'a Proto,
}

impl<'a> Heading<'a> {
    pub fn of(code: &'a Proto) -> Self {
        Self { code }
    }

    /// The same, if the function is the project's own.
    pub fn in_project(code: &'a Proto) -> Option<Self> {
        (code.chunk.owner == Owner::Project).then_some(Self { code })
    }

    /// From the name or the word `function`, whichever comes first, to the end of the parameters.
    pub fn location(self) -> Location {
        let Proto { chunk, heading, name, first_line, .. } = self.code;
        let start = name.map_or(heading.start, |name| name.start.min(heading.start));
        Location { chunk: chunk.clone(), span: Span { start, ..*heading }, line: *first_line }
    }

    /// The `Hero:ctor` of `function Hero:ctor()`, or the `onTap` of `onTap = function()`.
    pub fn path(self) -> Option<Path<'a>> {
        Path::whole(&self.code.chunk, self.code.name?)
    }

    /// The `Hero` of `Hero:ctor`.
    pub fn owner(self) -> Option<&'a str> {
        Some(self.path()?.split()?.0.0)
    }

    pub fn has_colon(self) -> bool {
        self.path().is_some_and(|path| path.0.contains(':'))
    }

    /// Where the name stands, if that is after the word `function`.
    pub fn name_in_statement(self) -> Option<Span> {
        self.code.name.filter(|name| name.start > self.code.heading.start)
    }

    /// The `f` of `local function f()`.
    pub fn local_name(self) -> Option<&'a [u8]> {
        let Proto { chunk, heading, name, .. } = self.code;
        name.filter(|_| chunk.text(*heading).starts_with(b"local")).map(|name| chunk.text(name))
    }
}
