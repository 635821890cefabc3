-- The engine never calls a Lua method by name. `onEnter` runs only because
-- `setNodeEventEnabled(true)` adds a listener that looks it up and calls it.

---@class cc.Node
local Node = cc.Node

---The node has become part of the running scene.
function Node:onEnter() end

---The node has entered, and any scene transition is over.
function Node:onEnterTransitionFinish() end

---The node is about to leave the running scene.
function Node:onExitTransitionStart() end

---The node has left the running scene.
function Node:onExit() end

---The node's actions and updates have been stopped for good.
function Node:onCleanup() end

---@param node cc.Node
---@param name string
local function callMethodFor(node, name)
    if name == "enter" then
        node:onEnter()
    elseif name == "enterTransitionFinish" then
        node:onEnterTransitionFinish()
    elseif name == "exitTransitionStart" then
        node:onExitTransitionStart()
    elseif name == "exit" then
        node:onExit()
    elseif name == "cleanup" then
        node:onCleanup()
    end
end

---Switches the five methods above on or off. `display.newScene` does this for scenes.
---@param enabled boolean
---@param listener fun(event: { name: string })? hears the events in place of the methods
---@return self
function Node:setNodeEventEnabled(enabled, listener)
    if self.__node_event_handle__ then
        self:removeNodeEventListener(self.__node_event_handle__)
        self.__node_event_handle__ = nil
    end

    if enabled then
        self.__node_event_handle__ =
            self:addNodeEventListener(cc.NODE_EVENT, listener or function(event)
                callMethodFor(self, event.name)
            end)
    end
    return self
end
