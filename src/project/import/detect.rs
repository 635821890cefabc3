//! Works out from a project's scripts what its native host would have set up.

use super::bundled::{additions, is_bundled};
use super::code::Code;
use crate::project::{Dialect, File, Project, path};

pub fn project(files: Vec<File>, main: String) -> Project {
    let folder = path::split(&main).0.to_owned();
    let (bundled, mut files): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|file| is_bundled(&file.path, &folder));
    let code = Code::of(&files);
    let dialect = dialect(&code, &folder);
    files.extend(additions(bundled, &folder, &code, dialect));

    let mut project = Project { files, main, dialect, ..Project::default() };
    let names_src = code.modules().any(|name| name.starts_with("src."));
    if folder.is_empty() && names_src && !has_folder(&project, "src") {
        move_scripts_into_src(&mut project);
    }
    project.search_paths = search_paths(&project, &code);
    project
}

fn dialect(code: &Code, script_folder: &str) -> Dialect {
    let loads_quick = code.requires("framework.init");
    let loads_cocos = ["cocos.init", "cocos.cocos2d.Cocos2d", "Cocos2d"]
        .iter()
        .any(|module| code.requires(module))
        || code.mentions("CC_USE_FRAMEWORK");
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
    let adds_assets = project.dialect == Dialect::Cocos3 || !code.mentions("SearchPath");
    let assets = Some("res").filter(|folder| adds_assets && has_folder(project, folder));
    scripts.into_iter().chain(assets).map(str::to_owned).collect()
}

fn has_folder(project: &Project, folder: &str) -> bool {
    project.files.iter().any(|file| path::inside(folder, &file.path).is_some())
}
