//! Works out from a project's scripts what its native host would have set up.

use crate::project::{Dialect, File, Project, path};

/// The engine's Lua libraries, which projects carry beside their main file. Ours replace them.
const BUNDLED_FOLDERS: [&str; 3] = ["cocos", "framework", "packages/mvc"];

pub fn project(mut files: Vec<File>, mut main: String) -> Project {
    let folder = path::split(&main).0.to_owned();
    files.retain(|file| !is_bundled(&file.path, &folder));
    let code = Code::of(&files);

    // A repository that holds only the inside of src/, whose modules still say where they were.
    let has = |files: &[File], folder| {
        files
            .iter()
            .any(|file| path::inside(folder, &file.path).is_some())
    };
    if folder.is_empty() && !has(&files, "src") && code.names_module_in_src() {
        for file in files.iter_mut().filter(|file| file.is_script()) {
            file.path.insert_str(0, "src/");
        }
        main.insert_str(0, "src/");
    }

    let script_folder = path::split(&main).0;
    let dialect = code.dialect(script_folder);
    let mut search_paths = Vec::new();
    if !script_folder.is_empty() {
        search_paths.push(script_folder.to_owned());
    }
    // quick's host leaves res/ to the program, which may want other folders to come before it.
    if has(&files, "res") && (dialect == Dialect::Cocos3 || !code.mentions("SearchPath")) {
        search_paths.push("res".to_owned());
    }
    Project {
        files,
        main,
        dialect,
        search_paths,
        resolution: None,
    }
}

fn is_bundled(file: &str, script_folder: &str) -> bool {
    let name = path::split(file).1;
    let is_precompiled =
        name.starts_with("framework_precompiled") && path::has_extension(name, "zip");
    let in_bundle = |script| {
        BUNDLED_FOLDERS
            .iter()
            .any(|folder| path::inside(folder, script).is_some())
    };
    is_precompiled || path::inside(script_folder, file).is_some_and(in_bundle)
}

/// The text of all the scripts, without line comments, and with one kind of quote.
struct Code(String);

impl Code {
    fn of(files: &[File]) -> Self {
        let mut code = String::new();
        for file in files.iter().filter(|file| file.is_script()) {
            for line in String::from_utf8_lossy(&file.bytes).lines() {
                code.push_str(line.split_once("--").map_or(line, |(code, _)| code));
                code.push('\n');
            }
        }
        Self(code.replace('\'', "\""))
    }

    fn mentions(&self, text: &str) -> bool {
        self.0.contains(text)
    }

    fn mentions_any(&self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.mentions(text))
    }

    fn names_module_in_src(&self) -> bool {
        let names_one = |line: &str| line.contains("\"src.") || line.contains("\"src/");
        let loads = |line: &&str| line.contains("require") || line.contains("import");
        self.0.lines().filter(loads).any(names_one)
    }

    fn dialect(&self, script_folder: &str) -> Dialect {
        let loads_quick = self.mentions_any(&["framework.init\"", "framework/init\""]);
        let loads_cocos = self.mentions_any(&[
            "cocos.init\"",
            "cocos/init\"",
            "Cocos2d\"",
            "CC_USE_FRAMEWORK",
        ]);
        let is_version_3 = loads_cocos || self.mentions("LOAD_SHORTCODES_API");
        let is_version_2 = script_folder == "scripts"
            || (loads_quick && self.mentions("sharedFileUtils") && !self.mentions("getInstance"));
        if loads_cocos && !loads_quick {
            Dialect::Cocos3
        } else if is_version_2 && !is_version_3 {
            Dialect::Quick2
        } else {
            Dialect::Quick3
        }
    }
}
