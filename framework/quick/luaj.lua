-- Calls into Java. There is none here, so a game written for Android is told that the method it
-- wants does not exist, and can carry on.

local luaj = {}

local METHOD_NOT_FOUND = -3

---@return boolean succeeded
---@return integer errorCode
function luaj.callStaticMethod()
    return false, METHOD_NOT_FOUND
end

return luaj
