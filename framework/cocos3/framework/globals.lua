-- A forgotten `local` makes a global without a word. With CC_DISABLE_GLOBAL, a project says which
-- globals it means: `cc.exports.score = 0`.

local host = require("moonlens.host")

---A view of the globals that the guard below does not watch. It holds nothing itself.
---@type table<string, any>
cc.exports = setmetatable({}, {
    __index = function(_, name)
        return rawget(_G, name)
    end,
    __newindex = function(_, name, value)
        rawset(_G, name, value)
    end,
})

local COMPLAINT = 'USE " cc.exports.%s = value " INSTEAD OF SET GLOBAL VARIABLE'

---Watches for new globals. The original raises an error. Many games took that out of their copy
---of the framework, so Moonlens warns, and then assigns.
function cc.disable_global()
    setmetatable(_G, {
        __newindex = function(globals, name, value)
            host.warn(COMPLAINT:format(tostring(name)) .. " (an error in cocos2d-x)")
            rawset(globals, name, value)
        end,
    })
end
