-- The names that helpers had up to quick 2.2.1. Each still works, with a notice.

---@param owner table
---@param prefix string how programs write `owner`
---@param renamed table<string, string> each old name, with the new one
local function keep(owner, prefix, renamed)
    for old, new in pairs(renamed) do
        owner[old] = DEPRECATED(owner[new], prefix .. old, prefix .. new)
    end
end

keep(_G, "", {
    echoError = "printError",
    echoInfo = "printInfo",
    echoLog = "printLog",
    tobool = "checkbool",
    toint = "checkint",
    tonum = "checknumber",
    totable = "checktable",
})

keep(table, "table.", {
    indexOf = "indexof",
    insertTo = "insertto",
    keyOfItem = "keyof",
    removeItem = "removebyvalue",
})

keep(string, "string.", {
    formatNumberThousands = "formatnumberthousands",
    htmlspecialcharsDecode = "restorehtmlspecialchars",
})

-- "BackgroundMusic" became "Music", and "Effect" became "Sound".
local renamedSounds = {}
for new in pairs(audio) do
    local old = new:gsub("Music", "BackgroundMusic"):gsub("Sound", "Effect")
    if not audio[old] then
        renamedSounds[old] = new
    end
end
keep(audio, "audio.", renamedSounds)

kCCMenuHandlerPriority = 0

-- These went without a successor.

---2.2.1's name for the engine's own `print`.
---@param ... any
function echo(...)
    print(...)
end

---@param list table
---@param wanted any
---@return boolean
function table.find(list, wanted)
    return table.keyof(list, wanted) ~= nil
end

---The position of the first item that has `value` under `key`, or -1.
---@param list table[]
---@param key any
---@param value any
---@param first integer?
---@return integer
function table.indexOfKey(list, key, value, first)
    for index = first or 1, #list do
        if list[index][key] == value then
            return index
        end
    end
    return -1
end
