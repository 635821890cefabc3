//! Whatever a layout holds, each loader builds it or names it, and what it built plays.
//!
//! This needs real exports as its corpus, since chance writes neither FlatBuffers nor JSON.

#![no_main]

use headless::{Headless, RunOptions};
use libfuzzer_sys::fuzz_target;
use project::{Dialect, File, Project};

const MAIN: &str = r#"
local scene = cc.Scene:create()

local function animated(loader, name)
    local root, action = loader:createNodeWithVisibleSize(name), loader:createTimeline(name)
    if root then
        root:runAction(action:gotoFrameAndPlay(0))
    end
    return root
end

local function try(load, loader, name)
    local loaded, root = pcall(load, loader, name)
    if not loaded then
        assert(root:find("^cannot load the Cocos Studio file"), root)
    elseif root then
        scene:addChild(root)
    end
end

for _, name in ipairs({ "input.csb", "input.json" }) do
    try(animated, cc.CSLoader, name)
    try(ccs.GUIReader.widgetFromJsonFile, ccs.GUIReader:getInstance(), name)
    try(ccs.SceneReader.createNodeWithSceneFile, ccs.SceneReader:getInstance(), name)
end
cc.Director:getInstance():runWithScene(scene)
"#;

/// A file can ask for a great deal of honest work.
const MAX_SLICES: usize = 100;

fuzz_target!(|input: &[u8]| {
    let files = [("main.lua", MAIN.as_bytes()), ("input.csb", input), ("input.json", input)];
    let project = Project {
        files: files.map(|(path, bytes)| File::new(path, bytes)).into(),
        main: "main.lua".into(),
        dialect: Dialect::Cocos3,
        ..Project::default()
    };
    let mut run = Headless::new(&project, RunOptions { frames: 5, ..Default::default() }).unwrap();
    run.by_ref().take(MAX_SLICES).for_each(drop);
    drop(run.world().engine().map(|engine| engine.display_list()));
});
