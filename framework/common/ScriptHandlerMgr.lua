-- 3.x keeps every script's handler in one table, by object and by `cc.Handler` number. Here each
-- object keeps its own, so this passes a handler on to the method that takes it.

local host = require("moonlens.host")

local Handler = cc.Handler

ScriptHandlerMgr = {}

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
    -- A listener has no method that takes a handler away.
    register(object, function() end, kind)
end

require("moonlens.unsupported")(ScriptHandlerMgr, "ScriptHandlerMgr", { "removeObjectAllHandlers" })
