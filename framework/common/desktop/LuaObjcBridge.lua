-- The Mac player's bridge to Objective-C. A game's own classes are not in the player.

local LuaObjcBridge = {}

local CLASS_NOT_FOUND = -2

---@return boolean succeeded
---@return integer errorCode
function LuaObjcBridge.callStaticMethod()
    return false, CLASS_NOT_FOUND
end

return LuaObjcBridge
