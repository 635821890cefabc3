//! The variables that are in scope at the end of half-written Lua. Any block that has not been
//! closed by then is one that the cursor is in.

use super::expressions::before_separator;
use crate::source::{Kind, Token};

/// A local variable or a parameter.
#[derive(Clone, Copy)]
pub struct Declaration<'a> {
    pub name: &'a Token<'a>,
    /// All that stands before the name.
    pub before: &'a [Token<'a>],
    /// The tokens from its first value on, if it is given one.
    pub value: Option<&'a [Token<'a>]>,
}

/// A function that is defined as a field, such as `Hero:jump` or `Hero.jump`.
#[derive(Clone, Copy)]
pub struct Method<'a> {
    /// The tokens up to and including `Hero`.
    pub owner: &'a [Token<'a>],
    pub has_colon: bool,
}

#[derive(Default)]
pub struct Scope<'a> {
    /// Outermost first.
    declarations: Vec<Declaration<'a>>,
    blocks: Vec<Block<'a>>,
}

struct Block<'a> {
    /// How many of the declarations lie outside it.
    outer: usize,
    method: Option<Method<'a>>,
}

impl<'a> Scope<'a> {
    pub fn after(tokens: &'a [Token<'a>]) -> Self {
        let (mut scope, mut loop_variables) = (Scope::default(), Vec::new());
        for (index, token) in tokens.iter().enumerate() {
            match token.text {
                "local" => scope.declarations.extend(locals(tokens, index + 1)),
                "for" => loop_variables = names(tokens, index + 1),
                "do" => scope.open(None, std::mem::take(&mut loop_variables)),
                "then" | "repeat" => scope.open(None, Vec::new()),
                "function" => scope.open_function(tokens, index),
                "else" => {
                    scope.close();
                    scope.open(None, Vec::new());
                }
                "elseif" | "end" | "until" => scope.close(),
                _ => {}
            }
        }
        scope
    }

    /// Innermost first.
    pub fn declarations(&self) -> impl Iterator<Item = Declaration<'a>> {
        self.declarations.iter().rev().copied()
    }

    pub fn find(&self, name: &str) -> Option<Declaration<'a>> {
        self.declarations().find(|declaration| declaration.name.text == name)
    }

    /// The methods that the cursor is in, innermost first.
    pub fn methods(&self) -> impl Iterator<Item = Method<'a>> {
        self.blocks.iter().rev().filter_map(|block| block.method)
    }

    fn open(&mut self, method: Option<Method<'a>>, variables: Vec<Declaration<'a>>) {
        self.blocks.push(Block { outer: self.declarations.len(), method });
        self.declarations.extend(variables);
    }

    fn open_function(&mut self, tokens: &'a [Token<'a>], keyword: usize) {
        let is_in_name = |it: &&Token| it.kind == Kind::Name || matches!(it.text, "." | ":");
        let name_end = keyword + 1 + tokens[keyword + 1..].iter().take_while(is_in_name).count();
        let through_name = match &tokens[..keyword] {
            [target @ .., Token { text: "=", .. }] => target,
            _ => &tokens[..name_end],
        };
        let method = through_name.split_last().and_then(|(_, before)| {
            let has_colon = before.last()?.text == ":";
            Some(Method { owner: before_separator(before)?, has_colon })
        });
        self.open(method, names(tokens, name_end + 1));
    }

    fn close(&mut self) {
        if let Some(block) = self.blocks.pop() {
            self.declarations.truncate(block.outer);
        }
    }
}

/// What a `local` statement declares, which goes on at `start`.
fn locals<'a>(tokens: &'a [Token<'a>], start: usize) -> Vec<Declaration<'a>> {
    let has = |index: usize, text| tokens.get(index).is_some_and(|token| token.text == text);
    let mut locals = names(tokens, start + usize::from(has(start, "function")));
    let end = start + 2 * locals.len();
    if let Some(first) = locals.first_mut().filter(|_| has(end - 1, "=")) {
        first.value = Some(&tokens[end..]);
    }
    locals
}

/// The names of a list such as `a, b, c`, which begins at `start`.
fn names<'a>(tokens: &'a [Token<'a>], start: usize) -> Vec<Declaration<'a>> {
    let mut names = Vec::new();
    for index in (start..tokens.len()).step_by(2) {
        let name = &tokens[index];
        if name.kind != Kind::Name || index > start && tokens[index - 1].text != "," {
            break;
        }
        names.push(Declaration { name, before: &tokens[..index], value: None });
    }
    names
}
