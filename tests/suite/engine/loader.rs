use engine::Generation;
use runtime::LogKind;

use super::Stage;

const FILES: &[(&str, &str)] = &[
    ("src/app/Hero.lua", "return debug.getinfo(1, 'S').short_src"),
    ("lib/broken.lua", "return )"),
    ("secret.luac", "XXTEA"),
];

fn run(source: &str) -> Stage {
    let mut stage = Stage::new(Generation::Quick3, FILES);
    stage.run(source);
    stage
}

#[test]
fn names_may_have_slashes_and_an_extension() {
    let stage = run("print(require('src.app.Hero')) print(require('src/app/Hero.lua'))");
    assert_eq!(stage.printed(), ["src/app/Hero.lua"; 2]);
}

#[test]
fn an_entry_of_the_path_is_a_prefix() {
    let stage = run("package.path = package.path .. ';src/' print(require('app.Hero'))");
    assert_eq!(stage.printed(), ["src/app/Hero.lua"]);
}

#[test]
fn search_paths_serve_modules_too() {
    let stage = run("cc.FileUtils:getInstance():addSearchPath('src') print(require('app.Hero'))");
    assert_eq!(stage.printed(), ["src/app/Hero.lua"]);
}

#[test]
fn a_module_that_cannot_be_loaded_is_named() {
    let error = |source| run(source).entries(LogKind::Error).concat();
    assert!(
        error("require('lib.broken')").contains("lib/broken.lua:1: unexpected symbol near ')'")
    );
    assert!(error("require('secret')").contains("'secret.luac' is compiled or encrypted"));
    assert!(error("require('absent')").contains("module 'absent' not found"));
}
