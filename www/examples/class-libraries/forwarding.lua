-- A child starts as a copy, and its parent passes on each new field.
-- middleclass is built on this idea.
local childrenOf = {}

local function declare(Class, key, value)
    rawset(Class, key, value)
    for _, child in ipairs(childrenOf[Class]) do
        if rawget(child, key) == nil then
            declare(child, key, value)
        end
    end
end

return function(parent)
    local Class = {}
    childrenOf[Class] = {}
    if parent then
        table.insert(childrenOf[parent], Class)
        for key, value in pairs(parent) do
            Class[key] = value
        end
    end
    Class.__index = Class
    return setmetatable(Class, { __newindex = declare })
end
