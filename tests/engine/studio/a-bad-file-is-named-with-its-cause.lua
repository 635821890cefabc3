-- run: --dialect cocos3
-- with: tests/fixtures/studio
-- heavy
local bytes, csb = require("bytes"), require("csb")

local function cause(name, data, load)
    local _, problem =
        pcall(load or cc.CSLoader.createNode, cc.CSLoader, data and bytes.save(name, data) or name)
    print((problem:gsub("^cannot load the Cocos Studio file ", "")))
end

local good = csb.encode({ tree = { "Node", { "Sprite", name = "hero", file = "hero.png" } } })
cause("Absent.csb") -- prints: "Absent.csb": there is no such file in the project
cause("Empty.csb", "") -- prints: "Empty.csb": it is not a Cocos Studio layout
cause("Text.csb", "<GameFile></GameFile>") -- prints: "Text.csb": it is not a Cocos Studio layout
cause("Half.csb", good:sub(1, #good / 2)) -- prints: "Half.csb": it is cut off before its end
cause("Beta.csb", "\18\0033.xJ")
-- prints: "Beta.csb": the files of Cocos Studio 2.0's betas are not supported in Moonlens
cause("Old.csb", require("packed")({ version = "1.6.0.0" }))
-- prints: "Old.csb": Cocos Studio 1.6 wrote it, so it is for ccs.GUIReader or ccs.SceneReader
cause("Space.csb", csb.encode({ tree = { "Node", { "Sprite3D" } } }))
-- prints: "Space.csb": Cocos Studio's Sprite3D is not supported in Moonlens

local function including(name)
    return { tree = { "Node", { "ProjectNode", file = name }, { "ProjectNode", file = name } } }
end
cause("Outer.csb", csb.encode(including("Half.csb"))) -- prints: "Half.csb": it is cut off before its end
cause("Self.csb", csb.encode(including("Self.csb"))) -- prints: "Self.csb": it includes itself
for depth = 1, 34 do
    csb.save(depth .. ".csb", including(depth + 1 .. ".csb"))
end
cause("1.csb") -- prints: "33.csb": it is nested too deeply (the limit is 32 files)

local tower = { "Node" }
for _ = 1, 130 do
    tower = { "Node", tower }
end
cause("Tower.csb", csb.encode({ tree = tower }))
-- prints: "Tower.csb": it has too many levels of nesting (the limit is 128)

local gui = ccs.GUIReader.widgetFromJsonFile
cause("Half.json", '{"widgetTree": {', gui) -- prints: "Half.json": it is cut off before its end
cause("Gbk.json", '{"name": "\214\247"}', gui)
-- prints: "Gbk.json": it is not saved as UTF-8 (at line 1 column 11)
cause("Other.json", '{"levels": []}', gui) -- prints: "Other.json": it has no widgetTree
cause("Odd.json", '{"widgetTree": {"classname": "Panel", "options": {"x": "left"}}}', gui)
-- prints: "Odd.json": its field "x" is not a number
cause("Form.json", '{"widgetTree": {}}', ccs.SceneReader.createNodeWithSceneFile)
-- prints: "Form.json": it is not from Cocos Studio 1.6's scene editor

-- What the original leaves out in silence gets a warning.
local gaps = { "Node", { "Sprite", file = "gone.png" }, { "Panel", customClass = "Shop" } }
print(cc.CSLoader:createNode(csb.save("Gaps.csb", { tree = gaps })):getChildrenCount()) -- prints: 1
-- warns: "Gaps.csb" needs "gone.png", which is not in the project
-- warns: "Gaps.csb" has a node of the class "Shop", which is left out
print(cc.CSLoader:createNode("Menu.csd")) -- prints: nil
-- warns: loads only .csb, .json and .ExportJson files, not "Menu.csd"

-- Whichever byte is wrong, the file loads or is named.
for place = 1, #good do
    bytes.save("Flipped.csb", good:sub(1, place - 1) .. "\255" .. good:sub(place + 1))
    local loaded, problem = pcall(cc.CSLoader.createTimeline, cc.CSLoader, "Flipped.csb")
    assert(loaded or problem:find('"Flipped.csb"'))
    ccs.ActionTimelineCache:getInstance():purge()
end
