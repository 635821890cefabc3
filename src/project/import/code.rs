use crate::project::File;

/// The text of a project's scripts, without line comments, and with one kind of quote.
pub struct Code(String);

impl Code {
    pub fn of(files: &[File]) -> Self {
        let mut code = String::new();
        for file in files.iter().filter(|file| file.is_script()) {
            for line in String::from_utf8_lossy(&file.bytes).lines() {
                code.push_str(line.split_once("--").map_or(line, |(code, _)| code));
                code.push('\n');
            }
        }
        Self(code.replace('\'', "\""))
    }

    pub fn mentions(&self, text: &str) -> bool {
        self.0.contains(text)
    }

    /// The names, with dots, of the modules that it requires or imports by a literal.
    pub fn modules(&self) -> impl Iterator<Item = String> {
        self.0
            .lines()
            .filter(|line| line.contains("require") || line.contains("import"))
            .flat_map(|line| line.split('"').skip(1).step_by(2))
            .map(module_name)
    }

    /// The methods that it defines, each as a call of it begins: `:run(`.
    pub fn methods(&self) -> impl Iterator<Item = &str> {
        let definitions = self.0.lines().filter_map(|line| line.strip_prefix("function "));
        definitions.filter_map(|head| head.get(head.find(':')?..=head.find('(')?))
    }

    pub fn requires(&self, module: &str) -> bool {
        self.modules().any(|name| without_src(&name) == module)
    }
}

/// A module's path or any spelling of its name, as its name with dots.
pub fn module_name(text: &str) -> String {
    let text = text.trim_start_matches('.');
    text.strip_suffix(".lua").unwrap_or(text).replace('/', ".")
}

pub fn without_src(module: &str) -> &str {
    module.strip_prefix("src.").unwrap_or(module)
}
