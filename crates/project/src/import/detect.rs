//! Works out from a project's scripts what its native host would have set up.

use super::code::Code;
use crate::{Dialect, File, Project, path};

/// Where games keep their copy of the engine's Lua, beside the entry file.
const BUNDLED_FOLDERS: [&str; 3] = ["cocos", "framework", "packages/mvc"];

pub fn project(files: Vec<File>, main: String) -> Project {
    let folder = path::split(&main).0.to_owned();
    let is_in = |inner: &str, file: &File| {
        path::inside(&folder, &file.path).is_some_and(|path| path::inside(inner, path).is_some())
    };
    // A framework mentions every generation's names, so only the game's own scripts tell.
    let code =
        Code::of(files.iter().filter(|file| !BUNDLED_FOLDERS.iter().any(|it| is_in(it, file))));
    let has_foreign_framework = files.iter().any(|file| is_foreign_framework(file, &folder));
    let dialect = dialect(&code, &folder, has_foreign_framework);

    let mut project = Project { files, main, dialect, ..Project::default() };
    if folder.is_empty() && code.requires_from_src() && !has_folder(&project, "src") {
        move_scripts_into_src(&mut project);
    }
    project.search_paths = search_paths(&project, &code);
    project
}

/// Whether `file` is a `framework/init.lua` that is not quick's, which names itself.
fn is_foreign_framework(file: &File, script_folder: &str) -> bool {
    path::inside(script_folder, &file.path) == Some("framework/init.lua")
        && memchr::memmem::find(&file.bytes.to_ascii_lowercase(), b"quick").is_none()
}

fn dialect(code: &Code, script_folder: &str, has_foreign_framework: bool) -> Dialect {
    // quick's games require `cocos.init` too, but do none of these.
    let is_stock = ["cocos.cocos2d.Cocos2d", "Cocos2d"].iter().any(|module| code.requires(module))
        || code.mentions("CC_USE_FRAMEWORK");
    let loads_cocos = is_stock || code.requires("cocos.init");
    let loads_quick = code.requires("framework.init") && !(is_stock && has_foreign_framework);
    let is_version_2 = script_folder == "scripts"
        || (loads_quick && code.mentions("sharedFileUtils") && !code.mentions("getInstance"));
    if loads_cocos && !loads_quick {
        Dialect::Cocos3
    } else if is_version_2 && !loads_cocos {
        Dialect::Quick2
    } else {
        Dialect::Quick3
    }
}

/// For a repository that holds only the inside of `src/`, whose modules still say where they were.
fn move_scripts_into_src(project: &mut Project) {
    for file in project.files.iter_mut().filter(|file| file.is_script()) {
        file.path.insert_str(0, "src/");
    }
    project.main.insert_str(0, "src/");
}

fn search_paths(project: &Project, code: &Code) -> Vec<String> {
    let scripts = Some(path::split(&project.main).0).filter(|folder| !folder.is_empty());
    // quick's host leaves res/ to the program, which may want other folders to come before it.
    let sets_paths = code.mentions("addSearchPath") || code.mentions("setSearchPaths");
    let adds_assets = project.dialect == Dialect::Cocos3 || !sets_paths;
    let assets = Some("res").filter(|folder| adds_assets && has_folder(project, folder));
    scripts.into_iter().chain(assets).map(str::to_owned).collect()
}

fn has_folder(project: &Project, folder: &str) -> bool {
    project.files.iter().any(|file| path::inside(folder, &file.path).is_some())
}
