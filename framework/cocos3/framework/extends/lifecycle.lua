-- The engine never looks for a Lua method called `onEnter`. It calls one function that the node
-- has registered, with the name of the event. `enableNodeEvents` registers a function that turns
-- each name into a method call, so without it a class's `onEnter` is never called.

local Node = cc.Node

local METHODS = {
    enter = "onEnter",
    enterTransitionFinish = "onEnterTransitionFinish",
    exitTransitionStart = "onExitTransitionStart",
    exit = "onExit",
    cleanup = "onCleanup",
}

for _, method in pairs(METHODS) do
    -- `onEnter` does nothing until a class overrides it.
    Node[method] = function() end

    -- `onEnter_` calls it, and then the callback from `onNodeEvent`.
    Node[method .. "_"] = function(self)
        self[method](self)
        local callback = self[method .. "Callback_"]
        if callback then
            callback(self)
        end
    end
end

---Has `onEnter`, `onExit` and the rest called from now on.
---@return self
function Node:enableNodeEvents()
    if not self.isNodeEventEnabled_ then
        self.isNodeEventEnabled_ = true
        self:registerScriptHandler(function(event)
            self[METHODS[event] .. "_"](self)
        end)
    end
    return self
end

---@return self
function Node:disableNodeEvents()
    self.isNodeEventEnabled_ = false
    self:unregisterScriptHandler()
    return self
end

---Sets the one callback for an event. Unlike its neighbours, it returns nothing.
---@param event "enter"|"enterTransitionFinish"|"exitTransitionStart"|"exit"|"cleanup"
---@param callback fun(node: cc.Node)
function Node:onNodeEvent(event, callback)
    if METHODS[event] then
        self[METHODS[event] .. "Callback_"] = callback
    end
    self:enableNodeEvents()
end
