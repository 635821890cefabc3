local function subclass(parent)
    local class = setmetatable({}, parent)
    class.__index = class
    return class
end

local Actor = subclass(nil)
local Fighter = subclass(Actor)
local Knight = subclass(Fighter)
local Paladin = subclass(Knight)
local hero = setmetatable({}, Paladin)

-- The second read is the one that can take a shortcut.
local function rank()
    local _ = hero.rank
    return hero.rank
end

print(rank()) --> nil
Actor.rank = "actor"
print(rank()) --> actor
Actor.rank = "veteran"
print(rank()) --> veteran
Knight.rank = "knight"
print(rank()) --> knight
Knight.rank = nil
print(rank()) --> veteran
Knight.rank = "knight again"
print(rank()) --> knight again
Knight.rank = nil
print(rank()) --> veteran

Fighter.__index = { rank = "impostor" }
print(rank()) --> impostor
setmetatable(Knight, Actor)
print(rank()) --> veteran
setmetatable(Knight, nil)
print(rank()) --> nil

setmetatable(Knight, { __index = setmetatable({ rank = {} }, { __mode = "v" }) })
collectgarbage()
print(rank()) --> nil
getmetatable(Knight).__index = function(_, key)
    return key .. "?"
end
print(rank()) --> rank?
