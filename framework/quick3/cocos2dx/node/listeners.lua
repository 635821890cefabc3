-- 3.3 has these methods in Lua, around the engine's. So they pass over an extra argument, which the
-- engine's own would refuse, and games lean on that: `self:scheduleUpdate(callback)` is no error.

---@class cc.Node
local Node = cc.Node

for _, name in ipairs({ "scheduleUpdate", "isKeypadEnabled" }) do
    local inEngine = Node[name]
    Node[name] = function(self)
        return (inEngine(self))
    end
end

for _, name in ipairs({ "Enabled", "SwallowEnabled", "CaptureEnabled", "Mode" }) do
    local inEngine = Node["setTouch" .. name]
    Node["setTouch" .. name] = function(self, setting)
        inEngine(self, setting)
        return self
    end
end

local setKeypadEnabled = Node.setKeypadEnabled
local removeListener = Node.removeNodeEventListener
local removeListenersByEvent = Node.removeNodeEventListenersByEvent
local removeAllListeners = Node.removeAllNodeEventListeners

---@param isEnabled any
---@return self
function Node:setKeypadEnabled(isEnabled)
    setKeypadEnabled(self, isEnabled and true or false)
    return self
end

---@param handle integer? what `addNodeEventListener` returned
function Node:removeNodeEventListener(handle)
    removeListener(self, handle)
end

---@param event integer? such as `cc.NODE_TOUCH_EVENT`
function Node:removeNodeEventListenersByEvent(event)
    if type(event) == "number" then
        removeListenersByEvent(self, event)
    end
end

function Node:removeAllNodeEventListeners()
    removeAllListeners(self)
end
