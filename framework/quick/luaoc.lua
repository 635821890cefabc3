-- Calls into Objective-C. As in the desktop player, a game's own classes are not there.

local bridge = require("moonlens.desktop.LuaObjcBridge")

local luaoc = {}

---@param className string
---@param methodName string
---@param arguments table?
---@return boolean succeeded
---@return integer errorCode
function luaoc.callStaticMethod(className, methodName, arguments)
    local succeeded, errorCode = bridge.callStaticMethod()
    local call = string.format('"%s", "%s", "%s"', className, methodName, tostring(arguments))
    printError("luaoc.callStaticMethod(%s) - error: [%d] CLASS NOT FOUND", call, errorCode)
    return succeeded, errorCode
end

return luaoc
