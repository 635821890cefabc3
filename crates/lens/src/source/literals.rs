//! The literals in a sum, and how to spell one anew.

use std::ops::Range;

use lua::{Location, Span};

use super::{Kind, Tokens};

/// The most tokens of a constant expression that is taken apart.
const MAX_TOKENS: usize = 64;

/// A literal that a value is, or that is added into it.
#[derive(Clone)]
pub struct Literal {
    /// A number's takes in the `+` or `-` before it.
    pub location: Location,
    /// Whether the value falls as the number after that sign grows.
    is_subtracted: bool,
    /// Where the literal begins after its sign, and whether that sign follows an operand.
    unsigned_at: u32,
    has_operator: bool,
}

impl Literal {
    fn text(&self, start: u32, end: u32) -> String {
        String::from_utf8_lossy(self.location.chunk.text(Span { start, end })).into_owned()
    }

    /// The number that makes the value so much greater. `+ 40` may become `- 10`.
    pub fn plus(&self, change: f64) -> Option<String> {
        let Span { start, end } = self.location.span;
        let old = lua::number::parse(self.text(self.unsigned_at, end).as_bytes())?;
        let new = old + if self.is_subtracted { -change } else { change };
        let mut digits = Vec::new();
        lua::number::write((new.abs() * 1e6).round() / 1e6, &mut digits);
        let (digits, sign) = (String::from_utf8(digits).ok()?, self.text(start, self.unsigned_at));
        let is_minus = sign.starts_with('-') != (new < 0.0);
        Some(match sign.get(1..).filter(|_| self.has_operator) {
            Some(gap) => format!("{}{gap}{digits}", if is_minus { '-' } else { '+' }),
            None if is_minus && digits != "0" => format!("-{digits}"),
            None => digits,
        })
    }

    /// A string with this text, in the same kind of quotes.
    pub fn quoting(&self, text: &str) -> String {
        let is_single = self.location.chunk.text(self.location.span).starts_with(b"'");
        string_literal(text, if is_single { '\'' } else { '"' })
    }
}

/// A text as Lua 5.1 writes it between these quotes.
pub fn string_literal(text: &str, quote: char) -> String {
    let escape = |letter: char| match letter {
        '\n' => "\\n".to_owned(),
        _ if letter == quote || letter == '\\' => format!("\\{letter}"),
        _ if letter.is_ascii_control() => format!("\\{:03}", letter as u8),
        _ => letter.to_string(),
    };
    format!("{quote}{}{quote}", text.chars().map(escape).collect::<String>())
}

/// The two sides of an addition or a subtraction.
pub struct Sum {
    pub left: Range<usize>,
    pub right: Range<usize>,
    pub subtracts: bool,
}

impl Tokens<'_> {
    fn is_number(&self, index: usize) -> bool {
        self.list.get(index).is_some_and(|token| token.is_number())
    }

    fn is_literal(&self, index: usize) -> bool {
        self.is_number(index)
            || matches!(self.text(index, 0), "true" | "false")
            || self.list.get(index).is_some_and(|token| token.kind == Kind::String)
    }

    /// Whether an operand ends just before this token, so that `-` subtracts and `(` calls.
    fn follows_operand(&self, index: usize) -> bool {
        index.checked_sub(1).is_some_and(|last| {
            self.is_literal(last)
                || self.list[last].kind == Kind::Name
                || matches!(self.text(last, 0), ")" | "]" | "}" | "...")
        })
    }

    /// Whether the token can be part of arithmetic on numbers alone.
    fn is_arithmetic(&self, index: usize) -> bool {
        match self.text(index, 0) {
            "(" => !self.follows_operand(index),
            text => {
                self.is_number(index) || matches!(text, "+" | "-" | "*" | "/" | "%" | "^" | ")")
            }
        }
    }

    pub fn is_constant(&self, mut expression: Range<usize>) -> bool {
        expression.all(|index| self.is_arithmetic(index))
    }

    /// The sides of an arithmetic expression, if its outermost operator is `+` or `-`.
    pub fn sum(&self, expression: Range<usize>) -> Option<Sum> {
        let adds = |&it: &usize| matches!(self.text(it, 0), "+" | "-") && self.follows_operand(it);
        let operator = self.unnested(expression.clone()).skip(1).filter(adds).last()?;
        Some(Sum {
            left: expression.start..operator,
            right: operator + 1..expression.end,
            subtracts: self.text(operator, 0) == "-",
        })
    }

    /// The constant that an instruction at `site` loads. The compiler folds arithmetic, and places
    /// the result at its last literal, or else at the variable that it is assigned to.
    pub fn constant_loaded_at(&self, site: Span) -> Option<Range<usize>> {
        let site = self.range_of(site);
        let known = match site.len() {
            1 if self.is_literal(site.start) => site.start,
            _ => Some(site.end + 1).filter(|_| self.text(site.end, 0) == "=")?,
        };
        if !self.is_arithmetic(known) {
            return Some(known..known + 1);
        }
        let start =
            (0..known).rev().take_while(|&it| self.is_arithmetic(it)).last().unwrap_or(known);
        let mut depth = 0;
        let is_inside = |&index: &usize| {
            depth += i32::from(self.text(index, 0) == "(") - i32::from(self.text(index, 0) == ")");
            depth >= 0 && self.is_arithmetic(index)
        };
        Some(start..(start..self.list.len()).take_while(is_inside).last()? + 1)
    }

    /// The literals that a constant expression is the sum of. The `2` of `2 * 50` is not one.
    pub fn terms(&self, constant: Range<usize>, is_subtracted: bool) -> Vec<Literal> {
        let Range { start, end } = constant;
        if constant.is_empty() || constant.len() > MAX_TOKENS {
            return Vec::new();
        }
        if let Some(Sum { left, right, subtracts }) = self.sum(constant) {
            let right = self.terms(right, is_subtracted != subtracts);
            return [self.terms(left, is_subtracted), right].concat();
        }
        match self.text(start, 0) {
            "-" => self.terms(start + 1..end, !is_subtracted),
            "(" if self.closer(start) == Some(end - 1) => {
                self.terms(start + 1..end - 1, is_subtracted)
            }
            _ if start + 1 == end && self.is_literal(start) => {
                vec![self.literal(start, is_subtracted)]
            }
            _ => Vec::new(),
        }
    }

    fn literal(&self, index: usize, is_subtracted: bool) -> Literal {
        let first = index - usize::from(matches!(self.text(index, -1), "+" | "-"));
        Literal {
            location: self.location(first, index),
            is_subtracted,
            unsigned_at: self.list[index].span.start,
            has_operator: first < index && self.follows_operand(first),
        }
    }
}
