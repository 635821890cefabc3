-- Before `addNodeEventListener`, each kind of event had a method of its own, whose handler got
-- plain arguments in place of an event table. They are all adapters around the newer method.

local ignored = require("moonlens.ignored")
local vintage = require("framework.early.vintage")

-- What an early handler may return for "began". True stands for TOUCH_BEGAN, and false for IGNORE.
cc.TOUCH_IGNORE = 0
cc.TOUCH_BEGAN, cc.TOUCH_BEGAN_SWALLOWS = 1, 1
cc.TOUCH_BEGAN_NO_SWALLOWS = 2

-- And for "moved". Here every node that took the touch hears it move, whatever is returned.
cc.TOUCH_MOVED_NO_SWALLOWS = 0
cc.TOUCH_MOVED, cc.TOUCH_MOVED_SWALLOWS = 1, 1
cc.TOUCH_MOVED_RELEASE_OTHERS = 2

---An early node has one handler for each kind of event, so a new one replaces the old.
---@param node cc.Node
---@param kind integer
---@param oldName string
---@param listener function
---@return integer handle
local function listen(node, kind, oldName, listener)
    PRINT_DEPRECATED(oldName .. "() is deprecated, please use Node.addNodeEventListener()")
    if vintage.isEarly() then
        node:removeNodeEventListenersByEvent(kind)
    end
    return node:addNodeEventListener(kind, listener)
end

---Calls `handler(name, x, y, prevX, prevY)`, or for many fingers `handler(name, { x, y, id, … })`.
---@param handler function
---@param event table
---@return any
local function passTouch(handler, event)
    if not event.points then
        return handler(event.name, event.x, event.y, event.prevX, event.prevY)
    end

    local list = {}
    for _, point in pairs(event.points) do
        local id = vintage.isEarly() and tonumber(point.id) or point.id
        table.insertto(list, { point.x, point.y, id })
    end
    return handler(event.name, list)
end

---In 2.2.1, a touch that a handler declines goes on to the nodes behind. A layer hears touches
---anywhere on the screen, and swallows them only if it asked to.
---@param node cc.Node
---@param handler function
---@param layerSwallows boolean?
---@return fun(event: table): boolean
local function earlyTouchListener(node, handler, layerSwallows)
    local isLayer = tolua.iskindof(node, "CCLayer")
    node:setTouchUnbounded_(isLayer)

    return function(event)
        local answer = passTouch(handler, event)
        local claims = event.points ~= nil or (checkbool(answer) and answer ~= cc.TOUCH_IGNORE)
        if event.name == "began" and not tolua.isnull(node) then
            local greedy = answer ~= cc.TOUCH_BEGAN_NO_SWALLOWS and (layerSwallows or not isLayer)
            node:setTouchSwallowEnabled(claims and greedy and not event.points)
        end
        return claims
    end
end

---@param node cc.Node
---@param oldName string
---@param handler function
---@param swallows boolean?
---@return integer handle
local function listenToTouches(node, oldName, handler, swallows)
    local listener = vintage.isEarly() and earlyTouchListener(node, handler, swallows)
    return listen(node, cc.NODE_TOUCH_EVENT, oldName, listener or function(event)
        return passTouch(handler, event)
    end)
end

---@class cc.Node
local Node = cc.Node

local NO_PRIORITY = "the node in front is tried first, at any priority"
local warnOfHandlerPriority = ignored.partly("cc.Node:registerScriptTouchHandler", NO_PRIORITY)
local warnOfPriority = ignored.wholly("cc.Node:setTouchPriority", NO_PRIORITY)

---@param handler fun(name: string, ...): any
---@param manyFingers boolean?
---@param priority integer? is ignored: the node in front is tried first
---@param swallows boolean? for an early layer
---@return integer handle
function Node:registerScriptTouchHandler(handler, manyFingers, priority, swallows)
    if priority and priority ~= 0 then
        warnOfHandlerPriority()
    end
    self:setTouchMode(manyFingers and cc.TOUCH_MODE_ALL_AT_ONCE or cc.TOUCH_MODE_ONE_BY_ONE)
    return listenToTouches(self, "Node.registerScriptTouchHandler", handler, swallows)
end

---@param handler fun(name: string, x: number, y: number, prevX: number, prevY: number): any
---@param ... any in an early program, as for `registerScriptTouchHandler`
---@return integer handle
function Node:addTouchEventListener(handler, ...)
    if vintage.isEarly() then
        return self:registerScriptTouchHandler(handler, ...)
    end
    return listenToTouches(self, "Node.addTouchEventListener", handler)
end

function Node:removeTouchEventListener()
    self:removeNodeEventListenersByEvent(cc.NODE_TOUCH_EVENT)
    self:setTouchSwallowEnabled(false)
end

Node.unregisterScriptTouchHandler = Node.removeTouchEventListener

function Node.setTouchPriority()
    warnOfPriority()
    PRINT_DEPRECATED("Node.setTouchPriority() is deprecated, remove it")
end

---@param handler fun(name: string) hears "enter", "exit" and the rest
---@return integer handle
function Node:registerScriptHandler(handler)
    return listen(self, cc.NODE_EVENT, "Node.registerScriptHandler", function(event)
        handler(event.name)
    end)
end

---Since 2.2.3 this removes the node's other listeners too.
function Node:unregisterScriptHandler()
    PRINT_DEPRECATED(
        "Node.unregisterScriptHandler() is deprecated, please use Node.removeAllNodeEventListeners()"
    )
    if vintage.isEarly() then
        self:removeNodeEventListenersByEvent(cc.NODE_EVENT)
    else
        self:removeAllNodeEventListeners()
    end
end

Node.removeScriptEventListenersByEvent = DEPRECATED(
    Node.removeNodeEventListenersByEvent,
    "Node.removeScriptEventListenersByEvent",
    "Node.removeNodeEventListenersByEvent"
)

Node.scheduleUpdate_ = tolua.getcfunction(Node, "scheduleUpdate")

---Starts the node's `cc.NODE_ENTER_FRAME_EVENT`s.
---@param handler fun(seconds: number)? the early way to listen to them
---@return self
function Node:scheduleUpdate(handler)
    if handler then
        listen(self, cc.NODE_ENTER_FRAME_EVENT, "Node.scheduleUpdate", handler)
    end
    return self:scheduleUpdate_()
end

---@param handler fun(seconds: number)
---@param priority integer? in an early program, the lowest is updated first
function Node:scheduleUpdateWithPriorityLua(handler, priority)
    listen(self, cc.NODE_ENTER_FRAME_EVENT, "Node.scheduleUpdateWithPriorityLua", handler)
    self:scheduleUpdateWithPriority(vintage.isEarly() and priority or 0)
end

---@class cc.Layer
local Layer = cc.Layer

for _, name in ipairs({ "addKeypadEventListener", "registerScriptKeypadHandler" }) do
    Layer[name] = function(layer, handler)
        listen(layer, cc.KEYPAD_EVENT, "Layer." .. name, function(event)
            handler(event.key)
        end)
    end
end

for _, name in ipairs({ "addAccelerateEventListener", "registerScriptAccelerateHandler" }) do
    local warn =
        ignored.wholly("cc.Layer:" .. name, "as on a desktop, no acceleration is ever reported")
    Layer[name] = function(layer, handler)
        warn()
        listen(layer, cc.ACCELERATE_EVENT, "Layer." .. name, function(event)
            handler(event.x, event.y, event.z, event.timestamp)
        end)
    end
end

function Layer:removeKeypadEventListener()
    self:removeNodeEventListenersByEvent(cc.KEYPAD_EVENT)
end

Layer.unregisterScriptKeypadHandler = Layer.removeKeypadEventListener

---@param handler fun(tag: integer)
---@return integer handle
function cc.MenuItem:registerScriptTapHandler(handler)
    return listen(self, cc.MENU_ITEM_CLICKED_EVENT, "MenuItem.registerScriptTapHandler", handler)
end

function cc.MenuItem:unregisterScriptTapHandler()
    self:removeNodeEventListenersByEvent(cc.MENU_ITEM_CLICKED_EVENT)
end
