-- What generated programs use to print values without their addresses.
names = setmetatable({}, { __mode = "k" })

function show(...)
    local shown = { ... }
    for i = 1, select("#", ...) do
        local value = shown[i]
        local kind = type(value)
        if kind == "string" then
            shown[i] = "'" .. value:gsub("%z", "\\0") .. "'"
        elseif kind == "table" or kind == "function" or kind == "userdata" then
            shown[i] = names[value] or kind
        else
            shown[i] = tostring(value)
        end
    end
    print(table.concat(shown, " "))
    return ...
end

function try(action, ...)
    show(pcall(action, ...))
end

function exact(number)
    return number and number == number and ("%.17g"):format(number)
end

function collect(iterator)
    local found = {}
    for first, second in iterator do
        found[#found + 1] = first .. "," .. tostring(second)
    end
    return table.concat(found, ";")
end

function contents(t)
    local entries = {}
    for key, value in pairs(t) do
        entries[#entries + 1] = tostring(key) .. "=" .. tostring(value)
    end
    table.sort(entries)
    return table.concat(entries, " ")
end
