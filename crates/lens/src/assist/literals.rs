//! What may stand in the string that is being typed: the name of a module, or that of an image.

use lua::{Flavor, Lexer};
use project::references::{self, Kind as Use};
use runtime::World;
use serde::Serialize;
use tsify::Tsify;

use super::cursor::Cursor;
use super::image_arguments::{ImageNames, expected_at};
use super::images::{self, ImagePreview};
use super::modules;
use crate::source::{Kind, Tokens, chunk_of};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct StringSuggestion {
    pub name: String,
    /// The file or the sprite sheet that it leads to. Empty for what Moonlens itself supplies.
    pub source: String,
    pub preview: Option<ImagePreview>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct StringSuggestions {
    /// What stands between the opening quote and the cursor.
    pub typed: String,
    pub suggestions: Vec<StringSuggestion>,
}

/// Nothing unless `before`, a file's text up to the cursor, ends inside a quoted string.
pub fn complete_string(
    world: &World,
    file: &str,
    before: &str,
    has_asked: bool,
) -> Option<StringSuggestions> {
    ["\")", "')"].into_iter().find_map(|ending| {
        let chunk = chunk_of(&[before, ending].concat());
        let tokens = Tokens::of(&chunk);
        let at = tokens.list.len().checked_sub(2)?;
        let literal = tokens.list[at];
        let is_open = literal.kind == Kind::String && literal.span.end as usize == before.len() + 1;
        let typed = literal.string().filter(|_| is_open)?;

        let lexed: Vec<_> = Lexer::new(&chunk, Flavor::LuaJit).tokens().collect();
        let reference = references::among(&lexed).pop().filter(|it| it.span == literal.span);
        let suggestions = match reference.map(|reference| reference.kind) {
            Some(Use::Import { .. }) => modules::importable(world, file),
            Some(Use::Module) => modules::requirable(world, file),
            Some(Use::Path) => modules::loadable(world),
            Some(Use::SearchPath) => Vec::new(),
            None => {
                let cursor = Cursor::new(world.lua(), file, &tokens.list[..at]);
                let names = expected_at(cursor, &tokens).or(has_asked.then_some(ImageNames::Any));
                names.map_or_else(Vec::new, |names| images::suggestions(world, names))
            }
        };
        Some(StringSuggestions { typed: typed.to_owned(), suggestions })
    })
}
