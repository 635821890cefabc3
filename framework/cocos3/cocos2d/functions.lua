require("moonlens.helpers")
require("moonlens.helpers.log")
require("cocos.cocos2d.class")

---Prints "[INFO] text", but only when `DEBUG` is 2 or more.
---@param format any
---@param ... any
function printInfo(format, ...)
    if type(DEBUG) == "number" and DEBUG >= 2 then
        printLog("INFO", format, ...)
    end
end

---Prints a value and the tables inside it, down to `nesting` levels (3 by default).
---@type fun(value: any, label: any?, nesting: integer?)
dump = require("moonlens.helpers.dump")(function(_, quotedKey)
    return quotedKey
end)
