-- `cca`: short ways to write actions.
--
--     cca.seq({ cca.moveBy(1, 100, 0), cca.fadeOut(0.5) }):addTo(hero)
--     hero:buildAction():moveBy(1, 100, 0):fadeOut(0.5):run()

local cca = require("framework.cocos2dx.actions.makers")
local Builder = require("framework.cocos2dx.actions.Builder")

cca.builder = Builder.new

---Runs the action on `node`.
---@param node cc.Node
---@return cc.Action self
function cc.Action:addTo(node)
    node:runAction(self)
    return self
end

---Starts a chain of actions that `run()` will run on this node.
---@param joiner string? as for `cca.builder`
---@return cca.Builder
function cc.Node:buildAction(joiner)
    local builder = cca.builder(joiner)
    builder.target = self
    return builder
end

return cca
