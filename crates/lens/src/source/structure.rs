//! Blocks, brackets and expressions among a file's tokens. All of them are ranges of indices.

use std::ops::Range;

use lua::{Proto, Span};

use super::{Kind, Tokens};

/// 1 for a token that opens a block or a bracket, and -1 for one that closes it.
fn nesting(token: &str) -> isize {
    match token {
        "function" | "do" | "if" | "repeat" | "(" | "{" | "[" => 1,
        "end" | "until" | ")" | "}" | "]" => -1,
        _ => 0,
    }
}

impl<'a> Tokens<'a> {
    /// The first token that begins at an offset, or after it.
    pub fn index_at(&self, offset: u32) -> usize {
        self.list.partition_point(|token| token.span.start < offset)
    }

    pub fn range_of(&self, span: Span) -> Range<usize> {
        self.index_at(span.start)..self.index_at(span.end)
    }

    /// The tokens between a function's parameters and its `end`.
    pub fn body_of(&self, code: &Proto) -> Range<usize> {
        self.index_at(code.heading.end)..self.index_at(code.end().start)
    }

    /// The tokens joined, with no spaces.
    pub fn spelling(&self, range: Range<usize>) -> String {
        range.map(|index| self.text(index, 0)).collect()
    }

    /// The token that closes the block or the bracket which opens at `opener`.
    pub fn closer(&self, opener: usize) -> Option<usize> {
        let mut depth = 0;
        (opener..self.list.len()).find(|&index| {
            depth += nesting(self.text(index, 0));
            depth == 0
        })
    }

    /// The tokens that open the blocks and brackets around a token, the innermost first.
    pub fn openers(&self, index: usize) -> impl Iterator<Item = usize> {
        let mut depth = 0;
        (0..index).rev().filter(move |&index| {
            depth -= nesting(self.text(index, 0));
            let is_around = depth < 0;
            depth = depth.max(0);
            is_around
        })
    }

    /// The tokens of the innermost block around a token. Each branch of an `if` is a block.
    pub fn block_around(&self, index: usize) -> Range<usize> {
        // The name of a function stands outside it.
        let Some(opener) =
            self.openers(index).find(|&it| self.text(it, 0) != "function" || it + 1 < index)
        else {
            return self.indices();
        };
        let whole = opener + 1..self.closer(opener).unwrap_or(self.list.len());
        let divides = |&it: &usize| matches!(self.text(it, 0), "else" | "elseif");
        let dividers: Vec<_> = self.unnested(whole.clone()).filter(divides).collect();
        let start = dividers.iter().rfind(|&&it| it < index).map_or(whole.start, |it| it + 1);
        start..dividers.into_iter().find(|&it| it > index).unwrap_or(whole.end)
    }

    /// The tokens of a range that lie in none of its own blocks and brackets.
    pub fn unnested(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let mut depth = 0;
        range.filter(move |&index| {
            let was_outside = depth == 0;
            depth += nesting(self.text(index, 0));
            was_outside
        })
    }

    /// The name at `start`, with the fields, indices and calls that follow it.
    pub fn suffixed_from(&self, start: usize) -> Option<Range<usize>> {
        self.list.get(start).filter(|token| token.kind == Kind::Name)?;
        let mut end = start + 1;
        while let Some(token) = self.list.get(end) {
            end = match token.text {
                "." | ":" => end + 2,
                "(" | "[" | "{" => self.closer(end)? + 1,
                _ if token.kind == Kind::String => end + 1,
                _ => break,
            };
        }
        (end <= self.list.len()).then_some(start..end)
    }

    /// The callee and each argument of an expression, if it is a call.
    pub fn call_parts(&self, call: Range<usize>) -> Option<(Range<usize>, Vec<Range<usize>>)> {
        let last = call.clone().next_back().filter(|&last| last > call.start)?;
        let opener = match self.list[last].text {
            ")" | "}" => self.openers(last).next().filter(|&opener| opener > call.start)?,
            _ => Some(last).filter(|_| self.list[last].kind == Kind::String)?,
        };
        let mut arguments = Vec::new();
        if self.text(opener, 0) == "(" {
            let commas = self.unnested(opener + 1..last).filter(|&it| self.text(it, 0) == ",");
            let mut start = opener + 1;
            for end in commas.chain([last]) {
                arguments.extend(Some(start..end).filter(|it| !it.is_empty()));
                start = end + 1;
            }
        } else {
            arguments.push(opener..last + 1);
        }
        Some((call.start..opener, arguments))
    }

    /// Whether the name at `index` is declared there by `local`.
    pub fn declares_local(&self, index: usize) -> bool {
        let mut before = (0..).map(|names| self.text(index, -2 * names - 1));
        before.find(|&text| text != ",") == Some("local")
            || self.text(index, -1) == "function" && self.text(index, -2) == "local"
    }

    /// The first token on the line of this one.
    pub fn line_start(&self, index: usize) -> usize {
        self.list.partition_point(|token| token.line < self.list[index].line)
    }
}
