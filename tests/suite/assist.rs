//! Completion, hover and definitions.

use headless::{Headless, RunOptions};
use lens::assist::{self, Explanation};
use project::Language;
use project::{Dialect, File, Project};

const SOURCE: &str = r#"local Actor = class("Actor", function() return cc.Sprite:create("hero.png") end)
-- 演员 😀

---Takes a hit.
---@param damage number
function Actor:hurt(damage) end

local Hero = class("Hero", Actor)
function Hero:ctor()
    self.lives = 3
    local unseen = 1
end

local scene = display.newScene()
Hero.new():addTo(scene)
return scene
"#;

fn run(dialect: Dialect) -> Headless {
    let project = Project::snippet(File::new("main.lua", SOURCE.as_bytes().to_vec()), dialect);
    let options = RunOptions { frames: 2, ..RunOptions::default() };
    let mut run = Headless::new(&project, options).unwrap();
    while run.next().is_some() {}
    run
}

fn offers(run: &Headless, typed: &str) -> Vec<String> {
    let found = assist::complete(run.world(), "main.lua", &format!("{SOURCE}{typed}"));
    found.into_iter().map(|it| it.name).collect()
}

fn explained(run: &Headless, typed: &str) -> Explanation {
    assist::explain(run.world(), "main.lua", &format!("{SOURCE}{typed}"), Language::En).unwrap()
}

fn has(names: &[String], name: &str) -> bool {
    names.iter().any(|it| it == name)
}

#[test]
fn self_offers_fields_then_classes_then_the_engine() {
    for dialect in [Dialect::Quick3, Dialect::Cocos3] {
        let run = run(dialect);
        let fields = offers(&run, "function Hero:jump()\n    self.");
        assert!(["lives", "hurt", "setFlippedX", "addChild"].iter().all(|it| has(&fields, it)));
        let methods = offers(&run, "function Hero:jump()\n    self:h");
        assert!(
            has(&methods, "hurt")
                && !has(&methods, "lives")
                && !has(&methods, "setOnEnterCallback")
        );
    }
}

#[test]
fn a_call_is_followed_without_being_made() {
    let run = run(Dialect::Cocos3);
    assert!(has(&offers(&run, "display.newSprite(f(1)):move(1, 2):"), "setFlippedX"));
    assert!(has(&offers(&run, "local b = ccui.Button:create()\nb:"), "setTitleText"));
    assert_eq!(offers(&run, "nothing."), [""; 0]);
}

#[test]
fn only_the_locals_in_scope_are_offered() {
    let names = offers(&run(Dialect::Quick3), "for index, item in pairs(t) do\n    ");
    assert!(["item", "Hero", "scene", "display", "while"].iter().all(|it| has(&names, it)));
    assert!(!has(&names, "unseen") && !has(&names, "damage"));
}

#[test]
fn a_method_is_explained_by_its_comment_and_its_route() {
    let found = explained(&run(Dialect::Cocos3), "Hero.hurt");
    assert_eq!(found.signatures, ["hurt(self, damage)"]);
    assert_eq!((found.summary.as_str(), &found.details[0][..]), ("Takes a hit.", "damage: number"));
    assert_eq!(found.route, ["Hero", "Actor"]);
    let above = SOURCE.split("function Actor").next().unwrap();
    assert_eq!(found.definition.unwrap().from as usize, above.encode_utf16().count());
}

#[test]
fn a_chinese_local_is_defined_by_its_name_and_no_more() {
    let place = explained(&run(Dialect::Quick3), "local 血量 = 1 print(血量").definition.unwrap();
    assert_eq!(place.to - place.from, 2);
}

#[test]
fn natives_and_the_framework_are_explained_too() {
    let run = run(Dialect::Quick3);
    assert!(has(
        &explained(&run, "scene:setPosition").signatures,
        "setPosition(x: number, y: number)"
    ));
    assert_eq!(explained(&run, "rawget").signatures, ["rawget(table, key)"]);
    assert!(explained(&run, "cc.Sprite3D:create").summary.contains("not supported"));
    assert_eq!(explained(&run, "class").definition.unwrap().file, "framework/quick/class.lua");
}

#[test]
fn scopes_are_told_by_their_blocks_and_not_by_their_layout() {
    let run = run(Dialect::Quick3);
    let typed = "do local gone end if a then local left else local right
--[[ local commented ]] local s = 'local quoted -- ' local function f(first,
second)
local inner
";
    let names = offers(&run, typed);
    assert!(["right", "s", "f", "first", "second", "inner"].iter().all(|it| has(&names, it)));
    assert!(!["gone", "left", "commented", "quoted", "self"].iter().any(|it| has(&names, it)));
}

#[test]
fn brackets_in_strings_and_comments_do_not_end_a_call() {
    let run = run(Dialect::Cocos3);
    assert!(has(&offers(&run, "display.newSprite(':)' --[[ ( ]])\n    :"), "setFlippedX"));
}

#[test]
fn self_is_of_the_class_whose_function_the_cursor_is_in() {
    let run = run(Dialect::Cocos3);
    for typed in ["function Hero.jump(self) self.", "Hero.jump = function(self) f(function() self."]
    {
        assert!(has(&offers(&run, typed), "lives"), "{typed}");
    }
}

#[test]
fn nothing_is_offered_in_a_comment_a_string_or_a_number() {
    let run = run(Dialect::Quick3);
    for typed in ["-- Hero.", "--[[\nHero.", "print('Hero.", "x = 1."] {
        assert_eq!(offers(&run, typed), [""; 0], "{typed}");
    }
}
