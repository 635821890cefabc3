---@param format any as for `string.format`
---@param ... any
function printf(format, ...)
    print(string.format(tostring(format), ...))
end

---Prints "[TAG] text".
---@param tag any
---@param format any
---@param ... any
function printLog(tag, format, ...)
    print("[" .. tostring(tag):upper() .. "] " .. string.format(tostring(format), ...))
end

---@param format any
---@param ... any
function printInfo(format, ...)
    printLog("INFO", format, ...)
end

---Prints a message and a traceback. It raises no error, so the caller carries on.
---@param format any
---@param ... any
function printError(format, ...)
    printLog("ERR", format, ...)
    print(debug.traceback("", 2))
end
