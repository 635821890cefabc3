use lua::{Text, TokenKind};
use rustc_hash::FxHashSet;

use crate::File;
use crate::references::{self, Kind};

/// What a project's scripts say, outside their comments.
#[derive(Default)]
pub struct Code {
    identifiers: FxHashSet<Text>,
    /// The names, with dots, of the modules that they require or import by a literal.
    modules: FxHashSet<String>,
}

impl Code {
    pub fn of<'a>(files: impl Iterator<Item = &'a File>) -> Self {
        let mut code = Self::default();
        for script in files.filter(|file| file.is_script()) {
            let tokens = references::tokens(script);
            let modules = references::among(&tokens)
                .into_iter()
                .filter(|reference| matches!(reference.kind, Kind::Module | Kind::Import { .. }));
            code.modules.extend(modules.map(|reference| module_name(&reference.name)));
            code.identifiers.extend(tokens.into_iter().filter_map(|token| match token.kind {
                TokenKind::Name(name) => Some(name),
                _ => None,
            }));
        }
        code
    }

    pub fn mentions(&self, identifier: &str) -> bool {
        self.identifiers.contains(identifier.as_bytes())
    }

    pub fn requires(&self, module: &str) -> bool {
        self.modules.contains(module) || self.modules.contains(&format!("src.{module}"))
    }

    /// Whether any module is named from the project's root, as `src.app.Game` is.
    pub fn requires_from_src(&self) -> bool {
        self.modules.iter().any(|name| name.starts_with("src."))
    }
}

/// Any spelling of a module's name, as its name with dots.
fn module_name(text: &str) -> String {
    let text = text.trim_start_matches('.');
    text.strip_suffix(".lua").unwrap_or(text).replace('/', ".")
}
