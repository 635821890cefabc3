local Component = require("framework.cc.components.Component")

---Makes a node follow the finger.
---@class cc.DraggableProtocol : cc.Component
local DraggableProtocol = class("DraggableProtocol", Component)

function DraggableProtocol:ctor()
    DraggableProtocol.super.ctor(self, "DraggableProtocol")
end

---Each call with true adds a listener, so a node that is enabled twice moves twice as far.
---@param enabled boolean
---@return cc.Node target
function DraggableProtocol:setDraggableEnable(enabled)
    self.target_:setTouchEnabled(checkbool(enabled))
    if enabled then
        self.target_:addNodeEventListener(cc.NODE_TOUCH_EVENT, handler(self, self.dragOnTouch_))
    end
    return self.target_
end

---@param touch TouchEvent
---@return boolean
function DraggableProtocol:dragOnTouch_(touch)
    local node = self.target_
    if touch.name == "moved" then
        local x, y = node:getPosition()
        node:setPosition(x + touch.x - touch.prevX, y + touch.y - touch.prevY)
    end
    return touch.name == "began"
        and node:getCascadeBoundingBox():containsPoint(cc.p(touch.x, touch.y))
end

---@return any target
function DraggableProtocol:exportMethods()
    return self:exportMethods_({ "setDraggableEnable" }):getTarget()
end

return DraggableProtocol
