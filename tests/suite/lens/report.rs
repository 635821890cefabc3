//! The scene in `run --json`.

use headless::{Headless, RunOptions};
use lens::nodes::Scope;
use project::Language;
use project::{Dialect, File, Project};
use serde_json::Value as Json;

fn run(source: &str) -> Headless {
    let project = Project::snippet(File::new("main.lua", source), Dialect::Quick3);
    let mut run = Headless::new(&project, RunOptions { frames: 20, ..Default::default() }).unwrap();
    run.by_ref().for_each(drop);
    run
}

fn scene_of(run: &Headless) -> Json {
    serde_json::from_str::<Json>(&run.report()).unwrap()["scene"].take()
}

#[test]
fn a_freed_scene_is_null() {
    let source = "local scene = display.newScene()
        scene:performWithDelay(function() scene:release() scene:release() end, 0)
        return scene";
    assert_eq!(scene_of(&run(source)), Json::Null);
}

#[test]
fn a_freed_child_is_left_out() {
    let source = "local scene = display.newScene()
        display.newNode():addTo(scene)
        local child = display.newLayer():addTo(scene)
        scene:performWithDelay(function() child:release() end, 0.1)
        return scene";
    assert_eq!(scene_of(&run(source))["children"].as_array().unwrap().len(), 1);
}

#[test]
fn a_transition_shows_the_scene_going_out_and_the_one_coming_in() {
    let run = run("local function page(text)
            local scene = display.newScene()
            display.newTTFLabel({ text = text, size = 40 }):pos(480, 320):addTo(scene)
            return scene
        end
        local old = page('old')
        old:performWithDelay(function() display.replaceScene(page('new'), 'crossFade', 5) end, 0)
        return old");
    let transition = scene_of(&run);
    assert_eq!(transition["type"], "cc.TransitionCrossFade");
    let scenes = transition["children"].as_array().unwrap().iter();
    assert_eq!(Vec::from_iter(scenes.map(|scene| &scene["children"][0]["text"])), ["old", "new"]);

    let nodes = Scope::new(run.world(), Language::En);
    let picked = nodes.outline(nodes.pick(0.5, 0.5).unwrap()).unwrap();
    assert!(picked.title.starts_with("cc.Label"), "{}", picked.title);
}
