-- run: --dialect cocos3 --frames 4
-- with: tests/fixtures/studio
-- Confirmed on cocos2d-x 3.17.2.
local bytes, show = require("bytes"), require("show")

local scene, component = cc.Scene:create(), cc.Component:create()
show(component:init(), component:getName(), component:isEnabled(), component:getOwner())
-- prints: true "" true nil
component:setName("ai"):setEnabled(false):update(1)
show(scene:addComponent(component), component:getReferenceCount(), component:getOwner())
-- prints: true 2 cc.Scene
show(scene:getComponent("ai") == component, scene:getComponent("other"), component:isEnabled())
-- prints: true nil false
show(scene:removeComponent("ai"), scene:removeComponent(component), component:getOwner())
-- prints: true false nil
scene:addComponent(ccs.ComController:create())
show(scene:getComponent("CCComController")) -- prints: ccs.ComController
show(scene:removeAllComponents():getComponent("CCComController")) -- prints: nil

scene:setUserObject(component)
show(component:getReferenceCount()) -- prints: 2

local view = cc.Node:create()
local render = ccs.ComRender:create(view, "view"):setOwner(scene)
render:onAdd():onRemove()
show(render:getName(), render:getNode() == view, view:getParent() == scene)
-- prints: view true true

local attributes = ccs.ComAttribute:create()
show(attributes:parse(bytes.save("hero.json", '{"hp": 12, "name": "Ann", "boss": true}')))
-- prints: true
attributes:setFloat("speed", 2.5):setString("name", "Bo")
show(attributes:getInt("hp"), attributes:getString("name"), attributes:getBool("boss"))
-- prints: 12 Bo true
show(attributes:getInt("speed"), attributes:getFloat("mp", 4), attributes:getString("title"))
-- prints: 2 4 ""

local script = [[return {
    onEnter = function(self) print("enter", self:greet()) end,
    update = function(self) print("update") self:getOwner():removeFromParent() end,
    onExit = function() print("exit") end,
    greet = function() return "hello" end,
}]]
local scripted = cc.ComponentLua:create(bytes.save("brain.lua", script))
show(scripted:getScriptObject().greet(), view:addComponent(scripted)) -- prints: hello true
cc.Director:getInstance():runWithScene(scene)
-- prints: enter hello
-- prints: update
-- prints: exit
