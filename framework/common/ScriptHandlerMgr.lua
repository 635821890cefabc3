-- 3.x keeps every script's handler in one table, by object and by `cc.Handler` number. Here each
-- object keeps its own, so this passes a handler on to the method that takes it.

local host = require("moonlens.host")

local Handler = cc.Handler

local ALL_CONTROL_EVENTS = 0x1ff

local UNREGISTERING_METHODS = {
    "unregisterScriptTapHandler",
    "unregisterScriptTouchHandler",
    "unregisterScriptKeypadHandler",
    "unregisterScriptEditBoxHandler",
}

local INPUT_LISTENERS = {
    ["cc.EventListenerTouchOneByOne"] = true,
    ["cc.EventListenerTouchAllAtOnce"] = true,
    ["cc.EventListenerKeyboard"] = true,
    ["cc.EventListenerMouse"] = true,
}

ScriptHandlerMgr = {}

---Takes the place of a handler where the object has no method that takes one away.
local function ignore() end

---@param kind integer
---@param first integer
---@param last integer
---@return boolean
local function isBetween(kind, first, last)
    return first <= kind and kind <= last
end

---@param object any
---@param handler function
---@param kind integer
local function register(object, handler, kind)
    if kind == Handler.NODE then
        cc.Node.registerScriptHandler(object, handler)
    elseif kind == Handler.MENU_CLICKED then
        object:registerScriptTapHandler(handler)
    elseif isBetween(kind, Handler.CONTROL_TOUCH_DOWN, Handler.CONTROL_VALUE_CHANGED) then
        object:registerControlEventHandler(handler, 2 ^ (kind - Handler.CONTROL_TOUCH_DOWN))
    elseif isBetween(kind, Handler.SCROLLVIEW_SCROLL, Handler.TABLEVIEW_NUMS_OF_CELLS) then
        object:registerScriptHandler(handler, kind - Handler.SCROLLVIEW_SCROLL)
    elseif
        isBetween(kind, Handler.EVENT_KEYBOARD_PRESSED, Handler.EVENT_MOUSE_SCROLL)
        or isBetween(
            kind,
            Handler.EVENT_PHYSICS_CONTACT_BEGIN,
            Handler.EVENT_PHYSICS_CONTACT_SEPERATE
        )
    then
        object:registerScriptHandler(handler, kind)
    else
        host.unsupported("ScriptHandlerMgr with a handler of type " .. kind)
    end
end

---@return table manager
function ScriptHandlerMgr:getInstance()
    return self
end

---@param object cc.Ref
---@param handler function
---@param kind integer one of `cc.Handler`
function ScriptHandlerMgr.registerScriptHandler(_, object, handler, kind)
    register(object, handler, kind)
end

---@param object cc.Ref
---@param kind integer one of `cc.Handler`
function ScriptHandlerMgr.unregisterScriptHandler(_, object, kind)
    register(object, ignore, kind)
end

---@param node cc.Node
local function silenceWidget(node)
    node:addTouchEventListener(ignore)
    node:addClickEventListener(ignore)
    for _, method in ipairs({ "addEventListener", "addScrollViewEventListener" }) do
        local setListener = tolua.getcfunction(node, method)
        if setListener then
            setListener(node, ignore)
        end
    end
end

---Leaves the node's update function, which 3.x keeps in the node itself.
---@param node any a node of any class, each of which has methods of its own for this
local function silenceNode(node)
    cc.Node.unregisterScriptHandler(node)
    for _, method in ipairs(UNREGISTERING_METHODS) do
        local unregister = tolua.getcfunction(node, method)
        if unregister then
            unregister(node)
        end
    end
    if tolua.iskindof(node, "cc.Control") then
        node:unregisterControlEventHandler(ALL_CONTROL_EVENTS)
    elseif tolua.iskindof(node, "cc.ScrollView") then
        local isTable = tolua.iskindof(node, "cc.TableView")
        local last = isTable and Handler.TABLEVIEW_NUMS_OF_CELLS or Handler.SCROLLVIEW_ZOOM
        for kind = 0, last - Handler.SCROLLVIEW_SCROLL do
            node:unregisterScriptHandler(kind)
        end
    elseif tolua.iskindof(node, "ccui.Widget") then
        silenceWidget(node)
    end
end

---@param object cc.Ref a node, or a listener for touches, keys or the mouse
function ScriptHandlerMgr.removeObjectAllHandlers(_, object)
    local class = tolua.type(object)
    if tolua.iskindof(object, "cc.Node") then
        silenceNode(object --[[@as cc.Node]])
    elseif INPUT_LISTENERS[class] then
        -- A listener passes over the kinds that are not its own.
        for kind = Handler.EVENT_KEYBOARD_PRESSED, Handler.EVENT_MOUSE_MOVE do
            register(object, ignore, kind)
        end
    else
        host.unsupported("ScriptHandlerMgr:removeObjectAllHandlers for a " .. class)
    end
end
