//! What each name of a file refers to, by Lua's rules of scope.
//!
//! One pass over the tokens keeps a stack of the blocks and brackets that are open. Three things
//! take effect later than they are written: a `local` is in scope only after its values, a loop's
//! variables only after `do`, and the block of a `repeat` lasts through its condition. A statement
//! has no mark at its end, so it ends where a whole expression meets a token that cannot continue it.

use rustc_hash::FxHashMap;

use crate::source::{Kind, Token, Tokens};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    /// By the index of the token that declares it. That of a method's `self` is its colon.
    Local(usize),
    Global,
    Field,
}

/// One for each token. Labels, and tokens that are not names, have none.
pub fn meanings(tokens: &Tokens) -> Vec<Option<Meaning>> {
    let mut walk = Walk {
        tokens,
        meanings: vec![None; tokens.list.len()],
        frames: vec![Frame::default()],
        locals: FxHashMap::default(),
    };
    for index in tokens.indices() {
        walk.visit(index);
    }
    walk.meanings
}

/// A block or a bracket that is open. The first is the file.
#[derive(Default)]
struct Frame<'a> {
    opener: &'a str,
    declared: Vec<&'a str>,
    /// What waits for the end of the statement that is under way.
    pending: Option<Pending>,
}

enum Pending {
    Locals(Vec<usize>),
    LoopVariables(Vec<usize>),
    /// Those of a function whose name is being read.
    Parameters,
    EndOfRepeat,
}

struct Walk<'t, 'a> {
    tokens: &'t Tokens<'a>,
    meanings: Vec<Option<Meaning>>,
    frames: Vec<Frame<'a>>,
    /// The declarations of each name that are in scope, the innermost last.
    locals: FxHashMap<&'a str, Vec<usize>>,
}

impl<'a> Walk<'_, 'a> {
    fn visit(&mut self, index: usize) {
        let token = self.tokens.list[index];
        if index > 0 && begins_statement(&self.tokens.list[index - 1], &token) {
            self.end_statement();
        }
        match token.text {
            _ if token.kind == Kind::Name => {
                self.meanings[index] = self.meanings[index].or_else(|| self.meaning_of(index));
            }
            "local" if self.tokens.text(index, 1) == "function" => {
                let name = self.names_from(index + 2);
                self.declare(name);
            }
            "local" => self.frame().pending = Some(Pending::Locals(self.names_from(index + 1))),
            "for" => {
                self.frame().pending = Some(Pending::LoopVariables(self.names_from(index + 1)))
            }
            "function" => {
                self.open("function");
                self.frame().pending = Some(Pending::Parameters);
            }
            "(" => self.open_parenthesis(index),
            "do" => {
                let pending = self.frame().pending.take();
                self.open("do");
                if let Some(Pending::LoopVariables(names)) = pending {
                    self.declare(names);
                }
            }
            "then" | "repeat" | "{" | "[" => self.open(token.text),
            "else" => {
                self.close_block();
                self.open("else");
            }
            "elseif" | "end" => self.close_block(),
            "until" => self.frame().pending = Some(Pending::EndOfRepeat),
            ")" | "}" | "]" if self.is_in_bracket() => self.close(),
            _ => {}
        }
    }

    fn meaning_of(&self, index: usize) -> Option<Meaning> {
        let text = |offset| self.tokens.text(index, offset);
        let is_key = self.frames.last().is_some_and(|frame| frame.opener == "{") && text(1) == "=";
        match (text(-1), text(0)) {
            (".", _) if text(-2) == "_G" => Some(Meaning::Global),
            ("." | ":", _) => Some(Meaning::Field),
            _ if is_key => Some(Meaning::Field),
            ("goto", _) => None,
            ("::", _) if text(1) == "::" => None,
            (_, name) => {
                let declaration = self.locals.get(name).and_then(|all| all.last());
                Some(declaration.map_or(Meaning::Global, |&at| Meaning::Local(at)))
            }
        }
    }

    fn open_parenthesis(&mut self, index: usize) {
        if self.frame().pending.take_if(|it| matches!(it, Pending::Parameters)).is_some() {
            if self.tokens.text(index, -2) == ":" {
                self.bind("self", index - 2);
            }
            let parameters = self.names_from(index + 1);
            self.declare(parameters);
        }
        self.open("(");
    }

    /// The names of a list such as `a, b, c`, each of which declares itself.
    fn names_from(&mut self, start: usize) -> Vec<usize> {
        let tokens = self.tokens;
        let is_listed = |&index: &usize| {
            tokens.list[index].kind == Kind::Name
                && (index == start || tokens.text(index, -1) == ",")
        };
        let names: Vec<_> = (start..tokens.list.len()).step_by(2).take_while(is_listed).collect();
        for &index in &names {
            self.meanings[index] = Some(Meaning::Local(index));
        }
        names
    }

    fn end_statement(&mut self) {
        let is_due = |it: &mut Pending| matches!(it, Pending::Locals(_) | Pending::EndOfRepeat);
        match self.frame().pending.take_if(is_due) {
            Some(Pending::Locals(names)) => self.declare(names),
            Some(_) => self.close_block(),
            None => {}
        }
    }

    fn declare(&mut self, names: Vec<usize>) {
        for index in names {
            self.bind(self.tokens.list[index].text, index);
        }
    }

    fn bind(&mut self, name: &'a str, declaration: usize) {
        self.frame().declared.push(name);
        self.locals.entry(name).or_default().push(declaration);
    }

    fn frame(&mut self) -> &mut Frame<'a> {
        self.frames.last_mut().expect("the file's frame is never closed")
    }

    fn is_in_bracket(&mut self) -> bool {
        matches!(self.frame().opener, "(" | "{" | "[")
    }

    fn open(&mut self, opener: &'a str) {
        self.frames.push(Frame { opener, ..Frame::default() });
    }

    /// A bracket that was left open ends with the block around it.
    fn close_block(&mut self) {
        while self.is_in_bracket() {
            self.close();
        }
        self.close();
    }

    fn close(&mut self) {
        if self.frames.len() == 1 {
            return;
        }
        for name in self.frames.pop().into_iter().flat_map(|frame| frame.declared) {
            self.locals.entry(name).or_default().pop();
        }
    }
}

/// Whether no expression can hold both of two neighbours.
fn begins_statement(previous: &Token, token: &Token) -> bool {
    let follows_expression = previous.is_number()
        || matches!(previous.kind, Kind::Name | Kind::String)
        || matches!(previous.text, ")" | "]" | "}" | "end" | "..." | "nil" | "true" | "false");
    match token.text {
        "local" | "if" | "while" | "for" | "do" | "repeat" | "return" | "break" | ";" | "::"
        | "end" | "until" | "else" | "elseif" => true,
        "function" => follows_expression,
        _ => follows_expression && token.kind == Kind::Name,
    }
}
