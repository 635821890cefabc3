-- One function meets a new handler, or none, each time that it runs.
local meta = {}
local left, right = setmetatable({}, meta), setmetatable({}, meta)
local child = setmetatable({}, { __index = left })

local function attempt(operation)
    local succeeded, result = pcall(operation)
    return succeeded and tostring(result) or "fails"
end

local function everything()
    local stored = attempt(function()
        left.x = 1
        local value = rawget(left, "x")
        rawset(left, "x", nil)
        return value
    end)
    local results = { stored }
    for _, code in ipairs({ "c.y", "l + 1", "1 - l", "l * '2'", "l == r", "l < r", "l <= r" }) do
        local chunk = loadstring("local l, r, c = ... return " .. code)
        results[#results + 1] = attempt(function()
            return (chunk(left, right, child))
        end)
    end
    return table.concat(results, " ")
end

local function handleAllWith(handler)
    for event in ("newindex index add sub mul eq lt le"):gmatch("%a+") do
        meta["__" .. event] = handler
    end
end

print(everything()) --> 1 nil fails fails fails false fails fails
handleAllWith(function(first, second)
    return type(first) .. "," .. type(second)
end)
print(everything()) --> nil table,string table,number number,table table,string true true true
handleAllWith(function() end)
print(everything()) --> nil nil nil nil nil false false false
meta.__le = nil
print(everything()) --> nil nil nil nil nil false false true
handleAllWith(function(...)
    return select("#", ...), "dropped"
end)
print(everything()) --> nil 2 2 2 2 true true true
handleAllWith(function(first)
    return rawequal(first, left)
end)
print(everything()) --> nil true true false true true true true
handleAllWith(rawequal)
print(everything()) --> nil false false false false false false false
handleAllWith(function()
    handleAllWith(nil)
    error("once")
end)
print(everything()) --> fails nil fails fails fails false fails fails
