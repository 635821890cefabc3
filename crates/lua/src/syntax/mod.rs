//! From source text to a syntax tree whose names are already resolved.

pub mod ast;
mod expressions;
mod lexer;
mod lines;
mod parser;
mod scopes;
mod statements;
mod strings;
mod token;

pub use lexer::{Lexer, is_name, is_name_byte};
pub use parser::{check_syntax, parse};
pub use token::{KEYWORDS, Token, TokenKind};

type Parsed<T> = Result<T, Box<super::source::SyntaxError>>;
