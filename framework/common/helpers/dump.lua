local INDENT = "    "

---@param value any
---@return string
local function quoted(value)
    return type(value) == "string" and '"' .. value .. '"' or tostring(value)
end

---@param map table
---@return any[] keys numbers by size, the rest as text
---@return integer width of the widest key, as printed
local function sortedKeys(map)
    local keys, width = {}, 0
    for key in pairs(map) do
        keys[#keys + 1] = key
        width = math.max(width, #quoted(key))
    end
    table.sort(keys, function(left, right)
        if type(left) == "number" and type(right) == "number" then
            return left < right
        end
        return tostring(left) < tostring(right)
    end)
    return keys, width
end

---Makes a dialect's `dump`. Dialects differ only in how they print the key of a table that is
---left unopened.
---@param unopenedKey fun(key: any, quotedKey: string): string
---@return fun(value: any, label: any?, nesting: integer?)
return function(unopenedKey)
    ---@param visit { seen: table<table, boolean>, deepest: integer }
    ---@param key any
    ---@param value any
    ---@param depth integer 1 for the value that was asked for
    ---@param width integer the column at which "=" stands
    local function printEntry(visit, key, value, depth, width)
        local margin, name = "- " .. INDENT:rep(depth - 1), quoted(key)
        local padding = string.rep(" ", width - #name)

        if type(value) ~= "table" then
            print(margin .. name .. padding .. " = " .. quoted(value))
        elseif visit.seen[value] then
            print(margin .. unopenedKey(key, name) .. padding .. " = *REF*")
        elseif depth > visit.deepest then
            visit.seen[value] = true
            print(margin .. unopenedKey(key, name) .. " = *MAX NESTING*")
        else
            visit.seen[value] = true
            print(margin .. name .. " = {")
            local keys, widest = sortedKeys(value)
            for _, inner in ipairs(keys) do
                printEntry(visit, inner, value[inner], depth + 1, widest)
            end
            print(margin .. "}")
        end
    end

    return function(value, label, nesting)
        local caller = debug.traceback("", 2):match("traceback:%s*([^\n]*)")
        print("dump from: " .. (caller or "?"))
        local deepest = type(nesting) == "number" and nesting or 3
        printEntry({ seen = {}, deepest = deepest }, label or "<var>", value, 1, 0)
    end
end
