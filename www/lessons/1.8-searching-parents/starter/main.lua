local Swimmer = { canDive = true }
function Swimmer:swim()
    return self.name .. " swims"
end

local Flyer = { canDive = false }
function Flyer:fly()
    return self.name .. " flies"
end

local function inherit(...)
    local parents = { ... }
    local function search(_, key)
        for _, parent in ipairs(parents) do
            return parent[key]
        end
    end
    local Class = setmetatable({}, { __index = search })
    Class.__index = Class
    return Class
end

local Duck = inherit(Swimmer, Flyer)
local duck = setmetatable({ name = "Dot" }, Duck)

print(duck.swim ~= nil)
print(duck.fly ~= nil)
