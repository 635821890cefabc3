local function greet(name, ...)
    local label, value = debug.getlocal(1, -2)
    return label, value
end
local info = debug.getinfo(greet, "u")
print(info.nparams, info.isvararg, debug.getlocal(greet, 1), greet(1, 2, 3)) --> 1  true  name  (*vararg)  3

local a, b = "a", "b"
local function first()
    return a
end
local function second()
    return b
end
print(debug.upvalueid(first, 1) == debug.upvalueid(second, 1)) --> false
debug.upvaluejoin(first, 1, second, 1)
print(debug.upvalueid(first, 1) == debug.upvalueid(second, 1), first()) --> true  b

local proxy = setmetatable({}, {
    __index = function()
        local it = debug.getinfo(1, "n")
        return it
    end,
})
print(proxy.x.name, proxy.x.namewhat) --> __index  metamethod
