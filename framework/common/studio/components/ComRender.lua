-- `ComRender`, which adds a node to its owner.

local classes = require("moonlens.studio.classes")
local engine = require("moonlens.studio.engine")
local host = require("moonlens.studio.host")

local ComRender = { getNode = host.held }

---@param component cc.Ref?
---@param event string
local function respond(component, event)
    if component and (event == "add" or event == "enter") then
        local owner, node = engine.getOwner(component), host.held(component)
        if owner and node and not engine.getParent(node) then
            engine.addChild(owner, node)
        end
    end
end

---@param node cc.Node?
---@param name string?
---@return cc.Ref
function ComRender.create(_, node, name)
    local component = host.newComponent(classes.ComRender, name or "CCComRender", respond)
    host.hold(component, node)
    return component
end

ComRender.createInstance = ComRender.create

---@param node cc.Node?
function ComRender:setNode(node)
    host.hold(self, node)
end

return ComRender
