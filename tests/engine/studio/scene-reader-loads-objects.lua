-- run: --dialect cocos3
-- with: tests/fixtures/studio
-- Confirmed on cocos2d-x 3.17.2.
local bytes, show = require("bytes"), require("show")

bytes.save("stats.json", '{"hp": 3}')
bytes.save(
    "Hud.json",
    [[{"version": "1.6.0.0", "designWidth": 9, "designHeight": 9, "animation": {},
    "widgetTree": {"classname": "Panel", "options": {"name": "hud", "backGroundImageData": {}}}}]]
)
local name = bytes.save(
    "Level.json",
    [[{
    "classname": "CCNode", "CanvasSize": {"_width": 480, "_height": 320},
    "components": [{"classname": "CCScene", "name": "CCScene"}],
    "gameobjects": [{
        "classname": "CCNode", "name": "hero", "objecttag": 10, "x": 5, "y": 6, "scalex": 2,
        "zorder": 3, "visible": 0, "rotation": 15,
        "components": [
            {"classname": "CCSprite", "name": "look", "fileData": {"path": "hero.png", "resourceType": 0}},
            {"classname": "CCComAttribute", "name": "stats", "fileData": {"path": "stats.json", "resourceType": 0}}
        ],
        "gameobjects": [{"classname": "CCNode", "objecttag": 11, "components": [
            {"classname": "GUIComponent", "fileData": {"path": "Hud.json", "resourceType": 0}}
        ]}]
    }],
    "Triggers": [{"id": 1, "events": [{"id": 2}],
        "conditions": [{"classname": "Part", "word": "if"}],
        "actions": [{"classname": "Part", "word": "then"}]}]
}]]
)

local Part = class("Part")
function Part.init() end
function Part:serialize(saved)
    self.word = saved.word
end
function Part:detect()
    print(self.word)
    return true
end
Part.done = Part.detect
ccs.registerTriggerClass("Part", Part.new)

local reader = ccs.SceneReader:getInstance()
local level = reader:createNodeWithSceneFile(name)
local hero = reader:getNodeByTag(10)
show(level, level:getContentSize(), level:getTag(), ccs.SceneReader:sceneReaderVersion())
-- prints: cc.Node (480,320) -1 1.0.0.0
show(
    hero,
    hero:getName(),
    hero:getScaleX(),
    hero:getLocalZOrder(),
    hero:isVisible(),
    hero:getPosition()
)
-- prints: cc.Node hero 2 3 false 5 6
show(
    hero:getComponent("look"):getNode(),
    hero:getChildrenCount(),
    hero:getComponent("stats"):getInt("hp")
)
-- prints: cc.Sprite 2 3
show(
    reader:getNodeByTag(11):getComponent("GUIComponent"):getNode():getName(),
    reader:getNodeByTag(12)
)
-- prints: hud nil
ccs.sendTriggerEvent(2)
-- prints: if
-- prints: then

-- Asked to, it makes what an object shows the object's own node.
reader:createNodeWithSceneFile(name, 1)
hero = reader:getNodeByTag(10)
show(hero, hero:getComponent("look"), hero:getRotation(), reader:getNodeByTag(11))
-- prints: cc.Sprite nil 15 ccui.Layout
