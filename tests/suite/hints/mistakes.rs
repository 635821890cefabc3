//! Mistakes that end in an error, or whose fix is worth following. Each is a program of its own.

use super::*;

fn plain(source: &str) -> Project {
    project_in(Dialect::Plain, source)
}

fn stock(source: &str) -> Project {
    project_in(Dialect::Cocos3, source)
}

fn with_files(main: &str, files: &[(&str, &str)]) -> Project {
    let mut project = plain(main);
    project.files.extend(files.iter().map(|&(path, text)| File::new(path, text)));
    project
}

#[track_caller]
fn assert_says(project: Project, code: &str, words: &str) {
    let report = Report::of(&project);
    assert_eq!(report.codes(), [code], "{:?}", report.console());
    assert!(report.words().contains(words), "{}", report.words());
}

#[track_caller]
fn assert_lacks(project: Project, code: &str) {
    let report = Report::of(&project);
    assert!(!report.list("errors").is_empty(), "{:?}", report.console());
    assert!(!report.codes().contains(&code), "{:?}", report.console());
}

#[test]
fn a_constructor_is_made_to_fill_in_its_object() {
    let source = "local Jug = {}
        function Jug:new(size, colour)
            local jug = setmetatable({}, { __index = self })
            self.size = size
            self.colour = colour
            return jug
        end
        local one, two = Jug:new(1, 'red'), Jug:new(2, 'blue')
        print(one.size .. one.colour .. two.size)";
    assert_eq!(after_fix(plain(source), "ctor-writes-class"), ["1red2"]);
}

#[test]
fn a_constructor_gets_the_name_that_its_library_calls() {
    let source = "local Oven = class('Oven')
        function Oven:Ctor() self.heat = 200 end
        print(Oven.new().heat == nil)
        local oven = Oven.new()
        print(oven.heat + 1)";
    assert_eq!(after_fix(stock(source), "ctor-misnamed"), ["false", "201"]);

    let own_library = "local Oven = {}
        Oven.__index = Oven
        function Oven.new()
            local oven = setmetatable({}, Oven)
            if oven.initialize then oven:initialize() end
            return oven
        end
        function Oven:init() self.heat = 200 end
        local oven = Oven.new()
        print(oven.heat + 1)";
    assert_says(plain(own_library), "ctor-misnamed", "named initialize");
    assert_lacks(plain(&format!("{own_library}\noven:init()")), "ctor-misnamed");
}

#[test]
fn a_constructor_is_made_to_return_its_object() {
    let class = "local Raft = {}
        Raft.__index = Raft
        function Raft:new()
            local raft = { logs = 6 }
            setmetatable(raft, self)
        end\n";
    for usage in [
        "print(Raft:new().logs)",
        "local dock = {} dock.raft = Raft:new() print(dock.raft.logs)",
        "local function count(raft) print(raft.logs) end count(Raft:new())",
    ] {
        assert_eq!(after_fix(plain(&format!("{class}{usage}")), "new-returns-nothing"), ["6"]);
    }
    let shadowed = "local raft = Raft:new() local function f(raft) print(raft.logs) end f()";
    assert_lacks(plain(&format!("{class}{shadowed}")), "new-returns-nothing");
}

#[test]
fn a_factory_gives_way_to_a_parent() {
    let source = "local Boat = class('Boat', cc.Node)
        local Ferry = class('Ferry', function() return Boat:create() end)
        function Ferry:ctor() print('ferry') end
        Ferry:create()";
    assert_eq!(after_fix(stock(source), "factory-keeps-inner-class"), ["ferry"]);
}

#[test]
fn a_removing_loop_is_turned_round() {
    let source = "local seeds = { 0, 0, 1 }
        for i, seed in ipairs(seeds) do
            if seed < 1 then table.remove(seeds, i) end
        end
        print(#seeds)";
    assert_eq!(after_fix(plain(source), "removed-while-iterating"), ["1"]);
}

#[test]
fn a_local_is_declared_above_its_use() {
    let below = "local function area(r) return square(r) * 3 end
        local function square(x) return x * x end
        print(area(2))";
    assert_eq!(after_fix(plain(below), "local-defined-later"), ["12"]);
    let own_value = "local sum = function(n) return n == 0 and 0 or n + sum(n - 1) end
        print(sum(3))";
    assert_eq!(after_fix(plain(own_value), "local-defined-later"), ["6"]);
    assert_lacks(plain("print(width + 1) do local width = 2 end"), "local-defined-later");
}

#[test]
fn a_global_becomes_a_local_of_each_round() {
    let source = "local says = {}
        for i = 1, 2 do
            word = 'w' .. i
            says[i] = function() return word end
        end
        print(says[1]())";
    assert_eq!(after_fix(plain(source), "shared-global"), ["w1"]);
}

#[test]
fn a_module_is_made_to_return_its_table() {
    let module = ("lib/sums.lua", "local M = {}\nfunction M.one() return 1 end\n");
    let project = with_files("print(require('lib.sums').one())", &[module]);
    assert_eq!(after_fix(project, "module-returns-nothing"), ["1"]);
}

#[test]
fn a_ring_of_requires_is_named_whole() {
    let files = [("a.lua", "require('b')"), ("b.lua", "require('c')"), ("c.lua", "require('a')")];
    assert_says(
        with_files("require('a')", &files),
        "require-loop",
        "a.lua → b.lua → c.lua → a.lua",
    );
}

#[test]
fn a_call_is_wrapped_to_be_made_later() {
    let source = "local Alarm = class('Alarm', display.newScene)
        function Alarm:ctor()
            self:performWithDelay(self:ring('late'), 0.1)
            print('early')
        end
        function Alarm:ring(word) print(word) end
        return Alarm";
    assert_eq!(after_fix(project(source), "called-not-passed"), ["early", "late"]);
    let own = "local function twice(job) job() job() end
        local function wave() print('hi') end
        twice(wave())";
    assert_eq!(after_fix(plain(own), "called-not-passed"), ["hi", "hi"]);
}

#[test]
fn a_position_is_made_a_point() {
    for usage in ["node:getPosition().y", "cc.pAdd(node:getPosition(), cc.p(0, 0)).y"] {
        let source = format!("local node = cc.Node:create() node:setPosition(3, 4) print({usage})");
        assert_eq!(after_fix(stock(&source), "position-is-two-numbers"), ["4"]);
    }
}

#[test]
fn the_arguments_of_setmetatable_change_places() {
    let source = "local Pie = {}
        Pie.__index = Pie
        function Pie:half() return self.slices / 2 end
        local pie = setmetatable(Pie, { slices = 8 })
        print(pie:half())";
    assert_eq!(after_fix(plain(source), "swapped-setmetatable"), ["4"]);
}

#[test]
fn the_engines_method_is_called_by_its_class() {
    let class = "local Dial = class('Dial', function() return cc.Layer:create() end)\n";
    let by_super = "function Dial:setTag(tag) self.super.setTag(self, tag + 1) end
        local dial = Dial.new() dial:setTag(1) print(dial:getTag())";
    assert_eq!(after_fix(project(&format!("{class}{by_super}")), "native-parent-call"), ["2"]);
    let by_self = "function Dial:setTag(tag) self:setTag(tag + 1) end Dial.new():setTag(1)";
    assert_says(project(&format!("{class}{by_self}")), "native-parent-call", "cc.Node.setTag");
}

#[test]
fn errors_without_a_fix_name_their_cause() {
    let hidden = "local Tin = class('Tin', display.newNode)
        function Tin:ctor() self.label = 'beans' end
        function Tin:label() end
        Tin.new():label()";
    assert_says(project(hidden), "field-hides-method", "Tin:label");

    let dropped = "local log = setmetatable({}, { __newindex = function() end })
        log.size = 1
        print(log.size + 1)";
    assert_says(plain(dropped), "newindex-drops-write", "main.lua:1");

    let twice = "local box, bag = display.newNode(), display.newNode()
        local coin = display.newNode():addTo(bag)
        coin:addTo(box)";
    assert_says(project(twice), "child-added-twice", "coin was added to bag at main.lua:2");

    let growing = "local notes = { 'a' }
        for _, note in ipairs(notes) do
            table.insert(notes, ('x'):rep(4000) .. #notes)
        end";
    assert_says(plain(growing), "added-while-iterating", "notes");
}

#[test]
fn a_misspelt_handler_is_placed_where_it_was_made() {
    let source = "local Egg = class('Egg', display.newScene)
        function Egg:ctor()
            self:performWithDelay(handler(self, self.hatc), 0.1)
        end
        function Egg:hatch() print('cheep') end
        return Egg";
    assert_eq!(Report::of(&project(source)).0["errors"][0]["line"], 3);
    assert_eq!(after_fix(project(source), "misspelt-key"), ["cheep"]);
}

#[test]
fn dots_and_colons_change_places() {
    let fixed = |source, code| after_fix(project(source), code);
    assert_eq!(fixed("print(math:floor(2.5))", "colon-call"), ["2"]);
    assert_eq!(fixed("print(cc:size(3, 4).width)", "colon-call"), ["3"]);
    let own = "local M = {} function M.double(n) return n * 2 end print(M:double(4))";
    assert_eq!(fixed(own, "colon-call"), ["8"]);
    let chain = "local box = display.newNode() display.newNode().addTo(box)
        print(box:getChildrenCount())";
    assert_eq!(fixed(chain, "dot-call"), ["1"]);
    assert_eq!(fixed("print(cc.Node:create().getTag())", "dot-call"), ["-1"]);
    assert_eq!(fixed("local t = { n = 1 } print(t:n)", "colon-field"), ["1"]);
}

#[test]
fn luau_is_put_into_lua() {
    for source in [
        "local t = { n = 1 } t.n += 2\nprint(t.n)",
        "local n: number = 3 print(n)",
        "local function f(n: number) print(n) end f(3)",
        "for _, n in { 3 } do print(n) end",
    ] {
        assert_eq!(after_fix(plain(source), "newer-lua"), ["3"], "{source}");
    }
    assert_says(plain("print(`n is {n}`)"), "newer-lua", "backticks");
    assert_says(plain("type Id = number"), "newer-lua", "type declaration");
}

#[test]
fn comparisons_of_a_newer_lua_are_named() {
    let equal = "local function coin()
            return setmetatable({}, { __eq = function() return true end })
        end
        print(coin() == coin())";
    assert_says(plain(equal), "newer-lua", "very same __eq");
    let less = "print(1 < setmetatable({}, { __lt = function() end }))";
    assert_says(plain(less), "newer-lua", "__lt");
}

#[test]
fn what_a_page_adds_to_its_code_is_taken_out() {
    for source in ["1 local n = 3\n2\n3 print(n)", "lua\n复制代码\nprint(3)", "Copy code\nprint(3)"]
    {
        assert_eq!(after_fix(plain(source), "fragment"), ["3"], "{source}");
    }
}
