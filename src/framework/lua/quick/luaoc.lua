-- Calls into Objective-C. As in the desktop player, a game's own classes are not there.

local luaoc = {}

local CLASS_NOT_FOUND = -2

---@param className string
---@param methodName string
---@param arguments table?
---@return boolean succeeded
---@return integer errorCode
function luaoc.callStaticMethod(className, methodName, arguments)
    local call = string.format('"%s", "%s", "%s"', className, methodName, tostring(arguments))
    printError("luaoc.callStaticMethod(%s) - error: [%d] CLASS NOT FOUND", call, CLASS_NOT_FOUND)
    return false, CLASS_NOT_FOUND
end

return luaoc
